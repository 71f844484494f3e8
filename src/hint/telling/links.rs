//! Tells what one cell of a pair leaves for the other.

use super::teller::{Teller, by_cell, series, shorter, union};
use crate::{
    Cell, Digit, DigitSet,
    hint::{
        position::{Candidate, Position},
        rulebook::FactId,
    },
    puzzle::constraint::Primitive,
};

/// Words, and the candidates that they rule out.
pub(super) type Account = (String, Vec<Candidate>);

impl Teller<'_> {
    /// Follows the links in turn, as far as they rule out what is `wanted`. They are all relations.
    pub(super) fn links(&self, links: &[FactId], wanted: &[Candidate]) -> Option<Account> {
        let (mut position, mut pairs) = (self.position.clone(), Vec::new());
        let (mut sentences, mut lonely, mut needs_twin) = (Vec::new(), Vec::new(), false);
        for &link in links {
            let [Primitive::Related(pair, relation)] = self.position.rules.on_the_grid(link) else {
                return None;
            };
            let is_symmetric = relation.partners[0] == relation.partners[1];
            for end in 0..2 {
                let partners = position.partners(*pair, relation, end);
                let is_lonely = |digit: &Digit| is_symmetric && partners[digit.index()].is_empty();
                needs_twin |= position
                    .at(pair[end])
                    .iter()
                    .filter(is_lonely)
                    .any(|digit| relation.partners[end][digit.index()].contains(digit));
                lonely.extend(
                    position.at(pair[end]).iter().filter(is_lonely).map(|digit| (pair[end], digit)),
                );
                pairs.push(([pair[end], pair[1 - end]], partners));
            }
        }
        let mut gone = Vec::new();
        // Where more than these go, the words for the pair cover them too.
        let is_all_that_goes =
            |&(cell, _): &Candidate| wanted.iter().all(|own| own.0 != cell || lonely.contains(own));
        if lonely.iter().any(|own| wanted.contains(own) && is_all_that_goes(own)) {
            let digits: DigitSet = lonely.iter().map(|&(_, digit)| digit).collect();
            let cells = series(by_cell(&lonely).into_keys(), "or");
            let (digits, has) =
                (self.digits(digits, "and"), if digits.len() == 1 { "has" } else { "have" });
            sentences.push(match needs_twin {
                true => format!(
                    "{digits} would have to stand twice in one house, and cannot be in {cells}."
                ),
                false => format!("{digits} {has} no partner, and cannot be in {cells}."),
            });
            lonely.iter().for_each(|&candidate| position.remove(candidate));
            gone = lonely;
        }
        for (pair, partners) in pairs {
            if let Some((sentence, removed)) = self.link(&position, pair, &partners, wanted) {
                sentences.push(sentence);
                removed.iter().for_each(|&candidate| position.remove(candidate));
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
        let (premise, is_not) =
            (self.is(source, theirs), format!("{target} is not {}", self.digits(gone, "or")));
        let mut words = format!("{premise}, so {}.", self.is(target, left));
        if theirs == all {
            words =
                format!("No digit in {source} goes with {} in {target}.", self.digits(gone, "or"));
        } else if left.len() > 2 {
            words = shorter(words, format!("{premise}, so {is_not}."));
        }
        if theirs.len() > 2 {
            let needed = union(gone.iter().map(|digit| partners[digit.index()]));
            if !needed.is_empty() && gone.iter().all(|digit| !partners[digit.index()].is_empty()) {
                words = shorter(
                    words,
                    format!("{source} cannot be {}, so {is_not}.", self.digits(needed, "or")),
                );
            }
            let bounds = |digits: DigitSet| {
                let least = digits
                    .iter()
                    .next()
                    .map(|least| ("least", least, all - DigitSet::lowest(least.index())));
                least.into_iter().chain(
                    digits.iter().last().map(|most| ("most", most, DigitSet::lowest(most.value()))),
                )
            };
            for ((side, bound, within), (own_side, own_bound, own_within)) in
                bounds(theirs).flat_map(|bound| bounds(left).map(move |own| (bound, own)))
            {
                // A bound is the reason only if the next digit past it would let more through.
                let nearest = if side == "least" {
                    (all - within).iter().last()
                } else {
                    (all - within).iter().next()
                };
                let is_tight = partners[own_bound.index()].contains(bound)
                    && nearest.is_none_or(|digit| {
                        !(beside(DigitSet::only(digit)) - own_within).is_empty()
                    });
                if is_tight && (beside(within) - own_within).is_empty() && !gone.meets(own_within) {
                    let (bound, own_bound) = (self.digit(bound), self.digit(own_bound));
                    let at = if own_within.len() > 1 {
                        format!("at {own_side} ")
                    } else {
                        String::new()
                    };
                    words =
                        format!("{source} is at {side} {bound}, so {target} is {at}{own_bound}.");
                }
            }
        }
        Some((words, gone.iter().map(|digit| (target, digit)).collect()))
    }
}
