//! Text from the input, as a message shows it.

const LONGEST_QUOTE: usize = 90;

/// Input text, made safe and short enough for a message.
pub(super) fn quote(text: &str) -> String {
    format!("{:?}", shorten(text, LONGEST_QUOTE))
}

pub(super) fn shorten(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
