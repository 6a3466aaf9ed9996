//! `judge [DIR]`: a built-in solver against every case of a folder.

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use clap::{Args, ValueEnum};
use maze_cases::{Adjustments, CaseFiles, Choices, Loader};
use maze_grading::{Report, Setters, Verdict, answer::Verifier};
use maze_report::{Judged, escape::quoted, text};
use maze_words::say;
use rayon::prelude::*;

use crate::{
    consent,
    exit::{Refusal, Result, Status},
    options::{ReadingOptions, ReportOptions, SolverName, Workers},
    terminal,
};

#[derive(Args)]
pub struct Cases {
    #[arg(default_value = "cases")]
    dir: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    solver: SolverName,
    #[arg(long)]
    bless: bool,
    #[command(flatten)]
    workers: Workers,
    #[command(flatten)]
    reading: ReadingOptions,
    #[command(flatten)]
    report: ReportOptions,
}

impl Cases {
    /// `command_like` gives the command that a word may be a misspelling of.
    pub fn run(self, command_like: fn(&str) -> Option<String>) -> Result<Status> {
        if !self.dir.is_dir() {
            return Err(Refusal::new(not_a_folder(&self.dir, command_like)));
        }
        self.workers.start()?;
        let found = maze_cases::find(&self.dir, &self.reading.choices())?;
        terminal::note_loops(&found.loops);

        let (started, progress) = (Instant::now(), terminal::progress(found.cases.len()));
        let verifier = Verifier {
            solver: self.solver.into(),
            setters: Setters::new(&found.cases, &Adjustments::default(), &consent::hire),
            bless: self.bless,
            now: &|| started.elapsed(),
        };
        let results = found.cases.par_iter().map(|case| verifier.verify(case));
        let solver = self.solver.to_possible_value();
        let reports = [Judged::from(Report {
            program: solver.map(|it| it.get_name().into()).unwrap_or_default(),
            cases: results.inspect(|_| progress.inc(1)).collect(),
            ..Report::default()
        })];
        progress.finish_and_clear();

        let results = || found.cases.iter().zip(&reports[0].cases);
        let blessed = results().filter(|(case, it)| case.answer.is_none() && it.passed());
        if let count @ 1.. = blessed.count() {
            terminal::note(say!(dir_blessed, count));
        }
        let next = match results().find(|(_, result)| !result.passed()) {
            None => say!(dir_next_run),
            Some((case, result)) => self.advice(case, result.verdict()),
        };
        (self.report).publish(&reports, || {
            text::cases(&reports[0], terminal::width(), &next)
        })
    }

    fn advice(&self, case: &CaseFiles, verdict: Verdict) -> String {
        let word = |path: &Path| quoted(&path.to_string_lossy());
        match (verdict, &case.answer) {
            (Verdict::TimeLimit, _) => {
                say!(
                    next_command,
                    command = format!("judge {} --solver bfs", word(&self.dir))
                )
            }
            (Verdict::Wrong(_), Some(answer)) if case.has_no_problem() => {
                say!(dir_next_correct_or_trust, file = word(answer))
            }
            (Verdict::Wrong(_), Some(answer)) => say!(dir_next_correct, file = word(answer)),
            (_, None) if !self.bless && case.loader().is_ok() => {
                say!(next_command, command = terminal::command_with("--bless"))
            }
            _ => say!(dir_next_mend, file = word(&case.input)),
        }
    }
}

/// What the user probably meant by `path`.
fn not_a_folder(path: &Path, command_like: fn(&str) -> Option<String>) -> String {
    let typed = path.to_string_lossy();
    let name = quoted(&typed);
    let is_maze = || {
        Loader::new(&Choices::default(), None)
            .and_then(Loader::into_mazes)
            .is_ok_and(|it| it.load(path).is_ok())
    };
    let is_text = |it| ["in", "txt", "csv", "md", "json"].contains(&it);
    match path.extension().and_then(|it| it.to_str()) {
        _ if !path.exists() && typed == "cases" => say!(dir_no_cases_folder),
        _ if !path.exists() => match command_like(&typed) {
            Some(command) => say!(dir_misspelt, name, command),
            None => say!(dir_missing, name),
        },
        Some(extension) if !is_text(extension) => say!(dir_is_program, name, arguments = name),
        None if !is_maze() => say!(dir_is_program, name, arguments = format!("-- {name}")),
        _ => say!(dir_is_maze, name),
    }
}
