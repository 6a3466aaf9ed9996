//! What a search is told about its states, and what it tells of them.

/// States numbered from 0, and the steps between them.
pub trait Space {
    /// How many states there are: at most [`u32::MAX`].
    fn states(&self) -> usize;

    /// Calls `step(next, cost)` for each step out of `state`.
    ///
    /// `spent` is the least cost of `state`. It may forbid a step, as a spreading fire does, so
    /// long as to arrive later is never better.
    fn successors(&self, state: usize, spent: u64, step: impl FnMut(usize, u32));

    /// What the costs depend on. The default is always right, and the others are quicker.
    fn pricing(&self) -> Pricing {
        Pricing::ByStep
    }
}

/// What the cost of a step depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Pricing {
    /// Nothing: every step counts as 1, whatever cost it is given.
    Unit,
    /// The state that it enters: all steps into one state cost the same.
    ByState,
    /// Anything.
    #[default]
    ByStep,
}

/// A state, reached at its least cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Visit {
    /// The state.
    pub state: usize,
    /// Its least cost. A start costs 0.
    pub cost: u64,
    /// The state before it on a cheapest path. A start comes from itself.
    pub from: usize,
}
