//! Tells the steps that players know by name.

use itertools::Itertools;

use super::{Candidate, FactId, Inference, Teller, capitalised, digits_of, series};
use crate::{
    Cell, Digit, Technique,
    puzzle::{HouseId, HouseKind},
};

impl Teller<'_> {
    /// The words for a step that has a name, if its parts can be pointed out.
    pub(super) fn pattern(&self, step: &Inference) -> Option<String> {
        let (position, Inference { reason, removes: removed, .. }) = (self.position, step);
        if step.is_single() {
            return Some(self.single(reason.facts[0], reason.target));
        }
        if reason.facts.iter().any(|fact| fact.has_unknowns()) {
            return None;
        }
        let (cells, in_houses) = (reason.cells(), reason.digits_in_houses());
        let candidates = position.candidates_of_all(&reason.facts).collect_vec();
        let digits = self.digits(digits_of(&candidates), "and");
        let places = candidates.iter().map(|&(cell, _)| cell).sorted().dedup().collect_vec();
        let targets = removed.iter().map(|&(cell, _)| cell).collect_vec();
        let around = self.elsewhere(&places, &targets);
        let around = around.as_deref().unwrap_or("in a cell that sees them all");
        let is_one_digit = removed.iter().all(|other| other.1 == reason.target.1);
        let story = match step.technique(position) {
            Technique::Pointing | Technique::Claiming => {
                let (house, places) = (self.house(in_houses[0].1), series(&places, "and"));
                format!("In {house}, {digits} fits only in {places}, so it cannot be {around}.")
            }
            Technique::Naked(_) => format!(
                "Between them, {} can only be {digits}, so those digits cannot be {around}.",
                series(&cells, "and")
            ),
            Technique::Hidden(_) => format!(
                "In {}, the digits {digits} fit only in {}, so those cells cannot hold anything else.",
                self.house(in_houses[0].1),
                series(&places, "and")
            ),
            Technique::Fish(_) => {
                let (own, other, crossing) = match position.kind_of(in_houses[0].1) {
                    HouseKind::Row => ("rows", "columns", Cell::column as fn(Cell) -> usize),
                    _ => ("columns", "rows", Cell::row as _),
                };
                let lines = series(in_houses.iter().map(|&(_, house)| self.number(house)), "and");
                let (grid, corner) =
                    (self.of_grid(in_houses[0].1), self.grid_of(in_houses[0].1).first);
                let crossed = places.iter().map(|&cell| crossing(cell) - crossing(corner) + 1);
                let crossed = series(crossed.sorted().dedup(), "and");
                format!(
                    "In {own} {lines}{grid}, {digits} fits only in {other} {crossed}. That uses up the {digits} of each of those {other}, so it cannot be elsewhere in them."
                )
            }
            Technique::XyWing | Technique::XyzWing if is_one_digit => {
                self.wing(&cells, reason.target)?
            }
            Technique::WWing if is_one_digit => self.w_wing(&cells, in_houses[0], reason.target)?,
            technique @ (Technique::Kite | Technique::Skyscraper | Technique::EmptyRectangle) => {
                let noun = match technique {
                    Technique::Kite => "ends of the kite's strings",
                    Technique::Skyscraper => "tops of the towers",
                    _ => "far places",
                };
                let story = |&target| self.two_links(&in_houses, target, noun);
                story(&reason.target)
                    .filter(|own| removed.iter().all(|other| story(other).as_ref() == Some(own)))?
            }
            _ => return None,
        };
        Some(format!("{story} That removes {}.", self.removals(removed)))
    }

    fn single(&self, fact: FactId, (cell, digit): Candidate) -> String {
        let (position, digit) = (self.position, self.digit(digit));
        let conclusion = match fact {
            FactId::Digit(_, id) => format!("in {}, {digit} fits only in {cell}.", self.house(id)),
            FactId::Lemma(..) => format!("in the region of {cell}, {digit} fits only there."),
            _ => format!("{cell} can only be {digit}: every other digit is ruled out there."),
        };
        let (mut clues, taken): (Vec<_>, Vec<_>) =
            position.restrictions_on(fact).into_iter().unzip();
        clues.dedup();
        let rules = clues.iter().map(|&id| self.rule(id)).dedup().join(" ");
        let subject = match clues[..] {
            [] => return capitalised(&conclusion),
            [only] => capitalised(&self.subject(FactId::Constraint(only))),
            _ => "That".to_owned(),
        };
        format!("{rules} {subject} bars {}. So {conclusion}", self.removals(&taken))
    }

    /// Two of the cells are the pincers, and the one that sees both is the pivot.
    fn wing(&self, cells: &[Cell], (target, digit): Candidate) -> Option<String> {
        let position = self.position;
        let sees = |a, b| position.rules.share_a_house(a, b);
        let is_pincer = |&cell: &Cell| {
            position.at(cell).len() == 2 && position.has((cell, digit)) && sees(cell, target)
        };
        let (pincers, others): (Vec<Cell>, Vec<Cell>) = cells.iter().copied().partition(is_pincer);
        let (&[a, b], &[pivot]) = (&pincers[..], &others[..]) else { return None };
        let with_digits = |cell| format!("{cell} ({})", self.any_of(position.at(cell)));
        let holders = if position.has((pivot, digit)) { "the three cells" } else { "the pincers" };
        let ([pivot_is, a_is, b_is], digit) = ([pivot, a, b].map(with_digits), self.digit(digit));
        (sees(pivot, a) && sees(pivot, b)).then(|| format!(
            "The pivot {pivot_is} sees the pincers {a_is} and {b_is}. Whichever digit the pivot takes, one of {holders} is {digit}, so no cell that sees {holders} is."
        ))
    }

    fn w_wing(
        &self,
        wings: &[Cell],
        (link, house): (Digit, HouseId),
        target: Candidate,
    ) -> Option<String> {
        let (position, &[a, b]) = (self.position, wings) else { return None };
        let sees_a_wing = |cell| {
            wings.iter().any(|&wing| position.rules.share_a_house(wing, cell) && wing != cell)
        };
        position.places(link, house).all(sees_a_wing).then(|| format!(
            "The wings {a} and {b} are each {}. They are not both {link}, which would leave {} no place for it. So one is {digit}, and no cell that sees both is.",
            self.any_of(position.at(a)), self.house(house), link = self.digit(link), digit = self.digit(target.1)
        ))
    }

    /// Two houses with places for one digit. In each, the target sees the far end but not the near one.
    fn two_links(
        &self,
        facts: &[(Digit, HouseId)],
        target: Candidate,
        noun: &str,
    ) -> Option<String> {
        let &[(digit, first), (_, second)] = facts else { return None };
        let position = self.position;
        let is_far = |&cell: &Cell| position.exclude_each_other((cell, digit), target);
        let ends = |house| position.places(digit, house).partition::<Vec<Cell>, _>(is_far);
        let [(far, near), (other_far, other_near)] = [first, second].map(ends);
        let base = position.house_around(&[&near[..], &other_near].concat())?;
        let either = |cells: &[Cell]| series(cells, "or");
        let is_plain = [&far, &near, &other_far, &other_near].iter().all(|cells| !cells.is_empty());
        is_plain.then(|| format!(
            "The {digit} of {} is in {} or else {}, and that of {} is in {} or else {}. The first places meet in {}, which takes only one {digit}. So one of the {noun}, {}, is {digit}, and no cell that sees them all is.",
            self.house(first), either(&near), either(&far), self.house(second), either(&other_near), either(&other_far),
            self.house(base), either(&[&far[..], &other_far].concat()), digit = self.digit(digit)
        ))
    }
}
