//! A rule on a terrain, as a space for the general search.

use std::cell::{Cell, RefCell};

use maze_solvers::search::{Buffer, Pricing, Search, Space, Visit};

use super::{
    rule::{Outcome, Rule, Try},
    terrain::Terrain,
};

/// Marks a spot that was last entered at an odd cost. That cost is the current one or the next, so
/// this tells which.
const ODD: u32 = 1 << 31;

fn parity(cost: u64) -> u32 {
    ODD * (cost % 2) as u32
}

/// A state is a spot, followed by `bits` bits of memory.
pub(super) struct States<'a, R> {
    terrain: &'a Terrain,
    rule: R,
    bits: u32,
    /// For each spot, a bit for each memory with which it is no use to enter it again. The search
    /// would drop most such moves itself, but by a branch. It is empty if the bits do not suffice,
    /// or if the first move into a state may not be the cheapest.
    covered: RefCell<Buffer<u32>>,
}

impl<'a, R: Rule> States<'a, R> {
    pub fn new(terrain: &'a Terrain, rule: R, bits: u32) -> Self {
        let can_cover = 1 << bits < u32::BITS && rule.pricing() != Pricing::ByStep;
        let covered = RefCell::new(Buffer::zeroed(if can_cover {
            terrain.symbols.len()
        } else {
            0
        }));
        Self {
            terrain,
            rule,
            bits,
            covered,
        }
    }

    /// Whether a spot that has `covered` was also entered at this cost with a larger memory.
    #[inline(always)]
    fn is_outdone(&self, covered: Option<&Cell<u32>>, memory: usize, spent: u64) -> bool {
        let is_larger =
            |covered: u32| covered & ODD == parity(spent) && (covered & !ODD) >> memory > 1;
        self.rule.pricing() == Pricing::Unit && covered.map(Cell::get).is_some_and(is_larger)
    }

    /// Finds the useful moves without a branch, and then makes them.
    #[inline(always)]
    fn expand(
        &self,
        offsets: &[isize],
        state: usize,
        spent: u64,
        mut step: impl FnMut(usize, u32),
    ) {
        let mut covered = self.covered.borrow_mut();
        let covered = Cell::from_mut(&mut covered[..]).as_slice_of_cells();
        let (symbols, bits) = (&self.terrain.symbols[..], self.bits);
        let (here, memory) = (state >> bits, state & ((1 << bits) - 1));
        if self.rule.more_is_better() && self.is_outdone(covered.get(here), memory, spent) {
            return;
        }
        let from = symbols[here];
        let outcome = |heading: usize| {
            let spot = here.wrapping_add_signed(offsets[heading]);
            self.rule.step(Try {
                memory,
                heading,
                from,
                to: symbols[spot],
                spot,
            })
        };
        let mut useful = 0_u64;
        for heading in 0..offsets.len() {
            let Outcome {
                is_allowed,
                spot,
                memory,
                ..
            } = outcome(heading);
            let is_new = covered
                .get(spot)
                .map_or(0, Cell::get)
                .wrapping_shr(memory as u32)
                & 1
                == 0;
            useful |= u64::from(is_allowed & is_new) << heading;
        }
        while useful != 0 {
            let Outcome {
                spot, memory, cost, ..
            } = outcome(useful.trailing_zeros() as usize);
            if let Some(covered) = covered.get(spot) {
                let lesser = if self.rule.more_is_better() {
                    (1 << memory) - 1
                } else {
                    0
                };
                covered.set(covered.get() & !ODD | 1 << memory | lesser | parity(spent + 1));
            }
            step(spot << bits | memory, cost);
            useful &= useful - 1;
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
    fn successors(&self, state: usize, spent: u64, step: impl FnMut(usize, u32)) {
        match &self.terrain.offsets[..] {
            // The usual number of moves gets an unrolled copy.
            four @ [_, _, _, _] => self.expand(four, state, spent, step),
            offsets => self.expand(offsets, state, spent, step),
        }
    }

    fn pricing(&self) -> Pricing {
        self.rule.pricing()
    }
}
