//! Chaos construction: regions that the solver has to find, and clues about their shapes.

use std::collections::BTreeSet;

use super::*;

pub(crate) static CHAOS: Kind = Kind {
    name: "chaos",
    noun: "chaos construction",
    sentence: "In place of boxes, divide the grid into connected regions that hold each digit once.",
    cues: "",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::None,
    breach,
    means: |_, _, meaning| meaning.state(Primitive::Regions),
    marks: |_, _| Vec::new(),
};

/// Regions are numbered like digits, in the order of their first cells.
fn breach(c: &Constraint, board: &Surroundings, digits: &Digits) -> Option<Violation> {
    let mut regions: Vec<Vec<Cell>> =
        vec![Vec::new(); board.shape.cell_count() / board.digit_count()];
    for cell in board.shape.cells() {
        let number = digits.at(cell.on(Layer::REGION))? - board.domains.lowest;
        let Some(region) = regions.get_mut(number) else { return c.broken_unless(false) };
        region.push(cell);
    }
    let is_region = |cells: &Vec<Cell>| {
        let different = digits.all(cells).map(BTreeSet::from_iter).unwrap_or_default();
        different.len() == board.digit_count() && are_connected(cells.iter().copied())
    };
    c.broken_unless(regions.iter().all(is_region) && regions.is_sorted())
}

pub(crate) static CHAOS_ARROW: Kind = Kind {
    name: "chaos-arrow",
    noun: "chaos arrow",
    sentence: "A digit with small arrows counts the cells of its region that it sees along them, itself included.",
    cues: "",
    form: Form(Numbers::Or(|_| 0), Cells::Groups),
    fpuzzles: Fpuzzles::None,
    breach: |c, board, digits| {
        let mut seen = 1;
        for arm in arms(c, board) {
            let regions = regions_of(&arm, digits)?;
            seen += regions[1..].iter().take_while(|&&region| region == regions[0]).count();
        }
        c.broken_unless(digits.sum(c.cells())? + c.number(board) == seen)
    },
    means: |c, board, meaning| {
        let arms = arms(c, board);
        let pairs = arms.iter().map(|arm| arm.len().saturating_mul(arm.len()) / 2);
        if !(meaning.has_room)(pairs.fold(0, usize::saturating_add)) {
            return;
        }
        let mut seen = vec![Condition::All(Vec::new())];
        for arm in &arms {
            let is_joined = |&cell| Condition::SameRegion([arm[0], cell]);
            let reaches = |end| Condition::All(arm[1..=end].iter().map(is_joined).collect());
            seen.extend((1..arm.len()).map(reaches));
        }
        meaning.count_in(c.cells()[0], c.number(board), seen);
    },
    marks: |c, board| {
        arms(c, board).iter().filter_map(|arm| Some(Mark::Pointer(*arm.first_chunk()?))).collect()
    },
};

pub(crate) static CHAOS_COUNT: Kind = Kind {
    name: "chaos-count",
    noun: "chaos count",
    sentence: "A digit in a diamond counts the cells of its region among those around it, itself included.",
    cues: "",
    form: Form(Numbers::Or(|_| 0), Cells::Groups),
    fpuzzles: Fpuzzles::None,
    breach: |c, board, digits| {
        let regions = regions_of(&counted(c, board), digits)?;
        let alike = regions.iter().filter(|&&region| region == regions[0]).count();
        c.broken_unless(digits.sum(c.cells())? + c.number(board) == alike)
    },
    means: |c, board, meaning| {
        let cells = counted(c, board);
        let alike = cells.iter().map(|&cell| Condition::SameRegion([cells[0], cell]));
        meaning.count_in(c.cells()[0], c.number(board), alike.collect());
    },
    marks: |c, _| vec![Mark::Token(Token::Diamond("#8c8c8c"), c.cells().to_vec(), String::new())],
};

const SIDES: [Offset; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn regions_of(cells: &[Cell], digits: &Digits) -> Option<Vec<usize>> {
    cells.iter().map(|cell| digits.at(cell.on(Layer::REGION))).collect()
}

/// Those that are listed, or else the four straight lines to the edges.
fn arms(c: &Constraint, board: &Surroundings) -> Vec<Vec<Cell>> {
    match c.groups() {
        [_] => SIDES.map(|step| board.shape.ray(c.cells()[0], step)).into(),
        groups => groups[1..].to_vec(),
    }
}

/// Those that are listed, or else the cell and the eight around it.
fn counted(c: &Constraint, board: &Surroundings) -> Vec<Cell> {
    let around = [0, -1, 1].into_iter().flat_map(|down| [0, -1, 1].map(|right| (down, right)));
    let usual = || around.filter_map(|step| board.shape.step(c.cells()[0], step)).collect();
    c.groups().get(1).cloned().unwrap_or_else(usual)
}
