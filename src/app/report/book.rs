//! Reports as one self-contained HTML document that prints well.

use super::Report;
use crate::{Drawing, text::escaped};

const START: &str = include_str!("book.html");

/// The pieces of a plain book, in which each puzzle follows the last. A [`Document`](crate::Document)
/// lays them out on sheets.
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
        let (drawings, caption) = (report.drawings(), caption(number, report));
        let Some(first) = drawings.first() else {
            return figure("", &caption, "", [report.text()]);
        };
        let is_wide = drawings.len() > 1 || first.puzzle.shape().size() > 12;
        let picture = Drawing::picture(&drawings, "", report.drawing().as_ref());
        let mut out = figure(
            if is_wide { "wide" } else { "" },
            &caption,
            &picture,
            first.all_rules().into_iter().chain(report.paragraphs()),
        );
        for ((step, text), number) in
            report.finding.steps().iter().zip(report.told_steps()).zip(1..)
        {
            let picture = Drawing::picture(&[first.at_step(step)], "", None);
            out += &figure("step", &format!("Step {number}"), &picture, [text]);
        }
        out
    }

    /// What starts the answers, on a new sheet.
    pub fn answers_heading() -> &'static str {
        "<h1>Answers</h1>"
    }

    /// The solution of the puzzle with this number, if its page does not show the one it has.
    pub fn answer(number: usize, report: &Report) -> Option<String> {
        let solution = report.book_answer.as_ref()?.as_ref().ok()?;
        let picture = Drawing::picture(&[report.drawing()?.solution(solution)], "", None);
        let class = if solution.shape().size() > 12 { "" } else { "answer" };
        Some(figure(class, &format!("{number}."), &picture, []))
    }

    /// Everything after the last.
    pub fn end() -> &'static str {
        "</body></html>"
    }
}

pub(super) fn start_with_title(title: &str) -> String {
    START.replacen("<title>Sudoku", &format!("<title>{}", escaped(title)), 1)
}

pub(super) fn caption(number: usize, report: &Report) -> String {
    let heading = report.drawing().and_then(|drawing| drawing.about?.heading()).unwrap_or_default();
    format!(
        "{number}. {}<span>{}</span>",
        escaped(&heading),
        report.level.map_or("", crate::Level::name)
    )
}

/// `caption` and `picture` are markup, and the paragraphs are text.
pub(super) fn figure(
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
