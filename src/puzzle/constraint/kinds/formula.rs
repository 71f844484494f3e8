//! Rules of one's own, as a formula: on a few cells, or on pairs of many.

use std::{collections::BTreeSet, sync::Arc};

use super::*;

pub(crate) static FORMULA: Kind = Kind {
    name: "formula",
    noun: "formula",
    sentence: "A formula has to hold, with a for its first cell, b for its second, and so on.",
    cues: "",
    form: Form(Numbers::Text(Language::Formula), Cells::Groups),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        let rule = Test::of(c);
        c.groups().iter().find_map(|cells| c.broken_unless(rule.passes(&digits.all(cells)?)))
    },
    means: |c, board, meaning| {
        let rule = Test::of(c);
        let pairs = c.groups().iter().filter_map(|cells| <[Cell; 2]>::try_from(&cells[..]).ok());
        meaning.relate(pairs, |a, b| rule.passes(&[a, b]));
        for cells in c.groups() {
            match cells[..] {
                [cell] => meaning.allow(cell, |value| rule.passes(&[value])),
                [_, _] => {}
                _ => try_every_choice(cells, rule.clone(), board, meaning),
            }
        }
    },
    marks: |c, _| c.outlines("ƒ"),
};

pub(crate) static EACH_PAIR: Kind = Kind {
    name: "each-pair",
    noun: "pair line",
    sentence: "Each two neighbours on a pink line follow the setter's own rule.",
    cues: "",
    form: Form(Numbers::Pairs, Cells::Groups),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        let rule = Test::of(c);
        let mut pairs = c.groups().iter().flat_map(|line| line.windows(2));
        pairs.find_map(|pair| c.broken_unless(rule.passes(&digits.all(pair)?)))
    },
    means: |c, _, meaning| {
        let (rule, lines) = (Test::of(c), c.groups().iter());
        meaning.relate(lines.flat_map(|line| line.array_windows().copied()), |a, b| {
            rule.passes(&[a, b])
        });
    },
    marks: |c, _| c.groups().iter().map(|line| Mark::Line(line.clone(), "#f7b2c4")).collect(),
};

pub(crate) static ALL_PAIRS: Kind = Kind {
    name: "all-pairs",
    noun: "rule on all pairs",
    sentence: "Any two digits in an outline marked ∀ follow the setter's own rule.",
    cues: "",
    form: Form(Numbers::Pairs, Cells::Groups),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        let rule = Test::of(c);
        c.groups().iter().find_map(|cells| {
            let mut earlier = BTreeSet::new();
            c.broken_unless(digits.all(cells)?.into_iter().all(|b| {
                let suits = earlier.iter().all(|&a| rule.passes(&[a, b]));
                earlier.insert(b);
                suits
            }))
        })
    },
    means: |c, _, meaning| {
        let rule = Test::of(c);
        for cells in c.groups() {
            meaning.relate_all(cells, |a, b| rule.passes(&[a, b]));
        }
    },
    marks: |c, _| c.outlines("∀"),
};

/// A formula, or else the pairs that are listed.
#[derive(Clone)]
struct Test(Option<Arc<Script>>, BTreeSet<[Value; 2]>);

impl Test {
    fn of(c: &Constraint) -> Self {
        Self(c.script().cloned(), c.values().as_chunks().0.iter().copied().collect())
    }

    fn passes(&self, values: &[Value]) -> bool {
        match self.0.as_ref().map(|script| &script.compiled) {
            Some(Compiled::Formula(formula)) => formula.holds(values),
            _ => self.1.contains(values),
        }
    }
}

/// The state is the values so far, as one number with a place for each cell.
fn try_every_choice(cells: &[Cell], rule: Test, board: &Surroundings, meaning: &mut Meaning) {
    let domains: Vec<Domain> = cells.iter().map(|&cell| board.domains.of(cell)).collect();
    let ranges: Vec<_> =
        domains.iter().map(|domain| (domain.least, domain.values().count())).collect();
    let next = move |[number, ..]: State, place: usize, value: Value| {
        Some([number * domains[place].values().count() + value - domains[place].least, 0, 0])
    };
    let accepts = move |[mut number, ..]: State| {
        let mut values = vec![0; ranges.len()];
        for (value, &(least, count)) in values.iter_mut().zip(&ranges).rev() {
            (*value, number) = (least + number % count, number / count);
        }
        rule.passes(&values)
    };
    meaning.automaton(cells, next, accepts);
}
