//! Takes the words and the markup out of a response, so that only what may be grids is left.

use itertools::Itertools;

use super::{Entry, GAP, Place, Token, plain::plain, without_comment};

/// It stands where words were, so that the rows above and below them make no grid together.
const WORDS: &str = "Some words";
/// Any other sign is decoration.
const CELL_SIGNS: &str = "._*-?|,;+=\t";
/// What ends a row within a line: in a JSON string, in LaTeX and in a list of lists.
const ROW_ENDS: [&str; 3] = ["\\n", "\\\\", "],"];

/// One line of what is left.
pub(super) struct Scrap {
    pub text: String,
    pub at: Place,
    pub digits: usize,
}

impl Scrap {
    fn new(text: &str, at: Place, entry: &Entry) -> Self {
        let digits = text.matches(char::is_alphanumeric).count();
        let is_kept = |c: char| match c {
            GAP => entry.puzzle.shape().has_gaps(),
            // It is part of a Markdown table's rule.
            ':' => digits == 0,
            _ => c.is_alphanumeric() || CELL_SIGNS.contains(c),
        };
        // Two stars are bold type more often than blanks, and one dash is a bullet.
        let is_one_run = !text.trim().contains([' ', ',']) && !text.trim().ends_with("**");
        let text = if is_one_run { text.to_owned() } else { text.replace("**", "  ") };
        let bulleted = text
            .trim_start()
            .strip_prefix("- ")
            .filter(|_| digits >= entry.puzzle.shape().columns());
        Self { text: bulleted.unwrap_or(&text).replace(|c| !is_kept(c), " "), at, digits }
    }

    fn words(at: Place) -> Self {
        Self { text: WORDS.to_owned(), at, digits: 0 }
    }

    pub fn is_words(&self) -> bool {
        self.text == WORDS
    }

    pub fn is_most_of_a_grid(cells: usize, entry: &Entry) -> bool {
        3 * cells > 2 * entry.puzzle.shape().cell_count()
    }

    pub fn cells(&self) -> usize {
        self.digits + self.text.matches(['.', '_']).count()
    }

    /// Without the stop of a sentence that ends in a row or a grid.
    fn without_stop(mut self, entry: &Entry) -> Self {
        let shape = entry.puzzle.shape();
        let is_one_over =
            [shape.columns(), shape.cell_count()].contains(&self.cells().wrapping_sub(1));
        if let Some(rest) = self.text.trim_end().strip_suffix('.')
            && (is_one_over || (shape.size() > 9 && !rest.contains('.')))
        {
            self.text.truncate(rest.len());
        }
        self
    }
}

pub(super) fn scraps(text: &str, at: Place, entry: &Entry) -> Vec<Scrap> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for (more, at) in text.lines().zip(at.line_starts()) {
        // Code may have a comment after each row.
        let code = Some(without_comment(more)).filter(|code| code.trim_end().ends_with([',', ']']));
        line += &without_tags(&plain(code.unwrap_or(more)), "\n");
        // JSON that is laid out to be read has a line for each cell.
        if more.trim().strip_suffix(',').is_some_and(|cell| cell.parse::<u8>().is_ok()) {
            continue;
        }
        let parted =
            ROW_ENDS.iter().fold(std::mem::take(&mut line), |line, end| line.replace(end, "\n"));
        let parts = parted.split('\n').map(without_commands);
        let parts = parts.filter(|part| more.trim().is_empty() || !part.trim().is_empty());
        lines.extend(parts.map(|part| Line::of(&part, at, entry)));
    }
    let mut scraps = Vec::new();
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        let has_row_below =
            lines.peek().is_some_and(|next| next.is_bare() && next.runs[0].1.digits > 0);
        if line.is_table_rule() {
            // A header that is wider than a row has a corner and the numbers of the columns.
            let is_wide = |header: &mut Scrap| {
                header.text.trim().trim_matches('|').split('|').count()
                    > entry.puzzle.shape().columns()
            };
            scraps.pop_if(is_wide);
            continue;
        }
        line.add_to(&mut scraps, has_row_below, entry);
    }
    scraps
}

/// The text with a `mark` in place of each tag, such as `<answer>` or `</think>`.
pub(super) fn without_tags(text: &str, mark: &str) -> String {
    let is_tag = |(name, _): &(&str, &str)| {
        name.contains(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphabetic() || "/_-|".contains(c))
    };
    let mut parts = text.split('<');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| match part.split_once('>').filter(is_tag) {
        Some((_, rest)) => text + mark + rest,
        None => text + "<" + part,
    })
}

/// Without those of LaTeX, such as `\hline` and `\mathbf`.
fn without_commands(text: &str) -> String {
    let mut parts = text.split('\\');
    let first = parts.next().into_iter();
    first.chain(parts.map(|part| part.trim_start_matches(char::is_alphabetic))).join(" ")
}

/// What stands before a run of cells on its line.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Nothing,
    /// A label such as `Row 3:`.
    Row,
    Words,
}

/// The runs between the words of a line.
struct Line {
    runs: Vec<(Lead, Scrap)>,
}

impl Line {
    fn of(line: &str, at: Place, entry: &Entry) -> Self {
        let (mut runs, mut lead, mut start) = (Vec::new(), Lead::Nothing, 0);
        let mut pieces =
            line.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty()).peekable();
        let offset = |piece| super::before(piece, line).len();
        while let Some(mut word) = pieces.next() {
            if !is_word(word, entry) {
                continue;
            }
            runs.push((lead, Scrap::new(&line[start..offset(word)], at, entry)));
            let name = word.trim_end_matches(char::is_numeric).to_lowercase();
            let is_named = ["row", "r"].contains(&&*name);
            let is_letter =
                word.len() == 1 && !line[..offset(word)].contains(char::is_alphanumeric);
            lead = if is_named || is_letter { Lead::Row } else { Lead::Words };
            if is_named && name.len() == word.len() {
                word = pieces.next_if(|number| number.len() < 3).unwrap_or(word);
            }
            let rest = &line[offset(word) + word.len()..];
            let rest = rest.trim_start_matches(['*', '"', '\'', ' ', ':', '=', ',']);
            start = line.len() - rest.strip_prefix(". ").unwrap_or(rest).len();
        }
        runs.push((lead, Scrap::new(&line[start..], at, entry)));
        Self { runs }
    }

    fn is_bare(&self) -> bool {
        self.runs.len() == 1
    }

    /// The line below the header of a Markdown table.
    fn is_table_rule(&self) -> bool {
        let text = &self.runs[0].1.text;
        self.is_bare()
            && text.contains('|')
            && text.contains('-')
            && !text.contains(" - ")
            && text.chars().all(|c| "|-: ".contains(c))
    }

    /// Cells among words count only as a whole grid or as a row of one. A column or a box that is
    /// spelled out is neither.
    fn add_to(self, scraps: &mut Vec<Scrap>, has_row_below: bool, entry: &Entry) {
        let (shape, is_bare, count) = (entry.puzzle.shape(), self.is_bare(), self.runs.len());
        let (at, before) = (self.runs[0].1.at, scraps.len());
        for (number, (lead, run)) in (1..).zip(self.runs) {
            let is_row = lead != Lead::Words || (number == count && has_row_below);
            let wholes =
                run.text.split_whitespace().filter(|word| word.len() >= shape.cell_count());
            if wholes.clone().nth(1).is_some() {
                let wholes =
                    wholes.map(|whole| Scrap::new(whole.trim_matches([',', ';']), at, entry));
                scraps
                    .extend(wholes.flat_map(|whole| [whole.without_stop(entry), Scrap::words(at)]));
            } else if Scrap::is_most_of_a_grid(run.cells(), entry) && !is_bare {
                scraps.extend([Scrap::words(at), run.without_stop(entry), Scrap::words(at)]);
            } else if is_bare || (is_row && run.digits > 0 && run.cells() >= shape.size()) {
                scraps.push(run.without_stop(entry));
            }
        }
        if scraps.len() == before {
            scraps.push(Scrap::words(at));
        }
    }
}

/// Whether some letter of it is neither a digit of the puzzle nor a blank.
fn is_word(piece: &str, entry: &Entry) -> bool {
    let size = entry.puzzle.shape().size();
    let is_cell = |c: char| {
        c.is_ascii_digit() || matches!(c, 'x' | 'X') || entry.symbols.digit(c, size).is_some()
    };
    !piece.chars().all(is_cell) && !Token::new(piece, Place::default()).may_be_blank()
}
