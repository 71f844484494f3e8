//! Each type of entry, by its number.

use serde_json::Value as Json;

use super::sheet::{Done, Sheet, pairs_of_different, type_of, whole};
use crate::{
    Cell, Constraint,
    puzzle::{
        Value,
        constraint::{
            Kind,
            kinds::{
                arrow::ARROW,
                cage::CAGE,
                clone::CLONE,
                counting::{AT_LEAST, EXACTLY},
                counting_circles::COUNTING_CIRCLES,
                everywhere::EVERYWHERE,
                extra_region::EXTRA_REGION,
                extreme,
                formula::ALL_PAIRS,
                greater_than::GREATER_THAN,
                indexer, parity,
                quadruple::QUADRUPLE,
            },
        },
    },
    text::import::{
        contents::{by_label, look_and_say},
        json_values::{list, number, shown},
    },
};

impl Sheet<'_> {
    pub fn entry(&mut self, entry: &Json) -> Done {
        let Some(number) = type_of(entry) else {
            return self.ignore(&format!("type {}", shown(&entry["type"])));
        };
        let mut each = |field: &str, add: fn(&mut Self, &Json) -> Done| {
            list(&entry[field])?.iter().try_for_each(|item| add(self, item))
        };
        match number {
            // Givens, regions, and rows and columns have been read. Negative rules need all the dots.
            0 | 1 | 15 | 2003 => Ok(()),
            301 => each("cages", Self::cage),
            303 => each("clues", Self::quadruple),
            304 => each("cages", Self::look_and_say),
            408 => each("bulbsWithArrows", Self::arrows),
            10 => self.add_line("falling-diagonal"),
            11 => self.add_line("rising-diagonal"),
            12 => self.add_line("anti-king"),
            13 => self.add_line("anti-knight"),
            14 => self.disjoint_groups(),
            16 => self.global_groups(entry),
            100 => self.on_each_cell(&parity::EVEN, entry),
            101 => self.on_each_cell(&parity::ODD, entry),
            102 | 103 => self.extremes(entry, number),
            200..=202 => self.dots(entry, number),
            302 => {
                self.lists(&entry["groups"])?.iter().filter(|cells| cells.len() > 1).try_for_each(
                    |cells| {
                        self.add(
                            &CLONE,
                            &[],
                            vec![cells[..cells.len() - 1].to_vec(), cells[1..].to_vec()],
                        )
                    },
                )
            }
            305 => self.on_all_cells(&EXTRA_REGION, entry),
            306 => self.on_all_cells(&COUNTING_CIRCLES, entry),
            300 | 400..=407 | 409 => self.lines(entry, number),
            500..=504 => {
                list(&entry["clues"])?.iter().try_for_each(|clue| self.outside(clue, number))
            }
            600 => self.on_all_cells(&indexer::ROW, entry),
            601 => self.on_all_cells(&indexer::COLUMN, entry),
            1000 => {
                let names = [&entry["name"], &entry["definition"]["name"]].map(Json::as_str);
                let name = names.into_iter().flatten().find(|name| !name.trim().is_empty());
                self.ignore(
                    &name.map_or("JavaScript".to_owned(), |name| format!("JavaScript: {name}")),
                )
            }
            2000..=2002
                if ["lines", "cages", "symbols"]
                    .iter()
                    .any(|key| entry[key] == Json::Array(Vec::new())) =>
            {
                Ok(())
            }
            2000 => self.ignore("drawn lines"),
            2001 => self.ignore("drawn cages"),
            2002 => self.ignore("drawn symbols"),
            4000 | 4001 => self.ignore("fog"),
            _ => self.ignore(&format!("type {number}")),
        }
    }

    fn ignore(&mut self, what: &str) -> Done {
        self.contents.about.ignore(what);
        Ok(())
    }

    fn on_each_cell(&mut self, kind: &'static Kind, entry: &Json) -> Done {
        self.cells(&entry["cells"])?
            .into_iter()
            .try_for_each(|cell| self.add(kind, &[], vec![vec![cell]]))
    }

    fn on_all_cells(&mut self, kind: &'static Kind, entry: &Json) -> Done {
        let cells = self.cells(&entry["cells"])?;
        if cells.is_empty() { Ok(()) } else { self.add(kind, &[], vec![cells]) }
    }

    fn cage(&mut self, cage: &Json) -> Done {
        let (cells, total) =
            (self.cells(&cage["cells"])?, number(&cage["value"])?.filter(|&total| total > 0));
        if cells.is_empty() { Ok(()) } else { self.add(&CAGE, total.as_slice(), vec![cells]) }
    }

    fn quadruple(&mut self, clue: &Json) -> Done {
        let digits: Vec<Value> =
            list(&clue["digits"])?.iter().map(whole).collect::<Result<_, _>>()?;
        if digits.is_empty() {
            Ok(())
        } else {
            self.add(&QUADRUPLE, &digits, vec![self.corner(&clue["corner"])?])
        }
    }

    fn look_and_say(&mut self, cage: &Json) -> Done {
        let text = cage["value"].as_str().map_or_else(|| cage["value"].to_string(), str::to_owned);
        let pairs = look_and_say(&text)
            .ok_or_else(|| format!("{} is not pairs of digits", shown(&cage["value"])))?;
        pairs
            .iter()
            .try_for_each(|pair| self.add(&EXACTLY, pair, vec![self.cells(&cage["cells"])?]))
    }

    /// Each arrow starts in the bulb, and a pill is read in the order of its cells.
    fn arrows(&mut self, bulb: &Json) -> Done {
        let mut pill = self.cells(&bulb["bulbCells"])?;
        pill.sort();
        let shafts = self
            .lists(&bulb["arrows"])?
            .into_iter()
            .filter(|arrow| arrow.len() > 1)
            .map(|arrow| arrow[1..].to_vec());
        let lists = Vec::from_iter([pill].into_iter().chain(shafts));
        if lists.len() == 1 { Ok(()) } else { self.add(&ARROW, &[], lists) }
    }

    fn disjoint_groups(&mut self) -> Done {
        if self.are_regions_own {
            return self.add_line("disjoint-groups");
        }
        let places = by_label(self.regions.clone()).flat_map(|cells| cells.into_iter().zip(0..));
        by_label(places).try_for_each(|cells| self.add(&EXTRA_REGION, &[], vec![cells]))
    }

    /// Each 2x2 square has a digit of every group, or of four different ones if there are more.
    fn global_groups(&mut self, entry: &Json) -> Done {
        let groups = self.groups(&entry["groups"])?;
        let square = || vec![Vec::from_iter(Cell::at(0, 0).rectangle_to(Cell::at(1, 1)))];
        let parts: Result<Vec<Constraint>, _> = match groups.len() {
            0 => return Ok(()),
            1..=4 => groups
                .iter()
                .map(|digits| Constraint::of(&AT_LEAST, [&[1], &digits[..]].concat(), square()))
                .collect(),
            _ => Constraint::of(&ALL_PAIRS, pairs_of_different(&groups), square())
                .map(|part| vec![part]),
        };
        self.push(parts.and_then(|parts| Constraint::block(&EVERYWHERE, vec![parts])))
    }

    /// Our marks spare every neighbour with the same mark, and here only those of the same entry are spared.
    fn extremes(&mut self, entry: &Json, number: u64) -> Done {
        let is_maximum = number == 102;
        if self.of_type(number).len() == 1 {
            return self.on_each_cell(
                if is_maximum { &extreme::MAXIMUM } else { &extreme::MINIMUM },
                entry,
            );
        }
        let (cells, shape) = (self.cells(&entry["cells"])?, self.shape);
        for &own in &cells {
            for other in shape.neighbours(own).filter(|other| !cells.contains(other)) {
                self.add(
                    &GREATER_THAN,
                    &[],
                    vec![if is_maximum { vec![own, other] } else { vec![other, own] }],
                )?;
            }
        }
        Ok(())
    }
}
