//! XML: OpenSudoku's `<game data="…"/>`, and the attributes on our own SVG pictures.

use std::io::{self, BufRead, Read};

use quick_xml::events::{BytesStart, Event};

use super::{
    ReadError,
    classify::{Kind, classify},
    decode::MAX_LINE_BYTES,
    draft::Draft,
    lines::Lines,
    nested::MAX_DEPTH,
    token::Place,
};

/// A document that is being read. It ends with the line on which its root element does.
pub(super) struct Xml {
    line: Vec<u8>,
    at: Place,
    offset: usize,
    depth: usize,
    /// What has been read since the last event, which the parser has to hold.
    pending: usize,
    is_broken: bool,
}

/// Hands the parser the lines as bytes, and keeps its place.
struct Feed<'a, R> {
    xml: &'a mut Xml,
    lines: &'a mut Lines<R>,
}

impl Xml {
    pub fn starting(at: Place) -> Self {
        Self { line: Vec::new(), at, offset: 0, depth: 0, pending: 0, is_broken: false }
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
                    puzzle_in(&tag, start)
                }
                Ok(Event::Empty(tag)) => puzzle_in(&tag, start),
                Ok(Event::End(_)) => {
                    xml.depth = xml.depth.saturating_sub(1);
                    None
                }
                Ok(Event::Eof) if xml.depth == 0 => return None,
                Ok(Event::Eof) => {
                    return xml.fail("the XML is cut short: an element is never closed");
                }
                Err(error) => {
                    return xml.fail(format!("the XML is malformed: {:?}", error.to_string()));
                }
                Ok(Event::Text(text)) => match classify(text.trim(), start, &lines.options) {
                    Kind::Whole(draft) => Some(draft),
                    _ => None,
                },
                Ok(_) => None,
            };
            if found.is_some() {
                return found;
            }
        }
    }

    fn fail(&mut self, cause: impl std::fmt::Display) -> Option<Result<Draft, ReadError>> {
        self.is_broken = true;
        Some(Err(ReadError::new(self.at.plus(self.offset.saturating_sub(1)), cause)))
    }
}

fn puzzle_in(tag: &BytesStart, at: Place) -> Option<Result<Draft, ReadError>> {
    let is_game = tag.local_name().as_ref() == "game";
    let attributes: Vec<_> = tag.attributes().with_checks(false).map_while(Result::ok).collect();
    let fields = attributes.iter().filter_map(|attribute| match attribute.key.0 {
        "data" if is_game => Some(("puzzle", &*attribute.value)),
        name => Some((name.strip_prefix("data-")?, &*attribute.value)),
    });
    let value = fields.clone().find(|&(name, _)| name == "puzzle").map_or("", |(_, value)| value);
    let at = at.plus(tag.find(value).map_or(0, |offset| offset + 1));
    let draft = Draft::from_fields(fields, at).or_else(|| {
        is_game.then(|| Err(ReadError::new(at, "this game has no readable data attribute")))
    })?;
    Some(draft.map(|draft| Draft { is_one_line: is_game, ..draft }))
}

impl<R: Read> BufRead for Feed<'_, R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let xml = &mut *self.xml;
        if xml.offset == xml.line.len()
            && let Some(line) = self.lines.pop()
        {
            (xml.at, xml.line, xml.offset) = (line.at, (line.text + "\n").into_bytes(), 0);
            xml.pending += xml.line.len();
            if let Kind::Unreadable(error) = line.kind {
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
