//! The candidates that are left in a puzzle being played.

use std::{collections::BTreeSet, rc::Rc};

use itertools::{Itertools, chain, iproduct};

use super::{FactId, Pieces, Rulebook};
use crate::{
    Cell, Digit, DigitSet, Puzzle, Shape,
    encoding::by_cell::ByCell,
    puzzle::{APART, ConstraintId, HouseId, HouseKind, TOGETHER, constraint::Relation},
};

/// With more open cells, a sum by the rule of 45 seldom rules anything out.
const MOST_OPEN_IN_AREA_SUM: usize = 3;

pub(crate) type Candidate = (Cell, Digit);

pub(super) fn digits_of<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> DigitSet {
    candidates.into_iter().map(|&(_, digit)| digit).collect()
}

#[derive(Clone)]
pub(crate) struct Position {
    pub rules: Rc<Rulebook>,
    /// The puzzle, with every placed digit as a given.
    pub placed: Puzzle,
    /// A cell of the grid that has its digit has none. An unknown keeps its last value.
    pub candidates: ByCell<DigitSet>,
    pub pieces: Pieces,
}

impl Position {
    /// What the pencilmarks and [restrictions](Rulebook::restrictions) allow, less what the givens
    /// rule out in their houses.
    pub fn of(puzzle: &Puzzle) -> Self {
        let (rules, shape) = (Rc::new(Rulebook::of(puzzle)), puzzle.shape());
        let mut candidates = ByCell::new(shape, DigitSet::default());
        candidates.grid = shape.cells().map(|cell| puzzle.allowed(cell)).collect();
        for cell in rules.unknowns() {
            let is_far =
                cell.as_pair().is_some_and(|[a, b]| a.distance_to(b) >= shape.digit_count());
            candidates[cell] =
                if is_far { DigitSet::only(APART) } else { puzzle.domains.of(cell).digits() };
        }
        let (placed, pieces) = (puzzle.blanked(), Pieces::default());
        let mut position = Self { rules: rules.clone(), placed, candidates, pieces };
        if puzzle.domains.has_unknown_regions() {
            position.join_pieces();
        }
        for (_, cell, digits) in rules.restrictions() {
            position.narrow(cell, digits);
        }
        for given in puzzle.clues().filter_map(|cell| Some((cell, puzzle.given(cell)?))) {
            position.place(given);
        }
        position
    }

    pub fn shape(&self) -> Shape {
        self.rules.shape
    }

    /// The cell's candidates, of which it has none once it is settled.
    #[inline]
    pub fn at(&self, cell: Cell) -> DigitSet {
        let left = self.candidates[cell];
        if cell.is_hidden() && left.len() == 1 { DigitSet::default() } else { left }
    }

    /// The digit that is placed in a cell, or that is left for an unknown.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        if cell.is_hidden() { self.candidates[cell].single() } else { self.placed.given(cell) }
    }

    pub fn unknowns(&self) -> impl Iterator<Item = Cell> {
        self.candidates.hidden.keys().copied()
    }

    pub fn has(&self, (cell, digit): Candidate) -> bool {
        self.at(cell).contains(digit)
    }

    pub fn all(&self) -> impl Iterator<Item = Candidate> {
        let cells = self.shape().cells().chain(self.unknowns());
        cells.flat_map(|cell| self.at(cell).iter().map(move |digit| (cell, digit)))
    }

    /// Whether the cell has no digit yet.
    pub fn is_blank(&self, cell: Cell) -> bool {
        self.digit(cell).is_none()
    }

    /// The digits that are placed in these cells of the grid.
    pub fn digits_in<'a>(
        &self,
        cells: impl IntoIterator<Item = &'a Cell>,
    ) -> impl Iterator<Item = Digit> {
        cells.into_iter().filter_map(|&cell| self.placed.given(cell))
    }

    pub fn is_placed_in(&self, digit: Digit, cells: &[Cell]) -> bool {
        self.digits_in(cells).contains(&digit)
    }

    pub fn is_solved(&self) -> bool {
        self.placed.given_count() == self.shape().cell_count()
    }

    pub fn place(&mut self, (cell, digit): Candidate) {
        if cell.is_hidden() {
            return self.narrow(cell, DigitSet::only(digit));
        }
        for &peer in self.rules.peers(cell).chain(self.pieces.around(cell)) {
            self.candidates[peer].remove(digit);
        }
        self.candidates[cell] = DigitSet::default();
        self.placed.give(cell, digit);
    }

    pub fn remove_all(&mut self, candidates: &[Candidate]) {
        for &(cell, digit) in candidates {
            self.candidates[cell].remove(digit);
        }
        if candidates.iter().any(|(cell, _)| cell.as_pair().is_some()) {
            self.join_pieces();
        }
    }

    /// Takes all but these digits from the cell's candidates.
    pub fn narrow(&mut self, cell: Cell, digits: DigitSet) {
        // A player may know of an unknown that no fact is about.
        let is_new = cell.is_hidden() && !self.candidates.hidden.contains_key(&cell);
        self.candidates[cell] =
            if is_new { digits } else { self.candidates[cell].intersection(digits) };
        if cell.as_pair().is_some() {
            self.join_pieces();
        }
    }

    pub fn restore(&mut self, (cell, digit): Candidate) {
        self.candidates[cell].insert(digit);
    }

    /// Carries what is known of pairs over to whole pieces, none of which repeats a digit.
    fn join_pieces(&mut self) {
        self.pieces = Pieces::of(self.shape(), &self.candidates.hidden);
        for (cell, left) in self.candidates.hidden.iter_mut().filter(|own| own.1.len() > 1) {
            if let Some(known) = cell.as_pair().and_then(|pair| self.pieces.are_together(pair)) {
                *left = DigitSet::only(if known { TOGETHER } else { APART });
            }
        }
        for (_, cells) in self.pieces.all() {
            let placed: DigitSet = self.digits_in(cells).collect();
            for &cell in cells {
                self.candidates[cell] = self.candidates[cell] - placed;
            }
        }
    }

    /// Whether two candidates cannot both be placed, by what is always known.
    pub fn exclude_each_other(&self, a: Candidate, b: Candidate) -> bool {
        let are_peers =
            || self.rules.share_a_house(a.0, b.0) || self.pieces.around(a.0).contains(&b.0);
        if a.0 == b.0 { a.1 != b.1 } else { a.1 == b.1 && are_peers() }
    }

    pub fn places(&self, digit: Digit, house: HouseId) -> impl Iterator<Item = Cell> {
        self.rules.cells_of(house).iter().copied().filter(move |&cell| self.has((cell, digit)))
    }

    /// The candidates that a fact is about.
    pub fn candidates_of(&self, fact: FactId) -> Vec<Candidate> {
        let in_cell = |&cell: &Cell| self.at(cell).iter().map(move |digit| (cell, digit));
        match fact {
            FactId::Cell(cell) => in_cell(&cell).collect(),
            FactId::Digit(digit, id) => self.places(digit, id).map(|cell| (cell, digit)).collect(),
            FactId::Lemma(id, lemma) => self.choices(id, lemma).unwrap_or_default(),
            _ => self.rules.scope(fact).iter().flat_map(in_cell).collect(),
        }
    }

    pub fn candidates_of_all(&self, facts: &[FactId]) -> impl Iterator<Item = Candidate> {
        facts.iter().flat_map(|&fact| self.candidates_of(fact))
    }

    /// Whether the placed digits leave a fact anything to say.
    pub fn is_open(&self, fact: FactId) -> bool {
        match fact {
            FactId::Cell(cell) => self.is_blank(cell),
            FactId::Digit(digit, house) => !self.is_placed_in(digit, self.rules.cells_of(house)),
            FactId::Lemma(id, lemma) => self.choices(id, lemma).is_some(),
            _ => self.open_cells(fact).next().is_some(),
        }
    }

    /// The cells of a clue that have no digit yet.
    pub fn open_cells(&self, clue: FactId) -> impl Iterator<Item = Cell> + Clone {
        self.rules.scope(clue).iter().copied().filter(|&cell| self.is_blank(cell))
    }

    /// The sums by the rule of 45 that have few open cells. Of those on the same cells, the simplest.
    pub fn area_sums(&self) -> impl Iterator<Item = FactId> {
        let mut known = BTreeSet::new();
        (0..self.rules.area_sums.len()).map(FactId::AreaSum).filter(move |&sum| {
            (1..=MOST_OPEN_IN_AREA_SUM).contains(&self.open_cells(sum).count())
                && known.insert(Vec::from_iter(self.open_cells(sum)))
        })
    }

    /// What the other cell of a pair may hold beside each digit in the one at this end.
    pub fn partners(&self, pair: [Cell; 2], relation: &Relation, end: usize) -> Vec<DigitSet> {
        let mut partners = relation.partners[end].clone();
        if self.rules.share_a_house(pair[0], pair[1]) {
            for (digit, others) in self.shape().digits().zip(&mut partners) {
                others.remove(digit);
            }
        }
        partners
    }

    /// The cell's digit, or else its candidates.
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.digit(cell).map_or_else(|| self.at(cell), DigitSet::only)
    }

    /// The candidates that a cell or a house's digit would still have but for a restriction, and
    /// the constraint that took each.
    pub fn restrictions_on(&self, fact: FactId) -> Vec<(ConstraintId, Candidate)> {
        let is_in_fact = |(cell, digit): Candidate| match fact {
            FactId::Digit(own, house) => own == digit && self.rules.cells_of(house).contains(&cell),
            _ => fact == FactId::Cell(cell),
        };
        let is_free = |(cell, digit): Candidate| {
            self.is_blank(cell) && !self.digits_in(self.rules.peers(cell)).contains(&digit)
        };
        let barred = self.rules.restrictions().flat_map(|(id, cell, allowed)| {
            (self.shape().all_digits() - allowed).iter().map(move |digit| (id, (cell, digit)))
        });
        let taken = barred.filter(|&(_, candidate)| is_in_fact(candidate) && is_free(candidate));
        taken.unique_by(|&(_, candidate)| candidate).collect()
    }

    pub fn open_facts(&self) -> Vec<FactId> {
        let cells = self.shape().cells().map(FactId::Cell);
        let in_houses = iproduct!(self.rules.full_houses(), self.shape().digits());
        let in_houses = in_houses.map(|(house, digit)| FactId::Digit(digit, house));
        let constraints = self.rules.constraints().map(FactId::Constraint);
        let all =
            chain!(cells, in_houses, constraints, self.area_sums(), self.rules.hidden_parts());
        let lemmas = self.lemmas().into_iter().map(|(lemma, _)| lemma);
        all.filter(|&fact| self.is_open(fact)).chain(lemmas).collect()
    }

    pub fn kind_of(&self, house: HouseId) -> HouseKind {
        self.rules.house(house).kind
    }

    /// The first house that holds all of the cells.
    pub fn house_around(&self, cells: &[Cell]) -> Option<HouseId> {
        let holds_all = |own: &[Cell]| cells.iter().all(|cell| own.contains(cell));
        self.rules.houses_of(*cells.first()?).find(|&house| holds_all(self.rules.cells_of(house)))
    }
}
