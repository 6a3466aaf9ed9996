//! Cases that need no general search.

use maze_solvers::{
    Cell, Ends, Maze, Order, fast,
    grid::{FOUR, Step},
    search::Buffer,
};

use super::{
    board::{Board, Shape, Symbol},
    description::{Description, Move, OneOff, Question},
    terrain::{self, VOID},
};

/// More than any distance that is found by sweeps.
const FAR: u16 = u16::MAX;
/// Up to this many hazards, a map for each is quicker than one for all.
const FEW_HAZARDS: usize = 3;

/// One flat case under four moves, with the cells that it starts and may end on. Each function gives
/// `None` where it does not apply.
pub(super) struct Shortcuts<'a> {
    pub problem: &'a Description,
    pub board: &'a Board,
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
}

/// The maze of `board` in which `walls` are walls.
pub(super) fn maze(board: &Board, walls: &[Symbol]) -> Maze {
    let (size, cells) = (board.shape.stacked(), &board.cells);
    // Comparisons with a known number of symbols are vectorised.
    match *walls {
        [] => Maze::from_bytes(size, cells, |it| it != VOID),
        [a] => Maze::from_bytes(size, cells, |it| (it != VOID) & (it != a)),
        [a, b] => Maze::from_bytes(size, cells, |it| (it != VOID) & (it != a) & (it != b)),
        _ => Maze::from_bytes(size, cells, |it| it != VOID && !walls.contains(&it)),
    }
}

/// The layers of a board as one maze, with walls between them that no move within a layer crosses.
pub(super) struct Flat {
    pub maze: Maze,
    pub steps: Vec<Step>,
    shape: Shape,
    /// The rows of wall below each layer.
    gap: usize,
}

impl Flat {
    pub fn new(board: &Board, moves: &[Move], walls: &[Symbol]) -> Self {
        let shape = board.shape;
        let gap = terrain::pad(shape, moves).0[1] * usize::from(shape.layers > 1);
        let rows = shape.rows + gap;
        let maze = if gap == 0 {
            maze(board, walls)
        } else {
            let layers = Vec::from_iter(board.cells.chunks(shape.rows * shape.cols));
            let mut cells = layers.join(&vec![VOID; gap * shape.cols][..]);
            cells.resize(shape.layers * rows * shape.cols, VOID);
            maze(&Board::new(Shape { rows, ..shape }, cells), walls)
        };
        let moves = moves
            .iter()
            .filter(|it| it[0].unsigned_abs() < shape.layers);
        let steps = moves.map(|&[layer, row, col]| (layer * rows.cast_signed() + row, col));
        Self {
            maze,
            steps: steps.collect(),
            shape,
            gap,
        }
    }

    /// Where the board's cell at `index` lies.
    pub fn cell(&self, index: usize) -> Cell {
        let Cell { row, col } = self.shape.cell(index);
        Cell::new(row + row / self.shape.rows * self.gap, col)
    }
}

impl Shortcuts<'_> {
    /// Without walls, a distance is that along the row plus that along the column, so each cell's is
    /// found by a sweep in each direction.
    pub fn distances(&self) -> Option<Buffer<u16>> {
        let (rules, board) = (&self.problem.rules, self.board);
        let is_bare =
            rules.extras().is_empty() && board.count(&rules.wall) + board.count(&[VOID]) == 0;
        let is_near = board.shape.rows + board.shape.cols < FAR.into() && !self.starts.is_empty();
        let mut distances = (is_bare && is_near).then(|| Buffer::zeroed(board.cells.len()))?;
        distances.fill(FAR);
        self.starts.iter().for_each(|&start| distances[start] = 0);
        let cols = board.shape.cols;
        let along = |last: u16, cell: &mut u16| {
            *cell = last.saturating_add(1).min(*cell);
            *cell
        };
        for row in distances.chunks_mut(cols).filter(|it| it.contains(&0)) {
            row.iter_mut().fold(FAR, along);
            row.iter_mut().rfold(FAR, along);
        }
        fn across<'a>(last: &'a mut [u16], row: &'a mut [u16]) -> &'a mut [u16] {
            (row.iter_mut().zip(last))
                .for_each(|(cell, last)| *cell = last.saturating_add(1).min(*cell));
            row
        }
        distances.chunks_mut(cols).reduce(across);
        distances.chunks_mut(cols).rev().reduce(across);
        Some(distances)
    }

    /// The length of a path that needs no break and no shield, if it never moves away from its goal.
    pub fn direct_length(&self) -> Option<usize> {
        let (rules, shape) = (&self.problem.rules, self.board.shape);
        let walls = match (&rules.extras()[..], rules.one_off) {
            (["breaks"], _) => rules.wall.clone(),
            (_, Some(OneOff::Shield)) => [&rules.wall[..], b"X"].concat(),
            _ => return None,
        };
        let (&[start], &[goal]) = (&self.starts[..], &self.goals[..]) else {
            return None;
        };
        let [start, goal] = [start, goal].map(|it| shape.cell(it));
        let path = fast::solve(&maze(self.board, &walls), Ends { start, goal }, Order::DLRU)?;
        Some(path.len())
            .filter(|&it| it == start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col))
    }

    /// The nearest goal that is reached before every hazard, if there is one, with its distance. A
    /// shortest path to it is then safe all along, since a hazard that met it would get there as soon.
    pub fn safe_goal(&self) -> Option<Option<(Ends, usize)>> {
        let (rules, shape) = (&self.problem.rules, self.board.shape);
        let breaks_ties = self.problem.output.question == Some(Question::SmallestPath);
        let &[start] = &self.starts[..] else {
            return None;
        };
        (rules.extras() == ["hazard"] && !breaks_ties).then(|| {
            let (maze, start) = (maze(self.board, &rules.wall), shape.cell(start));
            let own = maze.walker(FOUR).distances([start]);
            let goals = self.goals.iter().map(|&it| shape.cell(it));
            let mut safe = Vec::from_iter(goals.filter_map(|goal| Some((own.get(goal)?, goal))));
            let hazards = self.board.find(&rules.hazard);
            let at_once = if hazards.len() <= FEW_HAZARDS {
                1
            } else {
                hazards.len()
            };
            for hazards in hazards.chunks(at_once) {
                if !safe.is_empty() {
                    let sources = hazards.iter().map(|&it| shape.cell(it));
                    let deadlines = maze.walker(FOUR).distances(sources);
                    safe.retain(|&(cost, goal)| deadlines.get(goal).is_none_or(|it| cost < it));
                }
            }
            let (cost, goal) = safe.into_iter().min_by_key(|it| it.0)?;
            Some((Ends { start, goal }, cost as usize))
        })
    }
}
