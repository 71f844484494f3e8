//! Which field of a record `verify` judges.

/// Fields that hold digits to judge, the likeliest first: a player's or a model's, then the reference.
pub(super) const GRIDS: &str = "entries prediction response completion attempt output answer answers solution solutions solved";

/// One of those fields. Of two, the lesser is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Judged(usize);

impl Judged {
    pub fn called(name: &str) -> Option<Self> {
        GRIDS.split(' ').position(|own| own.eq_ignore_ascii_case(name)).map(Self)
    }

    pub fn name(self) -> &'static str {
        GRIDS.split(' ').nth(self.0).unwrap_or_default()
    }

    /// Whether a field such as `model_output` is named like one that is judged before this.
    pub fn is_rivalled_by(self, name: &str) -> bool {
        let last_word = name.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let rival = Self::called(last_word.trim_end_matches('s'));
        self.may_be_reference() && rival.is_some_and(|rival| rival < self)
    }

    /// An `answer` is a model's in one data set, and the reference in another.
    pub fn may_be_reference(self) -> bool {
        Some(self) >= Self::called("output")
    }
}
