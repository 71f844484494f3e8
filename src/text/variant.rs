//! Everything about a puzzle that its cells do not say, as named pieces of text.
//!
//! JSON, SVG and DIMACS comments all carry a puzzle as these fields.

use std::str::FromStr;

use itertools::Itertools;

use super::{Symbols, maps::region_line};
use crate::{
    Constraint, Puzzle, PuzzleError, Regions, Rule, Shape,
    puzzle::{MAX_CONSTRAINTS, Plan, constraint::Allowance},
};

/// A JSudoku killer line packs a sum and one of this many cage ids into each number.
pub(super) const KILLER_IDS: usize = 256;

/// Why a piece does not fit a puzzle, and its place among the constraints if it is one.
pub(super) type Misfit = (Option<usize>, PuzzleError);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Variant {
    pub board: Option<Box<Plan>>,
    /// An ordinary grid with the boxes.
    pub boxes: Option<Shape>,
    pub symbols: Option<Symbols>,
    pub rules: Vec<Rule>,
    pub regions: Option<Regions>,
    pub cages: Vec<Constraint>,
    pub constraints: Vec<Constraint>,
    pub allowance: Allowance,
}

impl Variant {
    pub const FIELDS: [&str; 7] =
        ["board", "box", "symbols", "rules", "regions", "cages", "constraints"];

    /// The grid size that these pieces imply, if any does.
    pub fn size(&self) -> Option<usize> {
        let alphabet = self.symbols.as_ref().and_then(Symbols::size);
        self.boxes.map(Shape::size).or(self.regions.as_ref().map(Regions::size)).or(alphabet)
    }

    /// The board, if one is stated. Where its boxes are not, regions or an alphabet give the size of its grids.
    pub fn board_shape(&self) -> Option<Result<Shape, PuzzleError>> {
        let plan = self.board.as_ref()?;
        let implied = || plan.grid_of_size(self.size()?);
        Some(plan.shape(self.boxes.or_else(implied)))
    }

    pub fn set_shape(&mut self, shape: Shape) {
        (self.board, self.boxes) = (shape.plan().map(Box::new), shape.one_grid());
    }

    /// Reads one of [`Self::FIELDS`].
    pub fn set(&mut self, field: &str, text: &str) -> Result<(), String> {
        let words = items(text);
        match field {
            "board" => self.board = Some(Box::new(parse(text)?)),
            "box" => {
                let stated = self.board.take();
                self.set_shape(parse(text)?);
                self.board = self.board.take().or(stated);
            }
            "symbols" => self.symbols = Some(parse(text.trim())?),
            "rules" => self.rules.extend(words.map(parse::<Rule>).collect::<Result<Vec<_>, _>>()?),
            "regions" => self.regions = Some(parse(text)?),
            "constraints" => {
                for line in Constraint::texts_in(text) {
                    let constraint = Constraint::read(line, &mut self.allowance);
                    self.push(constraint.map_err(|error| error.to_string())?)?;
                }
            }
            _ => {
                for word in words {
                    self.cages.push(parse_cage(word)?);
                }
            }
        }
        Ok(())
    }

    pub fn push(&mut self, constraint: Constraint) -> Result<(), String> {
        if self.constraints.len() == MAX_CONSTRAINTS {
            return Err(format!("there are more than {MAX_CONSTRAINTS} constraints"));
        }
        self.constraints.push(constraint);
        Ok(())
    }

    /// Adds what was stated around these pieces. Where only one can hold, such as a board, that wins.
    pub fn merge(&mut self, around: Self) {
        self.board = around.board.or(self.board.take());
        self.boxes = around.boxes.or(self.boxes);
        self.symbols = around.symbols.or(self.symbols.take());
        self.regions = around.regions.or(self.regions.take());
        self.rules.extend(around.rules);
        self.cages.extend(around.cages);
        self.constraints.extend(around.constraints);
    }

    /// What these pieces and the options say about how the cells are written.
    pub fn known_with(&self, options: &Self) -> Self {
        let (symbols, regions) = (self.symbols.clone(), self.regions.clone());
        let (board, boxes, allowance) = (self.board.clone(), self.boxes, options.allowance);
        let mut known = Self { board, boxes, symbols, regions, allowance, ..Self::default() };
        known.merge(options.clone());
        known
    }

    /// The fields that a puzzle needs beside its cells.
    pub fn fields(puzzle: &Puzzle, symbols: &Symbols) -> Vec<(&'static str, String)> {
        let shape = puzzle.shape();
        let implied =
            puzzle.regions().map_or(shape.has_usual_boxes(), |regions| regions.shape() == shape);
        // Under chaos the boxes say only the size, which is needed where it is prime or in doubt.
        let implied =
            implied || (puzzle.domains.has_unknown_regions() && Shape::new(shape.size()).is_ok());

        let plan = shape.plan();
        let implied = plan.as_ref().map_or(implied, |plan| plan.shape(None) == Ok(shape));

        let values = [
            plan.map(|plan| plan.to_string()).unwrap_or_default(),
            if implied { String::new() } else { shape.boxes() },
            symbols.list().unwrap_or_default().iter().collect(),
            Rule::list(&puzzle.rules(), ","),
            puzzle.regions().map(region_line).unwrap_or_default(),
            puzzle.cages().iter().map(spell_cage).join(" "),
            puzzle.other_constraints().iter().join("; "),
        ];
        Self::FIELDS.into_iter().zip(values).filter(|(_, value)| !value.is_empty()).collect()
    }

    pub fn apply(&self, puzzle: &mut Puzzle) -> Result<(), PuzzleError> {
        self.declare(puzzle).map_err(|(_, error)| error)?;
        self.apply_rest(puzzle).map_err(|(_, error)| error)
    }

    /// Declarations hold wherever they stand, so they come first.
    pub fn declare(&self, puzzle: &mut Puzzle) -> Result<(), Misfit> {
        self.add_constraints(puzzle, true)
    }

    pub fn apply_rest(&self, puzzle: &mut Puzzle) -> Result<(), Misfit> {
        self.apply_maps_and_rules(puzzle).map_err(|error| (None, error))?;
        self.add_constraints(puzzle, false)
    }

    fn add_constraints(&self, puzzle: &mut Puzzle, declarations: bool) -> Result<(), Misfit> {
        for (index, constraint) in self.constraints.iter().enumerate() {
            if constraint.is_declaration() == declarations {
                puzzle.add_constraint(constraint.clone()).map_err(|error| (Some(index), error))?;
            }
        }
        Ok(())
    }

    fn apply_maps_and_rules(&self, puzzle: &mut Puzzle) -> Result<(), PuzzleError> {
        self.rules.iter().try_for_each(|&rule| puzzle.add_rule(rule))?;
        if let Some(regions) = &self.regions {
            puzzle.set_regions(regions.clone())?;
        }
        self.cages.iter().try_for_each(|cage| puzzle.add_cage(cage.clone()))
    }
}

fn parse<T: FromStr<Err: ToString>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

fn spell_cage(cage: &Constraint) -> String {
    format!("{}={}", cage.values()[0], cage.cells().iter().join("+"))
}

fn parse_cage(word: &str) -> Result<Constraint, String> {
    let malformed = || format!("{word:?} is not a cage such as 12=r1c1+r1c2");
    let (sum, cells) = word.split_once('=').ok_or_else(malformed)?;
    let cells = cells.split('+').map(str::parse).collect::<Result<_, _>>();
    let (Ok(sum), Ok(cells)) = (sum.parse(), cells) else { return Err(malformed()) };
    Constraint::cage(cells, sum).map_err(|error| error.to_string())
}

/// The items of a list, between commas, semicolons or spaces of any kind.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';']).flat_map(str::split_whitespace)
}
