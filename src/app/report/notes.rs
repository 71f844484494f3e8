//! The caveats and errors that go with a finding, which every format has to pass on.

use super::Finding;
use crate::{Explanation, Grade, Hint, Puzzle, words};

const NOTHING_TO_BLOCK: &str = "the puzzle has no solution, so there is none to block\nhint: without --uniqueness its formula is already unsatisfiable";

impl Finding {
    pub(super) fn notes(&self, puzzle: &Puzzle) -> Vec<String> {
        let mut notes = words::names(self.flaw(puzzle));
        match self {
            Self::Steps { hint, .. } => notes.extend(on_hint(hint)),
            Self::Explanation { explanation, .. } if !explanation.is_complete() => {
                let caveat = match **explanation {
                    Explanation::Unique(_) => "more clues may be redundant",
                    Explanation::Multiple(_) => "candidates may be missing, and fewer clues may do",
                    Explanation::Unsolvable(_) => {
                        "the conflict may have needless clues, and suspects may be missing"
                    }
                };
                notes.push(format!("some questions took too long to settle, so {caveat}"));
            }
            Self::NewPuzzle { minimum, .. } if !minimum.undecided.is_empty() => {
                let kept = minimum.undecided.len();
                let clues = words::counted(minimum.puzzle.clues().count(), "clue");
                notes.push(format!("this puzzle is unique but may not be minimal: {kept} of its {clues} were kept because testing them took too long"));
            }
            _ => {}
        }
        notes.extend(self.grade().and_then(on_grade).map(str::to_owned));
        notes
    }

    pub(super) fn error(&self) -> Option<String> {
        match self {
            Self::Invalid(cause) => Some(cause.clone()),
            Self::Unreadable(error) => Some(error.to_string()),
            Self::NothingToBlock => Some(NOTHING_TO_BLOCK.to_owned()),
            _ => None,
        }
    }
}

fn on_hint(hint: &Hint) -> Vec<String> {
    let exhausted = "nothing more follows: each candidate that is left belongs to some solution";
    let is_full = hint.steps.is_empty() && hint.is_complete && !hint.is_exhausted;
    let notes = [
        (hint.is_exhausted, exhausted),
        (!hint.is_complete, "the next step took too long to find, so the steps stop here"),
        (!hint.is_thorough, "the search was cut short, so a simpler step may exist"),
        (is_full, "the grid is full, so there is no step left"),
    ];
    words::names(notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)))
}

fn on_grade(grade: &Grade) -> Option<&'static str> {
    let guess =
        "a step took too long to find, so the puzzle counts as extreme and its depth is a guess";
    match (grade.is_complete, grade.is_thorough) {
        (false, _) => Some(guess),
        (true, false) => Some("the search was cut short, so simpler steps may exist"),
        (true, true) => None,
    }
}
