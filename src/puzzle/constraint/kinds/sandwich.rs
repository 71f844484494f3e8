//! Sandwich sums.

use crate::puzzle::{
    Cage,
    constraint::{
        Board, Cells, Constraint, Form, Fpuzzles, Kind, Mark, Meaning, Numbers, State, Value,
    },
};

pub(crate) static SANDWICH: Kind = Kind {
    name: "sandwich",
    noun: "sandwich",
    sentence: "A plain number outside is the sum of the digits between the smallest and the largest in its line.",
    form: Form(Numbers::Total, Cells::Side),
    fpuzzles: Fpuzzles::Key("sandwichsum"),
    breach: |c, board, digits| {
        let line = digits.all(c.cells())?;
        let filling = line.split(|&value| value == 1 || value == board.size()).nth(1)?;
        c.broken_unless(filling.iter().sum::<Value>() == c.number(board))
    },
    means,
    marks: |c, _| vec![Mark::Outside(c.label())],
};

fn means(c: &Constraint, board: &Board, meaning: &mut Meaning) {
    let (size, wanted) = (board.size(), c.number(board));
    // The filling has different digits from 2 to size - 1, which are those from 1 up, each plus one.
    let can_fill = move |count: usize| {
        Cage::reachable_sums(count, size - 2)
            .is_some_and(|sums| wanted >= count && sums.contains(&(wanted - count)))
    };
    let next =
        move |[crusts, count, sum]: State, _, value| match (crusts, value == 1 || value == size) {
            (0, true) => Some([1, 0, 0]),
            (1, true) => (sum == wanted && can_fill(count)).then_some([2, 0, 0]),
            (1, false) => (sum + value <= wanted).then_some([1, count + 1, sum + value]),
            (_, true) => None,
            (_, false) => Some([crusts, 0, 0]),
        };
    meaning.automaton(c.cells(), next, |[crusts, ..]| crusts == 2);
}
