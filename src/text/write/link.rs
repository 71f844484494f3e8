//! A puzzle as an f-puzzles link.

use super::Drawing;
use crate::{
    PuzzleError,
    text::import::{fpuzzles, payload},
    words::counted,
};

impl Drawing<'_> {
    /// What the sites will not show of the drawings that its link carries.
    pub(crate) fn link_note(&self) -> Option<String> {
        let count = fpuzzles::unshown_drawings(self.about?, self.puzzle);
        let drawings = counted(count, "drawing");
        (count > 0)
            .then(|| format!("the link holds {drawings} off the cells, which only this tool shows"))
    }

    /// A link that opens the puzzle in f-puzzles, with its title, setter, prose and drawings, and its
    /// [`solution`](Self::solution) if that is one. Without prose, it gets its rules in our words.
    ///
    /// Fails if the puzzle has a constraint that the format cannot carry.
    pub fn link(&self) -> Result<String, PuzzleError> {
        let json =
            fpuzzles::write(self.puzzle, self.about.unwrap_or(&Default::default()), self.solution)?;
        Ok(format!("https://www.f-puzzles.com/?load={}", payload::pack(&json)))
    }
}
