//! Reading a file into puzzles, under the problem that applies to it.

use std::{borrow::Cow, path::Path, sync::Arc};

use maze_contest::{
    MazeProblem, Problem, Puzzle, Solution, SolveError, Solver, general::Inputs, problem::End, text,
};
use maze_solvers::{
    Cell, Ends, Size,
    count::{self, Budget},
    read::{self, Reading},
};

use crate::{
    choices::Choices,
    error::{Error, Result},
    files::{self, Input, MIB},
    problem_file,
    tidy::without_titles,
};

/// The problem of a maze that comes with none: its smallest shortest path, or `-1`.
const PLAIN_PROBLEM: &str = "maze";
/// The longest input of a problem, or case that is handed to a program.
const LONGEST_INPUT: u64 = 256 * MIB;
/// A maze file up to this long takes one system call to read; a longer one is streamed.
const READ_AT_ONCE: u64 = 16 << 10;

/// The problem that applies to a file, with how the file is read.
#[derive(Debug)]
pub enum Loader {
    /// As mazes.
    Mazes(MazeLoader),
    /// As text, for this general problem.
    Text(Problem),
}

/// A maze problem, with how its inputs are read.
#[derive(Debug)]
pub struct MazeLoader {
    /// What is asked of each maze.
    pub problem: Arc<MazeProblem>,
    /// Whether that problem was named. If not, a maze may come in any form and size.
    pub is_named: bool,
    choices: Choices,
}

/// How much of a file is an input of its problem.
enum Fit {
    Whole,
    InStatement,
}

impl Loader {
    /// The loader for the problem that was chosen or, without one, for that of the `folder`.
    pub fn new(choices: &Choices, folder: Option<Problem>) -> Result<Self> {
        let chosen = choices.problem.as_deref().map(problem_file::load);
        let named = chosen.transpose()?.or(folder);
        let is_named = named.is_some();
        let problem = match named.map(|it| choices.applied_to(it)).transpose()? {
            Some(Problem::Maze(problem)) => problem,
            Some(general) => return Ok(Self::Text(general)),
            None => (MazeProblem::builtin(PLAIN_PROBLEM).map_err(Error::UnknownProblem)?)
                .with_order(choices.order.unwrap_or_default())
                .into(),
        };
        Ok(Self::Mazes(MazeLoader {
            problem,
            is_named,
            choices: choices.clone(),
        }))
    }

    /// The loader of its mazes, whatever is asked of them.
    pub fn into_mazes(self) -> Result<MazeLoader> {
        match self {
            Self::Mazes(loader) => Ok(loader),
            Self::Text(problem) => match problem.inputs() {
                Inputs::Mazes(problem) => Ok(MazeLoader {
                    problem,
                    is_named: true,
                    choices: Choices::default(),
                }),
                _ => Err(Error::NotAMaze(problem.id().into())),
            },
        }
    }
}

/// The text of an input of `problem`, without what saving it has added. Where nothing is known of
/// inputs, that is only the other line ends.
pub fn read_input(problem: &Problem, path: &Path) -> Result<String> {
    let saved = files::read_text(path, LONGEST_INPUT)?;
    let cleaned = match problem.inputs() {
        Inputs::Any => saved.contains('\r').then(|| saved.replace("\r\n", "\n")),
        _ => match text::plain(&saved) {
            Cow::Owned(plain) => Some(plain),
            Cow::Borrowed(_) => None,
        },
    };
    Ok(cleaned.unwrap_or(saved))
}

impl MazeLoader {
    /// The puzzles in a file. A wall on the start means that there is no path.
    pub fn load(&self, path: &Path) -> Result<Vec<Puzzle>> {
        Ok(self.load_with_doubt(path)?.0)
    }

    /// The same, with the misreading that a wall on the start suggests if no problem was named.
    pub fn load_with_doubt(&self, path: &Path) -> Result<(Vec<Puzzle>, Option<Error>)> {
        if self.is_named {
            return self.load_text(path, &files::read_text(path, LONGEST_INPUT)?);
        }
        let mut input = Input::open(path)?;
        let options = self.options(input.len);
        let reading = match input.len {
            Some(..=READ_AT_ONCE) => read::from_bytes(&input.read_all(READ_AT_ONCE)?, &options),
            _ => read::read(&mut input.reader, &options),
        };
        self.of_reading(path, reading)
    }

    /// The same for `text`, whose mistakes are placed in a file called `path`.
    pub fn load_text(&self, path: &Path, text: &str) -> Result<(Vec<Puzzle>, Option<Error>)> {
        match self.is_named {
            true => Ok((self.with_chosen_ends(self.in_format(path, text)?.0)?, None)),
            false => self.of_reading(path, read::from_bytes(text.as_bytes(), &self.options(None))),
        }
    }

    fn of_reading(
        &self,
        path: &Path,
        reading: std::result::Result<Reading, read::Error>,
    ) -> Result<(Vec<Puzzle>, Option<Error>)> {
        let in_file = |error| Error::Maze(path.into(), error);
        let reading = reading.map_err(in_file)?;
        let ends = self.ends(reading.maze.size(), reading.ends())?;
        let doubt = reading.walled_start(ends.start).map(in_file);
        let maze = reading.maze;
        Ok((vec![Puzzle { maze, ends }], doubt))
    }

    /// The puzzles in a file, and its text without what saving or titling it has added.
    pub(crate) fn load_for_program(&self, path: &Path) -> Result<(Vec<Puzzle>, String)> {
        let saved = files::read_text(path, LONGEST_INPUT)?;
        let (input, mut text) = match self.is_named {
            true => match self.in_format(path, &saved)? {
                (input, Fit::Whole) => (input, text::plain(&saved).into()),
                (input, Fit::InStatement) => {
                    let text = self.problem.write_input(&input);
                    (input, text)
                }
            },
            false => self.in_any_form(path, &saved)?,
        };
        if !text.ends_with('\n') {
            text.push('\n');
        }
        Ok((self.with_chosen_ends(input)?, text))
    }

    fn with_chosen_ends(&self, mut input: Vec<Puzzle>) -> Result<Vec<Puzzle>> {
        for puzzle in &mut input {
            puzzle.ends = self.ends(puzzle.size(), puzzle.ends)?;
        }
        Ok(input)
    }

    fn in_any_form(&self, path: &Path, saved: &str) -> Result<(Vec<Puzzle>, String)> {
        let read = |text: &str| read::from_bytes(text.as_bytes(), &self.options(None)).map(puzzle);
        let found = read(saved).map_err(|error| Error::Maze(path.into(), error))?;
        let plain = text::plain(saved);
        let text = without_titles(&plain, |rest| read(rest).is_ok_and(|it| it == found)).into();
        Ok((vec![found], text))
    }

    fn in_format(&self, path: &Path, saved: &str) -> Result<(Vec<Puzzle>, Fit)> {
        let (input, fit) = match self.problem.read(saved) {
            Ok(input) => (input, Fit::Whole),
            Err(error) => match self.in_statement(saved) {
                Some(puzzle) => (vec![puzzle], Fit::InStatement),
                None => return Err(Error::syntax(path, saved, error)),
            },
        };
        (self.problem.validate(&input)).map_err(|broken| Error::Promise(path.into(), broken))?;
        Ok((input, fit))
    }

    /// The maze in a statement or a program, where its size alone tells it from the other text.
    fn in_statement(&self, text: &str) -> Option<Puzzle> {
        let layout = &self.problem.format.input;
        let options = read::Options {
            size: Some(self.problem.fixed_size()?),
            open: Some(layout.open),
            // Whatever the text says of ends, those of the problem hold.
            start_given: true,
            goal_given: true,
            byte_len: None,
        };
        let found = puzzle(read::from_bytes(text.as_bytes(), &options).ok()?);
        (!layout.has_ends() && layout.mazes.is_none()).then_some(found)
    }

    fn options(&self, byte_len: Option<u64>) -> read::Options {
        read::Options {
            open: self.choices.open,
            size: self.choices.size,
            start_given: self.choices.start.is_some(),
            goal_given: self.choices.goal.is_some(),
            byte_len,
        }
    }

    fn ends(&self, size: Size, default: Ends) -> Result<Ends> {
        let chosen = |end, cell: Option<Cell>, default| match cell {
            Some(cell) if !size.contains(cell) => Err(Error::EndOutside(end, cell, size)),
            _ => Ok(cell.unwrap_or(default)),
        };
        Ok(Ends {
            start: chosen(End::Start, self.choices.start, default.start)?,
            goal: chosen(End::Goal, self.choices.goal, default.goal)?,
        })
    }
}

fn puzzle(reading: Reading) -> Puzzle {
    let ends = reading.ends();
    Puzzle {
        maze: reading.maze,
        ends,
    }
}

/// Solves `input`. Where backtracking gives up, the error tells how many paths it had to walk.
pub fn solve(problem: &MazeProblem, input: &[Puzzle], solver: Solver) -> Result<Vec<Solution>> {
    problem.solve(input, solver).map_err(|error| match error {
        SolveError::Dfs(index, gave_up) => {
            let Puzzle { maze, ends } = &input[index];
            Error::GaveUp(
                gave_up,
                count::simple_paths(maze, *ends, Budget::QUICK).ok(),
            )
        }
        other => other.into(),
    })
}
