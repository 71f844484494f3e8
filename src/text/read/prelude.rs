//! What has come since the last puzzle, outside any section.

use super::{ReadError, draft::Item, mentions::Mention, token::Place};

/// So many lines of words around a grid are looked through for rules.
pub(super) const MOST_PROSE_LINES: usize = 100;

#[derive(Default)]
pub(super) struct Prelude {
    pub unknown_header: Option<(Place, String)>,
    /// Where the first title or sentence stands that names a rule, and all that do.
    prose: Option<(Place, Vec<Mention>)>,
    /// A stated rule that nothing will enforce. It spoils the puzzle below it.
    pub fault: Option<ReadError>,
}

impl Prelude {
    pub fn note(&mut self, text: &str, at: Place) {
        if let Some(mention) = Mention::in_prose(text) {
            let (_, mentions) = self.prose.get_or_insert((at, Vec::new()));
            mentions.extend((mentions.len() < MOST_PROSE_LINES).then_some(mention));
        }
    }

    pub fn with_prose(&mut self, item: Item) -> Item {
        let mentions = self.prose.take().into_iter().flat_map(|(_, mentions)| mentions);
        let mut draft = item?;
        draft.extras.mentions.extend(mentions);
        Ok(draft)
    }

    /// The error for what is left of it at the end of the input.
    pub fn leftover(&mut self) -> Option<ReadError> {
        let Self { prose, fault, .. } = std::mem::take(self);
        let stray = |(at, _): (Place, _)| {
            at.error("this names a rule, and no puzzle follows it")
                .with_hint("put it above its puzzle, or start it with # if it is a comment")
        };
        fault.or(prose.map(stray))
    }
}
