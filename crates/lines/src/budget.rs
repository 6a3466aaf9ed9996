//! How many steps a case deserves, and a search may take.

use std::sync::Arc;

use maze_contest::{Case, Solved};
use maze_runner::Dialect;
use maze_solvers::dfs;

use crate::harness::{Count, Harness, Level, Run};

/// The steps that a plain program takes for each cell that it visits, and many times over.
const STEPS_PER_CELL: u64 = 150;
/// The work of a case that hundreds of edits can be tried on.
const LIGHT: u64 = 1500;
/// Backtracking is followed this far.
pub const MOST_BACKTRACKING: usize = 1 << 20;

/// The steps that a round of trials may take on one case: about a second's worth.
pub fn steps_per_round(dialect: Dialect) -> u64 {
    match dialect {
        Dialect::C | Dialect::Cpp => 1 << 30,
        Dialect::Java => 1 << 29,
        Dialect::Python => 1 << 23,
    }
}

/// The steps that a program may take to clear its arrays, however small the maze.
fn most_preparation(dialect: Dialect) -> u64 {
    (steps_per_round(dialect) / 64).max(1 << 20)
}

/// The moves that it takes to try every path of `case`, as far as [`MOST_BACKTRACKING`].
pub fn backtracking(case: &Solved) -> usize {
    let order = case.problem.rules.order;
    let moves = (case.input.iter()).flat_map(|it| dfs::Search::new(&it.maze, it.ends, order));
    moves.take(MOST_BACKTRACKING).count()
}

/// The cells of `case` that a search could visit.
pub fn open_cells(case: &Case) -> usize {
    let open = |it: &Arc<Solved>| it.input.iter().map(|it| it.maze.count_open()).sum();
    case.mazes().map_or(case.cells(), open)
}

/// The cells that a right program visits on `case`, and a little for those that it only reads.
fn work(case: &Case) -> u64 {
    let exhaustive = (case.mazes()).filter(|it| it.problem.rules.question.is_exhaustive());
    (open_cells(case) + case.cells() / 16 + exhaustive.map_or(0, |it| backtracking(it))) as u64
}

/// The steps in which any plain program ends on `case`.
pub fn deserved(case: &Case) -> u64 {
    4096 + STEPS_PER_CELL * work(case)
}

pub fn is_light(case: &Case) -> bool {
    work(case) <= LIGHT
}

/// What the program as it stands does on one case.
pub struct Baseline {
    pub level: Level,
    /// The steps that an edited program gets.
    pub budget: u64,
    /// Its counts, if it did not end in many times the steps that the case deserves.
    pub runaway: Option<Vec<Count>>,
}

impl Baseline {
    /// A program may clear huge arrays before it starts, so the budget is raised until it ends.
    pub fn measure(harness: &Harness, case: &Case) -> Self {
        let deserved = deserved(case);
        let most = most_preparation(harness.dialect)
            .max(4 * deserved)
            .min(u32::MAX.into());
        let mut budget = deserved.min(most);
        loop {
            match harness.run(None, case, budget) {
                Run { spent: Some(_), .. } if budget < most => budget = most.min(8 * budget),
                Run { level, spent: None } => {
                    return Self {
                        level,
                        budget: budget + deserved,
                        runaway: None,
                    };
                }
                Run {
                    level,
                    spent: Some(counts),
                } => {
                    let preparation = counts
                        .iter()
                        .map(|it| it.last)
                        .filter(|&it| it < budget / 2)
                        .max();
                    let budget = preparation.unwrap_or(0).min(most / 4) + deserved;
                    return Self {
                        level,
                        budget,
                        runaway: Some(counts),
                    };
                }
            }
        }
    }
}
