//! The rules that an option can name. Each is a kind of constraint of the same name.

use itertools::Itertools;

use super::Shape;

named! {
    /// A rule that holds on top of rows, columns and boxes.
    #[non_exhaustive]
    pub enum Rule {
        /// Both long diagonals hold each digit once.
        Diagonal = "diagonal",
        /// Box-sized windows, one cell in from the edge and one cell apart, hold each digit once.
        Windoku = "windoku",
        /// Cells a knight's move apart differ.
        AntiKnight = "anti-knight",
        /// Cells a king's move apart differ.
        AntiKing = "anti-king",
        /// Cells that share a side do not hold consecutive digits.
        NonConsecutive = "non-consecutive",
    }
}

impl Rule {
    pub(super) fn fits(self, shape: Shape) -> bool {
        match self {
            Self::Diagonal => shape.has_square_grids(),
            Self::Windoku => shape.has_windows(),
            _ => true,
        }
    }

    pub(crate) fn list(rules: &[Self], separator: &str) -> String {
        rules.iter().join(separator)
    }
}
