//! Every problem that is more than a maze of four moves: its answers are compared as text.
//!
//! Three parts vary apart: what its inputs are, where right answers come from, and what judges an
//! output. Each may be described, or left to a program of the setter's.

mod inputs;
mod problem;
mod unknown_input;

pub use inputs::{BadInput, Inputs};
pub use problem::{ANY, GeneralProblem, Programs, Role};
pub use unknown_input::shrink_unknown;
