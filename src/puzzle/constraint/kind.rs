//! What a kind of constraint has to say about itself, and a constraint of some kind.

use std::{fmt, sync::Arc};

use super::{Cells, Digits, Form, Mark, Meaning, Numbers, Primitive, Value};
use crate::puzzle::{Cell, PuzzleError, Regions, Shape, Violation};

pub(crate) struct Kind {
    /// Its name in files.
    pub name: &'static str,
    /// What people call one.
    pub noun: &'static str,
    /// The rule for people. `{}` stands for the constraint's numbers.
    pub sentence: &'static str,
    pub form: Form,
    pub fpuzzles: Fpuzzles,
    /// For the judge: how the digits break it, if they do.
    pub breach: fn(&Constraint, &Board, &Digits) -> Option<Violation>,
    /// For the encoder: the same rule as primitives.
    pub means: fn(&Constraint, &Board, &mut Meaning),
    pub marks: fn(&Constraint, &Board) -> Vec<Mark>,
}

/// Where the f-puzzles format keeps a kind. Its [`Form`] decides the fields of an item.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fpuzzles {
    /// A key that is true, or a list of items.
    Key(&'static str),
    /// Items under this key whose value is this letter.
    Lettered(&'static str, &'static str),
    /// A word in the `negative` list. The rule takes its numbers from the items under that key.
    Negative(&'static str),
    /// The format has no key, but can say the same with its other ones.
    As(&'static [&'static str]),
    /// Each of its houses is an extra region.
    Houses,
    /// Items under this key are read, but f-puzzles itself would drop them.
    ReadOnly(&'static str),
    None,
}

/// What surrounds a constraint.
pub(crate) struct Board<'a> {
    pub shape: Shape,
    pub regions: Option<&'a Regions>,
    /// All but the rules and the killer cages, ordered by kind and then by first cell.
    pub constraints: &'a [Constraint],
}

impl Board<'_> {
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn region_of(&self, cell: Cell) -> usize {
        self.regions.map_or_else(|| self.shape.box_of(cell), |regions| regions.region_of(cell))
    }

    /// The cells of a box or region, in reading order.
    pub fn cells_of_region(&self, region: usize) -> Vec<Cell> {
        if self.regions.is_some() {
            return self.shape.cells().filter(|&cell| self.region_of(cell) == region).collect();
        }
        let (height, width) = (self.shape.box_height(), self.shape.box_width());
        let (top, left) = (region / height * height, region % height * width);
        (0..self.size()).map(|place| Cell::at(top + place / width, left + place % width)).collect()
    }

    /// The constraints of a kind, even those that are switched off.
    pub fn of_kind(&self, kind: &Kind) -> &[Constraint] {
        let all = self.constraints;
        let start = all.partition_point(|other| other.kind() < kind.name);
        &all[start..all.partition_point(|other| other.kind() <= kind.name)]
    }
}

/// A variant's rule on particular cells, such as a thermometer or an arrow.
///
/// Build one with [`new`](Self::new), or parse it from a line of a `[constraints]` section. It shows
/// as such a line again.
///
/// ```
/// use sudoku_sat::{Puzzle, Shape, Solver};
///
/// let mut puzzle = Puzzle::empty(Shape::new(4)?);
/// puzzle.add_constraint("thermo r1c1-r1c4".parse()?)?;
/// assert_eq!(Solver::new().count(&puzzle, 100)?.to_string(), "12");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Constraint {
    pub(crate) kind: &'static Kind,
    arguments: Arc<(Vec<Value>, Vec<Vec<Cell>>)>,
    is_off: bool,
}

impl Constraint {
    pub(crate) fn of(
        kind: &'static Kind,
        values: Vec<Value>,
        mut groups: Vec<Vec<Cell>>,
    ) -> Result<Self, PuzzleError> {
        kind.form.1.normalise(&mut groups);
        let constraint = Self { kind, arguments: Arc::new((values, groups)), is_off: false };
        if let Some(problem) = kind.form.problem(constraint.values(), constraint.groups()) {
            return Err(constraint.fault(problem));
        }
        match kind.form.1.senseless_repeat(constraint.groups()) {
            Some(cell) => Err(constraint.fault(format!("{cell} is named twice"))),
            None => Ok(constraint),
        }
    }

    /// The name of its kind, such as `thermo`.
    pub fn kind(&self) -> &'static str {
        self.kind.name
    }

    /// Every cell that it names, in order.
    pub fn all_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.groups().iter().flatten().copied()
    }

    /// The numbers that it states.
    pub fn values(&self) -> &[Value] {
        &self.arguments.0
    }

    pub(crate) fn is(&self, kind: &Kind) -> bool {
        self.kind.name == kind.name
    }

    pub(crate) fn groups(&self) -> &[Vec<Cell>] {
        &self.arguments.1
    }

    /// The first list of cells, which for most kinds is the only one.
    pub(crate) fn cells(&self) -> &[Cell] {
        self.groups().first().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn first(&self) -> Option<Cell> {
        self.cells().first().copied()
    }

    /// Each cell once, in reading order.
    pub(crate) fn cell_set(&self) -> Vec<Cell> {
        self.all_cells().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    /// The cells of a closed loop, without the last one, which is the first again.
    pub(crate) fn closed_loop(&self) -> Option<&[Cell]> {
        let (last, rest) = self.cells().split_last()?;
        (rest.first() == Some(last)).then_some(rest)
    }

    /// Each cell with the one that is `distance` further along the line, or around the loop.
    pub(crate) fn links(&self, distance: usize) -> impl Iterator<Item = [Cell; 2]> {
        let (cells, count) = match self.closed_loop() {
            Some(cells) => (cells, cells.len()),
            None => (self.cells(), self.cells().len().saturating_sub(distance)),
        };
        (0..count).map(move |place| [cells[place], cells[(place + distance) % cells.len()]])
    }

    /// Each cell of a line's first half with its mirror image.
    pub(crate) fn mirrored(&self) -> impl Iterator<Item = [Cell; 2]> {
        let cells = self.cells();
        cells.iter().zip(cells.iter().rev()).take(cells.len() / 2).map(|(&a, &b)| [a, b])
    }

    /// The two ends of a line and the cells between them, unless it is a single cell.
    pub(crate) fn ends(&self) -> Option<([Cell; 2], &[Cell])> {
        let [first, inner @ .., last] = self.cells() else { return None };
        Some(([*first, *last], inner))
    }

    pub(crate) fn end_cells(&self) -> impl Iterator<Item = Cell> {
        self.ends().into_iter().flat_map(|(ends, _)| ends)
    }

    /// The cell of the first list that is nearest to `other`.
    pub(crate) fn nearest(&self, other: Cell) -> Cell {
        let distance = |cell: &Cell| {
            let (down, right) = cell.offset_to(other);
            down * down + right * right
        };
        self.cells().iter().copied().min_by_key(distance).unwrap_or(other)
    }

    /// The numbers that it states, or else those that its kind assumes.
    pub(crate) fn numbers(&self, size: usize) -> Vec<Value> {
        match (self.values(), self.kind.form.0) {
            ([], Numbers::Or(usual)) => vec![usual(size)],
            ([], Numbers::ListOr(usual)) => vec![usual],
            (values, _) => values.to_vec(),
        }
    }

    pub(crate) fn number(&self, board: &Board) -> Value {
        self.numbers(board.size())[0]
    }

    /// A tag for a line whose least gap is not the usual one.
    pub(crate) fn gap_tag(&self, size: usize) -> Option<Mark> {
        let (Numbers::Or(usual), &[gap]) = (self.kind.form.0, self.values()) else { return None };
        (gap != usual(size)).then(|| Mark::Tag(self.cells()[0], format!("≥{gap}")))
    }

    pub(crate) fn marks(&self, board: &Board) -> Vec<Mark> {
        (self.kind.marks)(self, board)
    }

    /// Its number as text, which is empty if it states none.
    pub(crate) fn label(&self) -> String {
        self.values().iter().map(Value::to_string).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn is_off(&self) -> bool {
        self.is_off
    }

    pub(crate) fn switch_off(&mut self) {
        self.is_off = true;
    }

    pub(crate) fn fit(&self, shape: Shape) -> Result<(), PuzzleError> {
        let misfit = self.kind.form.misfit(self.values(), self.groups(), shape);
        misfit.map_or(Ok(()), |problem| Err(self.fault(problem)))
    }

    pub(crate) fn fault(&self, problem: impl Into<String>) -> PuzzleError {
        let place = self.first().map_or(String::new(), |cell| format!(":{cell}"));
        PuzzleError::Constraint {
            constraint: format!("{}{place}", self.kind.name),
            problem: problem.into(),
        }
    }

    pub(crate) fn breach(&self, board: &Board, digits: &Digits) -> Option<Violation> {
        (self.kind.breach)(self, board, digits)
    }

    pub(crate) fn broken_unless(&self, holds: bool) -> Option<Violation> {
        (!holds)
            .then(|| Violation::Constraint { constraint: self.in_words(), cells: self.cell_set() })
    }

    pub(crate) fn primitives(&self, board: &Board) -> Vec<Primitive> {
        self.primitives_while(board, &mut |_| true)
    }

    /// The primitives for which there is room: see [`Meaning::has_room`].
    pub(crate) fn primitives_while(
        &self,
        board: &Board,
        has_room: &mut dyn FnMut(usize) -> bool,
    ) -> Vec<Primitive> {
        let mut meaning = Meaning { shape: board.shape, primitives: Vec::new(), has_room };
        (self.kind.means)(self, board, &mut meaning);
        meaning.primitives
    }

    /// The sets of cells that it makes hold each digit once.
    pub(crate) fn houses(&self, board: &Board) -> Vec<Vec<Cell>> {
        let house =
            |primitive| if let Primitive::House(cells) = primitive { Some(cells) } else { None };
        self.primitives(board).into_iter().filter_map(house).collect()
    }

    /// "the thermometer at r1c1"
    pub(crate) fn in_words(&self) -> String {
        let place = self.first().map_or(String::new(), |cell| format!(" at {cell}"));
        format!("the {}{place}", self.kind.noun)
    }

    pub(crate) fn sentence(&self, size: usize) -> String {
        let numbers =
            || self.numbers(size).iter().map(Value::to_string).collect::<Vec<_>>().join(" or ");
        match self.kind.sentence.split_once("{}") {
            Some((before, after)) => format!("{before}{}{after}", numbers()),
            None => self.kind.sentence.to_owned(),
        }
    }
}

impl PartialEq for Constraint {
    fn eq(&self, other: &Self) -> bool {
        self.is(other.kind) && self.arguments == other.arguments && self.is_off == other.is_off
    }
}

impl Eq for Constraint {}

impl fmt::Debug for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Constraint({self})")
    }
}

/// Shows the kind, its numbers and its cells, as in `arrow r1c1 / r2c2 r3c3`.
impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind.name)?;
        self.values().iter().try_for_each(|value| write!(f, " {value}"))?;
        if let (Cells::Side | Cells::Diagonal, [first, .., last]) = (self.kind.form.1, self.cells())
            && first.straight_to(*last).is_some_and(|cells| cells == self.cells())
        {
            return write!(f, " {first}-{last}");
        }
        for (index, group) in self.groups().iter().enumerate() {
            f.write_str(if index > 0 { " /" } else { "" })?;
            // Reading takes a line's first cell for where it leaves the bulb, if it lies there.
            if self.kind.form.1 == Cells::Lists && index > 0 && self.cells().contains(&group[0]) {
                write!(f, " {}", group[0])?;
            }
            group.iter().try_for_each(|cell| write!(f, " {cell}"))?;
        }
        Ok(())
    }
}
