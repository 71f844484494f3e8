//! What has come since the last puzzle, outside any section.

use super::{
    ReadError,
    draft::Item,
    error::only_a_solution,
    mentions::{Mention, is_classic_heading, names_solution, relates_cells, words},
    token::{Place, is_square},
};

/// So many lines of words around a grid are looked through for rules.
pub(super) const MOST_PROSE_LINES: usize = 100;

#[derive(Default)]
pub(super) struct Prelude {
    pub unknown_header: Option<(Place, String)>,
    /// A stated rule that nothing will enforce. It spoils the puzzle below it.
    pub fault: Option<ReadError>,
}

/// Keeps a grid that is labelled as a solution from standing in for a puzzle that was not read.
#[derive(Default)]
pub(super) struct StraySolutions {
    /// Whether the last line of words calls what follows a solution.
    is_announced: bool,
    /// Whether the last thing that was meant as a puzzle was not read as one.
    has_unread: bool,
}

impl StraySolutions {
    pub fn note(&mut self, text: &str) {
        let is_label = |word: &String| ["puzzle", "givens", "clues"].contains(&word.as_str());
        self.is_announced = names_solution(text);
        self.has_unread |= text.split_once(':').is_some_and(|(label, rest)| {
            !self.is_announced && !rest.trim().is_empty() && words(label).iter().any(is_label)
        });
    }

    /// The item, or an error if it is such a solution and no solution `is_expected`.
    pub fn judge(&mut self, item: Item, is_expected: bool) -> Item {
        let Self { is_announced, has_unread } = std::mem::take(self);
        self.has_unread = !item.as_ref().is_ok_and(|draft| is_square(draft.cells.len()));
        let draft = item?;
        let is_labelled = is_announced || draft.extras.is_called_solution;
        match is_labelled && has_unread && !is_expected && draft.is_full() {
            true => Err(only_a_solution(draft.at)),
            false => Ok(draft),
        }
    }
}

/// The rules that titles and sentences name. They hold for each puzzle below, up to the next
/// heading that names a rule or calls them classic.
#[derive(Default)]
pub(super) struct Headings {
    mentions: Vec<Mention>,
    /// Where the first of them stands, until a puzzle has had them.
    unused: Option<Place>,
    /// Lines about cells. They may be a solver's steps, so they hold for one puzzle and need none.
    remarks: Vec<Mention>,
    /// Whether the words since the last puzzle lead up to rules.
    pub expects_rules: bool,
}

impl Headings {
    pub fn note(&mut self, text: &str, at: Place) {
        let mention = Mention::in_prose(text, self.expects_rules);
        self.expects_rules |= matches!(mention, Some(Mention::Rules(_)));
        if mention.is_none() && relates_cells(text) && self.remarks.len() < MOST_PROSE_LINES {
            self.remarks.push(Mention::Rules(text.trim().to_owned()));
        }
        // Any other line may be a subheading, such as `Easy` or `Puzzle 2`.
        if mention.is_some() || is_classic_heading(text) {
            self.end();
        }
        if let Some(mention) = mention.filter(|_| self.mentions.len() < MOST_PROSE_LINES) {
            self.unused.get_or_insert(at);
            self.mentions.push(mention);
        }
    }

    /// Forgets those that a puzzle has had.
    pub fn end(&mut self) {
        if self.unused.is_none() {
            self.mentions.clear();
        }
    }

    pub fn over(&mut self, mut item: Item) -> Item {
        (self.unused, self.expects_rules) = (None, false);
        let remarks = std::mem::take(&mut self.remarks);
        if let Ok(draft) = &mut item {
            draft.extras.mentions.extend_from_slice(&self.mentions);
            draft.extras.mentions.extend(remarks);
        }
        item
    }

    /// The error for those that are left at the end of the input.
    pub fn leftover(&mut self) -> Option<ReadError> {
        let error = self.unused.take()?.error("this names a rule, and no puzzle follows it");
        Some(error.with_hint("put it above its puzzle, or start it with # if it is a comment"))
    }
}
