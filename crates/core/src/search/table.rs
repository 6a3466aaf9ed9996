//! The least cost of each state.

use std::fmt;

use crate::buffer::Buffer;

/// The least cost of each state, at four bytes a state until a cost needs eight.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Table {
    /// The low half of each cost plus one. So fresh memory reads as unreached.
    low: Buffer<u32>,
    /// The high halves, or nothing while all are 0.
    high: Vec<u32>,
}

impl Table {
    pub(crate) fn unreached(states: usize) -> Self {
        let (low, high) = (Buffer::zeroed(states), Vec::new());
        Self { low, high }
    }

    #[inline]
    pub(crate) fn set(&mut self, state: usize, cost: u64) {
        self.low[state] = (cost + 1) as u32;
        if let high @ 1.. = (cost + 1) >> 32 {
            self.set_high(state, high as u32);
        }
    }

    #[cold]
    fn set_high(&mut self, state: usize, high: u32) {
        self.high.resize(self.low.len(), 0);
        self.high[state] = high;
    }

    /// The cost of `state`, or `None` if it was not reached or is no state.
    #[inline]
    pub fn get(&self, state: usize) -> Option<u64> {
        let high = self.high.get(state).copied().unwrap_or(0);
        (u64::from(high) << 32 | u64::from(*self.low.get(state)?)).checked_sub(1)
    }

    /// The cost of each state in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Option<u64>> + DoubleEndedIterator + Clone {
        (0..self.low.len()).map(|state| self.get(state))
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
