//! From what a student handed in to the programs that may be judged.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use maze_cases::Error;
use maze_class::{Content, Item};
use maze_runner::Runner;

use super::file_name;

/// A program of a student's.
pub struct Candidate {
    /// What the student's file is called.
    pub name: String,
    /// Its source, among the student's other files.
    pub path: PathBuf,
    pub is_from_document: bool,
}

/// Writes the code of `items` into the empty `folder`. Sources come first, and no program twice.
pub fn stage(items: &[Item], folder: &Path, runner: &Runner) -> Result<Vec<Candidate>, Error> {
    let (mut sources, mut quoted) = (Vec::new(), Vec::new());
    for (number, item) in items.iter().enumerate() {
        let candidate = |path, is_from_document| Candidate {
            name: item.name(),
            path,
            is_from_document,
        };
        match &item.content {
            Content::Code(bytes) => {
                let path = folder.join("code").join(place_of(item, items));
                let path = if path.exists() {
                    folder.join(number.to_string()).join(place_of(item, items))
                } else {
                    path
                };
                write(&path, bytes)?;
                sources.extend(runner.is_source(&path).then(|| candidate(path, false)));
            }
            Content::Document(text) => {
                for (part, code) in maze_class::code_in(text).into_iter().enumerate() {
                    let path = folder.join(format!("{number}-{part}/main.{}", code.extension));
                    write(&path, code.text.as_bytes())?;
                    quoted.push(candidate(path, true));
                }
            }
            _ => {}
        }
    }
    let programs = runner.programs_among(sources.iter().map(|it| it.path.clone()).collect());
    sources.retain(|it| programs.contains(&it.path));
    sources.extend(quoted);
    let mut seen = HashSet::new();
    let texts = |it: &Candidate| {
        Vec::from_iter(
            runner
                .dependencies(&it.path)
                .iter()
                .map(|it| fs::read(it).ok()),
        )
    };
    sources.retain(|it| seen.insert((it.path.extension().map(PathBuf::from), texts(it))));
    Ok(sources)
}

/// A platform puts the student's name before that of each loose file. Files that go together need their own back.
fn place_of(item: &Item, all: &[Item]) -> PathBuf {
    let [name] = &item.path[..] else {
        return item.path.iter().map(|it| file_name(it)).collect();
    };
    let loose = || {
        all.iter()
            .filter(|it| it.path.len() == 1 && matches!(it.content, Content::Code(_)))
    };
    let ends = name.match_indices(['_', '-', ' ']).map(|it| it.0 + 1);
    let shared = ends
        .take_while(|&end| loose().all(|it| it.path[0].starts_with(&name[..end])))
        .last();
    file_name(
        &name[shared
            .filter(|&it| loose().count() > 1 && !name[it..].starts_with('.'))
            .unwrap_or(0)..],
    )
    .into()
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let made = fs::create_dir_all(path.parent().unwrap_or(path));
    (made.and_then(|()| fs::write(path, bytes))).map_err(|cause| Error::Write(path.into(), cause))
}
