//! Quadruples: digits that stand around a corner.

use std::collections::BTreeSet;

use super::*;

pub(crate) static QUADRUPLE: Kind = Kind {
    name: "quadruple",
    noun: "quadruple",
    sentence: "The digits in a circle on a corner all stand in the cells around it.",
    cues: "quad, circle surround|touch|around|adjacent appear|placed|contain",
    form: Form(Numbers::Digits, Cells::Set),
    fpuzzles: Fpuzzles::Key("quadruple"),
    breach: |c, _, digits| {
        let found = digits.all(c.cells())?;
        let is_there = |&value: &Value| count(&found, value) >= count(c.values(), value);
        c.broken_unless(c.values().iter().all(is_there))
    },
    means,
    marks: |c, _| vec![Mark::Token(Token::Badge, c.cell_set(), c.label())],
};

fn count(values: &[Value], wanted: Value) -> usize {
    values.iter().filter(|&&value| value == wanted).count()
}

fn means(c: &Constraint, board: &Surroundings, meaning: &mut Meaning) {
    for wanted in BTreeSet::from_iter(c.values().iter().copied()) {
        let (times, digit) = (count(c.values(), wanted), board.domains.of_grid().digit(wanted));
        let digit = digit.filter(|_| !c.has_hidden_cells());
        if let Some(digit) = digit {
            meaning.state(Primitive::Somewhere(c.cell_set(), digit));
        }
        if times > 1 || digit.is_none() {
            let tally = move |[seen, ..]: State, _, value| {
                Some([times.min(seen + usize::from(value == wanted)), 0, 0])
            };
            meaning.automaton(c.cells(), tally, move |[seen, ..]| seen == times);
        }
    }
    if c.values().len() == c.cells().len() {
        for cell in c.named_cells() {
            meaning.allow(cell, |value| c.values().contains(&value));
        }
    }
}
