use sudoku_sat::{Book, Puzzle, Report, Solver};

use crate::support::{
    PUZZLE, shipped_path, solution,
    tool::{pipe, run},
};

fn generate(args: &str) -> String {
    run(&format!("generate --seed 1 --format html {args}").split(' ').collect::<Vec<_>>()).exits(0)
}

/// The text of each sheet's header, and how many grids it has.
fn sheets(book: &str) -> Vec<(String, usize)> {
    let text = |markup: &str| {
        markup
            .split(['<', '>'])
            .step_by(2)
            .filter(|text| !text.is_empty())
            .collect::<Vec<_>>()
            .join("|")
    };
    let sheet = |sheet: &str| {
        (text(sheet.split_once("</header>").unwrap().0), sheet.matches("<svg").count())
    };
    book.split("<section>").skip(1).map(sheet).collect()
}

fn counts(book: &str) -> Vec<usize> {
    sheets(book).into_iter().map(|(_, grids)| grids).collect()
}

#[test]
fn each_level_starts_a_section_and_the_answers_come_last() {
    let book = generate("--level easy,medium --count 5 --per-page 4 --title Winter");
    let expected = [("Easy", 4), ("Easy", 1), ("Medium", 4), ("Medium", 1), ("Answers", 10)];
    assert_eq!(
        sheets(&book),
        expected.map(|(section, grids)| (format!("Winter|{section}"), grids))
    );
    assert_eq!((book.matches("<h1>").count(), book.matches("<figcaption>10.").count()), (4, 2));
    assert_eq!(pipe(&book, &["check", "--format", "line"]).first_words(), ["unique"; 10]);
}

#[test]
fn grids_with_small_print_get_more_room_and_a_lone_one_its_whole_sheet() {
    assert_eq!(counts(&generate("--count 7")), [6, 1, 7]);
    assert_eq!(counts(&generate("--count 3 --invent cage")), [2, 1, 3]);
    let mixed = run(&["convert", "--format", "html", PUZZLE, &shipped_path("medley")]).exits(0);
    assert_eq!(mixed.matches("--across: 1; --down: 1").count(), 1);
    assert_eq!(counts(&mixed), [1, 1]);
    assert!(generate("--count 1").contains("--across: 1; --down: 1"));
    assert!(generate("--count 1 --per-page 6").contains("--across: 2; --down: 3"));
}

#[test]
fn a_sheet_tells_its_rules_once() {
    let book = generate("--size 4 --rules diagonal --count 3");
    assert_eq!(book.matches("every row, column and box holds each of 1 to 4 once.").count(), 1);
    assert!(
        generate("--size 5 --invent regions")
            .contains("row, column and region holds each of 1 to 5")
    );
    let dots = ["", " --rules non-consecutive"].map(|rule| {
        generate(&format!("--size 6 --invent ratio{rule}")).contains("Not every possible")
    });
    assert_eq!(dots, [true, false]);
    let mixed = run(&["convert", "--format", "html", PUZZLE, &shipped_path("killer")]).exits(0);
    let (classic, killer) = mixed.split_once("<figcaption>2.").unwrap();
    assert_eq!(
        [classic, killer].map(|text| (text.contains("Fill the grid"), text.contains("in a cage"))),
        [(true, false), (false, true)]
    );
}

#[test]
fn the_users_own_puzzles_get_answers_if_they_have_just_one() {
    let input = format!("{}\n{PUZZLE}\n12345\n", ".".repeat(81));
    let made = pipe(&input, &["convert", "--format", "html", "--answers"]);
    assert!(
        made.err.contains(":1: the book has no answer for this puzzle: it has several solutions"),
        "{}",
        made.err
    );
    let back = made.out.split_once("<h1>Answers").unwrap().1;
    let digits: String = back
        .split("</text>")
        .filter_map(|text| text.chars().last().filter(char::is_ascii_digit))
        .collect();
    assert_eq!((digits, back.matches("<figcaption>2.").count()), (solution(), 1));
    assert!(!pipe(&input, &["convert", "--format", "html"]).out.contains("Answers"));
}

#[test]
fn a_title_stays_text_and_long_prose_is_not_cut() {
    let prose = "Many words. ".repeat(400);
    let input = format!(r#"{{"puzzle": "{PUZZLE}", "ruleset": "{prose}The end."}}"#);
    let book =
        pipe(&input, &["convert", "--format", "html", "--title", "</title><script>&"]).exits(0);
    assert_eq!(
        (book.matches("&lt;/title&gt;&lt;script&gt;&amp;").count(), book.contains("<script")),
        (2, false)
    );
    assert!(book.contains("The end.</p>") && sheets(&book).is_empty());
    let misleading =
        run(&["convert", PUZZLE, "--format", "html", "--title", "1234341221434321"]).exits(0);
    for book in [book, misleading] {
        assert_eq!(book.parse::<Puzzle>().unwrap().to_string(), PUZZLE);
    }
}

#[test]
fn book_options_need_a_book() {
    run(&["convert", PUZZLE, "--answers"]).fails_saying("add --format html");
    run(&["convert", PUZZLE, "--format", "html", "--per-page", "0"]).fails_saying("--per-page");
}

#[test]
fn a_book_can_be_written_from_reports_alone() {
    let puzzle: Puzzle = PUZZLE.parse().unwrap();
    let written = |report: &Report| {
        let (mut book, mut text) = (Book::default(), String::new());
        book.add(7, report, &mut text);
        book.finish(&mut text);
        text
    };
    assert_eq!(written(&Report::puzzle((&puzzle).into())).parse::<Puzzle>().unwrap(), puzzle);
    let made = Solver::new().ask_input(&r#"{"question": "generate"}"#.parse().unwrap());
    let book = written(&made[0]);
    let back = book.split_once("<h1>Answers</h1>").unwrap().1;
    assert_eq!((back.matches("</text>").count(), back.contains("<figcaption>7.")), (81, true));
}
