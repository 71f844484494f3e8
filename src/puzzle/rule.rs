//! The rules that an option can name. Each is a kind of constraint of the same name.

use std::fmt;

use super::Shape;

/// A rule that holds on top of rows, columns and boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Both long diagonals hold each digit once.
    Diagonal,
    /// Box-sized windows, one cell in from the edge and one cell apart, hold each digit once.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Cells that share a side do not hold consecutive digits.
    NonConsecutive,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] =
        &[Self::Diagonal, Self::Windoku, Self::AntiKnight, Self::AntiKing, Self::NonConsecutive];

    /// The name used in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::NonConsecutive => "non-consecutive",
        }
    }

    /// Windows sit between square boxes; at other shapes there is no agreed layout.
    pub(super) fn fits(self, shape: Shape) -> bool {
        self != Self::Windoku || shape.box_height() == shape.box_width()
    }

    pub(crate) fn list(rules: &[Self], separator: &str) -> String {
        rules.iter().map(|rule| rule.name()).collect::<Vec<_>>().join(separator)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
