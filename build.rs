//! Builds the full card index into the binaries once `./dev cards` has made it.

use std::path::Path;

fn main() {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rustc-check-cfg=cfg(full_cards)");
    if Path::new("data/full.idx").exists() {
        println!("cargo::rustc-cfg=full_cards");
    }
}
