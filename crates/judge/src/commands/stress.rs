//! `judge stress`

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::Args;
use maze_cases::files;
use maze_contest::{
    Case, Problem,
    general::{ANY, Programs},
};
use maze_grading::{Failure, Hunt, Hunter, Outcome, Setter, Verdict};
use maze_report::{
    Say,
    escape::inert,
    say::files::name,
    style::{GOOD, indented, styled},
    text,
};
use maze_runner::BuildError;
use maze_solvers::Size;
use maze_words::say;

use crate::{
    consent::Subject,
    exit::{Refusal, Result, Status},
    options::{ProblemOptions, RunningOptions, Submission, fresh_seed, seconds, whole},
    terminal,
};

/// Shrinking gets this long, however short the hunt.
const LEAST_SHRINKING: Duration = Duration::from_secs(4);
/// The most lines of an input that are printed.
const INPUT_LINES: usize = 40;

#[derive(Args)]
pub struct Stress {
    #[arg(required_unless_present = "command")]
    source: Option<PathBuf>,
    #[arg(last = true, conflicts_with = "source")]
    command: Vec<OsString>,
    #[arg(long, value_name = "SOURCE")]
    against: Option<PathBuf>,
    #[arg(long = "gen", value_name = "SOURCE")]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "SOURCE")]
    checker: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, requires = "save")]
    force: bool,
    #[command(flatten)]
    problem: ProblemOptions,
    #[command(flatten)]
    running: RunningOptions,
}

impl Stress {
    pub fn run(self) -> Result<Status> {
        let problem = self.problem()?;
        let runner = self.running.start(Subject::Own)?;
        let submission =
            (self.source.clone()).map_or(Submission::Command(&self.command), Submission::Source);
        let (setter, built) = rayon::join(
            || Setter::new(problem, &|it| self.running.hire(it)),
            || submission.build(&runner),
        );
        let setter = setter?;
        let program = match built {
            Err(BuildError::DoesNotCompile(error)) => {
                let label = text::label(Verdict::CompileError);
                terminal::print(&format!("{label}\n{}", indented(&inert(&error.say()))))?;
                return Ok(Status::Wrong);
            }
            other => other?,
        };
        program
            .notes()
            .iter()
            .map(Say::say)
            .for_each(terminal::note);

        let hunter = Hunter {
            program: &program,
            setter: &setter,
        };
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let Hunt {
            tried: count,
            failure,
        } = hunter.hunt(seed, lasting(self.seconds))?;
        let seed = seed.to_string();
        let Some(failure) = failure else {
            let result = styled(GOOD, say!(stress_none));
            terminal::print(&(say!(stress_survived, result, count, seed) + "\n"))?;
            return Ok(Status::Right);
        };
        if let Outcome::Broken(trouble) = &failure.result.outcome {
            return Err(Refusal::new(trouble.say()));
        }
        let first = match size_of(&failure.case) {
            Some(size) => say!(stress_found, size, count, seed),
            None => say!(
                stress_found_input,
                lines = failure.case.text.lines().count(),
                count,
                seed
            ),
        };
        let failure = hunter.shrink(failure, lasting(self.seconds.max(LEAST_SHRINKING)));
        terminal::print(&shown(&failure))?;

        let second = match &self.save {
            Some(path) => say!(stress_next_debug, name = name(path)),
            None => say!(stress_next_save),
        };
        let case = failure.case.clone();
        let cause = text::cause(&hunter.explain(failure));
        terminal::print(&format!(
            "\n{cause}{}\n",
            say!(two_sentences, first, second)
        ))?;
        if let Some(path) = &self.save {
            self.save(path, &case)?;
        }
        Ok(Status::Wrong)
    }

    /// With the user's own reference and generator, no problem need be named.
    fn problem(&self) -> Result<Problem> {
        let is_own = self.against.is_some() && self.generator.is_some();
        let problem = self.problem.problem_or(is_own.then_some(ANY))?;
        Ok(problem.with_programs(Programs {
            reference: self.against.clone(),
            generator: self.generator.clone(),
            checker: self.checker.clone(),
        }))
    }

    fn save(&self, path: &Path, case: &Case) -> Result<()> {
        files::create(path, case.text.as_bytes(), self.force)?;
        if path.extension().is_some_and(|it| it == "in") {
            files::create(
                &path.with_extension("ans"),
                case.answer().as_bytes(),
                self.force,
            )?;
        }
        terminal::note(say!(stress_saved, name = name(path)));
        Ok(())
    }
}

/// Tells whether less than `time` has passed since this call.
fn lasting(time: Duration) -> impl Fn() -> bool {
    let started = Instant::now();
    move || started.elapsed() < time
}

/// The size of a case's first maze, or of its largest grid.
fn size_of(case: &Case) -> Option<Size> {
    let of_mazes = case.mazes().map(|it| it.input[0].size());
    of_mazes.or_else(|| Some(case.grids()?.1.size()))
}

fn shown(Failure { case, result, .. }: &Failure) -> String {
    let verdict = text::label(result.verdict());
    let mut text = match case.mazes().map(|it| &it.input[0].maze) {
        Some(maze) => say!(
            stress_heading,
            verdict,
            size = maze.size(),
            open = maze.count_open()
        ),
        None => verdict,
    } + "\n";
    text += &text::whole(&Default::default(), result, terminal::width());
    if case.text.lines().count() <= INPUT_LINES
        && case.text.lines().all(|it| it.len() <= 4 * INPUT_LINES)
    {
        text += &format!("\n{}\n{}", say!(stress_input), indented(&inert(&case.text)));
    }
    text
}
