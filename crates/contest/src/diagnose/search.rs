//! Models of the ways in which contest programs search wrongly.

use std::collections::VecDeque;

use maze_solvers::{Cell, Direction, Maze, Order, Path, fast};

use super::walks::{
    all_paths, as_long_as_with_diagonals, count_with_start_unmarked, paths_without_unmarking,
};
use crate::{
    MazeProblem, Puzzle, Solution,
    problem::{Field, Question},
};

/// How a program might search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Search {
    /// Rightly, in its order.
    Sound,
    /// By a BFS from the goal, whose parents are followed from the start.
    FromGoal,
    /// A cell keeps the last of its equally near parents.
    LastParent,
    /// With a stack in place of the queue.
    Stack,
    /// By a DFS that stops at its first path.
    FirstFound,
    /// By a DFS that keeps its best path, but never tries a cell again.
    KeepsMarks,
    /// Without these moves.
    Without(&'static [Direction]),
    /// As if there were no wall.
    IgnoresWalls,
    /// Through the walls, and not the open cells.
    SwapsWallsAndOpen,
    /// As if the start were open.
    SkipsStartCheck,
    /// As if the goal were open.
    SkipsGoalCheck,
    /// Between the corners, whatever ends are given.
    AssumesCorners,
    /// Until it meets the goal's row or its column.
    StopsAtLastLine,
    /// With eight moves.
    Diagonal,
    /// Between ends that are read column first.
    SwapsRowAndCol,
    /// Between ends that are off by these two moves.
    ShiftsEnds(Direction, Direction),
    /// By backtracking that leaves its marks.
    NeverUnmarks,
    /// By backtracking that may return to the start.
    StartUnmarked,
}

use Direction::{Down, Left, Right, Up};

impl Search {
    /// The wrong searches, likeliest first.
    pub(super) const WRONG: [Self; 20] = [
        Self::FromGoal,
        Self::NeverUnmarks,
        Self::FirstFound,
        Self::KeepsMarks,
        Self::Without(&[Left]),
        Self::Without(&[Up]),
        Self::Without(&[Left, Up]),
        Self::SkipsStartCheck,
        Self::SkipsGoalCheck,
        Self::IgnoresWalls,
        Self::SwapsWallsAndOpen,
        Self::Stack,
        Self::LastParent,
        Self::StartUnmarked,
        Self::AssumesCorners,
        Self::StopsAtLastLine,
        Self::Diagonal,
        Self::SwapsRowAndCol,
        Self::ShiftsEnds(Down, Right),
        Self::ShiftsEnds(Up, Left),
    ];

    /// Whether a program for `problem` could search this way.
    pub(super) fn applies_to(self, problem: &MazeProblem) -> bool {
        let question = problem.rules.question;
        match self {
            Self::AssumesCorners => problem.format.input.has_ends(),
            Self::SwapsRowAndCol | Self::ShiftsEnds(..) => problem.format.input.has(Field::Start),
            Self::Diagonal => matches!(question, Question::Length | Question::Reachable),
            Self::NeverUnmarks => question.is_exhaustive(),
            Self::StartUnmarked => question == Question::CountPaths,
            Self::FromGoal
            | Self::LastParent
            | Self::Stack
            | Self::FirstFound
            | Self::KeepsMarks
            | Self::StopsAtLastLine => !question.is_exhaustive(),
            _ => true,
        }
    }

    /// Whether it finds a shortest path, so that a slip in printing may be the worse fault.
    pub(super) fn finds_shortest(self) -> bool {
        matches!(self, Self::Sound | Self::FromGoal)
    }

    /// What a program that searches this way finds, or `None` if that takes too long to say.
    pub(super) fn run(self, question: Question, puzzle: &Puzzle, order: Order) -> Option<Solution> {
        let seen = self.view(puzzle);
        let found = match self {
            Self::Without(barred) if question.is_exhaustive() => {
                let mut paths = all_paths(&seen, order)?;
                paths.retain(|path| path.moves().all(|each| !barred.contains(&each)));
                paths
            }
            Self::StartUnmarked => return count_with_start_unmarked(&seen),
            Self::NeverUnmarks => paths_without_unmarking(&seen, order),
            _ if question.is_exhaustive() => all_paths(&seen, order)?,
            Self::FromGoal => {
                let mirrored = Order::new(order.moves().map(Direction::opposite))?;
                let back = fast::solve(&seen.maze, seen.ends.swapped(), mirrored);
                Vec::from_iter(back.map(|path| path.backwards()))
            }
            Self::Diagonal => Vec::from_iter(as_long_as_with_diagonals(&seen)),
            Self::FirstFound => {
                Vec::from_iter(paths_without_unmarking(&seen, order).into_iter().next())
            }
            Self::KeepsMarks => Vec::from_iter(
                paths_without_unmarking(&seen, order)
                    .into_iter()
                    .min_by_key(Path::len),
            ),
            Self::LastParent | Self::Stack | Self::Without(_) | Self::StopsAtLastLine => {
                Vec::from_iter(self.flawed_bfs(&seen, order))
            }
            _ => Vec::from_iter(seen.shortest(order)),
        };
        Some(match (question, found.first()) {
            (_, None) => Solution::NoPath,
            (Question::CountPaths, _) => Solution::Count(found.len().into()),
            (Question::AllPaths, _) => Solution::All(found),
            (_, Some(path)) => Solution::Shortest(path.clone()),
        })
    }

    /// The puzzle that the program believes it was given.
    fn view(self, puzzle: &Puzzle) -> Puzzle {
        let mut seen = puzzle.clone();
        let size = puzzle.size();
        match self {
            Self::IgnoresWalls => seen.maze = Maze::from_fn(size, |_| true),
            Self::SwapsWallsAndOpen => {
                seen.maze = Maze::from_fn(size, |cell| !puzzle.maze.is_open(cell));
            }
            Self::SwapsRowAndCol => seen.ends = puzzle.ends_mapped(|at| Cell::new(at.col, at.row)),
            Self::ShiftsEnds(a, b) => seen.ends = puzzle.ends_mapped(|at| at.moved(a).moved(b)),
            Self::AssumesCorners => seen.ends = size.corners(),
            Self::SkipsStartCheck => {}
            Self::SkipsGoalCheck => {
                seen.maze.set_open(seen.ends.goal, true);
                return seen;
            }
            _ => return seen,
        }
        // Few programs look at the cell that they start on.
        if size.contains(seen.ends.start) {
            seen.maze.set_open(seen.ends.start, true);
        }
        seen
    }

    fn flawed_bfs(self, puzzle: &Puzzle, order: Order) -> Option<Path> {
        let Puzzle { maze, ends } = puzzle;
        let size = maze.size();
        let is_barred = |direction| matches!(self, Self::Without(all) if all.contains(&direction));
        let mut reached: Vec<Option<(u32, Direction)>> = vec![None; size.area()];
        let mut pending = VecDeque::from_iter(maze.is_open(ends.start).then_some((ends.start, 0)));
        loop {
            let (mut cell, depth) = match self {
                Self::Stack => pending.pop_back()?,
                _ => pending.pop_front()?,
            };
            let is_level = cell.row == ends.goal.row || cell.col == ends.goal.col;
            if cell == ends.goal || (self == Self::StopsAtLastLine && is_level) {
                let way_back = std::iter::from_fn(|| {
                    let back = reached[size.index_of(cell)]?.1.opposite();
                    cell = cell.moved(back);
                    Some(back)
                });
                return Some(way_back.collect::<Path>().backwards());
            }
            for direction in order.moves().into_iter().filter(|&each| !is_barred(each)) {
                let Some(next) = maze.step(cell, direction).filter(|&it| it != ends.start) else {
                    continue;
                };
                match &mut reached[size.index_of(next)] {
                    unseen @ None => {
                        *unseen = Some((depth + 1, direction));
                        pending.push_back((next, depth + 1));
                    }
                    Some((known, arrival)) if self == Self::LastParent && *known > depth => {
                        *arrival = direction;
                    }
                    Some(_) => {}
                }
            }
        }
    }
}
