//! Grading a class, for the command line and the page: `staging` makes programs of a student's
//! files, `marking` judges them, and `desk` keeps the results.

mod desk;
mod marking;
mod staging;

use std::path::Path;

pub use desk::Desk;
pub use marking::Marking;
use maze_class::{Class, Roster};
use maze_runner::Runner;

use crate::exit::Result;

/// The class at `path`. The roster and the folder `out` may lie within it.
pub fn read(path: &Path, roster: Option<&Path>, out: &Path, runner: &Runner) -> Result<Class> {
    let listed = roster.map(Roster::read).transpose()?;
    let apart = Vec::from_iter(roster.into_iter().chain([out]));
    let items = maze_class::read(path, &apart, &|it| runner.is_source(it))?;
    Ok(maze_class::students(items, listed.as_ref())?)
}

/// `name` as a part of a path that every system takes, and that stays in its folder.
fn file_name(name: &str) -> String {
    let is_forbidden = |it: char| it.is_control() || "/\\<>:\"|?*".contains(it);
    let safe = name.replace(is_forbidden, "_");
    let safe =
        safe[safe.ceil_char_boundary(safe.len().saturating_sub(150))..].trim_matches(['.', ' ']);
    let stem = safe.split('.').next().unwrap_or_default().to_uppercase();
    let is_device = ["", "CON", "PRN", "AUX", "NUL", "COM", "LPT"]
        .contains(&stem.trim_end_matches(char::is_numeric))
        && !stem.starts_with(char::is_numeric);
    format!("{}{safe}", if is_device { "_" } else { "" })
}
