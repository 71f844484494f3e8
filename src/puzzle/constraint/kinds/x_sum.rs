//! X-sums.

use super::*;

pub(crate) static X_SUM: Kind = Kind {
    name: "x-sum",
    noun: "X-sum",
    sentence: "A number marked Σ outside is the sum of the first X digits from there, where X is the first.",
    cues: "x+sum|sums, xsum, first+x|n",
    form: Form(Numbers::Total, Cells::Side),
    fpuzzles: Fpuzzles::Key("xsum"),
    breach: |c, board, digits| {
        let count = digits.at(c.cells()[0])?;
        let Some(counted) = c.cells().get(..count) else { return c.broken_unless(false) };
        c.broken_unless(digits.sum(counted)? == c.number(board))
    },
    means,
    marks: |c, _| vec![Mark::Outside(format!("Σ{}", c.label()))],
};

fn means(c: &Constraint, board: &Surroundings, meaning: &mut Meaning) {
    let (all, first, total) = (board.domains.of_grid(), c.cells()[0], c.number(board));
    if !board.is_full_line(c.cells()) {
        // The state is how many cells are still to be counted, and their sum so far.
        let next = move |[left, sum, _]: State, place, value| {
            let left = if place == 0 { value } else { left };
            let counted = || Some([left - 1, sum + value, 0]).filter(|own| own[1] <= total);
            if left == 0 { Some([0, sum, 0]) } else { counted() }
        };
        return meaning.automaton(c.cells(), next, move |state| state == [0, total, 0]);
    }
    let is_counted = |place| Condition::Holds(first, all.digits_where(|count| count >= place));
    let house = c.named_cells().zip((1..).map(is_counted)).collect();
    let weights = all.values().map(Some).collect();
    meaning.state(Primitive::PartSum(PartSum { house, weights, total }));
    // Counted from 1, each of the digits is larger by this.
    let shift = 1 - all.least;
    let reaches = |count| {
        reachable_sums(count, board.digit_count())
            .is_some_and(|sums| sums.contains(&(total + count * shift)))
    };
    meaning.allow(first, |count| if count == 0 { total == 0 } else { reaches(count) });
}
