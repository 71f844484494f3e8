//! A puzzle as an f-puzzles link.

use super::Drawing;
use crate::{
    PuzzleError,
    text::import::{fpuzzles, payload},
};

impl Drawing<'_> {
    /// A link that opens the puzzle in f-puzzles, with its title, setter and prose, and its
    /// [`solution`](Self::solution) if that is one. Without prose, it gets its rules in our words.
    ///
    /// Fails if the puzzle has a constraint that the format cannot carry.
    pub fn link(&self) -> Result<String, PuzzleError> {
        let json =
            fpuzzles::write(self.puzzle, self.about.unwrap_or(&Default::default()), self.solution)?;
        Ok(format!("https://www.f-puzzles.com/?load={}", payload::pack(&json)))
    }
}
