//! One form for all the classic puzzles that differ only by symmetry.
//!
//! A 9x9 has over three million arrangements. The least is built cell by cell, and an arrangement
//! is given up at the first cell where it sorts after the best so far.

use std::array;

use super::{Cell, Digit, Puzzle, Shape};

const MAX_SIZE: usize = 9;
const BLANK: u8 = 0;
/// It sorts after every digit.
const UNKNOWN: u8 = u8::MAX;

impl Puzzle {
    /// Of all the ways to relabel the digits, transpose the grid, and reorder its bands, its stacks
    /// and the lines within them, the one whose line sorts first, with a blank below 1.
    ///
    /// It is `None` unless this is a classic 4x4, 6x6 or 9x9 with only givens.
    pub(crate) fn canonical(&self) -> Option<Self> {
        let (own, size) = (self.shape(), self.shape().size());
        let is_plain = own.has_boxes() && self.is_classic() && !self.has_pencilmarks();
        let is_covered = matches!(size, 4 | 6 | 9) && is_plain;
        let shape = Shape::new(size).ok().filter(|_| is_covered)?;
        let given = |row, column| {
            let digit = own.cell(row, column).and_then(|cell| self.given(cell));
            digit.map_or(BLANK, |digit| digit.value() as u8)
        };
        let mut minimiser = Minimiser { shape, grid: Default::default(), best: [UNKNOWN; _] };
        // Boxes that are not square lie the usual way only as they are, or only transposed.
        if own.box_height() == shape.box_height() {
            minimiser.try_all(given);
        }
        if own.box_width() == shape.box_height() {
            minimiser.try_all(|row, column| given(column, row));
        }
        let mut least = Self::empty(shape);
        for (cell, name) in shape.cells().zip(minimiser.best) {
            if let Some(digit) = Digit::new(name.into()) {
                least.give(cell, digit);
            }
        }
        Some(least)
    }
}

type Lines = [u8; MAX_SIZE];

/// The choices that lead up to some cell.
#[derive(Clone, Copy, Default)]
struct Arrangement {
    rows: Lines,
    columns: Lines,
    /// Columns that have shown only blanks come first in their stack, and their order is left open.
    is_settled: [bool; MAX_SIZE],
    /// Digits are renamed in order of first appearance.
    names: [u8; MAX_SIZE + 1],
    last_name: u8,
}

struct Minimiser {
    shape: Shape,
    grid: [Lines; MAX_SIZE],
    /// The least line so far, with a place to spare.
    best: [u8; MAX_SIZE * MAX_SIZE + 1],
}

impl Minimiser {
    fn try_all(&mut self, given: impl Fn(usize, usize) -> u8) {
        self.grid = array::from_fn(|row| array::from_fn(|column| given(row, column)));
        let lines = array::from_fn(|line| line as u8);
        self.choose_row(Arrangement { rows: lines, columns: lines, ..Arrangement::default() }, 0);
    }

    fn choose_row(&mut self, so_far: Arrangement, row: usize) {
        let height = self.shape.box_height();
        let starts_band = row.is_multiple_of(height);
        let end = if starts_band { self.shape.size() } else { row.next_multiple_of(height) };
        for other in row..end {
            let mut next = so_far;
            swap_runs(&mut next.rows, row / height, other / height, height);
            next.rows.swap(row, row / height * height + other % height);
            self.choose_stack(next, Cell::at(row, 0));
        }
    }

    /// The first row decides the order of the stacks.
    fn choose_stack(&mut self, so_far: Arrangement, cell: Cell) {
        let width = self.shape.box_width();
        if cell.row() > 0 || !cell.column().is_multiple_of(width) {
            return self.choose_column(so_far, cell);
        }
        for stack in cell.column() / width..self.shape.size() / width {
            let mut next = so_far;
            swap_runs(&mut next.columns, cell.column() / width, stack, width);
            self.choose_column(next, cell);
        }
    }

    fn choose_column(&mut self, so_far: Arrangement, cell: Cell) {
        let (column, row) = (cell.column(), self.grid[usize::from(so_far.rows[cell.row()])]);
        let digit = |place: usize| row[usize::from(so_far.columns[place])];
        if so_far.is_settled[column] {
            return self.write(so_far, cell, digit(column));
        }
        let stack_end = (column + 1).next_multiple_of(self.shape.box_width());
        let open = (column..stack_end).take_while(|&place| !so_far.is_settled[place]);
        let blank = open.clone().find(|&place| digit(place) == BLANK);
        for place in open.filter(|&place| blank.is_none_or(|blank| blank == place)) {
            let mut next = so_far;
            next.columns.swap(column, place);
            next.is_settled[column] = blank.is_none();
            self.write(next, cell, digit(place));
        }
    }

    fn write(&mut self, mut so_far: Arrangement, cell: Cell, digit: u8) {
        let name = &mut so_far.names[usize::from(digit)];
        if digit != BLANK && *name == BLANK {
            so_far.last_name += 1;
            *name = so_far.last_name;
        }
        let place = self.shape.index(cell);
        if *name > self.best[place] {
            return;
        }
        if *name < self.best[place] {
            (self.best[place], self.best[place + 1]) = (*name, UNKNOWN);
        }
        match self.shape.step(cell, (0, 1)) {
            Some(next) => self.choose_stack(so_far, next),
            None => self.choose_row(so_far, cell.row() + 1),
        }
    }
}

/// Swaps two bands, or two stacks.
fn swap_runs(lines: &mut Lines, first: usize, second: usize, length: usize) {
    for offset in 0..length {
        lines.swap(first * length + offset, second * length + offset);
    }
}
