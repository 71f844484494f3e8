//! Tells a step as a supposition that leads to a contradiction.

use itertools::Itertools;

use super::{Candidate, FactId, Position, Reason, Reasoner, Teller, by_cell, series};
use crate::{Error, words::counted};

/// A story with more cases within cases than this is summed up, not told.
const DEEPEST_CASES: usize = 2;
/// So is one with more characters than this.
const LONGEST_STORY: usize = 700;
/// A summary names no more facts than this.
const MOST_NAMED: usize = 6;

/// Two candidates of which one holds: those of a fact, or else of an unknown that two facts share.
fn fork(position: &Position, facts: &[FactId]) -> Option<[Candidate; 2]> {
    let basic = facts.iter().copied().filter(|fact| !fact.is_clue());
    let cells = facts.iter().flat_map(|&fact| position.rules.scope(fact)).copied();
    let shared = cells.filter(|cell| cell.is_hidden()).duplicates().map(FactId::Cell);
    basic.chain(shared).find_map(|fact| position.candidates_of(fact).try_into().ok())
}

impl Teller<'_> {
    /// From the assumption to the contradiction.
    pub(super) fn chain(&self, reason: &Reason, removed: &[Candidate]) -> Result<String, Error> {
        let Reason { target, facts } = reason;
        // No clue shows a sum by the rule of 45, so the words begin with where each comes from.
        let area_sums = facts.iter().filter(|fact| matches!(fact, FactId::AreaSum(_)));
        let mut words: String = area_sums.map(|&sum| self.opening(sum) + " ").collect();
        if facts.iter().all(|fact| fact.is_clue())
            && let Some(ways) = self.ways(facts)?
        {
            let subjects = series(facts.iter().map(|&fact| self.subject(fact)), "and");
            let outcome = self.outcome(removed);
            return Ok(format!("{words}Take {subjects} together. {ways} {outcome}"));
        }
        let story = self.consequences(self.position, *target, facts, 0)?;
        let story = story.filter(|story| story.len() <= LONGEST_STORY);
        let story = story.unwrap_or_else(|| self.untold(facts));
        words += &format!("Suppose {}. Then {story}. ", self.claim(*target));
        let (first, others): (Vec<_>, Vec<_>) = removed.iter().partition(|&own| own == target);
        words += &match *target {
            (cell, _) if cell.is_hidden() => self.conclusion(&first),
            (cell, digit) => format!("So {cell} is not {}.", self.digit(digit)),
        };
        let (hidden, in_grid): (Vec<_>, Vec<_>) = others.iter().partition(|own| own.0.is_hidden());
        if !in_grid.is_empty() {
            words += &format!(" The same facts remove {}.", self.removals(&in_grid));
        }
        if !hidden.is_empty() {
            words += &format!(" By the same facts, {}.", self.left_by(&hidden));
        }
        Ok(words)
    }

    pub(super) fn given_away(&self, (cell, digit): Candidate) -> String {
        format!(
            "{cell} is {}, since every other digit there leads to a contradiction. No argument was found that is short enough to tell.",
            self.digit(digit)
        )
    }

    /// An honest end for an argument that cannot be told briefly.
    fn untold(&self, facts: &[FactId]) -> String {
        let named = facts.iter().rev().take(MOST_NAMED).map(|&fact| self.subject(fact));
        let more = facts.get(MOST_NAMED).map(|_| counted(facts.len() - MOST_NAMED, "more fact"));
        let subjects = series(named.chain(more), "and");
        format!("{subjects} cannot all be met, by an argument that is too long to tell here")
    }

    /// What placing a candidate leads to, if the facts can be read off one by one.
    fn consequences(
        &self,
        start: &Position,
        assumed: Candidate,
        facts: &[FactId],
        depth: usize,
    ) -> Result<Option<String>, Error> {
        let (mut position, mut facts) = (start.clone(), facts.to_vec());
        position.place(assumed);
        let mut links = Vec::new();
        let contradiction = loop {
            facts.retain(|fact| fact.is_clue() || position.is_open(*fact));
            let basic = facts.iter().filter(|fact| !fact.is_clue());
            let choices = basic.map(|&fact| (position.candidates_of(fact), fact));
            let narrowest = choices.min_by_key(|(left, _)| left.len());
            match narrowest.as_ref().map(|(left, fact)| (&left[..], *fact)) {
                Some(([], FactId::Digit(digit, house))) => {
                    let (digit, house) = (self.digit(digit), self.house(house));
                    break format!("{digit} has no place left in {house}");
                }
                Some(([], FactId::Lemma(id, lemma))) => {
                    break Teller { position: &position, ..*self }.breach(id, lemma);
                }
                Some(([], fact)) => break format!("{} has no digit left", self.subject(fact)),
                Some((&[(cell, digit)], fact)) => {
                    links.push(match fact {
                        FactId::Lemma(id, lemma) if cell.is_hidden() => {
                            let otherwise =
                                Teller { position: &position, ..*self }.breach(id, lemma);
                            format!("{} (or {otherwise})", self.claim((cell, digit)))
                        }
                        FactId::Digit(..) | FactId::Lemma(..) => {
                            format!("{} must be in {cell}", self.subject(fact))
                        }
                        _ => format!("{cell} must be {}", self.digit(digit)),
                    });
                    position.place((cell, digit));
                }
                _ if let Some((link, fails)) = self.narrowing(&mut position, &facts)? => {
                    if fails {
                        break link;
                    }
                    links.push(link);
                }
                _ if depth < DEEPEST_CASES
                    && let Some([first, second]) = fork(&position, &facts) =>
                {
                    let mut cases = Vec::new();
                    for case in [first, second] {
                        let story = self.consequences(&position, case, &facts, depth + 1)?;
                        let Some(story) = story else { return Ok(None) };
                        cases.push(format!("{} (then {story})", self.claim(case)));
                    }
                    break format!("either {}, and both fail", cases.join(" or "));
                }
                _ => return Ok(None),
            }
        };
        let joint = if links.is_empty() { "" } else { ", and then " };
        Ok(Some(format!("{}{joint}{contradiction}", links.join(", so "))))
    }

    /// A fact that by itself fails, or rules out candidates of the others, and whether it fails.
    fn narrowing(
        &self,
        position: &mut Position,
        facts: &[FactId],
    ) -> Result<Option<(String, bool)>, Error> {
        let mut reasoner = Reasoner::new(position, facts, &[], self.limits)?;
        let mut first_finding = None;
        for &fact in facts {
            if reasoner.refutes(None, &[fact])? {
                return Ok(Some((format!("{} cannot be met", self.subject(fact)), true)));
            }
            let mut others = facts.to_vec();
            others.retain(|&other| other != fact && !position.rules.is_global(other));
            let asked = position.candidates_of_all(&others).sorted().dedup().collect_vec();
            let gone = reasoner.ruled_out(&asked, &[fact])?;
            if !gone.is_empty() && fact.is_clue() && !position.rules.is_global(fact) {
                let own = reasoner.ruled_out(&position.candidates_of(fact), &[fact])?;
                let hidden = own.iter().copied().filter(|own| own.0.is_hidden()).collect_vec();
                if hidden.iter().any(|own| gone.contains(own)) {
                    let left = Teller { position, ..*self }.left_by(&hidden);
                    position.remove_all(&hidden);
                    return Ok(Some((format!("by {}, {left}", self.subject(fact)), false)));
                }
                let left = |(cell, digits)| Some((cell, (position.at(cell) - digits).single()?));
                let mut in_grid = by_cell(&own).into_iter().filter(|own| !own.0.is_hidden());
                if let Some((cell, digit)) = in_grid.find_map(left) {
                    position.place((cell, digit));
                    let (subject, digit) = (self.subject(fact), self.digit(digit));
                    return Ok(Some((format!("{subject} puts {digit} in {cell}"), false)));
                }
            }
            if first_finding.is_none() && !gone.is_empty() {
                first_finding = Some((fact, gone));
            }
        }
        let Some((fact, gone)) = first_finding else { return Ok(None) };
        let mut subject = self.subject(fact);
        if let FactId::Digit(digit, house) = fact {
            subject += &format!(" is in {}, which", series(position.places(digit, house), "or"));
        }
        let (hidden, in_grid): (Vec<_>, Vec<_>) = gone.iter().partition(|own| own.0.is_hidden());
        let (words, gone) = match in_grid.is_empty() {
            true => {
                (format!("by {subject}, {}", Teller { position, ..*self }.left_by(&hidden)), hidden)
            }
            false => (format!("{subject} removes {}", self.removals(&in_grid)), in_grid),
        };
        position.remove_all(&gone);
        Ok(Some((words, false)))
    }
}
