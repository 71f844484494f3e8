//! Any rule on a few cells, as the list of what they may hold.

use super::*;

pub(crate) static TABLE: Kind = Kind {
    name: "table",
    noun: "table",
    sentence: "Digits in an outline marked T follow the setter's own rule.",
    cues: "",
    form: Form(Numbers::Rows, Cells::List),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        let found = digits.all(c.cells())?;
        c.broken_unless(c.values().chunks(found.len()).any(|row| row == found))
    },
    means: |c, _, meaning| {
        let mut rows: Vec<Vec<Value>> =
            c.values().chunks(c.cells().len()).map(<[Value]>::to_vec).collect();
        rows.sort();
        // The state is the range of the sorted rows that start with the digits so far.
        let next = move |[start, end, _]: State, place, value| {
            let range = if place == 0 { &rows[..] } else { &rows[start..end] };
            let before =
                |limit| start + range.partition_point(|row: &Vec<Value>| row[place] < limit);
            (before(value) < before(value + 1)).then(|| [before(value), before(value + 1), 0])
        };
        meaning.automaton(c.cells(), next, |_| true);
    },
    marks: |c, _| c.outlines("T"),
};
