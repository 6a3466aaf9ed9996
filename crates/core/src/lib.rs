//! Read grid mazes, find their paths, distances and regions, and count their paths.
//!
//! ```
//! use maze_solvers::{Cell, Maze, Order, fast, grid};
//!
//! let maze = Maze::from_rows(["010000", "000100", "001001", "110000"], |it| it == '0')?;
//! let path = fast::solve(&maze, maze.corners(), Order::DLRU).ok_or("no path")?;
//! assert_eq!(path.to_string(), "DRRURRDDDR");
//!
//! let distances = maze.walker(grid::EIGHT).distances([Cell::new(0, 0)]);
//! assert_eq!(distances.get(Cell::new(3, 5)), Some(5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | build a maze from your own grid | [`Maze::from_fn`], [`Maze::from_rows`] |
//! | read one from a file, in any usual form | [`read`] |
//! | find the path | [`fast`]; [`bfs`] and [`dfs`] are the textbook versions |
//! | find distances, nearest goals and regions, by any moves and costs | [`grid`] |
//! | search states of your own | [`search`] |
//! | count paths | [`count`] |
//!
//! The modules `read` and `count` are behind default features of those names. The feature `serde`
//! serialises mazes, paths and the small value types.
//!
//! Nothing here opens a file or prints.

pub mod bfs;
#[cfg(feature = "count")]
pub mod count;
pub mod dfs;
pub mod fast;
pub mod grid;
#[cfg(feature = "read")]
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
#[cfg(feature = "serde")]
mod serial;
mod walk;

pub use direction::{Direction, Order, ParseOrderError};
pub use geometry::{Cell, Ends, ParsePairError, Size};
pub use maze::{Maze, ShapeError};
pub use path::{ParsePathError, Path};
