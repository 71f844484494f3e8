//! The number that SudokuMaker gives to each type of element.

pub const GIVENS: u64 = 0;
pub const REGIONS: u64 = 1;

pub const FALLING_DIAGONAL: u64 = 10;
pub const RISING_DIAGONAL: u64 = 11;
pub const ANTI_KING: u64 = 12;
pub const ANTI_KNIGHT: u64 = 13;
pub const DISJOINT_GROUPS: u64 = 14;
pub const NON_CONSECUTIVE: u64 = 15;
pub const GLOBAL_GROUPS: u64 = 16;

pub const EVEN: u64 = 100;
pub const ODD: u64 = 101;
pub const MAXIMUM: u64 = 102;
pub const MINIMUM: u64 = 103;

pub const WHITE_DOTS: u64 = 200;
pub const BLACK_DOTS: u64 = 201;
pub const XV: u64 = 202;

pub const THERMO: u64 = 300;
pub const KILLER: u64 = 301;
pub const CLONE: u64 = 302;
pub const QUADRUPLE: u64 = 303;
pub const LOOK_AND_SAY: u64 = 304;
pub const EXTRA_REGION: u64 = 305;
pub const COUNTING_CIRCLES: u64 = 306;

pub const RENBAN: u64 = 400;
pub const WHISPER: u64 = 401;
pub const PALINDROME: u64 = 402;
pub const BETWEEN: u64 = 403;
pub const REGION_SUM: u64 = 404;
pub const SEQUENCE: u64 = 405;
pub const GROUP_LINE: u64 = 406;
pub const LOCKOUT: u64 = 407;
pub const ARROW: u64 = 408;
pub const DOUBLE_ARROW: u64 = 409;

pub const LITTLE_KILLER: u64 = 500;
pub const SANDWICH: u64 = 501;
pub const X_SUM: u64 = 502;
pub const SKYSCRAPER: u64 = 503;
pub const NUMBERED_ROOM: u64 = 504;

pub const ROW_INDEXER: u64 = 600;
pub const COLUMN_INDEXER: u64 = 601;

pub const JAVASCRIPT: u64 = 1000;
pub const DRAWN_LINES: u64 = 2000;
pub const DRAWN_CAGES: u64 = 2001;
pub const DRAWN_SYMBOLS: u64 = 2002;
pub const ROWS_AND_COLUMNS: u64 = 2003;
pub const FOG_LIGHTS: u64 = 4000;
pub const FOG_TRIGGERS: u64 = 4001;
