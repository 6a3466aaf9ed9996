//! The regions of one case: by the general search, or as those of plain mazes.

use maze_solvers::{
    Maze,
    grid::Connectivity,
    search::{Buffer, Search},
};

use super::{
    description::{Moves, Next, OneOff},
    rule::Mixed,
    space::States,
    walk::Walk,
};

/// The regions of a case, and the one that each cell is in.
pub(super) struct Regions {
    pub sizes: Vec<usize>,
    /// Each cell's region plus one, or 0 for a wall.
    labels: Buffer<u32>,
}

impl Regions {
    pub fn of(walk: &Walk) -> Self {
        let (board, mut sizes) = (walk.board, Vec::new());
        let mut labels = Buffer::zeroed(board.cells.len());
        if let Some((mazes, connectivity)) = as_mazes(walk) {
            for maze in &mazes {
                let (first, regions) = (sizes.len() + 1, maze.regions(connectivity));
                let (labels, size) = (&mut labels[..], maze.size());
                regions.for_each(|cell, it| labels[size.index_of(cell)] = (first + it) as u32);
                sizes.extend(regions.sizes());
            }
            return Self { sizes, labels };
        }
        let terrain = walk.terrain();
        let space = States::new(
            &terrain,
            Mixed::new(&walk.problem.rules, board, &terrain),
            1,
        );
        let mut search = Search::new(&space);
        for spot in terrain.spots() {
            if !search.has_reached(spot) && walk.floors.has(terrain.symbols[spot]) {
                let mut size = 0;
                search.for_each([spot], |visit| {
                    labels[terrain.index(visit.state)] = sizes.len() as u32 + 1;
                    size += 1;
                });
                sizes.push(size);
            }
        }
        Self { sizes, labels }
    }

    /// The region of the cell at `index`, unless it is a wall.
    #[inline]
    pub fn label(&self, index: usize) -> Option<usize> {
        (self.labels[index] as usize).checked_sub(1)
    }
}

/// The sizes of the regions that count, in no order.
pub(super) fn sizes(walk: &Walk) -> Vec<usize> {
    if walk.problem.rules.one_off == Some(OneOff::Sinking) {
        return sunken(walk);
    }
    let Some((mazes, connectivity)) = as_mazes(walk) else {
        return Regions::of(walk).sizes;
    };
    let sizes = mazes.iter().map(|it| it.regions(connectivity).into_sizes());
    (sizes.reduce(|all, more| [all, more].concat())).unwrap_or_default()
}

/// Mazes that have the regions of this case between them.
fn as_mazes(walk: &Walk) -> Option<(Vec<Maze>, Connectivity)> {
    let (rules, board, size) = (&walk.problem.rules, walk.board, walk.board.shape.stacked());
    match (&rules.moves, &rules.next, &rules.floors()[..]) {
        _ if board.shape.layers > 1 => None,
        (Moves::Four, Next::Any, _) => Some((vec![walk.maze()], Connectivity::Four)),
        (Moves::Eight, Next::Any, _) => Some((vec![walk.maze()], Connectivity::Eight)),
        // Two symbols alternate within a region, which is so a part of one of two chessboards.
        (Moves::Four, Next::Different, &[one, other]) => {
            let mazes = [[one, other], [other, one]].map(|colours| {
                let mut squares = board.cells.clone();
                for (row, cells) in squares.chunks_mut(size.cols).enumerate() {
                    let wanted = [colours[row % 2], colours[1 - row % 2]];
                    (cells.iter_mut().enumerate()).for_each(|(col, cell)| *cell ^= wanted[col % 2]);
                }
                Maze::from_bytes(size, &squares, |it| it == 0)
            });
            Some((mazes.into(), Connectivity::Four))
        }
        _ => None,
    }
}

/// The sizes of the regions in which every cell is one move from a wall.
fn sunken(walk: &Walk) -> Vec<usize> {
    let (mut regions, terrain) = (Regions::of(walk), walk.terrain());
    let (symbols, cols) = (&terrain.symbols, walk.board.shape.cols);
    let mut is_dry = vec![true; cols];
    for row in 0..walk.board.shape.stacked().rows {
        let first = terrain.spot(row * cols);
        is_dry.fill(true);
        for &offset in terrain.offsets.iter().chain(&[0]) {
            let beside = &symbols[first.wrapping_add_signed(offset)..];
            for wall in &walk.problem.rules.wall {
                is_dry
                    .iter_mut()
                    .zip(beside)
                    .for_each(|(is_dry, it)| *is_dry &= it != wall);
            }
        }
        for col in (0..cols).filter(|&col| is_dry[col]) {
            if let Some(label) = regions.label(row * cols + col) {
                regions.sizes[label] = 0;
            }
        }
    }
    regions.sizes.retain(|&size| size > 0);
    regions.sizes
}
