//! Formulas for other solvers, their answers, and proofs for other checkers.

mod answer;
mod certificate;
mod comments;
mod formula;

pub use answer::{Answer, Decoded};
pub use certificate::Certificate;
pub(crate) use certificate::certify;
pub use formula::{DecodeError, Formula};
pub(crate) use formula::{formula, uniqueness_formula};
