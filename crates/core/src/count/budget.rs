//! Limits on counting. Work is counted, never timed, so a maze is refused everywhere or nowhere.

/// How much memory and work [`simple_paths`](super::simple_paths) may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Budget {
    pub(super) memory_mib: u64,
    /// In units of about a nanosecond on a desktop processor.
    pub(super) work: u64,
}

impl Budget {
    /// 512 MiB, and about twenty seconds: enough for an open 16×16.
    pub const DEFAULT: Self = Self {
        memory_mib: 512,
        work: 20_000_000_000,
    };

    /// 64 MiB, and about a fifth of a second: for a number that is quoted in passing.
    pub const QUICK: Self = Self {
        memory_mib: 64,
        work: 200_000_000,
    };

    /// The bytes for the search for blocks and, once that is over, for the tables of counts.
    pub(super) const fn main_memory(self) -> u64 {
        3 * self.side_memory()
    }

    /// The bytes for the graph of a block and, later, for the layouts of the tables.
    pub(super) const fn side_memory(self) -> u64 {
        (self.memory_mib << 20) / 4
    }

    pub(super) const fn out_of_memory(self) -> TooWide {
        TooWide::Memory {
            limit_mib: self.memory_mib,
        }
    }
}

/// Counting the paths of this maze would overrun the [`Budget`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum TooWide {
    /// It would take too much memory.
    #[error(
        "the maze is too wide or too large to count all its paths in {limit_mib} MiB of memory"
    )]
    Memory {
        /// The budget's limit.
        limit_mib: u64,
    },
    /// It would take too long.
    #[error("the maze is too wide or too long to count all its paths in reasonable time")]
    Work,
}

/// What is left of a budget.
pub(super) struct Meter {
    pub(super) budget: Budget,
    work_left: u64,
}

impl Meter {
    pub(super) fn new(budget: Budget) -> Self {
        let work_left = budget.work;
        Self { budget, work_left }
    }

    pub(super) fn work_left(&self) -> u64 {
        self.work_left
    }

    /// Books `work` that is yet to be done.
    pub(super) fn spend(&mut self, work: u64) -> Result<(), TooWide> {
        self.work_left = self.work_left.checked_sub(work).ok_or(TooWide::Work)?;
        Ok(())
    }
}
