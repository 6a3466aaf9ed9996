//! Shrinking a failing input while it keeps failing.

use std::{collections::HashMap, ops::Range};

use maze_solvers::{Cell, Maze, Path, Size};

use crate::{problem::MazeProblem, puzzle::Puzzle};

/// What the program under test did with a smaller input.
#[derive(Clone, Debug)]
pub enum Retry {
    /// It failed in the same way, giving this path if it gave one.
    Fails(Option<Path>),
    /// It passed, or failed in another way.
    Differs,
    /// There is no time for more tries.
    OutOfTime,
}

impl Retry {
    /// Whether it failed, unless time ran out.
    pub fn fails(&self) -> Option<bool> {
        match self {
            Self::Fails(_) => Some(true),
            Self::Differs => Some(false),
            Self::OutOfTime => None,
        }
    }
}

impl MazeProblem {
    /// A smaller legal input on which `retry` still fails.
    ///
    /// Rows and columns are dropped from the maze; where the size is fixed, what is left is joined
    /// to the corners by corridors. Then cells are walled off. `retry` never sees an illegal input,
    /// nor the same one twice. `wrong_path` is what the program gave for the failing input.
    pub fn shrink(
        &self,
        input: Vec<Puzzle>,
        wrong_path: Option<Path>,
        retry: &mut dyn FnMut(&[Puzzle]) -> Retry,
    ) -> Vec<Puzzle> {
        let border = self.border_width();
        let inside = |puzzle: &Puzzle| {
            let Size { rows, cols } = puzzle.size();
            let (rows, cols) = (border..rows - border, border..cols - border);
            let is_inside = |end: Cell| rows.contains(&end.row) && cols.contains(&end.col);
            (is_inside(puzzle.ends.start) && is_inside(puzzle.ends.goal))
                .then(|| cropped(puzzle, rows, cols))
        };
        // An end that may be a wall can lie in the border, which is not shrunk.
        let Some(drafts) = input.iter().map(inside).collect() else {
            return input;
        };
        let mut shrinker = Shrinker {
            problem: self,
            retry,
            drafts,
            smallest: input,
            wrong_path,
            known: HashMap::new(),
        };
        // Running out of time just ends the search.
        let _ = shrinker.run();
        shrinker.smallest
    }
}

struct Shrinker<'a> {
    problem: &'a MazeProblem,
    retry: &'a mut dyn FnMut(&[Puzzle]) -> Retry,
    /// The mazes being shrunk, which may be smaller than the problem allows.
    drafts: Vec<Puzzle>,
    /// The drafts, embedded in mazes of a legal size.
    smallest: Vec<Puzzle>,
    wrong_path: Option<Path>,
    /// Whether each input that was tried fails, by its text.
    known: HashMap<String, bool>,
}

struct OutOfTime;

/// Whether a step made the input smaller.
type Progress = Result<bool, OutOfTime>;

impl Shrinker<'_> {
    fn run(&mut self) -> Result<(), OutOfTime> {
        self.known
            .insert(self.problem.write_input(&self.smallest), true);
        self.drop_mazes()?;
        for index in 0..self.drafts.len() {
            // Walls cannot make a maze of free size smaller, and open cells make it easier to cut.
            loop {
                while self.cut_along_path(index)? | self.drop_lines(index)? {}
                if !(self.keep_paths_only(index)? | self.wall_off(index)?) {
                    break;
                }
            }
        }
        Ok(())
    }

    fn drop_mazes(&mut self) -> Progress {
        let count = |this: &Self| this.drafts.len();
        self.drop_ranges(count, |this, range| {
            let mut drafts = this.drafts.clone();
            drafts.drain(range);
            this.attempt(drafts)
        })
    }

    /// Keeps only the part of the maze around a stretch of the right path, halving that stretch.
    fn cut_along_path(&mut self, index: usize) -> Progress {
        let draft = self.drafts[index].clone();
        let path = draft.shortest(self.problem.rules.order).unwrap_or_default();
        let cells: Vec<Cell> = path.cells(draft.ends.start).collect();
        let eighths = [(0, 4), (4, 8), (2, 6), (0, 6), (2, 8), (0, 7), (1, 8)];
        for (from, to) in eighths {
            let stretch = &cells[path.len() * from / 8..=path.len() * to / 8];
            let (start, goal) = (stretch[0], stretch[stretch.len() - 1]);
            let mut moved = draft.clone();
            (moved.ends.start, moved.ends.goal) = (start, goal);
            let span =
                |at: fn(&Cell) -> usize, len: usize| match self.problem.format.input.has_ends() {
                    true => {
                        let all = stretch.iter().map(at);
                        let (low, high) = (all.clone().min(), all.max());
                        low.unwrap_or(0).saturating_sub(1)..(high.unwrap_or(0) + 2).min(len)
                    }
                    false => at(&start)..at(&goal) + 1,
                };
            let rows = span(|cell| cell.row, draft.size().rows);
            let cols = span(|cell| cell.col, draft.size().cols);
            let area = rows.len() * cols.len();
            if (1..draft.size().area()).contains(&area)
                && self.replace(index, cropped(&moved, rows, cols))?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn drop_lines(&mut self, index: usize) -> Progress {
        let rows = |this: &Self| this.drafts[index].size().rows;
        let cols = |this: &Self| this.drafts[index].size().cols;
        let fewer_rows = self.drop_ranges(rows, |this, range| {
            this.replace(index, without_rows(&this.drafts[index], range))
        })?;
        let fewer_cols = self.drop_ranges(cols, |this, range| {
            let turned = this.drafts[index].transposed();
            this.replace(index, without_rows(&turned, range).transposed())
        })?;
        Ok(fewer_rows | fewer_cols)
    }

    /// One try that does most of the walling where the program gives a path.
    fn keep_paths_only(&mut self, index: usize) -> Progress {
        let draft = &self.drafts[index];
        let right = draft.shortest(self.problem.rules.order);
        let mut maze = Maze::walled(draft.size());
        let paths = right.iter().chain(&self.wrong_path);
        let cells = paths.flat_map(|path| path.cells(draft.ends.start));
        for cell in cells.chain([draft.ends.start, draft.ends.goal]) {
            if draft.maze.is_open(cell) {
                maze.set_open(cell, true);
            }
        }
        let ends = draft.ends;
        Ok(maze != draft.maze && self.replace(index, Puzzle { maze, ends })?)
    }

    fn wall_off(&mut self, index: usize) -> Progress {
        let spare = |this: &Self| {
            let draft = &this.drafts[index];
            let mut spare = draft.maze.clone();
            let right = draft.shortest(this.problem.rules.order).unwrap_or_default();
            for cell in right.cells(draft.ends.start).chain([draft.ends.goal]) {
                spare.set_open(cell, false);
            }
            let cells = draft.size().cells();
            cells
                .filter(|&cell| spare.is_open(cell))
                .collect::<Vec<_>>()
        };
        self.drop_ranges(
            |this| spare(this).len(),
            |this, range| {
                let mut draft = this.drafts[index].clone();
                for &cell in &spare(this)[range] {
                    draft.maze.set_open(cell, false);
                }
                this.replace(index, draft)
            },
        )
    }

    /// Tries to drop ranges of items, from half of them down to single ones.
    fn drop_ranges(
        &mut self,
        count: impl Fn(&Self) -> usize,
        try_without: impl Fn(&mut Self, Range<usize>) -> Progress,
    ) -> Progress {
        let mut shrank = false;
        let mut len = (count(self) / 2).max(1);
        while len > 0 {
            let mut start = 0;
            while start + len <= count(self) {
                match try_without(self, start..start + len)? {
                    true => shrank = true,
                    // A lattice of corridors loses lines only in pairs, at either parity.
                    false if len <= 2 => start += 1,
                    false => start += len,
                }
            }
            len = if len == 3 { 2 } else { len / 2 };
        }
        Ok(shrank)
    }

    fn replace(&mut self, index: usize, mut draft: Puzzle) -> Progress {
        if draft.size().area() == 0 {
            return Ok(false);
        }
        if !self.problem.format.input.has_ends() {
            draft.ends = draft.maze.corners();
        }
        let mut drafts = self.drafts.clone();
        drafts[index] = draft;
        self.attempt(drafts)
    }

    fn attempt(&mut self, drafts: Vec<Puzzle>) -> Progress {
        let embed = |draft| self.problem.embed(draft, |_| Cell::new(0, 0));
        let legal = |draft| embed(draft).filter(|puzzle| self.problem.is_usable(puzzle));
        let input: Option<Vec<_>> = drafts.iter().map(legal).collect();
        let Some(input) = input.filter(|input| !input.is_empty()) else {
            return Ok(false);
        };
        let text = self.problem.write_input(&input);
        let fails = match self.known.get(&text) {
            Some(&fails) => fails,
            None => match (self.retry)(&input) {
                Retry::Fails(path) => {
                    self.wrong_path = path;
                    true
                }
                Retry::Differs => false,
                Retry::OutOfTime => return Err(OutOfTime),
            },
        };
        self.known.insert(text, fails);
        if fails {
            (self.drafts, self.smallest) = (drafts, input);
        }
        Ok(fails)
    }
}

fn cropped(puzzle: &Puzzle, rows: Range<usize>, cols: Range<usize>) -> Puzzle {
    let original = |cell: Cell| Cell::new(cell.row + rows.start, cell.col + cols.start);
    let size = Size::new(rows.len(), cols.len());
    Puzzle {
        maze: Maze::from_fn(size, |cell| puzzle.maze.is_open(original(cell))),
        ends: puzzle.ends_mapped(|end| Cell::new(end.row - rows.start, end.col - cols.start)),
    }
}

/// An end in a dropped row moves to the row that takes its place.
fn without_rows(puzzle: &Puzzle, dropped: Range<usize>) -> Puzzle {
    let size = Size::new(puzzle.size().rows - dropped.len(), puzzle.size().cols);
    let original = |row| {
        if row < dropped.start {
            row
        } else {
            row + dropped.len()
        }
    };
    let moved = |row: usize| {
        let row = row
            .min(dropped.start)
            .max(row.saturating_sub(dropped.len()));
        row.min(size.rows.saturating_sub(1))
    };
    Puzzle {
        maze: Maze::from_fn(size, |at| {
            puzzle.maze.is_open(Cell::new(original(at.row), at.col))
        }),
        ends: puzzle.ends_mapped(|end| Cell::new(moved(end.row), end.col)),
    }
}
