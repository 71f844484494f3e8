//! A position as text, with each cell's candidates in a little block, so that a 9x9 fits 80 columns.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::{Drawing, Role};
use crate::{Cell, puzzle::Rectangle, text::read::GAP};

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
    ///
    /// Of several grids, one that holds all of a step is shown alone.
    pub(crate) fn candidate_lines(&self) -> Vec<String> {
        let shape = self.puzzle.shape();
        let has_all = |grid: &Rectangle| {
            let spotlight = self.spotlight.filter(|_| shape.has_several_grids());
            spotlight.is_some_and(|it| it.roles.iter().all(|&(cell, ..)| grid.contains(cell)))
        };
        let alone = shape.grids().find(has_all);
        let shown = alone.unwrap_or(shape.bounds());
        let (rows, columns, digits) = (shown.rows(), shown.columns(), shape.digit_count());
        let across = (digits - 1).isqrt() + 1;
        let widths = shape.digits().map(|digit| self.symbols.spell(digit, shape).chars().count());
        let slot = 1 + widths.max().unwrap_or(1);
        let region = |row: usize, column: usize| {
            let place = (row < rows && column < columns).then(|| shown.at(row, column))?;
            self.region_at(place.row(), place.column())
        };
        let caption = |grid: Rectangle| {
            format!("In {}, {} to {}:", shape.name_of(grid), grid.first, grid.last)
        };
        let mut lines = Vec::from_iter(alone.map(caption));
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
                    format!(" {}{wall}", self.tier(shown.at(row, column), tier, across, slot))
                };
                lines.push(format!("|{}", (0..columns).map(block).format("")));
            }
        }
        lines
    }

    /// One line of a cell's block.
    fn tier(&self, cell: Cell, tier: usize, across: usize, slot: usize) -> String {
        let shape = self.puzzle.shape();
        if !shape.contains(cell) {
            return GAP.to_string().repeat(across * slot);
        }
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
