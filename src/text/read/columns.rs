//! A record's fields as they were written, which go back out with its answer.

use std::{collections::HashSet, sync::Arc};

use serde_json::Value;

use super::Judged;

/// Those of one record. A puzzle that came in no record has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Columns(Option<Arc<Listed>>);

#[derive(Debug, PartialEq, Eq)]
struct Listed {
    cells: Vec<(String, String)>,
    id: Option<Value>,
    /// Objects differ in their keys, where the rows of a table share one header.
    is_object: bool,
}

impl Columns {
    fn new(cells: Vec<(String, String)>, id: Option<Value>, is_object: bool) -> Self {
        Self(Some(Arc::new(Listed { cells, id, is_object })))
    }

    pub(super) fn of_row(cells: Vec<(String, String)>) -> Self {
        // A first column with no name is an index.
        let index = cells.first().filter(|(name, _)| name.is_empty());
        let id = cells.iter().find(|(name, _)| name.eq_ignore_ascii_case("id")).or(index);
        let id = id.filter(|(_, text)| !text.is_empty()).map(|(_, text)| Value::from(&**text));
        Self::new(cells, id, false)
    }

    pub(super) fn of_object(cells: Vec<(String, String)>, id: Option<Value>) -> Self {
        Self::new(cells, id, true)
    }

    /// Each name with its text.
    pub fn cells(&self) -> &[(String, String)] {
        self.0.as_ref().map_or(&[], |listed| &listed.cells)
    }

    /// Those that `verify` could judge.
    pub(super) fn judged(&self) -> impl Iterator<Item = Judged> {
        self.cells().iter().filter_map(|(name, _)| Judged::called(name))
    }

    pub fn size(&self) -> usize {
        self.cells().iter().map(|cell| size_of_val(cell) + cell.0.len() + cell.1.len()).sum()
    }

    pub fn id(&self) -> Option<&Value> {
        self.0.as_ref()?.id.as_ref()
    }

    pub(super) fn are_of_object(&self) -> bool {
        self.0.as_ref().is_some_and(|listed| listed.is_object)
    }

    /// These, with the id of the record inside them if they have none.
    pub(super) fn around(&self, inner: &Self) -> Self {
        match (self.id(), inner.id()) {
            (None, Some(id)) => {
                Self::new(self.cells().to_vec(), Some(id.clone()), self.are_of_object())
            }
            _ => self.clone(),
        }
    }

    /// These, and an empty cell under each further name of the `other`.
    pub(super) fn padded_like(&self, other: &Self) -> Self {
        let names = HashSet::<_>::from_iter(self.cells().iter().map(|(name, _)| name));
        let is_new = |name: &&String| !names.contains(name);
        let more = other.cells().iter().map(|(name, _)| name).filter(is_new);
        let more = Vec::from_iter(more.map(|name| (name.clone(), String::new())));
        if more.is_empty() {
            return self.clone();
        }
        Self::new([self.cells(), &more].concat(), self.id().cloned(), self.are_of_object())
    }
}
