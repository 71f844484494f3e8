//! Puts a step into words.

mod area_sums;
mod cases;
mod chains;
mod clues;
mod equation;
mod links;
pub(super) mod names;
mod needs;
mod part_sums;
mod patterns;
mod skyscrapers;
mod sums;
mod teller;
mod unknowns;

use itertools::Itertools;
pub(super) use teller::Teller;

// Short paths for the folder's own use.
use self::{
    equation::{Equation, added, added_up, multiple},
    links::Account,
    sums::{MOST_LISTED, MOST_LISTED_WAYS, MOST_WAYS},
    teller::{by_cell, capitalised, plural, series, shorter},
};
use super::{Candidate, FactId, Inference, Position, Reason, Reasoner, Telling, digits_of};
use crate::Error;

impl Teller<'_> {
    pub fn tell(&self, step: &Inference) -> Result<Telling, Error> {
        let telling = self.in_pieces(step)?;
        // A rule that has been said leaves a gap.
        Ok(Telling { text: telling.text.split_whitespace().join(" "), ..telling })
    }

    fn in_pieces(&self, step: &Inference) -> Result<Telling, Error> {
        if let [FactId::HiddenPart(id, _) | FactId::Lemma(id, _)] = step.reason.facts[..]
            && !step.is_single()
        {
            return Ok(Telling { text: self.on_unknowns(id, step), also_removes: Vec::new() });
        }
        if step.is_one_clue() {
            return self.clue(step);
        }
        let text = match self.pattern(step) {
            Some(text) => text,
            None if step.is_given_away() => self.given_away(step.reason.target),
            None => self.chain(&step.reason, &step.removes)?,
        };
        Ok(Telling { text, also_removes: Vec::new() })
    }
}
