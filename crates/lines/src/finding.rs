//! A line of a source, with what was seen there.

use std::sync::Arc;

use maze_contest::Case;
use maze_runner::{Alarm, CompileError};

use crate::edits::Slip;

/// A line of a source, with what was seen there.
#[derive(Clone, Debug)]
pub struct Finding {
    /// At most three lines of the user's file, from 1, the surest first.
    pub lines: Vec<usize>,
    /// What was seen.
    pub evidence: Evidence,
    /// The smallest case that shows it.
    pub case: Option<Arc<Case>>,
}

/// What shows that a line is at fault.
#[derive(Clone, Debug)]
pub enum Evidence {
    /// The compiler's first error.
    Compiler(Arc<CompileError>),
    /// A warning that is nearly always a bug.
    Warning(Alarm),
    /// What a checked build caught, on a case that the program fails or passes by luck.
    Check {
        /// What it caught.
        alarm: Alarm,
        /// Whether the program passes all the same.
        is_lucky: bool,
    },
    /// Where an exception was thrown.
    Trace(Alarm),
    /// What the counts of each line show.
    Profile(Symptom),
    /// A change that makes the program pass.
    Edit(Fix),
    /// The line that does what a cause of the failures says.
    Model(Habit),
}

/// How a program spends its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(
    missing_docs,
    reason = "each figure is a count, on a maze with this many open `cells`"
)]
pub enum Symptom {
    /// A loop turns far more often than there are cells.
    EndlessLoop { turns: u64, cells: usize },
    /// A function calls itself more often than trying every path would take.
    EndlessRecursion { calls: u64, cells: usize },
    /// A function tries every path.
    TriesEveryPath { calls: u64, cells: usize },
    /// Cells enter the queue again and again.
    PushesAgain { pushes: u64, cells: usize },
    /// A line copies the path at each step, and the program keeps to its limits without it.
    CopiesPath,
}

/// What a line does that the program's answers show to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// It reads a number where the cells of a row touch.
    ReadsRowAsNumber,
    /// It reads the end of a line as a cell.
    ReadsLineEnds,
    /// It keeps cells in a heap, which does not keep the order of those that tie.
    TiesInHeap,
    /// It assigns a constant where it should compare with one.
    AssignsInTest,
    /// It goes on depth first, and never tries a cell again.
    GoesDeep,
    /// It chooses among equal moves while it walks back from the goal.
    ChoosesFromGoal,
    /// It fills a table from above and from the left alone.
    FillsOneWay,
    /// It starts the search, though the start may be a wall.
    StartsOnWall,
    /// It accepts the goal, though that may be a wall.
    EndsOnWall,
    /// It tests only the neighbours of a cell for the goal.
    TestsOnlyNeighbours,
    /// It takes a path of no moves for no path.
    DeniesEmptyPath,
    /// It is the test for a maze with no path, and such mazes fail.
    MissesNoPath,
    /// It prints the answer whether or not there is a path.
    PrintsAnyway,
    /// It is where a search that finds no path ends, and nothing is printed.
    EndsSilently,
}

/// A change to the source, and what it was seen to do.
#[derive(Clone, Debug)]
pub struct Fix {
    /// What sort of slip it mends.
    pub slip: Slip,
    /// The source before it. That is the user's own, unless an earlier fix came first.
    pub before: String,
    /// The source after it.
    pub after: String,
    /// What is replaced, and by what, if the change is as small as that.
    pub replacement: Option<[String; 2]>,
    /// What was seen with it.
    pub proof: Proof,
}

/// What a run of the whole suite showed of a changed source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It passes all of this many cases.
    Passes(usize),
    /// It does so together with another fix.
    PassesWithOther(usize),
    /// It passes this many cases, and is then too slow or too large for one.
    LeavesLimits(usize),
    /// Every answer is right, but some are written wrongly.
    LeavesWriting,
    /// It ends one kind of failure and breaks no case. What is left has a cause of its own.
    Improves {
        /// The cases that it passed.
        before: usize,
        /// Those that it passes now.
        after: usize,
    },
}

impl Evidence {
    /// Its name in reports. It is the same in every language.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Compiler(_) => "compiler",
            Self::Warning(_) => "warning",
            Self::Check { .. } => "check",
            Self::Trace(_) => "trace",
            Self::Profile(_) => "profile",
            Self::Edit(_) => "edit",
            Self::Model(_) => "model",
        }
    }
}
