//! XML: OpenSudoku's `<game data="…"/>`, and the attributes on our own SVG pictures.

use std::io::{self, BufRead, Read};

use quick_xml::events::{BytesStart, Event};

use super::{foreign, saved_game};
use crate::text::{
    read::{
        ReadError,
        classify::Role,
        draft::{Draft, Item},
        lines::Lines,
        nested::MAX_DEPTH,
        split::MAX_LINE_BYTES,
        token::Place,
        value,
    },
    variant::Variant,
};

/// A table with this many cells of at most two characters is a grid.
const FEWEST_TABLE_CELLS: usize = 16;

/// A document that is being read. It ends with the line on which its root element does.
pub(in crate::text::read) struct Xml {
    line: Vec<u8>,
    at: Place,
    offset: usize,
    depth: usize,
    /// What has been read since the last event, which the parser has to hold.
    pending: usize,
    is_broken: bool,
    /// Where an HTML table starts, and how many more short cells than long ones it has so far.
    table: Option<(Place, usize)>,
    /// How deep the element of a picture is. Its puzzle is in its attributes, and its texts are captions.
    picture_depth: Option<usize>,
}

/// Hands the parser the lines as bytes, and keeps its place.
struct Feed<'a, R> {
    xml: &'a mut Xml,
    lines: &'a mut Lines<R>,
}

impl Xml {
    pub fn starting(at: Place) -> Self {
        Self {
            line: Vec::new(),
            at,
            offset: 0,
            depth: 0,
            pending: 0,
            is_broken: false,
            table: None,
            picture_depth: None,
        }
    }

    /// The next puzzle, or `None` at the end of the document.
    pub fn next<R: Read>(&mut self, lines: &mut Lines<R>) -> Option<Result<Draft, ReadError>> {
        let mut parser = quick_xml::Reader::from_reader(Feed { xml: self, lines });
        // This parser starts in mid-document, so it has not seen the tags that are open.
        parser.config_mut().check_end_names = false;
        parser.config_mut().allow_unmatched_ends = true;
        parser.config_mut().allow_dangling_amp = true;
        let mut buffer = Vec::new();
        loop {
            let xml = &mut *parser.get_mut().xml;
            let is_finished = xml.depth == 0
                && !xml.line.is_empty()
                && xml.line[xml.offset..].trim_ascii().is_empty();
            if is_finished || xml.is_broken {
                return None;
            }
            xml.pending = 0;
            let start = xml.at.plus(xml.offset);
            buffer.clear();
            let event = parser.read_event_into(&mut buffer);
            let Feed { xml, lines } = parser.get_mut();
            let start = if start.line == xml.at.line { start } else { xml.at };
            let found = match event {
                Ok(Event::Start(_)) if xml.depth == MAX_DEPTH => {
                    return xml.fail(format!("elements are nested more than {MAX_DEPTH} deep"));
                }
                Ok(Event::Start(tag)) => {
                    xml.depth += 1;
                    xml.enter(&tag, start, &lines.options)
                }
                Ok(Event::Empty(tag)) => xml.enter(&tag, start, &lines.options),
                Ok(Event::End(tag)) => {
                    xml.picture_depth.take_if(|depth| *depth == xml.depth);
                    xml.depth = xml.depth.saturating_sub(1);
                    let table = xml
                        .table
                        .take_if(|_| tag.local_name().as_ref().eq_ignore_ascii_case("table"));
                    table
                        .filter(|&(_, cells)| cells >= FEWEST_TABLE_CELLS)
                        .map(|(at, _)| Err(foreign::HTML.refusal(at)))
                }
                Ok(Event::Eof) if xml.depth == 0 => return None,
                Ok(Event::Eof) => {
                    return xml.fail("the XML is cut short: an element is never closed");
                }
                Err(error) => {
                    return xml.fail(format!("the XML is malformed: {:?}", error.to_string()));
                }
                Ok(Event::Text(text)) if xml.picture_depth.is_none() && text.trim().len() > 2 => {
                    xml.table.iter_mut().for_each(|(_, cells)| *cells = cells.saturating_sub(1));
                    value::possible(text.trim(), start, &lines.options)
                }
                Ok(_) => None,
            };
            if found.is_some() {
                return found;
            }
        }
    }

    fn enter(&mut self, tag: &BytesStart, at: Place, options: &Variant) -> Option<Item> {
        let name = tag.local_name().as_ref().to_lowercase();
        match name.as_str() {
            "table" => self.table = Some((at, 0)),
            "td" => self.table.iter_mut().for_each(|(_, cells)| *cells += 1),
            _ if self.picture_depth.is_some() => return None,
            _ => {}
        }
        let found = puzzle_in(tag, name == "game", at, options);
        self.picture_depth = (name == "svg" && found.is_some()).then_some(self.depth);
        found
    }

    fn fail(&mut self, cause: impl std::fmt::Display) -> Option<Result<Draft, ReadError>> {
        self.is_broken = true;
        Some(Err(ReadError::new(self.at.plus(self.offset.saturating_sub(1)), cause)))
    }
}

fn puzzle_in(tag: &BytesStart, is_game: bool, at: Place, options: &Variant) -> Option<Item> {
    let attributes: Vec<_> = tag.attributes().with_checks(false).map_while(Result::ok).collect();
    let unescaped = |text| quick_xml::escape::unescape(text).unwrap_or(text.into());
    let attributes: Vec<_> =
        attributes.iter().map(|attribute| (attribute.key.0, unescaped(&attribute.value))).collect();
    let fields = attributes.iter().filter_map(|(name, value)| match *name {
        "data" if is_game => Some(("puzzle", &**value)),
        name => Some((name.strip_prefix("data-")?, &**value)),
    });
    let Some((_, cells)) = fields.clone().find(|&(name, _)| name == "puzzle") else {
        let named =
            attributes.iter().find(|(name, _)| ["puzzle", "grid", "data", "givens"].contains(name));
        let found = named.and_then(|(_, text)| value::possible(text, at, options));
        return found.or_else(|| {
            is_game.then(|| Err(ReadError::new(at, "this game has no readable data attribute")))
        });
    };
    let at = at.plus(tag.find(cells).map_or(0, |offset| offset + 1));
    let item = saved_game::read(cells, at).or_else(|| value::from_fields(fields, at, options))?;
    // A picture shows a grid, but its pencilmarks are still written as a line.
    Some(item.map(|draft| Draft { is_shown_as_grid: !is_game, ..draft }))
}

impl<R: Read> BufRead for Feed<'_, R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let xml = &mut *self.xml;
        if xml.offset == xml.line.len()
            && let Some(line) = self.lines.pop()
        {
            // A `>` that starts a line here closes a tag, and does not quote an email.
            let quote_mark = if line.at.column > 1 && !xml.line.is_empty() { ">" } else { "" };
            (xml.at, xml.line, xml.offset) =
                (line.at, [quote_mark, line.verbatim(), "\n"].concat().into_bytes(), 0);
            xml.pending += xml.line.len();
            if let Role::Unreadable(error) = line.role {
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
