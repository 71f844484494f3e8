//! Hints and grades. The engine finds the smallest reason for a step, and its shape names it.

mod facts;
mod grade;
mod inference;
mod lemmas;
mod lookahead;
mod pieces;
mod position;
mod pruning;
mod readings;
mod reasons;
mod rulebook;
mod singles;
mod step;
mod survey;
mod technique;
mod telling;
mod tutor;
mod walk;

pub use grade::{Grade, Graded, Level};
pub(crate) use grade::{grade, grade_up_to, quick_level};
pub(crate) use step::Scene;
pub use step::{Fact, HouseName, Step};
pub use technique::Technique;
#[cfg(feature = "workbench")]
pub(crate) use telling::names::name as clue_name;
pub use walk::Hint;
pub(crate) use walk::{Walked, steps};

// Short paths for the folder's own use.
use self::{
    inference::{Inference, Telling},
    pieces::Pieces,
    position::{Candidate, Position, digits_of},
    readings::{Effort, Readings},
    reasons::{Reason, Reasoner},
    rulebook::{FactId, Lemma, Rulebook},
    tutor::{Aim, Tutor, within_bound},
};
