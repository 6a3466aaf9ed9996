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

mod answer;
mod board;
mod builtin;
mod check;
mod coherence;
mod description;
mod error;
mod keys;
mod picture;
mod problem;
mod read;
mod regions;
mod replay;
mod rule;
mod shortcuts;
mod shrink;
mod solutions;
mod space;
mod suite;
mod template;
mod terrain;
mod validate;
mod values;
mod walk;
mod write;

pub use board::{Board, Input, Shape, Symbol};
pub use builtin::{BUILTINS, checker};
pub use description::{
    Amount, Cases, Costs, Count, Description, Field, Format, Limits, Move, Moves, Next, OneOff,
    Output, Paint, Places, Question, Rules,
};
pub use error::{BadKey, BadKeyKind, InputError, InputErrorKind, Wanted};
pub use picture::{Marks, Picture, Role};
pub use problem::GridProblem;
pub use solutions::solution;
pub use template::{Slot, Template};
