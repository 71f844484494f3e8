//! Arrays and objects, from JSON, Python, NumPy, Java and their like.
//!
//! These are too loose a family for one grammar, so only the brackets are taken seriously. Each
//! puzzle is returned as its bracket closes, which keeps memory flat however long the array is.

mod level;
mod scan;

use std::{collections::VecDeque, io::Read};

use super::{
    ReadError,
    classify::Kind,
    draft::Draft,
    lines::{Line, Lines},
    token::Place,
};
use level::Level;
use scan::{Piece, Scanner};

pub(super) const MAX_DEPTH: usize = 32;

type Found = VecDeque<Result<Draft, ReadError>>;

/// Whether brackets on this line hold more than one flat row of cells.
pub(super) fn starts_on(line: &str) -> bool {
    let mut scanner = Scanner::starting(Place::line(1));
    let mut depth = 0_usize;
    while let Some((piece, _)) = scanner.next(line) {
        match piece {
            Piece::Open(_) if depth == 1 => return true,
            Piece::Open(_) => depth += 1,
            Piece::Close => depth = depth.saturating_sub(1),
            Piece::Key(_) => return true,
            Piece::Quoted(text) if depth > 0 && text.len() > 3 => return true,
            _ => {}
        }
    }
    depth > 0
}

/// A structure that is being read. It ends with the line on which its last bracket closes.
pub(super) struct Nested {
    line: Line,
    scanner: Scanner,
    levels: Vec<Level>,
    /// How many open brackets lie beyond the depth limit.
    excess: usize,
    /// Whether the last piece was one that an opening bracket can follow.
    expects_value: bool,
    found: Found,
}

impl Nested {
    pub fn starting(line: Line) -> Self {
        Self {
            scanner: Scanner::starting(line.at),
            line,
            levels: Vec::new(),
            excess: 0,
            expects_value: true,
            found: Found::new(),
        }
    }

    /// The next puzzle, or `None` at the end of the structure.
    pub fn next<R: Read>(&mut self, lines: &mut Lines<R>) -> Option<Result<Draft, ReadError>> {
        while self.found.is_empty() {
            if self.step(lines) {
                continue;
            }
            if self.levels.is_empty() {
                return None;
            }
            if !lines.peek(0).is_some_and(|line| self.continues_on(line)) {
                return self.abandon();
            }
            self.line = lines.pop()?;
            self.scanner = Scanner::starting(self.line.at);
        }
        self.found.pop_front()
    }

    /// Takes one piece of the current line, if any is left.
    fn step<R>(&mut self, lines: &Lines<R>) -> bool {
        let Some((piece, at)) = self.scanner.next(&self.line.text) else {
            return false;
        };
        self.expects_value = matches!(piece, Piece::Open(_) | Piece::Comma | Piece::Key(_));
        let is_too_deep = self.levels.len() == MAX_DEPTH;
        match (piece, self.levels.last_mut()) {
            (Piece::Open(_), _) if is_too_deep => {
                if self.excess == 0 {
                    self.found.push_back(Err(ReadError::new(
                        at,
                        format!("brackets are nested more than {MAX_DEPTH} deep"),
                    )));
                    self.levels.iter_mut().for_each(Level::ignore);
                }
                self.excess += 1;
            }
            (Piece::Close, _) if self.excess > 0 => self.excess -= 1,
            (Piece::Open(bracket), parent) => {
                let level = Level::open(bracket, at, parent);
                self.levels.push(level);
            }
            (Piece::Close, _) => {
                if let Some(level) = self.levels.pop() {
                    level.close(self.levels.last_mut(), &lines.options, &mut self.found);
                }
            }
            (Piece::Key(name), Some(level)) => level.key(name),
            (Piece::Quoted(text), Some(level)) => {
                level.value(text, true, at, &lines.options, &mut self.found)
            }
            (Piece::Word(text), Some(level)) => {
                level.value(text, false, at, &lines.options, &mut self.found)
            }
            (Piece::Quoted(text) | Piece::Word(text), None) => {
                self.found.extend(level::whole_puzzle(text, at, &lines.options))
            }
            _ => {}
        }
        true
    }

    /// Whether a line belongs to the open brackets, or shows that they will never close.
    fn continues_on(&self, line: &Line) -> bool {
        let starts_afresh =
            !self.expects_value && (line.text.starts_with("[[") || line.text.starts_with("{\""));
        let is_plain = !line.text.contains([',', '"', '\'', '[', ']', '{', '}', '(', ')']);
        match line.kind {
            Kind::Unreadable(_) | Kind::Section(_) => false,
            Kind::Whole(_) => !is_plain,
            Kind::Row(_) if is_plain => self.levels.iter().any(Level::has_cells),
            _ => !starts_afresh,
        }
    }

    /// An unclosed bracket with no cells in it was only punctuation in a title.
    fn abandon(&mut self) -> Option<Result<Draft, ReadError>> {
        let levels = std::mem::take(&mut self.levels);
        let unclosed = levels.iter().find(|level| level.is_unfinished())?;
        Some(Err(ReadError::new(unclosed.at, "this bracket is never closed")
            .with_hint("the array seems to be cut short")))
    }
}
