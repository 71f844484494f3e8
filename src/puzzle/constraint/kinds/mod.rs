//! Every kind of constraint: a file for each, or for a few that differ in a detail.

pub(crate) mod arrow;
pub(crate) mod automaton;
pub(crate) mod between;
pub(crate) mod cage;
pub(crate) mod chaos;
pub(crate) mod chess;
pub(crate) mod classes;
pub(crate) mod clone;
pub(crate) mod connected;
pub(crate) mod counting;
pub(crate) mod counting_circles;
pub(crate) mod diagonal;
pub(crate) mod disjoint_groups;
pub(crate) mod dot;
pub(crate) mod double_arrow;
pub(crate) mod either;
pub(crate) mod everywhere;
pub(crate) mod extra_region;
pub(crate) mod extreme;
pub(crate) mod formula;
pub(crate) mod from_zero;
pub(crate) mod greater_than;
pub(crate) mod hidden;
pub(crate) mod indexer;
pub(crate) mod lockout;
pub(crate) mod nabner;
pub(crate) mod negative;
pub(crate) mod numbered_room;
pub(crate) mod one_of;
pub(crate) mod palindrome;
pub(crate) mod parity;
pub(crate) mod quadruple;
pub(crate) mod region_sum;
pub(crate) mod renban;
pub(crate) mod sandwich;
pub(crate) mod skyscraper;
pub(crate) mod sum;
pub(crate) mod table;
pub(crate) mod thermo;
pub(crate) mod whisper;
pub(crate) mod windoku;
pub(crate) mod x_sum;
pub(crate) mod xv;
pub(crate) mod zipper;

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

        /// In the order of [`ConstraintKind`].
        pub(crate) static ALL: &[&super::Kind] = &[$($(&$file::$kind),+),+];
    };
}

kinds! {
    diagonal: Diagonal = BOTH, RisingDiagonal = RISING, FallingDiagonal = FALLING;
    windoku: Windoku = WINDOKU;
    chess: AntiKnight = ANTI_KNIGHT, AntiKing = ANTI_KING;
    negative: NonConsecutive = NON_CONSECUTIVE, NegativeDifference = DIFFERENCE, NegativeRatio = RATIO, NegativeXv = XV, NegativeSum = SUM;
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
    indexer: ColumnIndexer = COLUMN, RowIndexer = ROW, BoxIndexer = BOX;
    thermo: Thermo = THERMO, SlowThermo = SLOW;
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
    sum: WeightedSum = WEIGHTED, EqualSums = EQUAL;
    counting: Exactly = EXACTLY, AtLeast = AT_LEAST, AtMost = AT_MOST, Count = COUNT, CountDistinct = DISTINCT, SameDigits = SAME_DIGITS;
    counting_circles: CountingCircles = COUNTING_CIRCLES;
    connected: Connected = CONNECTED;
    chaos: Chaos = CHAOS, ChaosArrow = ARROW, ChaosCount = COUNT;
}

/// The kinds that setters know by name. The rest are general, and are named by everyday words.
pub(crate) fn well_known() -> &'static [&'static super::Kind] {
    &ALL[..ConstraintKind::Hidden as usize]
}
