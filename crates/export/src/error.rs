//! Why nothing is exported.

use std::{
    io,
    path::{Path, PathBuf},
};

use maze_contest::{SolveError, problem::Conflict};
use maze_report::{Say, escape::inert_line};
use maze_solvers::Size;
use maze_words::say;

/// Why nothing is exported.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// No case was given.
    NoCases,
    /// The cases with these names are of two problems.
    TwoProblems(String, String),
    /// The problem cannot be widened to allow cases of this size.
    Limits(Size, Conflict),
    /// The problem's sample cannot be solved.
    Sample(SolveError),
    /// The package needs a solution, and ours is too slow on the case with this name.
    NoSolution(String),
    /// The package needs a solution, and the problem has none.
    NoReference,
    /// The judge needs a checker in C++, and the problem has none.
    NoChecker,
    /// A source that the problem names cannot be read.
    Source(Box<maze_cases::Error>),
    /// The package is above its judge's limit.
    TooBig {
        /// Its size, rounded up.
        mib: u64,
        /// The limit.
        most_mib: u64,
        /// Whether both are of the zip, and not of what it holds.
        is_zipped: bool,
    },
    /// The destination is a file already.
    Exists(PathBuf),
    /// The destination is a folder with something in it.
    NotEmpty(PathBuf),
    /// The destination is a folder, and the export a zip.
    IsFolder(PathBuf),
    /// The system refused.
    CannotWrite(PathBuf, io::Error),
}

impl Say for Error {
    fn say(&self) -> String {
        let name = |path: &Path| inert_line(&path.to_string_lossy()).into_owned();
        match self {
            Self::NoCases => say!(export_no_cases),
            Self::TwoProblems(first, other) => {
                say!(
                    export_two_problems,
                    first = inert_line(first),
                    other = inert_line(other)
                )
            }
            Self::Limits(size, conflict) => say!(export_limits, size, cause = conflict.say()),
            Self::Sample(error) => say!(export_sample, cause = error.say()),
            Self::NoSolution(case) => say!(export_no_solution, case),
            Self::NoReference => say!(export_no_reference),
            Self::NoChecker => say!(export_no_checker),
            Self::Source(error) => error.say(),
            Self::TooBig {
                mib,
                most_mib,
                is_zipped,
            } => say!(export_too_big, mib, most_mib, is_zipped),
            Self::Exists(path) => say!(export_exists, path = name(path)),
            Self::NotEmpty(path) => say!(export_not_empty, path = name(path)),
            Self::IsFolder(path) => say!(export_is_folder, path = name(path)),
            Self::CannotWrite(path, error) => {
                say!(
                    export_cannot_write,
                    path = name(path),
                    cause = error.to_string()
                )
            }
        }
    }
}
