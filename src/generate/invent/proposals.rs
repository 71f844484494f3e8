//! Clues that are true of a grid. A kind's form says how to draw one at random, and its judge says
//! whether it holds, so no kind has code of its own here.

use itertools::Itertools;
use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::{
    Cell, Constraint, Grid, Puzzle, Shape,
    puzzle::{
        Offset, Value,
        constraint::{Cells, Digits, Form, Kind, Numbers},
    },
};

const SIDEWAYS: [Offset; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const SLANTED: [Offset; 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];
/// How often a line that holds is offered one or two more cells.
const GROWTH_TRIES: usize = 40;

/// How the cells of a clue lie.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    One,
    Domino,
    Patch,
    Square,
    Line,
    /// From edge to edge, in one of these directions.
    Ray([Offset; 4]),
}

impl Figure {
    /// A form has none if its numbers or its lists of cells cannot be read off a grid.
    pub fn of(form: Form) -> Option<Self> {
        use Numbers::{Digit, Digits, MaybeTotal, Or, Total};
        match form {
            Form(Total | MaybeTotal, Cells::Set) => Some(Self::Patch),
            Form(Digits, Cells::Set) => Some(Self::Square),
            Form(Numbers::None | Or(_) | Total | Digit, cells) => match cells {
                Cells::One => Some(Self::One),
                Cells::Pair => Some(Self::Domino),
                Cells::Line | Cells::Lists => Some(Self::Line),
                Cells::Side => Some(Self::Ray(SIDEWAYS)),
                Cells::Diagonal => Some(Self::Ray(SLANTED)),
                _ => None,
            },
            _ => None,
        }
    }

    /// Its cells at a random place, unless they run off the grid or into each other.
    fn drawn(self, shape: Shape, random: &mut ChaCha8Rng) -> Option<Vec<Cell>> {
        let row = random.random_range(0..shape.rows());
        let first = shape.cell(row, random.random_range(0..shape.columns()))?;
        let mut cells = vec![first];
        match self {
            Self::One => {}
            Self::Domino | Self::Patch => {
                for _ in 0..if self == Self::Patch { random.random_range(1..=3) } else { 1 } {
                    let next = shape.step(*cells.choose(random)?, *SIDEWAYS.choose(random)?);
                    cells.push(next.filter(|next| !cells.contains(next))?);
                }
            }
            Self::Square => cells = first.rectangle_to(shape.step(first, (1, 1))?).collect(),
            Self::Line => {
                for _ in 0..random.random_range(2..longest_line(shape).min(5)) {
                    extend(&mut cells, shape, random)?;
                }
            }
            Self::Ray(headings) => {
                let (down, right) = *headings.choose(random)?;
                cells = shape.ray(*shape.ray(first, (-down, -right)).last()?, (down, right));
            }
        }
        Some(cells).filter(|cells| self == Self::One || cells.len() > 1)
    }
}

fn longest_line(shape: Shape) -> usize {
    (2 * shape.digit_count() / 3).clamp(3, 8)
}

/// Takes a king's step from the end of a line, without a sharp turn.
fn extend(line: &mut Vec<Cell>, shape: Shape, random: &mut ChaCha8Rng) -> Option<()> {
    let before = line.last_chunk().map_or((0, 0), |&[a, b]: &[Cell; 2]| a.offset_to(b));
    let mut steps = [SIDEWAYS, SLANTED].concat();
    steps.retain(|step| step.0 * before.0 + step.1 * before.1 >= 0);
    let next = shape.step(*line.last()?, *steps.choose(random)?)?;
    (!line.contains(&next)).then(|| line.push(next))
}

pub(super) struct Proposer<'a> {
    /// The rules, and whatever else the setter brought.
    pub start: &'a Puzzle,
    pub solution: &'a Grid,
}

impl Proposer<'_> {
    /// A true clue at a random place, if that place has one that `fits`. A line grows while it holds.
    pub fn propose(
        &self,
        kind: &'static Kind,
        fits: impl Fn(&Constraint) -> bool,
        random: &mut ChaCha8Rng,
    ) -> Option<Constraint> {
        let (shape, figure) = (self.start.shape(), Figure::of(kind.form)?);
        let on = |cells: &[Cell]| {
            self.clue_on(kind, cells).filter(|clue| fits(clue) && self.needs_each_cell(clue))
        };
        let mut cells = figure.drawn(shape, random)?;
        let mut clue = on(&cells)?;
        if let Figure::Ray(_) = figure {
            // A clue that says the same from both ends stands above the grid or to its left.
            let is_far = cells.first() > cells.last();
            cells.reverse();
            let is_same = |near: Constraint| near.values() == clue.values();
            let is_misplaced = is_far && self.clue_on(kind, &cells).is_some_and(is_same);
            return (!is_misplaced).then_some(clue);
        }
        for _ in 0..if figure == Figure::Line { GROWTH_TRIES } else { 0 } {
            let mut longer = cells.clone();
            for _end in 0..2 {
                longer.reverse();
                if random.random() {
                    extend(&mut longer, shape, random);
                }
            }
            if (cells.len() + 1..=longest_line(shape)).contains(&longer.len())
                && let Some(grown) = on(&longer)
            {
                (cells, clue) = (longer, grown);
            }
        }
        Some(clue)
    }

    /// The clue on these cells, with the numbers that make it true, if any do.
    pub fn clue_on(&self, kind: &'static Kind, cells: &[Cell]) -> Option<Constraint> {
        let groups = match kind.form.1 {
            Cells::Lists => vec![cells[..1].to_vec(), cells[1..].to_vec()],
            _ => vec![cells.to_vec()],
        };
        let with = |values| {
            let clue = Constraint::of(kind, values, groups.clone()).ok()?;
            clue.fit(&self.start.surroundings()).ok()?;
            self.holds(&clue, |cell| self.value(cell)).then_some(clue)
        };
        let values: Vec<Value> = cells.iter().map(|&cell| self.value(cell)).sorted().collect();
        match kind.form.0 {
            Numbers::Digits => with(values),
            Numbers::Total | Numbers::MaybeTotal | Numbers::Digit => {
                (0..=values.iter().sum()).rev().find_map(|number| with(vec![number]))
            }
            _ => with(Vec::new()),
        }
    }

    /// A line can hold whatever its digits, as a region sum line does within one box.
    fn needs_each_cell(&self, clue: &Constraint) -> bool {
        let is_broken =
            |cell, other| !self.holds(clue, |at| if at == cell { other } else { self.value(at) });
        let values = || self.start.domains.of_grid().values();
        let matters = |cell| values().any(|other| is_broken(cell, other));
        clue.kind.form.1 != Cells::Line || clue.all_cells().all(matters)
    }

    fn holds(&self, clue: &Constraint, value: impl Fn(Cell) -> Value) -> bool {
        clue.breach(&self.start.surroundings(), &Digits(&|cell| Some(value(cell)))).is_none()
    }

    fn value(&self, cell: Cell) -> Value {
        self.start.value(self.solution[cell])
    }
}
