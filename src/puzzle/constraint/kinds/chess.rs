//! Cells a chess move apart differ.

use super::*;

pub(crate) static ANTI_KNIGHT: Kind = Kind {
    name: "anti-knight",
    noun: "anti-knight rule",
    sentence: "Cells a knight's move apart hold different digits.",
    cues: "antiknight, anti+knight, knight same|repeat|identical|equal not, knight different",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Key("antiknight"),
    breach: |_, board, digits| {
        let pairs = apart(board, |down, across| down * across == 2);
        digits.clash(pairs, "the same digit a knight's move apart", |a, b| a == b)
    },
    means: |_, board, meaning| {
        meaning.relate(board.shape.pairs(&[(1, -2), (1, 2), (2, -1), (2, 1)]), |a, b| a != b)
    },
    marks: |_, _| Vec::new(),
};

pub(crate) static ANTI_KING: Kind = Kind {
    name: "anti-king",
    noun: "anti-king rule",
    sentence: "Cells a king's move apart hold different digits.",
    cues: "antiking, anti+king, king same|repeat|identical|equal not, king different, touch|adjacent diagonally same|identical|equal not",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Key("antiking"),
    breach: |_, board, digits| {
        let pairs = apart(board, |down, across| down.max(across) == 1);
        digits.clash(pairs, "the same digit a king's move apart", |a, b| a == b)
    },
    means: |_, board, meaning| {
        let pairs = board.shape.pairs(&[(1, -1), (1, 1), (0, 1), (1, 0)]);
        meaning.relate(pairs.filter(|&[a, b]| !board.shape.share_a_line(a, b)), |a, b| a != b)
    },
    marks: |_, _| Vec::new(),
};

/// The nearby pairs that have such numbers of rows and columns between them.
fn apart(board: &Surroundings, is_move: fn(isize, isize) -> bool) -> Vec<[Cell; 2]> {
    let nearby = (0..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)));
    let moves: Vec<_> = nearby.filter(|&(down, right)| is_move(down, isize::abs(right))).collect();
    board.shape.pairs(&moves).collect()
}
