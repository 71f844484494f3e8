//! Automata, unrolled along their cells: a variable for each state after each cell.

use std::collections::BTreeMap;

use super::{Unbuilt, encoder::Encoder};
use crate::{
    puzzle::{
        Digit,
        constraint::{Automaton, State},
    },
    sat::Lit,
};

/// For each state before a cell: the digits it can read there, and the states that they lead to.
type Layer = Vec<Vec<(Digit, usize)>>;

impl Encoder<'_> {
    pub(super) fn automaton(&mut self, automaton: &Automaton) -> Result<(), Unbuilt> {
        let layers = minimised(self.unrolled(automaton)?);
        if layers[0].is_empty() {
            self.cnf.add([]);
            return Ok(());
        }
        let mut before = vec![Lit::TRUE];
        for (place, (&cell, layer)) in automaton.cells.iter().zip(&layers).enumerate() {
            self.make_room(0)?;
            let after: Vec<Lit> = match layers.get(place + 1).map_or(1, Vec::len) {
                1 => vec![Lit::TRUE],
                count => (0..count).map(|_| self.cnf.fresh()).collect(),
            };
            let placed = |digit| self.placements.lit(cell, digit);
            let mut edges: Vec<[Lit; 3]> = Vec::new();
            for (&from, moves) in before.iter().zip(layer) {
                edges.extend(moves.iter().map(|&(digit, to)| [from, placed(digit), after[to]]));
            }
            // A digit that no state can read is ruled out.
            let unread = self
                .placements
                .in_cell(cell)
                .filter(|&(_, lit)| !edges.iter().any(|edge| edge[1] == lit));
            for (_, lit) in unread {
                self.cnf.add([!lit]);
            }
            self.transitions(&edges, self.placements.possible(cell).len());
            before = after;
        }
        Ok(())
    }

    /// Each edge is a state, a placement and the next state.
    fn transitions(&mut self, edges: &[[Lit; 3]], digits: usize) {
        for &[from, placed, to] in edges {
            self.cnf.add([!from, !placed, to]);
        }
        // Whichever of the three holds, it needs an edge, and so one of that edge's other two parts.
        for (own, other) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let mut pairs: Vec<(Lit, Lit)> =
                edges.iter().map(|edge| (edge[own], edge[other])).collect();
            pairs.sort_unstable();
            pairs.dedup();
            for run in
                pairs.chunk_by(|a, b| a.0 == b.0).filter(|run| other != 1 || run.len() < digits)
            {
                self.cnf.implies_any(run[0].0, run.iter().map(|pair| pair.1));
            }
        }
        let mut arrivals: Vec<[Lit; 3]> =
            edges.iter().map(|&[from, placed, to]| [to, placed, from]).collect();
        arrivals.sort_unstable();
        for run in arrivals.chunk_by(|a, b| a[..2] == b[..2]).filter(|run| run[0][0] != Lit::TRUE) {
            self.cnf
                .add([!run[0][0], !run[0][1]].into_iter().chain(run.iter().map(|edge| edge[2])));
        }
    }

    /// The states that can be reached with the digits that each cell may hold.
    fn unrolled(&mut self, automaton: &Automaton) -> Result<Vec<Layer>, Unbuilt> {
        let (mut states, mut layers, mut edges) = (vec![State::default()], Vec::new(), 0);
        for (place, &cell) in automaton.cells.iter().enumerate() {
            let digits = self.placements.possible(cell);
            edges += states.len() * digits.len();
            self.make_room(2 * edges)?;
            let (mut numbers, mut reached) = (BTreeMap::new(), Vec::new());
            let mut number = |state| {
                *numbers.entry(state).or_insert_with(|| {
                    reached.push(state);
                    reached.len() - 1
                })
            };
            let moves = |&state: &State| {
                let next = |digit: Digit| {
                    Some((digit, number((automaton.next)(state, place, digit.value())?)))
                };
                digits.iter().filter_map(next).collect()
            };
            layers.push(states.iter().map(moves).collect());
            states = reached;
        }
        Ok(layers)
    }
}

/// Drops the states that cannot reach the end, and merges those that have the same future.
fn minimised(mut layers: Vec<Layer>) -> Vec<Layer> {
    let mut renumbered: Option<Vec<Option<usize>>> = None;
    for layer in layers.iter_mut().rev() {
        let mut numbers = BTreeMap::new();
        let mut merge = |moves: Vec<(Digit, usize)>| {
            let onward = |(digit, to): (Digit, usize)| {
                Some((digit, renumbered.as_ref().map_or(Some(0), |new| new[to])?))
            };
            let moves: Vec<_> = moves.into_iter().filter_map(onward).collect();
            let next = numbers.len();
            (!moves.is_empty()).then(|| *numbers.entry(moves).or_insert(next))
        };
        renumbered = Some(layer.drain(..).map(&mut merge).collect());
        layer.resize(numbers.len(), Vec::new());
        for (moves, number) in numbers {
            layer[number] = moves;
        }
    }
    layers
}
