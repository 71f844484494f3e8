//! A report as JSON, as words, as a text grid and as a picture.

use serde_json::{Map, Value, json};

use super::{
    Report, Status,
    record::{Figures, Scene},
};
use crate::{Drawing, Stats, words::sentence};

const COMMENT_WIDTH: usize = 78;
const LEGEND: &str = "Marks: * a candidate that the step rests on, x one that it removes, ! the digit that it places.";

impl Report<'_> {
    /// The record that `--format json` prints.
    pub fn json(&self) -> Map<String, Value> {
        let mut fields: Vec<(&str, Value)> =
            self.status.iter().map(|status| ("status", status.name().into())).collect();
        fields.extend(self.as_read.map(|status| ("as_read", status.name().into())));
        if let Some(drawing) = self.drawing() {
            fields.extend(drawing.fields().into_iter().map(|(name, value)| (name, value.into())));
            if !self.solutions.is_empty() {
                let line = |grid| drawing.clone().solution(grid).line();
                fields.push(("solutions", self.solutions.iter().map(line).collect()));
            }
            if self.solutions.iter().any(|grid| grid.filling().is_some()) {
                let filling = |grid| Value::from(drawing.clone().solution(grid).filling_as_json());
                fields.push(("fillings", self.solutions.iter().map(filling).collect()));
            }
            fields.extend(drawing.extras());
        }
        fields.extend(self.fields.iter().cloned());
        fields.extend((!self.notes.is_empty()).then(|| ("note", self.notes.join("; ").into())));
        fields.extend(self.dimacs().map(|text| ("dimacs", text.into())));
        fields.extend(self.error.clone().map(|error| ("error", error.into())));
        fields.extend(self.read_error.as_ref().map(|error| ("column", error.column().into())));
        if let Some((Stats { variables, clauses, calls, conflicts }, time)) = self.origin.cost {
            let seconds = time.as_micros() as f64 / 1e6;
            let mut stats = json!({"variables": variables, "clauses": clauses, "calls": calls, "seconds": seconds});
            if let Some(conflicts) = conflicts {
                stats["conflicts"] = conflicts.into();
            }
            fields.push(("stats", stats));
        }
        if let (Some(source), Some(line)) = (&self.origin.source, self.origin.line) {
            fields.extend([("source", Value::from(&**source)), ("line", line.into())]);
        }
        fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    pub(super) fn dimacs(&self) -> Option<String> {
        let mut text = Vec::new();
        self.formula()?.write(&mut text).ok()?;
        String::from_utf8(text).ok()
    }

    /// The answer in words, a paragraph on each line.
    pub fn text(&self) -> String {
        let paragraphs: Vec<String> =
            self.scenes.iter().map(|scene| scene.text.clone()).chain(self.paragraphs()).collect();
        if paragraphs.is_empty() { self.line.clone() } else { paragraphs.join("\n") }
    }

    /// Grids above the words, which are comments so that it all reads back as puzzles. It is `None`
    /// if there is nothing to draw.
    ///
    /// For a `screen`, a wide grid of candidates is folded to fit 80 columns, and no longer reads back.
    pub fn grid(&self, is_for_screen: bool) -> Option<String> {
        let drawings = self.drawings();
        let heading = drawings.first()?.about.and_then(|about| about.heading());
        let grid = |drawing: &Drawing| {
            let plain = || drawing.clone().colour(false).about(&Default::default()).grid();
            let is_wide = || plain().lines().any(|line| line.len() > COMMENT_WIDTH + 2);
            let is_folded = is_for_screen
                && drawing.puzzle.has_pencilmarks()
                && drawing.puzzle.shape().size() <= 9
                && is_wide();
            match (is_folded, is_for_screen) {
                (true, _) => candidate_comment(drawing),
                // On a screen, the comments below tell what the sections of text would.
                (false, true) => Drawing { about: None, saved: None, ..drawing.clone() }.grid(),
                (false, false) => drawing.grid(),
            }
        };
        // The steps show the candidates, and a grid that lists them would not fit beside their words.
        let is_shown =
            |drawing: &&Drawing| self.scenes.is_empty() || !drawing.puzzle.has_pencilmarks();
        let needs_candidates = !is_shown(&&drawings[0]) && self.scenes.len() == 1;
        let with_filling = |drawing| grid(drawing) + &as_comment(drawing.filling_lines());
        let mut out =
            drawings.iter().filter(is_shown).map(with_filling).collect::<Vec<_>>().join("\n");
        out.extend(heading.as_deref().map(comment));
        let is_drawn = |scene: &Scene| !scene.is_single || needs_candidates;
        for scene in &self.scenes {
            if is_drawn(scene) {
                out.extend(["#\n", &candidate_comment(&scene.drawing(&drawings[0]))]);
            }
            out += &comment(&scene.text);
        }
        out.extend(self.scenes.iter().any(is_drawn).then(|| comment(LEGEND)));
        out.extend(self.paragraphs().map(|paragraph| comment(&paragraph)));
        Some(out)
    }

    /// One SVG document with the words below, or `None` if there is neither a verdict nor anything
    /// to draw. A hint shows its first few steps, and its last.
    pub fn svg(&self) -> Option<String> {
        const MOST_SCENES: usize = 4;
        let drawings = self.drawings();
        let (Some(first), Some(puzzle)) = (drawings.first(), self.drawing()) else {
            let has_verdict =
                matches!(self.status?, Status::Unsolvable | Status::Multiple | Status::Undecided);
            return has_verdict.then(|| Drawing::svg_of(self.drawing().as_slice(), &self.text()));
        };
        let count = self.scenes.len();
        let shown =
            self.scenes.iter().zip(1..).filter(|&(_, step)| step < MOST_SCENES || step == count);
        let scenes: Vec<Drawing> = shown.map(|(scene, _)| scene.drawing(first)).collect();
        let mut text = if self.words.len() + self.notes.len() + scenes.len() == 0 {
            String::new()
        } else {
            self.text()
        };
        if count > MOST_SCENES {
            text += &format!(
                "\nThe grids show steps 1 to {}, and step {count}. The html format draws them all.",
                MOST_SCENES - 1
            );
        }
        Some(puzzle.captioned(if scenes.is_empty() { &drawings } else { &scenes }, &text))
    }

    pub(super) fn paragraphs(&self) -> impl Iterator<Item = String> {
        let notes = self.notes.iter().map(|note| sentence(note));
        self.lead().into_iter().chain(self.words.iter().cloned()).chain(notes)
    }

    pub(super) fn drawings(&self) -> Vec<Drawing<'_>> {
        let Some(base) = self.drawing().map(|drawing| drawing.marked(&self.marked)) else {
            return Vec::new();
        };
        match &self.figures {
            Figures::Usual if !self.solutions.is_empty() => {
                self.solutions.iter().map(|grid| base.clone().solution(grid)).collect()
            }
            Figures::Usual | Figures::Puzzle => vec![base],
            Figures::Entries(entries) => vec![Drawing { entries: Some(entries), ..base }],
            Figures::Mended(puzzles) => {
                puzzles.iter().map(|puzzle| Drawing { puzzle, ..base.clone() }).collect()
            }
            Figures::None => Vec::new(),
        }
    }
}

impl Scene {
    pub fn drawing<'a>(&'a self, base: &Drawing<'a>) -> Drawing<'a> {
        Drawing {
            entries: Some(&self.placed),
            spotlight: Some(&self.spotlight),
            marked: &self.cells,
            ..base.clone()
        }
    }
}

fn candidate_comment(drawing: &Drawing) -> String {
    as_comment(drawing.candidate_lines())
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
    textwrap::fill(&paragraph.replace(|c: char| c.is_control() || c.is_whitespace(), " "), options)
        + "\n"
}
