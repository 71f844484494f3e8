//! The sorts of line in a DIMACS file.

/// The first comment of our files has this word, and then the version.
pub(crate) const FORMAT: &str = "sudoku-sat-dimacs";

pub fn comment(line: &str) -> Option<&str> {
    let rest = line.trim().strip_prefix('c')?;
    (!rest.starts_with(char::is_alphanumeric)).then(|| rest.trim_start())
}

/// The numbers of variables and of clauses in a header such as `p cnf 729 12014`.
pub fn header(line: &str) -> Option<(usize, usize)> {
    let mut words = line.split_whitespace();
    let is_header = words.next() == Some("p") && words.next()?.ends_with("cnf");
    is_header.then(|| words.next()?.parse().ok().zip(words.next()?.parse().ok()))?
}

/// Those of a clause, or of a solver's model.
pub fn literals(line: &str) -> Option<impl Iterator<Item = i32> + Clone> {
    let words = line.strip_prefix("v ").unwrap_or(line).split_whitespace();
    words.clone().all(|word| word.parse::<i32>().is_ok()).then(|| words.flat_map(str::parse))
}

pub fn is_first_line(line: &str) -> bool {
    comment(line).is_some_and(|text| text.starts_with(FORMAT))
}

/// Whether a line can only be DIMACS, or a solver's answer. In a grid, -1 is a blank.
pub fn is_plainly(line: &str) -> bool {
    let is_clause = || {
        let is_closed = line.starts_with("v ") || line.trim_end().ends_with(" 0");
        is_closed && literals(line).is_some_and(|mut all| all.any(|literal| literal < -1))
    };
    is_first_line(line) || (line.starts_with('p') && header(line).is_some()) || is_clause()
}
