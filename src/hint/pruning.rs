//! Leaves out the removals that the next digit does not need.

use super::{
    position::{Candidate, Position},
    reasons::{Reason, Reasoner},
    singles::Single,
};
use crate::{error::Halt, sat::Limits};

/// Some facts, and all that they were found to remove.
pub(super) type Removal = (Reason, Vec<Candidate>);

/// The removals that lead from `start` to the single. Working backwards, a removal stays only if
/// a later step fails when its candidate is put back.
pub(super) fn needed(
    start: &Position,
    mut removals: Vec<Removal>,
    single: Single,
    limits: &Limits,
) -> Result<Vec<Removal>, Halt> {
    let mut needed = start.candidates_of(single.fact);
    let mut kept = Vec::new();
    while let Some((reason, mut removed)) = removals.pop() {
        removed.retain(|candidate| needed.contains(candidate));
        let Some(&first) = removed.first() else { continue };
        let earlier = || removals.iter().flat_map(|(_, removed)| removed).copied();
        let mut position = start.clone();
        for candidate in earlier() {
            position.remove(candidate);
        }
        let own: Vec<Candidate> =
            reason.facts.iter().flat_map(|&fact| start.candidates_of(fact)).collect();
        for candidate in earlier().rev().filter(|candidate| own.contains(candidate)) {
            if needed.contains(&candidate) {
                continue;
            }
            position.restore(candidate);
            let mut reasoner = Reasoner::new(&position, &reason.facts, &removed, limits)?;
            if reasoner.ruled_out(&removed, &reason.facts)? != removed {
                position.remove(candidate);
                needed.push(candidate);
            }
        }
        let target = if removed.contains(&reason.target) { reason.target } else { first };
        kept.push((Reason { target, ..reason }, removed));
    }
    kept.reverse();
    Ok(kept)
}
