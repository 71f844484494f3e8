//! Negative rules: what cells that share a side may not hold, unless a mark stands between them.

use super::*;

pub(crate) static NON_CONSECUTIVE: Kind = Kind {
    name: "non-consecutive",
    noun: "non-consecutive rule",
    sentence: "Cells that share a side do not hold consecutive digits.",
    cues: "nonconsecutive, non+consecutive, adjacent|neighbo|orthogonal|edge consecutive not",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Key("nonconsecutive"),
    breach: |_, board, digits| {
        digits.clash(unmarked(board, &[]), "consecutive digits side by side", |a, b| {
            a.abs_diff(b) == 1
        })
    },
    means: |_, board, meaning| {
        meaning.relate(unmarked(board, &[]), |a, b| a + 1 != b && b + 1 != a)
    },
    marks: |_, _| Vec::new(),
};

pub(crate) static NEGATIVE_DIFFERENCE: Kind = Kind {
    name: "negative-difference",
    noun: "negative rule for white dots",
    sentence: "Neighbours with no dot between them do not differ by {}.",
    cues: "all|every white given|shown|marked|drawn|indicated|provided -not, all|every dot given|shown|marked|drawn|indicated|provided -not -black -gold -green -red, negative dot|kropki -not",
    form: Form(Numbers::ListOr(1), Cells::None),
    fpuzzles: Fpuzzles::Negative("difference"),
    breach: |c, board, digits| {
        let gaps = c.numbers(board.digit_count());
        digits.clash(unmarked(board, DOTS), "their difference needs a dot", |a, b| {
            gaps.contains(&a.abs_diff(b))
        })
    },
    means: |c, board, meaning| {
        let gaps = c.numbers(board.digit_count());
        meaning.relate(unmarked(board, DOTS), |a, b| {
            gaps.iter().all(|gap| a + gap != b && b + gap != a)
        });
    },
    marks: |_, _| Vec::new(),
};

pub(crate) static NEGATIVE_RATIO: Kind = Kind {
    name: "negative-ratio",
    noun: "negative rule for black dots",
    sentence: "Of neighbours with no dot between them, neither is {} times the other.",
    cues: "all|every black given|shown|marked|drawn|indicated|provided -not, all|every dot given|shown|marked|drawn|indicated|provided -not -white -gold -green -red, negative dot|kropki -not",
    form: Form(Numbers::ListOr(2), Cells::None),
    fpuzzles: Fpuzzles::Negative("ratio"),
    breach: |c, board, digits| {
        let ratios = c.numbers(board.digit_count());
        let is_forbidden = |a: Value, b| ratios.iter().any(|ratio| a.min(b) * ratio == a.max(b));
        digits.clash(unmarked(board, DOTS), "their ratio needs a dot", is_forbidden)
    },
    means: |c, board, meaning| {
        let ratios = c.numbers(board.digit_count());
        meaning.relate(unmarked(board, DOTS), |a, b| {
            ratios.iter().all(|ratio| a * ratio != b && b * ratio != a)
        });
    },
    marks: |_, _| Vec::new(),
};

pub(crate) static NEGATIVE_XV: Kind = Kind {
    name: "negative-xv",
    noun: "negative rule for X and V",
    sentence: "Neighbours with no X or V between them add up to neither 10 nor 5.",
    cues: "all|every x v given|shown|marked|drawn|indicated|provided -not, all|every xv given|shown|marked|drawn|indicated|provided -not, negative x|xv -not, adjacent|neighbo|domino not sum|add 5 10",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Negative("xv"),
    breach: |_, board, digits| {
        digits.clash(unmarked(board, LETTERS), "their sum needs an X or a V", |a, b| {
            matches!(a + b, 5 | 10)
        })
    },
    means: |_, board, meaning| {
        meaning.relate(unmarked(board, LETTERS), |a, b| a + b != 5 && a + b != 10)
    },
    marks: |_, _| Vec::new(),
};

pub(crate) static NEGATIVE_SUM: Kind = Kind {
    name: "negative-sum",
    noun: "negative rule for sums",
    sentence: "Neighbours with no sum between them do not add up to {}.",
    cues: "",
    form: Form(Numbers::ListOr(10), Cells::None),
    fpuzzles: Fpuzzles::Negative("sum"),
    breach: |c, board, digits| {
        let sums = c.numbers(board.digit_count());
        digits.clash(unmarked(board, &[&SUM]), "their sum is not marked", |a, b| {
            sums.contains(&(a + b))
        })
    },
    means: |c, board, meaning| {
        let sums = c.numbers(board.digit_count());
        meaning.relate(unmarked(board, &[&SUM]), |a, b| sums.iter().all(|&sum| a + b != sum));
    },
    marks: |_, _| Vec::new(),
};

static DOTS: &[&Kind] = &[&DIFFERENCE, &RATIO];
static LETTERS: &[&Kind] = &[&X, &V];

fn unmarked(board: &Surroundings, marks: &[&Kind]) -> Vec<[Cell; 2]> {
    let marks = marks.iter().flat_map(|kind| board.of_kind(kind));
    let pairs = marks.filter_map(|mark| <[Cell; 2]>::try_from(mark.cells()).ok());
    let marked: std::collections::BTreeSet<_> = pairs.map(|[a, b]| [a.min(b), a.max(b)]).collect();
    board.shape.pairs(&[(0, 1), (1, 0)]).filter(|pair| !marked.contains(pair)).collect()
}

/// Whether a mark of this kind spares its cells from the rule, so that deleting it adds a restriction.
pub(crate) fn is_spared_by(rule: &Constraint, mark: &Constraint) -> bool {
    (rule.is_among(&[&NEGATIVE_DIFFERENCE, &NEGATIVE_RATIO]) && is_dot(mark))
        || (rule.is(&NEGATIVE_XV) && mark.is_among(LETTERS))
        || (rule.is(&NEGATIVE_SUM) && mark.is(&SUM))
        || (rule.is_among(&[&MINIMUM, &MAXIMUM]) && mark.is(rule.kind))
        || rule.parts().iter().flatten().any(|part| is_spared_by(part, mark))
}

pub(crate) fn is_dot(constraint: &Constraint) -> bool {
    constraint.is_among(DOTS)
}
