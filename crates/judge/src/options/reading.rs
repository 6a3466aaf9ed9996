//! How to read a maze, and what to ask of it.

use std::path::Path;

use clap::{Args, ValueEnum};
use maze_cases::{Choices, Loader, MazeLoader, files, problem_file};
use maze_contest::{Puzzle, Solver};
use maze_report::escape::quoted;
use maze_solvers::{Cell, Order, Size};
use maze_words::say;

use super::values::parsed;
use crate::{exit::Result, terminal};

#[derive(Args)]
#[command(next_help_heading = "reading")]
pub struct ReadingOptions {
    #[arg(long, value_name = "ID|FILE")]
    pub problem: Option<String>,
    #[arg(long, value_parser = parsed::<Order>)]
    order: Option<Order>,
    #[arg(long, value_name = "R,C", value_parser = parsed::<Cell>)]
    from: Option<Cell>,
    #[arg(long, value_name = "R,C", value_parser = parsed::<Cell>)]
    to: Option<Cell>,
    #[arg(long, value_name = "CHAR")]
    open: Option<char>,
    #[arg(long, value_name = "RxC", value_parser = parsed::<Size>)]
    size: Option<Size>,
}

impl ReadingOptions {
    pub fn choices(&self) -> Choices {
        Choices {
            problem: self.problem.clone(),
            order: self.order,
            start: self.from,
            goal: self.to,
            open: self.open,
            size: self.size,
        }
    }

    /// The loader for one maze file that was named on the command line.
    pub fn loader_for(&self, maze: &Path) -> Result<Loader> {
        if self.problem.is_none()
            && !files::is_standard_stream(maze)
            && let Some(beside) = maze.parent().and_then(problem_file::within)
        {
            terminal::note(say!(
                problem_file_beside,
                file = quoted(&beside.to_string_lossy())
            ));
        }
        let loader = Loader::new(&self.choices(), None)?;
        terminal::prompt_for(maze);
        Ok(loader)
    }
}

/// The puzzles of the file `maze`, unless a walled start suggests that it was misread.
pub fn load_beyond_doubt(loader: &MazeLoader, maze: &Path) -> Result<Vec<Puzzle>> {
    match loader.load_with_doubt(maze)? {
        (_, Some(doubt)) => Err(doubt.into()),
        (input, None) => Ok(input),
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum SolverName {
    #[default]
    Fast,
    Bfs,
    Dfs,
}

impl From<SolverName> for Solver {
    fn from(name: SolverName) -> Self {
        match name {
            SolverName::Fast => Self::Fast,
            SolverName::Bfs => Self::Bfs,
            SolverName::Dfs => Self::Dfs,
        }
    }
}
