//! The grid's size and values, the groups of hidden cells, and the names of all cells.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{Cell, Item, Layer, Plan, Shape, Value, items::number};

const MAX_VALUES: isize = 16;
const MAX_CELLS: usize = 1000;
/// The group that holds the two shades of a yin-yang, as 1 and 2.
pub(super) const YIN_YANG: &str = "YY";

/// Cells that have a geometry in common: the grid, or some hidden cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Group {
    pub layer: Layer,
    width: usize,
    count: usize,
}

impl Group {
    /// The cell with this index, from zero. The only cell of a group has no place.
    pub fn cell(self, index: usize) -> Option<Cell> {
        match self.count {
            _ if index >= self.count => None,
            1 => Some(Cell::lone(self.layer)),
            _ => Some(Cell::at(index / self.width, index % self.width).on(self.layer)),
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..).map_while(move |index| self.cell(index))
    }

    pub fn index(self, cell: Cell) -> Option<usize> {
        let index = if cell.is_lone() { 0 } else { cell.row() * self.width + cell.column() };
        (self.cell(index) == Some(cell)).then_some(index)
    }
}

pub(super) struct Layout {
    /// With a digit for each of the values.
    pub shape: Shape,
    /// What any cell can hold before the givens narrow it.
    pub values: RangeInclusive<Value>,
    /// By name. The grid's is empty.
    pub groups: BTreeMap<String, Group>,
}

impl Layout {
    pub fn of(items: &[Item]) -> Result<Self, String> {
        let named = |name| items.iter().filter(move |item| item.name == name);
        let mut shapes =
            named("Shape").map(|item| shape(item).map_err(|cause| format!("Shape: {cause}")));
        let (shape, values) = shapes.next().unwrap_or(Ok((Shape::CLASSIC, 1..=9)))?;
        if shapes.any(|other| other != Ok((shape, values.clone()))) {
            return Err("it has two Shapes that disagree".to_owned());
        }
        let grid = Group { layer: Layer::GRID, width: shape.columns(), count: shape.cell_count() };
        let mut groups = BTreeMap::from([(String::new(), grid)]);
        if named("ChaosConstruction").next().is_some() {
            groups.insert("CC".to_owned(), Group { layer: Layer::REGION, ..grid });
        }
        if let Some(layer) = named("YinYang").next().and(Layer::named(YIN_YANG)) {
            groups.insert(YIN_YANG.to_owned(), Group { layer, ..grid });
        }
        if grid.count == 1 && named("Var").next().is_some() {
            return Err("its grid is one cell, so its real board must be among its Vars".to_owned());
        }
        for item in named("Var") {
            let name = format!("V{}", item.argument(0));
            let group = hidden_group(&name, item.argument(2), shape.columns());
            groups.insert(name, group.map_err(|cause| format!("Var: {cause}"))?);
        }
        if groups.values().map(|group| group.count).sum::<usize>() > MAX_CELLS {
            return Err(format!("it has more than {MAX_CELLS} cells, hidden ones included"));
        }
        Ok(Self { shape, values, groups })
    }

    /// `R1C2` with a character each for the row and the column, or a group's name and a number.
    pub fn cell(&self, id: &str) -> Result<Cell, String> {
        let line = |symbol: u8| (char::from(symbol).to_digit(17)? as usize).checked_sub(1);
        let cell = || match *id.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => self.shape.cell(line(row)?, line(column)?),
            _ => {
                let (name, place) =
                    id.split_at(id.find(|c: char| c.is_ascii_digit()).unwrap_or(id.len()));
                let group = self.groups.get(name).filter(|_| !name.is_empty())?;
                match group.count {
                    1 => group.cell(0).filter(|_| place.is_empty()),
                    _ => group.cell(place.parse::<usize>().ok()?.checked_sub(1)?),
                }
            }
        };
        cell().ok_or_else(|| format!("\"{id:.40}\" is not a cell of this puzzle"))
    }

    pub fn group_of(&self, cell: Cell) -> Option<Group> {
        self.groups.values().copied().find(|group| group.index(cell).is_some())
    }

    pub fn values_in<'a>(
        &self,
        texts: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<Value>, String> {
        let (least, most) = (self.values.start(), self.values.end());
        let value = |text: &str| {
            let value = text.parse().ok().filter(|value| self.values.contains(value));
            value.ok_or_else(|| format!("\"{text:.40}\" is not from {least} to {most}"))
        };
        texts.map(value).collect()
    }
}

fn shape(item: &Item) -> Result<(Shape, RangeInclusive<Value>), String> {
    let (rows, columns) = item.argument(0).split_once('x').ok_or("it needs a size such as 9x9")?;
    let (rows, columns) = (number(rows)?, number(columns)?);
    let (least, most) = match item.argument(1).split_once('-') {
        Some((least, most)) => (number(least)?, number(most)?),
        None if item.argument(1).is_empty() => (1, rows.max(columns)),
        None => (1, item.number(1)?),
    };
    let sort = item.argument(2);
    if !["", "Sudoku", "Raw"].contains(&sort) {
        return Err(format!("\"{sort:.40}\" is neither Sudoku nor Raw"));
    }
    if !(0..=1).contains(&least) || most - least >= MAX_VALUES {
        return Err(format!("digits start at 0 or 1, and there are at most {MAX_VALUES}"));
    }
    let [rows, columns, digits] =
        [rows, columns, most - least + 1].map(|count| count.max(0) as usize);
    let shape = Plan::rectangle(rows, columns, digits, sort == "Raw").shape(None);
    Ok((shape.map_err(|error| error.to_string())?, least as Value..=most as Value))
}

fn hidden_group(name: &str, size: &str, grid_width: usize) -> Result<Group, String> {
    let layer = Layer::named(name).filter(|_| name.len() > 1 && name == name.to_uppercase());
    let layer = layer.ok_or("its prefix has to be one to nine capital letters")?;
    let rectangle = size
        .split_once('x')
        .and_then(|(height, width)| Some((height.parse().ok()?, width.parse().ok()?)));
    let (count, width) = match rectangle {
        Some((height, width)) => (usize::saturating_mul(height, width), width),
        None => (size.parse().unwrap_or(1), grid_width),
    };
    // Too many cells are an error of their own.
    let fits =
        count > MAX_CELLS || (count > 0 && count.div_ceil(width).max(width) <= Shape::MAX_SIZE);
    let group = Group { layer, width, count: count.min(MAX_CELLS + 1) };
    fits.then_some(group)
        .ok_or_else(|| format!("it needs from 1 to {} rows and columns", Shape::MAX_SIZE))
}
