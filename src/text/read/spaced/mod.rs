//! Grids in which white space is the blank, so that only its position tells a digit's cell.

mod bare;
mod framed;

use std::io::Read;

use super::{ReadError, draft::Draft, lines::Lines};
pub(super) use bare::is_gap;

/// A grid, or what is wrong with it, and the number of lines that it takes.
type Outcome = (Result<Draft, ReadError>, usize);

/// Reads such a grid from the first line on, if one is there. `empty_above` lines came just before.
pub(super) fn read<R: Read>(
    lines: &mut Lines<R>,
    empty_above: usize,
) -> Option<Result<Draft, ReadError>> {
    let (outcome, length) = if lines[0].text.contains('|') {
        framed::read(lines)?
    } else {
        bare::read(lines, empty_above)?
    };
    lines.skip(length);
    Some(outcome)
}
