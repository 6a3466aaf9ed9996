//! What would settle a refusal.

use crate::{Ends, Size};

/// What would settle an [`Error`](super::Error): mostly a value for the [`Options`](super::Options).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    /// Give this size, if the line at fault is no part of the maze.
    SkipLine(Size),
    /// Give this size, if the header has the columns first.
    ColumnsFirst(Size),
    /// Give the size that a long row is to be cut into. This is the squarest.
    CutRow(Size),
    /// Give one of these sizes; with neither, keep one maze in the text.
    Pick {
        /// That of the largest maze, unless another has it too.
        largest: Option<Size>,
        /// That of the maze which the rows of one width would make together.
        joined: Option<Size>,
    },
    /// Give this symbol as the open one.
    Open(char),
    /// Write the maze in the usual symbols, or give the open one.
    UsualSymbols,
    /// Remove the first column, if it numbers the rows.
    RemoveRowNumbers,
    /// Give the ends that are set here.
    GiveEnds {
        /// Whether the start must be given.
        start: bool,
        /// Whether the goal must be given.
        goal: bool,
        /// The ends, if the text has four numbers that can be them, counted from 1.
        likely: Option<Ends>,
    },
}

impl Remedy {
    pub(super) fn cut_row(cells: usize) -> Self {
        let divides = |&rows: &usize| cells.is_multiple_of(rows);
        let rows = (1..=cells.isqrt()).rfind(divides).unwrap_or(1);
        Self::CutRow(Size::new(rows, cells / rows))
    }
}
