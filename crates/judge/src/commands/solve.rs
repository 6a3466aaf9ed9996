//! `judge solve`

use std::path::PathBuf;

use clap::Args;
use maze_cases::Loader;
use maze_grading::Setter;

use crate::{
    consent,
    exit::{Result, Status},
    options::{ReadingOptions, SolverName, load_beyond_doubt},
    terminal,
};

#[derive(Args)]
pub struct Solve {
    #[arg(default_value = "-")]
    maze: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    solver: SolverName,
    #[command(flatten)]
    reading: ReadingOptions,
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let loader = match self.reading.loader_for(&self.maze)? {
            Loader::Mazes(loader) => loader,
            Loader::Text(problem) => {
                let answer = Setter::new(problem, &consent::hire)?
                    .case_in(&self.maze)?
                    .into_answer();
                return terminal::print_raw(|out| out.write_all(answer.as_bytes()))
                    .map(|()| Status::Right);
            }
        };
        let input = load_beyond_doubt(&loader, &self.maze)?;
        let solutions = maze_cases::solve(&loader.problem, &input, self.solver.into())?;
        terminal::print_raw(|out| {
            let mut mazes = input.iter().zip(&solutions);
            mazes.try_for_each(|(it, solution)| {
                loader.problem.write_answer(out, it.ends.start, solution)
            })
        })?;
        Ok(Status::Right)
    }
}
