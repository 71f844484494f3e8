//! `generate`: make unique puzzles.

use anyhow::{Result, ensure};
use sudoku_sat::{Entry, Outcome, Series, Status, Topic};

use crate::cli::{Arguments, Bookmark, Event, Run, Workload, input, stderr};

/// What each argument may be to blame for, when no puzzle is found.
const CAUSES: [(&str, &str); 4] = [
    ("input", "the input may have too few solutions to build on"),
    ("invent", "a kind of clue may have no place at this size or under these rules"),
    ("level", "the level may be out of reach"),
    ("clues", "--clues may be too narrow"),
];

pub fn run(args: &Arguments) -> Result<Outcome> {
    let mut run = Run::new(Topic::Generate, args)?;
    run.question.count = args.get("count").unwrap_or(1);
    let rules = match args.has("input") {
        true => rules_in_input(&run)?,
        false => run.question.read_options().empty_entry(run.question.size)?,
    };
    run.choose_seed(args);

    let series = Series::new(&run.solver, &rules, &run.question);
    let puzzles = run.question.count.saturating_mul(run.question.levels.len().max(1) as u64);
    run.batch(series.places(), Workload::Puzzles(puzzles), |place, sink| {
        let line = sink.index() as u64 + 1;
        sink.push(Event::Reached(Bookmark { line, ..Bookmark::default() }));
        let Some((number, report)) = series.make(place, || sink.wait()) else { return };
        if (report.status(), report.outcome()) == (Some(Status::Timeout), Outcome::No) {
            let error = format!("{}\nhint: {}", report.notes().join("; "), why_unmet(args));
            return sink.push(Event::Failed(Outcome::No, error));
        }
        run.print(report, number, 1, sink);
    })
}

fn why_unmet(args: &Arguments) -> String {
    let causes = CAUSES.into_iter().filter_map(|(name, cause)| args.has(name).then_some(cause));
    Vec::from_iter(causes.chain(["there may be no more such puzzles"])).join(", or ")
}

fn rules_in_input(run: &Run) -> Result<Entry> {
    let mut entry = input::only_entry(run.items(), "give one set of constraints")?;
    let size = entry.puzzle.shape().size();
    let fits = run.question.size.is_none_or(|stated| stated == size);
    ensure!(fits, "--size does not match the input, whose size is {size}");
    for note in std::mem::take(&mut entry.notes) {
        stderr::note(&note);
    }
    Ok(entry)
}
