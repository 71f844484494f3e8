//! One step of a hint.

use std::fmt;

use super::{
    position::{Candidate, Position},
    technique::Technique,
};
use crate::{
    Cell, ConstraintName, Digit, Entries,
    encoding::FactId,
    text::{Role, Spotlight},
};

/// A row, a column, or a box or jigsaw region. Each counts from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum House {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A box or a jigsaw region, in reading order.
    Region(usize),
}

/// Something that a step rests on. It shows as in a step's `facts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit is somewhere in the house.
    Digit(Digit, House),
    /// The rule or constraint holds.
    Constraint(ConstraintName),
}

impl Fact {
    fn of(id: FactId, Position { rules, placed, .. }: &Position) -> Self {
        match id {
            FactId::Cell(cell) => Self::Cell(cell),
            FactId::Constraint(id) => Self::Constraint(placed.name_of(id)),
            FactId::Digit(_, house) if let Some(id) = rules.source(house) => {
                Self::Constraint(placed.name_of(id))
            }
            FactId::Digit(digit, house) => {
                let (sorts, size) =
                    ([House::Row, House::Column, House::Region], rules.shape.size());
                Self::Digit(digit, sorts[house.0 / size](house.0 % size))
            }
        }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Digit(digit, House::Row(index)) => write!(f, "{digit}@r{}", index + 1),
            Self::Digit(digit, House::Column(index)) => write!(f, "{digit}@c{}", index + 1),
            Self::Digit(digit, House::Region(index)) => write!(f, "{digit}@b{}", index + 1),
            Self::Constraint(name) => name.fmt(f),
        }
    }
}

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
    /// The `technique` as a value.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub typed_technique: Technique,
    /// The `facts` as values.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub typed_facts: Vec<Fact>,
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

impl Step {
    pub(super) fn new(
        position: &Position,
        technique: Technique,
        facts: &[FactId],
        conclusions: Vec<Candidate>,
        text: String,
    ) -> Self {
        let Position { rules, placed, candidates } = position;
        let (places, removes) = match technique {
            Technique::HiddenSingle | Technique::NakedSingle => (conclusions, Vec::new()),
            _ => (Vec::new(), conclusions),
        };
        let mut typed_facts = Vec::new();
        for fact in facts.iter().map(|&id| Fact::of(id, position)) {
            // Several houses of one rule are one fact.
            if !typed_facts.contains(&fact) {
                typed_facts.push(fact);
            }
        }
        let is_local =
            |fact: &&FactId| !matches!(fact, FactId::Constraint(id) if rules.is_global(*id));
        let members: Vec<Candidate> =
            facts.iter().filter(is_local).flat_map(|&fact| position.candidates_of(fact)).collect();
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
        let (name, facts) = (technique.name(), typed_facts.iter().map(Fact::to_string).collect());
        let typed_technique =
            if name == Technique::Chain.name() { Technique::Chain } else { technique };
        Self { technique: name, facts, places, removes, text, typed_technique, typed_facts, scene }
    }
}
