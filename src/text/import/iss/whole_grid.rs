//! The types that stand outside every block: rules for the whole grid, areas, and chaos clues.

use std::collections::BTreeSet;

use super::{Cell, Done, Importer, Item, Layer, Value, kinds::*, layout::YIN_YANG};

impl Importer {
    /// The types that decide the houses have been read before.
    pub fn whole_grid(&mut self, item: &Item) -> Done {
        let (least, most) = self.source.layout.values.clone().into_inner();
        match item.name {
            "Diagonal" if item.argument(0) == "1" => self.add_line("rising-diagonal"),
            "Diagonal" if item.argument(0) == "-1" => self.add_line("falling-diagonal"),
            "Diagonal" => Err("it needs 1 or -1".to_owned()),
            "AntiKnight" => self.add_line("anti-knight"),
            "AntiKing" => self.add_line("anti-king"),
            "AntiConsecutive" => self.add_line("non-consecutive"),
            "StrictKropki" => {
                self.add_line("negative-difference").and_then(|()| self.add_line("negative-ratio"))
            }
            "StrictXV" => self.add_line("negative-xv"),
            "GlobalEntropy" | "DutchFlatmates" if (least, most) != (1, 9) => {
                Err("it needs the digits 1 to 9".to_owned())
            }
            "GlobalMod" if most - least != 8 => Err("it needs nine digits".to_owned()),
            "AntiTaxicab" if least != 1 => Err("it needs digits from 1".to_owned()),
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

    fn has_squares(&self) -> bool {
        self.shape.cell(1, 1).is_some()
    }

    /// Each 2x2 square has a digit of each of three classes.
    fn in_every_square(&mut self, class: fn(Value) -> usize) -> Done {
        for wanted in 0..3 {
            let values =
                self.source.domains.of_grid().values().filter(|&value| class(value) == wanted);
            match values.map(|value| format!("{value} ")).collect::<String>() {
                _ if !self.has_squares() => {}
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
            if self.has_squares() {
                self.add_line(&format!("everywhere at-least 1 {shade} {square}; end"))?;
            }
        }
        Ok(())
    }

    fn anti_taxicab(&mut self) -> Done {
        let shape = self.shape;
        (1..=shape.size() as isize).try_for_each(|distance| {
            let steps =
                (1..=distance).flat_map(|down| [(down, distance - down), (distance - down, -down)]);
            let steps = Vec::from_iter(steps);
            let pairs = shape.pairs(&steps).filter(|&[a, b]| !shape.share_a_line(a, b));
            let pairs = pairs.map(Vec::from).collect();
            self.add_text(&FORMULA, &format!("a != {distance} or b != {distance}"), pairs)
        })
    }

    fn dutch_flatmates(&mut self) -> Done {
        let (shape, last) = (self.shape, self.shape.rows() - 1);
        if last == 0 {
            return shape.cells().try_for_each(|cell| self.allow(cell, |&value| value != 5));
        }
        let with_flatmates = |cell| {
            let steps = [(0, 0), (-1, 0), (1, 0)];
            steps.into_iter().filter_map(|step| shape.step(cell, step)).collect()
        };
        for (rows, formula) in [
            (0..1, "a != 5 or b == 9"),
            (1..last, "a != 5 or b == 1 or c == 9"),
            (last..last + 1, "a != 5 or b == 1"),
        ] {
            let cells = shape.cells().filter(|cell| rows.contains(&cell.row()));
            self.add_text(&FORMULA, formula, cells.map(with_flatmates).collect())?;
        }
        Ok(())
    }

    fn connected(&mut self, item: &Item) -> Done {
        let group =
            self.source.layout.groups.get(item.argument(0)).ok_or("there is no such group")?;
        let cells = Vec::from_iter(group.cells());
        let values = self.source.layout.values_in(item.argument(1).split('_'))?;
        let mut values = BTreeSet::from_iter(values);
        values.retain(|value| self.span(&cells).contains(value));
        if !item.argument(2).is_empty() {
            let size = item.number(2)?.max(0) as usize;
            self.count(&EXACTLY, size, |value| values.contains(value), &cells)?;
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
            let cells: Option<_> = cells.iter().map(under).collect();
            lists.push(cells.ok_or("it counts only CC cells")?);
        }
        let kind = if item.name == "ChaosArrow" { &CHAOS_ARROW } else { &CHAOS_COUNT };
        self.add(kind, extra, lists)
    }

    /// No row or column, read from either end, is the same as another.
    fn different_readings(&mut self) -> Done {
        let shape = self.shape;
        if !shape.is_ordinary() {
            return Err("it needs a square grid with a digit for each column".to_owned());
        }
        let lines = (0..shape.size()).flat_map(|line| {
            [shape.ray(Cell::at(line, 0), (0, 1)), shape.ray(Cell::at(0, line), (1, 0))]
        });
        let lines = Vec::from_iter(lines);
        for (index, one) in lines.iter().enumerate() {
            let both_ways = |line: &Vec<Cell>| [line.clone(), line.iter().rev().copied().collect()];
            for other in lines[..index].iter().flat_map(both_ways) {
                let pairs = one.iter().zip(other).filter(|(a, b)| *a != b);
                let differ = |(&a, b)| self.apart(|importer| importer.distinct(vec![a, b], None));
                let alternatives = pairs.map(differ).collect::<Result<_, _>>()?;
                self.either(alternatives)?;
            }
        }
        Ok(())
    }
}
