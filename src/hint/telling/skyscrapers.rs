//! Tells a skyscraper clue by the most or the fewest digits that can be seen.

use std::collections::BTreeMap;

use itertools::{Itertools, chain};
use rustc_hash::FxHashMap;

use super::{Account, Candidate, FactId, Teller, digits_of, series};
use crate::{Cell, Digit, DigitSet, puzzle::constraint::kinds::SKYSCRAPER};

/// A long line with many candidates has more beginnings than are worth following.
const MOST_BEGINNINGS: usize = 5000;

/// For each number of digits that can be seen, one such view.
type Views = BTreeMap<usize, DigitSet>;

/// How a candidate fails the clue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Miss {
    TooFew,
    TooMany,
    /// It shows more or fewer, but never just that many.
    Either,
    /// The other cells of the line cannot be filled beside it.
    Crowded,
}

impl Teller<'_> {
    /// Why the `wanted` candidates show too few or too many, and which of those `gone` do the same.
    pub(super) fn by_views(
        &self,
        clue: FactId,
        wanted: &[Candidate],
        gone: &[Candidate],
    ) -> Option<Account> {
        let position = self.position;
        let own =
            Some(position.placed.by_id(clue.constraint()?)).filter(|it| it.is(&SKYSCRAPER))?;
        let (line, count) = (own.cells(), own.values()[0]);
        position.house_around(line)?;
        let mut misses: BTreeMap<Miss, Vec<(Candidate, Views)>> = BTreeMap::new();
        for &candidate in wanted.iter().chain(gone).unique() {
            let views = self.views(line, candidate)?;
            let miss = match views.keys().minmax().into_option() {
                Some((_, &most)) if most < count => Miss::TooFew,
                Some((&least, _)) if least > count => Miss::TooMany,
                Some(_) => Miss::Either,
                None => Miss::Crowded,
            };
            misses.entry(miss).or_default().push((candidate, views));
        }
        misses.retain(|_, all| wanted.contains(&all[0].0));
        let told = misses.iter().map(|(&miss, all)| self.missing(miss, all, line, count));
        let words = told.collect::<Option<Vec<_>>>()?.join(" ");
        Some((words, misses.into_values().flatten().map(|(candidate, _)| candidate).collect()))
    }

    /// The first cell in full, and the others by name.
    fn missing(
        &self,
        miss: Miss,
        all: &[(Candidate, Views)],
        line: &[Cell],
        count: usize,
    ) -> Option<String> {
        let (first @ (cell, _), _) = all[0];

        let own = all.iter().filter(|((own, _), _)| *own == cell);
        // Each digit that crowds the line may crowd other cells.
        let own = own.take(if miss == Miss::Crowded { 1 } else { usize::MAX }).collect_vec();
        let digits = self.any_of(digits_of(own.iter().map(|own| &own.0)));
        let views: Views = own.iter().flat_map(|(_, views)| views.clone()).collect();
        let best = |side, (seen, &view): (&usize, &DigitSet)| {
            let (verb, view) = (if *seen == 1 { "is" } else { "are" }, self.digits(view, "and"));
            format!("at {side} {seen} {verb} seen (such as {view})")
        };
        let fewer = views.range(..count).next_back().map(|view| best("most", view));
        let more = views.range(count..).next().map(|view| best("least", view));
        let trouble = match miss {
            Miss::Crowded => self.crowded(line, first)?,
            _ => chain(fewer, more).join(", or else "),
        };
        let rest = all.iter().filter(|other| !own.contains(other)).map(|((cell, _), _)| cell);
        let likewise = match series(rest.sorted().dedup(), "and") {
            none if none.is_empty() => none,
            others => format!(" The same test applies to {others}."),
        };
        Some(format!("With {digits} in {cell}, {trouble}.{likewise}"))
    }

    /// The fewest other cells of the line that need the candidate's digit between them.
    fn crowded(&self, line: &[Cell], (cell, digit): Candidate) -> Option<String> {
        let position = self.position;
        let others =
            line.iter().copied().filter(|&other| other != cell && position.is_blank(other));
        let pool = |cells: &[Cell]| DigitSet::union_of(cells.iter().map(|&own| position.at(own)));
        let is_locked =
            |cells: &Vec<Cell>| pool(cells).len() == cells.len() && pool(cells).contains(digit);
        let locked = others.powerset().take(MOST_BEGINNINGS).find(is_locked)?;
        let digits = self.digits(pool(&locked), "and");
        Some(format!(
            "too little is left for {}, whose only candidates are {digits}",
            series(locked, "and")
        ))
    }

    /// What can be seen along the line, if it holds this candidate and its digits differ.
    fn views(&self, line: &[Cell], (fixed, digit): Candidate) -> Option<Views> {
        // Of two beginnings with the same digits and as many seen, one is enough.
        let mut beginnings =
            FxHashMap::from_iter([((DigitSet::default(), 0), DigitSet::default())]);
        for &cell in line {
            let own = DigitSet::only(digit);
            let digits = if cell == fixed { own } else { self.position.possible(cell) - own };
            let mut longer = FxHashMap::default();
            for (&(used, _), &seen) in &beginnings {
                let tallest = used.iter().last().map_or(0, |digit| self.value(digit));
                for next in (digits - used).iter() {
                    let with = |set: DigitSet, next: Digit| set.union(DigitSet::only(next));
                    let seen = if self.value(next) > tallest { with(seen, next) } else { seen };
                    longer.entry((with(used, next), seen.len())).or_insert(seen);
                }
            }
            beginnings = Some(longer).filter(|all| all.len() <= MOST_BEGINNINGS)?;
        }
        Some(beginnings.into_values().map(|seen| (seen.len(), seen)).collect())
    }
}
