//! Whether an answer stands, when its puzzle may have rules that were not read. It is decided only here.

use crate::{About, Error, Puzzle, Report, Solver, Status, Verdict};

/// What the rules that were read are worth as an account of a puzzle.
#[derive(Clone, Debug)]
pub(super) enum Standing {
    /// They are all of it, or their only solution is the one that the setter stored.
    Firm,
    /// They have one solution, and the rest is prose, which most often only repeats them.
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
            let stands =
                about.unread_keys().next().is_none() && matches!(check()?, Verdict::Unique(_));
            return Ok(if stands { Self::Presumed } else { Self::Undecided(about.unread_notes()) });
        };
        let evidence = match puzzle.breach_by(stored) {
            Some(rule) => format!("the stored solution breaks {rule} as read"),
            None => match check()? {
                Verdict::Unique(only) if only.differences(stored).is_empty() => {
                    return Ok(Self::Firm);
                }
                Verdict::Multiple(..) => {
                    "the stored solution is one of several for the rules that were read".to_owned()
                }
                _ => "the stored solution breaks the rules on hidden cells as read".to_owned(),
            },
        };
        Ok(Self::Undecided([about.unread_notes(), vec![evidence]].concat()))
    }

    pub fn is_undecided(&self) -> bool {
        matches!(self, Self::Undecided(_))
    }

    pub fn applied_to(&self, report: Report<'static>) -> Report<'static> {
        match self {
            // These are no answers, whatever the rules.
            _ if matches!(report.status(), Some(Status::Invalid | Status::Timeout)) => report,
            Self::Firm => report.confirmed(),
            Self::Presumed => report,
            Self::Undecided(doubts) => report.undecided(doubts),
        }
    }
}

impl Solver {
    /// Makes a report [`Undecided`](Status::Undecided) if its puzzle's unread rules could overturn
    /// it. [`ask`](Self::ask) does this itself, so it is for an answer from elsewhere.
    pub fn qualify(&self, report: Report<'static>) -> Report<'static> {
        let Some(drawing) = report.drawing() else { return report };
        let Some(about) = drawing.about else { return report };
        match Standing::of(drawing.puzzle, about, || self.check(drawing.puzzle)) {
            Ok(standing) => standing.applied_to(report),
            Err(error) => report.failing(error),
        }
    }
}
