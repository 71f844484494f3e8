//! How long a new puzzle of each level takes.

use std::time::Instant;

use anyhow::{Result, bail, ensure};
use sudoku_sat::{Graded, Level, Order, Ordered, Puzzle, Shape, Solver};

use crate::figures::{median, sorted};

const PUZZLES: u64 = 40;

pub fn measure(shape: Shape, order: Order) -> Result<()> {
    let (solver, empty) = (Solver::new(), Puzzle::empty(shape));
    for &level in Level::ALL {
        let order = order.clone().level(level);
        let mut times = Vec::new();
        for seed in 0..PUZZLES {
            let started = Instant::now();
            let Ordered::Made(made) = solver.generate_to_order(&empty, &order, seed)? else {
                bail!("seed {seed} gave no {level} puzzle");
            };
            times.push(started.elapsed().as_secs_f64());
            ensure!(
                matches!(solver.grade(&made.puzzle)?, Graded::Unique(grade) if grade.level == level),
                "the puzzle of seed {seed} is not {level}"
            );
        }
        let (mean, times) = (times.iter().sum::<f64>() / PUZZLES as f64, sorted(times));
        let slowest = times[times.len() - 1];
        println!(
            "{level}: median {:.2} s, mean {mean:.2} s, slowest {slowest:.2} s",
            median(times)
        );
    }
    Ok(())
}
