//! SudokuPad's own puzzles: in a link, or as its server sends them. Nothing is ever fetched.

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::text::import::{
    payload::{sized, unpack_with},
    sudoku_pad::parse,
};
use crate::text::read::{Draft, Item, Place, ReadError, Variant, quote};

const PREFIXES: [&str; 2] = ["scl", "ctc"];
/// How `{` begins: packed, or as it stands.
const PACKED: &str = "N4";
const UNPACKED: [&str; 2] = ["{", "%7B"];
/// A short id that happens to start like a payload is no longer than this.
const LONGEST_ID: usize = 24;

const DOWNLOAD: &str = "https://sudokupad.app/api/puzzle/";
/// What is left of an id is safe in a shell too.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

fn draft(json: Result<serde_json::Value, String>, at: Place, options: &Variant) -> Item {
    Draft::of_sudoku_pad(json, at, options).map(|draft| Draft { is_one_line: true, ..draft })
}

/// Reads the line, if it has a payload after one of the prefixes.
pub fn read_link(line: &str, at: Place, options: &Variant) -> Option<Item> {
    let starts = PREFIXES
        .iter()
        .filter(|prefix| line.contains(*prefix))
        .flat_map(|prefix| line.match_indices(prefix));
    let mut payloads = starts.filter_map(|(start, prefix)| {
        let (before, payload) = (&line[..start], &line[start + prefix.len()..]);
        let is_alone = !before.ends_with(|c: char| c.is_alphanumeric() || c == '+');
        let is_payload =
            payload.starts_with(PACKED) || UNPACKED.iter().any(|start| payload.starts_with(start));
        (is_alone && is_payload && payload.len() > LONGEST_ID).then_some(payload)
    });
    let payload = payloads.next()?;
    let at = at.of(payload, line);
    // Markdown repeats a link.
    let word = |text| str::split(text, [' ', '\t', ']', ')', '>', '"', ',', '?']).next();
    if payloads.take(8).any(|other| word(other) != word(payload)) {
        return Some(Err(at
            .error("this line has several links")
            .with_hint("put each on a line of its own")));
    }
    let json = match payload.starts_with(PACKED) {
        true => unpack_with(payload, parse),
        false => parse(&percent_decode_str(payload).decode_utf8_lossy()),
    };
    Some(draft(json, at, options))
}

/// Reads the line, if it is the shortened JSON without any prefix.
pub fn read_download(line: &str, at: Place, options: &Variant) -> Option<Item> {
    let text = line.trim_start();
    let is_dialect = text.starts_with('{')
        && !text.starts_with("{\"")
        && ["{ce:[[", ",ce:[["].iter().any(|key| text.contains(key));
    is_dialect.then(|| draft(sized(text).and_then(parse), at, options))
}

/// The error for a link to SudokuPad that holds no puzzle that is read. It says how to get one.
pub fn without_puzzle(link: &str, at: Place) -> Option<ReadError> {
    let hosts = [
        "sudokupad.app/",
        "crackingthecryptic.com/",
        "cracking-the-cryptic.web.app/",
        "sudokupad://puzzle/",
    ];
    let (_, path) = hosts.iter().find_map(|host| link.split_once(host))?;
    let path = path.split_once("puzzleid=").map_or(path, |(_, id)| id);
    let path = ["api/puzzle/", "sudoku/", "webapp/"]
        .iter()
        .find_map(|start| path.strip_prefix(start))
        .unwrap_or(path);
    let id =
        path.split(['?', '&', '#', ')', ']', '>', '"']).next()?.trim_end_matches(['/', '.', ',']);
    let fault = |cause: &str| at.error(format!("the link {} {cause}", quote(link)));
    match id.get(..3) {
        _ if id.is_empty() => None,
        Some("scl" | "ctc") if id.len() > LONGEST_ID => Some(fault("has a corrupt payload")),
        Some("scf" | "pac") if id.len() > LONGEST_ID && !id.contains('-') => {
            let error = fault("is in SudokuPad's scf or pack format, which is not read");
            Some(error.with_hint("open it in SudokuPad, and share it from there as a long link"))
        }
        _ => {
            let encoded = |part: &str| {
                utf8_percent_encode(&percent_decode_str(part).decode_utf8_lossy(), ESCAPED)
                    .to_string()
            };
            let address = format!("{DOWNLOAD}{}", id.split('/').map(encoded).join("/"));
            let error = fault("is a short link, so only SudokuPad's server has its puzzle");
            Some(error.with_hint(format!(
                "download it, and pipe it in: curl -sL {address} | sudoku-sat check"
            )))
        }
    }
}
