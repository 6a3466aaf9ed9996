//! The general search: cheapest paths over numbered states, with successors of your own.
//!
//! Number the states from 0, and say in a [`Space`] where each leads. Here a state is a cell and
//! whether the one wall that may be broken has been:
//!
//! ```
//! use maze_solvers::{Cell, Direction, Maze, search};
//!
//! struct OneBreak(Maze);
//!
//! impl search::Space for OneBreak {
//!     fn states(&self) -> usize {
//!         2 * self.0.size().area()
//!     }
//!
//!     fn successors(&self, state: usize, _: u64, mut step: impl FnMut(usize, u32)) {
//!         let size = self.0.size();
//!         for direction in Direction::ALL {
//!             let next = size.cell_at(state / 2).moved(direction);
//!             let broken = state % 2 + usize::from(!self.0.is_open(next));
//!             if size.contains(next) && broken <= 1 {
//!                 step(2 * size.index_of(next) + broken, 1);
//!             }
//!         }
//!     }
//! }
//!
//! let space = OneBreak(Maze::from_rows(["..#.", "###."], |symbol| symbol == '.')?);
//! let found = search::cheapest(&space, [0], |state| state / 2 == 7).ok_or("no path")?;
//! assert_eq!(found.cost, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A search keeps a bit for each state, and its frontier. A path or a table adds four bytes a state.

mod engine;
pub(crate) mod queue;
mod route;
mod space;
mod table;

pub use engine::Search;
pub use route::Route;
pub(crate) use route::Trail;
pub use space::{Pricing, Space, Visit};
pub use table::Table;

pub use crate::buffer::Buffer;

/// The goal that is cheapest to reach from any of `starts`, or `None` if none can be reached.
///
/// # Panics
///
/// As [`Search::new`] and [`Search::find`] do.
pub fn cheapest(
    space: &impl Space,
    starts: impl IntoIterator<Item = usize>,
    mut is_goal: impl FnMut(usize) -> bool,
) -> Option<Visit> {
    Search::new(space).find(starts, |visit| is_goal(visit.state))
}

/// [`cheapest`], with the path. Under [`Pricing::Unit`], ties go to the earlier start, and then
/// to the earlier successor at the first difference.
///
/// # Panics
///
/// As [`Search::new`] and [`Search::find`] do.
pub fn cheapest_path(
    space: &impl Space,
    starts: impl IntoIterator<Item = usize>,
    mut is_goal: impl FnMut(usize) -> bool,
) -> Option<Route> {
    let mut search = Search::new(space);
    let mut trail = Trail::new(space.states());
    let goal = search.find(starts, |visit| {
        trail.record(visit);
        is_goal(visit.state)
    })?;
    Some(trail.route_to(goal, |state| state))
}

/// The least cost of every state, from the nearest of `starts`.
///
/// # Panics
///
/// As [`Search::new`] and [`Search::find`] do.
pub fn costs(space: &impl Space, starts: impl IntoIterator<Item = usize>) -> Table {
    let mut search = Search::new(space);
    let mut table = Table::unreached(space.states());
    search.for_each(starts, |visit| table.set(visit.state, visit.cost));
    table
}
