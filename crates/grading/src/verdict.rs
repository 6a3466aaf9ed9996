//! The verdict on one case.

use maze_contest::Reason;

/// The verdict on one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The answer is right.
    Accepted,
    /// The answer is wrong.
    Wrong(Reason),
    /// The program ran out of time.
    TimeLimit,
    /// It ran out of memory.
    MemoryLimit,
    /// It wrote too much.
    OutputLimit,
    /// It crashed, or exited with a status other than 0.
    RuntimeError,
    /// It does not compile.
    CompileError,
    /// The case, the toolchain or the machine is at fault, and not the program.
    Fail,
}

impl Verdict {
    /// The code that online judges use. It is the same in every language.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::Wrong(_) => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Fail => "FAIL",
        }
    }

    /// Why the answer is wrong, if it is.
    pub fn reason(self) -> Option<Reason> {
        match self {
            Self::Wrong(reason) => Some(reason),
            _ => None,
        }
    }

    /// The code, with the reason if there is one.
    pub fn label(self) -> String {
        match self {
            Self::Wrong(reason) => format!("WA {reason}"),
            other => other.code().into(),
        }
    }

    /// Whether the program ran out of time or of memory.
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    /// Whether only the way that the answer is written is wrong.
    pub fn is_cosmetic(self) -> bool {
        self.reason().is_some_and(Reason::is_cosmetic)
    }

    /// Whether the answer is right, however it was written.
    pub fn means_right(self) -> bool {
        self == Self::Accepted || self.is_cosmetic()
    }

    /// Whether the answer leads legally to the goal, which shows that the maze was read rightly.
    pub fn shows_understanding(self) -> bool {
        self == Self::Accepted || self.reason().is_some_and(Reason::is_legal)
    }
}
