//! DIMACS: a formula that we wrote reads as the puzzle in its comments, and any other is refused whole.

use std::io::Read;

use super::dimacs_line::{FORMAT, comment, header, is_first_line, literals};
use crate::About;
use crate::text::read::{Class, Draft, Field, Item, Lines, Place, ReadOptions, Variant, nested};

/// Version 2 adds `constraints` and `at-most-one`, version 3 hidden cells, and version 4 `board` and faces. A file has the lowest
/// version that can hold it, so that earlier releases read all they can.
pub(crate) const VERSIONS: [&str; 4] = ["1", "2", "3", "4"];
/// So many comments are looked through for the header below them.
const MOST_COMMENTS: usize = 10_000;

/// Whether the next lines are a formula, which may start with comments or with unit clauses.
pub fn starts(lines: &mut Lines<impl Read>) -> bool {
    for ahead in 0..MOST_COMMENTS {
        let Some(line) = lines.peek_soon(ahead) else { break };
        let is_unit = || {
            line.text.ends_with(" 0") && literals(&line.text).is_some_and(|all| all.count() == 2)
        };
        match line.class {
            Class::Dimacs => return true,
            Class::Blank if ahead > 0 => {}
            _ if comment(&line.text).is_some() || is_unit() => {}
            _ => break,
        }
    }
    false
}

/// Takes all the lines of one formula.
pub fn read(lines: &mut Lines<impl Read>, options: &ReadOptions) -> Item {
    let (at, mut comments, mut promised, mut clauses) = (lines[0].at, Vec::new(), None, 0);
    let mut is_ours = false;
    lines.classify(false);
    while let Some(line) = lines.peek(0) {
        let text = line.typed(0);
        match (comment(text), header(text), literals(text)) {
            _ if matches!(line.class, Class::Unreadable(_)) => break,
            _ if promised.is_some() && (is_first_line(text) || header(text).is_some()) => break,
            (Some(comment), ..) => {
                is_ours |= is_first_line(text);
                if is_ours && promised.is_none() && !comment.starts_with("cell ") {
                    comments.push(comment.to_owned());
                }
            }
            (_, Some(count), _) => promised = Some(count),
            (.., Some(all)) => clauses += all.filter(|&literal| literal == 0).count(),
            // Some collections end their files so.
            _ if text.trim() == "%" => {}
            _ => break,
        }
        lines.skip(1);
    }
    lines.classify(true);
    if !is_ours {
        let error = at.error("this is a DIMACS formula or a SAT solver's answer, and no puzzle that sudoku-sat wrote");
        let hint = "give a formula to a SAT solver, and its answer to `sudoku-sat decode`";
        return Err(error.with_hint(hint));
    }
    let Some(promised) = promised.filter(|&promised| clauses >= promised) else {
        return Err(at.error(format!("this DIMACS formula is cut short after {clauses} clauses")));
    };
    let mut draft = puzzle_in(comments.iter().map(String::as_str), at, options)?;
    if clauses > promised {
        draft.extras.about.ignore("added clauses");
    }
    Ok(draft)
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
