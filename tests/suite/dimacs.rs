//! `encode`, `decode` and certificates, without outside programs.

use crate::support::{
    ENCODINGS, PUZZLE, fixture, oracle, shipped, shipped_path,
    tool::{Scratch, pipe, run},
};

/// The standard model of the puzzle's solution, with its closing zero.
fn model() -> String {
    let solution = oracle::all(&shipped("spaces")).pop_first().unwrap();
    let lits = (0..729).map(|index| {
        if solution[index / 9] == index % 9 + 1 {
            format!("{} ", index + 1)
        } else {
            format!("-{} ", index + 1)
        }
    });
    lits.collect::<String>() + "0"
}

#[test]
fn the_standard_formula_has_the_documented_numbering_and_size() {
    let text = run(&["encode", PUZZLE]).exits(0);
    assert!(
        text.starts_with("c sudoku-sat-dimacs 1\n")
            && text.contains(&format!("\nc puzzle {PUZZLE}\n"))
    );
    assert!(text.contains("\np cnf 729 12014\n"));
    // r1c7 is 2, and r9c7 is 5.
    assert!(text.contains("\n56 0\n") && text.contains("\n707 0\n"));
    assert!(
        run(&["encode", "--encoding", "minimal", &shipped_path("empty")])
            .exits(0)
            .contains("\np cnf 729 8829\n")
    );
}

#[test]
fn every_header_is_exact() {
    for encoding in ENCODINGS {
        for name in ["spaces", "clash", "killer", "jigsaw"] {
            let text = run(&["encode", "--encoding", encoding, &shipped_path(name)]).exits(0);
            let mut lines = text.lines().skip_while(|line| line.starts_with("c "));
            let header = lines.next().unwrap();
            let clauses: Vec<Vec<i32>> = lines
                .map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect())
                .collect();
            assert!(clauses.iter().all(|clause| clause.iter().position(|&lit| lit == 0) == Some(clause.len() - 1)));
            let variables = clauses.iter().flatten().map(|lit| lit.abs()).max().unwrap();
            assert_eq!(header, format!("p cnf {variables} {}", clauses.len()), "{encoding} {name}");
        }
    }
}

#[test]
fn a_model_counter_is_shown_the_variables_of_the_cells_and_no_others() {
    let shown = |arguments: &[&str]| {
        let text = run(&[&["encode"], arguments].concat()).exits(0);
        let lines = Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix("c p show ")));
        assert_eq!(lines.len(), 1);
        Vec::from_iter(lines[0].split(' ').map(|word| word.parse::<usize>().unwrap()))
    };
    let up_to = |last| Vec::from_iter((1..=last).chain([0]));
    assert_eq!(shown(&["--at-most-one", "binary", &shipped_path("yin-yang")]), up_to(729));
    assert_eq!(shown(&["--encoding", "segments", &shipped_path("classic")]), up_to(206));
    assert_eq!(shown(&["--encoding", "reduced", "1234341221434321"]), up_to(0));
}

#[test]
fn every_solver_dialect_decodes() {
    let (model, expected) = (model(), run(&["solve", PUZZLE]).exits(0));
    let wrapped = model.replace("0 -", "0\nv -");
    let true_only: Vec<_> = model.split(' ').filter(|lit| !lit.starts_with('-')).collect();
    for answer in [
        format!("c banner\ns SATISFIABLE\nv {wrapped}\nc 12 conflicts\n"),
        format!("\u{feff}SAT\r\n{model}\r\n"),
        model.clone(),
        format!("sat\n{}", model.trim_end_matches('0')),
        format!("s SATISFIABLE\nv {}\n", model.trim_end_matches('0')),
        format!("SAT\n{}", true_only.join(" ")),
    ] {
        assert_eq!(pipe(&answer, &["decode", "--format", "line"]).exits(0), expected);
    }
    for answer in ["s UNSATISFIABLE", "UNSAT", "unsat"] {
        assert_eq!(pipe(answer, &["decode", "--format", "line"]).exits(1), "unsolvable\n");
    }
    for answer in ["c UNKNOWN", "s UNKNOWN", "s INDETERMINATE", "INDET"] {
        assert_eq!(pipe(answer, &["decode", "--format", "line"]).exits(3), "timeout\n");
    }
}

#[test]
fn a_truncated_or_false_model_is_never_a_grid() {
    let (scratch, model) = (Scratch::new(), model());
    let other = scratch.write("other.cnf", &run(&["encode", &shipped_path("classic")]).exits(0));
    let blocked = scratch.write("blocked.cnf", &run(&["encode", "--uniqueness", PUZZLE]).exits(0));
    let all_ones: String = (0..81).map(|cell| format!("{} ", 9 * cell + 1)).collect();
    for (answer, args, words) in [
        (format!("SAT\n{}", &model[..2000]), &[][..], "cut short"),
        (format!("s SATISFIABLE\nv {}", &model[..model.len() - 3]), &[], "cut short"),
        (
            format!("s SATISFIABLE\nv {}", &model[..model.len() - 6]),
            &["--cnf", &blocked],
            "cut short",
        ),
        (format!("sat\n{}", model.rsplitn(3, ' ').last().unwrap()), &[], "cut short"),
        (format!("SAT\n{}", model.replacen("-1 ", "1 ", 1)), &[], "r1c1"),
        (format!("SAT\n1 {model}"), &[], "both true and false"),
        (format!("SAT\n{all_ones}0"), &[], "clash"),
        ("s SATISFIABLE".to_owned(), &[], "no model"),
        (String::new(), &[], "neither"),
        (model.clone(), &["--cnf", &other], "contradicts its clue"),
        (model.clone(), &["--cnf", &blocked], "breaks clause 12015"),
    ] {
        let result = pipe(&answer, &[&["decode"], args].concat());
        result.fails_saying(words);
        assert_eq!(result.out, "");
    }
    assert!(pipe("UNSAT", &["decode", "--cnf", &blocked]).exits(1).contains("unique"));
}

#[test]
fn version_1_files_still_decode() {
    let result = run(&[
        "decode",
        "--format",
        "line",
        "--cnf",
        &fixture("version-1.cnf"),
        &fixture("version-1.answer"),
    ]);
    assert_eq!(result.exits(0), "1234341241232341\n");
}

#[test]
fn encode_explains_what_it_cannot_do_and_keeps_the_old_file() {
    let scratch = Scratch::new();
    let target = scratch.write("out.cnf", "old");
    pipe(&format!("{PUZZLE}\n{PUZZLE}"), &["encode", "-o", &target]).fails_saying("pick one");
    let unsolvable = run(&["encode", "--uniqueness", "-o", &target, &shipped_path("impossible")]);
    assert!(unsolvable.code == 1 && unsolvable.err.contains("no solution"));
    run(&["encode", "-o", &scratch.path("missing/out.cnf"), PUZZLE]).fails_saying("cannot write");
    assert_eq!((scratch.read("out.cnf").as_str(), scratch.file_count()), ("old", 1));
    run(&["encode", "-o", &target, PUZZLE]).exits(0);
    assert_eq!(scratch.read("out.cnf"), run(&["encode", PUZZLE]).out);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_midway_leaves_the_old_file_whole() {
    let scratch = Scratch::new();
    let target = scratch.write("out.cnf", "old");
    let limited = [
        "-c",
        "ulimit -f 8; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_sudoku-sat"),
        "encode",
        "-o",
        &target,
        PUZZLE,
    ];
    assert_eq!(
        std::process::Command::new("sh").args(limited).output().unwrap().status.code(),
        Some(2)
    );
    assert_eq!((scratch.read("out.cnf").as_str(), scratch.file_count()), ("old", 1));
}

#[test]
fn a_certificate_holds_the_formula_that_encode_writes_and_nothing_stale() {
    let scratch = Scratch::new();
    let certify = |name| run(&["check", "--certificate", &scratch.path(""), &shipped_path(name)]);
    assert!(certify("spaces").exits(0).contains("rate "));
    assert_eq!(scratch.read("formula.cnf"), run(&["encode", "--uniqueness", PUZZLE]).out);
    assert_eq!(scratch.read("solution.txt"), run(&["solve", PUZZLE]).out);
    certify("impossible").exits(1);
    assert_eq!(
        (scratch.read("formula.cnf"), scratch.file_count()),
        (run(&["encode", &shipped_path("impossible")]).out, 2)
    );
    certify("empty").exits(1);
    assert_eq!((scratch.read("solution.txt").lines().count(), scratch.file_count()), (2, 1));
}

#[test]
fn a_file_has_no_tautology_and_no_empty_clause() {
    let impossible = "[box]\n2x2\n[constraints]\nx-sum 0 r4c1-r1c1\n".to_owned();
    for text in [shipped("killer").to_string(), shipped("medley").to_string(), impossible] {
        for encoding in ENCODINGS {
            let formula = pipe(&text, &["encode", "--encoding", encoding]).exits(0);
            for clause in formula.lines().filter(|line| !line.starts_with(['c', 'p'])) {
                let lits: Vec<i32> = clause.split(' ').map(|lit| lit.parse().unwrap()).collect();
                let is_tautology = lits.iter().any(|&lit| lit != 0 && lits.contains(&-lit));
                assert!(lits.len() > 1 && !is_tautology, "{clause} in {encoding}");
            }
        }
    }
}

#[test]
fn an_answer_with_several_models_is_called_that() {
    let model = model();
    for answer in [
        format!("s SATISFIABLE\nv {model}\n").repeat(2),
        format!("s SATISFIABLE\nv {}\n", model.trim_end_matches('0')).repeat(2),
        format!("c Answer: 1\nv {model}\nc Answer: 2\nv {model}\ns SATISFIABLE\n"),
    ] {
        pipe(&answer, &["decode"]).fails_saying("several models");
    }
}

#[test]
fn our_own_formula_reads_back_as_its_puzzle() {
    let line = |text: &str| pipe(text, &["check", "--format", "line"]);
    for name in ["thermo", "killer", "yin-yang"] {
        let formula =
            run(&["encode", "--uniqueness", "--encoding", "reduced", &shipped_path(name)]).exits(0);
        assert_eq!(formula.parse::<sudoku_sat::Puzzle>(), Ok(shipped(name)), "{name}");
    }
    let ours = run(&["encode", "1..4..1..1..4..1"]).exits(0);
    assert_eq!(
        line(&format!("{ours}{ours}{PUZZLE}")).first_words(),
        ["multiple", "multiple", "unique"]
    );
    assert_eq!(line(&format!("{ours}7 0\n")).first_words(), ["undecided"]);
    line(&ours[..ours.len() / 2]).fails_saying("cut short");
}
