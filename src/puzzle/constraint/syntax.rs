//! Constraints from a line of text, or from a library user's own rule.

use std::{collections::HashMap, sync::LazyLock};

use super::{
    Cells, Constraint, ConstraintKind, Face, Fpuzzles, Kind, Value,
    fit::MAX_CHOICES,
    form::MAX_ARGUMENTS,
    kind::Arguments,
    kinds::{self, TABLE},
    quotes::QUOTES,
    runs::Runs,
};
use crate::puzzle::{Cell, Digit, PuzzleError, Rule, Shape};

/// A name with one slip of the finger is more like the right one than this.
const LEAST_LIKENESS: f64 = 0.85;

impl Kind {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        kinds::ALL.iter().copied().find(|kind| kind.name.eq_ignore_ascii_case(name))
    }

    /// The kind that a field is named after: by its name or its f-puzzles key, in any case, with
    /// or without hyphens, singular or plural.
    pub(crate) fn called(name: &str) -> Option<&'static Self> {
        // Every word of a long text is looked up.
        static SPELLINGS: LazyLock<HashMap<String, &Kind>> = LazyLock::new(|| {
            let all = || kinds::well_known().iter().copied();
            let keys = all().filter_map(|kind| Some((kind.key()?, kind)));
            let mut spellings = HashMap::new();
            for (own, kind) in all().map(|kind| (kind.name, kind)).chain(keys.clone()) {
                let singular = String::from_iter(letters(own));
                let plural = (own.len() > 1).then(|| format!("{singular}s"));
                for spelling in plural.into_iter().chain([singular]) {
                    spellings.entry(spelling).or_insert(kind);
                }
            }
            // The keys of the two diagonals differ only in their signs.
            spellings.extend(keys.rev().map(|(key, kind)| (key.to_ascii_lowercase(), kind)));
            spellings
        });
        let exact = SPELLINGS.get(&name.to_ascii_lowercase());
        exact.or_else(|| SPELLINGS.get(&String::from_iter(letters(name)))).copied()
    }

    /// The kind of this name, or an error that suggests one.
    pub(crate) fn meant_by(name: &str) -> Result<&'static Self, PuzzleError> {
        let name: String = name.chars().take(40).collect();
        Self::named(&name).ok_or_else(|| PuzzleError::Constraint {
            constraint: format!("{name:?}"),
            problem: format!("there is no such kind of constraint{}", suggestion(&name)),
        })
    }

    pub(crate) fn is_well_known(&self) -> bool {
        kinds::well_known().iter().any(|known| known.name == self.name)
    }

    pub(crate) fn fault(&self, problem: impl Into<String>) -> PuzzleError {
        PuzzleError::Constraint { constraint: self.name.to_owned(), problem: problem.into() }
    }

    fn key(&self) -> Option<&'static str> {
        if let Fpuzzles::Key(key) = self.fpuzzles { Some(key) } else { None }
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
}

impl Constraint {
    /// A constraint from the numbers and the lists of cells that its line in a file would have.
    ///
    /// ```
    /// use sudoku_sat::{Constraint, ConstraintKind, Shape};
    ///
    /// let cell = |row, column| Shape::CLASSIC.cell(row, column).unwrap();
    /// let arrow = Constraint::new(ConstraintKind::Arrow, &[], &[&[cell(0, 0)], &[cell(1, 1), cell(2, 2)]])?;
    /// assert_eq!(arrow.to_string(), "arrow r1c1 / r2c2 r3c3");
    /// # Ok::<(), sudoku_sat::puzzle::PuzzleError>(())
    /// ```
    pub fn new(
        kind: ConstraintKind,
        numbers: &[usize],
        cells: &[&[Cell]],
    ) -> Result<Self, PuzzleError> {
        let groups = cells.iter().map(|cells| cells.to_vec()).collect();
        Self::of(kinds::ALL[kind as usize], numbers.to_vec(), groups)
    }

    /// The name of every kind.
    pub fn kinds() -> impl Iterator<Item = &'static str> {
        kinds::ALL.iter().map(|kind| kind.name)
    }

    /// A rule of your own on a few cells. It is kept as the table of the digits that `allows`
    /// accepts, so it exports and reads back like any other constraint.
    ///
    /// Fails if there are over a million ways to fill the cells, or the table has over 100,000 digits.
    ///
    /// ```
    /// use sudoku_sat::{Constraint, Shape};
    ///
    /// let cells = ["r1c1".parse()?, "r1c2".parse()?];
    /// let product = Constraint::table(Shape::CLASSIC, &cells, |digits| {
    ///     digits[0].value() * digits[1].value() == 8
    /// })?;
    /// assert_eq!(product.to_string(), "table 1 8 2 4 4 2 8 1 r1c1 r1c2");
    /// # Ok::<(), sudoku_sat::puzzle::PuzzleError>(())
    /// ```
    pub fn table(
        shape: Shape,
        cells: &[Cell],
        mut allows: impl FnMut(&[Digit]) -> bool,
    ) -> Result<Self, PuzzleError> {
        let table = |rows| Self::of(&TABLE, rows, vec![cells.to_vec()]);
        let (size, empty) = (shape.digit_count(), table(Vec::new())?);
        let choices = size.checked_pow(cells.len() as u32).filter(|&count| count <= MAX_CHOICES);
        let choices = choices
            .ok_or_else(|| empty.fault("it has too many cells to try every choice of digits"))?;
        let (mut rows, mut digits) = (Vec::new(), Vec::new());
        for choice in 0..choices {
            let places = (0..cells.len() as u32).rev();
            digits.clear();
            digits.extend(places.map(|place| Digit::from_index(choice / size.pow(place) % size)));
            if allows(&digits) {
                rows.extend(digits.iter().map(|digit| digit.value()));
            }
        }
        table(rows)
    }

    pub(super) fn from_line(line: &str) -> Result<Self, PuzzleError> {
        let (line, face) = Face::split(line);
        Self::from_bare_line(line)?.with_face_in(face)
    }

    pub(super) fn with_face_in(self, text: &str) -> Result<Self, PuzzleError> {
        match text.parse::<Face>().map_err(|problem| self.fault(problem))? {
            face if face == Face::default() => Ok(self),
            _ if self.kind().parse::<Rule>().is_ok() => {
                Err(self.fault("it has a name and a sentence of its own"))
            }
            face => Ok(self.with_face(Some(face))),
        }
    }

    fn from_bare_line(line: &str) -> Result<Self, PuzzleError> {
        let halves = line.split_once(QUOTES);
        let (line, quoted) = match halves.map(|(before, rest)| (before, rest.rsplit_once(QUOTES))) {
            Some((before, Some((quoted, after)))) => (&*format!("{before} {after}"), Some(quoted)),
            _ => (line, None),
        };
        let line = line.replace('/', " / ");
        let mut words = line
            .split(|c: char| c.is_whitespace() || ",:".contains(c))
            .filter(|word| !word.is_empty());
        let kind = Kind::meant_by(words.next().unwrap_or_default())?;
        let fault = |problem: String| kind.fault(problem);
        if let Some(language) = kind.form.0.language().filter(|_| line.contains(QUOTES)) {
            return Err(fault(format!("a quote is not closed: {}", language.needed())));
        }
        if quoted.is_some_and(|text| kind.form.0.language().is_none() || text.contains(QUOTES)) {
            let further = if kind.form.0.language().is_some() { " more" } else { "" };
            return Err(fault(format!(
                "it takes no{further} text in quotes, except after one of the words {}",
                Face::PARTS.join(", ")
            )));
        }
        let (mut values, mut groups, mut count) = (Vec::new(), Vec::new(), 0);
        let mut list = Runs::new(kind.form.1);
        for word in words {
            if word == "/" {
                count += list.cells.len();
                groups.push(std::mem::replace(&mut list, Runs::new(kind.form.1)).cells);
            } else if word.starts_with(['r', 'R', '@'])
                || word.contains(".r")
                || word.contains(".R")
            {
                list.read(word).map_err(fault)?;
            } else {
                let neither = || {
                    let shown: String = word.chars().take(40).collect();
                    format!("{shown:?} is neither a whole number nor a cell such as r1c2")
                };
                let unquoted = kind.form.0.language().filter(|_| quoted.is_none());
                let problem =
                    || unquoted.map_or_else(neither, |language| language.needed().to_owned());
                values.push(word.parse().map_err(|_| fault(problem()))?);
            }
            if (count + list.cells.len()).max(values.len()).max(groups.len()) > MAX_ARGUMENTS {
                break;
            }
        }
        if !(groups.is_empty() && list.cells.is_empty()) {
            groups.push(list.cells);
        }
        // A line may be written from the cell where it leaves the bulb, which is no part of it.
        if let (Cells::Lists, [bulb, lines @ ..]) = (kind.form.1, &mut groups[..]) {
            for line in lines {
                if line.first().is_some_and(|first| bulb.contains(first)) {
                    line.remove(0);
                }
            }
        }
        Self::with_text(kind, quoted, values, groups)
    }

    /// A constraint that may have text in quotes.
    pub(crate) fn with_text(
        kind: &'static Kind,
        quoted: Option<&str>,
        values: Vec<Value>,
        groups: Vec<Vec<Cell>>,
    ) -> Result<Self, PuzzleError> {
        let read = |text| kind.form.0.language().ok_or("it takes no text in quotes")?.read(text);
        let script =
            quoted.map(read).transpose().map_err(|problem| kind.fault(problem))?.map(Into::into);
        Self::with(kind, Arguments { values, groups, script, ..Arguments::default() })
    }
}

/// The kinds that an unknown name is part of, or has as a part, or else the one spelled most like it.
fn suggestion(name: &str) -> String {
    let typed: String = letters(name).collect();
    let spelled = |text: &str| letters(text).collect::<String>();
    let is_related = |kind: &&Kind| {
        let is_in = |text: &str| typed.len() > 3 && spelled(text).contains(&typed);
        // A sentence capitalises what setters call its kind.
        let mut proper_names =
            kind.sentence.split(' ').skip(1).filter(|word| word.starts_with(char::is_uppercase));
        [kind.name, kind.noun].into_iter().chain(kind.key()).any(is_in)
            || proper_names.any(is_in)
            || (kind.name.len() > 2 && typed.contains(&spelled(kind.name)))
    };
    let likeness = |kind: &&Kind| strsim::jaro_winkler(&typed, &spelled(kind.name));
    let all = || kinds::ALL.iter().copied();
    let mut near: Vec<&Kind> = match Kind::called(name) {
        Some(kind) => vec![kind],
        None => all().filter(is_related).take(3).collect(),
    };
    if near.is_empty() {
        let likest = all().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        near.extend(likest.filter(|kind| likeness(kind) > LEAST_LIKENESS));
    }
    let names: Vec<&str> = near.iter().map(|kind| kind.name).collect();
    if names.is_empty() { String::new() } else { format!("; did you mean {}?", names.join(" or ")) }
}
