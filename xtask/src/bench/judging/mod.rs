//! The sections that time judging: of folders, of answers and of programs.

mod answers;
mod class;
mod commands;
mod grids;
mod lines;
mod programs;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;

pub use self::{
    answers::{cases, check},
    class::class,
    commands::commands,
    grids::grids,
    lines::{lines, warm},
    programs::{run, save},
};
use super::{measure::Job, workshop::Workshop};

/// `judge` with the words of `line`, and with a build cache of its own.
fn judge(workshop: &Workshop, line: &str) -> Result<Job> {
    let job = Job::new(workshop.judge()?).env("XDG_CACHE_HOME", &workshop.folder);
    Ok(line.split_whitespace().fold(job, Job::arg))
}

/// A folder of `count` cases from `judge gen` with `flags`.
fn generated(workshop: &Workshop, count: usize, flags: &str) -> Result<PathBuf> {
    let name = format!("cases-{count}{}", flags.replace(' ', ""));
    let folder = fresh(workshop, &name)?;
    let line = format!("gen --count {count} --seed {} {flags} --out", workshop.seed);
    judge(workshop, &line)?.arg(&folder).run()?;
    Ok(folder)
}

fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The path of a folder that does not exist.
fn fresh(workshop: &Workshop, name: &str) -> Result<PathBuf> {
    let folder = workshop.folder.join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    Ok(folder)
}

/// The files in `folder` whose names end in `suffix`.
fn files_in(folder: &Path, suffix: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        files.push(entry?.path());
    }
    files.retain(|file| file.to_string_lossy().ends_with(suffix));
    Ok(files)
}
