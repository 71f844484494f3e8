//! Counting circles.

use super::*;

pub(crate) static COUNTING_CIRCLES: Kind = Kind {
    name: "counting-circles",
    noun: "counting circles",
    sentence: "A digit in a counting circle says how many of those circles hold it.",
    cues: "counting+circle, circle how+many|number contain|appear",
    form: Form(Numbers::None, Cells::Area),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        let mut found = digits.all(c.cells())?;
        found.sort_unstable();
        c.broken_unless(found.chunk_by(|a, b| a == b).all(|alike| alike.len() == alike[0]))
    },
    means,
    marks: |c, _| c.named_cells().map(|cell| Mark::Ring(vec![cell])).collect(),
};

fn means(c: &Constraint, board: &Surroundings, meaning: &mut Meaning) {
    let mut occurring = Vec::new();
    for value in board.domains.span(c.named_cells()) {
        let occurs = || Condition::Any(meaning.holding(c.cells(), &[value]));
        occurring.push((occurs(), value as isize));
        let circles = meaning.holding(c.cells(), &[value]).into_iter().map(|holds| (holds, 1));
        meaning.weigh(circles.chain([(occurs(), -(value as isize))]).collect(), 0..=0);
    }
    // It follows that the values that occur add up to the number of circles.
    meaning.weigh(occurring, c.cells().len() as isize..=c.cells().len() as isize);
}
