//! Files in sections: SadMan's `.sdk`, and our own layout for variants.

use std::{collections::BTreeMap, io::Read};

use itertools::Itertools;

use super::section::{PROGRESS, Section, unknown_section};
use crate::text::maps::{cages, map_labels};
use crate::text::read::{Class, Draft, Field, Item, Line, Mention, Place, ReadError, Stated};
use crate::text::read::{Lines, board::choice::candidates, board::rows};
use crate::text::read::{Token, Variant, Words, Written, before, without_comment};
use crate::{Constraint, Shape, puzzle::Plan};

const MAX_SECTION_BYTES: usize = 8 << 20;
/// So many lines below a `[puzzle]` are looked through for its board.
const MOST_LINES_FORESEEN: usize = 1000;
const LONGEST_DATE: usize = 36;
const MAPS: [&str; 2] = ["regions", "cages"];
/// The sections about rules that are not read.
const UNREAD: [&str; 3] = ["ruleset", "ignored", "as-read"];

/// The sections that describe one puzzle.
#[derive(Default)]
pub struct Sections {
    /// What sections further down say of the board and its boxes.
    foreseen: BTreeMap<String, String>,
    puzzle: Option<Item>,
    /// Where the `[puzzle]` header stands.
    header: Option<Place>,
    /// Whether a puzzle has already been returned with these rules, so that no more can be added.
    is_sealed: bool,
    /// Whether the rules are those above an earlier `[puzzle]`. Rules of its own replace them.
    is_sharing: bool,
    /// Whether rules that were not read stand above the header.
    has_prose_above: bool,
    texts: BTreeMap<&'static str, (Place, String)>,
    unknown: Option<(Place, String)>,
    state: Option<Written>,
    solution: Option<Written>,
    /// The other sections that are known, and the rows that each has had.
    remarks: BTreeMap<&'static str, Vec<String>>,
    current: Section,
    /// How many bytes the current section has had, and how many `>` marks quote its header.
    length: usize,
    quote_marks: usize,
    /// The empty lines since the last line of text.
    gap: usize,
    /// The first section that is over the limit, or rule that stands among the cells.
    pub fault: Option<ReadError>,
}

impl Sections {
    /// Whether a header opens a set of sections. Outside one, other names in brackets are titles.
    pub fn is_opened_by(name: &str) -> bool {
        match Section::named(name) {
            Section::State | Section::Solution | Section::Rule(_) | Section::Text(_) => true,
            _ => name == "puzzle" || PROGRESS.contains(&name),
        }
    }

    /// Whether a header belongs to the next set, because this one has had its like.
    pub fn is_ended_by(&self, name: &str) -> bool {
        match Section::named(name) {
            Section::Rule(_) | Section::Text(_) if self.is_sealed => true,
            Section::Rule(name) => self.texts.contains_key(name) && !self.is_sharing,
            Section::Text(name) => self.remarks.contains_key(name),
            // Below a mere title, it may be a heading such as `[Easy]`.
            Section::Unknown => {
                name == "end"
                    || (self.header.is_none() && self.texts.is_empty() && !self.remarks.is_empty())
            }
            _ => name == "puzzle" && self.header.is_some(),
        }
    }

    /// What the next `[puzzle]` starts with: the rules, if they all stand above this one.
    pub fn shared(&self) -> Option<Self> {
        let header = self.header?;
        let mut remarks = self.remarks.clone();
        remarks.retain(|&name, _| UNREAD.contains(&name));
        let texts = self.texts.clone();
        let are_above = (!texts.is_empty() || self.has_prose_above)
            && texts.values().all(|(at, _)| at.line < header.line);
        are_above.then(|| Self { texts, remarks, is_sharing: true, ..Self::default() })
    }

    pub fn is_unknown(name: &str) -> bool {
        name != "end" && Section::named(name) == Section::Unknown
    }

    /// Starts a section. `rest` is what follows the header on its line.
    pub fn begin(&mut self, name: &str, rest: &str, header: &Line) {
        let at = header.at;
        self.current = Section::named(name);
        (self.gap, self.length, self.quote_marks) = (0, 0, header.quote_marks());
        // What follows the header is a rule too, and has to stay as it was typed.
        let typed = header.typed(usize::MAX).split_once(']');
        let typed =
            typed.map_or(rest, |(_, typed)| typed.trim_start_matches([' ', '\t', ':', '=']));
        let rest = if rest.contains('|') { without_comment(typed) } else { rest };
        if matches!(self.current, Section::Rule(_)) && std::mem::take(&mut self.is_sharing) {
            self.texts.clear();
            let note = "it has rules of its own below it, so it does not share those above the last puzzle";
            self.puzzle = self.puzzle.take().map(|item| item.map(|draft| draft.noting(Some(note))));
        }
        // Whoever vouched for the rules above an earlier puzzle has not seen these.
        if self.is_sharing && matches!(self.current, Section::Text("ruleset" | "ignored")) {
            self.remarks.remove("as-read");
        }
        match self.current {
            Section::Puzzle if self.header.is_none() => {
                self.header = Some(at);
                self.has_prose_above = self.remarks.keys().any(|name| UNREAD.contains(name));
            }
            Section::Rule(name) => drop(self.texts.insert(name, (at, format!("{rest}\n")))),
            Section::Text(name) | Section::Remark(name) => {
                let first = (!rest.is_empty()).then(|| typed.to_owned());
                self.remarks.insert(name, Vec::from_iter(first));
            }
            Section::Unknown => drop(self.unknown.get_or_insert((at, name.to_owned()))),
            Section::Puzzle | Section::State | Section::Solution => {}
        }
    }

    /// Looks below the cells for their board, without which they cannot be read.
    pub fn foresee(&mut self, lines: &mut Lines<impl Read>) {
        let mut current = None;
        for ahead in 0..MOST_LINES_FORESEEN {
            let Some(line) = lines.peek_soon(ahead) else { break };
            match (&line.class, &mut current) {
                (Class::Section(name, _), _) if name == "puzzle" || name == "end" => break,
                (Class::Section(name, rest), _) => {
                    let is_wanted = ["board", "box"].contains(&&**name);
                    current = is_wanted
                        .then(|| self.foreseen.entry(name.clone()).or_insert(rest.clone()));
                }
                (_, Some(text)) => text.extend(["\n", without_comment(&line.text)]),
                _ => {}
            }
        }
    }

    /// The alphabet if a section above the cells gives it, and the board with its boxes.
    pub fn known_with(&self, options: &Variant) -> Variant {
        let mut own = Variant::default();
        for name in ["symbols", "board", "box"] {
            let text = self.texts.get(name).map(|(_, text)| text).or(self.foreseen.get(name));
            if name != "box" || own.board.is_some() || options.board.is_some() {
                // A fault is told when the sections are complete.
                drop(text.map(|text| own.set(name, text)));
            }
        }
        own.known_with(options)
    }

    /// Takes a line, unless it is for the ordinary layouts to read.
    pub fn takes(&mut self, line: &Line) -> bool {
        let typed = line.typed(self.quote_marks);
        self.length += typed.len() + 1;
        let is_too_long = self.length > MAX_SECTION_BYTES;
        match self.current {
            Section::Puzzle | Section::State | Section::Solution => return false,
            Section::Unknown => {}
            Section::Rule(name) | Section::Text(name) | Section::Remark(name) if is_too_long => {
                let cause = format_args!("the {name} section is longer than 8 MiB");
                self.fault.get_or_insert_with(|| line.at.error(cause));
            }
            // It is a heading too, above a grid.
            Section::Rule("board") if self.texts["board"].1.trim().is_empty() && is_cells(line) => {
                self.texts.remove("board");
                self.current = Section::Puzzle;
                return false;
            }
            Section::Rule(name) => {
                // Only a map is a grid, which may have a frame, and gaps that look like comments.
                let own = match name {
                    _ if MAPS.contains(&name) => &line.text,
                    "drawings" => typed,
                    _ => without_comment(typed),
                };
                if let Some((_, text)) = self.texts.get_mut(name) {
                    text.extend([own, "\n"]);
                }
            }
            // Quotes keep any text from being read as cells or as a comment.
            Section::Text(name) if let Ok(text) = serde_json::from_str(typed) => {
                self.add_remark(name, text)
            }
            Section::Text(name) if self.is_surely_text(name, line, typed) => {
                self.add_remark(name, typed.to_owned())
            }
            _ if matches!(line.class, Class::Comment) => {}
            // Empty lines count only between others.
            Section::Text(name) if typed.trim().is_empty() => {
                self.gap +=
                    usize::from(self.remarks.get(name).is_some_and(|rows| !rows.is_empty()));
            }
            _ if matches!(line.class, Class::Blank | Class::Frame) => {}
            Section::Text(name) | Section::Remark(name) if self.starts_puzzle(name, line) => {
                self.current = Section::Puzzle;
                return false;
            }
            Section::Text(name) | Section::Remark(name) => self.add_remark(name, typed.to_owned()),
        }
        true
    }

    fn add_remark(&mut self, section: &'static str, line: String) {
        let gap = std::iter::repeat_n(String::new(), std::mem::take(&mut self.gap));
        self.remarks.entry(section).or_default().extend(gap.chain([line]));
    }

    /// Whether a line belongs to its section of text, though it looks like a comment or like cells.
    fn is_surely_text(&self, section: &str, line: &Line, typed: &str) -> bool {
        let is_first = section != "as-read" && self.remarks.get(section).is_none_or(Vec::is_empty);
        let is_numbered =
            typed.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_numeric));
        // A date and a time, which a damaged puzzle does not look like.
        let is_date = || typed.contains(':') && !typed.contains("..");
        match &line.class {
            _ if is_numbered => true,
            Class::Comment => is_first && section == "ruleset",
            Class::Puzzle(Ok(draft)) => is_first && is_date() && draft.cells.len() < LONGEST_DATE,
            _ => false,
        }
    }

    /// Whether a line in a section of text or of a player's progress is the start of another puzzle.
    fn starts_puzzle(&self, section: &str, line: &Line) -> bool {
        let draft = self.puzzle.as_ref().and_then(|item| item.as_ref().ok());
        let size = draft.map_or(9, |draft| draft.cells.len().isqrt());
        let rows = self.remarks.get(section).map_or(&[][..], Vec::as_slice);
        let has_cells = match &line.class {
            Class::Puzzle(item) => item.is_ok() || !line.text.contains("://"),
            Class::Iss | Class::Dimacs => true,
            Class::Row(row) if row.strays > 0 || line.is_prose() => false,
            Class::Row(row) => row.cells.len() == size || (draft.is_none() && !rows.is_empty()),
            Class::Xml => line.text.contains("data"),
            Class::Brackets => line.text.starts_with(['[', '{']),
            _ => false,
        };
        // A section holds one grid at most, so further cells are the next puzzle.
        let is_grid = |row: &String| row.len() >= size * size && !row.contains(' ');
        let is_full = rows.len() >= size || rows.first().is_some_and(is_grid);
        has_cells && (is_full || !PROGRESS.contains(&section))
    }

    /// Holds a puzzle until its rules are known, and returns the one held before.
    pub fn hold(&mut self, item: Item, options: &Variant) -> Option<Item> {
        match std::mem::take(&mut self.current) {
            Section::State => self.state = Some(item.into()),
            Section::Solution => self.solution = Some(item.into()),
            _ => {
                let earlier = self.puzzle.replace(item)?;
                self.is_sealed = true;
                return Some(earlier.and_then(|draft| self.completed(draft, options)));
            }
        }
        None
    }

    /// The last puzzle with its rules. Rules that show their size need no `[puzzle]`.
    pub fn close(mut self, follows_bare_puzzle: bool, options: &Variant) -> Option<Item> {
        let start = self.texts.values().map(|&(at, _)| at).min_by_key(|at| at.line).or(self.header);
        // Without its board, the cells may seem to be at fault.
        if let Some((at, text)) = self.texts.get("board")
            && let Err(cause) = text
                .parse::<Plan>()
                .and_then(|_| self.known_with(options).board_shape().transpose())
        {
            return Some(Err(at.error(cause)));
        }
        let item = match self.puzzle.take() {
            Some(item) => item,
            None => self.blank(start?, follows_bare_puzzle, options),
        };
        Some(item.and_then(|draft| self.completed(draft, options)))
    }

    fn blank(&self, at: Place, follows_bare_puzzle: bool, options: &Variant) -> Item {
        let board = self.board(None, options).or_else(|| self.board_of_cage_map(options));
        let board = board.filter(|_| !follows_bare_puzzle);
        let variant = self.stated(board, options)?.variant;
        if let Some(shape) = board {
            return Ok(Draft::blank_on(shape, at));
        }
        let size = if self.texts.contains_key("constraints") {
            let of_board = self.known_with(options).board_shape().and_then(Result::ok);
            let stated = variant.size().or(options.size()).or(of_board.map(Shape::size));
            stated.or(Some(Shape::CLASSIC.size()))
        } else {
            variant.regions.as_ref().and(variant.size())
        };
        let Some(size) = self.cage_map_size().or(size).filter(|_| !follows_bare_puzzle) else {
            let error = at.error("these sections have no puzzle to go with");
            return Err(error.with_hint("put the givens under a [puzzle] header"));
        };
        Ok(Draft::blank(size, at))
    }

    /// The board that is stated, or else the one that the cells have shown, unless it is ordinary.
    fn board(&self, draft: Option<&Draft>, options: &Variant) -> Option<Shape> {
        let shape = self.known_with(options).board_shape().or_else(|| draft?.variant.board_shape());
        shape?.ok().filter(|shape| !shape.is_ordinary())
    }

    /// The one board with gaps that the cage map has the outline of.
    fn board_of_cage_map(&self, options: &Variant) -> Option<Shape> {
        let (at, text) = self.texts.get("cages")?;
        let fits = |&shape: &Shape| shape.has_gaps() && rows::map(text, *at, shape).is_ok();
        candidates(options).into_iter().filter(fits).exactly_one().ok()
    }

    /// A map without its comments. That of a board has lost its gaps too.
    fn map(&self, name: &str, board: Option<Shape>) -> Result<String, ReadError> {
        let Some(&(at, ref text)) = self.texts.get(name) else { return Ok(String::new()) };
        Ok(match board {
            Some(shape) => {
                let label = |token: &Token| {
                    if token.is_empty() { ".".to_owned() } else { token.to_string() }
                };
                rows::map(text, at, shape)?.iter().map(label).join(",")
            }
            None => text.lines().map(without_comment).join("\n"),
        })
    }

    fn cage_map_size(&self) -> Option<usize> {
        Some(map_labels(&self.map("cages", None).ok()?).ok()?.len().isqrt())
            .filter(|&size| size > 0)
    }

    fn completed(&mut self, mut draft: Draft, options: &Variant) -> Item {
        let board = self.board(Some(&draft), options);
        let stated = self.stated(board, options)?;
        let fits = |size: &usize| {
            board.is_some() || [size.pow(2), size.pow(3)].contains(&draft.cells.len())
        };
        if let Some(size) = self.cage_map_size().filter(|size| !fits(size)) {
            let cause =
                format!("the cage map is {size}x{size}, which is not the size of the puzzle");
            return Err(self.texts["cages"].0.error(cause));
        }
        draft.is_shown_as_grid |= !self.texts.is_empty();
        let extras = &mut draft.extras;
        extras.entries = self.state.take().or(extras.entries.take());
        extras.solution = self.solution.take().or(extras.solution.take());
        if let Some(rows) = self.remarks.remove("pencilmarks") {
            extras.marks = rows.iter().flat_map(|row| Token::each_field(row, draft.at)).collect();
        }
        stated.apply(Ok(draft))
    }

    /// Each section is a field of the puzzle, and so is each of its constraints.
    fn stated(&self, board: Option<Shape>, options: &Variant) -> Result<Stated, ReadError> {
        if let Some((at, name)) = &self.unknown {
            return Err(unknown_section(name, *at));
        }
        self.fault.clone().map_or(Ok(()), Err)?;
        let mut stated = Stated::within(options.allowance);
        for (&name, &(at, ref text)) in &self.texts {
            let sums = self.texts.get("sums").map_or("", |(_, text)| text);
            match name {
                "sums" if self.texts.contains_key("cages") => {}
                "sums" => return Err(at.error("there are sums but no [cages] map")),
                "cages" => {
                    let cages = cages(&self.map(name, board)?, sums, board);
                    stated.variant.cages = cages.map_err(|cause| at.error(cause))?
                }
                "regions" => _ = stated.take(&Field::new(name, self.map(name, board)?, at)),
                "constraints" => {
                    let (mut rest, mut line) = (text.as_str(), at.line);
                    for own in Constraint::texts_in(text) {
                        let passed = before(own, rest);
                        (rest, line) = (&rest[passed.len()..], line + passed.matches('\n').count());
                        stated.take(&Field::new(name, own, Place::line(line)));
                    }
                }
                _ => _ = stated.take(&Field::new(name, text, at)),
            }
        }
        for (&name, rows) in &self.remarks {
            match name {
                "ignored" => rows.iter().for_each(|key| stated.about.ignore(key)),
                "as-read" if rows.is_empty() => stated.about.as_read = true,
                "ruleset" => _ = stated.about.set(name, &rows.join("\n")),
                _ if stated.about.set(name, &rows.join(" ")) => {}
                "name" | "source" => {}
                _ => stated.mentions.extend(Mention::in_prose(&Words::of(&rows.join(" ")), false)),
            }
        }
        stated.fault.take().map_or(Ok(stated), Err)
    }
}

fn is_cells(line: &Line) -> bool {
    matches!(line.class, Class::Row(_) | Class::Puzzle(_) | Class::Frame | Class::Brackets)
        && !Plan::is_meant_by(&line.text)
}
