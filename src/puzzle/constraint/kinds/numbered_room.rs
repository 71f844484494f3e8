//! Numbered rooms.

use super::*;

pub(crate) static NUMBERED_ROOM: Kind = Kind {
    name: "numbered-room",
    noun: "numbered room",
    sentence: "A digit marked # outside stands in the X-th cell from there, where X is the first digit.",
    form: Form(Numbers::Digit, Cells::Side),
    fpuzzles: Fpuzzles::Key("numberedroom"),
    breach: |c, board, digits| {
        let rooms = &c.cells()[..digits.at(c.cells()[0])?];
        let Some(&room) = rooms.last() else { return c.broken_unless(false) };
        c.broken_unless(digits.at(room)? == c.number(board))
    },
    means: |c, board, meaning| {
        let wanted = c.number(board);
        for (cell, room) in c.named_cells().zip(1..) {
            meaning.relate([[c.cells()[0], cell]], |first, digit| {
                (first == room) == (digit == wanted)
            });
        }
    },
    marks: |c, _| vec![Mark::Outside(format!("#{}", c.label()))],
};
