//! Finding and reading problem files.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use maze_contest::Problem;

use crate::{
    error::{Error, Result},
    files::{self, MIB},
    walk::{HIDDEN_PROBLEM_FILE, walk},
};

/// The file that sets the problem for its folder.
pub const NAME: &str = "problem.toml";

/// The problem that `name` stands for: an id, a file, a folder, or what people call a built-in one.
pub fn load(name: &str) -> Result<Problem> {
    match named_by(name) {
        Some(file) => read(&file),
        None => Problem::recognised(name).map_err(Error::UnknownProblem),
    }
}

/// The file that [`load`] would read.
pub fn named_by(name: &str) -> Option<PathBuf> {
    let path = Path::new(name);
    if Problem::builtin(name).is_ok() {
        return None;
    }
    within(path).or_else(|| (path.is_file() || name.ends_with(".toml")).then(|| path.into()))
}

pub(crate) fn is_name(name: &OsStr) -> bool {
    name == NAME || name == HIDDEN_PROBLEM_FILE
}

/// The file in `folder` that sets its problem.
pub fn within(folder: &Path) -> Option<PathBuf> {
    let files = [NAME, HIDDEN_PROBLEM_FILE].map(|name| folder.join(name));
    files.into_iter().find(|file| file.is_file())
}

/// The problem file that governs `folder` from outside it.
pub fn above(folder: &Path) -> Option<PathBuf> {
    let whole = folder
        .canonicalize()
        .or_else(|_| std::path::absolute(folder));
    whole.ok()?.ancestors().skip(1).find_map(within)
}

/// Every problem file that governs a case under `folder`.
pub fn for_cases_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = walk(folder).files;
    files.retain(|path| path.file_name().is_some_and(is_name));
    files.extend(above(folder));
    files
}

/// The problem in a file. Its id is the file's name or, for a `problem.toml`, the folder's.
pub fn read(path: &Path) -> Result<Problem> {
    let text = files::read_text(path, MIB)?;
    let whole = std::path::absolute(path).map_err(|cause| Error::Read(path.into(), cause))?;
    let namesake = whole
        .parent()
        .filter(|_| path.file_name().is_some_and(is_name));
    let id = namesake
        .map_or(path.file_stem(), Path::file_name)
        .unwrap_or_default();
    let problem = Problem::from_toml(&id.to_string_lossy(), &text);
    let problem = problem.map_err(|it| Error::syntax(path, &text, it))?;
    let mut programs = problem.programs();
    programs.locate_in(path.parent().unwrap_or(path));
    Ok(problem.with_programs(programs))
}
