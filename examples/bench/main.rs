//! Times whole runs of the command-line tool against rivals, and verifies what each one prints.
//!
//! Contenders take turns within each round and are compared round by round, because a machine's
//! speed drifts. See `docs/performance.md`.

mod contender;
mod puzzles;
mod verify;

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use clap::{Parser, ValueEnum};
use sudoku_sat::{Puzzle, Shape, Solver};

use contender::Contender;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Task {
    Check,
    Solve,
    /// As many puzzles as the seeded set has
    Generate,
    /// In this process: the median time for one puzzle
    Explain,
    /// In this process: the time for each solution of an empty grid, early and late
    Count,
}

#[derive(Parser)]
struct Args {
    /// Puzzle files [default: a seeded set of minimal 9x9 puzzles]
    files: Vec<PathBuf>,
    #[arg(long, default_value = "check")]
    task: Task,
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
    if args.task == Task::Count {
        return count();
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
        if args.task == Task::Explain { explain(&puzzles)? } else { race(&args, &puzzles)? }
    }
    Ok(())
}

fn contenders(args: &Args, puzzles: &[Puzzle]) -> Result<Vec<Contender>> {
    let count = puzzles.len();
    let (command, qqwing) = match args.task {
        Task::Check => ("check".to_owned(), "--solve --count-solutions".to_owned()),
        Task::Solve => ("solve".to_owned(), "--solve".to_owned()),
        Task::Generate => {
            (format!("generate --seed 1 --count {count}"), format!("--generate {count}"))
        }
        Task::Explain | Task::Count => bail!("this task has no rivals"),
    };
    let mut all = vec![Contender::ours(&command, "")?];
    for options in &args.against {
        all.push(Contender::ours(&command, options)?);
    }
    all.extend(args.peer.iter().map(|command| Contender::peer(command)));
    if all.len() == 1 {
        all.push(Contender::ours(&command, "--encoding standard")?);
        let is_plain =
            |puzzle: &Puzzle| puzzle.shape() == Shape::CLASSIC && puzzle.to_string().len() == 81;
        if puzzles.iter().all(is_plain) && Contender::peer("qqwing --version").run("").is_ok() {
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
        let input: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        let mut outputs = vec![String::new(); contenders.len()];
        for turn in 0..contenders.len() {
            let index = (turn + round as usize) % contenders.len();
            let (time, output) = contenders[index].run(&input)?;
            seconds[index].push(time.as_secs_f64());
            outputs[index] = output;
        }
        for (contender, output) in contenders.iter().zip(&outputs) {
            let verdict = match args.task {
                Task::Generate => verify::generated(output, puzzles.len()),
                _ => verify::answers(output, &puzzles, &outputs[0]),
            };
            verdict.with_context(|| format!("{} is wrong", contender.name))?;
        }
    }
    for (index, (contender, times)) in contenders.iter().zip(&seconds).enumerate() {
        let ratios = sorted(times.iter().zip(&seconds[0]).map(|(theirs, ours)| theirs / ours));
        let spread = format!("({:.2} to {:.2})", ratios[0], ratios[ratios.len() - 1]);
        let comparison = format!("the default is {:.2} times as fast {spread}", median(&ratios));
        let time = median(&sorted(times.iter().copied()));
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
        median(&times),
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

fn sorted(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values
}

fn median(sorted: &[f64]) -> f64 {
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}
