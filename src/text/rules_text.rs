//! A puzzle's rules in words, for the players of a picture or a link.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cell, Constraint, Puzzle,
    puzzle::constraint::{Cells, Mark},
};

/// A table can have thousands of rows, which nobody would read.
const LONGEST_LINE: usize = 300;

/// Each kind's rule once, and then each constraint in full whose marks could be mistaken.
pub(super) fn sentences(puzzle: &Puzzle) -> Vec<String> {
    let (board, statements) =
        (puzzle.board(), puzzle.statements().map(|(_, constraint)| constraint));
    let mut line_visits: BTreeMap<(&str, Cell), usize> = BTreeMap::new();
    for line in statements.clone().filter(|line| line.kind.form.1 == Cells::Line) {
        for cell in line.cell_set() {
            *line_visits.entry((line.kind(), cell)).or_default() += 1;
        }
    }
    let (mut rules, mut in_full) = (Vec::new(), Vec::new());
    for constraint in statements {
        let (marks, sentence) = (constraint.marks(&board), constraint.sentence(board.size()));
        let tag = marks
            .iter()
            .find_map(|mark| if let Mark::Tag(_, text) = mark { Some(text) } else { None });
        match (constraint.kind.form.1, tag) {
            (Cells::Line, Some(tag)) => {
                rules.push(format!("Where a line is tagged {tag}: {sentence}"))
            }
            (Cells::Bag, Some(_)) => {
                rules.extend([sentence, "A cell tagged ×2 counts twice, and so on.".to_owned()])
            }
            (Cells::Lists, Some(_)) => {
                rules.extend([sentence, "A pill with tags is read from #1 on.".to_owned()])
            }
            _ => rules.push(sentence),
        }
        // With nothing to mark its end, a line that ends on another seems to go on.
        let is_bare_line = matches!(marks[..], [Mark::Line(..)] | [Mark::Line(..), Mark::Tag(..)]);
        let runs_on = is_bare_line
            && constraint.end_cells().any(|end| line_visits[&(constraint.kind(), end)] > 1);
        if runs_on
            || constraint.kind.form.1 == Cells::List
            || !marks.iter().all(Mark::is_unmistakable)
        {
            in_full.push(spelled_out(constraint));
        }
    }
    let mut said = BTreeSet::new();
    rules.into_iter().chain(in_full).filter(|sentence| said.insert(sentence.clone())).collect()
}

fn spelled_out(constraint: &Constraint) -> String {
    let line = constraint.to_string();
    let (shown, end) = line.get(..LONGEST_LINE).map_or((&*line, "."), |start| (start, "…"));
    format!("In full, {} is: {shown}{end}", constraint.in_words())
}
