//! What one pair of brackets holds, and what that makes it: a row, a grid, or a list of puzzles.

use std::collections::VecDeque;

use itertools::Itertools;

use super::row::{self, Extent, Row};
use crate::Shape;
use crate::text::read::{Class, Draft, FEWEST_CELLS, Item, MAX_CELLS, Place, Token, Variant};
use crate::text::read::{
    board::{choice, rows},
    is_square,
};
use crate::text::read::{classify::classify_value, plain::plain, quote, token::whole_float};

/// Short lists, such as coordinates or dimensions, make no grid.
const FEWEST_IN_ROWS: usize = 12;

pub type Found = VecDeque<Item>;

#[derive(Default)]
pub struct List {
    pub at: Place,
    is_braced: bool,
    pub is_ignored: bool,
    has_puzzles: bool,
    scalars: Vec<Token>,
    rows: Vec<(Row, Place)>,
}

/// Whether some board has a row of so many cells, and no ordinary puzzle has as many in all.
fn is_row_of_board(count: usize, options: &Variant) -> bool {
    let has_row = |shape: &Shape| {
        count == shape.columns()
            || shape
                .cells()
                .dedup_by_with_count(|a, b| a.row() == b.row())
                .any(|(own, _)| own == count)
    };
    let is_likely = options.board.is_some()
        || ((10..Shape::CLASSIC.cell_count()).contains(&count) && !is_square(count));
    is_likely && choice::candidates(options).iter().any(has_row)
}

impl List {
    pub fn open(bracket: char, at: Place, parent: Option<&Self>) -> Self {
        let is_ignored = parent.is_some_and(|parent| parent.is_ignored);
        Self { at, is_braced: bracket == '{', is_ignored, ..Self::default() }
    }

    pub fn ignore(&mut self) {
        *self = Self { at: self.at, is_ignored: true, ..Self::default() };
    }

    pub fn may_be_object(&self) -> bool {
        self.is_braced && !self.is_ignored && !self.is_unfinished()
    }

    pub fn has_cells(&self) -> bool {
        !self.rows.is_empty()
            || self.scalars.iter().any(|scalar| scalar.may_be_cell(9, &Variant::default()))
    }

    /// Whether losing this list's end could lose a puzzle.
    pub fn is_unfinished(&self) -> bool {
        self.has_puzzles || self.has_cells()
    }

    pub fn value(
        &mut self,
        text: &str,
        is_quoted: bool,
        at: Place,
        options: &Variant,
        found: &mut Found,
    ) {
        let text = &*plain(text);
        if self.is_ignored {
            return;
        }
        let is_short = text.len() <= 3 || (!is_quoted && text.len() < 9);
        if is_short || whole_float(text).is_some() || Token::new(text, at).may_be_blank() {
            return self.scalar(Token::new(text.trim(), at), found);
        }
        let has_space_blanks =
            text.len() == 9 && text.chars().all(|c| matches!(c, ' ' | '1'..='9'));
        let chars = row::chars(text, at);
        if is_row_of_board(chars.len(), options)
            && chars.iter().all(|c| c.is_gap() || c.may_be_cell(9, options))
        {
            return self.row(Row::of(chars, false, options), at, options, found);
        }
        match classify_value(text, at, options) {
            Class::Puzzle(item) => self.puzzle(item, found),
            _ if has_space_blanks => self.row(
                Row::of(Token::each_char(text, at).collect(), false, options),
                at,
                options,
                found,
            ),
            Class::Row(row) => self.row(row, at, options, found),
            _ => self.scalar(Token::new(text, at), found),
        }
    }

    fn scalar(&mut self, token: Token, found: &mut Found) {
        self.scalars.push(token);
        if self.scalars.len() > MAX_CELLS {
            found.push_back(Err(self.at.error("this list has more cells than any puzzle")));
            self.ignore();
        }
    }

    pub fn puzzle(&mut self, item: Item, found: &mut Found) {
        self.has_puzzles = true;
        self.flush_small_puzzles(found);
        found.push_back(item);
    }

    fn row(&mut self, row: Row, at: Place, options: &Variant, found: &mut Found) {
        if row.extent == Extent::Whole && !is_row_of_board(row.cells.len(), options) {
            return self.puzzle(Ok(row.into_draft(at)), found);
        }
        self.rows.push((row, at));
        if self.rows.len() > Shape::MAX_SIZE && !self.flush_small_puzzles(found) {
            found.extend(self.grid(options));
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
        let grid = self.grid(options);
        let row = Row::of(self.scalars, true, options);
        let gaps = row.cells.iter().filter(|cell| cell.is_gap()).count();
        let is_row = self.rows.is_empty() && 2 * (row.strays - gaps) < row.cells.len();
        let mut outermost = Self::default();
        let is_outermost = parent.is_none();
        let parent = parent.unwrap_or(&mut outermost);
        parent.has_puzzles |= self.has_puzzles;
        match grid {
            Some(grid) => parent.puzzle(grid, found),
            None if is_row && is_outermost && row.cells.len() >= FEWEST_CELLS => {
                found.push_back(Ok(row.into_draft(self.at)))
            }
            None if is_row => parent.row(row, self.at, options, found),
            None => {}
        }
    }

    fn grid(&self, options: &Variant) -> Option<Item> {
        if options.board.is_some() || self.rows.len() > options.size().unwrap_or(9) {
            let splits = Vec::from_iter(self.rows.iter().map(rows::Split::of_row));
            if let Some((item, _)) = rows::read(&splits, options, false) {
                return Some(item);
            }
        }
        let cells: usize = self.rows.iter().map(|(row, _)| row.cells.len()).sum();
        let are_short = self.rows.iter().all(|(row, _)| row.cells.len() < Shape::MIN_SIZE);
        if cells < FEWEST_IN_ROWS || are_short {
            return None;
        }
        let size = self.rows.len();
        let Some((misfit, at)) = self.rows.iter().find(|(row, _)| row.cells.len() != size) else {
            let cells = self.rows.iter().flat_map(|(row, _)| row.cells.iter().cloned()).collect();
            let prefers_numbers = self.rows[0].0.is_delimited;
            return Some(Ok(Draft { prefers_numbers, ..Draft::grid(cells, self.at) }));
        };
        let text = Vec::from_iter(misfit.cells.iter().map(Token::to_string));
        let (count, text) = (text.len(), quote(&text.join(",")));
        let cause = format!("the array has {size} rows, and this one has {count} cells: {text}");
        Some(Err(at.error(cause).with_hint("a grid has as many rows as each row has cells")))
    }
}
