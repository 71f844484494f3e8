//! Every question is answered on any puzzle, and a panic costs no more than its own answer.

use proptest::prelude::*;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use sudoku_sat::{Entry, Puzzle, Question, Solver, Status, Topic};

use crate::support::{
    PUZZLE,
    constraints::{named_kinds, random_line},
    other_constraints, random,
    random::Random,
    tool::pipe,
};

/// Named and general kinds, with some of their cells hidden.
fn with_hidden_cells(source: &mut Random) -> Puzzle {
    let (mut puzzle, _) = random::planted(4, source.random_range(0.0..0.4), source);
    let settings =
        ["hidden 3 4 @t", "hidden 0 6 @u", "hidden 1 5 s.r1c1..r4c4", "from-zero", "chaos"];
    for (line, chance) in settings.into_iter().zip([1.0, 1.0, 1.0, 0.2, 0.15]) {
        if source.random_bool(chance) {
            puzzle.add_constraint(line.parse().unwrap()).unwrap();
        }
    }
    let general = [
        r#"formula "a + b > c" r1c1 r2c2 r3c1"#,
        r#"each-pair "a < b" r1c1 r1c2 r2c2"#,
        r#"regex "[12].*3" r2c1 r2c2 r2c3"#,
        "count 1 2 r1c1 / r2c2 r3c3 r4c4",
        "equal-sums r1c1 r1c2 / r3c3",
        "same-digits r1c1 / r3c2",
        "one-of 3 r2c2",
        "either odd r1c1 ; or thermo r2c1 r2c2 ; end",
        r#"weighted-sum "2 -1 = 3" r4c1 r4c2"#,
        "count-distinct r1c1 / r2c1 r3c2",
    ];
    let wanted = other_constraints(&puzzle).len() + source.random_range(1..4);
    while other_constraints(&puzzle).len() < wanted {
        let line = match source.random_bool(0.3) {
            true => general.choose(source).unwrap().to_string(),
            false => random_line(named_kinds().choose(source).unwrap(), puzzle.shape(), source),
        };
        let mut hide = |word: &str| match source.random_range(0..8) {
            place @ 0..2 if word.parse::<sudoku_sat::Cell>().is_ok() => {
                ["@t", "@u"][place].to_owned()
            }
            2 if word.parse::<sudoku_sat::Cell>().is_ok() => format!("s.{word}"),
            _ => word.to_owned(),
        };
        let line = Vec::from_iter(line.split(' ').map(&mut hide)).join(" ");
        // Most random lines do not suit their kind.
        let _ = line.parse().and_then(|constraint| puzzle.add_constraint(constraint));
    }
    puzzle
}

proptest! {
    #![proptest_config(random::cases(60))]

    #[test]
    fn every_question_is_answered_on_a_puzzle_with_hidden_cells(mut source in random::source()) {
        let entry = Entry::from(with_hidden_cells(&mut source));
        for &topic in Topic::ALL {
            let mut question = Question::new(topic);
            for (name, value) in [("limit", "5"), ("all", "true"), ("smallest", "true"), ("uniqueness", "true"), ("work", "0.3")] {
                question.set(name, value).unwrap();
            }
            question.encoding = [None, Some(sudoku_sat::Encoding::Standard)].choose(&mut source).copied().flatten();
            question.entries = (topic == Topic::Verify).then(|| "r1c1=2".to_owned());
            let report = Solver::new().ask(&entry, &question);
            prop_assert_ne!(report.status(), Some(Status::Invalid), "{}: {:?} in\n{}", topic, report.error(), entry.puzzle);
            for &format in topic.formats() {
                prop_assert!(!report.write(format).contains("fault of its own"), "{} as {} in\n{}", topic, format, entry.puzzle);
            }
        }
    }
}

#[test]
fn a_pair_with_a_hidden_cell_gets_a_hint() {
    let file = format!(
        "{PUZZLE}\n[puzzle]\n................\n[constraints]\nhidden 3 4 @t\ngreater-than r1c1 @t\n"
    );
    assert!(pipe(&file, &["hint", "--format", "line"]).exits(1).ends_with("r1c1=4\n"));
}

#[test]
fn a_panic_is_one_invalid_answer() {
    // A library user can put an entry outside the grid, which no text can.
    let mut entry = Entry::from("1...............".parse::<Puzzle>().unwrap());
    entry.entries = Some(Ok([("r9c9".parse().unwrap(), random::digit(1))].into_iter().collect()));
    for topic in [Topic::Verify, Topic::Hint] {
        let report = Solver::new().ask(&entry, &Question::new(topic));
        assert!(report.error().unwrap().contains("a fault of its own"));
    }
    let converted = Solver::new().ask(&entry, &Question::new(Topic::Convert));
    entry
        .entries
        .as_mut()
        .unwrap()
        .as_mut()
        .unwrap()
        .mark("r9c9".parse().unwrap(), [random::digit(1)].into_iter().collect());
    assert!(converted.write(sudoku_sat::Format::Json).contains("entries"));
    let unprintable = Solver::new().ask(&entry, &Question::new(Topic::Convert));
    assert!(unprintable.write(sudoku_sat::Format::Json).contains("a fault of its own"));
}

#[test]
fn the_limits_and_the_timeout_cover_all_of_a_puzzles_text() {
    let file = |lines: String| format!("[constraints]\n{lines}\n[end]\n{PUZZLE}\n");
    let wide = "odd r1c1\nor\n".to_owned() + &"one-of 1 r1c1..r144c144\nor\n".repeat(9000);
    let result =
        pipe(&file(format!("either\n{wide}odd r1c2\nend")), &["check", "--format", "line"]);
    result.fails_saying("together, the puzzle's constraints");
    assert_eq!(result.first_words(), ["invalid", "unique"]);

    let patterns = "regex \".*1.{11}\" r1c1..r9c9\n".repeat(9000);
    for command in [&["encode"][..], &["generate", "-"]] {
        pipe(&file(patterns.clone()), &[command, &["--timeout", "0.01"]].concat()).exits(3);
    }
    let result = pipe(&file(patterns), &["convert", "--format", "line", "--timeout", "0.01"]);
    assert_eq!(result.exits(3), format!("timeout\n{PUZZLE}\n"));
}
