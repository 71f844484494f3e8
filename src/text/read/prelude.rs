//! What has come since the last puzzle, outside any section.

use super::{
    ReadError,
    draft::Item,
    error::only_a_solution,
    mentions::{Mention, names_solution, words},
    token::Place,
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
    /// Whether there is something that could be a puzzle, and was not read as one.
    has_unread: bool,
    follows_puzzle: bool,
}

impl StraySolutions {
    pub fn note(&mut self, words: &str) {
        self.is_announced = names_solution(words);
        self.has_unread |= !self.is_announced;
    }

    /// The item, or an error if it is such a solution and no solution `is_expected`.
    pub fn judge(&mut self, item: Item, is_expected: bool) -> Item {
        let is_due = is_expected || self.follows_puzzle || !self.has_unread;
        let item = item.and_then(|draft| {
            let is_labelled = self.is_announced || draft.extras.is_called_solution;
            match is_labelled && !is_due && draft.is_full() {
                true => Err(only_a_solution(draft.at)),
                false => Ok(draft),
            }
        });
        let read = item.as_ref().ok().filter(|draft| draft.has_square_count());
        let follows_puzzle = read.is_some_and(|draft| !draft.is_full());
        *self = Self { is_announced: false, has_unread: read.is_none(), follows_puzzle };
        item
    }
}

/// The rules that titles and sentences name. They hold for each puzzle below, up to the next
/// heading that names a rule or says "classic".
#[derive(Default)]
pub(super) struct Headings {
    mentions: Vec<Mention>,
    /// Where the first of them stands, until a puzzle has had them.
    unused: Option<Place>,
    /// Whether the words since the last puzzle lead up to rules.
    pub expects_rules: bool,
}

impl Headings {
    pub fn note(&mut self, text: &str, at: Place) {
        let mention = Mention::in_prose(text, self.expects_rules);
        self.expects_rules |= matches!(mention, Some(Mention::Rules(_)));
        // Any other line may be a subheading, such as `Easy` or `Puzzle 2`.
        if mention.is_some() || words(text).iter().any(|word| word == "classic") {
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
        if let Ok(draft) = &mut item {
            draft.extras.mentions.extend_from_slice(&self.mentions);
        }
        item
    }

    /// The error for those that are left at the end of the input.
    pub fn leftover(&mut self) -> Option<ReadError> {
        let error = self.unused.take()?.error("this names a rule, and no puzzle follows it");
        Some(error.with_hint("put it above its puzzle, or start it with # if it is a comment"))
    }
}
