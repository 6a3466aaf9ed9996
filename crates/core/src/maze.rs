//! The grid of open cells and walls.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use fearless_simd::{Level, dispatch};

use crate::{Cell, Direction, Ends, Size, buffer::Buffer};

/// A rectangle of open cells and walls, at one bit a cell.
///
/// ```
/// use maze_solvers::{Cell, Maze, Size};
///
/// let maze = Maze::from_fn(Size::new(2, 3), |cell| cell != Cell::new(0, 1));
/// assert_eq!(maze.to_string(), "010\n000\n");
/// ```
#[derive(Clone)]
pub struct Maze {
    size: Size,
    /// The maze is cut into strips 64 columns wide, and a strip has a word for each row, so both
    /// across and down many cells can be read at once. A set bit is an open cell. Spare bits and
    /// spare words are clear.
    words: Buffer<u64>,
    /// How many words apart the strips begin.
    stride: usize,
}

impl Maze {
    /// A maze in which every cell is a wall.
    pub fn walled(size: Size) -> Self {
        // Strips a large power of two apart would compete for the same few places in the cache.
        let crowded = size.rows > 0 && size.rows.is_multiple_of(64) && size.cols > 64;
        let stride = size.rows + if crowded { 8 } else { 0 };
        let words = Buffer::zeroed(stride * size.cols.div_ceil(64));
        Self {
            size,
            words,
            stride,
        }
    }

    /// A maze whose open cells are those that `is_open` accepts. It is asked row after row.
    pub fn from_fn(size: Size, mut is_open: impl FnMut(Cell) -> bool) -> Self {
        let mut maze = Self::walled(size);
        for row in 0..size.rows {
            for strip in 0..maze.strip_count() {
                let cols = strip * 64..size.cols.min(strip * 64 + 64);
                maze.words[strip * maze.stride + row] = cols.fold(0, |word, col| {
                    word | u64::from(is_open(Cell::new(row, col))) << (col % 64)
                });
            }
        }
        maze
    }

    /// A maze with a cell for each byte of `cells`, row after row, open where `is_open` accepts it.
    /// With a plain comparison, it is several times as quick as [`Maze::from_fn`].
    ///
    /// ```
    /// use maze_solvers::{Maze, Size};
    ///
    /// let maze = Maze::from_bytes(Size::new(2, 2), b".##.", |cell| cell == b'.');
    /// assert_eq!(maze.to_string(), "01\n10\n");
    /// ```
    ///
    /// # Panics
    ///
    /// If `size` has another number of cells.
    pub fn from_bytes(size: Size, cells: &[u8], is_open: impl Fn(u8) -> bool) -> Self {
        assert_eq!(cells.len(), size.area(), "the cells do not fill the size");
        let mut maze = Self::walled(size);
        for (row, cells) in cells.chunks(size.cols.max(1)).enumerate() {
            for (strip, cells) in cells.chunks(64).enumerate() {
                let mut flags = [[0; 8]; 8];
                let pairs = flags.as_flattened_mut().iter_mut().zip(cells);
                pairs.for_each(|(flag, &cell)| *flag = u8::from(is_open(cell)));
                // The product gathers the low bit of each byte in its top byte.
                let gather =
                    |it| (u64::from_le_bytes(it).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
                maze.words[strip * maze.stride + row] = u64::from_le_bytes(flags.map(gather));
            }
        }
        maze
    }

    /// [`Maze::from_fn`], for a size that comes from outside the program.
    ///
    /// # Errors
    ///
    /// If `size` is not [within the limit](Size::is_within_limit).
    pub fn try_from_fn(size: Size, is_open: impl FnMut(Cell) -> bool) -> Result<Self, ShapeError> {
        let fits = Size::new(size.rows.max(1), size.cols).is_within_limit();
        let maze = fits.then(|| Self::from_fn(size, is_open));
        maze.ok_or(ShapeError::TooLarge(size))
    }

    /// A maze with a cell for each character of `rows`, open where `is_open` accepts it.
    ///
    /// ```
    /// use maze_solvers::Maze;
    ///
    /// let maze = Maze::from_rows("S.#\n#.E".lines(), |symbol| symbol != '#')?;
    /// assert_eq!(maze.to_string(), "001\n100\n");
    /// # Ok::<(), maze_solvers::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rows differ in length, or are not [within the limit](Size::is_within_limit).
    pub fn from_rows(
        rows: impl IntoIterator<Item: AsRef<str>>,
        mut is_open: impl FnMut(char) -> bool,
    ) -> Result<Self, ShapeError> {
        let rows = Vec::from_iter(rows);
        let mut lengths = rows.iter().map(|row| row.as_ref().chars().count());
        let expected = lengths.next().unwrap_or(0);
        if let Some((row, found)) = (1..).zip(lengths).find(|&(_, len)| len != expected) {
            return Err(ShapeError::Ragged {
                row,
                expected,
                found,
            });
        }
        let mut symbols = rows.iter().flat_map(|row| row.as_ref().chars());
        let size = Size::new(rows.len(), expected);
        Self::try_from_fn(size, |_| symbols.next().is_some_and(&mut is_open))
    }

    /// The number of rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// From the top-left cell to the bottom-right one.
    pub fn corners(&self) -> Ends {
        self.size.corners()
    }

    /// Whether `cell` is inside the maze and no wall.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.size.contains(cell) && {
            let (word, bit) = self.locate(cell);
            (self.words[word] >> bit) & 1 == 1
        }
    }

    /// Opens `cell`, or walls it.
    ///
    /// # Panics
    ///
    /// If `cell` is outside the maze.
    #[inline]
    pub fn set_open(&mut self, cell: Cell, open: bool) {
        assert!(self.size.contains(cell), "{cell} is outside the maze");
        let (word, bit) = self.locate(cell);
        self.words[word] = (self.words[word] & !(1 << bit)) | (u64::from(open) << bit);
    }

    /// Where a move from `cell` leads, unless that is a wall or outside.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        Some(cell.moved(direction)).filter(|&next| self.is_open(next))
    }

    /// The number of open cells.
    pub fn count_open(&self) -> usize {
        let ones = |word: &u64| word.count_ones() as usize;
        dispatch!(Level::new(), _ => self.words.iter().map(ones).sum())
    }

    /// The number of strips of 64 columns.
    #[inline]
    pub(crate) fn strip_count(&self) -> usize {
        self.size.cols.div_ceil(64)
    }

    /// A word for each row, in which bit `b` is set if column `64 * index + b` is open. A strip
    /// outside the maze is empty.
    #[inline]
    pub(crate) fn strip(&self, index: usize) -> &[u64] {
        if index < self.strip_count() {
            &self.words[index * self.stride..][..self.size.rows]
        } else {
            &[]
        }
    }

    /// The words of a strip inside the maze. Bits past the last column must stay clear.
    #[inline]
    pub(crate) fn strip_mut(&mut self, index: usize) -> &mut [u64] {
        &mut self.words[index * self.stride..][..self.size.rows]
    }

    fn strips(&self) -> impl Iterator<Item = &[u64]> {
        (0..self.strip_count()).map(|index| self.strip(index))
    }

    #[inline]
    fn locate(&self, cell: Cell) -> (usize, usize) {
        (cell.col / 64 * self.stride + cell.row, cell.col % 64)
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.strips().eq(other.strips())
    }
}

impl Eq for Maze {}

impl Hash for Maze {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
        self.strips().for_each(|strip| strip.hash(state));
    }
}

/// The cells do not make a [`Maze`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A row is not as long as the first.
    #[error("row {} has length {found}, not {expected}", .row + 1)]
    Ragged {
        /// The row, counted from 0.
        row: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this one.
        found: usize,
    },
    /// The size is not [within the limit](Size::is_within_limit).
    #[error("a maze of {0} is too large")]
    TooLarge(Size),
}

/// Builds a [`Maze`] a row at a time.
#[cfg(feature = "read")]
pub(crate) struct MazeBuilder(Maze);

#[cfg(feature = "read")]
impl MazeBuilder {
    /// `expected_rows` only saves copying: it may be 0, or wrong.
    #[inline]
    pub(crate) fn new(cols: usize, expected_rows: usize) -> Self {
        let rows = expected_rows.min(Size::MAX_CELLS / cols.max(64));
        let mut maze = Maze::walled(Size::new(rows, cols));
        maze.size.rows = 0;
        Self(maze)
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.0.size
    }

    /// Adds a row of `cols.div_ceil(64)` words, in which bit `c % 64` of word `c / 64` is set if
    /// column `c` is open. Bits past the last column are ignored.
    #[inline]
    pub(crate) fn push_row(&mut self, words: &[u64]) {
        assert_eq!(words.len(), self.0.strip_count());
        let Size { rows, cols } = self.0.size;
        if rows == self.0.stride {
            self.grow();
        }
        if let Some((last, whole)) = words.split_last() {
            let (stride, row) = (self.0.stride, &mut self.0.words[rows..]);
            for (strip, &word) in whole.iter().enumerate() {
                row[strip * stride] = word;
            }
            row[whole.len() * stride] = last & u64::MAX >> (cols.wrapping_neg() % 64);
        }
        self.0.size.rows += 1;
    }

    /// Lets `write` fill in the first of the rows that there is room for, in a maze of one strip,
    /// and adds as many as it returns. It must leave all bits beyond those rows' cells clear.
    #[inline(always)]
    pub(crate) fn push_narrow_rows(&mut self, write: impl FnOnce(&mut [u64]) -> usize) -> usize {
        assert_eq!(self.0.strip_count(), 1);
        let count = write(&mut self.0.words[self.0.size.rows..]);
        self.0.size.rows += count;
        count
    }

    #[inline]
    pub(crate) fn finish(mut self) -> Maze {
        if self.0.stride > 4 * self.0.size.rows + 64 {
            self.make_room_for(self.0.size.rows);
        }
        self.0
    }

    /// Each move lands on fresh pages, so a maze that is getting large goes straight to a huge one.
    #[cold]
    fn grow(&mut self) {
        let (rows, row_bytes) = (self.0.size.rows, 8 * self.0.strip_count());
        let is_getting_large = rows * row_bytes >= 16 << 10;
        let least = if is_getting_large {
            crate::buffer::HUGE_PAGE / row_bytes
        } else {
            1
        };
        self.make_room_for((2 * rows).max(least));
    }

    #[cold]
    fn make_room_for(&mut self, rows: usize) {
        let mut moved = Maze::walled(Size::new(rows, self.0.size.cols));
        moved.size = self.0.size;
        for (index, strip) in self.0.strips().enumerate() {
            moved.words[index * moved.stride..][..strip.len()].copy_from_slice(strip);
        }
        self.0 = moved;
    }
}

/// A line for each row, with `0` for an open cell and `1` for a wall.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// The text of every eight cells.
        const DIGITS: [[u8; 8]; 256] = {
            let mut table = [[0; 8]; 256];
            let mut index = 0;
            while index < 256 * 8 {
                let (cells, col) = (index / 8, index % 8);
                table[cells][col] = b"10"[cells >> col & 1];
                index += 1;
            }
            table
        };
        let mut line = vec![0; self.strip_count() * 64 + 1];
        (0..self.size.rows).try_for_each(|row| {
            for (text, strip) in line.as_chunks_mut::<64>().0.iter_mut().zip(self.strips()) {
                let digits = strip[row].to_le_bytes().map(|byte| DIGITS[byte as usize]);
                text.copy_from_slice(digits.as_flattened());
            }
            line[self.size.cols] = b'\n';
            f.write_str(str::from_utf8(&line[..=self.size.cols]).map_err(|_| fmt::Error)?)
        })
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Maze {}\n{self}", self.size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_open(cell: Cell) -> bool {
        (cell.row * 7 + cell.col * cell.col) % 5 < 3
    }

    #[test]
    #[cfg(feature = "read")]
    fn the_builder_makes_the_same_maze_whatever_it_expects() {
        for size in
            [(1, 1), (3, 64), (64, 65), (130, 200), (300, 1000)].map(|(r, c)| Size::new(r, c))
        {
            for expected_rows in [0, 1, size.rows, size.rows + 1, 1000] {
                let mut builder = MazeBuilder::new(size.cols, expected_rows);
                for row in 0..size.rows {
                    // The last word has bits set beyond the last column.
                    let mut words = vec![0; size.cols.div_ceil(64)];
                    for col in 0..words.len() * 64 {
                        words[col / 64] |= u64::from(is_open(Cell::new(row, col))) << (col % 64);
                    }
                    builder.push_row(&words);
                }
                let maze = builder.finish();
                assert_eq!(maze, Maze::from_fn(size, is_open));
                let open = size.cells().filter(|&cell| is_open(cell));
                assert_eq!(maze.count_open(), open.count());
            }
        }
    }

    #[test]
    fn the_text_has_a_digit_for_each_cell() {
        for cols in [1, 63, 64, 65, 130] {
            let digit = |row, col| {
                if is_open(Cell::new(row, col)) {
                    '0'
                } else {
                    '1'
                }
            };
            let line = |row| (0..cols).map(move |col| digit(row, col)).chain(['\n']);
            let text: String = (0..3).flat_map(line).collect();
            assert_eq!(Maze::from_fn(Size::new(3, cols), is_open).to_string(), text);
        }
    }
}
