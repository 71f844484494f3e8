//! A table with an entry for each cell, hidden or not.

use std::{
    collections::BTreeMap,
    ops::{Index, IndexMut},
};

use crate::puzzle::{Cell, Shape};

#[derive(Clone, Debug)]
pub(crate) struct ByCell<T> {
    shape: Shape,
    /// Row by row.
    pub grid: Vec<T>,
    pub hidden: BTreeMap<Cell, T>,
    /// The entry of a hidden cell that has not been given one.
    usual: T,
}

impl<T: Clone> ByCell<T> {
    pub fn new(shape: Shape, usual: T) -> Self {
        let grid = vec![usual.clone(); shape.cell_count()];
        Self { shape, grid, hidden: BTreeMap::new(), usual }
    }
}

impl<T> Index<Cell> for ByCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        if cell.is_hidden() {
            return self.hidden.get(&cell).unwrap_or(&self.usual);
        }
        &self.grid[self.shape.index(cell)]
    }
}

impl<T: Clone> IndexMut<Cell> for ByCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        if cell.is_hidden() {
            return self.hidden.entry(cell).or_insert_with(|| self.usual.clone());
        }
        &mut self.grid[self.shape.index(cell)]
    }
}
