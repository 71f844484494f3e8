//! Many puzzles, slow pipes and failing output.

use std::io::{BufRead, BufReader, Write};

use rand::SeedableRng;

use crate::support::{
    PUZZLE,
    puzzles::endless,
    random,
    tool::{command, finish, pipe},
};

#[test]
fn output_is_the_same_for_every_thread_count() {
    let mut source = SeedableRng::seed_from_u64(4);
    let input: String = (0..300)
        .map(|index| {
            format!("{}\n", random::planted(9, [0.21, 0.35, 0.6][index % 3], &mut source).0)
        })
        .collect();
    for args in [&["check"][..], &["solve", "--all", "--limit", "5"]] {
        let with = |threads| pipe(&input, &[args, &["--threads", threads]].concat());
        let alone = with("1");
        assert!(alone.out.lines().count() >= 300);
        assert_eq!(alone, with("7"));
    }
    assert_eq!(pipe(&input, &["convert", "--threads", "7"]).exits(0), input);
}

#[test]
fn a_bad_or_slow_puzzle_keeps_its_place_and_the_worst_status_wins() {
    let (slow, no) = (endless().to_string(), format!("11{}", ".".repeat(79)));
    let check = |lines: &[&str]| pipe(&lines.join("\n"), &["check", "--timeout", "1"]);
    let all = check(&[&slow, &PUZZLE[2..], &no, PUZZLE]);
    assert_eq!(
        (all.code, all.first_words()),
        (2, vec!["timeout", "invalid", "unsolvable", "unique"])
    );
    assert!(all.err.contains("<stdin>:2:1:"));
    assert_eq!(check(&[&no, &slow]).code, 3);
}

#[test]
fn a_flood_of_errors_is_summarised() {
    let result = pipe(&format!("{}\n", PUZZLE.replacen('.', "\x07", 1)).repeat(500), &["solve"]);
    assert_eq!(result.out, "invalid\n".repeat(500));
    assert!(
        result.err.lines().count() < 50
            && result.err.contains("480 more")
            && !result.err.contains('\x07')
    );
}

#[test]
fn a_line_or_a_grid_is_answered_while_the_pipe_stays_open() {
    let mut child = command(&["count", "--format", "line"]).spawn().unwrap();
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let grid: String = PUZZLE
        .as_bytes()
        .chunks(9)
        .map(|row| format!("{}\n", str::from_utf8(row).unwrap()))
        .collect();
    for text in [format!("{PUZZLE}\n"), format!("{PUZZLE}\r"), grid] {
        stdin.write_all(text.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "1");
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_an_endless_stream_quietly() {
    let mut child = command(&["solve", "--all", &".".repeat(81)]).spawn().unwrap();
    assert_eq!(
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().len(),
        81
    );
    let result = finish(child, "");
    assert_eq!((result.code, result.err.as_str()), (0, ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    for args in [["solve", PUZZLE], ["encode", PUZZLE], ["completions", "zsh"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        finish(command(&args).stdout(full).spawn().unwrap(), "").fails_saying("cannot write");
    }
}
