//! Singles: facts with one candidate left, which are read off the position.

use super::{
    position::{Candidate, Position},
    rulebook::FactId,
};
use crate::{DigitSet, puzzle::HouseKind};

/// From the easiest to spot to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spotting {
    HiddenInBox,
    HiddenInLine,
    Naked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Single {
    pub spotting: Spotting,
    pub candidate: Candidate,
    pub fact: FactId,
}

impl Position {
    /// Every single. One candidate can be several.
    pub(super) fn singles(&self) -> Vec<Single> {
        let mut singles = Vec::new();
        for house in self.rules.full_houses() {
            let (mut once, mut twice) = (DigitSet::default(), DigitSet::default());
            for &cell in self.rules.cells_of(house) {
                twice = twice.union(once.intersection(self.at(cell)));
                once = once.union(self.at(cell));
            }
            let spotting = if self.kind_of(house) == HouseKind::Region {
                Spotting::HiddenInBox
            } else {
                Spotting::HiddenInLine
            };
            for digit in (once - twice).iter() {
                singles.extend(self.places(digit, house).map(|cell| Single {
                    spotting,
                    candidate: (cell, digit),
                    fact: FactId::Digit(digit, house),
                }));
            }
        }
        let naked = |cell| {
            Some(Single {
                spotting: Spotting::Naked,
                candidate: (cell, self.at(cell).single()?),
                fact: FactId::Cell(cell),
            })
        };
        singles.extend(self.shape().cells().filter_map(naked));
        singles
    }
}
