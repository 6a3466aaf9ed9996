//! A distance for each cell.

use super::{board::Numbering, detours::Detours};
use crate::{Cell, Size, search::Table};

/// The least cost of each cell, from the nearest start.
#[derive(Clone, Debug)]
pub struct Distances {
    pub(super) size: Size,
    pub(super) store: Store,
}

#[derive(Clone, Debug)]
pub(super) enum Store {
    Table(Numbering, Table),
    Detours(Detours),
}

impl Distances {
    /// The size of the maze.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The distance of `cell`, or `None` if it is a wall, outside or out of reach.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u64> {
        match &self.store {
            _ if !self.size.contains(cell) => None,
            Store::Table(numbering, table) => table.get(numbering.state(cell)),
            Store::Detours(detours) => detours.get(cell),
        }
    }

    /// Each cell that was reached, with its distance, row after row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, u64)> + Clone {
        self.size
            .cells()
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }
}
