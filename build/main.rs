//! Makes the table of letters, and finds out whether there are full cards to build in.

mod letters;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("letters"), letters::table())?;

    // The page has its cards in a file of their own, so new ones must not even rebuild it.
    let is_page = env::var_os("CARGO_FEATURE_WEB").is_some();
    println!("cargo::rerun-if-changed={}", if is_page { "build" } else { "data" });
    // `./dev cards` writes these.
    for (flag, file) in [("full_cards", "data/full.idx"), ("full_names", "data/full.names")] {
        println!("cargo::rustc-check-cfg=cfg({flag})");
        if !is_page && Path::new(file).exists() {
            println!("cargo::rustc-cfg={flag}");
        }
    }
    Ok(())
}
