//! Automata along a whole house: a variable for each state after each cell.
//!
//! These clauses rule out every digit that no accepted line has. That is worth their number where
//! all the digits have to be placed, as for a skyscraper. Other automata become decision diagrams.
//!
//! A move from state `s` on a 5 in r1c1 to state `t` is the clause `¬s ∨ ¬r1c1=5 ∨ t`.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::unrolled::Unrolled;
use crate::{Digit, Error, encoding::Encoder, puzzle::Automaton, sat::Lit};

/// For each state before a cell: the digits it can read there, and the states that they lead to.
type Transitions = Vec<Vec<(Digit, usize)>>;

impl Encoder<'_> {
    pub fn automaton(&mut self, automaton: &Automaton) -> Result<(), Error> {
        let (unrolled, cells) = (self.unrolled(automaton)?, &automaton.cells);
        let size = self.shape.digit_count();
        let is_house = cells.len() == size && self.lowered.all_share_a_house(cells);
        if self.cnf.has_selector() || !is_house || !unrolled.is_deterministic() {
            let accepted = self.diagram(&unrolled)?;
            self.cnf.add([accepted]);
            return Ok(());
        }
        let layers = minimised(&unrolled);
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
            let mut pairs = edges.iter().map(|edge| (edge[own], edge[other])).collect_vec();
            pairs.sort_unstable();
            pairs.dedup();
            let runs = pairs.chunk_by(|a, b| a.0 == b.0);
            for run in runs.filter(|run| other != 1 || run.len() < digits) {
                self.cnf.implies_any(run[0].0, run.iter().map(|pair| pair.1));
            }
        }
        let reversed = edges.iter().map(|&[from, placed, to]| [to, placed, from]);
        let arrivals = reversed.sorted_unstable().collect_vec();
        for run in arrivals.chunk_by(|a, b| a[..2] == b[..2]).filter(|run| run[0][0] != Lit::TRUE) {
            let [to, placed, _] = run[0];
            self.cnf.add([!to, !placed].into_iter().chain(run.iter().map(|edge| edge[2])));
        }
    }
}

/// Merges the states that have the same future. Those that cannot reach the end have no moves, to
/// them or from them, and so drop out.
fn minimised(unrolled: &Unrolled) -> Vec<Transitions> {
    let mut layers = Vec::new();
    // The new number of each state after the cell.
    let mut after = vec![0];
    for (place, stage) in unrolled.stages.iter().enumerate().rev() {
        let (mut before, mut numbers) = (vec![0; unrolled.states_before(place)], BTreeMap::new());
        for moves in stage.moves.chunk_by(|a, b| a.from == b.from) {
            let future = moves.iter().map(|own| (own.digit, after[own.to as usize])).collect_vec();
            let next = numbers.len();
            before[moves[0].from as usize] = *numbers.entry(future).or_insert(next);
        }
        let in_order = numbers.into_iter().sorted_by_key(|&(_, number)| number);
        layers.push(in_order.map(|(future, _)| future).collect());
        after = before;
    }
    layers.reverse();
    layers
}
