//! The manual's examples print what it says they print.
//!
//! The pages are written for people, so trycmd gets a copy of each, and runs it in a temporary folder
//! with a copy of `puzzles/`. In a `console` block:
//!
//! - A command is one line for `sh`, so it may have pipes, and a missing program is a failure.
//! - Both output streams are compared. A page shows no exit status, so that is not.
//! - `$ cat FILE` makes that file from the lines below it.
//! - `…` stands for any lines, or for any text within a line.
#![cfg(unix)]

use std::{env, fs, path::Path};

#[test]
fn the_manuals_examples_are_true() {
    run_blocks(|block| !needs_outside_program(block));
}

#[test]
#[ignore = "needs cadical and rate"]
fn the_manuals_examples_with_other_programs_are_true() {
    run_blocks(needs_outside_program);
}

fn needs_outside_program(block: &str) -> bool {
    block.contains("cadical") || block.contains("$ rate ")
}

fn run_blocks(is_wanted: fn(&str) -> bool) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files_in = |name| fs::read_dir(root.join(name)).unwrap().map(|file| file.unwrap().path());
    let pages = files_in("docs").filter(|path| path.extension().is_some_and(|end| end == "md"));
    let tool = Path::new(env!("CARGO_BIN_EXE_sudoku-sat")).parent().unwrap();
    let scratch = tempfile::tempdir().unwrap();

    let cases = trycmd::TestCases::new();
    cases.register_bin("sh", Path::new("/bin/sh"));
    cases.env("PATH", format!("{}:{}", tool.display(), env::var("PATH").unwrap()));
    let mut pages_run = 0;
    for page in pages.chain([root.join("README.md")]) {
        // trycmd runs the commands of `NAME.md` in the folder `NAME.in`.
        let copy = scratch.path().join(page.file_name().unwrap());
        let folder = copy.with_extension("in");
        fs::create_dir_all(folder.join("puzzles")).unwrap();
        for sample in files_in("puzzles") {
            fs::copy(&sample, folder.join("puzzles").join(sample.file_name().unwrap())).unwrap();
        }
        let text = fs::read_to_string(&page).unwrap();
        let blocks = console_blocks(&text, &page).into_iter().filter(|block| is_wanted(block));
        let script: String = blocks.map(|block| for_trycmd(block, &folder)).collect();
        if !script.is_empty() {
            fs::write(&copy, script).unwrap();
            cases.case(copy);
            pages_run += 1;
        }
    }
    assert!(pages_run > 0, "no example was found");
    cases.run();
}

/// The text of each `console` block. A prompt anywhere else would be an example that never runs.
fn console_blocks<'a>(text: &'a str, page: &Path) -> Vec<&'a str> {
    let mut blocks = Vec::new();
    for part in text.split("```") {
        if let Some(block) = part.strip_prefix("console") {
            assert!(block.starts_with("\n$ "), "{page:?}: this starts with no command: {block}");
            blocks.push(block);
        } else {
            let has_prompt = part.lines().any(|line| line.trim_start().starts_with("$ "));
            assert!(!has_prompt, "{page:?}: this is not marked as a console block: {part}");
        }
    }
    blocks
}

/// Restates a block in trycmd's terms, and writes the files that it shows into `folder`.
fn for_trycmd(block: &str, folder: &Path) -> String {
    let mut script = String::new();
    for example in block.trim_end().split("\n$ ").skip(1) {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        if let Some(name) = command.strip_prefix("cat ").filter(|name| !name.contains(' ')) {
            fs::write(folder.join(name), format!("{shown}\n")).unwrap();
            continue;
        }
        let command = command.replace("cargo run --release --", "sudoku-sat") + "; exit 0";
        let command = shlex::try_quote(&command).unwrap();
        script += &format!("```console\n$ sh -c {command}\n");
        for line in shown.lines() {
            script += &if line == "…" { "...".to_owned() } else { line.replace('…', "[..]") };
            script += "\n";
        }
        script += "\n```\n";
    }
    script
}
