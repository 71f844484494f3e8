//! The clues that stand outside the grid.

use super::{Cell, Done, Face, Importer, Item, Machine, MarkStyle, Value, items::number, kinds::*};

impl Importer {
    pub fn outside(&mut self, item: &Item) -> Done {
        match item.name {
            _ if self.source.shift.is_some() => Err("it cannot be replicated".to_owned()),
            "Sandwich" | "LittleKiller" => self.sum_outside(item),
            _ => self.at_both_ends(item),
        }
    }

    /// `R3` from the left, or `C3` from the top.
    fn row_or_column(&self, name: &str) -> Result<Vec<Cell>, String> {
        let cells = || {
            let line = name.get(1..)?.parse::<usize>().ok()?.checked_sub(1)?;
            match name.get(..1)? {
                "R" => Some(self.shape.ray(self.shape.cell(line, 0)?, (0, 1))),
                "C" => Some(self.shape.ray(self.shape.cell(0, line)?, (1, 0))),
                _ => None,
            }
        };
        cells().ok_or_else(|| format!("\"{name:.40}\" is not a row or a column, such as R3 or C3"))
    }

    fn at_both_ends(&mut self, item: &Item) -> Done {
        let forward = self.row_or_column(item.argument(0))?;
        let backward = forward.iter().rev().copied().collect();
        for (cells, clue) in [(forward, item.argument(1)), (backward, item.argument(2))] {
            if clue.is_empty() {
                continue;
            }
            match (item.name, Value::try_from(number(clue)?)) {
                ("XSum" | "Skyscraper", Ok(0) | Err(_)) => {
                    return Err("its clue starts at 1".to_owned());
                }
                ("XSum", Ok(clue)) => self.add(&X_SUM, &[clue], vec![cells])?,
                ("Skyscraper", Ok(clue)) => self.add(&SKYSCRAPER, &[clue], vec![cells])?,
                ("NumberedRoom", Ok(clue)) if self.span(&cells).contains(&clue) => {
                    self.add(&NUMBERED_ROOM, &[clue], vec![cells])?
                }
                ("HiddenSkyscraper", Ok(clue)) => self.hidden_skyscraper(clue, cells)?,
                _ => self.never()?,
            }
        }
        Ok(())
    }

    /// The state is the least that the next value can be and still be seen, until the first is hidden.
    fn hidden_skyscraper(&mut self, clue: Value, cells: Vec<Cell>) -> Done {
        let next = |&state: &Option<Value>, value| match state {
            Some(least) if value >= least => (value != clue).then_some(Some(value + 1)),
            Some(_) => (value == clue).then_some(None),
            None => (value != clue).then_some(None),
        };
        let values = self.span(&cells);
        let build = || Machine::explore([Some(0)], values, next, Option::is_none);
        let sentence =
            "A digit marked ▽ outside is the first from there that is smaller than one before it.";
        let face = Face::new("hidden skyscraper", sentence).marked(MarkStyle::Outside, None);
        self.facing(Some(face.labelled(format!("▽{clue}"))), |importer| {
            importer.add_machine(&format!("hidden skyscraper {clue}"), vec![cells], build)
        })
    }

    fn sum_outside(&mut self, item: &Item) -> Done {
        let (kind, cells) = match item.name {
            "Sandwich" => (&SANDWICH, self.row_or_column(item.argument(1))?),
            _ => (&LITTLE_KILLER, self.diagonal(self.source.layout.cell(item.argument(1))?)?),
        };
        match Value::try_from(item.number(0)?) {
            Ok(total) => self.add(kind, &[total], vec![cells]),
            Err(_) => self.never(),
        }
    }

    /// The edge on which a diagonal starts decides its direction.
    fn diagonal(&self, first: Cell) -> Result<Vec<Cell>, String> {
        let (shape, last) = (self.shape, self.shape.rows() - 1);
        let step = match (first.row(), first.column()) {
            _ if first.is_hidden() => None,
            (row, 0) => (row < last).then_some((1, 1)),
            (0, _) => Some((1, -1)),
            (row, column) if column == shape.columns() - 1 => (row < last).then_some((-1, -1)),
            (row, _) => (row == last).then_some((-1, 1)),
        };
        Ok(shape.ray(first, step.ok_or_else(|| format!("no diagonal starts at {first}"))?))
    }
}
