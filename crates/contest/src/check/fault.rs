//! What is wrong with an answer.

use std::fmt;

use maze_solvers::{Cell, Direction, Order, Path, Size};

/// The kind of a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reason {
    /// The answer is missing.
    Empty,
    /// It is right but for letter case or separators.
    Format,
    /// It is right, among other output.
    ExtraOutput,
    /// A step is not a move.
    BadLetter,
    /// A step leaves the maze.
    LeavesGrid,
    /// A step enters a wall, or meets a hazard.
    HitsWall,
    /// The path ends elsewhere.
    MissesGoal,
    /// The path is legal, and longer than it need be.
    NotShortest,
    /// The path is shortest, and loses the tie.
    NotSmallest,
    /// It denies a path that exists.
    SaysUnreachable,
    /// The length or the count is wrong.
    WrongNumber,
    /// It holds the right answer, and another.
    TwoAnswers,
    /// Anything else.
    Differs,
}

impl Reason {
    /// Whether the answer is right, and only the way that it is written is wrong.
    pub fn is_cosmetic(self) -> bool {
        matches!(self, Self::Format | Self::ExtraOutput)
    }

    /// Whether the answer leads legally to the goal, which shows that its maze was read rightly.
    pub fn is_legal(self) -> bool {
        self.is_cosmetic() || matches!(self, Self::NotShortest | Self::NotSmallest)
    }

    /// The name that reports use, such as `not-smallest`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Format => "format",
            Self::ExtraOutput => "extra-output",
            Self::BadLetter => "bad-letter",
            Self::LeavesGrid => "leaves-grid",
            Self::HitsWall => "hits-wall",
            Self::MissesGoal => "misses-goal",
            Self::NotShortest => "not-shortest",
            Self::NotSmallest => "not-smallest",
            Self::SaysUnreachable => "says-unreachable",
            Self::WrongNumber => "wrong-number",
            Self::TwoAnswers => "two-answers",
            Self::Differs => "differs",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What is wrong with an answer, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// The index of the maze, in an input of several.
    pub maze: Option<usize>,
    /// The number of the path, from 1, in a list of them.
    pub listed: Option<usize>,
    /// The move that goes wrong, from 1.
    pub step: Option<usize>,
    /// The cell where it goes wrong.
    pub spot: Option<Cell>,
    /// The path that was given, as far as it is made of moves.
    pub path: Option<Path>,
}

/// What is wrong with an answer. Each text is a short excerpt, with no control character.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's line tells its fields")]
pub enum FaultKind {
    /// Nothing was printed.
    Missing { expected: String },
    /// Only the letter case is wrong.
    LetterCase(Mismatch),
    /// Only the separators or the layout are wrong.
    Spelling(Mismatch),
    /// This text comes before the right answer.
    OutputBefore(String),
    /// This text follows the right answer.
    OutputAfter(String),
    /// Other text stands between the parts of the right answer.
    OutputWithin(Mismatch),
    /// A fixed part of the answer, such as `YES`, is missing.
    Incomplete(Mismatch),
    /// The output is not the answer, and no more is known.
    Differs(Mismatch),
    /// The problem's checker turns it down, in these words.
    Rejected(String),
    /// The problem's checker failed, in these words. That says nothing of the answer.
    CheckerFailed(String),
    /// Both the right answer and a rival were printed.
    TwoAnswers { right: String, rival: String },
    /// It says that there is no path, and there is.
    DeniesPath { expected: String },
    /// There is no path, and it does not say so.
    NoPathExists {
        expected: String,
        states_number: bool,
    },
    /// The length or the count is wrong.
    WrongNumber { expected: String, printed: String },
    /// A path is given though the start is a wall.
    WalledStart(Cell),
    /// A move enters a wall.
    HitsWall { direction: Direction, from: Cell },
    /// A move enters a cell that a hazard reaches no later.
    MeetsHazard(Cell),
    /// A move leaves the maze.
    LeavesGrid {
        direction: Direction,
        from: Cell,
        size: Size,
    },
    /// The path ends elsewhere.
    MissesGoal { end: Cell, moves: usize, goal: Cell },
    /// The path ends on none of several goals.
    MissesAllGoals { end: Cell, moves: usize },
    /// A character is no move.
    BadLetter(char),
    /// A number stands where the path should.
    NumberForPath(String),
    /// The first cell is not the start; both are numbered as in the problem.
    WrongFirstCell {
        printed: [i64; 2],
        start: [i64; 2],
        count_from: usize,
    },
    /// Two cells in a row, as printed, do not touch.
    NotNeighbours([i64; 2], [i64; 2]),
    /// The path has `moves` where `best` will do. It first wastes one by `taken`, where `better`
    /// is shorter or, without that, where it has already arrived.
    NotShortest {
        moves: usize,
        best: usize,
        from: Cell,
        taken: Direction,
        better: Option<Direction>,
    },
    /// The path loses a tie, and is the smallest in each of `orders`.
    NotSmallest {
        taken: Direction,
        smaller: Direction,
        orders: Vec<Order>,
    },
    /// The path beats the solution that it was checked against.
    BeatsSolution,
    /// A listed path visits a cell twice.
    RepeatsCell,
    /// A listed path came before.
    ListedTwice,
    /// Only `listed` of `all` paths are there, and the one with these `moves` is not.
    PathMissing {
        listed: usize,
        all: usize,
        moves: String,
    },
    /// Every path is there, but the one with the moves `given` stands in the place of `right`.
    OutOfOrder {
        order: Order,
        given: String,
        right: String,
    },
    /// The path is not the published one. Each move is missing where its path has ended.
    NotPublished {
        taken: Option<Direction>,
        published: Option<Direction>,
        versus: VersusPublished,
    },
}

/// The first line at which an output differs from the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// Its number, from 1.
    pub line: usize,
    /// The line of the output, unless that has ended.
    pub found: Option<String>,
    /// The line of the answer, unless that has ended.
    pub wanted: Option<String>,
}

/// How a path as a whole compares with the published one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VersusPublished {
    /// It has the same letters, last first.
    Reversed,
    /// Its number of moves, and the published one's.
    Length(usize, usize),
    /// It is as long and ends on the goal, but comes later in this order.
    LosesTie(Order),
    /// It is as long, but ends elsewhere or comes earlier, so it must cross a wall or the edge.
    Impossible,
}

impl From<FaultKind> for Fault {
    fn from(kind: FaultKind) -> Self {
        Self {
            kind,
            maze: None,
            listed: None,
            step: None,
            spot: None,
            path: None,
        }
    }
}

impl FaultKind {
    /// Blames the move that follows `good_moves` others.
    pub(super) fn after(self, good_moves: usize, spot: Cell) -> Fault {
        Fault {
            step: Some(good_moves + 1),
            spot: Some(spot),
            ..self.into()
        }
    }
}

impl Fault {
    /// The class of fault that reports name and group by.
    pub fn reason(&self) -> Reason {
        use FaultKind::*;
        match self.kind {
            Missing { .. } => Reason::Empty,
            LetterCase(_) | Spelling(_) => Reason::Format,
            OutputBefore(_) | OutputAfter(_) | OutputWithin(_) => Reason::ExtraOutput,
            TwoAnswers { .. } => Reason::TwoAnswers,
            DeniesPath { .. } => Reason::SaysUnreachable,
            WrongNumber { .. }
            | NoPathExists {
                states_number: true,
                ..
            } => Reason::WrongNumber,
            WalledStart(_) | HitsWall { .. } | MeetsHazard(_) => Reason::HitsWall,
            LeavesGrid { .. } => Reason::LeavesGrid,
            MissesGoal { .. } | MissesAllGoals { .. } => Reason::MissesGoal,
            BadLetter(_) | NumberForPath(_) => Reason::BadLetter,
            NotShortest { .. } => Reason::NotShortest,
            NotSmallest { .. } => Reason::NotSmallest,
            _ => Reason::Differs,
        }
    }

    pub(super) fn along(mut self, path: Path) -> Self {
        self.path = Some(path);
        self
    }
}
