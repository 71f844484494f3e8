//! The cells of a constraint, taken as a line: its steps, its ends and its mirror image.

use super::{Cells, Colour, Constraint, Mark};
use crate::puzzle::{Cell, Offset, Shape};

impl Constraint {
    /// The cells of a closed loop, without the last one, which is the first again.
    pub(crate) fn closed_loop(&self) -> Option<&[Cell]> {
        let (last, rest) = self.cells().split_last()?;
        (rest.first() == Some(last)).then_some(rest)
    }

    /// Each cell with the one that is `distance` further along the line, or around the loop.
    pub(crate) fn links(&self, distance: usize) -> impl Iterator<Item = [Cell; 2]> {
        let (cells, count) = match self.closed_loop() {
            Some(cells) => (cells, cells.len()),
            None => (self.cells(), self.cells().len().saturating_sub(distance)),
        };
        (0..count).map(move |place| [cells[place], cells[(place + distance) % cells.len()]])
    }

    /// Each cell of a line's first half with its mirror image.
    pub(crate) fn mirrored(&self) -> impl Iterator<Item = [Cell; 2]> {
        let cells = self.cells();
        cells.iter().zip(cells.iter().rev()).take(cells.len() / 2).map(|(&a, &b)| [a, b])
    }

    /// The two ends of a line and the cells between them, unless it is a single cell.
    pub(crate) fn ends(&self) -> Option<([Cell; 2], &[Cell])> {
        let [first, inner @ .., last] = self.cells() else { return None };
        Some(([*first, *last], inner))
    }

    pub(crate) fn end_cells(&self) -> impl Iterator<Item = Cell> {
        self.ends().into_iter().flat_map(|(ends, _)| ends)
    }

    /// A line, in this colour, through its cells.
    pub(crate) fn line(&self, colour: Colour) -> Vec<Mark> {
        vec![Mark::Line(self.cells().to_vec(), colour)]
    }

    /// A ring around each end of a line.
    pub(crate) fn end_rings(&self) -> impl Iterator<Item = Mark> {
        self.end_cells().map(|cell| Mark::Ring(vec![cell]))
    }

    /// The way in which a clue outside the grid looks along its cells.
    pub(crate) fn heading(&self, shape: Shape) -> Offset {
        let (cells, mut forms) = (self.cells(), [Cells::Side, Cells::Diagonal]);
        // One cell in a corner may be a diagonal, or a row of a narrow board.
        forms.sort_by_key(|&form| form != self.kind.form.1);
        forms.into_iter().find_map(|form| form.heading(cells, shape)).unwrap_or_default()
    }

    /// The row and the column in which such a clue stands.
    pub(crate) fn place_outside(&self, shape: Shape) -> (isize, isize) {
        let (first, (down, right)) = (self.cells()[0], self.heading(shape));
        (first.row() as isize - down, first.column() as isize - right)
    }

    /// An arrow's lines, each from the cell of its bulb that is nearest.
    pub(crate) fn shafts(&self) -> impl Iterator<Item = Vec<Cell>> {
        self.groups()[1..].iter().map(|line| {
            let distance = |cell: &&Cell| {
                let (down, right) = cell.offset_to(line[0]);
                down * down + right * right
            };
            self.cells().iter().min_by_key(distance).into_iter().chain(line).copied().collect()
        })
    }
}
