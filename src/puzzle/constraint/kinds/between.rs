//! Between lines.

use super::*;

pub(crate) static BETWEEN: Kind = Kind {
    name: "between",
    noun: "between line",
    sentence: "Digits on a thin line lie strictly between those in the circles at its ends.",
    cues: "between circle|ends|end|bulb",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("betweenline"),
    breach: |c, _, digits| {
        let ([first, last], inner) = c.ends()?;
        let (a, b) = (digits.at(first)?, digits.at(last)?);
        let mut inner = inner.iter().filter_map(|&cell| digits.at(cell));
        c.broken_unless(inner.all(|value| a.min(b) < value && value < a.max(b)))
    },
    means: |c, _, meaning| passes_inner_cells(c, meaning, true),
    marks: |c, _| c.end_rings().chain([Mark::Thread(c.cells().to_vec())]).collect(),
};

/// The digits move from one end to each inner cell and then to the other end: on in the same
/// direction, or else back.
pub(super) fn passes_inner_cells(c: &Constraint, meaning: &mut Meaning, goes_on: bool) {
    let Some(([first, last], inner)) = c.ends() else { return };
    let next = move |[before, way, _]: State, place, value| {
        let now = if value > before { 1 } else { 2 };
        let is_move = value != before && (place < 2 || (now == way) == goes_on);
        (place == 0 || is_move).then_some([value, now, 0])
    };
    for &cell in inner {
        meaning.automaton(&[first, cell, last], next, |_| true);
    }
}
