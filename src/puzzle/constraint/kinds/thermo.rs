//! Thermometers.

use super::*;

pub(crate) static THERMO: Kind = Kind {
    name: "thermo",
    noun: "thermometer",
    sentence: "Digits rise along a grey thermometer, from its bulb.",
    cues: "thermo -slow -stay -remain -same, increas|ascend|rise bulb -slow -stay -remain -same",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("thermometer"),
    breach: |c, _, digits| {
        digits.clash(c.links(1), "they do not rise along a thermometer", |a, b| a >= b)
    },
    means: |c, board, meaning| {
        meaning.relate(c.links(1), |a, b| a < b);
        let (least, most) = board.domains.span(c.named_cells()).into_inner();
        for (below, cell) in c.named_cells().enumerate() {
            let above = c.cells().len() - 1 - below;
            meaning.allow(cell, |value| value >= least + below && value + above <= most);
        }
    },
    marks: |c, _| marks(c, "#cfcfcf"),
};

pub(crate) static SLOW_THERMO: Kind = Kind {
    name: "slow-thermo",
    noun: "slow thermometer",
    sentence: "Digits never fall along a sand-coloured thermometer, from its bulb.",
    cues: "slow, increas|decreas stay|remain same, not+decreas",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("slowthermometer"),
    breach: |c, _, digits| {
        digits.clash(c.links(1), "they fall along a slow thermometer", |a, b| a > b)
    },
    means: |c, _, meaning| meaning.relate(c.links(1), |a, b| a <= b),
    marks: |c, _| marks(c, "#e3d3ac"),
};

fn marks(c: &Constraint, colour: Colour) -> Vec<Mark> {
    let bulb = Mark::Token(Token::Disc(colour), c.cells()[..1].to_vec(), String::new());
    vec![Mark::Line(c.cells().to_vec(), colour), bulb]
}
