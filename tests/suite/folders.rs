//! `--certificate` and `--out-dir` replace an earlier run's files, and never a user's.

use std::fs;

use crate::support::tool::{Scratch, pipe, run};

const UNIQUE: &str = "1234341221434...\n";
const CLASH: &str = "11..............\n";

/// Every file under the folder.
fn files(folder: &str) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        match path.is_dir() {
            true => found.extend(
                files(path.to_str().unwrap()).iter().map(|inner| format!("{name}/{inner}")),
            ),
            false => found.push(name),
        }
    }
    found.sort();
    found
}

#[test]
fn old_and_new_files_never_mix() {
    for (command, left) in [
        (&["encode", "--out-dir"][..], &["000001.cnf", "notes.txt"][..]),
        (
            &["solve", "--all", "--limit", "2", "--format", "svg", "--out-dir"],
            &["000001.svg", "notes.txt"],
        ),
        (&["check", "--certificate"], &["formula.cnf", "notes.txt", "proof.drat"]),
    ] {
        let scratch = Scratch::new();
        let folder = scratch.path("");
        scratch.write("notes.txt", "mine");
        for input in [UNIQUE, &["1...............\n", UNIQUE, UNIQUE].concat(), CLASH] {
            assert!(pipe(input, &[command, &[&folder]].concat()).code < 2);
        }
        assert_eq!(files(&folder), left);
    }
}

#[test]
fn a_file_that_the_user_wrote_or_changed_stops_the_run() {
    for (command, name) in [
        (&["encode", "--out-dir"][..], "000001.cnf"),
        (&["convert", "--format", "svg", "--out-dir"], "000007-2.svg"),
        (&["check", "--certificate"], "solution.txt"),
        (&["check", "--certificate"], "proof.drat"),
    ] {
        let scratch = Scratch::new();
        let folder = scratch.path("");
        let args = [command, &[&folder]].concat();
        pipe(UNIQUE, &args).exits(0);
        scratch.write(name, "mine");
        let before = files(&folder);
        pipe(CLASH, &args).fails_saying(&format!("{name} is in the way"));
        assert_eq!((files(&folder), scratch.read(name)), (before, "mine".to_owned()));
    }
}

#[test]
fn an_earlier_runs_file_stays_if_it_is_the_input() {
    let scratch = Scratch::new();
    let args = ["convert", "--format", "svg", "--out-dir", &scratch.path("")];
    pipe(&UNIQUE.repeat(2), &args).exits(0);
    run(&[&args[..], &[&scratch.path("000002.svg")]].concat()).fails_saying("also the input");
    assert_eq!(scratch.file_count(), 2);
}
