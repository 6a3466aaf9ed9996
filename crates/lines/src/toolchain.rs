//! What compilers, sanitizers and runtimes say of a program's failures.

use std::{cell::LazyCell, sync::Arc};

use maze_contest::{
    Case, Reason,
    diagnose::{Diagnosis, Pattern},
};
use maze_grading::{Cause, Runnable, Verdict, limits};
use maze_runner::{Alarm, AlarmKind, Checked};
use rayon::prelude::*;

use crate::{
    budget,
    edits::Slip,
    finding::{Evidence, Finding},
    subject::{Failure, Subject},
};

/// The cases of a passing program that are run checked, and the passes that a failure is held against.
const CHECKED_CASES: usize = 4;

fn finding(
    alarm: Alarm,
    case: Option<&Arc<Case>>,
    evidence: impl FnOnce(Alarm) -> Evidence,
) -> Finding {
    let declaration = alarm.declared_at.filter(|&it| it != alarm.line);
    Finding {
        lines: [alarm.line].into_iter().chain(declaration).collect(),
        evidence: evidence(alarm),
        case: case.cloned(),
    }
}

fn caught(checked: &Checked, case: &Case) -> Option<Alarm> {
    checked.run(case.text.as_bytes(), &limits(case))?.0
}

/// Whether a run with this verdict is soon over. One that fills its memory is not.
pub fn is_quick(verdict: Verdict) -> bool {
    // An answer that is only written wrongly has nothing to do with memory.
    verdict == Verdict::RuntimeError || verdict.reason().is_some_and(|it| !it.is_cosmetic())
}

/// What a checked build or a trace shows on the smallest failure of each kind that `is_wanted`.
pub fn alarms(subject: Subject<'_>, is_wanted: fn(Verdict) -> bool) -> Vec<Finding> {
    let mut failures = subject.smallest_failures();
    failures.retain(|(_, verdict)| is_wanted(*verdict));
    match failures.first().and_then(|_| subject.program.checked()) {
        Some(checked) => checks(subject, &checked, &failures),
        None => Vec::from_iter(failures.iter().filter_map(|it| trace(subject, it))),
    }
}

/// An alarm is lucky if it is also raised where the answer is right.
fn checks(subject: Subject<'_>, checked: &Checked, failures: &[Failure<'_>]) -> Vec<Finding> {
    let lucky_lines = LazyCell::new(|| {
        let passes = subject.verdicts().filter(|it| it.1 == Verdict::Accepted);
        let passes = Vec::from_iter(passes.map(|it| it.0).filter(|it| budget::is_light(it)));
        let largest = passes.into_iter().rev().take(CHECKED_CASES);
        Vec::from_iter(largest.filter_map(|case| Some(caught(checked, case)?.line)))
    });
    let check = |&(case, verdict): &Failure<'_>| {
        let alarm = caught(checked, case)?;
        let is_lucky = verdict.reason().is_some() && lucky_lines.contains(&alarm.line);
        Some(finding(alarm, Some(case), |alarm| Evidence::Check {
            alarm,
            is_lucky,
        }))
    };
    failures.iter().filter_map(check).collect()
}

fn trace(subject: Subject<'_>, &(case, verdict): &Failure<'_>) -> Option<Finding> {
    let (program, limits) = (subject.program, &limits(case));
    // A thread of the program's own may die, and leave the status 0.
    if verdict.reason().is_some_and(|it| it != Reason::Empty) {
        return None;
    }
    let execution = Runnable::run(program, case, limits).ok()?;
    let again = || {
        (verdict == Verdict::MemoryLimit).then(|| program.retrace(case.text.as_bytes(), limits))?
    };
    let alarm = program.trace(&execution).or_else(again)?;
    Some(finding(alarm, Some(case), Evidence::Trace))
}

pub fn warnings(subject: Subject<'_>) -> Vec<Finding> {
    let warnings = subject.program.warnings().into_iter();
    warnings
        .map(|alarm| finding(alarm, None, Evidence::Warning))
        .collect()
}

/// Where a program that passes does so by luck, on one of its largest cases.
pub fn luck(subject: Subject<'_>) -> Option<Finding> {
    let checked = subject.program.checked()?;
    let mut cases = Vec::from_iter(subject.suite.cases());
    let longest = cases.iter().copied().max_by_key(|it| it.answer_len());
    cases.sort_by_cached_key(|it| (it.cells(), budget::open_cells(it)));
    let largest = Vec::from_iter(
        cases
            .into_iter()
            .rev()
            .take(CHECKED_CASES - 1)
            .chain(longest),
    );
    let (alarm, case) = largest
        .into_par_iter()
        .find_map_first(|case| Some((caught(&checked, case)?, case)))?;
    Some(finding(alarm, Some(case), |alarm| Evidence::Check {
        alarm,
        is_lucky: true,
    }))
}

/// The slips that `alarms`, the compiler's doubts and the causes of the failures point to.
pub fn suspects(subject: Subject<'_>, alarms: &[Finding]) -> Vec<Slip> {
    let seen = alarms.iter().filter_map(|it| match &it.evidence {
        Evidence::Check { alarm, .. } | Evidence::Trace(alarm) => Some(alarm.clone()),
        _ => None,
    });
    let all = seen
        .chain(subject.program.warnings())
        .chain(subject.program.doubts());
    let by_alarm = all.filter_map(|alarm| match alarm.kind {
        AlarmKind::OutOfBounds(overrun) => {
            (overrun.index.unwrap_or(0) >= 0).then_some(Slip::TooSmall)
        }
        AlarmKind::RecursionLimit => Some(Slip::TooSmall),
        AlarmKind::Unset { .. } => Some(Slip::Unset),
        _ => None,
    });
    let by_cause = subject.causes().filter_map(|cause| match cause {
        Cause::Answers(
            _,
            Diagnosis::Pattern(Pattern::CutOff(_) | Pattern::LongPaths(_) | Pattern::LargeMazes(_)),
        ) => Some(Slip::TooSmall),
        Cause::Answers(_, Diagnosis::Models(models)) => models
            .iter()
            .any(|it| !it.wrong_orders.is_empty())
            .then_some(Slip::Directions),
        _ => None,
    });
    let by_verdict = subject
        .smallest_failures()
        .into_iter()
        .filter_map(|it| match it.1 {
            Verdict::TimeLimit => Some(Slip::ScansList),
            Verdict::MemoryLimit => Some(Slip::TooLarge),
            _ => None,
        });
    by_alarm.chain(by_cause).chain(by_verdict).collect()
}
