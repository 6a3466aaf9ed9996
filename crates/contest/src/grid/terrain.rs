//! A board laid out for searching.

use maze_solvers::search::Buffer;

use super::{
    board::{Board, Shape, Symbol},
    description::Move,
};

/// What surrounds a board. Fresh memory holds it. It is no symbol, and no rule lets a walker enter it.
pub(super) const VOID: Symbol = 0;

/// A board with a margin as wide as the longest move, so that a move is one addition and needs no
/// test of bounds. A *spot* is an index into it.
pub(super) struct Terrain {
    pub symbols: Buffer<Symbol>,
    /// What each move adds to a spot.
    pub offsets: Vec<isize>,
    shape: Shape,
    margin: [usize; 3],
    padded: Shape,
}

/// How far `moves` reach along each axis, and `shape` with that much on every side.
pub(super) fn pad(shape: Shape, moves: &[Move]) -> ([usize; 3], Shape) {
    let margin = [0, 1, 2].map(|axis| {
        moves
            .iter()
            .fold(0, |most, by| by[axis].unsigned_abs().max(most))
    });
    let padded = Shape {
        layers: shape.layers + 2 * margin[0],
        rows: shape.rows + 2 * margin[1],
        cols: shape.cols + 2 * margin[2],
    };
    (margin, padded)
}

impl Terrain {
    pub fn new(board: &Board, moves: &[Move]) -> Self {
        let (shape, (margin, padded)) = (board.shape, pad(board.shape, moves));
        let offset = |&[layer, row, col]: &Move| {
            (layer * padded.rows.cast_signed() + row) * padded.cols.cast_signed() + col
        };
        let mut terrain = Self {
            symbols: Buffer::zeroed(padded.volume()),
            offsets: moves.iter().map(offset).collect(),
            shape,
            margin,
            padded,
        };
        for (row, cells) in board.cells.chunks(shape.cols).enumerate() {
            let first = terrain.spot(row * shape.cols);
            terrain.symbols[first..][..shape.cols].copy_from_slice(cells);
        }
        terrain
    }

    /// The spot of the board's cell at `index`.
    pub fn spot(&self, index: usize) -> usize {
        let position = self.shape.position(index);
        (self.padded).index([0, 1, 2].map(|axis| position[axis] + self.margin[axis]))
    }

    /// The inverse of [`spot`](Self::spot).
    pub fn index(&self, spot: usize) -> usize {
        let position = self.padded.position(spot);
        (self.shape).index([0, 1, 2].map(|axis| position[axis] - self.margin[axis]))
    }

    /// The spot of each cell of the board, in order.
    pub fn spots(&self) -> impl Iterator<Item = usize> {
        let cols = self.shape.cols;
        let firsts = (0..self.shape.stacked().rows).map(move |row| self.spot(row * cols));
        firsts.flat_map(move |first| first..first + cols)
    }
}
