//! Each type of element, by its number.

use serde_json::Value as Json;

use super::{
    Cell, Constraint, Done, Face, Importer, Kind, Value, by_label,
    importer::{pairs_of_different, type_of, whole},
    kinds::*,
    lines::in_words,
    list, look_and_say, look_and_say_face, number, shown, text, types,
};
use crate::text::import::builder::DAMAGED;

/// What to call an element that is not enforced, unless it is an empty list of drawings.
fn unread(element: &Json, type_id: u64) -> Option<String> {
    let is_empty = |key| element[key] == Json::Array(Vec::new());
    Some(match type_id {
        types::JAVASCRIPT => {
            let names = [&element["name"], &element["definition"]["name"]].map(Json::as_str);
            let name = names.into_iter().flatten().find(|name| !name.trim().is_empty());
            name.map_or("JavaScript".to_owned(), |name| format!("JavaScript: {name}"))
        }
        types::DRAWN_LINES..=types::DRAWN_SYMBOLS
            if ["lines", "cages", "symbols"].into_iter().any(is_empty) =>
        {
            return None;
        }
        types::DRAWN_LINES => "drawn lines".to_owned(),
        types::DRAWN_CAGES => "drawn cages".to_owned(),
        types::DRAWN_SYMBOLS => "drawn symbols".to_owned(),
        types::FOG_LIGHTS | types::FOG_TRIGGERS => "fog".to_owned(),
        _ => format!("type {type_id}"),
    })
}

impl Importer<'_> {
    pub fn element(&mut self, element: &Json) -> Done {
        let Some(number) = type_of(element) else {
            self.ignore(&format!("type {}", shown(&element["type"])));
            return Ok(());
        };
        let mut each = |field: &str, add: fn(&mut Self, &Json) -> Done| {
            list(&element[field])?.iter().try_for_each(|item| add(self, item))
        };
        match number {
            // Givens, regions, and rows and columns have been read. Negative rules need all the dots.
            types::GIVENS | types::REGIONS | types::NON_CONSECUTIVE | types::ROWS_AND_COLUMNS => {
                Ok(())
            }
            types::KILLER => each("cages", Self::cage),
            types::QUADRUPLE => each("clues", Self::quadruple),
            types::LOOK_AND_SAY => each("cages", Self::look_and_say),
            types::ARROW => each("bulbsWithArrows", Self::arrows),
            types::FALLING_DIAGONAL => self.add_line("falling-diagonal"),
            types::RISING_DIAGONAL => self.add_line("rising-diagonal"),
            types::ANTI_KING => self.add_line("anti-king"),
            types::ANTI_KNIGHT => self.add_line("anti-knight"),
            types::DISJOINT_GROUPS => self.disjoint_groups(),
            types::GLOBAL_GROUPS => self.global_groups(element),
            types::EVEN => self.on_each_cell(&EVEN, element),
            types::ODD => self.on_each_cell(&ODD, element),
            types::MAXIMUM | types::MINIMUM => self.extremes(element, number),
            types::WHITE_DOTS..=types::XV => self.dots(element, number),
            types::CLONE => self.clones(element),
            types::EXTRA_REGION => self.on_all_cells(&EXTRA_REGION, element),
            types::COUNTING_CIRCLES => self.on_all_cells(&COUNTING_CIRCLES, element),
            types::THERMO | types::RENBAN..=types::LOCKOUT | types::DOUBLE_ARROW => {
                self.lines(element, number)
            }
            types::LITTLE_KILLER..=types::NUMBERED_ROOM => {
                list(&element["clues"])?.iter().try_for_each(|clue| self.outside(clue, number))
            }
            types::ROW_INDEXER => self.on_all_cells(&ROW_INDEXER, element),
            types::COLUMN_INDEXER => self.on_all_cells(&COLUMN_INDEXER, element),
            _ => {
                self.ignore(&unread(element, number).unwrap_or_default());
                let is_drawn = (types::DRAWN_LINES..=types::DRAWN_SYMBOLS).contains(&number);
                // Damage to a drawing is no reason to refuse the puzzle.
                if is_drawn && self.drawings(element, number).is_err() {
                    self.ignore(DAMAGED);
                }
                Ok(())
            }
        }
    }

    fn clones(&mut self, element: &Json) -> Done {
        for cells in self.lists(&element["groups"])?.iter().filter(|cells| cells.len() > 1) {
            self.add(&CLONE, &[], vec![cells[..cells.len() - 1].to_vec(), cells[1..].to_vec()])?;
        }
        Ok(())
    }

    fn on_each_cell(&mut self, kind: &'static Kind, element: &Json) -> Done {
        let cells = self.cells(&element["cells"])?;
        cells.into_iter().try_for_each(|cell| self.add(kind, &[], vec![vec![cell]]))
    }

    fn on_all_cells(&mut self, kind: &'static Kind, element: &Json) -> Done {
        self.add_if_any(kind, &[], self.cells(&element["cells"])?)
    }

    fn cage(&mut self, cage: &Json) -> Done {
        let (cells, total) = (self.cells(&cage["cells"])?, number(&cage["value"])?);
        self.add_if_any(&CAGE, total.filter(|&total| total > 0).as_slice(), cells)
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
        let pairs = look_and_say(&text(&cage["value"]))
            .ok_or_else(|| format!("{} is not pairs of digits", shown(&cage["value"])))?;
        let cells = self.cells(&cage["cells"])?;
        self.facing(Some(look_and_say_face(&text(&cage["value"]))), |importer| {
            pairs.iter().try_for_each(|pair| importer.add(&EXACTLY, pair, vec![cells.clone()]))
        })
    }

    /// Each arrow starts in the bulb, and a pill is read in the order of its cells.
    fn arrows(&mut self, bulb: &Json) -> Done {
        let mut pill = self.cells(&bulb["bulbCells"])?;
        pill.sort();
        let arrows = self.lists(&bulb["arrows"])?;
        let shafts = arrows.iter().filter(|arrow| arrow.len() > 1).map(|arrow| arrow[1..].to_vec());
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
    fn global_groups(&mut self, element: &Json) -> Done {
        let groups = self.groups(&element["groups"])?;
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
        let which = if groups.len() > 4 { "four different ones" } else { "each" };
        let sentence =
            format!("Every 2x2 square has a digit from {which} of {}.", in_words(&groups));
        let block = parts.and_then(|parts| Constraint::block(&EVERYWHERE, vec![parts]));
        self.push(block.map(|block| block.with_face(Some(Face::new("rule of groups", &sentence)))))
    }

    /// Our marks spare every neighbour with the same mark, and here only those of the same element are spared.
    fn extremes(&mut self, element: &Json, number: u64) -> Done {
        let is_maximum = number == types::MAXIMUM;
        if self.of_type(number).len() == 1 {
            let kind = if is_maximum { &MAXIMUM } else { &MINIMUM };
            return self.on_each_cell(kind, element);
        }
        let (cells, shape) = (self.cells(&element["cells"])?, self.shape);
        for &own in &cells {
            for other in shape.neighbours(own).filter(|other| !cells.contains(other)) {
                let pair = if is_maximum { vec![own, other] } else { vec![other, own] };
                self.add(&GREATER_THAN, &[], vec![pair])?;
            }
        }
        Ok(())
    }
}
