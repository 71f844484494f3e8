//! Explanations in words and in fields.

use serde_json::{Map, Value};

use super::{Report, Status, record::Figures};
use crate::{
    Ambiguity, Cell, Clue, Contradiction, Digit, Drawing, Explanation, Fix, Redundancy,
    words::{counted, names},
};

/// More fixes than this point at no one mistake, so the words only count them.
const MOST_FIXES_TOLD: usize = 8;

impl Report<'_> {
    /// What [`Solver::explain`](crate::Solver::explain) found.
    pub fn explain(drawing: Drawing, explanation: &Explanation) -> Self {
        match explanation {
            Explanation::Unsolvable(contradiction) => unsolvable(&drawing, contradiction),
            Explanation::Multiple(ambiguity) => multiple(&drawing, ambiguity),
            Explanation::Unique(redundancy) => unique(&drawing, redundancy),
        }
    }

    /// Only the verdict is told, because a change that mends the rules as read may spoil the puzzle.
    pub(crate) fn without_offers(mut self) -> Self {
        self.words.truncate(1);
        Self { figures: Figures::Puzzle, marked: Vec::new(), ..self }
    }

    /// Adds a list to the record, and to the line if it is wanted there.
    fn listing(mut self, name: &'static str, items: Vec<String>, is_on_line: bool) -> Self {
        if is_on_line {
            self.line += &format!(" {name}={}", items.join(","));
        }
        self.fields.push((name, items.into()));
        self
    }

    fn completed(mut self, is_complete: bool, caveat: &str) -> Self {
        self.fields.push(("complete", is_complete.into()));
        self.notes.extend(
            (!is_complete).then(|| format!("some questions took too long to settle, so {caveat}")),
        );
        self
    }
}

fn unique(drawing: &Drawing, redundancy: &Redundancy) -> Report<'static> {
    let Redundancy { solution, redundant, redundant_constraints: spare, is_complete } = redundancy;
    let puzzle = drawing.puzzle;
    let mut report = Report::of(drawing.clone(), Status::Unique)
        .saying("Unique: this puzzle has exactly one solution.");
    report.words.push(match &redundant[..] {
        [] if puzzle.clues().next().is_none() => "It has no givens to remove.".to_owned(),
        [] if *is_complete && spare.is_empty() => {
            "It is minimal: without any one of its clues it would have more.".to_owned()
        }
        [] => "No given was found to be redundant.".to_owned(),
        [only] => format!("The marked clue is redundant, and can be removed: {only}."),
        all => format!(
            "Any one of these {} could be removed: {}.",
            counted(all.len(), "redundant clue"),
            names(all).join(", ")
        ),
    });
    if !spare.is_empty() {
        report.words.push(format!(
            "It stays unique without any one of these constraints: {}.",
            list(drawing, spare)
        ));
    } else if *is_complete && puzzle.cages().len() + puzzle.constraints().len() > 0 {
        report.words.push("Every constraint is needed.".to_owned());
    }

    Report {
        solutions: vec![solution.clone()],
        figures: Figures::Puzzle,
        marked: redundant.clone(),
        ..report
    }
    .listing("redundant", names(redundant), true)
    .listing("redundant_constraints", names(spare), !puzzle.constraints().is_empty())
    .completed(*is_complete, "more clues may be redundant")
}

fn multiple(drawing: &Drawing, ambiguity: &Ambiguity) -> Report<'static> {
    let cells = drawing.puzzle.shape().cells();
    let (mut mended, mut candidates) = (drawing.puzzle.clone(), drawing.puzzle.clone());
    for &(cell, digit) in &ambiguity.add {
        mended.give(cell, digit);
    }
    for cell in cells.clone() {
        candidates.restrict(cell, ambiguity.candidates(cell));
    }

    let open = cells.clone().filter(|&cell| ambiguity.candidates(cell).len() > 1).count();
    let spelled = names(
        ambiguity.add.iter().map(|&(cell, digit)| format!("{cell}={}", spell(drawing, digit))),
    );
    let mut report = Report::of(drawing.clone(), Status::Multiple)
        .saying(format!(
            "Multiple solutions: {} can take more than one digit.",
            counted(open, "cell")
        ))
        .saying(format!(
            "To make it unique, add the {} in the first grid: {}.",
            counted(spelled.len(), "marked clue"),
            spelled.join(", ")
        ))
        .saying("The second grid shows the digits that each cell takes in some solution.")
        .listing(
            "add",
            names(
                ambiguity
                    .add
                    .iter()
                    .map(|(cell, digit)| format!("{cell}={}", drawing.puzzle.value(*digit))),
            ),
            true,
        )
        .listing("fixes", in_numbers(drawing, &ambiguity.fixes), false)
        .completed(ambiguity.is_complete, "candidates may be missing, and fewer clues may do");
    match ambiguity.fixes.len() {
        0 => {}
        1..=MOST_FIXES_TOLD => {
            report.words.push("If it was copied, a clue may have been mistyped.".to_owned());
            report.words.extend(ambiguity.fixes.iter().map(|&fix| change(drawing, fix)));
        }
        count => report.words.push(format!(
            "Any of {count} changes to one clue would do too; the JSON format lists them."
        )),
    }
    let digits_of = |cell: Cell| {
        (
            cell.to_string(),
            ambiguity
                .candidates(cell)
                .iter()
                .map(|digit| drawing.puzzle.value(digit))
                .collect::<Value>(),
        )
    };
    report.fields.push(("candidates", cells.map(digits_of).collect::<Map<_, _>>().into()));
    let marked = ambiguity.add.iter().map(|&(cell, _)| cell).collect();
    Report { figures: Figures::Mended(Box::new([mended, candidates])), marked, ..report }
}

fn unsolvable(drawing: &Drawing, contradiction: &Contradiction) -> Report<'static> {
    let Contradiction { conflict, suspects, fixes, remove, is_complete } = contradiction;
    let mut words = vec!["Unsolvable: this puzzle has no solution.".to_owned()];
    words.extend(drawing.puzzle.flaw().map(|flaw| format!("At a glance, {flaw}.")));
    words.extend(fixes.iter().map(|&fix| change(drawing, fix)));
    let marked = if conflict.is_empty() {
        words.push("No clue is at fault: no grid meets its rules.".to_owned());
        conflict
    } else if !suspects.is_empty() {
        words.push(format!(
            "Removing any one marked suspect makes it solvable: {}.",
            list(drawing, suspects)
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
            list(drawing, remove)
        ));
        remove
    } else {
        conflict
    };
    if !conflict.is_empty() {
        words.push(format!(
            "The conflict, {} that cannot hold together: {}.",
            counted(conflict.len(), "clue"),
            list(drawing, conflict)
        ));
    }
    let marked = marked.iter().flat_map(|clue| clue.cells(drawing.puzzle)).collect();
    Report { marked, words, ..Report::of(drawing.clone(), Status::Unsolvable) }
        .listing("conflict", names(conflict), true)
        .listing("suspects", names(suspects), true)
        .listing("fixes", in_numbers(drawing, fixes), true)
        .listing("remove", names(remove), true)
        .completed(
            *is_complete,
            "the conflict may have needless clues, and suspects may be missing",
        )
}

fn in_numbers(drawing: &Drawing, fixes: &[Fix]) -> Vec<String> {
    let shown = |fix: &Fix| match *fix {
        Fix::Digit(cell, digit) => format!("{cell}={}", drawing.puzzle.value(digit)),
        _ => fix.to_string(),
    };
    fixes.iter().map(shown).collect()
}

fn spell(drawing: &Drawing, digit: Digit) -> String {
    drawing.symbols.spell(digit, drawing.puzzle.shape())
}

fn name(drawing: &Drawing, clue: Clue) -> String {
    let cage = clue.statement(drawing.puzzle).and_then(|id| drawing.puzzle.cage_of(id));
    cage.map_or(clue.to_string(), ToString::to_string)
}

fn list(drawing: &Drawing, clues: &[Clue]) -> String {
    names(clues.iter().map(|&clue| name(drawing, clue))).join(", ")
}

fn change(drawing: &Drawing, fix: Fix) -> String {
    let change = match fix {
        Fix::Digit(cell, digit) => match drawing.puzzle.given(cell) {
            Some(given) => format!(
                "Changing {cell} from {} to {}",
                spell(drawing, given),
                spell(drawing, digit)
            ),
            None => format!("Setting {cell} to {}", spell(drawing, digit)),
        },
        Fix::Sum(_, sum) | Fix::Total(_, sum) => {
            format!("Changing the sum of {} to {sum}", name(drawing, fix.clue()))
        }
    };
    format!("{change} gives it exactly one solution.")
}
