//! `explain`: say why, and what to change.

use anyhow::Result;
use serde_json::{Map, Value};
use sudoku_sat::{
    Ambiguity, Cell, Clue, Contradiction, Digit, Explanation, Fix, Puzzle, Redundancy, Symbols,
};

use super::{counted, for_each_puzzle};
use crate::cli::{
    exit::Exit,
    options::{BatchArgs, EngineArgs},
    reply::{Figures, Reply, Status},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let solver = args.engine.solver();
    Ok(for_each_puzzle(&args.batch, |puzzle, page| {
        let teller = Teller { puzzle, symbols: &page.symbols };
        let reply = match solver.explain(puzzle)? {
            Explanation::Unsolvable(contradiction) => teller.unsolvable(&contradiction),
            Explanation::Multiple(ambiguity) => teller.multiple(&ambiguity),
            Explanation::Unique(redundancy) => teller.unique(redundancy),
        };
        page.print(Some(puzzle), reply);
        Ok(())
    }))
}

fn names<T: ToString>(items: &[T]) -> Vec<String> {
    items.iter().map(T::to_string).collect()
}

/// A reply that carries each list in both the line format and JSON. `caveat` is for when it is cut short.
fn listing(
    status: Status,
    lists: Vec<(&'static str, Vec<String>)>,
    is_complete: bool,
    caveat: &str,
) -> Reply {
    let mut reply = Reply::of(status, Exit::Yes);
    for (name, items) in lists {
        reply.line += &format!(" {name}={}", items.join(","));
        reply.json.push((name, items.into()));
    }
    reply.json.push(("complete", is_complete.into()));
    reply.note =
        (!is_complete).then(|| format!("some questions took too long to settle, so {caveat}"));
    reply
}

struct Teller<'a> {
    puzzle: &'a Puzzle,
    symbols: &'a Symbols,
}

impl Teller<'_> {
    fn unique(&self, redundancy: Redundancy) -> Reply {
        let Redundancy { solution, redundant, is_complete, .. } = redundancy;
        let finding = match &redundant[..] {
            [] if self.puzzle.clues().next().is_none() => "It has no givens to remove.".to_owned(),
            [] if is_complete => {
                "It is minimal: without any one of its clues it would have more.".to_owned()
            }
            [] => "No clue was found to be redundant.".to_owned(),
            [only] => format!("The marked clue is redundant, and can be removed: {only}."),
            all => format!(
                "Any one of these {} could be removed: {}.",
                counted(all.len(), "redundant clue"),
                names(all).join(", ")
            ),
        };
        let reply = listing(
            Status::Unique,
            vec![("redundant", names(&redundant))],
            is_complete,
            "more clues may be redundant",
        );
        let words = format!("Unique: this puzzle has exactly one solution.\n{finding}");
        Reply {
            solutions: vec![solution],
            figures: Figures::These(vec![self.puzzle.clone()]),
            marked: redundant,
            words,
            ..reply
        }
    }

    fn multiple(&self, ambiguity: &Ambiguity) -> Reply {
        let cells = self.puzzle.shape().cells();
        let (mut mended, mut candidates) = (self.puzzle.clone(), self.puzzle.clone());
        ambiguity.add.iter().for_each(|&(cell, digit)| mended.give(cell, digit));
        cells.clone().for_each(|cell| candidates.restrict(cell, ambiguity.candidates(cell)));

        let open = cells.clone().filter(|&cell| ambiguity.candidates(cell).len() > 1).count();
        let spelled: Vec<String> = ambiguity
            .add
            .iter()
            .map(|&(cell, digit)| format!("{cell}={}", self.spell(digit)))
            .collect();
        let words = format!(
            "Multiple solutions: {} can take more than one digit.\n\
             To make it unique, add the {} in the first grid: {}.\n\
             The second grid shows the digits that each cell takes in some solution.",
            counted(open, "cell"),
            counted(spelled.len(), "marked clue"),
            spelled.join(", ")
        );
        let add = ambiguity.add.iter().map(|(cell, digit)| format!("{cell}={digit}")).collect();
        let mut reply = listing(
            Status::Multiple,
            vec![("add", add)],
            ambiguity.is_complete,
            "candidates may be missing, and fewer clues may do",
        );
        let digits_of = |cell: Cell| {
            (
                cell.to_string(),
                ambiguity.candidates(cell).iter().map(Digit::value).collect::<Value>(),
            )
        };
        reply.json.push(("candidates", cells.map(digits_of).collect::<Map<_, _>>().into()));
        let marked = ambiguity.add.iter().map(|&(cell, _)| cell).collect();
        Reply { figures: Figures::These(vec![mended, candidates]), marked, words, ..reply }
    }

    fn unsolvable(&self, contradiction: &Contradiction) -> Reply {
        let Contradiction { conflict, suspects, fixes, remove, is_complete, .. } = contradiction;
        let mut words = vec!["Unsolvable: this puzzle has no solution.".to_owned()];
        words.extend(self.puzzle.flaw().map(|flaw| format!("At a glance, {flaw}.")));
        words.extend(
            fixes.iter().map(|&fix| format!("{} gives it exactly one solution.", self.change(fix))),
        );
        let marked = if conflict.is_empty() {
            words.push("No clue is at fault: no grid meets its rules.".to_owned());
            conflict
        } else if !suspects.is_empty() {
            words.push(format!(
                "Removing any one marked suspect makes it solvable: {}.",
                self.list(suspects)
            ));
            suspects
        } else if !remove.is_empty() {
            let finding = if *is_complete {
                "No single clue is at fault"
            } else {
                "No single clue was found at fault"
            };
            words.push(format!(
                "{finding}. Removing all the marked ones makes it solvable: {}.",
                self.list(remove)
            ));
            remove
        } else {
            conflict
        };
        if !conflict.is_empty() {
            words.push(format!(
                "The conflict, {} that cannot hold together: {}.",
                counted(conflict.len(), "clue"),
                self.list(conflict)
            ));
        }
        let lists = vec![
            ("conflict", names(conflict)),
            ("suspects", names(suspects)),
            ("fixes", names(fixes)),
            ("remove", names(remove)),
        ];
        let reply = listing(
            Status::Unsolvable,
            lists,
            *is_complete,
            "the conflict may have needless clues, and suspects may be missing",
        );
        Reply {
            marked: marked.iter().flat_map(|clue| clue.cells(self.puzzle)).collect(),
            words: words.join("\n"),
            ..reply
        }
    }

    fn spell(&self, digit: Digit) -> String {
        self.symbols.spell(digit, self.puzzle.shape())
    }

    fn name(&self, clue: Clue) -> String {
        let cage = self.puzzle.cages().iter().find(|cage| Clue::Cage(cage.anchor()) == clue);
        cage.map_or(clue.to_string(), ToString::to_string)
    }

    fn list(&self, clues: &[Clue]) -> String {
        clues.iter().map(|&clue| self.name(clue)).collect::<Vec<_>>().join(", ")
    }

    fn change(&self, fix: Fix) -> String {
        match fix {
            Fix::Digit(cell, digit) => match self.puzzle.given(cell) {
                Some(given) => {
                    format!("Changing {cell} from {} to {}", self.spell(given), self.spell(digit))
                }
                None => format!("Setting {cell} to {}", self.spell(digit)),
            },
            Fix::Sum(_, sum) => format!("Changing the sum of {} to {sum}", self.name(fix.clue())),
            _ => format!("The change {fix}"),
        }
    }
}
