//! Lays a book's puzzles out on sheets that they fill, with the answers at the back.

use std::num::NonZeroUsize;

use super::{
    Book, Report,
    book::{caption, figure, start_with_title},
};
use crate::{Drawing, text::escaped, words::sentence};

/// The part of a sheet that A4 and Letter both leave for grids, in millimetres.
const ROOM: (usize, usize) = (190, 235);
/// The characters of text that a sheet takes before its grids get too small.
const MOST_TEXT: usize = 1800;
/// The characters that the end of a paragraph wastes.
const BREAK: usize = 50;

/// One report, as far as it can be written before its neighbours are known.
#[derive(Clone, Debug)]
pub(super) struct Page {
    content: Content,
    section: Option<&'static str>,
    answer: Option<Panel>,
}

#[derive(Clone, Debug)]
enum Content {
    Panel(Panel),
    /// Steps and long texts take as many sheets as they need.
    Flowing(String),
}

/// A figure that has a share of a sheet.
#[derive(Clone, Debug, Default)]
struct Panel {
    class: &'static str,
    caption: String,
    picture: String,
    rules: Vec<String>,
    words: Vec<String>,
    grids: usize,
    /// How many of its kind a sheet holds, unless the book says otherwise. With 0, any number.
    per_page: usize,
}

impl Page {
    pub fn of(number: usize, report: &Report) -> Self {
        let answer = report.book_answer.iter().flatten().next().and_then(|solution| {
            let per_page = match solution.shape().size() {
                ..=9 => 12,
                10..=16 => 6,
                17..=25 => 2,
                _ => 1,
            };
            let picture = Drawing::picture(&[report.drawing()?.solution(solution)], "", None);
            Some(Panel {
                class: "answer",
                caption: format!("{number}."),
                picture,
                grids: 1,
                per_page,
                ..Panel::default()
            })
        });
        let content = Panel::of(number, report)
            .map_or_else(|| Content::Flowing(Book::page(number, report)), Content::Panel);
        Self { content, section: report.section.map(crate::Level::name), answer }
    }

    pub fn size(&self) -> usize {
        match &self.content {
            Content::Panel(panel) => panel.picture.len(),
            Content::Flowing(markup) => markup.len(),
        }
    }
}

impl Panel {
    fn of(number: usize, report: &Report) -> Option<Self> {
        let (drawings, caption) = (report.drawings(), caption(number, report));
        let Some(first) = drawings.first() else {
            return Some(Self { caption, words: vec![report.text()], grids: 1, ..Self::default() })
                .filter(|panel| panel.text(&[]) <= MOST_TEXT);
        };
        let (rules, words) = (first.all_rules(), report.paragraphs());
        let text: usize = rules.iter().chain(&words).map(String::len).sum();
        if !report.finding.steps().is_empty() || text > MOST_TEXT {
            return None;
        }
        let puzzle = first.puzzle;
        let has_small_print =
            puzzle.has_pencilmarks() || puzzle.statements().any(|(_, clue)| clue.first().is_some());
        let per_page = match puzzle.shape().size() {
            ..=6 if drawings.len() == 1 => 6,
            ..=9 if drawings.len() == 1 && !has_small_print => 6,
            ..=12 => 2,
            ..=16 if !has_small_print => 2,
            _ => 1,
        };
        // Larger sums would run into the pencilmarks.
        let class = if drawings.iter().any(|drawing| drawing.puzzle.has_pencilmarks()) {
            ""
        } else {
            "large-sums"
        };
        let picture = Drawing::picture(&drawings, "", report.drawing().as_ref());
        Some(Self { class, caption, picture, rules, words, grids: drawings.len(), per_page })
    }

    /// What stands below it, when these rules stand above the sheet.
    fn paragraphs<'a>(&'a self, shared: &'a [&String]) -> impl Iterator<Item = &'a String> {
        self.rules.iter().filter(|rule| !shared.contains(rule)).chain(&self.words)
    }

    fn text(&self, shared: &[&String]) -> usize {
        self.paragraphs(shared).map(|text| text.len() + BREAK).sum()
    }
}

/// The rules that hold for all the puzzles of a sheet, and so are told once.
fn shared_rules(panels: &[Panel]) -> Vec<&String> {
    let mut puzzles = panels.iter().map(|panel| &panel.rules).filter(|rules| !rules.is_empty());
    let first = puzzles.next().into_iter().flatten();
    first.filter(|rule| puzzles.clone().all(|rules| rules.contains(rule))).collect()
}

/// A book that is being written. Only one sheet and the answers are held back.
#[derive(Clone, Debug, Default)]
pub(super) struct Sheets {
    pub title: Option<String>,
    pub per_page: Option<NonZeroUsize>,
    is_begun: bool,
    has_sheet: bool,
    section: Option<&'static str>,
    starts_section: bool,
    held: Vec<Panel>,
    answers: Vec<Panel>,
}

impl Sheets {
    pub fn add(&mut self, page: &Page, out: &mut String) {
        if !std::mem::replace(&mut self.is_begun, true) {
            out.extend([&start_with_title(self.title()), "\n"]);
        }
        self.begin_section(page.section, out);
        self.answers.extend(page.answer.clone());
        match &page.content {
            Content::Panel(panel) => self.place(panel.clone(), out),
            Content::Flowing(markup) => {
                self.fill_sheet(out);
                out.push_str("<article>");
                self.write_header(out);
                out.extend([markup, "</article>\n"]);
            }
        }
    }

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
        out.extend([Book::end(), "\n"]);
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

    fn capacity(&self) -> usize {
        let usual = self.held.iter().map(|panel| panel.per_page).filter(|&count| count > 0).min();
        self.per_page.map(NonZeroUsize::get).or(usual).unwrap_or(6)
    }

    /// The panel starts the next sheet, if with it this one has too many grids or too much text.
    fn place(&mut self, panel: Panel, out: &mut String) {
        self.held.push(panel);
        if self.held.len() > self.share() {
            let next = self.held.split_off(self.held.len() - 1);
            self.fill_sheet(out);
            self.held = next;
        }
    }

    /// How many places the sheet has.
    fn share(&self) -> usize {
        let shared = shared_rules(&self.held);
        let longest = self.held.iter().map(|panel| panel.text(&shared)).max().unwrap_or(0);
        self.capacity().min(MOST_TEXT / longest.max(1)).max(1)
    }

    fn write_header(&mut self, out: &mut String) {
        let tagged = |tag: &str, text: &str| format!("<{tag}>{}</{tag}>", escaped(text));
        let section = self.section.map(|name| {
            tagged(
                if self.starts_section { "h1" } else { "b" },
                sentence(name).trim_end_matches('.'),
            )
        });
        let title = tagged(if self.has_sheet { "b" } else { "h1" }, self.title());
        out.extend(["<header>", &title, &section.unwrap_or_default(), "</header>"]);
        (self.has_sheet, self.starts_section) = (true, false);
    }

    /// The last few of a section keep the size of those before them.
    fn end_sheet(&mut self, out: &mut String) {
        self.write_sheet(self.share(), out);
    }

    /// Other puzzles that have a sheet to themselves grow to fill it, unless the book says otherwise.
    fn fill_sheet(&mut self, out: &mut String) {
        self.write_sheet(if self.per_page.is_some() { self.share() } else { self.held.len() }, out);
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
        let rules: Vec<&str> = shared.iter().map(|rule| rule.as_str()).collect();
        out.extend((!rules.is_empty()).then(|| format!("<p>{}</p>", escaped(&rules.join(" ")))));
        *out += &format!(
            "<div class=\"figures\" style=\"--across: {across}; --down: {}\">\n",
            places.div_ceil(across)
        );
        for panel in &panels {
            let markup = figure(
                panel.class,
                &panel.caption,
                &panel.picture,
                panel.paragraphs(&shared).cloned(),
            );
            *out += &format!("<div style=\"--grids: {}\">{markup}</div>\n", panel.grids);
        }
        out.push_str("</div></section>\n");
    }
}
