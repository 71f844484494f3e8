//! The clues that stand in a ring around the grid.

use serde_json::Value as Json;

use super::{
    Cell, Done, Face, Hue, Importer, MarkStyle, Value,
    importer::{is_minus_one, whole},
    kinds::*,
    number, shown, types,
};

impl Importer<'_> {
    pub fn outside(&mut self, clue: &Json, type_id: u64) -> Done {
        let is_blank = |&value: &Value| {
            value == 0 && self.source.is_first_version && type_id != types::SANDWICH
        };
        let Some(value) = number(&clue["value"])?.filter(|value| !is_blank(value)) else {
            return Ok(());
        };
        let slant = match &clue["diagonal"] {
            falling if is_minus_one(falling) => Some(-1),
            other => number(other)?.filter(|&slant| slant > 0).map(|slant| slant.min(2) as i64),
        };
        let cells = self.seen_from(whole(&clue["outerCell"])?, slant).ok_or_else(|| {
            let place = shown(&clue["outerCell"]);
            format!("the clue at {place} does not point into the grid in one clear way")
        })?;
        let kind = match (type_id, slant) {
            (types::LITTLE_KILLER, Some(_)) => &LITTLE_KILLER,
            (types::LITTLE_KILLER, None) => &SUM,
            (types::X_SUM, Some(_)) => return self.slanted_x_sum(value, &cells),
            (_, Some(_)) => return Err("this clue cannot stand on a slant".to_owned()),
            // Its crusts are the lowest and the highest digit, which a short line may lack.
            (types::SANDWICH, _) if cells.len() < self.shape.digit_count() => {
                return Err("a sandwich needs a line that holds every digit".to_owned());
            }
            (types::SANDWICH, _) => &SANDWICH,
            (types::X_SUM, _) => &X_SUM,
            (types::SKYSCRAPER, _) => &SKYSCRAPER,
            _ => &NUMBERED_ROOM,
        };
        self.add(kind, &[value], vec![cells])
    }

    /// The cells in line with a place in the ring, the nearest first. A slant of 1 rises to the right.
    fn seen_from(&self, id: usize, slant: Option<i64>) -> Option<Vec<Cell>> {
        let across = self.shape.columns() + 2;
        let (row, column) = (id / across, id % across);
        let cell = |(down, right): (isize, isize)| {
            self.shape
                .cell(row.checked_add_signed(down - 1)?, column.checked_add_signed(right - 1)?)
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
        let counts = self.source.digits.least..=cells.len().min(self.source.digits.most);
        let alternative = |count: usize| {
            self.apart(|importer| {
                importer.add(&ONE_OF, &[count], vec![cells[..1].to_vec()])?;
                // If the first digit is 0, no cell is counted, and that digit alone makes the same sum.
                importer.add(&SUM, &[total], vec![cells[..count.max(1)].to_vec()])
            })
        };
        let alternatives = counts.map(alternative).collect::<Result<_, _>>()?;
        let sentence =
            "The first X digits along a green line add up to its number, where X is the first.";
        let face = Face::new("slanted X-sum", sentence).marked(MarkStyle::Line, Some(Hue::Green));
        self.facing(Some(face.on(cells).labelled(total)), |importer| importer.either(alternatives))
    }
}
