//! Proposes a meaning for each family, from its look and from the rules text. Neither the stored
//! solution nor the engine has a say in the choice.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    Family, Look,
    description::{DESCRIPTIONS, Description},
    meaning::constraints,
    prose::{Sentence, sentences},
};
use crate::{
    Puzzle,
    puzzle::constraint::{Hue, Kind},
};

/// Colours that people take for one another.
const NEAR: [[Hue; 2]; 10] = [
    [Hue::Red, Hue::Orange],
    [Hue::Red, Hue::Pink],
    [Hue::Orange, Hue::Yellow],
    [Hue::Orange, Hue::Brown],
    [Hue::Yellow, Hue::Brown],
    [Hue::Green, Hue::Teal],
    [Hue::Teal, Hue::Blue],
    [Hue::Blue, Hue::Purple],
    [Hue::Purple, Hue::Pink],
    [Hue::Grey, Hue::Black],
];
/// A sentence with one of these is about drawn clues, and not about the whole grid.
const DRAWN: &str = "line|cage|dot|arrow|thermo|circle|loop|path|shade|colo|outside";
/// A text that tells of one rule in more sentences only repeats itself.
const MOST_MENTIONS: usize = 12;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    #[default]
    None,
    Near,
    Same,
}

/// What speaks for a meaning. An earlier field outweighs all the later ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    is_main: bool,
    is_told: bool,
    has_its_look: bool,
    /// Between the family's colour and one that the sentence names.
    told_colour: Likeness,
    is_special_case: bool,
    /// Between the family's colour and that of our own marks.
    usual_colour: Likeness,
    is_named: bool,
    speaks_of_its_look: bool,
}

struct Proposal {
    evidence: Evidence,
    rule: &'static Description,
    /// The place of the sentence that tells it.
    sentence: Option<usize>,
    meaning: String,
}

pub(super) struct Guesser<'a> {
    puzzle: &'a Puzzle,
    families: &'a [Family],
    sentences: Vec<Sentence>,
    /// Each rule, with the places of the sentences that have its cues.
    mentions: Vec<(&'static Description, Vec<usize>)>,
}

impl Likeness {
    fn of(one: Hue, other: Hue) -> Self {
        match NEAR.contains(&[one, other]) || NEAR.contains(&[other, one]) {
            true => Self::Near,
            false if one == other => Self::Same,
            false => Self::None,
        }
    }
}

impl<'a> Guesser<'a> {
    pub fn new(puzzle: &'a Puzzle, families: &'a [Family], text: &str) -> Self {
        let sentences = sentences(text);
        let places = |rule: &Description| {
            sentences.iter().positions(|own| own.has(rule.cues)).take(MOST_MENTIONS).collect()
        };
        let mentions = DESCRIPTIONS.iter().map(|rule| (rule, places(rule))).collect();
        Self { puzzle, families, sentences, mentions }
    }

    /// The best proposal, and then any further rule that the text gives the same drawings.
    pub fn meanings_of(&self, family: &Family) -> Vec<String> {
        if family.look == Look::Other {
            return Vec::new();
        }
        let mut proposals = Vec::new();
        for (rule, places) in self
            .mentions
            .iter()
            .filter(|(rule, _)| rule.may_have(family.look) && rule.takes_labels_of(family))
        {
            for place in places.iter().copied().map(Some).chain([None]) {
                let sentence = place.map(|place| &self.sentences[place]);
                let evidence = sentence.map_or_else(
                    || self.by_look(family, rule),
                    |own| self.by_sentence(family, rule, own),
                );
                let meaning = rule.meaning(sentence, self.puzzle.shape());
                proposals.extend(evidence.map(|evidence| Proposal {
                    evidence,
                    rule,
                    sentence: place,
                    meaning,
                }));
            }
        }
        proposals.sort_by_key(|own| Reverse(own.evidence));
        let can_be_built =
            |own: &Proposal| constraints(&own.meaning, Some(family), self.puzzle).is_ok();
        let mut proposals = proposals.into_iter().skip_while(|own| !can_be_built(own));
        let Some(best) = proposals.next() else { return Vec::new() };
        let further = proposals
            .filter(|own| self.comes_on_top(family, own, &best))
            .unique_by(|own| own.rule.name);
        [best.meaning.clone()].into_iter().chain(further.map(|own| own.meaning)).collect()
    }

    /// Whether the text surely gives the family this rule as well as the best one.
    fn comes_on_top(
        &self,
        family: &Family,
        Proposal { evidence, rule, sentence, .. }: &Proposal,
        best: &Proposal,
    ) -> bool {
        let is_about_it = !family.look.is_line()
            || self.is_alone(family)
            || evidence.told_colour == Likeness::Same
            || rule.look == Some(Look::Other);
        let is_apart =
            family.look == Look::Line && evidence.speaks_of_its_look && *sentence != best.sentence;
        let is_implied = best.rule.name.contains(rule.name)
            || (best.rule.name, rule.name) == ("renban", "unique-line");
        evidence.is_told
            && is_about_it
            && !is_implied
            && (evidence.is_named || rule.is_addition || is_apart)
    }

    /// A text that does not tell of a rule speaks against it, unless few rules have its look.
    fn by_look(&self, family: &Family, rule: &Description) -> Option<Evidence> {
        let has_its_colour = rule.hue.is_none() || rule.hue == family.hue;
        let is_telling = match family.look {
            Look::Shade => false,
            Look::Thermometer => true,
            Look::Line | Look::RingedLine | Look::Ring | Look::Outside => {
                has_its_colour && self.sentences.is_empty()
            }
            _ => has_its_colour,
        };
        let usual_colour = if has_its_colour { Likeness::Same } else { Likeness::None };
        let is_usual = rule.look == Some(family.look) && rule.kind.is_some_and(Kind::is_well_known);
        (is_usual && is_telling).then_some(Evidence {
            is_main: true,
            has_its_look: true,
            usual_colour,
            ..Evidence::default()
        })
    }

    fn by_sentence(
        &self,
        family: &Family,
        rule: &Description,
        sentence: &Sentence,
    ) -> Option<Evidence> {
        if rule.look == Some(Look::Other) {
            return Some(Evidence { is_told: true, ..Evidence::default() });
        }
        let (has_its_look, speaks_of_its_look) =
            (rule.look == Some(family.look), sentence.has(family.look.words().1));
        // The cues for sums are met in many a sentence that is not about cages.
        let fits = speaks_of_its_look
            || (has_its_look && family.look != Look::Cage)
            || (rule.is_addition && rule.kind.is_none());
        let told_colour = self.told_colour(family, sentence, has_its_look).filter(|_| fits)?;
        let is_surely_meant =
            told_colour != Likeness::None || self.is_alone(family) || !family.look.is_line();
        Some(Evidence {
            is_main: !rule.is_addition,
            is_told: true,
            has_its_look,
            told_colour,
            is_special_case: rule.kind.is_none() && is_surely_meant,
            usual_colour: rule
                .hue
                .zip(family.hue)
                .map_or(Likeness::None, |(usual, own)| Likeness::of(usual, own)),
            is_named: rule.is_named_in(sentence),
            speaks_of_its_look,
        })
    }

    /// The families that a sentence on it could be about, itself included.
    fn rivals(&self, family: &Family) -> impl Iterator<Item = &Family> {
        let is_rival = move |other: &&Family| {
            other.look == family.look || (other.look.is_line() && family.look.is_line())
        };
        self.families.iter().filter(is_rival)
    }

    fn is_alone(&self, family: &Family) -> bool {
        self.rivals(family).count() == 1
    }

    /// It is `None` if the sentence is about a family of another colour.
    fn told_colour(
        &self,
        family: &Family,
        sentence: &Sentence,
        has_its_look: bool,
    ) -> Option<Likeness> {
        let Some(own) = family.hue else { return Some(Likeness::None) };
        let claim = |hue| {
            self.rivals(family)
                .filter_map(|other| other.hue)
                .map(|other| Likeness::of(hue, other))
                .max()
        };
        // A colour that is named belongs to the family that is most like it.
        let likeness = sentence
            .hues()
            .map(|hue| {
                Some(Likeness::of(hue, own))
                    .filter(|&own| claim(hue) == Some(own))
                    .unwrap_or_default()
            })
            .max();
        let is_unmistakable = self.is_alone(family)
            || (has_its_look && matches!(family.look, Look::Thermometer | Look::Arrow));
        let tells_it_apart =
            |other: &Sentence| other.has(family.look.words().1) && other.hues().contains(&own);
        match likeness {
            Some(Likeness::Same | Likeness::Near) => likeness,
            None if is_unmistakable => Some(Likeness::None),
            _ if sentence.hues().any(|hue| claim(hue) > Some(Likeness::None)) => None,
            _ => (!self.sentences.iter().any(tells_it_apart)).then_some(Likeness::None),
        }
    }

    /// The rules for the whole grid that the text tells, once the puzzle has its drawn clues.
    pub fn whole_grid_rules(&self, puzzle: &Puzzle) -> Vec<String> {
        let told = |(rule, places): &(&Description, Vec<usize>)| {
            let mut sentences = places.iter().map(|&place| &self.sentences[place]);
            let sentence =
                sentences.find(|sentence| rule.has_marks_in(puzzle) || !sentence.has(DRAWN))?;
            Some(rule.meaning(Some(sentence), puzzle.shape()))
        };
        self.mentions.iter().filter(|(rule, _)| rule.look.is_none()).filter_map(told).collect()
    }
}
