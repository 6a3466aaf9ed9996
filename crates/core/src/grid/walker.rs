//! Searches over the cells of a maze.

use super::{
    board::Board,
    costs::{CellCosts, UnitCosts},
    detours::Detours,
    distances::{Distances, Store},
    moves::{FOUR, Step},
};
use crate::{
    Cell, Maze,
    search::{Pricing, Route, Space, Table, Trail},
};

/// A maze, with the moves that may be made in it and their costs. A start costs nothing, and one
/// that is a wall or outside is ignored.
///
/// # Panics
///
/// A search may panic on a maze of more than [`Size::MAX_CELLS`](crate::Size::MAX_CELLS).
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
        let (size, starts) = (self.maze.size(), Vec::from_iter(starts));
        if let [start] = starts[..]
            && size.contains(start)
            && C::IS_UNIT
            && self.moves == FOUR
        {
            let store = Store::Detours(Detours::new(self.maze, start));
            return Distances { size, store };
        }
        let board = Board::new(self.maze, self.moves, starts);
        let (numbering, mut table) = (board.numbering, Table::unreached(board.states()));
        board.find(&self.costs, |visit| {
            table.set(visit.state, visit.cost);
            false
        });
        let store = Store::Table(numbering, table);
        Distances { size, store }
    }

    /// A cheapest path from any of `starts` to any goal, or `None` if there is none.
    ///
    /// With [`UnitCosts`], ties go to the earlier start, and then to the earlier move at the first
    /// difference. For four moves between two cells, [`fast`](crate::fast) is quicker.
    pub fn nearest(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        mut is_goal: impl FnMut(Cell) -> bool,
    ) -> Option<Route<Cell>> {
        let board = Board::new(self.maze, self.moves, starts);
        let (numbering, mut trail) = (board.numbering, Trail::new(board.states()));
        let goal = board.find(&self.costs, |visit| {
            trail.record(visit);
            is_goal(numbering.cell(visit.state))
        })?;
        Some(trail.route_to(goal, |state| numbering.cell(state)))
    }

    /// The maze whose open cells are those that `starts` lead to.
    pub fn reachable(&self, starts: impl IntoIterator<Item = Cell>) -> Maze {
        let board = Board::new(self.maze, self.moves, starts);
        let (numbering, mut reached) = (board.numbering, Maze::walled(self.maze.size()));
        board.find(&UnitCosts, |visit| {
            reached.set_open(numbering.cell(visit.state), true);
            false
        });
        reached
    }
}

/// The same moves and costs for the general search, whose states are [`Size::index_of`](crate::Size::index_of) the cells.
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
