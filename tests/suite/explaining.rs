use proptest::prelude::*;
use rand::{RngExt, seq::IteratorRandom};
use sudoku_sat::{
    Explanation, Fix, Puzzle, Shape, Solver, Symmetry,
    questions::{Ambiguity, Clue, Contradiction},
};

use crate::support::{
    cage, cages, oracle,
    puzzles::{extras, variant},
    random, shipped, shipped_path,
    tool::run,
};

fn keeping(puzzle: &Puzzle, keep: impl Fn(&Clue) -> bool) -> Puzzle {
    let mut kept = Puzzle::empty(puzzle.shape());
    puzzle.rules().iter().for_each(|&rule| kept.add_rule(rule).unwrap());
    puzzle.regions().into_iter().for_each(|regions| kept.set_regions(regions.clone()).unwrap());
    for clue in Clue::all(puzzle).into_iter().filter(keep) {
        match clue {
            Clue::Cell(cell) => kept.restrict(cell, puzzle.allowed(cell)),
            Clue::Constraint(name) => {
                kept.add_constraint(puzzle.constraint(name).unwrap().clone()).unwrap()
            }
            _ => unreachable!(),
        }
    }
    kept
}

fn assert_meets_definitions(puzzle: &Puzzle) {
    match Solver::new().explain(puzzle).unwrap() {
        Explanation::Unsolvable(contradiction) => assert_contradiction(puzzle, &contradiction),
        Explanation::Multiple(ambiguity) => assert_ambiguity(puzzle, &ambiguity),
        Explanation::Unique(redundancy) => {
            let is_spare =
                |&cell: &_| oracle::is_unique(&keeping(puzzle, |&clue| clue != Clue::Cell(cell)));
            assert!(redundancy.is_complete && oracle::is_unique(puzzle));
            assert_eq!(
                redundancy.redundant,
                puzzle.clues().filter(is_spare).collect::<Vec<_>>(),
                "{puzzle}"
            );
        }
    }
}

fn assert_contradiction(puzzle: &Puzzle, found: &Contradiction) {
    let solvable = |keep: &dyn Fn(&Clue) -> bool| oracle::is_solvable(&keeping(puzzle, keep));
    assert!(found.is_complete && !solvable(&|clue| found.conflict.contains(clue)), "{puzzle}");
    for dropped in &found.conflict {
        assert!(solvable(&|clue| clue != dropped && found.conflict.contains(clue)), "{puzzle}");
    }

    let mut suspects = found.suspects.clone();
    assert!(
        suspects.is_sorted_by_key(|&suspect| !found.fixes.iter().any(|fix| fix.clue() == suspect))
    );
    suspects.sort();
    assert_eq!(
        suspects,
        Clue::all(puzzle)
            .into_iter()
            .filter(|out| solvable(&|clue| clue != out))
            .collect::<Vec<_>>()
    );
    if suspects.is_empty() && !found.conflict.is_empty() {
        assert!(solvable(&|clue| !found.remove.contains(clue)), "{puzzle}");
        assert!(
            found
                .remove
                .iter()
                .all(|back| !solvable(&|clue| clue == back || !found.remove.contains(clue)))
        );
    }

    for cell in puzzle.clues() {
        for digit in puzzle.shape().digits() {
            let mut changed = puzzle.clone();
            changed.give(cell, digit);
            assert_eq!(
                found.fixes.contains(&Fix::Digit(cell, digit)),
                oracle::is_unique(&changed),
                "{puzzle}"
            );
        }
    }
}

fn assert_ambiguity(puzzle: &Puzzle, found: &Ambiguity) {
    let solutions = oracle::all(puzzle);
    for (index, cell) in puzzle.shape().cells().enumerate() {
        assert_eq!(
            found.candidates(cell),
            solutions.iter().map(|grid| random::digit(grid[index])).collect()
        );
    }
    let adding_all_but = |left_out| {
        let mut mended = puzzle.clone();
        found
            .add
            .iter()
            .filter(|&added| Some(added) != left_out)
            .for_each(|&(cell, digit)| mended.give(cell, digit));
        mended
    };
    assert!(found.is_complete && solutions.contains(&oracle::values(&found.solution)));
    assert_eq!(
        oracle::all(&adding_all_but(None)),
        [oracle::values(&found.solution)].into(),
        "{puzzle}"
    );
    assert!(
        found.add.iter().all(|added| !oracle::is_unique(&adding_all_but(Some(added)))),
        "{puzzle}"
    );
}

fn contradiction(puzzle: &Puzzle) -> Contradiction {
    match Solver::new().explain(puzzle).unwrap() {
        Explanation::Unsolvable(contradiction) => contradiction,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_mistyped_sum_is_blamed_and_mended() {
    let killer = shipped("killer");
    let (cells, sum) = &cages(&killer)[3];
    let name = format!("cage:{}", cells[0]);
    let mut mistyped = keeping(&killer, |clue| clue.to_string() != name);
    mistyped.add_constraint(cage(cells, sum + 1)).unwrap();
    assert!(
        contradiction(&mistyped).fixes.iter().any(|fix| fix.to_string() == format!("{name}={sum}"))
    );
}

#[test]
fn a_typo_in_a_large_grid_is_found() {
    let (mut puzzle, solution) =
        random::planted(36, 0.95, &mut rand::SeedableRng::seed_from_u64(3));
    let cell = puzzle.shape().cell(0, 0).unwrap();
    puzzle.give(cell, random::digit(solution[1]));
    let found = contradiction(&puzzle);
    assert!(found.is_complete);
    assert_eq!(found.fixes, [Fix::Digit(cell, random::digit(solution[0]))]);
}

#[test]
fn the_command_gives_the_same_facts_in_words_and_json() {
    let explain = |name, format| run(&["explain", "--format", format, &shipped_path(name)]);
    let json = &explain("clash", "json").json()[0];
    assert_eq!(
        (json["conflict"].to_string(), json["suspects"].to_string()),
        (r#"["r1c1","r1c2"]"#.into(), r#"["r1c1","r1c2"]"#.into())
    );
    assert!(explain("clash", "grid").exits(0).contains("|[1][1] . |"));
    assert!(explain("typo", "grid").exits(0).contains("gives it exactly one solution"));
    assert!(explain("6x6", "grid").exits(0).contains("It is minimal"));
    assert_eq!(
        explain("empty-4x4", "json").json()[0]["candidates"]["r2c3"].to_string(),
        "[1,2,3,4]"
    );
}

proptest! {
    #![proptest_config(random::cases(100))]

    #[test]
    fn every_claim_meets_its_definition(mut source in random::source()) {
        assert_meets_definitions(&random::small(&mut source));
    }

    #[test]
    fn every_claim_about_a_variant_meets_its_definition(mut source in random::source(), extra in 0..extras().len()) {
        let mut puzzle = variant(4, &[extras()[extra]], &mut source).unwrap();
        if source.random() {
            puzzle.give(puzzle.shape().cells().choose(&mut source).unwrap(), random::digit(2));
        }
        assert_meets_definitions(&puzzle);
    }

    #[test]
    fn a_digit_that_was_changed_is_a_suspect_with_its_fix(mut source in random::source(), seed in 0..20u64) {
        let original = Solver::new().generate(&Puzzle::empty(Shape::CLASSIC), Symmetry::None, seed).unwrap().unwrap();
        let cell = original.puzzle.clues().choose(&mut source).unwrap();
        let mut puzzle = original.puzzle.clone();
        puzzle.give(cell, random::digit(source.random_range(1..=9)));
        if let Explanation::Unsolvable(found) = Solver::new().explain(&puzzle).unwrap() {
            prop_assert!(found.suspects.contains(&Clue::Cell(cell)));
            prop_assert!(found.fixes.contains(&Fix::Digit(cell, original.solution[cell])));
        }
    }
}
