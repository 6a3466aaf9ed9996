//! A maze with its two ends.

use maze_solvers::{Cell, Direction, Ends, Maze, Order, Path, Size, fast};

/// A maze with its two ends. One input of a problem holds one puzzle or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The grid.
    pub maze: Maze,
    /// Where the path starts and ends.
    pub ends: Ends,
}

impl Puzzle {
    /// The puzzle of crossing `maze` from its top-left cell to its bottom-right one.
    pub fn between_corners(maze: Maze) -> Self {
        let ends = maze.corners();
        Self { maze, ends }
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.maze.size()
    }

    /// The smallest shortest path in `order`.
    pub fn shortest(&self, order: Order) -> Option<Path> {
        fast::solve(&self.maze, self.ends, order)
    }

    /// The cell where the shortest paths first part, with the first and the last move in `order` that
    /// lead on, given the `smallest` of them in that order; `None` if it is the only one.
    pub fn first_tie(&self, order: Order, smallest: &Path) -> Option<(Cell, Direction, Direction)> {
        let mut moves = order.moves();
        moves.reverse();
        let largest = self.shortest(Order::new(moves)?)?;
        let shared = smallest.shared_moves(&largest);
        let (first, last) = (smallest.moves().nth(shared)?, largest.moves().nth(shared)?);
        let way_there = smallest.moves().take(shared);
        Some((way_there.fold(self.ends.start, Cell::moved), first, last))
    }

    /// Opens the straight corridors from each of `turns` to the next.
    pub(crate) fn dig(&mut self, turns: &[Cell]) {
        for (a, b) in turns.iter().zip(&turns[1..]) {
            for row in a.row.min(b.row)..=a.row.max(b.row) {
                for col in a.col.min(b.col)..=a.col.max(b.col) {
                    self.maze.set_open(Cell::new(row, col), true);
                }
            }
        }
    }

    /// Rows become columns.
    pub(crate) fn transposed(&self) -> Self {
        let Size { rows, cols } = self.size();
        self.reflected(Size::new(cols, rows), |cell| Cell::new(cell.col, cell.row))
    }

    /// The mirror image: upside down, right to left, or both.
    pub(crate) fn mirrored(&self, vertically: bool, horizontally: bool) -> Self {
        let size = self.size();
        let flip = |flipped, at, len: usize| if flipped { len - 1 - at } else { at };
        self.reflected(size, |cell| {
            Cell::new(
                flip(vertically, cell.row, size.rows),
                flip(horizontally, cell.col, size.cols),
            )
        })
    }

    /// The way back, turned by half a circle: corner ends stay corner ends.
    pub(crate) fn backwards(&self) -> Self {
        let mut turned = self.mirrored(true, true);
        turned.ends = turned.ends.swapped();
        turned
    }

    /// This puzzle with its top-left cell at `offset` in a maze of walls.
    pub(crate) fn placed(&self, size: Size, offset: Cell) -> Self {
        let maze = Maze::from_fn(size, |cell| {
            let row = cell.row.wrapping_sub(offset.row);
            self.maze
                .is_open(Cell::new(row, cell.col.wrapping_sub(offset.col)))
        });
        let ends = self.ends_mapped(|cell| Cell::new(cell.row + offset.row, cell.col + offset.col));
        Self { maze, ends }
    }

    /// Adds corridors from the top-left cell and to the bottom-right one, and makes those the ends.
    pub(crate) fn led_to_corners(mut self) -> Self {
        let corners = self.maze.corners();
        for (from, to) in [
            (corners.start, self.ends.start),
            (self.ends.goal, corners.goal),
        ] {
            if from != to {
                self.dig(&[from, Cell::new(to.row, from.col), to]);
            }
        }
        self.ends = corners;
        self
    }

    pub(crate) fn ends_mapped(&self, map: impl Fn(Cell) -> Cell) -> Ends {
        Ends {
            start: map(self.ends.start),
            goal: map(self.ends.goal),
        }
    }

    /// `reflect` must be its own inverse.
    fn reflected(&self, size: Size, reflect: impl Fn(Cell) -> Cell) -> Self {
        Self {
            maze: Maze::from_fn(size, |cell| self.maze.is_open(reflect(cell))),
            ends: self.ends_mapped(reflect),
        }
    }
}
