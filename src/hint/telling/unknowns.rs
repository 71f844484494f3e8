//! Tells the steps that rest on hidden cells or on unknown regions.

use std::collections::BTreeMap;

use itertools::{Itertools, chain};

use super::{
    Candidate, FactId, Inference, Position, Teller, by_cell, capitalised, cases::TOO_MANY, series,
    teller::in_runs,
};
use crate::{
    Cell, DigitSet,
    hint::{Lemma, lemmas::Misfit},
    puzzle::{
        APART, ConstraintId, TOGETHER,
        constraint::{Cardinality, Condition, Primitive},
    },
};

/// A player can check a rule against this many cells, if told what they hold.
const MOST_PREMISES: usize = 6;

impl Teller<'_> {
    /// "r1c2 is 5", "r1c2 is shaded" or "r1c2 shares a region with r1c3"
    pub(super) fn claim(&self, (cell, digit): Candidate) -> String {
        self.claims([(cell, DigitSet::only(digit))])
    }

    /// What each of the cells holds, with those that are alike taken together.
    pub(super) fn claims(&self, all: impl IntoIterator<Item = (Cell, DigitSet)>) -> String {
        let (mut pairs, others): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|own| own.0.as_pair().is_some());
        let mut alike: BTreeMap<String, Vec<Cell>> = BTreeMap::new();
        for (cell, digits) in others {
            let (subject, values) = self.state(cell, digits);
            alike.entry(values).or_default().push(subject);
        }
        let verb = |cells: &[Cell]| if cells.len() > 1 { "are" } else { "is" };
        let mut phrases =
            Vec::from_iter(alike.iter().map(|(values, cells)| {
                format!("{} {} {values}", series(cells, "and"), verb(cells))
            }));
        while let Some(&(pair, value)) = pairs.first() {
            let has =
                |own: &(Cell, DigitSet), cell| own.1 == value && own.0.places().contains(&cell);
            let ends = pair.places().into_iter().rev();
            let Some(hub) =
                ends.max_by_key(|&end| pairs.iter().filter(|own| has(own, end)).count())
            else {
                break;
            };
            let others = pairs.extract_if(.., |own| has(own, hub)).flat_map(|own| own.0.places());
            let others = others.filter(|&cell| cell != hub);
            phrases.push(match value.contains(TOGETHER) {
                true => format!("{hub} shares a region with {}", series(others, "and")),
                false => format!("{hub} shares no region with {}", series(others, "or")),
            });
        }
        phrases.join(", and ")
    }

    /// The cell as a player knows it, and its values in words.
    fn state(&self, cell: Cell, digits: DigitSet) -> (Cell, String) {
        let puzzle = &self.position.placed;
        let value = |digit| puzzle.domains.of(cell).value(digit);
        match cell.places()[..] {
            _ if !cell.is_hidden() => (cell, self.any_of(digits)),
            [place] if puzzle.is_shade(cell) => {
                (place, in_runs(digits, "or", |digit| ["white", "shaded"][value(digit)].to_owned()))
            }
            _ => (cell, in_runs(digits, "or", |digit| value(digit).to_string())),
        }
    }

    /// What the removals leave for unknowns, and what they take from the grid.
    pub(super) fn conclusion(&self, removed: &[Candidate]) -> String {
        let (hidden, in_grid): (Vec<_>, Vec<_>) = removed.iter().partition(|own| own.0.is_hidden());
        let settled = (!hidden.is_empty()).then(|| format!("So {}.", self.left_by(&hidden)));
        chain(settled, (!in_grid.is_empty()).then(|| self.outcome(&in_grid))).join(" ")
    }

    pub(super) fn left_by(&self, removed: &[Candidate]) -> String {
        let left = |(cell, digits)| (cell, self.position.at(cell) - digits);
        self.claims(by_cell(removed).into_iter().map(left))
    }

    /// A step that rests on one lemma, or on one primitive about unknowns.
    pub(super) fn on_unknowns(&self, id: ConstraintId, step: &Inference) -> String {
        let (fact, refuted) = (step.reason.facts[0], step.refuted(self.position));
        let conclusion = match step.places {
            Some(placed) => format!("So {}.", self.claim(placed)),
            None => self.conclusion(&refuted),
        };
        if let FactId::Lemma(_, lemma) = fact {
            let otherwise = self.breach(id, lemma);
            return format!(
                "{} {} Otherwise {otherwise}.",
                self.rule(id),
                conclusion.replacen("So ", "Here ", 1)
            );
        }
        let why = self.by_count(fact, &refuted).or_else(|| self.by_premises(fact, &refuted));
        let why = why.unwrap_or_else(|| TOO_MANY.to_owned());
        format!("Look at {}. {} {why} {conclusion}", self.subject(fact), self.rule(id))
    }

    /// What goes wrong if none of a lemma's candidates holds.
    pub(super) fn breach(&self, id: ConstraintId, lemma: Lemma) -> String {
        let position = self.position;
        match lemma {
            Lemma::WayOut(_, cell) => {
                let (cell, area) =
                    (self.state(cell, DigitSet::default()).0, position.placed.by_id(id).noun());
                format!("{cell} would be cut off from the rest of the {area}")
            }
            Lemma::Growth(cell) => {
                let size = position.shape().digit_count();
                format!("the region of {cell} could not become {size} connected cells")
            }
            Lemma::Holds(digit, cell) => {
                format!("the region of {cell} would have no {}", self.digit(digit))
            }
            Lemma::Apart(pair) => match position.misfit(pair) {
                Some(Misfit::Repeat(digit, [a, b])) => {
                    format!("one region would hold {} twice, in {a} and {b}", self.digit(digit))
                }
                Some(Misfit::TooMany(count)) => format!("one region would have {count} cells"),
                Some(Misfit::NoDigit(cell)) => {
                    format!("every candidate of {cell} would be in its region already")
                }
                None => "their pieces would make no region".to_owned(),
            },
        }
    }

    /// For a rule on a few cells, what is known of them. The player reads the rule against that.
    fn by_premises(&self, fact: FactId, refuted: &[Candidate]) -> Option<String> {
        let (position, scope) = (self.position, self.position.rules.scope(fact));
        let is_only_target = |cell| refuted.iter().all(|own| own.0 == cell);
        let known =
            scope.iter().map(|&cell| (cell, position.possible(cell))).filter(|&(cell, left)| {
                left != position.placed.domains.of(cell).digits() && !is_only_target(cell)
            });
        // Two cells that are apart cannot both join a third.
        let open = scope.iter().filter(|&&own| position.is_blank(own) && own.as_pair().is_some());
        let ends = open.flat_map(|own| own.places()).sorted().dedup();
        let apart = ends
            .array_combinations()
            .filter(|&own| position.pieces.are_together(own) == Some(false));
        let apart = apart.unique_by(|&own| position.pieces.between(own));
        let known =
            known.chain(apart.map(|[a, b]| (Cell::pair(a, b), DigitSet::only(APART)))).unique();
        let (hidden, in_grid): (Vec<_>, Vec<_>) = known.partition(|own| own.0.is_hidden());
        let is_short =
            hidden.len() + in_grid.len() <= MOST_PREMISES && scope.len() <= 2 * MOST_PREMISES;
        let parts = [hidden, in_grid].map(|own| self.claims(own));
        let sentences =
            parts.iter().filter(|own| !own.is_empty()).map(|own| capitalised(own) + ".");
        is_short.then(|| sentences.format(" ").to_string())
    }

    /// For a count, that each refuted candidate makes it too low or too high.
    fn by_count(&self, fact: FactId, refuted: &[Candidate]) -> Option<String> {
        let [Primitive::Cardinality(count)] = self.position.rules.primitives(fact) else {
            return None;
        };
        if count.less.is_none() && self.position.rules.scope(fact).len() <= MOST_PREMISES {
            return None;
        }
        let (mut known, mut misses) = (self.position.clone(), Vec::new());
        while refuted.iter().any(|&wrong| known.possible(wrong.0).contains(wrong.1)) {
            let mut open = refuted.iter().filter(|&&wrong| known.has(wrong));
            let (wrong, bound) =
                open.find_map(|&wrong| Some((wrong, miss(&known, count, wrong)?)))?;
            known.remove_all(&[wrong]);
            misses.push((wrong, bound));
        }
        let (own, others): (Vec<_>, Vec<_>) =
            misses.iter().partition(|((cell, _), _)| Some(*cell) == count.less);
        let ([least, most], [low, high]) =
            (counted(self.position, count), needed(self.position, count)?);
        let range = |low, high| {
            if low == high { format!("{low}") } else { format!("from {low} to {high}") }
        };
        let so_far = (!own.is_empty())
            .then(|| format!("As things stand, it counts {}.", range(least, most)));
        let example = others.first().map(|(wrong, bound)| {
            let likewise = if others.len() > 1 { " Others fail likewise." } else { "" };
            let (claim, needed) = (self.claim(*wrong), range(low, high));
            format!("It has to count {needed}. If {claim}, it counts {bound}.{likewise}")
        });
        Some(chain(so_far, example).join(" "))
    }
}

/// "at most 3", if the count is too low with the candidate, or else the like if it is too high.
fn miss(position: &Position, count: &Cardinality, candidate: Candidate) -> Option<String> {
    let mut supposed = position.clone();
    supposed.place(candidate);
    let ([least, most], [low, high]) = (counted(&supposed, count), needed(&supposed, count)?);
    let too_low = (most < low).then(|| format!("at most {most}"));
    too_low.or_else(|| (least > high).then(|| format!("at least {least}")))
}

/// The least and the most that the count can still come to.
fn counted(position: &Position, count: &Cardinality) -> [isize; 2] {
    count.terms.iter().fold([0, 0], |[least, most], (condition, weight)| {
        let (low, high) = match truth(position, condition) {
            Some(holds) => (weight * isize::from(holds), weight * isize::from(holds)),
            None => (0.min(*weight), 0.max(*weight)),
        };
        [least + low, most + high]
    })
}

/// The least and the most that it may be.
fn needed(position: &Position, count: &Cardinality) -> Option<[isize; 2]> {
    let values = |cell| position.possible(cell).iter().map(|digit| digit.value() as isize);
    let (low, high) =
        count.less.map_or(Some((0, 0)), |cell| values(cell).minmax().into_option())?;
    Some([count.totals.start() + low, count.totals.end() + high])
}

/// Whether the condition holds, if that is known.
fn truth(position: &Position, condition: &Condition) -> Option<bool> {
    // One condition with this truth decides, and otherwise all have to be known.
    let decided_by = |decisive: bool, all: &[Condition]| {
        let truths = all.iter().map(|own| truth(position, own)).collect_vec();
        let is_decided = truths.contains(&Some(decisive));
        (is_decided || !truths.contains(&None)).then_some(is_decided == decisive)
    };
    match condition {
        Condition::Holds(cell, digits) => {
            let left = position.possible(*cell);
            (!left.meets(*digits) || (left - *digits).is_empty()).then(|| left.meets(*digits))
        }
        Condition::SameRegion(cells) => position.pieces.are_together(*cells),
        Condition::Any(all) => decided_by(true, all),
        Condition::All(all) => decided_by(false, all),
        Condition::Not(own) => truth(position, own).map(|holds| !holds),
    }
}
