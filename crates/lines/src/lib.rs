//! The faulty line of a source, with proof.
//!
//! [`explain`] takes a program that has been graded, and never changes its verdict. It asks the
//! toolchain for alarms, counts each line's steps, and searches for a small edit that makes the
//! program pass. Nothing here prints, reads a clock or writes the user's file.

mod attempt;
mod budget;
mod edits;
mod explain;
mod facts;
mod finding;
mod habits;
mod harness;
mod landmarks;
mod mend;
mod profile;
mod search;
mod slowness;
mod subject;
mod syntax;
mod toolchain;

pub use edits::Slip;
pub use explain::{explain, explain_compile_error};
pub use finding::{Evidence, Finding, Fix, Habit, Proof, Symptom};
