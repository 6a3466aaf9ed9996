//! The one loop behind every search: Dijkstra's, which on a plain queue is breadth-first.

use std::fmt;

use super::{
    queue::{Buckets, Entry, Queue},
    space::{Pricing, Space, Visit},
};

/// A search that shows each state as it gets there, cheapest first.
///
/// It enters no state twice, even in a later run. So one run from each state visits the regions
/// of a space, one by one, in linear time.
pub struct Search<'a, S> {
    space: &'a S,
    /// A bit for each state whose least cost is known.
    reached: Vec<u64>,
}

impl<'a, S: Space> Search<'a, S> {
    /// A search that has reached nothing yet.
    ///
    /// # Panics
    ///
    /// If `space` has more than [`u32::MAX`] states.
    pub fn new(space: &'a S) -> Self {
        assert!(u32::try_from(space.states()).is_ok(), "too many states");
        let reached = vec![0; space.states().div_ceil(64)];
        Self { space, reached }
    }

    /// Whether a run has reached `state`. One that stopped early may have reached states that it
    /// had yet to show.
    #[inline]
    pub fn has_reached(&self, state: usize) -> bool {
        let word = self.reached.get(state / 64);
        word.is_some_and(|word| word >> (state % 64) & 1 == 1)
    }

    /// Shows `visit` every state that `starts` lead to.
    ///
    /// # Panics
    ///
    /// As [`Search::find`] does.
    pub fn for_each(
        &mut self,
        starts: impl IntoIterator<Item = usize>,
        mut visit: impl FnMut(Visit),
    ) {
        self.find(starts, |each| {
            visit(each);
            false
        });
    }

    /// Shows `stop` the states that `starts` lead to, until it accepts one.
    ///
    /// # Panics
    ///
    /// If a start or a successor is not below [`Space::states`].
    pub fn find(
        &mut self,
        starts: impl IntoIterator<Item = usize>,
        stop: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        match self.space.pricing() {
            Pricing::Unit => self.run::<true>(Vec::new(), starts, stop),
            Pricing::ByState => self.run::<true>(Buckets::new(), starts, stop),
            Pricing::ByStep => self.run::<false>(Buckets::new(), starts, stop),
        }
    }

    /// Where all steps into a state cost the same, the first is the best, as it comes from the
    /// cheapest neighbour. Elsewhere a state is queued by each step, and its first pop counts.
    fn run<const FIRST_IS_BEST: bool>(
        &mut self,
        mut queue: impl Queue,
        starts: impl IntoIterator<Item = usize>,
        mut stop: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        let (states, reached) = (self.space.states(), &mut self.reached[..]);
        // Whether `state` is new. It no longer is after a call with `mark`.
        let mut is_new = |state: usize, mark: bool| {
            assert!(state < states, "a state is outside its space");
            let (word, bit) = (&mut reached[state / 64], 1 << (state % 64));
            let is_new = *word & bit == 0;
            if is_new && mark {
                *word |= bit;
            }
            is_new
        };
        let starts = starts
            .into_iter()
            .filter(|&start| is_new(start, FIRST_IS_BEST));
        let mut batch = Vec::from_iter(starts.map(|start| Entry::new(start, start)));
        let mut cost = 0;
        loop {
            for entry in &batch {
                let visit @ Visit { state, .. } = entry.visit(cost);
                if !FIRST_IS_BEST && !is_new(state, true) {
                    continue;
                }
                if stop(visit) {
                    return Some(visit);
                }
                self.space.successors(
                    state,
                    cost,
                    #[inline(always)]
                    |next, step| {
                        if is_new(next, FIRST_IS_BEST) {
                            queue.push(Entry::new(next, state), step);
                        }
                    },
                );
            }
            batch.clear();
            cost += queue.pop(&mut batch)?;
        }
    }
}

impl<S> fmt::Debug for Search<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}
