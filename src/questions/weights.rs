//! What the weights of random walks say about the number of solutions.

use std::fmt;

/// How many standard errors the interval reaches down: the normal distribution's 97.5th percentile.
const DOWN: f64 = 1.96;
/// A sample that lacks the rare heavy weights is low and looks sure of itself, so it reaches further up.
const UP: f64 = 2.6;

/// The result of [`Solver::estimate`](crate::Solver::estimate). A number above 1.8e308 is infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Estimate {
    /// The estimated number of solutions.
    pub count: f64,
    /// The lower end of a 95% confidence interval.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
    /// How many random solutions it rests on.
    pub samples: usize,
}

impl Estimate {
    pub(crate) fn exactly(count: u64) -> Self {
        let count = count as f64;
        Self { count, low: count, high: count, samples: 0 }
    }

    /// The count, the lower end and the upper end, as people read them.
    pub(crate) fn figures(self) -> [String; 3] {
        let is_short = self.high < 1e5;
        [self.count, self.low, self.high]
            .map(|number| if is_short { format!("{number:.0}") } else { format!("{number:.2e}") })
    }

    /// In whole numbers, and given that so many solutions have been seen.
    pub(crate) fn at_least(self, found: u64) -> Self {
        let [count, low, high] = [self.count.round(), self.low.floor(), self.high.ceil()]
            .map(|number| number.max(found as f64));
        Self { count, low, high, ..self }
    }
}

/// Shows `~6.67e21 6.35e21 7.01e21`.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "~{}", self.figures().join(" "))
    }
}

/// They are kept as logarithms, since the square of a weight can be too large for any number type.
#[derive(Default)]
pub(super) struct Weights(Vec<f64>);

impl Weights {
    pub fn add(&mut self, logarithm: f64) {
        self.0.push(logarithm);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn estimate(&self) -> Estimate {
        let mean = self.mean();
        // The variance is an estimate too, so this allows for two of its own standard errors.
        let doubt = 1.0 + 2.0 * (2.0 / (self.count() - 1) as f64).sqrt();
        let ends = [mean, mean - self.spread(), mean + UP * self.standard_error(doubt)];
        let [count, low, high] = ends.map(f64::exp);
        Estimate { count, low, high, samples: self.count() }
    }

    /// The logarithm of their mean.
    fn mean(&self) -> f64 {
        let largest = self.0.iter().copied().fold(0.0, f64::max);
        let sum: f64 = self.0.iter().map(|weight| (weight - largest).exp()).sum();
        largest + (sum / self.count() as f64).ln()
    }

    /// How far the interval reaches down from the mean, as a logarithm.
    pub fn spread(&self) -> f64 {
        DOWN * self.standard_error(1.0)
    }

    /// That of the mean's logarithm, if the logarithms vary `doubt` times as much as they seem to.
    fn standard_error(&self, doubt: f64) -> f64 {
        let (mean, count) = (self.mean(), self.count() as f64);
        let seen = variance(self.0.iter().map(|weight| (weight - mean).exp()));
        // A rare heavy weight that has not come up yet is missing from that. Being products, weights
        // are roughly log-normal, and the variance of their logarithms tells how much to expect.
        let expected = (doubt * variance(self.0.iter().copied())).exp_m1();
        (seen.max(expected) / count).ln_1p().sqrt()
    }
}

fn variance(values: impl ExactSizeIterator<Item = f64> + Clone) -> f64 {
    let count = values.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    use super::*;

    /// Like those of a 9x9, these weights are products, and their logarithms lean upward.
    #[test]
    fn even_few_walks_give_an_interval_that_holds_nineteen_times_in_twenty() {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mean = 1.2_f64.powi(20);
        for walks in [24, 100, 400] {
            let misses = (0..500).filter(|_| {
                let mut weight = || (0..20).filter(|_| random.random_bool(0.2)).count() as f64;
                let Estimate { low, high, .. } =
                    Weights((0..walks).map(|_| weight() * 2_f64.ln()).collect()).estimate();
                !(low..high).contains(&mean)
            });
            assert!((1..=25).contains(&misses.count()), "{walks}");
        }
    }
}
