//! Arrows. The first list of cells is the bulb or pill, and each other list is a line without it.

use super::*;

pub(crate) static ARROW: Kind = Kind {
    name: "arrow",
    noun: "arrow",
    sentence: "Digits along an arrow add up to the number in its circle or pill.",
    cues: "arrow sum|add|total",
    form: Form(Numbers::None, Cells::Lists),
    fpuzzles: Fpuzzles::Key("arrow"),
    breach: |c, _, digits| {
        let pill: String = digits.all(c.cells())?.iter().map(Value::to_string).collect();
        let mut lines = c.groups()[1..].iter();
        lines.find_map(|line| c.broken_unless(pill.parse() == Ok(digits.sum(line)?)))
    },
    means: |c, board, meaning| {
        for line in &c.groups()[1..] {
            means(c.cells(), line, board, meaning);
        }
    },
    marks: |c, _| {
        let arrows = c.shafts().map(Mark::Arrow);
        // Players read a pill from the left or from the top, unless they are told otherwise.
        let places = c.cells().iter().zip(1..).filter(|_| !c.cells().is_sorted());
        let tags = places.map(|(&cell, place)| Mark::Tag(cell, format!("#{place}")));
        arrows.chain([Mark::Ring(c.cells().to_vec())]).chain(tags).collect()
    },
};

/// A longer pill holds more than any line on a 9x9 grid adds up to.
const LONGEST_WEIGHED_PILL: usize = 3;

fn means(pill: &[Cell], line: &[Cell], board: &Surroundings, meaning: &mut Meaning) {
    let largest = |cells: &[Cell]| *board.domains.span(cells.iter().copied()).end();
    if pill.len() == 1 || (largest(pill) <= 9 && pill.len() <= LONGEST_WEIGHED_PILL) {
        let places =
            pill.iter().rev().zip(0..).map(|(&cell, place)| (cell, -(10_isize.pow(place))));
        return meaning.weighted_sum(line.iter().map(|&cell| (cell, 1)).chain(places), 0);
    }
    // A digit above 9 takes several places, so the pill is no weighted sum.
    let (length, most) = (pill.len(), line.len() * largest(line));
    let next = move |[left, ..]: State, place, value: Value| {
        let left = if place < length {
            left * 10_usize.pow(value.max(1).ilog10() + 1) + value
        } else {
            left.checked_sub(value)?
        };
        (left <= most).then_some([left, 0, 0])
    };
    meaning.automaton(&[pill, line].concat(), next, |[left, ..]| left == 0);
}
