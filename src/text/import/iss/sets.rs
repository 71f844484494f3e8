//! The types whose cells come in any order: cages, sums, dots and counts.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Cell, Done, Importer, Item, Kind, Machine, Value, items::number, kinds::*, lines::has_repeats,
    look_and_say,
};

/// The sums that a Rellik cage's subsets make are kept as the bits of one number.
const MAX_RELLIK_SUM: isize = u128::BITS as isize - 1;

/// In reading order.
fn once_each(cells: Vec<Cell>) -> Vec<Cell> {
    BTreeSet::from_iter(cells).into_iter().collect()
}

impl Importer {
    pub fn set(&mut self, item: &Item) -> Done {
        let (all, first, rest) = (&item.arguments, item.argument(0), item.arguments_from(1));
        match item.name {
            "AllDifferent" => self.distinct(self.cells(all)?, None),
            "Cage" => {
                let total = if first.is_empty() { 0 } else { item.number(0)? };
                self.distinct(self.cells(rest)?, (total != 0).then_some(total))
            }
            "Sum" => self.sum(item),
            "EqualSum" => match self.lists(all, |id| *id == "-")? {
                lists if lists.len() < 2 => Ok(()),
                lists => self.add(&EQUAL_SUMS, &[], lists),
            },
            "WhiteDot" => self.dots(&DIFFERENCE, item),
            "BlackDot" => self.dots(&RATIO, item),
            "X" => self.dots(&X, item),
            "V" => self.dots(&V, item),
            "GreaterThan" => self.dots(&GREATER_THAN, item),
            "Quad" => self.quad(item),
            "ContainAtLeast" | "ContainExact" | "LookAndSay" => self.contain(item),
            "SameValues" => self.same_values(item),
            "CountingCircles" => self.add(&COUNTING_CIRCLES, &[], vec![self.cells(all)?]),
            "CountDistinct" => {
                self.add(&COUNT_DISTINCT, &[], vec![vec![self.cell(first)?], self.cells(rest)?])
            }
            "RellikCage" => self.rellik_cage(item),
            "EqualityCage" => self.equality_cage(item),
            "Indexing" => match (first, once_each(self.cells(rest)?)) {
                ("C", cells) => self.add(&COLUMN_INDEXER, &[], vec![cells]),
                ("R", cells) => self.add(&ROW_INDEXER, &[], vec![cells]),
                _ => Err("it needs R or C, and then cells".to_owned()),
            },
            _ => Err("there is no such type".to_owned()),
        }
    }

    /// A cell that is listed twice counts twice in the sum, and need not differ from itself.
    pub fn distinct(&mut self, cells: Vec<Cell>, total: Option<isize>) -> Done {
        let set = once_each(cells.clone());
        match total.map(Value::try_from) {
            Some(Err(_)) => self.never(),
            Some(Ok(total)) if !has_repeats(&cells) => self.add(&CAGE, &[total], vec![set]),
            Some(Ok(total)) => {
                self.add(&SUM, &[total], vec![cells]).and_then(|()| self.distinct(set, None))
            }
            None if set.len() < 2 => Ok(()),
            None if set.len() == self.shape.size() => self.add(&EXTRA_REGION, &[], vec![set]),
            None => self.add(&CAGE, &[], vec![set]),
        }
    }

    fn sum(&mut self, item: &Item) -> Done {
        let cells = self.cells(item.arguments_from(1))?;
        match item.argument(0).split_once("_=_") {
            Some((total, weights)) => {
                let text = format!("{} = {}", weights.replace('_', " "), number(total)?);
                self.add_text(&WEIGHTED_SUM, &text, vec![cells])
            }
            None if let Ok(total) = Value::try_from(item.number(0)?) => {
                self.add(&SUM, &[total], vec![cells])
            }
            None => self.never(),
        }
    }

    /// A mark for each two of the cells that share a side, with the one that is listed earlier first.
    fn dots(&mut self, kind: &'static Kind, item: &Item) -> Done {
        let (mut earlier, mut has_marks) = (BTreeSet::new(), false);
        for cell in self.cells(&item.arguments)? {
            for other in cell.neighbours().filter(|other| earlier.contains(other)) {
                self.add(kind, &[], vec![vec![other, cell]])?;
                has_marks = true;
            }
            earlier.insert(cell);
        }
        if has_marks { Ok(()) } else { Err("none of its cells share a side".to_owned()) }
    }

    fn quad(&mut self, item: &Item) -> Done {
        let corner = self.cell(item.argument(0))?;
        let moved =
            |step| corner.moved(step).filter(|&cell| self.source.layout.group_of(cell).is_some());
        let cells: Option<Vec<Cell>> =
            [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().map(moved).collect();
        let cells = cells.ok_or("its square leaves the grid")?;
        let values = self.source.layout.values_in(item.arguments_from(1).iter().copied())?;
        match values.len() {
            0 => Ok(()),
            1..=4 if values.iter().all(|value| self.span(&cells).contains(value)) => {
                self.add(&QUADRUPLE, &values, vec![cells])
            }
            _ => self.never(),
        }
    }

    fn contain(&mut self, item: &Item) -> Done {
        let (mut times, spec) = (BTreeMap::new(), item.argument(0));
        if item.name == "LookAndSay" {
            for [count, value] in look_and_say(spec).ok_or("it needs pairs of digits")? {
                if times.insert(value, count).is_some_and(|other| other != count) {
                    return self.never();
                }
            }
        } else {
            for value in self.source.layout.values_in(spec.split('_'))? {
                *times.entry(value).or_default() += 1;
            }
        }
        let kind = if item.name == "ContainAtLeast" { &AT_LEAST } else { &EXACTLY };
        let cells = self.cells(item.arguments_from(1))?;
        times
            .into_iter()
            .try_for_each(|(value, count)| self.count(kind, count, |&own| own == value, &cells))
    }

    /// So many of the cells, or at least so many, hold a value that is wanted.
    pub fn count(
        &mut self,
        kind: &'static Kind,
        times: usize,
        is_wanted: impl Fn(&Value) -> bool,
        cells: &[Cell],
    ) -> Done {
        let numbers = Vec::from_iter([times].into_iter().chain(self.span(cells).filter(is_wanted)));
        match numbers[..] {
            [0] => Ok(()),
            [_] => self.never(),
            _ => self.add(kind, &numbers, vec![cells.to_vec()]),
        }
    }

    fn same_values(&mut self, item: &Item) -> Done {
        let (parts, cells) = (item.number(0)?.max(0) as usize, self.cells(item.arguments_from(1))?);
        match parts {
            _ if cells.is_empty() || !cells.len().is_multiple_of(parts) => {
                Err("its cells do not divide into that many parts".to_owned())
            }
            1 => Ok(()),
            _ => {
                let lists = cells.chunks(cells.len() / parts).map(Vec::from);
                self.add(&SAME_DIGITS, &[], lists.collect())
            }
        }
    }

    /// The state has a bit for each sum below the forbidden one that some of the values so far make.
    fn rellik_cage(&mut self, item: &Item) -> Done {
        let total = Some(item.number(0)?).filter(|total| (0..=MAX_RELLIK_SUM).contains(total));
        let total = total.ok_or_else(|| format!("its sum is from 0 to {MAX_RELLIK_SUM}"))? as Value;
        let cells = once_each(self.cells(item.arguments_from(1))?);
        let values = self.span(&cells);
        let next = |&sums: &u128, value: Value| {
            (sums << value >> total & 1 == 0)
                .then_some((sums | sums << value) & ((1 << total) - 1) | 1)
        };
        self.distinct(cells.clone(), None)?;
        let build = || Machine::explore([1], values.clone(), next, |_| true);
        self.add_machine(&format!("rellik {total} {values:?}"), vec![cells], build)
    }

    fn equality_cage(&mut self, item: &Item) -> Done {
        let (cells, values) = (self.cells(&item.arguments)?, self.source.layout.values.clone());
        if cells.len() % 2 == 1 {
            return Err("it needs an even number of cells".to_owned());
        }
        let (half, each_end) = (cells.len() / 2, values.clone().count() / 2);
        self.count(&EXACTLY, half, |value| value % 2 == 1, &cells)?;
        self.count(&EXACTLY, half, |value| *value < values.start() + each_end, &cells)?;
        self.count(&EXACTLY, half, |value| value + each_end > *values.end(), &cells)?;
        self.distinct(cells, None)
    }
}
