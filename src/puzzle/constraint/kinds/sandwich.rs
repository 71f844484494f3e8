//! Sandwich sums.

use super::*;

pub(crate) static SANDWICH: Kind = Kind {
    name: "sandwich",
    noun: "sandwich",
    sentence: "A plain number outside is the sum of the digits between the smallest and the largest in its line.",
    form: Form(Numbers::Total, Cells::Side),
    fpuzzles: Fpuzzles::Key("sandwichsum"),
    breach: |c, board, digits| {
        let line = digits.all(c.cells())?;
        let all = board.domains.of_grid();
        let filling = line.split(|&value| value == all.least || value == all.most).nth(1)?;
        c.broken_unless(filling.iter().sum::<Value>() == c.number(board))
    },
    means,
    marks: |c, _| vec![Mark::Outside(c.label())],
};

/// A cell is inside if there is a crust on either side of it.
fn means(c: &Constraint, board: &Surroundings, meaning: &mut Meaning) {
    let (cells, all) = (c.cells(), board.domains.of_grid());
    let crusts = [all.least, all.most];
    if (meaning.has_room)(cells.len() * cells.len()) {
        let is_inside = |place: usize| {
            Condition::All(
                [&cells[..place], &cells[place + 1..]]
                    .map(|side| Condition::Any(meaning.holding(side, &crusts)))
                    .into(),
            )
        };
        meaning.state(Primitive::PartSum(PartSum {
            house: c.named_cells().zip((0..cells.len()).map(is_inside)).collect(),
            weights: all
                .values()
                .map(|value| (!crusts.contains(&value)).then_some(value))
                .collect(),
            total: c.number(board),
        }));
    }
}
