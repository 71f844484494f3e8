//! Killer cages.

use super::{Encoder, TooLarge};
use crate::{
    puzzle::{Cage, Cell, Digit, DigitSet},
    sat::Lit,
};

/// A cage with more digit combinations than this is stated as a running total instead.
const MAX_COMBINATIONS: usize = 600;

/// For each digit, the literal that says whether some cells contain it.
pub(super) type Contents = Vec<Lit>;

impl Encoder<'_> {
    pub(super) fn cages(&mut self) -> Result<(), TooLarge> {
        let cages = self.puzzle.cages().iter();
        let contents: Vec<Contents> =
            cages.map(|cage| self.cage(cage.cells(), cage.sum())).collect::<Result<_, _>>()?;
        if !contents.is_empty() && !self.encoding.is_textbook() {
            self.implied_sums(&contents)?;
        }
        Ok(())
    }

    /// The cells hold different digits that add up to `sum`.
    pub(super) fn cage(&mut self, cells: &[Cell], sum: usize) -> Result<Contents, TooLarge> {
        let shape = self.puzzle.shape();
        let is_in_one_house = self
            .constraints
            .houses
            .iter()
            .any(|house| cells.iter().all(|cell| house.contains(cell)));
        let mut contains = Contents::new();
        for digit in shape.digits() {
            let places = self.placements.of_digit(digit, cells);
            if self.encoding.is_textbook() || !is_in_one_house {
                self.cnf.at_most_one(&places, self.encoding.at_most_one());
            }
            contains.push(self.cnf.any_of(&places));
        }
        let mut found = Vec::new();
        combinations(cells.len(), sum, shape.size(), DigitSet::default(), &mut found);
        if found.len() <= MAX_COMBINATIONS {
            self.make_room(found.len() * shape.size())?;
            self.one_combination(&found, &contains);
        } else {
            self.running_total(cells, &[], sum as isize)?;
        }
        Ok(contains)
    }

    /// A selector for each combination: one of them holds, and it decides which digits are there.
    fn one_combination(&mut self, combinations: &[DigitSet], contains: &[Lit]) {
        let selectors: Vec<Lit> = combinations.iter().map(|_| self.cnf.fresh()).collect();
        self.cnf.add(selectors.iter().copied());
        for (digit, &there) in self.puzzle.shape().digits().zip(contains) {
            for (wanted, fact) in [(true, there), (false, !there)] {
                let agreeing = selectors
                    .iter()
                    .zip(combinations)
                    .filter(|(_, digits)| digits.contains(digit) == wanted);
                let agreeing: Vec<Lit> = agreeing.map(|(&selector, _)| selector).collect();
                agreeing.iter().for_each(|&selector| self.cnf.not_both(selector, !fact));
                self.cnf.implies_any(fact, agreeing);
            }
        }
    }
}

/// Lists `chosen` plus each set of `count` digits up to `largest` that add up to `sum`.
///
/// It stops once there are more than [`MAX_COMBINATIONS`].
fn combinations(
    count: usize,
    sum: usize,
    largest: usize,
    chosen: DigitSet,
    found: &mut Vec<DigitSet>,
) {
    let is_reachable = Cage::reachable_sums(count, largest).is_some_and(|sums| sums.contains(&sum));
    if !is_reachable || found.len() > MAX_COMBINATIONS {
        return;
    }
    if count == 0 {
        return found.push(chosen);
    }
    for value in 1..=largest.min(sum) {
        let mut chosen = chosen;
        chosen.insert(Digit::from_index(value - 1));
        combinations(count - 1, sum - value, value - 1, chosen, found);
    }
}
