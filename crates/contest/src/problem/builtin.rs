//! The maze problems that ship with the judge.

use super::{
    checked::MazeProblem,
    file::open_builtin,
    names::{Builtin, MAZES, UnknownProblem},
};

impl MazeProblem {
    /// The built-in maze problem whose id is exactly `id`.
    ///
    /// # Errors
    ///
    /// If there is none; the error suggests the nearest.
    pub fn builtin(id: &str) -> Result<Self, UnknownProblem> {
        Builtin::maze_with_id(id).map(|it| open_builtin(&it))
    }

    /// Every built-in maze problem.
    pub fn builtins() -> impl Iterator<Item = Self> {
        MAZES.iter().map(open_builtin)
    }
}
