//! The DIMACS CNF file format.

use std::io::{self, BufWriter, Write};

use super::{Cnf, Lit};

/// No formula that this crate builds comes near this, so a larger number is damage.
const MAX_VARIABLE: u32 = 50_000_000;

/// Writes the comments, an exact header and the clauses.
pub(crate) fn write(out: impl Write, comments: &[String], cnf: &Cnf) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for comment in comments {
        // A line break would end the comment and let its text be read as clauses.
        let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        writeln!(out, "c {}", comment.replace(breaks_line, " "))?;
    }
    writeln!(out, "p cnf {} {}", cnf.variable_count(), cnf.clause_count())?;
    for clause in cnf.clauses() {
        for lit in clause {
            write!(out, "{} ", lit.to_dimacs())?;
        }
        out.write_all(b"0\n")?;
    }
    out.flush()
}

/// A literal, or `None` for the zero that ends a list of them.
pub(crate) fn parse_lit(word: &str) -> Result<Option<Lit>, String> {
    match word.parse::<i32>() {
        Ok(number) if number.unsigned_abs() <= MAX_VARIABLE => Ok(Lit::from_dimacs(number)),
        _ if word == "-" => Err("it is cut short in the middle of a literal".to_owned()),
        _ => Err(format!("{:?} is not a literal", word.chars().take(40).collect::<String>())),
    }
}

/// Reads the comments and the formula. An error names the line and the cause.
pub(crate) fn parse(text: &str) -> Result<(Vec<&str>, Cnf), String> {
    let mut comments = Vec::new();
    let mut formula: Option<(Cnf, usize)> = None;
    let mut clause = Vec::new();
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let at_line = |cause: String| format!("line {number}: {cause}");
        if let Some(comment) = line.strip_prefix('c') {
            comments.push(comment.trim());
        } else if let Some((cnf, _)) = &mut formula {
            for word in line.split_whitespace() {
                match parse_lit(word).map_err(at_line)? {
                    Some(lit) if lit.variable() > cnf.variable_count() => {
                        return Err(at_line(format!("the header has no variable {word}")));
                    }
                    Some(lit) => clause.push(lit),
                    None => cnf.add(clause.drain(..)),
                }
            }
        } else if !line.is_empty() {
            let expected = || at_line("expected the header `p cnf VARIABLES CLAUSES`".to_owned());
            formula = Some(parse_header(line).ok_or_else(expected)?);
        }
    }
    let (cnf, promised) = formula.ok_or("there is no `p cnf` header")?;
    // Clauses appended by hand are welcome, even when the header was not updated.
    if cnf.clause_count() < promised || !clause.is_empty() {
        return Err(format!("it is cut short after {} of {promised} clauses", cnf.clause_count()));
    }
    Ok((comments, cnf))
}

fn parse_header(line: &str) -> Option<(Cnf, usize)> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let ["p", "cnf", variables, clauses] = words[..] else { return None };
    Some((Cnf::with_variables(variables.parse().ok()?), clauses.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_cannot_break_out_of_its_line() {
        let mut out = Vec::new();
        write(&mut out, &["a\n1 0\r2 0\u{2028}3".into()], &Cnf::default()).unwrap();
        assert_eq!(out, b"c a 1 0 2 0 3\np cnf 0 0\n");
    }
}
