//! The general kinds, and the named kinds where those put them: whole solution sets at 4x4.

use std::collections::BTreeSet;

use rand::{
    SeedableRng,
    seq::{IteratorRandom, SliceRandom},
};
use sudoku_sat::{Grid, Puzzle, Shape, Solver, Violation};

use crate::support::{
    constraints::{assert_holds_everywhere, named_kinds, random_line, solutions},
    four::{assert_means, four, grids_where, is_one_area},
    meanings::{Board, Line},
    oracle::Values,
    random::Random,
    tool::pipe,
};

/// A few lines of each named kind that the `setting` accepts, with the grids that obey each.
fn samples(
    seed: u64,
    lowest: i32,
    setting: impl Fn(&str) -> String,
) -> Vec<(String, BTreeSet<Values>)> {
    let (mut source, shape) = (Random::seed_from_u64(seed), Shape::new(4).unwrap());
    let (all, boxes) = (grids_where(|_| true), [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]);
    let mut samples = Vec::new();
    for kind in named_kinds() {
        let lines = (0..400).map(|_| random_line(kind, shape, &mut source));
        let is_accepted = |line: &String| {
            format!("[box]\n2x2\n[constraints]\n{}\n", setting(line)).parse::<Puzzle>().is_ok()
        };
        for line in lines.filter(is_accepted).take(4) {
            let rule = [Line::read(&line)];
            let board = |digits| Board { size: 4, digits, regions: &boxes, lowest };
            let grids = all.iter().filter(|grid| rule[0].holds(&rule, &board(grid)));
            samples.push((setting(&line), grids.cloned().collect()));
        }
    }
    assert!(samples.len() > 120, "{}", samples.len());
    samples
}

fn assert_each_holds(samples: Vec<(String, BTreeSet<Values>)>) {
    for (lines, expected) in samples {
        assert_eq!(solutions(&Solver::new(), &four(&lines)), expected, "{lines}");
    }
}

#[test]
fn each_named_kind_reckons_with_the_digits_as_shown_from_zero() {
    assert_each_holds(samples(1, 0, |line| format!("{line}\nfrom-zero")));
    assert_means("from-zero\ncage 1 r1c1 r1c2", |g| g[0] + g[1] == 3);
    let text = "[puzzle]\n01.. 2... .... ...0\n[constraints]\nfrom-zero\nsum 3 r1c3 r3c2";
    assert_eq!(pipe(text, &["check", "--format", "line"]).exits(0), "unique 0132230110233210\n");
}

#[test]
fn each_named_kind_means_the_same_on_hidden_copies_of_its_cells() {
    // The upper rows' copies range from 0 and the lower ones' from 1, both past the grid's digits.
    let copies = "hidden 0 6 copy.r1c1..r2c4\nhidden 1 5 copy.r3c1..r4c4\nclone r1c1..r4c4 / copy.r1c1..r4c4";
    let hidden = |line: &str| match line.split_once(' ') {
        Some((kind, rest)) => format!("{copies}\n{kind} {}", rest.replace('r', "copy.r")),
        None => line.to_owned(),
    };
    assert_each_holds(samples(2, 1, hidden));
}

#[test]
fn any_two_named_kinds_can_be_alternatives() {
    let mut samples = samples(3, 1, str::to_owned);
    samples.retain(|(_, grids)| grids.len() < 288);
    samples.shuffle(&mut Random::seed_from_u64(4));
    let either = |[a, b]: &[(String, BTreeSet<Values>); 2]| {
        (format!("either {}\nor {}\nend", a.0, b.0), &a.1 | &b.1)
    };
    assert_each_holds(samples.array_windows().map(either).collect());
}

#[test]
fn alternatives_nest_and_hold_groups() {
    let nested = "either\n odd r1c1\n sum 7 r1c2 r2c3 r4c4\nor\n thermo r1c1-r1c3\n either one-of 4 r4c1; or diagonal; end\nend";
    let is_diagonal = |g: &Values| {
        [[0, 5, 10, 15], [3, 6, 9, 12]]
            .iter()
            .all(|line| BTreeSet::from_iter(line.map(|i| g[i])).len() == 4)
    };
    assert_means(nested, |g| {
        (g[0] % 2 == 1 && g[1] + g[6] + g[15] == 7)
            || (g[..3].is_sorted() && (g[12] == 4 || is_diagonal(g)))
    });
    assert!(
        four(nested)
            .to_string()
            .contains("or\n  thermo r1c1 r1c2 r1c3\n  either\n    one-of 4 r4c1\n  or\n")
    );
    assert_means(
        "either sum 13 r1c1-r1c4 r3c3; or sum 6 r1c1 r2c3 r3c2; or sum 9 r1c1 r2c3 r3c2; end",
        |g| g[10] == 3 || [6, 9].contains(&(g[0] + g[6] + g[9])),
    );
}

#[test]
fn a_rule_holds_everywhere_that_it_fits() {
    assert_means("everywhere\n either greater-than r2c2 r3c3; or odd r2c2; end\nend", |g| {
        [0, 1, 2, 4, 5, 6, 8, 9, 10].iter().all(|&i| g[i] > g[i + 5] || g[i] % 2 == 1)
    });
    assert_means("hidden 2 8 @s\neverywhere arrow @s / r1c1 r4c2; end", |g| {
        (1..3).all(|i| g[i] + g[i + 13] == g[0] + g[13])
    });
}

#[test]
fn a_formula_holds_on_its_cells_or_on_pairs_of_them() {
    assert_means(r#"formula "a * b == c" r1c1 r2c3 r4c4"#, |g| g[0] * g[6] == g[15]);
    assert_means("formula 'A = 2 or not (a < 4)' r1c1 / r3c3", |g| g[0] % 2 == 0 && g[10] % 2 == 0);
    assert_means("formula “min(a, max(b, c), 3) - -1 > d” r1c1-r4c4", |g| {
        g[0].min(g[5].max(g[10])).min(3) >= g[15]
    });
    assert_means(r#"formula "(a - b) / 2 == -1 and (a - b) % 3 == 2" r1c1 r1c2"#, |g| {
        g[0] + 1 == g[1]
    });
    assert_means(r#"formula "a / (b - 1) != 9" r1c1 r1c2"#, |g| g[1] != 1);
    assert_means(r#"formula "(a < b) == (c < 3)" r1c1-r1c3"#, |g| (g[0] < g[1]) == (g[2] < 3));
    assert_means("hidden 0 1 @on\nfrom-zero\nformula 'a * 3 == b + c' @on r1c1 r3c3", |g| {
        [2, 5].contains(&(g[0] + g[10]))
    });
    assert_means(r#"each-pair "abs(a - b) != 3" r1c1-r1c4 / r3c1 r4c2"#, |g| {
        [(0, 1), (1, 2), (2, 3), (8, 13)].iter().all(|&(a, b)| g[a].abs_diff(g[b]) != 3)
    });
    assert_means("each-pair 1 2 2 4 3 1 r1c1-r1c3", |g| g[..3] == [1, 2, 4] || g[..3] == [3, 1, 2]);
    assert_means(r#"all-pairs "a <= b + 1" r1c1 r2c3 r3c2"#, |g| {
        g[0].max(g[6]) <= g[9] + 1 && g[0] <= g[6] + 1
    });
}

#[test]
fn an_automaton_or_a_regex_reads_the_whole_line() {
    let parity = "automaton \"start even, accept even,\n even: 1 3 > odd, even: 2 4 > even,\n odd: 1 3 > even, odd: 2 4 > odd\"";
    assert_means(&format!("{parity} r1c1-r4c4 / r1c2 r3c1"), |g| {
        (g[0] + g[5] + g[10] + g[15]) % 2 == 0 && (g[1] + g[8]) % 2 == 0
    });
    let guessing =
        "automaton 'start a z, accept c, a: 1-4 > a, a: 1 > b, b: 1 2 > c, c: 1-4 > c, z: 4 > c'";
    assert_means(&format!("{guessing} r1c1-r4c4"), |g| {
        g[0] == 4 || [0, 5, 10].iter().any(|&i| g[i] == 1 && g[i + 5] < 3)
    });
    assert_means("regex '[12] .* (4|33)' r1c1-r4c4", |g| {
        g[0] < 3 && (g[15] == 4 || [g[10], g[15]] == [3, 3])
    });
    assert_means("regex '1|12|[^1]{2}' r1c1 r1c2", |g| g[..2] == [1, 2] || !g[..2].contains(&1));
    assert_means("hidden 0 20 @s\narrow @s / r1c1-r4c4\nregex '[aB]' @s", |g| {
        [10, 11].contains(&(g[0] + g[5] + g[10] + g[15]))
    });
}

#[test]
fn sums_can_be_weighted_or_equal() {
    assert_means("weighted-sum '3 -2 1 1 = -1' r1c1 r2c3 r3c2 r1c1", |g| {
        4 * g[0] + g[9] + 1 == 2 * g[6]
    });
    assert_means("equal-sums r1c1 r1c2 / r2c1 r2c2 / r3c1 r3c1 r3c3", |g| {
        g[0] + g[1] == g[4] + g[5] && g[0] + g[1] == 2 * g[8] + g[10]
    });
}

#[test]
fn values_are_counted() {
    let diagonal = |g: &Values| [g[0], g[5], g[10], g[15]];
    let times = |found: &[usize], wanted: &[usize]| {
        found.iter().filter(|value| wanted.contains(value)).count()
    };
    for count in 0..=7 {
        let low = |g: &Values| times(&[g[0], g[0], g[5], g[6], g[10], g[15]], &[1, 2]);
        let holds = [
            ("exactly", grids_where(|g| low(g) == count)),
            ("at-least", grids_where(|g| low(g) >= count)),
            ("at-most", grids_where(|g| low(g) <= count)),
        ];
        for (kind, expected) in holds {
            let rule = format!("{kind} {count} 1 2 r1c1-r4c4 r1c1 r2c3");
            assert_eq!(solutions(&Solver::new(), &four(&rule)), expected, "{rule}");
        }
    }
    assert_means("exactly 2 4 r2c2..r3c3", |g| times(&[g[5], g[6], g[9], g[10]], &[4]) == 2);
    assert_means("count 1 3 r1c1 / r1c1-r4c4", |g| g[0] == times(&diagonal(g), &[1, 3]));
    assert_means("from-zero\ncount 0 r1c2 / r1c1-r4c4", |g| g[1] - 1 == times(&diagonal(g), &[1]));
    assert_means("count-distinct r1c2 / r1c1-r4c4", |g| {
        g[1] == BTreeSet::from_iter(diagonal(g)).len()
    });
    assert_means("same-digits r1c1 r1c2 / r2c3 r2c4 / r3c1 r3c2", |g| {
        let pair = |a: usize, b: usize| (g[a].min(g[b]), g[a].max(g[b]));
        pair(0, 1) == pair(6, 7) && pair(0, 1) == pair(8, 9)
    });
    assert_means("same-digits r1c1 / r2c3 / r3c2", |g| g[0] == g[6] && g[0] == g[9]);
    for (start, shift) in [("", 0), ("from-zero\n", 1)] {
        assert_means(&format!("{start}counting-circles r1c1 r2c3 r3c3"), |g| {
            let circles = [0, 6, 10].map(|i| g[i] - shift);
            circles.iter().all(|&value| times(&circles, &[value]) == value)
        });
    }
}

#[test]
fn an_area_of_the_grid_is_connected() {
    assert_means("connected 1 2 3 r1c1..r4c4", |g| is_one_area(|i| g[i] < 4));
    assert_means("connected 4 r2c2..r3c3", |g| {
        is_one_area(|i| [5, 6, 9, 10].contains(&i) && g[i] == 4)
    });
    assert_means("either connected 1 2 r1c1..r2c4; or connected 1 3 r1c2..r4c3; end", |g| {
        is_one_area(|i| i < 8 && g[i] < 3)
            || is_one_area(|i| [1, 2].contains(&(i % 4)) && g[i] % 2 == 1)
    });
}

#[test]
fn two_areas_of_a_layer_take_just_the_shapes_that_a_flood_fill_finds() {
    let mut source = Random::seed_from_u64(5);
    let shadings: Vec<usize> = (0..1 << 16)
        .filter(|bits| is_one_area(|i| bits >> i & 1 == 1) && is_one_area(|i| bits >> i & 1 == 0))
        .collect();
    let layer = "hidden 0 1 s.r1c1..r4c4\nconnected 0 s.r1c1..r4c4\nconnected 1 s.r1c1..r4c4";
    let mut allowed = 0;
    for _ in 0..8 {
        // These cells are shaded just where their digit is even.
        let tied: Vec<usize> = (0..16).sample(&mut source, 8);
        let cells: Vec<String> =
            tied.iter().map(|i| format!("r{0}c{1} s.r{0}c{1}", i / 4 + 1, i % 4 + 1)).collect();
        let expected = grids_where(|g| {
            shadings.iter().any(|bits| tied.iter().all(|&i| (g[i] + (bits >> i)) % 2 == 1))
        });
        allowed += expected.len();
        let rules = format!("{layer}\nformula '(a + b) % 2 == 1' {}", cells.join(" / "));
        assert_holds_everywhere((four(&rules), expected));
    }
    assert!((100..2000).contains(&allowed), "{allowed}");
}

#[test]
fn ways_to_fill_hidden_cells_are_not_solutions() {
    assert_means("hidden 0 9 @free\nhidden 6 7 @sum\narrow @sum / r1c1 r3c3", |g| {
        [6, 7].contains(&(g[0] + g[10]))
    });
    assert_means("hidden 1 3 k.r1c1-r1c2\none-of 1 3 k.r1c1 r4c4\ncage k.r1c1 k.r1c2 r1c1", |g| {
        g[15] % 2 == 1
    });
    assert_means("hidden 2 3 @a @b\nextra-region @a @b r1c1", |g| g[0] % 3 == 1);
}

#[test]
fn a_solution_carries_the_filling_that_the_judge_needs() {
    let puzzle = four("hidden 7 7 @sum\narrow @sum / r1c1 r1c2");
    let solution = Solver::new().solve(&puzzle).unwrap().unwrap();
    let bare = Grid::from_digits(puzzle.shape(), solution.iter().map(|(_, digit)| digit)).unwrap();
    assert_eq!(
        (puzzle.verify(&solution), puzzle.verify(&bare)),
        (Ok(()), Err(Violation::Unfilled))
    );
    assert_eq!(bare, solution);
    assert!(four("hidden 7 7 @sum\narrow @sum / r1c1 r1c3").verify(&solution).is_err());
}

#[test]
fn a_rule_that_makes_no_sense_is_an_error_that_names_its_line_and_cause() {
    for (lines, words) in [
        ("thermo r1c1 @top", ":3:1: thermo:r1c1: @top is not declared"),
        ("hidden 0 1 @a\nhidden 0 2 @a", ":4:1: hidden:@a: @a is declared twice"),
        ("hidden 0 1 r1c1", "r1c1 is in the grid"),
        ("hidden 1 0 @a", "the least and the greatest value"),
        ("hidden 0 144 @a", "from 0 to 143"),
        ("hidden 0 1 a.r1c1..r99c99", "at most 5000 hidden cells"),
        ("hidden 0 1 @shading_layer", "one to ten letters"),
        ("hidden 0 1 a.r1c1..b.r2c2", "two corners in one layer"),
        ("hidden 0 1 a.r1c1\nminimum a.r1c1", "it takes no hidden cells"),
        ("odd r1c1\neither odd r1c1\nor even r1c2", ":4:1: either: it has no end"),
        ("either odd r1c1\nor\nend", "each of its parts needs a constraint"),
        ("odd r1c1\nor even r1c2", ":4:1: either: there is an or"),
        ("either from-zero; end", "a declaration cannot stand inside it"),
        ("either odd r1c10; or odd r1c1; end", "r1c10 is outside the grid"),
        ("either odd r1c1\nodd r1c2\nend", "two or more alternatives"),
        ("either odd r1c1\nor\ntermo r1c1-r1c3\nend", "at \"termo r1c1-r1c3\""),
        ("formula '|a - b| != 3' r1c1 r1c2", "missing or out of place; it takes only"),
        ("regex '1,2' r1c1 r1c2", "a comma belongs only in a count"),
        ("automaton 'start a, accept b, a: 1 > bb' r1c1", "is a name mistyped?"),
        ("everywhere everywhere odd r1c1; end; end", "cannot stand inside another"),
        (&"either\n".repeat(100_000), "blocks nest at most 16 deep"),
        (&format!("everywhere sum 5 {}; end", "r1c1 ".repeat(30_000)), "over two million cells"),
        (&format!("chaos; chaos-arrow r1c1 / {}", "r1c1 r1c2 ".repeat(30_000)), "clauses"),
        ("formula a < b r1c1 r1c2", "it needs a formula in quotes"),
        ("formula 'a < b r1c1 r1c2", "a quote is not closed"),
        ("formula 'a < c' r1c1 r1c2", "letters for 3 cells, and is applied to 2"),
        ("formula 'a + b' r1c1 r1c2", "a comparison such as == or < is missing"),
        ("formula 'a < b < c' r1c1-r1c3", "cannot be chained"),
        ("formula 'a ^ 2 == b' r1c1 r1c2", "it takes only"),
        ("formula 'a + * b > 2' r1c1 r1c2", "at character 5, before \"* b > 2\""),
        ("formula 'a < 2 and (a < b) == (b < 3) == (a < 3)' r1c1 r1c2", "cannot be chained"),
        (&format!("formula '{}a' r1c1", "-".repeat(100)), "at its end: a comparison such as"),
        (&format!("formula '{}a' r1c1", "NOT ".repeat(9999)), "at most 100 signs"),
        ("formula 'sqrt(a) == b' r1c1 r1c2", "the word \"sqrt\""),
        ("formula 'a < g' r1c1-r1c7", "over a million ways"),
        (&format!("formula '{}a{} < 1 <' r1c1", "(".repeat(30), ")".repeat(30)), "cannot be read"),
        (&format!("formula '{}a' r1c1", "not ".repeat(9999)), "at most 100 signs"),
        ("regex '(12' r1c1 r1c2", "unclosed group"),
        ("regex '.*1.{30}' r1c1 r1c2", "at most 20000 states"),
        ("automaton 'start s, s: 1 > s' r1c1", "one to accept"),
        ("automaton 'start s, accept s, s 1 s' r1c1", "\"s 1 s\" is not like"),
        ("weighted-sum '1 2 = 5' r1c1", "2 weights and 1 cells"),
        ("thermo 'a' r1c1", "it takes no text in quotes"),
        ("from-zero\nquadruple 9 r1c1 r1c2", "9 is not from 0 to 8"),
    ] {
        pipe(&format!("\n[constraints]\n{lines}\n"), &["count"]).fails_saying(words);
    }
}

#[test]
fn digits_from_zero_are_listed_as_they_are_shown() {
    let answer = |cells: &str, args: &[&str]| {
        let text =
            format!("[puzzle]\n{cells}\n[constraints]\nfrom-zero\nformula 'a<-b+9' r1c1 r1c2\n");
        pipe(&text, args).out
    };
    let nearly = "0123\n2301\n1032\n321.";
    assert_eq!(answer(nearly, &["hint", "--format", "line"]), "hidden-single r4c4=0\n");
    assert!(
        answer(nearly, &["hint", "--format", "json"])
            .contains(r#""facts":["0@b4"],"places":["r4c4=0"]"#)
    );
    assert_eq!(answer(nearly, &["verify", "--format", "line", "--entries", "r4c4=0"]), "solved\n");
    assert!(
        answer("0123\n2301\n1032\n3211", &["explain", "--format", "line"]).contains("fixes=r4c4=0")
    );
    assert!(
        answer("0...\n....\n....\n....", &["explain", "--format", "json"])
            .contains(r#""r1c1":[0],"r1c2":[1,2,3]"#)
    );
}

fn on_empty_4x4(rules: &str) -> Result<Puzzle, sudoku_sat::text::ReadError> {
    format!("[puzzle]\n................\n[constraints]\n{rules}").parse()
}

#[test]
fn a_rule_means_the_same_however_it_is_worked_out() {
    for (rules, count) in [
        (r#"formula "a * 4000000000 * 4000000000 > 0" r1c1"#, "288"),
        (r#"formula "a == 1 or 4 / (a - 1) > 0" r1c1"#, "216"),
        (r#"formula "4 / (a - 1) > 0 or a == 1" r1c1"#, "216"),
        (r#"formula "not (a != 1 and 4 % (a - 1) > 9)" r1c1"#, "216"),
        (r#"formula "not a == b + 1" r1c1 r1c2"#, "216"),
        (r#"formula "not a == 1 and a < 3" r1c1"#, "72"),
        (r#"formula "NOT (a < 3) == (b < 3)" r1c1 r1c2"#, "192"),
        (r#"formula "!(a=1) && -a * 2 - -1 < -min(4, 5, 6,) || a = 1" r1c1"#, "216"),
        (r#"regex "^[1-9][^0]" r1c1 r1c2"#, "288"),
        ("from-zero\nx-sum 0 r1c1-r1c4", "72"),
    ] {
        assert_eq!(
            Solver::new().count(&on_empty_4x4(rules).unwrap(), 999).unwrap().to_string(),
            count,
            "{rules}"
        );
    }
}

#[test]
fn a_slip_that_would_change_the_count_is_an_error() {
    for (rules, words) in [
        (r#"formula "a * 10000000000000000000 * 100000000000000000000 > 0" r1c1"#, "38 digits"),
        (r#"regex "1-4 ." r1c1 r1c2"#, "'-' has no meaning"),
        (r#"regex "[1-] ." r1c1 r1c2"#, "'-' has no meaning"),
        (r#"regex "1 ^2" r1c1 r1c2"#, "'^' has no meaning"),
        (r#"regex "12]" r1c1 r1c2"#, "']' has no meaning"),
        (r#"regex "[15] ." r1c1 r1c2"#, "5 is not from 1 to 4"),
        ("hidden 0 1 s.r1c1\nregex '2' s.r1c1", "no list of values from 0 to 1"),
        ("hidden 0 1 s.r1c1\nregex '0 .' r1c1 r1c2", "no list of values from 1 to 4"),
        ("automaton 'start s, accept t, s: 12 > t' r1c1", "no list of values"),
        ("automaton 'start x, accept t, s: 1 > t' r1c1", "no list of values"),
        (r#"each-pair "a < b" r1c1"#, "two or more cells"),
        (r#"all-pairs "a < b" r1c1 r1c2 / r2c1"#, "two or more cells"),
        ("same-digits r1c1 r1c2 / r3c1", "as many cells"),
    ] {
        let error = on_empty_4x4(rules).unwrap_err();
        assert!(error.cause().contains(words), "{rules}: {error}");
    }
}

#[test]
fn a_hidden_cell_that_no_clause_uses_still_gets_a_value() {
    let puzzle = on_empty_4x4("hidden 6 7 @t").unwrap();
    for &encoding in sudoku_sat::Encoding::ALL {
        let solver = Solver::new().encoding(encoding);
        assert_eq!(puzzle.verify(&solver.smallest(&puzzle).unwrap().unwrap()), Ok(()));
    }
    let solution = Solver::new().solve(&puzzle).unwrap().unwrap();
    let model: String = solution
        .iter()
        .zip(0..)
        .flat_map(|((_, digit), cell)| {
            (1..=4).map(move |value| {
                format!("{}{} ", if value == digit.value() { "" } else { "-" }, 4 * cell + value)
            })
        })
        .collect();
    let answer: sudoku_sat::Answer = format!("SAT\n{model}0").parse().unwrap();
    assert_eq!(
        answer.decode(&Solver::new().formula(&puzzle).unwrap()),
        Ok(sudoku_sat::Decoded::Solution(solution))
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_grid_keeps_its_hidden_cells_through_serde() {
    let puzzle = on_empty_4x4("hidden 6 7 @t\nhidden 0 1 s.r1c1..r2c2\nchaos").unwrap();
    let solution = Solver::new().solve(&puzzle).unwrap().unwrap();
    let read: Grid = serde_json::from_str(&serde_json::to_string(&solution).unwrap()).unwrap();
    assert_eq!(puzzle.verify(&read), Ok(()));
}

#[test]
fn a_large_area_is_connected_without_a_long_search() {
    let meter = sudoku_sat::sat::Meter::new();
    let puzzle = four("hidden 0 1 s.r1c1..r24c24\nconnected 1 s.r1c1..r24c24");
    assert!(Solver::new().meter(&meter).solve(&puzzle).unwrap().is_some());
    assert!(meter.stats().conflicts < Some(100), "{:?}", meter.stats());
}
