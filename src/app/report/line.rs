//! A report on one line, or as a link.

use super::{Finding, Report, Status, explanation};
use crate::{About, Count, Drawing, Reader, Verification, words::names};

const UNDECIDED: &str = "undecided ";
const NEEDS_OPTIONS: &str = "the line format cannot carry this board or these rules, boxes or symbols: give them as options when reading it, or use --format grid or json";
const LOSES_DRAWINGS: &str =
    "the line format leaves the drawings out: use --format grid or json to keep them";
const LOSES_RULES: &str = "the line format cannot carry this puzzle's board, rules, boxes or constraints: use --format grid or json";

impl Report {
    /// The answer on one line.
    pub fn line(&self) -> String {
        self.qualified(self.line_as_read())
    }

    fn qualified(&self, line: String) -> String {
        if self.is_undecided { format!("{UNDECIDED}{line}") } else { line }
    }

    /// The line for the rules that were read.
    pub(super) fn line_as_read(&self) -> String {
        let status = self.finding.status().map_or("", Status::name);
        let Some(drawing) = self.drawing() else { return status.to_owned() };
        let solved = |grid| drawing.clone().solution(grid).line();
        match &self.finding {
            finding if finding.is_puzzle() => {
                drawing.line_with_rules().unwrap_or_else(|| drawing.line())
            }
            Finding::Solution(grid, _) => solved(grid),
            Finding::Verdict(_) => {
                let grids = self.finding.solutions().into_iter().map(solved);
                grids.fold(status.to_owned(), |line, grid| line + " " + &grid)
            }
            Finding::Count(Count::AtLeast(_)) if let Some(estimate) = self.estimate => {
                estimate.to_string()
            }
            Finding::Count(count) => count.to_string(),
            Finding::Verification(_, Verification::Wrong(cells)) => {
                format!("{status} {}", names(cells).join(","))
            }
            Finding::Steps { hint, overruled, .. } if !hint.steps.is_empty() => {
                let timeout = overruled.filter(|&status| status == Status::Timeout);
                [names(timeout), names(&hint.steps)].concat().join("; ")
            }
            Finding::Grade(grade) => format!("{} {:.3}", grade.level, grade.score),
            Finding::Explanation { explanation, .. } => {
                let lists = explanation::lists(explanation, drawing.puzzle);
                let lists = lists.into_iter().filter(|list| list.is_on_line);
                let lists = lists.map(|list| format!(" {}={}", list.name, list.items.join(",")));
                status.to_owned() + &lists.collect::<String>()
            }
            _ => status.to_owned(),
        }
    }

    /// The drawing, if the puzzle itself is the answer, and so has to read back the same.
    fn written_puzzle(&self) -> Option<Drawing<'_>> {
        self.drawing().filter(|_| self.finding.is_puzzle())
    }

    /// Its line, if it came on one and loses nothing on one.
    pub(super) fn lossless_line(&self) -> Option<String> {
        match self.written_puzzle() {
            _ if !self.origin.is_one_line => None,
            Some(Drawing { saved: Some(_), .. }) => None,
            Some(drawing) if drawing.about.is_some_and(About::outgrows_a_line) => None,
            Some(drawing) => drawing.line_with_rules().map(|line| self.qualified(line)),
            None => Some(self.line()),
        }
    }

    /// The line to print, and advice on reading it back. It fails if the puzzle would be another.
    pub(super) fn faithful_line(&self) -> Result<(String, Option<&'static str>), String> {
        let Some(drawing) = self.written_puzzle() else { return Ok((self.line(), None)) };
        // On a line, a guess would pass for a stated rule.
        let is_firm = !drawing.about.is_some_and(About::has_guessed_rules);
        let is_drawn = drawing.about.is_some_and(|about| !about.artwork.figures.is_empty());
        let (line, advice) = match drawing.line_with_rules().filter(|_| is_firm) {
            Some(line) => (line, is_drawn.then_some(LOSES_DRAWINGS)),
            None if is_firm && self.cells_read_back(&drawing) => {
                (drawing.line(), Some(NEEDS_OPTIONS))
            }
            // A new puzzle exists nowhere else, so it must not be lost.
            None if matches!(self.book_answer, Some(Ok(_))) => {
                let doubts = drawing.extras_as_text().filter(|_| self.is_undecided);
                let fields = drawing.fields().into_iter().chain(doubts);
                (serde_json::Value::from_iter(fields).to_string(), None)
            }
            None => return Err(LOSES_RULES.to_owned()),
        };
        Ok((self.qualified(line), advice))
    }

    /// Whether its cells give the puzzle again, with the question's options or with only an alphabet.
    fn cells_read_back(&self, drawing: &Drawing) -> bool {
        let (puzzle, cells) = (drawing.puzzle, drawing.line());
        let is_plain = puzzle.is_classic() && puzzle.shape().has_usual_boxes();
        let mut reader = Reader::with_options(cells.as_bytes(), self.origin.options.clone());
        is_plain || matches!(reader.next(), Some(Ok(entry)) if entry.puzzle == *puzzle)
    }

    /// A link to the puzzle, or the line of any other answer.
    pub(super) fn link(&self) -> Result<String, String> {
        let Some(drawing) = self.written_puzzle() else { return Ok(self.line()) };
        let solution = self.linked_solution.as_ref();
        Drawing { solution, ..drawing }.link().map_err(|error| error.to_string())
    }
}
