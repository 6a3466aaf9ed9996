//! A problem's built-in suite, made from its description and fixed seeds.
//!
//! Mazes are drafted with little regard for the problem; `fit` then bends each draft to the limits
//! and promises, or drops it.

mod build;
mod fit;
mod label;
mod long_path;
mod long_queue;
mod random;
mod shapes;
mod test_case;
mod traps;

pub use test_case::{Group, TestCase, Weights};
