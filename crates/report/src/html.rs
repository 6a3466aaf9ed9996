//! One self-contained page with the table of programs and cases, and each failure drawn.

use askama::Template;
use maze_grading::{CaseResult, Report, Verdict, diff::ChangeTag};
use maze_words::say;

use crate::{
    class::fraction,
    escape::{inert, inert_line},
    failure::{diff, scene, side_label, tiles},
    judged::Judged,
    lines::snippet,
    say::{findings, results},
};

/// The most failures of one program that are drawn, which keeps the page quick to open.
const DRAWN: usize = 250;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    reports: &'a [Judged],
}

/// The page for `reports`.
pub fn page(reports: &[Judged]) -> String {
    Page { reports }.to_string()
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

    fn tone(&self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Accepted => "pass",
            _ if verdict.is_cosmetic() => "format",
            _ => "fail",
        }
    }

    fn side(&self, side: &ChangeTag) -> &'static str {
        match side {
            ChangeTag::Delete => "right",
            ChangeTag::Insert => "given",
            ChangeTag::Equal => "muted",
        }
    }
}
