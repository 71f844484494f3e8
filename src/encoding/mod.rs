//! The only place where cells meet literals.
//!
//! There is one encoder. Each [`Encoding`] chooses which placements get a variable and which
//! redundant clauses are worth stating; none changes the solutions.

mod alternatives;
mod areas;
mod automata;
mod bounds;
mod branching;
mod build;
mod by_cell;
mod cages;
mod chaos;
mod combinations;
mod connectivity;
mod counts;
mod crossings;
mod diagrams;
mod digit_sets;
mod encoder;
mod facts;
mod houses;
mod implied_sums;
mod lowered;
mod numbers;
mod opening;
mod overlaps;
mod part_sums;
mod partners;
mod placements;
mod questions;
mod recipe;
mod relations;
mod rulebook;
mod running_total;
mod segments;
mod settled;
mod sums;
pub(crate) mod symmetry;
mod unrolled;

pub(crate) use areas::as_sum;
pub(crate) use build::{Encoded, encode};
pub(crate) use combinations::combinations;
pub(crate) use facts::FactFormula;
pub(crate) use placements::Placements;
pub(crate) use questions::Demand;
pub use recipe::{Encoding, UnknownEncoding};
pub(crate) use recipe::{Implied, MAX_CLAUSES, Recipe};
pub(crate) use rulebook::{FactId, HouseId, Rulebook};
pub(crate) use settled::open_placements;
