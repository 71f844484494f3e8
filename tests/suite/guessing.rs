//! Whatever could be a puzzle or a rule is used or named, and a guess needs evidence.

use std::io::{BufRead, BufReader, Write};

use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};
use sudoku_sat::{Drawing, Puzzle, Report, Rule, Shape, text::Symbols};

use crate::support::{
    PUZZLE, random, solution,
    text::{assert_reads, entry, joined, rows},
    tool::{Scratch, command, pipe, run},
};

fn sheet(puzzle: &str, [top, left, right, bottom]: [usize; 4]) -> String {
    let empty = ",".repeat(8 + left + right) + "\n";
    let grid = rows(puzzle, |_, row| {
        format!("{}{}{}", ",".repeat(left), joined(row, ",", ""), ",".repeat(right))
    });
    empty.repeat(top) + &grid + &empty.repeat(bottom)
}

#[test]
fn margins_and_separators_are_neither_cells_nor_puzzles() {
    for margins in [
        [1, 1, 0, 0],
        [1, 1, 1, 1],
        [0, 0, 0, 9],
        [20, 0, 0, 30],
        [3, 4, 3, 4],
        [0, 0, 17, 600],
        [600, 2, 0, 0],
    ] {
        assert_reads(&sheet(PUZZLE, margins), &[PUZZLE]);
        assert_reads(&sheet(PUZZLE, margins).repeat(2).replace(',', "\t"), &[PUZZLE; 2]);
    }
    assert_reads(",,,,\n,1,,,4\n,,,2,\n,,3,,\n,2,,,1\n", &["1..4..2..3..2..1"]);
    for mark in ["-", "_", "*"] {
        assert_reads(
            &format!("Title\n{0}\n{PUZZLE}\n{0}\n{PUZZLE}\n{0}\n", mark.repeat(81)),
            &[PUZZLE; 2],
        );
    }
    assert_reads(&"-".repeat(81), &[&".".repeat(81)]);
}

#[test]
fn more_ways_to_write_a_grid_are_read() {
    let (zeros, boxed) =
        (PUZZLE.replace('.', "0"), |row: &str, gap| [&row[..3], &row[3..6], &row[6..]].join(gap));
    let markdown = rows(PUZZLE, |_, row| format!("| {} |", joined(row, " | ", " ")));
    let floats = |format: fn(f64) -> String, gap| {
        rows(&zeros, |_, row| {
            row.bytes().map(|byte| format((byte - b'0').into())).collect::<Vec<_>>().join(gap)
        })
    };
    for text in [
        rows(PUZZLE, |index, row| {
            boxed(row, "!") + if index % 3 == 2 { "\n---!---!---" } else { "" }
        }),
        format!("You wrote:\n{}", rows(PUZZLE, |_, row| format!("> > {}", boxed(row, " | ")))),
        rows(PUZZLE, |_, row| format!("> {}", row.replace('.', " "))),
        format!("<someone@example.org>\n{}", rows(PUZZLE, |_, row| row.to_owned())),
        format!("{}|\n{}|\n{markdown}", "| col ".repeat(9), "|:-:".repeat(9)),
        format!("{}|\n{}|\n{markdown}", "|   ".repeat(9), "|---".repeat(9)),
        floats(|value| format!("{value:.18}e+00"), " "),
        floats(|value| format!("{value:.2}"), ","),
        PUZZLE.replace("...", "…"),
        format!("Can you do {zeros}?"),
        format!("It is {PUZZLE}."),
        format!("https://example.org/p/{zeros}/play"),
        format!("https://example.org/?a=1&s={PUZZLE}&d=3"),
    ] {
        assert_reads(&text, &[PUZZLE]);
        assert_eq!(
            run(&["convert", "--format", "line", "--", &text]).exits(0),
            format!("{PUZZLE}\n")
        );
    }
}

#[test]
fn rules_are_read_wherever_a_format_has_room_for_them() {
    let escaped = serde_json::Value::from(format!(r#"{{"puzzle":"{PUZZLE}","rules":"diagonal"}}"#))
        .to_string();
    for text in [
        format!("[puzzle]\n{PUZZLE}\n[rules] diagonal\n"),
        format!("[Rules]: diagonal\n[Puzzle]\n{PUZZLE}\n"),
        format!(r#"{{"puzzle":"{PUZZLE}","rules":["diagonal"],"difficulty":3,"tags":["new"]}}"#),
        format!(r#"{{"rules":"di\u0061gonal","puzzles":["{}"]}}"#, PUZZLE.replace('.', "\\u002e")),
        format!("{{'rules': ('diagonal',), 'puzzle': '{PUZZLE}', 'solution': None}}"),
        format!("id;rules;puzzle\n7;diagonal;{PUZZLE}\n"),
        escaped.clone(),
        format!(r#"{{"body":{escaped}}}"#),
        format!(r#""{{""puzzle"":""{PUZZLE}"",""rules"":""diagonal""}}""#),
    ] {
        assert_eq!(entry(&text).puzzle.rules(), [Rule::Diagonal], "{text}");
    }
}

#[test]
fn what_is_not_used_is_named_and_the_next_puzzle_is_still_read() {
    let twice = |blank| rows(PUZZLE, |_, row| format!("{0}   {0}", joined(row, " ", blank)));
    pipe(&twice("."), &["convert"]).fails_saying("side by side");
    pipe(&twice("0").repeat(2), &["convert"]).fails_saying("side by side");
    let solution = solution();
    for (text, words) in [
        (format!("[puzzle]\n{PUZZLE}\n[rulez]\ndiagonal\n[end]"), "unknown section \"rulez\""),
        (format!("[rulez]\ndiagonal\n[puzzle]\n{PUZZLE}\n[end]"), "unknown section \"rulez\""),
        (format!("[puzzle]\n{PUZZLE}\n[anti-knight]\n[end]"), "unknown section \"anti-knight\""),
        (format!("thermo r1c1 r1c2\n{PUZZLE}"), "states a rule outside any section"),
        (format!(r#"{{"puzzle":"{PUZZLE}","Thermos":[["r1c3"]]}}"#), "\"Thermos\" states a rule"),
        (format!("puzzle,anti_king\n{PUZZLE},perhaps"), "\"anti_king\" states a rule"),
        ("Here: <table><tr><th>5</th><th></th></tr></table>".to_owned(), "HTML table"),
        (format!(r#"{{"puzzle":null,"solution":"{solution}"}}"#), "is not a puzzle"),
        (format!("puzzle,solution\n,{solution}"), "the field for the puzzle is empty"),
        (format!("solution\tid\tquiz\n{solution}\t1\t5.3E+80"), "rounded"),
        (format!("5.3E+80,{solution}"), "rounded"),
        (
            "[cages]\na a . . .\n. b .\n. . b .\n. . . .\n[sums]\na=7 b=7\n[end]".to_owned(),
            "row 1 of the map has 5 cells, not 4",
        ),
        ("[regions]\nAABB\nAAB\nBCCDD\nCCDD\n[end]".to_owned(), "row 2 of the map has 3 cells"),
        (format!("{PUZZLE} {}", PUZZLE.replace('2', ".")), "a second puzzle stands beside"),
        (
            rows(PUZZLE, |_, row| format!(".{row}")) + "..........",
            "10x10 grid whose digits stop at 9",
        ),
        (rows(PUZZLE, |_, row| joined(row, " & ", "") + " \\\\\n\\hline"), "LaTeX"),
        (
            format!(
                "<table>{}</table>",
                rows(PUZZLE, |_, row| format!(
                    "<tr><td>{}</td></tr>",
                    joined(row, "</td><td>", "")
                ))
            ),
            "HTML table",
        ),
        ("3x3:c4a2_7b9e1_3d8a6c5b2f7_4a1".to_owned(), "Solo"),
        (format!(":0000:x:{PUZZLE}:12 436::"), "\"12\" is not a removed candidate"),
    ] {
        let result = pipe(&format!("{text}\n\n{PUZZLE}\n"), &["convert", "--format", "line"]);
        result.fails_saying(words);
        assert_eq!(result.out, format!("invalid\n{PUZZLE}\n"), "{text}");
    }
}

#[test]
fn a_section_holds_one_grid_and_the_next_is_a_puzzle() {
    let grid = rows(PUZZLE, |_, row| row.to_owned());
    for between in [
        "[Next puzzle]\n".to_owned(),
        format!("[State]\n{grid}\n"),
        format!("[Colours]\n{grid}"),
        "[Timer]\n120\n".to_owned(),
    ] {
        assert_reads(&format!("[Puzzle]\n{grid}{between}{grid}"), &[PUZZLE; 2]);
    }
}

#[test]
fn text_with_two_readings_gets_a_note() {
    let shifted = rows(PUZZLE, |_, row| format!(" {}", &row[1..]).replace('.', " "));
    for (text, words) in [
        (shifted, "not as an indent"),
        (format!("Windoku\n{PUZZLE}"), "a rule: Windoku"),
        (format!("{PUZZLE}{}", solution()), "not as the solution"),
        (format!("{PUZZLE}:436"), "taken for a count"),
        (format!("123456789{}", ".".repeat(91)), "digits stop at 9"),
        (format!(r#"{{"puzzle":"{PUZZLE}","magic":true}}"#), "magic"),
    ] {
        let result = pipe(&text, &["convert", "--format", "line"]);
        assert!(result.code == 0 && result.err.contains(words), "{result:?}");
    }
}

#[test]
fn positions_and_saved_games_keep_the_players_work_apart() {
    let position = entry(&format!(":0000:x:+4{}:312 512 413::", &PUZZLE[1..]));
    let (first, second) = ("r1c1".parse().unwrap(), "r1c2".parse().unwrap());
    assert_eq!(
        (position.puzzle.given(first), position.original().given(first)),
        (Some(random::digit(4)), None)
    );
    assert_eq!(position.puzzle.allowed(second).len(), 7);
    assert_eq!(entry(&format!("+4{}:312 512 413", &PUZZLE[1..])).puzzle, position.puzzle);

    let cells: String = PUZZLE
        .chars()
        .skip(2)
        .map(|c| if c == '.' { "0|0|1|".to_owned() } else { format!("{c}|0|0|") })
        .collect();
    let game = entry(&format!(
        "<opensudoku><game data=\"version: 3&#10;4|0|1|0|20|1|{cells}\"/></opensudoku>"
    ));
    let entries = game.entries.unwrap().unwrap();
    assert_eq!(
        (game.puzzle.to_string().as_str(), entries.digit(first)),
        (PUZZLE, Some(random::digit(4)))
    );
    assert_eq!(
        entries.pencilmarks().collect::<Vec<_>>(),
        [(second, [3, 5].map(random::digit).into_iter().collect())]
    );
}

#[test]
fn every_file_is_decoded_alike() {
    let scratch = Scratch::new();
    let save = |name: &str, text: &str| {
        let marked = format!("\u{feff}{text}");
        let bytes = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        std::fs::write(scratch.path(name), bytes).unwrap();
        scratch.path(name)
    };
    let (map, puzzle) =
        (save("map", "AAAB\r\nCABB\r\nCCDB\r\nCDDD\r\n"), save("puzzle", "1234............"));
    assert_eq!(
        run(&["convert", "--regions", &map, &puzzle]).exits(0),
        "1234............AAABCABBCCDBCDDD\n"
    );
    assert_eq!(
        run(&["decode", "--format", "line", &save("answer", "s UNSATISFIABLE\r\n")]).exits(1),
        "unsolvable\n"
    );
}

#[test]
fn on_an_open_pipe_each_line_of_a_list_gets_its_reply() {
    let mut child = command(&["count", "--format", "line"]).spawn().unwrap();
    let (mut stdin, mut replies) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for line in [
        PUZZLE,
        "123",
        "hello",
        "53..7....",
        "[[1,2",
        "{\"a\":1}",
        "[rules]",
        "\n# a comment\n1234341221434321",
        PUZZLE,
    ] {
        writeln!(stdin, "{line}").unwrap();
        assert_eq!(
            replies.next().unwrap().unwrap(),
            if line.len() > 16 { "1" } else { "invalid" },
            "{line}"
        );
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

proptest! {
    #![proptest_config(random::cases(120))]

    #[test]
    fn what_we_write_reads_back_in_every_format_size_and_alphabet(mut source in random::source(), size in prop::sample::select(vec![4, 6, 9, 9, 9, 10, 12, 16, 16, 25, 36])) {
        let alphabets = ["", "", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij", "zyxwvutsrqponmlkjihgfedcba9876543210", "αβγδεζηθικλμνξοπρστυφχψωабвгдежзиклм"];
        let symbols: Symbols = alphabets.choose(&mut source).unwrap().chars().take(size).collect::<String>().parse().unwrap_or_default();
        let mut puzzle: Puzzle = random::planted(size, *[0.02, 0.4, 0.4, 1.0].choose(&mut source).unwrap(), &mut source).0;
        let density = *[0.0, 0.0, 0.3, 0.95].choose(&mut source).unwrap();
        for cell in Shape::new(size).unwrap().cells().filter(|_| density > 0.0) {
            if puzzle.given(cell).is_none() {
                puzzle.restrict(cell, puzzle.shape().digits().filter(|_| source.random_bool(density)).collect());
            }
        }
        let drawing = Drawing::of(&puzzle).symbols(&symbols);
        let json = serde_json::Value::from(Report::puzzle(drawing.clone()).json()).to_string();
        let escaped = json.chars().map(|c| if c.is_ascii() { c.to_string() } else { format!("\\u{:04x}", c as u32) }).collect();
        let always = [drawing.grid(), drawing.svg(), json, escaped];
        for text in always.into_iter().chain(drawing.line_with_rules()).chain(drawing.link().ok()) {
            let found = text.parse::<Puzzle>();
            prop_assert!(found.as_ref() == Ok(&puzzle), "{:?} from\n{:.900}", found.err(), text);
        }
    }
}
