//! Either/or: alternatives, each a group of any constraints.

use super::*;

pub(crate) static EITHER: Kind = Kind {
    name: "either",
    noun: "either/or rule",
    sentence: "An either/or rule needs one of its alternatives to hold.",
    cues: "",
    form: Form(Numbers::None, Cells::Block),
    fpuzzles: Fpuzzles::None,
    breach: |c, board, digits| {
        let holds = |part: &Constraint| part.breach(board, digits).is_none();
        c.broken_unless(c.parts().iter().any(|alternative| alternative.iter().all(holds)))
    },
    means: |c, board, meaning| {
        let mut alternatives = Vec::new();
        for parts in c.parts() {
            alternatives.push(meaning.apart(|meaning| {
                parts.iter().for_each(|part| (part.kind.means)(part, board, meaning));
            }));
        }
        meaning.state(Primitive::Either(alternatives));
    },
    marks: |_, _| Vec::new(),
};
