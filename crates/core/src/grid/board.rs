//! The general search, made quick for cells.
//!
//! Whether a neighbour is new cannot be predicted, so it is never branched on: each neighbour is
//! written to the end of a list, and the end moves on by the neighbour's own byte, 1 or 0.

use std::mem;

use super::{costs::CellCosts, moves::Step};
use crate::{
    Cell, Maze,
    buffer::Buffer,
    search::{
        Visit,
        queue::{Buckets, Entry, Queue},
    },
};

/// Numbers the cells row after row, with a gap between rows that no move can cross.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numbering {
    stride: usize,
    /// 2⁶⁴ / `stride`, rounded up. For 32-bit numbers, to multiply by it is to divide exactly.
    inverse: u64,
}

impl Numbering {
    fn new(cols: usize, gap: usize) -> Self {
        let stride = match cols + gap {
            narrow @ ..256 => narrow.max(2),
            // Rows near a power of two apart would compete for the same few places in the cache.
            wide => wide.next_multiple_of(16) | 16,
        };
        Self {
            stride,
            inverse: u64::MAX / stride as u64 + 1,
        }
    }

    #[inline]
    pub(super) fn state(self, cell: Cell) -> usize {
        cell.row * self.stride + cell.col
    }

    #[inline]
    pub(super) fn cell(self, state: usize) -> Cell {
        let row = ((state as u128 * u128::from(self.inverse)) >> 64) as usize;
        Cell::new(row, state - row * self.stride)
    }
}

/// A maze, set out for one search.
pub(super) struct Board {
    pub(super) numbering: Numbering,
    /// 1 for each open cell that no move has entered, and 0 for all else.
    unseen: Buffer<u8>,
    /// What each move adds to a state, wrapping.
    offsets: Vec<u32>,
    starts: Vec<Entry>,
}

impl Board {
    pub(super) fn new(maze: &Maze, moves: &[Step], starts: impl IntoIterator<Item = Cell>) -> Self {
        let size = maze.size();
        let moves = moves.iter().filter(|(down, right)| {
            size.contains(Cell::new(down.unsigned_abs(), right.unsigned_abs()))
        });
        let gap = moves.clone().map(|step| step.1.unsigned_abs()).max();
        let numbering = Numbering::new(size.cols, gap.unwrap_or(0));
        let stride = numbering.stride;
        // So a move past the top or the bottom leads to no state, even as it wraps.
        let states = size.rows.saturating_mul(stride);
        assert!(states <= 1 << 31, "the maze is too large");

        let mut unseen = Buffer::zeroed(states);
        for (row, bytes) in unseen.chunks_mut(stride).enumerate() {
            for (strip, bytes) in bytes[..size.cols].chunks_mut(64).enumerate() {
                let cells = maze.strip(strip)[row].to_le_bytes().map(bits_to_bytes);
                bytes.copy_from_slice(&cells.as_flattened()[..bytes.len()]);
            }
        }
        let starts = (starts.into_iter().filter(|&cell| size.contains(cell)))
            .map(|cell| numbering.state(cell))
            .filter(|&state| mem::take(&mut unseen[state]) == 1)
            .map(|state| Entry::new(state, state))
            .collect();
        let offset = |&(down, right): &Step| (down * stride as isize + right) as u32;
        Self {
            numbering,
            unseen,
            offsets: moves.map(offset).collect(),
            starts,
        }
    }

    pub(super) fn states(&self) -> usize {
        self.unseen.len()
    }

    /// Shows `stop` each cell, cheapest first, until it accepts one.
    pub(super) fn find(
        mut self,
        costs: &impl CellCosts,
        stop: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        // A length that the compiler knows unrolls the loops over the moves.
        match mem::take(&mut self.offsets)[..] {
            [a, b, c, d] => self.run([a, b, c, d], costs, stop),
            [a, b, c, d, e, f] => self.run([a, b, c, d, e, f], costs, stop),
            [a, b, c, d, e, f, g, h] => self.run([a, b, c, d, e, f, g, h], costs, stop),
            ref offsets => self.run(offsets, costs, stop),
        }
    }

    #[inline(never)]
    fn run<C: CellCosts>(
        mut self,
        offsets: impl AsRef<[u32]>,
        costs: &C,
        mut stop: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        let (offsets, unseen) = (offsets.as_ref(), &mut self.unseen[..]);
        let cost_of = |state| costs.of(self.numbering.cell(state));
        let neighbours = |state: usize| {
            offsets
                .iter()
                .map(move |&offset| (state as u32).wrapping_add(offset) as usize)
        };
        let (mut batch, mut entered, mut queue) = (self.starts, Vec::new(), Buckets::new());
        let (mut len, mut cost) = (batch.len(), 0);
        while len > 0 {
            // A lone walker in a corridor needs no queue, and there branches are predicted well.
            if len == 1 && (C::IS_UNIT || queue.is_empty()) {
                let mut visit = batch[0].visit(cost);
                loop {
                    let mut ways =
                        neighbours(visit.state).filter(|&next| unseen.get(next) == Some(&1));
                    let (Some(next), None) = (ways.next(), ways.next()) else {
                        break;
                    };
                    if stop(visit) {
                        return Some(visit);
                    }
                    unseen[next] = 0;
                    visit =
                        Entry::new(next, visit.state).visit(visit.cost + u64::from(cost_of(next)));
                }
                (batch[0], cost) = (Entry::new(visit.state, visit.from), visit.cost);
            }

            if entered.len() < len * offsets.len() {
                entered.resize(len * offsets.len(), Entry::default());
            }
            let (list, mut end) = (&mut entered[..], 0);
            for entry in &batch[..len] {
                let visit = entry.visit(cost);
                if stop(visit) {
                    return Some(visit);
                }
                for next in neighbours(visit.state) {
                    if let Some(is_new) = unseen.get_mut(next) {
                        list[end] = Entry::new(next, visit.state);
                        end += usize::from(mem::take(is_new));
                    }
                }
            }

            if C::IS_UNIT {
                mem::swap(&mut batch, &mut entered);
                (len, cost) = (end, cost + 1);
            } else {
                for &entry in &list[..end] {
                    queue.push(entry, cost_of(entry.state()));
                }
                batch.clear();
                cost += queue.pop(&mut batch)?;
                len = batch.len();
            }
        }
        None
    }
}

/// A byte for each bit, the lowest first.
#[inline]
fn bits_to_bytes(bits: u8) -> [u8; 8] {
    const ONES: u64 = u64::MAX / 255;
    let own_bit = (u64::from(bits) * ONES) & 0x8040_2010_0804_0201;
    ((own_bit + 0x7F * ONES) >> 7 & ONES).to_le_bytes()
}
