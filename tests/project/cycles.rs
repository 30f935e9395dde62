//! Which files import each other, directly or round about. A re-export counts as the file that defines the name.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Source, branches, sources};

type Path = Vec<String>;

/// Each folder, and how many parts of a file's path name what must not be in a cycle.
/// Not `store`, which holds its open documents and is handed to each of them.
const ACYCLIC: &[(&[&str], usize)] = &[
    (&["dice"], usize::MAX),
    (&["play"], usize::MAX),
    (&["text"], usize::MAX),
    (&["tables"], usize::MAX),
    (&["knave"], usize::MAX),
    (&["fudge"], usize::MAX),
    (&["havokk"], usize::MAX),
    (&["board"], usize::MAX),
    (&["save"], usize::MAX),
    (&["browser"], usize::MAX),
    (&["ui"], usize::MAX),
    (&["ui", "panels"], 3),
];
/// The stored data is itself recursive: a knave has a seat, which has a card, which can hold the knave set aside.
const EXCUSED: (&str, &str) = ("knave::phones::card", "knave::character::sheet");

#[derive(Default)]
struct File {
    /// By the name that each brings in.
    uses: BTreeMap<String, Path>,
    /// What it imports for its own use, and every path in the rest of its code.
    written: BTreeSet<Path>,
}

impl File {
    fn new(source: &Source) -> Self {
        let (mut file, mut rest) = (Self::default(), source.code.as_str());
        let starts_word = |it: char| it.is_alphabetic() || it == '_';
        let mut previous = "";
        while let Some(start) = rest.find(|it| starts_word(it) || it == '{' && previous.ends_with("use")) {
            rest = &rest[start..];
            for path in branches(&mut rest) {
                let path: Path = path.into_iter().filter(|part| !["self", ""].contains(&part.as_str())).collect();
                let Some(name) = path.last().cloned() else { continue };
                if previous.ends_with("use") {
                    file.uses.insert(name, path.clone());
                }
                if previous != "pub use" && previous != "mod" {
                    file.written.insert(path);
                }
            }
            let line = source.code[..source.code.len() - rest.len()].rsplit('\n').next().unwrap_or_default();
            previous = match line.rsplit(' ').next() {
                Some("use") if line.starts_with("pub") => "pub use",
                Some(word @ ("use" | "mod")) => word,
                _ => "",
            };
        }
        file
    }
}

struct Crate(BTreeMap<Path, File>);

impl Crate {
    fn new(sources: &[Source]) -> Self {
        Self(sources.iter().map(|source| (source.module.clone(), File::new(source))).collect())
    }

    /// The file that defines what a path names, read from within `module`. None for a module, or another crate's name.
    fn definer(&self, module: &[String], path: &[String], is_first: bool) -> Option<Path> {
        let (name, rest) = path.split_first()?;
        let child = [module, std::slice::from_ref(name)].concat();
        let imported = self.0.get(module).and_then(|file| file.uses.get(name));
        match name.as_str() {
            "crate" => self.definer(&[], rest, false),
            "super" => self.definer(module.split_last()?.1, rest, false),
            _ if !rest.is_empty() && self.0.contains_key(&child) => self.definer(&child, rest, false),
            _ => match imported.filter(|imported| imported.len() > 1) {
                Some(imported) => self.definer(module, &[imported.as_slice(), rest].concat(), true),
                None => (!is_first && !self.0.contains_key(&child)).then(|| module.to_vec()),
            },
        }
    }

    /// The parts of a folder that can reach themselves.
    fn in_cycles(&self, folder: &[&str], depth: usize) -> Vec<String> {
        let is_inside = |path: &Path| path.len() >= folder.len() && path[..folder.len()] == *folder;
        let part = |path: &Path| path[..path.len().min(depth)].join("::");
        let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for (module, file) in self.0.iter().filter(|(module, _)| is_inside(module)) {
            let from = part(module);
            let files = file.written.iter().filter_map(|path| self.definer(module, path, true)).filter(is_inside);
            let others = files.map(|file| part(&file)).filter(|to| *to != from && (&*from, &**to) != EXCUSED);
            imports.entry(from.clone()).or_default().extend(others);
        }
        let reaches_itself = |start: &&String| {
            let (mut seen, mut next) = (BTreeSet::new(), vec![*start]);
            while let Some(from) = next.pop() {
                next.extend(imports.get(from).into_iter().flatten().filter(|to| seen.insert(*to)));
            }
            seen.contains(*start)
        };
        imports.keys().filter(reaches_itself).cloned().collect()
    }
}

#[test]
fn no_files_of_a_folder_import_each_other_nor_do_two_panels() {
    let all = Crate::new(&sources());
    for (folder, depth) in ACYCLIC.iter().copied() {
        assert_eq!(all.in_cycles(folder, depth), [""; 0]);
    }
}

#[test]
fn a_cycle_is_noticed_through_a_re_export_and_between_folders() {
    let cycles = |depth, give, picture| {
        let files = [
            ("ui/mod.rs", ""),
            ("ui/panels/mod.rs", "pub mod give;\npub mod item;"),
            ("ui/panels/give.rs", give),
            ("ui/panels/item/mod.rs", "mod form;\nmod picture;\npub use {form::Form, picture::glance};"),
            ("ui/panels/item/form.rs", "use crate::ui::panels::{give};\nfn f() { give::open() }"),
            ("ui/panels/item/picture.rs", picture),
        ];
        Crate::new(&files.map(|(path, code)| Source::new(path, code))).in_cycles(&["ui", "panels"], depth)
    };
    assert_eq!(cycles(usize::MAX, "use super::item::Form;", ""), ["ui::panels::give", "ui::panels::item::form"]);
    assert_eq!(cycles(usize::MAX, "use super::item::glance;", ""), [""; 0]);
    assert_eq!(cycles(usize::MAX, "use super::item::glance;", "fn f() { super::Form::new() }").len(), 3);
    assert_eq!(cycles(3, "use super::item::glance;", ""), ["ui::panels::give", "ui::panels::item"]);
}
