//! Regions of open cells.

use super::runs::{self, Found};
use crate::{Cell, Maze, Size, buffer::Buffer};

/// Which open cells join.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Connectivity {
    /// Those that share a side.
    #[default]
    Four,
    /// Those that share a side or a corner.
    Eight,
}

/// The regions of a maze, numbered from 0 in the order of their first cells, row after row.
#[derive(Clone, Debug)]
pub struct Regions<'a> {
    maze: &'a Maze,
    found: Found,
}

/// The region of each cell, at four bytes a cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Labels {
    size: Size,
    /// Each cell's region plus one, or 0 for a wall.
    labels: Buffer<u32>,
}

impl Maze {
    /// The regions of open cells. It takes time by the runs of open cells, not by the cells.
    ///
    /// # Panics
    ///
    /// If there are [`u32::MAX`] cells or more.
    pub fn regions(&self, connectivity: Connectivity) -> Regions<'_> {
        let found = runs::find(self, connectivity == Connectivity::Eight);
        Regions { maze: self, found }
    }
}

impl Regions<'_> {
    /// How many cells each region has. Its length is the number of regions.
    pub fn sizes(&self) -> &[usize] {
        &self.found.sizes
    }

    /// The same, without a copy.
    pub fn into_sizes(self) -> Vec<usize> {
        self.found.sizes
    }

    /// Shows `visit` each open cell with its region, row after row, and stores nothing.
    pub fn for_each(&self, mut visit: impl FnMut(Cell, usize)) {
        (self.found).for_each_cell(self.maze, |cell, region| visit(cell, region as usize));
    }

    /// Works out the region of each cell.
    pub fn labels(&self) -> Labels {
        let size = self.maze.size();
        let mut labels = Buffer::zeroed(size.area());
        self.for_each(|cell, region| labels[size.index_of(cell)] = region as u32 + 1);
        Labels { size, labels }
    }
}

impl Labels {
    /// The region of `cell`, or `None` if it is a wall or outside.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<usize> {
        let label = self
            .size
            .contains(cell)
            .then(|| self.labels[self.size.index_of(cell)])?;
        (label as usize).checked_sub(1)
    }

    /// Each open cell with its region, row after row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        self.size
            .cells()
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }
}
