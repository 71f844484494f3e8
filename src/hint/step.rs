//! One step of a hint.

use std::fmt;

use itertools::Itertools;

use super::{Candidate, FactId, Inference, Position, Technique};
use crate::{
    Cell, ConstraintName, Digit, Entries,
    puzzle::{Domain, House, HouseId, HouseKind, TOGETHER},
    text::{Role, Spotlight},
};

/// A row, a column, or a box or jigsaw region. Each counts from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseName {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A box or a jigsaw region, in reading order.
    Region(usize),
    /// One of several grids, in reading order, and a row of it.
    GridRow(usize, usize),
    /// One of several grids, and a column of it.
    GridColumn(usize, usize),
    /// One of several grids, and a box of it. A box that grids share goes with the first.
    GridBox(usize, usize),
}

/// Something that a step rests on. It shows as in a step's `facts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit is somewhere in the house.
    Digit(Digit, HouseName),
    /// The rule or constraint holds.
    Constraint(ConstraintName),
    /// The digits of the house add up to what all digits do: 45 on a 9x9 grid.
    Total(HouseName),
}

impl Fact {
    /// A sum by the rule of 45 stands for several.
    fn all_of(id: FactId, position: &Position) -> Vec<Self> {
        let Position { rules, placed, .. } = position;
        let named = |id| Self::Constraint(placed.name_of(id));
        let about = |house: HouseId, fact: &dyn Fn(HouseName) -> Self| {
            rules.source(house).map_or_else(|| fact(HouseName::of(rules.house(house))), named)
        };
        match id {
            FactId::Cell(cell) => vec![Self::Cell(cell)],
            FactId::Digit(digit, house) => vec![about(house, &|house| Self::Digit(digit, house))],
            FactId::Part(id, _)
            | FactId::Constraint(id)
            | FactId::HiddenPart(id, _)
            | FactId::Lemma(id, _) => vec![named(id)],
            FactId::AreaSum(place) => {
                let sum = &rules.area_sums[place];
                let totals = sum.houses.iter().map(|&house| about(house, &Self::Total));
                let parts = sum.parts.iter().flat_map(|&part| Self::all_of(part, position));
                totals.chain(parts).collect()
            }
        }
    }
}

impl HouseName {
    fn of(&House { kind, grid, number, .. }: &House) -> Self {
        match (kind, grid) {
            (HouseKind::Row, None) => Self::Row(number),
            (HouseKind::Column, None) => Self::Column(number),
            (_, None) => Self::Region(number),
            (HouseKind::Row, Some(grid)) => Self::GridRow(grid, number),
            (HouseKind::Column, Some(grid)) => Self::GridColumn(grid, number),
            (_, Some(grid)) => Self::GridBox(grid, number),
        }
    }

    fn short_name(self) -> String {
        match self {
            Self::Row(index) => format!("r{}", index + 1),
            Self::Column(index) => format!("c{}", index + 1),
            Self::Region(index) => format!("b{}", index + 1),
            Self::GridRow(grid, index) => format!("g{}r{}", grid + 1, index + 1),
            Self::GridColumn(grid, index) => format!("g{}c{}", grid + 1, index + 1),
            Self::GridBox(grid, index) => format!("g{}b{}", grid + 1, index + 1),
        }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Digit(digit, house) => write!(f, "{digit}@{}", house.short_name()),
            Self::Total(house) => write!(f, "total:{}", house.short_name()),
            Self::Constraint(name) => name.fmt(f),
        }
    }
}

/// What it takes to show a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    /// The technique in words, or the kind of the one clue that it reads.
    pub title: String,
    /// The sentences of its text that tell a kind's rule.
    pub rules: Vec<String>,
    /// The digits before it.
    pub placed: Entries,
    pub spotlight: Spotlight,
    /// Those of its facts.
    pub cells: Vec<Cell>,
}

/// A conclusion, and the facts that it follows from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Step {
    /// The name that players know its shape by, such as `hidden-single`, `x-wing` or `chain`.
    pub technique: &'static str,
    /// What it rests on. `r1c2`: that cell holds one of its candidates. `5@r3`, `5@c2`, `5@b4`: 5
    /// is somewhere in that row, column or box. `total:r3`: that house adds up to 45, or whatever all
    /// digits do. `5@g2r3` is about row 3 of the second of several grids. Anything else names a rule or a constraint.
    pub facts: Vec<String>,
    /// The digits that it places.
    pub places: Vec<(Cell, Digit)>,
    /// The candidates that it removes.
    pub removes: Vec<(Cell, Digit)>,
    /// What it learns of hidden cells, as `shade.r1c2=1` or `@total<>3`, and of unknown regions:
    /// `r1c2~r1c3` for two cells that share one, and `r1c2|r1c3` for two that do not.
    pub settles: Vec<String>,
    /// The reason, in plain words.
    pub text: String,
    /// The `technique` as a value.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub typed_technique: Technique,
    /// The `facts` as values.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub typed_facts: Vec<Fact>,
    /// The values that the digits stand for.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) digits: Domain,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) scene: Box<Scene>,
}

/// Shows the technique and the conclusions, as in `pointing r1c2<>5 r1c3<>5`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.technique)?;
        let value = |digit: &Digit| self.digits.value(*digit);
        self.places.iter().try_for_each(|(cell, digit)| write!(f, " {cell}={}", value(digit)))?;
        self.removes.iter().try_for_each(|(cell, digit)| write!(f, " {cell}<>{}", value(digit)))?;
        self.settles.iter().try_for_each(|settled| write!(f, " {settled}"))
    }
}

impl Step {
    pub(super) fn new(
        position: &Position,
        step: &Inference,
        text: String,
        rules: Vec<String>,
    ) -> Self {
        let mut facts = step.reason.facts.clone();
        if step.is_single() {
            let restrictions = position.restrictions_on(facts[0]);
            facts.extend(restrictions.into_iter().map(|(id, _)| FactId::Constraint(id)));
        }
        // Several houses of one rule are one fact, and so are the parts of a constraint.
        let typed_facts = facts.iter().flat_map(|&id| Fact::all_of(id, position));
        let typed_facts = typed_facts.unique().collect_vec();
        let digits = position.placed.domains.of_grid();
        let shown = |fact: &Fact| match *fact {
            Fact::Digit(digit, house) => format!("{}@{}", digits.value(digit), house.short_name()),
            _ => fact.to_string(),
        };
        let technique = step.technique(position);
        let is_nameless = technique.name() == Technique::Chain.name();
        let mut after = position.clone();
        step.apply(&mut after);
        Self {
            technique: technique.name(),
            facts: typed_facts.iter().map(shown).collect(),
            places: Vec::from_iter(step.places),
            removes: step.removes.iter().copied().filter(|(cell, _)| !cell.is_hidden()).collect(),
            settles: settled(position, &after, step),
            text,
            typed_technique: if is_nameless { Technique::Chain } else { technique },
            typed_facts,
            digits,
            scene: Box::new(scene(position, &after, step, &facts, technique, rules)),
        }
    }
}

/// What the step says of unknowns, and the borders that follow from it, as entries would have it.
fn settled(position: &Position, after: &Position, step: &Inference) -> Vec<String> {
    if step.removes.iter().all(|(cell, _)| !cell.is_hidden()) {
        return Vec::new();
    }
    let mut all = Vec::new();
    for cell in position.unknowns().filter(|&cell| after.possible(cell) != position.possible(cell))
    {
        let value = |digit| position.placed.domains.of(cell).value(digit);
        match (cell.as_pair(), after.digit(cell)) {
            (Some([a, b]), _)
                if a.distance_to(b) > 1 && step.removes.iter().all(|own| own.0 != cell) => {}
            (Some([a, b]), digit) => {
                all.push(format!("{a}{}{b}", if digit == Some(TOGETHER) { '~' } else { '|' }))
            }
            (None, Some(digit)) => all.push(format!("{cell}={}", value(digit))),
            (None, None) => {
                let gone = (position.at(cell) - after.at(cell)).iter();
                all.extend(gone.map(|digit| format!("{cell}<>{}", value(digit))));
            }
        }
    }
    all
}

fn scene(
    position: &Position,
    after: &Position,
    step: &Inference,
    facts: &[FactId],
    technique: Technique,
    said: Vec<String>,
) -> Scene {
    let Position { rules, placed, candidates, .. } = position;
    // Marks on the whole grid would show nothing.
    let is_local = |&&fact: &&FactId| !rules.is_global(fact) && !step.is_given_away();
    let local = step.reason.facts.iter().filter(is_local);
    let members: Vec<Candidate> = local.flat_map(|&fact| position.candidates_of(fact)).collect();
    let as_role = |role| move |&(cell, digit): &Candidate| (cell, digit, role);
    let roles = members.iter().map(as_role(Role::Fact));
    let roles = roles.chain(step.removes.iter().map(as_role(Role::Removed)));
    let roles = roles.chain(step.places.iter().map(as_role(Role::Placed)));
    let roles = roles.filter(|(cell, ..)| !cell.is_hidden()).collect();
    let (mut houses, mut clues) = (Vec::new(), Vec::new());
    for &fact in facts.iter().filter(is_local) {
        match fact {
            FactId::Digit(_, house) => houses.push(house),
            FactId::AreaSum(place) => {
                houses.extend(&rules.area_sums[place].houses);
                clues.extend(&rules.area_sums[place].parts);
            }
            _ => clues.push(fact),
        }
    }
    let spotlight = Spotlight {
        candidates: candidates.grid.clone(),
        settled: after.unknowns().filter_map(|cell| Some((cell, after.digit(cell)?))).collect(),
        roles,
        area: rules.cells_of_all(&houses).copied().collect(),
        clues: clues
            .into_iter()
            .flat_map(|clue| position.cells_of(clue))
            .flat_map(Cell::places)
            .collect(),
    };
    let digits = placed.clues().filter_map(|cell| Some((cell, placed.given(cell)?))).collect();
    let title = match (technique, facts[0].constraint()) {
        (Technique::Constraint, Some(id)) => placed.by_id(id).noun().to_owned(),
        (technique, _) => technique.in_prose(),
    };
    let cells = members.iter().flat_map(|(cell, _)| cell.places()).collect();
    Scene { title, rules: said, placed: digits, spotlight, cells }
}
