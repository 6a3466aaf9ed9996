//! Reports for people. `width` is that of their terminal, and `next` says what to do next.

use maze_contest::Case;
use maze_grading::{
    CaseResult, Report, Verdict,
    diff::{ChangeTag, Diff},
};
use maze_solvers::Size;
use maze_words::say;

pub use crate::table::table as class;
use crate::{
    escape::{inert, inert_line},
    failure::{self, LABEL_WIDTH},
    judged::Judged,
    lines,
    say::results,
    style::{BAD, FAINT, GOOD, STRONG, indented, styled},
};

/// Lines for a picture of a whole 30×50 maze, and for one cropped round its marked cell.
const TALL: usize = 40;
const SHORT: usize = 19;

/// Failures of a folder of cases that get a diff and a picture, and that are listed at all.
const DETAILED: usize = 10;
const LISTED: usize = 100;

/// Every failure among a folder's cases, and a summary.
pub fn cases(report: &Report, width: usize, next: &str) -> String {
    let mut text = String::new();
    for (index, case) in report.failures().take(LISTED).enumerate() {
        let label = format!("{} {}", label(case.verdict()), inert_line(&case.name));
        text += &match index < DETAILED {
            true => format!(
                "{label}\n{}\n",
                details(report, case, Size::new(SHORT, width))
            ),
            false => say!(labelled, label, text = inert(&results::headline(case))) + "\n",
        };
    }
    if let Some(count @ 1..) = report.failed().checked_sub(LISTED) {
        text += &(say!(text_unlisted, count) + "\n");
    }
    text + &summary(report, next)
}

/// A program's failures by kind, each in a sentence or two, and their cause.
pub fn verdicts(report: &Report) -> String {
    let mut text = String::new();
    for group in report.groups() {
        let (case, count) = (group.smallest, group.count);
        let (verdict, name) = (label(case.verdict()), inert_line(&case.name));
        text += &match case.verdict() {
            Verdict::CompileError => format!("{verdict} {}", inert_line(&report.program)),
            _ if count == 1 => say!(text_on_case, verdict, name),
            Verdict::Fail => say!(text_on_some_cases, verdict, count, name),
            _ => say!(text_on_cases, verdict, count, name),
        };
        text += &format!("\n{}", message(report, case));
    }
    text += &cause(report);
    if text.is_empty() { text } else { text + "\n" }
}

/// What follows the verdicts: the faulty lines or, without any, the smallest failure drawn. Then a summary.
pub fn explanation(judged: &Judged, width: usize, next: &str) -> String {
    let mut text = lines::text(judged, width);
    if let Some(case) = judged
        .groups()
        .first()
        .map(|it| it.smallest)
        .filter(|_| text.is_empty())
    {
        let has_step = case.fault().is_some_and(|fault| fault.step.is_some());
        let drawn = drawn(case, Size::new(if has_step { SHORT } else { TALL }, width));
        // The verdict that stands just above is then another case's.
        if judged.groups().len() > 1 && !drawn.is_empty() {
            text = say!(text_drawn_case, name = inert_line(&case.name)) + "\n";
        }
        text.extend(drawn.iter().map(|part| format!("{part}\n")));
    }
    text + &summary(judged, next)
}

/// One case in full: its input, the expected answer, what was `printed`, and the verdict drawn.
pub fn one_case(report: &Report, case: &Case, printed: &str, width: usize) -> String {
    let part = |heading: String, body: &str| {
        format!(
            "{}\n{}\n\n",
            styled(STRONG, heading),
            inert(body.trim_end())
        )
    };
    part(say!(text_input), &case.text)
        + &part(say!(text_expected), &case.answer())
        + &part(say!(text_printed), printed)
        + &answer(report, width)
}

/// The verdict on one answer, for a maze or against the published answer.
pub fn answer(report: &Report, width: usize) -> String {
    let lines = |case: &CaseResult| match case.passed() {
        true => verdict_line(report, case, label(case.verdict())) + "\n",
        false => format!("{}\n{}", label(case.verdict()), whole(report, case, width)),
    };
    report.cases.iter().map(lines).collect::<String>() + &cause(report)
}

/// The verdict on one answer in a line, which begins with the styled or plain `verdict`.
pub fn verdict_line(report: &Report, case: &CaseResult, verdict: String) -> String {
    match (results::message_in(report, case), &report.problem) {
        (Some(message), _) => say!(labelled, label = verdict, text = inert(&message)),
        (None, Some(problem)) => say!(text_published, verdict, problem = inert_line(problem)),
        (None, None) => say!(text_right, verdict),
    }
}

/// A verdict's code and reason, in its colour.
pub fn label(verdict: Verdict) -> String {
    styled(
        if verdict == Verdict::Accepted {
            GOOD
        } else {
            BAD
        },
        verdict.label(),
    )
}

/// The message, the diff and the picture of a failure, with room for all of a usual maze.
pub fn whole(report: &Report, case: &CaseResult, width: usize) -> String {
    details(report, case, Size::new(TALL, width))
}

fn details(report: &Report, case: &CaseResult, room: Size) -> String {
    [vec![message(report, case)], drawn(case, room)]
        .concat()
        .join("\n")
}

/// The diff and the picture of a failure.
fn drawn(case: &CaseResult, room: Size) -> Vec<String> {
    let diff = failure::diff(case).map(diff_lines);
    let picture = || match failure::scene(case) {
        Some(scene) => Some(scene.terminal(room)),
        None => Some(failure::tiles(case)?.terminal(room)),
    };
    let parts = [
        diff,
        (!case.verdict().is_cosmetic()).then(picture).flatten(),
    ];
    parts.iter().flatten().map(|part| indented(part)).collect()
}

fn message(report: &Report, case: &CaseResult) -> String {
    indented(&inert(
        &results::message_in(report, case).unwrap_or_default(),
    ))
}

fn diff_lines(diff: &Diff) -> String {
    let mut lines = Vec::new();
    if diff.line > 1 {
        lines.push(styled(FAINT, say!(diff_from_line, line = diff.line)));
    }
    for (index, row) in diff.rows.iter().enumerate() {
        let style = match row.side {
            ChangeTag::Delete => GOOD,
            ChangeTag::Insert => BAD,
            ChangeTag::Equal => FAINT,
        };
        let part = |(text, differs): &(String, bool)| match differs {
            true => styled(style.underline(), inert_line(text)),
            false => inert_line(text).into(),
        };
        let parts: String = row.parts.iter().map(part).collect();
        lines.push(styled(style, failure::side_label(row.side)) + &parts);
        if let (1, Some(caret)) = (index, diff.caret()) {
            let place = styled(FAINT, say!(diff_character, column = diff.column));
            lines.push(format!("{}^ {place}", " ".repeat(LABEL_WIDTH + caret)));
        }
    }
    lines.join("\n")
}

/// The line that says why a program fails, if the evidence shows that.
pub fn cause(report: &Report) -> String {
    let line = |(label, cause): (Option<String>, String)| match (label, inert(&cause)) {
        (Some(label), text) => say!(after_label, label = styled(STRONG, label), text) + "\n",
        (None, text) => format!("{text}\n"),
    };
    results::found_cause(report).map(line).unwrap_or_default()
}

fn summary(report: &Report, next: &str) -> String {
    let (passed, failed) = (report.passed(), report.failed());
    let mut counts = styled(
        if failed == 0 { GOOD } else { BAD },
        say!(text_counts, passed, failed),
    );
    if let count @ 1.. = report.skipped.len() {
        counts = say!(text_not_run, counts, count);
    }
    if let Some(problem) = &report.problem {
        counts = say!(text_on_problem, counts, problem = inert_line(problem));
    }
    say!(two_sentences, first = counts, second = inert_line(next)) + "\n"
}
