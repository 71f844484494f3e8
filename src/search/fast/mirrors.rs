//! Grids that differ only by a turn, a mirror or reversed digits.
//!
//! Every `Rule` survives all three, so a 9x9 with rules and nothing else has its solutions in sets
//! of 16, and one of each set is enough to decide whether there are any.

use crate::{Cell, Digit, DigitSet, Puzzle, Shape};

pub(crate) fn apply_to(puzzle: &Puzzle) -> bool {
    puzzle.shape() == Shape::CLASSIC
        && puzzle.clues().next().is_none()
        && puzzle.regions().is_none()
        && puzzle.cages().is_empty()
        && puzzle.constraints().is_empty()
}

/// Ways to narrow the centre and its neighbours. Every solution has an image that fits one of them.
///
/// Reversing makes the centre at most 5, turning puts its least neighbour on top, and mirroring
/// puts the lesser of the two beside it on the left.
pub(crate) fn cases() -> impl Iterator<Item = [(Cell, DigitSet); 5]> {
    let all = Shape::CLASSIC.all_digits();
    let above = move |digit: Digit| all - DigitSet::lowest(digit.value());
    DigitSet::lowest(5).iter().flat_map(move |centre| {
        all.iter().flat_map(move |top| {
            above(top).iter().map(move |left| {
                [
                    (Cell::at(4, 4), DigitSet::only(centre)),
                    (Cell::at(3, 4), DigitSet::only(top)),
                    (Cell::at(4, 3), DigitSet::only(left)),
                    (Cell::at(4, 5), above(left)),
                    (Cell::at(5, 4), above(top)),
                ]
            })
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cross_has_an_image_among_the_cases() {
        let cases: Vec<_> = cases().collect();
        let digits = |code: usize| [1, 9, 81, 729, 6561].map(|unit| code / unit % 9);
        let differ = |cross: &[usize; 5]| (1..5).all(|i| !cross[..i].contains(&cross[i]));
        for cross in (0..9usize.pow(5)).map(digits).filter(differ).step_by(7) {
            let turn =
                |&[c, top, left, right, bottom]: &[usize; 5]| Some([c, left, bottom, top, right]);
            let mut images = std::iter::successors(Some(cross), turn)
                .take(4)
                .flat_map(|[c, top, left, right, bottom]| {
                    [[c, top, left, right, bottom], [c, top, right, left, bottom]]
                })
                .flat_map(|image| [image, image.map(|index| 8 - index)]);
            let fits = |image: [usize; 5]| {
                cases.iter().any(|case| {
                    case.iter()
                        .zip(image)
                        .all(|((_, set), index)| set.contains(Digit::from_index(index)))
                })
            };
            assert!(images.any(fits), "{cross:?}");
        }
    }
}
