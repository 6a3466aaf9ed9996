//! Hunting for an input that a program fails, and shrinking it.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    sync::{Arc, LazyLock},
};

use maze_cases::Error;
use maze_contest::{
    Case, Retry,
    diagnose::{Coverage, Observation},
    general::{Inputs, shrink_unknown},
    generate::Rng,
};
use rayon::prelude::*;

use crate::{
    cause::Cause,
    effort::Effort,
    grader::Grader,
    outcome::{CaseResult, Trouble},
    report::Report,
    runnable::Runnable,
    setter::Setter,
    suite::Suite,
    trial::Trial,
};

/// The sides of the fresh mazes, in turn. Small ones run fastest and shrink best.
const SIDES: [usize; 8] = [5, 8, 12, 8, 20, 12, 40, 100];
/// The inputs that show what a generator makes, where nothing describes it.
const SAMPLES: u64 = 20;

/// Looks for an input of one problem that one program fails.
pub struct Hunter<'a> {
    /// The program.
    pub program: &'a dyn Runnable,
    /// The problem.
    pub setter: &'a Setter,
}

/// What a hunt found.
pub struct Hunt {
    /// How many different inputs were tried.
    pub tried: usize,
    /// The first that did not pass.
    pub failure: Option<Failure>,
}

/// An input that did not pass.
pub struct Failure {
    /// The input.
    pub case: Arc<Case>,
    /// What came of it.
    pub result: CaseResult,
    observation: Option<Observation>,
}

impl Hunter<'_> {
    /// Tries inputs for as long as there `is_time`. An answer that is only written wrongly does
    /// not end the hunt, since a wrong path may lie behind it.
    pub fn hunt(&self, seed: u64, is_time: impl Fn() -> bool) -> Result<Hunt, Trouble> {
        // A generator stands for the user's own choice of inputs.
        let inputs = match self.setter.has_generator() {
            true => Inputs::Any,
            false => self.setter.problem.inputs(),
        };
        // The traps are as small as failures get. The rest of the suite is mixed in for its extremes.
        let (traps, suite) = (inputs.traps(), LazyLock::new(|| inputs.suite()));
        // A brute force is too slow for those.
        let takes_extremes = self.setter.problem.programs().reference.is_none();
        let input = |round: usize| {
            let Some(later) = round.checked_sub(traps.len()) else {
                return Some(Ok(traps[round].clone()));
            };
            let extreme =
                (later % 4 == 3 && takes_extremes).then(|| suite.iter().rev().nth(later / 4));
            let sides = if takes_extremes {
                &SIDES[..]
            } else {
                &SIDES[..2]
            };
            let fresh = || {
                self.setter.random(
                    sides[later / 4 % sides.len()],
                    &mut Rng::stream(seed, later as u64),
                )
            };
            extreme
                .flatten()
                .map(|it| Ok(it.2.clone()))
                .or_else(|| fresh().transpose())
        };

        let mut hunt = Hunt {
            tried: 0,
            failure: None,
        };
        let (mut rounds, mut seen, hasher) = (0, HashSet::new(), RandomState::new());
        while rounds == 0 || is_time() {
            let batch = rounds..rounds + rayon::current_num_threads() * (1 + rounds / 64).min(8);
            rounds = batch.end;
            let mut texts: Vec<_> = batch
                .into_par_iter()
                .filter_map(input)
                .collect::<Result<_, _>>()?;
            // A generator that is seeded by the clock prints one input for a whole second.
            texts.retain(|text| seen.insert(hasher.hash_one(text)));
            let outcomes = texts.into_par_iter().map(|it| self.failure_on(it));
            for outcome in outcomes.collect::<Vec<_>>() {
                hunt.tried += 1;
                match outcome? {
                    Some(it) if !it.result.verdict().is_cosmetic() => {
                        return Ok(Hunt {
                            failure: Some(it),
                            ..hunt
                        });
                    }
                    Some(it) if hunt.failure.is_none() && has_answer(&it) => {
                        hunt.failure = Some(it)
                    }
                    _ => {}
                }
            }
        }
        (hunt.tried > 0)
            .then_some(hunt)
            .ok_or_else(|| Error::no_input(&self.setter.problem).into())
    }

    /// The smallest input that is found to fail in the same way, while there `is_time`.
    pub fn shrink(&self, mut smallest: Failure, is_time: impl Fn() -> bool) -> Failure {
        let path_of = |it: &Failure| it.result.fault()?.path.clone();
        let (text, path) = (smallest.case.text.clone(), path_of(&smallest));
        let verdict = smallest.result.verdict();
        let is_alike = |it: &Failure| match (it.result.verdict(), it.case.mazes()) {
            (now, _) if now.is_cosmetic() || verdict.is_cosmetic() => {
                now == verdict && has_answer(it)
            }
            (now, Some(_)) => now == verdict,
            // Between texts, the reason tells of the answer's form and not of the mistake.
            (now, None) => now.code() == verdict.code(),
        };
        let mut retry = |text| {
            if !is_time() {
                return Retry::OutOfTime;
            }
            match self.failure_on(text) {
                Ok(Some(failure)) if is_alike(&failure) => {
                    smallest = failure;
                    Retry::Fails(path_of(&smallest))
                }
                _ => Retry::Differs,
            }
        };
        match self.setter.problem.inputs() {
            Inputs::Any => {
                let samples = (1..=SAMPLES)
                    .into_par_iter()
                    .filter_map(|it| self.setter.generated(it)?.ok());
                shrink_unknown(&text, &samples.collect::<Vec<_>>(), &mut |it| {
                    retry(it).fails()
                });
            }
            inputs => inputs.shrink(&text, path, &mut retry),
        }
        smallest
    }

    /// A report with the cause: that which the problem's suite shows, or else this failure alone.
    pub fn explain(&self, failure: Failure) -> Report {
        let problem = self.setter.problem.maze();
        let on_suite = (problem.and_then(|it| Suite::of_mazes(it).ok())).map(|suite| {
            let (effort, on_progress) = (Effort::Quick, &|_| {});
            Grader {
                suite: &suite,
                effort,
                on_progress,
            }
            .grade_program(self.program)
        });
        on_suite
            .filter(|report| report.failed() > 0)
            .unwrap_or_else(|| {
                let cause = problem
                    .zip(failure.observation)
                    .and_then(|(problem, seen)| {
                        Some(Cause::Answers(
                            problem.clone(),
                            problem.diagnose(&[&seen], Coverage::Partial)?,
                        ))
                    });
                Report {
                    causes: Vec::from_iter(cause),
                    cases: vec![failure.result],
                    ..Report::default()
                }
            })
    }

    fn failure_on(&self, text: String) -> Result<Option<Failure>, Trouble> {
        let case = Arc::new(self.setter.case("stress", text)?);
        let Trial {
            result,
            observation,
            ..
        } = Trial::run(self.program, &case);
        Ok((!result.passed()).then_some(Failure {
            case,
            result,
            observation,
        }))
    }
}

/// An empty answer shows nothing of how answers are written.
fn has_answer(failure: &Failure) -> bool {
    !failure.case.answer().trim().is_empty()
}
