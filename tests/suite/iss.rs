//! The text and the links of the Interactive Sudoku Solver.

use std::collections::BTreeSet;

use rand::{SeedableRng, seq::IndexedRandom};
use sudoku_sat::{Puzzle, Solver};

use crate::support::{
    constraints::{assert_holds_everywhere, solutions},
    four::{four, grids_where},
    oracle::Values,
    random::Random,
    text::{assert_is_survived, mutated},
    tool::{pipe, run},
};

fn read(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{error} in {text}"))
}

/// Items for a 4x4, and the same rules in our own words.
const SAME: &[(&str, &str)] = &[
    (".~R1C1_1_2~r2c3_4.Given~R1C1_2_3", "one-of 2 r1c1; one-of 4 r2c3"),
    (
        ".Thermo~R1C1~R1C2.Whisper~2~R3C1~R3C2.Renban~R2C3~R3C3",
        "thermo r1c1 r1c2; whisper 2 r3c1 r3c2; renban r2c3 r3c3",
    ),
    (".Palindrome~R1C3~R2C2~R3C1.Zipper~R4C1~R4C2~R4C3", "palindrome r1c3-r3c1; zipper r4c1-r4c3"),
    (".Between~R1C1~R1C2~R1C3.Lockout~1~R3C1~R3C2~R3C3", "between r1c1-r1c3; lockout 1 r3c1-r3c3"),
    (
        ".Cage~0~R1C1~R3C3.Cage~7~R1C2~R1C2~R2C3",
        "cage r1c1 r3c3; formula 'a * 2 + b == 7 and a != b' r1c2 r2c3",
    ),
    (
        ".Sum~-1_=_1_-2~R1C1~R3C3.Sum~5~R1C2~R4C4",
        "formula 'a + 1 == 2 * b' r1c1 r3c3; sum 5 r1c2 r4c4",
    ),
    (
        ".EqualSum~R1C1~R1C2~-~-~R3C3.DoubleArrow~R2C1~R2C2~R2C3~R2C4",
        "arrow r3c3 / r1c1 r1c2; double-arrow r2c1-r2c4",
    ),
    (
        ".PillArrow~2~R1C2~R1C1~R2C1~R2C2~R3C1~R3C3~R4C4",
        "arrow r1c1 r1c2 / r2c1 r2c2 r3c1 r3c3 r4c4",
    ),
    (
        ".Modular~2~R1C1~R1C2~R2C3.Modular~3~R4C1~R4C2~R4C3",
        "each-pair '(a + b) % 2 == 1' r1c1 r1c2 r2c3; modular r4c1-r4c3",
    ),
    (".RegionSumLine~R1C2~R1C3~R2C3~R2C2", "equal-sums r1c2 / r1c3 r2c3 / r2c2"),
    (".RegionSumLine~R1C1~R1C2~R1C3", "region-sum r1c1-r1c3"),
    (".SumLine~5~R1C1~R2C2~R3C3~R4C4", "formula 'a + b == 5 and c + d == 5' r1c1-r4c4"),
    (".SumLine~5~R1C1~R1C2~R1C3~R1C4~LOOP", "formula 'a + b == 5 or b + c == 5' r1c1-r1c3"),
    (
        ".WhiteDot~R1C1~R2C2~R1C2.GreaterThan~R3C2~R3C1~R3C3",
        "each-pair 'abs(a - b) == 1' r1c1-r1c2-r2c2; each-pair 'a > b' r3c2 r3c1 / r3c2 r3c3",
    ),
    (
        ".BlackDot~R1C1~R1C2.V~R3C1~R4C1.Quad~R2C2~4~4.Quad~R2C2~1~2",
        "ratio r1c1 r1c2; v r3c1 r4c1; quadruple 1 2 r2c2..r3c3",
    ),
    (
        ".ContainExact~1_1~R1C1~R2C3~R3C2.ContainAtLeast~4~R4C4~R3C3",
        "exactly 2 1 r1c1 r2c3 r3c2; at-least 1 4 r3c3 r4c4",
    ),
    (".LookAndSay~2104~R1C1~R2C2~R3C3~R4C4", "exactly 2 1 r1c1-r4c4; exactly 0 4 r1c1-r4c4"),
    (
        ".SameValues~2~R1C1~R1C2~R3C3~R3C4.CountDistinct~R2C1~R1C1~R2C3",
        "same-digits r1c1 r1c2 / r3c3 r3c4; count-distinct r2c1 / r1c1 r2c3",
    ),
    (".CountingCircles~R1C1~R2C3~R3C3", "counting-circles r1c1 r2c3 r3c3"),
    (".RellikCage~4~R1C1~R2C3", "formula 'a != b and a != 4 and b != 4 and a + b != 4' r1c1 r2c3"),
    (".EqualityCage~R1C1~R2C3", "sum 5 r1c1 r2c3"),
    (".Lunchbox~2~R1C1~R2C3~R3C2", "table 1 2 3 3 2 1 1 2 4 4 2 1 r1c1 r2c3 r3c2"),
    (".Indexing~C~R1C1.Indexing~R~R2C3", "column-indexer r1c1; row-indexer r2c3"),
    (
        ".ValueIndexing~R1C1~R1C2~R3C3~R4C4",
        "formula 'b == 1 and a == c or b == 2 and a == d' r1c1 r1c2 r3c3 r4c4",
    ),
    (".XSum~R1~1~.XSum~R1~5~.Skyscraper~C2~~2", "x-sum 5 r1c1-r1c4; skyscraper 2 r4c2-r1c2"),
    (
        ".HiddenSkyscraper~R1~1.NumberedRoom~C1~2",
        "regex '(2|3|4|23|24|34|234)1.*' r1c1-r1c4; numbered-room 2 r1c1-r4c1",
    ),
    (".Sandwich~2~R2.LittleKiller~4~R2C4", "sandwich 2 r2c1-r2c4; little-killer 4 r2c4-r1c3"),
    (".Diagonal~1.LittleKiller~5~R4C3", "rising-diagonal; sum 5 r4c3 r3c4"),
    (".AntiKnight", "anti-knight"),
    (
        ".AntiTaxicab",
        "everywhere formula 'a != 2 or b != 2' r1c1 r2c2 / r1c2 r2c1; end; everywhere each-pair 'a != 3 or b != 3' r1c1 r2c3 / r1c3 r2c1; end; everywhere each-pair 'a != 3 or b != 3' r1c1 r3c2 / r1c2 r3c1; end; everywhere each-pair 'a != 4 or b != 4' r1c1 r3c3 / r1c3 r3c1; end; everywhere each-pair 'a != 4 or b != 4' r1c1 r2c4 / r1c4 r2c1; end; everywhere each-pair 'a != 4 or b != 4' r1c1 r4c2 / r1c2 r4c1; end",
    ),
    (".DisjointSets.Windoku", "disjoint-groups; windoku"),
    (
        ".Jigsaw~4x4~aaab abbb cccd cddd",
        "extra-region r1c1-r1c3 r2c1; extra-region r3c1-r3c3 r4c1; extra-region r1c4 r2c2-r2c4; extra-region r3c4 r4c2-r4c4",
    ),
    (".ConnectedValues~~1_2_3~12", "connected 1 2 3 r1c1..r4c4"),
    // The pairs 1 2, 2 3 and 3 4 are bits 1, 6 and 11.
    (".Pair~Ch~_up~R1C1~R1C2~~R3C1~R3C2~R3C3", "each-pair 'a + 1 == b' r1c1 r1c2 / r3c1-r3c3"),
    (".PairX~EGC~R1C1~R2C3", "formula 'a != b and (a + b) % 2 == 0' r1c1 r2c3"),
    // An even number of odd values, and 2 then 4.
    (".NFA~QO_XqA~_even~R1C1~R2C3~R3C2", "formula '(a + b + c) % 2 == 0' r1c1 r2c3 r3c2"),
    (".NFA~BNQ2dA~R1C1~R1C2", "table 2 4 r1c1 r1c2"),
    // 1+?[23]*4
    (".Regex~MSs_WzIzXSo0~R1C1~R2C3~R3C2", "regex '1*[23]*4' r1c1 r2c3 r3c2"),
    (
        ".Or.~R1C1_1~R1C2_2.And.Thermo~R1C1~R1C2.Sum~7~R1C1~R1C2.End..End",
        "either table 1 2 r1c1 r1c2; or table 3 4 r1c1 r1c2; end",
    ),
    (
        ".Replicate~R~R1C2.GreaterThan~R1C2~R1C3.End",
        "greater-than r1c2 r1c3; greater-than r2c2 r2c3",
    ),
    (".Replicate~C.Replicate~Q.~R1C1_4.End.End", "one-of 4 r2c2"),
    (
        ".Var~A.Var~B~sums~2x2.~VA_3_4~VB3_1.Arrow~VA~R1C1~R1C2.SameValues~2~VB3~R4C4",
        "formula 'a + b <= 4' r1c1 r1c2; one-of 1 r4c4",
    ),
];

#[test]
fn each_type_means_what_our_own_kinds_would_say() {
    for (items, ours) in SAME {
        let expected = solutions(&Solver::new(), &four(ours));
        let is_telling = (1..288).contains(&expected.len())
            || items.contains("R1C2~R1C3~R2C3")
            || items.contains("Taxi");
        assert!(is_telling, "{} grids for {ours}", expected.len());
        let puzzle = read(&format!(".Shape~4x4{items}"));
        assert_eq!(solutions(&Solver::new(), &puzzle), expected, "{items}");
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle), "{items}");
    }
}

#[test]
fn types_become_the_named_kinds_and_values_keep_their_range() {
    let killer = read(".Cage~3~R1C1~R1C2.AntiKing.Thermo~R2C1~R2C2");
    assert_eq!(Ok(killer), "[constraints]\ncage 3 r1c1 r1c2\nanti-king\nthermo r2c1 r2c2".parse());
    let widened =
        ".Shape~4x4~9.Var~S.Replicate~__P.~R1C1_1_2_3_4.End.~VS_9.Arrow~VS~R1C1~R1C2~R1C3";
    assert_holds_everywhere((read(widened), grids_where(|g: &Values| g[3] == 1)));
    let from_zero = ".Shape~4x4~0-3.~R1C1_0.Sum~3~R1C2~R1C3";
    assert_holds_everywhere((read(from_zero), grids_where(|g| g[0] == 1 && g[3] == 4)));
    let chaos = read(
        ".Shape~4x4.NoBoxes.ChaosConstruction.ChaosArrow~R1C1~1~CC1~CC2~-~CC1~CC5.ChaosCount~R2C2",
    );
    assert_eq!(chaos, four("chaos; chaos-arrow 1 r1c1 / r1c1 r1c2 / r1c1 r2c1; chaos-count r2c2"));
    let never_alike = read(".Shape~4x4.FullRankTies~none");
    let readings = |g: &Values| {
        let lines = (0..4)
            .flat_map(|i| [[0, 1, 2, 3].map(|j| g[4 * i + j]), [0, 1, 2, 3].map(|j| g[4 * j + i])]);
        BTreeSet::from_iter(lines.flat_map(|[a, b, c, d]| [[a, b, c, d], [d, c, b, a]])).len()
    };
    assert_eq!(solutions(&Solver::new(), &never_alike), grids_where(|g| readings(g) == 16));
}

#[test]
fn rules_for_nine_digits_reject_the_givens_that_break_them() {
    for (items, givens) in [
        (".GlobalEntropy", "~R3C3_1~R3C4_2~R4C3_3~R4C4_9"),
        (".GlobalMod", "~R3C3_1~R3C4_4~R4C3_7~R4C4_9"),
        (".DutchFlatmates", "~R1C1_5~R2C1_1"),
        (".DutchFlatmates", "~R4C1_9~R5C1_5~R6C1_1"),
        (".Entropic~R1C1~R2C4~R3C7~R1C1", "~R1C1_1~R3C7_2"),
        (".StrictKropki.BlackDot~R1C1~R1C2", "~R5C5_4~R5C6_8"),
        (".StrictXV", "~R5C5_4~R5C6_6"),
        (".AntiConsecutive", "~R5C5_4~R5C6_5"),
    ] {
        assert!(read(items).flaw().is_none() && read(&format!(".{givens}")).flaw().is_none());
        assert!(read(&format!("{items}.{givens}")).flaw().is_some(), "{items}");
    }
}

#[test]
fn it_comes_as_an_argument_a_link_a_file_or_one_to_a_line() {
    let text = ".Shape~4x4.Sum~3_=_1_1~R1C1~R1C2";
    let link = "https://sigh.github.io/Interactive-Sudoku-Solver/?mode=x&q=.Shape~4x4.Sum%7E3_%3D_1_1~R1C1~R1C2";
    for argument in
        [text, link, &format!("see [this]({link})"), &format!(r#"{{"puzzle":"{text}"}}"#)]
    {
        assert_eq!(run(&["count", "--format", "line", argument]).exits(0), "48\n", "{argument}");
    }
    let count = |input: &str| pipe(input, &["count", "--format", "line"]);
    let file = "# Mine\r\n.Shape~4x4\r\n\r\n.Or\r\n  .Cage~3~R1C1\r\n  ~R1C2\r\n.End\r\n# Done\r\n";
    assert_eq!(count(file).exits(0), "48\n");
    assert_eq!(
        count(&format!("{text}\n.Shape~4x4.Oops\n{link}\n.Shape~4x4.Thermo~R1C1~R1C2\n")).out,
        "48\ninvalid\n48\n144\n"
    );
    assert_eq!(count(&format!("{file}[end]\n{file}")).exits(0), "48\n48\n");
    let joined = pipe(".Cage~3~R1C1~R1C2\n.Cage~4~R1C1~R1C2\n", &["check", "--format", "line"]);
    assert!(joined.out == "unsolvable\n" && joined.err.contains("as one ISS puzzle"), "{joined:?}");
}

#[test]
fn what_does_not_fit_is_a_quick_error_that_names_the_cause() {
    for (text, words) in [
        (".Shape~6x9~6", "a line of 9 cells needs as many digits"),
        (".Shape~9x9~~Row", "neither Sudoku nor Raw"),
        (".Thermometer~R1C1~R1C2", "Thermometer: there is no such type"),
        (".FullRank~R1~5", "FullRank: this type is not supported"),
        (".Thermo~R10C1~R1C2", "\"R10C1\" is not a cell"),
        (".Or.X~R1C1~R1C2", "Or has no End"),
        (".Or.AntiKing.End", "cannot stand inside a block"),
        (".Var~A~~2000", "more than 1000 cells"),
        (".NFA~QO8~R1C1", "is damaged"),
        (".Replicate~_~R1C1.~R1C9_1.End", "moves R1C9 out of its group"),
        (&".And".repeat(50_000), "nest more than 15 deep"),
    ] {
        pipe(text, &["check"]).fails_saying(words);
    }
    let bomb = format!("{}{}", ".Replicate~_____".repeat(15), ".End".repeat(15));
    pipe(&bomb, &["check"]).fails_saying("more than 100000 items");
}

#[test]
fn damaged_text_is_an_error_or_a_puzzle_that_holds_together() {
    let (mut source, mut read) = (Random::seed_from_u64(1), [0, 0]);
    let theirs = [
        "0~",
        "~",
        ".",
        "-~",
        "99999999999~",
        "-3~",
        "R1C1~",
        "VA~",
        "CC2~",
        "End.",
        "Or.",
        "_~",
        "é~",
        "16~",
        "LOOP.",
    ];
    let ours = [
        "0 ",
        "/ ",
        "'",
        "@a ",
        "s.r1c1 ",
        "r1c1..r4c4 ",
        "end; ",
        "or ",
        "99999999999 ",
        "é ",
        "region.r1c2 ",
        "( ",
        "chaos; ",
    ];
    for (items, lines) in SAME.repeat(25) {
        let start = [".Shape~4x4", ".Shape~4x4~0-3.Var~A", ".Shape~4x4.ChaosConstruction"]
            .choose(&mut source)
            .unwrap();
        read[0] += assert_is_survived(&format!(
            "{start}{}",
            mutated(items, &['.', '~'], &theirs, &mut source)
        ));
        let lines = mutated(lines, &[' '], &ours, &mut source);
        read[1] += assert_is_survived(&format!(
            "[box]\n2x2\n[constraints]\nhidden 0 5 @a s.r1c1\n{lines}"
        ));
    }
    assert!(read[0] > 100 && read[1] > 100, "{read:?}");
}

#[test]
fn doubtful_text_is_never_misread_in_silence() {
    let count = |text: &str| pipe(text, &["count", "--format", "line"]);
    assert_eq!(count(".Shape~4x4.Or.Given.Pair~AA.~R1C1_1.End").exits(0), "72\n");
    assert_eq!(count(".Shape~4x4.NoBoxes\n.Thermo~R1C1~R1C2\n").exits(0), "288\n");
    let listed = count(".Shape~4x4.NoBoxes\n.Shape~4x4.~R1C1_1\n.Shape~4x4\n");
    assert!(
        listed.out == "576\n72\n288\n" && listed.err.contains(":3: this line was read as"),
        "{listed:?}"
    );
    count(".Shape~4x4~0-4.Replicate~__P.~R1C1_1_2_3_4.End.NoBoxes.ChaosConstruction.~CC1_0")
        .fails_saying("rules on CC cells");
    count(".Shape~4x4\n.Cage~3~R1C1~R1C2\n.Cage~4~R2C9").fails_saying("in .Cage~4~R2C9");
    run(&["check", ".Shape~4x4.Doppelganger"]).fails_saying("not supported");
}

#[test]
fn lines_that_fit_together_are_one_puzzle() {
    let check = |text: &str| pipe(text, &["check", "--format", "line"]);
    let (first, second) = (".Thermo~R1C1~R1C2~R1C3~R1C4", ".Cage~3~R2C3~R3C3.~R4C1_3");
    for text in [format!(".Shape~4x4{first}\n{second}"), format!("{second}\n{first}.Shape~4x4")] {
        assert_eq!(check(&text).exits(0), "unique 1234432124133142\n");
    }
    let givens = crate::support::PUZZLE.chars().zip(0..).filter(|&(digit, _)| digit != '.');
    let givens = Vec::from_iter(
        givens.map(|(digit, place)| format!(".~R{}C{}_{digit}", place / 9 + 1, place % 9 + 1)),
    );
    let (top, bottom) = (givens[..9].concat(), givens[9..].concat());
    assert_eq!(check(&format!("{top}\n{bottom}")).first_words(), ["unique"]);
    let doubted = check(&format!("{top}\n{}", givens[9..12].concat()));
    assert!(
        doubted.err.contains("put [end] between them") && doubted.first_words() == ["undecided"]
    );
    assert_eq!(check(&format!("{top}\n{top}{bottom}")).first_words(), ["multiple", "unique"]);
    assert_eq!(check(&format!(".Shape~4x4{first}\n{top}")).first_words(), ["multiple", "multiple"]);
}

#[test]
fn a_short_list_of_unlike_puzzles_is_a_list() {
    let givens = crate::support::PUZZLE.chars().zip(0..).filter(|&(digit, _)| digit != '.');
    let givens =
        givens.map(|(digit, place)| format!("~R{}C{}_{digit}", place / 9 + 1, place % 9 + 1));
    let classic = format!(".{}", String::from_iter(givens));
    let lines = ".Thermo~R1C1~R1C2~R1C3~R1C4.Renban~R2C1~R2C2~R2C3~R2C4";
    let check = |text: String| pipe(&text, &["check", "--format", "line"]).first_words().join(" ");
    // A line that is not unique by itself may be a part of the other.
    assert_eq!(check(format!("{classic}\n{lines}")), "unique undecided");
    assert_eq!(check(format!("{classic}\n[end]\n{lines}")), "unique multiple");
    assert_eq!(check(format!("{classic}\n{lines}.FullRank~R1~5")), "unique invalid");
}

#[test]
fn a_pause_between_the_items_of_a_puzzle_gives_no_false_answer() {
    struct Slow(Vec<Option<&'static str>>);
    impl std::io::Read for Slow {
        fn read(&mut self, out: &mut [u8]) -> std::io::Result<usize> {
            let next = self.0.pop().unwrap_or(Some(""));
            next.ok_or(std::io::ErrorKind::TimedOut)?.as_bytes().read(out)
        }
    }
    let (first, rest) = (".Shape~4x4\n.Cage~3~R1C1~R1C2\n", ".Cage~5~R3C1~R3C2\n");
    let pieces =
        sudoku_sat::Reader::new(Slow([&[Some(rest)], &[None; 9][..], &[Some(first)]].concat()));
    let doubted = Vec::from_iter(pieces.map(|entry| entry.unwrap().about.has_unread_rules()));
    assert_eq!(doubted, [true, true]);
}

#[test]
fn a_rule_may_compare_the_labels_of_regions_and_not_use_them() {
    let count = |rule: &str| {
        pipe(
            &format!(".Shape~4x4.NoBoxes.ChaosConstruction.~R1C1_1~R1C2_2~R1C3_3{rule}"),
            &["count"],
        )
    };
    // The regular expressions are `11|22|33|44` and `1.`.
    for rule in [
        ".SameValues~2~CC1~CC2",
        ".AllDifferent~CC1~CC2",
        ".Regex~MTF8MjJ8MzN8NDQ~CC1~CC2",
        ".Pair~hQI~CC1~CC2",
    ] {
        count(rule).exits(0);
    }
    for rule in [
        ".~CC2_3",
        ".Thermo~CC1~CC2",
        ".SameValues~2~CC1~R1C1",
        ".Regex~MS4~CC1~CC2",
        ".Pair~B~CC1~CC2",
        ".Or.~CC2_3.~R2C1_2.End",
    ] {
        count(rule).fails_saying("may only compare");
    }
}

#[test]
fn a_yin_yang_and_a_link_with_plain_cells_are_read() {
    let shaded = ".Shape~4x4.YinYang.~R1C2_4~R2C2_1~YY12_2~YY6_2~YY1_1.Sum~5~R3C1~YY9.Sum~4~R4C2~YY14.Sum~2~R1C3~YY3\
        .Sum~2~R4C1~YY13.Sum~4~R2C1~YY5.Sum~4~R3C3~YY11.Sum~4~R1C4~YY4.Sum~3~R1C1~YY1.Sum~4~R2C4~YY8";
    assert_eq!(pipe(shaded, &["check"]).exits(0), "unique 2413314242311324\n");
    assert_eq!(pipe(".Shape~4x4.YinYang.~YY1_1~YY2_2~YY5_2~YY6_1", &["count"]).exits(0), "0\n");
    assert_eq!(
        run(&["count", "https://sigh.github.io/Interactive-Sudoku-Solver/?q=1..4..1..1..4..1"])
            .exits(0),
        "2\n"
    );
}
