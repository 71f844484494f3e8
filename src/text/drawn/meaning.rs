//! A family's pieces as constraints, once a kind has been put to it. The kind's form decides their cells.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{
    Custom, Family, Look, Piece,
    customs::Clue,
    look::is_number,
    strokes::{Stroke, networks},
};
use crate::{
    Cell, Constraint, Puzzle, Shape,
    puzzle::{
        Board,
        constraint::{Cells, Face, Kind, Numbers, kinds::*},
    },
};

/// In a meaning, this stands for the number on each piece.
const LABEL: &str = "$";
/// The most rules in one meaning. Each is put on every piece.
const MOST_RULES: usize = 8;

/// The lists of cells for one constraint, and the text that is drawn with them.
type Use<'a> = (Vec<Vec<Cell>>, &'a str);

fn written(lists: &[Vec<Cell>]) -> String {
    lists.iter().map(|cells| cells.iter().join(" ")).join(" / ")
}

/// The constraints of a meaning, for a family or else for the whole grid. A meaning is a
/// constraint's line without its cells, such as `whisper 4`, or several with semicolons between them.
pub(super) fn constraints(
    meaning: &str,
    family: Option<&Family>,
    puzzle: &Puzzle,
) -> Result<Vec<Constraint>, String> {
    if family.is_some_and(|family| family.pieces.iter().any(|piece| piece.lists.is_empty())) {
        return Err("some of them lie on no cell".to_owned());
    }
    let mut lines = Vec::new();
    for (text, count) in Constraint::texts_in(meaning).zip(1..) {
        if count > MOST_RULES {
            return Err(format!("it has more than {MOST_RULES} rules"));
        }
        let (rule, face) = Face::split(text);
        let (name, arguments) = rule.trim().split_once(' ').unwrap_or((rule.trim(), ""));
        let own = match (Custom::named(name), family) {
            (Some(custom), _) => custom_lines(custom, arguments, family, puzzle)?,
            (None, None) => vec![text.to_owned()],
            (None, Some(family)) => {
                let kind = Kind::meant_by(name).map_err(|error| error.to_string())?;
                family.check(arguments)?;
                family
                    .lines(kind, arguments, &puzzle.board)
                    .into_iter()
                    .map(|line| format!("{line} {face}"))
                    .collect()
            }
        };
        if own.is_empty() {
            return Err(format!("not all of them have the form of {name}"));
        }
        lines.extend(own.into_iter().filter(|line| !line.is_empty()));
    }
    lines.iter().map(|line| line.parse::<Constraint>().map_err(|error| error.to_string())).collect()
}

/// There are none if any piece does not fit.
fn custom_lines(
    custom: &Custom,
    arguments: &str,
    family: Option<&Family>,
    puzzle: &Puzzle,
) -> Result<Vec<String>, String> {
    let (shape, digits) = (puzzle.shape(), puzzle.domains.of_grid());
    let stated = match arguments.trim() {
        "" => custom.usual,
        text => Some(
            text.parse()
                .ok()
                .filter(|_| custom.usual.is_some())
                .ok_or_else(|| format!("{} cannot take \"{text:.40}\"", custom.name))?,
        ),
    };
    let uses = match (family, custom.look) {
        (None, None) => vec![(vec![Vec::new()], "")],
        (Some(family), Some(Look::Shade)) => family.areas(shape),
        (Some(family), Some(Look::Other)) => {
            vec![(vec![family.pieces.iter().flat_map(Piece::cells).unique().collect()], "")]
        }
        (Some(family), Some(Look::Ring)) => vec![(vec![family.circles()], "")],
        (Some(family), Some(Look::Arrow))
            if family.pieces.iter().any(|piece| piece.bulb.len() > 1) =>
        {
            Vec::new()
        }
        (Some(family), Some(look)) => family.each(|piece| piece.stretches(look != Look::Line)),
        _ => Vec::new(),
    };
    let line = |(lists, label): &Use| {
        let number = match stated {
            Some(_) if !label.is_empty() => label.parse().ok()?,
            _ => stated.unwrap_or_default(),
        };
        custom.line(Clue { cells: &lists[0], label, number, shape, digits })
    };
    Ok(uses.iter().map(line).collect::<Option<_>>().unwrap_or_default())
}

impl Piece {
    pub fn cells(&self) -> Vec<Cell> {
        self.lists.iter().flatten().chain(&self.bulb).copied().unique().collect()
    }

    /// Whether its cells lie among the constraint's, or the other way round.
    pub(super) fn shows(&self, constraint: &Constraint) -> bool {
        let (own, stated) =
            (BTreeSet::from_iter(self.cells()), BTreeSet::from_iter(constraint.all_cells()));
        own.is_subset(&stated) || stated.is_subset(&own)
    }

    /// Its lines, which a rule for plain ones takes without regard to any shapes on them.
    fn stretches(&self, minds_shapes: bool) -> Vec<Vec<Cell>> {
        if minds_shapes && !self.runs.is_empty() { &self.runs } else { &self.lists }.clone()
    }

    /// Its bulb, and then its stretches without that.
    fn bulb_and_shafts(&self) -> Vec<Vec<Cell>> {
        [self.bulb.clone()]
            .into_iter()
            .chain(self.runs.iter().map(|path| path[1..].to_vec()))
            .collect()
    }

    /// The cells of its lines, in the parts that hang together within a region.
    fn parts_in_regions(&self, board: &Board) -> Vec<Vec<Cell>> {
        let parts = self
            .lists
            .iter()
            .flat_map(|line| line.chunk_by(|&a, &b| board.region_of(a) == board.region_of(b)));
        let parts: Vec<Stroke> = parts.map(Vec::from).collect();
        networks(&parts)
            .iter()
            .map(|own| own.iter().flat_map(|&place| &parts[place]).copied().unique().collect())
            .collect()
    }
}

impl Family {
    /// A line for each clue, with its number and its cells, that lacks only a kind.
    pub fn listing(&self) -> Vec<String> {
        let uses = if self.look == Look::Arrow {
            self.with_bulbs()
        } else {
            self.each(|piece| piece.stretches(true))
        };
        let line = |(lists, label): &Use| {
            label
                .split_whitespace()
                .filter(|word| word.parse::<usize>().is_ok())
                .chain([&*written(lists)])
                .join(" ")
        };
        uses.iter().map(line).unique().collect()
    }

    /// The names of the kinds and the customs whose cells its pieces have.
    #[cfg(feature = "workbench")]
    pub fn fitting(&self, board: &Board) -> Vec<&'static str> {
        let fits = |kind: &Kind, (lists, _): &Use| match kind.form.1 {
            Cells::None => {
                matches!(self.look, Look::RisingDiagonal | Look::FallingDiagonal)
                    && [RISING_DIAGONAL.name, FALLING_DIAGONAL.name].contains(&kind.name)
            }
            form @ (Cells::Side | Cells::Diagonal) => {
                form.heading(&lists[0], board.shape).is_some()
            }
            Cells::Line | Cells::Several => lists.concat().len() > 1,
            _ => true,
        };
        let kinds = ALL.iter().filter(|kind| {
            self.uses(kind, board.shape).first().is_some_and(|first| fits(kind, first))
        });
        let customs = super::CUSTOMS
            .iter()
            .filter(|custom| custom.look.is_some_and(|look| self.look.may_pass_for(look)));
        kinds.map(|kind| kind.name).chain(customs.map(|custom| custom.name)).collect()
    }

    fn lines(&self, kind: &Kind, arguments: &str, board: &Board) -> Vec<String> {
        if kind.name == REGION_SUM.name && arguments.is_empty() {
            // A line that branches has no order.
            let line = |piece: &Piece| match piece.parts_in_regions(board) {
                parts if piece.lists.len() > 1 && parts.len() > 1 => {
                    format!("{} {}", EQUAL_SUMS.name, written(&parts))
                }
                _ => format!("{} {}", kind.name, written(&piece.lists[..1])),
            };
            return self.pieces.iter().map(line).collect();
        }
        let line = |(lists, label): &Use| {
            format!(
                "{} {} {}",
                kind.name,
                numbers(kind, arguments, label, board.shape),
                written(lists)
            )
        };
        self.uses(kind, board.shape).iter().map(line).collect()
    }

    /// Finds the slips in what follows a kind that the constraint's own error would not explain.
    fn check(&self, arguments: &str) -> Result<(), String> {
        if arguments.split([' ', '-']).next_back().is_some_and(|word| word.parse::<Cell>().is_ok())
        {
            Err("a meaning takes no cells, since the drawings have them".to_owned())
        } else if arguments.contains(LABEL)
            && !self.pieces.iter().all(|piece| is_number(&piece.label))
        {
            Err(format!("they have no number for {LABEL} to stand for"))
        } else {
            Ok(())
        }
    }

    /// A use for each of the lists that a piece has.
    fn each(&self, lists: impl Fn(&Piece) -> Vec<Vec<Cell>>) -> Vec<Use<'_>> {
        self.pieces
            .iter()
            .flat_map(|piece| lists(piece).into_iter().map(|cells| (vec![cells], &*piece.label)))
            .collect()
    }

    /// The cells of its bulbs and rings, or else its own.
    fn circles(&self) -> Vec<Cell> {
        let cells =
            |piece: &Piece| if piece.bulb.is_empty() { piece.cells() } else { piece.bulb.clone() };
        self.pieces.iter().flat_map(cells).sorted().dedup().collect()
    }

    fn with_bulbs(&self) -> Vec<Use<'_>> {
        self.pieces
            .iter()
            .filter(|piece| !piece.runs.is_empty() && self.look != Look::RingedLine)
            .map(|piece| (piece.bulb_and_shafts(), &*piece.label))
            .collect()
    }

    fn uses(&self, kind: &Kind, shape: Shape) -> Vec<Use<'_>> {
        let is_among = |kinds: &[&Kind]| kinds.iter().any(|own| own.name == kind.name);
        let areas = || self.areas(shape).into_iter().flat_map(|(lists, _)| lists);
        match kind.form.1 {
            Cells::Block => Vec::new(),
            Cells::None => vec![(Vec::new(), "")],
            Cells::One => {
                self.each(|piece| piece.cells().into_iter().map(|cell| vec![cell]).collect())
            }
            Cells::Pair => self.each(|piece| {
                piece
                    .lists
                    .iter()
                    .flat_map(|cells| cells.windows(2).map(Vec::from))
                    .unique()
                    .collect()
            }),
            Cells::Area if self.look.is_in_single_cells() => vec![(vec![areas().concat()], "")],
            Cells::Set | Cells::Area | Cells::Bag => self.areas(shape),
            // Lines that have more cells together than there are digits only cross.
            _ if is_among(&[&RENBAN, &NABNER, &ALL_PAIRS]) => {
                self.each(|piece| match piece.cells() {
                    cells if cells.len() <= shape.digit_count() => vec![cells],
                    _ => piece.lists.clone(),
                })
            }
            Cells::Line => self.each(|piece| {
                piece.stretches(is_among(&[
                    &THERMO,
                    &SLOW_THERMO,
                    &BETWEEN,
                    &LOCKOUT,
                    &DOUBLE_ARROW,
                ]))
            }),
            Cells::List | Cells::Groups | Cells::Side | Cells::Diagonal => {
                self.each(|piece| piece.stretches(true))
            }
            Cells::Lists | Cells::Led => self.with_bulbs(),
            // Cages with the same letter go together.
            Cells::Several => {
                let alike = self
                    .areas(shape)
                    .into_iter()
                    .map(|(lists, label)| (label, lists.concat()))
                    .into_group_map();
                alike
                    .into_values()
                    .filter(|areas| areas.len() > 1)
                    .sorted()
                    .map(|areas| (areas, ""))
                    .collect()
            }
            Cells::Twins => {
                let outline = |cells: &Vec<Cell>| {
                    cells.iter().map(|&cell| cells[0].offset_to(cell)).collect_vec()
                };
                let alike = areas()
                    .update(|cells| cells.sort())
                    .into_group_map_by(outline)
                    .into_values()
                    .sorted();
                alike
                    .flat_map(|areas| {
                        areas.into_iter().tuple_windows().map(|(a, b)| (vec![a, b], ""))
                    })
                    .collect()
            }
        }
    }

    /// The cells of each piece. Pieces in single cells make areas together: one if they are as many
    /// as the digits and fall into no equal parts, and else one for those that touch.
    fn areas(&self, shape: Shape) -> Vec<Use<'_>> {
        if !self.look.is_in_single_cells() {
            return self.each(|piece| vec![piece.cells()]);
        }
        let cells = self.pieces.iter().flat_map(Piece::cells).sorted().dedup().collect_vec();
        let with_neighbours = |&cell: &Cell| {
            let touching =
                shape.neighbours(cell).filter(|other| cells.binary_search(other).is_ok());
            [cell].into_iter().chain(touching).collect()
        };
        let touching = networks(&cells.iter().map(with_neighbours).collect_vec());
        let are_twins = touching.len() < cells.len() && touching.iter().map(Vec::len).all_equal();
        if cells.len() == shape.digit_count() && !are_twins {
            return vec![(vec![cells], "")];
        }
        touching
            .iter()
            .map(|places| (vec![places.iter().map(|&place| cells[place]).sorted().collect()], ""))
            .collect()
    }
}

/// What stands between a kind and its cells. A piece's own number comes before the meaning's.
fn numbers(kind: &Kind, arguments: &str, label: &str, shape: Shape) -> String {
    let is_number = is_number(label);
    match kind.form.0 {
        _ if arguments.contains(LABEL) => arguments.replace(LABEL, label),
        Numbers::Digits if is_number && shape.digit_count() <= 9 => label.chars().join(" "),
        Numbers::Total
        | Numbers::MaybeTotal
        | Numbers::Digit
        | Numbers::Or(_)
        | Numbers::Digits
            if is_number =>
        {
            label.to_owned()
        }
        _ => arguments.to_owned(),
    }
}
