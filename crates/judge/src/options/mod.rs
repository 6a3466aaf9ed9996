//! The options that several commands share. Each group's heading is its key in the catalogue.

mod problem;
mod reading;
mod reports;
mod running;
mod values;

pub use problem::ProblemOptions;
pub use reading::{ReadingOptions, SolverName, load_beyond_doubt};
pub use reports::ReportOptions;
pub use running::{RunningOptions, Submission, Workers};
pub use values::{fresh_seed, parsed, seconds, whole};
