//! What formulas and searches cost, in each at-most-one style.

use sudoku_sat::{AtMostOne, Count, Encoding, Solver, sat::Meter};

use crate::support::{PUZZLE, shipped, solution, tool::run};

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

#[test]
fn stats_name_the_encoding_and_the_solver_that_ran() {
    let thermo = crate::support::shipped_path("thermo");
    for (arguments, encoding) in [
        (&[PUZZLE][..], "reduced"),
        (&[&thermo], "segments"),
        (&[&thermo, "--encoding", "minimal"], "minimal"),
    ] {
        let result = run(&[&["count", "--stats", "--format", "json"], arguments].concat());
        let stats = &result.json()[0]["stats"];
        assert_eq!([&stats["encoding"], &stats["solver"]], [encoding, "varisat"]);
        assert!(result.err.ends_with(&format!("; {encoding} encoding on varisat\n")));
    }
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
