//! Why a program fails, as far as the evidence shows.

use std::sync::Arc;

use maze_contest::{MazeProblem, Problem, diagnose::Diagnosis, problem::Header};
use maze_solvers::Size;

use crate::verdict::Verdict;

/// Why a program fails.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// Its answers to this problem show the mistake.
    Answers(Arc<MazeProblem>, Diagnosis),
    /// The cause of the failures with this verdict, where the others have another.
    OfSome(Verdict, Box<Cause>),
    /// It reads nothing, and prints the same whatever the case.
    ReadsNothing,
    /// It is right once its input is laid out in another way.
    Misreads {
        /// That way.
        misreading: Misreading,
        /// Whether these cases can be laid out so, which only built-in ones can.
        can_be_given: bool,
        /// The built-in problem that asks the same and is laid out so.
        fitting_problem: Option<String>,
    },
    /// It answers the inputs of another built-in problem.
    OtherProblem {
        /// That problem.
        problem: Problem,
        /// Whether it is right on all that were tried, and not only on enough to rule out chance.
        is_right: bool,
    },
}

/// What a program expects of its input, where the problem says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misreading {
    /// This header.
    pub header: Option<Header>,
    /// Mazes of this size alone.
    pub size: Option<Size>,
    /// Spaces between the cells.
    pub spaced: bool,
}

/// What was seen of a program that prints one path whatever its input, as a fill-in question allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixedAnswer {
    /// Its source holds a maze whose answer is the published one.
    HoldsContestMaze,
    /// Its source holds the problem's sample, which is not the contest's maze.
    HoldsSample {
        /// Whether the path is right for the sample.
        is_right_on_it: bool,
    },
    /// Its source holds some other maze.
    HoldsOtherMaze {
        /// Whether the path is right for that one.
        is_right_on_it: bool,
    },
    /// No maze was found in its source.
    NoMazeSeen {
        /// Whether it touches its input, as one that waits for a key does.
        reads_input: bool,
        /// Whether the path is the published answer.
        is_published: bool,
    },
}

impl FixedAnswer {
    /// Whether the program is seen to solve a maze that is not the contest's.
    pub fn is_for_another_maze(self) -> bool {
        matches!(self, Self::HoldsSample { .. } | Self::HoldsOtherMaze { .. })
    }
}
