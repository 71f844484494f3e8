//! A rules text as sentences of plain words, and the cues that can be looked for in them.

use unicode_normalization::UnicodeNormalization;

use crate::puzzle::constraint::Hue;

/// No rules are longer, and a story may follow them.
const MOST_CHARACTERS: usize = 20_000;
/// A line of so few words is a heading, and belongs to the next sentence.
const LONGEST_HEADING: usize = 4;

const NEGATIONS: [&str; 6] = ["no", "never", "cannot", "t", "neither", "without"];
const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// Other words for the hues.
const SHADES: [(&str, Hue); 17] = [
    ("mint", Hue::Teal),
    ("peach", Hue::Orange),
    ("gold", Hue::Yellow),
    ("golden", Hue::Yellow),
    ("lime", Hue::Green),
    ("turquoise", Hue::Teal),
    ("cyan", Hue::Teal),
    ("aqua", Hue::Teal),
    ("lavender", Hue::Purple),
    ("lilac", Hue::Purple),
    ("violet", Hue::Purple),
    ("magenta", Hue::Purple),
    ("fuchsia", Hue::Purple),
    ("beige", Hue::Brown),
    ("tan", Hue::Brown),
    ("silver", Hue::Grey),
    ("maroon", Hue::Red),
];

/// Its words are in lower case. Each negation is `not`, and each number is in digits.
pub(super) struct Sentence(Vec<String>);

pub(super) fn sentences(text: &str) -> Vec<Sentence> {
    // Setters write headings in the bold letters of mathematics.
    let text: String =
        text.chars().take(MOST_CHARACTERS).nfkc().flat_map(char::to_lowercase).collect();
    let (mut sentences, mut words) = (Vec::new(), Vec::new());
    for part in text.split_inclusive(['.', ';', '!', '?', '\n', '•']) {
        for (place, clause) in part.split(',').flat_map(|clause| clause.split(" and ")).enumerate()
        {
            let clause = Vec::from_iter(
                clause
                    .split(|c: char| !c.is_alphanumeric())
                    .filter(|word| !word.is_empty())
                    .map(plain_word),
            );
            // Once one colour has had its rule, another starts a sentence of its own.
            let first_hue = |words: &[String]| words.iter().position(|word| hue_of(word).is_some());
            let has_rule =
                first_hue(&words).is_some_and(|at| words.len() > at + LONGEST_HEADING - 1);
            if place > 0 && has_rule && first_hue(&clause).is_some() {
                sentences.push(Sentence(std::mem::take(&mut words)));
            }
            words.extend(clause);
        }
        let is_heading = part.ends_with('\n')
            && (words.len() <= LONGEST_HEADING || part.trim_end().ends_with(':'));
        if !is_heading && !words.is_empty() {
            sentences.push(Sentence(std::mem::take(&mut words)));
        }
    }
    sentences.extend((!words.is_empty()).then_some(Sentence(words)));
    sentences
}

fn hue_of(word: &str) -> Option<Hue> {
    Hue::named(word).or_else(|| SHADES.iter().find(|(name, _)| *name == word).map(|&(_, hue)| hue))
}

fn plain_word(word: &str) -> String {
    match NUMBERS.iter().position(|&number| number == word) {
        Some(number) => number.to_string(),
        None if NEGATIONS.contains(&word) => "not".to_owned(),
        None => word.to_owned(),
    }
}

/// Whether a word starts with one of the stems. A short stem has to be the word, or its singular.
fn is_one_of(word: &str, stems: &str) -> bool {
    let rests = stems.split('|').filter_map(|stem| Some((stem.len(), word.strip_prefix(stem)?)));
    rests.into_iter().any(|(length, rest)| length > 3 || (length > 0 && ["", "s"].contains(&rest)))
}

impl Sentence {
    /// Cues are alternatives with commas between them. Each is some stems that all have to occur,
    /// where `a|b` is either stem and `-a` one that must not occur. `a+b` is two words in a row.
    pub fn has(&self, cues: &str) -> bool {
        let is_met = |cue: &str| match cue.strip_prefix('-') {
            Some(barred) => !self.has_phrase(barred),
            None => self.has_phrase(cue),
        };
        cues.split(',').any(|all| !all.trim().is_empty() && all.split_whitespace().all(is_met))
    }

    fn has_phrase(&self, phrase: &str) -> bool {
        let is_at = |words: &[String]| {
            words.iter().zip(phrase.split('+')).all(|(word, stems)| is_one_of(word, stems))
        };
        self.0.windows(phrase.split('+').count()).any(is_at)
    }

    pub fn hues(&self) -> impl Iterator<Item = Hue> {
        self.0.iter().filter_map(|word| hue_of(word))
    }

    /// The number that a rule such as "differ by at least 4" or "add up to 10" ends in.
    pub fn amount(&self) -> Option<usize> {
        let leads = |word: &str| is_one_of(word, "least|by|to|of|is|minimum");
        let mut amounts = self.0.array_windows().filter(|[lead, _]| leads(lead));
        amounts.find_map(|[_, number]| number.parse().ok())
    }
}
