//! The sandbox's own failures, as opposed to the program's.

use std::{io, path::PathBuf, time::Duration};

use serde::{Deserialize, Serialize};

/// Why a job could not be run, or why its run says nothing about it.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// This system lacks what confinement needs. [`Mode::Unconfined`](crate::Mode) still works.
    CannotConfine(Obstacle),
    /// `main` has not called [`serve_as_launcher_if_asked`](crate::serve_as_launcher_if_asked).
    NoLauncher,
    /// The program's executable could not be started.
    Start {
        /// The executable.
        program: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A scratch folder could not be made or written to, as when its disk is full.
    Scratch {
        /// The folder for temporary files.
        parent: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// Contact with the running program was lost, or the system ran out of something.
    Supervise(io::Error),
    /// The machine was too busy to give the program the time that it is allowed.
    Overloaded {
        /// How long the run had lasted when it was given up.
        waited: Duration,
    },
    /// Something else killed the program, as the kernel does when the machine is out of memory.
    Killed,
}

/// What keeps this system from confining programs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    /// It is not Linux on x86-64 or ARM64.
    System,
    /// The kernel has no Landlock, or has it turned off.
    NoLandlock,
    /// Landlock refused the rules, in these words.
    Landlock(String),
    /// `/proc` does not list child processes.
    NoChildList,
    /// The judge itself runs under a seccomp supervisor, and Linux allows only one.
    OtherSupervisor,
    /// Seccomp refused a supervised filter, in these words.
    Seccomp(String),
    /// The launcher could not give up its privileges. The words are the system's.
    Privileges(String),
}
