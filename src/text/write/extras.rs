//! What is saved with a puzzle and is no part of it: its credits, its solution, a game in progress.

use serde_json::Value;

use super::Drawing;
use crate::{About, Entries};

impl<'a> Drawing<'a> {
    /// The fields that a record has besides those of [`fields`](Self::fields).
    pub(crate) fn extras(&self) -> Vec<(&'static str, Value)> {
        let mut fields = Vec::from_iter(self.about.into_iter().flat_map(About::fields));
        fields.extend(self.stored_solution().map(|grid| ("solution", grid.line().into())));
        fields.extend(self.saved_digits().map(|grid| ("entries", grid.digit_line().into())));
        fields.extend(self.saved_marks().map(|marks| ("marks", marks.into())));
        fields
    }

    /// The same for a format that has only text.
    pub(crate) fn extras_as_text(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        self.extras().into_iter().map(|(name, value)| match value {
            Value::String(text) => (name, text),
            other => (name, other.to_string()),
        })
    }

    pub(super) fn stored_solution(&self) -> Option<Self> {
        Some(self.bare().solution(self.about?.solution.as_ref()?))
    }

    pub(super) fn saved_digits(&self) -> Option<Self> {
        let entries = self.saved.filter(|saved| saved.digits().next().is_some())?;
        Some(Self { entries: Some(entries), ..self.bare() })
    }

    /// The player's pencilmarks in each cell, with commas between the cells.
    pub(super) fn saved_marks(&self) -> Option<String> {
        let shape = self.puzzle.shape();
        let mut marks = self.saved.into_iter().flat_map(Entries::pencilmarks).peekable();
        marks.peek()?;
        let mut words = vec![String::new(); shape.cell_count()];
        for (cell, digits) in marks {
            words[shape.index(cell)] = self.symbols.spell_all(digits, shape);
        }
        Some(words.join(","))
    }

    fn bare(&self) -> Self {
        Self::of(self.puzzle).symbols(&self.symbols)
    }
}
