//! The only place where cells meet literals.
//!
//! There is one encoder. Each [`Encoding`] chooses which placements get a variable and which
//! redundant clauses are worth stating; none changes the solutions.

mod cages;
mod constraints;
mod houses;
mod implied_sums;
mod placements;
mod segments;
mod settled;
mod sums;
pub(crate) mod symmetry;

use std::{fmt, str::FromStr};

use crate::{
    puzzle::Puzzle,
    sat::{AtMostOne, Cnf, Lit},
};
use constraints::Constraints;
pub(crate) use placements::Placements;

/// A formula with more clauses than this is refused. One at the limit takes about 2 GiB to solve.
pub(crate) const MAX_CLAUSES: usize = 40_000_000;

/// How a puzzle is written as clauses. Every encoding has the same solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// A variable for every placement, exactly one for each cell and for each digit of each house.
    Standard,
    /// The same variables, saying only that each cell holds a digit and no house repeats one.
    Minimal,
    /// [`Standard`](Self::Standard) without what the givens directly settle.
    Reduced,
    /// [`Reduced`](Self::Reduced) with a variable for each digit where a box meets a line.
    Segments,
}

impl Encoding {
    /// Every encoding.
    pub const ALL: &[Self] = &[Self::Standard, Self::Minimal, Self::Reduced, Self::Segments];

    /// The name used in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Minimal => "minimal",
            Self::Reduced => "reduced",
            Self::Segments => "segments",
        }
    }

    /// Whether this is a textbook formula, with every variable and no shortcuts.
    pub(crate) fn is_textbook(self) -> bool {
        matches!(self, Self::Standard | Self::Minimal)
    }

    fn at_most_one(self) -> AtMostOne {
        if self.is_textbook() { AtMostOne::Pairwise } else { AtMostOne::Compact }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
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

/// The formula would have about this many clauses, which is over [`MAX_CLAUSES`].
#[derive(Debug)]
pub(crate) struct TooLarge {
    pub clauses: usize,
    pub encoding: Encoding,
}

/// Turns a puzzle into clauses whose models are its solutions.
pub(crate) fn encode(
    puzzle: &Puzzle,
    encoding: Encoding,
    implied: Implied,
) -> Result<(Cnf, Placements), TooLarge> {
    let implied = if encoding == Encoding::Minimal { Implied::None } else { implied };
    let constraints = Constraints::of(puzzle);
    let mut cnf = Cnf::default();
    let placements = if encoding.is_textbook() {
        Placements::every(puzzle.shape(), &mut cnf)
    } else {
        let open = settled::open_digits(puzzle, &constraints);
        Placements::unsettled(puzzle, open, implied != Implied::All, &mut cnf)
    };
    let mut encoder = Encoder {
        puzzle,
        constraints: &constraints,
        placements: &placements,
        encoding,
        implied,
        cnf,
    };
    encoder.make_room(encoder.expected_clauses())?;

    encoder.cells();
    encoder.houses();
    encoder.gaps();
    encoder.cages()?;
    // Elsewhere the clues have already decided which placements exist.
    if encoding.is_textbook() {
        encoder.clues();
    }
    Ok((encoder.cnf, placements))
}

struct Encoder<'a> {
    puzzle: &'a Puzzle,
    constraints: &'a Constraints,
    placements: &'a Placements,
    encoding: Encoding,
    implied: Implied,
    cnf: Cnf,
}

impl Encoder<'_> {
    /// A house has as many groups as cells, of about their sizes, so cells give a fair estimate.
    fn expected_clauses(&self) -> usize {
        let shape = self.puzzle.shape();
        let style = self.encoding.at_most_one();
        let group_sizes = shape.cells().map(|cell| self.placements.possible(cell).len());
        let for_cells: usize = group_sizes.map(|size| 1 + style.clause_count(size)).sum();
        let houses = self.constraints.houses.len() + self.implied_houses().len();
        let for_houses = for_cells * houses / shape.size();
        for_cells
            + for_houses
            + self.constraints.gaps.len() * self.cnf.variable_count() / shape.cell_count()
    }

    fn make_room(&mut self, more: usize) -> Result<(), TooLarge> {
        let clauses = self.cnf.clause_count() + more;
        if clauses > MAX_CLAUSES {
            return Err(TooLarge { clauses, encoding: self.encoding });
        }
        self.cnf.reserve(more);
        Ok(())
    }

    /// Each cell holds exactly one digit.
    fn cells(&mut self) {
        let mut group = Vec::new();
        for cell in self.puzzle.shape().cells() {
            group.clear();
            group.extend(self.placements.in_cell(cell).map(|(_, lit)| lit));
            // A given, or two digits that share a variable, are exactly one already.
            if group == [Lit::TRUE] || matches!(group[..], [first, second] if first == !second) {
                continue;
            }
            self.cnf.add(group.iter().copied());
            if self.implied != Implied::None {
                self.cnf.at_most_one(&group, self.encoding.at_most_one());
            }
        }
    }

    /// The digits of two cells are not a forbidden distance apart.
    fn gaps(&mut self) {
        for gap in &self.constraints.gaps {
            let [first, second] = gap.cells;
            for (digit, lit) in self.placements.in_cell(first) {
                for other in gap.excluded_by(digit, self.puzzle.shape()) {
                    self.cnf.not_both(lit, self.placements.lit(second, other));
                }
            }
        }
    }

    /// A unit clause for each given, and for each digit that pencilmarks leave out.
    fn clues(&mut self) {
        for cell in self.puzzle.clues() {
            for lit in self.placements.stating(cell, self.puzzle.allowed(cell)) {
                self.cnf.add([lit]);
            }
        }
    }
}
