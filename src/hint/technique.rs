//! The name that players know a reason by. It comes from the shape of the facts alone.

use std::collections::BTreeSet;

use super::{position::Position, reasons::Reason, rulebook::FactId};
use crate::{
    Cell, Digit, DigitSet,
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

    pub(crate) fn of(position: &Position, reason: &Reason) -> Self {
        let (cells, digits) = (reason.cells(), reason.digits_in_houses());
        let size = reason.facts.len();
        let candidates: BTreeSet<_> =
            reason.facts.iter().flat_map(|&fact| position.candidates_of(fact)).collect();
        let all_digits: DigitSet = candidates.iter().map(|&(_, digit)| digit).collect();
        let all_cells: BTreeSet<Cell> = candidates.iter().map(|&(cell, _)| cell).collect();
        let mut widths: Vec<usize> = cells.iter().map(|&cell| position.at(cell).len()).collect();
        widths.sort_unstable();
        match (&widths[..], &digits[..]) {
            _ if cells.len() + digits.len() < size => {
                if size == 1 {
                    Self::Constraint
                } else {
                    Self::Chain
                }
            }
            ([], &[(_, house)]) if position.kind_of(house) == HouseKind::Region => Self::Pointing,
            ([], [_]) => Self::Claiming,
            ([_, _, ..], [])
                if all_digits.len() == size && position.house_around(&cells).is_some() =>
            {
                Self::Naked(size)
            }
            ([2, 2, 2], []) if all_digits.len() == 3 => Self::XyWing,
            ([2, 2, 3], []) if all_digits.len() == 3 => Self::XyzWing,
            ([2, 2], &[(digit, _)])
                if all_digits.len() == 2
                    && position.at(cells[0]) == position.at(cells[1])
                    && digit != reason.target.1 =>
            {
                Self::WWing
            }
            ([], [(_, first), ..])
                if digits.iter().all(|(_, house)| house == first) && all_cells.len() == size =>
            {
                Self::Hidden(size)
            }
            ([], _) if all_digits.len() == 1 => {
                one_digit(position, &digits, &all_cells, reason.target.0)
            }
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
    let mut houses: Vec<(HouseKind, usize)> = facts
        .iter()
        .map(|&(digit, house)| (position.kind_of(house), position.places(digit, house).count()))
        .collect();
    houses.sort_unstable();
    let crossing = match (houses[0].0, houses[size - 1].0) {
        (HouseKind::Row, HouseKind::Row) => Cell::column,
        (HouseKind::Column, HouseKind::Column) => Cell::row,
        (HouseKind::Row, HouseKind::Column) if size == 2 => return Technique::Kite,
        (HouseKind::Row | HouseKind::Column, HouseKind::Region) if size == 2 => {
            return Technique::EmptyRectangle;
        }
        _ => return Technique::Chain,
    };
    let is_fin =
        |cell: &&Cell| position.placed.region_of(**cell) == position.placed.region_of(target);
    let lines: BTreeSet<usize> = cells.iter().copied().map(crossing).collect();
    let without_fins: BTreeSet<usize> =
        cells.iter().filter(|cell| !is_fin(cell)).copied().chain([target]).map(crossing).collect();
    match houses[..] {
        _ if lines.len() == size => Technique::Fish(size),
        [(_, 2), (_, 2)] if lines.len() == 3 => Technique::Skyscraper,
        _ if without_fins.len() == size => Technique::FinnedFish(size),
        _ => Technique::Chain,
    }
}

impl Reason {
    pub fn cells(&self) -> Vec<Cell> {
        self.facts
            .iter()
            .filter_map(|fact| if let FactId::Cell(cell) = *fact { Some(cell) } else { None })
            .collect()
    }

    pub fn digits_in_houses(&self) -> Vec<(Digit, HouseId)> {
        self.facts
            .iter()
            .filter_map(|fact| {
                if let FactId::Digit(digit, house) = *fact { Some((digit, house)) } else { None }
            })
            .collect()
    }
}
