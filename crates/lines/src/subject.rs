//! A program with its report, and the cases that matter to finding its fault.

use std::sync::Arc;

use maze_contest::{
    Case, MazeProblem,
    diagnose::{Diagnosis, Model, Pattern, Search},
};
use maze_grading::{Cause, Report, Suite, Verdict};
use maze_runner::Program;
use maze_solvers::Order;

use crate::budget;

/// Further groups of failures are most often the same mistake again.
const MOST_GROUPS: usize = 3;
/// The passes, and the failures, that edits are sifted with.
const SIEVES: usize = 18;

/// A kind of maze that a program, right on all others, has not thought of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MissingCase {
    NoPath,
    StartIsGoal,
    WalledStart,
    WalledGoal,
}

/// A case that a program fails, with its verdict.
pub type Failure<'a> = (&'a Arc<Case>, Verdict);

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub program: &'a Program,
    pub suite: &'a Suite,
    pub report: &'a Report,
}

impl<'a> Subject<'a> {
    /// The cases that were run, with their verdicts.
    pub fn verdicts(self) -> impl Iterator<Item = (&'a Arc<Case>, Verdict)> {
        let mut cases = self.suite.cases();
        self.report.cases.iter().filter_map(move |result| {
            Some((cases.find(|it| it.name == result.name)?, result.verdict()))
        })
    }

    /// The smallest failure of each kind, the most telling first.
    pub fn smallest_failures(self) -> Vec<Failure<'a>> {
        let groups = self.report.groups();
        let smallest = groups.iter().take(MOST_GROUPS).map(|it| it.smallest);
        smallest
            .filter_map(|it| Some((it.case()?, it.verdict())))
            .collect()
    }

    /// The case that shows its leading failure most plainly.
    pub fn smallest_failure(self) -> Option<Arc<Case>> {
        Some(self.smallest_failures().first()?.0.clone())
    }

    /// A spread of the light cases, passed and failed by turns.
    pub fn light_cases(self) -> Vec<&'a Arc<Case>> {
        let light = self.verdicts().filter(|it| budget::is_light(it.0));
        let (passed, failed): (Vec<_>, Vec<_>) = light.partition(|it| it.1 == Verdict::Accepted);
        let spreads = [passed, failed].map(|all| {
            let step = all.len().div_ceil(SIEVES).max(1);
            let mut spread = Vec::from_iter(all.iter().step_by(step).map(|it| it.0));
            // The larger come first, as they reject more.
            let middle = spread.len() / 2;
            spread.rotate_left(middle);
            spread
        });
        let turns = (0..SIEVES).flat_map(|at| spreads.each_ref().map(|it| it.get(at).copied()));
        turns.flatten().collect()
    }

    /// The problem of its suite, if that is one maze problem.
    pub fn maze_problem(self) -> Option<Arc<MazeProblem>> {
        self.suite.only_problem()?.maze().cloned()
    }

    /// The causes of its failures, whichever of them each explains.
    pub fn causes(self) -> impl Iterator<Item = &'a Cause> {
        self.report.causes.iter().map(|cause| match cause {
            Cause::OfSome(_, cause) => cause,
            _ => cause,
        })
    }

    /// The wrong programs that give its answers.
    pub fn models(self) -> impl Iterator<Item = &'a Model> {
        self.causes().flat_map(|cause| match cause {
            Cause::Answers(_, Diagnosis::Models(models)) => &models[..],
            _ => &[],
        })
    }

    /// The orders of moves that models say it tries.
    pub fn wrong_orders(self) -> Vec<Order> {
        (self.models().flat_map(|it| it.wrong_orders.clone())).collect()
    }

    /// The missing case that explains its leading failures.
    pub fn missing_case(self) -> Option<MissingCase> {
        let Cause::Answers(_, diagnosis) = self.causes().next()? else {
            return None;
        };
        match diagnosis {
            Diagnosis::Pattern(Pattern::NoPath) => Some(MissingCase::NoPath),
            Diagnosis::Pattern(Pattern::StartIsGoal) => Some(MissingCase::StartIsGoal),
            Diagnosis::Pattern(_) => None,
            Diagnosis::Models(models) => models.iter().find_map(|it| match it.search {
                Search::SkipsStartCheck => Some(MissingCase::WalledStart),
                Search::SkipsGoalCheck => Some(MissingCase::WalledGoal),
                _ => None,
            }),
        }
    }
}
