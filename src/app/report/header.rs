//! Which of our fields have a column in a table.

/// It depends on the question alone, so that a table's columns do not depend on its answers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Header {
    /// The question's own fields, with spaces between them.
    pub answer: &'static str,
    pub has_cost: bool,
    /// Whether the puzzles are the answers, and so differ from those of the input.
    pub has_new_puzzles: bool,
}

impl Default for Header {
    fn default() -> Self {
        Self { answer: "solutions", has_cost: false, has_new_puzzles: false }
    }
}

impl Header {
    pub(super) fn names(self) -> impl Iterator<Item = &'static str> {
        let cost = "encoding solver variables clauses calls conflicts seconds";
        let cost = if self.has_cost { cost } else { "" };
        let names = ["status as_read puzzle", self.answer, cost, "note error source line column"];
        names.into_iter().flat_map(str::split_whitespace)
    }
}
