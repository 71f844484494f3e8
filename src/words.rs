//! Small pieces of English.

/// "1 clue" or "3 clues".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Each item as it is displayed.
pub(crate) fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub(crate) fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// A note as a sentence. Cell names and commands keep their case.
pub(crate) fn sentence(note: &str) -> String {
    let first_word = note.split([' ', ':']).next().unwrap_or_default();
    let is_plain_word = first_word.chars().all(|c| c.is_ascii_lowercase());
    let note = if is_plain_word { capitalized(note) } else { note.to_owned() };
    if note.ends_with('`') { note } else { note + "." }
}
