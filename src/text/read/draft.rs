//! The cells of one puzzle, gathered from any layout, and how they become a [`Puzzle`].

use super::{
    Entry, ReadError,
    alphabet::Alphabet,
    classify::{Kind, classify},
    error::quote,
    token::{Place, Text, Token},
};
use crate::{DigitSet, Puzzle, Shape, text::variant::Variant};

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub cells: Vec<Token>,
    pub at: Place,
    pub is_one_line: bool,
    /// Whether to answer in numbers when the cells themselves show no alphabet.
    pub prefers_numbers: bool,
    /// The boxes that the grid's frame shows.
    pub drawn_boxes: Option<Shape>,
    pub variant: Variant,
}

impl Draft {
    pub fn grid(cells: Vec<Token>, at: Place) -> Self {
        Self {
            cells,
            at,
            is_one_line: false,
            prefers_numbers: false,
            drawn_boxes: None,
            variant: Variant::default(),
        }
    }

    pub fn one_line(cells: Vec<Token>, at: Place) -> Self {
        Self { is_one_line: true, ..Self::grid(cells, at) }
    }

    /// A puzzle with no givens, for rules that come without a grid.
    pub fn blank(size: usize, at: Place) -> Self {
        Self::grid(vec![Token::new("", at); size * size], at)
    }

    /// Text that is known to be a whole puzzle, such as the value of an attribute.
    pub fn from_value(text: &str, at: Place, variant: Variant) -> Result<Self, ReadError> {
        let draft = match classify(text, at, &variant) {
            Kind::Whole(draft) => draft?,
            Kind::Row(row) => row.into_draft(at),
            _ => return Err(ReadError::new(at, format!("{} is not a puzzle", quote(text)))),
        };
        Ok(draft.with(variant))
    }

    /// A puzzle from named fields, if one of them is `puzzle`.
    pub fn from_fields<'a>(
        fields: impl IntoIterator<Item = (&'a str, &'a str)>,
        at: Place,
    ) -> Option<Result<Self, ReadError>> {
        let (mut cells, mut variant, mut fault) = (None, Variant::default(), Ok(()));
        for (name, value) in fields {
            if name == "puzzle" {
                cells = Some(value);
            } else if Variant::FIELDS.contains(&name) {
                fault = fault.and(variant.set(name, value));
            }
        }
        let cells = cells?;
        Some(
            fault
                .map_err(|cause| ReadError::new(at, cause))
                .and_then(|()| Self::from_value(cells, at, variant)),
        )
    }

    /// Adds what was stated around the cells to what they state themselves.
    pub fn with(mut self, around: Variant) -> Self {
        let own = &mut self.variant;
        own.boxes = around.boxes.or(own.boxes);
        own.symbols = around.symbols.or(own.symbols.take());
        own.regions = around.regions.or(own.regions.take());
        own.rules.extend(around.rules);
        own.cages.extend(around.cages);
        self
    }

    pub fn finish(self, options: &Variant) -> Result<Entry, ReadError> {
        if let (Some(own), Some(given)) = (&self.variant.regions, &options.regions)
            && own != given
        {
            return Err(ReadError::new(
                self.at,
                "the puzzle has regions of its own, and others were given",
            )
            .with_hint("leave one of them out"));
        }
        let draft = self.with(options.clone());
        let shape = draft.shape()?;
        let alphabet = Alphabet::of(&draft, shape.size());
        let mut puzzle = Puzzle::empty(shape);
        if draft.cells.len() == shape.cell_count() {
            draft.fill_cells(&mut puzzle, &alphabet)?;
        } else {
            draft.fill_pencilmarks(&mut puzzle, &alphabet)?;
        }
        draft.variant.apply(&mut puzzle).map_err(|error| ReadError::new(draft.at, error))?;
        Ok(Entry {
            puzzle,
            symbols: alphabet.symbols,
            line: draft.at.line,
            is_one_line: draft.is_one_line,
        })
    }

    fn shape(&self) -> Result<Shape, ReadError> {
        let count = self.cells.len();
        let stated = self.variant.size();
        let is_pencilmarks = self.is_one_line
            && stated.map_or_else(|| is_pencilmark_line(&self.cells), |size| size.pow(3) == count);
        let size = if is_pencilmarks { cube_root(count) } else { count.isqrt() };
        let is_boxless_line =
            self.is_one_line && stated.is_none() && Shape::new(size).is_err() && size < 9;
        if !is_pencilmarks && (size * size != count || is_boxless_line) {
            let text: String = self
                .cells
                .iter()
                .take(100)
                .map(|cell| format!("{cell}{}", if self.prefers_numbers { "," } else { "" }))
                .collect();
            return Err(wrong_count(count, &text, self.at));
        }
        if let Some(stated) = stated.filter(|&stated| stated != size) {
            let cause = format!(
                "the puzzle is {size}x{size}, but its boxes, regions or symbols are for {stated}x{stated}"
            );
            return Err(ReadError::new(self.at, cause));
        }
        let stated =
            self.variant.boxes.or(self.variant.regions.as_ref().map(|regions| regions.shape()));
        stated
            .or(self.drawn_boxes)
            .map_or_else(|| Shape::new(size), Ok)
            .map_err(|error| ReadError::new(self.at, error))
    }

    fn fill_cells(&self, puzzle: &mut Puzzle, alphabet: &Alphabet) -> Result<(), ReadError> {
        let (mut has_blanks, mut first_list) = (false, None);
        for (cell, token) in puzzle.shape().cells().zip(&self.cells) {
            let Some(digits) = alphabet.read(token)? else {
                has_blanks = true;
                continue;
            };
            if digits.single().is_none() {
                first_list.get_or_insert(token);
            }
            puzzle.restrict(cell, digits);
        }
        // Among blanks, `78` is a slip of the finger far more often than it is two candidates.
        match first_list.filter(|_| has_blanks) {
            Some(token) => Err(ReadError::new(
                token.at,
                format!("{} is not one cell", quote(&token.to_string())),
            )
            .with_hint(
                "in a grid of pencilmarks, every cell lists its candidates and none is blank",
            )),
            None => Ok(()),
        }
    }

    fn fill_pencilmarks(&self, puzzle: &mut Puzzle, alphabet: &Alphabet) -> Result<(), ReadError> {
        let shape = puzzle.shape();
        for (cell, slots) in shape.cells().zip(self.cells.chunks(shape.size())) {
            let mut marks = DigitSet::default();
            for (digit, token) in shape.digits().zip(slots) {
                match alphabet.read(token)? {
                    None => {}
                    Some(digits) if digits.single() == Some(digit) => marks.insert(digit),
                    Some(_) => {
                        let cause = format!(
                            "{} stands in the place of candidate {digit} of {cell}",
                            quote(&token.to_string())
                        );
                        return Err(ReadError::new(token.at, cause).with_hint(
                            "a pencilmark line has a place for each digit of each cell, in order",
                        ));
                    }
                }
            }
            puzzle.restrict(cell, marks);
        }
        Ok(())
    }
}

fn cube_root(count: usize) -> usize {
    (count as f64).cbrt().round() as usize
}

/// Whether a line has a place for each digit of each cell, with the digits in their places.
///
/// The length alone does not tell: 64 cells are also an 8x8 grid, and 729 a 27x27 one.
pub(super) fn is_pencilmark_line(cells: &[Token]) -> bool {
    let size = cube_root(cells.len());
    if size < Shape::MIN_SIZE || size.pow(3) != cells.len() {
        return false;
    }
    // Whatever the alphabet, each place holds one symbol throughout, which in a grid would clash.
    let mut usual: Vec<Option<&Text>> = vec![None; size];
    let marks = cells.iter().enumerate().filter(|(_, token)| !token.may_be_blank());
    let agreeing = marks
        .clone()
        .filter(|&(index, token)| *usual[index % size].get_or_insert(&token.text) == &token.text)
        .count();
    let total = marks.count();
    let is_also_square = cells.len().isqrt().pow(2) == cells.len();
    4 * agreeing >= 3 * total && (total >= size * size || !is_also_square)
}

pub(super) fn wrong_count(count: usize, text: &str, at: Place) -> ReadError {
    let hint = match count {
        70..81 if !text.starts_with('0') && text.chars().all(|c| c.is_ascii_digit()) => {
            "a 9x9 puzzle has 81 cells; a spreadsheet may have dropped leading zeros"
        }
        ..200 => "a 9x9 puzzle has 81 cells, a 6x6 has 36 and a 4x4 has 16",
        _ => "a 16x16 puzzle has 256 cells, a 25x25 has 625, and 9x9 pencilmarks take 729",
    };
    ReadError::new(at, format!("{count} cells do not make a puzzle: {}", quote(text)))
        .with_hint(hint)
}
