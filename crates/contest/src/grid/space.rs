//! A rule on a terrain, as a space for the general search.

use std::cell::Cell;

use maze_solvers::search::{Pricing, Search, Space, Visit};

use super::{
    rule::{Rule, Try},
    terrain::Terrain,
};

/// A state is a spot, followed by `bits` bits of memory.
pub(super) struct States<'a, R> {
    terrain: &'a Terrain,
    rule: R,
    bits: u32,
    /// Where more is better: one more than the most memory with which each spot has been entered.
    best: Vec<Cell<u32>>,
}

impl<'a, R: Rule> States<'a, R> {
    pub fn new(terrain: &'a Terrain, rule: R, bits: u32) -> Self {
        let spots = if rule.more_is_better() {
            terrain.symbols.len()
        } else {
            0
        };
        let best = vec![Cell::new(0); spots];
        Self {
            terrain,
            rule,
            bits,
            best,
        }
    }

    /// Searches from the spots `starts` until `stop` accepts a visit.
    pub fn find(&self, starts: &[usize], stop: impl FnMut(Visit) -> bool) -> Option<Visit> {
        let state =
            |&spot: &usize| spot << self.bits | self.rule.first_memory(self.terrain.symbols[spot]);
        Search::new(self).find(starts.iter().map(state), stop)
    }
}

impl<R: Rule> Space for States<'_, R> {
    fn states(&self) -> usize {
        self.terrain.symbols.len() << self.bits
    }

    #[inline(always)]
    fn successors(&self, state: usize, spent: u64, mut step: impl FnMut(usize, u32)) {
        let (symbols, bits) = (&self.terrain.symbols[..], self.bits);
        let (here, memory) = (state >> bits, state & ((1 << bits) - 1));
        let from = symbols[here];
        for (heading, &offset) in self.terrain.offsets.iter().enumerate() {
            let spot = here.wrapping_add_signed(offset);
            let tried = Try {
                memory,
                spent,
                heading,
                from,
                to: symbols[spot],
                spot,
            };
            let Some((spot, memory, cost)) = self.rule.step(tried) else {
                continue;
            };
            if self.rule.more_is_better() {
                if self.best[spot].get() as usize > memory {
                    continue;
                }
                self.best[spot].set(memory as u32 + 1);
            }
            step(spot << bits | memory, cost);
        }
    }

    fn pricing(&self) -> Pricing {
        self.rule.pricing()
    }
}
