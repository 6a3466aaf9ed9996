//! A rule on a terrain, as a space for the general search, and that search made quick for a short
//! memory and moves that cost 1.

use std::mem;

use maze_solvers::search::{Buffer, Pricing, Search, Space, Visit};

use super::{
    rule::{Outcome, Rule, Try},
    terrain::Terrain,
};

/// Marks a spot that was last entered at an odd cost. That cost is the current one or the next, so
/// this tells which.
const ODD: u16 = 1 << 15;

fn parity(cost: u64) -> u16 {
    ODD * (cost % 2) as u16
}

/// How many bits of a state hold one of so many `memories`.
pub(super) fn bits_for(memories: usize) -> u32 {
    memories.next_power_of_two().ilog2()
}

/// A state is a spot, followed by the bits of a memory.
pub(super) struct States<'a, R> {
    terrain: &'a Terrain,
    rule: R,
    memories: usize,
    bits: u32,
}

impl<'a, R: Rule> States<'a, R> {
    pub fn new(terrain: &'a Terrain, rule: R, memories: usize) -> Self {
        Self {
            terrain,
            rule,
            memories,
            bits: bits_for(memories),
        }
    }

    /// Searches from the spots `starts` until `stop` accepts a visit.
    pub fn find(&self, starts: &[usize], stop: impl FnMut(Visit) -> bool) -> Option<Visit> {
        let state =
            |&spot: &usize| spot << self.bits | self.rule.first_memory(self.terrain.symbols[spot]);
        let starts = starts.iter().map(state);
        if self.rule.pricing() != Pricing::Unit || self.memories > ODD.ilog2() as usize {
            return Search::new(self).find(starts, stop);
        }
        // A length that the compiler knows unrolls the loop over the moves.
        match self.terrain.offsets[..] {
            [a, b, c, d] => self.flood([a, b, c, d], starts, stop),
            ref offsets => self.flood(offsets, starts, stop),
        }
    }

    /// Breadth first, with no branch on whether a move is of use: each is written to the end of the
    /// list, and the end moves on if it is.
    #[inline(never)]
    fn flood(
        &self,
        offsets: impl AsRef<[isize]>,
        starts: impl Iterator<Item = usize>,
        mut stop: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        let (offsets, symbols, bits) = (offsets.as_ref(), &self.terrain.symbols[..], self.bits);
        // For each spot, a bit for each memory with which it is no use to enter it again.
        let covered = &mut Buffer::<u16>::zeroed(symbols.len())[..];
        let mut batch = Vec::new();
        for state in starts {
            let (spot, memory) = self.split(state);
            if self.cover(&mut covered[spot], memory, 0, true) {
                batch.push([state as u32; 2]);
            }
        }
        let (mut entered, mut len, mut cost) = (Vec::new(), batch.len(), 0);
        while len > 0 {
            if entered.len() < len * offsets.len() {
                entered.resize(len * offsets.len(), [0; 2]);
            }
            let (list, mut end) = (&mut entered[..], 0);
            for entry in &batch[..len] {
                let [state, from] = entry.map(|it| it as usize);
                let (visit, (here, memory)) = (Visit { state, cost, from }, self.split(state));
                if stop(visit) {
                    return Some(visit);
                }
                // The spot was also entered at this cost with a larger memory.
                if self.rule.more_is_better()
                    && (covered[here] & ODD == parity(cost))
                        & ((covered[here] & !ODD) >> memory > 1)
                {
                    continue;
                }
                for (heading, &offset) in offsets.iter().enumerate() {
                    let to = self.outcome(symbols, state, heading, offset);
                    list[end] = [(to.spot << bits | to.memory) as u32, state as u32];
                    let spot = &mut covered[to.spot];
                    end += usize::from(self.cover(spot, to.memory, cost + 1, to.is_allowed));
                }
            }
            mem::swap(&mut batch, &mut entered);
            (len, cost) = (end, cost + 1);
        }
        None
    }

    /// Enters a spot that has `covered`, if that is allowed and of use, and tells whether it is.
    #[inline(always)]
    fn cover(&self, covered: &mut u16, memory: usize, cost: u64, is_allowed: bool) -> bool {
        let own = u16::from(is_allowed).wrapping_shl(memory as u32);
        let is_new = own & !*covered != 0;
        *covered = match self.rule.more_is_better() {
            true => {
                let with_lesser = own | own.wrapping_sub(1) | parity(cost);
                std::hint::select_unpredictable(is_new, with_lesser, *covered)
            }
            false => *covered | own,
        };
        is_new
    }

    /// The spot and the memory.
    #[inline(always)]
    fn split(&self, state: usize) -> (usize, usize) {
        (state >> self.bits, state & ((1 << self.bits) - 1))
    }

    #[inline(always)]
    fn outcome(&self, symbols: &[u8], state: usize, heading: usize, offset: isize) -> Outcome {
        let (here, memory) = self.split(state);
        let spot = here.wrapping_add_signed(offset);
        self.rule.step(Try {
            memory,
            heading,
            from: symbols[here],
            to: symbols[spot],
            spot,
        })
    }
}

impl<R: Rule> Space for States<'_, R> {
    fn states(&self) -> usize {
        self.terrain.symbols.len() << self.bits
    }

    #[inline(always)]
    fn successors(&self, state: usize, _: u64, mut step: impl FnMut(usize, u32)) {
        for (heading, &offset) in self.terrain.offsets.iter().enumerate() {
            let to = self.outcome(&self.terrain.symbols, state, heading, offset);
            if to.is_allowed {
                step(to.spot << self.bits | to.memory, to.cost);
            }
        }
    }

    fn pricing(&self) -> Pricing {
        self.rule.pricing()
    }
}
