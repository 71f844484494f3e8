//! What the other records of an input mean for each one.

use std::collections::BTreeSet;

use super::{Extras, Item, Judged, Place, Written, columns_of, quote};
use crate::text::quoting::shorten;

/// More fields than this are not named, so that memory stays constant.
const MOST_COLUMNS: usize = 32;
const LONGEST_NAME: usize = 40;

#[derive(Default)]
pub(super) struct Earlier {
    has_named_a_word: bool,
    named_columns: BTreeSet<String>,
    /// The field that responses stand in, once one has been seen.
    pub expected: Option<Judged>,
}

impl Earlier {
    /// Names what was passed over, once for the whole input.
    pub fn note(&mut self, extras: &mut Extras) {
        if let (Some(word), false) = (&extras.caption.first_unread, self.has_named_a_word) {
            self.has_named_a_word = true;
            let word = quote(word);
            extras.notes.push(format!("words beside the cells, such as {word}, are not read"));
        }
        let named = &mut self.named_columns;
        let columns = extras.unread_columns.iter().map(|name| shorten(name, LONGEST_NAME));
        let is_new = |name: &String| named.len() < MOST_COLUMNS && named.insert(name.clone());
        let new = Vec::from_iter(columns.filter(is_new));
        if !new.is_empty() {
            let note = "these fields were taken for no rules, and are passed over";
            extras.notes.push(format!("{note}: {}", new.join(", ")));
        }
    }

    /// Learns which field holds the input's responses, even from a record that is damaged.
    pub fn look_at(&mut self, item: &Item) {
        let nested = item.iter().filter_map(|draft| draft.extras.judged);
        let fields = BTreeSet::from_iter(columns_of(item).judged().chain(nested));
        // Alone, these may be all that there is to a saved game, or to a solved puzzle.
        let is_response = |field: &&Judged| {
            fields.len() > 1 || !(field.may_be_reference() || field.name() == "entries")
        };
        self.expected =
            self.expected.into_iter().chain(fields.first().filter(is_response).copied()).min();
    }

    /// Where responses are being judged, a record that lacks one must not pass on its reference.
    pub fn require_attempt(&self, extras: &mut Extras, at: Place) {
        let Some(expected) = self.expected else { return };
        let is_stand_in = match extras.judged {
            Some(own) => own > expected && own.may_be_reference(),
            None => extras.attempt.is_none() && extras.solution.is_some(),
        };
        if is_stand_in {
            (extras.attempt, extras.response) = (Some(Written::lacking(expected.name(), at)), None);
        }
    }
}
