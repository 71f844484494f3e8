//! Whether a constraint makes sense in a puzzle.

use itertools::Itertools;

use super::{
    Compiled, Constraint, Kind, MarkStyle, Numbers, Surroundings, kinds::*, script::wanted_values,
};
use crate::puzzle::{Cell, PuzzleError};

/// A rule of one's own is tried on every choice of digits, so there may be only this many.
pub(super) const MAX_CHOICES: usize = 1_000_000;

/// The judge makes every copy of a repeated rule, and has no time limit.
const MAX_REPEATED: usize = 2_000_000;

/// These look at the cells or the regions around their own.
static ON_THE_GRID: [&Kind; 6] =
    [&MINIMUM, &MAXIMUM, &COLUMN_INDEXER, &ROW_INDEXER, &BOX_INDEXER, &REGION_SUM];

/// These have to know the boxes or regions beforehand.
static ON_KNOWN_REGIONS: [&Kind; 4] = [&BOX_INDEXER, &REGION_SUM, &DISJOINT_GROUPS, &WINDOKU];
/// These are about the one row or column that a cell lies in.
static ON_ONE_LINE: [&Kind; 2] = [&COLUMN_INDEXER, &ROW_INDEXER];
static ON_DIAGONALS: [&Kind; 3] = [&DIAGONAL, &RISING_DIAGONAL, &FALLING_DIAGONAL];
static ON_UNKNOWN_REGIONS: [&Kind; 2] = [&CHAOS_ARROW, &CHAOS_COUNT];

impl Constraint {
    pub(crate) fn is_well_known(&self) -> bool {
        self.kind.is_well_known()
    }

    pub(crate) fn fit(&self, board: &Surroundings) -> Result<(), PuzzleError> {
        self.parts().iter().flatten().try_for_each(|part| part.fit(board))?;
        self.misfit(board).map_or(Ok(()), |problem| Err(self.fault(problem)))
    }

    fn misfit(&self, board: &Surroundings) -> Option<String> {
        if let Some(problem) = self.unmet_need(board) {
            return Some(problem.to_owned());
        }
        let misfit =
            self.kind.form.misfit(self.values(), self.groups(), board.shape, board.domains);
        let count = |&cell: &Cell| board.domains.of(cell).values().count();
        let choices = |cells: &Vec<Cell>| cells.iter().map(count).fold(1, usize::saturating_mul);
        if misfit.is_none()
            && self.is(&FORMULA)
            && self.groups().iter().any(|cells| choices(cells) > MAX_CHOICES)
        {
            return Some("there are over a million ways to fill its cells; use an automaton, or several formulas with hidden cells".to_owned());
        }
        misfit
            .or_else(|| self.stray_value(board))
            .or_else(|| self.dead_end(board))
            .or_else(|| self.stray_mark(board))
    }

    fn stray_mark(&self, board: &Surroundings) -> Option<String> {
        let face = self.face()?;
        if let Some(cell) = face.cells.iter().find(|&&cell| !board.shape.contains(cell)) {
            return Some(format!("its mark at {cell} is outside the grid"));
        }
        let has_place = || self.groups().len() == 1 && self.heading(board.shape) != (0, 0);
        (face.style == Some(MarkStyle::Outside) && !has_place())
            .then(|| "a mark outside needs one whole row, column or diagonal".to_owned())
    }

    /// A mistyped state or value leaves an automaton no way to accept.
    fn dead_end(&self, board: &Surroundings) -> Option<String> {
        let Compiled::Machine(machine) = &self.script()?.compiled else { return None };
        let held = board.domains.span(self.named_cells());
        (!machine.accepts_any(&held)).then(|| {
            let (least, most) = held.into_inner();
            format!("it accepts no list of values from {least} to {most}; is a name or a value mistyped?")
        })
    }

    /// A value in a regular expression that no cell of the puzzle can hold.
    fn stray_value(&self, board: &Surroundings) -> Option<String> {
        let wanted = wanted_values(&self.script().filter(|_| self.is(&REGEX))?.source).ok()?;
        let held = board.domains.span(board.domains.hidden.keys().copied().chain([Cell::at(0, 0)]));
        let stray =
            wanted.iter().find(|own| own.end() < held.start() || own.start() > held.end())?;
        Some(format!("{} is not from {} to {}", stray.start(), held.start(), held.end()))
    }

    /// Those of its automaton, if it has one.
    pub(crate) fn moves(&self) -> usize {
        match self.script().map(|script| &script.compiled) {
            Some(Compiled::Machine(machine)) => machine.moves.iter().map(Vec::len).sum(),
            _ => 0,
        }
    }

    /// Its cells and numbers, and those of the constraints inside it.
    pub(crate) fn bulk(&self) -> usize {
        let inner: usize = self.parts().iter().flatten().map(Self::bulk).sum();
        let marked = self.face().map_or(0, |face| face.cells.len());
        self.named_cells().count() + self.values().len() + inner + marked
    }

    fn unmet_need(&self, board: &Surroundings) -> Option<&'static str> {
        let (shape, has_chaos) = (board.shape, board.domains.has_unknown_regions());
        let is_shared = |cell| shape.grids().filter(|grid| grid.contains(cell)).count() > 1;
        if self.has_hidden_cells() && self.is_among(&ON_THE_GRID) {
            Some("it takes no hidden cells")
        } else if has_chaos && self.is_among(&ON_KNOWN_REGIONS) && board.regions.is_none() {
            Some("it needs boxes, and under chaos there are none")
        } else if self.is_among(&ON_KNOWN_REGIONS) && !board.has_regions() && !shape.is_ordinary() {
            Some("it needs boxes, and this board has none")
        } else if self.is_among(&ON_DIAGONALS) && !shape.has_square_grids() {
            Some("it needs a square grid")
        } else if self.is_among(&ON_ONE_LINE) && self.named_cells().any(is_shared) {
            Some("it cannot stand where grids overlap, since a cell there has several rows")
        } else if (self.is_among(&ON_ONE_LINE) || self.is(&BOX_INDEXER))
            && !shape.holes().is_empty()
        {
            Some("it counts the places of a house, which holes leave unclear")
        } else if self.is(&SANDWICH) && !shape.has_lines() {
            Some("it needs a line whose digits differ, and a raw board has none")
        } else if !has_chaos
            && (self.is_among(&ON_UNKNOWN_REGIONS)
                || self.named_cells().any(Cell::is_region_number))
        {
            Some("it is about regions that the solver finds, so it needs the line: chaos")
        } else if self.is_among(&ON_UNKNOWN_REGIONS) {
            let (counter, lists) = self.groups().split_first()?;
            let counted = if lists.is_empty() { counter } else { &lists.concat() };
            let is_sound = counter.len() == 1
                && !counted.iter().any(|cell| cell.is_hidden())
                && lists.iter().map(|list| list[0]).all_equal()
                && (lists.len() <= 1 || self.is(&CHAOS_ARROW));
            (!is_sound).then_some("it needs one cell, and after each / cells of the grid that start from the same one")
        } else if self.is(&EVERYWHERE)
            && self.bulk().saturating_mul(board.shape.cell_count().max(board.domains.hidden.len()))
                > MAX_REPEATED
        {
            Some("its copies would have over two million cells and numbers")
        } else if self.is(&WINDOKU) && !shape.has_windows() {
            Some("it needs square boxes")
        } else if self.is(&SAME_DIGITS) && !self.groups().iter().map(Vec::len).all_equal() {
            Some("its lists need as many cells each")
        } else {
            None
        }
    }

    /// How its text in quotes, or the lack of one, does not suit its numbers and cells.
    pub(super) fn problem_with_script(&self) -> Option<String> {
        let (numbers, has_values) = (self.kind.form.0, !self.values().is_empty());
        let Some(script) = self.script() else {
            return numbers.language().filter(|_| !has_values).map(|own| own.needed().to_owned());
        };
        let is_on_pairs = matches!(numbers, Numbers::Pairs);
        let mut counts =
            self.groups().iter().map(|cells| if is_on_pairs { 2 } else { cells.len() });
        match &script.compiled {
            _ if has_values => {
                Some("it takes a formula or pairs of numbers, and not both".to_owned())
            }
            Compiled::Formula(formula) => {
                let count = counts.find(|&count| {
                    count < formula.cells || (count > formula.cells && !is_on_pairs)
                })?;
                Some(format!(
                    "its formula has letters for {} cells, and is applied to {count}; a is the first cell, b the second, and so on",
                    formula.cells
                ))
            }
            Compiled::Weights(weights) => {
                let count = counts.find(|&count| count != weights.each.len())?;
                Some(format!("it has {} weights and {count} cells", weights.each.len()))
            }
            Compiled::Machine(_) => None,
        }
    }
}
