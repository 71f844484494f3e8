//! Drawings that are no rule, because they only show what a key states, or carry a message.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{
    drawings::is_drawn_by_the_sites,
    items::{PENCILMARKS, is_unset, kinds_under},
};

/// The keys of a puzzle that state rules.
pub(super) struct Keys<'a> {
    names: Vec<&'a str>,
    /// From cell to cell along their lines.
    steps: BTreeSet<[&'a str; 2]>,
    /// The lists of cells that they name.
    areas: Vec<BTreeSet<&'a str>>,
    /// Whether it is one of our links, and has its drawings exactly under a key of their own.
    has_drawings: bool,
}

impl<'a> Keys<'a> {
    pub fn of(json: &'a Value) -> Self {
        let all = json.as_object().into_iter().flatten();
        let stated = Vec::from_iter(
            all.filter(|(key, value)| !is_unset(value) && kinds_under(key).next().is_some()),
        );
        let items = stated.iter().filter_map(|(_, value)| value.as_array()).flatten();
        Self {
            steps: items.clone().flat_map(steps).collect(),
            areas: items
                .flat_map(|item| ["cells", "cloneCells"].map(|key| area(&item[key])))
                .filter(|area| area.len() > 1)
                .collect(),
            has_drawings: json.get("drawings").is_some(),
            names: stated.iter().map(|(key, _)| key.as_str()).collect(),
        }
    }

    /// Whether each colour in the grid only fills some of their areas, as when it pairs up clones.
    pub fn explain_colours(&self, grid: &Value) -> bool {
        let mut colours: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
        for (cells, row) in grid.as_array().into_iter().flatten().zip(1..) {
            for (cell, column) in cells.as_array().into_iter().flatten().zip(1..) {
                if let Some(colour) =
                    cell["c"].as_str().filter(|colour| !colour.eq_ignore_ascii_case("#FFFFFF"))
                {
                    colours.entry(colour).or_default().insert(format!("R{row}C{column}"));
                }
            }
        }
        !colours.is_empty()
            && colours.values().all(|cells| {
                let filled =
                    self.areas.iter().filter(|area| area.iter().all(|&name| cells.contains(name)));
                BTreeSet::from_iter(filled.flatten()).len() == cells.len()
            })
    }

    /// Whether they account for this item of the list `key`.
    pub fn explain(&self, key: &str, item: &Value) -> bool {
        let letters =
            |name: &str| name.to_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
        // A tool may draw a constraint of its own and leave out the key. Its name then matches none.
        let is_stated = |name: &str| {
            let name = letters(name);
            let mut keys = self.names.iter().map(|key| letters(key));
            keys.any(|key| name.contains(&key) || key.contains(&name))
        };
        let needs_drawing = |key: &&str| !is_drawn_by_the_sites(key);
        let text = item["value"].as_str().unwrap_or_default();
        // Setters draw over a line to give it a colour.
        let is_traced = key == "line"
            && steps(item).next().is_some()
            && steps(item).all(|step| self.steps.contains(&step));
        let is_outline =
            key == "cage" && is_unset(&item["value"]) && self.areas.contains(&area(&item["cells"]));
        is_traced
            || is_outline
            || text.starts_with("msgcorrect:")
            || (key == "cage" && ["FOW", "FOGLIGHT"].contains(&text))
            || (item["isNewConstraint"] == true && self.names.iter().any(needs_drawing))
            || (item["isLLConstraint"] == true && is_stated("lockout"))
            || item["fromConstraint"] == PENCILMARKS
            || (item["fromConstraint"] == "drawings" && self.has_drawings)
            || item["fromConstraint"].as_str().is_some_and(is_stated)
    }
}

fn area(cells: &Value) -> BTreeSet<&str> {
    cells.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

/// Each step of an item's lines, as the names of its two cells in order.
fn steps(item: &Value) -> impl Iterator<Item = [&str; 2]> {
    let lines = item["lines"].as_array().into_iter().flatten().filter_map(Value::as_array);
    lines.flat_map(|line| line.array_windows()).map(|[a, b]| {
        let [a, b] = [a, b].map(|cell| cell.as_str().unwrap_or_default());
        [a.min(b), a.max(b)]
    })
}
