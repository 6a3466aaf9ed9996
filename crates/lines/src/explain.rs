//! Gathering the evidence, and choosing what to tell.

use std::collections::HashSet;

use maze_grading::{Cause, Outcome, Report, Suite, Verdict};
use maze_runner::Program;

use crate::{
    finding::{Evidence, Finding},
    habits,
    mend::Workbench,
    slowness,
    subject::Subject,
    syntax::Tree,
    toolchain,
};

/// A longer source gets alarms alone: the edits to try grow with it, and it is no beginner's.
const LONGEST_SOURCE: usize = 32 << 10;

/// The faulty lines of `program`, which got `report` on `suite`, surest first. There are none
/// where the evidence shows none.
pub fn explain(program: &Program, suite: &Suite, report: &Report) -> Vec<Finding> {
    let subject = Subject {
        program,
        suite,
        report,
    };
    // Such a program may be right, for the problem that its author was set.
    let is_for_other_input = |cause: &Cause| match cause {
        Cause::Misreads { misreading, .. } => !misreading.spaced,
        Cause::OtherProblem { .. } => true,
        _ => false,
    };
    if report.is_broken()
        || report.fixed_answer.is_some()
        || subject.causes().any(is_for_other_input)
    {
        return Vec::new();
    }
    if report.failed() == 0 {
        return Vec::from_iter(toolchain::luck(subject));
    }
    let source = program.source().filter(|it| it.len() <= LONGEST_SOURCE);
    let tree = source
        .zip(program.dialect())
        .and_then(|(source, dialect)| Tree::parse(source, dialect));
    let (workbench, alarms) = rayon::join(
        || Workbench::new(subject, tree.as_ref()?),
        || toolchain::alarms(subject, toolchain::is_quick),
    );
    let suspects = toolchain::suspects(subject, &alarms);
    if let Some(fixes) = workbench
        .as_ref()
        .map(|it| it.mend(&suspects))
        .filter(|it| !it.is_empty())
    {
        return fixes;
    }

    let habit = tree
        .as_ref()
        .and_then(|tree| habits::find(subject, tree))
        .map(|(place, habit)| Finding {
            lines: vec![place.line()],
            evidence: Evidence::Model(habit),
            case: subject.smallest_failure(),
        });
    let slowness = workbench.and_then(|it| slowness::find(subject, it.tree, it.harness.as_ref()?));
    // What also happens where the answer is right explains no wrong one, until an edit proves it.
    let is_telling = |it: &Finding| !matches!(it.evidence, Evidence::Check { is_lucky: true, .. });
    let alarms = alarms.into_iter().filter(is_telling);
    let mut findings = Vec::from_iter(habit.into_iter().chain(slowness).chain(alarms));
    if findings.is_empty() {
        findings = toolchain::alarms(subject, |it| it == Verdict::MemoryLimit);
    }
    if findings.is_empty() {
        findings = toolchain::warnings(subject);
    }
    let mut told = HashSet::new();
    findings.retain(|it| told.insert(it.lines[0]));
    findings
}

/// The line at which a source fails to compile, if it does.
pub fn explain_compile_error(report: &Report) -> Option<Finding> {
    let Outcome::NotCompiled(error) = &report.cases.first()?.outcome else {
        return None;
    };
    Some(Finding {
        lines: vec![*error.lines.first()?],
        evidence: Evidence::Compiler(error.clone()),
        case: None,
    })
}
