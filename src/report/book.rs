//! Reports as one self-contained HTML document that prints well.

use super::{Report, record::Figures};
use crate::{Drawing, text::escaped};

/// Two figures fit across, and three down, on both A4 and Letter.
const START: &str = r#"<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"/><meta name="viewport" content="width=device-width"/><title>Sudoku</title><style>
@page { margin: 12mm }
body { font: 10pt/1.35 Helvetica, Arial, sans-serif; max-width: 184mm; margin: auto }
h1 { font-size: 14pt; margin: 0 0 2mm; break-before: page }
figure { display: inline-block; vertical-align: top; width: 74mm; margin: 0 8mm 3mm; break-inside: avoid }
figcaption { font-weight: bold; margin-left: 2mm; overflow-wrap: anywhere }
figcaption span { font-weight: normal; float: right; margin-right: 2mm }
svg { display: block; width: 100%; height: auto }
p { margin: 1mm 2mm; font-size: 8.5pt; overflow-wrap: anywhere }
.wide { display: block; width: 168mm }
.answer { width: 52mm; margin: 0 4mm 3mm }
.step { width: 86mm; margin: 0 2mm 4mm }
</style></head><body>"#;

/// Builds the document piece by piece, so that a long one need not be held in memory.
///
/// Print [`start`](Self::start), each report's [`page`](Self::page), any [`answers`](Self::answer)
/// under their [`heading`](Self::answers_heading), and the [`end`](Self::end).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Book;

impl Book {
    /// Everything before the first puzzle.
    pub fn start() -> &'static str {
        START
    }

    /// The puzzle with this number, its level and its words. A hint adds a figure for each step.
    pub fn page(number: usize, report: &Report) -> String {
        let drawings = report.drawings();
        let heading =
            report.drawing().and_then(|drawing| drawing.about?.heading()).unwrap_or_default();
        let caption = format!(
            "{number}. {}<span>{}</span>",
            escaped(&heading),
            report.level.unwrap_or_default()
        );
        let Some(first) = drawings.first() else {
            return figure("", &caption, "", [report.text()]);
        };
        let is_wide = drawings.len() > 1 || first.puzzle.shape().size() > 12;
        let picture = Drawing::picture(&drawings, "", report.drawing().as_ref());
        let mut out = figure(
            if is_wide { "wide" } else { "" },
            &caption,
            &picture,
            first.rules_in_words().into_iter().chain(report.paragraphs()),
        );
        for (scene, step) in report.scenes.iter().zip(1..) {
            out += &figure(
                "step",
                &format!("Step {step}"),
                &Drawing::picture(&[scene.drawing(first)], "", None),
                [scene.text.clone()],
            );
        }
        out
    }

    /// What starts the answers, on a new sheet.
    pub fn answers_heading() -> &'static str {
        "<h1>Answers</h1>"
    }

    /// The solution of the puzzle with this number, if its page does not show the one it has.
    pub fn answer(number: usize, report: &Report) -> Option<String> {
        let solution =
            report.solutions.first().filter(|_| matches!(report.figures, Figures::Puzzle))?;
        let picture = Drawing::picture(&[report.drawing()?.solution(solution)], "", None);
        Some(figure(
            if solution.shape().size() > 12 { "" } else { "answer" },
            &format!("{number}."),
            &picture,
            [],
        ))
    }

    /// Everything after the last.
    pub fn end() -> &'static str {
        "</body></html>"
    }
}

/// `caption` and `picture` are markup, and the paragraphs are text.
fn figure(
    class: &str,
    caption: &str,
    picture: &str,
    paragraphs: impl IntoIterator<Item = String>,
) -> String {
    let paragraphs: String =
        paragraphs.into_iter().map(|text| format!("<p>{}</p>", escaped(&text))).collect();
    format!(
        r#"<figure class="{class}"><figcaption>{caption}</figcaption>{picture}{paragraphs}</figure>"#
    )
}
