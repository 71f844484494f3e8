//! The clues that stand in a ring around the grid.

use serde_json::Value as Json;

use super::sheet::{Done, Sheet, is_minus_one, whole};
use crate::{
    Cell, Constraint,
    puzzle::{
        Value,
        constraint::kinds::{
            either::EITHER, numbered_room::NUMBERED_ROOM, one_of::ONE_OF, sandwich::SANDWICH,
            skyscraper::SKYSCRAPER, sum, x_sum::X_SUM,
        },
    },
    text::import::json_values::{number, shown},
};

impl Sheet<'_> {
    pub fn outside(&mut self, clue: &Json, number_of_type: u64) -> Done {
        let is_blank =
            |&value: &Value| value == 0 && self.is_first_version && number_of_type != 501;
        let Some(value) = number(&clue["value"])?.filter(|value| !is_blank(value)) else {
            return Ok(());
        };
        let slant = match &clue["diagonal"] {
            falling if is_minus_one(falling) => Some(-1),
            other => number(other)?.filter(|&slant| slant > 0).map(|slant| slant.min(2) as i64),
        };
        let cells = self.seen_from(whole(&clue["outerCell"])?, slant);
        let cells = cells.ok_or_else(|| {
            format!(
                "the clue at {} does not point into the grid in one clear way",
                shown(&clue["outerCell"])
            )
        })?;
        let kind = match (number_of_type, slant) {
            (500, Some(_)) => &sum::LITTLE_KILLER,
            (500, None) => &sum::SUM,
            (502, Some(_)) => return self.slanted_x_sum(value, &cells),
            (_, Some(_)) => return Err("this clue cannot stand on a slant".to_owned()),
            (501, _) => &SANDWICH,
            (502, _) => &X_SUM,
            (503, _) => &SKYSCRAPER,
            _ => &NUMBERED_ROOM,
        };
        self.add(kind, &[value], vec![cells])
    }

    /// The cells in line with a place in the ring, the nearest first. A slant of 1 rises to the right.
    fn seen_from(&self, id: usize, slant: Option<i64>) -> Option<Vec<Cell>> {
        let across = self.shape.size() + 2;
        let cell = |(down, right): (isize, isize)| {
            self.shape.cell(
                (id / across).checked_add_signed(down - 1)?,
                (id % across).checked_add_signed(right - 1)?,
            )
        };
        let steps: &[(isize, isize)] = match slant {
            _ if cell((0, 0)).is_some() => &[],
            None => &[(0, 1), (0, -1), (1, 0), (-1, 0)],
            Some(1) => &[(1, -1), (-1, 1)],
            Some(-1) => &[(1, 1), (-1, -1)],
            Some(_) => &[],
        };
        steps.iter().find_map(|&step| Some(self.shape.ray(cell(step)?, step)))
    }

    fn slanted_x_sum(&mut self, total: Value, cells: &[Cell]) -> Done {
        let alternative = |count: usize| {
            let first = Constraint::of(&ONE_OF, vec![count], vec![cells[..1].to_vec()])?;
            // If the first digit is 0, no cell is counted, and that digit alone makes the same sum.
            Ok(vec![
                first,
                Constraint::of(&sum::SUM, vec![total], vec![cells[..count.max(1)].to_vec()])?,
            ])
        };
        let alternatives = (self.digits.least..=cells.len().min(self.digits.most))
            .map(alternative)
            .collect::<Result<Vec<_>, _>>();
        match alternatives {
            Ok(alternatives) if alternatives.len() == 1 => {
                alternatives.concat().into_iter().try_for_each(|part| self.push(Ok(part)))
            }
            _ => self.push(
                alternatives.and_then(|alternatives| Constraint::block(&EITHER, alternatives)),
            ),
        }
    }
}
