//! Builds the full card index and its other names into the binaries once `./dev cards` has run.

use std::path::Path;

fn main() {
    println!("cargo::rerun-if-changed=data");
    for (flag, file) in [("full_cards", "data/full.idx"), ("full_names", "data/full.names")] {
        println!("cargo::rustc-check-cfg=cfg({flag})");
        if Path::new(file).exists() {
            println!("cargo::rustc-cfg={flag}");
        }
    }
}
