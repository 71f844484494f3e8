//! Undoes what word processors, mail programs and old tools do to a line.

use std::borrow::Cow;

/// A bar has at most this many cells on either side.
const WIDEST_BOX: usize = 12;

/// The line without the `>` marks that quote it in an email, or without the first few of them.
pub(super) fn unquoted(mut line: &str, most: usize) -> &str {
    for _ in 0..most {
        let Some(rest) = line.strip_prefix('>').or_else(|| line.strip_prefix(" >")) else { break };
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// Rules as a word processor has spelled them, in the ASCII characters that were typed.
pub(super) fn respelled(text: &str) -> Cow<'_, str> {
    if is_clean(text) { text.into() } else { text.chars().filter_map(typed_char).collect() }
}

/// A line of cells in the ASCII characters that it looks like.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    if !is_clean(&text) {
        text = text.replace('…', "...").chars().filter_map(plain_char).collect();
    }
    if text.contains('!') && has_exclamation_bars(&text) {
        text = text.replace('!', "|").into();
    }
    text
}

/// Whether no character is to be replaced or taken away.
fn is_clean(text: &str) -> bool {
    text.is_ascii() && !text.contains(['\x0c', '\x1a'])
}

/// Elsewhere `!` is a cell with no candidates, which does not cut a row into equal boxes.
fn has_exclamation_bars(line: &str) -> bool {
    let boxes: Vec<&str> = line.trim_end().trim_matches('!').split('!').collect();
    let are_alike = |measure: &dyn Fn(&str) -> usize, most| {
        (2..=most).contains(&measure(boxes[0]))
            && boxes.iter().all(|cells| measure(cells) == measure(boxes[0]))
    };
    boxes.len() > 1
        && !line.contains('|')
        && (are_alike(&|cells| cells.split(' ').map(str::len).sum(), WIDEST_BOX)
            || are_alike(&str::len, 2 * WIDEST_BOX + 1)
            || boxes.iter().all(|cells| cells.contains("--")))
}

/// The ASCII character that `c` looks like, or nothing if it is invisible.
fn plain_char(c: char) -> Option<char> {
    Some(match c {
        '·' | '•' | '∙' | '⋅' | '・' | '‧' | '□' => '.',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // The rest of the box-drawing block is horizontal lines and corners, never blanks.
        '\u{2500}'..='\u{257f}' => '=',
        _ => return typed_char(c),
    })
}

/// The ASCII character that `c` is a form of, or nothing if it is invisible.
fn typed_char(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\x0c' | '\x1a' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0)?,
        '‐'..='―' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        _ => c,
    })
}
