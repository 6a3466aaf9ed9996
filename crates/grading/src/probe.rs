//! Finding out what a program that fails every case expects to read.

use std::{collections::BTreeSet, iter, time::Duration};

use maze_cases::Adjustments;
use maze_contest::{
    Accepted, Case, FaultKind, MazeProblem, Problem, general::Inputs, generate::Rng,
    problem::Header,
};
use maze_runner::Limits;
use maze_solvers::Size;
use rayon::prelude::*;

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
/// Where it has a bug: the inputs of which it must come near one, all that are then tried, and the
/// different answers that it must come near.
const FIRST_PROBES: usize = 3;
const MORE_PROBES: usize = 12;
const BEYOND_CHANCE: usize = 4;
/// The problems that are tried side by side.
const AT_ONCE: usize = 8;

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
    let layout = layouts.find(|(_, guess)| prober.understands(&guess.clone().into()));

    let question = |it: &Problem| it.maze().map(|it| it.rules.question);
    let could_be = |other: &Problem| {
        other.id() != problem.id() && (layout.is_none() || question(other) == question(problem))
    };
    let others = Vec::from_iter(Problem::builtins().filter(could_be));
    let best = prober.best_fit(&others);
    if let Some((misreading, _)) = layout {
        return Some(Cause::Misreads {
            misreading,
            can_be_given: is_built_in,
            fitting_problem: best
                .filter(|it| it.1 == Fit::Right)
                .map(|it| it.0.id().into()),
        });
    }
    // A program that comes near its own problem's answers was written for that, even if only once
    // the cells are spaced: reading digits as numbers is a bug, and no sign of another problem.
    let spaced = Adjustments {
        spaced: true,
        ..Adjustments::default()
    };
    let mut own = iter::once(problem.clone()).chain(spaced.applied_to(problem).ok());
    let (other, fit) = best
        .filter(|it| it.1 == Fit::Right || !own.any(|own| prober.fit(&own).is_beyond_chance()))?;
    Some(Cause::OtherProblem {
        problem: other.clone(),
        is_right: fit == Fit::Right,
    })
}

/// How well a program answers the probes of one problem. The better is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It gives this many different answers rightly, or misses them by the same 1.
    Near(usize),
    Right,
}

impl Fit {
    fn is_beyond_chance(self) -> bool {
        self >= Self::Near(BEYOND_CHANCE)
    }
}

/// By how much an answer misses, if it is a number. Another problem's own form must be met, or every
/// path problem would fit.
fn miss(trial: &Trial) -> Option<i64> {
    match (
        &trial.result.outcome,
        trial.result.fault().map(|it| &it.kind),
    ) {
        (Outcome::Accepted(Accepted::Exactly), _) | (_, Some(FaultKind::NotSmallest { .. })) => {
            Some(0)
        }
        (_, Some(FaultKind::WrongNumber { expected, printed })) => Some(
            printed
                .parse::<i64>()
                .ok()?
                .checked_sub(expected.parse().ok()?)?,
        )
        .filter(|&it| it != 0),
        _ => None,
    }
}

/// Small inputs of `problem`, the same each time.
fn probes(problem: &Problem, count: usize) -> impl Iterator<Item = Case> + use<> {
    let (inputs, setter) = (problem.inputs(), Setter::without_programs(problem));
    let mut rng = Rng::new(1);
    // A grid problem's sample takes a long search to make.
    let sample = problem.maze().and_then(|_| inputs.sample());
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
    fn understands(&mut self, problem: &Problem) -> bool {
        let trials = probes(problem, PROBES).map_while(|case| self.run(case));
        trials.take_while(Trial::shows_understanding).count() == PROBES
    }

    /// The first of `problems` that the program is right on, or else the one that it comes nearest to.
    fn best_fit<'a>(&mut self, problems: &'a [Problem]) -> Option<(&'a Problem, Fit)> {
        let mut best: Option<(&Problem, Fit)> = None;
        for batch in problems.chunks(AT_ONCE) {
            let fit = |problem| {
                let mut own = Prober { ..*self };
                (problem, own.fit(problem), own.wasted - self.wasted)
            };
            for (problem, fit, wasted) in batch.par_iter().map(fit).collect::<Vec<_>>() {
                self.wasted += wasted;
                if fit.is_beyond_chance() && best.is_none_or(|it| it.1 < fit) {
                    best = Some((problem, fit));
                }
            }
            if best.is_some_and(|it| it.1 == Fit::Right) {
                break;
            }
        }
        best
    }

    fn fit(&mut self, problem: &Problem) -> Fit {
        let (mut by_miss, mut solved): ([BTreeSet<String>; 3], usize) = Default::default();
        for (tried, case) in (1..).zip(probes(problem, MORE_PROBES)) {
            let answer = case.answer();
            let Some(trial) = self
                .run(case)
                .filter(|it| it.result.verdict() != Verdict::TimeLimit)
            else {
                break;
            };
            if let Some(miss @ -1..=1) = miss(&trial) {
                by_miss[(miss + 1) as usize].insert(answer);
                solved += usize::from(miss == 0);
            }
            // One answer that is always the same, such as "no path", is no sign of understanding.
            if solved == tried && tried >= PROBES && by_miss[1].len() > 1 {
                return Fit::Right;
            } else if tried >= FIRST_PROBES && by_miss.iter().all(BTreeSet::is_empty) {
                break;
            }
        }
        Fit::Near(by_miss.iter().map(BTreeSet::len).fold(0, usize::max))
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
