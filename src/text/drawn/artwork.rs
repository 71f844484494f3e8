//! A puzzle's drawings with what they are taken for, kept in step with its constraints.

use std::{borrow::Cow, collections::BTreeSet, str::FromStr};

use itertools::Itertools;
use serde_json::Value;

use super::{
    Family, Figure, Figures, Look, Paint, Piece, RULES_TEXT, Reading, guess::Guesser,
    meaning::constraints,
};
use crate::{
    Constraint, Grid, Puzzle, Shape,
    puzzle::constraint::{Mark, MarkStyle, kinds::CAGE},
    words::names,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Artwork {
    pub figures: Figures,
    pub readings: Vec<Reading>,
}

/// What an importer leaves to be guessed besides its drawings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guessing {
    /// Whether the format has no place for most rules on the whole grid, so that they are in the text.
    pub reads_text: bool,
    /// The names of negative rules that it states, but whose marks it only draws.
    pub negative_rules: Vec<String>,
}

/// Constraints by their text, which is quick to look up.
fn texts(puzzle: &Puzzle) -> BTreeSet<String> {
    puzzle.constraints().iter().map(Constraint::to_string).collect()
}

impl Artwork {
    pub const FIELDS: [&str; 2] = ["meanings", "drawings"];

    /// Those of [`Self::FIELDS`] that say something, each as a list of lines.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, Value)> + use<> {
        let lists =
            Self::FIELDS.into_iter().zip([names(&self.readings), names(self.figures.iter())]);
        lists.filter(|(_, lines)| !lines.is_empty()).map(|(name, lines)| (name, lines.into()))
    }

    /// Reads one of them. An error has the place of its line among the `lines`.
    pub fn set<'a>(
        &mut self,
        field: &str,
        lines: impl Iterator<Item = &'a str>,
    ) -> Result<(), (usize, String)> {
        let lines = lines
            .map(str::trim)
            .enumerate()
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        fn parsed<'a, T: FromStr<Err = String>>(
            lines: impl Iterator<Item = (usize, &'a str)>,
        ) -> Result<Vec<T>, (usize, String)> {
            lines.map(|(place, line)| line.parse().map_err(|cause| (place, cause))).collect()
        }
        match field {
            "meanings" => self.readings = parsed(lines)?,
            _ => self.figures = Figures::new(parsed(lines)?).map_err(|cause| (0, cause))?,
        }
        Ok(())
    }

    pub fn families(&self, shape: Shape) -> Vec<Family> {
        if self.figures.is_empty() { Vec::new() } else { Family::all(&self.figures, shape) }
    }

    pub fn reading_of(&self, family: &Family) -> Option<&Reading> {
        self.readings.iter().find(|reading| family.is_called(&reading.subject))
    }

    /// Those that a family is taken for.
    pub fn constraints_of(&self, family: &Family, puzzle: &Puzzle) -> Vec<Constraint> {
        let rule = self.reading_of(family).and_then(Reading::rule);
        rule.and_then(|rule| constraints(rule, Some(family), &puzzle.board).ok())
            .unwrap_or_default()
    }

    /// The puzzle with those constraints switched off that the drawings show, and that need no marks of ours.
    pub fn undrawn<'a>(&self, puzzle: &'a Puzzle) -> Cow<'a, Puzzle> {
        let (shape, mut undrawn) = (puzzle.shape(), Cow::Borrowed(puzzle));
        let shown = self
            .families(shape)
            .into_iter()
            .flat_map(|family| self.constraints_of(&family, puzzle));
        let shown = BTreeSet::from_iter(names(shown));
        for (id, _) in puzzle
            .in_force()
            .filter(|(_, own)| !shown.is_empty() && shown.contains(&own.to_string()))
        {
            undrawn.to_mut().switch_off(id);
        }
        undrawn
    }

    /// Adds the constraints that the drawings seem to stand for, and returns notes on those that the
    /// stored solution rejects. A family has one try.
    pub fn guess(
        &mut self,
        puzzle: &mut Puzzle,
        text: &str,
        stored: Option<&Grid>,
        what: Guessing,
    ) -> Vec<String> {
        self.drop_copies(puzzle);
        let (stated, shape, mut notes) = (puzzle.clone(), puzzle.shape(), Vec::new());
        let families = self.families(shape);
        let guesser = Guesser::new(&stated, &families, text);
        let mut try_out = |puzzle: &mut Puzzle, family: Option<&Family>, meaning: String| {
            let subject = family.map_or(RULES_TEXT, |family| &family.name);
            let constraints = constraints(&meaning, family, &puzzle.board).ok()?;
            let (tried, is_new) = with(puzzle, &constraints).ok()?;
            if stored.is_some_and(|grid| constraints.iter().any(|own| tried.breaks(grid, own))) {
                notes.push(format!(
                    "{meaning} would fit the {subject}, but the stored solution breaks it"
                ));
                return None;
            }
            *puzzle = tried;
            (is_new || family.is_some()).then(|| Reading {
                subject: subject.to_owned(),
                meaning,
                is_open: is_new,
            })
        };
        for family in &families {
            let mut tried = guesser
                .meanings_of(family)
                .into_iter()
                .map(|meaning| try_out(puzzle, Some(family), meaning));
            // If the first is rejected, no other takes its place.
            let Some(first) = tried.next().flatten() else { continue };
            self.readings.push(tried.flatten().fold(first, Reading::and));
        }
        let told = what.reads_text.then(|| guesser.whole_grid_rules(puzzle));
        for rule in what.negative_rules.into_iter().chain(told.into_iter().flatten()) {
            self.readings.extend(try_out(puzzle, None, rule));
        }
        notes
    }

    /// A line that only shows a constraint is kept only if its colour is not ours anyway.
    fn drop_copies(&mut self, puzzle: &Puzzle) {
        let board = puzzle.surroundings();
        let mut ours = BTreeSet::new();
        for mark in puzzle.in_force().flat_map(|(_, own)| own.marks(&board)) {
            if let Mark::Line(cells, colour) = mark {
                let hue = Paint::parse(colour).map(Paint::hue);
                ours.extend(cells.array_windows().map(|&[a, b]| ([a.min(b), a.max(b)], hue)));
            }
        }
        self.figures.retain(|figure| {
            let steps = Figure::steps_of(std::slice::from_ref(figure), board.shape);
            steps.is_empty()
                || !steps.iter().all(|&step| ours.contains(&(step, figure.stroke.map(Paint::hue))))
        });
    }

    /// Gives each family one reading, which is true of the puzzle. A meaning that a person has
    /// written in brings its constraints. A guess that has lost some of them is dropped.
    pub fn settle(&mut self, puzzle: &mut Puzzle) -> Result<(), String> {
        let (families, mut left) =
            (self.families(puzzle.shape()), std::mem::take(&mut self.readings));
        for family in &families {
            let own = left.iter().position(|reading| family.is_called(&reading.subject));
            let reading = own.map_or(Reading::unread(""), |place| left.remove(place));
            let reading = Reading { subject: family.name.clone(), ..reading };
            let holds = enforce(&reading, Some(family), puzzle)?;
            self.readings.push(if holds { reading } else { Reading::unread(&family.name) });
        }
        for reading in left.into_iter().filter(|reading| reading.rule().is_some()) {
            if reading.subject.eq_ignore_ascii_case(RULES_TEXT) {
                self.readings.extend(enforce(&reading, None, puzzle)?.then_some(reading));
            } else if !reading.is_open {
                let known = families.iter().map(|family| &family.name).join(", ");
                return Err(format!(
                    "\"{:.60}\" is no family of drawings, or has two meanings; the families are: {known}",
                    reading.subject
                ));
            }
        }
        Ok(())
    }

    /// The subjects that are guessed with their meanings, and those that are not read.
    pub fn notes(&self) -> Vec<String> {
        let open = self.readings.iter().filter(|reading| reading.is_open);
        let (unread, guessed): (Vec<_>, Vec<_>) =
            open.partition(|reading| reading.meaning.is_empty());
        let guessed =
            guessed.iter().map(|own| format!("{} for the {}", own.meaning, own.subject)).join(", ");
        let unread = unread.iter().map(|reading| &reading.subject).join(", ");
        let notes =
            [("these meanings are guesses", guessed), ("these drawings were not read", unread)];
        notes
            .iter()
            .filter(|(_, list)| !list.is_empty())
            .map(|(lead, list)| format!("{lead}: {list}"))
            .collect()
    }
}

/// Adds the constraints of a meaning that is no guess, and says whether the puzzle has them all.
fn enforce(
    reading: &Reading,
    family: Option<&Family>,
    puzzle: &mut Puzzle,
) -> Result<bool, String> {
    let Some(rule) = reading.rule() else { return Ok(true) };
    let fault = |cause| format!("the meaning of the {}: {cause}", reading.subject);
    let (constraints, present) =
        (constraints(rule, family, &puzzle.board).map_err(fault)?, texts(puzzle));
    let is_whole = constraints.iter().all(|own| present.contains(&own.to_string()));
    if !is_whole && !reading.is_open {
        if let Some(old) = family.and_then(|family| earlier_meaning(family, &constraints, puzzle)) {
            return Err(fault(format!(
                "they are still {old} under [constraints]; delete those lines, or name both rules with a semicolon between them"
            )));
        }
        *puzzle = with(puzzle, &constraints).map_err(fault)?.0;
    }
    Ok(is_whole || !reading.is_open)
}

/// A kind whose other constraints lie exactly on a family's cells, as those of a replaced guess do.
fn earlier_meaning(family: &Family, new: &[Constraint], puzzle: &Puzzle) -> Option<&'static str> {
    let drawn = BTreeSet::from_iter(family.pieces.iter().flat_map(Piece::cells));
    let could_be_drawn = |own: &&Constraint| {
        let look = Look::of(&own.marks(&puzzle.surroundings())).map(|(look, _)| look);
        let is_alike = look.is_some_and(|look| {
            family.look.may_pass_for(look) || (look, family.look) == (Look::Outside, Look::Slanted)
        });
        is_alike && !new.contains(own) && family.pieces.iter().any(|piece| piece.shows(own))
    };
    let by_kind =
        puzzle.constraints().iter().filter(could_be_drawn).into_group_map_by(|own| own.kind());
    let covers = |all: &[&Constraint]| {
        all.iter().flat_map(|own| own.all_cells()).collect::<BTreeSet<_>>() == drawn
    };
    by_kind.into_iter().filter(|(_, all)| covers(all)).map(|(kind, _)| kind).min()
}

/// The puzzle with these constraints too, and whether they say anything new.
fn with(puzzle: &Puzzle, constraints: &[Constraint]) -> Result<(Puzzle, bool), String> {
    // Where a format says only that a cage's digits differ, its meaning takes over.
    let cages =
        BTreeSet::from_iter(constraints.iter().filter(|own| own.is(&CAGE)).map(Constraint::cells));
    let is_outdone = |own: &Constraint| {
        own.is(&CAGE)
            && own.face().is_some_and(|face| face.style == Some(MarkStyle::None))
            && own.values().is_empty()
            && cages.contains(own.cells())
    };
    let outdone =
        Vec::from_iter(puzzle.in_force().filter(|(_, own)| is_outdone(own)).map(|(id, _)| id));
    let known = BTreeSet::from_iter(
        puzzle.constraints().iter().map(|own| own.clone().with_face(None).to_string()),
    );
    let mut puzzle = puzzle.erasing(&outdone);
    let mut present = texts(&puzzle);
    for constraint in constraints.iter().filter(|own| present.insert(own.to_string())) {
        puzzle.add_constraint(constraint.clone()).map_err(|error| error.to_string())?;
    }
    Ok((puzzle, constraints.iter().any(|own| !known.contains(&own.to_string()))))
}
