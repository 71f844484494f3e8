//! The puzzle as a whole: its grid, its cells, its regions, and then each entry.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::{
    keys,
    sheet::{Done, Sheet, flag, is_minus_one, type_of},
};
use crate::{
    DigitSet, Grid, Regions, Shape,
    puzzle::{
        Domain,
        constraint::{Allowance, kinds::extra_region::EXTRA_REGION},
    },
    text::import::{
        contents::{Contents, NOT_SQUARE, by_label},
        json_values::{list, number, shown},
    },
};

const LATEST_VERSION: [u64; 2] = [1, 6];
const REGIONS: u64 = 1;
const ROWS_AND_COLUMNS: u64 = 2003;

const FLAGS: [&str; 5] = [
    "disabled",
    "slow",
    "singleRegionTotals",
    "overrideNegativeRatios",
    "overrideNegativeDifferences",
];

/// Whether an object with these keys is in this format.
pub(in crate::text) fn is_format(has_key: impl Fn(&str) -> bool) -> bool {
    has_key("formatVersion") && (has_key("puzzle") || has_key("sudoku"))
}

pub(in crate::text) fn read(json: &Json, allowance: Allowance) -> Result<Contents, String> {
    let puzzle = json.get("puzzle").unwrap_or(&json["sudoku"]);
    puzzle.as_object().ok_or("it has no object named puzzle")?;
    let version = json["formatVersion"].as_str().unwrap_or_default();
    let numbers: Vec<u64> =
        version.split('.').map_while(|number| number.parse().ok()).take(2).collect();
    let mut entries = Vec::from_iter(
        list(&puzzle["constraints"]).map_err(|cause| format!("constraints: {cause}"))?,
    );
    for (entry, name) in entries.iter().flat_map(|entry| FLAGS.map(|name| (entry, name))) {
        flag(entry, name)?;
    }
    entries.retain(|entry| entry["disabled"] != true);
    let (shape, digits) = grid(puzzle, &entries)?;
    let mut sheet = Sheet {
        shape,
        digits,
        is_first_version: numbers == [1, 0],
        entries,
        regions: BTreeMap::new(),
        are_regions_own: false,
        contents: Contents::within(allowance),
    };
    let Contents { about, notes, .. } = &mut sheet.contents;
    if numbers.is_empty() || numbers[..] > LATEST_VERSION[..] {
        notes.push(format!(
            "its format version, {}, is not one that this release knows",
            shown(&json["formatVersion"])
        ));
    }
    for (key, field) in [("title", "name"), ("author", "author"), ("ruleset", "comment")] {
        about.set(key, puzzle[field].as_str().unwrap_or_default());
    }
    for key in keys::unknown(puzzle, &[keys::OF_PUZZLE]) {
        about.ignore(key);
    }
    if digits.least == 0 {
        sheet.add_line("from-zero")?;
    }
    sheet.read_cells(&puzzle["cells"]).map_err(|cause| format!("cells: {cause}"))?;
    sheet.read_regions().map_err(|cause| format!("regions: {cause}"))?;
    for entry in sheet.entries.clone() {
        let name = format!("type {}", shown(&entry["type"]));
        sheet.entry(entry).map_err(|cause| format!("{name}: {cause}"))?;
        for key in
            type_of(entry).into_iter().flat_map(|number| keys::unknown_in_entry(entry, number))
        {
            sheet.contents.about.ignore(&format!("{name}: {key}"));
        }
    }
    sheet.negative_rules().map_err(|cause| format!("negative: {cause}"))?;
    Ok(sheet.contents)
}

fn grid(puzzle: &Json, entries: &[&Json]) -> Result<(Shape, Domain), String> {
    let field = |name: &str| number(&puzzle[name]).map_err(|cause| format!("{name}: {cause}"));
    let is_custom = puzzle["type"] == "custom";
    let width = field("size")?.filter(|_| !is_custom).or(field("width")?).unwrap_or(9);
    let (height, least, most) = match is_custom {
        true => (
            field("height")?.unwrap_or(9),
            field("minDigit")?.unwrap_or(1),
            field("maxDigit")?.unwrap_or(9),
        ),
        false => (width, 1, width),
    };
    if height != width || most.checked_sub(least) != width.checked_sub(1) {
        return Err(format!(
            "it is {height}x{width} with digits {least} to {most}, and {NOT_SQUARE}"
        ));
    }
    if is_custom && !entries.iter().any(|entry| type_of(entry) == Some(ROWS_AND_COLUMNS)) {
        return Err(format!("its custom grid has no rule for rows and columns, and {NOT_SQUARE}"));
    }
    if least > 1 {
        return Err(format!("its digits start at {least}, and not at 0 or 1"));
    }
    Ok((
        Shape::squarest(width).map_err(|error| error.to_string())?,
        Domain { base: least, least, most },
    ))
}

impl Sheet<'_> {
    /// Setters often leave their solution typed in. Only a full grid is taken for that.
    fn read_cells(&mut self, cells: &Json) -> Done {
        let (cells, mut typed, mut all) = (list(cells)?, Vec::new(), Vec::new());
        if cells.len() > self.shape.cell_count() {
            return Err(format!(
                "there are {}, and the grid has {}",
                cells.len(),
                self.shape.cell_count()
            ));
        }
        for (cell, fields) in self.shape.cells().zip(cells) {
            if !fields.is_object() && !fields.is_null() {
                return Err(format!("{cell}: {} is not an object", shown(fields)));
            }
            for key in keys::unknown(fields, &[keys::OF_CELL]) {
                self.contents.about.ignore(key);
            }
            let value = number(&fields["value"]).map_err(|cause| format!("{cell}: {cause}"))?;
            let Some(value) = value.filter(|&value| value > 0 || !self.is_first_version) else {
                continue;
            };
            // A player's stray digit is no reason to refuse the puzzle.
            match (self.digits.digit(value), flag(fields, "given")? == Some(true)) {
                (Some(digit), true) => self.contents.clues.push((cell, DigitSet::only(digit))),
                (None, true) => {
                    return Err(format!(
                        "{cell}: {value} is not from {} to {}",
                        self.digits.least, self.digits.most
                    ));
                }
                (digit, false) => typed.extend(digit.map(|digit| (cell, digit))),
            }
            all.extend(self.digits.digit(value));
        }
        self.contents.about.solution = Grid::from_digits(self.shape, all).ok();
        for (cell, digit) in typed.into_iter().filter(|_| self.contents.about.solution.is_none()) {
            self.contents.entries.enter(cell, digit);
        }
        Ok(())
    }

    /// Boxes are never implied. Regions that cannot be the puzzle's own are extra ones.
    fn read_regions(&mut self) -> Done {
        self.contents.variant.boxes = Shape::with_boxes(1, self.shape.size()).ok();
        for (index, entry) in self.of_type(REGIONS).into_iter().enumerate() {
            let ids = list(&entry["regions"])?;
            if ids.len() != self.shape.cell_count() {
                return Err(format!(
                    "they are for {} cells, and the grid has {}",
                    ids.len(),
                    self.shape.cell_count()
                ));
            }
            let mut regions = BTreeMap::new();
            for (cell, id) in self.shape.cells().zip(ids).filter(|&(_, id)| !is_minus_one(id)) {
                regions.extend(number(id)?.map(|id| (cell, id)));
            }
            let whole = Regions::from_labels(&Vec::from_iter(regions.values())).ok();
            match whole.filter(|own| index == 0 && own.size() == self.shape.size()) {
                Some(own) => {
                    self.contents.set_regions(own, self.shape);
                    self.are_regions_own = true;
                }
                None => by_label(regions.clone())
                    .try_for_each(|cells| self.add(&EXTRA_REGION, &[], vec![cells]))?,
            }
            if index == 0 {
                self.regions = regions;
            }
        }
        Ok(())
    }
}
