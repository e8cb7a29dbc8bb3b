//! Packs the data that is built in, since the page's first result has to wait for its download.

mod cards;
mod letters;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("letters"), letters::table())?;
    let costs = cards::pack("data/package-costs.tsv.gz", "name\tmana_cost\tkind")?;
    fs::write(out.join("package-costs"), costs)?;

    // `./dev cards` writes these.
    if flag_file("full_cards", "data/full.idx") {
        fs::write(out.join("full"), cards::pack("data/full.idx", "curveout-cards 1")?)?;
    }
    flag_file("full_names", "data/full.names");
    Ok(())
}

/// Sets the flag if the file exists, and returns whether it does.
fn flag_file(flag: &str, file: &str) -> bool {
    println!("cargo::rustc-check-cfg=cfg({flag})");
    let exists = Path::new(file).exists();
    if exists {
        println!("cargo::rustc-cfg={flag}");
    }
    exists
}
