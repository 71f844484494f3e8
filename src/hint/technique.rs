//! The name that players know a reason by. It comes from the shape of the facts alone.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{FactId, Position, Reason, digits_of};
use crate::{
    Cell, Digit,
    puzzle::{HouseId, HouseKind},
};

/// The shape of a step's reason. They are ordered from the most familiar to the least, up to the chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A digit has one place left in a house.
    HiddenSingle,
    /// A cell has one candidate left.
    NakedSingle,
    /// One rule or constraint alone places a digit or rules candidates out.
    Constraint,
    /// A digit's places in a box all lie in one line.
    Pointing,
    /// A digit's places in a line all lie in one box.
    Claiming,
    /// This many cells of a house have only as many digits between them.
    Naked(usize),
    /// This many digits of a house have only as many cells between them.
    Hidden(usize),
    /// A digit's places in this many lines lie in as many crossing lines. Two make an X-wing.
    Fish(usize),
    /// Two parallel lines have two places each for a digit, and one pair of them lines up.
    Skyscraper,
    /// A digit's places in a row and in a column meet in a box.
    Kite,
    /// A digit's places in a line and in a box work together.
    EmptyRectangle,
    /// Three cells have two candidates each, out of three digits.
    XyWing,
    /// The same, but the middle cell has all three.
    XyzWing,
    /// Two cells have the same two candidates, and a house links them.
    WWing,
    /// A fish of this size with extra places in one box.
    FinnedFish(usize),
    /// Any other reason, subsets and fish of more than four among them.
    Chain,
    /// The total of some houses, less the sums in them, leaves a sum for a few cells.
    RuleOf45,
}

impl Technique {
    /// The name that players know it by, as a step's `technique` has it.
    pub fn name(self) -> &'static str {
        let sized = |names: [&'static str; 3], size: usize| {
            names.get(size.wrapping_sub(2)).copied().unwrap_or("chain")
        };
        match self {
            Self::HiddenSingle => "hidden-single",
            Self::NakedSingle => "naked-single",
            Self::Constraint => "constraint",
            Self::RuleOf45 => "rule-of-45",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::Naked(size) => sized(["naked-pair", "naked-triple", "naked-quad"], size),
            Self::Hidden(size) => sized(["hidden-pair", "hidden-triple", "hidden-quad"], size),
            Self::Fish(size) => sized(["x-wing", "swordfish", "jellyfish"], size),
            Self::FinnedFish(size) => {
                sized(["finned-x-wing", "finned-swordfish", "finned-jellyfish"], size)
            }
            Self::Skyscraper => "skyscraper",
            Self::Kite => "two-string-kite",
            Self::EmptyRectangle => "empty-rectangle",
            Self::XyWing => "xy-wing",
            Self::XyzWing => "xyz-wing",
            Self::WWing => "w-wing",
            Self::Chain => "chain",
        }
    }

    /// A name joins its words with hyphens, of which prose keeps only those that players write.
    pub(crate) fn in_prose(self) -> String {
        match self {
            Self::Kite => "two-string kite".to_owned(),
            Self::FinnedFish(2) => "finned x-wing".to_owned(),
            Self::Fish(2) | Self::XyWing | Self::XyzWing | Self::WWing => self.name().to_owned(),
            _ => self.name().replace('-', " "),
        }
    }

    pub(crate) fn of(position: &Position, reason: &Reason) -> Self {
        let (cells, digits) = (reason.cells(), reason.digits_in_houses());
        let size = reason.facts.len();
        if reason.facts.iter().any(|fact| fact.is_clue() || fact.has_unknowns()) {
            return if size == 1 { Self::Constraint } else { Self::Chain };
        }
        let candidates = position.candidates_of_all(&reason.facts).collect_vec();
        let digit_count = digits_of(&candidates).len();
        let places: BTreeSet<Cell> = candidates.iter().map(|&(cell, _)| cell).collect();
        let widths = cells.iter().map(|&cell| position.at(cell).len()).sorted().collect_vec();
        let share_a_house = position.house_around(&cells).is_some();
        let are_twins = cells.iter().map(|&cell| position.at(cell)).all_equal();
        let is_one_house = digits.iter().map(|&(_, house)| house).all_equal();
        match (&widths[..], &digits[..]) {
            ([], &[(_, house)]) if position.kind_of(house) == HouseKind::Region => Self::Pointing,
            ([], [_]) => Self::Claiming,
            ([_, _, ..], []) if digit_count == size && share_a_house => Self::Naked(size),
            ([2, 2, 2], []) if digit_count == 3 => Self::XyWing,
            ([2, 2, 3], []) if digit_count == 3 => Self::XyzWing,
            ([2, 2], &[(link, _)]) if digit_count == 2 && are_twins && link != reason.target.1 => {
                Self::WWing
            }
            ([], [_, ..]) if is_one_house && places.len() == size => Self::Hidden(size),
            ([], _) if digit_count == 1 => one_digit(position, &digits, &places, reason.target.0),
            _ => Self::Chain,
        }
    }
}

fn one_digit(
    position: &Position,
    facts: &[(Digit, HouseId)],
    cells: &BTreeSet<Cell>,
    target: Cell,
) -> Technique {
    let size = facts.len();
    let width = |digit, house| position.places(digit, house).count();
    let houses = facts.iter().map(|&(digit, house)| (position.kind_of(house), width(digit, house)));
    let houses = houses.sorted().collect_vec();
    let are_in_one_grid =
        facts.iter().map(|&(_, house)| position.rules.house(house).grid).all_equal();
    let crossing = match (houses[0].0, houses[size - 1].0) {
        // Lines of two grids need not be crossed by the same houses.
        (HouseKind::Row, HouseKind::Row) | (HouseKind::Column, HouseKind::Column)
            if !are_in_one_grid =>
        {
            return Technique::Chain;
        }
        (HouseKind::Row, HouseKind::Row) => Cell::column,
        (HouseKind::Column, HouseKind::Column) => Cell::row,
        (HouseKind::Row, HouseKind::Column) if size == 2 => return Technique::Kite,
        (HouseKind::Row | HouseKind::Column, HouseKind::Region) if size == 2 => {
            return Technique::EmptyRectangle;
        }
        _ => return Technique::Chain,
    };
    let region = |cell| position.placed.region_of(cell);
    let without_fins = cells.iter().copied().filter(|&cell| region(cell) != region(target));
    let lines = cells.iter().copied().map(crossing).unique().count();
    let lines_without_fins = without_fins.chain([target]).map(crossing).unique().count();
    match houses[..] {
        _ if lines == size => Technique::Fish(size),
        [(_, 2), (_, 2)] if lines == 3 => Technique::Skyscraper,
        _ if lines_without_fins == size => Technique::FinnedFish(size),
        _ => Technique::Chain,
    }
}

impl Reason {
    pub fn cells(&self) -> Vec<Cell> {
        let cell = |&fact| if let FactId::Cell(cell) = fact { Some(cell) } else { None };
        self.facts.iter().filter_map(cell).collect()
    }

    pub fn digits_in_houses(&self) -> Vec<(Digit, HouseId)> {
        let pair = |&fact| match fact {
            FactId::Digit(digit, house) => Some((digit, house)),
            _ => None,
        };
        self.facts.iter().filter_map(pair).collect()
    }
}
