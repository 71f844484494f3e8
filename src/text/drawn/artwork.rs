//! A puzzle's drawings with what they are taken for.

use std::{borrow::Cow, collections::BTreeSet, str::FromStr};

use itertools::Itertools;
use serde_json::Value;

use super::{Family, Figures, Reading, meaning::constraints};
use crate::{Constraint, Puzzle, Shape, words::names};

const MOST_READINGS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Artwork {
    pub figures: Figures,
    pub readings: Vec<Reading>,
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
        lines: impl Iterator<Item = &'a str> + Clone,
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
            "meanings" if lines.clone().count() > MOST_READINGS => {
                return Err((0, format!("there are more than {MOST_READINGS} meanings")));
            }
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
        rule.and_then(|rule| constraints(rule, Some(family), puzzle).ok()).unwrap_or_default()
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

    /// The subjects that are guessed with their meanings, and those that are not read.
    pub fn notes(&self) -> Vec<String> {
        let open = self.readings.iter().filter(|reading| reading.is_open);
        let (unread, guessed): (Vec<_>, Vec<_>) =
            open.partition(|reading| reading.meaning.is_empty());
        let guessed = guessed
            .iter()
            .map(|own| {
                format!(
                    "{} for the {}",
                    Constraint::texts_in(&own.meaning).map(str::trim).join(" and "),
                    own.subject
                )
            })
            .join(", ");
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
