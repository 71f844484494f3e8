//! Constraints that hold others. As text they run over several lines, up to `end`.

use std::{collections::BTreeSet, iter::Peekable, str::FromStr};

use super::{
    Allowance, Constraint, Face, Kind,
    kind::Arguments,
    kinds::{EITHER, EVERYWHERE},
    quotes::Quoting,
};
use crate::puzzle::PuzzleError;

/// Blocks nest this deep at most.
pub(crate) const MAX_NESTING: usize = 16;

/// The lines with their ends. A semicolon ends one too, so that any constraint can be written on
/// one, and text in quotes may run over several.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut quoting = Quoting::default();
    text.split_inclusive(move |c| !quoting.pass(c) && matches!(c, ';' | '\n'))
}

#[derive(Clone, Copy)]
enum Piece<'a> {
    Open(&'static Kind),
    Or,
    /// With the block's face, if one follows.
    End(&'a str),
    Line(&'a str),
}

/// A constraint may follow `either`, `or` or `everywhere` on the same line.
fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    lines(text).map(|line| line.trim_end_matches(';')).flat_map(|mut line| {
        std::iter::from_fn(move || {
            let whole = Some(line.trim()).filter(|whole| !whole.is_empty())?;
            let (word, rest) = whole.split_once([' ', '\t', ':']).unwrap_or((whole, ""));
            let is = |keyword: &str| word.eq_ignore_ascii_case(keyword);
            let piece;
            (piece, line) = match [&EITHER, &EVERYWHERE].into_iter().find(|kind| is(kind.name)) {
                Some(kind) => (Piece::Open(kind), rest),
                None if is("or") => (Piece::Or, rest),
                None if is("end") && Face::split(rest).0.trim().is_empty() => {
                    (Piece::End(rest), "")
                }
                None if is("end") => (Piece::End(""), rest),
                None => (Piece::Line(whole), ""),
            };
            Some(piece)
        })
    })
}

/// By how much a line changes the number of open blocks.
fn opened_by(line: &str) -> isize {
    let change = |piece| match piece {
        Piece::Open(_) => 1,
        Piece::End(_) => -1,
        _ => 0,
    };
    pieces(line).map(change).sum()
}

impl Constraint {
    pub(crate) fn block(kind: &'static Kind, parts: Vec<Vec<Self>>) -> Result<Self, PuzzleError> {
        let inner = || parts.iter().flatten();
        let cells = Vec::from_iter(BTreeSet::from_iter(inner().flat_map(Self::named_cells)));
        let repeats = kind.name == EVERYWHERE.name;
        let problem = if parts.iter().any(Vec::is_empty) {
            "each of its parts needs a constraint"
        } else if inner().any(Self::is_declaration) {
            "a declaration cannot stand inside it"
        } else if !repeats && parts.len() == 1 {
            "it needs two or more alternatives, with or between them"
        } else if repeats && parts.len() > 1 {
            "or belongs inside either"
        } else if repeats && inner().any(Self::has_everywhere) {
            "it cannot stand inside another"
        } else if repeats && cells.iter().all(|cell| cell.is_lone()) {
            "it has no cell to move"
        } else {
            let groups = Vec::from_iter((!cells.is_empty()).then_some(cells));
            return Self::with(kind, Arguments { groups, parts, ..Arguments::default() });
        };
        Err(kind.fault(problem))
    }

    /// Whether it has a face, or a constraint inside it has.
    pub(crate) fn has_faces(&self) -> bool {
        self.face().is_some() || self.parts().iter().flatten().any(Self::has_faces)
    }

    fn has_everywhere(&self) -> bool {
        self.is(&EVERYWHERE) || self.parts().iter().flatten().any(Self::has_everywhere)
    }

    /// The text of each constraint in a list: a line, or all the lines of a block.
    pub(crate) fn texts_in(list: &str) -> impl Iterator<Item = &str> {
        let (mut start, mut end, mut depth) = (0, 0, 0);
        let texts = lines(list).filter_map(move |line| {
            (end, depth) = (end + line.len(), (depth + opened_by(line)).max(0));
            (depth == 0 || end == list.len())
                .then(|| &list[std::mem::replace(&mut start, end)..end])
        });
        texts.map(|text| text.trim().trim_end_matches(';')).filter(|text| !text.is_empty())
    }

    /// As a file has it: the lines of a block one below the other, and indented.
    pub(crate) fn lines(&self) -> String {
        let (mut text, mut depth) = (String::new(), 0);
        for line in lines(&self.to_string()).map(|line| line.trim().trim_end_matches(';')) {
            let indent = depth - isize::from(line == "or" || opened_by(line) < 0);
            text += &format!("{}{line}\n", "  ".repeat(indent as usize));
            depth += opened_by(line);
        }
        text
    }
}

fn paid_line(line: &str, allowance: &mut Allowance) -> Result<Constraint, PuzzleError> {
    let constraint = Constraint::from_line(line)?;
    allowance
        .spend(constraint.bulk() + constraint.moves())
        .map_err(|problem| constraint.fault(problem))?;
    Ok(constraint)
}

fn read<'a>(
    pieces: &mut Peekable<impl Iterator<Item = Piece<'a>>>,
    depth: usize,
    allowance: &mut Allowance,
) -> Result<Constraint, PuzzleError> {
    let kind = match pieces.next() {
        Some(Piece::Line(line)) => {
            return paid_line(line, allowance).map_err(|error| PuzzleError::Constraint {
                constraint: format!("in the block, at \"{line:.60}\""),
                problem: error.to_string(),
            });
        }
        Some(Piece::Open(kind)) if depth < MAX_NESTING => kind,
        Some(Piece::Open(kind)) => {
            return Err(kind.fault(format!("blocks nest at most {MAX_NESTING} deep")));
        }
        _ => return Err(EITHER.fault("there is an or, or an end, outside any block")),
    };
    let (mut parts, mut part) = (Vec::new(), Vec::new());
    let face = loop {
        match pieces.next_if(|piece| matches!(piece, Piece::Or | Piece::End(_))) {
            Some(Piece::End(face)) => break face,
            Some(_) => parts.push(std::mem::take(&mut part)),
            None if pieces.peek().is_none() => return Err(kind.fault("it has no end")),
            None => part.push(read(pieces, depth + 1, allowance)?),
        }
    };
    parts.push(part);
    Constraint::block(kind, parts)?.with_face_in(face)
}

/// Reads a kind, then its numbers and cells. `r1c1-r1c4` is a straight run, `r1c1-r1c3-r3c3` a bent
/// one, and `/` starts another list. The lines of `either` and `everywhere` may end with semicolons.
impl FromStr for Constraint {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::read(text, &mut Allowance::default())
    }
}

impl Constraint {
    pub(crate) fn read(text: &str, allowance: &mut Allowance) -> Result<Self, PuzzleError> {
        let mut pieces = pieces(text).peekable();
        if matches!(pieces.peek(), None | Some(Piece::Line(_))) {
            return paid_line(text, allowance);
        }
        let block = read(&mut pieces, 0, allowance)?;
        pieces.next().map_or(Ok(block.clone()), |_| Err(block.fault("text follows its end")))
    }
}
