//! What the weights of random walks say about the number of solutions.

use std::fmt;

/// The 97.5th percentile of the normal distribution.
const NORMAL_QUANTILE: f64 = 1.96;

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
        write!(f, "~{:.2e} {:.2e} {:.2e}", self.count, self.low, self.high)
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
        let (mean, spread) = (self.mean(), self.spread());
        let [count, low, high] = [mean, mean - spread, mean + spread].map(f64::exp);
        Estimate { count, low, high, samples: self.count() }
    }

    /// The logarithm of their mean.
    fn mean(&self) -> f64 {
        let largest = self.0.iter().copied().fold(0.0, f64::max);
        let sum: f64 = self.0.iter().map(|weight| (weight - largest).exp()).sum();
        largest + (sum / self.count() as f64).ln()
    }

    /// How far the interval reaches to each side of the mean, as a logarithm.
    pub fn spread(&self) -> f64 {
        let (mean, count) = (self.mean(), self.count() as f64);
        let seen = variance(self.0.iter().map(|weight| (weight - mean).exp()));
        // A rare heavy weight that has not come up yet is missing from that. Being products, weights
        // are roughly log-normal, and the variance of their logarithms tells how much to expect.
        let expected = variance(self.0.iter().copied()).exp_m1();
        NORMAL_QUANTILE * (seen.max(expected) / count).ln_1p().sqrt()
    }
}

fn variance(values: impl ExactSizeIterator<Item = f64> + Clone) -> f64 {
    let count = values.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0)
}
