//! Finding where a program put its answer: on the screen, or in a file.

use std::{
    fs::{self, File},
    io::{self, Read},
    mem,
    path::{Path, PathBuf},
};

use maze_sandbox::{Execution, Outcome};

use crate::{error::Error, files::Files, walk::files_under};

/// Each is read and rated, and real programs have two or three.
const MOST_PLACES: usize = 8;

const LOG_WORDS: [&str; 7] = ["log", "debug", "dbg", "err", "error", "stderr", "trace"];
const ANSWER_PARTS: [&str; 5] = ["out", "ans", "res", "答案", "结果"];

/// How likely a place is to hold the answer, likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// The source gives it to standard output.
    Redirected,
    Screen,
    NamedAsAnswer,
    OtherFile,
    /// An answer may be empty.
    BlankScreen,
    NamedAsLog,
    EmptyFile,
}

/// A room in which a program has run.
pub struct FinishedRun<'a> {
    pub room: &'a Path,
    pub files: &'a Files,
    /// The program's own sources, if they are in the room.
    pub scripts: &'a [PathBuf],
    pub input: &'a [u8],
    pub output_limit: u64,
}

impl FinishedRun<'_> {
    /// Puts the output that `rate` thinks most of in `execution.stdout`. Ties go to the likelier.
    pub fn take_answer<R: Ord>(
        &self,
        execution: &mut Execution,
        rate: impl Fn(&[u8]) -> R,
    ) -> Result<(), Error> {
        let places = self.places(execution.stdout.trim_ascii().is_empty());
        let mut best: Option<(Option<R>, Vec<u8>)> = None;
        for file in &places {
            let output = match file {
                Some(path) => self.read(path)?,
                None => mem::take(&mut execution.stdout),
            };
            let rating = (places.len() > 1).then(|| rate(&output));
            if best.as_ref().is_none_or(|(highest, _)| rating > *highest) {
                best = Some((rating, output));
            }
        }
        execution.stdout = best.map(|(_, output)| output).unwrap_or_default();
        if execution.stdout.len() as u64 > self.output_limit {
            execution.stdout.pop();
            execution.outcome = Outcome::OutputLimit;
        }
        Ok(())
    }

    /// The files that may hold the answer, and `None` for the screen, likeliest first.
    fn places(&self, is_screen_blank: bool) -> Vec<Option<PathBuf>> {
        let folder = self.room.join(&self.files.folder);
        if let Some(path) = self.files.chosen_output.as_ref().map(|it| folder.join(it))
            && path.symlink_metadata().is_ok_and(|file| file.is_file())
        {
            return vec![Some(path)];
        } else if !self.files.are_used && !is_screen_blank {
            return vec![None];
        }
        let is_among = |names: &[PathBuf], path: &Path| {
            let mut named = names.iter().map(|name| folder.join(name));
            // A name with `..` in it is spelt otherwise in a listing.
            named.any(|it| {
                it == path
                    || it.file_name() == path.file_name()
                        && it.canonicalize().ok() == path.canonicalize().ok()
            })
        };
        let rank = |path: &Path, size: u64| {
            let is_redirected = is_among(&self.files.stdout, path);
            // Reading its copy back would slow down every program that only reads a file.
            let is_input = size == self.input.len() as u64
                && (!is_screen_blank && is_among(&self.files.inputs, path)
                    || fs::read(path).is_ok_and(|it| it == self.input));
            if is_input || self.scripts.iter().any(|it| it == path) {
                None
            } else if is_redirected {
                Some(Rank::Redirected)
            } else if is_among(&self.files.stderr, path) {
                None
            } else {
                Some(if size == 0 {
                    Rank::EmptyFile
                } else {
                    rank_by_name(path)
                })
            }
        };
        let mut places: Vec<_> = (files_under(self.room).into_iter())
            .filter_map(|(path, size)| Some((rank(&path, size)?, Some(path))))
            .collect();
        places.sort();
        places.truncate(MOST_PLACES);
        if !is_screen_blank {
            places.push((Rank::Screen, None));
        } else if places.iter().all(|(rank, _)| *rank > Rank::BlankScreen) {
            places.push((Rank::BlankScreen, None));
        }
        places.sort();
        places.into_iter().map(|(_, place)| place).collect()
    }

    /// The start of a file, to one byte past the limit.
    fn read(&self, path: &Path) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        let most = self.output_limit.saturating_add(1);
        match File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)) {
            // A file that the program made unreadable is no output, and no fault of the judge.
            Err(error) if error.kind() != io::ErrorKind::PermissionDenied => {
                Err(Error::at(path)(error))
            }
            _ => Ok(bytes),
        }
    }
}

fn rank_by_name(path: &Path) -> Rank {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let mut words = name.split(|it: char| !it.is_alphabetic());
    if words.any(|word| LOG_WORDS.contains(&word)) {
        Rank::NamedAsLog
    } else if ANSWER_PARTS.iter().any(|part| name.contains(part)) {
        Rank::NamedAsAnswer
    } else {
        Rank::OtherFile
    }
}
