//! A puzzle from SudokuPad's JSON: what is stated becomes constraints, and what is drawn figures.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::Value as Json;

use super::{
    board::{Frame, items, places},
    drawings,
};
use crate::{
    Cell, Constraint, DigitSet, Grid, Shape,
    puzzle::{
        Rectangle, Value,
        constraint::{Allowance, Face, MarkStyle, kinds::CAGE},
    },
    text::{
        drawn::{Figure, Guessing, Paint, Sort, Spot},
        import::{
            builder::{Builder, Done, Imported, numbered},
            json_values::{label, list, number},
        },
    },
};

/// The keys that are read, or known to be no rule. Any other may be one.
const KEYS: &str = "id cellSize cells regions cages lines arrows underlays overlays metadata metaData global \
    foglight triggereffect videos settings title author rules solution duration source";
const METADATA: &str = "title author rules solution source antiknight antiking norowcol msgcorrect msgincorrect \
    msgvalid msginvalid msgunknown giftmessage bgimageopacity bgimagetarget foglight";
const REGION_BORDER: f64 = 0.06;

type Importer = Builder<Frame>;
type Metadata = BTreeMap<String, String>;

pub(in crate::text) fn read(json: &Json, allowance: Allowance) -> Result<Imported, String> {
    let within = |key: &'static str| move |cause: String| format!("{key}: {cause}");
    let rows: Vec<&[Json]> = list(&json["cells"])
        .and_then(|rows| rows.iter().map(list).collect())
        .map_err(within("cells"))?;
    let columns = rows.first().map_or(0, |row| row.len());
    if !rows.iter().all(|row| row.len() == columns)
        || ![rows.len(), columns].iter().all(|side| (1..=Shape::MAX_SIZE).contains(side))
    {
        return Err(format!("cells: they are not 1 to {} rows of one length", Shape::MAX_SIZE));
    }
    let array = Rectangle::new(Cell::at(0, 0), rows.len(), columns);
    let metadata = metadata(json).map_err(within("cages"))?;
    let regions = items(&json["regions"])
        .and_then(|all| all.map(|cells| places(cells, array)).collect::<Result<Vec<_>, _>>());
    let regions = regions
        .map_err(within("regions"))?
        .into_iter()
        .filter(|cells| !cells.is_empty())
        .unique()
        .collect();

    let written = Vec::from_iter(
        array.places().map(|place| (place, label(&rows[place.row()][place.column()]["value"]))),
    );
    let givens = written.iter().filter_map(|(place, text)| Some((*place, value_of(text)?)));
    let solution = metadata.get("solution").map(|text| solved(text.trim(), array));
    let values = Vec::from_iter(givens.chain(solution.iter().flatten().copied()));
    let frame = Frame::of(array, regions, &values, !is_on(&metadata, "norowcol"))?;

    let shape = frame.shape;
    let mut importer = Importer::new(frame, shape, allowance);

    importer.regions()?;
    importer.about(json, &metadata, solution);
    let negative_rules = importer.whole_grid_rules(json, &metadata).map_err(within("global"))?;
    importer.drawings(json)?;
    items(&json["cages"])?
        .try_for_each(|cage| importer.cage(cage, array))
        .map_err(within("cages"))?;
    for (place, text) in written {
        importer.cell(place, text, &rows[place.row()][place.column()]);
    }
    importer.finish(Guessing { reads_text: true, negative_rules })
}

/// A digit. Larger numbers are clues of some other sort, unless the grid is that large.
fn value_of(text: &str) -> Option<Value> {
    text.trim().parse().ok().filter(|&value| value <= Shape::MAX_SIZE)
}

/// The digits that a solution states, which has a character for each place.
fn solved(text: &str, array: Rectangle) -> Vec<(Cell, Value)> {
    let digits = array
        .places()
        .zip(text.chars())
        .filter_map(|(place, c)| Some((place, c.to_digit(10)? as Value)));
    digits.filter(|_| text.chars().count() == array.rows() * array.columns()).collect()
}

fn is_on(metadata: &Metadata, name: &str) -> bool {
    metadata.get(name).is_some_and(|text| {
        !["", "false", "0", "no", "off"].contains(&&*text.trim().to_lowercase())
    })
}

/// It has three homes: its own object, the top level, and cages such as `title: …` that have no cells.
fn metadata(json: &Json) -> Result<Metadata, String> {
    let own =
        ["metadata", "metaData"].into_iter().filter_map(|key| json[key].as_object()).flatten();
    let on_top = ["title", "author", "rules", "solution"].map(|name| (name, &json[name]));
    let mut metadata = Metadata::new();
    for (name, value) in own
        .map(|(name, value)| (&**name, value))
        .chain(on_top)
        .filter(|(_, value)| !value.is_null())
    {
        let text = value
            .as_array()
            .map_or_else(|| label(value), |lines| lines.iter().map(label).join("\n"));
        metadata.entry(name.to_owned()).or_insert(text);
    }
    for (name, text) in items(&json["cages"])?.filter_map(entry_in).unique() {
        match metadata.entry(name).or_default() {
            known if known.is_empty() => *known = text,
            known if *known == text => {}
            known => known.extend(["\n", &text]),
        }
    }
    Ok(metadata)
}

/// The name and the text of a cage that is an entry of the metadata. A few have a cell all the same.
fn entry_in(cage: &Json) -> Option<(String, String)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    let name = name.trim().to_lowercase();
    let has_cells = items(&cage["cells"]).ok()?.next().is_some();
    (!has_cells || METADATA.split(' ').any(|known| known == name))
        .then(|| (name, text.trim().to_owned()))
}

impl Importer {
    fn regions(&mut self) -> Done {
        let (frame, shape) = (&self.source, self.shape);
        let regions = Vec::from_iter(frame.regions.iter().filter_map(|places| frame.cells(places)));
        let extras = Vec::from_iter(frame.extras.iter().filter_map(|places| frame.cells(places)));
        let labels = Vec::from_iter(numbered(&regions).into_values());
        if !self.source.is_evident {
            self.ignore("the outline of the board");
        }
        if self.source.digits.least == 0 {
            self.add_line("from-zero")?;
        }
        let are_set =
            regions.concat().len() == shape.cell_count() && self.set_regions(&labels).is_ok();
        for cells in regions.into_iter().filter(|_| !are_set).chain(extras) {
            let border = Figure::on_cells(Sort::Region, &cells);
            self.figures.push(Figure {
                stroke: Some(Paint::BLACK),
                thickness: REGION_BORDER,
                is_over: true,
                is_decoration: true,
                ..border
            });
            self.distinct(cells, "region", "Digits do not repeat inside a thick border.")?;
        }
        Ok(())
    }

    /// Cells that are stated to differ. Whatever shows them is drawn apart from this.
    fn distinct(&mut self, cells: Vec<Cell>, name: &str, sentence: &str) -> Done {
        let (shape, last) = (self.shape, self.shape.columns() - 1);
        let is_along = |line: &dyn Fn(Cell) -> usize| cells.iter().copied().map(line).all_equal();
        let is_long = shape.is_ordinary() && cells.len() == shape.size();
        if cells.len() < 2 {
            Ok(())
        } else if cells.len() > shape.digit_count() {
            self.ignore("areas with more cells than digits");
            Ok(())
        } else if is_long && cells.iter().all(|cell| cell.row() == cell.column()) {
            self.add_line("falling-diagonal")
        } else if is_long && cells.iter().all(|cell| cell.row() + cell.column() == last) {
            self.add_line("rising-diagonal")
        } else if is_long && (is_along(&Cell::row) || is_along(&Cell::column)) {
            Ok(())
        } else {
            let face = Face::new(name, sentence).marked(MarkStyle::None, None);
            self.push(
                Constraint::of(&CAGE, Vec::new(), vec![cells])
                    .map(|cage| cage.with_face(Some(face))),
            )
        }
    }

    fn about(&mut self, json: &Json, metadata: &Metadata, solution: Option<Vec<(Cell, Value)>>) {
        let about = &mut self.imported.about;
        for (key, name) in [("title", "title"), ("author", "author"), ("ruleset", "rules")] {
            about.set(
                key,
                &metadata.get(name).map_or(String::new(), |text| text.trim().replace("\\n", "\n")),
            );
        }
        let keys = json.as_object().into_iter().flatten().map(|(key, _)| (key, KEYS));
        for (key, known) in keys.chain(metadata.keys().map(|name| (name, METADATA))) {
            if known.split(' ').all(|own| own != key) {
                about.ignore(key);
            }
        }
        if json.get("foglight").is_some() || metadata.contains_key("foglight") {
            about.ignore("foglight");
        }
        let frame = &self.source;
        if let Some(solution) = solution {
            let digits = solution.into_iter().filter(|&(place, _)| frame.cell(place).is_some());
            about.solution = Grid::from_digits(
                frame.shape,
                digits.filter_map(|(_, value)| frame.digits.digit(value)),
            )
            .ok();
            if about.solution.is_none() {
                about.ignore("a solution with gaps");
            }
        }
    }

    /// Adds those that are stated, and returns the negative ones, whose marks are only drawn.
    fn whole_grid_rules(
        &mut self,
        json: &Json,
        metadata: &Metadata,
    ) -> Result<Vec<String>, String> {
        let switches = ["antiknight", "antiking"]
            .into_iter()
            .filter(|name| is_on(metadata, name))
            .map(str::to_owned);
        let (has_dots, mut negative) = (items(&json["overlays"])?.next().is_some(), Vec::new());
        for word in switches.chain(items(&json["global"])?.map(label)).unique() {
            match &*word {
                "antiknight" => self.add_line("anti-knight")?,
                "antiking" => self.add_line("anti-king")?,
                "disjoint" => self.add_line("disjoint-groups")?,
                "nonconsecutive" if !has_dots => self.add_line("non-consecutive")?,
                "nonconsecutive" | "antidifference" => negative.push("negative-difference"),
                "antiratio" => negative.push("negative-ratio"),
                "antixv" => negative.push("negative-xv"),
                _ => self.ignore(&format!("global: {word}")),
            }
        }
        Ok(negative.into_iter().map(str::to_owned).collect())
    }

    fn drawings(&mut self, json: &Json) -> Done {
        for key in ["underlays", "lines", "arrows", "overlays"] {
            let frame = &self.source;
            let figure = |item| match key {
                "lines" => frame.line(Sort::Line, item),
                "arrows" => frame.line(Sort::Arrow, item),
                _ => frame.shape(item, key == "overlays"),
            };
            let figures =
                items(&json[key]).and_then(|all| all.map(figure).collect::<Result<Vec<_>, _>>());
            self.figures.extend(figures.map_err(|cause| format!("{key}: {cause}"))?);
            let mut fields =
                items(&json[key])?.filter_map(Json::as_object).flat_map(|item| item.keys());
            if fields.any(|name| name.to_lowercase().contains("image")) {
                self.ignore("images");
            }
        }
        Ok(())
    }

    fn cage(&mut self, cage: &Json, array: Rectangle) -> Done {
        let places = places(&cage["cells"], array)?;
        self.spend(places.len())?;
        if ["foglight", "fow"].contains(&&*label(&cage["value"]).trim().to_lowercase()) {
            self.ignore("foglight");
        } else if !places.is_empty() && entry_in(cage).is_none() {
            let is_set = |name: &str| cage[name] == true || cage[name] == "true";
            let spots = places.iter().map(|&place| self.source.spot(Spot::middle_of(place)));
            let figure = drawings::cage(cage, spots.collect());
            let is_drawn =
                !is_set("hidden") && figure.stroke.is_some_and(|paint| !paint.is_clear());
            let style = label(&cage["style"]);
            if !["", "killer", "extraregion"].contains(&&*style) {
                self.ignore(&format!("cage style: {style}"));
            }
            let cells =
                self.source.cells(&places).filter(|_| is_set("unique") || style == "extraregion");
            let sum = number(&cage["sum"]).ok().flatten().filter(|&sum| sum > 0);
            let is_stated = cells.is_some() && (sum.is_some() || figure.text.is_empty());
            if is_set("hidden") && !is_stated && (is_set("unique") || !figure.text.is_empty()) {
                self.ignore("hidden cages");
            }
            match (cells, sum) {
                (Some(cells), Some(sum)) => self.add(&CAGE, &[sum], vec![cells])?,
                (Some(cells), _) if is_drawn => {
                    self.distinct(cells, "", "Digits do not repeat in a cage.")?
                }
                (Some(cells), _) => self.distinct(
                    cells,
                    "group",
                    "Digits do not repeat in the groups that the setter names.",
                )?,
                (None, _) => {}
            }
            self.figures.extend((!is_set("hidden")).then_some(figure));
        }
        Ok(())
    }

    /// What is written in a cell and is no given of the board stays a drawing.
    fn cell(&mut self, place: Cell, text: String, fields: &Json) {
        let (frame, spot) = (&self.source, self.source.spot(Spot::middle_of(place)));
        let digit = value_of(&text).and_then(|value| frame.digits.digit(value));
        match frame.cell(place).zip(digit) {
            Some((cell, digit)) => self.imported.clues.push((cell, DigitSet::only(digit))),
            None => self.figures.push(Figure {
                text,
                font: 0.6,
                is_over: true,
                ..Figure::new(Sort::Text, vec![spot])
            }),
        }
        for (name, rise) in [("centremarks", 0.0), ("pencilMarks", 0.3)] {
            let text = fields[name].as_array().into_iter().flatten().map(label).join("");
            let marks = Figure::new(Sort::Text, vec![spot - Spot::new(rise, 0.0)]);
            self.figures.push(Figure { text, font: 0.25, is_over: true, ..marks });
        }
    }
}
