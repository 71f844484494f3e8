//! DIMACS: a formula that we wrote reads as the puzzle in its comments, and any other by its clauses.

use std::io::Read;

use super::course::{self, Course};
use super::dimacs_line::{FORMAT, comment, header, is_first_line, literals};
use crate::text::read::{
    Class, Draft, Field, Item, Line, Lines, Place, ReadOptions, Variant, nested,
};
use crate::{About, Shape};

/// Version 2 adds `constraints` and `at-most-one`, version 3 hidden cells, and version 4 `board` and faces. A file has the lowest
/// version that can hold it, so that earlier releases read all they can.
pub(crate) const VERSIONS: [&str; 4] = ["1", "2", "3", "4"];
/// So many comments are looked through for the header below them.
const MOST_COMMENTS: usize = 10_000;
/// So many unit clauses are no grid, and need no header.
const FEWEST_UNITS: usize = 8;

/// Whether the next lines are a formula, which may start with comments or with unit clauses.
pub fn starts(lines: &mut Lines<impl Read>) -> bool {
    let mut units = 0;
    for ahead in 0..MOST_COMMENTS {
        let Some(line) = lines.peek_soon(ahead) else { break };
        let is_unit = || {
            let is_closed = line
                .text
                .trim_end()
                .strip_suffix('0')
                .is_some_and(|rest| rest.ends_with([' ', '\t']));
            is_closed
                && !line.text.starts_with('0')
                && literals(&line.text).is_some_and(|all| all.count() == 2)
        };
        match line.class {
            Class::Dimacs => return true,
            Class::Blank if ahead > 0 => {}
            _ if comment(&line.text).is_some() => {}
            _ if is_unit() => units += 1,
            _ => break,
        }
    }
    units >= FEWEST_UNITS
}

/// Takes all the lines of one formula.
pub fn read(lines: &mut Lines<impl Read>, options: &ReadOptions) -> Item {
    let (at, mut comments, mut promised, mut clauses) = (lines[0].at, Vec::new(), None, 0);
    let (mut is_ours, mut is_answer, mut has_ended, mut course) =
        (false, false, false, Course::new());
    let mut mistyped = None;
    lines.classify(false);
    while let Some(line) = lines.peek(0) {
        let text = line.typed(0);
        match (comment(text), header(text), literals(text)) {
            _ if matches!(line.class, Class::Unreadable(_)) => break,
            _ if promised.is_some() && (is_first_line(text) || header(text).is_some()) => break,
            (Some(comment), ..) => {
                is_ours |= is_first_line(text);
                if is_ours
                    && promised.is_none()
                    && !comment.starts_with("cell ")
                    && !comment.starts_with("p show ")
                {
                    comments.push(comment.to_owned());
                }
            }
            (_, Some(counts), _) => promised = Some(counts),
            (.., Some(all)) => {
                is_answer |= text.starts_with('v');
                for literal in all.filter(|&literal| literal != 0 || !has_ended) {
                    clauses += usize::from(literal == 0);
                    if !is_ours {
                        course.take(literal, line.at);
                    }
                }
            }
            // Some collections end their files so, and with a zero.
            _ if text.trim() == "%" => has_ended = true,
            // The givens above a mistyped clause must not pass for the whole puzzle.
            _ if !is_ours && is_mistyped(line) => {
                mistyped.get_or_insert(line.at);
            }
            _ => break,
        }
        lines.skip(1);
    }
    lines.classify(true);
    if let Some(at) = mistyped {
        return Err(course::refusal(at, "this line is not a clause"));
    }
    let (variables, promised) = promised.unzip();
    // A model is one long list of literals, and most of them are false.
    if is_answer || (promised.is_none() && !is_ours && clauses <= 1) {
        return Err(course::refusal(at, "it looks like a SAT solver's answer"));
    }
    let promised = promised.unwrap_or(if is_ours { usize::MAX } else { 0 });
    if clauses < promised || course.has_open_clause() {
        let error = at.error(format!("this DIMACS formula is cut short after {clauses} clauses"));
        return Err(error.with_hint("every clause ends in 0, and the header counts them"));
    }
    if !is_ours {
        return course.puzzle(variables, at);
    }
    let mut draft = puzzle_in(comments.iter().map(String::as_str), at, options)?;
    if clauses > promised {
        draft.extras.about.ignore("added clauses");
    }
    Ok(draft)
}

fn is_mistyped(line: &Line) -> bool {
    let words = Vec::from_iter(line.text.split_whitespace());
    let literals = words.iter().filter(|word| word.parse::<i32>().is_ok()).count();
    let is_short_of_a_row = words.len() < Shape::MIN_SIZE || words.last() == Some(&"0");
    literals > 0
        && literals + 1 == words.len()
        && is_short_of_a_row
        && line.text.trim_start().starts_with(|c: char| c == '-' || c.is_ascii_digit())
        && !matches!(line.class, Class::Puzzle(_))
}

/// The puzzle that the comments of one of our formulas state.
pub fn puzzle_in<'a>(
    comments: impl Iterator<Item = &'a str> + Clone,
    at: Place,
    options: &ReadOptions,
) -> Item {
    let fields = comments.filter_map(|line| line.split_once(' '));
    let Some((_, version)) = fields.clone().find(|&(name, _)| name == FORMAT) else {
        return Err(at.error("it lacks the comments that sudoku-sat writes"));
    };
    if !VERSIONS.contains(&version) {
        let known = VERSIONS.join(", ");
        let cause =
            format!("it has format version {version:?}, and this release reads only {known}");
        return Err(at.error(cause));
    }
    // Quotes keep line breaks out of a comment.
    let unquoted = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| text.to_owned());
    let fields = fields.filter_map(|(name, text)| match name {
        _ if About::FIELDS.contains(&name) => Some(Field::new(name, unquoted(text), at)),
        "puzzle" | "solution" => Some(Field::new(name, text, at)),
        _ => Variant::FIELDS.contains(&name).then(|| Field::new(name, text, at)),
    });
    let item = nested::puzzle_in(fields, options);
    let draft = item.unwrap_or_else(|| Err(at.error("its puzzle comment is missing")))?;
    Ok(Draft { is_shown_as_grid: true, ..draft })
}
