//! Cells, sizes and the two ends of a path.

use std::{fmt, str::FromStr};

use crate::Direction;

/// A place in a maze. The fields count from 0; as text, a cell counts from 1, as people do.
///
/// ```
/// use maze_solvers::Cell;
///
/// assert_eq!("1,2".parse(), Ok(Cell::new(0, 1)));
/// assert_eq!(Cell::new(0, 1).to_string(), "(1,2)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`, counted from 0.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell one move away. A move past the top or left edge wraps round to a cell that no
    /// maze contains, so one bounds test covers all four edges.
    #[inline]
    pub const fn moved(self, direction: Direction) -> Self {
        self.moved_by(direction, 1)
    }

    /// The cell that is `moves` away in `direction`. It wraps as [`Cell::moved`] does.
    #[inline]
    pub const fn moved_by(self, direction: Direction, moves: usize) -> Self {
        let (down, right) = direction.step();
        Self::new(
            self.row
                .wrapping_add(down.cast_unsigned().wrapping_mul(moves)),
            self.col
                .wrapping_add(right.cast_unsigned().wrapping_mul(moves)),
        )
    }

    /// The cell that is `down` rows and `right` columns away. It wraps as [`Cell::moved`] does.
    #[inline]
    pub const fn offset(self, (down, right): (isize, isize)) -> Self {
        Self::new(
            self.row.wrapping_add_signed(down),
            self.col.wrapping_add_signed(right),
        )
    }

    /// The move that leads to `other`, if that is a neighbour.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.moved(direction) == other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = (self.row.wrapping_add(1), self.col.wrapping_add(1));
        write!(f, "({row},{col})")
    }
}

impl FromStr for Cell {
    type Err = ParsePairError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        positive_pair(text.trim_matches(['(', ')', ' ']), &[',', '，'])
            .map(|(row, col)| Self::new(row - 1, col - 1))
            .ok_or(ParsePairError::Cell)
    }
}

/// How many rows and columns a maze has. It reads from `30x50` and prints as `30×50`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
}

impl Size {
    /// The most cells in a maze that is read or generated. A row counts as at least 64.
    pub const MAX_CELLS: usize = 1 << 30;

    /// A size of `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of cells, saturating.
    pub const fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether a maze of this size stays within [`Size::MAX_CELLS`].
    pub fn is_within_limit(self) -> bool {
        self.rows.saturating_mul(self.cols.max(64)) <= Self::MAX_CELLS
    }

    /// Whether `cell` lies inside.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The place of `cell` in [`Size::cells`], for tables with an entry per cell.
    #[inline]
    pub const fn index_of(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// The cell at `index` in [`Size::cells`]: the inverse of [`Size::index_of`].
    ///
    /// # Panics
    ///
    /// If there are no columns.
    #[inline]
    pub const fn cell_at(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Every cell, row after row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// From the top-left cell to the bottom-right one.
    pub const fn corners(self) -> Ends {
        Ends {
            start: Cell::new(0, 0),
            goal: Cell::new(self.rows.saturating_sub(1), self.cols.saturating_sub(1)),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = ParsePairError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        positive_pair(text, &['x', 'X', '×', '*'])
            .map(|(rows, cols)| Self::new(rows, cols))
            .ok_or(ParsePairError::Size)
    }
}

/// Where a path begins and where it must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ends {
    /// The first cell of the path.
    pub start: Cell,
    /// The last cell of the path.
    pub goal: Cell,
}

impl Ends {
    /// The same ends, for the way back.
    pub const fn swapped(self) -> Self {
        Self {
            start: self.goal,
            goal: self.start,
        }
    }
}

/// The text is not two positive numbers with the right separator.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum ParsePairError {
    /// A [`Cell`] was expected.
    #[error("a cell is ROW,COLUMN counted from 1, such as 1,1")]
    Cell,
    /// A [`Size`] was expected.
    #[error("a size is ROWSxCOLUMNS, each at least 1, such as 30x50")]
    Size,
}

fn positive_pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let positive = |part: &str| part.trim().parse().ok().filter(|&number| number > 0);
    let (first, second) = text.split_once(separators)?;
    positive(first).zip(positive(second))
}
