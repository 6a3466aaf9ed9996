//! Mazes, problem files and folders of cases on disk.
//!
//! [`Choices`] are what the user said of the problem. They make a [`Loader`], which reads a file
//! into puzzles or, for other problems, as text. [`find`] lists a folder's cases, each with the loader of its own folder.

pub mod files;
pub mod problem_file;

mod choices;
mod error;
mod folder;
mod loader;
mod tidy;
mod walk;

pub use choices::{Adjustments, Choices};
pub use error::{Error, Result};
pub use folder::{CaseFiles, Found, find, longest_answer};
pub use loader::{Loader, MazeLoader, read_input, solve};
pub use walk::{HIDDEN_PROBLEM_FILE, Walk, walk};
