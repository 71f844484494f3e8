//! Explanations in words, in lists and in marked cells.

use serde_json::{Map, Value};

use crate::{
    Ambiguity, Cell, Clue, Contradiction, Digit, Drawing, Explanation, Fix, Puzzle, Redundancy,
    words::{counted, names},
};

pub const UNSOLVABLE: &str = "Unsolvable: this puzzle has no solution.";
/// More fixes than this point at no one mistake, so the words only count them.
const MOST_FIXES_TOLD: usize = 8;

/// Clues or changes, which a record has as a field, and a line as `name=a,b`.
pub struct Listing {
    pub name: &'static str,
    pub items: Vec<String>,
    pub is_on_line: bool,
}

pub fn lists(explanation: &Explanation, puzzle: &Puzzle) -> Vec<Listing> {
    let list = |name, items, is_on_line| Listing { name, items, is_on_line };
    let placement = |&(cell, digit): &(Cell, Digit)| format!("{cell}={}", puzzle.value(digit));
    let fix = |fix: &Fix| match *fix {
        Fix::Digit(cell, digit) => placement(&(cell, digit)),
        _ => fix.to_string(),
    };
    match explanation {
        Explanation::Unique(Redundancy { redundant, redundant_constraints: spare, .. }) => vec![
            list("redundant", names(redundant), true),
            list("redundant_constraints", names(spare), !puzzle.other_constraints().is_empty()),
        ],
        Explanation::Multiple(Ambiguity { add, fixes, .. }) => vec![
            list("add", names(add.iter().map(placement)), true),
            list("fixes", names(fixes.iter().map(fix)), false),
        ],
        Explanation::Unsolvable(Contradiction { conflict, suspects, fixes, remove, .. }) => vec![
            list("conflict", names(conflict), true),
            list("suspects", names(suspects), true),
            list("fixes", names(fixes.iter().map(fix)), true),
            list("remove", names(remove), true),
        ],
    }
}

pub fn fields(explanation: &Explanation, puzzle: &Puzzle) -> Vec<(&'static str, Value)> {
    let lists = lists(explanation, puzzle).into_iter();
    let mut fields = Vec::from_iter(lists.map(|list| (list.name, list.items.into())));
    fields.push(("complete", explanation.is_complete().into()));
    if let Explanation::Multiple(ambiguity) = explanation {
        let values = |cell| ambiguity.candidates(cell).iter().map(|it| puzzle.value(it)).collect();
        let candidates = puzzle.shape().cells().map(|cell| (cell.to_string(), values(cell)));
        fields.push(("candidates", Map::from_iter(candidates).into()));
    }
    fields
}

pub fn marked(explanation: &Explanation, puzzle: &Puzzle) -> Vec<Cell> {
    match explanation {
        Explanation::Unique(redundancy) => redundancy.redundant.clone(),
        Explanation::Multiple(ambiguity) => ambiguity.add.iter().map(|&(cell, _)| cell).collect(),
        Explanation::Unsolvable(Contradiction { conflict, .. }) if conflict.is_empty() => vec![],
        Explanation::Unsolvable(Contradiction { conflict, suspects, remove, .. }) => {
            let blamed = [suspects, remove].into_iter().find(|clues| !clues.is_empty());
            blamed.unwrap_or(conflict).iter().flat_map(|clue| clue.cells(puzzle)).collect()
        }
    }
}

pub fn headline(explanation: &Explanation, puzzle: &Puzzle) -> String {
    match explanation {
        Explanation::Unique(_) => "Unique: this puzzle has exactly one solution.".to_owned(),
        Explanation::Multiple(ambiguity) => {
            let open = puzzle.shape().cells().filter(|&cell| ambiguity.candidates(cell).len() > 1);
            let open = counted(open.count(), "cell");
            format!("Multiple solutions: {open} can take more than one digit.")
        }
        Explanation::Unsolvable(_) => UNSOLVABLE.to_owned(),
    }
}

/// What follows the headline: the clues to blame, to add or to drop.
pub fn paragraphs(explanation: &Explanation, drawing: &Drawing) -> Vec<String> {
    match explanation {
        Explanation::Unique(redundancy) => unique(drawing, redundancy),
        Explanation::Multiple(ambiguity) => multiple(drawing, ambiguity),
        Explanation::Unsolvable(contradiction) => unsolvable(drawing, contradiction),
    }
}

fn unique(drawing: &Drawing, redundancy: &Redundancy) -> Vec<String> {
    let Redundancy { redundant, redundant_constraints: spare, is_complete, .. } = redundancy;
    let puzzle = drawing.puzzle;
    let mut words = vec![match &redundant[..] {
        [] if puzzle.clues().next().is_none() => "It has no givens to remove.".to_owned(),
        [] if *is_complete && spare.is_empty() => {
            "It is minimal: without any one of its clues it would have more.".to_owned()
        }
        [] => "No given was found to be redundant.".to_owned(),
        [only] => format!("The marked clue is redundant, and can be removed: {only}."),
        all => {
            let clues = counted(all.len(), "redundant clue");
            format!("Any one of these {clues} could be removed: {}.", names(all).join(", "))
        }
    }];
    if !spare.is_empty() {
        let spare = list(drawing, spare);
        words.push(format!("It stays unique without any one of these constraints: {spare}."));
    } else if *is_complete && puzzle.cages().len() + puzzle.other_constraints().len() > 0 {
        words.push("Every constraint is needed.".to_owned());
    }
    words
}

fn multiple(drawing: &Drawing, Ambiguity { add, fixes, .. }: &Ambiguity) -> Vec<String> {
    let clues = counted(add.len(), "marked clue");
    let add = names(add.iter().map(|&(cell, digit)| format!("{cell}={}", spell(drawing, digit))));
    let mut words = vec![
        format!("To make it unique, add the {clues} in the first grid: {}.", add.join(", ")),
        "The second grid shows the digits that each cell takes in some solution.".to_owned(),
    ];
    match fixes.len() {
        0 => {}
        1..=MOST_FIXES_TOLD => {
            words.push("If it was copied, a clue may have been mistyped.".to_owned());
            words.extend(fixes.iter().map(|&fix| change(drawing, fix)));
        }
        count => words.push(format!(
            "Any of {count} changes to one clue would do too; the JSON format lists them."
        )),
    }
    words
}

fn unsolvable(drawing: &Drawing, contradiction: &Contradiction) -> Vec<String> {
    let Contradiction { conflict, suspects, fixes, remove, is_complete } = contradiction;
    let mut words = names(drawing.puzzle.flaw().map(|flaw| format!("At a glance, {flaw}.")));
    words.extend(fixes.iter().map(|&fix| change(drawing, fix)));
    if conflict.is_empty() {
        words.push("No clue is at fault: no grid meets its rules.".to_owned());
        return words;
    }
    if !suspects.is_empty() {
        let suspects = list(drawing, suspects);
        words.push(format!("Removing any one marked suspect makes it solvable: {suspects}."));
    } else if !remove.is_empty() {
        let is = if *is_complete { "is" } else { "was found" };
        let remedy = "Removing all the marked ones makes it solvable";
        words.push(format!("No single clue {is} at fault. {remedy}: {}.", list(drawing, remove)));
    }
    let (clues, conflict) = (counted(conflict.len(), "clue"), list(drawing, conflict));
    words.push(format!("The conflict, {clues} that cannot hold together: {conflict}."));
    words
}

fn spell(drawing: &Drawing, digit: Digit) -> String {
    drawing.symbols.spell(digit, drawing.puzzle.shape())
}

fn name(drawing: &Drawing, clue: Clue) -> String {
    let cage = clue.id().and_then(|id| drawing.puzzle.by_id(id).as_killer_cage());
    cage.unwrap_or(clue.to_string())
}

fn list(drawing: &Drawing, clues: &[Clue]) -> String {
    names(clues.iter().map(|&clue| name(drawing, clue))).join(", ")
}

fn change(drawing: &Drawing, fix: Fix) -> String {
    let change = match fix {
        Fix::Digit(cell, digit) if let Some(given) = drawing.puzzle.given(cell) => {
            format!("Changing {cell} from {} to {}", spell(drawing, given), spell(drawing, digit))
        }
        Fix::Digit(cell, digit) => format!("Setting {cell} to {}", spell(drawing, digit)),
        Fix::Sum(_, sum) => format!("Changing the sum of {} to {sum}", name(drawing, fix.clue())),
    };
    format!("{change} gives it exactly one solution.")
}
