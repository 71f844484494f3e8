//! What a drawn clue looks like, whatever its colour.

use super::Paint;
use crate::{
    Cell,
    puzzle::constraint::{Hue, Mark, Token},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Look {
    Line,
    Thermometer,
    /// A line with a shape at each end.
    RingedLine,
    Arrow,
    RisingDiagonal,
    FallingDiagonal,
    /// These three stand on the edge between two cells. A sign points at one of them.
    Dot,
    Letter,
    Sign,
    Corner,
    /// These five lie in single cells.
    Circle,
    Ring,
    Square,
    Shade,
    Text,
    Cage,
    /// Text beside a row or a column, or at a diagonal.
    Outside,
    Slanted,
    /// Anything whose cells cannot be told.
    Other,
}

/// One drawn clue.
#[derive(Clone, Debug, Default)]
pub(crate) struct Piece {
    /// The cells of each stretch of it, in order.
    pub lists: Vec<Vec<Cell>>,
    /// The cells of its bulb, its pill or its rings.
    pub bulb: Vec<Cell>,
    /// Its stretches as those shapes see them: from the bulb on, or from ring to ring.
    pub runs: Vec<Vec<Cell>>,
    pub label: String,
    /// The places of its figures among all the puzzle's.
    pub figures: Vec<usize>,
}

/// A piece, with what sorts it into a family.
pub(super) struct Sighting {
    pub look: Look,
    pub paint: Option<Paint>,
    pub piece: Piece,
}

/// Whether a label is a number, or several.
pub(super) fn is_number(label: &str) -> bool {
    !label.is_empty() && label.chars().all(|c| c.is_ascii_digit() || c == ' ')
}

impl Piece {
    pub fn new(cells: Vec<Cell>, label: &str, figures: Vec<usize>) -> Self {
        Self { lists: vec![cells], label: label.trim().to_owned(), figures, ..Self::default() }
    }
}

impl Look {
    /// What several are called, and then the words by which a rules text speaks of them.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Line => ("lines", "line|loop"),
            Self::Thermometer => ("thermometers", "thermo|bulb|line"),
            Self::RingedLine => ("lines between shapes", "line"),
            Self::Arrow => ("arrows", "arrow"),
            Self::RisingDiagonal => ("rising diagonal", "diagonal"),
            Self::FallingDiagonal => ("falling diagonal", "diagonal"),
            Self::Dot => ("dots", "dot|kropki|circle|separat|joined"),
            Self::Letter => ("marks on edges", "separat|between|join"),
            Self::Sign => ("signs", "sign|inequalit|arrow"),
            Self::Corner => ("shapes on corners", "circle|quad"),
            Self::Circle => ("discs", "circle"),
            Self::Ring => ("circles", "circle"),
            Self::Square => ("squares", "square|diamond"),
            Self::Shade => ("cells", "cell|shade|region|area|colo|highlight"),
            Self::Text => ("texts in cells", "letter|number"),
            Self::Cage => ("cages", "cage"),
            Self::Outside => ("clues outside", "outside"),
            Self::Slanted => ("slanted clues outside", "outside|diagonal"),
            Self::Other => ("other drawings", ""),
        }
    }

    pub fn is_line(self) -> bool {
        matches!(self, Self::Line | Self::Thermometer | Self::RingedLine)
    }

    pub fn is_in_single_cells(self) -> bool {
        matches!(self, Self::Circle | Self::Ring | Self::Square | Self::Shade | Self::Text)
    }

    /// Whether setters draw it for a rule that usually has the other look.
    pub(super) fn may_pass_for(self, usual: Self) -> bool {
        match usual {
            _ if self == usual => true,
            Self::Other => true,
            Self::Shade => self == Self::Square,
            Self::Line => self.is_line() || self == Self::Dot,
            Self::Cage => matches!(self, Self::Line | Self::Dot),
            Self::Dot => self == Self::Line,
            _ => usual.is_in_single_cells() && self.is_in_single_cells(),
        }
    }

    /// The look and the colour of the marks that we give a constraint.
    pub(super) fn of(marks: &[Mark]) -> Option<(Self, Option<Hue>)> {
        let hue = |colour: &str| Paint::parse(colour).map(Paint::hue);
        let line = marks.iter().find_map(|mark| match mark {
            Mark::Line(_, colour) => hue(colour),
            Mark::Thread(_) => Some(Hue::Grey),
            _ => None,
        });
        let mut telling = marks
            .iter()
            .filter(|mark| !matches!(mark, Mark::Tag(..) | Mark::Line(..) | Mark::Thread(_)));
        let shade = marks
            .iter()
            .find_map(|mark| if let Mark::Shade(_, colour) = mark { hue(colour) } else { None });
        Some(match (telling.next(), line) {
            (None, Some(_)) => (Self::Line, line),
            (Some(Mark::Token(Token::Disc(_), ..)), Some(_)) => (Self::Thermometer, line),
            (_, Some(_)) => (Self::RingedLine, line),
            _ if shade.is_some() => (Self::Shade, shade),
            (Some(Mark::Diagonal([first, last])), _) if marks.len() == 1 => (
                if first.column() < last.column() {
                    Self::FallingDiagonal
                } else {
                    Self::RisingDiagonal
                },
                None,
            ),
            (Some(Mark::Token(token, ..)), _) => match *token {
                Token::Disc(colour) => (Self::Circle, hue(colour)),
                Token::Square(colour) | Token::Diamond(colour) => (Self::Square, hue(colour)),
                Token::WhiteDot => (Self::Dot, Some(Hue::White)),
                Token::BlackDot => (Self::Dot, Some(Hue::Black)),
                Token::Dot(hue) => (Self::Dot, hue),
                Token::Badge => (Self::Corner, None),
                Token::Letter => (Self::Letter, None),
            },
            (Some(Mark::Arrow(_)), _) => (Self::Arrow, None),
            (Some(Mark::Ring(_)), _) => (Self::Ring, None),
            (Some(Mark::Greater(_)), _) => (Self::Sign, None),
            (Some(Mark::Outline(..)), _) => (Self::Cage, None),
            (Some(Mark::Outside(_)), _) => (Self::Outside, None),
            _ => return None,
        })
    }
}
