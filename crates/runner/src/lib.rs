//! Build a contestant's source and run it on an input.
//!
//! A [`Runner`] turns a source file or a command into a [`Program`], which any number of threads
//! may then run. Sources are taken as people write them: in any encoding, with any class name,
//! reading standard input or a file.
//!
//! ```no_run
//! use maze_runner::{Limits, Outcome, Runner, Settings};
//!
//! maze_runner::serve_as_launcher_if_asked();
//! let runner = Runner::new(Settings::default())?;
//! let program = runner.build("solution.cpp".as_ref())?;
//! let execution = program.run(b"00\n00\n", &Limits::default())?;
//! assert_eq!(execution.outcome, Outcome::Exited);
//! assert_eq!(execution.stdout, b"DR\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alarm;
mod answer;
mod build;
mod cache;
mod command;
mod compile_error;
mod context;
mod digest;
mod error;
mod files;
mod flavour;
mod language;
mod note;
#[cfg(windows)]
mod places;
mod program;
mod runner;
mod sanitizer;
mod settings;
mod shape;
mod source;
mod template;
mod text;
mod tokens;
mod tool;
mod toolchain;
mod walk;
mod warm;

pub use alarm::{Alarm, AlarmKind, Axis, Checked, Overrun};
pub use compile_error::{CompileError, Explanation, NameClash, NameOwner};
pub use digest::Digest;
pub use error::{BuildError, CommandFault, ConfigMistake, Error, Install, ReadError};
pub use flavour::{Dialect, Flavour};
pub use maze_sandbox::{
    Clock, Error as SandboxError, Execution, Failure, Limits, MIB, Obstacle, Outcome, Scratch,
    serve_as_launcher_if_asked,
};
pub use note::Note;
pub use program::Program;
pub use runner::Runner;
pub use settings::Settings;
pub use toolchain::{Health, Toolchain};
