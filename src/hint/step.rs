//! One step of a hint.

use std::fmt;

use super::{
    position::{Candidate, Position},
    reasons::Reason,
    singles::Single,
    technique::Technique,
    telling::Teller,
};
use crate::{
    Cell, Digit, Entries,
    encoding::Fact,
    error::Halt,
    text::{Role, Spotlight},
};

/// A conclusion, and the facts that it follows from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Step {
    /// The name that players know its shape by, such as `hidden-single`, `x-wing` or `chain`.
    pub technique: &'static str,
    /// What it rests on. `r1c2`: that cell holds one of its candidates. `5@r3`, `5@c2`, `5@b4`: 5
    /// is somewhere in that row, column or box. Anything else names a rule or a constraint.
    pub facts: Vec<String>,
    /// The digits that it places.
    pub places: Vec<(Cell, Digit)>,
    /// The candidates that it removes.
    pub removes: Vec<(Cell, Digit)>,
    /// The reason, in plain words.
    pub text: String,
    /// The digits and candidates before the step, and the cells of its facts.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) scene: Box<(Entries, Spotlight, Vec<Cell>)>,
}

/// Shows the technique and the conclusions, as in `pointing r1c2<>5 r1c3<>5`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.technique)?;
        self.places.iter().try_for_each(|(cell, digit)| write!(f, " {cell}={digit}"))?;
        self.removes.iter().try_for_each(|(cell, digit)| write!(f, " {cell}<>{digit}"))
    }
}

impl Teller<'_> {
    pub fn placing(&self, Single { fact, candidate, .. }: Single) -> Step {
        self.step(
            Technique::of_single(fact),
            &[fact],
            vec![candidate],
            Vec::new(),
            self.single(fact, candidate),
        )
    }

    pub fn removing(&self, reason: &Reason, removes: Vec<Candidate>) -> Result<Step, Halt> {
        let technique = Technique::of(self.position, reason);
        let text = self.removal(reason, technique, &removes)?;
        Ok(self.step(technique, &reason.facts, Vec::new(), removes, text))
    }

    fn step(
        &self,
        technique: Technique,
        facts: &[Fact],
        places: Vec<Candidate>,
        removes: Vec<Candidate>,
        text: String,
    ) -> Step {
        let Position { rules, placed, candidates } = self.position;
        let mut names: Vec<String> = Vec::new();
        // Several houses of one rule go by its one name.
        facts
            .iter()
            .map(|&fact| self.name(fact))
            .for_each(|name| names.extend((!names.contains(&name)).then_some(name)));
        let is_local = |fact: &&Fact| !matches!(fact, Fact::Constraint(id) if rules.is_global(*id));
        let members: Vec<Candidate> = facts
            .iter()
            .filter(is_local)
            .flat_map(|&fact| self.position.candidates_of(fact))
            .collect();
        let roles = [(&members, Role::Fact), (&removes, Role::Removed), (&places, Role::Placed)];
        let roles = roles
            .into_iter()
            .flat_map(|(all, role)| all.iter().map(move |&(cell, digit)| (cell, digit, role)))
            .collect();
        let digits = placed.clues().filter_map(|cell| Some((cell, placed.given(cell)?))).collect();
        let scene = Box::new((
            digits,
            Spotlight { candidates: candidates.clone(), roles },
            members.iter().map(|&(cell, _)| cell).collect(),
        ));
        Step { technique: technique.name(), facts: names, places, removes, text, scene }
    }
}
