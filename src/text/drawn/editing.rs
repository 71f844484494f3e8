//! What a person's edits do to the drawings and their meanings.

use std::collections::BTreeSet;

use super::{
    Artwork, RULES_TEXT, Reading, meaning::constraints, reading::LISTED, settling::earlier_meaning,
};
use crate::{Constraint, Puzzle};

impl Artwork {
    /// Takes the constraints of a subject's old meanings away. Settling brings those of the new one.
    pub fn say(&mut self, reading: Reading, puzzle: &mut Puzzle) {
        let families = self.families(puzzle.shape());
        let family = families.iter().find(|family| family.is_called(&reading.subject));
        let replaced =
            Vec::from_iter(self.readings.extract_if(.., |own| own.subject == reading.subject));
        let old = replaced.iter().filter_map(|own| constraints(own.rule()?, family, puzzle).ok());
        let old = Vec::from_iter(old.flatten());
        let ids = puzzle.in_force().filter(|(_, own)| old.contains(own)).map(|(id, _)| id);
        *puzzle = puzzle.erasing(&Vec::from_iter(ids));
        self.readings.extend((family.is_some() || reading.rule().is_some()).then_some(reading));
    }

    /// Rubs out the clues whose constraints have been deleted. A family that shows more than is
    /// left of them has no known meaning any more.
    pub fn follow(&mut self, puzzle: &Puzzle) {
        let (shape, is_kept) =
            (puzzle.shape(), |own: &Constraint| puzzle.constraints().contains(own));
        let (mut gone, mut needed) = (BTreeSet::new(), BTreeSet::new());
        for family in self.families(shape) {
            let constraints = self.constraints_of(&family, puzzle);
            let is_whole = constraints.iter().all(is_kept);
            for piece in &family.pieces {
                let is_shown =
                    is_whole || constraints.iter().any(|own| is_kept(own) && piece.shows(own));
                if is_shown { &mut needed } else { &mut gone }
                    .extend(piece.figures.iter().copied());
            }
        }
        let mut places = 0..;
        self.figures.retain(|_| {
            places.next().is_some_and(|place| needed.contains(&place) || !gone.contains(&place))
        });
        let families = self.families(shape);
        let is_true = |reading: &Reading| {
            let family = families.iter().find(|family| family.is_called(&reading.subject));
            let holds =
                |rule| constraints(rule, family, puzzle).is_ok_and(|all| all.iter().all(is_kept));
            (family.is_some() || reading.subject == RULES_TEXT) && reading.rule().is_none_or(holds)
        };
        self.readings = self.readings.iter().filter(|reading| is_true(reading)).cloned().collect();
        // Clues that have been put on decoration are its rules now.
        for family in families.iter().filter(|own| earlier_meaning(own, &[], puzzle).is_some()) {
            let own = self
                .readings
                .iter_mut()
                .filter(|own| own.is_decoration() && family.is_called(&own.subject));
            own.for_each(|reading| LISTED.clone_into(&mut reading.meaning));
        }
    }
}
