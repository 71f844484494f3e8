//! Whether an answer stands, when its puzzle may have rules that were not read. It is decided only here.

use crate::{About, Error, Puzzle, Report, Verdict};

const WAY_ON: &str =
    "to settle it, state any missing rule under [meanings] or [constraints], and add --as-read";

/// What the rules that were read are worth as an account of a puzzle.
#[derive(Clone, Debug)]
pub(super) enum Standing {
    /// They are all of it, or their only solution is the one that the setter stored.
    Firm,
    /// They have one solution, and the rest is prose, which most often only repeats them. Or the
    /// question makes no search, so that it does not matter.
    Presumed,
    /// What was not read could overturn any answer. These notes say why.
    Undecided(Vec<String>),
}

impl Standing {
    /// `check` is asked only if its verdict matters.
    pub fn of(
        puzzle: &Puzzle,
        about: &About,
        check: impl FnOnce() -> Result<Verdict, Error>,
    ) -> Result<Self, Error> {
        if !about.has_unread_rules() {
            return Ok(Self::Firm);
        }
        let Some(stored) = &about.solution else {
            let is_only_prose = about.unread_keys().next().is_none();
            let stands = is_only_prose && matches!(check()?, Verdict::Unique(_));
            return Ok(if stands { Self::Presumed } else { Self::Undecided(about.unread_notes()) });
        };
        let undecided = |evidence: &str| {
            let note = format!("the stored solution {evidence}");
            Self::Undecided([about.unread_notes(), vec![note]].concat())
        };
        if let Some(rule) = puzzle.breach_by(stored) {
            return Ok(undecided(&format!("breaks {rule} as read")));
        }
        Ok(match check()? {
            Verdict::Unique(only) if only.differences(stored).is_empty() => Self::Firm,
            Verdict::Multiple(..) => undecided("is one of several for the rules that were read"),
            _ => undecided("breaks the rules on hidden cells as read"),
        })
    }

    pub fn is_undecided(&self) -> bool {
        matches!(self, Self::Undecided(_))
    }

    pub fn applied_to(&self, mut report: Report) -> Report {
        match self {
            _ if !report.finding.is_answer() => {}
            Self::Firm => report.set_doubts(&[]),
            Self::Undecided(doubts) if report.status().is_some() => {
                report.set_doubts(&[doubts, &[WAY_ON.to_owned()][..]].concat());
                report.is_undecided = true;
            }
            Self::Presumed | Self::Undecided(_) => {}
        }
        report
    }
}
