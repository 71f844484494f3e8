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
        if path.extension().is_none_or(|extension| extension != "rs") || path.ends_with("tests.rs")
        {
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
                (line.starts_with("pub") || line.starts_with("    pub enum"))
                    && !line.contains(" use ")
                    && !line.contains(" mod ")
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
        let is_named = |other: &&String| {
            files[name].contains(&format!("{}::", other.split('/').next().unwrap()))
        };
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
                    .max_by_key(|other| (shared(other), is_named(other)))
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

/// Each folder, and the others that it may import.
const LAYERS: [(&str, &str); 11] = [
    ("puzzle", ""),
    ("sat", ""),
    ("parallel", "sat"),
    ("text", "puzzle"),
    ("encoding", "puzzle sat"),
    ("search", "puzzle sat parallel encoding"),
    ("questions", "puzzle sat encoding search"),
    ("exchange", "puzzle sat encoding search text"),
    ("hint", "puzzle sat encoding search text questions"),
    ("generate", "puzzle sat encoding search questions hint"),
    ("app", "puzzle sat encoding search text questions exchange hint generate"),
];

/// A method needs no import, so one that is added from another folder would slip past the layers.
#[test]
fn a_type_gets_its_methods_in_its_own_folder() {
    let (files, mut count) = (all_sources(), 0);
    let folder = |name: &str| name.split('/').next().unwrap().to_owned();
    for (name, code) in &files {
        for line in code.lines().filter(|line| line.starts_with("impl") && !line.contains(" for "))
        {
            // The type is the first name after any parameters.
            let mut depth = 0;
            let outer = line.replace("->", "").replace(
                |c| {
                    depth += i32::from(c == '<') - i32::from(c == '>');
                    depth > 0
                },
                "",
            );
            let own = words(&outer).find(|word| word.starts_with(char::is_uppercase)).unwrap();
            let defines = |code: &str| {
                Vec::from_iter(words(code))
                    .windows(2)
                    .any(|pair| ["struct", "enum", "type"].contains(&pair[0]) && pair[1] == own)
            };
            let is_at_home = files.iter().any(|(other, code)| {
                folder(other) == folder(name) && code.contains(own) && defines(code)
            });
            // Nothing below the front door can call what it adds, since nothing there imports `Solver`.
            assert!(is_at_home || (own == "Solver" && folder(name) == "app"), "{own} in {name}");
            count += 1;
        }
    }
    assert!(count > 100);
    for (name, others) in imports() {
        let is_below = name.contains('/') && !["app", "python"].contains(&&*folder(&name));
        assert!(!is_below || !others.contains("solver.rs"), "{name}");
    }
}

#[test]
fn each_layer_keeps_to_its_job() {
    let folder = |name: &str| name.split_once('/').map(|(folder, _)| folder.to_owned());
    let mut strays = Vec::new();
    for (name, others) in imports() {
        let Some(own) = folder(&name).filter(|own| own != "cli" && own != "python") else {
            continue;
        };
        let (_, below) = LAYERS.iter().find(|(layer, _)| *layer == own).expect("a known folder");
        let is_stray = |other: &String| {
            folder(other).is_some_and(|other| other != own && !below.contains(&other))
        };
        strays
            .extend(others.into_iter().filter(is_stray).map(|other| format!("{name} -> {other}")));
    }
    assert!(strays.is_empty(), "{strays:#?}");
    for (name, code) in all_sources() {
        // The command line asks its questions at the front door, and leaves formats to the library.
        let bypasses =
            ["Book::", ".json()", ".svg()", ".grid(", ".link()", "solver.solve(", "solver.check("];
        assert!(
            !name.starts_with("cli") || !bypasses.iter().any(|call| code.contains(call)),
            "{name}"
        );
        assert!(
            name == "sat/varisat.rs" || !code.replace("self::varisat::", "").contains("varisat::"),
            "{name}"
        );
        assert!(
            name.starts_with("cli")
                || !["anyhow", "clap", "println!", "print!"].iter().any(|word| code.contains(word)),
            "{name}"
        );
    }
}
