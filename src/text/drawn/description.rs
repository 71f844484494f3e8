//! All that the guesser knows of a rule, taken from the rule's own name, cues, form and marks.

use std::sync::LazyLock;

use super::{CUSTOMS, Custom, Family, Look, look::is_number, prose::Sentence};
use crate::{
    Constraint, Puzzle, Shape,
    puzzle::constraint::{Cells, Fpuzzles, Hue, Kind, Mark, Numbers, Token, kinds},
};

pub(super) struct Description {
    pub name: &'static str,
    pub cues: &'static str,
    /// A custom has none.
    pub kind: Option<&'static Kind>,
    /// How it is usually drawn. A rule for the whole grid is not.
    pub look: Option<Look>,
    pub hue: Option<Hue>,
    /// The letter that it is drawn as, if any.
    letter: String,
    /// Whether it most often comes on top of another rule for the same drawings.
    pub is_addition: bool,
}

/// Customs come first, since they are the special cases of kinds.
pub(super) static DESCRIPTIONS: LazyLock<Vec<Description>> = LazyLock::new(|| {
    let kinds = kinds::ALL.iter().filter(|kind| !kind.cues.is_empty());
    CUSTOMS
        .iter()
        .map(Description::of_custom)
        .chain(kinds.map(|kind| Description::of_kind(kind)))
        .collect()
});

/// The marks of some constraint of the kind.
fn sample_marks(kind: &Kind) -> Vec<Mark> {
    let number = if matches!(kind.form.0, Numbers::Total | Numbers::Digit | Numbers::Digits) {
        "5"
    } else {
        ""
    };
    let cells = match kind.form.1 {
        Cells::None => "",
        Cells::One => "r1c1",
        Cells::Side => "r1c1-r1c9",
        Cells::Diagonal => "r1c1-r9c9",
        Cells::Twins | Cells::Lists | Cells::Several | Cells::Led => "r1c1 / r1c2",
        _ => "r1c1 r1c2",
    };
    let sample = format!("{} {number} {cells}", kind.name).parse::<Constraint>();
    sample.map(|own| own.marks(&Puzzle::empty(Shape::CLASSIC).surroundings())).unwrap_or_default()
}

impl Description {
    fn of_custom(custom: &Custom) -> Self {
        let Custom { name, cues, look, is_addition, .. } = *custom;
        Self { name, cues, kind: None, look, hue: None, letter: String::new(), is_addition }
    }

    fn of_kind(kind: &'static Kind) -> Self {
        let marks = sample_marks(kind);
        let (look, hue) = Look::of(&marks).unzip();
        let letter = if let [Mark::Token(Token::Letter, _, letter)] = &marks[..] {
            letter.clone()
        } else {
            String::new()
        };
        let look = if kind.form.1 == Cells::Diagonal { Some(Look::Slanted) } else { look };
        let (hue, is_addition) = (hue.flatten(), kind.form.1 == Cells::Several);
        Self { name: kind.name, cues: kind.cues, kind: Some(kind), look, hue, letter, is_addition }
    }

    /// Its name, with the number that the sentence gives it if that is not the usual one.
    pub fn meaning(&self, sentence: Option<&Sentence>, shape: Shape) -> String {
        let usual = match self.kind.map(|kind| (kind.form.0, kind.form.1)) {
            Some((Numbers::Or(usual), Cells::Line)) => Some(usual(shape.digit_count())),
            Some((Numbers::Total, Cells::Bag)) => Some(0),
            Some(_) => None,
            None => Custom::named(self.name).and_then(|custom| custom.usual),
        };
        match usual.zip(sentence.and_then(Sentence::amount)) {
            Some((usual, amount)) if amount != usual => format!("{} {amount}", self.name),
            _ => self.name.to_owned(),
        }
    }

    /// Only lines and customs have names that are no everyday words.
    pub fn is_named_in(&self, sentence: &Sentence) -> bool {
        let is_rare = self
            .kind
            .is_none_or(|kind| kind.form.1 == Cells::Line && kind.name != kinds::BETWEEN.name);
        is_rare && ["+", ""].iter().any(|joint| sentence.has(&self.name.replace('-', joint)))
    }

    /// Whether it has a use for the text on the family's pieces.
    pub fn takes_labels_of(&self, family: &Family) -> bool {
        let label = &family.pieces[0].label;
        let is_number = label.is_empty() || is_number(label);
        match self.kind {
            _ if self.is_addition => true,
            None => self.look != Some(Look::Cage) || !is_number,
            Some(kind) if is_number => {
                self.letter.is_empty()
                    && (label.is_empty() || !matches!(kind.form.0, Numbers::None))
            }
            Some(_) => {
                self.letter.eq_ignore_ascii_case(label)
                    || (self.look, family.look) == (Some(Look::Cage), Look::Cage)
            }
        }
    }

    /// Whether setters draw it with this look, even if they usually choose another.
    pub fn may_have(&self, look: Look) -> bool {
        match (self.look, self.kind) {
            (Some(Look::Ring), None) if matches!(look, Look::Arrow | Look::RingedLine) => true,
            (_, Some(kind)) if kind.form.1 == Cells::Twins && look == Look::Cage => true,
            (usual, _) => usual.is_some_and(|usual| look.may_pass_for(usual)),
        }
    }

    /// Whether it is a negative rule, and the puzzle has some of the marks that it is about.
    pub fn has_marks_in(&self, puzzle: &Puzzle) -> bool {
        let Some(Fpuzzles::Negative(key)) = self.kind.map(|kind| kind.fpuzzles) else {
            return false;
        };
        let is_mark = |kind: &Kind| matches!(kind.fpuzzles, Fpuzzles::Key(own) | Fpuzzles::Lettered(own, _) if own == key);
        puzzle.constraints().iter().any(|own| is_mark(own.kind))
    }
}
