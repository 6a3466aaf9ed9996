//! Finding out what a program that fails every case expects to read.

use std::{collections::BTreeSet, time::Duration};

use maze_cases::Adjustments;
use maze_contest::{
    Accepted, Case, FaultKind, MazeProblem, Problem, Reason, general::Inputs, generate::Rng,
    problem::Header,
};
use maze_runner::Limits;
use maze_solvers::Size;

use crate::{
    cause::{Cause, Misreading},
    outcome::Outcome,
    runnable::Runnable,
    setter::Setter,
    trial::{self, Trial},
    verdict::Verdict,
};

/// The probes are tiny, so a program that understands one needs next to no time.
const TIME_LIMIT: Duration = Duration::from_millis(100);
/// The time that may be lost to probes that time out.
const TIME_BUDGET: Duration = Duration::from_secs(1);
/// Inputs that a program must get right for a guess to stand.
const PROBES: usize = 5;
/// Where it has a bug: the inputs that are tried, and the different answers that it must come near.
const MORE_PROBES: usize = 12;
const BEYOND_CHANCE: usize = 4;

/// What the program reads or solves instead of `problem`, if trying it shows that.
pub fn find(program: &dyn Runnable, problem: &Problem, is_built_in: bool) -> Option<Cause> {
    let mut prober = Prober {
        program,
        wasted: Duration::ZERO,
    };
    // The user knows which problem that is, and we do not.
    if problem.inputs() == Inputs::Any {
        return None;
    }
    let mut layouts = problem.maze().into_iter().flat_map(|it| other_layouts(it));
    let layout =
        layouts.find(|(_, guess)| prober.fits(&guess.clone().into(), Trial::shows_understanding));

    let question = |it: &Problem| it.maze().map(|it| it.rules.question);
    let others = Problem::builtins().filter(|other| {
        other.id() != problem.id() && (layout.is_none() || question(other) == question(problem))
    });
    let others = Vec::from_iter(others);
    let solved = others.iter().find(|other| prober.fits(other, solves));
    if let Some((misreading, _)) = layout {
        return Some(Cause::Misreads {
            misreading,
            can_be_given: is_built_in,
            fitting_problem: solved.map(|other| other.id().into()),
        });
    }
    let nearest = || {
        let own = prober.near_answers(problem).max(BEYOND_CHANCE - 1);
        let counts = others.iter().rev().map(|it| (prober.near_answers(it), it));
        Some(
            counts
                .max_by_key(|it| it.0)
                .filter(|it| it.0 > own && own < BEYOND_CHANCE)?
                .1,
        )
    };
    let other = solved.or_else(nearest)?;
    Some(Cause::OtherProblem {
        id: other.id().into(),
        title: other.title().into(),
        is_right: solved.is_some(),
    })
}

/// Another problem's own form must be met, or every path problem would fit.
fn solves(trial: &Trial) -> bool {
    matches!(trial.result.outcome, Outcome::Accepted(Accepted::Exactly))
        || trial.result.verdict() == Verdict::Wrong(Reason::NotSmallest)
}

/// Small inputs of `problem`, the same each time.
fn probes(problem: &Problem, count: usize) -> impl Iterator<Item = Case> + use<> {
    let (inputs, setter) = (problem.inputs(), Setter::without_programs(problem));
    let mut rng = Rng::new(1);
    let sample = inputs.sample();
    let random = (0..10 * count).map_while(move |_| inputs.random(9, &mut rng));
    let cases = sample
        .into_iter()
        .chain(random)
        .filter_map(move |it| setter.case("", it).ok());
    // A maze of a cell or two is answered rightly by chance.
    cases.filter(|it| it.cells() >= 9).take(count)
}

/// The same problem with another header, with spaces, or at a size that programs are written for.
fn other_layouts(problem: &MazeProblem) -> Vec<(Misreading, MazeProblem)> {
    let most = problem.max_size();
    let sizes = [Size::new(4, 6), Size::new(30, 50)].into_iter();
    let sizes = sizes.filter(|size| size.rows <= most.rows && size.cols <= most.cols);
    // A program that is told the size does not need it fixed.
    let shapes = [
        None,
        Some(Header::RowsCols),
        Some(Header::ColsRows),
        Some(Header::None),
    ]
    .map(|header| (header, None));
    let shapes = shapes
        .into_iter()
        .chain(sizes.map(|size| (Some(Header::None), Some(size))));

    let mut guesses: Vec<(Misreading, MazeProblem)> = Vec::new();
    for spaced in [false, true] {
        for (header, size) in shapes.clone() {
            let sized = size.map_or(Ok(problem.clone()), |size| problem.with_size(size));
            let adjustments = Adjustments {
                header,
                spaced,
                ..Adjustments::default()
            };
            let Some(guess) = sized
                .ok()
                .and_then(|it| adjustments.applied_to_maze(&it).ok())
            else {
                continue;
            };
            if guess != *problem && guesses.iter().all(|(_, known)| *known != guess) {
                let (given, expected) = (&problem.format.input, &guess.format.input);
                let misreading = Misreading {
                    header: header.filter(|_| given.lines != expected.lines),
                    size,
                    spaced: given.separator != expected.separator,
                };
                guesses.push((misreading, guess));
            }
        }
    }
    guesses
}

struct Prober<'a> {
    program: &'a dyn Runnable,
    wasted: Duration,
}

impl Prober<'_> {
    fn fits(&mut self, problem: &Problem, is_good: impl Fn(&Trial) -> bool) -> bool {
        let trials = probes(problem, PROBES).map_while(|case| self.run(case));
        trials.take_while(is_good).count() == PROBES
    }

    /// How many different answers of `problem` the program gives, or misses by the same 1.
    fn near_answers(&mut self, problem: &Problem) -> usize {
        let mut by_miss: [BTreeSet<String>; 3] = Default::default();
        for (tried, case) in probes(problem, MORE_PROBES).enumerate() {
            let answer = case.answer();
            let is_hopeless = tried >= PROBES && by_miss.iter().all(BTreeSet::is_empty);
            let Some(trial) = (!is_hopeless).then(|| self.run(case)).flatten() else {
                break;
            };
            let miss = match trial.result.fault().map(|it| &it.kind) {
                _ if solves(&trial) => Some(0),
                Some(FaultKind::WrongNumber { expected, printed }) => {
                    (printed.parse::<i64>().ok().zip(expected.parse().ok()))
                        .map(|(a, b)| a.saturating_sub(b))
                }
                _ => None,
            };
            if let Some(miss @ -1..=1) = miss {
                by_miss[(miss + 1) as usize].insert(answer);
            }
        }
        by_miss.iter().map(BTreeSet::len).max().unwrap_or(0)
    }

    fn run(&mut self, case: Case) -> Option<Trial> {
        (self.wasted < TIME_BUDGET).then(|| {
            let limits = Limits {
                time: TIME_LIMIT,
                ..trial::limits(&case)
            };
            let run = self.program.try_out(&case, &limits);
            let trial = Trial::of(self.program, &case.into(), &limits, run);
            // Counted by the limit and not by the clock, so that the search repeats.
            if trial.result.verdict() == Verdict::TimeLimit {
                self.wasted += self.program.limits(&limits).time;
            }
            trial
        })
    }
}
