//! Tells what one cell of a pair leaves for the other.

use itertools::iproduct;

use super::{Candidate, FactId, Position, Teller, by_cell, digits_of, series, shorter};
use crate::{Cell, Digit, DigitSet, puzzle::constraint::Primitive};

/// Words, and the candidates that they rule out.
pub(super) type Account = (String, Vec<Candidate>);

/// That a cell holds at least this digit, or at most.
#[derive(Clone, Copy)]
struct Bound {
    side: &'static str,
    digit: Digit,
    /// The digits that keep to it.
    within: DigitSet,
}

impl Bound {
    /// The lower and the upper bound of some digits.
    fn both(digits: DigitSet, all: DigitSet) -> Vec<Self> {
        let (Some(least), Some(most)) = (digits.iter().next(), digits.iter().last()) else {
            return Vec::new();
        };
        vec![
            Self { side: "at least ", digit: least, within: all - DigitSet::lowest(least.index()) },
            Self { side: "at most ", digit: most, within: DigitSet::lowest(most.value()) },
        ]
    }
}

impl Teller<'_> {
    /// Follows the links in turn, as far as they rule out what is `wanted`. They are all relations.
    pub(super) fn links(&self, links: &[FactId], wanted: &[Candidate]) -> Option<Account> {
        let (mut position, mut pairs) = (self.position.clone(), Vec::new());
        let (mut sentences, mut lonely, mut needs_twin) = (Vec::new(), Vec::new(), false);
        for &link in links {
            let [Primitive::Related(pair, relation)] = self.position.rules.primitives(link) else {
                return None;
            };
            let is_symmetric = relation.partners[0] == relation.partners[1];
            for end in 0..2 {
                let partners = position.partners(*pair, relation, end);
                let is_lonely = |digit: &Digit| is_symmetric && partners[digit.index()].is_empty();
                for digit in position.at(pair[end]).iter().filter(is_lonely) {
                    needs_twin |= relation.partners[end][digit.index()].contains(digit);
                    lonely.push((pair[end], digit));
                }
                pairs.push(([pair[end], pair[1 - end]], partners));
            }
        }
        let mut gone = Vec::new();
        // Where more than these go, the words for the pair cover them too.
        let is_all_that_goes =
            |&(cell, _): &Candidate| wanted.iter().all(|own| own.0 != cell || lonely.contains(own));
        if lonely.iter().any(|own| wanted.contains(own) && is_all_that_goes(own)) {
            let trouble = match digits_of(&lonely).len() {
                _ if needs_twin => "would have to stand twice in one house",
                1 => "has no partner",
                _ => "have no partner",
            };
            let digits = self.digits(digits_of(&lonely), "and");
            let cells = series(by_cell(&lonely).into_keys(), "or");
            sentences.push(format!("{digits} {trouble}, and cannot be in {cells}."));
            position.remove_all(&lonely);
            gone = lonely;
        }
        for (pair, partners) in pairs {
            if let Some((sentence, removed)) = self.link(&position, pair, &partners, wanted) {
                sentences.push(sentence);
                position.remove_all(&removed);
                gone.extend(removed);
            }
        }
        wanted.iter().all(|candidate| gone.contains(candidate)).then(|| (sentences.join(" "), gone))
    }

    /// What the source leaves for the target, if that rules out something `wanted`. `partners` has
    /// the digits of the source that go with each in the target.
    pub(super) fn link(
        &self,
        position: &Position,
        [target, source]: [Cell; 2],
        partners: &[DigitSet],
        wanted: &[Candidate],
    ) -> Option<Account> {
        let (all, theirs) = (position.shape().all_digits(), position.possible(source));
        let beside = |digits: DigitSet| -> DigitSet {
            all.iter().filter(|digit| partners[digit.index()].meets(digits)).collect()
        };
        let left = beside(theirs);
        let gone = position.at(target) - left;
        gone.iter().find(|&digit| wanted.contains(&(target, digit)))?;
        let premise = self.is(source, theirs);
        let is_not = format!("{target} is not {}", self.any_of(gone));
        let mut words = format!("{premise}, so {}.", self.is(target, left));
        if theirs == all {
            words = format!("No digit in {source} goes with {} in {target}.", self.any_of(gone));
        } else if left.len() > 2 {
            words = shorter(words, format!("{premise}, so {is_not}."));
        }
        if theirs.len() > 2 {
            let needed = DigitSet::union_of(gone.iter().map(|digit| partners[digit.index()]));
            if !needed.is_empty() && gone.iter().all(|digit| !partners[digit.index()].is_empty()) {
                let needed = self.any_of(needed);
                words = shorter(words, format!("{source} cannot be {needed}, so {is_not}."));
            }
            for (their, own) in iproduct!(Bound::both(theirs, all), Bound::both(left, all)) {
                // A bound is the reason only if the next digit past it would let more through.
                let lets_more = |digits| !(beside(digits) - own.within).is_empty();
                let past = (all - their.within).iter();
                let nearest = past.min_by_key(|digit| digit.value().abs_diff(their.digit.value()));
                let is_tight = partners[own.digit.index()].contains(their.digit)
                    && nearest.is_none_or(|digit| lets_more(DigitSet::only(digit)));
                if is_tight && !lets_more(their.within) && !gone.meets(own.within) {
                    let cause = format!("{source} is {}{}", their.side, self.digit(their.digit));
                    let side = if own.within.len() > 1 { own.side } else { "" };
                    words = format!("{cause}, so {target} is {side}{}.", self.digit(own.digit));
                }
            }
        }
        Some((words, gone.iter().map(|digit| (target, digit)).collect()))
    }
}
