//! Bending any puzzle until it keeps a problem's limits and promises.

use maze_solvers::{Cell, Direction, Maze, Order, Size, dfs};

use crate::{
    generate::Rng,
    problem::{Field, MazeProblem, Promise, Question},
    puzzle::Puzzle,
};

/// The most moves, forwards and back, that plain backtracking may need for one input of an
/// exhaustive problem. An open 5×5 fits, and Python takes a fraction of a second.
pub(super) const DFS_STEPS: usize = 400_000;

impl MazeProblem {
    /// The smallest legal size that holds `inner`, with the border if there is one.
    fn size_around(&self, inner: Size) -> Option<Size> {
        let margin = 2 * self.border_width();
        let rows = (inner.rows + margin).max(*self.rules.rows.start());
        let cols = (inner.cols + margin).max(*self.rules.cols.start());
        let size = match self.format.input.has(Field::Side) {
            true => Size::new(rows.max(cols), rows.max(cols)),
            false => Size::new(rows, cols),
        };
        (self.rules.rows.contains(&size.rows) && self.rules.cols.contains(&size.cols))
            .then_some(size)
    }

    /// The size nearest to `rows` by `cols` that the inside of a legal maze can have.
    pub(super) fn inner_size_near(&self, rows: usize, cols: usize) -> Size {
        let margin = 2 * self.border_width();
        let outer = |inner: usize| inner.max(1).saturating_add(margin);
        let size = self.size_near(Size::new(outer(rows), outer(cols)));
        Size::new(size.rows - margin, size.cols - margin)
    }

    pub(crate) fn border_width(&self) -> usize {
        self.rules.promises.contains(&Promise::Border).into()
    }

    /// `draft` in a maze of a legal size, unchanged but for the corridors that lead to corner ends.
    /// `place` picks its offset, given the largest one.
    pub(crate) fn embed(&self, draft: &Puzzle, place: impl FnOnce(Cell) -> Cell) -> Option<Puzzle> {
        let (inner, border) = (draft.size(), self.border_width());
        let size = self.size_around(inner)?;
        if size == inner {
            return Some(draft.clone());
        }
        let spare = |outer: usize, inner: usize| outer - inner - 2 * border;
        let offset = place(Cell::new(
            spare(size.rows, inner.rows),
            spare(size.cols, inner.cols),
        ));
        let placed = draft.placed(size, Cell::new(offset.row + border, offset.col + border));
        Some(match self.format.input.has_ends() {
            true => placed,
            false => placed.led_to_corners(),
        })
    }

    /// A legal puzzle as much like `draft` as can be, if there is one.
    pub(super) fn fit(&self, draft: &Puzzle, rng: &mut Rng) -> Option<Puzzle> {
        self.bend(self.embed_beside_goal(draft)?, rng)
    }

    /// Beside the goal, a trap catches searches from either end.
    pub(super) fn embed_beside_goal(&self, draft: &Puzzle) -> Option<Puzzle> {
        self.embed(draft, |furthest| furthest)
    }

    /// `puzzle`, which has a legal size, with walls added or removed until it is usable.
    pub(super) fn bend(&self, mut puzzle: Puzzle, rng: &mut Rng) -> Option<Puzzle> {
        self.adjust_wall_count(&mut puzzle, rng);
        if self.is_usable(&puzzle) {
            return Some(puzzle);
        }
        let mut thinned = without_loops(&puzzle, rng)?;
        if !self.is_usable(&thinned) {
            return None;
        }
        // Put back what can be had of the loops, since they are what leads a search astray.
        const LARGEST: usize = 2_500;
        let mut setbacks_left = if self.rules.question.is_exhaustive() {
            2
        } else {
            20
        };
        let cells = puzzle.size().cells().take(LARGEST);
        let is_lost = |&cell: &Cell| puzzle.maze.is_open(cell) && !thinned.maze.is_open(cell);
        let mut lost: Vec<_> = cells.filter(is_lost).collect();
        rng.shuffle(&mut lost);
        lost.truncate(if puzzle.size().area() <= LARGEST {
            LARGEST
        } else {
            0
        });
        while setbacks_left > 0
            && let Some(cell) = lost.pop()
        {
            thinned.maze.set_open(cell, true);
            if !self.is_usable(&thinned) {
                thinned.maze.set_open(cell, false);
                setbacks_left -= 1;
            }
        }
        Some(thinned)
    }

    /// Whether `puzzle` is legal, and light enough for the search that the question calls for.
    pub(crate) fn is_usable(&self, puzzle: &Puzzle) -> bool {
        self.allows(puzzle) && self.dfs_steps(puzzle) <= DFS_STEPS
    }

    /// What backtracking costs on `puzzle`, up to just over [`DFS_STEPS`]; 0 where it is not needed.
    pub(super) fn dfs_steps(&self, puzzle: &Puzzle) -> usize {
        if !self.rules.question.is_exhaustive() {
            return 0;
        }
        // A program may search on although an end is a wall, so measure that: a goal that is open
        // and out of reach costs the same.
        let Size { rows, cols } = puzzle.size();
        let mut searched = puzzle.placed(Size::new(rows + 2, cols), Cell::new(0, 0));
        searched.maze.set_open(puzzle.ends.start, true);
        if !puzzle.maze.is_open(puzzle.ends.goal) {
            searched.ends.goal = Cell::new(rows + 1, 0);
            searched.maze.set_open(searched.ends.goal, true);
        }
        // Printing costs too, and a cell with its numbers costs far more than a letter.
        let per_move = match (self.rules.question, &self.format.output.cell) {
            (Question::AllPaths, None) => 1,
            (Question::AllPaths, Some(_)) => 10,
            _ => 0,
        };
        let mut search = dfs::Search::new(&searched.maze, searched.ends, self.rules.order);
        let mut steps = 0;
        while steps <= DFS_STEPS
            && let Some(step) = search.next()
        {
            steps += 1 + usize::from(step == dfs::Step::Arrived) * per_move * search.depth();
        }
        steps
    }

    fn adjust_wall_count(&self, puzzle: &mut Puzzle, rng: &mut Rng) {
        let Some(allowed) = &self.rules.wall_count else {
            return;
        };
        let walls = puzzle.size().area() - puzzle.maze.count_open();
        let wanted = walls.clamp(*allowed.start(), *allowed.end());
        let opening = wanted < walls;
        let is_end = |cell| cell == puzzle.ends.start || cell == puzzle.ends.goal;
        let cells = puzzle.size().cells();
        let cells = cells.filter(|&cell| puzzle.maze.is_open(cell) != opening && !is_end(cell));
        let mut candidates: Vec<_> = cells.collect();
        rng.shuffle(&mut candidates);
        for cell in candidates.into_iter().take(walls.abs_diff(wanted)) {
            puzzle.maze.set_open(cell, opening);
        }
    }
}

/// A shortest path of `puzzle` with as many dead ends as can be grown from it, and no loop.
fn without_loops(puzzle: &Puzzle, rng: &mut Rng) -> Option<Puzzle> {
    let ends = puzzle.ends;
    let orders: Vec<_> = Order::all().collect();
    let trunk = puzzle.shortest(*rng.pick(&orders)).unwrap_or_default();
    let mut maze = Maze::walled(puzzle.size());
    let mut growing: Vec<_> = trunk.cells(ends.start).collect();
    for &cell in growing.iter().chain([&ends.goal]) {
        maze.set_open(cell, puzzle.maze.is_open(cell));
    }
    puzzle.maze.is_open(ends.start).then_some(())?;
    while !growing.is_empty() {
        let cell = growing.swap_remove(rng.below(growing.len()));
        for next in Direction::ALL
            .into_iter()
            .filter_map(|to| puzzle.maze.step(cell, to))
        {
            let touches = Direction::ALL.map(|to| maze.step(next, to));
            if !maze.is_open(next) && touches.iter().flatten().count() == 1 {
                maze.set_open(next, true);
                growing.push(next);
            }
        }
    }
    Some(Puzzle { maze, ends })
}
