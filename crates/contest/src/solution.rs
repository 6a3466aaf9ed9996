//! Answering a problem's question.

use maze_solvers::{
    Path, bfs,
    count::{self, BigUint, Budget, TooWide},
    dfs::{self, GaveUp, Step},
    fast,
};

use crate::{MazeProblem, Puzzle, problem::Question};

/// Which search finds a shortest path. All three give the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Solver {
    /// The tuned search.
    #[default]
    Fast,
    /// The textbook queue.
    Bfs,
    /// Backtracking over every path, within a budget.
    Dfs,
}

/// The right answer for one maze, before it is written in a problem's form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The goal cannot be reached.
    NoPath,
    /// The smallest shortest path.
    Shortest(Path),
    /// The number of paths that repeat no cell.
    Count(BigUint),
    /// Every path that repeats no cell, in order.
    All(Vec<Path>),
}

impl Solution {
    /// The paths that it holds.
    pub fn paths(&self) -> &[Path] {
        match self {
            Self::NoPath | Self::Count(_) => &[],
            Self::Shortest(path) => std::slice::from_ref(path),
            Self::All(paths) => paths,
        }
    }
}

/// A maze is too much for what was asked of it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum SolveError {
    /// Backtracking ran out of budget on the maze with this index.
    Dfs(usize, GaveUp),
    /// The paths cannot be counted.
    Count(#[from] TooWide),
    /// The paths are too many to list.
    TooManyPaths,
}

impl MazeProblem {
    /// The most moves, over all paths together, that one input's listing may hold.
    pub const MAX_LISTED_MOVES: usize = 1 << 24;

    /// The solution of each puzzle in `input`.
    ///
    /// # Errors
    ///
    /// If an exhaustive search or count would take more than seconds.
    pub fn solve(&self, input: &[Puzzle], solver: Solver) -> Result<Vec<Solution>, SolveError> {
        let mut room = Self::MAX_LISTED_MOVES;
        let solve = |(index, puzzle): (usize, &Puzzle)| {
            let Puzzle { maze, ends } = puzzle;
            let gave_up = |error| SolveError::Dfs(index, error);
            let found = match (self.rules.question, solver) {
                (Question::CountPaths, _) => {
                    let count = count::simple_paths(maze, *ends, Budget::DEFAULT)?;
                    (count != BigUint::ZERO).then_some(Solution::Count(count))
                }
                (Question::AllPaths, _) => {
                    let paths = self
                        .list(puzzle, &mut room)
                        .ok_or(SolveError::TooManyPaths)?;
                    (!paths.is_empty()).then_some(Solution::All(paths))
                }
                (_, Solver::Fast) => {
                    fast::solve(maze, *ends, self.rules.order).map(Solution::Shortest)
                }
                (_, Solver::Bfs) => {
                    bfs::solve(maze, *ends, self.rules.order).map(Solution::Shortest)
                }
                (_, Solver::Dfs) => dfs::solve(maze, *ends, self.rules.order, dfs::DEFAULT_BUDGET)
                    .map_err(gave_up)?
                    .map(Solution::Shortest),
            };
            Ok(found.unwrap_or(Solution::NoPath))
        };
        input.iter().enumerate().map(solve).collect()
    }

    /// Every path, unless they outgrow `room` or the search outlasts its budget.
    fn list(&self, puzzle: &Puzzle, room: &mut usize) -> Option<Vec<Path>> {
        let mut paths = Vec::new();
        if puzzle.shortest(self.rules.order).is_none() {
            return Some(paths);
        }
        let mut search = dfs::Search::new(&puzzle.maze, puzzle.ends, self.rules.order);
        for _ in 0..dfs::DEFAULT_BUDGET {
            match search.next() {
                None => return Some(paths),
                Some(Step::Arrived) => {
                    *room = room.checked_sub(search.depth())?;
                    paths.push(search.path());
                }
                Some(_) => {}
            }
        }
        None
    }
}
