//! Small pieces of English.

/// "1 clue" or "3 clues".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// A note as a sentence. Cell names and commands keep their case.
pub(crate) fn sentence(note: &str) -> String {
    let starts_with_word = note
        .split([' ', ':'])
        .next()
        .is_some_and(|word| word.chars().all(|c| c.is_ascii_lowercase()));
    let (first, rest) = note.split_at(usize::from(
        starts_with_word && note.starts_with(|c: char| c.is_ascii_lowercase()),
    ));
    format!("{}{rest}{}", first.to_uppercase(), if note.ends_with('`') { "" } else { "." })
}
