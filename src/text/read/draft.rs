//! One puzzle as some layout has gathered it, before its size and alphabet are settled.

use super::{Columns, Judged, Mention, Place, ReadError, Text, Token, Variant};
use crate::text::drawn::Guessing;
use crate::text::import::{Imported, fpuzzles, sudoku_maker, sudoku_pad};
use crate::{
    About, Cell, Constraint, DigitSet, Entries, Shape,
    puzzle::{Offset, constraint::Allowance},
};

/// A puzzle, or the error that stands in its place.
pub(super) type Item = Result<Draft, ReadError>;

pub(super) fn columns_of(item: &Item) -> &Columns {
    item.as_ref().map_or_else(|error| &error.columns, |draft| &draft.extras.columns)
}

/// The item as the one of this record, which even an error has to name.
pub(super) fn in_record(mut item: Item, columns: Columns) -> Item {
    match &mut item {
        Ok(draft) => draft.extras.columns = columns,
        Err(error) => error.columns = columns,
    }
    item
}

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub cells: Vec<Token>,
    pub at: Place,
    /// Whether the cells came as one run, so that they may be a place for each digit of each cell.
    pub is_one_line: bool,
    /// Whether such a run is part of a picture or of sections, and so not one of a list of puzzles.
    pub is_shown_as_grid: bool,
    /// Whether to answer in numbers when the cells themselves show no alphabet.
    pub prefers_numbers: bool,
    /// Whether it is one of more grids with nothing between them than could be checked for a missing row.
    pub may_be_shifted: bool,
    pub variant: Variant,
    pub extras: Box<Extras>,
}

/// What few layouts have.
#[derive(Clone, Debug, Default)]
pub(super) struct Extras {
    /// The boxes that the grid's frame shows.
    pub drawn_boxes: Option<Shape>,
    /// Clues that a format states as numbers, not as text.
    pub clues: Vec<(Cell, DigitSet)>,
    pub entries: Option<Written>,
    pub has_entries_as_clues: bool,
    /// A word of the player's pencilmarks for each cell.
    pub marks: Vec<Token>,
    pub solution: Option<Written>,
    pub solved_by: SolvedBy,
    /// The digits in a record's field for an attempt, and that field's name if there were others.
    pub attempt: Option<Written>,
    pub chosen_field: Option<String>,
    /// That field's text, if it is more than one run of cells and has to be searched.
    pub response: Option<(String, Place)>,
    /// The field that is judged unless another is named.
    pub judged: Option<Judged>,
    /// Where constraints were written, if not with the cells.
    pub places: Vec<(Constraint, Place)>,
    pub caption: Caption,
    pub columns: Columns,
    /// The names of a record's fields that are neither read nor rules.
    pub unread_columns: Vec<String>,
    pub mentions: Vec<Mention>,
    /// Whether a field's name says that the cells are the puzzle.
    pub is_named: bool,
    /// The side of a board that its field is named after.
    pub side: Option<Offset>,
    pub about: About,
    /// Set if what the drawings mean is still to be guessed.
    pub guessing: Option<Guessing>,
    pub notes: Vec<String>,
}

impl Extras {
    /// Whether the digits beside the puzzle are written as numbers, which its own may not show.
    pub fn have_numbers(&self) -> bool {
        let is_number = |token: &Token| matches!(&token.text, Text::Word(word) if word.contains('/') || word.parse().is_ok_and(|number: u8| number > 9));
        let has_number = |written: &Written| matches!(written, Written::Cells(cells, _) if cells.iter().any(is_number));
        self.marks.iter().any(is_number)
            || self.solution.iter().chain(&self.entries).any(has_number)
    }
}

/// What the words beside the cells on their line amount to, apart from any rules.
#[derive(Clone, Debug, Default)]
pub(super) struct Caption {
    pub first_unread: Option<String>,
    /// Whether the line is a sentence. A full grid in one is likely the answer to something.
    pub is_sentence: bool,
    pub names_solution: bool,
}

/// Who wrote the solution that stands beside a puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum SolvedBy {
    #[default]
    Setter,
    /// The setter, or else someone whose answer is to be judged.
    Anyone,
    /// This tool, which knew no more than the rules that were read.
    Solver,
}

/// Digits that are not clues.
#[derive(Clone, Debug)]
pub(super) enum Written {
    /// A token for each cell, in the puzzle's alphabet.
    Cells(Vec<Token>, Place),
    Parsed(Entries),
    Damaged(ReadError),
}

impl Written {
    pub fn lacking(field: &str, at: Place) -> Self {
        Self::Damaged(at.error(format!("there is no column or key {field:?}")))
    }
}

impl From<Item> for Written {
    fn from(item: Item) -> Self {
        // An answer may repeat the puzzle before its solution.
        item.map_or_else(Self::Damaged, |Draft { cells, at, extras, .. }| {
            extras.attempt.or(extras.solution).unwrap_or(Self::Cells(cells, at))
        })
    }
}

impl Draft {
    pub fn grid(cells: Vec<Token>, at: Place) -> Self {
        Self { cells, at, ..Self::default() }
    }

    pub fn one_line(cells: Vec<Token>, at: Place) -> Self {
        Self { is_one_line: true, ..Self::grid(cells, at) }
    }

    /// One run of cells, with a character for each.
    pub fn of_chars(text: &str, at: Place) -> Self {
        Self::one_line(Token::each_char(text, at).collect(), at)
    }

    /// A puzzle with no givens, for rules that come without a grid.
    pub fn blank(size: usize, at: Place) -> Self {
        Self::grid(vec![Token::new(".", at); size * size], at)
    }

    pub fn blank_on(shape: Shape, at: Place) -> Self {
        let mut draft = Self::grid(vec![Token::new(".", at); shape.cell_count()], at);
        draft.variant.set_shape(shape);
        draft
    }

    /// The JSON of f-puzzles or SudokuMaker. If it is damaged, only its surroundings show which.
    pub fn of_setters_json(
        json: Result<serde_json::Value, String>,
        seems_maker: bool,
        at: Place,
        options: &Variant,
    ) -> Item {
        let is_maker =
            |json: &serde_json::Value| sudoku_maker::is_format(|key| json.get(key).is_some());
        if json.as_ref().map_or(seems_maker, is_maker) {
            Self::imported("SudokuMaker", at, options, |left| sudoku_maker::read(&json?, left))
        } else {
            Self::imported("f-puzzles", at, options, |left| fpuzzles::read(&json?, left))
        }
    }

    pub fn of_sudoku_pad(
        json: Result<serde_json::Value, String>,
        at: Place,
        options: &Variant,
    ) -> Item {
        Self::imported("SudokuPad", at, options, |left| sudoku_pad::read(&json?, left))
    }

    /// What an importer makes of a puzzle, within the time and the room for one.
    pub fn imported(
        format: &str,
        at: Place,
        options: &Variant,
        read: impl FnOnce(Allowance) -> Result<Imported, String>,
    ) -> Item {
        let allowance = options.allowance.started();
        let refusal = |cause| at.error(format!("this {format} puzzle cannot be read: {cause}"));
        let imported = read(allowance).map_err(|cause: String| refusal(cause).within(allowance))?;
        let Imported { variant, clues, entries, about, notes, guessing } = imported;
        let entries = (!entries.is_empty()).then_some(Written::Parsed(entries));
        let extras =
            Box::new(Extras { clues, entries, about, notes, guessing, ..Extras::default() });
        let blank = match variant.board_shape() {
            Some(shape) => Self::blank_on(shape.map_err(|error| refusal(error.to_string()))?, at),
            None => Self::blank(variant.size().unwrap_or_default(), at),
        };
        Ok(Self { extras, ..blank }.with(variant))
    }

    /// Whether it has a digit in every cell, as a solution has.
    pub fn is_full(&self) -> bool {
        let board = self.variant.board_shape().and_then(Result::ok);
        let size = board.map_or(self.cells.len().isqrt(), Shape::size);
        let is_digit = |token: &Token| match token.text {
            Text::Char(c) => !token.may_be_blank() || (size > 9 && c == '0'),
            _ => size > 9 && token.rough_value().is_some(),
        };
        self.cells.iter().all(is_digit)
            && self.cells.iter().filter(|token| token.may_be_blank()).count() <= size
    }

    /// Adds what was stated around the cells to what they state themselves.
    pub fn with(mut self, around: Variant) -> Self {
        self.variant.merge(around);
        self
    }

    pub fn noting(mut self, note: Option<&str>) -> Self {
        self.extras.notes.extend(note.map(str::to_owned));
        self
    }
}
