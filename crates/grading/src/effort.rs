//! Which of a suite's cases are run.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use maze_contest::{Case, Group, Solution, Solved};

use crate::{suite::Suite, trial::Trial};

/// So few cases are all run, however slowly they fail.
const FEW_CASES: usize = 12;
/// The failures that end [`Effort::Least`].
const FEW_FAILURES: usize = 5;
/// A program that fails this many ordinary cases slowly scores 0.
const SPREAD: usize = 4;

/// The time that may go on slow failures under [`Effort::Quick`].
const AT_FIRST: Duration = Duration::from_secs(2);
/// The same once the program has solved a maze, since its other cases then tell more.
const ONCE_PROVEN: Duration = Duration::from_secs(8);

/// How far to go with a program whose failures are slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Stop at the first, or after a few failures of any kind. It is for a program that is of use
    /// only if it passes.
    Least,
    /// Stop once they have cost some seconds. There is then no score.
    Quick,
    /// Run every case, unless the program fails a fixed spread of four slowly: that scores 0.
    Scored,
    /// Run every case.
    Every,
}

impl Effort {
    pub(crate) fn on(self, suite: &Suite) -> Self {
        if suite.entries.len() > FEW_CASES {
            self
        } else {
            Self::Every
        }
    }
}

/// The indices of four ordinary cases that lie evenly in `suite`, if it has as many.
pub fn spread(suite: &Suite) -> Vec<usize> {
    let entries = suite.entries.iter().enumerate();
    let ordinary = entries.filter(|(_, entry)| entry.as_ref().is_ok_and(|case| is_ordinary(case)));
    let ordinary: Vec<usize> = ordinary.map(|(index, _)| index).collect();
    let middles = (0..SPREAD).map(|part| (2 * part + 1) * ordinary.len() / (2 * SPREAD));
    middles
        .filter(|_| ordinary.len() >= SPREAD)
        .map(|at| ordinary[at])
        .collect()
}

/// Whether `case` has none of the special cases that an otherwise right program may forget.
fn is_ordinary(case: &Case) -> bool {
    let is_plain = |puzzle: &maze_contest::Puzzle| {
        let size = puzzle.size();
        size.rows > 1 && size.cols > 1 && puzzle.ends.start != puzzle.ends.goal
    };
    let are_plain = |it: &Arc<Solved>| {
        it.input.iter().all(is_plain) && !it.solutions.contains(&Solution::NoPath)
    };
    case.group.is_none_or(|group| group == Group::Ordinary) && case.mazes().is_none_or(are_plain)
}

/// Drops the trials that other workers finished after [`Effort::Least`] had stopped, so that what
/// is left repeats.
pub fn drop_after_stop(trials: &mut BTreeMap<usize, Trial>) {
    let mut failures = trials.iter().filter(|it| !it.1.result.passed()).enumerate();
    let stop = failures.find(|(earlier, it)| earlier + 1 == FEW_FAILURES || !it.1.wasted.is_zero());
    if let Some((_, (&last, _))) = stop {
        trials.retain(|&at, _| at <= last);
    }
}

/// The time that one program's slow failures have cost so far. Its workers share it.
pub struct TimeBudget {
    effort: Effort,
    wasted_ms: AtomicU64,
    failures: AtomicUsize,
    has_solved_a_maze: AtomicBool,
}

impl TimeBudget {
    /// There is none where the cases to run do not depend on time.
    pub fn under(effort: Effort) -> Option<Self> {
        matches!(effort, Effort::Least | Effort::Quick).then_some(Self {
            effort,
            wasted_ms: 0.into(),
            failures: 0.into(),
            has_solved_a_maze: false.into(),
        })
    }

    pub fn is_spent(&self) -> bool {
        let allowed = match self.effort {
            Effort::Least if self.failures.load(Relaxed) >= FEW_FAILURES => Duration::ZERO,
            Effort::Least => Duration::from_millis(1),
            _ if self.has_solved_a_maze.load(Relaxed) => ONCE_PROVEN,
            _ => AT_FIRST,
        };
        Duration::from_millis(self.wasted_ms.load(Relaxed)) >= allowed
    }

    pub fn charge(&self, trial: &Trial) {
        self.failures
            .fetch_add(usize::from(!trial.result.passed()), Relaxed);
        self.has_solved_a_maze
            .fetch_or(trial.shows_understanding(), Relaxed);
        self.wasted_ms
            .fetch_add(trial.wasted.as_millis() as u64, Relaxed);
    }
}
