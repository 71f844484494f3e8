//! Lines of ISS text: a puzzle on each, or one puzzle over them all.

use std::io::Read;

use super::dotted;
use crate::text::{
    iss,
    read::{
        classify::Role,
        draft::{Draft, Item},
        lines::{Line, Lines},
        token::Place,
    },
    variant::Variant,
};

/// This many lines are enough to tell a list of puzzles from one puzzle.
const LINES_SAMPLED: usize = 50;
const JOINED: &str =
    "its lines were read as one ISS puzzle; to list puzzles this short, put [end] between them";

const APART: &str = "this line was read as an ISS puzzle of its own, since most lines are; if the file is one puzzle, join its lines";

const MAY_BE_SEVERAL: &str = "its lines were read as one ISS puzzle, though each could be one; put [end] between them if they are";

/// What some lines of ISS text are.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    List,
    OnePuzzle,
    /// Each line looks like a puzzle, and yet they fit together.
    LikelyOnePuzzle,
}

/// Looks at the lines from the first on. In a list, most have several items, and they do not fit together.
pub fn layout(lines: &mut Lines<impl Read>) -> Layout {
    let mut texts = Vec::new();
    for ahead in 0..LINES_SAMPLED {
        let Some(line) = lines.peek_soon(ahead) else { break };
        match line.role {
            Role::Dotted => texts.push(line.text.clone()),
            Role::Blank | Role::Comment => {}
            _ if goes_on(line) => return Layout::OnePuzzle,
            _ => break,
        }
    }
    let is_read = |text: &String| iss::read(text, lines.options.allowance).is_ok();
    let has_own_size = |text: &String| text.contains(".Shape~") && !text.contains(".Shape~9x9");
    if 2 * texts.iter().filter(|text| iss::is_whole_puzzle(text)).count() <= texts.len() {
        Layout::OnePuzzle
    } else if texts.len() == 1
        || iss::are_rivals(&texts)
        || (!is_read(&texts.concat()) && texts.iter().all(is_read))
    {
        Layout::List
    } else if texts.iter().any(has_own_size) {
        Layout::OnePuzzle
    } else {
        Layout::LikelyOnePuzzle
    }
}

/// One line of a list. If it could be a piece of a longer puzzle, a note says so.
pub fn read_listed(text: &str, at: Place, options: &Variant) -> Item {
    let is_doubtful = !iss::is_whole_puzzle(text);
    dotted::read_line(text, at, options).map(|draft| draft.noting(is_doubtful.then_some(APART)))
}

/// Whether a line can be the rest of an item that was broken anywhere, as by an editor that wraps.
fn goes_on(line: &Line) -> bool {
    let (text, is_known) =
        (line.text.trim(), |c: char| c.is_ascii_alphanumeric() || "~._-%=".contains(c));
    let is_own_puzzle = matches!(line.role, Role::Whole(Ok(_)) | Role::Section(..));
    !is_own_puzzle
        && text.chars().all(is_known)
        && (text.contains(['~', '_'])
            || text.contains(char::is_uppercase) && text.contains(['.', '-'])
            || text.len() > 40 && text.contains(char::is_alphabetic))
}

/// Takes the lines of one puzzle, and blank lines and comments between them.
pub fn read_lines(lines: &mut Lines<impl Read>, layout: Layout) -> Item {
    let (at, mut text, mut count) = (lines[0].at, String::new(), 0);
    while let Some(line) = lines.peek_soon(0).filter(|line| {
        matches!(line.role, Role::Dotted | Role::Blank | Role::Comment) || goes_on(line)
    }) {
        if !matches!(line.role, Role::Blank | Role::Comment) && text.len() <= iss::MAX_TEXT {
            (text, count) = (text + &line.text, count + 1);
        }
        lines.skip(1);
    }
    let is_doubtful = count > 1 && !text.contains(".Shape") && !text.contains(".End");
    let mut draft = Draft::of_contents(iss::read(&text, lines.options.allowance), "ISS", at)?;
    if layout == Layout::LikelyOnePuzzle {
        draft.extras.about.guess = Some(MAY_BE_SEVERAL);
        return Ok(draft);
    }
    Ok(draft.noting(is_doubtful.then_some(JOINED)))
}
