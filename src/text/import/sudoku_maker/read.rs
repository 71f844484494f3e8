//! The puzzle as a whole: its grid, its cells, its regions, and then each element.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::{
    Allowance, DigitSet, Domain, Done, Grid, Imported, Importer, Plan, Shape, by_label, flag,
    importer::{SudokuMaker, is_minus_one, type_of},
    keys,
    kinds::*,
    list, number, shown,
    types::{REGIONS, ROWS_AND_COLUMNS},
};

const LATEST_VERSION: [u64; 2] = [1, 6];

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

pub(in crate::text) fn read(json: &Json, allowance: Allowance) -> Result<Imported, String> {
    let puzzle = json.get("puzzle").unwrap_or(&json["sudoku"]);
    puzzle.as_object().ok_or("it has no object named puzzle")?;
    let version = json["formatVersion"].as_str().unwrap_or_default();
    let numbers: Vec<u64> =
        version.split('.').map_while(|number| number.parse().ok()).take(2).collect();
    let mut elements = Vec::from_iter(
        list(&puzzle["constraints"]).map_err(|cause| format!("constraints: {cause}"))?,
    );
    for (element, name) in elements.iter().flat_map(|element| FLAGS.map(|name| (element, name))) {
        flag(&element[name]).map_err(|cause| format!("{name}: {cause}"))?;
    }
    elements.retain(|element| element["disabled"] != true);
    let (shape, digits) = grid(puzzle, &elements)?;
    let source = SudokuMaker { digits, is_first_version: numbers == [1, 0], elements };
    let mut importer = Importer::new(source, shape, allowance);
    let Imported { about, notes, .. } = &mut importer.imported;
    if numbers.is_empty() || numbers[..] > LATEST_VERSION[..] {
        let version = shown(&json["formatVersion"]);
        notes.push(format!("its format version, {version}, is not one that this release knows"));
    }
    for (key, field) in [("title", "name"), ("author", "author"), ("ruleset", "comment")] {
        about.set(key, puzzle[field].as_str().unwrap_or_default());
    }
    for key in keys::unknown(puzzle, &[keys::OF_PUZZLE]) {
        about.ignore(key);
    }
    if digits.least == 0 {
        importer.add_line("from-zero")?;
    }
    importer.read_cells(&puzzle["cells"]).map_err(|cause| format!("cells: {cause}"))?;
    importer.read_regions().map_err(|cause| format!("regions: {cause}"))?;
    for element in importer.source.elements.clone() {
        let name = format!("type {}", shown(&element["type"]));
        importer.element(element).map_err(|cause| format!("{name}: {cause}"))?;
        for key in keys::unknown_in_element(element) {
            importer.ignore(&format!("{name}: {key}"));
        }
    }
    importer.negative_rules().map_err(|cause| format!("negative: {cause}"))?;
    importer.finish(Default::default())
}

fn grid(puzzle: &Json, elements: &[&Json]) -> Result<(Shape, Domain), String> {
    let field = |name: &str| number(&puzzle[name]).map_err(|cause| format!("{name}: {cause}"));
    let is_custom = puzzle["type"] == "custom";
    let width = field("size")?.filter(|_| !is_custom).or(field("width")?).unwrap_or(9);
    let custom = |name, usual| Ok::<_, String>(field(name)?.unwrap_or(usual));
    let (height, least, most) = match is_custom {
        true => (custom("height", 9)?, custom("minDigit", 1)?, custom("maxDigit", 9)?),
        false => (width, 1, width),
    };

    if least > 1 {
        return Err(format!("its digits start at {least}, and not at 0 or 1"));
    }
    let is_raw =
        is_custom && !elements.iter().any(|element| type_of(element) == Some(ROWS_AND_COLUMNS));
    let plan = Plan::rectangle(height, width, most.saturating_add(1).saturating_sub(least), is_raw);
    let shape = plan.shape(None).map_err(|error| error.to_string())?;
    Ok((shape, Domain { base: least, least, most }))
}

impl Importer<'_> {
    /// Setters often leave their solution typed in. Only a full grid is taken for that.
    fn read_cells(&mut self, cells: &Json) -> Done {
        let (cells, mut typed, mut all) = (list(cells)?, Vec::new(), Vec::new());
        let (digits, room) = (self.source.digits, self.shape.cell_count());
        if cells.len() > room {
            return Err(format!("there are {}, and the grid has {room}", cells.len()));
        }
        for (cell, fields) in self.shape.cells().zip(cells) {
            if !fields.is_object() && !fields.is_null() {
                return Err(format!("{cell}: {} is not an object", shown(fields)));
            }
            for key in keys::unknown(fields, &[keys::OF_CELL]) {
                self.ignore(key);
            }
            let value = number(&fields["value"]).map_err(|cause| format!("{cell}: {cause}"))?;
            let Some(value) = value.filter(|&value| value > 0 || !self.source.is_first_version)
            else {
                continue;
            };
            let given = flag(&fields["given"]).map_err(|cause| format!("given: {cause}"))?;
            let Domain { least, most, .. } = digits;
            // A player's stray digit is no reason to refuse the puzzle.
            match (digits.digit(value), given == Some(true)) {
                (Some(digit), true) => self.imported.clues.push((cell, DigitSet::only(digit))),
                (None, true) => {
                    return Err(format!("{cell}: {value} is not from {least} to {most}"));
                }
                (digit, false) => typed.extend(digit.map(|digit| (cell, digit))),
            }
            all.extend(digits.digit(value));
        }
        self.imported.about.solution = Grid::from_digits(self.shape, all).ok();
        for (cell, digit) in typed.into_iter().filter(|_| self.imported.about.solution.is_none()) {
            self.imported.entries.enter(cell, digit);
        }
        Ok(())
    }

    /// Boxes are never implied. Regions that cannot be the puzzle's own are extra ones.
    fn read_regions(&mut self) -> Done {
        let needed = self.shape.cell_count();
        for (index, element) in self.of_type(REGIONS).into_iter().enumerate() {
            let ids = list(&element["regions"])?;
            if ids.len() != needed {
                return Err(format!("they are for {} cells, and the grid has {needed}", ids.len()));
            }
            let mut regions = BTreeMap::new();
            for (cell, id) in self.shape.cells().zip(ids).filter(|&(_, id)| !is_minus_one(id)) {
                regions.extend(number(id)?.map(|id| (cell, id)));
            }
            if index == 0 && self.set_regions(&Vec::from_iter(regions.values().copied())).is_ok() {
                self.are_regions_own = true;
            } else {
                by_label(regions.clone())
                    .try_for_each(|cells| self.add(&EXTRA_REGION, &[], vec![cells]))?;
            }
            if index == 0 {
                self.regions = regions;
            }
        }
        Ok(())
    }
}
