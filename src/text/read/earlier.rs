//! What the other records of an input mean for each one.

use std::collections::BTreeSet;

use super::{Extras, Place, Written, quote};
use crate::text::quoting::shorten;

/// More fields than this are not named, so that memory stays constant.
const MOST_COLUMNS: usize = 32;
const LONGEST_NAME: usize = 40;

#[derive(Default)]
pub(super) struct Earlier {
    has_named_a_word: bool,
    named_columns: BTreeSet<String>,
    /// The field of the last attempt that stood beside a reference.
    attempt_field: Option<String>,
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

    /// Where attempts are being judged, a record that lacks one must not pass on its reference.
    pub fn require_attempt(&mut self, extras: &mut Extras, at: Place) {
        let is_reference = extras.may_judge_reference || extras.attempt.is_none();
        match &self.attempt_field {
            Some(name)
                if is_reference
                    && extras.solution.is_some()
                    && extras.judged_field.as_ref() != Some(name) =>
            {
                (extras.attempt, extras.response) = (Some(Written::lacking(name, at)), None);
            }
            _ => self.expect_attempts_like(extras),
        }
    }

    pub fn expect_attempts_like(&mut self, extras: &Extras) {
        if extras.attempt.is_some() && extras.chosen_field.is_some() {
            self.attempt_field.clone_from(&extras.chosen_field);
        }
    }
}
