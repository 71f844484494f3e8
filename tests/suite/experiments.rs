//! Statistics, at-most-one styles, folders of exports, and files that must not be harmed.

use sudoku_sat::{AtMostOne, Count, Encoding, Solver, sat::Meter};

use crate::support::{
    PUZZLE, shipped, shipped_path, solution,
    tool::{Scratch, pipe, run},
};

#[test]
fn stats_describe_the_formula_and_the_search() {
    let result = run(&[
        "check",
        "--stats",
        "--encoding",
        "standard",
        "--format",
        "json",
        PUZZLE,
        &solution(),
    ]);
    let stats = &result.json()[1]["stats"];
    assert_eq!([&stats["variables"], &stats["clauses"], &stats["calls"]], [729, 11_988 + 81, 2]);
    assert!(stats["seconds"].as_f64().unwrap() > 0.0 && result.err.starts_with("stats: 2 puzzles"));
    assert!(run(&["check", "--format", "json", PUZZLE]).json()[0].get("stats").is_none());
}

/// Each conflict adds one clause to a DRAT proof. So does each unit and each shortened clause, so that is a ceiling.
#[test]
fn conflicts_are_those_of_the_search() {
    let conflicts = |name, encoding| {
        let meter = Meter::new();
        Solver::new().encoding(encoding).meter(&meter).solve(&shipped(name)).unwrap();
        meter.stats().conflicts.unwrap()
    };
    assert_eq!(conflicts("6x6", Encoding::Standard), 0, "singles solve it");
    let (_, proof) = Solver::new().certify(&shipped("impossible")).unwrap().refutation.unwrap();
    let lemmas = proof.split(|&byte| byte == b'\n').filter(|line| !line.starts_with(b"d")).count();
    assert!((1..=lemmas as u64).contains(&conflicts("impossible", Encoding::Standard)));
    assert!(conflicts("classic", Encoding::Minimal) > conflicts("classic", Encoding::Standard));
}

#[test]
fn every_style_counts_alike_and_its_export_says_so() {
    for &style in AtMostOne::ALL {
        for &encoding in Encoding::ALL {
            let solver = Solver::new().encoding(encoding).at_most_one(style);
            assert_eq!(
                solver.count(&shipped("empty-4x4"), 1000),
                Ok(Count::Exactly(288)),
                "{style} {encoding}"
            );
        }
        let text = run(&["encode", "--at-most-one", style.name(), PUZZLE]).exits(0);
        assert!(
            text.starts_with("c sudoku-sat-dimacs 2\n")
                && text.contains(&format!("\nc at-most-one {style}\n"))
        );
        assert_eq!(text.contains("\np cnf 729 "), style == AtMostOne::Pairwise);
    }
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

#[test]
#[cfg(feature = "serde")]
fn puzzles_and_results_go_through_serde() {
    use serde_json::{from_value, json, to_value};
    for name in ["killer", "jigsaw", "thermo", "16x16"] {
        let puzzle = shipped(name);
        assert_eq!(from_value(to_value(&puzzle).unwrap()).ok().as_ref(), Some(&puzzle));
        let verdict = Solver::new().check(&puzzle).unwrap();
        assert_eq!(from_value(to_value(&verdict).unwrap()).ok(), Some(verdict));
    }
    assert!(
        from_value::<sudoku_sat::Puzzle>(json!({"puzzle": PUZZLE, "rulez": "diagonal"})).is_err()
    );
    assert!(from_value::<sudoku_sat::Grid>(json!({"box": "2x2", "digits": [1, 2]})).is_err());
    assert_eq!(
        to_value(Solver::new().explain(&shipped("clash")).unwrap()).unwrap()["Unsolvable"]["conflict"],
        json!(["r1c1", "r1c2"])
    );
}
