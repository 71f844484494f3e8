//! How hard a puzzle is for a person.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{
    Aim, Effort, Inference, Position, Technique, Tutor,
    singles::{Single, Spotting},
    within_bound,
};
use crate::{
    Error, Grid, Puzzle, Verdict,
    search::{Context, Seen, Settings, policy},
};

named! {
    /// What a puzzle needs at its hardest point.
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[non_exhaustive]
    pub enum Level {
        /// Hidden singles only, and clues that can be read at a glance.
        Easy = "easy",
        /// Naked singles too, and what any one clue leaves for its own cells.
        Medium = "medium",
        /// Steps with one or two facts.
        Hard = "hard",
        /// Steps with three or four.
        Expert = "expert",
        /// More.
        Extreme = "extreme",
    }
}

/// How hard a unique puzzle is.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Grade {
    /// The level.
    pub level: Level,
    /// It rises with difficulty. Its whole part is 1 for hidden singles, 2 with naked ones, and
    /// otherwise 2 more than the depth. Its fraction grows as hidden singles get scarce.
    pub score: f64,
    /// The most facts in any step beyond the medium level, or else 0. A clue can count as several.
    pub depth: usize,
    /// The techniques on one path, the more familiar first.
    pub techniques: Vec<&'static str>,
    /// If false, the bound on the work stopped the path early. The puzzle then counts as extreme.
    pub is_complete: bool,
    /// If false, some search was cut short, and the depth may be too high.
    pub is_thorough: bool,
}

/// The result of [`Solver::grade`](crate::Solver::grade).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub enum Graded {
    /// The puzzle has no solution.
    Unsolvable,
    /// The puzzle is unique, and this hard.
    Unique(Grade),
    /// The puzzle has several solutions.
    Multiple,
}

/// The least depth of an extreme puzzle.
const EXTREME_DEPTH: usize = 5;

pub(crate) fn grade(context: &Context, puzzle: &Puzzle) -> Result<Graded, Error> {
    Ok(match context.check(puzzle)? {
        Verdict::Unsolvable => Graded::Unsolvable,
        Verdict::Multiple(..) => Graded::Multiple,
        Verdict::Unique(solution) => {
            Graded::Unique(grade_up_to(context, puzzle, &solution, Level::Extreme)?)
        }
    })
}

/// The level of a unique puzzle, if a moment's work can tell. That is bounded by work done, so it
/// gives up on the same puzzles on every machine.
pub(crate) fn quick_level(settings: &Settings, puzzle: &Puzzle) -> Option<Level> {
    let is_large = puzzle.shape().digit_count() > policy::QUICK_LEVEL_SIZE;
    if is_large || puzzle.other_constraints().len() > policy::QUICK_LEVEL_CONSTRAINTS {
        return None;
    }
    let context = settings.built_in().start().within(policy::QUICK_LEVEL_BUDGET);
    let Verdict::Unique(solution) = context.check(puzzle).ok()? else { return None };
    let grade = grade_up_to(&context, puzzle, &solution, Level::Expert).ok()?;
    grade.is_complete.then_some(grade.level)
}

#[derive(Default)]
struct Tally {
    depth: usize,
    /// Whether it took a naked single, or a clue that is as much work.
    takes_working: bool,
    techniques: BTreeSet<Technique>,
    /// The sum, over all placements, of one over one more than the digits in plain sight.
    scarcity: f64,
}

impl Tally {
    fn level(&self) -> Level {
        match self.depth {
            0 if self.takes_working => Level::Medium,
            0 => Level::Easy,
            1..=2 => Level::Hard,
            3..EXTREME_DEPTH => Level::Expert,
            _ => Level::Extreme,
        }
    }

    fn walk(&mut self, tutor: &mut Tutor, start: Position, hardest: Level) -> Result<(), Error> {
        let mut position = start;
        while !position.is_solved() && self.level() <= hardest {
            tutor.limits.check()?;
            let steps = self.easiest(tutor, &position, hardest)?;
            if steps.is_empty() {
                break;
            }
            for step in steps {
                self.techniques.insert(step.technique(&position));
                step.apply(&mut position);
            }
        }
        Ok(())
    }

    /// Counts the easiest thing to do, which is one digit or some removals.
    fn easiest(
        &mut self,
        tutor: &mut Tutor,
        position: &Position,
        hardest: Level,
    ) -> Result<Vec<Inference>, Error> {
        let singles = position.singles();
        let single = singles.iter().min();
        let is_naked = single.is_some_and(|single| single.spotting == Spotting::Naked);
        let efforts: &[Effort] = match single {
            Some(_) if is_naked && self.level() == Level::Easy => &[Effort::Glance],
            Some(_) => &[],
            None => &Effort::ALL,
        };
        for &effort in efforts {
            // Whatever comes next is too hard, so it need not be found.
            match (hardest, effort) {
                (Level::Easy, Effort::Working) => self.takes_working = true,
                (Level::Medium, Effort::Facts(_)) => self.depth = 1,
                _ => {}
            }
            if self.level() > hardest {
                return Ok(Vec::new());
            }
            let readings = tutor.readings(position, effort)?;
            match effort {
                _ if readings.is_empty() => continue,
                Effort::Glance => {}
                Effort::Working | Effort::Tracing => self.takes_working = true,
                Effort::Facts(count) => self.depth = self.depth.max(count),
            }
            let digits = || readings.iter().filter(|reading| reading.places.is_some());
            let Some(digit) = digits().next() else { return Ok(readings) };
            self.scarcity += 1.0 / (1.0 + OUT_OF_THE_WAY * digits().count() as f64);
            return Ok(vec![digit.clone()]);
        }
        if let Some(single) = single {
            self.scarcity += 1.0 / (1.0 + plain_sight(&singles));
            self.takes_working |= is_naked;
            return Ok(vec![Inference::placing(single.fact, single.candidate)]);
        }
        let Some(reason) = tutor.reason(position, Aim::Within(self.depth))? else {
            return Ok(Vec::new());
        };
        self.depth = self.depth.max(reason.facts.iter().map(|&fact| position.weight(fact)).sum());
        Ok(Vec::from_iter(Inference::removing(reason.facts, vec![reason.target])))
    }
}

/// What a digit in plain sight counts for, unless it is a hidden single in a box.
const OUT_OF_THE_WAY: f64 = 0.25;

/// How many placements a player can see at a glance. People scan boxes far more than lines, and a
/// naked single shows only once the candidates are worked out.
fn plain_sight(singles: &[Single]) -> f64 {
    let offers = singles.iter().map(|single| (single.candidate, single.spotting));
    let easiest = offers.sorted_unstable().dedup_by(|a, b| a.0 == b.0);
    let weight = |(_, spotting)| match spotting {
        Spotting::HiddenInBox => 1.0,
        Spotting::HiddenInLine => OUT_OF_THE_WAY,
        Spotting::Naked => 0.0,
    };
    easiest.map(weight).sum()
}

/// The grade. If the puzzle proves harder than `hardest`, only its level is right, as a least one.
pub(crate) fn grade_up_to(
    context: &Context,
    puzzle: &Puzzle,
    solution: &Grid,
    hardest: Level,
) -> Result<Grade, Error> {
    let position = Position::of(puzzle);
    let mut seen = Seen::nothing(puzzle.shape());
    seen.record(solution.clone());
    let mut tutor = Tutor::new(context, &position, seen);
    let mut tally = Tally::default();
    let is_complete = within_bound(tally.walk(&mut tutor, position, hardest))?.is_some();
    if !is_complete {
        tally.depth = tally.depth.max(EXTREME_DEPTH);
    }
    let whole = if tally.level() == Level::Easy { 1 } else { 2 + tally.depth };
    let fraction = tally.scarcity / (tally.scarcity + puzzle.shape().digit_count() as f64);
    Ok(Grade {
        level: tally.level(),
        score: (whole as f64 * 1000.0 + (fraction * 1000.0).floor()) / 1000.0,
        depth: tally.depth,
        techniques: tally.techniques.iter().map(|technique| technique.name()).unique().collect(),
        is_complete,
        is_thorough: !tutor.was_cut_short,
    })
}
