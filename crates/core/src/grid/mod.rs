//! Distances, nearest goals, reachability and regions of a [`Maze`](crate::Maze).

mod distances;
mod moves;
mod regions;
mod walker;

pub use distances::Distances;
pub use moves::{EIGHT, FOUR, KNIGHT, Step};
pub use regions::{Connectivity, Labels, Regions};
pub use walker::{CellCosts, UnitCosts, Walker};
