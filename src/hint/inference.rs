//! A step before it is put into words.

use super::{Candidate, FactId, Position, Reason, Reasoner, Technique};
use crate::{Error, sat::Limits};

/// Some facts, and what follows from them.
#[derive(Clone, Debug)]
pub(crate) struct Inference {
    /// Its target is the digit that is placed, or else one of those removed.
    pub reason: Reason,
    pub removes: Vec<Candidate>,
    pub places: Option<Candidate>,
}

/// The words for an inference.
pub(crate) struct Telling {
    pub text: String,
    /// What else the words rule out.
    pub also_removes: Vec<Candidate>,
}

impl Inference {
    pub fn placing(fact: FactId, target: Candidate) -> Self {
        let reason = Reason { target, facts: vec![fact] };
        Self { reason, removes: Vec::new(), places: Some(target) }
    }

    pub fn removing(facts: Vec<FactId>, removes: Vec<Candidate>) -> Option<Self> {
        Some(Self { reason: Reason { target: *removes.first()?, facts }, removes, places: None })
    }

    /// Whether it places a digit or narrows an unknown, which is where a hint ends.
    pub fn is_goal(&self) -> bool {
        self.places.is_some() || self.removes.iter().any(|(cell, _)| cell.is_hidden())
    }

    pub fn is_single(&self) -> bool {
        self.places.is_some() && matches!(self.reason.facts[..], [fact] if !fact.is_clue())
    }

    /// Whether it places a digit on no better ground than that every solution has it.
    pub fn is_given_away(&self) -> bool {
        self.places.is_some() && !self.is_single() && !self.is_one_clue()
    }

    /// Whether its facts are one clue, or parts of one.
    pub fn is_one_clue(&self) -> bool {
        matches!(self.reason.facts[..], [fact] | [fact @ FactId::Part(..), ..] if fact.is_clue())
    }

    pub fn technique(&self, position: &Position) -> Technique {
        match self.reason.facts[0] {
            FactId::AreaSum(_) if self.is_one_clue() => Technique::RuleOf45,
            _ if self.is_one_clue() => Technique::Constraint,
            FactId::Lemma(..) if self.places.is_none() && self.reason.facts.len() == 1 => {
                Technique::Constraint
            }
            _ if self.is_given_away() => Technique::Chain,
            FactId::Cell(_) if self.is_single() => Technique::NakedSingle,
            _ if self.is_single() => Technique::HiddenSingle,
            _ => Technique::of(position, &self.reason),
        }
    }

    /// What its facts have to rule out: its removals, and the other candidates of a cell that it fills.
    pub fn refuted(&self, position: &Position) -> Vec<Candidate> {
        let mut refuted = self.removes.clone();
        if let Some(placed @ (cell, _)) = self.places {
            let own = position.candidates_of(FactId::Cell(cell));
            refuted.extend(own.into_iter().filter(|&other| other != placed));
        }
        refuted
    }

    pub fn follows(&self, position: &Position, limits: &Limits) -> Result<bool, Error> {
        let facts = &self.reason.facts;
        if self.is_single() {
            return Ok(position.candidates_of(facts[0]).len() == 1);
        }
        let refuted = self.refuted(position);
        Ok(Reasoner::new(position, facts, &refuted, limits)?.ruled_out(&refuted, facts)? == refuted)
    }

    pub fn apply(&self, position: &mut Position) {
        position.remove_all(&self.removes);
        if let Some(placed) = self.places {
            position.place(placed);
        }
    }
}
