//! What a solution puts in the hidden cells: as regions, as shading, as rows of numbers and as JSON.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::{Map, Value as Json};

use super::{Drawing, pen::square};
use crate::{
    Cell,
    puzzle::{Layer, Value},
};

/// For a layer's values from the least up. They differ in lightness too, for printing in grey.
const SHADES: [(&str, &str); 6] = [
    ("white", "white"),
    ("grey", "#c9ced6"),
    ("yellow", "#fff1b0"),
    ("blue", "#a9cdf5"),
    ("green", "#c9edc0"),
    ("pink", "#f3b9c6"),
];

/// The cells of one name with their values, in reading order.
type Filled = Vec<(Cell, Value)>;

impl Drawing<'_> {
    /// The region to draw a place in, which is none outside the grids. Until a solution has found
    /// them, unknown regions are all one, and so is a grid without boxes.
    pub(super) fn region_at(&self, row: usize, column: usize) -> Option<usize> {
        let (puzzle, shape) = (self.puzzle, self.puzzle.shape());
        let place =
            (row < shape.rows() && column < shape.columns()).then(|| Cell::at(row, column))?;
        match (puzzle.regions(), shape.cell(row, column)) {
            (Some(regions), cell) => Some(regions.region_of(cell?)),
            (_, cell) if puzzle.domains.has_unknown_regions() => {
                let number = cell?.on(Layer::REGION);
                Some(self.solution.and_then(|grid| grid.hidden(number)).unwrap_or(0))
            }
            (_, None) if shape.holes().binary_search(&place).is_err() => None,
            _ => Some(if shape.has_boxes() { shape.box_of(place) } else { 0 }),
        }
    }

    fn layers(&self) -> BTreeMap<Layer, Filled> {
        let mut layers: BTreeMap<Layer, Filled> = BTreeMap::new();
        for (&cell, &value) in self.solution.and_then(|grid| grid.filling()).into_iter().flatten() {
            layers.entry(cell.layer()).or_default().push((cell, value));
        }
        layers
    }

    /// Each lone cell's value, and each layer's rows, which have `null` where they have no cell.
    pub(crate) fn filling_as_json(&self) -> Map<String, Json> {
        let mut json = Map::new();
        for (layer, filled) in self.layers() {
            let (lone, placed): (Filled, Filled) =
                filled.iter().partition(|(cell, _)| cell.is_lone());
            json.extend(lone.into_iter().map(|(cell, value)| (cell.to_string(), value.into())));
            json.extend((!placed.is_empty()).then(|| (layer.to_string(), rows(&placed).into())));
        }
        json
    }

    /// The layers as rows of numbers under their names, and then the lone cells. The frame shows the regions.
    pub(crate) fn filling_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (layer, mut filled) in
            self.layers().into_iter().filter(|&(layer, _)| self.is_listed(layer))
        {
            filled.retain(|(cell, _)| !cell.is_lone());
            let width = filled.iter().map(|(_, value)| value.to_string().len()).max().unwrap_or(0);
            let text = |value: &Option<Value>| {
                format!(" {:>width$}", value.map_or(".".to_owned(), |own| own.to_string()))
            };
            lines.extend((!filled.is_empty()).then(|| format!("One way to fill {layer}:")));
            lines.extend(rows(&filled).iter().map(|row| row.iter().map(text).collect()));
        }
        lines.extend(self.lone_cells());
        lines
    }

    fn is_listed(&self, layer: Layer) -> bool {
        layer != Layer::REGION || self.puzzle.regions().is_some()
    }

    fn lone_cells(&self) -> Option<String> {
        let lone = self.layers().into_values().flatten().filter(|(cell, _)| cell.is_lone());
        let values: Vec<String> = lone.map(|(cell, value)| format!("{cell} = {value}")).collect();
        (!values.is_empty()).then(|| format!("Hidden: {}.", values.join(", ")))
    }

    /// The first layer that lies over the whole grid and has few enough values, with those that it holds.
    fn shaded_layer(&self) -> Option<(Layer, Vec<Value>)> {
        let (shape, solution) = (self.puzzle.shape(), self.solution?);
        self.layers().into_keys().filter(|&layer| self.is_listed(layer)).find_map(|layer| {
            let values = shape.cells().map(|cell| solution.hidden(cell.on(layer)));
            let values = Vec::from_iter(values.collect::<Option<BTreeSet<Value>>>()?);
            (values.len() <= SHADES.len()).then_some((layer, values))
        })
    }

    pub(super) fn shading(&self) -> String {
        let (Some((layer, values)), Some(solution)) = (self.shaded_layer(), self.solution) else {
            return String::new();
        };
        let shade = |cell: Cell| {
            let place =
                values.iter().position(|&value| Some(value) == solution.hidden(cell.on(layer)))?;
            (place > 0).then(|| square(cell, SHADES[place].1))
        };
        self.puzzle.shape().cells().filter_map(shade).collect()
    }

    /// What the shading means, and the values that a picture has no place for.
    pub(super) fn filling_caption(&self) -> Vec<String> {
        let legend = self.shaded_layer().map(|(layer, values)| {
            let shade = |(value, (name, _))| format!("{name} is {value}");
            let shades = values.iter().zip(SHADES).map(shade).join(", ");
            format!("The shading is one way to fill {layer}: {shades}.")
        });
        legend.into_iter().chain(self.lone_cells()).collect()
    }
}

fn rows(filled: &[(Cell, Value)]) -> Vec<Vec<Option<Value>>> {
    let extent =
        |line: fn(Cell) -> usize| filled.iter().map(|&(cell, _)| line(cell) + 1).max().unwrap_or(0);
    let mut rows = vec![vec![None; extent(Cell::column)]; extent(Cell::row)];
    for &(cell, value) in filled {
        rows[cell.row()][cell.column()] = Some(value);
    }
    rows
}
