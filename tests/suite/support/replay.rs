//! Checks hint steps without SAT: it keeps the candidates, and tries every way to meet some facts.

use std::collections::BTreeSet;

use sudoku_sat::{Cell, Digit, Puzzle, Step};

type Candidate = (Cell, Digit);

#[derive(Clone)]
pub struct Replay {
    pub puzzle: Puzzle,
    pub candidates: BTreeSet<Candidate>,
}

impl Replay {
    pub fn new(puzzle: &Puzzle) -> Self {
        let candidates = puzzle
            .shape()
            .cells()
            .flat_map(|cell| puzzle.allowed(cell).iter().map(move |digit| (cell, digit)))
            .collect();
        let mut replay = Self { puzzle: puzzle.clone(), candidates };
        for constraint in &super::other_constraints(puzzle) {
            let (cells, size) = (Vec::from_iter(constraint.all_cells()), puzzle.shape().size());
            replay.candidates.retain(|(cell, digit)| {
                let mut places = (0..cells.len()).filter(|&place| cells[place] == *cell);
                places.all(|place| match constraint.kind() {
                    "even" => digit.value() % 2 == 0,
                    "thermo" => {
                        digit.value() > place && digit.value() + cells.len() - place <= size + 1
                    }
                    _ => true,
                })
            });
        }
        puzzle
            .clues()
            .filter_map(|cell| Some((cell, puzzle.given(cell)?)))
            .for_each(|given| replay.place(given));
        replay
    }

    fn houses(&self, cell: Cell) -> [String; 3] {
        let shape = self.puzzle.shape();
        let in_boxes = cell.row() / shape.box_height() * shape.box_height()
            + cell.column() / shape.box_width();
        let region = self.puzzle.regions().map_or(in_boxes, |regions| regions.region_of(cell));
        [
            format!("r{}", cell.row() + 1),
            format!("c{}", cell.column() + 1),
            format!("b{}", region + 1),
        ]
    }

    fn clash(&self, a: Candidate, b: Candidate) -> bool {
        if a.0 == b.0 {
            a.1 != b.1
        } else {
            a.1 == b.1
                && self.houses(a.0).iter().zip(self.houses(b.0)).any(|(own, other)| *own == other)
        }
    }

    fn place(&mut self, placed: Candidate) {
        self.candidates = self
            .candidates
            .iter()
            .copied()
            .filter(|&other| other != placed && !self.clash(placed, other))
            .collect();
        self.puzzle.give(placed.0, placed.1);
    }

    /// The ways to meet a fact. For a constraint, each is a digit for every open cell that it names.
    fn ways(&self, fact: &str) -> Vec<Vec<Candidate>> {
        let of = |is_wanted: &dyn Fn(&Candidate) -> bool| {
            self.candidates
                .iter()
                .copied()
                .filter(is_wanted)
                .map(|candidate| vec![candidate])
                .collect::<Vec<_>>()
        };
        if let Some((digit, house)) = fact.split_once('@') {
            return of(&|&(cell, own)| {
                own.to_string() == digit && self.houses(cell).contains(&house.to_owned())
            });
        }
        let Some((kind, first)) = fact.split_once(':') else {
            return of(&|(cell, _)| cell.to_string() == fact);
        };
        let (first, ordinal) = first.split_once('#').unwrap_or((first, "1"));
        let mut named = self.puzzle.constraints().iter().filter(|constraint| {
            constraint.kind() == kind && constraint.all_cells().next().unwrap().to_string() == first
        });
        let constraint = named.nth(ordinal.parse::<usize>().unwrap() - 1).unwrap().clone();
        let mut alone = Puzzle::empty(self.puzzle.shape());
        self.puzzle
            .regions()
            .into_iter()
            .for_each(|regions| alone.set_regions(regions.clone()).unwrap());
        let mut ways = vec![Vec::new()];
        for cell in constraint.all_cells().collect::<BTreeSet<_>>() {
            match self.puzzle.given(cell) {
                Some(digit) => alone.give(cell, digit),
                None => {
                    ways = ways
                        .iter()
                        .flat_map(|way| {
                            of(&|candidate| candidate.0 == cell)
                                .into_iter()
                                .map(move |more| [way.clone(), more].concat())
                        })
                        .collect()
                }
            }
        }
        alone.add_constraint(constraint).unwrap();
        ways.retain(|way| {
            let mut filled = alone.clone();
            way.iter().for_each(|&(cell, digit)| filled.give(cell, digit));
            filled.flaw().is_none()
        });
        ways
    }

    fn can_meet(&self, chosen: &[Candidate], facts: &[Vec<Vec<Candidate>>]) -> bool {
        let fits =
            |way: &&Vec<Candidate>| way.iter().all(|&a| chosen.iter().all(|&b| !self.clash(a, b)));
        let Some(next) =
            (0..facts.len()).min_by_key(|&index| facts[index].iter().filter(fits).count())
        else {
            return true;
        };
        let rest = [&facts[..next], &facts[next + 1..]].concat();
        facts[next].iter().filter(fits).any(|way| self.can_meet(&[chosen, way].concat(), &rest))
    }

    pub fn follows(&self, step: &Step, facts: &[String]) -> bool {
        let ways: Vec<_> = facts.iter().map(|fact| self.ways(fact)).collect();
        let has_rival = |placed: &Candidate| {
            let mut rivals =
                self.candidates.iter().filter(|own| own.0 == placed.0 && *own != placed);
            rivals.any(|&rival| self.can_meet(&[rival], &ways))
        };
        !step.places.iter().any(has_rival)
            && step
                .removes
                .iter()
                .all(|&gone| self.candidates.contains(&gone) && !self.can_meet(&[gone], &ways))
    }

    pub fn apply(&mut self, step: &Step) {
        step.removes.iter().for_each(|gone| assert!(self.candidates.remove(gone)));
        step.places.iter().for_each(|&placed| self.place(placed));
    }

    /// Takes a step, which has to follow from its facts and to need them all.
    #[track_caller]
    pub fn take(&mut self, step: &Step) {
        // The arithmetic of these is checked from their words.
        if step.facts.iter().any(|fact| fact.starts_with("total:")) {
            return self.apply(step);
        }
        assert!(
            step.places.len() + step.removes.len() > 0 && self.follows(step, &step.facts),
            "{step} {:?} in\n{}",
            step.facts,
            self.puzzle
        );
        for dropped in (0..step.facts.len()).filter(|_| step.places.is_empty()) {
            assert!(
                !self.follows(step, &[&step.facts[..dropped], &step.facts[dropped + 1..]].concat()),
                "{step} {:?}",
                step.facts
            );
        }
        self.apply(step);
    }
}
