//! A class's work as a platform exports it: who handed in what.
//!
//! [`read`] lists a folder or a zip, and [`students`] gives each student their files. No name from
//! an archive ever becomes a path here.

mod document;
mod error;
mod identity;
mod intake;
mod roster;
mod students;

pub use document::{Code, answer_in, code_in};
pub use error::{Error, Limit, RosterFault};
pub use identity::Identity;
pub use intake::{Content, Item, Skip, read};
pub use roster::Roster;
pub use students::{Class, Remark, Student, students};
