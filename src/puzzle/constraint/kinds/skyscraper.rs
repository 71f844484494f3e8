//! Skyscrapers.

use super::*;

pub(crate) static SKYSCRAPER: Kind = Kind {
    name: "skyscraper",
    noun: "skyscraper clue",
    sentence: "A number marked ▲ outside counts the digits that are larger than all before them from there.",
    cues: "skyscraper, building",
    form: Form(Numbers::Total, Cells::Side),
    fpuzzles: Fpuzzles::Key("skyscraper"),
    breach: |c, board, digits| {
        let line = digits.all(c.cells())?;
        let is_seen =
            |&place: &usize| line[place] > line[..place].iter().copied().max().unwrap_or(0);
        c.broken_unless((0..line.len()).filter(is_seen).count() == c.number(board))
    },
    means: |c, board, meaning| {
        let (all, wanted) = (board.domains.of_grid(), c.number(board));
        let is_full = board.is_full_line(c.cells());
        // In a full line the tallest never repeats, and the cells so far all fit below it.
        let next = move |[tallest, seen, _]: State, place, value: Value| {
            let state = [tallest.max(value), seen + usize::from(value > tallest), 0];
            let fits = (value != tallest || place == 0) && state[0] >= place + all.least;
            ((fits || !is_full) && state[1] <= wanted).then_some(state)
        };
        let accepts =
            move |[tallest, seen, _]: State| seen == wanted && (tallest == all.most || !is_full);
        meaning.automaton(c.cells(), next, accepts);
    },
    marks: |c, _| vec![Mark::Outside(format!("▲{}", c.label()))],
};
