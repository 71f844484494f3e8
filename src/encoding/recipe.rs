//! The choices that shape a formula without changing its solutions.

use std::str::FromStr;

use crate::sat::{AtMostOne, Grouping};

/// A formula with more clauses than this is refused. One at the limit takes about 2 GiB to solve.
pub(crate) const MAX_CLAUSES: usize = 40_000_000;

named! {
    /// How a puzzle is written as clauses. Every encoding has the same solutions.
    #[non_exhaustive]
    pub enum Encoding {
        /// A variable for every placement, exactly one for each cell and for each digit of each house.
        Standard = "standard",
        /// The same variables, saying only that each cell holds a digit and no house repeats one.
        Minimal = "minimal",
        /// [`Standard`](Self::Standard) without what the givens directly settle.
        Reduced = "reduced",
        /// [`Reduced`](Self::Reduced) with a variable for each digit where a box meets a line.
        Segments = "segments",
    }
}

impl Encoding {
    /// Whether this is a textbook formula, with every variable and no shortcuts.
    pub(crate) fn is_textbook(self) -> bool {
        matches!(self, Self::Standard | Self::Minimal)
    }
}

/// Text that is not the name of an [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown encoding {0:?}")]
pub struct UnknownEncoding(String);

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let known = Self::ALL.iter().find(|encoding| encoding.name() == name);
        known.copied().ok_or_else(|| UnknownEncoding(name.to_owned()))
    }
}

/// How many of the clauses that only speed up propagation to state.
///
/// If each cell holds a digit and no house repeats one, then no cell holds two and each house holds
/// them all. Saying so anyway prunes the search, but the clauses take time to load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Implied {
    All,
    /// Say that a house holds a digit only where the digit has few places.
    Short,
    None,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub encoding: Encoding,
    pub implied: Implied,
    /// `None` leaves the choice to the encoding.
    pub at_most_one: Option<AtMostOne>,
    /// Whether each cage and other constraint holds only while its selector is assumed.
    pub has_selectors: bool,
    /// Whether a sum may take for granted what a house adds up to.
    pub knows_totals: bool,
}

impl Recipe {
    pub fn of(encoding: Encoding) -> Self {
        let implied = Implied::All;
        Self { encoding, implied, at_most_one: None, has_selectors: false, knows_totals: true }
    }

    pub fn is_textbook(self) -> bool {
        self.encoding.is_textbook()
    }

    pub fn grouping(self) -> Grouping {
        let usual = self.is_textbook().then_some(AtMostOne::Pairwise);
        self.at_most_one.or(usual).map_or(Grouping::Compact, Grouping::Always)
    }
}
