//! Hints and grades. The engine finds the smallest reason for a step, and its shape names it.

mod grade;
mod position;
mod pruning;
mod reasons;
mod singles;
mod step;
mod survey;
mod technique;
mod telling;
mod tutor;
mod walk;

pub use grade::{Grade, Graded, Level};
pub use step::Step;
pub use walk::Hint;
