//! The candidates that are left in a puzzle being played.

use std::rc::Rc;

use crate::{
    Cell, Digit, DigitSet, Puzzle, Shape,
    encoding::{FactId, HouseId, Rulebook},
};

pub(crate) type Candidate = (Cell, Digit);

#[derive(Clone)]
pub(crate) struct Position {
    pub rules: Rc<Rulebook>,
    /// The puzzle, with every placed digit as a given.
    pub placed: Puzzle,
    /// By cell. A cell that has its digit has none.
    pub candidates: Vec<DigitSet>,
}

impl Position {
    /// What the clues allow, less what the givens rule out in their houses.
    pub fn of(puzzle: &Puzzle) -> Self {
        let candidates = puzzle.shape().cells().map(|cell| puzzle.allowed(cell)).collect();
        let mut position =
            Self { rules: Rc::new(Rulebook::of(puzzle)), placed: puzzle.blanked(), candidates };
        for given in puzzle.clues().filter_map(|cell| Some((cell, puzzle.given(cell)?))) {
            position.place(given);
        }
        position
    }

    pub fn shape(&self) -> Shape {
        self.rules.shape
    }

    pub fn at(&self, cell: Cell) -> DigitSet {
        self.candidates[self.shape().index(cell)]
    }

    pub fn has(&self, (cell, digit): Candidate) -> bool {
        self.at(cell).contains(digit)
    }

    pub fn all(&self) -> impl Iterator<Item = Candidate> {
        self.shape().cells().flat_map(|cell| self.at(cell).iter().map(move |digit| (cell, digit)))
    }

    pub fn is_solved(&self) -> bool {
        self.placed.given_count() == self.shape().cell_count()
    }

    pub fn place(&mut self, (cell, digit): Candidate) {
        let (rules, shape) = (&self.rules, self.shape());
        for &peer in rules.houses_of(cell).flat_map(|house| rules.cells_of(house)) {
            self.candidates[shape.index(peer)].remove(digit);
        }
        self.candidates[shape.index(cell)] = DigitSet::default();
        self.placed.give(cell, digit);
    }

    pub fn remove(&mut self, (cell, digit): Candidate) {
        let index = self.shape().index(cell);
        self.candidates[index].remove(digit);
    }

    pub fn restore(&mut self, (cell, digit): Candidate) {
        let index = self.shape().index(cell);
        self.candidates[index].insert(digit);
    }

    /// Whether two candidates cannot both be placed, by what is always known.
    pub fn exclude_each_other(&self, a: Candidate, b: Candidate) -> bool {
        if a.0 == b.0 { a.1 != b.1 } else { a.1 == b.1 && self.rules.share_a_house(a.0, b.0) }
    }

    pub fn places(&self, digit: Digit, house: HouseId) -> impl Iterator<Item = Cell> {
        self.rules.cells_of(house).iter().copied().filter(move |&cell| self.has((cell, digit)))
    }

    /// The candidates that a fact is about.
    pub fn candidates_of(&self, fact: FactId) -> Vec<Candidate> {
        let in_cell = |&cell: &Cell| self.at(cell).iter().map(move |digit| (cell, digit));
        match fact {
            FactId::Cell(cell) => in_cell(&cell).collect(),
            FactId::Digit(digit, house) => {
                self.places(digit, house).map(|cell| (cell, digit)).collect()
            }
            FactId::Constraint(id) => self.rules.scope(id).iter().flat_map(in_cell).collect(),
        }
    }

    /// Whether the placed digits leave a fact anything to say.
    pub fn is_open(&self, fact: FactId) -> bool {
        match fact {
            FactId::Cell(cell) => self.placed.given(cell).is_none(),
            FactId::Digit(digit, house) => self
                .rules
                .cells_of(house)
                .iter()
                .all(|&cell| self.placed.given(cell) != Some(digit)),
            FactId::Constraint(id) => {
                self.rules.scope(id).iter().any(|&cell| self.placed.given(cell).is_none())
            }
        }
    }

    pub fn open_facts(&self) -> Vec<FactId> {
        let in_houses = self
            .rules
            .houses()
            .flat_map(|house| self.shape().digits().map(move |digit| FactId::Digit(digit, house)));
        let all = self
            .shape()
            .cells()
            .map(FactId::Cell)
            .chain(in_houses)
            .chain(self.rules.constraints().map(FactId::Constraint));
        all.filter(|&fact| self.is_open(fact)).collect()
    }

    pub fn sort_of(&self, house: HouseId) -> HouseSort {
        [HouseSort::Row, HouseSort::Column, HouseSort::Region]
            .get(house.0 / self.shape().size())
            .copied()
            .unwrap_or(HouseSort::Extra)
    }

    /// The first house that holds all of the cells.
    pub fn house_around(&self, cells: &[Cell]) -> Option<HouseId> {
        self.rules
            .houses_of(*cells.first()?)
            .find(|&house| cells.iter().all(|cell| self.rules.cells_of(house).contains(cell)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HouseSort {
    Row,
    Column,
    Region,
    Extra,
}
