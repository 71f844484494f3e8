//! What a kind of constraint has to say about itself, and a constraint of some kind.

use std::{collections::BTreeSet, ops::Deref, sync::Arc};

use itertools::Itertools;

use super::{Cells, Digits, Face, Form, Mark, Meaning, Numbers, Primitive, Script, Value};
use crate::puzzle::{
    Board, Cell, Domains, Layer, PuzzleError, Rule, Shape, Violation, cell::Offset,
};

pub(crate) struct Kind {
    /// Its name in files.
    pub name: &'static str,
    /// What people call one.
    pub noun: &'static str,
    /// The rule for people. `{}` stands for the constraint's numbers.
    pub sentence: &'static str,
    /// The words by which a setter's rules tell of it, as `Sentence::has` reads them. Without any, no
    /// drawing is taken for it.
    pub cues: &'static str,
    pub form: Form,
    pub fpuzzles: Fpuzzles,
    /// For the judge: how the digits break it, if they do.
    pub breach: fn(&Constraint, &Surroundings, &Digits) -> Option<Violation>,
    /// For the encoder: the same rule as primitives.
    pub means: fn(&Constraint, &Surroundings, &mut Meaning),
    pub marks: fn(&Constraint, &Surroundings) -> Vec<Mark>,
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

/// What a constraint can see of its puzzle: the board, the values of cells, and other constraints.
pub(crate) struct Surroundings<'a> {
    pub board: &'a Board,
    /// All but the rules and the killer cages, ordered by kind and then by first cell.
    pub constraints: &'a [Constraint],
    pub domains: &'a Domains,
}

impl Deref for Surroundings<'_> {
    type Target = Board;

    fn deref(&self) -> &Board {
        self.board
    }
}

impl Surroundings<'_> {
    /// Whether a row or a column with these cells holds each digit once.
    pub fn is_full_line(&self, cells: &[Cell]) -> bool {
        self.shape.has_lines() && cells.len() == self.digit_count()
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
    arguments: Arc<Arguments>,
    /// These two are its puzzle's to set.
    pub(crate) section: Section,
    pub(crate) is_off: bool,
}

/// Where a file has a constraint, and so where its puzzle lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Section {
    Rule(Rule),
    Cages,
    Constraints,
}

impl Section {
    pub fn rule(self) -> Option<Rule> {
        if let Self::Rule(rule) = self { Some(rule) } else { None }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Arguments {
    pub values: Vec<Value>,
    pub groups: Vec<Vec<Cell>>,
    pub script: Option<Arc<Script>>,
    /// A block's constraints, in a list for each alternative.
    pub parts: Vec<Vec<Constraint>>,
    pub face: Option<Box<Face>>,
}

impl Constraint {
    pub(crate) fn of(
        kind: &'static Kind,
        values: Vec<Value>,
        groups: Vec<Vec<Cell>>,
    ) -> Result<Self, PuzzleError> {
        Self::with(kind, Arguments { values, groups, ..Arguments::default() })
    }

    pub(crate) fn with(kind: &'static Kind, mut arguments: Arguments) -> Result<Self, PuzzleError> {
        kind.form.1.normalise(&mut arguments.groups);
        let (arguments, section) = (Arc::new(arguments), Section::Constraints);
        let constraint = Self { kind, arguments, section, is_off: false };
        if kind.form.1 == Cells::Block && constraint.parts().is_empty() {
            return Err(constraint.fault("it needs constraints, on the lines up to end"));
        }
        let (form, groups) = (kind.form, constraint.groups());
        let repeat = || Some(format!("{} is named twice", form.1.senseless_repeat(groups)?));
        let problem = form.problem(constraint.values(), groups).map(str::to_owned);
        match problem.or_else(|| constraint.problem_with_script()).or_else(repeat) {
            Some(problem) => Err(constraint.fault(problem)),
            None => Ok(constraint),
        }
    }

    /// The name of its kind, such as `thermo`.
    pub fn kind(&self) -> &'static str {
        self.kind.name
    }

    /// Every cell of the grid that it names, in order.
    pub fn all_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.named_cells().filter(|cell| !cell.is_hidden())
    }

    /// Its hidden cells too.
    pub(crate) fn named_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.groups().iter().flatten().copied()
    }

    pub(crate) fn has_hidden_cells(&self) -> bool {
        self.named_cells().any(Cell::is_hidden)
    }

    /// Where to point at it: its cells, and those of the grid under its hidden ones.
    pub(crate) fn places(&self, shape: Shape) -> Vec<Cell> {
        let places = self.named_cells().map(|cell| cell.on(Layer::GRID));
        Vec::from_iter(BTreeSet::from_iter(places.filter(|&cell| shape.contains(cell))))
    }

    /// The numbers that it states.
    pub fn values(&self) -> &[Value] {
        &self.arguments.values
    }

    pub(crate) fn is(&self, kind: &Kind) -> bool {
        self.kind.name == kind.name
    }

    pub(crate) fn is_among(&self, kinds: &[&Kind]) -> bool {
        kinds.iter().any(|kind| self.is(kind))
    }

    pub(crate) fn groups(&self) -> &[Vec<Cell>] {
        &self.arguments.groups
    }

    pub(crate) fn script(&self) -> Option<&Arc<Script>> {
        self.arguments.script.as_ref()
    }

    pub(crate) fn parts(&self) -> &[Vec<Self>] {
        &self.arguments.parts
    }

    pub(crate) fn face(&self) -> Option<&Face> {
        self.arguments.face.as_deref()
    }

    pub(crate) fn with_face(mut self, face: Option<Face>) -> Self {
        Arc::make_mut(&mut self.arguments).face = face.map(Box::new);
        self
    }

    /// What people call it.
    pub(crate) fn noun(&self) -> &str {
        self.face()
            .map(|face| &*face.name)
            .filter(|name| !name.is_empty())
            .unwrap_or(self.kind.noun)
    }

    /// Its rule in the setter's words, which say all that its formula does.
    pub(crate) fn own_sentence(&self) -> Option<&str> {
        self.face().map(|face| &*face.sentence).filter(|sentence| !sentence.is_empty())
    }

    /// The same rule on the cells that lie so far away. Hidden cells that have no place stay.
    pub(crate) fn moved(&self, offset: Offset) -> Option<Self> {
        let mut arguments = Arguments::clone(&self.arguments);
        for cell in arguments.groups.iter_mut().flatten().filter(|cell| !cell.is_lone()) {
            *cell = cell.moved(offset)?;
        }
        for part in arguments.parts.iter_mut().flatten() {
            *part = part.moved(offset)?;
        }
        Some(Self { arguments: Arc::new(arguments), ..*self })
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
        Vec::from_iter(BTreeSet::from_iter(self.named_cells()))
    }

    /// The numbers that it states, or else those that its kind assumes.
    pub(crate) fn numbers(&self, digit_count: usize) -> Vec<Value> {
        match (self.values(), self.kind.form.0) {
            ([], Numbers::Or(usual)) => vec![usual(digit_count)],
            ([], Numbers::ListOr(usual)) => vec![usual],
            (values, _) => values.to_vec(),
        }
    }

    pub(crate) fn number(&self, board: &Surroundings) -> Value {
        self.numbers(board.digit_count())[0]
    }

    /// A tag for a line whose least gap is not the usual one.
    pub(crate) fn gap_tag(&self, digit_count: usize) -> Option<Mark> {
        let (Numbers::Or(usual), &[gap]) = (self.kind.form.0, self.values()) else { return None };
        (gap != usual(digit_count)).then(|| Mark::Tag(self.cells()[0], format!("≥{gap}")))
    }

    pub(crate) fn marks(&self, board: &Surroundings) -> Vec<Mark> {
        let has_total = matches!(self.kind.form.0, Numbers::Total | Numbers::MaybeTotal);
        let total = || if has_total { self.label() } else { String::new() };
        match self.face().and_then(|face| face.marks(self.groups(), &total())) {
            Some(marks) => marks,
            None if self.has_hidden_cells() => Vec::new(),
            None => (self.kind.marks)(self, board),
        }
    }

    /// An outline with this label around each of its lists.
    pub(crate) fn outlines(&self, label: &str) -> Vec<Mark> {
        let area = |cells: &Vec<Cell>| Vec::from_iter(BTreeSet::from_iter(cells.iter().copied()));
        self.groups().iter().map(|cells| Mark::Outline(area(cells), label.to_owned())).collect()
    }

    /// A ring around its first cell.
    pub(crate) fn ring(&self) -> Vec<Mark> {
        vec![Mark::Ring(self.cells()[..1].to_vec())]
    }

    /// Its number as text, which is empty if it states none.
    pub(crate) fn label(&self) -> String {
        self.values().iter().join(" ")
    }

    /// What a puzzle orders its constraints by.
    pub(crate) fn key(&self) -> (Section, &'static str, Option<Cell>) {
        (self.section, self.kind(), self.first())
    }

    pub(crate) fn fault(&self, problem: impl Into<String>) -> PuzzleError {
        let place = self.first().map_or(String::new(), |cell| format!(":{cell}"));
        let constraint = format!("{}{place}", self.kind.name);
        PuzzleError::Constraint { constraint, problem: problem.into() }
    }

    pub(crate) fn breach(&self, board: &Surroundings, digits: &Digits) -> Option<Violation> {
        (self.kind.breach)(self, board, digits)
    }

    pub(crate) fn broken_unless(&self, holds: bool) -> Option<Violation> {
        let cells = || Vec::from_iter(BTreeSet::from_iter(self.all_cells()));
        (!holds).then(|| Violation::Constraint { constraint: self.in_words(), cells: cells() })
    }

    pub(crate) fn primitives(&self, board: &Surroundings) -> Vec<Primitive> {
        self.primitives_while(board, &mut |_| true)
    }

    /// The primitives for which there is room: see [`Meaning::has_room`].
    pub(crate) fn primitives_while(
        &self,
        board: &Surroundings,
        has_room: &mut dyn FnMut(usize) -> bool,
    ) -> Vec<Primitive> {
        let (shape, domains) = (board.shape, board.domains);
        let mut meaning = Meaning { shape, domains, primitives: Vec::new(), has_room };
        (self.kind.means)(self, board, &mut meaning);
        meaning.primitives
    }

    /// The sets of cells that it makes hold each digit once.
    pub(crate) fn houses(&self, board: &Surroundings) -> Vec<Vec<Cell>> {
        let house =
            |primitive| if let Primitive::House(cells) = primitive { Some(cells) } else { None };
        self.primitives(board).into_iter().filter_map(house).collect()
    }

    /// "the thermometer at r1c1"
    pub(crate) fn in_words(&self) -> String {
        let place = self.first().map_or(String::new(), |cell| format!(" at {cell}"));
        format!("the {}{place}", self.noun())
    }

    pub(crate) fn sentence(&self, digit_count: usize) -> String {
        if let Some(own) = self.own_sentence() {
            return own.to_owned();
        }
        let sentence = self.kind.sentence;
        let Some((before, after)) = sentence.split_once("{}") else { return sentence.to_owned() };
        format!("{before}{}{after}", self.numbers(digit_count).iter().format(" or "))
    }
}

impl PartialEq for Constraint {
    fn eq(&self, other: &Self) -> bool {
        self.is(other.kind) && self.arguments == other.arguments && self.is_off == other.is_off
    }
}

impl Eq for Constraint {}
