//! Every budget and threshold of the searches, each with its reason.
//!
//! They decide how fast an answer comes and when a bounded search gives up, never what is true.
//! A budget is an amount of work, so it runs out at the same point on every machine.

use std::{ops::RangeInclusive, time::Duration};

use super::Settings;
use crate::{
    Encoding, Puzzle, Shape,
    encoding::{Implied, Recipe},
    puzzle::constraint::kinds::FROM_ZERO,
    sat::{Cnf, Pace, Work, seconds},
};

// Solving and counting

/// With this many givens, a classic 9x9 takes hardly any search.
pub(crate) const WELL_CLUED: usize = 30;
/// Above this size, a formula is large whatever the clues.
pub(crate) const LARGEST_SMALL: usize = 16;
/// Up to this size the engine's own guesses fill an empty grid at once.
pub(crate) const LARGEST_UNAIDED: usize = 25;
/// With its usual guesses, the engine takes 20 s to connect 1,024 free cells, and no time at all with false ones.
pub(crate) const LARGEST_UNAIDED_AREA: usize = 256;
/// An engine for each thread would take too much memory with more clauses than this.
const LARGEST_DIVIDED: usize = 4_000_000;
/// A larger formula takes longer to load again, so it is given longer before it is divided.
const WORK_PER_CLAUSE: Work = 20;
/// Blocking clauses slow an engine down, so at this many the work is split between two fresh ones.
pub(crate) const MAX_BLOCKED: usize = 256;
/// Before that split, finding the cells that never vary gets this much. It makes both formulas smaller.
pub(crate) const SETTLING_BUDGET: Work = seconds(0.005);
/// The cubes that are searched side by side. Their results are held until those before are in.
pub(crate) const CUBES_AT_ONCE: usize = 64;
/// With more cubes waiting, new ones go first, so that the queue stops growing.
pub(crate) const LONGEST_CUBE_QUEUE: usize = 256;
/// A second engine joins a search after this long, and looks this often whether it is still wanted.
pub(crate) const RACE_PAUSE: Duration = Duration::from_millis(20);
/// Where counting stops unless a limit is given, so that an empty grid gets an answer too.
pub(crate) const COUNT_LIMIT: u64 = 10_000;
/// Saying whether a solution is the only one is a courtesy, which must not delay the solution.
pub(crate) const QUICK_CHECK_BUDGET: Work = seconds(0.3);

// Estimating, by random walks

/// The walks end when the interval reaches down by only this share of the estimate.
pub(crate) const ESTIMATE_SPREAD: f64 = 0.05;
/// Fewer walks than this may look alike by chance, so they are not taken at their word on that.
pub(crate) const SURE_WALKS: usize = 200;
/// They also end after this much work, so that a person gets an answer.
pub(crate) const ESTIMATE_BUDGET: Work = seconds(12.0);
/// With fewer walks than this there is no interval to trust, so they are made whatever they cost.
pub(crate) const FEWEST_WALKS: usize = 24;

// The warm engine, which sparse 9x9 puzzles share

/// How many of the 729 placements its puzzles leave open. With fewer, a fresh formula is faster.
/// With more there are nearly always several solutions, and those need a fresh engine anyway.
pub(crate) const WARM_OPEN: RangeInclusive<usize> = 300..=360;
/// More givens than this always leave too few open, so there is no need to count.
pub(crate) const WARM_MOST_GIVENS: usize = 20;
/// What one puzzle teaches the engine only slows the next, so it is replaced this often.
pub(crate) const WARM_PUZZLES: usize = 100;

// Explaining and minimizing, which try many puzzles with the same rules

/// For a variant or a large grid, all the trials of one stage, so that a person gets an answer.
pub(crate) const STAGE_BUDGET: Work = seconds(15.0);
/// One trial on a grid larger than 9x9, which has many clues, most of them quick to decide.
pub(crate) const LARGE_TRIAL_BUDGET: Work = seconds(0.2);
/// One trial on a smaller variant, which has few clues, some of them slow to decide.
pub(crate) const SMALL_TRIAL_BUDGET: Work = seconds(2.0);
/// A shrinking budget stops here, where the easy trials still fit.
pub(crate) const LEAST_TRIAL_BUDGET: Work = seconds(0.02);
/// A trial that takes the shared engine longer is faster with a formula of its own.
pub(crate) const SHARED_TRIAL_BUDGET: Work = seconds(0.05);
/// Each such trial costs a new shared engine, so after this many there is no more sharing.
pub(crate) const MAX_SHARED_ENGINES: usize = 4;
/// The solutions that are compared to choose the givens that an ambiguous puzzle lacks.
pub(crate) const MAX_SAMPLES: usize = 200;
/// More samples only make that choice a little better, so listing them gets little work.
pub(crate) const SAMPLING_BUDGET: Work = seconds(0.1);
/// Most ambiguous puzzles have no mistyped given, so the search for one is short.
pub(crate) const TYPO_BUDGET: Work = seconds(1.0);
/// A puzzle that lacks more clues than this is unfinished, not mistyped.
pub(crate) const MOST_ADDED_FOR_TYPO: usize = 8;

// Generating

/// How often every band and stack of a regular grid is refilled, to lose the pattern.
pub(crate) const MIXING_ROUNDS: usize = 3;
/// This many blank lines are still easy to refill at random, on the largest grid too.
pub(crate) const LINES_PER_REFILL: usize = 6;
/// A refill that takes longer is skipped, which only leaves the grid a little more regular.
pub(crate) const REFILL_BUDGET: Work = seconds(0.5);
/// An order may be impossible, so the tries end. For a classic 9x9 these take a few seconds.
pub(crate) const ORDER_TRIES: usize = 1500;
/// All the tries together, where one can take long.
pub(crate) const ORDER_BUDGET: Work = seconds(20.0);
/// One trade of cells between regions. One that takes longer is not made.
pub(crate) const TRADE_BUDGET: Work = seconds(0.02);
/// Drawing a clue at random and judging it.
pub(crate) const WORK_PER_PROPOSAL: usize = 16;
/// A draft that takes longer to prove unique would be no puzzle for people.
pub(crate) const DRAFT_CHECK_BUDGET: Work = seconds(0.2);
/// The first try at invented clues. Unlike thinning out givens, it has no stages with bounds of their own.
pub(crate) const INVENTING_BUDGET: Work = seconds(120.0);

// Hints and grades, which look for small unsatisfiable cores

/// For a variant or a large grid, all the reasons of one path, so that a person gets an answer.
pub(crate) const PATH_BUDGET: Work = seconds(20.0);
/// What one clue says by itself is nearly always quick to learn. If not, it is left to the search.
pub(crate) const READING_BUDGET: Work = seconds(0.05);
/// The way to one digit, in a puzzle with hidden cells or unknown regions.
pub(crate) const UNKNOWNS_BUDGET: Work = seconds(0.7);
/// In such a puzzle, a reason with more facts could not be told, and a digit would help more.
pub(crate) const MOST_FACTS_ON_UNKNOWNS: usize = 10;
/// Of the digits that some removals lead to, this many are compared for the shortest way there.
pub(crate) const COMPARED_DIGITS: usize = 5;
/// When time or work has run out, this much more goes to telling the steps found so far.
pub(crate) const WINDING_UP_BUDGET: Work = seconds(0.3);
/// One core, in each round. Short reasons are found fast, so a later round is needed only without any.
pub(crate) const CORE_BUDGETS: [Work; 3] = [seconds(0.01), seconds(0.1), seconds(2.0)];
/// A round gives up on this many candidates before it settles for what it has.
pub(crate) const MOST_GIVEN_UP: usize = 12;
/// It also settles when its cores have this many facts in all, as only the hardest positions do.
pub(crate) const MOST_CORE_FACTS: usize = 6000;
/// A core depends on the order of the facts, so this many seeded orders follow the planned ones.
pub(crate) const CORE_SHUFFLES: u32 = 8;
/// Shrinking a core takes a call for each fact, so only this many of the smallest are shrunk.
pub(crate) const PROMISING: usize = 20;
/// The level above a converted puzzle is a courtesy, which must not delay the book.
pub(crate) const QUICK_LEVEL_BUDGET: Work = seconds(0.2);
/// On a larger grid, that work would not even load the formula.
pub(crate) const QUICK_LEVEL_SIZE: usize = 25;
/// Nor would it with more constraints than this.
pub(crate) const QUICK_LEVEL_CONSTRAINTS: usize = 200;

pub(crate) fn is_above_9x9(puzzle: &Puzzle) -> bool {
    puzzle.shape().digit_count() > Shape::CLASSIC.digit_count()
}

/// Walks share the loading of a formula. Slow ones come fewer at a time, so that they stop near their budget.
pub(crate) fn walks_per_engine(puzzle: &Puzzle) -> usize {
    if needs_budget(puzzle) || is_above_9x9(puzzle) { 2 } else { 8 }
}

pub(crate) fn trial_budget(puzzle: &Puzzle) -> Work {
    if is_above_9x9(puzzle) { LARGE_TRIAL_BUDGET } else { SMALL_TRIAL_BUDGET }
}

/// A draft that takes longer to grade is taken to be too hard. A larger grid has more steps and longer ones.
pub(crate) fn draft_grade_budget(shape: Shape) -> Work {
    let cells = shape.cell_count().max(Shape::CLASSIC.cell_count()) as Work;
    seconds(0.2) * cells.pow(2) / (Shape::CLASSIC.cell_count() as Work).pow(2)
}

/// What is known of a search when its engine is loaded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// Nothing yet. Most first tries are short.
    FirstTry,
    /// It has many solutions, and goes on listing them.
    Listing,
    /// It may be long, or be asked many questions.
    Open,
}

pub(crate) fn recipe(settings: &Settings, puzzle: &Puzzle, outlook: Outlook) -> Recipe {
    // Without boxes there are no segments to speak of.
    let is_heavy = puzzle.shape().digit_count() > LARGEST_SMALL
        || (!puzzle.other_constraints().is_empty() && !puzzle.domains.has_unknown_regions());
    let encoding =
        settings.encoding.unwrap_or(if is_heavy { Encoding::Segments } else { Encoding::Reduced });
    let is_ours = encoding == Encoding::Reduced && settings.external.is_none();
    let is_trimmed = is_ours && is_plain_9x9(puzzle);
    // The more givens, the shorter the search, and the less it pays to load clauses that prune it.
    let implied = match puzzle.given_count() {
        _ if is_ours && outlook == Outlook::Listing && is_classic_9x9(puzzle) => Implied::Short,
        n if is_trimmed && n >= WELL_CLUED => Implied::None,
        n if is_trimmed && n >= 18 => Implied::Short,
        _ => Implied::All,
    };
    Recipe { implied, at_most_one: settings.at_most_one, ..Recipe::of(encoding) }
}

fn is_classic_9x9(puzzle: &Puzzle) -> bool {
    puzzle.shape() == Shape::CLASSIC && puzzle.is_classic()
}

/// A classic 9x9 with only givens. The hardest takes milliseconds.
pub(crate) fn is_plain_9x9(puzzle: &Puzzle) -> bool {
    is_classic_9x9(puzzle) && !puzzle.has_pencilmarks()
}

/// Classic rules on a small grid ask no question that takes long, so only others get budgets.
pub(crate) fn needs_budget(puzzle: &Puzzle) -> bool {
    puzzle.shape().digit_count() > LARGEST_SMALL || !puzzle.is_classic()
}

/// Whether it has rules of the general kinds, whose helper variables carry much of the reasoning.
pub(crate) fn has_general_rules(puzzle: &Puzzle) -> bool {
    puzzle
        .constraints()
        .iter()
        .any(|constraint| !constraint.is_well_known() && !constraint.is(&FROM_ZERO))
}

/// Avoiding varisat's sweeps speeds up a short search by an eighth, and slows a long one. In a
/// listing, every blocking clause would set one off.
pub(crate) fn avoids_sweeps(puzzle: &Puzzle, outlook: Outlook) -> bool {
    match outlook {
        Outlook::Listing => true,
        _ if is_plain_9x9(puzzle) => (1..WELL_CLUED).contains(&puzzle.given_count()),
        Outlook::FirstTry => !puzzle.is_classic() && !is_above_9x9(puzzle),
        Outlook::Open => false,
    }
}

pub(crate) fn pace(puzzle: &Puzzle) -> Pace {
    if puzzle.shape().digit_count() > LARGEST_SMALL {
        Pace::LongAndLarge
    } else if has_general_rules(puzzle) {
        Pace::FrequentRestarts
    } else if puzzle.has_pencilmarks() || !puzzle.is_classic() {
        Pace::Long
    } else {
        Pace::Short
    }
}

/// The work that an engine gets before its search is divided, unless it is to run to the end.
pub(crate) fn division_budget(
    settings: &Settings,
    puzzle: &Puzzle,
    cnf: &Cnf,
    depth: usize,
) -> Option<Work> {
    if settings.external.is_some() || cnf.clause_count() > LARGEST_DIVIDED {
        return None;
    }
    // A model costs work too. Growing with the depth, even the smallest budget comes to suffice.
    let least = (cnf.variable_count().max(1) * depth * depth) as Work;
    let for_loading = WORK_PER_CLAUSE * cnf.clause_count() as Work;
    #[cfg(test)]
    if let Some(work) = settings.divide_after {
        return Some(work + least + for_loading * depth.saturating_sub(1) as Work);
    }
    // Watching the engine slows it, so it is not done where no search is long.
    let is_short = is_plain_9x9(puzzle) || (puzzle.shape().digit_count() < 9 && depth == 0);
    // Each cube would have to learn again all that one engine learns about the helper variables.
    let base = match depth {
        _ if has_general_rules(puzzle) => seconds(30.0),
        0 => seconds(0.5),
        _ => seconds(4.0),
    };
    (!is_short).then_some(base + least + for_loading)
}

/// A search is divided on one more cell until it has this many cubes.
pub(crate) fn fewest_cubes(depth: usize) -> usize {
    if depth == 0 { 20 } else { 4 }
}

/// The budget of each restart, as a multiple of the usual one. They all come before the search is divided.
pub(crate) fn restarts(puzzle: &Puzzle) -> impl Iterator<Item = Work> {
    // On a large grid the time swings widely with the order of the variables.
    let count = if puzzle.shape().digit_count() > LARGEST_SMALL { 16 } else { 0 };
    (0..count).map(|restart| 1 << (restart / 4))
}
