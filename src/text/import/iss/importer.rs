//! What the translation of every type shares: the names of cells, their values, and automata.

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use super::{
    Arguments, Builder, Cell, Constraint, Domains, Done, Machine, Offset, Script, Value, kinds::*,
    layout::Layout,
};

/// A short text can replicate its items beyond what memory holds.
const MAX_ITEMS: usize = 100_000;

pub(super) type Importer = Builder<Iss>;

pub(super) struct Iss {
    pub layout: Layout,
    pub domains: Domains,
    /// How far the enclosing `Replicate`s move each cell, and the origin of the innermost.
    pub shift: Option<(Offset, Cell)>,
    /// The automata that have been built, by what they are made from.
    scripts: BTreeMap<String, Option<Arc<Script>>>,
    item_count: usize,
}

impl Iss {
    pub fn new(layout: Layout) -> Self {
        let domains = Domains::plain(layout.shape);
        Self { layout, domains, shift: None, scripts: BTreeMap::new(), item_count: 0 }
    }
}

impl Importer {
    pub fn count_item(&mut self, arguments: usize) -> Done {
        self.source.item_count += 1;
        if self.source.item_count > MAX_ITEMS {
            return Err(format!("it comes to more than {MAX_ITEMS} items"));
        }
        self.spend(arguments)
    }

    pub fn cell(&self, id: &str) -> Result<Cell, String> {
        let cell = self.source.layout.cell(id)?;
        let Some((offset, origin)) = self.source.shift else { return Ok(cell) };
        let moved = if offset == (0, 0) { Some(cell) } else { cell.moved(offset) };
        let stays = |moved: &Cell| {
            self.source.layout.group_of(*moved) == self.source.layout.group_of(origin)
        };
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
        self.source.domains.span(cells.iter().copied())
    }

    /// An automaton, which is built only once for each `key`.
    pub fn add_machine(
        &mut self,
        key: &str,
        groups: Vec<Vec<Cell>>,
        build: impl FnOnce() -> Result<Machine, String>,
    ) -> Done {
        if !self.source.scripts.contains_key(key) {
            let machine = build()?;
            self.spend(machine.moves.iter().map(Vec::len).sum())?;
            self.source.scripts.insert(key.to_owned(), Script::of(machine).map(Arc::new));
        }
        match self.source.scripts[key].clone() {
            _ if groups.is_empty() => Ok(()),
            None => self.never(),
            script => {
                let arguments = Arguments { groups, script, ..Arguments::default() };
                self.push(Constraint::with(&AUTOMATON, arguments))
            }
        }
    }

    pub fn allow(&mut self, cell: Cell, is_allowed: impl Fn(&Value) -> bool) -> Done {
        match Vec::from_iter(self.span(&[cell]).filter(is_allowed)) {
            values if values.is_empty() => self.never(),
            values => self.add(&ONE_OF, &values, vec![vec![cell]]),
        }
    }
}
