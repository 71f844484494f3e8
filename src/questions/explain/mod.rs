//! Why a puzzle is unsolvable, ambiguous or overstated, and what to change.

mod ambiguity;
mod clue;
mod contradiction;
mod explanation;
mod fixes;
mod redundancy;

pub use ambiguity::Ambiguity;
pub use clue::Clue;
pub use contradiction::Contradiction;
pub use explanation::Explanation;
pub(crate) use explanation::explain;
pub use fixes::Fix;
pub use redundancy::Redundancy;
