//! What came of a run.

use std::{process::ExitStatus, time::Duration};

use serde::{Deserialize, Serialize};

/// One finished run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Execution {
    /// How it ended.
    pub outcome: Outcome,
    /// Standard output, cut at the output limit. It is kept however the run ended.
    pub stdout: Vec<u8>,
    /// The last 16 KiB of standard error.
    pub stderr_tail: String,
    /// CPU time of all its threads and child processes.
    pub cpu_time: Duration,
    /// Its peak resident memory in bytes, where the system tells it.
    pub peak_memory: Option<u64>,
    /// Whether it read any of its standard input. Mapping it into memory goes unseen.
    pub read_stdin: bool,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// With status 0, within every limit.
    Exited,
    /// In a failure of its own.
    Failed(Failure),
    /// Out of time.
    TimeLimit(Clock),
    /// Out of memory.
    MemoryLimit,
    /// It printed too much, or wrote too much to files.
    OutputLimit,
}

/// Which time ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clock {
    /// [`Limits::time`](crate::Limits::time): the program computed for too long.
    Cpu,
    /// [`Limits::wall_time`](crate::Limits::wall_time): it slept, or waited for something.
    Wall,
}

/// How a program failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// It exited with this status, which is not 0.
    Status(i32),
    /// The signal with this number ended it.
    Signal(i32),
    /// Windows ended it for the exception with this code, such as `0xC0000005`.
    Exception(u32),
    /// It was stopped for starting too many processes or threads.
    TooManyTasks,
}

impl From<ExitStatus> for Outcome {
    fn from(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Self::Failed(Failure::Signal(signal));
        }
        match status.code() {
            Some(0) => Self::Exited,
            // Codes of exceptions begin so, and a program's own `return -1` does not.
            Some(code) if [0x8, 0xC].contains(&(code.cast_unsigned() >> 28)) => {
                Self::Failed(Failure::Exception(code.cast_unsigned()))
            }
            code => Self::Failed(Failure::Status(code.unwrap_or(-1))),
        }
    }
}

impl Failure {
    /// How Windows reports that the stack is full.
    pub const STACK_OVERFLOW: Self = Self::Exception(0xC000_00FD);

    /// The name of the signal, such as `SIGSEGV`, if it is one that programs commonly die of.
    pub fn signal_name(self) -> Option<&'static str> {
        const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
        let Self::Signal(number) = self else {
            return None;
        };
        Some(match number {
            1 => "SIGHUP",
            2 => "SIGINT",
            3 => "SIGQUIT",
            4 => "SIGILL",
            5 => "SIGTRAP",
            6 => "SIGABRT",
            SIGBUS => "SIGBUS",
            8 => "SIGFPE",
            9 => "SIGKILL",
            11 => "SIGSEGV",
            13 => "SIGPIPE",
            14 => "SIGALRM",
            15 => "SIGTERM",
            _ => return None,
        })
    }
}
