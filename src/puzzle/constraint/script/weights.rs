//! The weights and the total of a weighted sum: `2 1 -1 = 10`.

use std::str::FromStr;

/// A sum takes clauses for each value that its parts can have, so larger numbers are out of reach.
const MAX_WEIGHT: usize = 1000;
const MAX_TOTAL: usize = 10_000_000;

pub(crate) struct Weights {
    pub each: Vec<isize>,
    pub total: isize,
}

impl FromStr for Weights {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |word: &str, most: usize| {
            let number =
                word.trim().parse().ok().filter(|number: &isize| number.unsigned_abs() <= most);
            number.ok_or_else(|| {
                format!("\"{:.40}\" is not a whole number from -{most} to {most}", word.trim())
            })
        };
        let (each, total) = text.split_once('=').ok_or("its total has to follow an =")?;
        let each = each.split([' ', ',']).filter(|word| !word.is_empty());
        let each = each.map(|word| number(word, MAX_WEIGHT)).collect::<Result<_, _>>()?;
        Ok(Self { each, total: number(total, MAX_TOTAL)? })
    }
}
