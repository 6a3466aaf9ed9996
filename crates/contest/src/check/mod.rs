//! The checker: is an answer right, and if not, why not?
//!
//! `judge`, `own_path` and `rival` decide what is accepted. The other files explain what is not: an output is
//! read for its claim, which is judged first for its meaning and only then for how it is written,
//! so that stray output never hides a fault in the path.

mod answer;
pub(crate) mod claim;
mod fault;
mod judge;
mod likeness;
mod listing;
mod meaning;
mod optimal;
mod own_path;
mod pasted;
mod published;
mod replay;
mod rival;
pub(crate) mod route;
pub(crate) mod tokens;
mod words;
mod writing;

pub use answer::{Accepted, Answer};
pub use fault::{Fault, FaultKind, Mismatch, Reason, VersusPublished};
pub use likeness::Likeness;
pub use rival::DENIALS;
