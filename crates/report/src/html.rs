//! One self-contained page with the table of programs and cases, and the parts of the local page.

use askama::{
    Template,
    filters::{Html, Safe, escape},
};
use maze_grading::{CaseResult, Cause, Report, Verdict, diff::ChangeTag};
use maze_words::say;

use crate::{
    escape::{inert, inert_line},
    failure::{diff, scene, side_label, tiles},
    judged::Judged,
    lines::{changes, snippet},
    marks::Sheet,
    say::{Say, findings, results},
    table::fraction,
};

/// The most failures of one program that are drawn, which keeps the page quick to open.
const DRAWN: usize = 250;
/// The kinds of failure that a class's page draws for one program.
const KINDS: usize = 4;
const LONGEST_TEXT: usize = 1 << 16;

/// The styles of a report's parts, which follow [`maze_pictures::STYLE`].
pub const STYLE: &str = include_str!("../templates/report.css");

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    reports: &'a [Judged],
}

/// The page for `reports`: every failure of one, or a class's page for several.
pub fn page(reports: &[Judged]) -> String {
    match reports {
        [_] => Page { reports }.to_string(),
        _ => Sheet::of_programs(reports).page(),
    }
}

impl Page<'_> {
    /// Each case, with the index of the failure that explains it, if that is drawn.
    fn cases<'a>(&self, report: &'a Report) -> Vec<(&'a CaseResult, Option<usize>)> {
        let mut drawn: Vec<&CaseResult> = Vec::new();
        let mut place = |case: &'a CaseResult| {
            // A compiler's message is the same for every case.
            let is_repeat = |last: &&CaseResult| {
                last.case().is_none() && results::message(last) == results::message(case)
            };
            if !drawn.last().is_some_and(is_repeat) {
                drawn.push(case);
            }
            Some(drawn.len() - 1).filter(|&index| index < DRAWN)
        };
        let cases = report.cases.iter();
        cases
            .map(|case| (case, if case.passed() { None } else { place(case) }))
            .collect()
    }

    fn drawn<'a>(&self, report: &'a Report) -> Vec<(&'a CaseResult, usize)> {
        let cases = self.cases(report).into_iter();
        let mut drawn: Vec<_> = cases
            .filter_map(|(case, index)| Some((case, index?)))
            .collect();
        drawn.dedup_by_key(|(_, index)| *index);
        drawn
    }
}

fn tone(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "pass",
        _ if verdict.is_cosmetic() => "format",
        _ => "fail",
    }
}

fn side(side: &ChangeTag) -> &'static str {
    match side {
        ChangeTag::Delete => "right",
        ChangeTag::Insert => "given",
        ChangeTag::Equal => "muted",
    }
}

#[derive(Template)]
#[template(path = "progress.html")]
struct Progress<'a> {
    status: &'a str,
    tones: Vec<&'static str>,
}

/// A part of a page: `status`, and a square for each of `total` cases, of which some have `verdicts`.
pub fn progress(status: &str, verdicts: &[Option<Verdict>], total: usize) -> String {
    let mut tones = Vec::from_iter(verdicts.iter().map(|it| it.map_or("waiting", tone)));
    tones.resize(total, "waiting");
    Progress { status, tones }.to_string()
}

#[derive(Template)]
#[template(path = "result.html")]
struct OneProgram<'a> {
    report: &'a Judged,
    /// Whether it is for the local page, which has buttons.
    is_live: bool,
}

/// A part of a page: the verdict on one program, and its marked source beside its smallest failure.
pub fn result(report: &Judged) -> String {
    OneProgram {
        report,
        is_live: true,
    }
    .to_string()
}

/// The same for a student to keep.
pub(crate) fn feedback(report: &Judged) -> String {
    OneProgram {
        report,
        is_live: false,
    }
    .to_string()
}

#[derive(Template)]
#[template(path = "summary.html")]
struct Summary<'a> {
    report: &'a Judged,
}

/// The faulty lines of a program, and its smallest failure of each kind.
pub(crate) fn summary(report: &Judged) -> String {
    Summary { report }.to_string()
}

#[derive(Template)]
#[template(path = "failure.html")]
struct Failure<'a> {
    report: &'a Report,
    case: &'a CaseResult,
}

pub(crate) fn failure(report: &Report, case: &CaseResult) -> String {
    Failure { report, case }.to_string()
}

impl OneProgram<'_> {
    /// The failure that the surest finding was seen on, or else the leading one.
    fn shown(&self) -> Option<&CaseResult> {
        let seen_on = self.report.findings.iter().find_map(|it| it.case.as_ref());
        let of_finding =
            seen_on.and_then(|case| self.report.failures().find(|it| it.name == case.name));
        of_finding.or(self.report.groups().first().map(|it| it.smallest))
    }

    fn is_faulty(&self, line: &usize) -> bool {
        self.report
            .findings
            .iter()
            .any(|it| it.lines.contains(line))
    }

    fn fitting_problem(&self) -> Option<&str> {
        self.report.causes.iter().find_map(|cause| match cause {
            Cause::OtherProblem { problem, .. } => Some(problem.id()),
            Cause::Misreads {
                fitting_problem, ..
            } => fitting_problem.as_deref(),
            _ => None,
        })
    }
}

#[derive(Template)]
#[template(path = "answer.html")]
struct OneAnswer<'a> {
    report: Option<&'a Report>,
    right: &'a str,
    picture: &'a str,
}

/// A part of a page: the verdict on an answer, if there is one, and the `right` one. A failure has a
/// picture of its own, and the SVG `picture` stands in its place for anything else.
pub fn answer(report: Option<&Report>, right: &str, picture: &str) -> String {
    OneAnswer {
        report,
        right,
        picture,
    }
    .to_string()
}

/// A sentence as markup, with what stands between backticks set as code.
pub fn prose(sentence: &str) -> Safe<String> {
    let Ok(escaped) = escape(inert(sentence), Html);
    let escaped = escaped.to_string();
    let parts = Vec::from_iter(escaped.split('`'));
    let marked = |pair: &[&str]| match pair {
        [text, code] => format!("{text}<code>{code}</code>"),
        _ => pair.concat(),
    };
    // An odd backtick is a user's own.
    Safe(if parts.len() % 2 == 1 {
        parts.chunks(2).map(marked).collect()
    } else {
        escaped
    })
}

/// As much of an input or an answer as a page shows.
fn start_of(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(LONGEST_TEXT)];
    format!(
        "{}{}",
        inert(shown),
        if shown.len() < text.len() { "…" } else { "" }
    )
}
