//! Automata along a whole house: a variable for each state after each cell.
//!
//! These clauses rule out every digit that no accepted line has. That is worth their number where
//! all the digits have to be placed, as for a skyscraper. Other automata become decision diagrams.
//!
//! A move from state `s` on a 5 in r1c1 to state `t` is the clause `¬s ∨ ¬r1c1=5 ∨ t`.

use std::collections::BTreeMap;

use super::unrolled::Unrolled;
use crate::{
    Error,
    encoding::{Encoder, all_pairs},
    puzzle::{Digit, constraint::Automaton},
    sat::Lit,
};

/// For each state before a cell: the digits it can read there, and the states that they lead to.
type Transitions = Vec<Vec<(Digit, usize)>>;

impl Encoder<'_> {
    pub fn automaton(&mut self, automaton: &Automaton) -> Result<(), Error> {
        let (unrolled, cells) = (self.unrolled(automaton)?, &automaton.cells);
        let is_house = cells.len() == self.shape.digit_count()
            && all_pairs(cells, |a, b| self.lowered.share_a_house(a, b));
        if self.cnf.has_selector() || !is_house || !unrolled.is_deterministic() {
            let accepted = self.diagram(&unrolled)?;
            self.cnf.add([accepted]);
            return Ok(());
        }
        let layers = minimised(by_state(&unrolled));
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
            for (_, lit) in self.placements.in_cell(cell) {
                if !edges.iter().any(|edge| edge[1] == lit) {
                    self.cnf.add([!lit]);
                }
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
            let runs = pairs.chunk_by(|a, b| a.0 == b.0);
            for run in runs.filter(|run| other != 1 || run.len() < digits) {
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
}

fn by_state(unrolled: &Unrolled) -> Vec<Transitions> {
    let mut layers = Vec::new();
    for (place, layer) in unrolled.stages.iter().enumerate() {
        let mut states = vec![Vec::new(); unrolled.states_before(place)];
        for own in &layer.moves {
            states[own.from as usize].push((own.digit, own.to as usize));
        }
        layers.push(states);
    }
    layers
}

/// Drops the states that cannot reach the end, and merges those that have the same future.
fn minimised(mut layers: Vec<Transitions>) -> Vec<Transitions> {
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
