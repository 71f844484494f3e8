//! Lockout lines.

use super::*;

pub(crate) static LOCKOUT: Kind = Kind {
    name: "lockout",
    noun: "lockout line",
    sentence: "The diamonds on a line differ by {} or more, and its other digits lie outside their range.",
    form: Form(Numbers::Or(|size| size / 2), Cells::Line),
    fpuzzles: Fpuzzles::Key("lockout"),
    breach: |c, board, digits| {
        let ([first, last], inner) = c.ends()?;
        let (a, b) = (digits.at(first)?, digits.at(last)?);
        let mut inner = inner.iter().filter_map(|&cell| digits.at(cell));
        c.broken_unless(
            a.abs_diff(b) >= c.number(board)
                && !inner.any(|value| (a.min(b)..=a.max(b)).contains(&value)),
        )
    },
    means: |c, board, meaning| {
        let Some(([first, last], inner)) = c.ends() else { return };
        let gap = c.number(board);
        meaning.relate([[first, last]], |a, b| a + gap <= b || b + gap <= a);
        // An inner digit is above both ends or below both, so the second move turns back.
        let next = |[before, way, _]: State, place, value| {
            let now = if value > before { 1 } else { 2 };
            (place == 0 || value != before && (place < 2 || now != way)).then_some([value, now, 0])
        };
        for &cell in inner {
            meaning.automaton(&[first, cell, last], next, |_| true);
        }
    },
    marks: |c, board| {
        let diamonds = c
            .end_cells()
            .map(|cell| Mark::Token(Token::Diamond("#7f9fe0"), vec![cell], String::new()));
        diamonds
            .chain([Mark::Line(c.cells().to_vec(), "#c3d2f2")])
            .chain(c.gap_tag(board.digit_count()))
            .collect()
    },
};
