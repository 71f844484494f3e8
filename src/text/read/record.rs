//! A record of named fields: a JSON object, a table's row, an element's attributes.
//!
//! If a field names the puzzle, that is the only puzzle. Known fields are read by their exact
//! names, and every other is named as not enforced.

use std::iter;

use super::error::{ONLY_A_SOLUTION, not_a_puzzle, only_a_solution};
use super::judged::{GRIDS, Judged};
use super::{Extras, FEWEST_CELLS, Field, Item, Place, ReadOptions, SolvedBy, Stated, Token};
use super::{Variant, Words, Written, board::grids, certain, is_square, possible, strict::pad};
use crate::puzzle::constraint::{Cells, Kind};

/// What the puzzle's field may be called, the likeliest first.
pub(super) const PUZZLES: &str = "puzzle puzzles quiz quizzes question questions problem problems \
                                  sudoku sudokus grid grids board boards";
/// Text in a field of these names is a puzzle, however damaged.
const CERTAIN: &str = "puzzle quiz quizzes";
const REFERENCES: &str = "solution solutions solved";
/// With no other reference, an answer is the solution too.
const SOLUTIONS: &str = "solution solutions solved answer answers output";
const RULES_ALONE: &str = "these rules have no puzzle to go with";

pub(super) type Items = Box<dyn Iterator<Item = Item> + Send>;
/// Reads the puzzles in the text of a list or an object.
pub(super) type ReadNested = fn(String, Place, &ReadOptions) -> Items;

/// Whether a column of this name would be lost if its rows were read as loose lines.
pub(super) fn is_telling(name: &str, options: &ReadOptions) -> bool {
    let field = Field::new(name, "", Place::default());
    let is_chosen =
        options.entries_field.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name));
    let is_switch = Kind::called(name).is_some_and(|kind| kind.form.1 == Cells::None);
    is_chosen
        || is_switch
        || field.is("id")
        || (name.contains('_') && !name.contains(' ') && !Words::of(name).rules().is_empty())
        || (field.is(GRIDS) && !field.is(REFERENCES))
        || Variant::FIELDS.contains(&name)
}

fn is_bare_solution(item: &Item) -> bool {
    match item {
        Ok(draft) => !draft.extras.is_named && draft.is_full(),
        Err(error) => error.cause() == ONLY_A_SOLUTION,
    }
}

/// Ones and zeros that say which cells of a solution are given.
fn is_mask(item: &Item) -> bool {
    item.as_ref().is_ok_and(|draft| {
        let givens = Vec::from_iter(draft.cells.iter().filter_map(Token::rough_value));
        givens.len() > draft.cells.len().isqrt() && givens.iter().all(|&value| value == 1)
    })
}

pub(super) struct Record<'a> {
    stated: Stated,
    /// The fields for `GRIDS`, with the one to judge first.
    grids: Vec<Field<'a>>,
    others: Vec<Field<'a>>,
    /// With what the fields say of the size and the alphabet.
    options: ReadOptions,
    nested: ReadNested,
}

impl<'a> Record<'a> {
    pub fn of(
        fields: impl Iterator<Item = Field<'a>>,
        options: &ReadOptions,
        nested: ReadNested,
    ) -> Self {
        let rank = |field: &Field| match &options.entries_field {
            Some(name) if name.eq_ignore_ascii_case(&field.name) => Some(0),
            _ => Some(1 + field.rank(GRIDS)?),
        };
        let (mut grids, mut others): (Vec<_>, Vec<_>) =
            fields.partition(|field| rank(field).is_some());
        grids.sort_by_key(rank);
        let mut stated = Stated::within(options.known.allowance);
        others.retain(|field| !stated.take(field));
        let known = stated.variant.known_with(&options.known);
        let options =
            ReadOptions { known, entries_field: options.entries_field.clone(), ..*options };
        Self { stated, grids, others, options, nested }
    }

    /// The puzzle in the field `puzzle`, however damaged, or else in the first field that holds one.
    pub fn only_puzzle(mut self) -> Option<Item> {
        let named = self.others.iter().position(|field| field.name == "puzzle");
        let first_items = self.others.iter().map(|field| self.puzzles_in(field).next());
        let found = |is_wanted: fn(&Item) -> bool| {
            first_items.clone().position(|item| item.as_ref().is_some_and(is_wanted))
        };
        let place =
            named.or_else(|| found(|item| !is_bare_solution(item))).or_else(|| found(|_| true))?;
        let cells = self.others.remove(place);
        let mut item = self.grid_in(&cells);
        if named.is_none() && is_bare_solution(&item) && self.unread_fields() > 0 {
            item = Err(only_a_solution(cells.at));
        }
        self.around(iter::once(item)).next()
    }

    /// The puzzles in the field that names them, or else in any field. The record starts at `at`.
    pub fn search(mut self, at: Place) -> Items {
        let mut found =
            PUZZLES.split(' ').find_map(|name| self.take_puzzles(|field| field.is(name)));
        let names = if self.grids.is_empty() { CERTAIN } else { PUZZLES };
        let named = self.others.iter().find(|field| field.is(names));
        let damaged = named.map(|field| not_a_puzzle(&field.text, field.at));
        // A number or a title in that field only labels the puzzle.
        if found.is_none() && !named.is_some_and(Field::is_empty) {
            found = self.take_puzzles(|field| !field.is_harmless());
        }
        // With no puzzle to go with, a `response` or some `entries` may be the puzzles.
        let has_solution =
            self.grids.iter().any(|field| field.is(SOLUTIONS) && !field.is("output"));
        if found.is_none() && damaged.is_none() && !has_solution {
            self.others.append(&mut self.grids);
            let refused = |item: Item| match &item {
                Ok(draft) if is_bare_solution(&item) => Err(only_a_solution(draft.at)),
                _ => item,
            };
            found = self
                .take_puzzles(|field| field.is(GRIDS))
                .map(|items| Box::new(items.map(refused)) as Items);
        }
        if let Some(items) = found {
            return self.around(items);
        }
        let is_solution = |field: &&Field| {
            !field.is_harmless() && self.puzzles_in(field).any(|item| is_bare_solution(&item))
        };
        let solution = || Some(only_a_solution(self.others.iter().find(is_solution)?.at));
        let hint = "put the cells under the key puzzle, in the same object";
        let has_rules = self.stated.variant != Variant::default();
        let alone = has_rules.then(|| at.error(RULES_ALONE).with_hint(hint));
        Box::new(damaged.or_else(solution).or(alone).map(Err).into_iter())
    }

    /// Takes out those of the wanted fields that hold puzzles, if any does.
    fn take_puzzles(&mut self, is_wanted: impl Fn(&Field) -> bool) -> Option<Items> {
        let is_alone = self.unread_fields() <= 1;
        let (mut found, mut others) = (Vec::new(), std::mem::take(&mut self.others));
        others.retain(|field| {
            if !is_wanted(field) {
                return true;
            }
            let mut items = self.puzzles_among(field, is_alone).peekable();
            // An object of settings holds no puzzle, and is named like any other field.
            let is_settings = |item: &&Item| {
                field.text.starts_with('{')
                    && item.as_ref().is_err_and(|error| error.cause() == RULES_ALONE)
            };
            let has_puzzles = items.peek().is_some_and(|first| !is_settings(&first));
            found.extend(has_puzzles.then_some(items));
            !has_puzzles
        });
        self.others = others;
        (!found.is_empty()).then(|| Box::new(found.into_iter().flatten()) as Items)
    }

    fn unread_fields(&self) -> usize {
        self.others.iter().filter(|field| !field.is_harmless() && !field.is_empty()).count()
    }

    /// A full grid is a puzzle only if its field's name says so, or nothing else could be the puzzle.
    fn puzzles_among(&self, field: &Field, is_alone: bool) -> Items {
        let (is_named, has_records) = (field.is(PUZZLES), field.text.contains('{'));
        let side = grids::side_called(&field.name);
        let items = self.puzzles_in(field).map(move |mut item| {
            if let Ok(draft) = &mut item {
                draft.extras.side = side.or(draft.extras.side);
                draft.extras.is_named |= is_named && draft.extras.caption.first_unread.is_none();
            }
            item
        });
        Box::new(items.filter(move |item| {
            is_named || (!is_mask(item) && ((is_alone && !has_records) || !is_bare_solution(item)))
        }))
    }

    fn puzzles_in(&self, field @ Field { text, at, .. }: &Field) -> Items {
        if let Some(item) = pad::read_download(text, *at, &self.options.known) {
            Box::new(iter::once(item))
        } else if field.is_bracketed() {
            (self.nested)(text.to_string(), *at, &self.options)
        } else if field.is(CERTAIN) && text.len() >= FEWEST_CELLS && !text.contains(' ') {
            Box::new(iter::once(self.grid_in(field)))
        } else {
            Box::new(possible(text, *at, &self.options.known).into_iter())
        }
    }

    /// The grid that a field has to hold.
    fn grid_in(&self, field: &Field) -> Item {
        if field.is_empty() {
            return Err(field.at.error(format!("the field for the {} is empty", field.name)));
        }
        let listed = field.is_bracketed().then(|| self.puzzles_in(field).next());
        listed.flatten().unwrap_or_else(|| certain(&field.text, field.at, &self.options.known))
    }

    /// Gives the puzzles what the other fields say. Entries and a solution go only with a single one.
    fn around(mut self, items: impl Iterator<Item = Item> + Send + 'static) -> Items {
        let mut items = items.fuse();
        let mut first = Vec::from_iter(items.by_ref().take(2));
        while grids::may_go_on(&first)
            && let Some(item) = items.next()
        {
            first.push(item);
        }
        let names_board =
            |field: &Field| !field.is_bracketed() && Words::of(&field.text).name_board();
        let is_named = self.others.iter().any(names_board);
        if let Some(board) = grids::joined(&first, &self.options.known, is_named) {
            first = vec![board];
        }
        if let [Ok(only)] = &mut first[..] {
            self.add_grids(&mut only.extras);
        } else {
            self.others.extend(self.grids.extract_if(.., |field| !field.is(REFERENCES)));
        }
        for field in &self.others {
            self.stated.pass_over(field);
        }
        Box::new(first.into_iter().chain(items).map(move |item| self.stated.apply(item)))
    }

    fn add_grids(&mut self, extras: &mut Extras) {
        let is_marks = |field: &mut Field| {
            field.is("marks")
                && (self.options.known.board.is_some()
                    || field.text.split(',').count() >= FEWEST_CELLS)
        };
        for field in self.others.extract_if(.., is_marks) {
            extras.marks = Token::each_field(&field.text, field.at).collect();
        }
        let written = |field| Written::from(self.grid_in(field));
        let filled = |name| {
            self.grids.iter().find(|field| {
                field.is(name)
                    && (field.text.len() > 4
                        || (self.options.known.board.is_some() && !field.is_empty()))
            })
        };
        extras.entries = filled("entries").map(written).or(extras.entries.take());
        if let Some(field) = SOLUTIONS.split(' ').find_map(filled) {
            (extras.solution, extras.solved_by) = (Some(written(field)), self.solved_by(field));
        }
        let Some(first) = self.grids.first() else { return };
        // A record inside this one has had its say.
        let judged = Judged::called(&first.name).filter(|_| self.options.entries_field.is_none());
        if extras.attempt.is_some()
            && judged.zip(extras.judged).is_none_or(|(own, inner)| inner <= own)
        {
            return;
        }
        let is_judged = match &self.options.entries_field {
            Some(name) => first.name.eq_ignore_ascii_case(name),
            None => !first.is(REFERENCES),
        };
        extras.attempt = is_judged.then(|| written(first));
        let is_one_run = is_square(first.text.len())
            && first.text.chars().all(|c| c.is_ascii_digit() || c == '.');
        extras.response = (is_judged && !is_one_run).then(|| (first.text.to_string(), first.at));
        let has_choice = |field: Judged| {
            self.grids.len() > 1 || (field.may_be_reference() && self.unread_fields() > 0)
        };
        extras.chosen_field = judged.is_some_and(has_choice).then(|| first.name.to_string());
        extras.judged = judged;
        let is_rival = |other: &&Field| {
            other.text.len() >= FEWEST_CELLS
                && judged.is_some_and(|own| own.is_rivalled_by(&other.name))
        };
        if let Some(rival) = self.others.iter().find(is_rival) {
            let cause =
                format!("either {:?} or {:?} may be the one to judge", rival.name, first.name);
            let error = rival.at.error(cause).with_hint("choose one with --entries-column");
            (extras.attempt, extras.response) = (Some(Written::Damaged(error)), None);
        }
    }

    fn solved_by(&self, solution: &Field) -> SolvedBy {
        let is_judged = solution.name == self.grids[0].name
            && (self.options.entries_field.is_some() || !solution.is(REFERENCES));
        if solution.is("solutions") && self.others.iter().any(|field| field.is("status")) {
            SolvedBy::Solver
        } else if is_judged {
            SolvedBy::Anyone
        } else {
            SolvedBy::Setter
        }
    }
}
