//! The core's main jobs, timed natively. `cargo bench` runs them.

use std::{fs, hint::black_box};

use criterion::Criterion;
use curveout::{
    gemcraft::Sheet,
    goldfish::Number,
    magic::{
        Analysis, CardIndex, Deck, Settings, advice,
        playtest::{Options, Playtest},
    },
};

const SAMPLES: [&str; 4] = ["jund-2013", "modern", "limited", "commander"];

fn magic(criterion: &mut Criterion) {
    let (cards, settings) = (CardIndex::embedded(), Settings::default());
    let mut options = Options::default();
    options.games = 2000.try_into().unwrap();
    for sample in SAMPLES {
        let list = fs::read_to_string(format!("samples/{sample}.txt")).unwrap();
        let deck = Deck::read(&list, &cards).unwrap();
        let playtest = Playtest::new(&deck, &settings, &options).unwrap();
        let mut group = criterion.benchmark_group(sample);
        group.bench_function("read", |it| it.iter(|| Deck::read(black_box(&list), &cards)));
        group.bench_function("rate", |it| it.iter(|| Analysis::of(&deck, &settings)));
        group.bench_function("basics", |it| it.iter(|| advice::best_basics(&deck, &settings)));
        group.bench_function("play 2000 games", |it| it.iter(|| playtest.play(0)));
    }
}

fn other_tools(criterion: &mut Criterion) {
    let score = "3^^^4 * 2^^1000 + 10^10^100";
    criterion
        .bench_function("goldfish", |it| it.iter(|| black_box(score).parse::<Number>().unwrap()));
    let wizard = Sheet::default().wizard().unwrap();
    criterion.bench_function("gemcraft", |it| it.iter(|| wizard.best_at(&[10_000_000]).unwrap()));
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    magic(&mut criterion);
    other_tools(&mut criterion);
    criterion.final_summary();
}
