//! What stands beside the cells on their line: words, which are a field with no name, or a link's query.

use percent_encoding::percent_decode_str;

use super::{
    Field, Item, Mention, Place, Stated, Token, Words,
    draft::Caption,
    mentions::{is_hash, is_rule_name},
    only_a_solution,
};
use crate::Cell;

/// A longer run of letters is cells.
const LONGEST_WORD: usize = 35;

/// Text of this length could hold a puzzle in a format that is not read.
const LONG_PIECE: usize = 24;

/// A full grid among more words than this is likely the answer to them.
const MOST_WORDS: usize = 2;

/// Accounts for the rest of a line that holds a whole puzzle.
pub(super) fn read(item: Item, line: &str, at: Place) -> Item {
    let is_bare = line.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    if is_bare && item.as_ref().is_ok_and(|draft| draft.cells.len() == line.len()) {
        return item;
    }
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
            && !is_hash(word)
            && !Token::new(word, at).may_be_blank()
    };
    let ends_word = |c: char| !c.is_alphanumeric() && c != '-';
    let is_cells = |part: &&str| at.of(part, line) == draft.at && part.len() >= draft.cells.len();
    let parts = [prose, rest].into_iter().flat_map(|text| text.split([' ', '\t', ',', ';']));
    let parts = parts.filter(|part| part.contains(char::is_alphabetic) && !is_cells(part));
    let words = Vec::from_iter(parts.clone().flat_map(|part| part.split(ends_word)).take(100));
    let cells = words.iter().filter(|word| word.parse::<Cell>().is_ok());
    let as_typed = |rule: String| {
        let typed = words.iter().find(|word| Words::of(word).all.concat() == rule);
        typed.map_or(rule, |&word| word.to_owned())
    };
    let joined = words.join(" ");
    let caption = Words::of(&joined);
    let rules = caption.labels().into_iter().map(as_typed);
    // What an answer of ours says of itself still holds when it is read again.
    let doubt = words.first().filter(|&&word| word == "undecided");
    let labels = rules.chain(cells.chain(doubt).map(|&word| word.to_owned()));
    stated.mentions.extend(labels.map(|word| Mention::Label(word.clone(), word)));
    let is_unread = |word: &&str| query.is_empty() && is_word(word) && !is_rule_name(word);
    let is_opaque = |piece: &str| {
        piece.len() >= LONG_PIECE
            && piece.len() != draft.cells.len()
            && piece.contains(char::is_numeric)
            && !is_hash(piece)
            && !piece.starts_with('/')
    };
    let is_one_run = draft.is_one_line && !draft.prefers_numbers;
    let has_room = line.len() > draft.cells.len() + LONG_PIECE;
    let mut pieces = line.split([' ', '\t', ',', ';', ':', '|', '"', '&', '=', '?', '#']);
    if has_room && is_one_run && draft.is_full() && pieces.any(is_opaque) {
        return Err(only_a_solution(draft.at));
    }
    draft.extras.caption = Caption {
        is_sentence: is_one_run && parts.filter(is_unread).nth(MOST_WORDS).is_some(),
        names_solution: caption.name_solution(),
        first_unread: words.into_iter().find(is_unread).map(str::to_owned),
    };
    // A map of regions is as long as the puzzle and has no blanks, just like a solution.
    draft.extras.solution.take_if(|_| stated.variant.regions.is_some());
    stated.apply(Ok(draft))
}
