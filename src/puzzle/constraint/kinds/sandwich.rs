//! Sandwich sums.

use super::*;

pub(crate) static SANDWICH: Kind = Kind {
    name: "sandwich",
    noun: "sandwich",
    sentence: "A plain number outside is the sum of the digits between the smallest and the largest in its line.",
    cues: "sandwich, crust, between 1 9, between lowest|smallest highest|largest",
    form: Form(Numbers::Total, Cells::Side),
    fpuzzles: Fpuzzles::Key("sandwichsum"),
    breach: |c, board, digits| {
        let line = digits.all(c.cells())?;
        let crusts = [*line.iter().min()?, *line.iter().max()?];
        let filling = line.split(|value| crusts.contains(value)).nth(1)?;
        c.broken_unless(filling.iter().sum::<Value>() == c.number(board))
    },
    means,
    marks: |c, _| vec![Mark::Outside(c.label())],
};

/// A cell is inside if there is a crust on either side of it.
fn means(c: &Constraint, board: &Surroundings, meaning: &mut Meaning) {
    let (cells, all) = (c.cells(), board.domains.of_grid());
    if !board.is_full_line(cells) {
        return with_any_crusts(cells, all, c.number(board), meaning);
    }
    let crusts = [all.least, all.most];
    if (meaning.has_room)(cells.len() * cells.len()) {
        let has_crust = |side| Condition::Any(meaning.holding(side, &crusts));
        let sides = |place: usize| [&cells[..place], &cells[place + 1..]];
        let is_inside = |place| Condition::All(sides(place).map(has_crust).into());
        let house = c.named_cells().zip((0..cells.len()).map(is_inside)).collect();
        let weight = |value| (!crusts.contains(&value)).then_some(value);
        let weights = all.values().map(weight).collect();
        meaning.state(Primitive::PartSum(PartSum { house, weights, total: c.number(board) }));
    }
}

/// A short line may have any two digits for its smallest and its largest.
fn with_any_crusts(cells: &[Cell], all: Domain, total: Value, meaning: &mut Meaning) {
    let mut alternatives = Vec::new();
    for least in all.values() {
        for most in least + cells.len() - 1..=all.most {
            let next = move |[crusts, sum, _]: State, _, value| match value {
                _ if value == least || value == most => Some([crusts + 1, sum, 0]),
                _ if value < least || value > most => None,
                _ => Some([crusts, sum + value * (crusts % 2), 0]).filter(|own| own[1] <= total),
            };
            let wanted = [cells.len().min(2), total, 0];
            let accepts = move |state| state == wanted;
            alternatives.push(meaning.apart(|meaning| meaning.automaton(cells, next, accepts)));
        }
    }
    meaning.state(Primitive::Either(alternatives));
}
