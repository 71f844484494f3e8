//! What a puzzle's file says that is not the puzzle.

use serde_json::Value;

/// A puzzle's credits and prose, and what its file holds that was not enforced.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct About {
    /// The title.
    pub title: Option<String>,
    /// The setter.
    pub author: Option<String>,
    /// The rules in prose. They are never interpreted.
    pub ruleset: Option<String>,
    /// Keys of the input that may stand for rules, and were not enforced.
    pub ignored: Vec<String>,
}

impl About {
    /// The fields that carry it, in every format.
    pub(crate) const FIELDS: [&str; 4] = ["title", "author", "ruleset", "ignored"];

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
            _ => return false,
        };
        *field = Some(printable(text)).filter(|text| !text.trim().is_empty());
        true
    }

    /// Takes what it lacks from what is said around its puzzle.
    pub(crate) fn merge(&mut self, around: &Self) {
        for (key, text) in around.texts() {
            if self.texts().all(|(own, _)| own != key) {
                self.set(key, text);
            }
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

    /// Those of its [`FIELDS`](Self::FIELDS) that are set, with `ignored` as a JSON list.
    pub(crate) fn fields(&self) -> impl Iterator<Item = (&'static str, String)> {
        let ignored =
            (!self.ignored.is_empty()).then(|| Value::from(&self.ignored[..]).to_string());
        self.texts()
            .map(|(key, text)| (key, text.to_owned()))
            .chain(ignored.map(|list| ("ignored", list)))
    }

    /// "Title, by Setter"
    pub(crate) fn heading(&self) -> Option<String> {
        match (&self.title, &self.author) {
            (Some(title), Some(author)) => Some(format!("{title}, by {author}")),
            (title, author) => {
                title.clone().or(author.as_ref().map(|author| format!("By {author}")))
            }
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
fn printable(text: &str) -> String {
    let is_illegal =
        |c: char| (c.is_control() && !"\n\r\t".contains(c)) || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_illegal, " ")
}
