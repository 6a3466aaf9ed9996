//! The figures that end the lesson.

use maze_contest::Puzzle;
use maze_solvers::count::{self, Budget};
use maze_solvers::dfs::{Search, Step};
use maze_solvers::{Cell, Direction, Ends, Maze, Order, Path};

use super::numbers::{self, Count};
use super::recording::Recording;

/// The speed at which steps are turned into time: about that of [`Search`]. It is stated rather
/// than measured, so that one maze always gives the same page.
pub(super) const STEPS_PER_SECOND: f64 = 1e8;

/// How far DFS is run, past the end of its recording, in the hope of an exact figure.
const DFS_BUDGET: usize = 10_000_000;

pub(super) struct Findings {
    /// The length of a shortest path.
    pub moves: Option<usize>,
    /// The first of them in the order.
    pub path: Option<Path>,
    /// The cell at which shortest paths first part, the move that wins there, and one that loses.
    pub tie: Option<(Cell, Direction, Direction)>,
    pub bfs_steps: usize,
    pub shortest_paths: Count,
    /// The paths that repeat no cell, if they could be counted.
    pub all_paths: Option<Count>,
    /// How many of those are known to exist.
    pub least_paths: Count,
    pub dfs: DfsRun,
}

pub(super) struct DfsRun {
    pub steps: usize,
    pub paths: usize,
    pub finished: bool,
}

impl Findings {
    pub fn new(maze: &Maze, ends: Ends, order: Order, recording: &Recording) -> Self {
        let dfs = DfsRun::new(maze, ends, order);
        let shortest_paths = Count(count::shortest_paths(maze, ends));
        let tried = Count(dfs.paths.into());
        let all_paths = if dfs.finished || recording.shortest.is_none() {
            Some(tried.clone())
        } else {
            let count = count::simple_paths(maze, ends, Budget::QUICK);
            count.ok().map(Count)
        };
        let seen = tried.max(shortest_paths.clone());
        let puzzle = Puzzle {
            maze: maze.clone(),
            ends,
        };
        let path = puzzle.shortest(order);
        Self {
            moves: recording.shortest,
            tie: path.as_ref().and_then(|it| puzzle.first_tie(order, it)),
            path,
            bfs_steps: recording.bfs_steps,
            shortest_paths,
            least_paths: all_paths.clone().unwrap_or(seen),
            all_paths,
            dfs,
        }
    }

    /// As HTML, the time that DFS takes if it finished, and otherwise a floor under that time: it
    /// must enter and leave the goal once for each path.
    pub fn dfs_time(&self) -> String {
        let mut steps = Count(self.dfs.steps.into());
        if !self.dfs.finished {
            steps.0 += (&self.least_paths.0 - self.dfs.paths) * 2_u8;
        }
        numbers::duration(steps.log10() - STEPS_PER_SECOND.log10())
    }
}

impl DfsRun {
    fn new(maze: &Maze, ends: Ends, order: Order) -> Self {
        let mut search = Search::new(maze, ends, order);
        let (mut steps, mut paths) = (0, 0);
        for step in search.by_ref().take(DFS_BUDGET) {
            steps += 1;
            paths += usize::from(step == Step::Arrived);
        }
        Self {
            steps,
            paths,
            finished: search.next().is_none(),
        }
    }
}
