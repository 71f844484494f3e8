//! What the translation of every type shares: the puzzle so far, and ways to add a constraint.

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use super::layout::Layout;
use crate::{
    Cell, Constraint,
    puzzle::{
        Domains, Offset, Value,
        constraint::{
            Allowance, Arguments, Kind, Machine, Script,
            kinds::{automaton::AUTOMATON, formula::FORMULA, one_of::ONE_OF},
        },
    },
};

/// A short text can replicate its items beyond what memory holds.
const MAX_ITEMS: usize = 100_000;

pub(super) type Done = Result<(), String>;

pub(super) struct Importer<'a> {
    pub layout: &'a Layout,
    pub domains: Domains,
    /// The box or jigsaw region of each cell, and whether those are the puzzle's own regions.
    pub regions: BTreeMap<Cell, usize>,
    pub are_regions_own: bool,
    /// How far the enclosing `Replicate`s move each cell, and the origin of the innermost.
    pub shift: Option<(Offset, Cell)>,
    pub constraints: Vec<Constraint>,
    /// The automata that have been built, by what they are made from.
    pub scripts: BTreeMap<String, Option<Arc<Script>>>,
    pub item_count: usize,
    pub allowance: Allowance,
}

impl Importer<'_> {
    pub fn spend(&mut self, items: usize, arguments: usize) -> Done {
        self.item_count += items;
        if self.item_count > MAX_ITEMS {
            return Err(format!("it comes to more than {MAX_ITEMS} items"));
        }
        self.allowance.spend(arguments)
    }

    pub fn cell(&self, id: &str) -> Result<Cell, String> {
        let cell = self.layout.cell(id)?;
        let Some((offset, origin)) = self.shift else { return Ok(cell) };
        let moved = if offset == (0, 0) { Some(cell) } else { cell.moved(offset) };
        let stays = |moved: &Cell| self.layout.group_of(*moved) == self.layout.group_of(origin);
        moved.filter(stays).ok_or_else(|| format!("a Replicate moves {id} out of its group"))
    }

    pub fn cells(&self, ids: &[&str]) -> Result<Vec<Cell>, String> {
        ids.iter().map(|id| self.cell(id)).collect()
    }

    /// The lists of cells between separators, without the empty ones.
    pub fn lists(
        &self,
        ids: &[&str],
        is_separator: fn(&&str) -> bool,
    ) -> Result<Vec<Vec<Cell>>, String> {
        ids.split(is_separator).filter(|ids| !ids.is_empty()).map(|ids| self.cells(ids)).collect()
    }

    /// What the cells can hold, now that the givens have narrowed their groups.
    pub fn span(&self, cells: &[Cell]) -> RangeInclusive<Value> {
        self.domains.span(cells.iter().copied())
    }

    pub fn add(&mut self, kind: &'static Kind, values: &[Value], groups: Vec<Vec<Cell>>) -> Done {
        self.add_with(kind, Arguments { values: values.to_vec(), groups, ..Arguments::default() })
    }

    pub fn add_with(&mut self, kind: &'static Kind, arguments: Arguments) -> Done {
        self.spend(
            0,
            arguments.values.len() + arguments.groups.iter().map(Vec::len).sum::<usize>(),
        )?;
        self.constraints
            .push(Constraint::with(kind, arguments).map_err(|error| error.to_string())?);
        Ok(())
    }

    /// A constraint with text in quotes. With no lists, there is nothing to say.
    pub fn add_text(&mut self, kind: &'static Kind, text: &str, groups: Vec<Vec<Cell>>) -> Done {
        if !groups.is_empty() {
            let constraint = Constraint::with_text(kind, Some(text), Vec::new(), groups)
                .map_err(|error| error.to_string())?;
            self.spend(0, constraint.bulk() + constraint.moves())?;
            self.constraints.push(constraint);
        }
        Ok(())
    }

    /// A constraint in our own words.
    pub fn add_line(&mut self, line: &str) -> Done {
        self.constraints.push(line.parse().map_err(|error: crate::PuzzleError| error.to_string())?);
        Ok(())
    }

    /// An automaton, which is built only once for each `key`.
    pub fn add_machine(
        &mut self,
        key: &str,
        groups: Vec<Vec<Cell>>,
        build: impl FnOnce() -> Result<Machine, String>,
    ) -> Done {
        if !self.scripts.contains_key(key) {
            let machine = build()?;
            self.spend(0, machine.moves.iter().map(Vec::len).sum())?;
            self.scripts.insert(key.to_owned(), Script::of(machine).map(Arc::new));
        }
        match self.scripts[key].clone() {
            _ if groups.is_empty() => Ok(()),
            None => self.never(),
            script => {
                self.add_with(&AUTOMATON, Arguments { groups, script, ..Arguments::default() })
            }
        }
    }

    /// An item that nothing can satisfy.
    pub fn never(&mut self) -> Done {
        self.add_text(&FORMULA, "a != a", vec![vec![Cell::at(0, 0)]])
    }

    pub fn allow(&mut self, cell: Cell, is_allowed: impl Fn(&Value) -> bool) -> Done {
        match Vec::from_iter(self.span(&[cell]).filter(is_allowed)) {
            values if values.is_empty() => self.never(),
            values => self.add(&ONE_OF, &values, vec![vec![cell]]),
        }
    }

    /// The constraints that `add` makes, kept apart from the others.
    pub fn apart(
        &mut self,
        add: impl FnOnce(&mut Self) -> Done,
    ) -> Result<Vec<Constraint>, String> {
        let outer = std::mem::take(&mut self.constraints);
        add(self)?;
        Ok(std::mem::replace(&mut self.constraints, outer))
    }
}
