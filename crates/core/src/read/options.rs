//! What the caller knows of a text.

use crate::Size;

/// How to read a text that is ambiguous by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    /// The character of an open cell, where it is not `0` or `.`.
    pub open: Option<char>,
    /// The size of the maze that is wanted. Other mazes and lines are passed over.
    pub size: Option<Size>,
    /// Whether the caller has the start from elsewhere, so that what the text says of it is moot.
    pub start_given: bool,
    /// The same for the goal.
    pub goal_given: bool,
    /// The length of the input, if known. It is only a hint for reserving memory.
    pub byte_len: Option<u64>,
}
