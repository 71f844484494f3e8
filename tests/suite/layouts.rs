//! Random puzzles in random layouts, whole and damaged.

use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};
use sudoku_sat::{Drawing, Puzzle, Reader, Shape, text::Symbols};

use crate::support::random::{self, Random};

type Rows = Vec<Vec<String>>;

#[derive(Debug)]
struct Layout {
    shape: Shape,
    symbols: Symbols,
    blank: &'static str,
    between_cells: &'static str,
    between_boxes: &'static str,
    around_row: (&'static str, &'static str),
    between_rows: &'static str,
    between_bands: &'static str,
    around_grid: (&'static str, &'static str),
    between_grids: &'static str,
}

impl Layout {
    fn random(source: &mut Random) -> Self {
        let size = *[4, 6, 9, 9, 9, 9, 12, 16].choose(source).unwrap();
        let mut pick = |options: &[&'static str]| *options.choose(source).unwrap();
        let alphabet = if size == 16 {
            pick(&["123456789ABCDEFG", "0123456789ABCDEF", "abcdefghijklmnop"])
        } else {
            ""
        };
        let marks: &[_] = if alphabet.starts_with('0') {
            &[".", "-", "_"]
        } else {
            &[".", ".", "0", "0", "_", "*", "-", "x", "?", "·"]
        };
        let mut layout = Self {
            shape: Shape::new(size).unwrap(),
            symbols: alphabet.parse().unwrap_or_default(),
            blank: pick(marks),
            between_cells: "",
            between_boxes: "",
            around_row: ("", ""),
            between_rows: "\n",
            between_bands: "\n",
            around_grid: (
                pick(&["", "", "Grid 07\n", "# 12 clues\n", "Daily puzzle (hard), 2024-01-15\n"]),
                "\n",
            ),
            between_grids: pick(&["\n", "\n\n"]),
        };
        match pick(&["line", "plain", "framed", "sheet", "array"]) {
            "line" => {
                (layout.between_rows, layout.between_bands, layout.between_grids) = ("", "", "");
                layout.around_grid = (
                    pick(&["", "17,", "a41f09c2d7be "]),
                    pick(&["\n", " 7.2\n", ",easy\n", " #Hard\n"]),
                );
            }
            "plain" => {
                layout.between_cells = pick(&["", " ", "  "]);
                layout.between_boxes = pick(&[layout.between_cells, "  ", "|", " | "]);
                layout.between_bands = pick(&["\n", "\n\n", "\n------+------\n", "\n=====\n"]);
            }
            "framed" => {
                (layout.between_cells, layout.between_boxes, layout.around_row) =
                    (" ", " │ ", ("║ ", " ║"));
                (layout.between_bands, layout.around_grid) =
                    ("\n╟───┼───╢\n", ("╔═══╗\n", "\n╚═══╝\n"));
            }
            "sheet" => {
                let (delimiter, quote) =
                    *[(",", ""), (";", ""), ("\t", ""), ("\",\"", "\"")].choose(source).unwrap();
                (layout.between_cells, layout.between_boxes, layout.around_row) =
                    (delimiter, delimiter, (quote, quote));
                layout.blank = *["", "", layout.blank].choose(source).unwrap();
            }
            _ => {
                let brackets = [
                    (("[", "]"), ("board = [", "]\n")),
                    (("{", "}"), ("int[][] g = {\n", "\n};\n")),
                    (("[", "]"), ("{\"grid\": [", "]}\n")),
                ];
                (layout.between_cells, layout.between_boxes) = (", ", ", ");
                (layout.blank, layout.symbols) =
                    (pick(&["0", "-1", "null", "None"]), Symbols::NUMBERS);
                layout.between_rows = pick(&[",\n  ", ", "]);
                layout.between_bands = layout.between_rows;
                (layout.around_row, layout.around_grid) = *brackets.choose(source).unwrap();
            }
        }
        layout
    }

    /// A puzzle in which every digit appears, so that it shows its alphabet and its size.
    fn puzzle(&self, source: &mut Random) -> Puzzle {
        let (mut puzzle, solution) =
            random::planted(self.shape.size(), source.random_range(0.2..0.7), source);
        let row = source.random_range(0..self.shape.size());
        let cells = self.shape.cells().zip(solution).filter(|(cell, _)| cell.row() == row);
        cells.for_each(|(cell, value)| puzzle.give(cell, random::digit(value)));
        puzzle
    }

    fn rows(&self, puzzle: &Puzzle) -> Rows {
        let text = |cell| {
            puzzle
                .given(cell)
                .map_or(self.blank.to_owned(), |digit| self.symbols.spell(digit, self.shape))
        };
        self.shape
            .cells()
            .map(text)
            .collect::<Vec<_>>()
            .chunks(self.shape.size())
            .map(<[_]>::to_vec)
            .collect()
    }

    fn render(&self, grids: &[Rows]) -> String {
        let join = |items: Vec<String>, group, inner, outer| {
            items.chunks(group).map(|items| items.join(inner)).collect::<Vec<_>>().join(outer)
        };
        let row = |cells: &Vec<String>| {
            let cells =
                join(cells.clone(), self.shape.box_width(), self.between_cells, self.between_boxes);
            format!("{}{cells}{}", self.around_row.0, self.around_row.1)
        };
        let grid = |rows: &Rows| {
            let rows = join(
                rows.iter().map(row).collect(),
                self.shape.box_height(),
                self.between_rows,
                self.between_bands,
            );
            format!("{}{rows}{}", self.around_grid.0, self.around_grid.1)
        };
        grids.iter().map(grid).collect::<Vec<_>>().join(self.between_grids)
    }
}

fn saved(text: &str, source: &mut Random) -> Vec<u8> {
    let text = text.replace('\n', ["\n", "\r\n", "\r"].choose(source).unwrap());
    let marked = format!("\u{feff}{text}");
    match source.random_range(0..6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

fn damage(rows: &mut Rows, source: &mut Random) {
    let (row, column) = (source.random_range(0..rows.len()), source.random_range(0..rows.len()));
    match source.random_range(0..5) {
        0 => drop(rows[row].remove(column)),
        1 => rows[row].insert(column, "2".to_owned()),
        2 => rows[row][column] = ["Z", "$", "é"].choose(source).unwrap().to_string(),
        3 => drop(rows.remove(row)),
        _ => rows.insert(row, rows[row].clone()),
    }
}

/// Hands over a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8]);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut out[..3])
    }
}

fn read(bytes: &[u8]) -> Vec<Result<Puzzle, String>> {
    Reader::new(Trickle(bytes))
        .map(|entry| entry.map(|entry| entry.puzzle).map_err(|error| error.to_string()))
        .collect()
}

proptest! {
    #![proptest_config(random::cases(1500))]

    #[test]
    fn any_layout_reads_back(mut source in random::source(), count in 1..4) {
        let layout = Layout::random(&mut source);
        let puzzles: Vec<_> = (0..count).map(|_| layout.puzzle(&mut source)).collect();
        let text = layout.render(&puzzles.iter().map(|puzzle| layout.rows(puzzle)).collect::<Vec<_>>());
        let found = read(&saved(&text, &mut source));
        prop_assert!(found == puzzles.into_iter().map(Ok).collect::<Vec<_>>(), "{:?} from\n{}", found.iter().map(|r| r.as_ref().map(Puzzle::to_string)).collect::<Vec<_>>(), text);
    }

    #[test]
    fn a_damaged_puzzle_is_refused_and_its_neighbours_are_kept(mut source in random::source()) {
        let layout = Layout::random(&mut source);
        let puzzles: Vec<_> = (0..3).map(|_| layout.puzzle(&mut source)).collect();
        let mut grids: Vec<_> = puzzles.iter().map(|puzzle| layout.rows(puzzle)).collect();
        // Beside a missing or extra row, an empty one could as well be a separator.
        prop_assume!(grids.iter().flatten().all(|row| row.iter().any(|cell| cell != layout.blank)));
        // Three quarters of a 4x4 line could as well be an id.
        prop_assume!(layout.shape.size() > 4 || !layout.between_rows.is_empty());
        damage(&mut grids[1], &mut source);
        let text = layout.render(&grids);
        let found = read(text.as_bytes());
        let is_right = matches!(&found[..], [Ok(first), Err(_), Ok(last)] if *first == puzzles[0] && *last == puzzles[2]);
        prop_assert!(is_right, "{:?} from\n{}", found.iter().map(|r| r.as_ref().map(Puzzle::to_string)).collect::<Vec<_>>(), text);
    }

    #[test]
    fn our_own_output_reads_back(mut source in random::source(), size in prop::sample::select(vec![4, 6, 8, 9, 10, 16])) {
        let puzzle = if size < 8 { random::small(&mut source) } else { random::planted(size, 0.4, &mut source).0 };
        let marked: Vec<_> = puzzle.shape().cells().filter(|_| source.random_bool(0.2)).collect();
        for text in [puzzle.to_string(), format!("{puzzle:#}"), Drawing::of(&puzzle).marked(&marked).grid()] {
            prop_assert_eq!(text.parse(), Ok(puzzle.clone()), "{}", text);
        }
    }

    #[test]
    fn mangled_text_and_arbitrary_bytes_end_without_a_panic(mut source in random::source(), noise: Vec<u8>) {
        let layout = Layout::random(&mut source);
        let mut bytes = layout.render(&[layout.rows(&layout.puzzle(&mut source))]).into_bytes();
        let pieces = ["\n", "[", "]", "{\"", "|", ",", " ", "\t", "<a>", "<game data='", "[puzzle]\n", "\n[cages]\n", "3x3::k:", "é", "---------\n", "         \n"];
        for _ in 0..source.random_range(1..8) {
            let start = source.random_range(0..=bytes.len());
            let end = bytes.len().min(start + source.random_range(0..20));
            bytes.splice(start..end, pieces.choose(&mut source).unwrap().bytes());
        }
        prop_assert!(!read(&bytes).is_empty() && !read(&noise).is_empty());
    }
}
