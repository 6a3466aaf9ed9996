//! The commands.

use std::{ffi::OsString, path::Path};

use clap::{CommandFactory, Parser, Subcommand};
use maze_words::Language;

use crate::{
    commands::{
        cases::Cases,
        check::Check,
        count::Count,
        doctor::Doctor,
        export::Export,
        generate::Generate,
        grade::Grade,
        problems::Problems,
        run::Run,
        show::Show,
        solve::Solve,
        stress::Stress,
        ui::{self, Ui},
    },
    consent,
    exit::{Refusal, Result, Status, refuse},
    help, terminal, usage,
};

#[derive(Parser)]
#[command(name = "judge", version, args_conflicts_with_subcommands = true)]
// A remedy is added to the command as it was typed, which may have that option already.
#[command(args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    cases: Cases,
    #[arg(long, global = true, help_heading = "everywhere", value_parser = Language::ALL.map(Language::code))]
    lang: Option<String>,
    #[arg(long, global = true, help_heading = "everywhere")]
    no_sandbox: bool,
}

// Deferred, so that a start builds the options of one command and not of all.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Ui(Ui),
    Run(Run),
    Grade(Grade),
    Stress(Stress),
    Solve(Solve),
    Check(Check),
    Count(Count),
    Show(Show),
    Problems(Problems),
    Export(Export),
    Gen(Generate),
    Doctor(Doctor),
    Completions { shell: clap_complete::Shell },
}

impl Cli {
    /// Parses `arguments`, and chooses the language. If they ask for help, it prints that and exits.
    pub fn parse(mut arguments: Vec<OsString>) -> Result<Self> {
        take_language(&mut arguments)
            .unwrap_or_else(Language::of_system)
            .choose();
        if arguments.len() == 1 && ui::was_double_clicked() {
            arguments.push("ui".into());
        }
        let error = match Self::try_parse_from(&arguments) {
            Ok(parsed) => return Ok(parsed),
            Err(error) => error,
        };
        let command = help::described(Self::command());
        if !error.use_stderr() {
            command
                .try_get_matches_from(arguments)
                .err()
                .unwrap_or(error)
                .exit();
        }
        if let [_, first, later @ ..] = &arguments[..]
            && first.as_encoded_bytes().starts_with(b"-")
            && let Some(name) = later
                .iter()
                .find(|it| command.find_subcommand(it).is_some())
        {
            refuse!(command_comes_first, name = name.to_string_lossy());
        }
        Err(Refusal::new(usage::mistake(&error)))
    }

    pub fn run(self, cases: &Path) -> Result<Status> {
        if self.no_sandbox {
            consent::waive();
        }
        match self.command {
            None => self.cases.run(command_like),
            Some(Command::Ui(command)) => command.run(),
            Some(Command::Doctor(command)) => command.run(),
            Some(Command::Run(command)) => command.run(),
            Some(Command::Grade(command)) => command.run(),
            Some(Command::Stress(command)) => command.run(),
            Some(Command::Solve(command)) => command.run(),
            Some(Command::Check(command)) => command.run(),
            Some(Command::Count(command)) => command.run(),
            Some(Command::Show(command)) => command.run(),
            Some(Command::Problems(command)) => command.run(),
            Some(Command::Export(command)) => command.run(),
            Some(Command::Gen(command)) => command.run(cases),
            Some(Command::Completions { shell }) => {
                let (mut command, mut script) = (help::described(Self::command()), Vec::new());
                clap_complete::generate(shell, &mut command, "judge", &mut script);
                terminal::print_raw(|out| out.write_all(&script))?;
                Ok(Status::Right)
            }
        }
    }
}

/// Takes `--lang` out, wherever it stands: the parser's own messages need it first.
fn take_language(arguments: &mut Vec<OsString>) -> Option<Language> {
    let mut options = arguments.iter().take_while(|it| *it != "--").enumerate();
    let (place, tag) =
        options.find_map(|(at, word)| match word.to_str()?.strip_prefix("--lang")? {
            "" => Some((at..at + 2, arguments.get(at + 1)?.to_str()?)),
            rest => Some((at..at + 1, rest.strip_prefix('=')?)),
        })?;
    let language = Language::of_tag(tag)?;
    arguments.drain(place);
    take_language(arguments).or(Some(language))
}

/// The command that `word` is a likely misspelling of.
fn command_like(word: &str) -> Option<String> {
    let command = Cli::command();
    let mut names = command.get_subcommands().map(|it| it.get_name().to_owned());
    names.find(|name| strsim::damerau_levenshtein(name, word) <= 1 || word.starts_with(name))
}

#[test]
fn every_command_and_option_has_help() {
    let judge = help::described(Cli::command());
    for command in judge.get_subcommands().chain([&judge]) {
        assert!(command.get_about().is_some(), "{command}");
        for option in command.get_arguments() {
            assert!(option.get_help().is_some(), "{command} {option}");
        }
    }
}
