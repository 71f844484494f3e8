//! What every SAT engine offers.

use super::{Lit, Model, Stop};

/// An incremental SAT solver that already holds a formula.
pub trait Engine {
    /// What an error calls it.
    fn name(&self) -> String;

    /// The positive literal of a variable that no clause has used yet.
    fn fresh(&mut self) -> Lit;

    /// Adds a clause for good. It may contain constants.
    fn add_clause(&mut self, clause: &[Lit]);

    /// A model in which the assumptions hold, or `None` if there is none.
    ///
    /// Assumptions last for this call only. After an error the engine must not be used again.
    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Model>, Stop>;

    /// After `solve` found no model: an unsatisfiable core of the assumptions, if the engine has one.
    ///
    /// This can be wrong, so confirm it by solving.
    fn core(&self) -> Option<Vec<Lit>> {
        None
    }
}
