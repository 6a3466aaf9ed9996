//! `judge count`

use std::path::PathBuf;

use clap::Args;
use maze_contest::Puzzle;
use maze_solvers::count::{self, Budget};
use maze_words::say;

use crate::{
    exit::{Result, Status},
    options::ReadingOptions,
    terminal,
};

#[derive(Args)]
pub struct Count {
    #[arg(default_value = "-")]
    maze: PathBuf,
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    reading: ReadingOptions,
}

impl Count {
    pub fn run(self) -> Result<Status> {
        let loader = self.reading.loader_for(&self.maze)?.into_mazes()?;
        for Puzzle { maze, ends } in loader.load(&self.maze)? {
            if !maze.is_open(ends.start) {
                terminal::note(say!(count_walled_start, start = ends.start));
            }
            let count = match self.all {
                true => count::simple_paths(&maze, ends, Budget::DEFAULT)?,
                false => count::shortest_paths(&maze, ends),
            };
            terminal::print(&format!("{count}\n"))?;
        }
        Ok(Status::Right)
    }
}
