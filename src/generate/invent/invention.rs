//! Which clues a new puzzle is to get.

use std::{collections::BTreeSet, str::FromStr};

use itertools::Itertools;

use super::proposals::Figure;
use crate::{
    Puzzle,
    puzzle::constraint::{
        Kind,
        kinds::{self, CAGE},
    },
};

const REGIONS: &str = "regions";
/// Kinds that setters use together, under the name that they have for both.
const PAIRS: [(&str, [&str; 2]); 2] = [("dots", ["difference", "ratio"]), ("xv", ["x", "v"])];

/// The kinds of clue to make up for a new puzzle. The default is none.
///
/// It parses from names with commas between them, such as `cage`, `thermo,arrow` or `regions`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invention {
    names: BTreeSet<&'static str>,
}

/// A name that is not that of a kind which can be invented.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot invent {name:?}; cage makes a killer and regions a jigsaw, and the whole list is: {}", Invention::names().join(", "))]
pub struct UnknownInvention {
    name: String,
}

impl Invention {
    /// Every name that it takes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let kinds = kinds::well_known().iter().filter(|kind| Figure::of(kind.form).is_some());
        [REGIONS].into_iter().chain(kinds.map(|kind| kind.name)).chain(PAIRS.map(|(name, _)| name))
    }

    pub(crate) fn chosen(&self) -> impl Iterator<Item = &'static str> {
        self.names.iter().copied()
    }

    pub(crate) fn has_regions(&self) -> bool {
        self.names.contains(REGIONS)
    }

    pub(crate) fn kinds(&self) -> Vec<&'static Kind> {
        kinds::ALL.iter().copied().filter(|kind| self.names.contains(kind.name)).collect()
    }

    /// Why it cannot be done for these rules.
    pub(crate) fn misfit(&self, rules: &Puzzle) -> Option<&'static str> {
        match rules.shape().digit_count() {
            17.. if !self.kinds().is_empty() => Some("clues can be invented up to 16x16"),
            26.. if self.has_regions() => Some("regions can be invented up to 25x25"),
            _ if self.has_regions() && !rules.shape().is_ordinary() => {
                Some("regions can be invented only on one square grid")
            }
            _ if self.has_regions() && rules.domains.has_unknown_regions() => {
                Some("regions cannot be invented for a chaos construction, whose player finds them")
            }
            _ => None,
        }
    }

    /// Cages alone cover the grid. Among other clues they would leave those nothing to say.
    pub(super) fn is_killer(&self) -> bool {
        matches!(self.kinds()[..], [only] if only.name == CAGE.name)
    }
}

impl FromStr for Invention {
    type Err = UnknownInvention;

    fn from_str(text: &str) -> Result<Self, UnknownInvention> {
        let mut names = BTreeSet::new();
        for typed in text.split(',').map(str::trim) {
            let unknown = || UnknownInvention { name: typed.to_owned() };
            let name = Self::names().find(|&name| name == typed).ok_or_else(unknown)?;
            match PAIRS.iter().find(|(pair, _)| *pair == name) {
                Some((_, both)) => names.extend(both),
                None => names.extend([name]),
            }
        }
        Ok(Self { names })
    }
}
