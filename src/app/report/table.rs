//! Reports as CSV: the columns of each puzzle's own record, and then ours.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::{Finding, Header, Report};
use crate::text::Columns;

/// The last column, with every field that the header has no place for as one JSON object.
const OTHER: &str = "other";
/// What a spreadsheet runs as a formula, in ASCII and in full width.
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";

/// One report, before the header is known.
#[derive(Clone, Debug)]
pub(super) struct Row {
    own: Columns,
    header: Header,
    ours: Map<String, Value>,
}

/// The columns, which the first row settles.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    own: Option<Vec<String>>,
    ours: Vec<&'static str>,
}

impl Row {
    pub fn of(report: &Report) -> Self {
        let mut ours = report.json();
        ours.shift_remove("id");
        if let Some(Value::Object(stats)) = ours.shift_remove("stats") {
            ours.extend(stats);
        }
        // Read again, a column named `entries` would be judged in place of the response.
        if let Finding::Verification(..) = report.finding
            && let Some(entries) = ours.shift_remove("entries")
        {
            ours.insert("judged".to_owned(), entries);
        }
        if let Finding::Steps { .. } = report.finding {
            ours["steps"] = report.finding.steps().iter().join("; ").into();
            ours.insert("text".to_owned(), report.told_steps().join("\n").into());
        }
        // A puzzle that is more than its cells stays in one piece, so that the row reads back.
        if let Some(drawing) = report.drawing() {
            let extras = drawing.extras().into_iter().map(|(name, _)| name);
            let extras = extras.filter(|&name| name != "solution");
            let names = drawing.fields().into_iter().map(|(name, _)| name).chain(extras);
            let whole = Map::from_iter(
                names.filter_map(|name| Some((name.to_owned(), ours.get(name)?.clone()))),
            );
            if whole.len() > 1 {
                ours.retain(|name, _| name == "puzzle" || !whole.contains_key(name));
                ours["puzzle"] = whole.into();
            }
        }
        Self { own: report.origin.columns.clone(), header: report.origin.header, ours }
    }

    pub fn size(&self) -> usize {
        let ours = self.ours.values().map(|value| value.as_str().map_or(0, str::len));
        self.own.size() + ours.map(|length| length + size_of::<Value>()).sum::<usize>()
    }
}

impl Table {
    pub fn add(&mut self, row: &Row, out: &mut String) {
        if self.own.is_none() {
            self.begin(row, out);
        }
        let (mut own, mut ours) = (Vec::from_iter(row.own.cells()), row.ours.clone());
        let mut take_ours = |name: &str| ours.shift_remove(name).map(|value| as_text(&value));
        let shares_puzzle = !self.ours.contains(&"puzzle");
        let mut puzzle = shares_puzzle.then(|| take_ours("puzzle")).flatten();
        let mut cells = Vec::new();
        for name in self.own.iter().flatten() {
            let place = own.iter().position(|(own, _)| own == name);
            let text = place.map(|place| own.remove(place).1.clone());
            cells.push(text.or_else(|| puzzle.take_if(|_| is_puzzle(name))).unwrap_or_default());
        }
        cells.extend(self.ours.iter().map(|name| take_ours(name).unwrap_or_default()));
        for (name, text) in own.into_iter().filter(|(_, text)| !text.is_empty()) {
            ours.insert(unused(name, |name| ours.contains_key(name)), text.clone().into());
        }
        cells.push(if ours.is_empty() { String::new() } else { Value::from(ours).to_string() });
        write_record(&cells, out);
    }

    fn begin(&mut self, first: &Row, out: &mut String) {
        let own = Vec::from_iter(first.own.cells().iter().map(|(name, _)| name.clone()));
        let has_puzzles = !first.header.has_new_puzzles && own.iter().any(|name| is_puzzle(name));
        self.ours.extend(first.header.names().filter(|name| !(has_puzzles && is_puzzle(name))));
        let mut header = own.clone();
        for name in self.ours.iter().chain([&OTHER]) {
            let is_taken = |name: &str| header.iter().any(|own| own.eq_ignore_ascii_case(name));
            header.push(unused(name, is_taken));
        }
        write_record(&header, out);
        self.own = Some(own);
    }
}

fn is_puzzle(name: &str) -> bool {
    name.eq_ignore_ascii_case("puzzle")
}

/// The name, or else the first of `name_2`, `name_3` and so on that is free.
fn unused(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut free = name.to_owned();
    for number in 2.. {
        if !is_taken(&free) {
            break;
        }
        free = format!("{name}_{number}");
    }
    free
}

/// A list of words has spaces between them, and anything deeper stays JSON.
fn as_text(value: &Value) -> String {
    let is_word = |item: &Value| item.as_str().is_some_and(|word| !word.contains(' '));
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) if items.iter().all(is_word) => items.iter().map(as_text).join(" "),
        _ => value.to_string(),
    }
}

fn write_record(cells: &[String], out: &mut String) {
    let mut bytes = Vec::new();
    let written =
        csv::Writer::from_writer(&mut bytes).write_record(cells.iter().map(|cell| inert(cell)));
    written.expect("memory takes any record");
    out.push_str(&String::from_utf8_lossy(&bytes));
}

/// A spreadsheet takes what follows an apostrophe for text. A number with a sign needs none.
fn inert(cell: &str) -> String {
    let is_number = cell.parse::<f64>().is_ok_and(f64::is_finite);
    let would_run = cell.trim_start().starts_with(|c| FORMULA_SIGNS.contains(c)) && !is_number;
    if would_run { format!("'{cell}") } else { cell.to_owned() }
}
