//! What a puzzle's file says that is not the puzzle.

use serde_json::Value;

use super::drawn::{Artwork, Guessing, Sort};
use crate::{Grid, Puzzle};

/// What the formats call fog, which only hides clues from the player.
const FOG: [&str; 3] = ["fog", "fogofwar", "foglight"];

/// What the formats call their drawings, and the figures that those become.
const DRAWINGS: [(&str, Option<Sort>); 12] = [
    ("line", Some(Sort::Line)),
    ("circle", Some(Sort::Circle)),
    ("rectangle", Some(Sort::Rectangle)),
    ("text", Some(Sort::Text)),
    ("cage", Some(Sort::Cage)),
    ("c", Some(Sort::Rectangle)),
    ("cArray", Some(Sort::Rectangle)),
    ("highlight", Some(Sort::Rectangle)),
    ("drawn lines", Some(Sort::Line)),
    ("drawn cages", Some(Sort::Cage)),
    ("drawn symbols", None),
    ("drawings", None),
];

/// Whether the key is one for drawings, and they have been kept. An older file has only the key.
fn is_kept(key: &str, artwork: &Artwork) -> bool {
    let is_drawn = |sort| artwork.figures.iter().any(|figure| figure.sort == sort);
    DRAWINGS.iter().any(|&(own, sort)| own == key && sort.is_none_or(is_drawn))
}

/// A puzzle's credits, prose, drawings and stored solution, and what its file holds that was not enforced.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct About {
    /// The title.
    pub title: Option<String>,
    /// The setter.
    pub author: Option<String>,
    /// The rules in prose. They are not enforced, and only help to guess what drawings mean.
    pub ruleset: Option<String>,
    /// Keys of the input that may stand for rules, and were not enforced.
    pub ignored: Vec<String>,
    /// The solution that the setter stored. It need not obey the rules as they were read.
    #[cfg_attr(feature = "serde", serde(default))]
    pub solution: Option<Grid>,
    /// Whether someone has said that the rules that were read are the whole puzzle.
    #[cfg_attr(feature = "serde", serde(default))]
    pub as_read: bool,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) artwork: Artwork,
    /// A guess at how the text is meant, which like prose is borne out if the puzzle is unique.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) guess: Option<&'static str>,
}

impl About {
    /// The fields that [`set`](Self::set) reads, in every format.
    pub(crate) const FIELDS: [&str; 5] = ["title", "author", "ruleset", "ignored", "as-read"];

    /// Whether the puzzle may have rules besides those that were read.
    pub fn has_unread_rules(&self) -> bool {
        self.has_unread_prose()
            || self.open_guess().is_some()
            || self.unread_keys().next().is_some()
    }

    pub(crate) fn has_guessed_rules(&self) -> bool {
        !self.as_read && self.artwork.readings.iter().any(|own| own.is_open && own.rule().is_some())
    }

    /// Whether a line of cells would lose its credits, or the doubt about its rules.
    pub(crate) fn outgrows_a_line(&self) -> bool {
        self.heading().is_some() || self.has_unread_rules() || !self.artwork.figures.is_empty()
    }

    /// What was not read, in words.
    pub(crate) fn unread_notes(&self) -> Vec<String> {
        let drawn = if self.as_read { Vec::new() } else { self.artwork.notes() };
        let keys = self.keys_not_kept().filter(|key| self.unread_keys().any(|own| own == *key));
        let keys = Vec::from_iter(keys).join(", ");
        let keys = (!keys.is_empty())
            .then(|| format!("not enforced, though it may stand for a rule: {keys}"));
        let prose = "the rules in prose (its ruleset) were not read";
        let prose = self.has_unread_prose().then(|| prose.to_owned());
        keys.into_iter()
            .chain(drawn)
            .chain(prose)
            .chain(self.open_guess().map(str::to_owned))
            .collect()
    }

    /// The ignored keys, but for those of drawings that have been kept.
    pub(crate) fn keys_not_kept(&self) -> impl Iterator<Item = &str> {
        let keys = self.ignored.iter().map(String::as_str);
        keys.filter(|key| self.artwork.readings.is_empty() || !is_kept(key, &self.artwork))
    }

    fn open_guess(&self) -> Option<&'static str> {
        self.guess.filter(|_| !self.as_read)
    }

    pub(crate) fn fog_note(&self) -> Option<String> {
        let key = self.ignored.iter().find(|key| FOG.contains(&key.as_str()))?;
        Some(format!("its fog ({key}) is left out, so every clue shows"))
    }

    fn has_unread_prose(&self) -> bool {
        self.ruleset.is_some() && !self.as_read
    }

    /// Those of the ignored keys that may stand for a rule.
    pub(crate) fn unread_keys(&self) -> impl Iterator<Item = &str> {
        self.ignored.iter().map(String::as_str).filter(|key| !self.as_read && !FOG.contains(key))
    }

    /// Keeps the text if `key` names one of the fields, and says whether it does.
    pub(crate) fn set(&mut self, key: &str, text: &str) -> bool {
        let field = match key {
            "title" => &mut self.title,
            "author" | "setter" => &mut self.author,
            "ruleset" => &mut self.ruleset,
            "ignored" => {
                let keys = serde_json::from_str(text).unwrap_or_else(|_| vec![text.to_owned()]);
                for key in &keys {
                    self.ignore(key);
                }
                return true;
            }
            // In an answer of ours, the second spelling holds a status.
            "as-read" | "as_read" => {
                self.as_read |= ["true", "yes", "1"].contains(&&*text.trim().to_lowercase());
                return true;
            }
            _ => return false,
        };
        *field = Some(printable(text)).filter(|text| !text.trim().is_empty());
        true
    }

    /// Adds what the drawings seem to stand for, and returns the notes on that.
    pub(crate) fn guess_meanings(&mut self, puzzle: &mut Puzzle, what: Guessing) -> Vec<String> {
        if self.artwork.figures.is_empty() && !what.reads_text && what.negative_rules.is_empty() {
            return Vec::new();
        }
        let is_broken =
            || self.solution.as_ref().is_some_and(|grid| puzzle.breach_by(grid).is_some());
        // Where a format cannot state most rules, that shows that some are missing.
        if what.reads_text && !self.has_unread_rules() && is_broken() {
            self.ignore("the stored solution");
        }
        let text = self.ruleset.as_deref().unwrap_or_default();
        let notes = self.artwork.guess(puzzle, text, self.solution.as_ref(), &what);
        for rule in what.negative_rules {
            if puzzle.constraints().iter().all(|own| own.kind() != rule) {
                self.ignore(&rule);
            }
        }
        notes
    }

    /// Brings the drawings, their meanings and the puzzle into step. Their keys stay among the
    /// ignored ones for as long as a meaning is guessed or missing.
    pub(crate) fn settle(&mut self, puzzle: &mut Puzzle) -> Result<(), String> {
        if self.artwork == Artwork::default() {
            return Ok(());
        }
        self.artwork.settle(puzzle)?;
        let is_drawing = |key: &String| is_kept(key, &self.artwork);
        if !self.artwork.readings.iter().any(|reading| reading.is_open) {
            self.ignored.retain(|key| !is_drawing(key));
        } else if !self.ignored.iter().any(is_drawing) {
            self.ignored.push("drawings".to_owned());
        }
        Ok(())
    }

    pub(crate) fn add_prose(&mut self, text: &str) {
        match &mut self.ruleset {
            Some(earlier) => earlier.extend(["\n", &printable(text)]),
            None => _ = self.set("ruleset", text),
        }
    }

    /// Takes what it lacks from what is said around its puzzle.
    pub(crate) fn merge(&mut self, around: &Self) {
        for (key, text) in around.texts() {
            if self.texts().all(|(own, _)| own != key) {
                self.set(key, text);
            }
        }
        self.as_read |= around.as_read;
        if self.artwork == Artwork::default() {
            self.artwork = around.artwork.clone();
        }
        for key in &around.ignored {
            self.ignore(key);
        }
    }

    /// The texts that there are, by their keys.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let all = [("title", &self.title), ("author", &self.author), ("ruleset", &self.ruleset)];
        all.into_iter().filter_map(|(key, text)| Some((key, text.as_deref()?)))
    }

    /// Those of [`Self::FIELDS`] and of the artwork's that say something.
    pub(crate) fn fields(&self) -> impl Iterator<Item = (&'static str, Value)> {
        self.own_fields().chain(self.artwork.fields())
    }

    /// The same without the artwork's.
    pub(crate) fn own_fields(&self) -> impl Iterator<Item = (&'static str, Value)> {
        let ignored = (!self.ignored.is_empty()).then(|| ("ignored", self.ignored.clone().into()));
        let as_read = self.as_read.then(|| ("as-read", true.into()));
        let texts = self.texts().map(|(key, text)| (key, text.into()));
        texts.chain(ignored).chain(as_read)
    }

    /// "Title, by Setter"
    pub(crate) fn heading(&self) -> Option<String> {
        match (&self.title, &self.author) {
            (Some(title), Some(author)) => Some(format!("{title}, by {author}")),
            (None, Some(author)) => Some(format!("By {author}")),
            (title, None) => title.clone(),
        }
    }

    pub(crate) fn ignore(&mut self, key: &str) {
        let key = printable(&key.chars().take(40).collect::<String>());
        // A list longer than this tells nobody anything more.
        if self.ignored.len() < 32 && !key.is_empty() && !self.ignored.contains(&key) {
            self.ignored.push(key);
        }
    }
}

/// The text with a space for each character that XML cannot hold, so that every format can.
pub(super) fn printable(text: &str) -> String {
    let is_illegal =
        |c: char| (c.is_control() && !"\n\r\t".contains(c)) || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_illegal, " ")
}
