//! X-sums.

use super::*;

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

fn means(c: &Constraint, board: &Surroundings, meaning: &mut Meaning) {
    let (all, first, total) = (board.domains.of_grid(), c.cells()[0], c.number(board));
    let is_counted = |place| Condition::Holds(first, all.digits_where(|count| count >= place));
    let house = c.named_cells().zip((1..).map(is_counted)).collect();
    meaning.state(Primitive::PartSum(PartSum {
        house,
        weights: all.values().map(Some).collect(),
        total,
    }));
    // Counted from 1, each of the digits is larger by this.
    let shift = 1 - all.least;
    let reaches = |count| {
        reachable_sums(count, board.digit_count())
            .is_some_and(|sums| sums.contains(&(total + count * shift)))
    };
    meaning.allow(first, |count| if count == 0 { total == 0 } else { reaches(count) });
}
