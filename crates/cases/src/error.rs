//! What can be wrong with a file, a problem or a case.

use std::{io, path::PathBuf, sync::Arc};

use maze_contest::{
    Fault, SolveError,
    general::BadInput,
    problem::{BrokenPromise, Conflict, End, TextError, UnknownProblem},
};
use maze_solvers::{Cell, Size, count::BigUint, dfs::GaveUp, read};
use maze_text::NotText;

/// The result of anything that this crate does.
pub type Result<T> = std::result::Result<T, Error>;

/// What can be wrong with a file, a problem or a case. The path `-` is standard input.
#[derive(Debug)]
#[allow(missing_docs, reason = "each variant's line tells its fields")]
pub enum Error {
    /// A file cannot be read.
    Read(PathBuf, io::Error),
    /// A file cannot be written.
    Write(PathBuf, io::Error),
    /// A folder stands where a file should.
    NotAFile(PathBuf),
    /// A file is longer than this many bytes.
    TooLong(PathBuf, u64),
    /// A file is not valid in its encoding.
    NotText(PathBuf, NotText),
    /// A file exists with other content, and replacing it was not asked for.
    WouldOverwrite(PathBuf),
    /// A file holds no maze, or may be read in two ways.
    Maze(PathBuf, read::Error),
    /// A problem file, or an input in a problem's format, has a mistake in this line.
    Syntax {
        path: PathBuf,
        line: String,
        error: TextError,
    },
    /// An input breaks a promise of its problem.
    Promise(PathBuf, BrokenPromise),
    /// No problem goes by this name.
    UnknownProblem(UnknownProblem),
    /// The problem with this id cannot have the size that was asked for.
    Size(String, Size, Conflict),
    /// The problem cannot have the layout that was asked for.
    Layout(Conflict),
    /// The problem with this id has another symbol for an open cell than was given: this one.
    OpenSymbol(String, char),
    /// An option that changes mazes was given for the problem with this id, which is no maze problem.
    MazeOption(String),
    /// What was asked for needs a maze problem, and the one with this id is none.
    NotAMaze(String),
    /// The problem with this id has no format and no generator, so it has no inputs of its own.
    NoInputs(String),
    /// The problem with this id has no rules and no reference, so it has no answers of its own.
    NoAnswers(String),
    /// The problem with this id takes any of several paths, so its reference gives only one right answer.
    NeedsChecker(String),
    /// An end was given that lies outside a maze of this size.
    EndOutside(End, Cell, Size),
    /// A folder holds no case.
    NoCases(PathBuf),
    /// A case lacks this answer file.
    NoAnswer(PathBuf),
    /// A case lacks this answer file, and nothing can write it.
    NoAnswerToTrust(PathBuf),
    /// An answer file has no input beside it.
    NoInput,
    /// A case's answer file is wrong.
    WrongAnswer(Fault),
    /// A maze is too much for what its problem asks.
    TooHard(SolveError),
    /// Backtracking gave up on a maze, which has this many paths if they could be counted.
    GaveUp(GaveUp, Option<BigUint>),
    /// No maze was found that keeps the limits and promises of the problem with this id.
    NoMaze { id: String, must_be_light: bool },
    /// The trouble of a whole folder, which each of its cases shares.
    Shared(Arc<Error>),
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        Self::TooHard(error)
    }
}

impl Error {
    /// Why `problem` has no suite, sample or generated input.
    pub fn no_maze(problem: &maze_contest::MazeProblem) -> Self {
        Self::NoMaze {
            id: problem.id.clone(),
            must_be_light: problem.rules.question.is_exhaustive(),
        }
    }

    /// The same for any problem.
    pub fn no_input(problem: &maze_contest::Problem) -> Self {
        let id = problem.id().into();
        problem.maze().map_or(
            Self::NoMaze {
                id,
                must_be_light: false,
            },
            |it| Self::no_maze(it),
        )
    }

    /// What is wrong with the input `text` at `path`.
    pub fn bad_input(path: &std::path::Path, text: &str, error: BadInput) -> Self {
        match error {
            BadInput::Text(error) => Self::syntax(path, text, error),
            BadInput::Promise(broken) => Self::Promise(path.into(), broken),
        }
    }

    /// `error`, which points into the `text` of the file at `path`.
    pub(crate) fn syntax(path: &std::path::Path, text: &str, error: TextError) -> Self {
        Self::Syntax {
            path: path.into(),
            line: text.lines().nth(error.line - 1).unwrap_or_default().into(),
            error,
        }
    }
}
