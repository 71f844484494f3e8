//! Renban lines.

use super::*;

pub(crate) static RENBAN: Kind = Kind {
    name: "renban",
    noun: "renban line",
    sentence: "A purple line holds consecutive digits, each once, in any order.",
    cues: "renban, consecutive set|sequence|order|run|group|string|series -not+consecutive",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("renban"),
    breach: |c, _, digits| {
        let mut run = digits.all(&c.cell_set())?;
        run.sort_unstable();
        c.broken_unless(run.is_sorted_by(|a, b| a + 1 == *b))
    },
    means: |c, board, meaning| {
        let cells = c.cell_set();
        if c.has_hidden_cells() {
            return meaning.relate_all(&cells, |a, b| (1..cells.len()).contains(&a.abs_diff(b)));
        }
        let digits: Vec<_> = board.shape.digits().collect();
        let runs = digits.windows(cells.len()).map(|run| run.iter().copied().collect()).collect();
        meaning.state(Primitive::Sets(cells, runs));
    },
    marks: |c, _| c.line("#e8a8f0"),
};
