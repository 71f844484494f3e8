//! Each rule, stated for the encoder as houses and forbidden gaps.

use crate::puzzle::{Cell, Digit, Puzzle, Rule, Shape};

/// Cells that hold each digit once.
pub(super) type House = Vec<Cell>;

/// Two cells whose digits must not differ by `distance`. A distance of zero makes them unequal.
pub(super) struct Gap {
    pub cells: [Cell; 2],
    distance: usize,
}

impl Gap {
    /// The digits that either cell cannot hold while the other holds `digit`.
    pub fn excluded_by(&self, digit: Digit, shape: Shape) -> impl Iterator<Item = Digit> + use<> {
        let above = Some(digit.index() + self.distance).filter(|&index| index < shape.size());
        let below = digit.index().checked_sub(self.distance).filter(|_| self.distance > 0);
        below.into_iter().chain(above).map(Digit::from_index)
    }
}

pub(super) struct Constraints {
    shape: Shape,
    /// The rows, the columns, the boxes or regions, and then whatever the rules add.
    pub houses: Vec<House>,
    /// Houses that follow from the others, by an argument too long for clause learning to find.
    pub implied_houses: Vec<House>,
    pub gaps: Vec<Gap>,
}

impl Constraints {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (shape, size) = (puzzle.shape(), puzzle.shape().size());
        let mut houses: Vec<House> = (0..3 * size).map(|_| House::with_capacity(size)).collect();
        for cell in shape.cells() {
            houses[cell.row()].push(cell);
            houses[size + cell.column()].push(cell);
            houses[2 * size + puzzle.region_of(cell)].push(cell);
        }
        let mut constraints = Self { shape, houses, implied_houses: Vec::new(), gaps: Vec::new() };
        for rule in puzzle.rules() {
            match rule {
                Rule::Diagonal => constraints.add_diagonals(),
                Rule::Windoku => constraints.add_windows(),
                Rule::AntiKnight => constraints.forbid_gap(0, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
                // A king's other moves stay in a row or a column.
                Rule::AntiKing => constraints.forbid_gap(0, &[(1, -1), (1, 1)]),
                Rule::NonConsecutive => constraints.forbid_gap(1, &[(0, 1), (1, 0)]),
            }
        }
        constraints
    }

    /// The rows and the columns.
    pub fn lines(&self) -> [&[House]; 2] {
        let size = self.shape.size();
        [&self.houses[..size], &self.houses[size..2 * size]]
    }

    pub fn regions(&self) -> &[House] {
        &self.houses[2 * self.shape.size()..3 * self.shape.size()]
    }

    pub fn extra_houses(&self) -> &[House] {
        &self.houses[3 * self.shape.size()..]
    }

    fn add_diagonals(&mut self) {
        let size = self.shape.size();
        self.houses.push((0..size).map(|step| Cell::at(step, step)).collect());
        self.houses.push((0..size).map(|step| Cell::at(step, size - 1 - step)).collect());
    }

    /// What the windows leave of the lines through them is a house too, and so is all the rest.
    fn add_windows(&mut self) {
        let side = self.shape.box_width();
        let crossing = |rows: &[usize], columns: &[usize]| -> House {
            let row = |&row| columns.iter().map(move |&column| Cell::at(row, column));
            rows.iter().flat_map(row).collect()
        };
        let between: Vec<usize> = (0..self.shape.size()).step_by(side + 1).collect();
        let spans: Vec<Vec<usize>> =
            between.windows(2).map(|ends| (ends[0] + 1..ends[1]).collect()).collect();
        for span in &spans {
            self.houses.extend(spans.iter().map(|columns| crossing(span, columns)));
            self.implied_houses.extend([crossing(span, &between), crossing(&between, span)]);
        }
        self.implied_houses.push(crossing(&between, &between));
    }

    /// Forbids digits `distance` apart in any two cells that one of the `steps` leads between.
    fn forbid_gap(&mut self, distance: usize, steps: &[(isize, isize)]) {
        let shape = self.shape;
        for cell in shape.cells() {
            let neighbours = steps.iter().filter_map(|&step| shape.step(cell, step));
            self.gaps.extend(neighbours.map(|other| Gap { cells: [cell, other], distance }));
        }
    }
}
