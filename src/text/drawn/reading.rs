//! What each family of drawings is taken for, and how sure that is.

use std::{fmt, str::FromStr};

/// The subject of a rule for the whole grid, which has no drawing.
pub(crate) const RULES_TEXT: &str = "rules text";
/// The meaning of drawings that stand for no rule.
const DECORATION: &str = "decoration";
/// The meaning of drawings whose rules are among the constraints, one by one.
pub(super) const LISTED: &str = "listed";

/// It is written as `green lines: whisper`. A guess ends in a question mark, and so `pink lines: ?`
/// is a family that was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub subject: String,
    /// A constraint's line without its cells. It is empty if the family was not read.
    pub meaning: String,
    /// Whether no person has said so.
    pub is_open: bool,
}

impl Reading {
    pub fn unread(subject: &str) -> Self {
        Self { subject: subject.to_owned(), meaning: String::new(), is_open: true }
    }

    pub fn is_decoration(&self) -> bool {
        self.meaning.eq_ignore_ascii_case(DECORATION)
    }

    /// The meaning, if it makes constraints.
    pub fn rule(&self) -> Option<&str> {
        let is_word = self.is_decoration() || self.meaning.eq_ignore_ascii_case(LISTED);
        Some(&*self.meaning).filter(|meaning| !meaning.is_empty() && !is_word)
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}{}", self.subject, self.meaning, if self.is_open { "?" } else { "" })
    }
}

impl FromStr for Reading {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let line = line.replace(char::is_control, " ");
        let malformed = || {
            format!(
                "\"{line:.60}\" is not a family and its meaning, such as green lines: whisper; a line with cells goes under [constraints]"
            )
        };
        let (subject, meaning) = line.split_once(':').ok_or_else(malformed)?;
        let (meaning, is_open) =
            meaning.trim().strip_suffix('?').map_or((meaning, false), |own| (own, true));
        let (subject, meaning) = (subject.trim().to_owned(), meaning.trim().to_owned());
        Ok(Self { is_open: is_open || meaning.is_empty(), subject, meaning })
    }
}
