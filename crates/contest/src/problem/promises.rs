//! Whether an input keeps to its problem's limits and promises.

use std::ops::RangeInclusive;

use maze_solvers::{Cell, Direction, Order, Path, Size};

use super::{
    checked::MazeProblem,
    description::{End, Promise},
    layout::Field,
};
use crate::puzzle::Puzzle;

/// An input is outside its problem's limits or promises.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub struct BrokenPromise {
    /// The id of the problem.
    pub problem: String,
    /// The maze at fault, from 1, where an input may hold several.
    pub maze: Option<usize>,
    /// What is wrong.
    pub breach: Breach,
}

/// A way to break a limit or a promise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    /// There are too few of something, or too many.
    OutOfRange {
        /// What was counted.
        quantity: Quantity,
        /// How many there are.
        count: usize,
        /// How many there may be.
        allowed: RangeInclusive<usize>,
    },
    /// The maze has this size, and must be square.
    NotSquare(Size),
    /// The input cannot give the ends, and they are not the corners.
    EndsNotCorners,
    /// This end is promised to be open, and is a wall.
    EndIsWall(End, Cell),
    /// The start is the goal.
    SameEnds,
    /// This cell of the border is open.
    GapInBorder(Cell),
    /// There is no path.
    NoPath,
    /// Several shortest paths tie.
    SeveralShortestPaths,
    /// Several paths repeat no cell.
    SeveralPaths,
}

/// Something whose number a problem limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// The mazes of an input.
    Mazes,
    /// The rows of a maze.
    Rows,
    /// Its columns.
    Cols,
    /// Its walls.
    Walls,
}

impl MazeProblem {
    /// Checks that `input` is within the limits and keeps the promises. Takes O(cells).
    ///
    /// # Errors
    ///
    /// The first limit or promise that it breaks.
    pub fn validate(&self, input: &[Puzzle]) -> Result<(), BrokenPromise> {
        let most = self.format.input.mazes.unwrap_or(1);
        let broken = |maze, breach| BrokenPromise {
            problem: self.id.clone(),
            maze,
            breach,
        };
        within(input.len(), &(1..=most), Quantity::Mazes).map_err(|breach| broken(None, breach))?;
        input.iter().zip(1..).try_for_each(|(puzzle, number)| {
            let maze = (most > 1).then_some(number);
            (self.validate_puzzle(puzzle)).map_err(|breach| broken(maze, breach))
        })
    }

    pub(crate) fn allows(&self, puzzle: &Puzzle) -> bool {
        self.validate_puzzle(puzzle).is_ok()
    }

    fn validate_puzzle(&self, puzzle: &Puzzle) -> Result<(), Breach> {
        let Puzzle { maze, ends } = puzzle;
        let size = maze.size();
        within(size.rows, &self.rules.rows, Quantity::Rows)?;
        within(size.cols, &self.rules.cols, Quantity::Cols)?;
        if self.format.input.has(Field::Side) && size.rows != size.cols {
            return Err(Breach::NotSquare(size));
        }
        if let Some(allowed) = &self.rules.wall_count {
            within(size.area() - maze.count_open(), allowed, Quantity::Walls)?;
        }
        if !self.format.input.has_ends() && *ends != maze.corners() {
            return Err(Breach::EndsNotCorners);
        }
        for (end, cell) in [(End::Start, ends.start), (End::Goal, ends.goal)] {
            if !maze.is_open(cell) && !self.rules.may_be_wall.contains(&end) {
                return Err(Breach::EndIsWall(end, cell));
            }
        }
        if self.has_distinct_ends() && ends.start == ends.goal {
            return Err(Breach::SameEnds);
        }
        if self.rules.promises.contains(&Promise::Border) {
            let is_outer = |cell: Cell| {
                let mut neighbours = Direction::ALL.map(|to| cell.moved(to)).into_iter();
                !neighbours.all(|next| size.contains(next))
            };
            if let Some(gap) = size.cells().find(|&at| maze.is_open(at) && is_outer(at)) {
                return Err(Breach::GapInBorder(gap));
            }
        }
        self.validate_paths(puzzle)
    }

    fn validate_paths(&self, puzzle: &Puzzle) -> Result<(), Breach> {
        if !self.promises_path() {
            return Ok(());
        }
        let smallest = puzzle.shortest(Order::DLRU);
        let smallest = smallest.ok_or(Breach::NoPath)?;
        if self.rules.promises.contains(&Promise::OneShortestPath)
            && puzzle.first_tie(Order::DLRU, &smallest).is_some()
        {
            return Err(Breach::SeveralShortestPaths);
        }
        if self.rules.promises.contains(&Promise::OnePath) && has_bypass(puzzle, &smallest) {
            return Err(Breach::SeveralPaths);
        }
        Ok(())
    }
}

fn within(count: usize, allowed: &RangeInclusive<usize>, quantity: Quantity) -> Result<(), Breach> {
    (allowed.contains(&count).then_some(())).ok_or_else(|| Breach::OutOfRange {
        quantity,
        count,
        allowed: allowed.clone(),
    })
}

/// Whether some region beside a shortest path touches it at two cells, which makes a second path.
fn has_bypass(puzzle: &Puzzle, shortest: &Path) -> bool {
    let mut unseen = puzzle.maze.clone();
    let mut on_path = maze_solvers::Maze::walled(puzzle.size());
    for cell in shortest.cells(puzzle.ends.start) {
        unseen.set_open(cell, false);
        on_path.set_open(cell, true);
    }
    shortest.cells(puzzle.ends.start).any(|root| {
        let mut pending = vec![root];
        while let Some(cell) = pending.pop() {
            for next in Direction::ALL.map(|direction| cell.moved(direction)) {
                if cell != root && next != root && on_path.is_open(next) {
                    return true;
                }
                if unseen.is_open(next) {
                    unseen.set_open(next, false);
                    pending.push(next);
                }
            }
        }
        false
    })
}
