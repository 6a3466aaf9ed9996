//! `judge export`

use std::{path::PathBuf, sync::Arc};

use clap::{Args, ValueEnum};
use maze_export::{Contents, Destination, Target};
use maze_report::{Say, escape::inert_line, say::files::name, style::indented};
use maze_words::say;

use crate::{
    consent,
    exit::{Refusal, Result, Status},
    options::ProblemOptions,
    terminal,
};

#[derive(Args)]
pub struct Export {
    #[arg(long, value_name = "JUDGE")]
    to: TargetName,
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    problem: ProblemOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum TargetName {
    Icpc,
    Hydro,
    Luogu,
    Plain,
}

impl Export {
    pub fn run(self) -> Result<Status> {
        let target = match self.to {
            TargetName::Icpc => Target::Icpc,
            TargetName::Hydro => Target::Hydro,
            TargetName::Luogu => Target::Luogu,
            TargetName::Plain => Target::Plain,
        };
        let destination = Destination::new(&self.out, target)?;
        let suite = self.problem.suite(self.cases.as_deref(), &consent::hire)?;
        let broken = suite
            .entries
            .iter()
            .filter_map(|entry| entry.as_ref().err());
        let broken = broken
            .map(|(name, trouble)| say!(labelled, label = inert_line(name), text = trouble.say()));
        if let broken @ [_, ..] = &Vec::from_iter(broken)[..] {
            let heading = say!(exported_nothing, count = broken.len());
            return Err(Refusal::new(format!(
                "{heading}\n{}",
                indented(&broken.join("\n")).trim_end()
            )));
        }
        let cases = suite
            .entries
            .into_iter()
            .flatten()
            .map(Arc::unwrap_or_clone);
        let package = target.package(Contents::new(cases.collect(), suite.is_built_in)?)?;
        destination.write(&package)?;

        terminal::print(
            &(say!(exported, count = package.case_count, name = name(&self.out)) + "\n"),
        )?;
        for note in package.notes.iter().chain(&destination.note()) {
            terminal::note(note.say());
        }
        Ok(Status::Right)
    }
}
