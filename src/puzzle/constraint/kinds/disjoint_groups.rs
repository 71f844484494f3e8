//! Disjoint groups: the cells at the same place of their regions differ.

use std::collections::BTreeMap;

use super::*;

pub(crate) static DISJOINT_GROUPS: Kind = Kind {
    name: "disjoint-groups",
    noun: "disjoint-groups rule",
    sentence: "Cells at the same place in their boxes hold different digits.",
    cues: "disjoint, same position|place|location box|boxes|region not, every+possible+position",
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

/// Each grid has its own. In a box, a hole keeps its place.
fn groups(board: &Surroundings) -> Vec<Vec<Cell>> {
    let (shape, mut groups) = (board.shape, BTreeMap::<_, Vec<Cell>>::new());
    for grid in shape.grids() {
        let mut counts = BTreeMap::new();
        for place in grid.places() {
            if shape.contains(place) || board.regions.is_none() {
                let count = counts.entry(board.region_of(place)).or_insert(0);
                groups
                    .entry((grid, *count))
                    .or_default()
                    .extend(shape.contains(place).then_some(place));
                *count += 1;
            }
        }
    }
    groups.into_values().collect()
}
