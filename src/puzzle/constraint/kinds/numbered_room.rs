//! Numbered rooms.

use crate::puzzle::constraint::{Cells, Form, Fpuzzles, Kind, Mark, Numbers};

pub(crate) static NUMBERED_ROOM: Kind = Kind {
    name: "numbered-room",
    noun: "numbered room",
    sentence: "A digit marked # outside stands in the X-th cell from there, where X is the first digit.",
    form: Form(Numbers::Digit, Cells::Side),
    fpuzzles: Fpuzzles::Key("numberedroom"),
    breach: |c, board, digits| {
        let room = digits.at(c.cells()[0])?;
        c.broken_unless(digits.at(c.cells()[room - 1])? == c.number(board))
    },
    means: |c, board, meaning| {
        let wanted = c.number(board);
        for (cell, room) in c.all_cells().zip(1..) {
            meaning.relate([[c.cells()[0], cell]], |first, digit| {
                (first == room) == (digit == wanted)
            });
        }
    },
    marks: |c, _| vec![Mark::Outside(format!("#{}", c.label()))],
};
