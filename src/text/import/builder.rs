//! What every importer builds, and the ways to add to it.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::{
    About, Cell, Constraint, DigitSet, Entries, PuzzleError, Regions, Shape,
    puzzle::{
        Value,
        constraint::{
            Allowance, Face, Kind, MarkStyle,
            kinds::{EITHER, FORMULA},
        },
    },
    text::{
        drawn::{Figure, Figures, Guessing},
        variant::Variant,
    },
};

pub(super) type Done = Result<(), String>;

/// What is ignored where a drawing cannot be read.
pub(super) const DAMAGED: &str = "damaged drawings";

/// A puzzle as another program's format states it: in numbers, with no cells to read as text.
#[derive(Default)]
pub(in crate::text) struct Imported {
    /// It always has a board or boxes, which give the size.
    pub variant: Variant,
    pub clues: Vec<(Cell, DigitSet)>,
    pub entries: Entries,
    pub about: About,
    pub notes: Vec<String>,
    /// It is `None` where the drawings have been read before.
    pub guessing: Option<Guessing>,
}

/// A puzzle on its way in. Each importer adds its translations as methods, for its own `Source`.
pub(super) struct Builder<Source> {
    pub source: Source,
    /// With the usual boxes for its size, whether or not the puzzle has them.
    pub shape: Shape,
    /// The region of each cell that has one, and whether those are the puzzle's own boxes or regions.
    pub regions: BTreeMap<Cell, usize>,
    pub are_regions_own: bool,
    pub imported: Imported,
    pub figures: Vec<Figure>,
    /// The constraints that are being kept [`apart`](Self::apart), if any are.
    parts: Option<Vec<Constraint>>,
}

impl<Source> Builder<Source> {
    /// Until it is given regions, the puzzle has no boxes.
    pub fn new(source: Source, shape: Shape, allowance: Allowance) -> Self {
        let mut variant = Variant { allowance, ..Variant::default() };
        variant.set_shape(shape.without_boxes());
        let (imported, regions) = (Imported { variant, ..Imported::default() }, BTreeMap::new());
        Self {
            source,
            shape,
            regions,
            are_regions_own: false,
            imported,
            figures: Vec::new(),
            parts: None,
        }
    }

    /// The puzzle with its figures, whose meanings are still to be guessed.
    pub fn finish(mut self, guessing: Guessing) -> Result<Imported, String> {
        self.imported.about.artwork.figures = Figures::new(self.figures)?;
        Ok(Imported { guessing: Some(guessing), ..self.imported })
    }

    /// Makes these the puzzle's own regions. Those that are rectangles in rows are boxes.
    pub fn set_regions(&mut self, labels: &[usize]) -> Result<(), PuzzleError> {
        let shape = self.shape;
        let regions = Regions::from_labels(labels)?.on(shape)?;
        let size = regions.size();
        let sides = (1..=size).filter(|&height| size.is_multiple_of(height) && shape.has_lines());
        let boxes =
            sides.filter_map(|height| shape.boxed(height, size / height).ok()).find(|boxes| {
                (boxes.has_boxes() || boxes.is_ordinary())
                    && shape.cells().all(|cell| boxes.box_of(cell) == regions.region_of(cell))
            });
        self.imported.variant.set_shape(boxes.unwrap_or(shape));
        self.imported.variant.regions = boxes.is_none().then_some(regions);
        Ok(())
    }

    /// Makes room for so many cells, numbers and moves of automata, if there is room and time left.
    pub fn spend(&mut self, bulk: usize) -> Done {
        self.imported.variant.allowance.spend(bulk)
    }

    /// Keeps a constraint that has been paid for.
    pub fn keep(&mut self, constraint: Constraint) -> Done {
        match &mut self.parts {
            Some(parts) => parts.push(constraint),
            None => self.imported.variant.push(constraint)?,
        }
        Ok(())
    }

    pub fn push(&mut self, constraint: Result<Constraint, PuzzleError>) -> Done {
        let constraint = constraint.map_err(|error| error.to_string())?;
        self.spend(constraint.bulk())?;
        self.keep(constraint)
    }

    pub fn add(&mut self, kind: &'static Kind, values: &[Value], groups: Vec<Vec<Cell>>) -> Done {
        self.push(Constraint::of(kind, values.to_vec(), groups))
    }

    /// A constraint on one list of cells. With no cells, there is nothing to say.
    pub fn add_if_any(&mut self, kind: &'static Kind, values: &[Value], cells: Vec<Cell>) -> Done {
        if cells.is_empty() { Ok(()) } else { self.add(kind, values, vec![cells]) }
    }

    /// A constraint in our own words.
    pub fn add_line(&mut self, line: &str) -> Done {
        self.push(line.parse())
    }

    /// A constraint with text in quotes. With no lists, there is nothing to say.
    pub fn add_text(&mut self, kind: &'static Kind, text: &str, groups: Vec<Vec<Cell>>) -> Done {
        if groups.is_empty() {
            return Ok(());
        }
        let constraint = Constraint::with_text(kind, Some(text), Vec::new(), groups);
        self.spend(constraint.as_ref().map_or(0, Constraint::moves))?;
        self.push(constraint)
    }

    /// The constraints that `add` makes, kept apart from the others to be parts of a larger one.
    pub fn apart(
        &mut self,
        add: impl FnOnce(&mut Self) -> Done,
    ) -> Result<Vec<Constraint>, String> {
        let outer = self.parts.replace(Vec::new());
        add(self)?;
        Ok(std::mem::replace(&mut self.parts, outer).unwrap_or_default())
    }

    /// Gives a face to the constraints that `add` makes, unless all are of kinds that players know.
    /// They make one clue, so only the first of the general ones has its mark.
    pub fn facing(&mut self, face: Option<Face>, add: impl FnOnce(&mut Self) -> Done) -> Done {
        let Some(face) = face else { return add(self) };
        let parts = self.apart(add)?;
        let marked = parts.iter().position(|part| !part.is_well_known());
        let unmarked = Face::new(&face.name, &face.sentence).marked(MarkStyle::None, None);
        parts.into_iter().enumerate().try_for_each(|(place, part)| {
            let own = marked.map(|marked| if place == marked { &face } else { &unmarked });
            self.keep(part.with_face(own.cloned()))
        })
    }

    /// One of the lists of constraints holds. An empty one always does.
    pub fn either(&mut self, alternatives: Vec<Vec<Constraint>>) -> Done {
        match alternatives.len() {
            0 => self.never(),
            _ if alternatives.iter().any(Vec::is_empty) => Ok(()),
            1 => alternatives.concat().into_iter().try_for_each(|part| self.keep(part)),
            _ => self
                .keep(Constraint::block(&EITHER, alternatives).map_err(|error| error.to_string())?),
        }
    }

    /// Adds what nothing can satisfy.
    pub fn never(&mut self) -> Done {
        self.add_text(&FORMULA, "a != a", vec![vec![Cell::at(0, 0)]])
    }

    /// Names something that may stand for a rule, and is not enforced.
    pub fn ignore(&mut self, what: &str) {
        self.imported.about.ignore(what);
    }
}

/// Each cell, with the number of the last region that has it.
pub(super) fn numbered<'a>(
    regions: impl IntoIterator<Item = &'a Vec<Cell>>,
) -> BTreeMap<Cell, usize> {
    let regions = regions.into_iter().enumerate();
    regions.flat_map(|(number, cells)| cells.iter().map(move |&cell| (cell, number))).collect()
}

/// The cells that share a label, for each label.
pub(super) fn by_label(
    cells: impl IntoIterator<Item = (Cell, usize)>,
) -> impl Iterator<Item = Vec<Cell>> {
    let classes = cells.into_iter().map(|(cell, label)| (label, cell)).into_group_map();
    classes.into_iter().sorted().map(|(_, cells)| cells)
}

pub(super) fn look_and_say_face(clue: &str) -> Face {
    let sentence = "The digits in quotes on a cage are pairs of a count and a digit, so '25' says that it holds exactly two 5s.";
    let face = Face::new("look-and-say cage", sentence);
    face.marked(MarkStyle::Outline, None).labelled(format!("'{clue}'"))
}

/// A look-and-say clue: each count with the digit that it counts, as in `2104`.
pub(super) fn look_and_say(text: &str) -> Option<Vec<[Value; 2]>> {
    let digits: Vec<Value> =
        text.chars().map(|c| Some(c.to_digit(10)? as Value)).collect::<Option<_>>()?;
    let (pairs, rest) = digits.as_chunks();
    rest.is_empty().then(|| pairs.to_vec())
}
