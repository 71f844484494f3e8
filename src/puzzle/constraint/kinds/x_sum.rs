//! X-sums.

use crate::puzzle::{
    Cage,
    constraint::{Board, Cells, Constraint, Form, Fpuzzles, Kind, Mark, Meaning, Numbers, State},
};

pub(crate) static X_SUM: Kind = Kind {
    name: "x-sum",
    noun: "X-sum",
    sentence: "A number marked Σ outside is the sum of the first X digits from there, where X is the first.",
    form: Form(Numbers::Total, Cells::Side),
    fpuzzles: Fpuzzles::Key("xsum"),
    breach: |c, board, digits| {
        let count = digits.at(c.cells()[0])?;
        c.broken_unless(digits.sum(&c.cells()[..count])? == c.number(board))
    },
    means,
    marks: |c, _| vec![Mark::Outside(format!("Σ{}", c.label()))],
};

fn means(c: &Constraint, board: &Board, meaning: &mut Meaning) {
    let (size, wanted) = (board.size(), c.number(board));
    // The state is how many digits are still to be added, and what they must make.
    let next = move |[count, sum, _]: State, place, value| {
        let (count, sum) = if place == 0 { (value, wanted) } else { (count, sum) };
        if count == 0 {
            return Some([0; 3]);
        }
        let sum = sum.checked_sub(value)?;
        Cage::reachable_sums(count - 1, size)?.contains(&sum).then_some([count - 1, sum, 0])
    };
    meaning.automaton(c.cells(), next, |_| true);
}
