//! Lines whose digits an automaton reads, given as states or as a regular expression.

use std::sync::Arc;

use super::*;

pub(crate) static AUTOMATON: Kind = Kind {
    name: "automaton",
    noun: "automaton",
    sentence: "An automaton has to accept the digits along its line.",
    cues: "",
    form: Form(Numbers::Text(Language::Automaton), Cells::Groups),
    fpuzzles: Fpuzzles::None,
    breach,
    means,
    marks,
};

pub(crate) static REGEX: Kind = Kind {
    name: "regex",
    noun: "regex line",
    sentence: "The digits along a regex line have to match its regular expression.",
    form: Form(Numbers::Text(Language::Regex), Cells::Groups),
    ..AUTOMATON
};

fn machine(script: &Script) -> &Machine {
    let Compiled::Machine(machine) = &script.compiled else {
        unreachable!("the form asks for one")
    };
    machine
}

fn breach(c: &Constraint, _: &Surroundings, digits: &Digits) -> Option<Violation> {
    let machine = machine(c.script()?);
    c.groups().iter().find_map(|line| c.broken_unless(machine.accepts(&digits.all(line)?)))
}

fn means(c: &Constraint, board: &Surroundings, meaning: &mut Meaning) {
    let Some(script) = c.script() else { return };
    for line in c.groups() {
        let starts = machine(script).starts.iter().map(|&state| [state, 0, 0]).collect();
        let domains: Vec<_> = line.iter().map(|&cell| board.domains.of(cell)).collect();
        let script = Arc::clone(script);
        let next = move |[state, ..]: State, place: usize, digit, onward: &mut Vec<State>| {
            let (machine, is_last) = (machine(&script), place + 1 == domains.len());
            let targets = machine.targets(state, domains[place].value(digit));
            let targets = targets.filter(|&to| !is_last || machine.accepting[to]);
            onward.extend(targets.map(|to| [to, 0, 0]));
        };
        let automaton = Automaton { cells: line.clone(), starts, next: Box::new(next) };
        meaning.state(Primitive::Automaton(automaton));
    }
}

/// A list that jumps about would only scribble over the grid.
fn marks(c: &Constraint, _: &Surroundings) -> Vec<Mark> {
    let lines = c.groups().iter().map(|line| Mark::Line(line.clone(), "#b9c7a6"));
    lines.filter(Mark::is_unmistakable).collect()
}
