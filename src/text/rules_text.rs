//! A puzzle's rules in words, for the players of a picture or a link.

use std::collections::BTreeSet;

use itertools::{Itertools, chain};

use super::{Symbols, drawn::Tracing, quoting::shorten};
use crate::{
    About, Cell, Constraint, Puzzle,
    puzzle::constraint::{
        Cells, Face, Hue, Mark, Surroundings,
        kinds::{COUNTING_CIRCLES, EVERYWHERE, NON_CONSECUTIVE},
        steps_along,
    },
    words::{capitalized, names},
};

/// A table can have thousands of rows, which nobody would read.
const LONGEST_LINE: usize = 300;
/// An imported puzzle can have hundreds of constraints that only words can show.
const MOST_GENERAL: usize = 30;

/// A place where two marks cannot both be seen for what they are.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Spot {
    Shaded(Cell),
    Step([Cell; 2]),
    /// With nothing to mark its end, a line that ends on another of its kind seems to go on.
    OnLine(&'static str, Cell),
}

/// The rule that every Sudoku has.
pub(super) fn basic(puzzle: &Puzzle, symbols: &Symbols) -> String {
    let (shape, size) = (puzzle.shape(), puzzle.shape().digit_count());
    let is_jigsaw = puzzle.regions().is_some() || puzzle.domains.has_unknown_regions();
    let houses = match (is_jigsaw, shape.has_boxes()) {
        (true, _) => "row, column and region",
        (_, true) => "row, column and box",
        _ => "row and column",
    };
    let digits = if symbols.list().is_none() && (size <= 9 || symbols.are_numbers(size)) {
        format!("1 to {size}")
    } else {
        Vec::from_iter(shape.digits().map(|digit| symbols.spell(digit, shape))).join(" ")
    };
    let grids = match shape.has_several_grids() {
        true => {
            let corners = shape.grids().map(|grid| grid.first).join(", ");
            let side = shape.box_height() * shape.box_width();
            format!("each of the overlapping {side}x{side} grids, which start at {corners},")
        }
        false if shape.holes().is_empty() => "the grid".to_owned(),
        false => "the grid, but not its holes,".to_owned(),
    };
    if !shape.has_lines() {
        let regions = if is_jigsaw { " No region repeats one." } else { "" };
        format!("Fill {grids} with {digits}. They may repeat in rows and columns.{regions}")
    } else if puzzle.board.houses().iter().all(|house| puzzle.board.is_full(house)) {
        format!("Fill {grids} so that every {houses} holds each of {digits} once.")
    } else {
        format!("Fill {grids} with {digits}, so that every {houses} holds each at most once.")
    }
}

/// Players of dots and signs often assume that a pair without one is ruled out.
pub(super) fn unmarked_pairs(puzzle: &Puzzle) -> Option<String> {
    let clues = || puzzle.in_force().map(|(_, clue)| clue);
    let is_open = clues().any(|clue| clue.kind.form.1 == Cells::Pair)
        && !clues().any(|clue| clue.kind().starts_with("negative-") || clue.is(&NON_CONSECUTIVE));
    is_open.then(|| "Not every possible mark between two cells is given.".to_owned())
}

/// Each kind's rule once, and then each constraint in full whose marks could be mistaken.
pub(super) fn sentences(puzzle: &Puzzle, tracing: &Tracing) -> Vec<String> {
    let board = puzzle.surroundings();
    // The other rules speak of what the declarations bring in.
    let in_order = puzzle.in_force().sorted_by_key(|(_, each)| !each.is_declaration());
    let marked: Vec<_> = in_order.map(|(_, each)| (each, each.marks(&board))).collect();
    let crowds = marked.iter().flat_map(|(constraint, marks)| spots(constraint, marks)).counts();
    let faces = marked.iter().filter_map(|(constraint, _)| constraint.face());
    let looks = faces
        .map(|face| ((face.style, face.hue), &face.sentence))
        .unique()
        .counts_by(|(look, _)| look);
    let (mut rules, mut in_full, mut general) = (Vec::new(), Vec::new(), Vec::new());
    for (constraint, marks) in &marked {
        if let Some(sentence) = constraint.own_sentence() {
            rules.push(with_name(constraint, sentence));
            let has_twin = |face: &Face| looks[&(face.style, face.hue)] > 1 && face.style.is_some();
            in_full.extend(whereabouts(constraint, marks, constraint.face().is_some_and(has_twin)));
            continue;
        }
        let hue = marks.iter().find_map(|mark| tracing.hue_of(mark));
        let (form, sentence) =
            (constraint.kind.form.1, recoloured(constraint.sentence(board.digit_count()), hue));
        match (form, marks.iter().find(|mark| matches!(mark, Mark::Tag(..)))) {
            (Cells::Line, Some(Mark::Tag(_, tag))) => {
                rules.push(format!("Where a line is tagged {tag}: {sentence}"))
            }
            (Cells::Bag, Some(_)) => {
                rules.extend([sentence, "A cell tagged ×2 counts twice, and so on.".to_owned()])
            }
            (Cells::Lists, Some(_)) => {
                rules.extend([sentence, "A pill with tags is read from #1 on.".to_owned()])
            }
            _ => rules.push(with_name(constraint, &sentence)),
        }
        add_inner_sentences(constraint, board.digit_count(), &mut rules);
        let is_crowded = spots(constraint, marks).iter().any(|spot| match spot {
            Spot::OnLine(_, cell) if !constraint.end_cells().any(|end| end == *cell) => false,
            _ => crowds[spot] > 1,
        });
        let is_told_by_marks = marks.iter().all(Mark::is_unmistakable)
            && constraint.face().is_none_or(|face| face.style.is_none());
        if constraint.has_hidden_cells() || says_more_than_its_marks(constraint, marks, &board) {
            general.push(constraint);
        } else if (is_crowded && form != Cells::None) || form == Cells::List || !is_told_by_marks {
            in_full.push(spelled_out(constraint));
        }
    }
    in_full.extend(general.iter().take(MOST_GENERAL).map(|constraint| spelled_out(constraint)));
    if let Some(more @ 1..) = general.len().checked_sub(MOST_GENERAL) {
        in_full.push(format!("The grid format lists these constraints and {more} more."));
    }
    rules.into_iter().chain(in_full).unique().collect()
}

/// What each family of drawings is taken for. Beside the setter's own rules, a guess says nothing.
pub(super) fn of_drawings(about: &About, puzzle: &Puzzle) -> Vec<String> {
    let (artwork, shape, mut sentences) = (&about.artwork, puzzle.shape(), Vec::new());
    for family in artwork.families(shape) {
        let is_guess =
            artwork.reading_of(&family).is_some_and(|reading| reading.is_open) && !about.as_read;
        let constraints = artwork.constraints_of(&family, puzzle);
        for own in constraints
            .iter()
            .unique_by(|own| own.kind())
            .filter(|_| !is_guess || about.ruleset.is_none())
        {
            let hue = family.hue.filter(|_| own.own_sentence().is_none());
            let rule = recoloured(own.sentence(shape.digit_count()), hue);
            let formula = own.script().filter(|_| own.own_sentence().is_none());
            let formula = formula.map(|script| {
                format!(" Here that is \"{}\".", shorten(&script.source, LONGEST_LINE))
            });
            let (name, doubt) =
                (capitalized(&family.name), if is_guess { ", as a guess" } else { "" });
            sentences.push(format!("{name}{doubt}: {rule}{}", formula.unwrap_or_default()));
        }
    }
    sentences
}

/// A kind's sentence speaks of the colour that we would give it.
fn recoloured(sentence: String, hue: Option<Hue>) -> String {
    let Some(hue) = hue else { return sentence };
    sentence.split(' ').map(|word| Hue::named(word).map_or(word, |_| hue.name())).join(" ")
}

/// Each constraint in full whose marks are drawn on other cells than its own.
pub(super) fn corrections(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let is_misplaced = |constraint: &&Constraint| {
        constraint.marks(&puzzle.surroundings()).iter().any(Mark::is_misplaced)
    };
    puzzle.other_constraints().iter().filter(is_misplaced).map(spelled_out)
}

fn with_name(constraint: &Constraint, sentence: &str) -> String {
    match constraint.face().filter(|face| !face.name.is_empty()) {
        Some(face) => format!("{}: {sentence}", capitalized(&face.name)),
        None => sentence.to_owned(),
    }
}

/// The cells of a rule in the setter's words, unless its marks show them or it is about the whole grid.
fn whereabouts(constraint: &Constraint, marks: &[Mark], has_twin: bool) -> Option<String> {
    let face = constraint.face()?;
    let is_shown = match marks {
        [] => face.style.is_some() || constraint.is(&EVERYWHERE),
        _ => !has_twin && marks.iter().all(Mark::is_unmistakable),
    };
    let lists =
        face.lists(constraint.groups()).iter().map(|cells| cells.iter().join(" ")).join(" / ");
    (!is_shown && !lists.is_empty()).then(|| {
        format!("The cells of {} are {}.", constraint.in_words(), shorten(&lists, LONGEST_LINE))
    })
}

fn add_inner_sentences(constraint: &Constraint, size: usize, rules: &mut Vec<String>) {
    for part in constraint.parts().iter().flatten() {
        rules.push(with_name(part, &part.sentence(size)));
        if part.own_sentence().is_none() {
            add_inner_sentences(part, size, rules);
        }
    }
}

/// Marks show the cells of a general kind, but not its numbers, its text or its lists.
fn says_more_than_its_marks(constraint: &Constraint, marks: &[Mark], board: &Surroundings) -> bool {
    let is_plain = constraint.values().is_empty()
        && constraint.script().is_none()
        && constraint.groups().len() == 1;
    let has_rival = constraint.is(&COUNTING_CIRCLES) && board.of_kind(constraint.kind).len() > 1;
    constraint.kind.form.1 != Cells::None
        && !constraint.is_well_known()
        && (!is_plain || marks.is_empty() || has_rival)
}

fn spots(constraint: &Constraint, marks: &[Mark]) -> BTreeSet<Spot> {
    let mut spots = BTreeSet::new();
    for mark in marks {
        match mark {
            Mark::Shade(cells, _) => spots.extend(cells.iter().copied().map(Spot::Shaded)),
            Mark::Line(cells, _) => spots.extend(steps_along(cells).map(Spot::Step)),
            _ => {}
        }
    }
    if let [Mark::Line(cells, _)] | [Mark::Line(cells, _), Mark::Tag(..)] = marks {
        spots.extend(cells.iter().map(|&cell| Spot::OnLine(constraint.kind(), cell)));
    }
    spots
}

/// Its line, in which a part that has a sentence of its own goes by its name.
fn outline(constraint: &Constraint) -> String {
    let part = |part: &Constraint| match part.face().filter(|_| part.own_sentence().is_some()) {
        Some(face) => {
            let cells = face.lists(part.groups()).concat();
            chain!([part.noun(), &face.label].map(str::to_owned), names(cells))
                .filter(|word| !word.is_empty())
                .join(" ")
        }
        None => outline(part),
    };
    match constraint.parts() {
        [] => constraint.clone().with_face(None).to_string(),
        parts => format!(
            "{}; {}; end",
            constraint.kind(),
            parts.iter().map(|own| own.iter().map(part).join("; ")).join("; or; ")
        ),
    }
}

fn spelled_out(constraint: &Constraint) -> String {
    let line = outline(constraint);
    let (shown, end) = line.get(..LONGEST_LINE).map_or((&*line, "."), |start| (start, "…"));
    format!("In full, {} is: {shown}{end}", constraint.in_words())
}
