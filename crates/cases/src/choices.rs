//! What the user said of the problem and of its mazes.

use std::{sync::Arc, time::Duration};

use maze_contest::{MazeProblem, Problem, general::Inputs, problem::Header};
use maze_solvers::{Cell, Order, Size};

use crate::{
    error::{Error, Result},
    problem_file,
};

/// The problem that is meant where a program or a bare answer comes with no other.
const DEFAULT_PROBLEM: &str = "lanqiao-2019";

/// How to read a maze, and what to ask of it.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// The id or the file of a problem.
    pub problem: Option<String>,
    /// The order that breaks ties.
    pub order: Option<Order>,
    /// The start, in place of the one in the file.
    pub start: Option<Cell>,
    /// The goal, in place of the one in the file.
    pub goal: Option<Cell>,
    /// The symbol of an open cell.
    pub open: Option<char>,
    /// The size of every maze.
    pub size: Option<Size>,
}

impl Choices {
    /// The problem for a program or a bare answer, which come with no maze to imply one.
    pub fn problem_or_default(&self) -> Result<Problem> {
        self.applied_to(problem_file::load(
            self.problem.as_deref().unwrap_or(DEFAULT_PROBLEM),
        )?)
    }

    pub(crate) fn applied_to(&self, problem: Problem) -> Result<Problem> {
        let ends = self.start.or(self.goal);
        let is_for_mazes =
            self.order.is_some() || ends.is_some() || self.open.is_some() || self.size.is_some();
        match problem {
            Problem::Maze(problem) => {
                Ok(self.applied_to_maze(Arc::unwrap_or_clone(problem))?.into())
            }
            _ if is_for_mazes => Err(Error::MazeOption(problem.id().into())),
            _ => Ok(problem),
        }
    }

    fn applied_to_maze(&self, mut problem: MazeProblem) -> Result<MazeProblem> {
        if let Some(order) = self.order {
            problem = problem.with_order(order);
        }
        let id = || problem.id.clone();
        let open = problem.format.input.open;
        if self.open.is_some_and(|chosen| chosen != open) {
            return Err(Error::OpenSymbol(id(), open));
        }
        match self.size {
            Some(size) => (problem.with_size(size)).map_err(|it| Error::Size(id(), size, it)),
            None => Ok(problem),
        }
    }
}

/// Changes to how programs are given their input, and to what they may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Adjustments {
    /// How the size is told.
    pub header: Option<Header>,
    /// Whether a space is put between two cells.
    pub spaced: bool,
    /// CPU time for one case.
    pub time_limit: Option<Duration>,
    /// Memory for one case, in MiB.
    pub memory_limit_mib: Option<u64>,
}

impl Adjustments {
    /// `problem` with these changes.
    pub fn applied_to(&self, problem: &Problem) -> Result<Problem> {
        let mut general = match problem {
            Problem::Maze(problem) => return Ok(self.applied_to_maze(problem)?.into()),
            _ if self.header.is_some() || self.spaced => {
                return Err(Error::MazeOption(problem.id().into()));
            }
            Problem::General(problem) => Arc::unwrap_or_clone(problem.clone()),
        };
        general.time_limit = self.time_limit.unwrap_or(general.time_limit);
        general.memory_limit_mib = self.memory_limit_mib.unwrap_or(general.memory_limit_mib);
        if let Inputs::Mazes(mazes) = &mut general.inputs {
            *mazes = self.applied_to_maze(mazes)?.into();
        }
        Ok(Problem::General(general.into()))
    }

    /// The same for a maze problem.
    pub fn applied_to_maze(&self, problem: &MazeProblem) -> Result<MazeProblem> {
        let changed = problem.changed(|it| {
            if let Some(header) = self.header {
                it.format.input.set_header(header);
            }
            if self.spaced {
                it.format.input.separator = " ".into();
            }
            it.time_limit = self.time_limit.unwrap_or(it.time_limit);
            it.memory_limit_mib = self.memory_limit_mib.unwrap_or(it.memory_limit_mib);
        });
        changed.map_err(Error::Layout)
    }
}
