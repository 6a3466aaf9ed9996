//! Running a program on a suite, and making sense of what happened.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use maze_contest::{
    Accepted, Weights,
    diagnose::{Coverage, Diagnosis},
};
use maze_runner::BuildError;
use rayon::prelude::*;

use crate::{
    cause::Cause,
    effort::{self, Effort, TimeBudget},
    fixed_answer,
    outcome::{CaseResult, Outcome, Trouble},
    probe,
    report::{Note, Report},
    runnable::Runnable,
    score::{Tallies, Tally},
    suite::Suite,
    trial::Trial,
    verdict::Verdict,
};

/// Grades programs on one suite. They share rayon's pool.
pub struct Grader<'a> {
    /// The cases.
    pub suite: &'a Suite,
    /// How far to go with a program whose failures are slow.
    pub effort: Effort,
    /// Told of each case that is done with: its verdict, unless it was not run.
    pub on_progress: &'a (dyn Fn(Option<Verdict>) + Sync),
}

/// The cases that were run, by their place in the suite.
type Trials = BTreeMap<usize, Trial>;

impl Grader<'_> {
    /// The report on the program called `name`, or on the failure to build it.
    pub fn grade(&self, name: &str, program: Result<&impl Runnable, BuildError>) -> Report {
        let report = match program {
            Ok(program) => self.grade_program(program),
            Err(error) => self.unbuilt(error),
        };
        let problem = self.suite.only_problem().filter(|_| self.suite.is_built_in);
        Report {
            program: name.into(),
            problem: problem.as_ref().map(|problem| problem.id().into()),
            tallies: self.tallies(
                &report,
                problem.map(|it| it.weights().clone()).unwrap_or_default(),
            ),
            ..report
        }
    }

    fn tallies(&self, report: &Report, weights: Weights) -> Tallies {
        let verdicts = BTreeMap::from_iter(report.cases.iter().map(|it| (&it.name, it.verdict())));
        let mut groups = BTreeMap::<_, Tally>::new();
        // A program with one answer is not judged on the suite.
        for case in self.suite.cases().filter(|_| report.fixed_answer.is_none()) {
            if let Some(group) = case.group {
                let (tally, verdict) = (groups.entry(group).or_default(), verdicts.get(&case.name));
                tally.passed += usize::from(verdict == Some(&Verdict::Accepted));
                tally.right += usize::from(verdict.is_some_and(|it| it.means_right()));
                tally.total += 1;
            }
        }
        Tallies { groups, weights }
    }

    fn unbuilt(&self, error: BuildError) -> Report {
        let outcome: Box<dyn Fn() -> Outcome> = match error {
            BuildError::DoesNotCompile(error) => {
                let error = Arc::new(error);
                Box::new(move || Outcome::NotCompiled(error.clone()))
            }
            other => {
                let trouble = Arc::new(Trouble::Build(other));
                Box::new(move || Outcome::Broken(trouble.clone()))
            }
        };
        let count = self.suite.entries.len();
        (0..count).for_each(|_| (self.on_progress)(None));
        Report {
            cases: Vec::from_iter(
                (0..count).map(|at| CaseResult::new(self.suite.name(at), outcome())),
            ),
            ..Report::default()
        }
    }

    pub(crate) fn grade_program(&self, program: &dyn Runnable) -> Report {
        let (trials, shortfall) = self.run_suite(program);
        let mut report = Report {
            notes: program.notes().iter().cloned().map(Note::Program).collect(),
            ..Report::default()
        };
        if let Some((seen, result)) = fixed_answer::judge(program, self.suite, &trials) {
            report.fixed_answer = Some(seen);
            report.cases.push(result);
            return report;
        }
        let has_other_output = |it: &Trial| {
            matches!(
                it.result.outcome,
                Outcome::Accepted(Accepted::AmongOtherOutput)
            )
        };
        report.notes.extend(
            trials
                .values()
                .any(has_other_output)
                .then_some(Note::OtherOutput),
        );
        report.notes.extend(shortfall);
        report.causes = self.causes(program, &trials).unwrap_or_default();
        let skipped = (0..self.suite.entries.len()).filter(|at| !trials.contains_key(at));
        report.skipped = skipped.map(|at| self.suite.name(at).into()).collect();
        report.cases = trials.into_values().map(|trial| trial.result).collect();
        report
    }

    /// The cases that were run, and why the others were not.
    fn run_suite(&self, program: &dyn Runnable) -> (Trials, Option<Note>) {
        let (effort, count) = (self.effort.on(self.suite), self.suite.entries.len());
        let mut trials = Trials::new();
        if effort == Effort::Scored {
            trials = self.run_cases(program, effort::spread(self.suite), None);
            if !trials.is_empty() && trials.values().all(|it| !it.wasted.is_zero()) {
                let tried = trials.len();
                (tried..count).for_each(|_| (self.on_progress)(None));
                // A broken case voids every score alike.
                let broken = (0..count).filter(|&at| self.suite.entries[at].is_err());
                trials.extend(self.run_cases(program, broken.collect(), None));
                return (trials, Some(Note::FailsOrdinaryCases(tried)));
            }
        }
        let budget = TimeBudget::under(effort);
        let others = (0..count).filter(|at| !trials.contains_key(at)).collect();
        trials.extend(self.run_cases(program, others, budget.as_ref()));
        if effort == Effort::Least {
            effort::drop_after_stop(&mut trials);
        }
        let not_run = count - trials.len();
        (trials, (not_run > 0).then_some(Note::StoppedEarly(not_run)))
    }

    fn run_cases(
        &self,
        program: &dyn Runnable,
        indices: Vec<usize>,
        budget: Option<&TimeBudget>,
    ) -> Trials {
        let run = |index: usize| {
            let trial = match &self.suite.entries[index] {
                Err((name, trouble)) => Some(Trial::broken(name, trouble.clone())),
                Ok(_) if budget.is_some_and(TimeBudget::is_spent) => None,
                Ok(case) => Some(Trial::run(program, case)),
            };
            (self.on_progress)(trial.as_ref().map(|it| it.result.verdict()));
            let trial = trial?;
            budget.inspect(|budget| budget.charge(&trial));
            Some((index, trial))
        };
        // A bridge hands out the cases in order, so that the small ones are run first.
        indices.into_iter().par_bridge().filter_map(run).collect()
    }

    /// What the program reads comes first, since nothing else matters until that is right.
    fn causes(&self, program: &dyn Runnable, trials: &Trials) -> Option<Vec<Cause>> {
        let ran: Vec<&Trial> = (trials.iter())
            .filter_map(|(&index, trial)| self.suite.entries[index].is_ok().then_some(trial))
            .collect();
        // What a failing machine lets through is no evidence.
        if ran.iter().any(|it| it.result.verdict() == Verdict::Fail) {
            return None;
        }

        let mut wrong_outputs = ran.iter().filter_map(|it| it.wrong_output);
        let first_wrong = wrong_outputs.next();
        let understood = ran.iter().filter(|it| it.shows_understanding()).count();
        if first_wrong.is_some()
            && wrong_outputs.all(|it| Some(it) == first_wrong)
            && ran.iter().all(|it| !it.reads_input)
            && 2 * understood < ran.len()
        {
            return Some(vec![Cause::ReadsNothing]);
        }
        let problem = self.suite.only_problem()?;
        if 10 * understood < ran.len()
            && self.effort != Effort::Least
            && let Some(cause) = probe::find(program, &problem, self.suite.is_built_in)
        {
            return Some(vec![cause]);
        }
        let problem = problem.maze()?;
        let observations: Vec<_> =
            (ran.iter().map(|it| it.observation.as_ref())).collect::<Option<_>>()?;
        let coverage = match trials.len() == self.suite.entries.len() {
            true => Coverage::Whole,
            false => Coverage::Partial,
        };
        let verdicts = Vec::from_iter(ran.iter().map(|it| it.result.verdict()));
        let diagnose = |is_wanted: &dyn Fn(Verdict) -> bool| {
            let wanted = observations
                .iter()
                .zip(&verdicts)
                .filter(|&(_, &it)| it.means_right() || is_wanted(it));
            problem.diagnose(&Vec::from_iter(wanted.map(|(seen, _)| *seen)), coverage)
        };
        let cause = |diagnosis| Cause::Answers(problem.clone(), diagnosis);
        let overall = diagnose(&|_| true);
        // A model explains the answers, and leaves the crashes. A pattern explains all.
        let mut unexplained =
            BTreeSet::from_iter(verdicts.iter().copied().filter(|it| match overall {
                Some(Diagnosis::Models(_)) => it.reason().is_none() && !it.means_right(),
                Some(Diagnosis::Pattern(_)) => false,
                None => !it.means_right(),
            }));
        if overall.is_none() && unexplained.len() == 1 {
            unexplained.clear();
        }
        let of_some = |verdict| {
            Some(Cause::OfSome(
                verdict,
                cause(diagnose(&|it| it == verdict)?).into(),
            ))
        };
        Some(
            overall
                .map(cause)
                .into_iter()
                .chain(unexplained.into_iter().filter_map(of_some))
                .collect(),
        )
    }
}
