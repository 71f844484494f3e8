//! One connected area of given values, as in yin-yang, caves and loops.

use super::*;

pub(crate) static CONNECTED: Kind = Kind {
    name: "connected",
    noun: "connected area",
    sentence: "In a connected rule, the cells that hold one of its numbers make one area, joined by their sides.",
    cues: "",
    form: Form(Numbers::Values(0), Cells::Area),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        let found = c.named_cells().zip(digits.all(c.cells())?);
        let area: Vec<_> =
            found.filter(|(_, value)| c.values().contains(value)).map(|(cell, _)| cell).collect();
        c.broken_unless(!area.is_empty() && are_connected(area))
    },
    means: |c, board, meaning| {
        let digits =
            |cell| board.domains.of(cell).digits_where(|value| c.values().contains(&value));
        let cells = c.cell_set().into_iter().map(|cell| (cell, digits(cell)));
        meaning.state(Primitive::Connected(cells.collect()));
    },
    marks: |_, _| Vec::new(),
};
