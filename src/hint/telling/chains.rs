//! Tells a step as a supposition that leads to a contradiction.

use std::collections::BTreeSet;

use super::teller::{Teller, by_cell, series};
use crate::{
    Error,
    hint::{
        position::{Candidate, Position},
        reasons::{Reason, Reasoner},
        rulebook::FactId,
    },
    words::counted,
};

/// A story with more cases within cases than this is summed up, not told.
const DEEPEST_CASES: usize = 2;
/// So is one with more characters than this.
const LONGEST_STORY: usize = 700;
/// A summary names no more facts than this.
const MOST_NAMED: usize = 6;

impl Teller<'_> {
    /// From the assumption to the contradiction.
    pub(super) fn chain(&self, reason: &Reason, removed: &[Candidate]) -> Result<String, Error> {
        let (cell, digit) = (reason.target.0, self.digit(reason.target.1));
        let subjects = || series(reason.facts.iter().map(|&fact| self.subject(fact)), "and");
        let preamble = self.area_sums_used(&reason.facts);
        if reason.facts.iter().all(|fact| fact.is_clue())
            && let Some(ways) = self.ways(&reason.facts)?
        {
            return Ok(format!(
                "{preamble}Take {} together. {ways} {}",
                subjects(),
                self.outcome(removed)
            ));
        }
        let story =
            self.consequences(self.position.clone(), reason.target, reason.facts.clone(), 0)?;
        let story = story
            .filter(|story| story.len() <= LONGEST_STORY)
            .unwrap_or_else(|| self.untold(&reason.facts));
        let others: Vec<Candidate> =
            removed.iter().copied().filter(|&other| other != reason.target).collect();
        let likewise = if others.is_empty() {
            String::new()
        } else {
            format!(" The same facts remove {}.", self.removals(&others))
        };
        Ok(format!(
            "{preamble}Suppose {cell} is {digit}. Then {story}. So {cell} is not {digit}.{likewise}"
        ))
    }

    pub(super) fn given_away(&self, (cell, digit): Candidate) -> String {
        format!(
            "{cell} is {}, since every other digit there leads to a contradiction. No argument was found that is short enough to tell.",
            self.digit(digit)
        )
    }

    /// Where each sum by the rule of 45 comes from, since no clue shows it.
    fn area_sums_used(&self, facts: &[FactId]) -> String {
        let sums = facts.iter().filter(|fact| matches!(fact, FactId::AreaSum(_)));
        sums.map(|&sum| self.opening(sum) + " ").collect()
    }

    /// An honest end for an argument that cannot be told briefly.
    fn untold(&self, facts: &[FactId]) -> String {
        let mut subjects: Vec<String> =
            facts.iter().rev().take(MOST_NAMED).map(|&fact| self.subject(fact)).collect();
        subjects
            .extend(facts.get(MOST_NAMED).map(|_| counted(facts.len() - MOST_NAMED, "more fact")));
        format!(
            "{} cannot all be met, by an argument that is too long to tell here",
            series(subjects, "and")
        )
    }

    /// What placing a candidate leads to, if the facts can be read off one by one.
    fn consequences(
        &self,
        mut position: Position,
        assumed: Candidate,
        mut facts: Vec<FactId>,
        depth: usize,
    ) -> Result<Option<String>, Error> {
        position.place(assumed);
        let mut links = Vec::new();

        loop {
            facts.retain(|fact| fact.is_clue() || position.is_open(*fact));
            let narrowest = facts
                .iter()
                .filter(|fact| !fact.is_clue())
                .map(|&fact| (position.candidates_of(fact), fact))
                .min_by_key(|(left, _)| left.len());
            match narrowest.as_ref().map(|(left, fact)| (&left[..], *fact)) {
                Some(([], FactId::Digit(digit, house))) => {
                    break links.push(format!(
                        "{} has no place left in {}",
                        self.digit(digit),
                        self.house(house)
                    ));
                }
                Some(([], fact)) => {
                    break links.push(format!("{} has no digit left", self.subject(fact)));
                }
                Some((&[(cell, digit)], fact)) => {
                    links.push(match fact {
                        FactId::Digit(_, house) => format!(
                            "the {} of {} must be in {cell}",
                            self.digit(digit),
                            self.house(house)
                        ),
                        _ => format!("{cell} must be {}", self.digit(digit)),
                    });
                    position.place((cell, digit));
                }
                _ if let Some((link, is_last)) = self.narrowing(&mut position, &facts)? => {
                    links.push(link);
                    if is_last {
                        break;
                    }
                }
                Some((&[first, second], _)) if depth < DEEPEST_CASES => {
                    let case =
                        |(cell, digit): Candidate| {
                            let story = self.consequences(
                                position.clone(),
                                (cell, digit),
                                facts.clone(),
                                depth + 1,
                            )?;
                            Ok::<_, Error>(story.map(|story| {
                                format!("{cell} is {} (then {story})", self.digit(digit))
                            }))
                        };
                    let Some(first) = case(first)? else { return Ok(None) };
                    let Some(second) = case(second)? else { return Ok(None) };
                    break links.push(format!("either {first} or {second}, and both fail"));
                }
                _ => {
                    return Ok(None);
                }
            }
        }
        let last = links.pop().unwrap_or_default();
        Ok(Some(if links.is_empty() {
            last
        } else {
            format!("{}, and then {last}", links.join(", so "))
        }))
    }

    /// A fact that by itself fails, or rules out candidates of the others, and whether it fails.
    fn narrowing(
        &self,
        position: &mut Position,
        facts: &[FactId],
    ) -> Result<Option<(String, bool)>, Error> {
        let mut reasoner = Reasoner::new(position, facts, &[], self.limits)?;
        let mut findings = Vec::new();
        for &fact in facts {
            if reasoner.refutes(None, &[fact])? {
                return Ok(Some((format!("{} cannot be met", self.subject(fact)), true)));
            }
            let others: BTreeSet<Candidate> = facts
                .iter()
                .filter(|&&other| other != fact && !position.rules.is_global(other))
                .flat_map(|&other| position.candidates_of(other))
                .collect();
            let gone = reasoner.ruled_out(&Vec::from_iter(others), &[fact])?;
            if !gone.is_empty() && fact.is_clue() && !position.rules.is_global(fact) {
                let own = reasoner.ruled_out(&position.candidates_of(fact), &[fact])?;
                let left = |(cell, digits)| Some((cell, (position.at(cell) - digits).single()?));
                if let Some((cell, digit)) = by_cell(&own).into_iter().find_map(left) {
                    position.place((cell, digit));
                    let link =
                        format!("{} puts {} in {cell}", self.subject(fact), self.digit(digit));
                    return Ok(Some((link, false)));
                }
            }
            findings.push((fact, gone));
        }
        let Some((fact, gone)) = findings.into_iter().find(|(_, gone)| !gone.is_empty()) else {
            return Ok(None);
        };
        let link = match fact {
            FactId::Digit(digit, house) => format!(
                "the {} of {} is in {}, which removes",
                self.digit(digit),
                self.house(house),
                series(position.places(digit, house), "or")
            ),
            _ => format!("{} removes", self.subject(fact)),
        };
        for &candidate in &gone {
            position.remove(candidate);
        }
        Ok(Some((format!("{link} {}", self.removals(&gone)), false)))
    }
}
