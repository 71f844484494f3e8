//! Either/or: alternatives, each a group of any constraints.

use super::*;

pub(crate) static EITHER: Kind =
    Kind {
        name: "either",
        noun: "either/or rule",
        sentence: "An either/or rule needs one of its alternatives to hold.",
        form: Form(Numbers::None, Cells::Block),
        fpuzzles: Fpuzzles::None,
        breach: |c, board, digits| {
            c.broken_unless(c.parts().iter().any(|alternative| {
                alternative.iter().all(|part| part.breach(board, digits).is_none())
            }))
        },
        means: |c, board, meaning| {
            let alternatives = c.parts().iter().map(|alternative| {
                meaning.apart(|meaning| {
                    for part in alternative {
                        (part.kind.means)(part, board, meaning);
                    }
                })
            });
            let either = Primitive::Either(alternatives.collect());
            meaning.state(either);
        },
        marks: |_, _| Vec::new(),
    };
