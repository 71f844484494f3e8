//! Rules that setters know by name, and that are no kinds here: each is a general rule with a face.

use itertools::{Itertools, chain};

use super::Look;
use crate::{
    Cell, Shape,
    puzzle::{
        Domain,
        constraint::{Face, Hue, MarkStyle, kinds::reachable_sums},
    },
};

pub(crate) struct Custom {
    /// Its name in a meaning.
    pub name: &'static str,
    pub noun: &'static str,
    /// `{}` stands for its number.
    pub sentence: &'static str,
    pub(super) cues: &'static str,
    /// A rule for the whole grid has none, and one for any family as a whole has `Other`.
    pub(super) look: Option<Look>,
    /// The number that it has unless it is given one, if it takes any.
    pub usual: Option<usize>,
    /// Whether it most often comes on top of another rule for the same drawings.
    pub(super) is_addition: bool,
    /// Its constraint on one clue. That is empty if it always holds, and `None` if the clue does not fit.
    states: fn(Clue) -> Option<String>,
}

const PLAIN: Custom = Custom {
    name: "",
    noun: "",
    sentence: "",
    cues: "",
    look: None,
    usual: None,
    is_addition: false,
    states: |_| None,
};
/// An automaton has a state for each sum up to this.
const LARGEST_PIECE: usize = 200;
/// A loop takes an automaton for each of its cells.
const LONGEST_LOOP: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Clue<'a> {
    pub cells: &'a [Cell],
    pub label: &'a str,
    pub number: usize,
    pub shape: Shape,
    pub digits: Domain,
}

impl Custom {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|custom| custom.name.eq_ignore_ascii_case(name))
    }

    /// What it states, with its face.
    pub(super) fn line(&self, clue: Clue) -> Option<String> {
        let face = Face::new(self.noun, &self.sentence.replace("{}", &clue.number.to_string()));
        let face = match self.look {
            Some(look) if look.is_line() => {
                face.marked(MarkStyle::Line, Some(Hue::Grey)).on(clue.cells)
            }
            Some(_) => face,
            None => face.marked(MarkStyle::None, None),
        };
        (self.states)(clue).map(|rule| if rule.is_empty() { rule } else { format!("{rule}{face}") })
    }
}

fn listed(cells: &[Cell]) -> String {
    cells.iter().join(" ")
}

fn on_threes(formula: &str, cells: &[Cell]) -> String {
    let threes = cells.windows(3).map(listed).join(" / ");
    if threes.is_empty() { threes } else { format!("formula \"{formula}\" {threes}") }
}

fn either(alternatives: impl IntoIterator<Item = String>) -> String {
    format!("either {}; end", alternatives.into_iter().join("; or "))
}

/// The `cells` add up to the others, each of which has a weight.
fn balance(cells: &[Cell], others: &[(Cell, usize)]) -> String {
    let weights = chain(
        cells.iter().map(|_| "1".to_owned()),
        others.iter().map(|(_, weight)| format!("-{weight}")),
    );
    let cells = chain(cells, others.iter().map(|(cell, _)| cell));
    format!("weighted-sum \"{} = 0\" {}", weights.format(" "), cells.format(" "))
}

fn with_ends(cells: &[Cell], rule: impl Fn(Cell, &[Cell], Cell) -> String) -> Option<String> {
    let [first, inner @ .., last] = cells else { return None };
    Some(rule(*first, inner, *last))
}

/// The state is the sum of the piece so far. A loop may be cut anywhere.
fn in_pieces(Clue { cells, number: total, digits, .. }: Clue) -> Option<String> {
    if !(1..=LARGEST_PIECE).contains(&total) {
        return None;
    }
    let step = |(sum, digit)| {
        let next = if digit == 0 { sum } else { sum % total + digit };
        (next <= total).then(|| format!("s{sum}: {digit} > s{next}"))
    };
    let moves = (0..=total).cartesian_product(digits.values()).filter_map(step).join(", ");
    let along = |cells: &[Cell]| {
        format!("automaton \"start s0, accept s{total}, {moves}\" {}", listed(cells))
    };
    match cells {
        [first, ring @ ..] if ring.last() == Some(first) => {
            (ring.len() <= LONGEST_LOOP).then(|| {
                either((0..ring.len()).map(|cut| along(&[&ring[cut..], &ring[..cut]].concat())))
            })
        }
        _ => Some(along(cells)),
    }
}

fn bounded_cage(Clue { cells, label, shape, digits, .. }: Clue) -> Option<String> {
    let label = label.to_lowercase().replace(' ', "");
    let (sign, bound) =
        label.split_at(label.find(|c: char| c.is_ascii_digit()).unwrap_or(label.len()));
    let allows: fn(usize, usize) -> bool = match (sign, bound) {
        ("", _) => return Some(format!("cage {bound} {}", listed(cells))),
        ("odd" | "o", "") => |total, _| total % 2 == 1,
        ("even" | "e", "") => |total, _| total % 2 == 0,
        (_, "") => return None,
        ("<", _) => |total, bound| total < bound,
        (">", _) => |total, bound| total > bound,
        ("<=" | "≤", _) => |total, bound| total <= bound,
        (">=" | "≥", _) => |total, bound| total >= bound,
        _ => return None,
    };
    let bound = if bound.is_empty() { 0 } else { bound.parse().ok()? };
    let totals = reachable_sums(cells.len(), shape.digit_count())?
        .map(|total| total - cells.len() * (1 - digits.least));
    let cages = totals
        .filter(|&total| allows(total, bound))
        .map(|total| format!("cage {total} {}", listed(cells)));
    cages.at_most_one().unwrap_or_else(|several| Some(either(several)))
}

fn magic_square(cells: &[Cell]) -> Option<String> {
    let cells = cells.iter().copied().sorted().collect_vec();
    let square = (0..3).cartesian_product(0..3);
    let lines =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let sums = || lines.iter().map(|line| listed(&line.map(|place| cells[place]))).join(" / ");
    cells
        .iter()
        .map(|&cell| cells[0].offset_to(cell))
        .eq(square)
        .then(|| format!("equal-sums {}", sums()))
}

pub(crate) static ALL: [Custom; 20] = [
    Custom {
        name: "parity-line",
        noun: "parity line",
        sentence: "Odd and even digits take turns along the line.",
        cues: "parity+line, alternat parity|odd, odd even adjacent|neighbo|pair line, differ|opposite parity line",
        look: Some(Look::Line),
        states: |clue| Some(format!("each-pair \"(a + b) % 2 == 1\" {}", listed(clue.cells))),
        ..PLAIN
    },
    Custom {
        name: "unique-line",
        noun: "line without repeats",
        sentence: "Digits do not repeat on the line.",
        cues: "unique+line, not+repeat|repeated line -consecutive -segment -cage -diagonal -row -region",
        look: Some(Look::Line),
        is_addition: true,
        states: |clue| Some(format!("cage {}", clue.cells.iter().unique().join(" "))),
        ..PLAIN
    },
    Custom {
        name: "unique-circles",
        noun: "circles without repeats",
        sentence: "The digits in the circles all differ.",
        cues: "circle|bulb different|distinct|unique all|each|every|must -arrow+sum -indicat -number -colo, circle not+repeat -arrow -line -cage, not+2+circle same|identical",
        look: Some(Look::Ring),
        is_addition: true,
        states: |clue| Some(format!("cage {}", listed(clue.cells))),
        ..PLAIN
    },
    Custom {
        name: "unique-family",
        noun: "clues without repeats",
        sentence: "No digit repeats among all the clues of one sort.",
        cues: "type|ruleset not repeat|duplicate|instance digit",
        look: Some(Look::Other),
        is_addition: true,
        states: |clue| Some(format!("cage {}", listed(clue.cells))),
        ..PLAIN
    },
    Custom {
        name: "sum-line",
        noun: "sum line",
        sentence: "The line can be cut into pieces that each add up to {}.",
        cues: "10+line, segment|group|string|section sum|add|total 10 -box|boxes",
        look: Some(Look::Line),
        usual: Some(10),
        states: in_pieces,
        ..PLAIN
    },
    Custom {
        name: "sequence-line",
        noun: "sequence line",
        sentence: "Digits along the line rise or fall in equal steps, or stay level.",
        cues: "arithmetic+sequence|progression, increas same|constant amount|difference",
        look: Some(Look::Line),
        states: |clue| Some(on_threes("b - a == c - b", clue.cells)),
        ..PLAIN
    },
    Custom {
        name: "same-difference",
        noun: "same-difference line",
        sentence: "All neighbours on one line have the same difference.",
        cues: "same+difference -sum",
        look: Some(Look::Line),
        states: |clue| Some(on_threes("abs(b - a) == abs(c - b)", clue.cells)),
        ..PLAIN
    },
    Custom {
        name: "rising-line",
        noun: "rising line",
        sentence: "Digits rise from one end of the line to the other, and either may be the low one.",
        cues: "increas|ascend 1+end other, ambiguous+thermo, bulb not+shown|given|known|marked",
        look: Some(Look::Line),
        states: |Clue { cells, .. }| {
            Some(either(
                [listed(cells), cells.iter().rev().join(" ")].map(|way| format!("thermo {way}")),
            ))
        },
        ..PLAIN
    },
    Custom {
        name: "factor-line",
        noun: "factor line",
        sentence: "Of two neighbours on the line, one divides the other.",
        cues: "factor+line, adjacent|neighbo multiple|divis|divide|factor other|its",
        look: Some(Look::Line),
        states: |clue| {
            Some(format!("each-pair \"max(a, b) % max(min(a, b), 1) == 0\" {}", listed(clue.cells)))
        },
        ..PLAIN
    },
    Custom {
        name: "product-sum",
        noun: "product-sum line",
        sentence: "The inner digits of the line add up to the product of its ends.",
        cues: "sum product end|ends|circle|square",
        look: Some(Look::RingedLine),
        states: |clue| {
            with_ends(clue.cells, |first, inner, last| {
                either(clue.digits.values().map(|digit| {
                    format!("one-of {digit} {first}; {}", balance(inner, &[(last, digit)]))
                }))
            })
        },
        ..PLAIN
    },
    Custom {
        name: "split-pea",
        noun: "split pea line",
        sentence: "The inner digits of the line add up to the number that its ends make, in either order.",
        cues: "split+pea, pea+line, sum concatenat",
        look: Some(Look::RingedLine),
        states: |clue| {
            with_ends(clue.cells, |first, inner, last| {
                either(
                    [[(first, 10), (last, 1)], [(first, 1), (last, 10)]]
                        .map(|ends| balance(inner, &ends)),
                )
            })
        },
        ..PLAIN
    },
    Custom {
        name: "average-arrow",
        noun: "average arrow",
        sentence: "The digit in the circle is the average of those along its arrow.",
        cues: "average|mean arrow circle",
        look: Some(Look::Arrow),
        states: |Clue { cells, .. }| match cells {
            [bulb, shaft @ ..] if !shaft.is_empty() => {
                Some(balance(shaft, &[(*bulb, shaft.len())]))
            }
            _ => None,
        },
        ..PLAIN
    },
    Custom {
        name: "frame-sum",
        noun: "frame sum",
        sentence: "The number outside is the sum of the first three digits from there.",
        cues: "sum first|nearest|closest+3",
        look: Some(Look::Outside),
        usual: Some(15),
        states: |Clue { cells, number, .. }| {
            Some(format!("sum {number} {}", listed(cells.get(..3)?)))
        },
        ..PLAIN
    },
    Custom {
        name: "bounded-cage",
        noun: "cage with a bound",
        sentence: "Digits in the cage differ, and their sum is odd or even, or below or above a number, as it says.",
        cues: "cage sum|total odd|even|parity|inequalit",
        look: Some(Look::Cage),
        states: bounded_cage,
        ..PLAIN
    },
    Custom {
        name: "magic-square",
        noun: "magic square",
        sentence: "The rows, columns and diagonals of the square have the same sum.",
        cues: "magic+square",
        look: Some(Look::Shade),
        states: |clue| magic_square(clue.cells),
        ..PLAIN
    },
    Custom {
        name: "magic-centre",
        noun: "magic square",
        sentence: "The rows, columns and diagonals of the central box have the same sum.",
        cues: "magic+square central|middle|centre|center, magic+square box|boxes+5",
        states: |Clue { shape, .. }| match shape == Shape::CLASSIC {
            true => magic_square(&Vec::from_iter(Cell::at(3, 3).rectangle_to(Cell::at(5, 5)))),
            false => None,
        },
        ..PLAIN
    },
    Custom {
        name: "dutch-flatmates",
        noun: "Dutch flatmates rule",
        sentence: "Each 5 has a 1 directly above it, or a 9 directly below it.",
        cues: "5 1 above 9 below",
        states: |Clue { shape, .. }| {
            // At the edge a cell stands in for its missing neighbour, and a 5 is neither 1 nor 9.
            let column =
                |cell| listed(&[-1, 0, 1].map(|down| shape.step(cell, (down, 0)).unwrap_or(cell)));
            Some(format!(
                "formula \"b != 5 or a == 1 or c == 9\" {}",
                shape.cells().map(column).join(" / ")
            ))
        },
        ..PLAIN
    },
    Custom {
        name: "global-entropy",
        noun: "global entropy",
        sentence: "Every 2x2 square has one of 1 to 3, one of 4 to 6, and one of 7 to 9.",
        cues: "global+entropy, 2x2 low high, 2x2 123 456, 2x2 1+2+3 4+5+6",
        states: |_| {
            Some(format!(
                "everywhere {}end",
                ["1 2 3", "4 5 6", "7 8 9"]
                    .map(|digits| format!("at-least 1 {digits} r1c1..r2c2; "))
                    .concat()
            ))
        },
        ..PLAIN
    },
    Custom {
        name: "no-parity-runs",
        noun: "rule against runs",
        sentence: "No three cells in a row, across or down, are all odd or all even.",
        cues: "not 3 odd|parity even|same row column -box -diagonal",
        states: |Clue { shape, .. }| {
            let runs = shape
                .cells()
                .cartesian_product([(0, 1), (1, 0)])
                .filter_map(|(cell, step)| shape.ray(cell, step).get(..3).map(listed));
            Some(format!("formula \"a % 2 != b % 2 or b % 2 != c % 2\" {}", runs.format(" / ")))
        },
        ..PLAIN
    },
    Custom {
        name: "least-difference",
        noun: "rule on neighbours",
        sentence: "Cells that share a side differ by {} or more.",
        cues: "orthogonal adjacent|neighbo differ least",
        usual: Some(2),
        states: |Clue { number, .. }| {
            Some(format!(
                "everywhere each-pair \"abs(a - b) >= {number}\" r1c1 r1c2 r2c2 r2c1 r1c1; end"
            ))
        },
        ..PLAIN
    },
];
