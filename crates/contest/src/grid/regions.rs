//! The regions of one case: by the general search, or as those of plain mazes.

use maze_solvers::{
    Cell, Maze,
    grid::{self, Connectivity},
    search::Search,
};

use super::{
    description::{Moves, Next, OneOff},
    rule::Mixed,
    space::States,
    terrain::Terrain,
    walk::Walk,
};

/// The regions of a case, and the one that each cell is in.
pub(super) struct Regions {
    pub sizes: Vec<usize>,
    labels: Labels,
}

enum Labels {
    /// The labels of some mazes that share no cell, each with the number of its first region.
    OfMazes(Vec<(usize, grid::Labels)>),
    /// A label for each spot, from 1.
    OfSpots(Terrain, usize, Vec<u32>),
}

impl Regions {
    pub fn of(walk: &Walk) -> Self {
        let mut sizes = Vec::new();
        let labels = if let Some((mazes, connectivity)) = as_mazes(walk) {
            let labels = mazes.iter().map(|maze| {
                let (first, regions) = (sizes.len(), maze.regions(connectivity));
                sizes.extend(regions.sizes());
                (first, regions.labels())
            });
            Labels::OfMazes(labels.collect())
        } else {
            let terrain = walk.terrain();
            let space = States::new(
                &terrain,
                Mixed::new(&walk.problem.rules, walk.board, &terrain),
                0,
            );
            let (mut search, mut labels) = (Search::new(&space), vec![0; terrain.symbols.len()]);
            for spot in terrain.spots() {
                if labels[spot] == 0 && walk.floors.has(terrain.symbols[spot]) {
                    let mut size = 0;
                    search.for_each([spot], |visit| {
                        labels[visit.state] = sizes.len() as u32 + 1;
                        size += 1;
                    });
                    sizes.push(size);
                }
            }
            Labels::OfSpots(terrain, walk.board.shape.cols, labels)
        };
        Self { sizes, labels }
    }

    /// The region of `cell`, unless it is a wall.
    #[inline]
    pub fn label(&self, cell: Cell) -> Option<usize> {
        match &self.labels {
            Labels::OfMazes(mazes) => mazes.iter().find_map(|it| Some(it.0 + it.1.get(cell)?)),
            Labels::OfSpots(terrain, cols, labels) => {
                (labels[terrain.spot(cell.row * cols + cell.col)] as usize).checked_sub(1)
            }
        }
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
    mazes
        .iter()
        .flat_map(|maze| maze.regions(connectivity).sizes().to_vec())
        .collect()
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
            if let Some(label) = regions.label(Cell::new(row, col)) {
                regions.sizes[label] = 0;
            }
        }
    }
    regions.sizes.retain(|&size| size > 0);
    regions.sizes
}
