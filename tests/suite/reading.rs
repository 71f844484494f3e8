//! Particular layouts, faults and limits.

use std::io::{self, Read};

use sudoku_sat::{ReadOptions, Shape, text::ReadError};

use crate::support::{
    PUZZLE, shipped,
    text::{assert_reads, joined, read, read_with, rows},
};

#[track_caller]
fn only_error(source: impl Read) -> ReadError {
    match &read_with(source, ReadOptions::default())[..] {
        [Err(error)] => error.clone(),
        other => panic!("{other:?}"),
    }
}

fn without_row(row: usize) -> String {
    format!("{}.........{}", &PUZZLE[..row * 9], &PUZZLE[row * 9 + 9..])
}

#[test]
fn grids_from_many_places_read_as_the_same_puzzle() {
    let plain = rows(PUZZLE, |_, row| row.replace('.', "0"));
    let boxed =
        |row: &str, gap| [&row[..3], &row[3..6], &row[6..]].map(|part| joined(part, gap, " "));
    for text in [
        format!("Grid 01\n{plain}"),
        format!("1\n{plain}"),
        format!("2024-01-15\n---------\n{plain}"),
        format!("[code]\n{plain}[/code]\n"),
        format!("```\n{plain}```\nAny hints?"),
        format!("#A Café\n[Puzzle]\n{plain}[State]\n{}[Timer]\n12345\n", "123456789\n".repeat(9)),
        plain.replace('\n', "\n\n"),
        plain.replacen('\n', "\n\n", 1),
        plain
            .chars()
            .map(|c| c.to_digit(10).map_or(c, |digit| char::from_u32(0xff10 + digit).unwrap()))
            .collect(),
        rows(PUZZLE, |_, row| joined(row, "\u{a0}", ".")),
        rows(PUZZLE, |_, row| row.replace('.', " ").trim_end().to_owned()),
        rows(PUZZLE, |index, row| {
            row.replace('.', " ") + if index == 2 || index == 5 { "\n" } else { "" }
        }),
        rows(PUZZLE, |_, row| joined(row, " ", " ").trim_end().to_owned()),
        rows(PUZZLE, |_, row| joined(row, "\t", "").trim_end().to_owned()),
        rows(PUZZLE, |_, row| format!("| {} |", boxed(row, " ").join(" | "))),
        rows(PUZZLE, |_, row| boxed(row, " ").join(" | ").trim_end().to_owned()),
        rows(PUZZLE, |_, row| boxed(row, "").join("|")),
        rows(PUZZLE, |_, row| format!("| {} |\n|{}", joined(row, " | ", " "), "---|".repeat(9))),
        rows(PUZZLE, |_, row| joined(row, ",", "") + ","),
        rows(PUZZLE, |_, row| format!(",{},,", joined(row, ",", "0"))),
        rows(PUZZLE, |_, row| {
            row.chars()
                .map(|c| format!("{}.0", c.to_digit(10).unwrap_or(0)))
                .collect::<Vec<_>>()
                .join(",")
        }),
        format!(
            "Monday,,,,,,,,,\n,,,,,,,,,\n{}",
            rows(PUZZLE, |_, row| joined(row, ",", "0") + ",")
        ),
        format!(
            "Monday,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n",
            rows(PUZZLE, |_, row| joined(row, ",", ""))
        ),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            rows(PUZZLE, |index, row| format!("{index},{}", joined(row, ",", "0")))
        ),
        format!(
            "    1 2 3 4 5 6 7 8 9\n{}",
            rows(PUZZLE, |index, row| format!(
                "{} | {}",
                &"ABCDEFGHI"[index..=index],
                joined(row, " ", ".")
            ))
        ),
        format!("[{}]", rows(PUZZLE, |_, row| format!(" [{}]", joined(row, " ", "0")))),
        format!(
            "np.array([{}], dtype=int)",
            rows(PUZZLE, |_, row| format!("[{}],", joined(row, ", ", "0")))
        ),
        format!(
            "let grid = vec![\n{}];",
            rows(PUZZLE, |_, row| format!("vec![{}], // row", joined(row, ", ", "0")))
        ),
        format!("board = [{}]", rows(PUZZLE, |_, row| format!("['{}'],", joined(row, "','", ".")))),
        format!("rows = [\n{}]", rows(PUZZLE, |_, row| format!("  \"{row}\","))),
        rows(PUZZLE, |_, row| format!("[{}],", joined(row, ",", "0"))),
        format!("[{}]", joined(PUZZLE, ", ", "0")),
        joined(PUZZLE, ",", ""),
        joined(PUZZLE, " ", "0"),
        rows(PUZZLE, |_, row| row.to_owned()).replace('\n', " "),
        PUZZLE.replace('.', " "),
        format!("Puzzle #3: {PUZZLE}"),
        format!("id,solution,puzzle\n20240115120000123,{},{PUZZLE}", "123456789".repeat(9)),
        format!(
            "{{\n \"id\": [1, 2, 3, 4],\n \"solution\": \"{}\",\n \"puzzle\": \"{PUZZLE}\"\n}}",
            "123456789".repeat(9)
        ),
        format!(
            "<?xml version='1.0'?>\n<opensudoku><!-- <game data='{0}'/> -->\n<game\n data=\"{0}\"/></opensudoku>",
            PUZZLE.replace('.', "0")
        ),
    ] {
        assert_reads(&text, &[PUZZLE]);
    }
    assert_eq!(shipped("spaces").to_string(), PUZZLE);
    assert_eq!(read([b"# caf\xe9\n", PUZZLE.as_bytes()].concat()), [Ok(PUZZLE.to_owned())]);
}

#[test]
fn an_empty_row_is_told_from_a_rule_or_a_gap() {
    for puzzle in [0, 3, 8].map(without_row) {
        assert_reads(&rows(&puzzle, |_, row| row.replace('.', "-")), &[&puzzle]);
        assert_reads(
            &rows(&puzzle, |_, row| row.replace('.', " ").trim_end().to_owned()),
            &[&puzzle],
        );
        assert_reads(&rows(&puzzle, |_, row| joined(row, ";", "")), &[&puzzle]);
    }
    for blank in [".", "-"] {
        let ruled = rows(PUZZLE, |index, row| {
            row.replace('.', blank) + if index == 2 || index == 5 { "\n---------" } else { "" }
        });
        assert_reads(&ruled, &[PUZZLE]);
    }
}

#[test]
fn an_empty_row_that_could_be_at_either_end_is_refused() {
    let eight = |format: fn(&str) -> String| {
        rows(PUZZLE, |_, row| format(row)).split_once('\n').unwrap().1.to_owned()
    };
    only_error(format!("\n{}\n", eight(|row| row.replace('.', " "))).as_bytes());
    only_error(format!(",,,,,,,,\n{},,,,,,,,\n", eight(|row| joined(row, ",", ""))).as_bytes());
}

#[test]
fn grids_with_nothing_between_them_must_add_up() {
    let grid = rows(PUZZLE, |_, row| row.to_owned());
    assert_reads(&grid.repeat(3), &[PUZZLE; 3]);
    only_error(&grid.repeat(3).as_bytes()[10..]);
}

#[test]
fn sixteen_cells_are_a_small_puzzle_or_a_large_row_by_what_follows() {
    let small = "1..2.3.......4..";
    assert_reads(&format!("{small}\n").repeat(16), &[small; 16]);
    assert_reads("3241000000000000 #Hard\n", &["3241............"]);
    let large = format!("{small}\n{}", "....G...........\n".repeat(15));
    assert_reads(&large, &[&large.replace('\n', "")]);
    assert_reads(&format!("{}\n", ".".repeat(16)).repeat(16), &[&".".repeat(256)]);
}

#[test]
fn options_settle_boxes_and_alphabets_and_frames_show_boxes() {
    let words = ReadOptions::default().symbols("WORD".parse().unwrap());
    assert_eq!(
        read_with(&b"W..D\n....\n.O..\n..R.\n"[..], words),
        [Ok("W..D.....O....R.".to_owned())]
    );
    let tall = Shape::with_boxes(3, 2).unwrap();
    let drawn = ["1.|..|..\n".repeat(3), "..|.2|..\n".repeat(3)].join("--+--+--\n");
    assert_eq!(drawn.parse::<sudoku_sat::Puzzle>().unwrap().shape(), tall);
    assert!(read_with(PUZZLE.as_bytes(), ReadOptions::default().shape(tall))[0].is_err());
}

#[test]
fn a_candidate_grid_becomes_pencilmarks() {
    let grid = "12 3 | 4 12\n1234 4 | 13 2\n4 1 | 2 3\n23 23 | 1 4\n";
    assert_reads(grid, &["12....3....412..1234...41.3..2.....41....2....3..23..23.1......4"]);
}

#[test]
fn errors_name_the_place_and_the_text() {
    let grid = |damaged: &'static str| {
        rows(PUZZLE, |index, row| if index == 4 { damaged } else { row }.to_owned())
    };
    for (text, line, column, words) in [
        (format!("# one\n{}", &PUZZLE[1..]), 2, 1, "80 cells"),
        (format!("7,{}", PUZZLE.replacen('2', "o", 1)), 1, 9, "\"o\" is not a cell"),
        (format!("{},{}", &PUZZLE[..40], "123456789".repeat(9)), 1, 1, "40 cells"),
        (format!("{} {}", ".".repeat(64), ".".repeat(16)), 1, 1, "64 cells"),
        ("17,000020005002204006006003002000".to_owned(), 1, 4, "30 cells"),
        (grid("..68.41."), 5, 9, "8 cells, not 9: \"..68.41.\""),
        (grid("..68.41.55"), 5, 10, "10 cells, not 9"),
        (grid("..68\x1b41.5"), 5, 5, "\"\\u{1b}\""),
        (grid("..68.41.5")[..70].to_owned(), 1, 1, "7 rows of 9"),
        (
            rows(PUZZLE, |_, row| joined(row, " ", ".")).replacen('9', "79", 1),
            2,
            9,
            "\"79\" is not one cell",
        ),
        ("[[1,2,0,0],\n [0,0,1,2],\n [2,1".to_owned(), 1, 1, "never closed"),
        ("1,4.30021E+77".to_owned(), 1, 3, "rounded"),
        ("Just words.\n".to_owned(), 1, 1, "no puzzle"),
    ] {
        let error = only_error(text.as_bytes());
        assert!(
            (error.line(), error.column()) == (line, column)
                && error.cause().contains(words)
                && error.hint().is_some(),
            "{error}"
        );
    }
}

#[test]
fn input_past_a_limit_is_refused_and_what_follows_is_read() {
    for (junk, words) in [
        ("1".repeat(9 << 20), "longer than 8 MiB"),
        ("[".repeat(2_000_000), "nested more than 32"),
        ("1\0".into(), "NUL"),
    ] {
        let found = read(format!("\n\n{junk}\n{PUZZLE}\n"));
        assert!(
            matches!(&found[..], [Err(error), Ok(_)] if error.cause().contains(words)),
            "{found:?}"
        );
    }
    assert!(only_error(io::repeat(0)).cause().contains("binary"));
    assert!(only_error("<a>".repeat(100).as_bytes()).cause().contains("nested more than 32"));
    assert!(only_error(".".repeat(145 * 145).as_bytes()).cause().contains("4 to 144"));
}

#[test]
fn titles_rules_and_formulas_stay_as_typed() {
    let entry = |bytes: &[u8]| sudoku_sat::Reader::new(bytes).next().unwrap().unwrap();
    let cells = "1234341221434...";
    for title in ["Hello! World", "> 5 × 2 · “so” … it’s — 1", "<3 and\u{a0}[more]"] {
        for text in [
            format!("[title]\n{title}\n[puzzle]\n{cells}"),
            format!("> [title]\n> {title}\n> [puzzle]\n> {cells}"),
            format!("puzzle,title\n{cells},{title}"),
            format!("{{'puzzle': '{cells}', 'title': '{title}'}}"),
        ] {
            assert_eq!(entry(text.as_bytes()).about.title.as_deref(), Some(title), "{text}");
        }
    }
    let rules = format!(
        "> 5 in a circle\n\n< points at less\nSee https://sudokupad.app/abc\n{}Done!",
        "And so on.\n".repeat(1200)
    );
    assert_eq!(
        entry(format!("[puzzle]\n{cells}\n[ruleset]\n{rules}\n\n[end]").as_bytes()).about.ruleset,
        Some(rules)
    );

    let count = |rule: &str| {
        crate::support::tool::pipe(
            &format!("[puzzle]\n................\n[constraints]{rule} r1c1 r1c2"),
            &["count", "--format", "line"],
        )
    };
    for rule in ["\nformula \"a + b != 7\"", " formula \"a + b != 7\"", "\nformula “7 − a\n> b”"]
    {
        assert_eq!(count(rule).exits(0), "240\n", "{rule}");
    }
    count("\nregex \"1·\"").fails_saying("'·' has no meaning");
}

#[test]
fn an_object_reads_alike_in_json_python_and_javascript() {
    let entry = |text: &str| {
        let text = text.replace("CELLS", "1..4..1..1..4..1");
        sudoku_sat::Reader::new(text.as_bytes()).next().unwrap()
    };
    let json = r#"{"puzzle": "CELLS", "rules": ["diagonal"], "antiKing": false, "ignored": ["a"]}"#;
    for text in [
        "{'puzzle': 'CELLS', 'rules': ('diagonal',), 'antiKing': False, 'ignored': ['a'], 'b': None}",
        "{puzzle: 'CELLS', // the givens\n rules\n: [diagonal], ignored: Array('a'), }",
    ] {
        let [own, usual] = [text, json].map(|text| entry(text).unwrap());
        assert_eq!(
            (own.puzzle, own.about, own.notes),
            (usual.puzzle, usual.about, usual.notes),
            "{text}"
        );
    }
    let remark = entry(r#"{"puzzle": "CELLS", "rules": "[as in the video]"}"#).unwrap();
    assert_eq!(remark.about.ruleset.as_deref(), Some("[as in the video]"));
    let error = entry("{'puzzle': 'CELLS',\n 'id': 1 2}").unwrap_err();
    assert_eq!((error.line(), error.column()), (2, 10), "{error}");
}

#[test]
fn an_error_is_late_only_if_time_ran_out() {
    let error = only_error(&b"{puzzle: 'time ran out while the puzzle was read'}"[..]);
    assert!(error.cause().contains("time ran out") && !error.is_late(), "{error}");
}

#[test]
fn text_in_another_encoding_is_refused_where_it_stands() {
    let cells = b"1..4..1..1..4..1\n";
    for (bytes, line, column) in [
        ([b"[title]\n#1 caf\xe9\n[puzzle]\n", &cells[..]].concat(), 2, 7),
        ([b"[title]\nAnna\x92s caf\xe9\n[puzzle]\n", &cells[..]].concat(), 2, 5),
        ([b"[puzzle]\n", &cells[..], b"[constraints]\nformula \x93a < 2\x94 r1c2"].concat(), 4, 9),
        (b"1 \x95 \x95 4\n\x95 \x95 1 \x95\n\x95 1 \x95 \x95\n4 \x95 \x95 1".to_vec(), 1, 3),
    ] {
        let error = only_error(&bytes[..]);
        assert_eq!((error.line(), error.column()), (line, column), "{error}");
        assert!(error.cause().contains("not UTF-8"), "{error}");
    }
    let unmarked = Vec::from_iter(PUZZLE.encode_utf16().flat_map(u16::to_le_bytes));
    assert!(only_error(&unmarked[..]).hint().unwrap().contains("UTF-8"));
    let error = sudoku_sat::read_text(&b"AB\n\xc4B"[..]).unwrap_err();
    assert!(error.to_string().contains("line 2 is not UTF-8"));
}

#[test]
fn a_pause_in_the_first_bytes_loses_none_of_them() {
    /// Times out before each byte.
    struct Slow<'a>(&'a [u8], bool);
    impl io::Read for Slow<'_> {
        fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
            self.1 = !self.1;
            if self.1 { Err(io::ErrorKind::TimedOut.into()) } else { self.0.read(&mut out[..1]) }
        }
    }
    let marked = format!("\u{feff}{PUZZLE}");
    let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [PUZZLE.as_bytes(), marked.as_bytes(), &wide] {
        assert_eq!(read_with(Slow(bytes, false), ReadOptions::default()), [Ok(PUZZLE.to_owned())]);
    }
}

#[test]
fn a_small_puzzle_under_a_larger_size_blames_that_size() {
    let options = sudoku_sat::ReadOptions::default().shape(sudoku_sat::Shape::CLASSIC);
    let mut reader = sudoku_sat::Reader::with_options(&b"1234............"[..], options);
    let error = reader.next().unwrap().unwrap_err().in_source("typed");
    assert!(error.ends_with("are for another size"), "{error}");
}
