//! The textbook breadth-first search: the reference that the other solvers are tested against.

use std::collections::VecDeque;

use crate::{Cell, Direction, Ends, Maze, Order, Path};

/// The smallest shortest path between `ends`, or `None` if there is none or an end is a wall.
///
/// The queue holds cells by distance and, at one distance, in the order of their paths. So the
/// first path to reach a cell is its smallest shortest one.
///
/// Takes O(cells) time and a byte per cell.
pub fn solve(maze: &Maze, ends: Ends, order: Order) -> Option<Path> {
    trace(maze, ends, order, |_| {})
}

/// What the search does to its queue, which at first holds the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// It took this cell from the front.
    Took(Cell),
    /// It put at the back the cell that this move reaches from the one last taken.
    Added(Direction),
}

/// [`solve`], telling `watch` of each [`Event`]. An empty `watch` is compiled away.
///
/// ```
/// use maze_solvers::{Maze, Order, Size, bfs};
///
/// let maze = Maze::from_fn(Size::new(2, 2), |_| true);
/// let mut visited = Vec::new();
/// bfs::trace(&maze, maze.corners(), Order::DLRU, |event| {
///     if let bfs::Event::Took(cell) = event {
///         visited.push(cell.to_string());
///     }
/// });
/// assert_eq!(visited, ["(1,1)", "(2,1)", "(1,2)", "(2,2)"]);
/// ```
pub fn trace(maze: &Maze, ends: Ends, order: Order, mut watch: impl FnMut(Event)) -> Option<Path> {
    if !maze.is_open(ends.start) {
        return None;
    }
    let size = maze.size();
    let mut arrival: Vec<Option<Direction>> = vec![None; size.area()];
    let mut queue = VecDeque::from([ends.start]);

    while let Some(mut cell) = queue.pop_front() {
        watch(Event::Took(cell));
        if cell == ends.goal {
            let mut moves = Vec::new();
            while let Some(direction) = arrival[size.index_of(cell)] {
                moves.push(direction);
                cell = cell.moved(direction.opposite());
            }
            return Some(moves.into_iter().rev().collect());
        }
        for direction in order.moves() {
            if let Some(next) = maze.step(cell, direction)
                && next != ends.start
                && arrival[size.index_of(next)].is_none()
            {
                arrival[size.index_of(next)] = Some(direction);
                queue.push_back(next);
                watch(Event::Added(direction));
            }
        }
    }
    None
}
