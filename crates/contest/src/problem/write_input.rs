//! Writing puzzles in a problem's layout.

use maze_solvers::Cell;

use super::{
    checked::MazeProblem,
    layout::{Field, Layout},
};
use crate::puzzle::Puzzle;

impl MazeProblem {
    /// The text that a program is given for `input`.
    pub fn write_input(&self, input: &[Puzzle]) -> String {
        let mut text = String::new();
        if self.format.input.mazes.is_some() {
            text += &format!("{}\n", input.len());
        }
        for puzzle in input {
            for line in &self.format.input.lines {
                let line_start = text.len();
                for &field in line {
                    if text.len() > line_start {
                        text.push(' ');
                    }
                    self.write_field(&mut text, field, puzzle);
                }
                // A list of no walls takes no line.
                if text.len() > line_start {
                    text.push('\n');
                }
            }
        }
        text
    }

    fn write_field(&self, text: &mut String, field: Field, puzzle: &Puzzle) {
        let size = puzzle.size();
        let pair = |cell| {
            let [row, col] = self.numbered(cell);
            format!("{row} {col}")
        };
        match field {
            Field::Rows | Field::Side => *text += &size.rows.to_string(),
            Field::Cols => *text += &size.cols.to_string(),
            Field::Start => *text += &pair(puzzle.ends.start),
            Field::Goal => *text += &pair(puzzle.ends.goal),
            Field::WallCount => *text += &(size.area() - puzzle.maze.count_open()).to_string(),
            Field::Grid => self.format.input.write_grid(text, puzzle, "\n"),
            Field::FlatGrid => {
                self.format
                    .input
                    .write_grid(text, puzzle, &self.format.input.separator)
            }
            Field::Walls => {
                let walls = size.cells().filter(|&cell| !puzzle.maze.is_open(cell));
                *text += &walls.map(pair).collect::<Vec<_>>().join("\n");
            }
        }
    }
}

impl Layout {
    fn write_grid(&self, text: &mut String, puzzle: &Puzzle, between_rows: &str) {
        let size = puzzle.size();
        let symbols = [self.wall, self.open];
        text.reserve(size.area() * (1 + self.separator.len()) + size.rows);
        for row in 0..size.rows {
            if row > 0 {
                text.push_str(between_rows);
            }
            for col in 0..size.cols {
                if col > 0 && !self.separator.is_empty() {
                    text.push_str(&self.separator);
                }
                let cell = Cell::new(row, col);
                text.push(match self.marks {
                    Some([start, _]) if cell == puzzle.ends.start => start,
                    Some([_, goal]) if cell == puzzle.ends.goal => goal,
                    _ => symbols[usize::from(puzzle.maze.is_open(cell))],
                });
            }
        }
    }
}
