//! A run of new puzzles, in which none comes twice.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Mutex, MutexGuard},
};

use crate::{Entry, Format, Level, Question, Report, Solver, Status, app::report::Finding};

/// Each puzzle's seed is this much more than the last, so that nearby seeds share no puzzles.
const SEED_STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;
const RETRY_STRIDE: u64 = 1 << 32;
/// When only old puzzles come for this many tries in a row, there seem to be no others.
const MOST_REPEATS: usize = 200;
/// The fewer there are, the sooner a new one would have come, and a try can take long.
const REPEATS_PER_PUZZLE: usize = 20;

/// The puzzles that one question to generate asks for, for a front end that shares them among
/// threads. [`Solver::ask_each`] makes the same ones on one thread.
#[derive(Debug)]
pub struct Series<'a> {
    solver: &'a Solver,
    rules: &'a Entry,
    question: &'a Question,
    made: Mutex<Made>,
}

#[derive(Debug, Default)]
struct Made {
    fingerprints: HashSet<u64>,
    reports: usize,
    /// The levels of which no more puzzles are found.
    given_up: HashSet<Option<Level>>,
}

impl<'a> Series<'a> {
    /// A run that has made nothing yet.
    pub fn new(solver: &'a Solver, rules: &'a Entry, question: &'a Question) -> Self {
        Self { solver, rules, question, made: Mutex::default() }
    }

    /// The level of each puzzle that is still wanted, with its place among those of that level.
    pub fn places(&self) -> impl Iterator<Item = (Option<Level>, u64)> + Send {
        let levels = self.question.levels.iter().copied().map(Some);
        levels.chain(self.question.levels.is_empty().then_some(None)).flat_map(|level| {
            let places = (0..self.question.count).map(move |index| (level, index));
            places.take_while(|(level, _)| !self.made().given_up.contains(level))
        })
    }

    /// The report for one of the [`places`](Self::places), with its number in the run from 1.
    ///
    /// If no new puzzle is found, it has the status `Timeout` and the outcome `No`, and later places
    /// of that level get no report. `wait_for_turn` must return only when all earlier places are
    /// done, so that the run does not depend on which thread is quicker.
    pub fn make(
        &self,
        (level, index): (Option<Level>, u64),
        wait_for_turn: impl Fn(),
    ) -> Option<(usize, Report)> {
        let mut question = self.question.clone();
        question.levels = Vec::from_iter(level);
        question.seed = question.seed.wrapping_add(index.wrapping_mul(SEED_STRIDE));
        for repeats in 1.. {
            let mut report = self.solver.ask(self.rules, &question);
            wait_for_turn();
            let mut made = self.made();
            if made.given_up.contains(&level) {
                return None;
            }
            if let Finding::UnmetOrder = report.finding {
                break;
            }
            if self.solver.settings.is_cancelled() {
                made.given_up.insert(level);
            }
            let is_puzzle = report.finding.status() == Some(Status::Unique);
            if !is_puzzle || made.fingerprints.insert(fingerprint(&report)) {
                made.reports += 1;
                // Grids of text have no other place that shows where the next level begins.
                report.names_section = matches!(question.format, None | Some(Format::Grid))
                    && self.question.levels.len() > 1;
                return Some((made.reports, report));
            }
            if repeats >= MOST_REPEATS.min(REPEATS_PER_PUZZLE * made.reports) {
                break;
            }
            question.seed = question.seed.wrapping_add(RETRY_STRIDE);
        }
        let mut made = self.made();
        made.given_up.insert(level);
        let level = level.map_or(String::new(), |level| format!(" {level}"));
        let so_far = format!("{index} of {}{level} puzzles", self.question.count);
        let note = format!("gave up after {so_far}: no new one was found that meets the order");
        Some((made.reports + 1, Report::from(Finding::UnmetOrder).noting(note)))
    }

    fn made(&self) -> MutexGuard<'_, Made> {
        self.made.lock().expect("no worker panics")
    }
}

/// Two puzzles that share one by chance only cost another try.
fn fingerprint(report: &Report) -> u64 {
    let mut hasher = DefaultHasher::new();
    report.drawing().map(|drawing| drawing.fields()).hash(&mut hasher);
    hasher.finish()
}
