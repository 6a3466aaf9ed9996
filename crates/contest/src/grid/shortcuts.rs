//! Cases under four moves that need no general search. Each function gives `None` for any other.

use maze_solvers::{Cell, Ends, Maze, Order, fast, grid::FOUR, search::Buffer};

use super::{
    board::{Board, Symbol},
    description::{Description, Moves, OneOff, Question},
    terrain::VOID,
};

/// A distance that no grid has, and to which any that it has can be added.
const FAR: u32 = 1 << 30;
/// Up to this many hazards, a map for each is quicker than one search for all.
const FEW_HAZARDS: usize = 3;

/// One case, with the cells that it starts and may end on.
pub(super) struct Shortcuts<'a> {
    problem: &'a Description,
    board: &'a Board,
    starts: Vec<usize>,
    goals: Vec<usize>,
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

impl<'a> Shortcuts<'a> {
    pub fn new(
        problem: &'a Description,
        board: &'a Board,
        starts: Vec<usize>,
        goals: Vec<usize>,
    ) -> Option<Self> {
        let is_flat = problem.rules.moves == Moves::Four && board.shape.layers == 1;
        is_flat.then_some(Self {
            problem,
            board,
            starts,
            goals,
        })
    }

    /// Without walls, a distance is that along the row plus that along the column, so each cell's is
    /// found by a sweep in each direction. One that is not reached is [`u32::MAX`].
    pub fn distances(&self) -> Option<Buffer<u32>> {
        let (rules, board) = (&self.problem.rules, self.board);
        let is_bare =
            rules.extras().is_empty() && board.count(&rules.wall) + board.count(&[VOID]) == 0;
        let mut distances = is_bare.then(|| Buffer::zeroed(board.cells.len()))?;
        distances.fill(if self.starts.is_empty() {
            u32::MAX
        } else {
            FAR
        });
        if self.starts.is_empty() {
            return Some(distances);
        }
        self.starts.iter().for_each(|&start| distances[start] = 0);
        let cols = board.shape.cols;
        let along = |last: u32, cell: &mut u32| {
            *cell = (last + 1).min(*cell);
            *cell
        };
        for row in distances.chunks_mut(cols).filter(|it| it.contains(&0)) {
            row.iter_mut().fold(FAR, along);
            row.iter_mut().rfold(FAR, along);
        }
        fn across<'a>(last: &'a mut [u32], row: &'a mut [u32]) -> &'a mut [u32] {
            (row.iter_mut().zip(last)).for_each(|(cell, last)| *cell = (*last + 1).min(*cell));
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
        let is_few = rules.extras() == ["hazard"] && self.board.count(&rules.hazard) <= FEW_HAZARDS;
        let &[start] = &self.starts[..] else {
            return None;
        };
        (is_few && !breaks_ties).then(|| {
            let (maze, start) = (maze(self.board, &rules.wall), shape.cell(start));
            let from = |cell: Cell| maze.walker(FOUR).distances([cell]);
            let own = from(start);
            let goals = self.goals.iter().map(|&it| shape.cell(it));
            let mut safe = Vec::from_iter(goals.filter_map(|goal| Some((own.get(goal)?, goal))));
            for hazard in self.board.find(&rules.hazard) {
                if !safe.is_empty() {
                    let deadlines = from(shape.cell(hazard));
                    safe.retain(|&(cost, goal)| deadlines.get(goal).is_none_or(|it| cost < it));
                }
            }
            let (cost, goal) = safe.into_iter().min_by_key(|it| it.0)?;
            Some((Ends { start, goal }, cost as usize))
        })
    }
}
