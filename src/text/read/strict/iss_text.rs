//! Lines of ISS text: a puzzle on each, or one puzzle over them all.

use std::io::Read;

use super::iss_line;
use crate::text::read::{Class, Item, Line, Lines};
use crate::{Shape, text::import::iss};

/// This many lines are enough to tell a list of puzzles from one puzzle.
const LINES_SAMPLED: usize = 50;
const JOINED: &str =
    "its lines were read as one ISS puzzle; to list puzzles this short, put [end] between them";

const APART: &str = "this line was read as an ISS puzzle of its own, since most lines are; if the file is one puzzle, join its lines";

const MAY_BE_SEVERAL: &str = "its lines were read as one ISS puzzle, though each could be one; put [end] between them if they are";

const MAY_BE_ONE: &str = "this line was read as an ISS puzzle of its own, though the lines could be one; join them if they are, or else put [end] between them";

const MAY_GO_ON: &str = "the input paused in this ISS text, so it may be only a part of a puzzle; end each puzzle with [end]";

/// What some lines of ISS text are, and the doubt about that.
#[derive(Clone, Copy)]
pub enum Grouping {
    List(Option<&'static str>),
    OnePuzzle(Option<&'static str>),
}

/// Reads the puzzle that starts on the first line. A list stays `ongoing`, and so may a puzzle that
/// a pause has cut.
pub fn read(lines: &mut Lines<impl Read>, ongoing: &mut Option<Grouping>) -> Option<Item> {
    let grouping = ongoing.take().unwrap_or_else(|| grouping(lines));
    let (item, guess) = match grouping {
        Grouping::List(guess) => {
            *ongoing = Some(grouping);
            let line = lines.pop()?;
            let note = (!iss::is_whole_puzzle(&line.text)).then_some(APART);
            let item = iss_line::read_line(&line.text, line.at, &lines.options);
            (item.map(|draft| draft.noting(note)), guess)
        }
        Grouping::OnePuzzle(guess) => {
            let item = read_lines(lines, guess.is_none());
            let cut = lines.has_paused.then_some(MAY_GO_ON);
            *ongoing = cut.map(|_| Grouping::OnePuzzle(cut));
            (item, guess.or(cut))
        }
    };
    let Ok(mut draft) = item else { return Some(item) };
    draft.extras.about.guess = guess;
    Some(Ok(draft))
}

/// Looks at the lines from the first on. In a list, most have several items.
fn grouping(lines: &mut Lines<impl Read>) -> Grouping {
    let mut texts = Vec::new();
    for ahead in 0..LINES_SAMPLED {
        let Some(line) = lines.peek_soon(ahead) else { break };
        match line.class {
            Class::Iss => texts.push(line.text.clone()),
            Class::Blank | Class::Comment => {}
            _ if goes_on(line) => return Grouping::OnePuzzle(None),
            _ => break,
        }
    }
    let size =
        |text: &String| iss::read(text, lines.options.allowance.started()).ok()?.variant.size();
    if 2 * texts.iter().filter(|text| iss::is_whole_puzzle(text)).count() <= texts.len() {
        return Grouping::OnePuzzle(None);
    } else if texts.len() == 1 || iss::are_rivals(&texts) {
        return Grouping::List(None);
    }
    match size(&texts.concat()) {
        // A line with no shape would be a 9x9, and its cells would not fit.
        Some(size) if size < Shape::CLASSIC.size() => Grouping::OnePuzzle(None),
        None if texts.iter().all(|text| size(text).is_some()) => Grouping::List(None),
        Some(_) if iss::are_pieces(&texts) || texts.iter().any(|text| size(text).is_none()) => {
            Grouping::OnePuzzle(Some(MAY_BE_SEVERAL))
        }
        _ => Grouping::List(Some(MAY_BE_ONE)),
    }
}

/// Whether a line can be the rest of an item that was broken anywhere, as by an editor that wraps.
fn goes_on(line: &Line) -> bool {
    let text = line.text.trim();
    let is_known = |c: char| c.is_ascii_alphanumeric() || "~._-%=".contains(c);
    let is_own_puzzle = matches!(line.class, Class::Puzzle(Ok(_)) | Class::Section(..));
    !is_own_puzzle
        && text.chars().all(is_known)
        && (text.contains(['~', '_'])
            || text.contains(char::is_uppercase) && text.contains(['.', '-'])
            || text.len() > 40 && text.contains(char::is_alphabetic))
}

/// Takes the lines of one puzzle, and blank lines and comments between them.
fn read_lines(lines: &mut Lines<impl Read>, is_sure: bool) -> Item {
    let (at, mut text, mut count) = (lines[0].at, String::new(), 0);
    while let Some(line) = lines.peek_soon(0) {
        match line.class {
            Class::Blank | Class::Comment => {}
            _ if !matches!(line.class, Class::Iss) && !goes_on(line) => break,
            _ if text.len() <= iss::MAX_TEXT => (text, count) = (text + &line.text, count + 1),
            _ => {}
        }
        lines.skip(1);
    }
    let is_noted = is_sure && count > 1 && !text.contains(".Shape") && !text.contains(".End");
    Ok(iss_line::read_text(&text, at, &lines.options)?.noting(is_noted.then_some(JOINED)))
}
