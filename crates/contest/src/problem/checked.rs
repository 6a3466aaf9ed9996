//! A description that is known to be sound.

use std::{
    ops::{Deref, RangeInclusive},
    time::Duration,
};

use maze_solvers::{Order, Size};

use super::{
    coherence,
    conflict::Conflict,
    description::{self, Description},
    layout::Field,
};

/// A [`Description`] whose parts fit one another.
///
/// ```
/// use maze_contest::{MazeProblem, Solver};
///
/// let problem = MazeProblem::builtin("cses-1193")?;
/// let input = problem.read("2 3\nA#B\n...\n")?;
/// let solutions = problem.solve(&input, Solver::Fast)?;
/// assert_eq!(problem.answer(&input, &solutions), "YES\n4\nDRRU\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct MazeProblem(Description);

impl Deref for MazeProblem {
    type Target = Description;

    fn deref(&self) -> &Description {
        &self.0
    }
}

/// A number of seconds is outside [`MazeProblem::TIME_LIMITS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub struct BadTimeLimit;

impl MazeProblem {
    /// The most cells that a problem may allow in one maze.
    pub const MAX_CELLS: usize = description::MAX_CELLS;

    /// The most mazes that a problem may allow in one input.
    pub const MAX_MAZES: usize = description::MAX_MAZES;

    /// The memory limits that a problem may set, in MiB.
    pub const MEMORY_LIMITS_MIB: RangeInclusive<u64> = description::MEMORY_LIMITS_MIB;

    /// The time limits that a problem may set.
    pub const TIME_LIMITS: RangeInclusive<Duration> = description::TIME_LIMITS;

    /// The problem that `description` describes. As in a file, `mazes` of 0 and an empty `no_path`
    /// or `cell` stand for none.
    ///
    /// # Errors
    ///
    /// The first contradiction between its parts.
    pub fn new(mut description: Description) -> Result<Self, Conflict> {
        let format = &mut description.format;
        format.input.mazes.take_if(|most| *most == 0);
        format.output.no_path.take_if(|text| text.is_empty());
        format.output.cell.take_if(|cell| cell.0.is_empty());
        coherence::check(&description).map(|()| Self(description))
    }

    /// This problem after a `change`.
    ///
    /// # Errors
    ///
    /// If its parts no longer fit one another.
    pub fn changed(&self, change: impl FnOnce(&mut Description)) -> Result<Self, Conflict> {
        let mut description = self.0.clone();
        change(&mut description);
        Self::new(description)
    }

    /// The same problem with ties broken in `order`.
    pub fn with_order(mut self, order: Order) -> Self {
        let Description { rules, answers, .. } = &mut self.0;
        answers.published.take_if(|_| order != rules.order);
        rules.order = order;
        self
    }

    /// The same problem for mazes of `size` alone.
    ///
    /// # Errors
    ///
    /// If the input cannot hold such a maze, or it is above [`MazeProblem::MAX_CELLS`].
    pub fn with_size(&self, size: Size) -> Result<Self, Conflict> {
        self.changed(|it| {
            it.answers
                .published
                .take_if(|_| self.fixed_size() != Some(size));
            (it.rules.rows, it.rules.cols) = (size.rows..=size.rows, size.cols..=size.cols);
        })
    }

    /// The size within the limits that is nearest to `wanted`. A square takes its side from the rows.
    pub fn size_near(&self, wanted: Size) -> Size {
        let (least, most) = (self.min_size(), self.max_size());
        let rows = wanted.rows.clamp(least.rows, most.rows);
        match self.format.input.has(Field::Side) {
            true => Size::new(rows, rows),
            false => Size::new(rows, wanted.cols.clamp(least.cols, most.cols)),
        }
    }

    /// `seconds` as a time limit.
    ///
    /// # Errors
    ///
    /// Unless it is within [`MazeProblem::TIME_LIMITS`].
    pub fn time_limit_of(seconds: f64) -> Result<Duration, BadTimeLimit> {
        let limit = Duration::try_from_secs_f64(seconds).ok();
        (limit.filter(|limit| Self::TIME_LIMITS.contains(limit))).ok_or(BadTimeLimit)
    }
}
