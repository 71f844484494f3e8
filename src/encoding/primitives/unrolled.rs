//! An automaton unrolled along its cells, over the digits that each may hold.
//!
//! Moves that could only be part of a line that repeats a digit in a house are left out, just as
//! a cage is given only its combinations of different digits.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::digit_sets::DigitSets;
use crate::{Cell, Digit, DigitSet, Error, encoding::Encoder, puzzle::constraint::Automaton};

/// Long lists often end alike and share the nodes for that, which pruning each by itself would spoil.
const LONGEST_PRUNED: usize = 40;

/// From a state before a cell to one after it. States are numbered anew at each cell.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub from: u32,
    pub digit: Digit,
    pub to: u32,
}

/// The moves at one cell.
pub(crate) struct Stage {
    pub cell: Cell,
    /// How many states there are after the cell. After the last there is one, which accepts.
    pub states: usize,
    /// In the order of their states and then of their digits.
    pub moves: Vec<Move>,
}

pub(crate) struct Unrolled {
    pub starts: usize,
    pub stages: Vec<Stage>,
}

impl Encoder<'_> {
    pub fn unrolled(&self, automaton: &Automaton) -> Result<Unrolled, Error> {
        let possible = |cell| self.placements.possible(cell);
        let mut unrolled = Unrolled::of(automaton, possible, |moves| self.make_room(2 * moves))?;
        if !self.recipe.is_textbook() && automaton.cells.len() <= LONGEST_PRUNED {
            for places in self.differing_places(&automaton.cells) {
                self.make_room(0)?;
                unrolled.drop_repeats(&places);
            }
            unrolled.drop_dead_ends();
        }
        Ok(unrolled)
    }

    /// The places in a list whose cells have to differ, for each house or cage, the longest first.
    fn differing_places(&self, cells: &[Cell]) -> Vec<Vec<usize>> {
        let mut members = Vec::new();
        for (place, &cell) in cells.iter().enumerate() {
            if (self.placements.possible(cell) - DigitSets::digits()).is_empty() {
                members.extend(self.lowered.sets_of(cell).iter().map(|&set| (set, cell, place)));
            }
        }
        members.sort_unstable();
        members.dedup_by_key(|&mut (set, cell, _)| (set, cell));
        let runs = members.chunk_by(|a, b| a.0 == b.0).filter(|run| run.len() > 1);
        let groups = runs.map(|run| run.iter().map(|member| member.2).sorted().collect_vec());
        groups.sorted_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b))).dedup().collect()
    }
}

impl Stage {
    /// For each state after the cell, the sets of digits that can have been used, with its own if it `counts`.
    fn used_after(&self, used: &[DigitSets], counts: bool) -> Vec<DigitSets> {
        let mut after = vec![DigitSets::NONE; self.states];
        for own in &self.moves {
            let before = used[own.from as usize];
            after[own.to as usize].add(if counts { before.with(own.digit) } else { before });
        }
        after
    }
}

impl Unrolled {
    /// It asks before each cell whether there is room for so many moves.
    pub fn of<E>(
        automaton: &Automaton,
        possible: impl Fn(Cell) -> DigitSet,
        admit: impl Fn(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        let (mut states, mut stages, mut count) = (automaton.starts.clone(), Vec::new(), 0);
        let (mut numbers, mut onward) = (FxHashMap::default(), Vec::new());
        for (place, &cell) in automaton.cells.iter().enumerate() {
            let digits = possible(cell);
            let is_last = place + 1 == automaton.cells.len();
            admit(count + states.len() * digits.len())?;
            let mut moves = Vec::with_capacity(states.len() * digits.len());
            let mut reached = Vec::new();
            numbers.clear();
            for (&state, from) in states.iter().zip(0..) {
                for digit in digits.iter() {
                    (automaton.next)(state, place, digit, &mut onward);
                    for next in onward.drain(..) {
                        let number = || {
                            reached.push(next);
                            reached.len() as u32 - 1
                        };
                        let to =
                            if is_last { 0 } else { *numbers.entry(next).or_insert_with(number) };
                        moves.push(Move { from, digit, to });
                    }
                }
            }
            count += moves.len().max(states.len());
            stages.push(Stage { cell, states: reached.len().max(1), moves });
            states = reached;
        }
        let mut unrolled = Self { starts: automaton.starts.len(), stages };
        unrolled.drop_dead_ends();
        Ok(unrolled)
    }

    fn drop_dead_ends(&mut self) {
        let mut is_live = vec![true];
        for place in (0..self.stages.len()).rev() {
            let mut was_live = vec![false; self.states_before(place)];
            self.stages[place].moves.retain(|own| is_live[own.to as usize]);
            for own in &self.stages[place].moves {
                was_live[own.from as usize] = true;
            }
            is_live = was_live;
        }
        for stage in &mut self.stages {
            stage.moves.retain(|own| is_live[own.from as usize]);
            is_live = vec![false; stage.states];
            for own in &stage.moves {
                is_live[own.to as usize] = true;
            }
        }
    }

    /// The sets of different digits that accepted lines have.
    pub fn sets(&self) -> DigitSets {
        let start = vec![DigitSets::EMPTY_SET; self.starts];
        self.stages.iter().fold(start, |used, stage| stage.used_after(&used, true))[0]
    }

    /// Whether each of its starts leads to one state at a time.
    pub fn is_deterministic(&self) -> bool {
        let mut pairs = self.stages.iter().flat_map(|stage| stage.moves.array_windows());
        pairs.all(|[a, b]| (a.from, a.digit) != (b.from, b.digit))
    }

    pub fn states_before(&self, place: usize) -> usize {
        place.checked_sub(1).map_or(self.starts, |before| self.stages[before].states)
    }

    /// Drops the moves that can be part of an accepted line only if it repeats a digit at these places.
    ///
    /// Forwards, each state gets the sets of digits that can have been used on the way to it.
    /// Backwards, it gets those after which the end can still be reached.
    fn drop_repeats(&mut self, places: &[usize]) {
        let (first, last) = (places[0], places[places.len() - 1]);
        let mut used = vec![vec![DigitSets::EMPTY_SET; self.states_before(first)]];
        for place in first..=last {
            used.push(self.stages[place].used_after(&used[place - first], places.contains(&place)));
        }
        let mut affordable = used.pop().unwrap_or_default();
        for place in (first..=last).rev() {
            let (counts, used) = (places.contains(&place), &used[place - first]);
            let mut before = vec![DigitSets::NONE; used.len()];
            self.stages[place].moves.retain(|own| {
                let after = affordable[own.to as usize];
                let needed = if counts { after.without(own.digit) } else { after };
                let sets = used[own.from as usize].within(needed);
                before[own.from as usize].add(sets);
                sets != DigitSets::NONE
            });
            affordable = before;
        }
    }
}
