//! The sections that carry a variant's rules beside its grid.

use serde_json::Value;

use super::Drawing;
use crate::{
    About, Cell, Constraint, Shape,
    text::{
        drawn::{Artwork, Family},
        maps::label,
        variant::Variant,
    },
};

const SUMS_PER_LINE: usize = 9;

impl Drawing<'_> {
    pub(super) fn with_sections(&self, grid: String) -> String {
        let is_told = self.colour || self.needs_no_alphabet(&grid);
        let mut fields = if is_told {
            Variant::fields(self.puzzle, &Default::default())
        } else {
            self.settling_fields()
        };
        let shape = self.puzzle.shape();
        // The cells cannot be read without these, so they go first.
        let is_first = |(name, _): &mut (&str, String)| {
            ["board", "symbols"].contains(name) || (*name == "box" && !shape.is_ordinary())
        };
        let first = fields.extract_if(.., is_first);
        let mut out: String = first.map(|(name, value)| format!("[{name}]\n{value}\n")).collect();
        let texts = if self.colour { String::new() } else { self.extra_sections() };
        if fields.is_empty() && out.is_empty() && texts.is_empty() {
            return grid;
        }
        out += &format!("[puzzle]\n{grid}");
        for (name, value) in fields {
            out += &format!("[{name}]\n");
            out += &match name {
                "regions" => map(shape, |cell| label(self.puzzle.region_of(cell))),
                "cages" => self.cage_sections(),
                "constraints" => {
                    let mut all = Vec::from_iter(self.puzzle.other_constraints());
                    all.sort_by_key(|constraint| !constraint.is_declaration());
                    all.into_iter().map(Constraint::lines).collect()
                }
                _ => value + "\n",
            };
        }
        out + &texts + "[end]\n"
    }

    fn extra_sections(&self) -> String {
        let mut out: String =
            self.about.into_iter().flat_map(About::own_fields).map(text_section).collect();
        out.extend(self.about.map(|about| artwork_sections(&about.artwork, self.puzzle.shape())));
        if let Some(solution) = self.stored_solution() {
            out += &format!("[solution]\n{}", solution.framed());
        }
        if let Some(game) = self.saved_digits() {
            // The setter's pencilmarks would pass for the player's.
            let puzzle = &self.puzzle.without(&Vec::from_iter(self.puzzle.pencilmarked()));
            out += &format!("[state]\n{}", Drawing { puzzle, ..game }.framed());
        }
        if let Some(marks) = self.saved_marks() {
            out += &format!("[pencilmarks]\n{marks}\n");
        }
        out
    }

    fn cage_sections(&self) -> String {
        let (shape, cages) = (self.puzzle.shape(), self.puzzle.cages());
        let mut labels = vec![".".to_owned(); shape.cell_count()];
        let mut sums = Vec::new();
        for (number, cage) in cages.iter().enumerate() {
            for &cell in cage.cells() {
                labels[shape.index(cell)] = label(number);
            }
            sums.push(format!("{}={}", label(number), cage.values()[0]));
        }
        let sums: String = sums.chunks(SUMS_PER_LINE).map(|line| line.join(" ") + "\n").collect();
        format!("{}[sums]\n{sums}", map(shape, |cell| labels[shape.index(cell)].clone()))
    }
}

/// Below each family that was not read, comments list its clues as constraints that lack a kind.
fn artwork_sections(artwork: &Artwork, shape: Shape) -> String {
    let (families, mut out) = (artwork.families(shape), String::new());
    out.extend((!artwork.readings.is_empty()).then_some("[meanings]\n"));
    for reading in &artwork.readings {
        let unread = families
            .iter()
            .filter(|family| reading.meaning.is_empty() && family.is_called(&reading.subject));
        out += &format!("{reading}\n");
        out.extend(unread.flat_map(Family::listing).map(|line| format!("# KIND {line}\n")));
    }
    out.extend((!artwork.figures.is_empty()).then_some("[drawings]\n"));
    out.extend(artwork.figures.iter().map(|figure| format!("{figure}\n")));
    out
}

/// Each line is in quotes, so that no text can be read as cells, a header or a comment.
fn text_section((name, value): (&str, Value)) -> String {
    let lines = match value {
        Value::String(text) if name == "ruleset" => text.split('\n').map(Value::from).collect(),
        Value::String(_) => vec![value],
        Value::Array(keys) => keys,
        _ => Vec::new(),
    };
    lines.iter().fold(format!("[{name}]\n"), |section, line| section + &format!("{line}\n"))
}

fn map(shape: Shape, label_of: impl Fn(Cell) -> String) -> String {
    let label = |place| if shape.contains(place) { label_of(place) } else { String::new() };
    let labels: Vec<String> = shape.bounds().places().map(label).collect();
    let width = labels.iter().map(String::len).max().unwrap_or(1);
    let padded: Vec<String> = labels.iter().map(|label| format!("{label:>width$}")).collect();
    padded.chunks(shape.columns()).map(|row| row.join(" ").trim_end().to_owned() + "\n").collect()
}
