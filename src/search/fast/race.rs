//! A second engine on an idle thread, for searches that are not worth dividing.
//!
//! Two formulas for one puzzle can take very different times. The second engine answers only where
//! there is no choice of answers, so the output does not show which of them was first.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
};

use crate::{
    Cancel, Cell, Encoding, Error, Grid, Puzzle,
    encoding::{Placements, Recipe, SideConstraint},
    puzzle::Layer,
    sat::Lit,
    search::{
        Context,
        policy::{self, Outlook, RACE_PAUSE},
    },
};

/// What the second engine has proved: that there is no solution, or none but this.
type Only = Option<Grid>;

impl Context {
    /// What `search` finds, or what follows `from_only` if a second engine is faster.
    pub fn raced<T>(
        &self,
        puzzle: &Puzzle,
        from_only: impl FnOnce(Only) -> T,
        search: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        // Work that is counted must not depend on who wins.
        let is_counted = !self.limits.budgets.is_empty() || self.limits.meter.is_some();
        let has_threads =
            self.settings.threads.as_ref().is_some_and(|threads| threads.are_several());
        let may_race = has_threads && self.settings.is_tuned() && !is_counted;
        if !may_race || !policy::has_general_rules(puzzle) {
            return search(self);
        }
        let beaten = &Cancel::new();
        thread::scope(|scope| {
            let (running, first) = mpsc::channel();
            let race = move || self.race(puzzle, &first).inspect(|_| beaten.cancel());
            // A thread that cannot start only leaves the first engine alone.
            let second = thread::Builder::new().spawn_scoped(scope, race);
            let found = search(&self.under(self.limits.until(beaten)));
            drop(running);
            let only = second.ok().and_then(|second| second.join().ok()?);
            found.or_else(|error| only.map(from_only).ok_or(error))
        })
    }

    /// Waits for a thread to be idle, and gives way if it is wanted again or the `first` search ends.
    fn race(&self, puzzle: &Puzzle, first: &Receiver<()>) -> Option<Only> {
        let threads = self.settings.threads.as_ref()?;
        let mut pauses = std::iter::repeat_with(|| first.recv_timeout(RACE_PAUSE))
            .take_while(|pause| *pause == Err(RecvTimeoutError::Timeout));
        let (permit, ended) = (pauses.find_map(|_| threads.helper_permit())?, Cancel::new());
        thread::scope(|scope| {
            let search = || self.under(self.limits.until(&ended)).only_solution(puzzle);
            let search = thread::Builder::new().spawn_scoped(scope, search).ok()?;
            pauses.find(|_| search.is_finished() || permit.is_wanted());
            ended.cancel();
            search.join().ok()?
        })
    }

    /// It gets the work of one cube, so that it does not keep a thread from the cubes for long.
    fn only_solution(&self, puzzle: &Puzzle) -> Option<Only> {
        let encoded = self.encode_by(puzzle, Recipe::of(Encoding::Reduced)).ok()?;
        let context =
            self.within(policy::division_budget(&self.settings, puzzle, &encoded.cnf, 1)?);
        let mut session =
            context.load(puzzle.clone().into(), puzzle, encoded, None, Outlook::Open).ok()?;
        let Some(solution) = session.solve(puzzle, &[]).ok()? else { return Some(None) };
        session.engine.add_clause(&anything_differs(&solution, &session.placements, puzzle)?);
        session.solve(puzzle, &[]).ok()?.is_none().then_some(Some(solution))
    }
}

/// A blocking clause that also lets hidden cells and regions differ, as they are printed too.
fn anything_differs(solution: &Grid, placements: &Placements, puzzle: &Puzzle) -> Option<Vec<Lit>> {
    let mut clause = placements.clauses(SideConstraint::NotThis(solution)).concat();
    for cell in placements.hidden_cells() {
        clause.push(!placements.lit(cell, puzzle.domains.of(cell).digit(solution.hidden(cell)?)?));
    }
    if puzzle.domains.has_unknown_regions() {
        let region = |cell: Cell| solution.hidden(cell.on(Layer::REGION));
        let joined =
            puzzle.shape().pairs(&[(0, 1), (1, 0)]).filter(|&[a, b]| region(a) == region(b));
        clause.extend(joined.map(|[a, b]| !placements.partners.lit(a, b)));
    }
    Some(clause)
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use super::*;
    use crate::Solver;

    fn second_engine_on(puzzle: &Puzzle) -> Option<Only> {
        Solver::new().settings.start().only_solution(puzzle)
    }

    fn four(givens: &str, rules: &str) -> Puzzle {
        format!("[puzzle]\n{givens}\n[constraints]\n{rules}\n").parse().unwrap()
    }

    #[test]
    fn it_answers_only_where_there_is_no_choice() {
        let (full, open) = ("1234341221434321", "123434122.4.4.2.");
        let one_filling = "hidden 1 4 @copy\nclone @copy / r1c1";
        let solution = second_engine_on(&four(full, one_filling)).unwrap().unwrap();
        assert_eq!(Vec::from_iter(solution.filling().unwrap().values()), [&1]);
        assert_eq!(second_engine_on(&four(full, "even r1c1")), Some(None));
        assert_eq!(second_engine_on(&four(open, one_filling)), None);
        assert_eq!(second_engine_on(&four(full, "hidden 1 4 @free\nodd @free")), None);
        // Its rows would do for regions, and so would its columns.
        assert_eq!(second_engine_on(&four(full, "chaos")), None);
    }

    #[test]
    fn it_ends_a_search_that_is_stuck_with_the_same_answer() {
        let puzzle: Puzzle = include_str!("../../../puzzles/chaos-gentle.txt").parse().unwrap();
        let stuck = |context: &Context| loop {
            context.limits.check()?;
            thread::sleep(RACE_PAUSE);
        };
        let solver = Solver::new().threads(NonZeroUsize::new(2).unwrap());
        let solver = solver.timeout(std::time::Duration::from_secs(100));
        let raced = solver.settings.start().raced(&puzzle, |only| only, stuck).unwrap().unwrap();
        let alone = Solver::new().solve(&puzzle).unwrap().unwrap();
        assert_eq!((raced.filling(), &raced), (alone.filling(), &alone));
    }
}
