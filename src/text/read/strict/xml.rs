//! XML: OpenSudoku's `<game data="…"/>`, and the attributes on our own SVG pictures.

use std::io::{self, BufRead, Read};

use quick_xml::events::{BytesStart, Event, attributes::Attribute};

use super::{foreign, saved_game};
use crate::Shape;
use crate::text::read::{Class, Draft, FEWEST_CELLS, Field, Item, Lines, Place, ReadOptions};
use crate::text::read::{
    nested, possible, record::PUZZLES, scan::MAX_DEPTH, split::MAX_LINE_BYTES,
};

/// A document that is being read. It ends with the line on which its root element does.
#[derive(Default)]
pub struct Xml {
    line: Vec<u8>,
    at: Place,
    offset: usize,
    /// Those of its first line. Any further `>` that starts a line closes a tag.
    quote_marks: Option<usize>,
    depth: usize,
    /// What has been read since the last event, which the parser has to hold.
    pending: usize,
    is_broken: bool,
    /// Where an HTML table starts, and how many more short cells than long ones it has so far.
    table: Option<(Place, usize)>,
    /// Where the first text or value stands that could be a cell or a grid, and how many cells they make.
    loose_cells: Option<(Place, usize)>,
    /// Whether the element that was entered last is named like a puzzle.
    is_in_puzzle: bool,
    has_puzzles: bool,
    /// In our books, and after any picture, the puzzles are in attributes and all text is captions.
    has_pictures: bool,
    is_in_caption: bool,
}

/// Hands the parser the lines as bytes, and keeps its place.
struct Feed<'a, R> {
    xml: &'a mut Xml,
    lines: &'a mut Lines<R>,
}

impl Xml {
    pub fn starting(at: Place) -> Self {
        Self { at, ..Self::default() }
    }

    /// The next puzzle, or `None` at the end of the document.
    pub fn next<R: Read>(&mut self, lines: &mut Lines<R>, options: &ReadOptions) -> Option<Item> {
        let mut parser = quick_xml::Reader::from_reader(Feed { xml: self, lines });
        // This parser starts in mid-document, so it has not seen the tags that are open.
        parser.config_mut().check_end_names = false;
        parser.config_mut().allow_unmatched_ends = true;
        parser.config_mut().allow_dangling_amp = true;
        let mut buffer = Vec::new();
        loop {
            let Feed { xml, lines } = parser.get_mut();
            let is_spent = || xml.line[xml.offset..].trim_ascii().is_empty();
            let is_finished = xml.depth == 0 && !xml.line.is_empty() && is_spent();
            // Rows that are copied without their table are one piece all the same.
            let has_loose_rows =
                !xml.has_puzzles && (xml.table.is_some() || xml.loose_cells.is_some());
            let mut goes_on =
                || lines.peek_soon(0).is_some_and(|line| matches!(line.class, Class::Xml));
            if xml.is_broken || (is_finished && !(has_loose_rows && goes_on())) {
                let loose = xml.loose_cells.take().filter(|&(_, cells)| cells >= Shape::MIN_SIZE);
                let unread = xml.table.take().or(loose).filter(|_| !xml.has_puzzles);
                return unread.map(|(at, _)| Err(foreign::HTML.refusal(at)));
            }
            xml.pending = 0;
            let start = xml.at.plus(xml.offset);
            buffer.clear();
            let event = parser.read_event_into(&mut buffer);
            let xml = &mut *parser.get_mut().xml;
            let start = if start.line == xml.at.line { start } else { xml.at };
            let is_caption = xml.has_pictures || xml.is_in_caption;
            let found = match event {
                Ok(Event::Start(_)) if xml.depth == MAX_DEPTH => {
                    xml.fail(format!("elements are nested more than {MAX_DEPTH} deep"))
                }
                Ok(Event::Start(tag)) => {
                    xml.depth += 1;
                    xml.enter(&tag, start, options)
                }
                Ok(Event::Empty(tag)) => xml.enter(&tag, start, options),
                Ok(Event::End(tag)) => {
                    (xml.depth, xml.is_in_caption) = (xml.depth.saturating_sub(1), false);
                    let is_end = tag.local_name().as_ref().eq_ignore_ascii_case("table");
                    // So many cells of at most two characters are a grid.
                    let grid = xml.table.take_if(|(_, cells)| is_end && *cells >= FEWEST_CELLS);
                    grid.map(|(at, _)| Err(foreign::HTML.refusal(at)))
                }
                Ok(Event::Eof) if xml.depth == 0 => return None,
                Ok(Event::Eof) => xml.fail("the XML is cut short: an element is never closed"),
                Err(error) => xml.fail(format!("the XML is malformed: {:?}", error.to_string())),
                Ok(Event::Text(text)) if !is_caption && text.trim().len() > 2 => {
                    if let Some((_, cells)) = &mut xml.table {
                        *cells = cells.saturating_sub(1);
                    }
                    match possible(text.trim(), start, &options.known) {
                        Some(Ok(solution)) if solution.is_full() && !xml.is_in_puzzle => {
                            xml.pass_over(start, solution.cells.len())
                        }
                        item => item,
                    }
                }
                Ok(Event::Text(text)) if text.trim().parse::<u8>().is_ok() => {
                    xml.pass_over(start, 1)
                }
                Ok(_) => None,
            };
            if found.is_some() {
                xml.has_puzzles = true;
                return found;
            }
        }
    }

    fn enter(&mut self, tag: &BytesStart, at: Place, options: &ReadOptions) -> Option<Item> {
        let name = tag.local_name().as_ref().to_lowercase();
        match (name.as_str(), &mut self.table) {
            ("table", table) => *table = Some((at, 0)),
            ("td" | "th", Some((_, cells))) => *cells += 1,
            ("tr" | "td", table @ None) => *table = Some((at, 0)),
            _ => {}
        }
        let found = puzzle_of(tag, name == "game", at, options);
        let is_our_book =
            name == "html" && matches!(tag.try_get_attribute("data-book"), Ok(Some(_)));
        self.has_pictures |= is_our_book || (name == "svg" && found.is_some());
        self.is_in_caption = name == "figcaption";
        self.is_in_puzzle = name == "data" || PUZZLES.split(' ').any(|own| own == name);
        let is_barren = found.is_none() && !self.has_puzzles;
        for attribute in attributes(tag).filter(|_| is_barren) {
            match possible(&attribute.value, at, &options.known) {
                Some(Ok(draft)) => self.pass_over(at, draft.cells.len()),
                _ => self.pass_over(at, (attribute.key.0 == "value").into()),
            };
        }
        found
    }

    /// Counts cells that make no puzzle, so that a document with nothing else is an error.
    fn pass_over(&mut self, at: Place, cells: usize) -> Option<Item> {
        if cells > 0 {
            self.loose_cells.get_or_insert((at, 0)).1 += cells;
        }
        None
    }

    fn fail(&mut self, cause: impl std::fmt::Display) -> Option<Item> {
        (self.is_broken, self.table, self.loose_cells) = (true, None, None);
        Some(Err(self.at.plus(self.offset.saturating_sub(1)).error(cause)))
    }
}

fn attributes<'a>(tag: &'a BytesStart) -> impl Iterator<Item = Attribute<'a>> {
    let mut all = tag.attributes();
    all.with_checks(false);
    all.map_while(Result::ok)
}

fn puzzle_of(tag: &BytesStart, is_game: bool, at: Place, options: &ReadOptions) -> Option<Item> {
    let attributes = Vec::from_iter(attributes(tag));
    let has = |name| attributes.iter().any(|attribute| attribute.key.0 == name);
    // On an HTML or SVG element, only the attributes that start so are data.
    let prefix = if has("data-puzzle") { "data-" } else { "" };
    let cells =
        ["data-puzzle", "puzzle", "grid", "data", "givens"].into_iter().find(|name| has(name));
    let fields = attributes.iter().filter_map(|attribute| {
        let (name, raw) = (attribute.key.0, &*attribute.value);
        let name = if Some(name) == cells { "puzzle" } else { name.strip_prefix(prefix)? };
        let text = quick_xml::escape::unescape(raw).unwrap_or(raw.into());
        Some(Field::new(name, text, at.plus(tag.find(raw).map_or(0, |offset| offset + 1))))
    });
    let Some(cells) = fields.clone().find(|field| field.name == "puzzle") else {
        return is_game.then(|| Err(at.error("this game has no readable data attribute")));
    };
    if !is_game && prefix.is_empty() {
        drop(possible(&cells.text, at, &options.known)?);
    }
    let record = || nested::puzzle_in(fields, options);
    // A picture shows a grid, but its pencilmarks are still written as a line.
    let item = saved_game::read(&cells.text, cells.at).or_else(record)?;
    Some(item.map(|draft| Draft { is_shown_as_grid: !prefix.is_empty(), ..draft }))
}

impl<R: Read> BufRead for Feed<'_, R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let xml = &mut *self.xml;
        if xml.offset == xml.line.len()
            && let Some(line) = self.lines.pop()
        {
            let marks = *xml.quote_marks.get_or_insert_with(|| line.quote_marks());
            let text = if line.text.starts_with('<') { line.verbatim() } else { line.typed(marks) };
            (xml.at, xml.line, xml.offset) = (line.at, [text, "\n"].concat().into_bytes(), 0);
            xml.pending += xml.line.len();
            if let Class::Unreadable(error) = line.class {
                return Err(io::Error::other(error.cause()));
            }
        }
        if xml.pending > 2 * MAX_LINE_BYTES {
            return Err(io::Error::other("a tag or a text is too long"));
        }
        Ok(&xml.line[xml.offset..])
    }

    fn consume(&mut self, amount: usize) {
        self.xml.offset += amount;
    }
}

impl<R: Read> Read for Feed<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(out)?;
        self.consume(amount);
        Ok(amount)
    }
}
