//! Times whole runs of the command-line tool against rivals, and verifies what each one prints.
//!
//! Contenders take turns within each round and are compared round by round, because a machine's
//! speed drifts. See `docs/performance.md`.

mod contender;
mod drawn;
mod figures;
mod orders;
mod paths;
mod puzzles;
mod tables;
mod timed;
mod verify;

use std::{
    num::NonZeroUsize,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use clap::{Parser, ValueEnum};
use itertools::Itertools;
use sudoku_sat::{Order, Puzzle, Shape, Solver};

use contender::Contender;
use figures::{median, sorted};

/// The allocator that the tool has, for the tasks that run in this process.
#[cfg(not(feature = "python"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Task {
    Check,
    Solve,
    /// As many puzzles as the seeded set has
    Generate,
    /// In this process: the time to invent a killer of each level
    Killers,
    /// In this process: the time to generate a Samurai of each level
    Samurai,
    /// In this process: the median time for one puzzle
    Explain,
    /// In this process: how long hints are, whether they need chains, and the grades and their time
    Paths,
    /// Up to the usual limit. Without files, in this process: the time for each solution of an empty grid, early and late
    Count,
    /// In this process, from a table with `puzzle` and --rating: how well grades agree, and their time
    Grade,
    /// In this process, from a table with `position` and `facts`: how often the first step is as small
    Hint,
    /// In this process, from a table with `id` and `json` or `name` and `text`, and with `verdict` and `iss_ms`: the speed of check against those times, for each `set`. A row without its puzzle takes that of its name from a further file
    Timed,
    /// In this process, from a table with `id`, `payload` and `solution`: how many SudokuPad puzzles get an answer
    Drawn,
}

#[derive(Parser)]
struct Args {
    /// Puzzle files [default: a seeded set of minimal 9x9 puzzles]
    files: Vec<PathBuf>,
    #[arg(long, default_value = "check")]
    task: Task,
    /// Options for the contender that the others are compared with
    #[arg(long, value_name = "OPTIONS", default_value = "", allow_hyphen_values = true)]
    ours: String,
    /// Start a process for each puzzle, so that threads have to share one
    #[arg(long)]
    alone: bool,
    /// The column that grades are compared with
    #[arg(long, default_value = "rating")]
    rating: String,
    /// How many times slower this machine is than the one that a table's times come from
    #[arg(long, default_value = "1")]
    scale: f64,
    /// The threads of a timed check
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
    /// Other options to run sudoku-sat with; repeatable [default: --encoding standard, and qqwing]
    #[arg(long, value_name = "OPTIONS", allow_hyphen_values = true)]
    against: Vec<String>,
    /// A command that reads puzzle lines and prints verdicts or grids; repeatable
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    #[arg(long, default_value = "5", value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
    /// Give each round its own relabelled and reordered copies of classic puzzles
    #[arg(long)]
    reshuffle: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    match args.task {
        Task::Count if args.files.is_empty() => return count(),
        Task::Timed => {
            let tables: Vec<_> = args.files.iter().map(|file| tables::read(file)).try_collect()?;
            return timed::compare(&tables, args.scale, args.rounds, args.threads);
        }
        Task::Killers => {
            return orders::measure(Shape::CLASSIC, Order::default().invent("cage".parse()?));
        }
        Task::Samurai => return orders::measure(Shape::board("samurai")?, Order::default()),
        _ => {}
    }
    if matches!(args.task, Task::Grade | Task::Hint | Task::Drawn) {
        return args.files.iter().try_for_each(|file| {
            let rows = tables::read(file)?;
            println!("{}: {} rows", file.display(), rows.len());
            match args.task {
                Task::Grade => tables::grades(&rows, &args.rating),
                Task::Hint => tables::first_steps(&rows),
                _ => drawn::measure(&rows),
            }
        });
    }
    let mut sets = Vec::new();
    for file in &args.files {
        sets.push((file.display().to_string(), puzzles::read(file)?));
    }
    if sets.is_empty() {
        sets.push(("seeded set".to_owned(), puzzles::seeded()?));
    }
    for (name, puzzles) in sets {
        println!("{name}: {} puzzles", puzzles.len());
        match args.task {
            Task::Explain => explain(&puzzles)?,
            Task::Paths => paths::measure(&puzzles)?,
            _ => race(&args, &puzzles)?,
        }
    }
    Ok(())
}

fn contenders(args: &Args, puzzles: &[Puzzle]) -> Result<Vec<Contender>> {
    let count = puzzles.len();
    let (command, qqwing) = match args.task {
        Task::Check => ("check".to_owned(), "--solve --count-solutions".to_owned()),
        Task::Solve => ("solve".to_owned(), "--solve".to_owned()),
        Task::Count => ("count".to_owned(), String::new()),
        Task::Generate => {
            (format!("generate --seed 1 --count {count}"), format!("--generate {count}"))
        }
        _ => bail!("this task has no rivals"),
    };
    let mut all = vec![Contender::ours(&command, &args.ours)?];
    for options in &args.against {
        all.push(Contender::ours(&command, options)?);
    }
    all.extend(args.peer.iter().map(|command| Contender::peer(command)));
    if all.len() == 1 {
        all.push(Contender::ours(&command, "--encoding standard")?);
        let is_plain =
            |puzzle: &Puzzle| puzzle.shape() == Shape::CLASSIC && puzzle.to_string().len() == 81;
        // It has no limit to count up to.
        let can_run = args.task != Task::Count && puzzles.iter().all(is_plain);
        if can_run && Contender::peer("qqwing --version").run("").is_ok() {
            all.push(Contender::peer(&format!("qqwing {qqwing} --one-line")));
        }
    }
    Ok(all)
}

fn race(args: &Args, puzzles: &[Puzzle]) -> Result<()> {
    let contenders = contenders(args, puzzles)?;
    let mut seconds = vec![Vec::new(); contenders.len()];
    for round in 0..args.rounds {
        let puzzles =
            if args.reshuffle { puzzles::reshuffled(puzzles, round)? } else { puzzles.to_vec() };
        let batches = puzzles.chunks(if args.alone { 1 } else { puzzles.len() });
        let inputs: Vec<String> = batches
            .map(|batch| batch.iter().map(|puzzle| format!("{puzzle}\n")).collect())
            .collect();
        let mut outputs = vec![String::new(); contenders.len()];
        for turn in 0..contenders.len() {
            let index = (turn + round as usize) % contenders.len();
            let runs: Vec<_> =
                inputs.iter().map(|input| contenders[index].run(input)).collect::<Result<_>>()?;
            seconds[index].push(runs.iter().map(|(time, _)| time.as_secs_f64()).sum::<f64>());
            outputs[index] = runs.into_iter().map(|(_, output)| output).collect();
        }
        for (contender, output) in contenders.iter().zip(&outputs) {
            let verdict = match args.task {
                Task::Generate => verify::generated(output, puzzles.len()),
                Task::Count => verify::counts(output, puzzles.len(), &outputs[0]),
                _ => verify::answers(output, &puzzles, &outputs[0]),
            };
            verdict.with_context(|| format!("{} is wrong", contender.name))?;
        }
    }
    for (index, (contender, times)) in contenders.iter().zip(&seconds).enumerate() {
        let ratios = sorted(times.iter().zip(&seconds[0]).map(|(theirs, ours)| theirs / ours));
        let spread = format!("({:.2} to {:.2})", ratios[0], ratios[ratios.len() - 1]);
        let comparison = format!("the first is {:.2} times as fast {spread}", median(ratios));
        let time = median(times.iter().copied());
        println!(
            "  {:<44} {time:9.3} s  {}",
            contender.name,
            if index == 0 { "" } else { &comparison }
        );
    }
    Ok(())
}

fn explain(puzzles: &[Puzzle]) -> Result<()> {
    let mut times = Vec::new();
    for puzzle in puzzles {
        times.push(timed(|| Solver::new().explain(puzzle))?.as_secs_f64() * 1e3);
    }
    let times = sorted(times);
    println!(
        "  explain: median {:.1} ms, slowest {:.1} ms",
        median(times.clone()),
        times[times.len() - 1]
    );
    Ok(())
}

fn count() -> Result<()> {
    let empty = Puzzle::empty(Shape::CLASSIC);
    for (limit, repeats) in [(1_000, 100), (100_000, 1)] {
        let time =
            timed(|| (0..repeats).try_for_each(|_| Solver::new().count(&empty, limit).map(drop)))?;
        println!(
            "counting to {limit}: {:.0} µs a solution",
            time.as_secs_f64() * 1e6 / (limit * repeats) as f64
        );
    }
    Ok(())
}

fn timed<T, E>(work: impl FnOnce() -> Result<T, E>) -> Result<Duration, E> {
    let start = Instant::now();
    work().map(|_| start.elapsed())
}
