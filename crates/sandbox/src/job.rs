//! What to run, and under which limits.

use std::{ffi::OsString, path::PathBuf, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

/// The bytes in a mebibyte.
pub const MIB: u64 = 1 << 20;

/// A command to run in a [`Room`](crate::Room).
#[derive(Clone, Debug, Default)]
pub struct Job {
    /// The executable's absolute path.
    pub program: PathBuf,
    /// Its arguments.
    pub args: Vec<OsString>,
    /// Variables to set. A confined job sees only these, `PATH`, `LC_ALL`, `HOME` and `TMPDIR`.
    pub env: Vec<(OsString, OsString)>,
    /// The working folder, relative to the room's. It must exist.
    pub folder: PathBuf,
    /// What a confined job may read and execute, besides its room and the system's software.
    pub readable: Readable,
    /// Whether standard error goes to standard output, whose start is kept and not its end.
    pub merge_stderr: bool,
    /// Whether its first process may read its own environment and memory map in `/proc`, as
    /// sanitizers do. The rules of access are then made anew for each run.
    pub inspects_itself: bool,
}

impl Job {
    /// A job with no arguments, which may read its own executable.
    pub fn new(program: impl Into<PathBuf>) -> Self {
        let program = program.into();
        Self {
            readable: Readable::from_iter([program.clone()]),
            program,
            ..Self::default()
        }
    }
}

/// Files, and folders with all that is under them. Paths that do not exist are ignored.
///
/// Make one and clone it: a room keeps the rules that it built for as long as its jobs carry
/// clones of the same value.
#[derive(Clone, Debug, Default)]
pub struct Readable(Arc<[PathBuf]>);

impl Readable {
    /// The paths.
    pub fn paths(&self) -> &[PathBuf] {
        &self.0
    }

    /// Whether both are clones of one value.
    pub fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl FromIterator<PathBuf> for Readable {
    fn from_iter<I: IntoIterator<Item = PathBuf>>(paths: I) -> Self {
        Self(paths.into_iter().collect())
    }
}

/// What one run may use, with all its threads and child processes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident memory in bytes, which is also the size of the stack.
    pub memory: u64,
    /// Bytes of standard output, and of each file written.
    pub output: u64,
}

/// The least that [`Limits::largest_allocation`] can be.
pub(crate) const HUGE_ALLOCATION: u64 = 1 << 30;

impl Limits {
    /// Memory counts once it is touched, as on online judges. But whether the system grants far more
    /// than the limit depends on the machine, and a verdict must not.
    pub fn largest_allocation(&self) -> u64 {
        self.memory.saturating_mul(4).max(HUGE_ALLOCATION)
    }

    /// The limit on time spent running or sleeping. Waiting for a busy machine does not count.
    pub fn wall_time(&self) -> Duration {
        self.time
            .saturating_mul(2)
            .saturating_add(Duration::from_millis(500))
    }
}

impl Default for Limits {
    /// One second, 256 MiB of memory and 64 MiB of output.
    fn default() -> Self {
        Self {
            time: Duration::from_secs(1),
            memory: 256 * MIB,
            output: 64 * MIB,
        }
    }
}
