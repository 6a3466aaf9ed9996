//! Distances by four moves from one start, up to 64 cells at a time.
//!
//! Each move takes a cell one further from the start in Manhattan distance, or one nearer. So a
//! path's length is that distance plus twice its moves *inwards*, and the fewest of those is the
//! cell's *level*. Moves outwards are free, and along a row one addition makes them all.

use std::mem;

use fearless_simd::{Level, dispatch};

use crate::{
    Cell, Maze,
    bits::{ones, run_starts},
    buffer::Buffer,
};

/// The level of each cell.
///
/// Rows are cut into words at the start's column, and the words on its left are mirrored, so that
/// higher bits always lie further out. Empty words surround them.
#[derive(Clone, Debug)]
pub(super) struct Detours {
    start: Cell,
    /// How many words apart the strips of 64 columns begin.
    stride: usize,
    /// The strip that begins at the start's column.
    middle: usize,
    /// The cells that were reached.
    reached: Buffer<u64>,
    /// The first cell of each run that was reached at once.
    heads: Buffer<u64>,
    /// An entry for each bit. That of a head holds the level of its run.
    levels: Buffer<u32>,
}

impl Detours {
    /// `start` must be inside `maze`.
    pub(super) fn new(maze: &Maze, start: Cell) -> Self {
        let size = maze.size();
        let (stride, middle) = ((size.rows + 1) | 1, 1 + start.col.div_ceil(64));
        let strips = middle + (size.cols - start.col).div_ceil(64) + 1;
        let words = strips * stride;
        assert!(u32::try_from(words).is_ok(), "the maze is too large");

        let mut open = Buffer::zeroed(words);
        for strip in 1..strips - 1 {
            // The leftmost column, counted from 64 left of the maze.
            let col = start.col + 64 * (strip + 1) - 64 * middle;
            let halves = [(col / 64).wrapping_sub(1), col / 64].map(|index| maze.strip(index));
            for (row, word) in open[strip * stride + 1..][..size.rows]
                .iter_mut()
                .enumerate()
            {
                let [low, high] = halves.map(|half| half.get(row).map_or(0, |&it| u128::from(it)));
                let bits = ((high << 64 | low) >> (col % 64)) as u64;
                *word = if strip < middle {
                    bits.reverse_bits()
                } else {
                    bits
                };
            }
        }
        let mut this = Self {
            start,
            stride,
            middle,
            reached: Buffer::zeroed(words),
            heads: Buffer::zeroed(words),
            levels: Buffer::zeroed(64 * words),
        };
        this.reached.copy_from_slice(&open);
        dispatch!(Level::new(), _ => this.flood(&mut open));
        for (reached, unseen) in this.reached.iter_mut().zip(&*open) {
            *reached ^= unseen;
        }
        this
    }

    /// The distance of `cell`, which must be inside the maze.
    #[inline]
    pub(super) fn get(&self, cell: Cell) -> Option<u64> {
        let (word, bit) = self.locate(cell);
        (self.reached[word] >> bit & 1 == 1).then(|| {
            let head = bit - (self.heads[word] << (63 - bit)).leading_zeros() as usize;
            let level = self.levels[slot(self.heads.len(), word, head as u32)];
            let direct = cell.row.abs_diff(self.start.row) + cell.col.abs_diff(self.start.col);
            direct as u64 + 2 * u64::from(level)
        })
    }

    #[inline]
    fn locate(&self, cell: Cell) -> (usize, usize) {
        let col = 64 * self.middle + cell.col - self.start.col;
        let bit = if cell.col < self.start.col { !col } else { col } % 64;
        (col / 64 * self.stride + cell.row + 1, bit)
    }

    /// Reaches every cell that it can, level by level, and takes it out of `unseen`.
    #[inline(always)]
    fn flood(&mut self, unseen: &mut [u64]) {
        let (stride, start_row) = (self.stride as isize, self.start.row as u32);
        let is_left = {
            let right_half = self.middle * self.stride;
            move |word| word < right_half
        };
        let start = Cells {
            bits: 1,
            word: self.locate(self.start).0 as u32,
            row: start_row,
        };
        let (mut this_level, mut next_level, mut level) = (vec![start], Vec::new(), 0);
        let (mut log, mut logged) = ([(0, 0, 0); 256], 0);
        while !this_level.is_empty() {
            let mut taken = 0;
            while let Some(mut cells) = this_level.get(taken).copied() {
                taken += 1;
                cells.bits &= unseen[cells.word as usize];
                while cells.bits != 0 {
                    if taken == this_level.len() && next_level.is_empty() {
                        level += self.follow_corridor(&mut cells, level, unseen);
                    }
                    let outwards = if cells.row < start_row { -1 } else { 1 };
                    let (word, free) = (cells.word as usize, unseen[cells.word as usize]);
                    let bits = cells.bits | free & !free.wrapping_add(cells.bits);
                    unseen[word] = free ^ bits;
                    if logged >= log.len() {
                        self.record(&log);
                        logged = 0;
                    }
                    log[logged] = (run_starts(bits), cells.word, level);
                    logged += 1;

                    let entered = |bits, words, rows| cells.moved(bits, words, rows, unseen);
                    entered(bits >> 1, 0, 0).join(&mut next_level);
                    // From the start's own row and column, both ways lead outwards.
                    if cells.row == start_row {
                        entered(bits, -1, -1).join(&mut this_level);
                    } else {
                        entered(bits, -outwards, -outwards).join(&mut next_level);
                    }
                    if bits & EDGES != 0 {
                        let out = if is_left(word) { -stride } else { stride };
                        entered(bits >> 63, out, 0).join(&mut this_level);
                        match (is_left(word), is_left(word.wrapping_add_signed(-out))) {
                            (false, true) => entered(bits & 1, -out, 0).join(&mut this_level),
                            (true, false) => entered(bits & 1, -out, 0).join(&mut next_level),
                            _ => entered(bits << 63, -out, 0).join(&mut next_level),
                        }
                    }
                    cells = entered(bits, outwards, outwards);
                }
            }
            this_level.clear();
            mem::swap(&mut this_level, &mut next_level);
            level += 1;
        }
        self.record(&log[..logged]);
    }

    /// Moves the only waiting cell on while it has one way to go, and counts its moves inwards.
    /// That needs no lists, and takes each straight stretch at once.
    #[inline(always)]
    fn follow_corridor(&mut self, lone: &mut Cells, level: u32, unseen: &mut [u64]) -> u32 {
        let (start_row, mut now) = (self.start.row as u32, level);
        let outwards = if lone.row < start_row { -1 } else { 1 };
        while lone.bits.is_power_of_two() && lone.row != start_row && lone.bits & EDGES == 0 {
            let (bit, word) = (lone.bits, lone.word as usize);
            // The cells of this word that have no way up or down, and those that have no way along.
            let level_lane = unseen[word] & !(unseen[word - 1] | unseen[word + 1] | EDGES);
            let is_upright = |cells: &&u64| **cells & (bit << 1 | bit | bit >> 1) == bit;
            let has_one_way = |behind| level_lane & bit != 0 && unseen[word] & behind == 0;
            if has_one_way(bit << 1) {
                let len = (level_lane << bit.leading_zeros()).leading_ones();
                let run = (bit << 1) - (bit >> (len - 1));
                unseen[word] ^= run;
                self.heads[word] |= run;
                let (words, last) = (self.heads.len(), run.trailing_zeros());
                let levels = self.levels[slot(words, word, last)..]
                    .iter_mut()
                    .step_by(words);
                (levels.zip((now..now + len).rev())).for_each(|(slot, level)| *slot = level);
                (lone.bits, now) = (bit >> len & unseen[word], now + len);
                continue;
            }
            let ahead = match [word - 1, word + 1].map(|it| unseen[it] & bit != 0) {
                [true, false] => -1,
                [false, true] => 1,
                _ if has_one_way(bit >> 1) => 0,
                _ => break,
            };
            let upright = match ahead {
                -1 => unseen[..=word].iter().rev().take_while(is_upright).count(),
                1 => unseen[word..].iter().take_while(is_upright).count(),
                _ => 1,
            };
            let cost = u32::from(ahead == -outwards);
            let to_start_row = lone.row.abs_diff(start_row) as usize;
            let len = if cost == 1 {
                upright.min(to_start_row)
            } else {
                upright
            };
            if len == 0 {
                break;
            }
            let first = if ahead < 0 { word + 1 - len } else { word };
            unseen[first..][..len].iter_mut().for_each(|it| *it ^= bit);
            self.heads[first..][..len]
                .iter_mut()
                .for_each(|it| *it |= bit);
            let levels = &mut self.levels[slot(self.heads.len(), first, bit.trailing_zeros())..];
            for (word_now, level) in (first as u32..).zip(&mut levels[..len]) {
                *level = now + cost * word_now.abs_diff(lone.word);
            }
            let rows = ahead * len as isize;
            *lone = lone.moved(bit << u32::from(ahead == 0), rows, rows, unseen);
            now += cost * len as u32;
        }
        now - level
    }

    /// Stores each `(heads, word, level)`. These writes miss the cache, so they are saved up and
    /// wait for it together.
    #[inline(never)]
    fn record(&mut self, log: &[(u64, u32, u32)]) {
        let (all_heads, levels) = (&mut self.heads[..], &mut self.levels[..]);
        for &(heads, word, level) in log {
            all_heads[word as usize] |= heads;
            for bit in ones(heads) {
                levels[slot(all_heads.len(), word as usize, bit)] = level;
            }
        }
    }
}

/// Where the level of a bit is kept, among so many `words`. Those of a column lie side by side.
#[inline(always)]
fn slot(words: usize, word: usize, bit: u32) -> usize {
    bit as usize * words + word
}

/// The bits whose neighbours lie in other strips.
const EDGES: u64 = 1 << 63 | 1;

/// Some cells of one word.
#[derive(Clone, Copy)]
struct Cells {
    bits: u64,
    word: u32,
    row: u32,
}

impl Cells {
    /// Those of `bits` that are unseen, in the word that is so many `words` and `rows` away.
    #[inline(always)]
    fn moved(self, bits: u64, words: isize, rows: isize, unseen: &[u64]) -> Self {
        let (word, row) = (
            self.word.wrapping_add(words as u32),
            self.row.wrapping_add(rows as u32),
        );
        Self {
            bits: bits & unseen[word as usize],
            word,
            row,
        }
    }

    /// Joins `list` unless there are no cells, without a branch on that.
    #[inline(always)]
    fn join(self, list: &mut Vec<Self>) {
        list.push(self);
        let len = list.len();
        list.truncate(len - usize::from(self.bits == 0));
    }
}
