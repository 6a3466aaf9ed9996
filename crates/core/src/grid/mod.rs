//! Distances, nearest goals, reachability and regions of a [`Maze`](crate::Maze).
//!
//! ```
//! use maze_solvers::{Cell, Maze, grid::{self, Connectivity}};
//!
//! let maze = Maze::from_rows(["..#.", "..#.", "##.."], |symbol| symbol == '.')?;
//! let (start, goal) = (Cell::new(0, 0), Cell::new(0, 3));
//! assert_eq!(maze.regions(Connectivity::Four).sizes(), [4, 4]);
//! assert!(!maze.walker(grid::FOUR).reachable([start]).is_open(goal));
//!
//! let king = maze.walker(grid::EIGHT);
//! assert_eq!(king.distances([start]).get(goal), Some(4));
//!
//! let uphill = king.with_costs(|cell| 1 + cell.col as u32);
//! let route = uphill.nearest([start], |cell| cell.col == 3).ok_or("no path")?;
//! assert_eq!((route.stops.len(), route.cost), (4, 2 + 3 + 4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod costs;
mod detours;
mod distances;
mod moves;
mod regions;
mod runs;
mod walker;

pub use costs::{CellCosts, UnitCosts};
pub use distances::Distances;
pub use moves::{EIGHT, FOUR, KNIGHT, Step};
pub use regions::{Connectivity, Labels, Regions};
pub use walker::Walker;
