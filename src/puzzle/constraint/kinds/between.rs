//! Between lines.

use super::*;

pub(crate) static BETWEEN: Kind = Kind {
    name: "between",
    noun: "between line",
    sentence: "Digits on a thin line lie strictly between those in the circles at its ends.",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("betweenline"),
    breach: |c, _, digits| {
        let ([first, last], inner) = c.ends()?;
        let (a, b) = (digits.at(first)?, digits.at(last)?);
        c.broken_unless(
            inner
                .iter()
                .filter_map(|&cell| digits.at(cell))
                .all(|value| a.min(b) < value && value < a.max(b)),
        )
    },
    means: |c, _, meaning| {
        let Some(([first, last], inner)) = c.ends() else { return };
        // Each of the three digits moves on from the one before, and both moves go the same way.
        let next = |[before, way, _]: State, place, value| {
            let now = if value > before { 1 } else { 2 };
            (place == 0 || value != before && (place < 2 || now == way)).then_some([value, now, 0])
        };
        for &cell in inner {
            meaning.automaton(&[first, cell, last], next, |_| true);
        }
    },
    marks: |c, _| {
        c.end_cells()
            .map(|cell| Mark::Ring(vec![cell]))
            .chain([Mark::Thread(c.cells().to_vec())])
            .collect()
    },
};
