//! A problem and its cases, in the forms that other judges import.
//!
//! [`Contents`] is what every export holds. A [`Target`] lays it out as a [`Package`] in memory, and
//! only a whole package reaches its [`Destination`].
//!
//! ```
//! use std::sync::Arc;
//!
//! use maze_contest::{Case, MazeProblem};
//! use maze_export::{Contents, Destination, Target};
//!
//! # let folder = tempfile::tempdir()?;
//! let destination = Destination::new(&folder.path().join("maze.zip"), Target::Hydro)?;
//! let problem = Arc::new(MazeProblem::builtin("maze")?);
//! let case = Case::new("corner", &problem, problem.read("2 2\n00\n10\n")?)?;
//! let package = Target::Hydro.package(Contents::new(vec![case], false)?)?;
//! destination.write(&package)?;
//! assert_eq!(package.case_count, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod case_files;
mod contents;
mod destination;
mod error;
mod judges;
mod note;
mod package;
mod programs;
mod sources;
mod statement;
mod target;
mod thin;
mod yaml;

pub use contents::Contents;
pub use destination::Destination;
pub use error::Error;
pub use note::Note;
pub use package::Package;
pub use target::Target;
