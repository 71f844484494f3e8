//! What stands beside the cells on their line: words, which are a field with no name, or a link's query.

use percent_encoding::percent_decode_str;

use super::{
    draft::Item,
    error::only_a_solution,
    fields::{Field, Stated},
    mentions::{Mention, is_rule_label},
    token::{Place, Token},
};
/// A longer run of letters is cells.
const LONGEST_WORD: usize = 35;

/// Text of this length could hold a puzzle in a format that is not read.
const LONG_PIECE: usize = 24;

/// A hash or an id.
fn is_hex(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
}

/// Accounts for the rest of a line that holds a whole puzzle.
pub(super) fn read(item: Item, line: &str, at: Place) -> Item {
    let (mut draft, mut stated) = (item?, Stated::default());
    let link = line.split_once(['?', '#']).filter(|_| line.contains("://"));
    let (prose, query) = link.unwrap_or((line, ""));
    let (query, rest) = query.split_once([' ', ')', '>', '"']).unwrap_or((query, ""));
    for pair in query.split(['&', ';', '#', '?']).filter(|pair| !pair.is_empty()) {
        let (name, text) = pair.split_once('=').unwrap_or((pair, "true"));
        let name = if name == "jigmap" { "regions" } else { name };
        let field =
            Field::new(name, percent_decode_str(text).decode_utf8_lossy(), at.of(pair, line));
        let is_puzzle = (field.at.column..field.at.column + pair.len()).contains(&draft.at.column);
        if !is_puzzle && !field.is("solution") && !stated.take(&field) {
            stated.pass_over(&field);
        }
    }
    let is_word = |word: &&str| {
        word.len() <= LONGEST_WORD
            && word.matches(|c: char| c.is_alphabetic() && c != 'x').count() > 2
            && !is_hex(word)
            && !Token::new(word, at).may_be_blank()
    };
    let ends_word = |c: char| !c.is_alphanumeric() && c != '-';
    let is_cells = |part: &&str| at.of(part, line) == draft.at && part.len() >= draft.cells.len();
    let parts = [prose, rest].into_iter().flat_map(|text| text.split([' ', '\t', ',', ';']));
    let parts = parts.filter(|part| part.contains(char::is_alphabetic) && !is_cells(part));
    let mut unread_word = None;
    for word in parts.flat_map(|part| part.split(ends_word)).take(100) {
        if is_rule_label(word) || word.parse::<crate::Cell>().is_ok() {
            stated.mentions.push(Mention::Label(word.to_owned(), word.to_owned()));
        } else if is_word(&word) && query.is_empty() {
            unread_word.get_or_insert(word.to_owned());
        }
    }
    let is_opaque = |piece: &str| {
        piece.len() >= LONG_PIECE
            && piece.len() != draft.cells.len()
            && piece.contains(char::is_numeric)
            && !is_hex(piece)
    };
    if line.len() > draft.cells.len() + LONG_PIECE
        && draft.is_one_line
        && draft.is_full()
        && !draft.prefers_numbers
        && line.split([' ', '\t', ',', ';', ':', '|', '"', '&', '=', '?', '#']).any(is_opaque)
    {
        return Err(only_a_solution(draft.at));
    }
    draft.extras.unread_word = unread_word;
    // A map of regions is as long as the puzzle and has no blanks, just like a solution.
    draft.extras.solution.take_if(|_| stated.variant.regions.is_some());
    stated.apply(Ok(draft))
}
