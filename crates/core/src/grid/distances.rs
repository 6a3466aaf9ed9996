//! A distance for each cell.

use crate::{Cell, Size, search::Table};

/// The least cost of each cell, from the nearest start.
#[derive(Clone, Debug)]
pub struct Distances {
    pub(super) size: Size,
    pub(super) table: Table,
}

impl Distances {
    /// The size of the maze.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The distance of `cell`, or `None` if it is a wall, outside or out of reach.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u64> {
        self.size
            .contains(cell)
            .then(|| self.table.get(self.size.index_of(cell)))?
    }

    /// Each cell that was reached, with its distance, row after row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, u64)> + Clone {
        self.size
            .cells()
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }
}
