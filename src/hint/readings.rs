//! Asks the engine what each clue says by itself, from the clues that are easiest to read.

use rustc_hash::FxHashMap;

use super::{Candidate, FactId, Inference, Position, Reasoner, digits_of};
use crate::{
    Cell, DigitSet, Error,
    error::within_budget,
    puzzle::constraint::Primitive,
    sat::{Budget, Limits},
    search::policy::READING_BUDGET,
};

/// What a person has to do to read a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effort {
    /// Look at one or two open cells, or find the one cell that a house's sums leave out.
    Glance,
    /// Work out what a clue leaves for its own cells, or add up several houses for one cell.
    Working,
    /// The same for a clue of several parts, such as a line, where no part alone says anything.
    Tracing,
    /// As much as a step with this many facts takes.
    Facts(usize),
}

impl Effort {
    /// From the least to the most that a reading takes.
    pub const ALL: [Self; 5] =
        [Self::Glance, Self::Working, Self::Tracing, Self::Facts(1), Self::Facts(2)];
}

/// Which candidates a clue is read against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Reach {
    OwnCells,
    /// Those that see every place for a digit that the clue needs.
    Beyond,
}

/// What clues have ruled out, by what was possible in their cells and how many were open.
#[derive(Default)]
pub(super) struct Readings(FxHashMap<(FactId, Reach, Vec<DigitSet>, usize), Vec<Candidate>>);

impl Position {
    /// How many facts of the basic rule a fact is worth in a step that combines it with others.
    pub(super) fn weight(&self, fact: FactId) -> usize {
        match fact {
            FactId::AreaSum(_) => self.open_cells(fact).count().saturating_sub(1).max(1),

            _ => 1,
        }
    }

    fn effort(&self, clue: FactId, reach: Reach) -> Effort {
        let open = self.open_cells(clue).count();
        let houses = |sum: usize| self.rules.area_sums[sum].houses.len();
        match (clue, reach) {
            (FactId::AreaSum(_), Reach::Beyond) => Effort::Facts(open),
            (_, Reach::Beyond) => Effort::Facts(1),
            (FactId::AreaSum(_), _) if open > 1 => Effort::Facts(open - 1),
            (FactId::AreaSum(sum), _) if houses(sum) > 1 => Effort::Working,
            (FactId::Constraint(_), _) => Effort::Tracing,
            (FactId::HiddenPart(..), _) => Effort::Working,
            _ if open > 2 => Effort::Working,
            _ => Effort::Glance,
        }
    }

    /// The clues that can be read by themselves.
    fn readable(&self) -> impl Iterator<Item = FactId> {
        let rules = &self.rules;
        // Restrictions are in the candidates from the start.
        let says_more = |&own: &FactId| !matches!(rules.primitives(own), [Primitive::Allowed(..)]);
        let has_several = move |&id: &_| rules.parts_of(id).filter(says_more).nth(1).is_some();
        let wholes = rules.constraints().filter(has_several).map(FactId::Constraint);
        let wholes = wholes.filter(|&whole| !rules.is_global(whole));
        let all = rules
            .parts()
            .chain(rules.hidden_parts())
            .filter(says_more)
            .chain(wholes)
            .chain(self.area_sums());
        all.filter(|&clue| self.is_open(clue))
    }

    /// The candidates to ask about. The last open cell of a clue is tried with every digit, to learn
    /// whether the clue alone fills it.
    fn questions(&self, clue: FactId, reach: Reach) -> Vec<Candidate> {
        let (own, cells) = (self.candidates_of(clue), Vec::from_iter(self.open_cells(clue)));
        match (reach, &cells[..]) {
            (Reach::Beyond, _) if clue.has_unknowns() => Vec::new(),
            (Reach::OwnCells, &[last]) if !clue.has_unknowns() => {
                self.shape().digits().map(|own| (last, own)).collect()
            }
            (Reach::OwnCells, _) => own,
            (Reach::Beyond, _) => {
                // What sees one place only would go by placing the digit there.
                let is_near = |&other: &Candidate| {
                    let mut seen = own.iter().filter(|&&own| self.exclude_each_other(own, other));
                    !cells.contains(&other.0) && seen.nth(1).is_some()
                };
                self.all().filter(is_near).collect()
            }
        }
    }

    /// Whether the clue is a pair that plainly says nothing now, as most of a whole-grid rule's are.
    fn is_silent_pair(&self, clue: FactId, reach: Reach) -> bool {
        let [Primitive::Related(pair, relation)] = self.rules.primitives(clue) else {
            return false;
        };
        let is_content = |end: usize| {
            let others = self.possible(pair[1 - end]);
            self.possible(pair[end]).iter().all(|digit| {
                (relation.partners[end][digit.index()] - DigitSet::only(digit)).meets(others)
            })
        };
        match reach {
            _ if clue.has_unknowns() || !relation.forbids_little() => false,
            Reach::OwnCells => is_content(0) && is_content(1),
            Reach::Beyond => pair.iter().any(|&cell| self.possible(cell).len() > 3),
        }
    }
}

impl Readings {
    /// What follows from the clues that take this effort. A clue that fills a cell says no more.
    pub fn at(
        &mut self,
        position: &Position,
        effort: Effort,
        limits: &Limits,
    ) -> Result<Vec<Inference>, Error> {
        let (mut found, is_beyond) = (Vec::new(), matches!(effort, Effort::Facts(_)));
        let reaches = [Reach::OwnCells, Reach::Beyond];
        for &reach in &reaches[..1 + usize::from(is_beyond)] {
            for clue in position.readable() {
                limits.charge(1)?;
                if position.effort(clue, reach) != effort || position.is_silent_pair(clue, reach) {
                    continue;
                }
                let gone = self.ruled_out(position, clue, reach, limits)?;
                match reach {
                    Reach::OwnCells => found.extend(on_own_cells(position, clue, gone)),
                    Reach::Beyond => found.extend(digit_by_digit(position, clue, gone)),
                }
            }
        }
        if effort == Effort::Working {
            // A lemma may walk over all the unknowns.
            limits.charge(position.unknowns().count().pow(2))?;
            found.extend(
                position
                    .lemmas()
                    .iter()
                    .filter_map(|(lemma, choices)| on_one_cell(position, *lemma, choices)),
            );
        }
        Ok(found)
    }

    fn ruled_out(
        &mut self,
        position: &Position,
        clue: FactId,
        reach: Reach,
        limits: &Limits,
    ) -> Result<&[Candidate], Error> {
        let cells = position.rules.scope(clue).iter().map(|&cell| position.possible(cell));
        let key = (clue, reach, cells.collect(), position.open_cells(clue).count());
        if !self.0.contains_key(&key) {
            let asked = position.questions(clue, reach);
            let mut gone = None;
            if !asked.is_empty() {
                let limits = limits.with(Budget::of(READING_BUDGET));
                gone = within_budget(Reasoner::ruled_out_by(position, clue, asked, &limits))?;
            }
            limits.check()?;
            self.0.insert(key.clone(), gone.unwrap_or_default());
        }
        Ok(&self.0[&key])
    }
}

fn on_own_cells(position: &Position, clue: FactId, gone: &[Candidate]) -> Vec<Inference> {
    let filling = |cell: Cell| {
        let lost = digits_of(gone.iter().filter(|own| own.0 == cell));
        let is_by_clue =
            lost.meets(position.at(cell)) || lost.len() + 1 == position.shape().digit_count();
        let digit = (position.at(cell) - lost).single().filter(|_| is_by_clue)?;
        Some(Inference::placing(clue, (cell, digit)))
    };
    let in_grid = position.open_cells(clue).filter(|cell| !cell.is_hidden());
    let fillings: Vec<Inference> = in_grid.filter_map(filling).collect();
    if !fillings.is_empty() {
        return fillings;
    }
    let removes = gone.iter().copied().filter(|&candidate| position.has(candidate));
    Vec::from_iter(Inference::removing(vec![clue], removes.collect()))
}

/// A lemma whose candidates lie in one cell is a single.
fn on_one_cell(position: &Position, lemma: FactId, choices: &[Candidate]) -> Option<Inference> {
    let &first @ (cell, _) =
        choices.first().filter(|first| choices.iter().all(|own| own.0 == first.0))?;
    if !cell.is_hidden() {
        return Some(Inference::placing(lemma, first));
    }
    // That two distant cells are apart is seldom of use, so it waits until a search needs it.
    let is_far =
        |[a, b]: [Cell; 2]| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) > 1;
    if cell.as_pair().is_some_and(is_far) {
        return None;
    }
    let others = (position.at(cell) - digits_of(choices)).iter();
    Inference::removing(vec![lemma], others.map(|digit| (cell, digit)).collect())
}

fn digit_by_digit(position: &Position, clue: FactId, gone: &[Candidate]) -> Vec<Inference> {
    let of_digit = |digit| {
        let own = gone.iter().copied().filter(|&other| other.1 == digit && position.has(other));
        Inference::removing(vec![clue], own.collect())
    };
    position.shape().digits().filter_map(of_digit).collect()
}
