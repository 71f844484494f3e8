//! Disjoint groups: the cells at the same place of their regions differ.

use super::*;

pub(crate) static DISJOINT_GROUPS: Kind = Kind {
    name: "disjoint-groups",
    noun: "disjoint-groups rule",
    sentence: "Cells at the same place in their boxes hold different digits.",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Key("disjointgroups"),
    breach: |_, board, digits| {
        groups(board)
            .into_iter()
            .find_map(|cells| digits.repeat(cells, "the same digit at the same place in two boxes"))
    },
    means: |_, board, meaning| {
        for cells in groups(board) {
            meaning.distinct(cells);
        }
    },
    marks: |_, _| Vec::new(),
};

fn groups(board: &Surroundings) -> Vec<Vec<Cell>> {
    let regions = board.houses_of_kind(HouseKind::Region);
    let at = |place| regions.iter().filter_map(|region| region.cells.get(place)).copied().collect();
    (0..board.digit_count()).map(at).collect()
}
