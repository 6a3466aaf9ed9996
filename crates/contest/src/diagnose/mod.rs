//! Naming the one mistake behind a run's many wrong answers.
//!
//! First a model of the program is sought; failing that, a trait that the failing mazes share.

mod hypothesis;
mod observation;
mod pattern;
mod search;
mod slip;
mod walks;

pub use hypothesis::{LARGEST_MODELLED, Model};
pub use observation::Observation;
pub use pattern::Pattern;
pub use search::Search;
pub use slip::Slip;

use crate::MazeProblem;

/// What a program's failures have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// Each of these predicts every answer that it gave, and no simpler model does.
    Models(Vec<Model>),
    /// No model does, but the mazes that it fails are alike.
    Pattern(Pattern),
}

/// Whether some observations are all that there is to observe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// They are of every case of a suite.
    Whole,
    /// Other cases were not run, so nothing may be said of where the program "only" fails.
    Partial,
}

impl MazeProblem {
    /// The cause of the failures among `observations`, if the evidence names one.
    ///
    /// ```
    /// use std::sync::Arc;
    /// use maze_contest::{MazeProblem, Solved, diagnose::*};
    ///
    /// let problem = Arc::new(MazeProblem::builtin("maze")?);
    /// let case = Solved::new(&problem, problem.read("2 3\n010\n000\n")?)?;
    /// let seen = Observation::new(&case.into(), Some("RRD"), false);
    /// let Some(Diagnosis::Models(models)) = problem.diagnose(&[&seen], Coverage::Whole) else {
    ///     panic!()
    /// };
    /// assert!(models.iter().any(|model| model.slip == Some(Slip::Reversed)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagnose(&self, observations: &[&Observation], coverage: Coverage) -> Option<Diagnosis> {
        if observations.iter().all(|seen| seen.passed) {
            return None;
        }
        let mut samples: Vec<_> = observations.iter().flat_map(|it| it.samples()).collect();
        // Small failures refute a wrong guess soonest.
        samples.sort_by_key(|it| (it.passed, it.said.is_none(), it.puzzle.size().area()));
        samples.first().filter(|first| !first.passed)?;
        let pattern = || (coverage == Coverage::Whole).then(|| pattern::find(self, &samples))?;
        (hypothesis::find(self, &samples).map(Diagnosis::Models))
            .or_else(|| pattern().map(Diagnosis::Pattern))
    }
}
