//! Hints, grades, puzzles to order and books.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use sudoku_sat::{
    Cell, Entries, Explanation, Fix, Graded, Level, Order, Ordered, Puzzle, Shape, Solver, Step,
};

use crate::support::{
    PUZZLE,
    constraints::random_variant,
    oracle, random,
    replay::Replay,
    shipped, shipped_path, solution,
    tool::{pipe, run},
};

fn path(puzzle: &Puzzle) -> Vec<Step> {
    Solver::new().path(puzzle, &Entries::default()).unwrap().steps
}

fn ordered(level: Level, seed: u64) -> Puzzle {
    match Solver::new()
        .generate_to_order(&shipped("empty"), &Order::default().level(level), seed)
        .unwrap()
    {
        Ordered::Made(made) => made.puzzle,
        other => panic!("{other:?}"),
    }
}

/// An empty grid in which `r1c1=12` leaves a cell two digits, and `1@r2=14` leaves 1 two places in row 2.
fn position(text: &str) -> Puzzle {
    let mut puzzle = Puzzle::empty(Shape::CLASSIC);
    for (subject, kept) in text.split(' ').map(|word| word.split_once('=').unwrap()) {
        let kept: Vec<usize> = kept.bytes().map(|byte| (byte - b'0').into()).collect();
        let Some((digit, house)) = subject.split_once('@') else {
            puzzle
                .restrict(subject.parse().unwrap(), kept.into_iter().map(random::digit).collect());
            continue;
        };
        let is_in = |cell: &Cell| {
            [("r", cell.row()), ("c", cell.column()), ("b", cell.row() / 3 * 3 + cell.column() / 3)]
                .iter()
                .any(|(sort, index)| format!("{sort}{}", index + 1) == house)
        };
        for (cell, _) in
            Shape::CLASSIC.cells().filter(is_in).zip(1..).filter(|(_, place)| !kept.contains(place))
        {
            puzzle.restrict(
                cell,
                puzzle.allowed(cell).iter().filter(|own| own.to_string() != digit).collect(),
            );
        }
    }
    puzzle
}

#[test]
#[ignore = "takes a minute"]
fn each_technique_is_named_in_a_position_of_its_own() {
    for (name, text, words) in [
        ("hidden-single", "7@b4=4", "In box 4, 7 fits only in r5c1."),
        ("naked-single", "r1c1=12 r1c5=2", "r1c1 can only be 1"),
        (
            "pointing",
            "7@b4=46",
            "In box 4, 7 fits only in r5c1 and r5c3, so it cannot be elsewhere in row 5.",
        ),
        ("claiming", "7@c2=13", "elsewhere in box 1"),
        ("naked-pair", "r1c1=12 r1c5=12", "can only be 1 and 2"),
        ("naked-triple", "r1c1=12 r1c5=23 r1c9=123", "can only be 1, 2 and 3"),
        ("naked-quad", "r1c1=123 r1c2=234 r1c5=134 r1c9=124", "elsewhere in row 1"),
        ("hidden-pair", "1@r1=15 2@r1=15", "fit only in r1c1 and r1c5"),
        ("hidden-triple", "1@c1=15 2@c1=59 3@c1=19", "In column 1"),
        ("hidden-quad", "1@r1=125 2@r1=259 3@r1=159 4@r1=129", "the digits 1, 2, 3 and 4"),
        ("x-wing", "1@r1=15 1@r5=15", "In rows 1 and 5, 1 fits only in columns 1 and 5"),
        ("swordfish", "1@c1=15 1@c5=59 1@c9=19", "In columns 1, 5 and 9"),
        ("jellyfish", "1@r1=159 1@r2=259 1@r5=129 1@r9=125", "columns 1, 2, 5 and 9"),
        ("finned-x-wing", "1@r1=15 1@r5=1456", "Suppose"),
        ("skyscraper", "1@r1=14 1@r5=15", "one of the tops of the towers, r1c4 or r5c5, is 1"),
        (
            "two-string-kite",
            "1@r1=27 1@c1=27",
            "the ends of the kite's strings, r1c7 or r7c1, is 1",
        ),
        ("empty-rectangle", "1@b1=12347 1@r5=17", "That removes 1 from r1c7."),
        (
            "xy-wing",
            "r1c1=12 r1c5=13 r5c1=23",
            "The pivot r1c1 (1 or 2) sees the pincers r1c5 (1 or 3) and r5c1 (2 or 3).",
        ),
        ("xyz-wing", "r1c1=123 r1c5=13 r2c2=23", "one of the three cells is 3"),
        (
            "w-wing",
            "r1c1=12 r5c5=12 1@r9=15",
            "They are not both 1, which would leave row 9 no place for it.",
        ),
        ("chain", "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "must be"),
    ] {
        let (puzzle, steps) = (position(text), path(&position(text)));
        assert!(
            steps[0].technique == name && steps[0].text.contains(words),
            "{name}: {}: {}",
            steps[0],
            steps[0].text
        );
        Replay::new(&puzzle).take(&steps[0]);
    }
}

#[test]
fn whole_paths_replay_and_bear_out_the_level() {
    for (&level, seed) in Level::ALL.iter().zip(1..) {
        let puzzle = ordered(level, seed);
        let (steps, mut replay) = (path(&puzzle), Replay::new(&puzzle));
        steps.iter().for_each(|step| replay.take(step));
        assert_eq!(
            replay.puzzle.to_string(),
            Solver::new().solve(&puzzle).unwrap().unwrap().to_string()
        );
        let Ok(Graded::Unique(grade)) = Solver::new().grade(&puzzle) else { panic!() };
        let depth = steps
            .iter()
            .filter(|step| step.places.is_empty())
            .map(|step| step.facts.len())
            .max()
            .unwrap_or(0);
        let has_naked = steps.iter().any(|step| step.technique == "naked-single");
        assert_eq!((grade.level, grade.depth), (level, depth), "{puzzle}");
        assert_eq!(
            Level::ALL
                [if depth == 0 { usize::from(has_naked) } else { (1 + depth.div_ceil(2)).min(4) }],
            level
        );
        assert_eq!(steps, path(&puzzle));
    }
}

#[test]
fn a_hint_ends_in_one_digit_and_needs_each_step() {
    let mut removals = 0;
    for seed in 0..4 {
        let puzzle = ordered(Level::Expert, seed);
        let entries: Entries =
            path(&puzzle).iter().map_while(|step| step.places.first().copied()).collect();
        let steps = Solver::new().hint(&puzzle, &entries).unwrap().steps;
        let mut start = puzzle.clone();
        entries.digits().for_each(|(cell, digit)| start.give(cell, digit));
        let mut replay = Replay::new(&start);
        steps.iter().for_each(|step| replay.take(step));
        assert!(
            steps
                .iter()
                .rev()
                .enumerate()
                .all(|(index, step)| step.places.len() == usize::from(index == 0))
        );
        for spared in steps.iter().map(|step| &step.removes).filter(|own| !own.is_empty()) {
            let mut replay = Replay::new(&start);
            let still_follows = |step: &Step| {
                let mut step = step.clone();
                step.removes.retain(|gone| !spared.contains(gone));
                (replay.follows(&step, &step.facts), replay.apply(&step)).0
            };
            assert!(!steps.iter().all(still_follows), "{spared:?} in {start}");
            removals += 1;
        }
    }
    assert!(removals >= 4);
}

#[test]
fn a_hint_starts_from_the_players_work() {
    let hint = |input: &str, entries: &str| {
        run(&["hint", "--format", "json", "--entries", entries, input]).json().remove(0)
    };
    let wrong = hint(PUZZLE, &format!("5{}", &PUZZLE[1..]));
    assert_eq!(
        (wrong["status"].as_str(), wrong["wrong"][0].as_str(), wrong["steps"][0].as_str()),
        (Some("wrong"), Some("r1c1"), None)
    );
    assert_eq!(
        hint(PUZZLE, &format!(".{}", &solution()[1..]))["steps"][0]["places"].to_string(),
        r#"["r1c1=4"]"#
    );

    let (puzzle, mut entries) = (shipped("empty"), Entries::default());
    ["r1c1", "r1c5", "r1c9"].into_iter().for_each(|name| {
        entries.mark(name.parse().unwrap(), [1, 2].map(random::digit).into_iter().collect())
    });
    let found = Solver::new().hint(&puzzle, &entries).unwrap();
    assert_eq!((found.steps, found.wrong), (vec![], vec!["r1c9".parse().unwrap()]));
}

#[test]
fn a_pattern_removes_all_that_it_can_in_one_step() {
    let steps = path(&shipped("classic"));
    let pair = steps.iter().find(|step| step.technique == "hidden-pair").unwrap();
    assert_eq!(pair.to_string(), "hidden-pair r4c6<>2 r6c6<>1 r6c6<>2");
}

#[test]
fn a_cage_is_a_fact_and_is_told_as_one() {
    let steps = path(&"[box]\n2x3\n[constraints]\ncage 3 r1c3 r1c4\n".parse().unwrap());
    assert!(
        steps[0].facts == ["cage:r1c3"]
            && steps[0].text.contains("the 3 cage at r1c3. 3 in 2 cells is 1 + 2."),
        "{steps:?}"
    );
    for line in ["anti-knight", "diagonal", "non-consecutive", "thermo r1c1-r5c5"] {
        let rules = format!("[box]\n2x3\n[constraints]\n{line}\n").parse().unwrap();
        let made = Solver::new().generate(&rules, sudoku_sat::Symmetry::None, 1).unwrap();
        let (name, puzzle) = (line.split(' ').next().unwrap(), made.unwrap().puzzle);
        let steps = path(&puzzle);
        let placed: Entries = steps.iter().flat_map(|step| step.places.clone()).collect();
        assert_eq!(Solver::new().verify(&puzzle, &placed), Ok(sudoku_sat::Verification::Solved));
        assert!(
            steps.iter().flat_map(|step| &step.facts).any(|fact| fact.starts_with(name)),
            "{name}"
        );
    }
}

#[test]
fn each_format_shows_a_step() {
    let input = format!("{}\n", position("7@b4=46"));
    let shown = |format| pipe(&input, &["hint", "--format", format]).exits(1);
    assert_eq!(shown("line"), "pointing r5c4<>7 r5c5<>7 r5c6<>7 r5c7<>7 r5c8<>7 r5c9<>7\n");
    let grid = shown("grid");
    assert!(
        grid.lines().all(|line| line.chars().count() <= 80)
            && grid.matches("7*").count() == 2
            && grid.matches("7x").count() == 6,
        "{grid}"
    );
    assert_eq!(
        (shown("svg").matches("<circle").count(), shown("html").matches("Step 1").count()),
        (8, 1)
    );
    assert_eq!(
        run(&["grade", "--format", "line", &shipped_path("sparse"), &shipped_path("clash")])
            .exits(1),
        "multiple\nunsolvable\n"
    );
}

#[test]
fn orders_are_met_with_distinct_puzzles_on_any_number_of_threads() {
    let generate = |args: &str| {
        run(&format!("generate --seed 1 --format json {args}").split(' ').collect::<Vec<_>>())
    };
    let givens = |record: &serde_json::Value| {
        record["puzzle"].as_str().unwrap().matches(char::is_numeric).count()
    };
    for record in generate("--level easy --count 4 --symmetry rotate180").json() {
        assert!(
            (36..=40).contains(&givens(&record))
                && record["minimal"] == false
                && record["level"] == "easy"
        );
    }
    assert!(
        generate("--clues 23-24 --count 3")
            .json()
            .iter()
            .all(|record| (23..=24).contains(&givens(record)))
    );
    assert!(
        pipe(&generate("--level hard --rules diagonal").out, &["grade", "--format", "line"])
            .out
            .starts_with("hard ")
    );
    let full = generate("--size 4 --clues 16 --count 60 --threads 1");
    assert_eq!(
        full.json()
            .iter()
            .map(|record| record["puzzle"].to_string())
            .collect::<BTreeSet<_>>()
            .len(),
        60
    );
    assert_eq!(full, generate("--size 4 --clues 16 --count 60 --threads 5"));
    let unmet = generate("--size 4 --clues 3 --count 50");
    assert!(
        unmet.code == 1
            && unmet.out.is_empty()
            && unmet.err.matches("gave up after 0 of 50").count() == 1,
        "{unmet:?}"
    );
}

#[test]
fn a_book_is_well_formed_and_titles_stay_text() {
    let book =
        run(&["generate", "--seed", "1", "--count", "3", "--level", "medium", "--format", "html"])
            .exits(0);
    let (front, back) = book.split_once("<h1>Answers").unwrap();
    assert_eq!(
        [
            front.matches("<span>medium").count(),
            back.matches("<svg").count(),
            pipe(&book, &["convert", "--format", "line"]).out.lines().count()
        ],
        [3; 3]
    );
    let titled = format!(r#"{{"puzzle":"{PUZZLE}","title":"</p><script>&\n53..7"}}"#);
    for format in ["html", "svg", "grid"] {
        let page = pipe(&titled, &["convert", "--format", format]).exits(0);
        assert!(format == "grid" || (page.contains("&lt;script&gt;") && !page.contains("<script")));
        assert_eq!(page.parse::<Puzzle>().unwrap().to_string(), PUZZLE);
        let mut parser = quick_xml::Reader::from_str(&page);
        while format != "grid" && parser.read_event().unwrap() != quick_xml::events::Event::Eof {}
    }
}

proptest! {
    #![proptest_config(random::cases(40))]

    #[test]
    fn a_path_ends_with_exactly_the_candidates_that_solutions_have(mut source in random::source(), size in prop::sample::select(vec![4, 6])) {
        let kinds: Vec<_> = (0..3).map(|_| *["cage", "thermo", "arrow", "renban", "ratio", "even", "zipper", "between"].choose(&mut source).unwrap()).collect();
        let (puzzle, solutions) = random_variant(size, &kinds, &mut source);
        prop_assume!(!solutions.is_empty() && puzzle.constraints().iter().all(|constraint| constraint.kind() != "cage" || constraint.all_cells().count() < size));
        let mut replay = Replay::new(&puzzle);
        path(&puzzle).iter().for_each(|step| replay.take(step));
        let open = puzzle.shape().cells().enumerate().filter(|&(_, cell)| replay.puzzle.given(cell).is_none());
        let expected: BTreeSet<_> = open.flat_map(|(index, cell)| solutions.iter().map(move |grid| (cell, random::digit(grid[index])))).collect();
        prop_assert_eq!(replay.candidates, expected);
    }

    #[test]
    fn an_ambiguous_puzzle_lists_each_digit_that_would_mend_it(mut source in random::source()) {
        let (puzzle, _) = random::planted(4, 0.35, &mut source);
        if let Explanation::Multiple(found) = Solver::new().explain(&puzzle).unwrap() {
            let mends = |&(cell, digit): &(Cell, _)| {
                let mut changed = puzzle.clone();
                changed.give(cell, digit);
                oracle::is_unique(&changed)
            };
            let changes = puzzle.clues().flat_map(|cell| puzzle.shape().digits().map(move |digit| (cell, digit)));
            prop_assert_eq!(found.fixes, changes.filter(mends).map(|(cell, digit)| Fix::Digit(cell, digit)).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_step_has_its_technique_and_facts_as_values_too() {
    use sudoku_sat::{Fact, Technique, hint::HouseName};
    for name in ["classic", "thermo"] {
        let path = Solver::new().path(&crate::support::shipped(name), &Default::default()).unwrap();
        assert!(!path.steps.is_empty());
        for step in path.steps {
            assert_eq!(step.typed_technique.name(), step.technique);
            assert_eq!(
                step.typed_facts.iter().map(Fact::to_string).collect::<Vec<_>>(),
                step.facts
            );
            if let (Technique::HiddenSingle, Fact::Digit(digit, house)) =
                (step.typed_technique, step.typed_facts[0])
            {
                let (cell, placed) = step.places[0];
                let region = HouseName::Region(cell.row() / 3 * 3 + cell.column() / 3);
                assert!(
                    [HouseName::Row(cell.row()), HouseName::Column(cell.column()), region]
                        .contains(&house)
                );
                assert_eq!(placed, digit);
            }
        }
    }
}
