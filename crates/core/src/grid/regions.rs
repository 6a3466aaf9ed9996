//! Regions of open cells.

use super::moves::{EIGHT, FOUR};
use crate::{Cell, Maze, Size, search::Search};

/// Which open cells join.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    sizes: Vec<usize>,
    labels: Vec<Option<usize>>,
}

/// The region of each cell.
#[derive(Clone, Debug)]
pub struct Labels {
    size: Size,
    labels: Vec<Option<usize>>,
}

impl Maze {
    /// The regions of open cells.
    pub fn regions(&self, connectivity: Connectivity) -> Regions<'_> {
        let walker = self.walker(if connectivity == Connectivity::Four {
            FOUR
        } else {
            EIGHT
        });
        let mut search = Search::new(&walker);
        let (mut sizes, mut labels) = (Vec::new(), vec![None; self.size().area()]);
        for (state, cell) in self.size().cells().enumerate() {
            if self.is_open(cell) && !search.has_reached(state) {
                let mut size = 0;
                search.for_each([state], |visit| {
                    labels[visit.state] = Some(sizes.len());
                    size += 1;
                });
                sizes.push(size);
            }
        }
        Regions {
            maze: self,
            sizes,
            labels,
        }
    }
}

impl Regions<'_> {
    /// How many cells each region has.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// Works out the region of each cell.
    pub fn labels(&self) -> Labels {
        Labels {
            size: self.maze.size(),
            labels: self.labels.clone(),
        }
    }
}

impl Labels {
    /// The region of `cell`, or `None` if it is a wall or outside.
    pub fn get(&self, cell: Cell) -> Option<usize> {
        self.size
            .contains(cell)
            .then(|| self.labels[self.size.index_of(cell)])?
    }
}
