//! The labels of chaos regions. ISS's search chooses them, so a rule may only ask which are equal.

use std::collections::BTreeSet;

use super::{Cell, Cells, Compiled, Constraint, Domains, Machine, Numbers, Value};

/// An automaton that takes more pairs of states than this to compare with itself is taken on trust.
const MOST_PAIRS: usize = 100_000;

/// Whether the constraint says the same however the regions are labelled.
pub(super) fn only_compares(constraint: &Constraint, domains: &Domains) -> bool {
    let are_labels = |cells: &Vec<Cell>| cells.iter().all(|cell| cell.is_region_number());
    let (lists, labels) = (constraint.groups(), domains.of_grid().values());
    let mut with_labels =
        lists.iter().filter(|cells| cells.iter().any(|cell| cell.is_region_number()));
    if with_labels.clone().next().is_none() {
        return true;
    }
    if let Some(Compiled::Machine(machine)) = constraint.script().map(|script| &script.compiled) {
        return with_labels.all(|cells| {
            renamings(domains).all(|rename| accepts_alike(machine, cells, &rename, domains))
        });
    }
    match (constraint.kind(), constraint.kind.form) {
        (_, form) if form.1 == Cells::Block => {
            constraint.parts().iter().flatten().all(|part| only_compares(part, domains))
        }
        (_, form) if matches!(form.0, Numbers::Pairs) => {
            let mut pairs: BTreeSet<[Value; 2]> =
                constraint.values().as_chunks().0.iter().copied().collect();
            pairs.retain(|pair| pair.iter().all(|value| labels.contains(value)));
            with_labels.all(are_labels)
                && renamings(domains)
                    .all(|rename| pairs.iter().all(|pair| pairs.contains(&pair.map(&rename))))
        }
        ("cage" | "extra-region" | "same-digits" | "palindrome", _) => {
            constraint.values().is_empty() && lists.iter().all(are_labels)
        }
        ("count-distinct", _) => !are_labels(&lists[0]) && are_labels(&lists[1]),
        _ => false,
    }
}

/// Exchanging the first two labels, and turning all round, together make every other renaming.
fn renamings(domains: &Domains) -> impl Iterator<Item = impl Fn(Value) -> Value> {
    let (least, count) = (domains.lowest, domains.of_grid().width());
    [2, count].into_iter().map(move |turned| {
        move |label: Value| {
            if label - least < turned { least + (label - least + 1) % turned } else { label }
        }
    })
}

/// Runs the automaton on every line and on its renamed twin at once.
fn accepts_alike(
    machine: &Machine,
    cells: &[Cell],
    rename: &impl Fn(Value) -> Value,
    domains: &Domains,
) -> bool {
    let starts = BTreeSet::from_iter(machine.starts.iter().copied());
    let after = |states: &BTreeSet<usize>, value| {
        states.iter().flat_map(|&state| machine.targets(state, value)).collect()
    };
    let mut pairs = BTreeSet::from([[starts.clone(), starts]]);
    for &cell in cells {
        if pairs.len() > MOST_PAIRS {
            return true;
        }
        let twin = |value| if cell.is_region_number() { rename(value) } else { value };
        let next = pairs.iter().flat_map(|[one, other]| {
            let values = domains.of(cell).values();
            values.map(move |value| [after(one, value), after(other, twin(value))])
        });
        pairs = next.collect();
    }
    let accepts = |states: &BTreeSet<usize>| states.iter().any(|&state| machine.accepting[state]);
    pairs.iter().all(|[one, other]| accepts(one) == accepts(other))
}
