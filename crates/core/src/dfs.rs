//! Backtracking over every path that repeats no cell.

use crate::{Cell, Direction, Ends, Maze, Order, Path};

/// A budget that ends a hopeless search within a few seconds.
pub const DEFAULT_BUDGET: u64 = 200_000_000;

/// The search used up its budget before it had seen every path, so it knows no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("DFS gave up after {steps} steps and {paths} paths")]
pub struct GaveUp {
    /// The moves made, forwards and back.
    pub steps: u64,
    /// The paths to the goal that were found.
    pub paths: u64,
}

/// The smallest shortest path, found by comparing every path that repeats no cell.
///
/// Takes time exponential in the number of loops in the maze, and at most O(`budget`).
///
/// # Errors
///
/// [`GaveUp`] after `budget` steps: the best path so far may not be the answer.
pub fn solve(maze: &Maze, ends: Ends, order: Order, budget: u64) -> Result<Option<Path>, GaveUp> {
    let mut search = Search::new(maze, ends, order);
    let mut best: Option<Vec<Direction>> = None;
    // How many moves the current path still shares with the best. Copying only the rest keeps a
    // step cheap where a path of millions of moves is beaten again and again.
    let mut shared = 0;
    let mut paths = 0;
    for _ in 0..budget {
        match search.step() {
            None => return Ok(best.map(Path::from_iter)),
            Some(Step::Advanced) => {}
            Some(Step::Retreated) => shared = shared.min(search.depth()),
            Some(Step::Arrived) => {
                paths += 1;
                // Paths come in dictionary order, so of two equally short ones the first is smaller.
                if best.as_ref().is_none_or(|best| search.depth() < best.len()) {
                    let best = best.get_or_insert_default();
                    best.truncate(shared);
                    best.extend(search.moves_after(shared));
                    shared = best.len();
                }
            }
        }
    }
    Err(GaveUp {
        steps: budget,
        paths,
    })
}

/// Every path between `ends` that repeats no cell, lazily, in the dictionary order of `order`.
///
/// ```
/// use maze_solvers::{Maze, Order, Size, dfs};
///
/// let maze = Maze::from_fn(Size::new(2, 3), |_| true);
/// let paths = dfs::paths(&maze, maze.corners(), Order::DLRU).map(|path| path.to_string());
/// assert_eq!(paths.collect::<Vec<_>>(), ["DRR", "DRURD", "RDR", "RRD"]);
/// ```
pub fn paths(maze: &Maze, ends: Ends, order: Order) -> impl Iterator<Item = Path> + use<> {
    let mut search = Search::new(maze, ends, order);
    std::iter::from_fn(move || {
        search.find(|&step| step == Step::Arrived)?;
        Some(search.path())
    })
}

/// What one step of a [`Search`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// It entered a cell other than the goal.
    Advanced,
    /// It entered the goal: [`Search::path`] is a whole path.
    Arrived,
    /// It took its last move back.
    Retreated,
}

/// A backtracking search that runs one [`Step`] at a time. Its stack is on the heap, so no path is
/// too long for it.
#[derive(Clone, Debug)]
pub struct Search {
    /// The maze, with the cells of the current path walled off.
    free: Maze,
    goal: Cell,
    moves: [Direction; 4],
    cell: Cell,
    /// For each cell of the current path, how many of its moves have been tried.
    tried: Vec<u8>,
    started: bool,
}

impl Search {
    /// A search that has yet to enter the start.
    pub fn new(maze: &Maze, ends: Ends, order: Order) -> Self {
        Self {
            free: maze.clone(),
            goal: ends.goal,
            moves: order.moves(),
            cell: ends.start,
            tried: Vec::new(),
            started: !maze.is_open(ends.start) || !maze.is_open(ends.goal),
        }
    }

    /// The cell that the search stands on.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The number of moves from the start to [`Search::cell`].
    pub fn depth(&self) -> usize {
        self.tried.len().saturating_sub(1)
    }

    /// The moves from the start to [`Search::cell`].
    pub fn path(&self) -> Path {
        self.moves_after(0).collect()
    }

    fn moves_after(&self, skipped: usize) -> impl Iterator<Item = Direction> {
        let taken = &self.tried[skipped..self.depth()];
        taken.iter().map(|&tried| self.last_of(tried))
    }

    #[inline]
    fn step(&mut self) -> Option<Step> {
        if !std::mem::replace(&mut self.started, true) {
            return Some(self.enter(self.cell));
        }
        let tried = self.tried.last_mut()?;
        while self.cell != self.goal
            && let Some(&direction) = self.moves.get(usize::from(*tried))
        {
            *tried += 1;
            if let Some(next) = self.free.step(self.cell, direction) {
                return Some(self.enter(next));
            }
        }
        self.tried.pop();
        self.free.set_open(self.cell, true);
        let arrival = self.last_of(*self.tried.last()?);
        self.cell = self.cell.moved(arrival.opposite());
        Some(Step::Retreated)
    }

    fn enter(&mut self, cell: Cell) -> Step {
        self.cell = cell;
        self.free.set_open(cell, false);
        self.tried.push(0);
        if cell == self.goal {
            Step::Arrived
        } else {
            Step::Advanced
        }
    }

    fn last_of(&self, tried: u8) -> Direction {
        self.moves[usize::from(tried) - 1]
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.step()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    #[test]
    fn the_answer_is_the_first_shortest_of_all_paths() {
        let size = Size::new(3, 4);
        for (walls, order) in (0..1 << size.area()).zip(Order::all().cycle()) {
            let maze = Maze::from_fn(size, |cell| (walls >> size.index_of(cell)) & 1 == 0);
            let first_shortest = paths(&maze, maze.corners(), order).min_by_key(Path::len);
            let answer = solve(&maze, maze.corners(), order, DEFAULT_BUDGET);
            assert_eq!(answer, Ok(first_shortest), "{order} {maze:?}");
        }
    }

    #[test]
    fn a_search_that_runs_out_of_steps_gives_no_answer() {
        let maze = Maze::from_fn(Size::new(2, 2), |_| true);
        let gave_up = GaveUp { steps: 4, paths: 1 };
        assert_eq!(solve(&maze, maze.corners(), Order::DLRU, 4), Err(gave_up));
    }
}
