//! The words for cells, digits, houses and clues.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use itertools::Itertools;

use super::{Candidate, FactId, Position, names::name};
use crate::{
    Cell, Digit, DigitSet, Symbols,
    hint::Lemma,
    puzzle::{
        ConstraintId, HouseId, HouseKind, Rectangle,
        constraint::{Cells, Language, Primitive, kinds::EVERYWHERE},
    },
    sat::Limits,
    words,
};

pub(crate) struct Teller<'a> {
    pub position: &'a Position,
    pub symbols: &'a Symbols,
    pub limits: &'a Limits,
    /// The rules that this step or an earlier one has said.
    pub said: &'a RefCell<Vec<String>>,
}

/// "a", "a and b" or "a, b and c".
pub(super) fn series(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let items = words::names(items);
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {joint} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The text as the start of a sentence. The name of a cell keeps its case.
pub(super) fn capitalised(text: &str) -> String {
    let is_cell = text.split([' ', ',']).next().is_some_and(|word| Cell::read(word).is_ok());
    if is_cell { text.to_owned() } else { words::capitalized(text) }
}

pub(super) fn plural(noun: &str) -> String {
    format!("{noun}{}", if noun.ends_with(['x', 'h']) { "es" } else { "s" })
}

pub(super) fn shorter(first: String, second: String) -> String {
    if second.len() < first.len() { second } else { first }
}

/// "1, 3 to 7 or 9"
pub(super) fn in_runs(digits: DigitSet, joint: &str, spell: impl Fn(Digit) -> String) -> String {
    let all = Vec::from_iter(digits.iter());
    let run = |run: &[Digit]| match *run {
        [low, _, _, _, .., high] => vec![format!("{} to {}", spell(low), spell(high))],
        _ => run.iter().map(|&digit| spell(digit)).collect(),
    };
    series(all.chunk_by(|a, b| a.value() + 1 == b.value()).flat_map(run), joint)
}

pub(super) fn by_cell(candidates: &[Candidate]) -> BTreeMap<Cell, DigitSet> {
    let mut by_cell: BTreeMap<Cell, DigitSet> = BTreeMap::new();
    for &(cell, digit) in candidates {
        by_cell.entry(cell).or_default().insert(digit);
    }
    by_cell
}

/// A phrase for each set of digits, with all the cells that have it.
fn grouped(
    cells: impl IntoIterator<Item = (Cell, DigitSet)>,
    phrase: impl Fn(DigitSet, String) -> String,
) -> String {
    let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
    for (cell, digits) in cells {
        match groups.iter_mut().find(|(own, _)| *own == digits) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((digits, vec![cell])),
        }
    }
    groups.into_iter().map(|(digits, cells)| phrase(digits, series(cells, "and"))).join("; ")
}

impl Teller<'_> {
    /// "5 from r1c2 and r1c3; 1 and 5 from r2c2"
    pub(super) fn removals(&self, removed: &[Candidate]) -> String {
        let phrase = |digits, cells| format!("{} from {cells}", self.digits(digits, "and"));
        grouped(by_cell(removed), phrase)
    }

    pub(super) fn outcome(&self, removed: &[Candidate]) -> String {
        format!("That {}.", self.effect(removed))
    }

    /// What goes or what is left, whichever is shorter.
    pub(super) fn effect(&self, removed: &[Candidate]) -> String {
        let gone = by_cell(removed);
        let left = gone.iter().map(|(&cell, &digits)| (cell, self.position.at(cell) - digits));
        let left = grouped(left, |digits, cells| format!("{} for {cells}", self.any_of(digits)));
        shorter(format!("removes {}", self.removals(removed)), format!("leaves {left}"))
    }

    /// "r1c2 is 3 or 4"
    pub(super) fn is(&self, cell: Cell, digits: DigitSet) -> String {
        format!("{cell} is {}", self.any_of(digits))
    }

    /// The rule of a constraint's kind, as a sentence, unless that has been said.
    pub(super) fn rule(&self, id: ConstraintId) -> String {
        let statement = self.position.placed.by_id(id);
        let sentence = statement.sentence(self.position.shape().digit_count());
        let is_new = !self.said.borrow().contains(&sentence);
        self.said.borrow_mut().extend(is_new.then(|| sentence.clone()));
        let is_short_text = statement.kind.form.0.language() != Some(Language::Automaton);
        let script =
            statement.script().filter(|_| is_short_text && statement.own_sentence().is_none());
        let text = script.map(|script| format!("It says \"{}\".", script.source));
        is_new.then_some(sentence).into_iter().chain(text).join(" ")
    }

    /// What the digit counts for in a sum.
    pub(super) fn value(&self, digit: Digit) -> isize {
        self.position.placed.value(digit) as isize
    }

    pub(super) fn subject(&self, fact: FactId) -> String {
        let Position { rules, placed: puzzle, .. } = self.position;
        match fact {
            FactId::Cell(cell) => cell.to_string(),
            FactId::Digit(digit, id) => format!("the {} of {}", self.digit(digit), self.house(id)),
            // Each cell of such a set is a clue of its own, as with indexers.
            FactId::Part(id, _)
                if puzzle.by_id(id).kind.form.1 == Cells::Set
                    && let [Primitive::Related([cell, _], _)] = rules.primitives(fact) =>
            {
                format!("the {} at {cell}", puzzle.by_id(id).noun())
            }
            FactId::Lemma(_, Lemma::Holds(digit, cell)) => {
                format!("the {} of the region at {cell}", self.digit(digit))
            }
            // A rule that is repeated all over the grid goes by the place where it is read.
            FactId::HiddenPart(id, _) if puzzle.by_id(id).is(&EVERYWHERE) => {
                let first = rules.scope(fact).iter().flat_map(|cell| cell.places()).min();
                let place = first.map(|cell| format!(" at {cell}")).unwrap_or_default();
                format!("the {}{place}", puzzle.by_id(id).noun())
            }
            FactId::Part(id, _)
            | FactId::Constraint(id)
            | FactId::HiddenPart(id, _)
            | FactId::Lemma(id, _) => name(puzzle, id),
            FactId::AreaSum(place) => {
                format!("the total of {}", self.area(&rules.area_sums[place].houses))
            }
        }
    }

    pub(super) fn house(&self, house: HouseId) -> String {
        let Position { rules, placed, .. } = self.position;
        let cells = rules.cells_of(house);
        if let Some(id) = rules.source(house) {
            if placed.by_id(id).first().is_some() {
                return name(placed, id);
            }
            let kind = placed.by_id(id).kind().replace('-', " ").replace(" groups", "");
            let words = format!("the {kind} group from {} to {}", cells[0], cells[cells.len() - 1]);
            return words.replace("diagonal group", "diagonal").replace("windoku group", "window");
        }
        match self.noun(house) {
            Some(noun) => format!("{noun} {}{}", self.number(house), self.of_grid(house)),
            None => format!("the region at {}", cells[0]),
        }
    }

    /// What a house is called, if it goes by a number.
    fn noun(&self, house: HouseId) -> Option<&'static str> {
        match self.position.kind_of(house) {
            HouseKind::Row => Some("row"),
            HouseKind::Column => Some("column"),
            HouseKind::Region if self.position.placed.regions().is_none() => Some("box"),
            _ => None,
        }
    }

    /// The grid in which the house is counted.
    pub(super) fn grid_of(&self, house: HouseId) -> Rectangle {
        let (shape, place) = (self.position.shape(), self.position.rules.house(house).grid);
        place.and_then(|place| shape.grids().nth(place)).unwrap_or(shape.bounds())
    }

    /// " of the middle grid", on a board that has several.
    pub(super) fn of_grid(&self, house: HouseId) -> String {
        let name = |_| format!(" of {}", self.position.shape().name_of(self.grid_of(house)));
        self.position.rules.house(house).grid.map(name).unwrap_or_default()
    }

    /// "elsewhere in row 1 or box 2", if each target shares a house with all the places.
    pub(super) fn elsewhere(&self, places: &[Cell], targets: &[Cell]) -> Option<String> {
        let shared = |&target: &Cell| self.position.house_around(&[places, &[target]].concat());
        let houses: BTreeSet<HouseId> = targets.iter().map(shared).collect::<Option<_>>()?;
        let names = houses.into_iter().map(|house| self.house(house));
        Some(format!("elsewhere in {}", series(names, "or")))
    }

    /// "row 3", "rows 1 to 4" or "boxes 1 and 2"
    pub(super) fn area(&self, houses: &[HouseId]) -> String {
        let numbers: Vec<usize> = houses.iter().map(|&house| self.number(house)).collect();
        let mut sorts = houses.iter().map(|&house| (self.noun(house), self.of_grid(house)));
        match (sorts.all_equal_value(), &numbers[..]) {
            (Ok((Some(noun @ ("row" | "column")), grid)), [first, _, .., last])
                if last - first + 1 == numbers.len() =>
            {
                format!("{noun}s {first} to {last}{grid}")
            }
            (Ok((Some(noun), grid)), [_, _, ..]) => {
                format!("{} {}{grid}", plural(noun), series(numbers, "and"))
            }
            _ => series(houses.iter().map(|&house| self.house(house)), "and"),
        }
    }

    pub(super) fn number(&self, house: HouseId) -> usize {
        self.position.rules.house(house).number + 1
    }

    pub(super) fn digit(&self, digit: Digit) -> String {
        self.symbols.spell(digit, self.position.shape())
    }

    /// "3, 4 or 7"
    pub(super) fn any_of(&self, digits: DigitSet) -> String {
        self.digits(digits, "or")
    }

    /// "3-1-4"
    pub(super) fn in_order(&self, way: &[Candidate]) -> String {
        way.iter().map(|&(_, digit)| self.digit(digit)).join("-")
    }

    pub(super) fn digits(&self, digits: DigitSet, joint: &str) -> String {
        in_runs(digits, joint, |digit| self.digit(digit))
    }
}
