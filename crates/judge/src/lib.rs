//! A judge for contest mazes that says why an answer is wrong.
//!
//! This crate is the command line and the local page: it turns options into calls, and prints what comes back. To solve
//! mazes from Rust, use `maze-solvers`; to check answers, `maze-contest`.

mod class;
mod cli;
mod commands;
mod consent;
mod exit;
mod help;
mod judging;
mod options;
mod showing;
mod terminal;
mod ui;
mod usage;
mod watch;

use std::{ffi::OsString, path::Path, process::ExitCode};

/// Runs the command that `arguments` give, of which the first names the program. `cases` is the
/// folder that `gen` writes under by default.
pub fn main(arguments: Vec<OsString>, cases: &Path) -> ExitCode {
    let status = cli::Cli::parse(arguments)
        .and_then(|it| it.run(cases))
        .unwrap_or_else(|refusal| {
            terminal::error(&refusal);
            exit::Status::Trouble
        });
    ExitCode::from(status as u8)
}
