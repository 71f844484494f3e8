//! What is known about the puzzles before they are read.

use std::time::Duration;

use crate::{Regions, Rule, Shape, Symbols, text::variant::Variant};

/// What is known about the puzzles before reading them. By default, nothing.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(in crate::text) known: Variant,
    pub(super) entries_field: Option<String>,
    /// Whether the text is an attempt at a puzzle that was given apart from it.
    pub(in crate::text) is_attempt: bool,
}

impl ReadOptions {
    /// Every puzzle has this size and these boxes.
    #[must_use]
    pub fn shape(mut self, shape: Shape) -> Self {
        self.known.boxes = Some(shape);
        self
    }

    /// Every puzzle is written in this alphabet.
    #[must_use]
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.known.symbols = Some(symbols);
        self
    }

    /// Every puzzle has this rule, as well as any that its text states.
    #[must_use]
    pub fn rule(mut self, rule: Rule) -> Self {
        self.known.rules.push(rule);
        self
    }

    /// Every puzzle has these jigsaw regions.
    #[must_use]
    pub fn regions(mut self, regions: Regions) -> Self {
        self.known.regions = Some(regions);
        self
    }

    /// Reading one puzzle stops after this long. What it takes counts against the puzzle's own timeout.
    #[must_use]
    pub(crate) fn timeout(mut self, timeout: Option<Duration>) -> Self {
        self.known.allowance.timeout = timeout;
        self
    }

    /// The column or key of this name holds each puzzle's [`attempt`](crate::Entry::attempt).
    #[must_use]
    pub fn entries_field(self, name: &str) -> Self {
        Self { entries_field: Some(name.trim().to_owned()), ..self }
    }
}
