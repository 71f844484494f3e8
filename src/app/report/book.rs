//! Lays a book's puzzles out on sheets that they fill, with the answers at the back.

use std::num::NonZeroUsize;

use super::{
    Report,
    page::{MOST_TEXT, Page, Panel, tagged},
};
use crate::{Level, words::capitalized};

const HEAD: &str = concat!(
    "<!DOCTYPE html>\n",
    r#"<html lang="en" data-book="sudoku-sat"><head><meta charset="utf-8"/>"#,
    r#"<meta name="viewport" content="width=device-width"/>"#,
);
const STYLE: &str = include_str!("book.css");
/// The part of a sheet that A4 and Letter both leave for grids, in millimetres.
const ROOM: (usize, usize) = (190, 235);
const USUAL_PER_PAGE: usize = 6;

/// Reports as one self-contained HTML document that prints well.
///
/// It is written as it grows: only one sheet and the answers are held back. A
/// [`Document`](crate::Document) writes one when its reports are printed as HTML.
#[derive(Clone, Debug, Default)]
pub struct Book {
    title: Option<String>,
    per_page: Option<NonZeroUsize>,
    is_begun: bool,
    has_sheet: bool,
    section: Option<&'static str>,
    starts_section: bool,
    held: Vec<Panel>,
    answers: Vec<Panel>,
}

impl Book {
    /// A book with this heading, and so many puzzles on a sheet.
    pub fn new(title: Option<String>, per_page: Option<NonZeroUsize>) -> Self {
        Self { title, per_page, ..Self::default() }
    }

    /// Takes in the puzzle with this number, and appends to `out` what can be written so far.
    pub fn add(&mut self, number: usize, report: &Report, out: &mut String) {
        self.add_page(&Page::of(number, report), out);
    }

    pub(super) fn add_page(&mut self, page: &Page, out: &mut String) {
        if !std::mem::replace(&mut self.is_begun, true) {
            let title = tagged("title", self.title());
            *out += &format!("{HEAD}{title}<style>\n{STYLE}</style></head><body>\n");
        }
        self.begin_section(page.section.map(Level::name), out);
        self.answers.extend(page.answer.clone());
        if !page.is_flowing {
            return self.place(page.puzzle.clone(), out);
        }
        self.fill_sheet(out);
        out.push_str("<article>");
        self.write_header(out);
        out.extend([&page.puzzle].into_iter().chain(&page.steps).map(|panel| panel.markup(&[])));
        out.push_str("</article>\n");
    }

    /// Appends the last sheet and the answers.
    pub fn finish(mut self, out: &mut String) {
        if !self.is_begun {
            return;
        }
        if !self.has_sheet {
            self.fill_sheet(out);
        }
        self.begin_section(Some("answers"), out);
        self.per_page = None;
        for answer in std::mem::take(&mut self.answers) {
            self.place(answer, out);
        }
        self.end_sheet(out);
        out.push_str("</body></html>\n");
    }

    fn title(&self) -> &str {
        self.title.as_deref().unwrap_or("Sudoku")
    }

    fn begin_section(&mut self, section: Option<&'static str>, out: &mut String) {
        if section != self.section {
            self.end_sheet(out);
            (self.section, self.starts_section) = (section, true);
        }
    }

    /// The panel starts the next sheet, if with it this one has too many grids or too much text.
    fn place(&mut self, panel: Panel, out: &mut String) {
        self.held.push(panel);
        if self.held.len() > self.places() {
            let next = self.held.split_off(self.held.len() - 1);
            self.fill_sheet(out);
            self.held = next;
        }
    }

    /// How many places the sheet has.
    fn places(&self) -> usize {
        let usual = self.held.iter().filter_map(|panel| panel.per_page).min();
        let wanted = self.per_page.map(NonZeroUsize::get).or(usual).unwrap_or(USUAL_PER_PAGE);
        let shared = shared_rules(&self.held);
        let longest = self.held.iter().map(|panel| panel.length(&shared)).max().unwrap_or(0);
        wanted.min(MOST_TEXT / longest.max(1)).max(1)
    }

    fn write_header(&mut self, out: &mut String) {
        let tag = |is_first| if is_first { "h1" } else { "b" };
        let section = self.section.map(|name| tagged(tag(self.starts_section), &capitalized(name)));
        let title = tagged(tag(!self.has_sheet), self.title());
        out.extend(["<header>", &title, &section.unwrap_or_default(), "</header>"]);
        (self.has_sheet, self.starts_section) = (true, false);
    }

    /// The last few of a section keep the size of those before them.
    fn end_sheet(&mut self, out: &mut String) {
        self.write_sheet(self.places(), out);
    }

    /// Other puzzles that have a sheet to themselves grow to fill it, unless the book says otherwise.
    fn fill_sheet(&mut self, out: &mut String) {
        let places = if self.per_page.is_some() { self.places() } else { self.held.len() };
        self.write_sheet(places, out);
    }

    fn write_sheet(&mut self, places: usize, out: &mut String) {
        let panels = std::mem::take(&mut self.held);
        if panels.is_empty() {
            return;
        }
        let grids = panels.iter().map(|panel| panel.grids).max().unwrap_or(1);
        let side =
            |&across: &usize| (ROOM.0 / across / grids).min(ROOM.1 / places.div_ceil(across));
        let across = (1..=places).rev().max_by_key(side).unwrap_or(1);
        let shared = shared_rules(&panels);
        out.push_str("<section>");
        self.write_header(out);
        out.extend((!shared.is_empty()).then(|| tagged("p", &shared.join(" "))));
        let down = places.div_ceil(across);
        *out += &format!("<div class=\"figures\" style=\"--across: {across}; --down: {down}\">\n");
        for panel in &panels {
            let (grids, markup) = (panel.grids, panel.markup(&shared));
            *out += &format!("<div style=\"--grids: {grids}\">{markup}</div>\n");
        }
        out.push_str("</div></section>\n");
    }
}

/// The rules that hold for all the puzzles of a sheet, and so are told once.
fn shared_rules(panels: &[Panel]) -> Vec<String> {
    let mut puzzles = panels.iter().map(|panel| &panel.rules).filter(|rules| !rules.is_empty());
    let first = puzzles.next().into_iter().flatten();
    first.filter(|rule| puzzles.clone().all(|rules| rules.contains(rule))).cloned().collect()
}
