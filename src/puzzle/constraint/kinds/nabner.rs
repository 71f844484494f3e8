//! Nabner lines.

use super::*;

pub(crate) static NABNER: Kind = Kind {
    name: "nabner",
    noun: "nabner line",
    sentence: "Any two digits on a yellow line differ by 2 or more.",
    cues: "nabner, not 2 digit consecutive, nonconsecutive set",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("nabner"),
    breach: |c, _, digits| {
        let values = c.cell_set().into_iter().filter_map(|cell| digits.at(cell));
        c.broken_unless(values.sorted().is_sorted_by(|a, b| a + 2 <= *b))
    },
    means: |c, board, meaning| {
        let cells = c.cell_set();
        if 2 * cells.len() > board.domains.span(c.named_cells()).count() + 1 {
            return meaning.never();
        }
        meaning.relate_all(&cells, |a, b| a.abs_diff(b) >= 2);
    },
    marks: |c, _| c.line("#efd96a"),
};
