//! What players see of a general rule in place of its formula: a name, a sentence and a mark.

use std::{fmt, str::FromStr};

use itertools::Itertools;

use super::{Cells, Hue, Mark, Token, quotes, runs::Runs};
use crate::puzzle::{Cell, Layer};

const LONGEST_TEXT: usize = 1000;

/// Any part may be left empty, and is then that of the constraint's kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Face {
    pub name: String,
    pub sentence: String,
    pub style: Option<MarkStyle>,
    pub hue: Option<Hue>,
    /// Where the mark is drawn, if not on the constraint's own lists.
    pub cells: Vec<Cell>,
    /// The text on the mark, such as a lunchbox's number.
    pub label: String,
}

named! {
    pub enum MarkStyle {
        Line = "line",
        Outline = "outline",
        Circle = "circle",
        Dot = "dot",
        Shade = "shade",
        Outside = "outside",
        None = "none",
    }
}

/// The text on one line, without the double quotes that would end it.
fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let line = words.filter(|word| !word.is_empty()).join(" ");
    line.replace(quotes::DOUBLE, "'").chars().take(LONGEST_TEXT).collect()
}

impl Face {
    /// The words that each bring one text in quotes, at the end of a constraint's line.
    pub const PARTS: [&str; 4] = ["name", "says", "mark", "label"];

    pub fn new(name: &str, sentence: &str) -> Self {
        Self { name: tidy(name), sentence: tidy(sentence), ..Self::default() }
    }

    pub fn marked(self, style: MarkStyle, hue: Option<Hue>) -> Self {
        Self { style: Some(style), hue, ..self }
    }

    pub fn on(self, cells: &[Cell]) -> Self {
        Self { cells: cells.iter().copied().filter(|cell| !cell.is_hidden()).collect(), ..self }
    }

    pub fn labelled(self, label: impl ToString) -> Self {
        Self { label: tidy(&label.to_string()), ..self }
    }

    /// A constraint's line up to its face, and the face, which may be empty.
    pub fn split(line: &str) -> (&str, &str) {
        let start = quotes::openings(line).find_map(|quote| {
            let before = line[..quote].trim_end();
            let word = before.rsplit([' ', '\t', '\n']).next()?;
            Self::PARTS
                .iter()
                .any(|part| part.eq_ignore_ascii_case(word))
                .then(|| before.len() - word.len())
        });
        line.split_at(start.unwrap_or(line.len()))
    }

    /// Reads such as `line teal r1c1-r1c4`.
    fn set_mark(&mut self, text: &str) -> Result<(), String> {
        let mut runs = Runs::new(Cells::Line);
        for word in text.split_whitespace() {
            let style = MarkStyle::ALL.iter().find(|style| style.name().eq_ignore_ascii_case(word));
            match (style, Hue::named(word)) {
                (Some(&style), _) => self.style = Some(style),
                (_, Some(hue)) => self.hue = Some(hue),
                _ if word.contains(char::is_numeric) && !word.starts_with('#') => {
                    runs.read(word)?
                }
                _ => return Err(Self::no_mark(word)),
            }
        }
        self.cells = runs.cells;
        self.style.map(drop).ok_or_else(|| Self::no_mark(text))
    }

    fn no_mark(text: &str) -> String {
        let (styles, hues) = (MarkStyle::ALL.iter().join(", "), Hue::ALL.iter().join(", "));
        format!("\"{text:.40}\" is no mark: write one of {styles}, and perhaps one of {hues}")
    }

    /// Those of its style, if it has one, for a constraint with these lists and this total.
    pub(super) fn marks(&self, groups: &[Vec<Cell>], total: &str) -> Option<Vec<Mark>> {
        let label = || if self.label.is_empty() { total } else { &self.label }.to_owned();
        let style = self.style?;
        let colour = self.hue.unwrap_or(Hue::Grey).colour();
        let mut marks = Vec::new();
        for cells in self.lists(groups) {
            let (first, area) = (cells[0], cells.iter().copied().sorted().dedup().collect_vec());
            let is_tagged = matches!(style, MarkStyle::Line | MarkStyle::Circle | MarkStyle::Shade);
            marks.extend((is_tagged && !label().is_empty()).then(|| Mark::Tag(first, label())));
            match style {
                MarkStyle::Line => marks.push(Mark::Line(cells, colour)),
                MarkStyle::Outline => marks.push(Mark::Outline(area, label())),
                MarkStyle::Circle => marks.extend(area.into_iter().map(|cell| match self.hue {
                    None | Some(Hue::White) => Mark::Ring(vec![cell]),
                    Some(_) => Mark::Token(Token::Disc(colour), vec![cell], String::new()),
                })),
                MarkStyle::Dot => marks.push(Mark::Token(Token::Dot(self.hue), area, label())),
                MarkStyle::Shade => marks.push(Mark::Shade(area, colour)),
                MarkStyle::Outside => marks.push(Mark::Outside(label())),
                MarkStyle::None => {}
            }
        }
        Some(marks)
    }

    /// The lists of cells that the mark is drawn on.
    pub fn lists(&self, groups: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
        let own = std::slice::from_ref(&self.cells);
        let lists = if self.cells.is_empty() { groups } else { own };
        let shown = |cells: &Vec<Cell>| {
            cells.iter().copied().filter(|cell| cell.layer() == Layer::GRID).collect_vec()
        };
        lists.iter().map(shown).filter(|cells| !cells.is_empty()).collect()
    }
}

impl FromStr for Face {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut face, mut rest) = (Self::default(), text.trim());
        while !rest.is_empty() {
            let misplaced = || {
                let parts = Self::PARTS.join(", ");
                format!(
                    "after its cells come only {parts}, each with text in quotes, and not {rest:.40}"
                )
            };
            let (word, quoted, after) = quotes::first(rest).ok_or_else(misplaced)?;
            match &*word.trim().to_lowercase() {
                "name" => face.name = tidy(quoted),
                "says" => face.sentence = tidy(quoted),
                "mark" => face.set_mark(quoted)?,
                "label" => face.label = tidy(quoted),
                _ => return Err(misplaced()),
            }
            rest = after.trim_start();
        }
        match face.style {
            None if !face.label.is_empty() => Err("its label needs a mark to stand on".to_owned()),
            _ => Ok(face),
        }
    }
}

/// Each part has a space before it.
impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = self.style.map(MarkStyle::name).into_iter().chain(self.hue.map(Hue::name));
        let mark = words.map(str::to_owned).chain(self.cells.iter().map(Cell::to_string)).join(" ");
        let parts = Self::PARTS.into_iter().zip([&self.name, &self.sentence, &mark, &self.label]);
        parts
            .filter(|(_, text)| !text.is_empty())
            .try_for_each(|(part, text)| write!(f, " {part} \"{text}\""))
    }
}
