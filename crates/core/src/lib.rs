//! Read grid mazes, find their smallest shortest path and count their paths.
//!
//! ```
//! use maze_solvers::{Cell, Ends, Maze, Order, count, fast};
//!
//! let maze: Maze = "010000\n000100\n001001\n110000".parse()?;
//! let path = fast::solve(&maze, maze.corners(), Order::DLRU).ok_or("no path")?;
//! assert_eq!(path.to_string(), "DRRURRDDDR");
//!
//! let ends = Ends { start: Cell::new(2, 0), goal: Cell::new(1, 1) };
//! assert_eq!(count::shortest_paths(&maze, ends), 2_u32.into());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | build a maze from your own grid | [`Maze::from_fn`] |
//! | read one from a file, in any usual form | [`read`] |
//! | find the path | [`fast`]; [`bfs`] and [`dfs`] are the textbook versions |
//! | count paths | [`count`] |
//!
//! Nothing here opens a file or prints.

pub mod bfs;
pub mod count;
pub mod dfs;
pub mod fast;
pub mod grid;
pub mod read;
pub mod search;

mod bits;
mod buffer;
#[cfg(test)]
mod dice;
mod direction;
mod geometry;
mod maze;
mod path;
mod walk;

pub use direction::{Direction, Order, ParseOrderError};
pub use geometry::{Cell, Ends, ParsePairError, Size};
pub use maze::{Maze, ShapeError};
pub use path::{ParsePathError, Path};
