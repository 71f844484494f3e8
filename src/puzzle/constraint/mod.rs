//! Constraints. Each kind says, in one file and without literals, how it is written, judged,
//! encoded and drawn.

mod allowance;
mod blocks;
mod digits;
mod display;
mod face;
mod fit;
mod form;
mod hue;
mod kind;
pub(crate) mod kinds;
mod lines;
mod mark;
mod meaning;
mod primitive;
mod quotes;
mod runs;
mod script;
mod syntax;

pub(crate) use allowance::{Allowance, TOO_LATE};
pub(crate) use blocks::MAX_NESTING;
pub(crate) use digits::Digits;
pub(crate) use face::{Face, MarkStyle};
pub(crate) use form::{Cells, Form, Numbers};
pub(crate) use hue::{Colour, Hue};
pub use kind::Constraint;
pub(crate) use kind::{Arguments, Fpuzzles, Kind, Section, Surroundings};
pub use kinds::ConstraintKind;
pub(crate) use mark::{Mark, Token, steps_along};
pub(crate) use meaning::Meaning;
pub(crate) use primitive::{
    Automaton, Cardinality, Condition, PartSum, Primitive, Relation, State, Sum,
};
pub(crate) use script::{Compiled, Language, Machine, Script};

pub(crate) use super::Value;
