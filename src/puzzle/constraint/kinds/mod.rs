//! Every kind of constraint: a file for each, or for a few that differ in a detail.

mod arrow;
mod automaton;
mod between;
mod cage;
mod chaos;
mod chess;
mod classes;
mod clone;
mod connected;
mod counting;
mod counting_circles;
mod diagonal;
mod disjoint_groups;
mod dot;
mod double_arrow;
mod either;
mod everywhere;
mod extra_region;
mod extreme;
mod formula;
mod from_zero;
mod greater_than;
mod hidden;
mod indexer;
mod lockout;
mod nabner;
mod negative;
mod numbered_room;
mod one_of;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod skyscraper;
mod sum;
mod table;
mod thermo;
mod whisper;
mod windoku;
mod x_sum;
mod xv;
mod zipper;

pub(crate) use cage::reachable_sums;
// What kinds are written in. Each of their files takes all of it.
use itertools::Itertools;
pub(crate) use negative::{is_dot, is_spared_by};

use super::{
    Automaton, Cells, Colour, Compiled, Condition, Constraint, Digits, Form, Fpuzzles, Kind,
    Language, Machine, Mark, Meaning, Numbers, PartSum, Primitive, Script, Section, State,
    Surroundings, Token, Value,
};
use crate::puzzle::{
    Cell, Domain, Layer, Offset, PuzzleError, Rectangle, Shape, Violation, cell::are_connected,
};

/// Lists the kinds of each file, and gives each its value of [`ConstraintKind`].
macro_rules! kinds {
    ($($file:ident: $($value:ident = $kind:ident),+;)+) => {
        /// A kind of [`Constraint`](crate::Constraint), named as in files: `SlowThermo` is `slow-thermo`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs)]
        #[non_exhaustive]
        pub enum ConstraintKind {
            $($($value),+),+
        }

        $(pub(crate) use $file::{$($kind),+};)+

        /// In the order of [`ConstraintKind`].
        pub(crate) static ALL: &[&Kind] = &[$($(&$kind),+),+];
    };
}

kinds! {
    diagonal: Diagonal = DIAGONAL, RisingDiagonal = RISING_DIAGONAL, FallingDiagonal = FALLING_DIAGONAL;
    windoku: Windoku = WINDOKU;
    chess: AntiKnight = ANTI_KNIGHT, AntiKing = ANTI_KING;
    negative: NonConsecutive = NON_CONSECUTIVE, NegativeDifference = NEGATIVE_DIFFERENCE, NegativeRatio = NEGATIVE_RATIO, NegativeXv = NEGATIVE_XV, NegativeSum = NEGATIVE_SUM;
    disjoint_groups: DisjointGroups = DISJOINT_GROUPS;
    cage: Cage = CAGE;
    extra_region: ExtraRegion = EXTRA_REGION;
    clone: Clone = CLONE;
    quadruple: Quadruple = QUADRUPLE;
    parity: Odd = ODD, Even = EVEN;
    extreme: Minimum = MINIMUM, Maximum = MAXIMUM;
    dot: Difference = DIFFERENCE, Ratio = RATIO;
    xv: X = X, V = V;
    greater_than: GreaterThan = GREATER_THAN;
    indexer: ColumnIndexer = COLUMN_INDEXER, RowIndexer = ROW_INDEXER, BoxIndexer = BOX_INDEXER;
    thermo: Thermo = THERMO, SlowThermo = SLOW_THERMO;
    arrow: Arrow = ARROW;
    double_arrow: DoubleArrow = DOUBLE_ARROW;
    palindrome: Palindrome = PALINDROME;
    renban: Renban = RENBAN;
    whisper: Whisper = WHISPER;
    between: Between = BETWEEN;
    lockout: Lockout = LOCKOUT;
    region_sum: RegionSum = REGION_SUM;
    classes: Entropic = ENTROPIC, Modular = MODULAR;
    nabner: Nabner = NABNER;
    zipper: Zipper = ZIPPER;
    sum: Sum = SUM, LittleKiller = LITTLE_KILLER;
    sandwich: Sandwich = SANDWICH;
    x_sum: XSum = X_SUM;
    skyscraper: Skyscraper = SKYSCRAPER;
    numbered_room: NumberedRoom = NUMBERED_ROOM;
    table: Table = TABLE;
    hidden: Hidden = HIDDEN;
    from_zero: FromZero = FROM_ZERO;
    one_of: OneOf = ONE_OF;
    either: Either = EITHER;
    everywhere: Everywhere = EVERYWHERE;
    formula: Formula = FORMULA, EachPair = EACH_PAIR, AllPairs = ALL_PAIRS;
    automaton: Automaton = AUTOMATON, Regex = REGEX;
    sum: WeightedSum = WEIGHTED_SUM, EqualSums = EQUAL_SUMS;
    counting: Exactly = EXACTLY, AtLeast = AT_LEAST, AtMost = AT_MOST, Count = COUNT, CountDistinct = COUNT_DISTINCT, SameDigits = SAME_DIGITS;
    counting_circles: CountingCircles = COUNTING_CIRCLES;
    connected: Connected = CONNECTED;
    chaos: Chaos = CHAOS, ChaosArrow = CHAOS_ARROW, ChaosCount = CHAOS_COUNT;
}

/// The kinds that setters know by name. The rest are general, and are named by everyday words.
pub(crate) fn well_known() -> &'static [&'static Kind] {
    &ALL[..ConstraintKind::Hidden as usize]
}
