use proptest::prelude::*;
use rand::SeedableRng;
use sudoku_sat::{Count, Drawing, Encoding, Puzzle, Rule, Solver, Verdict};

use crate::support::{
    VARIANTS, cage, cages,
    puzzles::{assert_matches_brute_force, extras, variant},
    random,
    random::Random,
    shipped, shipped_path,
    tool::{pipe, run},
};

#[test]
fn every_rule_and_every_pair_of_rules_equals_brute_force() {
    let (extras, mut source) = (extras(), Random::seed_from_u64(1));
    for (index, &first) in extras.iter().enumerate() {
        for &second in &extras[..=index] {
            let puzzles = [4, 4, 6, 6, 9].map(|size| variant(size, &[first, second], &mut source));
            puzzles.iter().flatten().for_each(assert_matches_brute_force);
        }
    }
}

#[test]
fn the_empty_diagonal_4x4_has_48_solutions() {
    assert_eq!(
        run(&["count", "--rules", "diagonal", "--format", "line", &shipped_path("empty-4x4")])
            .exits(0),
        "48\n"
    );
}

#[test]
fn each_shipped_variant_is_unique_and_needs_its_rules() {
    for name in VARIANTS {
        let puzzle = shipped(name);
        let verdict = Solver::new().check(&puzzle).unwrap();
        assert!(matches!(verdict, Verdict::Unique(_)), "{name}");
        assert_ne!(
            Solver::new().check(&Drawing::of(&puzzle).line().parse().unwrap()).unwrap(),
            verdict,
            "{name}"
        );
    }
}

#[test]
fn an_unfillable_jigsaw_is_refuted() {
    // The last cell of the first row would have to repeat the digit below it.
    let map = "AAAAAAAABCCCCCCCCABBBBBBBBCDDDDDDDDDEEEEEEEEEFFFFFFFFFGGGGGGGGGHHHHHHHHHIIIIIIIII";
    assert_eq!(run(&["solve", &format!("{}{map}", ".".repeat(81))]).exits(1), "unsolvable\n");
}

#[test]
fn a_cage_with_too_many_combinations_to_list_still_counts_exactly() {
    let (mut puzzle, solution) = random::planted(25, 1.0, &mut Random::seed_from_u64(2));
    let cells: Vec<_> = puzzle.shape().cells().take(10).collect();
    cells.iter().for_each(|&cell| puzzle.clear(cell));
    let sum: usize = solution[..10].iter().sum();
    for (sum, count) in [(sum, 1), (sum + 1, 0), (sum - 1, 0)] {
        let mut killer = puzzle.clone();
        killer.add_constraint(cage(&cells, sum)).unwrap();
        for encoding in [Encoding::Standard, Encoding::Segments] {
            assert_eq!(
                Solver::new().encoding(encoding).count(&killer, 5),
                Ok(Count::Exactly(count))
            );
        }
    }
}

#[test]
fn an_unreachable_sum_is_unsolvable_and_names_the_cage() {
    for sum in ["2", "8", "18446744073709551615"] {
        let result =
            pipe(&format!("[cages]\n....\n.aa.\n....\n....\n[sums]\na={sum}\n"), &["solve"]);
        assert!(result.exits(1).contains(&format!("{sum} cage at r2c2 is impossible")));
    }
}

#[test]
fn faults_in_a_variant_are_named() {
    let killer = |numbers: &str| format!("2x2::k:{numbers}:{}", "0:".repeat(14));
    for (text, words) in [
        ("[regions]\nAABB\nAABB\nCCDD\nCCDA\n", "region \"A\" has 5 cells"),
        ("[cages]\naa..\n....\n....\n....\n[sums]\na=3 a=4\n", "cage \"a\" has two sums"),
        ("[cages]\naa..\n....\n....\n..bb\n[sums]\na=3\n", "cage \"b\" has no sum"),
        ("[puzzle]\n1...2...........\n[rules]\nthermo\n", "unknown rule \"thermo\""),
        ("[puzzle]\n1...2..1........\n[rules]\ndiagonal\n[arrows]\n", "unknown section \"arrows\""),
        (&killer("769:1025"), "cage 1 has two sums"),
        (&killer("769"), "15 numbers, not 16"),
    ] {
        pipe(text, &["convert"]).fails_saying(words);
    }
    run(&["generate", "--size", "6", "--rules", "windoku"]).fails_saying("square boxes");
}

#[test]
fn jsudoku_lines_carry_cages_and_diagonals() {
    let puzzle: Puzzle = format!("2x2:d:k:768:768:5:1026:{}", "0:".repeat(12)).parse().unwrap();
    let cages: Vec<_> = cages(&puzzle)
        .iter()
        .map(|(cells, sum)| (format!("the {sum} cage at {}", cells[0]), cells.len()))
        .collect();
    assert_eq!(cages, [("the 3 cage at r1c1".to_owned(), 2), ("the 4 cage at r1c4".to_owned(), 1)]);
    assert_eq!(puzzle.rules(), [Rule::Diagonal]);
}

#[test]
fn the_line_format_says_when_it_cannot_carry_the_rules() {
    run(&["convert", "--format", "line", &shipped_path("windoku")]).fails_saying("cannot carry");
    let generated = run(&["generate", "--seed", "1", "--rules", "diagonal", "--format", "line"]);
    assert!(generated.err.contains("cannot carry"));
    let as_grid = pipe(&generated.exits(0), &["convert", "--rules", "diagonal"]).exits(0);
    assert_eq!(as_grid.parse::<Puzzle>().unwrap().rules(), [Rule::Diagonal]);
}

#[test]
fn a_jigsaw_of_prime_size_works_through_every_format() {
    let map = "AAABBAACBBDCCCBDDCEEDDEEE";
    let first = run(&["generate", "--seed", "1", "--regions", map]).exits(0);
    for format in ["grid", "line", "json", "svg"] {
        let written = pipe(&first, &["convert", "--format", format]).exits(0);
        assert_eq!(pipe(&written, &["convert", "--format", "grid"]).exits(0), first, "{format}");
    }
}

proptest! {
    #![proptest_config(random::cases(40))]

    #[test]
    fn a_written_variant_reads_back_whole(mut source in random::source(), size in prop::sample::select(vec![4, 6, 9]), chosen in prop::sample::subsequence((0..extras().len()).collect::<Vec<_>>(), 1..3)) {
        let chosen: Vec<_> = chosen.into_iter().map(|index| extras()[index]).collect();
        if let Some(puzzle) = variant(size, &chosen, &mut source) {
            let json = pipe(&format!("{puzzle:#}"), &["convert", "--format", "json"]).exits(0);
            for text in [puzzle.to_string(), format!("{puzzle:#}"), Drawing::of(&puzzle).svg(), json] {
                prop_assert_eq!(text.parse(), Ok(puzzle.clone()), "{}", text);
            }
        }
    }
}
