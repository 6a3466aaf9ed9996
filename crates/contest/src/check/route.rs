//! A path as it was printed.

use maze_solvers::Path;

use crate::{MazeProblem, Puzzle};

/// A path as it was printed, which need not be legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Route {
    /// A word, in capitals if it is all move letters.
    Letters(String),
    /// Rows and columns, as the problem numbers them.
    Cells(Vec<[i64; 2]>),
}

impl Route {
    /// `path` from the start of `puzzle`, as `problem` would have it printed.
    pub fn of(problem: &MazeProblem, puzzle: &Puzzle, path: &Path) -> Self {
        let numbered = |cell| problem.numbered(cell).map(|at| at.cast_signed() as i64);
        match problem.format.output.cell {
            Some(_) => Self::Cells(path.cells(puzzle.ends.start).map(numbered).collect()),
            None => Self::Letters(path.to_string()),
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Letters(word) => word.is_empty(),
            Self::Cells(cells) => cells.is_empty(),
        }
    }
}
