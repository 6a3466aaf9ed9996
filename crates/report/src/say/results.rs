//! What came of a case, and of a program.

use maze_grading::{CaseResult, Note, Outcome, Report, Stop, Trouble, Verdict};
use maze_runner::{Clock, CompileError, Limits, MIB};
use maze_words::say;

use super::{answers, files::name};
use crate::Say;

/// What went wrong in a case, in one line.
pub fn headline(case: &CaseResult) -> String {
    let text = match &case.outcome {
        Outcome::NotCompiled(error) => compile_headline(error),
        _ => message(case).unwrap_or_default(),
    };
    text.lines().next().unwrap_or_default().into()
}

pub(super) fn compile_headline(error: &CompileError) -> String {
    (error.explanation.as_ref()).map_or_else(|| error.first_error.clone(), Say::say)
}

/// What went wrong in a case.
pub fn message(case: &CaseResult) -> Option<String> {
    Some(match &case.outcome {
        Outcome::Accepted(_) => return None,
        Outcome::Wrong(wrong) => wrong.say(),
        Outcome::Stopped(stop) => stop.say(),
        Outcome::NotCompiled(error) => error.say(),
        Outcome::GaveUp(error) => error.say(),
        Outcome::Broken(trouble) => trouble.say(),
    })
}

/// The same with what this case alone suggests, unless its `report` has shown more.
pub fn message_in(report: &Report, case: &CaseResult) -> Option<String> {
    let first = message(case)?;
    let is_superseded = (!report.causes.is_empty() && report.is_conclusive())
        || report
            .fixed_answer
            .is_some_and(|it| it.is_for_another_maze());
    Some(match case.fault().and_then(answers::hint) {
        Some(second) if !is_superseded => say!(two_sentences, first, second),
        _ => first,
    })
}

/// Why a program fails, or what was seen of one that has one answer.
pub fn cause(report: &Report) -> Option<String> {
    let fixed = report.fixed_answer.map(|seen| seen.say());
    let compiler = || match &report.cases.first()?.outcome {
        Outcome::NotCompiled(error) => Some(compile_headline(error)),
        _ => None,
    };
    let causes = report.causes.iter().map(Say::say);
    fixed
        .or(causes.reduce(|first, second| say!(two_clauses, first, second)))
        .or_else(compiler)
}

/// The same where the compiler's own message is shown too, after a label that says how sure it is.
pub fn found_cause(report: &Report) -> Option<(Option<String>, String)> {
    let is_fixed = report.fixed_answer.is_some();
    let label = (report.failed() > 0).then(|| match report.is_conclusive() || is_fixed {
        true => say!(text_cause),
        false => say!(text_likely_cause),
    });
    Some((
        label,
        cause(report).filter(|_| !report.causes.is_empty() || is_fixed)?,
    ))
}

/// What a verdict's code stands for.
pub fn verdict_name(verdict: Verdict) -> String {
    say!(verdict_name, code = verdict.code())
}

/// One line for a table: the cause, or else the leading failure.
pub fn gist(report: &Report) -> String {
    let leading = report.groups().first().map(|group| {
        let reason = group
            .smallest
            .verdict()
            .reason()
            .filter(|it| !it.is_cosmetic());
        let text = headline(group.smallest);
        reason
            .map(|it| say!(labelled, label = it.name(), text))
            .unwrap_or(text)
    });
    match (cause(report), leading) {
        (_, Some(trouble)) if report.is_broken() => trouble,
        (Some(first), Some(second)) if report.fixed_answer.is_some() => {
            say!(two_clauses, first, second)
        }
        (cause, leading) => cause.or(leading).unwrap_or_default(),
    }
}

/// What else the user should know of a program.
pub fn notes(report: &Report) -> Vec<String> {
    let fixed = report.fixed_answer.map(|_| say!(fixed_note));
    report.notes.iter().map(Say::say).chain(fixed).collect()
}

impl Say for Note {
    fn say(&self) -> String {
        match self {
            Self::Program(note) => note.say(),
            Self::OtherOutput => say!(note_other_output),
            Self::StoppedEarly(count) => say!(note_stopped_early, count),
            Self::FailsOrdinaryCases(count) => say!(note_fails_ordinary, count),
        }
    }
}

impl Say for Stop {
    fn say(&self) -> String {
        let tails = [
            (say!(stop_printed), &self.printed),
            (say!(stop_errors), &self.errors),
        ];
        tails
            .into_iter()
            .fold(ending(self.how, &self.limits), with_tail)
    }
}

/// How a run ended that did not end well.
fn ending(how: maze_runner::Outcome, limits: &Limits) -> String {
    use maze_runner::Outcome::*;
    match how {
        TimeLimit(Clock::Cpu) => say!(stop_cpu, seconds = limits.time),
        TimeLimit(Clock::Wall) => say!(stop_wall, seconds = limits.wall_time()),
        MemoryLimit => say!(stop_memory, mib = limits.memory / MIB),
        OutputLimit => say!(stop_output, mib = limits.output / MIB),
        Failed(failure) => failure.say(),
        Exited => String::new(),
    }
}

/// `text`, and then the last `lines` of a stream under their `heading`.
fn with_tail(text: String, (heading, lines): (String, &Vec<String>)) -> String {
    match lines.is_empty() {
        true => text,
        false => format!("{text}\n{heading}\n| {}", lines.join("\n| ")),
    }
}

impl Say for Trouble {
    fn say(&self) -> String {
        match self {
            Self::Case(error) => match error.flags() {
                Some(flags) => format!("{}\n  {}", error.say(), say!(trouble_flags, flags)),
                None => error.say(),
            },
            Self::Build(error) => error.say(),
            Self::Run(error) => error.say(),
            Self::HelperNotBuilt(role, source, error) => say!(
                trouble_not_built,
                role = format!("{role:?}"),
                name = name(source),
                cause = error.say()
            ),
            Self::HelperStopped {
                given,
                role,
                source,
                how,
                limits,
                errors,
            } => {
                let text = say!(
                    trouble_stopped,
                    role = format!("{role:?}"),
                    name = name(source),
                    ending = ending(*how, limits)
                );
                [
                    (say!(trouble_given, role = format!("{role:?}")), given),
                    (say!(stop_errors), errors),
                ]
                .into_iter()
                .fold(text, with_tail)
            }
            Self::CheckerFailed(comment) => {
                say!(trouble_checker, comment, silent = comment.is_empty())
            }
            Self::SolverIsWrong => say!(trouble_solver),
        }
    }
}
