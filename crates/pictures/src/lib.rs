//! Draw mazes, paths and searches for the terminal and the browser.
//!
//! A [`Scene`] is a maze with its paths, as terminal text or SVG; [`Tiles`] are any other grid.
//! A [`lesson`] is a page that
//! replays BFS and DFS. Everything here turns values into text; nothing opens a file or prints.

mod lesson;
mod scene;
mod svg;
mod terminal;
mod tiles;
mod view;

pub use lesson::{TooBig, lesson};
pub use scene::Scene;
pub use tiles::Tiles;

/// A word that stands near the start of every picture, and of every page that uses [`STYLE`].
pub const SIGNATURE: &str = "maze-picture";

/// The CSS that every page starts from: type, light and dark, the classes `card` and `muted`, and
/// the colours `--page`, `--card`, `--ink`, `--muted`, `--rule`, `--wall`, `--blue`, `--orange`,
/// `--blue-tint` and `--orange-tint`.
pub const STYLE: &str = include_str!("../web/style.css");
