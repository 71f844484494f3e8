//! Automata as decision diagrams.
//!
//! A node is a literal for "the rest is accepted from here". Nodes with the same cell and the same
//! children are one, also in different constraints, and that merges all states with the same future.
//! Nothing asks for an automaton to reject, so a node implies its children and not the other way.
//!
//! A node for r1c1 has a clause for each of its children: `¬node ∨ ¬r1c1=5 ∨ child`.

use super::unrolled::Unrolled;
use crate::{Cell, DigitSet, Error, encoding::Encoder, sat::Lit};

impl Encoder<'_> {
    /// A literal that holds only if the automaton accepts its cells, and can whenever it does.
    pub fn diagram(&mut self, unrolled: &Unrolled) -> Result<Lit, Error> {
        let (mut after, mut children, mut options) = (vec![Lit::TRUE], Vec::new(), Vec::new());
        for (place, stage) in unrolled.stages.iter().enumerate().rev() {
            self.make_room(0)?;
            let mut before = vec![Lit::FALSE; unrolled.states_before(place)];
            let digits = self.placements.possible(stage.cell);
            for moves in stage.moves.chunk_by(|a, b| a.from == b.from) {
                let mut rest = moves.iter().peekable();
                children.clear();
                for digit in digits.iter() {
                    let reading = std::iter::from_fn(|| rest.next_if(|own| own.digit == digit));
                    options.clear();
                    options.extend(reading.map(|own| after[own.to as usize]));
                    children.push(self.any(&mut options));
                }
                before[moves[0].from as usize] = self.node(stage.cell, &children);
            }
            after = before;
        }
        Ok(self.any(&mut after))
    }

    /// A literal that implies the child for whichever digit the cell holds.
    fn node(&mut self, cell: Cell, children: &[Lit]) -> Lit {
        if children.iter().all(|&child| child == children[0]) {
            return children[0];
        }
        if let Some(&known) = self.memo.nodes.entry(cell).or_default().get(children) {
            return known;
        }
        let mut branches: Vec<(Lit, DigitSet)> = Vec::new();
        for (digit, &child) in self.placements.possible(cell).iter().zip(children) {
            match branches.iter_mut().find(|(own, _)| *own == child) {
                Some((_, digits)) => digits.insert(digit),
                None => branches.push((child, DigitSet::only(digit))),
            }
        }
        let node = match branches[..] {
            [(Lit::TRUE, digits), (Lit::FALSE, _)] | [(Lit::FALSE, _), (Lit::TRUE, digits)] => {
                self.holds(cell, digits)
            }
            _ => self.new_node(cell, &branches),
        };
        self.memo.nodes.entry(cell).or_default().insert(children.into(), node);
        node
    }

    fn new_node(&mut self, cell: Cell, branches: &[(Lit, DigitSet)]) -> Lit {
        // Variables are first guessed true, and a node that nothing needs had better start false.
        let (node, selector) = (!self.cnf.fresh(), self.cnf.set_selector(None));
        for &(child, digits) in branches {
            let taken = self.holds(cell, digits);
            self.cnf.add([!node, !taken, child]);
        }
        // This follows, but without it a node outlives its last child until the cell is decided.
        self.cnf.implies_any(node, branches.iter().map(|&(child, _)| child));
        self.cnf.set_selector(selector);
        node
    }
}
