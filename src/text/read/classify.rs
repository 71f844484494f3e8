//! What one line is, judged without its neighbours.

use super::guess::{one_line, row::Extent};
use super::strict::foreign::{self, Foreign};
use super::strict::{dimacs_line, hodoku, iss_line, killer, link, pad};
use super::{Draft, Item, Place, ReadError, Row, Variant};
use super::{before, beside, board, not_a_puzzle, plain::plain, scan};
use crate::{Shape, puzzle::Plan, text::import::iss};

/// A longer word is some other program's data.
const LONGEST_TITLE: usize = 64;

pub(super) enum Class {
    Blank,
    /// Part of a frame, or a line between bands.
    Frame,
    Comment,
    /// Words that are no part of a puzzle.
    Prose,
    /// A header such as `[Puzzle]`, in lower case, and what follows it on its line.
    Section(String, String),
    /// A line of a layout that is not read.
    Foreign(&'static Foreign),
    Xml,
    /// A line of a formula, or of a SAT solver's answer.
    Dimacs,
    /// ISS text: a whole puzzle, or some items of one.
    Iss,
    /// The start of an array or an object.
    Brackets,
    /// A whole puzzle, or what is left of one.
    Puzzle(Item),
    Row(Row),
    /// Not text, or over a limit.
    Unreadable(ReadError),
}

impl Class {
    pub fn row(&self) -> Option<&Row> {
        match self {
            Self::Row(row) => Some(row),
            _ => None,
        }
    }
}

/// Classifies `line`, which starts at `at`. It was `typed` with other characters, perhaps.
pub(super) fn classify(line: &str, typed: &str, at: Place, options: &Variant) -> Class {
    if let Some(item) = pad::read_download(typed, at, options) {
        return Class::Puzzle(item);
    }
    let board = || board::rows::on_one_line(line, at, options).map(Class::Puzzle);
    let text = without_comment(line);
    let trimmed = text.trim();
    // A line of tabs is an empty spreadsheet row.
    if trimmed.is_empty() && !text.contains("\t\t\t") {
        return if text.len() == line.len() {
            Class::Blank
        } else {
            board().unwrap_or(Class::Comment)
        };
    }
    if dimacs_line::is_plainly(trimmed) {
        return Class::Dimacs;
    }
    if starts_tag(trimmed) {
        return Class::Xml;
    }
    if let Some((name, rest)) = section_header(trimmed) {
        return Class::Section(name.to_lowercase(), rest.to_owned());
    }
    let is_json = ["{\"", "[{", "[\"h", "\"{"].iter().any(|start| trimmed.starts_with(start));
    if is_json && scan::starts_on(text) {
        return Class::Brackets;
    }
    let whole = |item| Class::Puzzle(beside::read(item, text, at));
    if iss::starts_text(trimmed) {
        return Class::Iss;
    }
    let iss_link = iss_line::read_link(line, at, options, |text, at| certain(text, at, options));
    if let Some(item) = iss_link.or_else(|| link::read(line, at, options)) {
        return Class::Puzzle(item);
    }
    if let Some(item) = killer::read(text, at).or_else(|| hodoku::read(text, at)) {
        return whole(item);
    }
    if let Some(foreign) = foreign::on(text) {
        return Class::Foreign(foreign);
    }
    let field = one_line::puzzle_field(text, options);
    let before_field = field.map_or(text, |field| before(field, text));
    if before_field.contains(['[', '{', '(']) && scan::starts_on(text) {
        return Class::Brackets;
    }
    if let Some(class) = board() {
        return class;
    }
    let item = field.map(|field| one_line::read(field, text, at));
    // The id in a short link can pass for a few cells.
    let is_beside_link =
        |draft: &Draft| before_field.is_empty() || draft.cells.len() == Shape::CLASSIC.cell_count();
    let has_cells = matches!(&item, Some(Ok(draft)) if is_beside_link(draft));
    if !has_cells && let Some(error) = link::without_data(text, at) {
        return Class::Puzzle(Err(error));
    }
    if let Some(item) = item {
        return whole(item);
    }
    if is_frame(trimmed) {
        return Class::Frame;
    }
    match Row::split(text, at, options) {
        Some(row) if row.cells.is_empty() => Class::Frame,
        Some(row) if row.extent == Extent::Whole => whole(Ok(row.into_draft(at))),
        // Nine lists of candidates, or a row of numbers, can be 81 characters wide too.
        Some(row) if row.is_list_of_words() => Class::Row(row),
        _ if let Some(item) = one_line::read_odd(text, at) => Class::Puzzle(item),
        Some(row) => Class::Row(row),
        None if trimmed.contains("<table") => Class::Xml,
        None if is_data(trimmed) => Class::Puzzle(Err(not_a_puzzle(trimmed, at))),
        None => Class::Prose,
    }
}

fn is_data(text: &str) -> bool {
    text.len() > LONGEST_TITLE
        && text.contains(char::is_numeric)
        && 4 * text.matches(char::is_alphanumeric).count() > text.len()
        && !text.contains([' ', '\t', ',', ';', '.'])
}

/// Classifies text that a format has set apart: a string, an attribute or a field.
pub(super) fn classify_value(text: &str, at: Place, options: &Variant) -> Class {
    match classify(&plain(text).replace(['\n', '\r'], "  "), text, at, options) {
        Class::Iss => Class::Puzzle(iss_line::read_line(text, at, options)),
        // The words around a value say nothing about its place among the lines.
        Class::Puzzle(Ok(mut draft)) => {
            draft.extras.caption.is_sentence = false;
            Class::Puzzle(Ok(draft))
        }
        class => class,
    }
}

/// The puzzle that such text is, if it is one.
pub(super) fn possible(text: &str, at: Place, options: &Variant) -> Option<Item> {
    match classify_value(text, at, options) {
        Class::Puzzle(item) => Some(item),
        Class::Row(row) if row.extent != Extent::Row => Some(Ok(row.into_draft(at))),
        _ => None,
    }
}

/// Text that its name says is a puzzle, however damaged.
pub(super) fn certain(text: &str, at: Place, options: &Variant) -> Item {
    // One run of symbols of a known alphabet leaves nothing to guess.
    let alphabet = options.symbols.as_ref().and_then(|symbols| symbols.list()).unwrap_or_default();
    let fits = |size: usize| [size.pow(2), size.pow(3)].contains(&text.chars().count());
    if options.size().is_some_and(fits) && text.chars().all(|c| c == '.' || alphabet.contains(&c)) {
        return Ok(Draft::of_chars(text, at));
    }
    match classify_value(text, at, options) {
        Class::Puzzle(item) => item,
        Class::Row(row) => Ok(row.into_draft(at)),
        Class::Foreign(foreign) => Err(foreign.refusal(at)),
        _ => Err(not_a_puzzle(text, at)),
    }
}

/// The line up to a `#` or `//` that starts it or follows a space.
pub(crate) fn without_comment(line: &str) -> &str {
    let starts_comment = |&(index, mark): &(usize, &str)| {
        let follows_space = line[..index].chars().next_back().is_none_or(char::is_whitespace);
        follows_space && (mark == "#" || line[index..].starts_with("//"))
    };
    let Some((index, _)) = line.match_indices(['#', '/']).find(starts_comment) else { return line };
    // In `Puzzle #3: 53..7...` or inside a quoted string, the mark starts no comment.
    let before = &line[..index];
    let is_label = !before.trim().is_empty()
        && before.trim().chars().all(|c| c.is_alphabetic() || c == ' ')
        && line[index + 1..].starts_with(|c: char| c.is_ascii_digit());
    if is_label || before.matches('"').count() % 2 == 1 { line } else { before }
}

/// `<a href`, `<svg>` or `<?xml`, and not an address in angle brackets.
fn starts_tag(line: &str) -> bool {
    let Some(tag) = line.strip_prefix('<') else { return false };
    let name = tag.split([' ', '\t', '>']).next().unwrap_or_default();
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic());
    let is_address = name.contains('@') || name.contains(":/");
    tag.starts_with(['?', '!']) || (is_name && !is_address)
}

/// Text may follow a header only if it is words: `[rules] diagonal`, but not `[easy] 53..7`.
fn section_header(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.strip_prefix('[')?.split_once(']')?;
    let name = name.trim();
    let rest = rest.trim_start_matches([' ', '\t', ':', '=']).trim_end_matches([',', ';', '\t']);
    let is_name = name.len() > 2
        && name.bytes().filter(|&byte| byte != b'-').take(3).all(|byte| byte.is_ascii_alphabetic())
        && name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_ascii_alphanumeric() || " -_".contains(c))
        && !name.starts_with("nan");
    let starts = ["rule", "box", "sum", "symbols", "constraint", "region"];
    let takes_text = starts.iter().any(|start| name.to_lowercase().starts_with(start))
        || (name.eq_ignore_ascii_case("board") && Plan::is_meant_by(rest));
    (is_name && (rest.is_empty() || takes_text)).then_some((name, rest))
}

/// The usual name of the section that the line starts, if it does. It is empty for one that says nothing of the puzzle.
#[cfg(feature = "workbench")]
pub(crate) fn section_of(line: &str) -> Option<&'static str> {
    use super::strict::section::Section;
    let name = section_header(without_comment(line).trim())?.0.to_lowercase();
    Some(match Section::named(&name) {
        _ if name == "end" => "end",
        Section::Puzzle => "puzzle",
        Section::Solution => "solution",
        Section::Text("setter") => "author",
        Section::Rule(name) | Section::Text(name) => name,
        Section::State => "state",
        Section::Remark("pencilmarks") => "pencilmarks",
        Section::Remark(_) | Section::Unknown => "",
    })
}

/// A line of one blank mark alone is left to the grid, which knows whether it is an empty row.
fn is_frame(line: &str) -> bool {
    let has_corners = line.contains(['+', '=', '~'])
        || (line.contains('-') && line.contains(['.', ':', '\'', '*', '/', '\\']));
    has_corners && !line.contains(char::is_alphanumeric)
}
