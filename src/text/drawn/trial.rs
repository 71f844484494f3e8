//! Puts the guesses to the stored solution, and adds those that it does not break.

use std::collections::BTreeSet;

use super::{
    Artwork, Family, Paint, RULES_TEXT, Reading, Tracing, guess::Guesser, meaning::constraints,
    settling::with,
};
use crate::{
    Constraint, Grid, Puzzle,
    puzzle::constraint::{Mark, steps_along},
};

/// What an importer leaves to be guessed besides its drawings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guessing {
    /// Whether the format has no place for most rules on the whole grid, so that they are in the text.
    pub reads_text: bool,
    /// The names of negative rules that it states, but whose marks it only draws.
    pub negative_rules: Vec<String>,
}

struct Trial<'a> {
    puzzle: &'a mut Puzzle,
    stored: Option<&'a Grid>,
    notes: Vec<String>,
}

impl Trial<'_> {
    /// Adds a meaning's constraints unless they fail, and says whether any of them is new.
    fn add(&mut self, meaning: &str, family: Option<&Family>) -> Option<bool> {
        let constraints = constraints(meaning, family, self.puzzle).ok()?;
        let tried = with(self.puzzle, &constraints).ok()?;
        if self.stored.is_some_and(|grid| constraints.iter().any(|own| tried.breaks(grid, own))) {
            let subject = family.map_or(RULES_TEXT, |family| &family.name);
            self.notes.push(format!(
                "the guess {meaning} for the {subject} was dropped, since the stored solution breaks it"
            ));
            return None;
        }
        let bare = |own: &Constraint| own.clone().with_face(None).to_string();
        let known = BTreeSet::from_iter(self.puzzle.constraints().iter().map(bare));
        *self.puzzle = tried;
        Some(constraints.iter().any(|own| !known.contains(&own.to_string())))
    }

    /// If the first of the meanings fails, no other takes its place.
    fn read(&mut self, family: &Family, meanings: Vec<String>) -> Option<Reading> {
        let (mut kept, mut is_open) = (Vec::new(), !family.may_be_stated());
        for meaning in meanings {
            match self.add(&meaning, Some(family)) {
                Some(is_new) => {
                    is_open |= is_new;
                    kept.push(meaning);
                }
                None if kept.is_empty() => break,
                None => {}
            }
        }
        let (subject, meaning) = (family.name.clone(), kept.join("; "));
        (!kept.is_empty()).then_some(Reading { subject, meaning, is_open })
    }
}

impl Artwork {
    /// Adds the constraints that the drawings seem to stand for, and returns notes on those that the
    /// stored solution rejects.
    pub fn guess(
        &mut self,
        puzzle: &mut Puzzle,
        text: &str,
        stored: Option<&Grid>,
        what: &Guessing,
    ) -> Vec<String> {
        self.drop_copies(puzzle);
        let (stated, families) = (puzzle.clone(), self.families(puzzle.shape()));
        let guesser = Guesser::new(&stated, &families, text);
        let mut trial = Trial { puzzle, stored, notes: Vec::new() };
        for family in &families {
            self.readings.extend(trial.read(family, guesser.meanings_of(family)));
        }
        let told = what.reads_text.then(|| guesser.whole_grid_rules(trial.puzzle));
        for meaning in what.negative_rules.iter().cloned().chain(told.into_iter().flatten()) {
            if trial.add(&meaning, None) == Some(true) {
                self.readings.push(Reading { meaning, ..Reading::unread(RULES_TEXT) });
            }
        }
        trial.notes
    }

    /// A line that only shows a constraint is kept only if its colour is not ours anyway.
    fn drop_copies(&mut self, puzzle: &Puzzle) {
        let board = puzzle.surroundings();
        let mut ours = BTreeSet::new();
        for mark in puzzle.in_force().flat_map(|(_, own)| own.marks(&board)) {
            if let Mark::Line(cells, colour) = mark {
                let hue = Paint::parse(colour).map(Paint::hue);
                ours.extend(steps_along(&cells).map(|step| (step, hue)));
            }
        }
        self.figures.retain(|figure| {
            let steps = Tracing::of(std::slice::from_ref(figure), board.shape).0;
            steps.is_empty()
                || !steps.into_iter().all(|(step, hue)| ours.contains(&(step, Some(hue))))
        });
    }
}
