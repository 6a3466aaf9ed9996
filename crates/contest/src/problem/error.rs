//! Mistakes in a problem file or in an input.

use std::ops::RangeInclusive;

use maze_solvers::Size;

use super::{conflict::Conflict, description::End, names::UnknownProblem};
use crate::grid;

/// A mistake in a problem file or in an input, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub struct TextError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub kind: TextErrorKind,
}

impl TextError {
    pub(crate) fn at(text: &str, offset: usize, kind: TextErrorKind) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
            kind,
        }
    }
}

/// What is wrong: in a problem file, up to [`Conflict`](Self::Conflict), and after it in an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextErrorKind {
    /// The text is not TOML, or has an unknown key, or a value of the wrong type.
    Toml {
        /// What the parser says.
        message: String,
        /// A character on that line that only looks like one of TOML's.
        lookalike: Option<char>,
    },
    /// The file has no key.
    NoKeys,
    /// `base` is not a built-in problem.
    UnknownBase(UnknownProblem),
    /// This word of `input` is not a field.
    UnknownField(String),
    /// `marks` is not two symbols.
    BadMarks,
    /// A limit is neither a number nor a pair of them.
    BadRange,
    /// `order` is not the four moves.
    BadOrder,
    /// This step of `published-answer`, from 1, is not a move.
    BadStep(usize),
    /// A brace begins no slot.
    StrayBrace,
    /// This key describes the input of a problem whose base is `any`.
    DescribesAny(String),
    /// A key of a grid problem is wrong.
    Grid(Box<grid::BadKey>),
    /// The keys do not fit one another.
    Conflict(Conflict),

    /// An input of a grid problem is wrong.
    GridInput(Box<grid::InputErrorKind>),
    /// A number is missing, or out of range.
    ExpectedNumber {
        /// What it gives.
        item: InputItem,
        /// What it may be.
        allowed: RangeInclusive<usize>,
        /// The word in its place, unless the input ends.
        found: Option<String>,
    },
    /// The input goes on after its last maze.
    ExpectedEnd {
        /// The first word too many.
        found: String,
    },
    /// The input ends inside a grid.
    MissingRow {
        /// The first row that is not whole, from 1.
        row: usize,
        /// The size of the maze.
        size: Size,
    },
    /// This size is above [`MazeProblem::MAX_CELLS`](crate::MazeProblem::MAX_CELLS).
    TooManyCells(Size),
    /// A list of walls is for a maze that is larger than the problem allows.
    AboveLargest {
        /// The size of the maze.
        size: Size,
        /// The problem's largest.
        most: Size,
    },
    /// A row, or a flat grid, has too few cells or too many.
    WrongCellCount {
        /// How many it has.
        found: usize,
        /// How many it should have.
        wanted: usize,
        /// The size of the maze.
        size: Size,
    },
    /// A grid holds a character that is none of its symbols.
    NotACell {
        /// That character.
        symbol: char,
        /// The symbol of an open cell.
        open: char,
        /// The symbol of a wall.
        wall: char,
    },
    /// The grid lacks this mark.
    MissingMark(char),
    /// The grid has this mark twice.
    SecondMark(char),
    /// An end or a wall lies outside a maze of this size.
    Outside(Size),
}

/// What a number in an input gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputItem {
    /// The number of mazes.
    MazeCount,
    /// The number of rows.
    RowCount,
    /// The number of columns.
    ColCount,
    /// The side of a square maze.
    Side,
    /// The number of walls.
    WallCount,
    /// The row of this end, or else of a wall.
    Row(Option<End>),
    /// The column of this end, or else of a wall.
    Col(Option<End>),
}
