//! Lockout lines.

use super::*;

pub(crate) static LOCKOUT: Kind = Kind {
    name: "lockout",
    noun: "lockout line",
    sentence: "The diamonds on a line differ by {} or more, and its other digits lie outside their range.",
    cues: "lockout, diamond between",
    form: Form(Numbers::Or(|size| size / 2), Cells::Line),
    fpuzzles: Fpuzzles::Key("lockout"),
    breach: |c, board, digits| {
        let ([first, last], inner) = c.ends()?;
        let (a, b) = (digits.at(first)?, digits.at(last)?);
        let mut inner = inner.iter().filter_map(|&cell| digits.at(cell));
        let is_inside = |value| (a.min(b)..=a.max(b)).contains(&value);
        c.broken_unless(a.abs_diff(b) >= c.number(board) && !inner.any(is_inside))
    },
    means: |c, board, meaning| {
        let Some((ends, _)) = c.ends() else { return };
        let gap = c.number(board);
        meaning.relate([ends], |a, b| a + gap <= b || b + gap <= a);
        // An inner digit is above both ends or below both, so the second move turns back.
        between::passes_inner_cells(c, meaning, false);
    },
    marks: |c, board| {
        let diamond = |cell| Mark::Token(Token::Diamond("#7f9fe0"), vec![cell], String::new());
        let marks = c.end_cells().map(diamond).chain(c.line("#c3d2f2"));
        marks.chain(c.gap_tag(board.digit_count())).collect()
    },
};
