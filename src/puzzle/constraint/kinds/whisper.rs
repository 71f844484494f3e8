//! German and Dutch whispers.

use super::*;

pub(crate) static WHISPER: Kind = Kind {
    name: "whisper",
    noun: "whisper line",
    sentence: "Neighbours on a green line differ by {} or more.",
    cues: "whisper, differ by least|more|minimum, difference least|more|minimum|greater",
    form: Form(Numbers::Or(|size| size.div_ceil(2)), Cells::Line),
    fpuzzles: Fpuzzles::Key("whispers"),
    breach: |c, board, digits| {
        digits.clash(c.links(1), "they are too close for a whisper line", |a, b| {
            a.abs_diff(b) < c.number(board)
        })
    },
    means: |c, board, meaning| {
        let gap = c.number(board);
        meaning.relate(c.links(1), |a, b| a + gap <= b || b + gap <= a);
    },
    marks: |c, board| c.line("#8fe08f").into_iter().chain(c.gap_tag(board.digit_count())).collect(),
};
