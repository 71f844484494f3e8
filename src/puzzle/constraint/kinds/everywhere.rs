//! Constraints that hold at every place to which they can be moved.

use super::*;

pub(crate) static EVERYWHERE: Kind = Kind {
    name: "everywhere",
    noun: "repeated rule",
    sentence: "An everywhere rule also holds at each place to which it can be moved.",
    cues: "",
    form: Form(Numbers::None, Cells::Block),
    fpuzzles: Fpuzzles::None,
    breach: |c, board, digits| copies(c, board).find_map(|copy| copy.breach(board, digits)),
    means: |c, board, meaning| {
        for copy in copies(c, board) {
            if !(meaning.has_room)(0) {
                return;
            }
            (copy.kind.means)(&copy, board, meaning);
        }
    },
    marks: |_, _| Vec::new(),
};

/// Its constraints, moved together in each way that leaves them all on cells of the puzzle.
fn copies(c: &Constraint, board: &Surroundings) -> impl Iterator<Item = Constraint> {
    let anchor = c.named_cells().find(|cell| !cell.is_lone()).unwrap_or(Cell::at(0, 0));
    let cells = board.shape.cells().chain(board.domains.hidden.keys().copied());
    let targets = cells.filter(move |cell| cell.layer() == anchor.layer() && !cell.is_lone());
    let fitting = move |target| -> Option<Vec<Constraint>> {
        let moved = |part: &Constraint| part.moved(anchor.offset_to(target));
        c.parts()[0].iter().map(|part| moved(part).filter(|copy| copy.fit(board).is_ok())).collect()
    };
    targets.filter_map(fitting).flatten()
}
