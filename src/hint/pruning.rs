//! Leaves out the removals that a later step does not need.

use super::{Candidate, FactId, Inference, Position, Technique};
use crate::{Error, sat::Limits};

/// The removals that lead from `start` to the goal. Working backwards, a removal stays only if
/// a later step fails when its candidate is put back.
pub(super) fn needed(
    start: &Position,
    mut removals: &[Inference],
    goal: &Inference,
    limits: &Limits,
) -> Result<Vec<Inference>, Error> {
    let (mut needed, mut kept) = (Vec::new(), Vec::new());
    add_needs(start, removals, goal, &mut needed, limits)?;
    while let Some((last, earlier)) = removals.split_last() {
        removals = earlier;
        let mut removal = last.clone();
        removal.removes.retain(|candidate| needed.contains(candidate));
        let Some(&first) = removal.removes.first() else { continue };
        if !removal.removes.contains(&removal.reason.target) {
            removal.reason.target = first;
        }
        add_needs(start, earlier, &removal, &mut needed, limits)?;
        // A player who sees a pattern takes all that it removes, and is not to be shown it again.
        if !removal.is_one_clue()
            && removal.technique(&after(start, earlier)).name() != Technique::Chain.name()
        {
            removal.removes.clone_from(&last.removes);
        }
        kept.push(removal);
    }
    kept.reverse();
    Ok(kept)
}

fn after(start: &Position, removals: &[Inference]) -> Position {
    let mut position = start.clone();
    removals.iter().for_each(|removal| removal.apply(&mut position));
    position
}

/// Adds to `needed` what the step needs of the `earlier` removals.
fn add_needs(
    start: &Position,
    earlier: &[Inference],
    step: &Inference,
    needed: &mut Vec<Candidate>,
    limits: &Limits,
) -> Result<(), Error> {
    let mut position = after(start, earlier);
    let own: Vec<Candidate> = start.candidates_of_all(&step.reason.facts).collect();
    // A lemma may rest on the candidates of any cell in a piece.
    let has_lemma = step.reason.facts.iter().any(|fact| matches!(fact, FactId::Lemma(..)));
    let mut does_without = |spared: &[Candidate]| {
        spared.iter().for_each(|&candidate| position.restore(candidate));
        let follows = step.follows(&position, limits)?;
        if !follows {
            position.remove_all(spared);
        }
        Ok::<_, Error>(follows)
    };
    for removal in earlier.iter().rev() {
        let is_doubtful =
            |gone: &Candidate| (has_lemma || own.contains(gone)) && !needed.contains(gone);
        let doubtful = Vec::from_iter(removal.removes.iter().rev().copied().filter(is_doubtful));
        if doubtful.is_empty() || does_without(&doubtful)? {
            continue;
        }
        for &candidate in &doubtful {
            if doubtful.len() == 1 || !does_without(&[candidate])? {
                needed.push(candidate);
            }
        }
    }
    Ok(())
}
