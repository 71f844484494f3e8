//! Every kind of constraint: a file for each, or for a few that differ in a detail.

/// Declares each file, and lists the kinds in it.
macro_rules! kinds {
    ($($file:ident: $($kind:ident),+;)+) => {
        $(pub(crate) mod $file;)+
        pub(crate) static ALL: &[&super::Kind] = &[$($(&$file::$kind),+),+];
    };
}

kinds! {
    diagonal: BOTH, RISING, FALLING;
    windoku: WINDOKU;
    chess: ANTI_KNIGHT, ANTI_KING;
    negative: NON_CONSECUTIVE, DIFFERENCE, RATIO, XV, SUM;
    disjoint_groups: DISJOINT_GROUPS;
    cage: CAGE;
    extra_region: EXTRA_REGION;
    clone: CLONE;
    quadruple: QUADRUPLE;
    parity: ODD, EVEN;
    extreme: MINIMUM, MAXIMUM;
    dot: DIFFERENCE, RATIO;
    xv: X, V;
    greater_than: GREATER_THAN;
    indexer: COLUMN, ROW, BOX;
    thermo: THERMO, SLOW;
    arrow: ARROW;
    double_arrow: DOUBLE_ARROW;
    palindrome: PALINDROME;
    renban: RENBAN;
    whisper: WHISPER;
    between: BETWEEN;
    lockout: LOCKOUT;
    region_sum: REGION_SUM;
    classes: ENTROPIC, MODULAR;
    nabner: NABNER;
    zipper: ZIPPER;
    sum: SUM, LITTLE_KILLER;
    sandwich: SANDWICH;
    x_sum: X_SUM;
    skyscraper: SKYSCRAPER;
    numbered_room: NUMBERED_ROOM;
    table: TABLE;
}
