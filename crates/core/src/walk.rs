//! Following a path through a maze, a straight run at a time.

use crate::{Cell, Direction, Maze, Path};

impl Maze {
    /// How many moves of `path` can be made from `start` before one meets a wall or the edge.
    ///
    /// Takes time proportional to the turns, and little more for the cells between them.
    ///
    /// ```
    /// use maze_solvers::{Cell, Maze};
    ///
    /// let maze = Maze::from_rows(["000", "010"], |symbol| symbol == '0')?;
    /// assert_eq!(maze.legal_moves(Cell::new(0, 0), &"RRDLL".parse()?), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self, start: Cell, path: &Path) -> usize {
        let (mut cell, mut moves) = (start, 0);
        for (direction, len) in path.runs() {
            let open = self.open_ahead(cell, direction, len);
            moves += open;
            if open < len {
                break;
            }
            cell = cell.moved_by(direction, len);
        }
        moves
    }

    /// How many of the next `most` cells in `direction` are open, up to the first that is not.
    #[inline]
    fn open_ahead(&self, cell: Cell, direction: Direction, most: usize) -> usize {
        const LONG: usize = 16;
        if most < LONG || !self.size().contains(cell) {
            let is_open = |&ahead: &usize| self.is_open(cell.moved_by(direction, ahead));
            return (1..=most).take_while(is_open).count();
        }
        let column = self.strip(cell.col / 64);
        let is_open = |word: &&u64| *word >> (cell.col % 64) & 1 == 1;
        match direction {
            Direction::Down => column[cell.row + 1..]
                .iter()
                .take(most)
                .take_while(is_open)
                .count(),
            Direction::Up => column[..cell.row]
                .iter()
                .rev()
                .take(most)
                .take_while(is_open)
                .count(),
            Direction::Left | Direction::Right => self.open_in_row(cell, direction, most),
        }
    }

    fn open_in_row(&self, cell: Cell, direction: Direction, most: usize) -> usize {
        let mut open = 0;
        while open < most {
            let col = cell.moved_by(direction, open + 1).col;
            let word = self.strip(col / 64).get(cell.row).copied().unwrap_or(0);
            let in_word = match direction {
                Direction::Right => (word >> (col % 64)).trailing_ones(),
                _ => (word << (63 - col % 64)).leading_ones(),
            };
            if in_word == 0 {
                break;
            }
            open += in_word as usize;
        }
        open.min(most)
    }
}
