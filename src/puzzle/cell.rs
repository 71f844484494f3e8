//! Positions in a grid, and the hidden cells that some rules need beside it.

use std::{collections::BTreeSet, fmt};

use super::digit::MAX_DIGIT;

/// Rows down and columns right.
pub(crate) type Offset = (isize, isize);

/// The name of some hidden cells, packed so that a cell stays one machine word. The grid's is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Layer(u64);

impl Layer {
    pub const GRID: Self = Self(0);
    /// Where the solver finds the regions, this holds the number of each cell's.
    pub const REGION: Self = Self::of(b"region");
    pub const SHADE: Self = Self::of(b"shade");
    const LETTERS: u32 = 10;

    /// From one to ten letters, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let fits = (1..=Self::LETTERS as usize).contains(&name.len())
            && name.bytes().all(|letter| letter.is_ascii_alphabetic());
        fits.then(|| Self::of(name.as_bytes()))
    }

    const fn of(letters: &[u8]) -> Self {
        let [first, rest @ ..] = letters else { return Self::GRID };
        let number = (first.to_ascii_lowercase() - b'a' + 1) as u64;
        Self(number * 27_u64.pow(Self::LETTERS - 1) + Self::of(rest).0 / 27)
    }
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numbers = (0..Self::LETTERS).rev().map(|place| (self.0 / 27_u64.pow(place) % 27) as u8);
        let mut letters = numbers.take_while(|&number| number > 0).map(|number| b'a' + number - 1);
        letters.try_for_each(|letter| write!(f, "{}", char::from(letter)))
    }
}

/// A position in a grid, ordered row by row. It is shown and parsed counting from one, as in `r1c2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(
    /// Its layer, and then a byte each for the row and the column.
    u64,
);

impl Cell {
    pub(crate) fn at(row: usize, column: usize) -> Self {
        debug_assert!(row.max(column) < MAX_DIGIT);
        Self((row << 8 | column) as u64)
    }

    /// A hidden cell that has a name and no place.
    pub(crate) fn lone(name: Layer) -> Self {
        Self(u16::MAX.into()).on(name)
    }

    /// The unknown that says whether two cells of the grid share a region. It stands at the first,
    /// and has the second in place of a layer, since no name packs to so small a number.
    pub(crate) fn pair(a: Self, b: Self) -> Self {
        a.min(b).on(Layer(a.max(b).0))
    }

    pub(crate) fn as_pair(self) -> Option<[Self; 2]> {
        let Layer(second) = self.layer();
        (1..=u16::MAX.into()).contains(&second).then(|| [self.on(Layer::GRID), Self(second)])
    }

    /// The cells of the grid that it lies over.
    pub(crate) fn places(self) -> Vec<Self> {
        let own = || Vec::from_iter((!self.is_lone()).then(|| self.on(Layer::GRID)));
        self.as_pair().map_or_else(own, Vec::from)
    }

    /// The cell at the same place in another layer.
    pub(crate) fn on(self, layer: Layer) -> Self {
        Self(layer.0 << 16 | self.0 & 0xffff)
    }

    /// The row, counting from zero.
    pub fn row(self) -> usize {
        ((self.0 >> 8) as u8).into()
    }

    /// The column, counting from zero.
    pub fn column(self) -> usize {
        (self.0 as u8).into()
    }

    pub(crate) fn layer(self) -> Layer {
        Layer(self.0 >> 16)
    }

    pub(crate) fn is_hidden(self) -> bool {
        self.layer() != Layer::GRID
    }

    pub(crate) fn is_region_number(self) -> bool {
        self.layer() == Layer::REGION
    }

    pub(crate) fn is_lone(self) -> bool {
        self.row() >= MAX_DIGIT
    }

    pub(crate) fn offset_to(self, other: Self) -> Offset {
        let apart = |from: usize, to: usize| to as isize - from as isize;
        (apart(self.row(), other.row()), apart(self.column(), other.column()))
    }

    /// How many steps through sides lead to the other.
    pub(crate) fn distance_to(self, other: Self) -> usize {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    /// The cell of the same layer that lies so far away, on the largest grid.
    pub(crate) fn moved(self, (down, right): Offset) -> Option<Self> {
        let along = |line: usize, by| line.checked_add_signed(by).filter(|&to| to < MAX_DIGIT);
        let place = || Some(Self::at(along(self.row(), down)?, along(self.column(), right)?));
        Some(place().filter(|_| !self.is_lone())?.on(self.layer()))
    }

    /// The cells that share a side with it, on the largest grid.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |step| self.moved(step))
    }

    /// Every cell from this one to `last`, if they share a row, a column or a diagonal.
    pub(crate) fn straight_to(self, last: Self) -> Option<Vec<Self>> {
        let (down, right) = self.offset_to(last);
        let cell = |steps| self.moved((down.signum() * steps, right.signum() * steps));
        let is_straight = down == 0 || right == 0 || down.abs() == right.abs();
        (is_straight && self.layer() == last.layer())
            .then(|| (0..=down.abs().max(right.abs())).map(cell).collect())?
    }

    /// The rectangle that has this cell and `other` for corners, row by row.
    pub(crate) fn rectangle_to(self, other: Self) -> impl Iterator<Item = Self> + Clone {
        let between = |a: usize, b: usize| a.min(b)..=a.max(b).min(MAX_DIGIT - 1);
        between(self.row(), other.row()).flat_map(move |row| {
            let columns = between(self.column(), other.column());
            columns.map(move |column| Self::at(row, column).on(self.layer()))
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some([first, second]) = self.as_pair() {
            return write!(f, "{first}/{second}");
        }
        if self.is_lone() {
            return write!(f, "@{}", self.layer());
        }
        if self.is_hidden() {
            write!(f, "{}.", self.layer())?;
        }
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}

/// The cells that a walk from `start` reaches through sides, on cells that it may enter.
pub(crate) fn reach(start: Cell, may_enter: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
    let (mut reached, mut frontier) = (BTreeSet::from([start]), vec![start]);
    while let Some(cell) = frontier.pop() {
        frontier.extend(cell.neighbours().filter(|&next| may_enter(next) && reached.insert(next)));
    }
    reached
}

/// Whether one can walk from any of the cells to any other, through sides that they share.
pub(crate) fn are_connected(cells: impl IntoIterator<Item = Cell>) -> bool {
    let all = BTreeSet::from_iter(cells);
    all.first().is_none_or(|&first| reach(first, |cell| all.contains(&cell)) == all)
}
