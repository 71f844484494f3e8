//! The arguments that a kind of constraint takes.

use super::{Language, Value};
use crate::puzzle::{Cell, Domains, MAX_HIDDEN_VALUE, Shape};

/// No sum on any grid comes near this.
const MAX_NUMBER: Value = 10_000_000;
/// A table may list this many digits, and a constraint this many cells.
pub(super) const MAX_ARGUMENTS: usize = 100_000;

#[derive(Clone, Copy)]
pub(crate) struct Form(pub Numbers, pub Cells);

#[derive(Clone, Copy)]
pub(crate) enum Numbers {
    None,
    /// One number, from zero up.
    Total,
    /// A total or nothing. One that cannot be reached is a flaw, however large.
    MaybeTotal,
    Digit,
    /// One positive number, or else this function of the grid's size.
    Or(fn(usize) -> Value),
    /// Positive numbers, or else this one.
    ListOr(Value),
    /// Digits, at least one and no more than there are cells.
    Digits,
    /// Any number of rows, each with a digit for every cell.
    Rows,
    /// The least and the most that a hidden cell holds.
    Range,
    /// This many counts, and then at least one value.
    Values(usize),
    /// No numbers, but text in quotes.
    Text(Language),
    /// Any number of pairs of values, or else a formula.
    Pairs,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cells {
    None,
    One,
    /// Two different cells.
    Pair,
    /// Different cells in any order.
    Set,
    /// Like a bag, but runs share the cells where they cross. A rectangle is written as one.
    Area,
    /// Cells in any order, each counting as often as it is named.
    Bag,
    /// Cells in order, each counting as often as it is named.
    List,
    /// The cells that a line visits, in order. A closed loop ends with its first cell again.
    Line,
    /// A whole row or column, from the side on which the clue stands.
    Side,
    /// A whole diagonal, from the end at which the clue stands.
    Diagonal,
    /// Two lists of the same length.
    Twins,
    /// A bulb, and then the lines that leave it.
    Lists,
    /// One or more lists, to each of which the rule applies.
    Groups,
    /// Two or more lists, which the rule compares.
    Several,
    /// One cell, and then the list that its digit is about.
    Led,
    /// Other constraints, on the lines up to `end`. Its cells are all of theirs.
    Block,
}

impl Numbers {
    /// That of the text in quotes, if it takes any.
    pub fn language(self) -> Option<Language> {
        match self {
            Self::Text(language) => Some(language),
            Self::Pairs => Some(Language::Formula),
            _ => None,
        }
    }
}

impl Form {
    /// What is wrong with these arguments on any grid.
    pub fn problem(self, values: &[Value], groups: &[Vec<Cell>]) -> Option<&'static str> {
        let cells: usize = groups.iter().map(Vec::len).sum();
        if cells.max(values.len()) > MAX_ARGUMENTS {
            return Some("it has more than 100,000 cells or numbers");
        }
        let has_cells = groups.iter().all(|group| !group.is_empty());
        let (fits, needs) = match self.1 {
            Cells::None => (groups.is_empty(), "it takes no cells"),
            Cells::One => (cells == 1, "it needs one cell"),
            Cells::Pair => (groups.len() == 1 && cells == 2, "it needs two cells"),
            Cells::Twins => (
                matches!(groups, [a, b] if a.len() == b.len()),
                "it needs two lists of as many cells, with / between them",
            ),
            Cells::Led => (
                matches!(groups, [first, _] if first.len() == 1),
                "it needs one cell, then /, and then the cells that it counts",
            ),
            Cells::Groups if matches!(self.0, Numbers::Pairs) => (
                !groups.is_empty() && groups.iter().all(|cells| cells.len() > 1),
                "each of its lists needs two or more cells",
            ),
            Cells::Groups => (!groups.is_empty(), "it needs cells"),
            Cells::Lists | Cells::Several => {
                (groups.len() >= 2, "it needs two or more lists of cells, with / between them")
            }
            Cells::Block => return None,
            _ => (groups.len() == 1, "it needs one list of cells"),
        };
        if !(fits && has_cells) {
            return Some(needs);
        }
        let are_positive = !values.contains(&0);
        let (fits, needs) = match self.0 {
            Numbers::Pairs => (values.len().is_multiple_of(2), "its numbers have to be pairs"),
            Numbers::None | Numbers::Text(_) => (values.is_empty(), "it takes no number"),
            Numbers::Total | Numbers::Digit => (values.len() == 1, "it needs one number"),
            Numbers::MaybeTotal => return (values.len() > 1).then_some("it takes one sum at most"),
            Numbers::Or(_) => {
                (values.len() <= 1 && are_positive, "it takes one number at most, from 1 up")
            }
            Numbers::ListOr(_) => (are_positive, "its numbers start at 1"),
            Numbers::Digits => {
                ((1..=cells).contains(&values.len()), "it needs digits, no more of them than cells")
            }
            Numbers::Range => (
                matches!(*values, [least, most] if least <= most && most <= MAX_HIDDEN_VALUE),
                "it needs the least and the greatest value, from 0 to 143",
            ),
            Numbers::Values(0) => (!values.is_empty(), "it needs at least one value"),
            Numbers::Values(counts) => (values.len() > counts, "it needs a count and then values"),
            Numbers::Rows => (
                values.len().is_multiple_of(cells),
                "each of its rows needs a digit for every cell",
            ),
        };
        let is_huge = values.iter().any(|&value| value > MAX_NUMBER);
        (!fits).then_some(needs).or(is_huge.then_some("its number is too large for any grid"))
    }

    /// What is wrong with these arguments on a grid of this shape.
    pub fn misfit(
        self,
        values: &[Value],
        groups: &[Vec<Cell>],
        shape: Shape,
        domains: &Domains,
    ) -> Option<String> {
        let mut cells = groups.iter().flatten().copied();
        match cells.find(|&cell| !shape.contains(cell) && !domains.hidden.contains_key(&cell)) {
            Some(cell) if cell.is_hidden() => {
                return Some(format!("{cell} is not declared, as by the line: hidden 0 1 {cell}"));
            }
            Some(cell) if shape.bounds().contains(cell) => {
                return Some(format!("the board has a gap at {cell}"));
            }
            Some(cell) => return Some(format!("{cell} is outside the grid")),
            None => {}
        }
        let digits = match self.0 {
            Numbers::Digit | Numbers::Digits | Numbers::Rows | Numbers::Pairs => values,
            Numbers::Values(counts) => &values[counts..],
            _ => &[],
        };
        if !digits.is_empty()
            && let span = domains.span(groups.iter().flatten().copied())
            && let Some(value) = digits.iter().find(|value| !span.contains(value))
        {
            return Some(format!("{value} is not from {} to {}", span.start(), span.end()));
        }
        let needs = match self.1 {
            Cells::Side => {
                "it needs a whole row or column of one grid, from the edge, such as r3c1-r3c9"
            }
            Cells::Diagonal => "it needs a whole diagonal, such as r1c3-r3c1",
            _ => return None,
        };
        self.1.heading(&groups[0], shape).is_none().then(|| needs.to_owned())
    }
}

impl Cells {
    /// Gives the lists one spelling, so that equal constraints compare equal.
    pub fn normalise(self, groups: &mut [Vec<Cell>]) {
        match (self, groups) {
            (Self::Set | Self::Area | Self::Bag, [cells]) => cells.sort(),
            // A line takes no step from a cell to itself.
            (Self::Line, [cells]) => cells.dedup(),
            _ => {}
        }
    }

    /// A cell that normalised lists name twice, where that means nothing.
    pub fn senseless_repeat(self, groups: &[Vec<Cell>]) -> Option<Cell> {
        let (Self::Set | Self::Pair, [cells]) = (self, groups) else { return None };
        cells.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
    }

    /// The way in which a clue outside the grid looks along its cells, if they cross a whole grid
    /// from the edge of the board. A diagonal may run on through other grids.
    pub fn heading(self, cells: &[Cell], shape: Shape) -> Option<(isize, isize)> {
        let headings = match self {
            Self::Side => [(0, 1), (0, -1), (1, 0), (-1, 0)],
            _ => [(1, -1), (1, 1), (-1, 1), (-1, -1)],
        };
        let first = cells[0];
        headings.into_iter().find(|&step @ (down, right)| {
            let mut grids = shape.grids().filter(|grid| grid.contains(first));
            shape.step(first, (-down, -right)).is_none()
                && (grids.any(|grid| shape.across(grid, first, step) == cells)
                    || (self != Self::Side && shape.ray(first, step) == cells))
        })
    }
}
