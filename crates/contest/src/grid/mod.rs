//! Grid problems whose rules are data: other moves, layers, costs, keys, hazards, regions.
//!
//! ```
//! use maze_contest::grid::GridProblem;
//!
//! let keys = "moves = 'eight'\nquestion = 'length'\nno-path = '-1'".parse().unwrap();
//! let problem = GridProblem::from_keys(&keys).unwrap();
//! let input = problem.read("2 2\n01\n10\n").unwrap();
//! assert_eq!(problem.answer(&input), "1\n");
//! ```

mod board;
mod builtin;
mod coherence;
mod description;
mod error;
mod keys;
mod problem;
mod read;
mod template;
mod validate;
mod values;
mod write;

pub use board::{Board, Input, Shape};
pub use builtin::BUILTINS;
pub use description::{
    Amount, Cases, Costs, Count, Description, Field, Format, Limits, Move, Moves, Next, OneOff,
    Output, Paint, Places, Question, Rules, Symbol,
};
pub use error::{BadKey, BadKeyKind, InputError, InputErrorKind, Wanted};
pub use problem::GridProblem;
pub use template::{Slot, Template};
