//! Maze problems as data: checking answers, generating suites and shrinking failures.
//!
//! Everything starts from a [`Problem`], built in or read from TOML. It reads an input into
//! [`Puzzle`]s, solves them, checks an [`Answer`], makes its own suite, and names the mistake behind
//! a program's failures. Nothing here opens a file, starts a process or prints.

pub mod diagnose;
pub mod generate;
pub mod grid;
pub mod problem;
pub mod text;

mod case;
mod check;
mod puzzle;
mod shrink;
mod solution;
mod suite;

pub use case::Case;
pub use check::{
    Accepted, Answer, DENIALS, Fault, FaultKind, Likeness, Mismatch, Reason, VersusPublished,
};
pub use problem::Problem;
pub use puzzle::Puzzle;
pub use shrink::Retry;
pub use solution::{Solution, SolveError, Solver};
pub use suite::{Group, TestCase};
