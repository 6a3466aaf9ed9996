//! What an input holds.

use maze_solvers::{Cell, Size};

/// What a cell holds: an ASCII character, or 128 and up for the symbols that are longer.
pub type Symbol = u8;

/// One input, with all its cases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// The cases. There is at least one.
    pub boards: Vec<Board>,
}

/// One case of an input. A cell is named by its index in [`cells`](Self::cells).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Its layers, rows and columns.
    pub shape: Shape,
    /// The symbols, row after row and layer after layer, even if the input only lists some cells.
    pub cells: Vec<Symbol>,
    /// The field `start`, or else the first cell.
    pub start: usize,
    /// The field `goal`, or else the last cell.
    pub goal: usize,
    /// The field `k`, or else 0.
    pub k: usize,
    /// The field `queries`.
    pub queries: Vec<usize>,
}

/// The extent of a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The number of layers: 1 for a flat grid.
    pub layers: usize,
    /// The number of rows in a layer.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
}

impl Input {
    /// The size of the largest case, with its layers stacked.
    pub fn size(&self) -> Size {
        let sizes = self.boards.iter().map(|board| board.shape.stacked());
        (sizes.max_by_key(|size| size.area())).unwrap_or(Size::new(0, 0))
    }

    /// The number of cells, over all cases.
    pub fn cells(&self) -> usize {
        self.boards.iter().map(|board| board.cells.len()).sum()
    }
}

impl Board {
    /// A board with its ends in the corners, and no queries.
    pub fn new(shape: Shape, cells: Vec<Symbol>) -> Self {
        Self {
            shape,
            start: 0,
            goal: cells.len().saturating_sub(1),
            k: 0,
            queries: Vec::new(),
            cells,
        }
    }

    /// How many cells hold one of `symbols`.
    pub fn count(&self, symbols: &[Symbol]) -> usize {
        count(&self.cells, symbols)
    }

    /// The cells that hold one of `symbols`, in order.
    pub fn find(&self, symbols: &[Symbol]) -> Vec<usize> {
        let places = |&symbol| memchr::memchr_iter(symbol, &self.cells);
        let mut found = Vec::from_iter(symbols.iter().flat_map(places));
        found.sort();
        found
    }
}

/// A pass for each symbol is vectorised, and so beats one pass with a table.
pub(super) fn count(cells: &[Symbol], symbols: &[Symbol]) -> usize {
    let count = |&symbol| memchr::memchr_iter(symbol, cells).count();
    symbols.iter().map(count).sum()
}

impl Shape {
    /// The number of cells.
    pub fn volume(self) -> usize {
        self.stacked().area()
    }

    /// The size of the layers, one below another.
    pub fn stacked(self) -> Size {
        Size::new(self.layers.saturating_mul(self.rows), self.cols)
    }

    /// The cell at `index`, among the stacked layers.
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// The layer, row and column of the cell at `index`.
    pub fn position(self, index: usize) -> [usize; 3] {
        let Cell { row, col } = self.cell(index);
        [row / self.rows, row % self.rows, col]
    }

    /// The index of the cell at this layer, row and column.
    pub fn index(self, [layer, row, col]: [usize; 3]) -> usize {
        (layer * self.rows + row) * self.cols + col
    }

    /// The cells in the outer rows and columns of each layer, in order.
    pub fn edge(self) -> impl Iterator<Item = usize> {
        (0..self.layers * self.rows).flat_map(move |row| {
            let is_outer = row % self.rows == 0 || row % self.rows == self.rows - 1;
            let step = if is_outer { 1 } else { self.cols.max(2) - 1 };
            (row * self.cols..(row + 1) * self.cols).step_by(step)
        })
    }
}
