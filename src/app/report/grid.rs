//! A report as grids of text. Its words are comments, so that it all reads back as puzzles.

use super::{Report, pictures::at_step};
use crate::{Drawing, Shape, Step};

const SCREEN_WIDTH: usize = 80;
const COMMENT_WIDTH: usize = 78;
const LEGEND: &str = "Marks: * a candidate that the step rests on, x one that it removes, ! the digit that it places.";

impl Report {
    /// It is `None` if there is nothing to draw.
    pub(super) fn grid(&self, is_screen: bool, has_colour: bool) -> Option<String> {
        let drawings = Vec::from_iter(self.drawings().into_iter().map(|it| it.colour(has_colour)));
        let (first, steps) = (drawings.first()?, self.finding.steps());
        // The steps show the candidates, and a grid that lists them would not fit beside their words.
        let is_shown = steps.is_empty() || !first.puzzle.has_pencilmarks();
        let grids = drawings.iter().filter(|_| is_shown).map(|drawing| {
            let grid = if is_screen { for_screen(drawing) } else { drawing.grid() };
            grid + &as_comment(drawing.filling_lines())
        });
        let mut out = Vec::from_iter(grids).join("\n");
        out.extend(first.about.and_then(|about| about.heading()).as_deref().map(comment));
        let is_drawn = |step| !is_plain_single(step) || (!is_shown && steps.len() == 1);
        for (step, text) in steps.iter().zip(self.told_steps()) {
            if is_drawn(step) {
                out.extend(["#\n", &as_comment(at_step(first, step).candidate_lines())]);
            }
            out += &comment(&text);
        }
        out.extend(steps.iter().any(is_drawn).then(|| comment(LEGEND)));
        out.extend(self.paragraphs().iter().map(|paragraph| comment(paragraph)));
        Some(out)
    }
}

/// Whether the step fills a cell without a look at the candidates of others.
fn is_plain_single(step: &Step) -> bool {
    let cells = &step.scene.cells;
    step.removes.is_empty() && cells.iter().all(|&cell| cell == cells[0])
}

/// A wide grid of candidates is folded to fit the screen, and no longer reads back.
fn for_screen(drawing: &Drawing) -> String {
    // The comments below tell what the sections of text would.
    let bare = Drawing { about: None, saved: None, ..drawing.clone() };
    let plain = || drawing.clone().colour(false).about(&Default::default()).grid();
    let is_folded = drawing.puzzle.has_pencilmarks()
        && drawing.puzzle.shape().columns() <= Shape::CLASSIC.columns()
        && plain().lines().any(|line| line.len() > SCREEN_WIDTH);
    if is_folded { as_comment(drawing.candidate_lines()) } else { bare.grid() }
}

fn as_comment(lines: Vec<String>) -> String {
    lines.iter().map(|line| format!("# {line}\n")).collect()
}

/// No character of the paragraph can end the comment. One that shows a command stays on one line.
fn comment(paragraph: &str) -> String {
    let width = if paragraph.contains('`') { usize::MAX } else { COMMENT_WIDTH };
    let options = textwrap::Options::new(width)
        .initial_indent("# ")
        .subsequent_indent("#   ")
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let spaced = paragraph.replace(|c: char| c.is_control() || c.is_whitespace(), " ");
    textwrap::fill(&spaced, options) + "\n"
}
