//! Tables of moves.

/// What a move adds to the row and to the column.
pub type Step = (isize, isize);

/// Down, left, right and up.
pub const FOUR: &[Step] = &[(1, 0), (0, -1), (0, 1), (-1, 0)];

/// A king's moves: [`FOUR`], then the diagonals, which may pass between two walls.
#[rustfmt::skip]
pub const EIGHT: &[Step] = &[(1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1)];

/// A knight's moves, which jump over walls.
#[rustfmt::skip]
pub const KNIGHT: &[Step] = &[(2, -1), (2, 1), (1, -2), (1, 2), (-1, -2), (-1, 2), (-2, -1), (-2, 1)];
