//! Nabner lines.

use super::*;

pub(crate) static NABNER: Kind = Kind {
    name: "nabner",
    noun: "nabner line",
    sentence: "Any two digits on a yellow line differ by 2 or more.",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("nabner"),
    breach: |c, _, digits| {
        let mut values: Vec<Value> =
            c.cell_set().into_iter().filter_map(|cell| digits.at(cell)).collect();
        values.sort_unstable();
        c.broken_unless(values.is_sorted_by(|a, b| a + 2 <= *b))
    },
    means: |c, board, meaning| {
        let cells = c.cell_set();
        if 2 * cells.len() > board.domains.span(c.named_cells()).count() + 1 {
            return meaning.never();
        }
        meaning.relate_all(&cells, |a, b| a.abs_diff(b) >= 2);
    },
    marks: |c, _| vec![Mark::Line(c.cells().to_vec(), "#efd96a")],
};
