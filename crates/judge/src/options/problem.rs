//! Which problem programs are judged on.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use clap::Args;
use maze_cases::{Adjustments, Choices, Error, problem_file};
use maze_contest::{MazeProblem, Problem, problem::Header};
use maze_grading::{Hire, Setter, Suite};
use maze_report::{Say, escape::quoted, say::files::name};
use maze_solvers::{Order, Size};
use maze_words::say;

use super::values::{parsed, seconds, whole};
use crate::{
    exit::{Result, refuse},
    terminal,
};

#[derive(Args)]
#[command(next_help_heading = "problem")]
pub struct ProblemOptions {
    #[arg(long, value_name = "ID|FILE")]
    problem: Option<String>,
    #[arg(long, value_parser = parsed::<Order>)]
    order: Option<Order>,
    #[arg(long, value_name = "RxC", value_parser = parsed::<Size>)]
    size: Option<Size>,
    #[arg(long, value_name = "FORM", value_parser = parsed::<Header>)]
    header: Option<Header>,
    #[arg(long)]
    spaced: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = whole(MazeProblem::MEMORY_LIMITS_MIB))]
    memory_limit: Option<u64>,
}

impl ProblemOptions {
    /// Whether a problem was named.
    pub fn is_named(&self) -> bool {
        self.problem.is_some()
    }

    /// The problem whose built-in suite is meant.
    pub fn problem(&self) -> Result<Problem> {
        self.problem_or(None)
    }

    /// The same, with this `default` in place of the usual one.
    pub fn problem_or(&self, default: Option<&str>) -> Result<Problem> {
        let mut choices = self.choices();
        choices.problem = choices.problem.or(default.map(String::from));
        Ok((self.adjustments()).applied_to(&choices.problem_or_default()?)?)
    }

    /// The cases under `folder`, or without one the problem's built-in suite.
    pub fn suite(&self, folder: Option<&Path>, hire: Hire) -> Result<Suite> {
        let Some(folder) = folder else {
            let suite = Suite::built_in(&Setter::new(self.problem()?, hire)?)?;
            if let Some((size, problem)) = suite.stops_at() {
                terminal::note(say!(
                    suite_stops_at,
                    size,
                    why = Error::no_maze(problem).say()
                ));
            }
            return Ok(suite);
        };
        if !folder.exists() {
            refuse!(cases_no_folder, name = name(folder));
        }
        let found = maze_cases::find(folder, &self.choices())?;
        terminal::note_loops(&found.loops);
        Ok(Suite::of_files(&found.cases, &self.adjustments(), hire))
    }

    /// The problem files that [`Self::suite`] reads, and the sources that they name.
    pub fn files(&self, folder: Option<&Path>) -> Vec<PathBuf> {
        let files = match (&self.problem, folder) {
            (Some(name), _) => Vec::from_iter(problem_file::named_by(name)),
            (None, Some(folder)) => problem_file::for_cases_under(folder),
            (None, None) => Vec::new(),
        };
        let problems = files.iter().filter_map(|it| problem_file::read(it).ok());
        let programs =
            problems.flat_map(|it| Vec::from_iter(it.programs().all().map(|it| it.1.clone())));
        files.iter().cloned().chain(programs).collect()
    }

    /// The flags that choose the same mazes and limits again, each after a space.
    pub fn flags(&self) -> String {
        let flags = [
            (self.problem.as_deref()).map(|it| format!(" --problem {}", quoted(it))),
            self.order.map(|order| format!(" --order {order}")),
            self.size
                .map(|it| format!(" --size {}x{}", it.rows, it.cols)),
            self.header.map(|it| format!(" --header {}", it.name())),
            self.spaced.then(|| " --spaced".into()),
            self.time_limit
                .map(|it| format!(" --time-limit {}", it.as_secs_f64())),
            self.memory_limit.map(|it| format!(" --memory-limit {it}")),
        ];
        flags.into_iter().flatten().collect()
    }

    fn choices(&self) -> Choices {
        Choices {
            problem: self.problem.clone(),
            order: self.order,
            size: self.size,
            ..Choices::default()
        }
    }

    fn adjustments(&self) -> Adjustments {
        Adjustments {
            header: self.header,
            spaced: self.spaced,
            time_limit: self.time_limit,
            memory_limit_mib: self.memory_limit,
        }
    }
}
