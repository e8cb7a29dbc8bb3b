//! The image that is shared: the figures, the advice and the curve. It has no card images, since a
//! canvas that holds another site's cannot be saved.

use web_sys::HtmlCanvasElement;

use super::pen::{Lettering, Pen};
use crate::{
    magic::{
        Spell, TurnGroup,
        cards::CardTiles,
        document::summary::{Headline, Summary},
    },
    words::{capitalised, counted, rough_chance},
};

const WIDTH: f64 = 1200.0;
const MARGIN: f64 = 40.0;
const INNER: f64 = WIDTH - 2.0 * MARGIN;
/// Where the turns' bars stand, and where their spells begin.
const BARS: f64 = 380.0;
const SPELLS: f64 = BARS + 38.0;
const TALLEST_BAR: f64 = 56.0;
const ROW: f64 = 72.0;
const GAP: f64 = 8.0;
/// A turn without spells is this many columns wide.
const EMPTY_TURN: f64 = 0.4;
const FOOT: f64 = 64.0;

const SMALL: Lettering = Lettering(15.0, 400, "muted");
const NOTE: Lettering = Lettering(13.0, 400, "muted");
const HEADING: Lettering = Lettering(17.0, 600, "text");

pub(super) fn draw(canvas: &HtmlCanvasElement, summary: &Summary, tiles: &CardTiles) -> Option<()> {
    let groups = TurnGroup::all(&summary.analysis.spells);
    let rows = groups.iter().map(|group| group.shown().len().div_ceil(group.columns.max(1)));
    let height = SPELLS + ROW * rows.max().unwrap_or(0) as f64 + FOOT;
    let pen = Pen::new(canvas, WIDTH, height)?;
    pen.fill("paper", [0.0, 0.0, WIDTH, height]);
    pen.fill("accent", [0.0, 0.0, WIDTH, 8.0]);
    overview(&pen, summary);
    curve(&pen, &groups, &Spell::problems(&summary.analysis.spells), tiles);

    let legend = format!(
        "{} It counts lands only. “!” marks a weak spot, and “≈” an estimate.",
        TurnGroup::LEGEND
    );
    let (brand, baseline) = (Lettering(20.0, 700, "accent"), height - 26.0);
    let brand_width = pen.width("Curveout", brand);
    pen.write(&legend, SMALL, [MARGIN, baseline], INNER - brand_width - GAP);
    pen.write("Curveout", brand, [WIDTH - MARGIN - brand_width, baseline], INNER);
    Some(())
}

fn overview(pen: &Pen, summary: &Summary) {
    pen.write(&summary.title, Lettering(38.0, 700, "text"), [MARGIN, 66.0], INNER);
    pen.write(&summary.facts(), Lettering(18.0, 400, "muted"), [MARGIN, 96.0], INNER);
    let (third, large) = (INNER / 3.0, Lettering(52.0, 700, "accent"));
    for (index, Headline { name, figure, label, rank }) in (0..).zip(summary.headlines()) {
        let left = MARGIN + f64::from(index) * third;
        pen.write(name, HEADING, [left, 142.0], third);
        pen.write(&figure, large, [left, 194.0], third);
        pen.write(label, SMALL, [left + pen.width(&figure, large) + GAP, 194.0], third);
        if let Some((_, words)) = rank {
            pen.write(&capitalised(&words), Lettering(17.0, 400, "muted"), [left, 222.0], third);
        }
    }
    if let Some(advice) = &summary.advice {
        let lead = Lettering(21.0, 600, "text");
        let (first, rest) = pen.first_line(advice, lead, INNER);
        pen.write(first, lead, [MARGIN, 270.0], INNER);
        pen.write(rest, lead, [MARGIN, 298.0], INNER);
    }
}

fn curve(pen: &Pen, groups: &[TurnGroup], problems: &[&Spell], tiles: &CardTiles) {
    let span = |group: &TurnGroup| (group.columns as f64).max(EMPTY_TURN);
    let column = (INNER + GAP) / groups.iter().map(span).sum::<f64>();
    let most = f64::from(groups.iter().map(TurnGroup::copies).max().unwrap_or(1));
    let mut left = MARGIN;
    for group in groups {
        let (width, bar) =
            (span(group) * column - GAP, 2.0 + TALLEST_BAR * f64::from(group.copies()) / most);
        pen.fill("accent-wash", [left, BARS - bar, width, bar]);
        pen.fill("accent", [left, BARS - bar, width, 2.0]);
        let title = group.title();
        pen.write(&title, HEADING, [left, BARS + 26.0], width + GAP);
        if group.columns > 0 {
            let count = [
                Some(counted(group.copies(), "card")),
                group.rest().map(|_| "not all shown".to_owned()),
            ];
            let indent = pen.width(&title, HEADING) + GAP;
            pen.write(
                &Vec::from_iter(count.into_iter().flatten()).join(", "),
                SMALL,
                [left + indent, BARS + 26.0],
                width - indent,
            );
        }
        for (index, spell) in group.shown().iter().enumerate() {
            let (across, down) = ((index % group.columns) as f64, (index / group.columns) as f64);
            let area = [left + across * column, SPELLS + down * ROW, column - GAP, ROW - GAP];
            tile(pen, spell, problems.contains(spell), tiles.tile(&spell.name).frame(), area);
        }
        left += width + GAP;
    }
}

fn tile(pen: &Pen, spell: &Spell, is_weak: bool, frame: [&str; 2], area: [f64; 4]) {
    const STRIPE: f64 = 6.0;
    let [left, top, width, height] = area;
    let (ground, ink, mark) =
        if is_weak { ("alarm-wash", "alarm", "! ") } else { ("page", "accent", "") };
    pen.fill(ground, area);
    pen.fill(
        ink,
        [left + STRIPE, top + height - 3.0, (width - STRIPE) * spell.odds.cast_when_drawn, 3.0],
    );
    pen.fill(frame[0], [left, top, STRIPE, height / 2.0]);
    pen.fill(frame[1], [left, top + height / 2.0, STRIPE, height / 2.0]);

    let (start, room) = (left + STRIPE + 6.0, width - STRIPE - 12.0);
    let (chance, bold) = (
        format!("{mark}{}", rough_chance(spell.odds.cast_when_drawn, spell.odds.exact)),
        Lettering(17.0, 700, ink),
    );
    let chance_width = pen.width(&chance, bold);
    let name = Lettering(15.0, 500, "text");
    let (first, rest) = pen.first_line(&spell.face.name, name, room);
    pen.write(first, name, [start, top + 18.0], room);
    pen.write(rest, name, [start, top + 35.0], room);
    match rest.is_empty() {
        true => pen.write(&spell.note(), NOTE, [start, top + 35.0], room),
        false => pen.write(&spell.note(), NOTE, [start, top + 54.0], room - chance_width - 4.0),
    }
    pen.write(&chance, bold, [start + room - chance_width, top + 55.0], room);
}
