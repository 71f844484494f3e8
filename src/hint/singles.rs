//! Singles: facts with one candidate left, which are read off the position.

use super::{Candidate, FactId, Position};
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
            let is_box = self.kind_of(house) == HouseKind::Region;
            let spotting = if is_box { Spotting::HiddenInBox } else { Spotting::HiddenInLine };
            for digit in (once - twice).iter() {
                let fact = FactId::Digit(digit, house);
                let hidden = |cell| Single { spotting, candidate: (cell, digit), fact };
                singles.extend(self.places(digit, house).map(hidden));
            }
        }
        for cell in self.shape().cells() {
            let Some(digit) = self.at(cell).single() else { continue };
            let fact = FactId::Cell(cell);
            singles.push(Single { spotting: Spotting::Naked, candidate: (cell, digit), fact });
        }
        singles
    }
}
