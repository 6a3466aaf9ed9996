//! From a program that was built, or was not, to its report and its faulty lines.

use clap::ValueEnum;
use maze_grading::{Grader, Note, Report, Suite};
use maze_report::Judged;
use maze_runner::{BuildError, Program};

// How much is said of a source.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Explain {
    None,
    Line,
    #[default]
    Fix,
}

/// The report on the program called `name`, and that program if there is one.
pub fn graded(
    grader: &Grader,
    name: &str,
    built: Result<Program, BuildError>,
    explain: Explain,
) -> (Report, Option<Program>) {
    let program = match built {
        Ok(program) => program,
        Err(error) => return (grader.grade(name, Err::<&Program, _>(error)), None),
    };
    let (mut report, note) = rayon::join(
        || grader.grade(name, Ok(&program)),
        // It costs a second compile, and changes no score.
        || {
            program.beyond_contest(
                grader
                    .suite
                    .only_problem()
                    .filter(|_| explain != Explain::None)?
                    .id(),
            )
        },
    );
    report.notes.extend(note.map(Note::Program));
    (report, Some(program))
}

/// `text` gives the source where there is no program to ask.
pub fn explained(
    report: Report,
    program: Option<&Program>,
    suite: &Suite,
    explain: Explain,
    text: impl FnOnce() -> Option<String>,
) -> Judged {
    let findings = match program {
        _ if explain == Explain::None => Vec::new(),
        Some(program) => maze_lines::explain(program, suite, &report),
        None => Vec::from_iter(maze_lines::explain_compile_error(&report)),
    };
    let source = program.and_then(Program::source).map(String::from);
    Judged {
        report,
        findings,
        source: source.or_else(text).unwrap_or_default(),
        shows_fix: explain == Explain::Fix,
    }
}
