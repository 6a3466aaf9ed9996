//! One edit, built and judged as the user's own source would be.

use std::{iter::zip, sync::Arc};

use maze_contest::Case;
use maze_grading::{Effort, Grader, Report, Verdict, judge_case};
use maze_runner::{Flavour, Program};

use crate::{edits::Edit, finding::Proof, subject::Subject};

/// An edit, with what came of judging it up to its first few failures.
pub struct Attempt<'a> {
    pub edit: &'a Edit,
    pub source: String,
    pub program: Program,
    pub report: Report,
}

impl<'a> Attempt<'a> {
    /// There is none if `source` does not compile with `edit`, or if that must and does not make one
    /// of the smallest failures better.
    pub fn new(
        subject: Subject<'_>,
        source: &str,
        edit: &'a Edit,
        is_sifted: bool,
    ) -> Option<Self> {
        let source = edit.applied(source);
        let program = (subject.program.rebuilt(source.clone(), Flavour::Usual)?).ok()?;
        let is_better =
            |&(case, was): &(_, Verdict)| merit(judge_case(&program, case).verdict()) > merit(was);
        (is_sifted || subject.smallest_failures().iter().any(is_better)).then(|| Self {
            report: graded(subject, &program, Effort::Least),
            edit,
            source,
            program,
        })
    }

    pub fn passes(&self) -> bool {
        self.report.passed() == self.report.total()
    }

    /// The edited program, as the subject of a further search.
    pub fn edited(&'a self, subject: Subject<'a>) -> Subject<'a> {
        Subject {
            program: &self.program,
            report: &self.report,
            ..subject
        }
    }

    /// What it proves alone, and on which case. It must end one kind of failure, make no answer
    /// worse, and leave only failures whose cause is known.
    pub fn partial_proof(&self, subject: Subject<'_>) -> Option<(Proof, Arc<Case>)> {
        let failures = subject.smallest_failures();
        let &(case, verdict) = failures.first()?;
        if leaves_only(&self.report, Verdict::is_limit) {
            let mut verdicts = self.edited(subject).verdicts();
            let is_mended = verdicts.any(|it| it.0.name == case.name && it.1 == Verdict::Accepted);
            let proof = Proof::LeavesLimits(self.report.passed());
            // Any edit may move a limit a little.
            let is_telling = !verdict.is_limit() || self.edit.slip.is_specific();
            return (is_mended && is_telling).then(|| (proof, case.clone()));
        }

        let was = subject.report;
        let ended_by = |now: &Report| {
            let mut pairs = zip(&was.cases, &now.cases);
            let harms_none = pairs.all(|(was, now)| now.passed() || !was.passed());
            (failures.iter()).find(|it| harms_none && leaves_only(now, |left| left != it.1))
        };
        // Its first cases most often tell that the others need not be run.
        ended_by(&self.report).filter(|_| was.skipped.is_empty())?;
        let now = &graded(subject, &self.program, Effort::Quick);
        let &(case, ended) = ended_by(now).filter(|_| now.skipped.is_empty())?;
        let (before, after) = (was.passed(), now.passed());
        let proof = match leaves_only(now, Verdict::is_cosmetic) && !ended.is_cosmetic() {
            true => Proof::LeavesWriting,
            false if after > before && !now.causes.is_empty() => Proof::Improves { before, after },
            false => return None,
        };
        Some((proof, case.clone()))
    }
}

fn leaves_only(report: &Report, is_left: impl Fn(Verdict) -> bool) -> bool {
    report.failures().all(|it| is_left(it.verdict()))
}

fn graded(subject: Subject<'_>, program: &Program, effort: Effort) -> Report {
    let grader = Grader {
        suite: subject.suite,
        effort,
        on_progress: &|_| {},
    };
    grader.grade("", Ok(program))
}

/// How near a verdict is to a pass.
fn merit(verdict: Verdict) -> (bool, bool, bool) {
    let is_accepted = verdict == Verdict::Accepted;
    (
        verdict.shows_understanding(),
        verdict.means_right(),
        is_accepted,
    )
}
