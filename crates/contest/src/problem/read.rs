//! Reading an input in its problem's layout.
//!
//! Spaces, blank lines, line ends and invisible characters are free, as they are for `cin` and
//! `scanf`. A row of a grid must fill one line, so that a lost cell cannot shift the rest.

use maze_solvers::{Cell, Ends, Maze, Size};

use super::{
    checked::MazeProblem,
    description::End,
    error::{InputItem, TextError, TextErrorKind as Kind},
    layout::{Field, Layout},
};
use crate::{puzzle::Puzzle, text::is_blank};

impl MazeProblem {
    /// The puzzles in `text`. Limits and promises are left to [`MazeProblem::validate`].
    ///
    /// Takes O(text) time and memory, whatever sizes the text claims.
    ///
    /// # Errors
    ///
    /// At the first place where `text` departs from the layout.
    pub fn read(&self, text: &str) -> Result<Vec<Puzzle>, TextError> {
        let mut reader = Reader {
            problem: self,
            text,
            at: 0,
        };
        let count = match self.format.input.mazes {
            Some(most) => reader.number(InputItem::MazeCount, 1, most)?,
            None => 1,
        };
        let puzzles = (0..count).map(|_| reader.puzzle());
        let puzzles = puzzles.collect::<Result<_, _>>()?;
        if !reader.skip_blanks().is_empty() {
            let found = reader.next_word().into();
            return Err(reader.error(Kind::ExpectedEnd { found }));
        }
        Ok(puzzles)
    }
}

struct Reader<'a> {
    problem: &'a MazeProblem,
    text: &'a str,
    at: usize,
}

/// The cells of a grid as they are read.
#[derive(Default)]
struct Cells {
    open: Vec<bool>,
    /// The indices of the start's and of the goal's mark.
    marked: [Option<usize>; 2],
}

impl<'a> Reader<'a> {
    fn puzzle(&mut self) -> Result<Puzzle, TextError> {
        let fixed = self.problem.fixed_size();
        let mut rows = fixed.map(|size| size.rows);
        let mut cols = fixed.map(|size| size.cols);
        let mut wall_count = 0;
        let mut given_ends = [None; 2];
        let mut puzzle = None;
        let most = MazeProblem::MAX_CELLS;
        for field in self.problem.format.input.fields() {
            match field {
                Field::Rows => rows = Some(self.number(InputItem::RowCount, 1, most)?),
                Field::Cols => cols = Some(self.number(InputItem::ColCount, 1, most)?),
                Field::Side => {
                    rows = Some(self.number(InputItem::Side, 1, most)?);
                    cols = rows;
                }
                Field::WallCount => wall_count = self.number(InputItem::WallCount, 0, most)?,
                Field::Start => given_ends[0] = Some(self.cell(Some(End::Start))?),
                Field::Goal => given_ends[1] = Some(self.cell(Some(End::Goal))?),
                Field::Grid | Field::FlatGrid | Field::Walls => {
                    let size = match rows.zip(cols) {
                        Some((rows, cols)) => Size::new(rows, cols),
                        None => self.size_of_rest(),
                    };
                    puzzle = Some(self.maze(field, size, wall_count)?);
                }
            }
        }
        let mut puzzle = puzzle.expect("a problem's layout has a maze");
        if let [Some(start), Some(goal)] = given_ends {
            puzzle.ends = Ends {
                start: self.inside(puzzle.size(), start)?,
                goal: self.inside(puzzle.size(), goal)?,
            };
        }
        Ok(puzzle)
    }

    fn maze(&mut self, field: Field, size: Size, walls: usize) -> Result<Puzzle, TextError> {
        if size.area() > MazeProblem::MAX_CELLS {
            return Err(self.error(Kind::TooManyCells(size)));
        }
        if field == Field::Walls {
            // A list takes less text than its maze takes memory, so the size must be a legal one.
            let most = self.problem.max_size();
            if size.rows > most.rows || size.cols > most.cols {
                return Err(self.error(Kind::AboveLargest { size, most }));
            }
            let mut maze = Maze::from_fn(size, |_| true);
            for _ in 0..walls {
                let wall = self.cell(None)?;
                maze.set_open(self.inside(size, wall)?, false);
            }
            return Ok(Puzzle::between_corners(maze));
        }

        let mut cells = Cells::default();
        while cells.open.len() < size.area() {
            let before = cells.open.len();
            if self.skip_blanks().is_empty() {
                let row = before / size.cols + 1;
                return Err(self.error(Kind::MissingRow { row, size }));
            }
            let line_start = self.at;
            self.line_of_cells(&mut cells)?;
            let (found, wanted) = match field {
                Field::Grid => (cells.open.len() - before, size.cols),
                _ => (cells.open.len().max(size.area()), size.area()),
            };
            if found != wanted {
                let kind = Kind::WrongCellCount {
                    found,
                    wanted,
                    size,
                };
                return Err(TextError::at(self.text, line_start, kind));
            }
        }
        let maze = Maze::from_fn(size, |cell| cells.open[size.index_of(cell)]);
        let mut puzzle = Puzzle::between_corners(maze);
        if let Some(marks) = self.problem.format.input.marks {
            let marked = |end: usize| {
                let index = cells.marked[end];
                let cell = index.map(|index| Cell::new(index / size.cols, index % size.cols));
                cell.ok_or_else(|| self.error(Kind::MissingMark(marks[end])))
            };
            (puzzle.ends.start, puzzle.ends.goal) = (marked(0)?, marked(1)?);
        }
        Ok(puzzle)
    }

    fn line_of_cells(&mut self, cells: &mut Cells) -> Result<(), TextError> {
        let layout = &self.problem.format.input;
        let rest = &self.text[self.at..];
        let line = rest.split(LINE_ENDS).next().unwrap_or_default();
        for (offset, symbol) in line.char_indices() {
            if (symbol == layout.open) | (symbol == layout.wall) {
                cells.open.push(symbol == layout.open);
                continue;
            }
            let mut marks = layout.marks.into_iter().flatten();
            let kind = match marks.position(|mark| mark == symbol) {
                None if is_gap(layout, symbol) => continue,
                None => Kind::NotACell {
                    symbol,
                    open: layout.open,
                    wall: layout.wall,
                },
                Some(end) if cells.marked[end].is_some() => Kind::SecondMark(symbol),
                Some(end) => {
                    cells.marked[end] = Some(cells.open.len());
                    cells.open.push(true);
                    continue;
                }
            };
            return Err(TextError::at(self.text, self.at + offset, kind));
        }
        self.at += line.len();
        Ok(())
    }

    /// The size of a grid that has no header and ends the input.
    fn size_of_rest(&self) -> Size {
        let is_cell = |&symbol: &char| !is_gap(&self.problem.format.input, symbol);
        let mut widths = (self.text[self.at..].split(LINE_ENDS))
            .map(|line| line.chars().filter(is_cell).count())
            .filter(|&width| width > 0);
        let cols = widths.next().unwrap_or(1);
        Size::new(1 + widths.count(), cols)
    }

    /// The row and column of an end, or else of a wall, with the offset of their text.
    fn cell(&mut self, end: Option<End>) -> Result<(Cell, usize), TextError> {
        let first = self.problem.format.count_from;
        self.skip_blanks();
        let offset = self.at;
        let row = self.number(InputItem::Row(end), first, MazeProblem::MAX_CELLS)?;
        let col = self.number(InputItem::Col(end), first, MazeProblem::MAX_CELLS)?;
        Ok((Cell::new(row - first, col - first), offset))
    }

    fn inside(&self, size: Size, (cell, offset): (Cell, usize)) -> Result<Cell, TextError> {
        let outside = || TextError::at(self.text, offset, Kind::Outside(size));
        size.contains(cell).then_some(cell).ok_or_else(outside)
    }

    fn number(&mut self, item: InputItem, least: usize, most: usize) -> Result<usize, TextError> {
        let word = self.next_word();
        let number = word.parse().ok().filter(|n| (least..=most).contains(n));
        let number = number.ok_or_else(|| {
            self.error(Kind::ExpectedNumber {
                item,
                allowed: least..=most,
                found: (!word.is_empty()).then(|| word.into()),
            })
        });
        self.at += word.len();
        number
    }

    fn next_word(&mut self) -> &'a str {
        let rest = self.skip_blanks();
        let is_end = |c| is_blank(c) || c == ',';
        rest.split(is_end).next().unwrap_or_default()
    }

    fn skip_blanks(&mut self) -> &'a str {
        let layout = &self.problem.format.input;
        let rest = self.text[self.at..].trim_start_matches(|c| is_gap(layout, c));
        self.at = self.text.len() - rest.len();
        rest
    }

    fn error(&self, kind: Kind) -> TextError {
        let last = self.text.trim_end().len();
        TextError::at(self.text, self.at.min(last), kind)
    }
}

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Whether `symbol` may stand between two cells or numbers.
fn is_gap(layout: &Layout, symbol: char) -> bool {
    let is_symbol = || {
        let mut symbols = [layout.open, layout.wall].into_iter();
        symbols.any(|each| each == symbol) || layout.marks.is_some_and(|m| m.contains(&symbol))
    };
    is_blank(symbol) || (symbol == ',' && !is_symbol()) || layout.separator.contains(symbol)
}
