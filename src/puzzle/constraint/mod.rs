//! Constraints. Each kind says, in one file and without literals, how it is written, judged,
//! encoded and drawn.

mod digits;
mod form;
mod kind;
pub(crate) mod kinds;
mod mark;
mod primitive;
mod runs;
mod syntax;

pub(crate) use digits::{Digits, Value};
pub(crate) use form::{Cells, Form, Numbers};
pub use kind::Constraint;
pub(crate) use kind::{Board, Fpuzzles, Kind};
pub use kinds::ConstraintKind;
pub(crate) use mark::{Colour, Mark, Token};
pub(crate) use primitive::{Automaton, Meaning, Primitive, Relation, State, Sum};
