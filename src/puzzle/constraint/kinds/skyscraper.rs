//! Skyscrapers.

use crate::puzzle::constraint::{Cells, Form, Fpuzzles, Kind, Mark, Numbers, State, Value};

pub(crate) static SKYSCRAPER: Kind = Kind {
    name: "skyscraper",
    noun: "skyscraper clue",
    sentence: "A number marked ▲ outside counts the digits that are larger than all before them from there.",
    form: Form(Numbers::Total, Cells::Side),
    fpuzzles: Fpuzzles::Key("skyscraper"),
    breach: |c, board, digits| {
        let line = digits.all(c.cells())?;
        let is_seen = |&place: &usize| line[..place].iter().all(|&nearer| nearer < line[place]);
        c.broken_unless((0..line.len()).filter(is_seen).count() == c.number(board))
    },
    means: |c, board, meaning| {
        let (size, wanted) = (board.size(), c.number(board));
        // Digits differ, so the tallest never repeats and is at least the number of cells so far.
        let next = move |[tallest, seen, _]: State, place, value: Value| {
            let state = [tallest.max(value), seen + usize::from(value > tallest), 0];
            (value != tallest && state[0] > place && state[1] <= wanted).then_some(state)
        };
        meaning.automaton(c.cells(), next, move |state| state == [size, wanted, 0]);
    },
    marks: |c, _| vec![Mark::Outside(format!("▲{}", c.label()))],
};
