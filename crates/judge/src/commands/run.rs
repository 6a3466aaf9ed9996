//! `judge run`

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use clap::Args;
use maze_cases::Error;
use maze_contest::Case;
use maze_grading::{CaseResult, Effort, Grader, Outcome, Report, Runnable, Trouble, Verdict};
use maze_report::{
    Judged,
    say::{files::name, results},
    text,
};
use maze_runner::{BuildError, Program, Runner};
use maze_words::say;
use rayon::prelude::*;

use crate::{
    consent::Subject,
    exit::{Result, Status, refuse},
    judging::{Explain, explained, graded},
    options::{ProblemOptions, ReportOptions, RunningOptions, Submission},
    terminal,
    watch::Watch,
};

#[derive(Args)]
pub struct Run {
    #[arg(value_name = "SOURCE", required_unless_present = "command")]
    sources: Vec<PathBuf>,
    #[arg(last = true, conflicts_with = "sources")]
    command: Vec<OsString>,
    #[arg(long, value_name = "DIR|FILE", conflicts_with_all = ["header", "spaced"])]
    cases: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    #[arg(long, value_enum, value_name = "HOW", default_value_t)]
    explain: Explain,
    #[arg(long)]
    watch: bool,
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    problem: ProblemOptions,
    #[command(flatten)]
    running: RunningOptions,
    #[command(flatten)]
    report: ReportOptions,
}

impl Run {
    pub fn run(self) -> Result<Status> {
        let runner = self.running.start(match self.is_class() {
            true => Subject::Others(self.sources.iter().map(|it| name(it)).collect()),
            false => Subject::Own,
        })?;
        let mut submissions = self.submissions(&runner)?;
        if !self.watch {
            return self.judge(&runner, &submissions);
        }
        let mut watch = self.watch(&runner, &submissions)?;
        self.judge(&runner, &submissions)?;
        loop {
            terminal::note(say!(run_watching));
            watch.wait();
            // A source may be gone for a moment while an editor replaces it.
            match self.submissions(&runner) {
                Ok(found) => submissions = found,
                Err(refusal) => terminal::error(&refusal),
            }
            watch = self.watch(&runner, &submissions)?;
            if let Err(refusal) = self.judge(&runner, &submissions) {
                terminal::error(&refusal);
            }
        }
    }

    fn is_class(&self) -> bool {
        self.sources.len() > 1 || self.sources.iter().any(|path| path.is_dir())
    }

    fn judge(&self, runner: &Runner, submissions: &[Submission]) -> Result<Status> {
        let is_class = self.is_class();
        let (suite, lone_program) = rayon::join(
            || {
                self.problem
                    .suite(self.cases.as_deref(), &|it| self.running.hire(it))
            },
            || (!is_class).then(|| submissions[0].build(runner)),
        );
        let mut suite = suite?;
        if let Some(name) = self.case.as_ref().filter(|name| !suite.keep_only(name)) {
            refuse!(run_no_such_case, name);
        }
        let suite = &suite;
        let progress = terminal::progress(submissions.len() * suite.entries.len());
        let grader = Grader {
            suite,
            effort: match self.keep_going {
                true => Effort::Every,
                false if !is_class && self.report.is_text_alone() => Effort::Quick,
                false => Effort::Scored,
            },
            on_progress: &|_| progress.inc(1),
        };
        let Some(built) = lone_program else {
            let judge = |each: &Submission| {
                let (report, program) =
                    graded(&grader, &each.name(), each.build(runner), self.explain);
                explained(report, program.as_ref(), suite, self.explain, || {
                    each.text()
                })
            };
            let reports: Vec<_> = submissions.par_iter().with_max_len(1).map(judge).collect();
            progress.finish_and_clear();
            let next = if self.report.html.is_some() {
                say!(run_page_draws)
            } else {
                say!(run_next_page)
            };
            return self
                .report
                .publish(&reports, || text::class(&reports, &next));
        };
        // Naming what is no program is a slip of the command, and gets no report.
        if let Err(
            error @ (BuildError::UnknownLanguage { .. }
            | BuildError::BadCommand { .. }
            | BuildError::Unreadable { .. }),
        ) = built
        {
            return Err(error.into());
        }
        let (report, program) = graded(&grader, &submissions[0].name(), built, self.explain);
        progress.finish_and_clear();
        results::notes(&report).iter().for_each(terminal::note);
        if let (Some(program), Some(case)) = (
            &program,
            suite.cases().next().filter(|_| self.case.is_some()),
        ) {
            return self.show_case(report, program, case);
        }

        // The verdict comes at once, and the line when it has been found.
        let mut verdicts = text::verdicts(&report);
        if self.report.is_text_on_screen() {
            terminal::print(&std::mem::take(&mut verdicts))?;
        }
        let spinner = terminal::spinner(say!(finding_searching));
        let judged = [explained(
            report,
            program.as_ref(),
            suite,
            self.explain,
            || submissions[0].text(),
        )];
        spinner.finish_and_clear();
        let next = self.advice(&submissions[0], &judged[0]);
        self.report.publish(&judged, || {
            verdicts + &text::explanation(&judged[0], terminal::width(), &next)
        })
    }

    fn show_case(&self, report: Report, program: &Program, case: &Case) -> Result<Status> {
        // Outputs are not kept, so it is asked once more.
        let execution = Runnable::run(program, case, &maze_grading::limits(case))?;
        let printed = String::from_utf8_lossy(&execution.stdout);
        let judged = [Judged::from(Report {
            problem: None,
            ..report
        })];
        self.report.publish(&judged, || {
            text::one_case(&judged[0], case, &printed, terminal::width())
        })
    }

    fn submissions(&self, runner: &Runner) -> Result<Vec<Submission<'_>>> {
        if !self.command.is_empty() {
            return Ok(vec![Submission::Command(&self.command)]);
        }
        let mut sources = Vec::new();
        for path in &self.sources {
            match path.is_dir() {
                true => sources.extend(sources_under(path, runner)?),
                false => sources.push(path.clone()),
            }
        }
        Ok(sources.into_iter().map(Submission::Source).collect())
    }

    fn advice(&self, submission: &Submission, report: &Judged) -> String {
        let may_shrink = |verdict: Verdict| {
            let is_plain = verdict == Verdict::CompileError || verdict.is_cosmetic();
            !is_plain && report.causes.is_empty() && self.cases.is_none()
        };
        let slowest = report.cases.iter().filter_map(|case| case.time).max();
        match report
            .groups()
            .first()
            .map(|group| group.smallest.verdict())
        {
            _ if report.fixed_answer.is_some() => say!(run_next_read),
            None => say!(
                run_slowest,
                ms = slowest.unwrap_or_default().as_millis() as u64
            ),
            Some(Verdict::Fail)
                if !self.problem.is_named() && report.failures().any(may_be_of_other_problem) =>
            {
                say!(run_next_trust)
            }
            Some(Verdict::Fail) => say!(run_next_broken),
            Some(_) if self.watch => say!(run_next_save),
            Some(_) if let Some(case) = report.findings.iter().find_map(|it| it.case.as_ref()) => {
                say!(
                    run_next_case,
                    name = maze_report::escape::quoted(&case.name),
                    maze = case.mazes().is_some()
                )
            }
            Some(verdict) if may_shrink(verdict) => {
                say!(
                    run_next_stress,
                    arguments = submission.arguments(&self.problem.flags())
                )
            }
            Some(_) => say!(run_next_watch),
        }
    }

    fn watch(&self, runner: &Runner, submissions: &[Submission]) -> Result<Watch> {
        let programs = submissions.iter().flat_map(|it| it.files(runner));
        let paths = programs.chain(self.problem.files(self.cases.as_deref()));
        Watch::new(paths.chain(self.sources.iter().cloned()))
            .or_else(|error| refuse!(run_cannot_watch, cause = error.to_string()))
    }
}

fn may_be_of_other_problem(case: &CaseResult) -> bool {
    let Outcome::Broken(trouble) = &case.outcome else {
        return false;
    };
    matches!(
        &**trouble,
        Trouble::Case(Error::WrongAnswer(_) | Error::Maze(..))
    )
}

/// The sources under `root`. What cannot be read counts as one, so that it gets a row that says so.
fn sources_under(root: &Path, runner: &Runner) -> Result<Vec<PathBuf>> {
    let walk = maze_cases::walk(root);
    terminal::note_loops(&walk.loops);
    let paths = walk
        .unreadable
        .into_iter()
        .map(|(path, _)| path)
        .chain(walk.files);
    let (mut sources, others): (Vec<_>, Vec<_>) =
        paths.partition(|path| runner.is_source(path) || path.is_dir());
    if sources.is_empty() {
        refuse!(run_no_source, name = name(root));
    }
    // A submission saved as `a.cpp.txt` or left in an archive must not vanish from a class unseen.
    let is_archive = |path: &Path| {
        ["zip", "rar", "7z", "gz"]
            .iter()
            .any(|it| path.extension() == Some(it.as_ref()))
    };
    for path in others {
        if is_archive(&path) || runner.is_source(&path.with_extension("")) {
            terminal::note(say!(run_passed_over, name = name(&path)));
        }
    }
    sources.sort_by(|a, b| alphanumeric_sort::compare_path(a, b));
    Ok(runner.programs_among(sources))
}
