//! Dots, X and V, and the negative rules that their elements can have.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::{
    Cell, Done, Face, Importer, MarkStyle, Value,
    importer::whole,
    kinds::*,
    list, number,
    types::{BLACK_DOTS, NON_CONSECUTIVE, WHITE_DOTS, XV},
};

/// Two cells in reading order, and the number between them.
type Dot = ([Cell; 2], Value);

impl Importer<'_> {
    fn dots_of(&self, element: &Json, type_id: u64) -> Result<Vec<Dot>, String> {
        let usual = if type_id == BLACK_DOTS { 2 } else { 1 };
        let read =
            |clue: &Json| Ok((self.edge(&clue["edge"])?, number(&clue["value"])?.unwrap_or(usual)));
        list(&element["clues"])?.iter().map(read).collect()
    }

    pub fn dots(&mut self, element: &Json, type_id: u64) -> Done {
        self.dots_of(element, type_id)?.into_iter().try_for_each(|([a, b], value)| {
            let pair = vec![vec![a, b]];
            match (type_id, value) {
                (WHITE_DOTS, 0) => self.add(&CLONE, &[], vec![vec![a], vec![b]]),
                (WHITE_DOTS, 1) => self.add(&DIFFERENCE, &[], pair),
                (WHITE_DOTS, _) => self.add(&DIFFERENCE, &[value], pair),
                (BLACK_DOTS, 2) => self.add(&RATIO, &[], pair),
                (BLACK_DOTS, _) => self.add(&RATIO, &[value], pair),
                (_, 5) => self.add(&V, &[], pair),
                (_, 10) => self.add(&X, &[], pair),
                _ => Ok(()),
            }
        })
    }

    pub fn negative_rules(&mut self) -> Done {
        if !self.of_type(NON_CONSECUTIVE).is_empty() {
            self.ban(WHITE_DOTS, &[1], BTreeSet::new())?;
        }
        for type_id in [WHITE_DOTS, BLACK_DOTS, XV] {
            for element in self.of_type(type_id) {
                let mut banned: Vec<Value> =
                    list(&element["negative"])?.iter().map(whole).collect::<Result<_, _>>()?;
                banned.retain(|&number| number > 0 || type_id == BLACK_DOTS);
                banned.sort_unstable();
                if !banned.is_empty() {
                    let own = self.dots_of(element, type_id)?.into_iter().map(|(pair, _)| pair);
                    self.ban(type_id, &banned, own.collect())?;
                }
            }
        }
        Ok(())
    }

    /// Whether a dot of another element frees its pair from a ban.
    fn lifts(
        &self,
        (element, its_type, value): (&Json, u64, Value),
        ban: u64,
        banned: &[Value],
    ) -> bool {
        let has_banned_difference = |low: Value| {
            let high = low.saturating_mul(value);
            high <= self.source.digits.most && banned.contains(&high.abs_diff(low))
        };
        match (its_type, ban) {
            (WHITE_DOTS, WHITE_DOTS) => value == 1 && banned.contains(&1),
            (WHITE_DOTS, BLACK_DOTS) => element["overrideNegativeRatios"] != false,
            (BLACK_DOTS, WHITE_DOTS) => {
                element["overrideNegativeDifferences"] != false
                    && self.source.digits.values().any(has_banned_difference)
            }
            _ => false,
        }
    }

    /// Our negative rules spare just the pairs that have marks. Where these differ, a formula lists the rest.
    fn ban(&mut self, ban: u64, banned: &[Value], mut spared: BTreeSet<[Cell; 2]>) -> Done {
        for its_type in [WHITE_DOTS, BLACK_DOTS] {
            for element in self.of_type(its_type) {
                let dots = self.dots_of(element, its_type)?.into_iter();
                let lifts = |dot: &Dot| self.lifts((element, its_type, dot.1), ban, banned);
                spared.extend(dots.filter(lifts).map(|(pair, _)| pair));
            }
        }
        let is_mark = |mark: &&crate::Constraint| {
            if ban == XV { mark.is(&X) || mark.is(&V) } else { is_dot(mark) }
        };
        let marks = self.imported.variant.constraints.iter().filter(is_mark);
        let is_ours = spared == marks.map(|mark| [mark.cells()[0], mark.cells()[1]]).collect();
        match (ban, banned) {
            (WHITE_DOTS, [1]) if spared.is_empty() => self.add_line("non-consecutive"),
            (WHITE_DOTS, _) if is_ours => self.add(&NEGATIVE_DIFFERENCE, banned, Vec::new()),
            (BLACK_DOTS, _) if is_ours => self.add(&NEGATIVE_RATIO, banned, Vec::new()),
            (XV, [5, 10]) if is_ours => self.add_line("negative-xv"),
            _ => banned.iter().try_for_each(|number| {
                let pairs =
                    self.shape.pairs(&[(0, 1), (1, 0)]).filter(|pair| !spared.contains(pair));
                let (formula, words) = match ban {
                    WHITE_DOTS => (format!("abs(a - b) != {number}"), "differ by"),
                    BLACK_DOTS => (format!("min(a, b) * {number} != max(a, b)"), "have a ratio of"),
                    _ => (format!("a + b != {number}"), "add up to"),
                };
                let sentence = format!(
                    "Neighbours do not {words} {number}, unless a mark between them allows it."
                );
                let face = Face::new("negative rule", &sentence).marked(MarkStyle::None, None);
                let pairs = pairs.map(Vec::from).collect();
                self.facing(Some(face), |importer| importer.add_text(&FORMULA, &formula, pairs))
            }),
        }
    }
}
