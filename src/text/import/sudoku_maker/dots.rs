//! Dots, X and V, and the negative rules that their entries can have.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::sheet::{Done, Sheet, whole};
use crate::{
    Cell,
    puzzle::{
        Value,
        constraint::kinds::{clone::CLONE, dot, negative, xv},
    },
    text::import::json_values::{list, number},
};

const NON_CONSECUTIVE: u64 = 15;
const WHITE: u64 = 200;
const BLACK: u64 = 201;
const XV: u64 = 202;

/// Two cells in reading order, and the number between them.
type Dot = ([Cell; 2], Value);

impl Sheet<'_> {
    fn dots_of(&self, entry: &Json, number_of_type: u64) -> Result<Vec<Dot>, String> {
        let usual = if number_of_type == BLACK { 2 } else { 1 };
        let read =
            |clue: &Json| Ok((self.edge(&clue["edge"])?, number(&clue["value"])?.unwrap_or(usual)));
        list(&entry["clues"])?.iter().map(read).collect()
    }

    pub fn dots(&mut self, entry: &Json, number_of_type: u64) -> Done {
        self.dots_of(entry, number_of_type)?.into_iter().try_for_each(|([a, b], value)| {
            let pair = vec![vec![a, b]];
            match (number_of_type, value) {
                (WHITE, 0) => self.add(&CLONE, &[], vec![vec![a], vec![b]]),
                (WHITE, 1) => self.add(&dot::DIFFERENCE, &[], pair),
                (WHITE, _) => self.add(&dot::DIFFERENCE, &[value], pair),
                (BLACK, 2) => self.add(&dot::RATIO, &[], pair),
                (BLACK, _) => self.add(&dot::RATIO, &[value], pair),
                (_, 5) => self.add(&xv::V, &[], pair),
                (_, 10) => self.add(&xv::X, &[], pair),
                _ => Ok(()),
            }
        })
    }

    pub fn negative_rules(&mut self) -> Done {
        if !self.of_type(NON_CONSECUTIVE).is_empty() {
            self.ban(WHITE, &[1], BTreeSet::new())?;
        }
        for number_of_type in [WHITE, BLACK, XV] {
            for entry in self.of_type(number_of_type) {
                let mut banned: Vec<Value> =
                    list(&entry["negative"])?.iter().map(whole).collect::<Result<_, _>>()?;
                banned.retain(|&number| number > 0 || number_of_type == BLACK);
                banned.sort_unstable();
                if !banned.is_empty() {
                    let own =
                        self.dots_of(entry, number_of_type)?.into_iter().map(|(pair, _)| pair);
                    self.ban(number_of_type, &banned, own.collect())?;
                }
            }
        }
        Ok(())
    }

    /// Whether a dot of another entry frees its pair from a ban.
    fn lifts(
        &self,
        (entry, its_type, value): (&Json, u64, Value),
        ban: u64,
        banned: &[Value],
    ) -> bool {
        let has_banned_difference = |low: Value| {
            let high = low.saturating_mul(value);
            high <= self.digits.most && banned.contains(&high.abs_diff(low))
        };
        match (its_type, ban) {
            (WHITE, WHITE) => value == 1 && banned.contains(&1),
            (WHITE, BLACK) => entry["overrideNegativeRatios"] != false,
            (BLACK, WHITE) => {
                entry["overrideNegativeDifferences"] != false
                    && self.digits.values().any(has_banned_difference)
            }
            _ => false,
        }
    }

    /// Our negative rules spare just the pairs that have marks. Where these differ, a formula lists the rest.
    fn ban(&mut self, ban: u64, banned: &[Value], mut spared: BTreeSet<[Cell; 2]>) -> Done {
        for its_type in [WHITE, BLACK] {
            for entry in self.of_type(its_type) {
                let dots = self.dots_of(entry, its_type)?.into_iter();
                spared.extend(
                    dots.filter(|&(_, value)| self.lifts((entry, its_type, value), ban, banned))
                        .map(|(pair, _)| pair),
                );
            }
        }
        let is_mark = |mark: &&crate::Constraint| {
            if ban == XV { mark.is(&xv::X) || mark.is(&xv::V) } else { negative::is_dot(mark) }
        };
        let marks = self.contents.variant.constraints.iter().filter(is_mark);
        let is_ours = spared == marks.map(|mark| [mark.cells()[0], mark.cells()[1]]).collect();
        match (ban, banned) {
            (WHITE, [1]) if spared.is_empty() => self.add_line("non-consecutive"),
            (WHITE, _) if is_ours => self.add(&negative::DIFFERENCE, banned, Vec::new()),
            (BLACK, _) if is_ours => self.add(&negative::RATIO, banned, Vec::new()),
            (XV, [5, 10]) if is_ours => self.add_line("negative-xv"),
            _ => banned.iter().try_for_each(|number| {
                let pairs =
                    self.shape.pairs(&[(0, 1), (1, 0)]).filter(|pair| !spared.contains(pair));
                let formula = match ban {
                    WHITE => format!("abs(a - b) != {number}"),
                    BLACK => format!("min(a, b) * {number} != max(a, b)"),
                    _ => format!("a + b != {number}"),
                };
                self.add_formula(&formula, pairs.map(Vec::from).collect())
            }),
        }
    }
}
