//! Which grids a report draws, and the report as one picture.

use super::{Finding, Report, Status};
use crate::{Drawing, Step, Verification, hint::Scene};

/// A picture of a hint has room for this many of its steps.
const MOST_STEPS: usize = 4;

impl Report {
    /// The grids to show side by side, in any format that draws.
    pub(super) fn drawings(&self) -> Vec<Drawing<'_>> {
        let Some(plain) = self.drawing() else { return Vec::new() };
        let marked = plain.clone().marked(&self.marked);
        match &self.finding {
            Finding::Solution(..) | Finding::Verdict(_) if !self.finding.solutions().is_empty() => {
                let solutions = self.finding.solutions().into_iter();
                solutions.map(|grid| marked.clone().solution(grid)).collect()
            }
            Finding::Verification(_, Verification::Unsolvable) => vec![marked],
            Finding::Verification(entries, _) | Finding::Steps { entries, .. } => {
                vec![Drawing { entries: Some(entries), ..marked }]
            }
            Finding::Explanation { .. } if self.is_undecided => vec![plain],
            Finding::Explanation { mended, .. } if !mended.is_empty() => {
                mended.iter().map(|puzzle| Drawing { puzzle, ..marked.clone() }).collect()
            }
            Finding::Count(_) | Finding::NoMinimum(_) | Finding::NothingToBlock => Vec::new(),
            Finding::Bare(_) | Finding::Invalid(_) => Vec::new(),
            _ => vec![marked],
        }
    }

    /// One SVG document with the words below, or `None` if there is neither a verdict nor anything
    /// to draw. A hint shows its first few steps, and its last.
    pub(super) fn svg(&self) -> Option<String> {
        let drawings = self.drawings();
        let (Some(first), Some(puzzle)) = (drawings.first(), self.drawing()) else {
            let has_verdict =
                matches!(self.status()?, Status::Unsolvable | Status::Multiple | Status::Undecided);
            return has_verdict.then(|| match self.drawing() {
                Some(puzzle) => puzzle.captioned(std::slice::from_ref(&puzzle), &self.text()),
                None => Drawing::picture(&[], &self.text(), None),
            });
        };
        let steps = self.finding.steps();
        let count = steps.len();
        let shown = steps.iter().zip(1..).filter(|&(_, n)| n < MOST_STEPS || n == count);
        let scenes: Vec<Drawing> = shown.map(|(step, _)| at_step(first, step)).collect();
        let mut text = [self.told_steps(), self.paragraphs()].concat().join("\n");
        if count > MOST_STEPS {
            text += &format!("\nThe grids show steps 1 to {}, and step {count}.", MOST_STEPS - 1);
            text += " The html format draws them all.";
        }
        Some(puzzle.captioned(if scenes.is_empty() { &drawings } else { &scenes }, &text))
    }
}

/// The position in which the step is taken, with what it rests on picked out.
pub fn at_step<'a>(puzzle: &Drawing<'a>, step: &'a Step) -> Drawing<'a> {
    let Scene { placed, spotlight, cells, .. } = &*step.scene;
    Drawing { entries: Some(placed), spotlight: Some(spotlight), marked: cells, ..puzzle.clone() }
}
