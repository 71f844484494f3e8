//! Puts a step into words.

mod area_sums;
mod cases;
mod chains;
mod clues;
mod equation;
mod links;
mod names;
mod needs;
mod part_sums;
mod patterns;
mod sums;
mod teller;

use teller::Teller;

use crate::{
    Drawing, Entries, Error, Hint, Solver,
    hint::{Walked, inference::Telling},
};

impl Solver {
    /// The steps from a player's entries up to the next digit, without the removals that it does not need.
    ///
    /// `puzzle` is a [`&Puzzle`](crate::Puzzle), or a [`Drawing`] to have the words in its alphabet.
    /// Reasons always come from the built-in engine.
    pub fn hint<'a>(
        &self,
        puzzle: impl Into<Drawing<'a>>,
        entries: &Entries,
    ) -> Result<Hint, Error> {
        self.told_steps(&puzzle.into(), entries, false)?.in_time()
    }

    /// Like [`hint`](Self::hint), with every step up to the solution.
    pub fn path<'a>(
        &self,
        puzzle: impl Into<Drawing<'a>>,
        entries: &Entries,
    ) -> Result<Hint, Error> {
        self.told_steps(&puzzle.into(), entries, true)?.in_time()
    }

    pub(crate) fn told_steps(
        &self,
        drawing: &Drawing,
        entries: &Entries,
        is_whole: bool,
    ) -> Result<Walked, Error> {
        self.steps(drawing.puzzle, entries, is_whole, &|position, limits, step| {
            let teller = Teller { position, symbols: &drawing.symbols, limits };
            if step.is_one_clue() {
                return teller.clue(step);
            }
            let text = match teller.pattern(step) {
                Some(text) => text,
                None if step.is_given_away() => teller.given_away(step.reason.target),
                None => teller.chain(&step.reason, &step.removes)?,
            };
            Ok(Telling { text, also_removes: Vec::new() })
        })
    }
}

impl Walked {
    fn in_time(self) -> Result<Hint, Error> {
        match self {
            Self::InTime(hint) => Ok(hint),
            Self::Late(_) => Err(Error::Timeout),
        }
    }
}
