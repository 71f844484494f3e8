//! The columns that a question's answers have in a table.

use super::Header;
use crate::{Question, ReadError, Report, Topic};

impl Question {
    /// Like [`Report::unreadable`], and in a table it has the columns of this question's answers.
    pub fn unreadable(&self, error: ReadError) -> Report {
        let mut report = Report::unreadable(error);
        report.origin.header = self.header();
        report
    }

    pub(super) fn header(&self) -> Header {
        let answer = match self.topic {
            Topic::Solve | Topic::Check | Topic::Encode => Header::default().answer,
            Topic::Count if self.estimate => "count exact estimate low high",
            Topic::Count => "count exact",
            Topic::Verify => "wrong judged",
            Topic::Hint => "steps text complete wrong",
            Topic::Grade => "level score depth techniques",
            Topic::Explain => {
                "solutions conflict suspects fixes remove candidates add redundant redundant_constraints complete"
            }
            Topic::Minimize => "solutions minimal seed",
            Topic::Generate => "solutions minimal seed level score depth techniques",
            Topic::Convert => "solution",
        };
        Header { answer, has_cost: self.stats, has_new_puzzles: self.topic.gives_puzzles() }
    }
}
