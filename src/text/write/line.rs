//! A puzzle on one line.

use super::Drawing;
use crate::{
    Digit, Reader, Rule, Symbols,
    text::{
        maps::region_line,
        variant::{KILLER_IDS, Variant},
    },
};

impl Drawing<'_> {
    /// The cells row by row, with `.` for a blank and no gaps. It says nothing of boxes, rules or cages.
    ///
    /// Pencilmarks take a place for each digit of each cell. Numbers have commas between them.
    pub fn line(&self) -> String {
        self.cells(self.shows_pencilmarks())
    }

    /// The line without any pencilmarks.
    pub(crate) fn digit_line(&self) -> String {
        self.cells(false)
    }

    fn cells(&self, has_pencilmarks: bool) -> String {
        let shape = self.puzzle.shape();
        let has_commas = self.symbols.are_numbers(shape.digit_count());
        let mut line = String::with_capacity(shape.cell_count());
        let mut push = |digit: Option<Digit>| {
            if has_commas && !line.is_empty() {
                line.push(',');
            }
            match digit {
                Some(digit) => self.symbols.push(digit, shape.digit_count(), &mut line),
                None => line.push('.'),
            }
        };
        for cell in shape.cells() {
            if has_pencilmarks {
                let allowed =
                    self.digit(cell).map_or(self.puzzle.allowed(cell), crate::DigitSet::only);
                for digit in shape.digits() {
                    push(allowed.contains(digit).then_some(digit));
                }
            } else {
                push(self.digit(cell));
            }
        }
        line
    }

    /// Names and values that carry the whole puzzle, as JSON, SVG and DIMACS output hold them.
    ///
    /// `puzzle` is always there; `board`, `box`, `symbols`, `rules`, `regions`, `cages` and `constraints`
    /// where they apply.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let bare = Self { solution: None, entries: None, ..self.clone() };
        let cells = bare.line();
        let is_told = self.symbols.list().is_some() || bare.needs_no_alphabet(&cells);
        let stated = if is_told {
            Variant::fields(self.puzzle, &self.symbols)
        } else {
            bare.settling_fields()
        };
        [("puzzle", cells)].into_iter().chain(stated).collect()
    }

    /// The fields for cells that alone would be read in another size or alphabet.
    pub(super) fn settling_fields(&self) -> Vec<(&'static str, String)> {
        let shape = self.puzzle.shape();
        let is_usual =
            self.symbols.list().is_none() && !self.symbols.are_numbers(shape.digit_count());
        let symbols =
            if is_usual { Symbols::usual(shape.digit_count()) } else { self.symbols.clone() };
        let mut fields = Variant::fields(self.puzzle, &symbols);
        if !fields.iter().any(|(name, _)| ["board", "box", "symbols", "regions"].contains(name)) {
            fields.insert(0, ("box", shape.to_string()));
        }
        fields
    }

    /// Whether these cells show their size and alphabet, once any board is stated.
    pub(super) fn needs_no_alphabet(&self, cells: &str) -> bool {
        let shape = self.puzzle.shape();
        let is_doubtful = self.symbols.list().is_some() || shape.size() > 9;
        !is_doubtful || (shape.is_ordinary() && self.is_self_evident(cells))
    }

    /// Whether these cells show all that, and their board too.
    fn is_self_evident(&self, cells: &str) -> bool {
        let plainly = |drawing: Drawing| {
            let shape = drawing.puzzle.shape();
            (shape.size(), shape.plan(), drawing.line())
        };
        let read = Reader::new(cells.as_bytes())
            .map(|entry| Some(plainly(Drawing::of(&entry.ok()?.puzzle))));
        read.eq([Some(plainly(Self { symbols: Default::default(), ..self.clone() }))])
    }

    /// A line that reads back as the whole puzzle, or `None` if no line layout can carry it.
    ///
    /// That is the plain line, a jigsaw's givens and region map, or a JSudoku killer line.
    pub fn line_with_rules(&self) -> Option<String> {
        let puzzle = self.puzzle;
        let extras = Variant::fields(puzzle, &Default::default());
        match (&extras[..], puzzle.regions()) {
            ([("board", _)], _) => Some(self.line()).filter(|line| self.is_self_evident(line)),
            _ if !puzzle.shape().is_ordinary() => None,
            ([], _) => Some(self.line()).filter(|line| self.needs_no_alphabet(line)),
            ([_], Some(regions))
                if !self.shows_pencilmarks() && !self.symbols.are_numbers(regions.size()) =>
            {
                Some(self.line() + &region_line(regions))
                    .filter(|line| self.needs_no_alphabet(line))
            }
            (_, None) if self.solution.is_none() && puzzle.other_constraints().is_empty() => {
                self.killer_line()
            }
            _ => None,
        }
    }

    fn killer_line(&self) -> Option<String> {
        let (shape, cages) = (self.puzzle.shape(), self.puzzle.cages());
        let flags = match self.puzzle.rules()[..] {
            [] => "",
            [Rule::Diagonal] => "d",
            _ => return None,
        };
        if !(1..=KILLER_IDS).contains(&cages.len()) || self.puzzle.clues().next().is_some() {
            return None;
        }
        let mut numbers = vec![0; shape.cell_count()];
        for (id, cage) in cages.iter().enumerate() {
            let number =
                cage.values()[0].checked_mul(KILLER_IDS).filter(|&packed| packed > 0)? + id;
            for &cell in cage.cells() {
                numbers[shape.index(cell)] = number;
            }
        }
        let numbers = String::from_iter(numbers.iter().map(|number| format!("{number}:")));
        Some(format!("{shape}:{flags}:k:{numbers}"))
    }
}
