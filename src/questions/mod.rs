//! The questions that take more than one search.

mod estimate;
mod explain;
pub(crate) mod minimize;
mod smallest;
mod solutions;
mod verify;
mod weights;

pub(crate) use estimate::estimate;
pub(crate) use explain::explain;
pub use explain::{Ambiguity, Clue, Contradiction, Explanation, Fix, Redundancy};
pub(crate) use minimize::minimize;
pub use minimize::{Minimized, Minimum};
pub(crate) use smallest::smallest;
pub use solutions::{Count, Solutions};
pub(crate) use solutions::{count, solutions};
pub use verify::Verification;
pub(crate) use verify::verify;
pub use weights::Estimate;
