use std::time::Duration;

use proptest::prelude::*;
use rand::RngExt;
use sudoku_sat::{Count, Encoding, Error, Puzzle, Shape, Solver, Verdict, Violation};

use crate::support::{
    PUZZLE, VARIANTS, oracle,
    puzzles::{assert_matches_brute_force, endless},
    random, shipped,
};

#[test]
fn the_awkward_puzzles_get_their_verdicts_in_every_encoding() {
    for solver in Encoding::ALL
        .iter()
        .map(|&encoding| Solver::new().encoding(encoding))
        .chain([Solver::new()])
    {
        let check = |name| solver.check(&shipped(name)).unwrap();
        assert!(matches!(check("spaces"), Verdict::Unique(_)));
        assert!(matches!(check("empty"), Verdict::Multiple(..)));
        assert!(matches!(check("sparse"), Verdict::Multiple(..)));
        assert_eq!(check("impossible"), Verdict::Unsolvable);
        assert_eq!(check("clash"), Verdict::Unsolvable);
        assert_eq!(solver.count(&shipped("empty-4x4"), 1000), Ok(Count::Exactly(288)));
    }
}

#[test]
fn the_smallest_grid_is_the_known_one() {
    let smallest = Solver::new().smallest(&shipped("empty")).unwrap().unwrap();
    assert_eq!(
        smallest.to_string(),
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
    );
}

#[test]
fn counting_stays_exact_across_many_splits() {
    let puzzle: Puzzle = "123456456...2.....3.....5.....6.....".parse().unwrap();
    assert_matches_brute_force(&puzzle);
    let first_band: Puzzle = "123456456...........................".parse().unwrap();
    assert_eq!(
        Solver::new().count(&first_band, 10_000),
        Ok(Count::Exactly(oracle::all(&first_band).len() as u64))
    );
    assert_eq!(Solver::new().count(&first_band, 1000), Ok(Count::AtLeast(1000)));
}

#[test]
fn empty_and_dense_grids_of_many_sizes_are_solved() {
    let mut source = rand::SeedableRng::seed_from_u64(0);
    let dense =
        [8, 10, 15, 16, 25, 36, 49, 144].map(|size| random::planted(size, 0.8, &mut source).0);
    let empty = [12, 25, 36].map(|size| Puzzle::empty(Shape::new(size).unwrap()));
    for puzzle in dense.iter().chain(&empty) {
        assert_eq!(puzzle.verify(&Solver::new().solve(puzzle).unwrap().unwrap()), Ok(()));
    }
}

#[test]
fn an_oversized_formula_is_refused_with_a_hint() {
    let error = Solver::new().formula(&Puzzle::empty(Shape::new(144).unwrap())).unwrap_err();
    assert!(matches!(error, Error::TooLarge { encoding: Encoding::Standard, .. }));
    assert!(error.to_string().contains("reduced"));
}

#[test]
fn a_timeout_covers_encoding() {
    let (puzzle, none) = (shipped("killer"), Solver::new().timeout(Duration::ZERO));
    assert_eq!(none.formula(&puzzle).err(), Some(Error::Timeout));
}

#[test]
fn rules_that_stand_for_too_many_clauses_are_refused_before_any_is_built() {
    let mut puzzle = Puzzle::empty(sudoku_sat::Shape::new(100).unwrap());
    // Each stands for 19,800 pairs.
    for _ in 0..5000 {
        puzzle.add_constraint("negative-ratio".parse().unwrap()).unwrap();
    }
    assert!(matches!(Solver::new().check(&puzzle), Err(Error::TooLarge { .. })));
}

#[test]
fn a_book_from_convert_has_the_levels_that_are_quick_to_find() {
    let solver = Solver::new();
    let Ok(sudoku_sat::Graded::Unique(grade)) = solver.grade(&shipped("classic")) else { panic!() };
    let mut question = sudoku_sat::Question::new(sudoku_sat::Topic::Convert);
    question.format = Some(sudoku_sat::Format::Html);
    let level = |puzzle: Puzzle| solver.ask(&puzzle.into(), &question).json().remove("level");
    assert_eq!(level(shipped("classic")), Some(grade.level.name().into()));
    assert_eq!(level(endless()), None);
}

#[test]
fn a_timeout_stops_the_engine_and_leaves_the_solver_usable() {
    let solver = Solver::new().timeout(Duration::from_millis(300));
    assert_eq!(solver.solve(&endless()), Err(Error::Timeout));
    assert_eq!(solver.solutions(&endless()).collect::<Vec<_>>(), [Err(Error::Timeout)]);
    assert!(solver.timeout(Duration::MAX).solve(&shipped("spaces")).unwrap().is_some());
}

#[test]
fn the_judge_rejects_a_grid_that_breaks_a_clue_or_a_rule() {
    let puzzle: Puzzle = PUZZLE.parse().unwrap();
    let other = Solver::new().smallest(&shipped("empty")).unwrap().unwrap();
    assert!(matches!(puzzle.verify(&other), Err(Violation::Clue(_))));
    assert_eq!(shipped("empty-4x4").verify(&other), Err(Violation::WrongSize));
    for name in VARIANTS {
        let mut rules = shipped(name);
        rules.shape().cells().for_each(|cell| rules.clear(cell));
        assert!(
            matches!(rules.verify(&other), Err(Violation::Clash { .. } | Violation::CageSum(_))),
            "{name}"
        );
    }
}

proptest! {
    #![proptest_config(random::cases(64))]

    #[test]
    fn a_planted_solution_is_among_those_found(mut source in random::source(), chance in 0.45..0.7) {
        let (puzzle, planted) = random::planted(9, chance, &mut source);
        prop_assert!(Solver::new().solutions(&puzzle).any(|grid| oracle::values(&grid.unwrap()) == planted));
    }

    #[test]
    fn verdicts_on_9x9_match_brute_force_at_any_density(mut source in random::source(), chance in 0.25..0.6) {
        let (mut puzzle, _) = random::planted(9, chance, &mut source);
        if source.random() {
            puzzle.give(puzzle.shape().cell(4, 4).unwrap(), random::digit(5));
        }
        prop_assert_eq!(Solver::new().solutions(&puzzle).take(2).count(), oracle::up_to(&puzzle, 2).len());
    }

    #[test]
    fn solution_sets_equal_brute_force(mut source in random::source()) {
        assert_matches_brute_force(&random::small(&mut source));
    }

    #[test]
    fn the_smallest_solution_is_the_least_of_all(mut source in random::source()) {
        let puzzle = random::small(&mut source);
        let smallest = Solver::new().smallest(&puzzle).unwrap();
        prop_assert_eq!(smallest.as_ref().map(oracle::values), oracle::all(&puzzle).pop_first());
    }

    #[test]
    fn relabelling_and_transposing_keep_the_count(mut source in random::source(), shift in 1..4usize) {
        let puzzle = random::small(&mut source);
        let shape = puzzle.shape();
        let mut image = Puzzle::empty(Shape::with_boxes(shape.box_width(), shape.box_height()).unwrap());
        for cell in shape.cells() {
            let digits = puzzle.allowed(cell).iter().map(|digit| random::digit(1 + (digit.value() + shift) % shape.size()));
            image.restrict(shape.cell(cell.column(), cell.row()).unwrap(), digits.collect());
        }
        prop_assert_eq!(Solver::new().count(&puzzle, 2000), Solver::new().count(&image, 2000));
    }
}
