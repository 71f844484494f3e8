//! Text in quotes. Single ones are easier inside JSON, and word processors curl both sorts.

pub(super) const DOUBLE: [char; 3] = ['"', '“', '”'];
const SINGLE: [char; 3] = ['\'', '‘', '’'];
pub(super) const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Follows a text through its quotes. Only its own sort ends a quote, so a sentence may have apostrophes.
#[derive(Clone, Copy, Default)]
pub(super) struct Quoting(Option<[char; 3]>);

impl Quoting {
    /// Takes the next character, and says whether a quote is open after it.
    pub fn pass(&mut self, c: char) -> bool {
        self.0 = match self.0 {
            Some(sort) => Some(sort).filter(|sort| !sort.contains(&c)),
            None => [DOUBLE, SINGLE].into_iter().find(|sort| sort.contains(&c)),
        };
        self.0.is_some()
    }
}

/// Where each quote opens.
pub(super) fn openings(text: &str) -> impl Iterator<Item = usize> {
    let mut quoting = Quoting::default();
    let opens = move |&(_, c): &(usize, char)| quoting.0.is_none() & quoting.pass(c);
    text.char_indices().filter(opens).map(|(place, _)| place)
}

/// The text before the first quote, inside it, and after it.
pub(super) fn first(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(openings(text).next()?);
    let sort = if rest.starts_with(DOUBLE) { DOUBLE } else { SINGLE };
    let (inside, after) = rest.strip_prefix(sort)?.split_once(sort)?;
    Some((before, inside, after))
}
