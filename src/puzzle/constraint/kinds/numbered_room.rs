//! Numbered rooms.

use super::*;

pub(crate) static NUMBERED_ROOM: Kind = Kind {
    name: "numbered-room",
    noun: "numbered room",
    sentence: "A digit marked # outside stands in the X-th cell from there, where X is the first digit.",
    cues: "numbered+room, nth|xth",
    form: Form(Numbers::Digit, Cells::Side),
    fpuzzles: Fpuzzles::Key("numberedroom"),
    breach: |c, board, digits| {
        let rooms = c.cells().get(..digits.at(c.cells()[0])?);
        let Some([.., room]) = rooms else { return c.broken_unless(false) };
        c.broken_unless(digits.at(*room)? == c.number(board))
    },
    means: |c, board, meaning| {
        let wanted = c.number(board);
        if !board.is_full_line(c.cells()) {
            meaning.allow(c.cells()[0], |first| (1..=c.cells().len()).contains(&first));
        }
        // Where digits differ, it follows that no other room has the number.
        for (cell, room) in c.named_cells().zip(1..) {
            meaning.relate([[c.cells()[0], cell]], |first, digit| match first == room {
                true => digit == wanted,
                false => digit != wanted || !board.shape.has_lines(),
            });
        }
    },
    marks: |c, _| vec![Mark::Outside(format!("#{}", c.label()))],
};
