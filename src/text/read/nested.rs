//! Brackets, from JSON, Python, NumPy, Java and their like.
//!
//! An object is gathered and then parsed whole. Lists are too loose a family for one grammar, so the
//! guesser gets each as its bracket closes, which keeps memory flat however long the outer one is.

use std::io::{BufRead, Cursor, Read};

use super::guess::list::{Found, List};
use super::record::{Items, Record};
use super::scan::{MAX_DEPTH, Piece, Scanner, unescaped};
use super::strict::json;
use super::{Class, Columns, FEWEST_CELLS, Field, Item, Line, Lines, Place, ReadOptions, possible};

const MAX_OBJECT_BYTES: usize = 256 << 20;

/// A structure that is being read. It ends with the line on which its last bracket closes.
#[derive(Default)]
pub(super) struct Nested {
    line: String,
    scanner: Scanner,
    lists: Vec<List>,
    object: Option<Object>,
    /// How many open brackets lie beyond the depth limit.
    excess: usize,
    /// Whether the last piece was one that an opening bracket can follow.
    expects_value: bool,
    found: Found,
    /// The puzzles of the last object, which are read only as they are asked for.
    inner: Option<Items>,
    /// How many digits its objects have had. With none, they are only remarks in brackets.
    pub digits: usize,
    /// Those of the last object, which may have had no puzzle to hand them on with.
    pub columns: Columns,
}

/// The only puzzle of a record that is no object. Its fields may hold brackets all the same.
pub(super) fn puzzle_in<'a>(
    fields: impl Iterator<Item = Field<'a>>,
    options: &ReadOptions,
) -> Option<Item> {
    Record::of(fields, options, in_hand).only_puzzle()
}

/// The puzzles in a text that is already in hand.
fn in_hand(text: String, at: Place, options: &ReadOptions) -> Items {
    let (mut nested, options) = (Nested::starting("", at), options.clone());
    let mut lines = Cursor::new(text).lines().map_while(Result::ok).zip(at.line_starts());
    Box::new(std::iter::from_fn(move || nested.next_from(&options, |_| lines.next())))
}

/// An object whose closing brace is still to come.
struct Object {
    at: Place,
    /// Its text before the current line, or `None` once it is over a limit.
    text: Option<String>,
    /// Where it starts in the current line.
    start: usize,
    depth: usize,
}

impl Nested {
    pub fn starting(line: &str, at: Place) -> Self {
        // A spreadsheet wraps a field in quotes and doubles those inside.
        let field = line.trim().strip_suffix('"').filter(|rest| rest.starts_with("\"{\"\""));
        let line = field.map_or(line.to_owned(), |field| field[1..].replace("\"\"", "\""));
        Self { line, scanner: Scanner::starting(at), expects_value: true, ..Self::default() }
    }

    /// The next puzzle, or `None` at the end of the structure.
    pub fn next<R: Read>(&mut self, lines: &mut Lines<R>, options: &ReadOptions) -> Option<Item> {
        self.next_from(options, |nested| {
            let is_open = !nested.lists.is_empty() || nested.object.is_some();
            let continues = is_open && lines.peek(0).is_some_and(|line| nested.continues_on(line));
            continues.then(|| lines.pop())?.map(|line| (line.verbatim().to_owned(), line.at))
        })
    }

    fn next_from(
        &mut self,
        options: &ReadOptions,
        mut more: impl FnMut(&Self) -> Option<(String, Place)>,
    ) -> Option<Item> {
        while self.found.is_empty() {
            if let Some(item) = self.inner.as_mut().and_then(Iterator::next) {
                let Some(list) = self.lists.last_mut() else { return Some(item) };
                list.puzzle(item, &mut self.found);
                continue;
            }
            self.inner = None;
            if !self.step(options) {
                let Some((line, at)) = more(self) else { return self.abandon() };
                self.go_on(line, at);
            }
        }
        self.found.pop_front()
    }

    fn go_on(&mut self, line: String, at: Place) {
        if let Some(object) = &mut self.object {
            if let Some(text) = &mut object.text {
                text.extend([&self.line[std::mem::take(&mut object.start)..], "\n"])
            }
            if object.text.take_if(|text| text.len() > MAX_OBJECT_BYTES).is_some() {
                let cause = format!("this object is longer than {} MiB", MAX_OBJECT_BYTES >> 20);
                let hint = "write a list of objects, or one on each line";
                self.found.push_back(Err(object.at.error(cause).with_hint(hint)));
            }
        }
        (self.line, self.scanner) = (line, Scanner::starting(at));
    }

    /// Takes one piece of the current line, if any is left.
    fn step(&mut self, options: &ReadOptions) -> bool {
        let before = self.scanner;
        let Some((piece, at)) = self.scanner.next(&self.line) else { return false };
        self.expects_value = matches!(piece, Piece::Open(_) | Piece::Comma | Piece::Key(_));
        let is_too_deep =
            self.lists.len() + self.object.as_ref().map_or(0, |object| object.depth) >= MAX_DEPTH;
        match (piece, &mut self.object) {
            (Piece::Open(_), object) if is_too_deep => {
                if self.excess == 0 && !self.lists.last().is_some_and(|list| list.is_ignored) {
                    let cause = format!("brackets are nested more than {MAX_DEPTH} deep");
                    self.found.push_back(Err(at.error(cause)));
                }
                self.lists.iter_mut().for_each(List::ignore);
                if let Some(object) = object {
                    object.text = None;
                }
                self.excess += 1;
            }
            (Piece::Close, _) if self.excess > 0 => self.excess -= 1,
            (Piece::Open(_), Some(object)) => object.depth += 1,
            (Piece::Close, Some(object)) if object.depth > 1 => object.depth -= 1,
            (Piece::Close, Some(object)) => {
                if let Some(mut text) = object.text.take() {
                    text += &self.line[object.start..self.scanner.offset];
                    self.digits += text.bytes().filter(u8::is_ascii_digit).count();
                    let (items, columns) = json::read(&text, object.at, options, in_hand);
                    (self.inner, self.columns) = (Some(items), columns);
                }
                self.object = None;
            }
            (_, Some(_)) | (Piece::Comma, _) => {}
            (Piece::Key(_), None) => {
                if self.lists.pop_if(|list| list.may_be_object()).is_some() {
                    let at = Place { column: before.at.column.saturating_sub(1), ..before.at };
                    let (text, start) = (Some("{".to_owned()), before.offset);
                    self.object = Some(Object { at, text, start, depth: 1 });
                }
            }
            (Piece::Open(bracket), None) => {
                self.lists.push(List::open(bracket, at, self.lists.last()))
            }
            (Piece::Close, None) => {
                if let Some(list) = self.lists.pop() {
                    list.close(self.lists.last_mut(), &options.known, &mut self.found);
                }
            }
            (Piece::Quoted(raw) | Piece::Word(raw), None) => {
                let text = unescaped(raw).into_owned();
                let is_quoted = matches!(piece, Piece::Quoted(_));
                let (known, found) = (&options.known, &mut self.found);
                match self.lists.last_mut() {
                    // Another program has kept JSON as a string.
                    _ if text.starts_with("{\"") => self.inner = Some(in_hand(text, at, options)),
                    Some(list) => list.value(&text, is_quoted, at, known, found),
                    None if text.len() > FEWEST_CELLS => found.extend(possible(&text, at, known)),
                    None => {}
                }
            }
        }
        true
    }

    /// Whether a line belongs to the open brackets, or shows that they will never close.
    fn continues_on(&self, line: &Line) -> bool {
        let starts_afresh =
            !self.expects_value && (line.text.starts_with("[[") || line.text.starts_with("{\""));
        let is_plain = !line.text.contains([',', '"', '\'', '[', ']', '{', '}', '(', ')']);
        match line.class {
            Class::Unreadable(_) | Class::Section(..) => false,
            Class::Puzzle(_) => !is_plain,
            Class::Row(_) if is_plain => {
                self.object.is_some() || self.lists.iter().any(List::has_cells)
            }
            _ => !starts_afresh,
        }
    }

    /// An unclosed bracket with no cells in it was only punctuation in a title.
    fn abandon(&mut self) -> Option<Item> {
        let (lists, object) = (std::mem::take(&mut self.lists), self.object.take());
        let list = lists.iter().find(|list| list.is_unfinished());
        let at = list.map(|list| list.at).or(object.map(|object| object.at))?;
        let error = at.error("this bracket is never closed");
        Some(Err(error.with_hint("the text seems to be cut short")))
    }
}
