//! What can go wrong.

use std::{io, path::PathBuf};

use maze_sandbox::{Failure, Obstacle};
use maze_text::NotText;

use crate::compile_error::CompileError;

/// A failure of the judge or its surroundings, never of the program.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// This system cannot confine programs. They run only with [`Settings::confine`] off.
    ///
    /// [`Settings::confine`]: crate::Settings::confine
    CannotConfine(Obstacle),
    /// The user's table of languages cannot be read.
    UnreadableConfig {
        /// The file.
        path: PathBuf,
        /// Why not.
        cause: ReadError,
    },
    /// The user's table of languages has a mistake.
    Config {
        /// The file.
        path: PathBuf,
        /// Counted from 1.
        line: usize,
        /// What is wrong.
        mistake: ConfigMistake,
    },
    /// A file could not be read or written.
    File {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A compiler was killed, ran short of something, or cannot build even a trivial program.
    BrokenToolchain {
        /// The name of its language.
        language: String,
        /// How it ended, unless it was stopped at a limit.
        failure: Option<Failure>,
        /// What it said, cut to a screenful.
        output: String,
    },
    /// A process could not be started or supervised, or the machine spoilt its run.
    Sandbox(maze_sandbox::Error),
    /// [`Runner::stop`](crate::Runner::stop) was called.
    Stopped,
}

impl Error {
    /// For `map_err`: ties an error to the file that it is about.
    pub(crate) fn at(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::File {
            path: path.into(),
            cause,
        }
    }
}

impl From<maze_sandbox::Error> for Error {
    fn from(error: maze_sandbox::Error) -> Self {
        match error {
            maze_sandbox::Error::CannotConfine(obstacle) => Self::CannotConfine(obstacle),
            other => Self::Sandbox(other),
        }
    }
}

/// A mistake in a table of languages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConfigMistake {
    /// It is not TOML, or has a wrong key or type. The words are the parser's.
    Toml(String),
    /// A command has a placeholder that stands for nothing.
    UnknownPlaceholder {
        /// Without its braces.
        name: String,
        /// Those that there are.
        known: &'static [&'static str],
    },
    /// An allowance is negative, or too large.
    OutOfRange {
        /// The largest that it may be.
        most: u32,
    },
    /// The language with this key lacks `extensions` or `run`.
    Incomplete(String),
}

/// Why a user's file gave no text.
#[derive(Debug)]
pub enum ReadError {
    /// What the system said.
    Io(io::Error),
    /// It is a folder, a pipe or a device.
    NotAFile,
    /// It is longer than any source.
    TooLarge {
        /// In bytes.
        limit: u64,
    },
    /// Its bytes are not valid in their encoding.
    NotText(NotText),
}

/// Why there is no program to run.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum BuildError {
    /// The source is at fault.
    DoesNotCompile(CompileError),
    /// A compiler or an interpreter is not there.
    MissingTool {
        /// Its name.
        tool: String,
        /// How to get it.
        install: Install,
    },
    /// A command's first word names nothing that can be started.
    BadCommand {
        /// That word.
        name: String,
        /// What it is instead.
        fault: CommandFault,
    },
    /// No language has the source's extension.
    UnknownLanguage {
        /// The source.
        path: PathBuf,
        /// The known extensions, each with its dot.
        extensions: Vec<String>,
    },
    /// The source, or a header of its own, cannot be read.
    Unreadable {
        /// The file.
        path: PathBuf,
        /// Why not.
        cause: ReadError,
    },
    /// The judge's own failure.
    Judge(#[from] Error),
}

/// How to get a toolchain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Install {
    /// In the way that is usual for a language.
    Usual {
        /// Its key in the table of languages, such as `cpp`.
        key: String,
        /// Its name, such as `C++`.
        language: String,
    },
    /// As the `install` of the user's table says.
    Custom(String),
}

/// Why the first word of a command cannot be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandFault {
    /// It is a source, which must be built.
    IsSource,
    /// It is a file in the current folder, where programs are not looked for.
    InCurrentFolder,
    /// It is a file that may not be executed.
    NotExecutable,
    /// It is a name that is not on `PATH`.
    NotOnPath,
    /// It is a path that leads to no file.
    NoSuchFile,
}
