//! The types whose cells lie in order along a line.

use itertools::Itertools;

use super::{Cell, Done, Importer, Item, Kind, Machine, Value, kinds::*};

const MAX_SUM_LINE: isize = 30;

pub(super) fn has_repeats(cells: &[Cell]) -> bool {
    !cells.iter().all_unique()
}

impl Importer {
    pub fn line_or_set(&mut self, item: &Item) -> Done {
        let (all, rest) = (&item.arguments, item.arguments_from(1));
        match item.name {
            "Thermo" => self.plain_line(&THERMO, &[], all),
            "Palindrome" => self.plain_line(&PALINDROME, &[], all),
            "Zipper" => self.plain_line(&ZIPPER, &[], all),
            "Between" => self.plain_line(&BETWEEN, &[], all),
            "DoubleArrow" => self.plain_line(&DOUBLE_ARROW, &[], all),
            "Renban" => self.plain_line(&RENBAN, &[], all),
            "Lockout" => self.plain_line(&LOCKOUT, &[item.number(0)?.max(1) as Value], rest),
            "Whisper" => match item.number(0) {
                Ok(..=0) => self.cells(rest).map(drop),
                Ok(gap) => self.plain_line(&WHISPER, &[gap as Value], rest),
                Err(_) => self.plain_line(&WHISPER, &[5], all),
            },
            "Entropic" | "Modular" => self.classes(item),
            "Arrow" | "PillArrow" => self.arrow(item),
            "RegionSumLine" => self.region_sum(item),
            "SumLine" => self.sum_line(item),
            "Lunchbox" => self.lunchbox(item.number(0)?, self.cells(rest)?),
            "ValueIndexing" => self.value_indexing(item),
            _ => self.set(item),
        }
    }

    fn plain_line(&mut self, kind: &'static Kind, values: &[Value], ids: &[&str]) -> Done {
        let cells = self.cells(ids)?;
        // Our lines would take such a cell once.
        if cells.array_windows().any(|[a, b]| a == b)
            || (kind.name == RENBAN.name && has_repeats(&cells))
        {
            return Err("it lists a cell again, which is not supported there".to_owned());
        }
        self.add(kind, values, vec![cells])
    }

    fn classes(&mut self, item: &Item) -> Done {
        let is_entropic = item.name == "Entropic";
        let (period, cells) = match is_entropic {
            true => (3, self.cells(&item.arguments)?),
            false => (item.number(0)?, self.cells(item.arguments_from(1))?),
        };
        let is_nine = self.source.domains.of_grid().values() == (1..=9);
        match is_entropic {
            true if self.source.layout.values != (1..=9) => {
                Err("it needs the digits 1 to 9".to_owned())
            }
            false if period < 1 => Err("its modulus starts at 1".to_owned()),
            true if is_nine && !has_repeats(&cells) => self.add(&ENTROPIC, &[], vec![cells]),
            false if period == 3 && !has_repeats(&cells) => self.add(&MODULAR, &[], vec![cells]),
            _ => {
                let formula = if is_entropic {
                    "(a - 1) / 3 != (b - 1) / 3"
                } else {
                    &format!("(a - b) % {period} != 0")
                };
                let distances = 1..cells.len().min(period as usize);
                self.spend(cells.len() * distances.len())?;
                let pairs = distances.flat_map(|distance| cells.iter().zip(&cells[distance..]));
                self.add_text(&FORMULA, formula, pairs.map(|(&a, &b)| vec![a, b]).collect())
            }
        }
    }

    fn arrow(&mut self, item: &Item) -> Done {
        let (length, ids) = match item.name {
            "Arrow" => (1, &item.arguments[..]),
            _ if let length @ (2 | 3) = item.number(0)? => {
                (length as usize, item.arguments_from(1))
            }
            _ => return Err("a pill has two or three cells".to_owned()),
        };
        let mut pill = self.cells(ids)?;
        let line = pill.split_off(length.min(pill.len()));
        pill.sort();
        for &cell in pill.iter().skip(1) {
            if self.span(&[cell]).contains(&10) {
                self.allow(cell, |&value| value < 10)?;
            }
        }
        if line.is_empty() {
            self.add(&SUM, &[0], vec![pill])
        } else {
            self.add(&ARROW, &[], vec![pill, line])
        }
    }

    fn region_sum(&mut self, item: &Item) -> Done {
        let cells = self.cells(&item.arguments)?;
        let pieces = cells.chunk_by(|a, b| self.regions.get(a) == self.regions.get(b));
        let pieces: Vec<Vec<Cell>> = pieces.map(<[Cell]>::to_vec).collect();
        if self.source.domains.has_unknown_regions() {
            Err("it cannot go with ChaosConstruction".to_owned())
        } else if self.are_regions_own
            && !has_repeats(&cells)
            && !cells.iter().any(|cell| cell.is_hidden())
        {
            self.add(&REGION_SUM, &[], vec![cells])
        } else if pieces.len() > 1 && !self.regions.is_empty() {
            self.add(&EQUAL_SUMS, &[], pieces)
        } else {
            Ok(())
        }
    }

    /// The state is the sum of the run so far. In a loop it starts anywhere, and has to come back there.
    fn sum_line(&mut self, item: &Item) -> Done {
        let total = Some(item.number(0)?).filter(|total| (1..=MAX_SUM_LINE).contains(total));
        let total = total.ok_or_else(|| format!("its sum is from 1 to {MAX_SUM_LINE}"))? as Value;
        let ids = item.arguments_from(1);
        let (is_loop, ids) = ids.strip_suffix(&["LOOP"]).map_or((false, ids), |ids| (true, ids));
        let starts = (0..if is_loop { total } else { 1 }).map(|start| (start, start, !is_loop));
        let next = |&(start, sum, has_closed): &(Value, Value, bool), value| {
            let sum = sum + value;
            (sum <= total).then_some((start, sum % total, has_closed || sum == total))
        };
        let values = self.source.layout.values.clone();
        let accepts = |&(start, sum, has_closed): &(Value, Value, bool)| has_closed && sum == start;
        let build = || Machine::explore(starts, values, next, accepts);
        self.add_machine(&format!("sum line {total} {is_loop}"), vec![self.cells(ids)?], build)
    }

    /// The automaton guesses the least and the greatest value, and counts how many of them it has passed.
    fn lunchbox(&mut self, total: isize, cells: Vec<Cell>) -> Done {
        let total = match Value::try_from(total) {
            Ok(0) if cells.len() < 2 => return Ok(()),
            Ok(total) => total,
            Err(_) => return self.never(),
        };
        let values = self.span(&cells);
        let below = |high| (*values.start()..high).map(move |low| ([low, high], 0, 0));
        let next =
            |&(crusts @ [low, high], passed, sum): &([Value; 2], usize, Value), value| match passed
            {
                _ if value < low || value > high => None,
                0 if crusts.contains(&value) => Some((crusts, 1, 0)),
                1 if crusts.contains(&value) => (sum == total).then_some((crusts, 2, 0)),
                1 => (sum + value <= total).then_some((crusts, 1, sum + value)),
                _ => (!crusts.contains(&value)).then_some((crusts, passed, 0)),
            };
        self.distinct(cells.clone(), None)?;
        let starts = values.clone().flat_map(below);
        let build = || Machine::explore(starts, values.clone(), next, |state| state.1 == 2);
        self.add_machine(&format!("lunchbox {total} {values:?}"), vec![cells], build)
    }

    fn value_indexing(&mut self, item: &Item) -> Done {
        let [value, index, ref cells @ ..] = self.cells(&item.arguments)?[..] else {
            return Err("it needs a value, an index and cells".to_owned());
        };
        let alternative = |(&cell, place): (&Cell, Value)| {
            self.apart(|importer| {
                importer.allow(index, |&own| own == place)?;
                importer.add(&CLONE, &[], vec![vec![value], vec![cell]])
            })
        };
        let alternatives = cells.iter().zip(1..).map(alternative).collect::<Result<_, _>>()?;
        self.either(alternatives)
    }
}
