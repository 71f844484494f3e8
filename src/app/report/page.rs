//! One report as figures for a book, as far as they can be written before their neighbours are known.

use super::{Report, pictures::at_step};
use crate::{Drawing, Level, text::escaped};

/// The characters of text that a sheet takes before its grids get too small.
pub const MOST_TEXT: usize = 1800;
/// The characters that the end of a paragraph wastes.
const BREAK: usize = 50;
/// A larger grid needs the whole width of the paper.
const WIDEST_IN_A_COLUMN: usize = 12;

#[derive(Clone, Debug)]
pub struct Page {
    pub puzzle: Panel,
    pub steps: Vec<Panel>,
    /// Steps and long texts take as many sheets as they need. Other puzzles share a sheet.
    pub is_flowing: bool,
    pub section: Option<Level>,
    pub answer: Option<Panel>,
}

/// A picture with its caption and its text.
#[derive(Clone, Debug, Default)]
pub struct Panel {
    class: &'static str,
    /// These two are markup, and the rest is text.
    caption: String,
    pub picture: String,
    pub rules: Vec<String>,
    words: Vec<String>,
    pub grids: usize,
    /// How many of its kind a sheet holds, unless the book says otherwise.
    pub per_page: Option<usize>,
}

impl Page {
    pub fn of(number: usize, report: &Report) -> Self {
        let (whole, drawings) = (report.drawing(), report.drawings());
        let heading = whole.as_ref().and_then(|whole| whole.about?.heading()).unwrap_or_default();
        let level = report.level.map_or("", Level::name);
        let caption = format!("{number}. {}<span>{level}</span>", escaped(&heading));
        let (section, answer) = (report.section, Panel::of_answer(number, report));
        let Some(first) = drawings.first() else {
            let puzzle =
                Panel { caption, words: vec![report.text()], grids: 1, ..Panel::default() };
            let is_flowing = puzzle.length(&[]) > MOST_TEXT;
            return Self { puzzle, steps: Vec::new(), is_flowing, section, answer };
        };
        let steps = report.finding.steps().iter().zip(report.told_steps()).zip(1..);
        let steps = Vec::from_iter(steps.map(|((step, text), number)| Panel {
            words: vec![text],
            ..Panel::of_grid("step", format!("Step {number}"), at_step(first, step))
        }));
        let (rules, words) = (first.all_rules(), report.paragraphs());
        let length: usize = rules.iter().chain(&words).map(String::len).sum();
        let is_flowing = !steps.is_empty() || length > MOST_TEXT;
        let is_wide = drawings.len() > 1 || first.puzzle.shape().columns() > WIDEST_IN_A_COLUMN;
        let has_pencilmarks = drawings.iter().any(|drawing| drawing.puzzle.has_pencilmarks());
        let class = match is_flowing {
            true if is_wide => "wide",
            // Larger sums would run into the pencilmarks.
            false if !has_pencilmarks => "large-sums",
            _ => "",
        };
        let picture = Drawing::picture(&drawings, "", whole.as_ref());
        let (grids, per_page) = (drawings.len(), Some(puzzles_per_page(first, drawings.len())));
        let puzzle = Panel { class, caption, picture, rules, words, grids, per_page };
        Self { puzzle, steps, is_flowing, section, answer }
    }

    /// About how many bytes it holds.
    pub fn size(&self) -> usize {
        self.steps.iter().chain([&self.puzzle]).map(|panel| panel.picture.len()).sum()
    }
}

fn puzzles_per_page(Drawing { puzzle, .. }: &Drawing, grids: usize) -> usize {
    let has_small_print =
        puzzle.has_pencilmarks() || puzzle.in_force().any(|(_, clue)| clue.first().is_some());
    match puzzle.shape().columns().max(puzzle.shape().rows()) {
        ..=6 if grids == 1 => 6,
        ..=9 if grids == 1 && !has_small_print => 6,
        ..=12 => 2,
        ..=16 if !has_small_print => 2,
        _ => 1,
    }
}

impl Panel {
    fn of_grid(class: &'static str, caption: String, drawing: Drawing) -> Self {
        let picture = Drawing::picture(&[drawing], "", None);
        Self { class, caption, picture, grids: 1, ..Self::default() }
    }

    fn of_answer(number: usize, report: &Report) -> Option<Self> {
        let Some(Ok(solution)) = &report.book_answer else { return None };
        let per_page = match solution.shape().columns().max(solution.shape().rows()) {
            ..=9 => 12,
            10..=16 => 6,
            17..=25 => 2,
            _ => 1,
        };
        let solved = report.drawing()?.solution(solution);
        let panel = Self::of_grid("answer", format!("{number}."), solved);
        Some(Self { per_page: Some(per_page), ..panel })
    }

    /// What stands below it, when the `shared` rules stand above the sheet.
    fn paragraphs<'a>(&'a self, shared: &'a [String]) -> impl Iterator<Item = &'a String> {
        self.rules.iter().filter(|rule| !shared.contains(rule)).chain(&self.words)
    }

    pub fn length(&self, shared: &[String]) -> usize {
        self.paragraphs(shared).map(|text| text.len() + BREAK).sum()
    }

    pub fn markup(&self, shared: &[String]) -> String {
        let Self { class, caption, picture, .. } = self;
        let text: String = self.paragraphs(shared).map(|text| tagged("p", text)).collect();
        let caption = format!("<figcaption>{caption}</figcaption>");
        format!(r#"<figure class="{class}">{caption}{picture}{text}</figure>"#)
    }
}

pub fn tagged(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", escaped(text))
}
