//! Kropki dots, for any difference or ratio.

use super::*;

pub(crate) static DIFFERENCE: Kind = Kind {
    name: "difference",
    noun: "white dot",
    sentence: "Digits beside a white Kropki dot differ by 1, or by the number on it.",
    cues: "consecutive -set -order -sequence -not, differ+by+1, difference+of+1 -least, kropki white, difference dot|circle -least -more",
    form: Form(Numbers::Or(|_| 1), Cells::Pair),
    fpuzzles: Fpuzzles::Key("difference"),
    breach: |c, board, digits| {
        digits.clash(c.links(1), "the wrong difference at a white dot", |a, b| {
            a.abs_diff(b) != c.number(board)
        })
    },
    means: |c, board, meaning| {
        let gap = c.number(board);
        meaning.relate(c.links(1), |a, b| a + gap == b || b + gap == a);
    },
    marks: |c, _| vec![Mark::Token(Token::WhiteDot, c.cell_set(), c.label())],
};

pub(crate) static RATIO: Kind = Kind {
    name: "ratio",
    noun: "black dot",
    sentence: "Beside a black Kropki dot, one digit is the other times 2, or times the number on it.",
    cues: "ratio -not, double|twice|half -arrow -line, kropki black",
    form: Form(Numbers::Or(|_| 2), Cells::Pair),
    fpuzzles: Fpuzzles::Key("ratio"),
    breach: |c, board, digits| {
        digits.clash(c.links(1), "the wrong ratio at a black dot", |a, b| {
            a.min(b) * c.number(board) != a.max(b)
        })
    },
    means: |c, board, meaning| {
        let ratio = c.number(board);
        meaning.relate(c.links(1), |a, b| a * ratio == b || b * ratio == a);
    },
    marks: |c, _| vec![Mark::Token(Token::BlackDot, c.cell_set(), c.label())],
};
