//! The types that stand outside every block: rules for the whole grid, areas, and chaos clues.

use std::collections::BTreeSet;

use super::{
    importer::{Done, Importer},
    items::Item,
    layout::YIN_YANG,
};
use crate::{
    Cell,
    puzzle::{
        Layer, Value,
        constraint::kinds::{chaos, connected::CONNECTED, counting::EXACTLY, formula::FORMULA},
    },
};

impl Importer {
    /// The types that decide the houses have been read before.
    pub fn whole_grid(&mut self, item: &Item) -> Done {
        let (least, most) = self.source.layout.values.clone().into_inner();
        let lines: &[&str] = match (item.name, item.argument(0)) {
            ("Diagonal", "1") => &["rising-diagonal"],
            ("Diagonal", "-1") => &["falling-diagonal"],
            ("Diagonal", _) => return Err("it needs 1 or -1".to_owned()),
            ("AntiKnight", _) => &["anti-knight"],
            ("AntiKing", _) => &["anti-king"],
            ("AntiConsecutive", _) => &["non-consecutive"],
            ("StrictKropki", _) => &["negative-difference", "negative-ratio"],
            ("StrictXV", _) => &["negative-xv"],
            ("GlobalEntropy" | "DutchFlatmates", _) if (least, most) != (1, 9) => {
                return Err("it needs the digits 1 to 9".to_owned());
            }
            ("GlobalMod", _) if most - least != 8 => return Err("it needs nine digits".to_owned()),
            ("AntiTaxicab", _) if least != 1 => return Err("it needs digits from 1".to_owned()),
            _ => &[],
        };
        lines.iter().try_for_each(|line| self.add_line(line))?;
        match item.name {
            "GlobalEntropy" => self.in_every_square(|value| (value - 1) / 3),
            "GlobalMod" => self.in_every_square(|value| value % 3),
            "AntiTaxicab" => self.anti_taxicab(),
            "YinYang" => self.yin_yang(),
            "DutchFlatmates" => self.dutch_flatmates(),
            "ConnectedValues" => self.connected(item),
            "ChaosArrow" | "ChaosCount" => self.chaos_clue(item),
            "FullRankTies" if item.argument(0) == "none" => self.different_readings(),
            _ => Ok(()),
        }
    }

    /// Each 2x2 square has a digit of each of three classes.
    fn in_every_square(&mut self, class: fn(Value) -> usize) -> Done {
        for wanted in 0..3 {
            let values =
                self.source.domains.of_grid().values().filter(|&value| class(value) == wanted);
            match values.map(|value| format!("{value} ")).collect::<String>() {
                values if values.is_empty() => self.never()?,
                values => {
                    self.add_line(&format!("everywhere at-least 1 {values} r1c1..r2c2; end"))?
                }
            }
        }
        Ok(())
    }

    /// Each shade is connected, and fills no 2x2 square.
    fn yin_yang(&mut self) -> Done {
        let cells = Vec::from_iter(self.source.layout.groups[YIN_YANG].cells());
        let square = format!("{}..r2c2", cells[0]);
        for shade in [1, 2] {
            if !self.span(&cells).contains(&shade) {
                return self.never();
            }
            self.add(&CONNECTED, &[shade], vec![cells.clone()])?;
            self.add_line(&format!("everywhere at-least 1 {shade} {square}; end"))?;
        }
        Ok(())
    }

    fn anti_taxicab(&mut self) -> Done {
        let shape = self.shape;
        (2..=shape.size() as isize).try_for_each(|distance| {
            let steps =
                (1..distance).flat_map(|down| [(down, distance - down), (down, down - distance)]);
            let pairs = shape.pairs(&Vec::from_iter(steps)).map(Vec::from).collect();
            self.add_text(&FORMULA, &format!("a != {distance} or b != {distance}"), pairs)
        })
    }

    fn dutch_flatmates(&mut self) -> Done {
        let (shape, last) = (self.shape, self.shape.size() - 1);
        let with_flatmates = |cell| {
            [(0, 0), (-1, 0), (1, 0)]
                .into_iter()
                .filter_map(|step| shape.step(cell, step))
                .collect()
        };
        [
            (0..1, "a != 5 or b == 9"),
            (1..last, "a != 5 or b == 1 or c == 9"),
            (last..last + 1, "a != 5 or b == 1"),
        ]
        .into_iter()
        .try_for_each(|(rows, formula)| {
            let cells = shape.cells().filter(|cell| rows.contains(&cell.row()));
            self.add_text(&FORMULA, formula, cells.map(with_flatmates).collect())
        })
    }

    fn connected(&mut self, item: &Item) -> Done {
        let group =
            self.source.layout.groups.get(item.argument(0)).ok_or("there is no such group")?;
        let cells = Vec::from_iter(group.cells());
        let values = item.argument(1).split('_').map(|value| self.source.layout.value(value));
        let mut values: BTreeSet<Value> = values.collect::<Result<_, _>>()?;
        values.retain(|value| self.span(&cells).contains(value));
        if !item.argument(2).is_empty() {
            self.count(
                &EXACTLY,
                item.number(2)?.max(0) as usize,
                |value| values.contains(value),
                &cells,
            )?;
        }
        if values.is_empty() {
            self.never()
        } else {
            self.add(&CONNECTED, &Vec::from_iter(values), vec![cells])
        }
    }

    fn chaos_clue(&mut self, item: &Item) -> Done {
        let extra: &[Value] = match item.argument(1) {
            "" | "0" => &[],
            "1" => &[1],
            _ => return Err("its offset is 0 or 1".to_owned()),
        };
        let mut lists = vec![vec![self.cell(item.argument(0))?]];
        for cells in self.lists(item.arguments_from(2), |id| *id == "-")? {
            let under = |cell: &Cell| cell.is_region_number().then(|| cell.on(Layer::GRID));
            lists.push(
                cells.iter().map(under).collect::<Option<_>>().ok_or("it counts only CC cells")?,
            );
        }
        self.add(
            if item.name == "ChaosArrow" { &chaos::ARROW } else { &chaos::COUNT },
            extra,
            lists,
        )
    }

    /// No row or column, read from either end, is the same as another.
    fn different_readings(&mut self) -> Done {
        let shape = self.shape;
        let lines = (0..shape.size()).flat_map(|line| {
            [shape.ray(Cell::at(line, 0), (0, 1)), shape.ray(Cell::at(0, line), (1, 0))]
        });
        let lines = Vec::from_iter(lines);
        for (index, one) in lines.iter().enumerate() {
            for other in lines[..index]
                .iter()
                .flat_map(|line| [line.clone(), line.iter().rev().copied().collect()])
            {
                let pairs = one.iter().zip(other).filter(|(a, b)| *a != b);
                let differ = |(&a, b)| self.apart(|importer| importer.distinct(vec![a, b], None));
                let alternatives = pairs.map(differ).collect::<Result<_, _>>()?;
                self.either(alternatives)?;
            }
        }
        Ok(())
    }
}
