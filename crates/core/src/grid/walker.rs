//! Searches over the cells of a maze.

use super::{distances::Distances, moves::Step};
use crate::{
    Cell, Maze,
    search::{self, Pricing, Route, Space},
};

/// What it costs to enter each cell.
pub trait CellCosts {
    /// Whether every cell costs 1.
    const IS_UNIT: bool = false;

    /// The cost of entering the open `cell`.
    fn of(&self, cell: Cell) -> u32;
}

/// Every move costs 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct UnitCosts;

impl CellCosts for UnitCosts {
    const IS_UNIT: bool = true;

    fn of(&self, _: Cell) -> u32 {
        1
    }
}

impl<F: Fn(Cell) -> u32> CellCosts for F {
    fn of(&self, cell: Cell) -> u32 {
        self(cell)
    }
}

/// A maze, with the moves that may be made in it and their costs. A start costs nothing, and one
/// that is a wall or outside is ignored.
#[derive(Clone, Copy, Debug)]
pub struct Walker<'a, C = UnitCosts> {
    maze: &'a Maze,
    moves: &'a [Step],
    costs: C,
}

impl Maze {
    /// Searches of this maze by `moves`, of which only the last cell must be open.
    pub fn walker<'a>(&'a self, moves: &'a [Step]) -> Walker<'a> {
        Walker {
            maze: self,
            moves,
            costs: UnitCosts,
        }
    }
}

impl<'a, C: CellCosts> Walker<'a, C> {
    /// Makes each move cost what `costs` says of the cell that it enters.
    pub fn with_costs<F: Fn(Cell) -> u32>(self, costs: F) -> Walker<'a, F> {
        Walker {
            maze: self.maze,
            moves: self.moves,
            costs,
        }
    }

    /// The least cost of every cell, from the nearest of `starts`.
    pub fn distances(&self, starts: impl IntoIterator<Item = Cell>) -> Distances {
        Distances {
            size: self.maze.size(),
            table: search::costs(self, self.states_of(starts)),
        }
    }

    /// A cheapest path from any of `starts` to any goal.
    pub fn nearest(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        mut is_goal: impl FnMut(Cell) -> bool,
    ) -> Option<Route<Cell>> {
        let cell = |state| self.maze.size().cell_at(state);
        let Route { stops, cost } =
            search::cheapest_path(self, self.states_of(starts), |state| is_goal(cell(state)))?;
        Some(Route {
            stops: stops.into_iter().map(cell).collect(),
            cost,
        })
    }

    /// The maze whose open cells are those that `starts` lead to.
    pub fn reachable(&self, starts: impl IntoIterator<Item = Cell>) -> Maze {
        let distances = self.distances(starts);
        Maze::from_fn(self.maze.size(), |cell| distances.get(cell).is_some())
    }

    fn states_of(&self, cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = usize> {
        cells
            .into_iter()
            .filter(|&cell| self.maze.is_open(cell))
            .map(|cell| self.maze.size().index_of(cell))
    }
}

impl<C: CellCosts> Space for Walker<'_, C> {
    fn states(&self) -> usize {
        self.maze.size().area()
    }

    fn successors(&self, state: usize, _: u64, mut step: impl FnMut(usize, u32)) {
        let size = self.maze.size();
        for &each in self.moves {
            let next = size.cell_at(state).offset(each);
            if self.maze.is_open(next) {
                step(size.index_of(next), self.costs.of(next));
            }
        }
    }

    fn pricing(&self) -> Pricing {
        if C::IS_UNIT {
            Pricing::Unit
        } else {
            Pricing::ByState
        }
    }
}
