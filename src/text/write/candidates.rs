//! A position as text, with each cell's candidates in a little block, so that a 9x9 fits 80 columns.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::{Drawing, Role};
use crate::Cell;

impl Role {
    /// The mark after a candidate, and its colour where there is any.
    fn look(self) -> (char, Style) {
        match self {
            Self::Fact => ('*', AnsiColor::Cyan.on_default().bold()),
            Self::Removed => ('x', AnsiColor::Red.on_default().bold()),
            Self::Placed => ('!', AnsiColor::Green.on_default().bold()),
        }
    }
}

impl Drawing<'_> {
    /// The lines of the grid. A cell that has its digit shows it in parentheses.
    pub(crate) fn candidate_lines(&self) -> Vec<String> {
        let shape = self.puzzle.shape();
        let (rows, columns, digits) = (shape.rows(), shape.columns(), shape.digit_count());
        let across = (digits - 1).isqrt() + 1;
        let widths = shape.digits().map(|digit| self.symbols.spell(digit, shape).chars().count());
        let slot = 1 + widths.max().unwrap_or(1);
        let region = |row: usize, column: usize| {
            shape.cell(row, column).map(|cell| self.puzzle.region_of(cell))
        };
        let mut lines = Vec::new();
        for row in 0..=rows {
            let has_wall = |column| region(row, column) != region(row.wrapping_sub(1), column);
            let rule = (0..columns).map(|column| {
                if has_wall(column) { "-" } else { " " }.repeat(across * slot + 1) + "+"
            });
            lines.push(rule.fold("+".to_owned(), |line, piece| line + &piece));
            for tier in (0..digits.div_ceil(across)).filter(|_| row < rows) {
                let block = |column| {
                    let wall =
                        if region(row, column) == region(row, column + 1) { ' ' } else { '|' };
                    format!(" {}{wall}", self.tier(Cell::at(row, column), tier, across, slot))
                };
                lines.push(format!("|{}", (0..columns).map(block).format("")));
            }
        }
        lines
    }

    /// One line of a cell's block.
    fn tier(&self, cell: Cell, tier: usize, across: usize, slot: usize) -> String {
        let shape = self.puzzle.shape();
        if let Some(digit) = self.digit(cell) {
            let is_middle = tier == (shape.digit_count().div_ceil(across) - 1) / 2;
            let text = is_middle.then(|| format!("({})", self.symbols.spell(digit, shape)));
            let text = text.unwrap_or_default();
            return format!("{text:^0$}", across * slot);
        }
        let candidate = |index: usize| {
            let Some(digit) = self.candidates(cell).iter().find(|digit| digit.index() == index)
            else {
                return " ".repeat(slot);
            };
            let role = self.spotlight.and_then(|spotlight| spotlight.role(cell, digit));
            let (mark, style) = role.map_or((' ', Style::new()), Role::look);
            let style = if self.colour { style } else { Style::new() };
            format!("{style}{:>1$}{mark}{style:#}", self.symbols.spell(digit, shape), slot - 1)
        };
        (tier * across..).take(across).map(candidate).collect()
    }
}
