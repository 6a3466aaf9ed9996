//! Why a text was refused.

use std::io;

use maze_text::NotText;

use super::{limit::Limit, place::Place, remedy::Remedy};
use crate::{Cell, Size};

/// A text that holds no maze, or none that can be read without guessing.
///
/// It prints as its cause, in one line; [`Error::place`] and [`Error::remedy`] tell the rest.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.kind)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    place: Option<Place>,
    remedy: Option<Remedy>,
}

/// The cause of an [`Error`].
#[derive(Debug, thiserror::Error)]
pub enum ErrorKind {
    /// The input could not be read.
    #[error("{0}")]
    Io(io::Error),
    /// The input is not valid in its encoding.
    #[error("{0}")]
    NotText(NotText),
    /// No line is a row of cells.
    #[error("there is no maze in it")]
    NoMaze,
    /// A row holds this character, which is no cell.
    #[error("unexpected {0:?} in a row of the maze")]
    BadCharacter(char),
    /// Some cells of a row touch and others stand apart.
    #[error("the cells of a row are not evenly spaced")]
    UnevenSpacing,
    /// A row is shorter or longer than the others.
    #[error("line {line} has {cells} cells, not {expected}")]
    RaggedRow {
        /// Its line.
        line: usize,
        /// Its number of cells.
        cells: usize,
        /// That of the other rows.
        expected: usize,
    },
    /// A row has other symbols or separators than the others, or it alone is commented out.
    #[error("line {line} is not written like the other rows, so it may or may not be one")]
    UnlikeRow {
        /// Its line.
        line: usize,
    },
    /// The header does not fit the rows.
    #[error("the header says {claimed}, but the rows make {found}")]
    WrongHeader {
        /// The size in the header.
        claimed: Size,
        /// The size of the rows.
        found: Size,
    },
    /// Numbers next to the rows are no header.
    #[error("the numbers on line {line} are neither a header nor a row")]
    StrayNumbers {
        /// Their line.
        line: usize,
    },
    /// The text gives, by name, a start or a goal other than the one that would be used.
    #[error("the text names an end of the path that is neither marked nor a corner")]
    NamedEnd,
    /// There is one row, with walls and no header.
    #[error("there is one row of {cells} cells, which may be a whole maze on one line")]
    LoneRow {
        /// Its number of cells.
        cells: usize,
    },
    /// There is more than one maze, or one with uneven gaps between its rows.
    #[error("there are {} mazes in it", found.len())]
    SeveralMazes {
        /// The mazes, from the top.
        found: Vec<Found>,
    },
    /// No maze has the size that was asked for.
    #[error("there is no {wanted} maze in it")]
    NoSuchSize {
        /// The size that was asked for.
        wanted: Size,
        /// The mazes that there are.
        found: Vec<Found>,
    },
    /// The maze is not written with the character that was said to be open.
    #[error("{0:?} is to mean open, but the maze is written in other symbols")]
    NoSuchSymbol(char),
    /// This letter marks a start or a goal, and so does an earlier one.
    #[error("{0:?} marks an end of the path that is already marked")]
    SecondMark(char),
    /// This letter is the only one in a maze of digits.
    #[error("{0:?} marks one end, but nothing marks the other")]
    LoneMark(char),
    /// The start is a wall. Only [`Reading::walled_start`](super::Reading::walled_start) says so.
    #[error("the start {0} is a wall")]
    WalledStart(Cell),
    /// The header, or the caller, gives a size beyond [`Size::MAX_CELLS`].
    #[error("a maze of {0} is too large")]
    TooLarge(Size),
    /// The text goes on beyond a limit.
    #[error("it is over the limit on {0:?}")]
    OverLimit(Limit),
}

/// One of the mazes in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Found {
    /// Its size.
    pub size: Size,
    /// The line of its first row, from 1.
    pub first_line: usize,
    /// The line of its last row.
    pub last_line: usize,
}

impl Error {
    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// Where it lies, if in one place.
    pub fn place(&self) -> Option<Place> {
        self.0.place.clone()
    }

    /// What would settle it, if that is not plain from the cause.
    pub fn remedy(&self) -> Option<Remedy> {
        self.0.remedy
    }

    pub(super) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    pub(super) fn with(mut self, remedy: impl Into<Option<Remedy>>) -> Self {
        self.0.remedy = remedy.into();
        self
    }
}

impl ErrorKind {
    pub(super) fn at(self, place: Place) -> Error {
        Error::from(self).at(place)
    }
}

impl From<ErrorKind> for Error {
    #[cold]
    fn from(kind: ErrorKind) -> Self {
        let (place, remedy) = (None, None);
        Self(Box::new(Details {
            kind,
            place,
            remedy,
        }))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        ErrorKind::Io(error).into()
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        ErrorKind::OverLimit(limit).into()
    }
}
