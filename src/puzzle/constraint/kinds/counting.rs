//! How often values occur among some cells.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::*;

pub(crate) static EXACTLY: Kind = Kind {
    name: "exactly",
    noun: "exact count",
    sentence: "In an exactly rule, the first number says how many of its cells hold one of the others.",
    cues: "",
    form: Form(Numbers::Values(1), Cells::Area),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| breach(c, digits, c.values()[0]..=c.values()[0]),
    means: |c, _, meaning| means(c, meaning, c.values()[0]..=c.values()[0]),
    marks: |c, _| c.outlines("#"),
};

pub(crate) static AT_LEAST: Kind = Kind {
    name: "at-least",
    noun: "least count",
    sentence: "In an at-least rule, the first number is the fewest of its cells that hold one of the others.",
    breach: |c, _, digits| breach(c, digits, c.values()[0]..=c.cells().len()),
    means: |c, _, meaning| means(c, meaning, c.values()[0]..=c.cells().len()),
    ..EXACTLY
};

pub(crate) static AT_MOST: Kind = Kind {
    name: "at-most",
    noun: "greatest count",
    sentence: "In an at-most rule, the first number is the most of its cells that hold one of the others.",
    breach: |c, _, digits| breach(c, digits, 0..=c.values()[0]),
    means: |c, _, meaning| means(c, meaning, 0..=c.values()[0]),
    ..EXACTLY
};

fn breach(c: &Constraint, digits: &Digits, times: RangeInclusive<Value>) -> Option<Violation> {
    c.broken_unless(times.contains(&occurrences(&digits.all(c.cells())?, &c.values()[1..])))
}

fn means(c: &Constraint, meaning: &mut Meaning, times: RangeInclusive<Value>) {
    meaning.count(meaning.holding(c.cells(), &c.values()[1..]), times);
}

fn occurrences(found: &[Value], wanted: &[Value]) -> usize {
    found.iter().filter(|value| wanted.contains(value)).count()
}

pub(crate) static COUNT: Kind = Kind {
    name: "count",
    noun: "counting cell",
    sentence: "The first cell of a count rule says how many of its other cells hold one of its numbers.",
    cues: "",
    form: Form(Numbers::Values(0), Cells::Led),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        let times = occurrences(&digits.all(&c.groups()[1])?, c.values());
        c.broken_unless(digits.sum(c.cells())? == times)
    },
    means: |c, _, meaning| {
        meaning.count_in(c.cells()[0], 0, meaning.holding(&c.groups()[1], c.values()))
    },
    marks: |c, _| c.ring(),
};

pub(crate) static COUNT_DISTINCT: Kind = Kind {
    name: "count-distinct",
    noun: "count of different digits",
    sentence: "The first cell of a count-distinct rule says how many different values its other cells hold.",
    cues: "",
    form: Form(Numbers::None, Cells::Led),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        let different = BTreeSet::from_iter(digits.all(&c.groups()[1])?);
        c.broken_unless(digits.sum(c.cells())? == different.len())
    },
    means: |c, _, meaning| {
        let cells = &c.groups()[1];
        meaning.count_in(c.cells()[0], 0, meaning.different_values(cells));
        meaning.allow(c.cells()[0], |value| (1..=cells.len()).contains(&value));
    },
    marks: |c, _| c.ring(),
};

pub(crate) static SAME_DIGITS: Kind = Kind {
    name: "same-digits",
    noun: "same-digits rule",
    sentence: "The outlines of a same-digits rule, marked ≡, hold the same digits in any order.",
    cues: "",
    form: Form(Numbers::None, Cells::Several),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        let lists = c.groups().iter().filter_map(|cells| digits.all(cells));
        c.broken_unless(lists.update(|list| list.sort_unstable()).all_equal())
    },
    means: |c, board, meaning| {
        for [one, other] in c.groups().array_windows() {
            if let (&[a], &[b]) = (&one[..], &other[..]) {
                meaning.relate([[a, b]], |a, b| a == b);
                continue;
            }
            for value in board.domains.span(one.iter().chain(other).copied()) {
                let side = |cells, weight| {
                    meaning.holding(cells, &[value]).into_iter().map(move |holds| (holds, weight))
                };
                meaning.weigh(side(one, 1).chain(side(other, -1)).collect(), 0..=0);
            }
        }
    },
    marks: |c, _| c.outlines("≡"),
};
