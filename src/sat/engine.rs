//! What every SAT engine offers.

use super::{Lit, Model, Stop};

/// An incremental SAT solver that already holds a formula.
pub(crate) trait Engine {
    /// The positive literal of a variable that no clause has used yet.
    fn fresh(&mut self) -> Lit;

    /// Adds a clause for good. It may contain constants.
    fn add_clause(&mut self, clause: &[Lit]);

    /// Adds a clause that holds only while `switch` is assumed.
    fn add_clause_if(&mut self, switch: Lit, mut clause: Vec<Lit>) {
        clause.push(!switch);
        self.add_clause(&clause);
    }

    /// A model in which the assumptions hold, or `None` if there is none.
    ///
    /// Assumptions last for this call only. After an error the engine must not be used again.
    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Model>, Stop>;

    /// After `solve` found no model: the assumptions that seem to be to blame.
    ///
    /// This can be wrong, so confirm it by solving.
    fn core_hint(&self) -> Option<Vec<Lit>> {
        None
    }
}
