//! `--certificate` and `--out-dir` replace an earlier run's files, and never a user's.

use std::fs;

use crate::support::{
    PUZZLE, shipped_path, solution,
    tool::{Scratch, pipe, run},
};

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

#[test]
fn a_run_that_reads_no_puzzle_removes_nothing() {
    for command in [
        &["encode", "--out-dir"][..],
        &["convert", "--format", "svg", "--out-dir"],
        &["check", "--certificate"],
    ] {
        let scratch = Scratch::new();
        let (folder, mistyped) = (scratch.path(""), scratch.path("mistyped.txt"));
        let args = [command, &[&folder]].concat();
        pipe(UNIQUE, &args).exits(0);
        let before = files(&folder);
        run(&[&args[..], &[&mistyped]].concat()).exits(2);
        pipe("no puzzle\n", &args).exits(2);
        assert_eq!(files(&folder), before);
    }
}

#[test]
fn a_file_that_the_user_put_aside_is_theirs() {
    let scratch = Scratch::new();
    let args = ["encode", "--out-dir", &scratch.path("")];
    pipe(UNIQUE, &args).exits(0);
    fs::rename(scratch.path("000001.cnf"), scratch.path("20240101.cnf")).unwrap();
    pipe(UNIQUE, &args).fails_saying("20240101.cnf is in the way");

    pipe(UNIQUE, &["check", "--certificate", &scratch.path("1")]).exits(0);
    pipe(UNIQUE, &["check", "--certificate", &scratch.path("")]).fails_saying("is in the way");

    // This folder cannot be listed until the run has made it.
    scratch.write("solution.txt", "mine");
    pipe(UNIQUE, &["check", "--certificate", &scratch.path("new/..")]).fails_saying("in the way");
    assert_eq!(scratch.read("solution.txt"), "mine");
}

#[test]
fn a_folder_gets_a_numbered_file_for_each_puzzle_and_none_that_is_stale() {
    for (args, ending) in [(&["encode"][..], "cnf"), (&["convert", "--format", "svg"], "svg")] {
        let scratch = Scratch::new();
        let export =
            |input: String| pipe(&input, &[args, &["--out-dir", &scratch.path("")]].concat());
        assert_eq!(
            export(format!("{PUZZLE}\n{PUZZLE}\n{}\n", solution())).exits(0).lines().count(),
            3
        );
        assert_eq!(scratch.read(&format!("000003.{ending}")), pipe(&solution(), args).out);
        export(format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..])).fails_saying("80 cells");
        assert!(
            scratch.file_count() == 2
                && !std::fs::exists(scratch.path(&format!("000002.{ending}"))).unwrap()
        );
    }
    run(&["solve", "--out-dir", "pictures", PUZZLE]).fails_saying("--format svg");
}

#[test]
fn an_input_is_never_written_over() {
    let scratch = Scratch::new();
    let mine = scratch.write("solution.txt", PUZZLE);
    run(&["encode", &mine, "-o", &scratch.path("./solution.txt")]).fails_saying("also the input");
    run(&["check", &mine, "--certificate", &scratch.path("")]).fails_saying("also the input");
    assert_eq!((scratch.read("solution.txt").as_str(), scratch.file_count()), (PUZZLE, 1));
}

#[test]
fn a_puzzle_without_a_verdict_leaves_no_earlier_certificate() {
    let scratch = Scratch::new();
    let args = ["check", "--certificate", &scratch.path("")];
    run(&[&args[..], &[PUZZLE]].concat()).exits(0);
    run(&[&args[..], &["--timeout", "0", &shipped_path("killer")]].concat()).exits(3);
    assert_eq!(scratch.file_count(), 0);
}
