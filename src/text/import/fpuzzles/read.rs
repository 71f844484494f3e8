//! A puzzle from f-puzzles JSON. Each key is enforced, known to be harmless, or reported.

use itertools::Itertools;
use serde_json::Value;

use super::{
    About, Allowance, Artwork, Builder, Cell, Cells, Constraint, DAMAGED, Digit, DigitSet, Done,
    Figure, Fpuzzles, Grid, Imported, Kind, Numbers, Puzzle, Rule, Shape, cosmetics,
    decoration::Keys,
    flag, items,
    items::{PENCILMARKS, is_unset, kinds_under},
    kinds,
    kinds::*,
    list, number, rules_text, shown, text,
};

const BASIC_RULE: &str = "Each row, column and box holds each digit once.";
/// In our links, this tags the items that stand in for the drawings, and is the key that has those exactly.
pub(super) const DRAWINGS: &str = "drawings";
/// There too, this has the constraints that the drawings show and the format has no key for.
pub(super) const DRAWN_CONSTRAINTS: &str = "drawnConstraints";
const SETTINGS: [&str; 12] = [
    "meanings",
    DRAWINGS,
    DRAWN_CONSTRAINTS,
    "size",
    "grid",
    "negative",
    "nonconsecutive",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];
/// The other fields of a cell, such as colours, may stand for a rule.
const CELL_FIELDS: [&str; 7] = [
    "value",
    "given",
    PENCILMARKS,
    "region",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
];

pub(in crate::text) fn read(json: &Value, allowance: Allowance) -> Result<Imported, String> {
    let size =
        number(&json["size"]).map_err(|cause| format!("size: {cause}"))?.ok_or("it has no size")?;
    let shape = Shape::squarest(size).map_err(|error| error.to_string())?;
    let mut importer = Builder::new(Keys::of(json), shape, allowance);
    importer.grid(&json["grid"]).map_err(|cause| format!("grid: {cause}"))?;
    if importer.source.explain_colours(&json["grid"]) {
        importer.imported.about.ignored.retain(|key| key != "c");
        importer.figures.iter_mut().for_each(|tint| tint.is_decoration = true);
    }
    for (key, value) in json.as_object().into_iter().flatten().filter(|(_, value)| !is_unset(value))
    {
        if About::FIELDS.contains(&key.as_str()) || key == "setter" {
            importer.imported.about.set(key, &text(value));
        } else if !SETTINGS.contains(&key.as_str()) {
            importer.key(key, value).map_err(|cause| format!("{key}: {cause}"))?;
        }
    }
    importer.negatives(json).map_err(|cause| format!("negative: {cause}"))?;
    let mut imported = match Artwork::FIELDS.iter().find_map(|field| json.get(field)) {
        Some(_) => importer.own_drawings(json).map_err(|cause| format!("{DRAWINGS}: {cause}"))?,
        None => {
            importer.cosmetics(json);
            importer.finish(Default::default())?
        }
    };
    let constraints = &mut imported.variant.constraints;
    let is_diagonal = |constraint: &Constraint| {
        constraint.is(&RISING_DIAGONAL) || constraint.is(&FALLING_DIAGONAL)
    };
    let are_drawn =
        imported.about.artwork.readings.iter().any(|reading| reading.meaning.contains("-diagonal"));
    if !are_drawn && constraints.iter().filter(|constraint| is_diagonal(constraint)).count() == 2 {
        constraints.retain(|constraint| !is_diagonal(constraint));
        imported.variant.rules.push(Rule::Diagonal);
    }
    if list(&json["extraregion"])?.iter().any(|item| item["fromConstraint"] == Rule::Windoku.name())
    {
        imported.restore_windoku();
    }
    let digit = |value| Digit::new(number(value).ok()??);
    let digits = list(&json["solution"]).unwrap_or_default().iter().map_while(digit);
    imported.about.solution =
        Grid::from_digits(imported.variant.boxes.unwrap_or(shape), digits).ok();
    // Rules text that was made from the keys says no more than they do.
    let ruleset = imported.about.ruleset.as_deref();
    if ruleset.is_some_and(|text| text.starts_with(BASIC_RULE))
        && ruleset == imported.rules_text().as_deref()
    {
        imported.about.ruleset = None;
    }
    if let Some(text) = imported.about.ruleset.as_ref().filter(|text| text.contains("\nIn full, "))
    {
        let own = text.strip_suffix(&imported.corrections()).unwrap_or(text);
        imported.about.ruleset = Some(own.to_owned());
    }
    Ok(imported)
}

/// We tag an item with the very key that it shows, where other tools write a name.
fn is_our_tag(tag: &str) -> bool {
    tag == DRAWINGS || kinds_under(tag).next().is_some()
}

/// The fields of an object that are not empty, and are not among the `known`.
fn other_fields<'a>(object: &'a Value, known: &[&str]) -> impl Iterator<Item = &'a str> {
    let fields = object.as_object().into_iter().flatten();
    let set = fields.filter(|(_, value)| value.is_boolean() || !is_unset(value));
    set.map(|(name, _)| name.as_str()).filter(|name| !known.contains(name))
}

impl Imported {
    /// The rules in words, for a link whose setter gave none. A classic puzzle needs none.
    pub(super) fn rules_text(&self) -> Option<String> {
        let mut sentences = rules_text::sentences(&self.rules()?, &Default::default());
        if self.clues.iter().any(|(_, digits)| digits.len() > 1) {
            sentences.push("A cell with small digits holds one of them.".to_owned());
        }
        (!sentences.is_empty()).then(|| format!("{BASIC_RULE}\n{}", sentences.join("\n")))
    }

    /// The lines that go below a setter's own text, where the sites would draw a clue in the wrong place.
    pub(super) fn corrections(&self) -> String {
        let rules = self.rules();
        rules.iter().flat_map(rules_text::corrections).map(|line| format!("\n{line}")).collect()
    }

    fn rules(&self) -> Option<Puzzle> {
        let mut puzzle = Puzzle::empty(self.variant.boxes?);
        self.variant.apply(&mut puzzle).ok().map(|()| puzzle)
    }

    /// Turns the extra regions that stand for windoku back into the rule, if all are still there.
    fn restore_windoku(&mut self) -> Option<()> {
        let mut puzzle = Puzzle::empty(self.variant.boxes?);
        puzzle.add_rule(Rule::Windoku).ok()?;
        let mut rest = self.variant.constraints.clone();
        for window in puzzle.in_force().flat_map(|(_, rule)| rule.houses(&puzzle.surroundings())) {
            let is_window = |other: &Constraint| other.is(&EXTRA_REGION) && other.cells() == window;
            rest.remove(rest.iter().position(is_window)?);
        }
        self.variant.constraints = rest;
        self.variant.rules.push(Rule::Windoku);
        Some(())
    }
}

impl Builder<Keys<'_>> {
    /// An item that only shows a key is left to our own marks, except for the colour of a line.
    fn cosmetics(&mut self, json: &Value) {
        for key in cosmetics::KEYS {
            let items = list(&json[key]).unwrap_or_else(|_| std::slice::from_ref(&json[key]));
            for item in items.iter().filter(|item| !is_unset(item)) {
                let is_decoration = self.source.explain(key, item);
                match cosmetics::read(key, item) {
                    _ if is_decoration
                        && (key != "line"
                            || item["fromConstraint"].as_str().is_some_and(is_our_tag)) => {}
                    Some(figures) => self.figures.extend(
                        figures.into_iter().map(|figure| Figure { is_decoration, ..figure }),
                    ),
                    None if is_decoration => {}
                    None => self.ignore(DAMAGED),
                }
            }
        }
    }

    fn own_drawings(mut self, json: &Value) -> Result<Imported, String> {
        for field in Artwork::FIELDS {
            let lines = list(&json[field])?.iter().map(|line| line.as_str().unwrap_or("?"));
            self.imported.about.artwork.set(field, lines).map_err(|(_, cause)| cause)?;
        }
        list(&json[DRAWN_CONSTRAINTS])?.iter().try_for_each(|line| self.add_line(&text(line)))?;
        // Someone may have drawn more since.
        self.figures.retain(|tint| !tint.is_decoration);
        self.figures.splice(..0, self.imported.about.artwork.figures.to_vec());
        self.cosmetics(json);
        Ok(Imported { guessing: None, ..self.finish(Default::default())? })
    }

    fn key(&mut self, key: &str, value: &Value) -> Done {
        // Here a `cage` is only a drawing.
        let respelled = Kind::called(key).filter(|_| key != "cage");
        let Some(first) = kinds_under(key).next().or(respelled) else {
            let is_explained = |item| self.source.explain(key, item);
            if !value.as_array().is_some_and(|items| items.iter().all(is_explained)) {
                self.ignore(key);
            }
            return Ok(());
        };
        if first.form.1 == Cells::None {
            return flag(value).and_then(|_| self.add(first, &[], Vec::new()));
        }
        let key = match first.fpuzzles {
            Fpuzzles::Key(own) | Fpuzzles::ReadOnly(own) => own,
            Fpuzzles::Lettered(own, _) if own == key => own,
            _ => return Err("the format has no such key".to_owned()),
        };
        for item in list(value)? {
            let letter = item["value"].as_str().unwrap_or_default().trim();
            let has_letter = |kind: &&Kind| match kind.fpuzzles {
                Fpuzzles::Lettered(_, own) => own.eq_ignore_ascii_case(letter),
                _ => true,
            };
            // We write a small extra region as a cage with no sum.
            let region = Some(&EXTRA_REGION).filter(|region| {
                key == "killercage"
                    && item["fromConstraint"] == region.name
                    && is_unset(&item["value"])
            });
            match region.or_else(|| kinds_under(key).find(has_letter)) {
                Some(kind) => items::read(kind, item, self.shape)?
                    .into_iter()
                    .try_for_each(|own| self.push(own))?,
                None if is_unset(&item["value"]) => {}
                None => return Err(format!("{} is not one of its values", shown(&item["value"]))),
            }
            for name in other_fields(item, &items::fields(first)) {
                self.ignore(&format!("{key}.{name}"));
            }
        }
        Ok(())
    }

    fn negatives(&mut self, json: &Value) -> Done {
        for word in list(&json["negative"])? {
            let is_named =
                |kind: &&Kind| matches!(kind.fpuzzles, Fpuzzles::Negative(own) if word == own);
            match (kinds::ALL.iter().copied().find(is_named), word.as_str()) {
                (Some(kind), Some(key)) => {
                    let numbers = marked_numbers(&self.imported.variant.constraints, kind, key);
                    self.add(kind, &numbers, Vec::new())?
                }
                _ => self.ignore("negative"),
            }
        }
        if flag(&json["nonconsecutive"])? == Some(true) {
            let has_dots = self.imported.variant.constraints.iter().any(is_dot);
            self.add_line(if has_dots { "negative-difference" } else { "non-consecutive" })?;
        }
        Ok(())
    }

    fn grid(&mut self, grid: &Value) -> Done {
        let (rows, shape, size) = (list(grid)?, self.shape, self.shape.size());
        if rows.len() != size
            || rows.iter().any(|row| row.as_array().is_none_or(|cells| cells.len() != size))
        {
            return Err(format!("it is not {size} rows of {size} cells"));
        }
        let mut regions = Vec::new();
        for cell in shape.cells() {
            let fields = &rows[cell.row()][cell.column()];
            self.cell(cell, fields).map_err(|cause| format!("{cell}: {cause}"))?;
            let region = fields.get("region").map_or(Ok(Some(shape.box_of(cell))), number);
            regions.push(region.map_err(|cause| format!("{cell}: region {cause}"))?);
        }
        let regions = match regions.iter().copied().collect::<Option<Vec<usize>>>() {
            Some(regions) => regions,
            None if regions.iter().all(Option::is_none) => shape.cells().map(Cell::row).collect(),
            None => return Err("some cells are in regions and others are in none".to_owned()),
        };
        self.set_regions(&regions).map_err(|error| error.to_string())
    }

    fn cell(&mut self, cell: Cell, fields: &Value) -> Done {
        let shape = self.shape;
        let digit = |value: &Value| {
            let digit =
                number(value)?.and_then(Digit::new).filter(|digit| digit.value() <= shape.size());
            digit.ok_or_else(|| format!("{} is not from 1 to {}", shown(value), shape.size()))
        };
        let digits =
            |name| list(&fields[name])?.iter().map(digit).collect::<Result<DigitSet, String>>();
        if !fields.is_object() {
            return Err(format!("{} is not an object", shown(fields)));
        }
        for name in other_fields(fields, &CELL_FIELDS).filter(|name| fields[name] != false) {
            let text = fields[name].as_str().unwrap_or_default();
            // Older links keep these in the cell, as `"parity": "Odd"`.
            let is_old_clue = ["parity", "extreme"].contains(&name);
            match Kind::named(text).filter(|kind| is_old_clue && kind.form.1 == Cells::One) {
                Some(kind) => self.add(kind, &[], vec![vec![cell]])?,
                None if text.eq_ignore_ascii_case("#FFFFFF") => {}
                None => {
                    let tints = cosmetics::tints(cell, name, &fields[name]);
                    self.ignore(name);
                    if tints.is_none() && ["c", "cArray", "highlight"].contains(&name) {
                        self.ignore(DAMAGED);
                    }
                    self.figures.extend(tints.into_iter().flatten());
                }
            }
        }
        let mut allowed = Some(digits(PENCILMARKS)?).filter(|marks| !marks.is_empty());
        if is_unset(&fields["value"]) || fields["value"] == 0 {
            // A player's stray mark is no reason to refuse the puzzle.
            self.imported.entries.mark(cell, digits("centerPencilMarks").unwrap_or_default());
        } else if flag(&fields["given"])? == Some(true) {
            let given = DigitSet::only(digit(&fields["value"])?);
            allowed = Some(given.intersection(allowed.unwrap_or(given)));
        } else {
            self.imported.entries.enter(cell, digit(&fields["value"])?);
        }
        self.imported.clues.extend(allowed.map(|digits| (cell, digits)));
        Ok(())
    }
}

/// The numbers that a negative rule takes from the marks under `key`, or none for its usual one.
pub(super) fn marked_numbers(constraints: &[Constraint], negative: &Kind, key: &str) -> Vec<usize> {
    let marks =
        constraints.iter().filter(|constraint| kinds_under(key).any(|kind| constraint.is(kind)));
    let mut numbers = marks.flat_map(|mark| mark.numbers(0)).sorted().dedup().collect_vec();
    if matches!(negative.form.0, Numbers::ListOr(usual) if numbers == [usual]) {
        numbers.clear();
    }
    numbers
}
