//! Sums whose digits may repeat: over any cells, along a diagonal, weighted, or equal to each other.

use super::*;

pub(crate) static SUM: Kind = Kind {
    name: "sum",
    noun: "sum",
    sentence: "Digits in an outline marked Σ add up to its number, and may repeat.",
    cues: "line|dot|separat sum|add|total to -same -equal -segment|group|string -box|boxes|region -x -v, cage sum|add|total may|can+repeat",
    form: Form(Numbers::Total, Cells::Bag),
    fpuzzles: Fpuzzles::ReadOnly("sum"),
    breach,
    means,
    marks: |c, _| {
        let repeats = c.cells().chunk_by(|a, b| a == b).filter(|run| run.len() > 1);
        let tags = repeats.map(|run| Mark::Tag(run[0], format!("×{}", run.len())));
        tags.chain([Mark::Outline(c.cell_set(), format!("Σ{}", c.label()))]).collect()
    },
};

pub(crate) static LITTLE_KILLER: Kind = Kind {
    name: "little-killer",
    noun: "little killer",
    sentence: "A number with an arrow is the sum of the diagonal that it points along, where digits may repeat.",
    cues: "little+killer, diagonal sum|total|add",
    form: Form(Numbers::Total, Cells::Diagonal),
    fpuzzles: Fpuzzles::Key("littlekillersum"),
    breach,
    means,
    marks: |c, _| vec![Mark::Outside(c.label())],
};

pub(crate) static WEIGHTED_SUM: Kind = Kind {
    name: "weighted-sum",
    noun: "weighted sum",
    sentence: "Digits in an outline marked W, each times its weight, add up to its total.",
    cues: "",
    form: Form(Numbers::Text(Language::Weights), Cells::List),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        let Compiled::Weights(weights) = &c.script()?.compiled else { return None };
        let amounts = digits.all(c.cells())?.into_iter().zip(&weights.each);
        let sum: i64 = amounts.map(|(value, &weight)| value as i64 * weight as i64).sum();
        c.broken_unless(sum == weights.total as i64)
    },
    means: |c, _, meaning| {
        if let Some(Compiled::Weights(weights)) = c.script().map(|script| &script.compiled) {
            meaning.weighted_sum(c.named_cells().zip(weights.each.clone()), weights.total);
        }
    },
    marks: |c, _| c.outlines("W"),
};

pub(crate) static EQUAL_SUMS: Kind = Kind {
    name: "equal-sums",
    noun: "equal-sums rule",
    sentence: "The outlines of an equal-sums rule, marked =Σ, have the same sum.",
    cues: "same|equal sum|total all|each|every|letter|label|marked -box|boxes|region -segment -not -joined",
    form: Form(Numbers::None, Cells::Several),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| c.broken_unless(digits.have_one_sum(c.groups())),
    means: |c, _, meaning| meaning.equal_sums(c.groups().to_vec()),
    marks: |c, _| c.outlines("=Σ"),
};

fn breach(c: &Constraint, board: &Surroundings, digits: &Digits) -> Option<Violation> {
    c.broken_unless(digits.sum(c.cells())? == c.number(board))
}

fn means(c: &Constraint, board: &Surroundings, meaning: &mut Meaning) {
    meaning.sum(c.cells(), &[], c.number(board));
}
