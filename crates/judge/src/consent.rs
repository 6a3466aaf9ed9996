//! Asking before programs run with the user's own access, where they cannot be confined.

use std::{
    fs,
    io::{self, IsTerminal},
    path::PathBuf,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use maze_contest::general::Programs;
use maze_report::{escape::inert_line, say::files::name};
use maze_runner::{Error, Runner, Settings};
use maze_words::{all_of, say};

use crate::terminal;

/// The name of the file that stands for a yes to the user's own programs.
const MEMORY: &str = "maze-judge/run-my-programs-unconfined";

static IS_WAIVED: AtomicBool = AtomicBool::new(false);
/// The programs that were agreed to in this process. Its lock keeps two questions apart.
static AGREED: Mutex<Vec<Vec<String>>> = Mutex::new(Vec::new());

/// What is about to be run.
pub enum Subject {
    /// One program, which is taken to be the user's own.
    Own,
    /// Programs that may be anyone's, by their names.
    Others(Vec<String>),
}

impl Subject {
    pub fn of_problem(programs: &Programs) -> Self {
        Self::Others(programs.all().map(|it| name(it.1)).collect())
    }
}

/// Obeys `--no-sandbox`: nothing is confined, and nothing is asked.
pub fn waive() {
    IS_WAIVED.store(true, Ordering::Relaxed);
}

/// Where a yes to the user's own programs is kept, if one was given.
pub fn remembered() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join(MEMORY)).filter(|it| it.exists())
}

/// If it cannot be kept, the question comes again.
pub fn remember() {
    if let Some(path) = dirs::config_dir().map(|it| it.join(MEMORY)) {
        path.parent().map(fs::create_dir_all);
        fs::write(path, "").ok();
    }
}

/// A confining runner or, where there is none and the user `agrees`, one that does not confine.
pub fn runner_if(settings: Settings, agrees: impl FnOnce() -> bool) -> Result<Runner, Error> {
    let confine = !IS_WAIVED.load(Ordering::Relaxed);
    let start = |confine| {
        Runner::new(Settings {
            confine,
            ..settings.clone()
        })
    };
    match start(confine) {
        Err(Error::CannotConfine(_)) if agrees() => start(false),
        other => other,
    }
}

/// The same, with the question put in the terminal.
pub fn runner(settings: Settings, subject: Subject) -> Result<Runner, Error> {
    runner_if(settings, || {
        let mut agreed = AGREED.lock().unwrap_or_else(PoisonError::into_inner);
        match subject {
            Subject::Own if remembered().is_some() => true,
            Subject::Own => says_yes(say!(consent_own)).then(remember).is_some(),
            Subject::Others(names) if agreed.contains(&names) => true,
            Subject::Others(names) => {
                let question = say!(
                    consent_others,
                    names = all_of(names.iter().map(|it| inert_line(it)))
                );
                says_yes(question).then(|| agreed.push(names)).is_some()
            }
        }
    })
}

/// The runner for the programs that a problem names, in a command that has no options for running.
pub fn hire(programs: &Programs) -> Result<Runner, Error> {
    runner(Settings::default(), Subject::of_problem(programs))
}

fn says_yes(question: String) -> bool {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return false;
    }
    terminal::ask(&question, &say!(consent_prompt));
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).ok();
    let answer = maze_contest::text::plain(&answer).trim().to_lowercase();
    ["y", "yes", &say!(consent_yes_word)].contains(&&*answer)
}
