//! Reports on a puzzle that may have rules that were not read.

use super::{Report, Status};

/// What stands before the line for the rules that were read.
pub(super) const UNDECIDED: &str = "undecided ";
const LEAD: &str =
    "Undecided: not all of the rules were read, so what follows may not hold for the whole puzzle.";
const WAY_ON: &str = "to settle it, state any missing rule under [constraints] and add --as-read";

impl Report<'_> {
    /// The status for the rules that were read, if the answer is [`Undecided`](Status::Undecided).
    pub fn as_read(&self) -> Option<Status> {
        self.as_read
    }

    /// Takes out the notes on what was not read, which has turned out not to matter.
    pub(crate) fn confirmed(mut self) -> Self {
        self.notes.drain(..std::mem::take(&mut self.unenforced));
        self
    }

    /// `doubts` say what was not read, and what the stored solution shows.
    pub(crate) fn undecided(mut self, doubts: &[String]) -> Self {
        let Some(as_read) = self.status else { return self };
        self.notes.splice(..self.unenforced, doubts.iter().cloned().chain([WAY_ON.to_owned()]));
        self.unenforced = doubts.len() + 1;
        Self {
            status: Some(Status::Undecided),
            as_read: Some(as_read),
            outcome: None,
            line: format!("{UNDECIDED}{}", self.line),
            ..self
        }
    }

    pub(super) fn lead(&self) -> Option<String> {
        self.as_read.map(|_| LEAD.to_owned())
    }
}
