//! Queues that hand out their cheapest entries, a batch at a time.

use std::{cmp::Reverse, collections::BinaryHeap, mem};

use super::space::Visit;

/// A state, and the one from which it was reached.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry(u64);

impl Entry {
    #[inline(always)]
    pub(crate) fn new(state: usize, from: usize) -> Self {
        Self((from as u64) << 32 | state as u64)
    }

    #[inline(always)]
    pub(crate) fn state(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    pub(crate) fn visit(self, cost: u64) -> Visit {
        let (state, from) = (self.state(), (self.0 >> 32) as usize);
        Visit { state, cost, from }
    }
}

pub(crate) trait Queue {
    /// Adds an entry that costs `step` more than the last batch.
    fn push(&mut self, entry: Entry, step: u32);

    /// Fills the empty `batch`, and returns what its entries cost more than the last batch.
    fn pop(&mut self, batch: &mut Vec<Entry>) -> Option<u64>;
}

/// The queue of a breadth-first search, in which every step costs 1.
impl Queue for Vec<Entry> {
    #[inline(always)]
    fn push(&mut self, entry: Entry, _: u32) {
        self.push(entry);
    }

    #[inline(always)]
    fn pop(&mut self, batch: &mut Vec<Entry>) -> Option<u64> {
        mem::swap(self, batch);
        (!batch.is_empty()).then_some(1)
    }
}

/// A ring of buckets for steps that cost less than [`RING`], and a heap for dearer ones.
pub(crate) struct Buckets {
    /// The cost of the last batch.
    now: u64,
    /// Entries by their cost, modulo [`RING`].
    ring: [Vec<Entry>; RING],
    /// A bit for each bucket that has entries.
    filled: [u64; RING / 64],
    heap: BinaryHeap<Reverse<(u64, Entry)>>,
}

const RING: usize = 256;

impl Buckets {
    pub(crate) fn new() -> Self {
        Self {
            now: 0,
            ring: [const { Vec::new() }; RING],
            filled: [0; _],
            heap: BinaryHeap::new(),
        }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.filled.iter().all(|&word| word == 0) && self.heap.is_empty()
    }

    /// The least cost in the ring.
    #[inline]
    fn least_in_ring(&self) -> Option<u64> {
        let mut cost = self.now;
        while cost < self.now + RING as u64 {
            match self.filled[cost as usize % RING / 64] >> (cost % 64) {
                0 => cost = (cost | 63) + 1,
                ahead => return Some(cost + u64::from(ahead.trailing_zeros())),
            }
        }
        None
    }
}

impl Queue for Buckets {
    #[inline(always)]
    fn push(&mut self, entry: Entry, step: u32) {
        let cost = self.now + u64::from(step);
        if (step as usize) < RING {
            let bucket = cost as usize % RING;
            self.ring[bucket].push(entry);
            self.filled[bucket / 64] |= 1 << (bucket % 64);
        } else {
            self.heap.push(Reverse((cost, entry)));
        }
    }

    #[inline]
    fn pop(&mut self, batch: &mut Vec<Entry>) -> Option<u64> {
        let in_heap = self.heap.peek().map_or(u64::MAX, |top| top.0.0);
        let cost = if let Some(cost) = self.least_in_ring().filter(|&cost| cost <= in_heap) {
            let bucket = cost as usize % RING;
            mem::swap(&mut self.ring[bucket], batch);
            self.filled[bucket / 64] &= !(1 << (bucket % 64));
            cost
        } else {
            batch.push(self.heap.pop()?.0.1);
            in_heap
        };
        Some(cost - mem::replace(&mut self.now, cost))
    }
}
