//! What one pair of brackets holds, and what that makes it: a row, a grid, or a puzzle's fields.

use super::Found;
use crate::{
    Shape,
    text::{
        read::{
            ReadError,
            classify::{Kind, classify},
            draft::Draft,
            error::quote,
            one_line::MAX_CELLS,
            row::{Extent, Row},
            token::{Place, Token},
        },
        variant::Variant,
    },
};

/// Values under keys that start like these resemble puzzles and are not.
const NOT_PUZZLES: [&str; 7] = ["sol", "answer", "candidates", "error", "source", "fixes", "note"];
/// Text under these keys is a puzzle, however damaged.
const PUZZLES: [&str; 3] = ["puzzle", "quiz", "quizzes"];

pub(super) struct Level {
    pub at: Place,
    may_be_object: bool,
    key: Option<String>,
    is_ignored: bool,
    has_puzzles: bool,
    scalars: Vec<Token>,
    rows: Vec<(Row, Place)>,
    /// An object's puzzle waits for the closing brace, because its rules may follow it.
    held: Option<Result<Draft, ReadError>>,
    variant: Result<Variant, ReadError>,
}

/// The puzzle that a string or a word is, if it is one.
pub(super) fn whole_puzzle(
    text: &str,
    at: Place,
    options: &Variant,
) -> Option<Result<Draft, ReadError>> {
    match classify(text, at, options) {
        Kind::Whole(draft) => Some(draft),
        _ => None,
    }
}

impl Level {
    pub fn open(bracket: char, at: Place, parent: Option<&mut Self>) -> Self {
        let mut is_ignored = false;
        if let Some(parent) = parent {
            is_ignored = parent.ignores_value();
            if let Some(field) = parent.variant_field().filter(|_| !is_ignored) {
                parent.variant = Err(ReadError::new(at, format!("{field:?} has to be a string")));
                is_ignored = true;
            }
        }
        Self {
            at,
            may_be_object: bracket == '{',
            key: None,
            is_ignored,
            has_puzzles: false,
            scalars: Vec::new(),
            rows: Vec::new(),
            held: None,
            variant: Ok(Variant::default()),
        }
    }

    pub fn ignore(&mut self) {
        *self = Self { is_ignored: true, ..Self::open('[', self.at, None) };
    }

    pub fn key(&mut self, name: &str) {
        if self.may_be_object {
            self.key = Some(name.to_lowercase());
        }
    }

    pub fn has_cells(&self) -> bool {
        self.key.is_some()
            || !self.rows.is_empty()
            || self.scalars.iter().any(|scalar| scalar.may_be_cell(9, &Variant::default()))
    }

    /// Whether losing this level's end could lose a puzzle.
    pub fn is_unfinished(&self) -> bool {
        self.has_puzzles || self.has_cells() || self.held.is_some()
    }

    fn ignores_value(&self) -> bool {
        self.is_ignored
            || self
                .key
                .as_ref()
                .is_some_and(|key| NOT_PUZZLES.iter().any(|start| key.starts_with(start)))
    }

    fn variant_field(&self) -> Option<&'static str> {
        Variant::FIELDS.into_iter().find(|field| self.key.as_deref() == Some(field))
    }

    pub fn value(
        &mut self,
        text: &str,
        is_quoted: bool,
        at: Place,
        options: &Variant,
        found: &mut Found,
    ) {
        if self.ignores_value() {
            return;
        }
        if let Some(field) = self.variant_field() {
            if let (true, Ok(variant)) = (is_quoted, &mut self.variant)
                && let Err(cause) = variant.set(field, text)
            {
                self.variant = Err(ReadError::new(at, cause));
            }
            return;
        }
        let is_cell = text.len() <= 3
            || (!is_quoted && text.len() < 9)
            || Token::new(text, at).may_be_blank();
        if is_cell {
            return self.scalar(Token::new(text.trim(), at), found);
        }
        let is_named = self.key.as_deref().is_some_and(|key| PUZZLES.contains(&key)) && is_quoted;
        let has_space_blanks =
            text.len() == 9 && text.chars().all(|c| matches!(c, ' ' | '1'..='9'));
        match classify(&text.replace("\\n", "  "), at, options) {
            Kind::Whole(draft) => self.puzzle(draft, found),
            _ if is_named && text.len() >= 16 && !text.contains(' ') => {
                self.puzzle(Draft::from_value(text, at, options.clone()), found)
            }
            _ if has_space_blanks => {
                self.row(Row::of(Token::each_char(text, at).collect(), false, options), at, found)
            }
            Kind::Row(row) => self.row(row, at, found),
            _ => self.scalar(Token::new(text, at), found),
        }
    }

    fn scalar(&mut self, token: Token, found: &mut Found) {
        if self.scalars.len() == MAX_CELLS {
            found.push_back(Err(ReadError::new(
                self.at,
                "this list has more cells than any puzzle",
            )));
            self.ignore();
        } else if self.key.is_none() {
            self.scalars.push(token);
        }
    }

    fn puzzle(&mut self, draft: Result<Draft, ReadError>, found: &mut Found) {
        self.has_puzzles = true;
        if self.key.is_some() {
            found.extend(self.held.replace(draft));
        } else {
            self.flush_small_puzzles(found);
            found.push_back(draft);
        }
    }

    fn row(&mut self, row: Row, at: Place, found: &mut Found) {
        if self.key.is_some() || row.extent == Extent::Whole {
            if row.extent != Extent::Row {
                self.puzzle(Ok(row.into_draft(at)), found);
            }
            return;
        }
        self.rows.push((row, at));
        if self.rows.len() > Shape::MAX_SIZE && !self.flush_small_puzzles(found) {
            found.extend(self.grid());
            self.rows.clear();
        }
    }

    /// Returns the rows as puzzles of their own, if every one can be.
    fn flush_small_puzzles(&mut self, found: &mut Found) -> bool {
        let are_puzzles = self.rows.iter().all(|(row, _)| row.extent == Extent::Either);
        if are_puzzles {
            found.extend(self.rows.drain(..).map(|(row, at)| Ok(row.into_draft(at))));
        }
        are_puzzles
    }

    pub fn close(mut self, parent: Option<&mut Self>, options: &Variant, found: &mut Found) {
        let is_square =
            self.rows.first().is_some_and(|(row, _)| row.cells.len() == self.rows.len());
        if !is_square {
            self.flush_small_puzzles(found);
        }
        let grid = self.grid();
        let has_rules = self.variant != Ok(Variant::default());
        match self.held {
            Some(held) => found.push_back(self.variant.and_then(|variant| Ok(held?.with(variant)))),
            None if has_rules && self.has_puzzles => found.push_back(Err(ReadError::new(
                self.at,
                "these rules stand apart from the puzzles, and were not applied",
            )
            .with_hint("put them in the same object as each puzzle"))),
            None => {}
        }
        let row = Row::of(self.scalars, true, options);
        let is_row = self.rows.is_empty() && 2 * row.strays < row.cells.len();
        let mut outermost = Self::open('[', self.at, None);
        let is_outermost = parent.is_none();
        let parent = parent.unwrap_or(&mut outermost);
        parent.has_puzzles |= self.has_puzzles;
        match grid {
            Some(grid) => parent.puzzle(grid, found),
            None if is_row && is_outermost && row.cells.len() >= 16 => {
                found.push_back(Ok(row.into_draft(self.at)))
            }
            None if is_row => parent.row(row, self.at, found),
            None => {}
        }
    }

    /// The grid that the rows make. Short lists, such as coordinates or dimensions, make none.
    fn grid(&self) -> Option<Result<Draft, ReadError>> {
        let cells: usize = self.rows.iter().map(|(row, _)| row.cells.len()).sum();
        if cells < 12 || self.rows.iter().all(|(row, _)| row.cells.len() < Shape::MIN_SIZE) {
            return None;
        }
        let size = self.rows.len();
        let Some((misfit, at)) = self.rows.iter().find(|(row, _)| row.cells.len() != size) else {
            let cells = self.rows.iter().flat_map(|(row, _)| row.cells.iter().cloned()).collect();
            return Some(Ok(Draft {
                prefers_numbers: self.rows[0].0.is_delimited,
                ..Draft::grid(cells, self.at)
            }));
        };
        let text: Vec<String> = misfit.cells.iter().map(Token::to_string).collect();
        let cause = format!(
            "the array has {size} rows, and this one has {} cells: {}",
            text.len(),
            quote(&text.join(","))
        );
        Some(Err(
            ReadError::new(*at, cause).with_hint("a grid has as many rows as each row has cells")
        ))
    }
}
