//! Verdicts, scores and causes, as typed values.
//!
//! Every command gets its [`Report`] here: a [`Grader`] runs a program on a [`Suite`], a [`Hunter`]
//! looks for a small failure, and [`answer`] judges text or a built-in solver. Nothing here prints,
//! reads a clock or has words. A [`Setter`] makes the cases, and a program is anything that is [`Runnable`].

pub mod answer;
pub mod diff;

mod cause;
mod effort;
mod fixed_answer;
mod grader;
mod hunt;
mod outcome;
mod probe;
mod report;
mod runnable;
mod score;
mod setter;
mod suite;
mod trial;
mod verdict;

pub use cause::{Cause, FixedAnswer, Misreading};
pub use effort::Effort;
pub use grader::Grader;
pub use hunt::{Failure, Hunt, Hunter};
pub use outcome::{CaseResult, Outcome, Stop, Trouble, WrongAnswer};
pub use report::{Group, Note, Report, Standing};
pub use runnable::{Runnable, likeness};
pub use score::{Tallies, Tally};
pub use setter::{Hire, Setter, Setters};
pub use suite::Suite;
pub use trial::{judge_case, limits};
pub use verdict::Verdict;
