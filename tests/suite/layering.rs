//! The rules that keep the source easy to follow.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// Each file under `src`, with its code and no comments or tests.
fn sources(folder: &Path, found: &mut BTreeMap<String, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources(&path, found);
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let code = text
            .split("#[cfg(test)]")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        let name = path
            .strip_prefix(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/");
        found.insert(name, code.collect::<Vec<_>>().join("\n"));
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn all_sources() -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut found);
    found
}

/// For each file, the files that define what it imports, however that is re-exported.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let files = all_sources();
    let is_keyword =
        |word: &&str| ["struct", "enum", "type", "trait", "fn", "const", "static"].contains(word);
    let defined: BTreeSet<(&str, &str)> = files
        .iter()
        .flat_map(|(name, code)| {
            let items = code.lines().filter(|line| {
                line.starts_with("pub") && !line.contains(" use ") && !line.contains(" mod ")
            });
            let items = items.filter_map(|line| {
                words(line).skip_while(|word| !is_keyword(word)).find(|word| !is_keyword(word))
            });
            let module = name.rsplit_once('/').and_then(|(_, file)| file.strip_suffix(".rs"));
            items.chain(module).map(|item| (name.as_str(), item))
        })
        .collect();
    let defines = |name: &str, word: &str| defined.contains(&(name, word));
    let of = |name: &String| {
        let uses = files[name]
            .split("\nuse ")
            .skip(1)
            .map(|rest| rest.split(';').next().unwrap())
            .filter(|path| path.starts_with("super") || path.starts_with("crate"));
        let shared =
            |other: &&String| name.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
        let is_near =
            |other: &&String| *other != name && other.starts_with("cli") == name.starts_with("cli");
        let leaves = uses.flat_map(|path| {
            path.split([',', '{', '}']).filter_map(|piece| {
                words(piece).last().filter(|_| !piece.trim_end().ends_with("::"))
            })
        });
        leaves
            .filter_map(|word| {
                files
                    .keys()
                    .filter(is_near)
                    .filter(|other| defines(other, word))
                    .max_by_key(shared)
                    .cloned()
            })
            .collect()
    };
    files.keys().map(|name| (name.clone(), of(name))).collect()
}

#[test]
fn no_files_import_each_other_even_by_way_of_others() {
    let mut left = imports();
    assert!(left["puzzle/judge.rs"].contains("puzzle/grid.rs"));
    while let Some(leaf) = left
        .keys()
        .find(|name| {
            left[*name].iter().all(|other| !left.contains_key(other))
                || left.values().all(|others| !others.contains(*name))
        })
        .cloned()
    {
        left.remove(&leaf);
    }
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn each_layer_keeps_to_its_job() {
    for (name, others) in imports() {
        let reaches = |layer: &str| others.iter().any(|other| other.starts_with(layer));
        assert!(
            !name.starts_with("puzzle") || others.iter().all(|other| other.starts_with("puzzle")),
            "{name}"
        );
        assert!(
            !(name.starts_with("text") && reaches("sat")
                || name.starts_with("sat") && reaches("text")),
            "{name}"
        );
    }
    for (name, code) in all_sources() {
        assert!(name == "sat/builtin.rs" || !code.contains("varisat::"), "{name}");
        assert!(
            name.starts_with("cli")
                || !(code.contains("anyhow") || code.contains("clap") || code.contains("println!")),
            "{name}"
        );
    }
}
