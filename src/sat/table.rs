//! Clauses for a small truth table, with no helper variables.
//!
//! The shortest clauses come first, and each rules out a row that none before it did. That is
//! a fraction of all the clauses that hold, and propagates almost as well.

use std::{array, sync::LazyLock};

use super::{Cnf, Lit};

/// A table has at most this many columns.
pub(crate) const MAX_COLUMNS: usize = 9;

/// A value for each column: bit `i` is set where column `i` is true.
pub(crate) type Row = usize;

/// A set of rows, with a bit for each.
#[derive(Clone, Copy)]
struct Rows([u64; (1 << MAX_COLUMNS) / 64]);

impl Rows {
    const ALL: Self = Self([u64::MAX; _]);

    fn of(rows: impl IntoIterator<Item = Row>) -> Self {
        let mut words = [0; _];
        for row in rows {
            words[row / 64] |= 1 << (row % 64);
        }
        Self(words)
    }

    fn within(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn without(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn meets(self, other: Self) -> bool {
        self.within(other).0.into_iter().fold(0, |any, word| any | word) != 0
    }
}

/// For each column, the rows in which it is true.
static TRUE_IN: LazyLock<[Rows; MAX_COLUMNS]> = LazyLock::new(|| {
    array::from_fn(|column| Rows::of((0..1 << MAX_COLUMNS).filter(|row| row >> column & 1 == 1)))
});

struct Cover<'a> {
    cnf: &'a mut Cnf,
    columns: &'a [Lit],
    allowed: Rows,
    /// The other rows that no clause rules out yet.
    left: Rows,
    clause: Vec<Lit>,
}

impl Cover<'_> {
    /// Tries each way to give the clause `more` literals from column `start` on. So far it is
    /// false in the rows `broken`.
    fn extend(&mut self, broken: Rows, start: usize, more: usize) {
        if !broken.meets(self.left) {
            return;
        }
        if more == 0 {
            if !broken.meets(self.allowed) {
                self.cnf.add(self.clause.iter().copied());
                self.left = self.left.without(broken);
            }
            return;
        }
        for column in start..=self.columns.len() - more {
            let (lit, rows) = (self.columns[column], TRUE_IN[column]);
            for (lit, broken) in [(lit, broken.without(rows)), (!lit, broken.within(rows))] {
                self.clause.push(lit);
                self.extend(broken, column + 1, more - 1);
                self.clause.pop();
            }
        }
    }
}

impl Cnf {
    /// Requires the columns to have the values of one of the rows.
    pub(crate) fn one_row_of(&mut self, columns: &[Lit], rows: impl IntoIterator<Item = Row>) {
        let allowed = Rows::of(rows);
        let left = Rows::of(0..1 << columns.len()).without(allowed);
        let mut cover = Cover { cnf: self, columns, allowed, left, clause: Vec::new() };
        for length in 0..=columns.len() {
            cover.extend(Rows::ALL, 0, length);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    use super::*;
    use crate::sat::Model;

    #[test]
    fn the_clauses_allow_the_rows_and_nothing_else() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for width in 0..=MAX_COLUMNS {
            for share in [0.0, 0.03, 0.5, 1.0] {
                let rows: Vec<Row> =
                    (0..1 << width).filter(|_| random.random_bool(share)).collect();
                let mut cnf = Cnf::default();
                let columns: Vec<_> = (0..width).map(|_| cnf.fresh()).collect();
                cnf.one_row_of(&columns, rows.iter().copied());
                let holds = |row: &Row| {
                    let mut model = Model::unassigned(width);
                    for (column, &lit) in columns.iter().enumerate() {
                        model.assign(if row >> column & 1 == 1 { lit } else { !lit });
                    }
                    cnf.first_violated(&model).is_none()
                };
                assert_eq!((0..1 << width).filter(holds).collect::<Vec<_>>(), rows);
            }
        }
    }
}
