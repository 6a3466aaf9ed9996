//! Which programs are run, and how.

use std::{ffi::OsString, path::PathBuf};

use clap::Args;
use maze_contest::general::Programs;
use maze_report::escape::quoted;
use maze_runner::{BuildError, Program, Runner, Settings};

use super::values::whole;
use crate::{
    consent::{self, Subject},
    exit::{Result, refuse},
};

#[derive(Args)]
pub struct Workers {
    #[arg(short, long, value_name = "N", value_parser = whole(1..=1024_u16))]
    jobs: Option<u16>,
}

impl Workers {
    pub fn start(&self) -> Result<()> {
        let Some(jobs) = self.jobs else { return Ok(()) };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.into());
        pool.build_global()
            .or_else(|error| refuse!(cannot_start_workers, cause = error.to_string()))
    }
}

#[derive(Args)]
#[command(next_help_heading = "running")]
pub struct RunningOptions {
    #[arg(long, value_name = "NAME")]
    input_file: Option<String>,
    #[arg(long, value_name = "NAME")]
    output_file: Option<String>,
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    workers: Workers,
}

impl RunningOptions {
    pub fn start(&self, subject: Subject) -> Result<Runner> {
        self.workers.start()?;
        Ok(consent::runner(self.settings(), subject)?)
    }

    /// The runner for the programs that a problem names.
    pub fn hire(&self, programs: &Programs) -> std::result::Result<Runner, maze_runner::Error> {
        consent::runner(self.settings(), Subject::of_problem(programs))
    }

    pub fn settings(&self) -> Settings {
        Settings {
            allow_read: self.allow_read.clone(),
            input_file: self.input_file.clone(),
            output_file: self.output_file.clone(),
            config: self.config.clone(),
            ..Settings::default()
        }
    }
}

/// A program as the user named it.
pub enum Submission<'a> {
    Source(PathBuf),
    Command(&'a [OsString]),
}

impl Submission<'_> {
    pub fn name(&self) -> String {
        match self {
            Self::Source(path) => match path.to_str() {
                Some(name) => name.into(),
                None => {
                    let parts = path
                        .as_os_str()
                        .as_encoded_bytes()
                        .split_inclusive(|&it| it == b'/');
                    maze_text::decode_names(&Vec::from_iter(parts)).concat()
                }
            },
            Self::Command(words) => {
                Vec::from_iter(words.iter().map(|word| quoted(&word.to_string_lossy()))).join(" ")
            }
        }
    }

    pub fn build(&self, runner: &Runner) -> std::result::Result<Program, BuildError> {
        match self {
            Self::Source(path) => runner.build(path),
            Self::Command(words) => runner.command(words),
        }
    }

    /// Its source, if that can be read.
    pub fn text(&self) -> Option<String> {
        let Self::Source(path) = self else {
            return None;
        };
        maze_cases::files::read_text(path, maze_runner::MIB).ok()
    }

    /// The files that it is made of.
    pub fn files(&self, runner: &Runner) -> Vec<PathBuf> {
        match self {
            Self::Source(path) => runner.dependencies(path),
            Self::Command(words) => words
                .iter()
                .map(PathBuf::from)
                .filter(|it| it.is_file())
                .collect(),
        }
    }

    /// The words that name it to `judge run` and `judge stress`, after `flags`.
    pub fn arguments(&self, flags: &str) -> String {
        match self {
            Self::Source(_) => format!("{}{flags}", quoted(&self.name())),
            Self::Command(_) => format!("{flags} -- {}", self.name()).trim_start().into(),
        }
    }
}
