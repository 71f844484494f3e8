//! A board in words, such as `samurai`, `r1c1,r7c7` or `6x6 digits 9 holes r1c1`.

use std::{fmt, str::FromStr};

use itertools::Itertools;

use super::{
    Cell, Offset, PuzzleError, Shape,
    outline::{Outline, Rectangle},
};

const MOST_GRIDS: usize = 100;

/// Where the grids of each board lie. A step of 1 moves a grid by one box, and a step of 2 as far
/// as leaves it one box in common with its old place. On a 9x9, a step is three cells.
#[rustfmt::skip]
const NAMED: [(&str, &[Offset]); 9] = [
    ("samurai", &[(0, 0), (0, 4), (2, 2), (4, 0), (4, 4)]),
    ("butterfly", &[(0, 0), (0, 1), (1, 0), (1, 1)]),
    ("flower", &[(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)]),
    ("windmill", &[(-2, -1), (-1, 2), (0, 0), (1, -2), (2, 1)]),
    ("sohei", &[(0, 2), (2, 0), (2, 4), (4, 2)]),
    ("twin", &[(0, 0), (2, 2)]),
    ("gattai-8", &[(0, 0), (0, 4), (0, 8), (2, 2), (2, 6), (4, 0), (4, 4), (4, 8)]),
    ("shogun", &[
        (0, 0), (0, 4), (0, 8), (0, 12), (2, 2), (2, 6), (2, 10), (4, 0), (4, 4), (4, 8), (4, 12),
    ]),
    ("sumo", &[
        (0, 0), (0, 4), (0, 8), (2, 2), (2, 6), (4, 0), (4, 4), (4, 8), (6, 2), (6, 6), (8, 0),
        (8, 4), (8, 8),
    ]),
];

/// What a board's text says. With the boxes, that makes a [`Shape`].
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Plan {
    grids: Grids,
    digit_count: Option<usize>,
    is_raw: bool,
    holes: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
enum Grids {
    /// A place in [`NAMED`].
    Named(usize),
    /// Square grids by their top left cells, in order.
    Corners(Vec<Cell>),
    /// One grid, with so many rows and columns.
    Sides(usize, usize),
}

impl Default for Grids {
    fn default() -> Self {
        Self::Corners(vec![Cell::at(0, 0)])
    }
}

fn fault<T>(problem: impl Into<String>) -> Result<T, PuzzleError> {
    Err(PuzzleError::Board(problem.into()))
}

impl Plan {
    pub fn named() -> impl Iterator<Item = Self> + Clone {
        (0..NAMED.len()).map(|place| Self { grids: Grids::Named(place), ..Self::default() })
    }

    pub fn of_corners(corners: impl IntoIterator<Item = Cell>) -> Self {
        Self { grids: Grids::Corners(corners.into_iter().sorted().collect()), ..Self::default() }
    }

    pub fn rectangle(rows: usize, columns: usize, digit_count: usize, is_raw: bool) -> Self {
        let (grids, digit_count) = (Grids::Sides(rows, columns), Some(digit_count));
        Self { grids, digit_count, is_raw, holes: Vec::new() }
    }

    /// Whether the text is meant as a board, even if it has a slip. A grid's cells are not.
    pub fn is_meant_by(text: &str) -> bool {
        let first = words(text).next().unwrap_or_default();
        // Each row of a table is asked about, and the distance to a whole puzzle is slow to find.
        let length = first.chars().count();
        let is_near = |known: &str| {
            let most = known.len() / 4;
            length <= known.len() + most && strsim::damerau_levenshtein(known, &first) <= most
        };
        NAMED.iter().map(|&(name, _)| name).chain(["raw", "holes", "digits"]).any(is_near)
            || first.parse::<Cell>().is_ok()
            || (first.len() < 8 && !first.starts_with('0') && sides(&first).is_some())
    }

    /// Whether it is the shape's board, whatever the boxes.
    pub fn describes(&self, shape: Shape) -> bool {
        self.shape(shape.one_grid()) == Ok(shape)
    }

    pub fn has_name(&self) -> bool {
        matches!(self.grids, Grids::Named(_))
    }

    /// An ordinary grid of this size for it to take its boxes from, unless it has a size of its own.
    pub fn grid_of_size(&self, size: usize) -> Option<Shape> {
        let is_sized = matches!(self.grids, Grids::Sides(..)) || self.digit_count.is_some();
        let grid = if self.is_raw { Shape::with_boxes(1, size) } else { Shape::squarest(size) };
        grid.ok().filter(|_| !is_sized)
    }

    /// The board with the boxes of this ordinary grid, or else with its usual ones.
    pub fn shape(&self, boxes: Option<Shape>) -> Result<Shape, PuzzleError> {
        let grids = self.rectangles(boxes.unwrap_or(Shape::CLASSIC))?;
        let extent = |line: fn(Cell) -> usize| grids.iter().map(|grid| line(grid.last) + 1).max();
        let (rows, columns) = (extent(Cell::row).unwrap_or(1), extent(Cell::column).unwrap_or(1));
        let longest = grids[0].rows().max(grids[0].columns());
        let digit_count = self.digit_count.unwrap_or(longest);
        if !(Shape::FEWEST_DIGITS..=Shape::MAX_SIZE).contains(&digit_count) {
            return fault("a board has from 2 to 144 digits");
        }
        if digit_count < longest && !self.is_raw {
            let problem = format!("a line of {longest} cells needs as many digits");
            return fault(format!("{problem}, and the board has {digit_count}"));
        }
        let is_in_a_grid = |&hole: &Cell| grids.iter().any(|grid| grid.contains(hole));
        if let Some(hole) = self.holes.iter().find(|hole| !is_in_a_grid(hole)) {
            return fault(format!("the hole {hole} is outside the board"));
        }
        let mut shape = Shape {
            rows: rows as u8,
            columns: columns as u8,
            digit_count: digit_count as u8,
            is_raw: self.is_raw,
            ..Shape::CLASSIC
        };
        if grids.len() > 1 || !self.holes.is_empty() {
            shape.outline = Some(Outline::interned(shape.bounds(), grids, self.holes.clone()));
        }
        if shape.cell_count() == 0 {
            return fault("the holes leave the board no cells");
        }
        match boxes {
            Some(boxes) if self.is_raw && boxes.has_boxes() => {
                fault("a raw board has no boxes: give them as regions")
            }
            _ if self.is_raw => Ok(shape.without_boxes()),
            Some(boxes) if boxes.has_boxes() => shape.boxed(boxes.box_height(), boxes.box_width()),
            Some(_) => Ok(shape.without_boxes()),
            None if shape.has_several_grids() => shape.boxed(3, 3),
            None => {
                let mut usual = [digit_count, longest].into_iter().flat_map(|n| shape.tiling(n));
                usual.next().map_or(Ok(shape.without_boxes()), |(h, w)| shape.boxed(h, w))
            }
        }
    }

    fn rectangles(&self, one: Shape) -> Result<Vec<Rectangle>, PuzzleError> {
        let (corners, rows, columns) = match &self.grids {
            Grids::Named(_) if !one.has_boxes() => {
                return fault("without boxes, a board's grids have to be given by their corners");
            }
            Grids::Named(place) => (corners_of(NAMED[*place].1, one), one.size(), one.size()),
            Grids::Corners(corners) => {
                let places = corners.iter().map(|corner| (corner.row(), corner.column()));
                (places.collect(), one.size(), one.size())
            }
            &Grids::Sides(rows, columns) => (vec![(0, 0)], rows, columns),
        };
        let fits = |start: usize, length: usize| {
            (1..=Shape::MAX_SIZE - start.min(Shape::MAX_SIZE)).contains(&length)
        };
        if !corners.iter().all(|&(top, left)| fits(top, rows) && fits(left, columns)) {
            return fault("a board has from 1 to 144 rows and columns");
        }
        if corners.iter().all(|corner| corner.0 > 0) || corners.iter().all(|corner| corner.1 > 0) {
            return fault("a board needs a grid that starts in row 1, and one in column 1");
        }
        let grid = |(top, left)| Rectangle::new(Cell::at(top, left), rows, columns);
        Ok(corners.into_iter().map(grid).sorted().dedup().collect())
    }
}

/// The row and the column at which each grid of a named board starts, if its grids are like `one`.
fn corners_of(steps: &[Offset], one: Shape) -> Vec<(usize, usize)> {
    let along = |axis: fn(&Offset) -> isize, side: usize| {
        let (far, near) = ((one.size() - side) as isize, side as isize);
        let places = steps.iter().map(axis).map(move |step| step / 2 * far + step % 2 * near);
        let least = places.clone().min().unwrap_or(0);
        places.map(move |place| place.abs_diff(least))
    };
    along(|step| step.0, one.box_height()).zip(along(|step| step.1, one.box_width())).collect()
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| c.is_whitespace() || ",;:=[]\"'".contains(c));
    words.filter(|word| !word.is_empty()).map(|word| word.to_lowercase().replace('×', "x"))
}

fn sides(word: &str) -> Option<(usize, usize)> {
    let (first, second) = word.split_once(['x', 'X'])?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

impl FromStr for Plan {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let (mut plan, mut words) = (Self::default(), words(text).peekable());
        let is_cells = |word: &String| word.split("..").all(|end| end.parse::<Cell>().is_ok());
        let first = words.peek().cloned().unwrap_or_default();
        let is_name = |name: &str| name.replace('-', "") == first.replace('-', "");
        if let Some(place) = NAMED.iter().position(|(name, _)| is_name(name)) {
            (plan.grids, _) = (Grids::Named(place), words.next());
        } else if let Some((rows, columns)) = sides(&first) {
            (plan.grids, _) = (Grids::Sides(rows, columns), words.next());
        } else if is_cells(&first) {
            let corners = words.peeking_take_while(is_cells).map(|word| word.parse());
            plan = Self::of_corners(corners.collect::<Result<Vec<_>, _>>()?);
        } else if first.is_empty() {
            return unknown(&first);
        }
        while let Some(word) = words.next() {
            match &*word {
                "raw" => plan.is_raw = true,
                "digits" => match words.next().and_then(|count| count.parse().ok()) {
                    None => return fault("digits needs a number after it, as in: 6x6 digits 9"),
                    count => plan.digit_count = count,
                },
                "holes" | "hole" if words.peek().is_some_and(is_cells) => {
                    for word in words.peeking_take_while(is_cells) {
                        let (first, last) = word.split_once("..").unwrap_or((&word, &word));
                        plan.holes.extend(first.parse::<Cell>()?.rectangle_to(last.parse()?));
                        if plan.holes.len() > Shape::MAX_SIZE.pow(2) {
                            return fault("there are more holes than any board has cells");
                        }
                    }
                }
                _ => return unknown(&word),
            }
        }
        if matches!(&plan.grids, Grids::Corners(corners) if corners.len() > MOST_GRIDS) {
            return fault(format!("a board has at most {MOST_GRIDS} grids"));
        }
        plan.holes = plan.holes.into_iter().sorted().dedup().collect();
        Ok(plan)
    }
}

fn unknown<T>(word: &str) -> Result<T, PuzzleError> {
    fault(format!(
        "\"{word:.40}\" is no part of a board: start with a name ({}), corners such as r1c1,r7c7 or a size such as 6x8, and add digits N, holes CELLS or raw",
        Plan::named().join(", ")
    ))
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.grids {
            Grids::Named(place) => f.write_str(NAMED[*place].0),
            Grids::Corners(corners) => write!(f, "{}", corners.iter().format(",")),
            Grids::Sides(rows, columns) => write!(f, "{rows}x{columns}"),
        }?;
        self.digit_count.iter().try_for_each(|count| write!(f, " digits {count}"))?;
        f.write_str(if self.is_raw { " raw" } else { "" })?;
        f.write_str(if self.holes.is_empty() { "" } else { " holes" })?;
        self.holes.iter().try_for_each(|hole| write!(f, " {hole}"))
    }
}

impl Shape {
    /// The board that `--board` names with this text, with its usual boxes.
    ///
    /// For other boxes, parse a shape such as `2x3 on samurai`. Each different board with gaps or
    /// several grids keeps a table of its cells for as long as the program runs.
    ///
    /// ```
    /// use sudoku_sat::Shape;
    ///
    /// assert_eq!(Shape::board("samurai")?.cells().count(), 369);
    /// assert_eq!(Shape::board("6x6 digits 9")?.box_height(), 3);
    /// # Ok::<(), sudoku_sat::puzzle::PuzzleError>(())
    /// ```
    pub fn board(text: &str) -> Result<Self, PuzzleError> {
        text.parse::<Plan>()?.shape(None)
    }

    /// What has to be said of it besides its boxes.
    pub(crate) fn plan(self) -> Option<Plan> {
        let (one, longest) = (self.grids().next().filter(|_| !self.is_ordinary())?, self.longest());
        let grids = if self.has_several_grids() {
            let is_it = |plan: &Plan| {
                let grids = self.one_grid().and_then(|one| plan.rectangles(one).ok());
                grids.is_some_and(|grids| self.grids().eq(grids))
            };
            let by_corners = || Plan::of_corners(self.grids().map(|grid| grid.first));
            Plan::named().find(is_it).unwrap_or_else(by_corners).grids
        } else {
            Grids::Sides(one.rows(), one.columns())
        };
        let digit_count = Some(self.digit_count()).filter(|&count| count != longest);
        Some(Plan { grids, digit_count, is_raw: self.is_raw, holes: self.holes().to_vec() })
    }

    /// The ordinary grid that has its boxes. A tiny board without boxes has none.
    pub(crate) fn one_grid(self) -> Option<Self> {
        Self::with_boxes(self.box_height(), self.box_width()).ok()
    }

    /// How many cells its longest row or column has.
    pub(crate) fn longest(self) -> usize {
        self.grids().map(|grid| grid.rows().max(grid.columns())).max().unwrap_or(0)
    }

    /// The squarest boxes of so many cells that fill it, lying flat if they can.
    pub(crate) fn tiling(self, cells: usize) -> Option<(usize, usize)> {
        let heights = (2..=cells.isqrt()).rev().filter(|&height| cells.is_multiple_of(height));
        let mut sides = heights.flat_map(|low| [(low, cells / low), (cells / low, low)]);
        sides.find(|&(height, width)| self.is_tiled_by(height, width))
    }

    fn is_tiled_by(self, height: usize, width: usize) -> bool {
        self.grids().all(|grid| {
            [grid.first.row(), grid.rows()].iter().all(|rows| rows.is_multiple_of(height))
                && [grid.first.column(), grid.columns()].iter().all(|n| n.is_multiple_of(width))
        })
    }

    pub(crate) fn boxed(self, height: usize, width: usize) -> Result<Self, PuzzleError> {
        if !self.is_tiled_by(height, width) {
            return fault(format!(
                "each grid has to start and end with whole boxes of {height}x{width}"
            ));
        }
        if height * width > self.digit_count() {
            let (cells, digits) = (height * width, self.digit_count());
            let problem = format!("a box of {cells} cells needs as many digits");
            return fault(format!(
                "{problem}, and the board has {digits}: add digits {cells} to it"
            ));
        }
        Ok(Self { box_height: height as u8, box_width: width as u8, ..self })
    }

    /// Its boxes shrink to rows, which on overlapping grids still give the size of each.
    pub(crate) fn without_boxes(self) -> Self {
        let width = if self.has_several_grids() { self.longest() } else { self.digit_count() };
        Self { box_height: 1, box_width: width as u8, ..self }
    }

    /// "6x6 with 2x3 boxes"
    pub(crate) fn in_words(self) -> String {
        let board = self.plan().map_or(format!("{0}x{0}", self.size()), |plan| plan.to_string());
        if self.has_boxes() { format!("{board} with {} boxes", self.boxes()) } else { board }
    }

    /// "2x3"
    pub(crate) fn boxes(self) -> String {
        format!("{}x{}", self.box_height, self.box_width)
    }
}

/// Shows the boxes, as in `2x3`, and any other board than one square grid, as in `3x3 on samurai`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.boxes())?;
        self.plan().map_or(Ok(()), |plan| write!(f, " on {plan}"))
    }
}

/// Reads a shape as it is shown.
impl FromStr for Shape {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let (boxes, board) = text.split_once(" on ").map_or((text, None), |(a, b)| (a, Some(b)));
        let malformed = || PuzzleError::MalformedBoxes(text.to_owned());
        let (height, width) = sides(boxes.trim()).ok_or_else(malformed)?;
        match (board, Self::with_boxes(height, width)) {
            (None, boxes) => boxes,
            (Some(board), Err(_)) if height == 1 => Ok(Self::board(board)?.without_boxes()),
            (Some(board), boxes) => board.parse::<Plan>()?.shape(Some(boxes?)),
        }
    }
}
