//! Paths, and how they are traced back.

use super::space::Visit;
use crate::buffer::Buffer;

/// A cheapest path.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Route<T = usize> {
    /// Every place on the way, from the start to the goal.
    pub stops: Vec<T>,
    /// The sum of the steps' costs.
    pub cost: u64,
}

/// Where each visited state was reached from.
pub(crate) struct Trail(Buffer<u32>);

impl Trail {
    pub(crate) fn new(states: usize) -> Self {
        Self(Buffer::zeroed(states))
    }

    #[inline]
    pub(crate) fn record(&mut self, visit: Visit) {
        self.0[visit.state] = visit.from as u32;
    }

    pub(crate) fn route_to<T>(&self, goal: Visit, place: impl Fn(usize) -> T) -> Route<T> {
        let before = |&state: &usize| Some(self.0[state] as usize).filter(|&from| from != state);
        let mut stops: Vec<_> = std::iter::successors(Some(goal.state), before)
            .map(place)
            .collect();
        stops.reverse();
        Route {
            stops,
            cost: goal.cost,
        }
    }
}
