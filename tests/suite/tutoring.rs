//! Hints and grades for variants: what a step says, and that all it says is true.

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use sudoku_sat::{Cell, Entries, Graded, Grid, Level, Puzzle, Solver, Step};

use crate::support::{
    CONSTRAINED,
    constraints::random_variant,
    random, shipped, shipped_path,
    tool::{pipe, run},
};

/// A 9x9 with these lines of constraints, and givens such as `r1c1=4`.
fn puzzle(lines: &str, givens: &str) -> Puzzle {
    let mut puzzle: Puzzle = format!("[box]\n3x3\n[constraints]\n{lines}\n").parse().unwrap();
    for (cell, digit) in givens.split(' ').filter_map(|given| given.split_once('=')) {
        let digits = digit.bytes().map(|byte| random::digit((byte - b'0').into()));
        puzzle.restrict(cell.parse().unwrap(), digits.collect());
    }
    puzzle
}

fn hint(puzzle: &Puzzle) -> Vec<Step> {
    Solver::new().hint(puzzle, &Entries::default()).unwrap().steps
}

#[test]
fn a_clue_that_leaves_one_digit_places_it_and_shows_why() {
    for (lines, givens, line, words) in [
        ("cage 2 r6c8", "", "constraint r6c8=2", "The 2 cage at r6c8 has one cell, so r6c8 is 2."),
        (
            "cage 17 r9c8 r9c9",
            "r9c8=8",
            "constraint r9c9=9",
            "already holds 8, so r9c9 is 17 − 8 = 9.",
        ),
        (
            "x r1c1 r1c2",
            "r1c1=3",
            "constraint r1c2=7",
            "The X between r1c1 and r1c2 already holds 3",
        ),
        (
            "arrow r2c2 / r3c2 r4c2",
            "r4c2=8",
            "constraint r2c2=9",
            "r3c2 + 8 = r2c2. r3c2 is at least 1, so r2c2 is 9.",
        ),
        (
            "whisper r8c6-r8c8",
            "r8c6=4",
            "constraint r8c7=9",
            "differ by 5 or more. r8c6 is 4, so r8c7 is 9.",
        ),
        (
            "difference 7 r5c1 r4c1",
            "r4c1=1",
            "constraint r5c1=8",
            "the white dot marked 7 between r4c1 and r5c1",
        ),
        (
            "cage 24 r1c1-r1c3",
            "r1c1=789 r1c2=78 r1c3=78",
            "constraint r1c1=9",
            "Only one of its cells can take the 9",
        ),
        ("sandwich 2 r1c1-r1c9", "r1c1=1", "constraint r1c2=2", "the 2 sandwich left of row 1"),
        (
            "cage 20 r1c1-r1c4; cage 18 r1c5-r1c8",
            "",
            "rule-of-45 r1c9=7",
            "make 20 + 18 = 38 and leave out r1c9. So r1c9 = 45 − 38 = 7.",
        ),
        (
            "cage 20 r1c1-r1c4; cage 33 r1c5-r1c9 r2c9",
            "",
            "rule-of-45 r2c9=8",
            "stick out at r2c9. So r2c9 = 53 − 45 = 8.",
        ),
        (
            "sum 20 r1c1-r1c4; arrow r2c5 / r1c5-r1c7",
            "r1c8=9 r2c5=8",
            "rule-of-45 r1c9=8",
            "Row 1 adds up to 45.",
        ),
        (
            "from-zero; cage 20 r1c1-r1c4; cage 12 r1c5-r1c8",
            "",
            "rule-of-45 r1c9=4",
            "36 − 32 = 4.",
        ),
        (
            "from-zero; cage 10 r1c1-r1c3; cage 11 r1c4-r1c6; cage 15 r1c7-r1c9 r2c9",
            "",
            "rule-of-45 r2c9=0",
            "So r2c9 = 36 − 36 = 0.",
        ),
    ] {
        let steps = hint(&puzzle(lines, givens));
        let shown = Vec::from_iter(steps.iter().map(|step| format!("{step}: {}", step.text)));
        assert!(
            steps.len() == 1
                && steps[0].to_string().starts_with(line)
                && steps[0].text.contains(words),
            "{lines}: {shown:?}"
        );
    }
}

#[test]
fn a_removal_is_told_by_its_primitive() {
    for (lines, givens, words) in [
        ("cage 16 r1c1 r1c2", "", "16 in 2 cells is 7 + 9. That leaves 7 or 9 for r1c1 and r1c2."),
        (
            "cage 27 r1c1-r4c1",
            "",
            "So 9 is in r1c1, r2c1, r3c1 or r4c1, and not elsewhere in column 1.",
        ),
        ("renban r1c1-r1c3", "r1c1=2", "Its digits are 1, 2 and 3, or 2, 3 and 4."),
        ("ratio r1c1 r1c2", "", "5, 7 and 9 have no partner"),
        (
            "thermo r1c1-r1c3",
            "r1c1=4567",
            "r1c1 is at least 4, so r1c2 is at least 5. r1c2 is at least 5, so r1c3 is at least 6.",
        ),
        ("arrow r1c1 / r1c2-r1c4", "", "make at least 1 + 2 + 3 = 6, so r1c1 is at least 6."),
        ("anti-knight", "r3c3=5", "r3c3 is 5, so r1c4 is not 5."),
        (
            "ratio r1c1 r1c2; ratio r1c2 r1c3",
            "",
            "together. The candidates of r1c1, r1c2 and r1c3 allow only 1-2-4, 2-4-8, 4-2-1 or 8-4-2.",
        ),
        (
            "whisper r1c1-r1c3",
            "",
            "No two different candidates of r1c1 and r1c3 suit 4 or 6 in r1c2.",
        ),
        (
            "quadruple 5 5 r3c3 r3c4 r4c3 r4c4",
            "",
            "It needs 5 in r3c3 and 5 in r4c4, or 5 in r3c4 and 5 in r4c3.",
        ),
        ("arrow r1c1 r1c2 / r2c1-r2c3", "", "so r1c1 is at most 2."),
        ("column-indexer r1c5 r4c5", "r4c5=1234", "the column indexer at r4c5."),
        ("column-indexer r4c5", "r4c5=6789", "r4c5 cannot be 1, so r4c1 is not 5."),
        ("numbered-room 3 r4c1-r4c9", "", "the #3 numbered room left of row 4"),
        ("cage 23 r1c1-r1c3", "", "That removes 6, 8 and 9 from"),
        ("sum 4 r1c1 r1c2", "", "not elsewhere in row 1 or box 1."),
        ("formula 'a * b == 6' r1c1 r1c2", "", "It says \"a * b == 6\"."),
        (
            "skyscraper 4 r1c1-r1c9",
            "",
            "With 7, 8 or 9 in r1c1, at most 3 are seen (such as 7, 8 and 9).",
        ),
        ("skyscraper 2 r1c1-r1c9", "r1c1=234", "at least 3 are seen (such as"),
        (
            "sandwich 35 r1c1-r1c9",
            "",
            "35 takes 7 digits. The candidates make 35 only as 2 + 3 + 4 + 5 + 6 + 7 + 8, and let it run only from r1c1 to r1c9.",
        ),
        ("sandwich 30 r1c1-r1c9", "", "With 1 in r1c4, the 9 has no place at that distance."),
        ("x-sum 12 r1c1-r1c9", "", "12 takes 2 to 4 digits."),
        ("regex '[0-9]*12[0-9]*34[0-9]*' r1c1-r1c9", "", "too many to list here"),
        ("cage r1c1 r2c4; cage r1c1 r4c2", "r1c1=1", "the cage at r1c1 through r2c4"),
    ] {
        let texts = Vec::from_iter(hint(&puzzle(lines, givens)).into_iter().map(|step| step.text));
        assert!(texts.iter().any(|text| text.contains(words)), "{lines}: {texts:#?}");
    }
}

#[test]
fn what_a_cell_can_never_hold_is_no_step_but_a_single_names_it() {
    let steps = hint(&puzzle("odd r1c1", "r1c1=23"));
    assert_eq!(
        (steps.len(), &steps[0].facts[..]),
        (1, &["r1c1".to_owned(), "odd:r1c1".to_owned()][..])
    );
    assert!(steps[0].text.contains("The odd cell at r1c1 bars 2"), "{}", steps[0].text);
}

#[test]
fn one_deduction_is_one_step_and_a_rule_is_said_once() {
    let path = Solver::new().path(
        &puzzle("sandwich 2 r1c1-r1c9; sandwich 3 r5c1-r5c9", "r1c1=1 r5c9=9"),
        &Entries::default(),
    );
    let steps = path.unwrap().steps;
    let count = |words: &str| steps.iter().filter(|step| step.text.contains(words)).count();
    assert_eq!((count("A plain number outside"), count("1-2-9"), count("1-3-9")), (1, 1, 1));
    assert_eq!(steps.iter().filter(|step| !step.places.is_empty()).count(), 4);
    assert_eq!(count("It also leaves 9 for r1c3."), 1);
}

/// Checks each equation and each bound in the words against the solution, and counts them.
fn true_claims(text: &str, solution: &Grid) -> usize {
    let words: Vec<&str> =
        text.split_inclusive([',', '.']).flat_map(|clause| clause.split(' ').chain([""])).collect();
    let words: Vec<&str> = words.iter().map(|word| word.trim_matches([',', '.'])).collect();
    let value = |word: &str| {
        let word = word.trim_matches(['(', ')']);
        word.parse::<isize>()
            .ok()
            .or_else(|| Some(solution[word.parse::<Cell>().ok()?].value() as isize))
    };
    let evaluate = |side: &[&str]| {
        let (mut terms, mut sign, mut outer) = (Vec::<isize>::new(), 1, 1);
        for (place, &word) in side.iter().enumerate() {
            match word {
                "+" => sign = outer,
                "−" => sign = -1,
                "×" => {}
                _ if place > 0 && side[place - 1] == "×" => {
                    *terms.last_mut().unwrap() *= value(word).unwrap()
                }
                _ => {
                    terms.push(sign * value(word).unwrap());
                    outer = if word.starts_with('(') { sign } else { outer };
                }
            }
        }
        terms.iter().sum::<isize>()
    };
    let mut claims = 0;
    for run in words.split(|word| value(word).is_none() && !["+", "−", "×", "="].contains(word))
    {
        let sides: Vec<isize> = run.split(|&word| word == "=").map(evaluate).collect();
        assert!(sides.iter().all(|&side| side == sides[0]), "{run:?} in: {text}");
        claims += sides.len() - 1;
    }
    for claim in words.windows(5) {
        if let [cell, "is", "at", side, bound] = claim
            && let (Some(own), Some(bound)) = (value(cell), value(bound))
        {
            assert!(if *side == "least" { own >= bound } else { own <= bound }, "{text}");
            claims += 1;
        }
    }
    claims
}

/// Checks the whole path against a solution, and counts the claims in its words.
fn true_path(puzzle: &Puzzle) -> usize {
    let path = Solver::new().path(puzzle, &Entries::default()).unwrap();
    let Some(solution) = path.verdict.solution() else { return 0 };
    let check = |step: &Step| {
        assert!(step.places.iter().all(|&(cell, digit)| solution[cell] == digit), "{step}");
        assert!(step.removes.iter().all(|&(cell, digit)| solution[cell] != digit), "{step}");
        true_claims(&step.text, solution)
    };
    path.steps.iter().map(check).sum()
}

#[test]
fn all_that_the_paths_of_the_samples_say_is_true() {
    assert!(true_path(&shipped("killer")) > 40);
    assert!(CONSTRAINED.map(|name| true_path(&shipped(name))).iter().sum::<usize>() > 10);
}

proptest! {
    #![proptest_config(random::cases(60))]

    #[test]
    fn all_that_the_path_of_any_variant_says_is_true(mut source in random::source()) {
        let all = ["cage", "cage", "sum", "arrow", "little-killer", "thermo", "zipper", "x-sum", "sandwich", "quadruple", "whisper", "region-sum", "x"];
        let kinds: Vec<_> = (0..5).map(|_| *all.choose(&mut source).unwrap()).collect();
        true_path(&random_variant(6, &kinds, &mut source).0);
    }
}

#[test]
fn a_variant_is_graded_by_what_a_person_has_to_do() {
    let level = |lines: &str| {
        let text = format!("[puzzle]\n....\n3412\n....\n4321\n[constraints]\n{lines}\n");
        match Solver::new().grade(&text.parse().unwrap()).unwrap() {
            Graded::Unique(grade) => (grade.level, grade.depth),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(level("cage 1 r1c1; cage 3 r1c3"), (Level::Easy, 0));
    assert_eq!(level("formula 'a < b and c < d' r1c1-r1c4"), (Level::Medium, 0));
    assert_eq!(
        level("hidden 1 1 @one; formula 'a == b' r1c1 @one; cage 3 r1c3"),
        (Level::Medium, 0)
    );
    let Ok(Graded::Unique(killer)) = Solver::new().grade(&shipped("killer")) else { panic!() };
    assert!(killer.level <= Level::Hard && killer.techniques.contains(&"rule-of-45"), "{killer:?}");
}

#[test]
fn a_picture_marks_the_area_and_the_clues_and_a_single_needs_no_candidates() {
    let text = puzzle("cage 20 r1c1-r1c4; cage 18 r1c5-r1c8", "").to_string();
    let shown = |format| pipe(&text, &["hint", "--format", format]).exits(1);
    let picture = shown("svg");
    assert_eq!((picture.matches("#fff0c2").count(), picture.matches("#1a73e8").count()), (8, 1));
    assert!(shown("json").contains(r#""facts":["total:r1","cage:r1c1","cage:r1c5"]"#));
    assert!(!shown("grid").contains("Marks:"));
}

#[test]
#[ignore = "takes ten seconds"]
fn at_a_timeout_the_steps_so_far_are_printed() {
    // This path takes many times as long as its first step, on any machine.
    let text = std::fs::read_to_string(shipped_path("yin-yang")).unwrap();
    let late =
        |seconds: &str| pipe(&text, &["hint", "--all", "--format", "json", "--timeout", seconds]);
    let found = ["1", "2", "4", "8", "16", "32"]
        .into_iter()
        .map(late)
        .find(|run| run.out.contains("steps"))
        .unwrap();
    let record = &found.json()[0];
    assert_eq!(
        (found.code, &record["status"], &record["complete"]),
        (3, &"timeout".into(), &false.into())
    );
    assert!(record["steps"][0]["text"].is_string());
}

#[test]
fn a_digit_is_given_away_honestly_where_unknowns_hide_the_reason() {
    let record = run(&["hint", "--format", "json", &shipped_path("yin-yang")]).json().remove(0);
    assert!(
        record["steps"][0]["text"].as_str().unwrap().contains("short enough to tell"),
        "{record}"
    );
}
