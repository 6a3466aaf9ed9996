//! Problems as data: checking answers, generating suites and shrinking failures.
//!
//! A [`Problem`] is built in, or read from TOML. A [`MazeProblem`] reads an input into [`Puzzle`]s,
//! solves them, checks an [`Answer`] step by step, and names the mistake behind a program's failures.
//! Any other is [`general`], with the rules of a [`grid`] or with programs of the setter's. Nothing
//! here opens a file, starts a process or prints.

pub mod diagnose;
pub mod general;
pub mod generate;
pub mod grid;
pub mod problem;
pub mod text;

mod case;
mod check;
mod problem_kind;
mod puzzle;
mod shrink;
mod solution;
mod suite;

pub use case::{Case, Checker, Expected, Key, Solved};
pub use check::{
    Accepted, Answer, DENIALS, Fault, FaultKind, Likeness, Mismatch, Reason, VersusPublished,
};
pub use problem::MazeProblem;
pub use problem_kind::Problem;
pub use puzzle::Puzzle;
pub use shrink::Retry;
pub use solution::{Solution, SolveError, Solver};
pub use suite::{Group, TestCase, Weights};
