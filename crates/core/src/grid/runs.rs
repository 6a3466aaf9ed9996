//! Finds regions by joining *runs*: open cells side by side, within one word of a row.
//!
//! A run takes the label of the first run that it touches above, or else a new one. Where it
//! touches others, a union-find joins their labels. A word that repeats the one above is skipped.

use std::{hint::select_unpredictable, mem};

use fearless_simd::{Level, dispatch};

use crate::{
    Cell, Maze,
    bits::{ones, run_starts},
    buffer::Buffer,
};

/// What a scan found.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub(super) sizes: Vec<usize>,
    region_of_label: Buffer<u32>,
}

pub(super) fn find(maze: &Maze, corners_join: bool) -> Found {
    let mut forest = Forest::new(maze);
    dispatch!(Level::new(), _ => scan(maze, corners_join, &mut forest, |_, _| {}));
    forest.into_regions()
}

impl Found {
    /// Calls `visit` with each open cell and its region. A second scan gives the same labels.
    pub(super) fn for_each_cell(&self, maze: &Maze, mut visit: impl FnMut(Cell, u32)) {
        let mut forest = Forest::new(maze);
        dispatch!(Level::new(), _ => scan(maze, false, &mut forest, #[inline(always)] |first, word| {
            for bit in ones(word.open) {
                let region = self.region_of_label[word.label_at(bit) as usize];
                visit(Cell::new(first.row, first.col + bit as usize), region);
            }
        }));
    }
}

/// Labels every run, and shows `watch` each word with its first cell.
#[inline(always)]
fn scan(maze: &Maze, corners_join: bool, forest: &mut Forest, mut watch: impl FnMut(Cell, &Word)) {
    // Boxes change places without a copy.
    let mut spare = Box::<Word>::default();
    let mut words = vec![spare.clone(); maze.strip_count()];
    for row in 0..maze.size().rows {
        // The labels of the last column of the strip to the left: above this row, and in it.
        let mut left = [None; 2];
        for (strip, word) in words.iter_mut().enumerate() {
            let column = &maze.strip(strip)[row..];
            let above = word.edges();
            if column[0] != word.open {
                let height = column.iter().take_while(|&&open| open == column[0]).count();
                spare.open = column[0];
                word.label_below(&mut spare, height as u32, corners_join, forest);
                mem::swap(word, &mut spare);
            }
            let here = word.edges();
            if let (Some(a), Some(b)) = (left[1], here[0]) {
                // Whatever is open above these two is joined to them already.
                forest.join(a, b);
            } else if corners_join
                && let Some((a, b)) = left[0].zip(here[0]).or(left[1].zip(above[0]))
            {
                forest.join(a, b);
            }
            left = [above[1], here[1]];
            watch(Cell::new(row, 64 * strip), word);
        }
    }
}

/// 64 cells of a row, with the label of each run.
#[derive(Clone, Default)]
struct Word {
    open: u64,
    labels: [u32; 32],
}

impl Word {
    /// The label of the run that `bit` is in.
    #[inline(always)]
    fn label_at(&self, bit: u32) -> u32 {
        let runs_so_far = (run_starts(self.open) << (63 - bit % 64)).count_ones();
        self.labels[runs_so_far.wrapping_sub(1) as usize % 32]
    }

    /// The labels of the first cell and the last, where they are open.
    #[inline(always)]
    fn edges(&self) -> [Option<u32>; 2] {
        let label = |bit: u32| (self.open >> bit & 1 == 1).then_some(self.label_at(bit));
        [label(0), label(63)]
    }

    /// Labels the word below this one, which stands for `height` equal rows.
    #[inline(always)]
    fn label_below(&self, below: &mut Self, height: u32, corners_join: bool, forest: &mut Forest) {
        let open = below.open;
        let (mut rest, mut used, cells) = (open, forest.used, &mut forest.cells[..]);
        for label in &mut below.labels[..run_starts(open).count_ones() as usize] {
            // Adding its lowest bit carries the first run away.
            let run = rest & !rest.wrapping_add(rest & rest.wrapping_neg());
            rest ^= run;
            let touch = run & self.open;
            let inherited = self.label_at(touch.trailing_zeros());
            *label = select_unpredictable(touch == 0, used, inherited);
            used += u32::from(touch == 0);
            cells[*label as usize] += run.count_ones() * height;
        }
        forest.used = used;

        // A carry from the start of each run stops at its first touch, which is dealt with.
        let first_touches = (open & !self.open).wrapping_add(run_starts(open));
        for bit in ones(run_starts(open & self.open) & !first_touches) {
            forest.join(self.label_at(bit), below.label_at(bit));
        }
        if corners_join {
            let (only_above, only_below) = (self.open & !open, open & !self.open);
            for bit in ones(only_above & only_below >> 1) {
                forest.join(self.label_at(bit), below.label_at(bit + 1));
            }
            for bit in ones(only_below & only_above >> 1) {
                forest.join(self.label_at(bit + 1), below.label_at(bit));
            }
        }
    }
}

/// A union-find over labels. The root of a set is its least label, and so holds its first cell.
struct Forest {
    /// How far below each label its parent is. So in fresh memory, every label is a root.
    to_parent: Buffer<u32>,
    /// How many cells bear each label.
    cells: Buffer<u32>,
    used: u32,
}

impl Forest {
    fn new(maze: &Maze) -> Self {
        let size = maze.size();
        assert!(size.area() < u32::MAX as usize, "the maze is too large");
        let most_runs = size.rows * size.cols.div_ceil(2);
        Self {
            to_parent: Buffer::zeroed(most_runs),
            cells: Buffer::zeroed(most_runs),
            used: 0,
        }
    }

    /// Rem's algorithm: climbs from the side with the greater parent, moving it under the other.
    #[inline(always)]
    fn join(&mut self, mut a: u32, mut b: u32) {
        let to_parent = &mut self.to_parent[..];
        loop {
            let (over_a, over_b) = (a - to_parent[a as usize], b - to_parent[b as usize]);
            if over_a == over_b {
                return;
            }
            let (high, low) = (over_a.max(over_b), over_a.min(over_b));
            let moved = select_unpredictable(over_a > over_b, a, b);
            to_parent[moved as usize] = moved - low;
            if moved == high {
                return;
            }
            (a, b) = (high, low);
        }
    }

    fn into_regions(self) -> Found {
        // A parent comes before its children, so its entry already holds its region.
        let (mut regions, mut sizes) = (self.to_parent, Vec::new());
        regions.truncate(self.used as usize);
        for (label, &cells) in self.cells[..regions.len()].iter().enumerate() {
            regions[label] = match regions[label] as usize {
                0 => {
                    sizes.push(0);
                    sizes.len() as u32 - 1
                }
                to_parent => regions[label - to_parent],
            };
            sizes[regions[label] as usize] += cells as usize;
        }
        Found {
            sizes,
            region_of_label: regions,
        }
    }
}
