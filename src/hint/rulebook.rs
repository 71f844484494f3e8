//! The facts that a hint can rest on: a puzzle's houses, its clues, and the rule of 45.

use std::collections::BTreeSet;

use crate::{
    encoding::{
        implied::areas::{Area, Ledger, as_sum},
        lowered::Lowered,
    },
    puzzle::{
        Cell, ConstraintId, Digit, DigitSet, House, HouseId, HouseKind, Puzzle, Shape,
        are_connected,
        constraint::{Primitive, Sum},
    },
};

/// People add up no more boxes than this.
const MOST_REGIONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum FactId {
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit is somewhere in the house.
    Digit(Digit, HouseId),
    /// One primitive of a constraint holds, and each of its cells holds a candidate.
    Part(ConstraintId, usize),
    /// The constraint holds. If it names cells, each of those that it is about holds a candidate.
    Constraint(ConstraintId),
    /// An [`AreaSum`] holds, and each of its cells holds a candidate.
    AreaSum(usize),
    /// Like a part, of a constraint that is about hidden cells or unknown regions.
    HiddenPart(ConstraintId, usize),
    /// One of the candidates of a lemma holds.
    Lemma(ConstraintId, Lemma),
}

/// One clause that a connected area or the unknown regions imply around a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Lemma {
    /// If the cell is in the area of the primitive at this place, it has a way to the rest of it.
    WayOut(u16, Cell),
    /// The cell's piece grows until it is a region.
    Growth(Cell),
    /// The cells of a pair are apart, as their pieces would make no region.
    Apart(Cell),
    /// The cell's region, which is whole, holds the digit.
    Holds(Digit, Cell),
}

impl FactId {
    /// Whether it states primitives, where any other fact says that one of its candidates holds.
    pub fn is_clue(self) -> bool {
        !matches!(self, Self::Cell(_) | Self::Digit(..) | Self::Lemma(..))
    }

    pub fn constraint(self) -> Option<ConstraintId> {
        match self {
            Self::Part(id, _)
            | Self::Constraint(id)
            | Self::HiddenPart(id, _)
            | Self::Lemma(id, _) => Some(id),
            Self::Cell(_) | Self::Digit(..) | Self::AreaSum(_) => None,
        }
    }

    /// Whether it is about hidden cells or unknown regions.
    pub fn has_unknowns(self) -> bool {
        matches!(self, Self::HiddenPart(..) | Self::Lemma(..))
    }
}

/// What is left of the total of some houses when sums are taken from it.
pub(crate) struct AreaSum {
    pub houses: Vec<HouseId>,
    /// The sums that were taken, each a [`FactId::Part`].
    pub parts: Vec<FactId>,
    /// A [`Primitive::Sum`].
    rest: Primitive,
    cells: Vec<Cell>,
}

/// A puzzle's houses and constraints, from which facts are drawn.
pub(crate) struct Rulebook {
    pub shape: Shape,
    pub(super) lowered: Lowered,
    /// Which statement each house beyond the regions comes from.
    sources: Vec<ConstraintId>,
    /// For each optional constraint.
    scopes: Vec<Scope>,
    /// The simplest come first.
    pub area_sums: Vec<AreaSum>,
}

/// The cells that a constraint is about.
struct Scope {
    all: Vec<Cell>,
    /// Those of each primitive. One that cannot be a fact has none.
    parts: Vec<Vec<Cell>>,
    /// Whether it is about hidden cells or unknown regions.
    has_unknowns: bool,
    /// Whether it is a rule for the whole grid, which only forbids pairs.
    is_global: bool,
}

impl Scope {
    fn of(puzzle: &Puzzle, id: ConstraintId, primitives: &[Primitive]) -> Self {
        let is_global = puzzle.by_id(id).first().is_none()
            && primitives.iter().all(|primitive| matches!(primitive, Primitive::Related(..)));
        let cells = |primitive: &Primitive| {
            BTreeSet::from_iter([primitive.cells(), primitive.pairs()].concat())
        };
        let all = Vec::from_iter(BTreeSet::from_iter(primitives.iter().flat_map(cells)));
        let has_unknowns =
            all.iter().any(|cell| cell.is_hidden()) || primitives.iter().any(is_spanning);
        let as_fact = |primitive: &Primitive| {
            let cells = Vec::from_iter(cells(primitive));
            let is_left_out =
                is_spanning(primitive) || cells.iter().any(|own| own.is_region_number());
            if is_left_out { Vec::new() } else { cells }
        };
        Self { all, parts: primitives.iter().map(as_fact).collect(), has_unknowns, is_global }
    }
}

/// Whether it is known only by its [lemmas](Lemma).
fn is_spanning(primitive: &Primitive) -> bool {
    match primitive {
        Primitive::Connected(cells) => {
            cells.iter().all(|(cell, _)| cell.is_hidden() && !cell.is_region_number())
        }
        _ => matches!(primitive, Primitive::Regions),
    }
}

impl Rulebook {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (board, mut sources) = (puzzle.surroundings(), Vec::new());
        for (id, constraint) in puzzle.in_force() {
            sources.extend(constraint.houses(&board).iter().map(|_| id));
        }
        let mut lowered = Lowered::of(puzzle, |id| !sources.contains(&id));
        lowered.optional.retain(|(_, primitives)| !primitives.is_empty());
        let scopes = lowered.optional.iter().map(|(id, own)| Scope::of(puzzle, *id, own)).collect();
        let rules = Self { shape: board.shape, scopes, lowered, sources, area_sums: Vec::new() };
        Self { area_sums: rules.derive_area_sums(), ..rules }
    }

    /// The encoder's equations, for the areas that a person would add up.
    fn derive_area_sums(&self) -> Vec<AreaSum> {
        let stated = |part| Some((part, as_sum(&self.primitives(part)[0], self.shape)?));
        let (parts, sums): (Vec<FactId>, Vec<Sum>) = self.parts().filter_map(stated).unzip();
        if sums.is_empty() {
            return Vec::new();
        }
        let is_in_reach = |area: &Area| match area.first().map(|&id| self.house(id).kind) {
            Some(kind @ (HouseKind::Row | HouseKind::Column)) => {
                let grid = self.house(area[0]).grid;
                let lines = self.lowered.board.houses_of_kind(kind).iter();
                area.len() <= lines.filter(|line| line.grid == grid).count() / 2
            }
            _ if area.len() == 1 => true,
            _ if !(2..=MOST_REGIONS).contains(&area.len()) => false,
            _ => are_connected(self.cells_of_all(area).copied()),
        };
        let (ledger, mut found) = (Ledger::new(&self.lowered, self.shape, &sums), Vec::new());
        for area in ledger.areas().into_iter().filter(is_in_reach) {
            found.extend(ledger.equations(&area).map(|rest| (area.clone(), rest)));
        }
        found.sort_by_key(|(area, (rest, taken))| (area.len(), rest.terms.len() + taken.len()));
        let mut known: BTreeSet<Sum> = sums.iter().cloned().map(Sum::normalised).collect();
        found.retain(|(_, (rest, _))| known.insert(rest.clone().normalised()));
        let area_sum = |(area, (rest, taken)): (Area, (Sum, Vec<usize>))| AreaSum {
            houses: area,
            parts: taken.into_iter().map(|place| parts[place]).collect(),
            cells: rest.cells(),
            rest: Primitive::Sum(rest),
        };
        found.into_iter().map(area_sum).collect()
    }

    /// The houses that hold every digit. Only they say where a digit has to go.
    pub fn full_houses(&self) -> impl Iterator<Item = HouseId> {
        let board = &self.lowered.board;
        board.house_ids().filter(|&id| board.is_full(board.house(id)))
    }

    pub fn house(&self, id: HouseId) -> &House {
        self.lowered.board.house(id)
    }

    pub fn cells_of(&self, house: HouseId) -> &[Cell] {
        &self.house(house).cells
    }

    pub fn cells_of_all(&self, houses: &[HouseId]) -> impl Iterator<Item = &Cell> {
        houses.iter().flat_map(|&house| self.cells_of(house))
    }

    /// The cells of each house of the cell, so that some come more than once.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = &Cell> {
        self.houses_of(cell).flat_map(|house| self.cells_of(house))
    }

    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = HouseId> {
        self.lowered.houses_of(cell)
    }

    pub fn share_a_house(&self, a: Cell, b: Cell) -> bool {
        self.lowered.share_a_house(a, b)
    }

    /// The statement that a house comes from, unless it is a row, a column or a region.
    pub fn source(&self, house: HouseId) -> Option<ConstraintId> {
        let house = self.house(house);
        (house.kind == HouseKind::Extra).then(|| self.sources[house.number])
    }

    pub fn has_constraints(&self) -> bool {
        !self.scopes.is_empty()
    }

    pub fn has_unknowns(&self) -> bool {
        self.scopes.iter().any(|scope| scope.has_unknowns)
    }

    /// Those that speak only of digits in the grid.
    pub fn constraints(&self) -> impl Iterator<Item = ConstraintId> {
        let all = self.lowered.optional.iter().zip(&self.scopes);
        all.filter(|(_, scope)| !scope.has_unknowns).map(|(&(id, _), _)| id)
    }

    /// Each primitive of those.
    pub fn parts(&self) -> impl Iterator<Item = FactId> {
        self.constraints().flat_map(|id| self.parts_of(id))
    }

    /// Each primitive of the other constraints, with its place.
    fn on_unknowns(&self) -> impl Iterator<Item = (ConstraintId, usize, &Primitive)> {
        let all = self.lowered.optional.iter().zip(&self.scopes).filter(|own| own.1.has_unknowns);
        all.flat_map(|((id, own), _)| own.iter().enumerate().map(|(place, it)| (*id, place, it)))
    }

    pub fn hidden_parts(&self) -> impl Iterator<Item = FactId> {
        let all = self.on_unknowns().map(|(id, place, _)| FactId::HiddenPart(id, place));
        all.filter(|&part| !self.scope(part).is_empty())
    }

    pub fn spanning(&self) -> impl Iterator<Item = (ConstraintId, usize, &Primitive)> {
        self.on_unknowns().filter(|own| is_spanning(own.2))
    }

    /// The hidden cells and the pairs that facts can be about.
    pub fn unknowns(&self) -> impl Iterator<Item = Cell> {
        let named = self.scopes.iter().flat_map(|scope| &scope.all).copied();
        let has_regions = self.spanning().any(|own| matches!(own.2, Primitive::Regions));
        let cells = self.shape.cells().filter(move |_| has_regions);
        let borders = cells.flat_map(|a| self.shape.neighbours(a).map(move |b| Cell::pair(a, b)));
        named.filter(|cell| cell.is_hidden() && !cell.is_region_number()).chain(borders)
    }

    pub fn parts_of(&self, id: ConstraintId) -> impl Iterator<Item = FactId> + use<> {
        (0..self.scope_of(id).parts.len()).map(move |place| FactId::Part(id, place))
    }

    /// The digits that constraints allow in a cell whatever the other cells hold, as an odd cell does.
    pub fn restrictions(&self) -> impl Iterator<Item = (ConstraintId, Cell, DigitSet)> {
        self.parts().chain(self.hidden_parts()).filter_map(|part| match self.primitives(part) {
            &[Primitive::Allowed(cell, digits)] => Some((part.constraint()?, cell, digits)),
            _ => None,
        })
    }

    /// What a clue says.
    pub fn primitives(&self, fact: FactId) -> &[Primitive] {
        match fact {
            FactId::Cell(_) | FactId::Digit(..) | FactId::Lemma(..) => &[],
            FactId::Part(id, place) | FactId::HiddenPart(id, place) => {
                &self.lowered.optional[self.place_of(id)].1[place..=place]
            }
            FactId::Constraint(id) => &self.lowered.optional[self.place_of(id)].1,
            FactId::AreaSum(place) => std::slice::from_ref(&self.area_sums[place].rest),
        }
    }

    /// The cells that a clue is about, in order.
    pub fn scope(&self, fact: FactId) -> &[Cell] {
        match fact {
            FactId::Cell(_) | FactId::Digit(..) | FactId::Lemma(..) => &[],
            FactId::Part(id, place) | FactId::HiddenPart(id, place) => {
                &self.scope_of(id).parts[place]
            }
            FactId::Constraint(id) => &self.scope_of(id).all,
            FactId::AreaSum(place) => &self.area_sums[place].cells,
        }
    }

    /// Whether it is all of a rule for the whole grid.
    pub fn is_global(&self, fact: FactId) -> bool {
        matches!(fact, FactId::Constraint(id) if self.scope_of(id).is_global)
    }

    fn scope_of(&self, id: ConstraintId) -> &Scope {
        &self.scopes[self.place_of(id)]
    }

    fn place_of(&self, id: ConstraintId) -> usize {
        self.lowered.optional.partition_point(|&(other, _)| other < id)
    }
}
