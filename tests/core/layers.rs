//! The layers of `docs/architecture.md`, held against every path that the source names.

use std::{collections::BTreeSet, fs, path::Path};

use itertools::Itertools;
use syn::{UseTree, visit::Visit};

/// A module may use only itself and the modules of earlier rows.
const CRATE: &[&[&str]] = &[
    &["history", "odds", "sorting", "words"],
    &["stored", "table"],
    &["magic", "wyld", "goldfish", "gemcraft"],
    &["jobs"],
    &["cli", "web"],
];
const MAGIC: &[&[&str]] = &[
    &["refusal"],
    &["cards"],
    &["decklist"],
    &["deck"],
    &["rules"],
    &["exact", "playtest"],
    &["analysis"],
    &["advice"],
    &["document"],
];

#[test]
fn each_module_uses_only_earlier_layers() {
    let mut faults = BTreeSet::new();
    for (folder, parent, layers) in [("src", &[][..], CRATE), ("src/magic", &["magic"], MAGIC)] {
        let row = |name: &str| layers.iter().position(|row| row.contains(&name));
        for entry in fs::read_dir(folder).unwrap() {
            let file = entry.unwrap().path();
            let user = file.file_stem().unwrap().to_str().unwrap();
            if ["bin", "compat", "lib", "mod"].contains(&user) {
                continue;
            }
            let own_row = row(user).unwrap_or_else(|| panic!("{user} has no layer"));
            for (file, path) in paths_in(&file) {
                let path = path.iter().map(String::as_str).collect_vec();
                let Some(&[used, ..]) = path.strip_prefix(parent) else { continue };
                let is_allowed = used == user || row(used).is_some_and(|row| row < own_row);
                // A module re-exports its own former names from `compat`.
                if !is_allowed && path[..] != ["compat", user_in_magic(&file)] {
                    faults.insert(format!("{file} uses {}", path.join("::")));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.iter().join("\n"));
}

#[test]
fn paths_are_resolved_from_the_crate_root() {
    let source = "use super::super::{rules::Turn, deck::*};
        fn f() { crate::odds::choose(); other::g(); }
        #[cfg(test)] mod tests { use crate::web; }";
    let paths = paths_in_source(source, &["magic", "exact", "plan"]);
    let paths = paths.iter().map(|path| path.join("::")).collect_vec();
    assert_eq!(paths, ["magic::rules::Turn", "magic::deck", "odds::choose"]);
}

/// "playtest" for `src/magic/playtest/mod.rs`.
fn user_in_magic(file: &str) -> &str {
    file.trim_start_matches("src/magic/").trim_end_matches("/mod.rs")
}

/// Each path into the crate, with the file that names it. Tests may use anything.
fn paths_in(file: &Path) -> Vec<(String, Vec<String>)> {
    if file.file_stem().unwrap() == "tests" {
        return Vec::new();
    }
    if file.is_dir() {
        let entries = fs::read_dir(file).unwrap();
        return entries.flat_map(|entry| paths_in(&entry.unwrap().path())).collect();
    }
    let Ok(source) = fs::read_to_string(file.with_extension("rs")) else { return Vec::new() };
    let stem = file.with_extension("");
    let parts = stem.iter().map(|part| part.to_str().unwrap()).collect_vec();
    let module = parts[1..].strip_suffix(&["mod"]).unwrap_or(&parts[1..]);
    let name = format!("{}.rs", parts.join("/"));
    paths_in_source(&source, module).into_iter().map(|path| (name.clone(), path)).collect()
}

fn paths_in_source(source: &str, module: &[&str]) -> Vec<Vec<String>> {
    let mut visitor = Paths { module, found: Vec::new() };
    visitor.visit_file(&syn::parse_file(source).unwrap());
    visitor.found
}

struct Paths<'a> {
    module: &'a [&'a str],
    found: Vec<Vec<String>>,
}

impl Paths<'_> {
    fn add(&mut self, path: &[String]) {
        let supers = path.iter().take_while(|part| *part == "super").count();
        let (start, rest) = match path {
            [first, rest @ ..] if first == "crate" => (&[][..], rest),
            _ if supers > 0 => (&self.module[..self.module.len() - supers], &path[supers..]),
            _ => return,
        };
        self.found.push(start.iter().map(ToString::to_string).chain(rest.to_vec()).collect());
    }

    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(&with(&name.ident)),
            UseTree::Rename(rename) => self.add(&with(&rename.ident)),
            UseTree::Glob(_) => self.add(prefix),
            UseTree::Group(group) => group.items.iter().for_each(|it| self.add_tree(prefix, it)),
        }
    }
}

impl Visit<'_> for Paths<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(&path.segments.iter().map(|segment| segment.ident.to_string()).collect_vec());
        syn::visit::visit_path(self, path);
    }

    /// The `crate` of `pub(crate)` is not a use.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident != "tests" {
            syn::visit::visit_item_mod(self, item);
        }
    }
}
