//! The ways in which a description can be unsound.

use super::form::Slot;

/// Two parts of a problem contradict each other, or one is past a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Conflict {
    /// The input names a field twice.
    RepeatedField,
    /// The input has no field for the walls, or several.
    NotOneMazeField,
    /// The field for the walls shares its line.
    MazeSharesLine,
    /// The size is given in part, or in two ways.
    BadSizeFields,
    /// The size or the number of walls comes after the maze.
    SizeAfterMaze,
    /// The input has only one of the list of walls and its length.
    UnpairedWalls,
    /// The input has only one of the two ends.
    UnpairedEnds,
    /// A program cannot know the size.
    SizeUntold,
    /// There are marks, and either no grid or other ends.
    MisplacedMarks,
    /// A symbol is not a visible ASCII character.
    BadSymbol,
    /// Two symbols are the same.
    SameSymbols,
    /// The separator is long, or could be taken for a cell.
    BadSeparator,
    /// The least number of rows is above the most.
    RowsReversed,
    /// The least number of columns is above the most.
    ColsReversed,
    /// The least number of walls is above the most.
    WallCountReversed,
    /// A maze may have no rows.
    NoRows,
    /// A maze may have no columns.
    NoCols,
    /// A maze may have more than [`MazeProblem::MAX_CELLS`](crate::MazeProblem::MAX_CELLS).
    TooManyCells,
    /// The mazes are square, and the limits are not.
    NotSquare,
    /// An input may have more than [`MazeProblem::MAX_MAZES`](crate::MazeProblem::MAX_MAZES).
    TooManyMazes,
    /// The least number of walls leaves no cell open.
    TooManyWalls,
    /// Rows are counted from neither 0 nor 1.
    BadCountFrom,
    /// The time is outside [`MazeProblem::TIME_LIMITS`](crate::MazeProblem::TIME_LIMITS).
    BadTimeLimit,
    /// The memory is outside [`MazeProblem::MEMORY_LIMITS_MIB`](crate::MazeProblem::MEMORY_LIMITS_MIB).
    BadMemoryLimit,
    /// The ends are the corners, which a border walls.
    BorderWallsCorners,
    /// The largest maze cannot hold the two ends.
    NoRoomForEnds,
    /// An end may be a wall, although it is marked or a path is promised.
    EndCannotBeWall,
    /// The question is whether there is a path, and it has no answer for none.
    ReachableWithoutNoPath,
    /// A published answer is given where the problem has no single string of moves.
    MisplacedPublishedAnswer,
    /// The output has a slot that the question gives no value for.
    ForeignSlot(Slot),
    /// The output has this slot twice.
    RepeatedSlot(Slot),
    /// The output lacks the slot that answers the question.
    MissingSlot(Slot),
    /// The answers with and without a path are the same.
    SameAnswers,
    /// An answer would hold a control character.
    ControlCharacter,
    /// Nothing stands between two listed paths.
    PathsRunTogether,
    /// A cell is not a row and a column on one line.
    BadCellSlots,
    /// The numbers of a path cannot be told apart.
    NumbersRunTogether,
}

impl Conflict {
    /// The keys of a problem file that may be to blame, likeliest first.
    pub(super) fn keys(self) -> &'static [&'static str] {
        match self {
            Self::RepeatedField
            | Self::NotOneMazeField
            | Self::MazeSharesLine
            | Self::BadSizeFields
            | Self::SizeAfterMaze
            | Self::UnpairedWalls
            | Self::UnpairedEnds => &["input"],
            Self::SizeUntold => &["input", "rows", "cols", "mazes"],
            Self::MisplacedMarks => &["marks", "input"],
            Self::BadSymbol | Self::SameSymbols => &["open", "wall", "marks", "separator"],
            Self::BadSeparator => &["separator", "open", "wall", "marks"],
            Self::RowsReversed | Self::NoRows => &["rows"],
            Self::ColsReversed | Self::NoCols => &["cols"],
            Self::WallCountReversed => &["wall-count"],
            Self::TooManyCells => &["rows", "cols"],
            Self::NotSquare => &["rows", "cols", "input"],
            Self::TooManyMazes => &["mazes"],
            Self::TooManyWalls => &["wall-count", "rows", "cols"],
            Self::BadCountFrom => &["count-from"],
            Self::BadTimeLimit => &["time-limit"],
            Self::BadMemoryLimit => &["memory-limit"],
            Self::BorderWallsCorners => &["promises", "input", "marks"],
            Self::NoRoomForEnds => &["rows", "cols", "promises", "marks"],
            Self::EndCannotBeWall => &["may-be-wall", "no-path", "promises", "marks"],
            Self::ReachableWithoutNoPath => &["question", "no-path"],
            Self::MisplacedPublishedAnswer => {
                &["published-answer", "rows", "cols", "input", "cell"]
            }
            Self::ForeignSlot(_) | Self::RepeatedSlot(_) | Self::MissingSlot(_) => {
                &["output", "question"]
            }
            Self::SameAnswers => &["no-path", "output"],
            Self::ControlCharacter => &[
                "output",
                "no-path",
                "cell",
                "cell-separator",
                "path-separator",
            ],
            Self::PathsRunTogether => &["path-separator"],
            Self::BadCellSlots => &["cell"],
            Self::NumbersRunTogether => &["cell", "cell-separator"],
        }
    }
}
