//! Why a class cannot be read at all.

use std::{io, path::PathBuf};

/// Why a class or its roster cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// What the system said.
    Unreadable(PathBuf, io::Error),
    /// It is neither a folder nor a whole zip.
    NotAClass(PathBuf),
    /// It holds nobody's work.
    Empty,
    /// It is beyond this limit.
    Beyond(Limit),
    /// The roster is of no use.
    Roster(PathBuf, RosterFault),
}

/// A limit on a whole class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// On files and folders, with those in inner zips.
    Entries,
    /// On the MiB that are unpacked: inner zips, documents and code.
    Unpacked,
    /// On the MiB of code and text.
    Kept,
    /// On students.
    Students,
}

impl Limit {
    /// The most that there may be.
    pub fn most(self) -> u64 {
        match self {
            Self::Entries => 200_000,
            Self::Unpacked => 4096,
            Self::Kept => 128,
            Self::Students => 2000,
        }
    }
}

/// What is wrong with a roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterFault {
    /// It is neither a workbook nor text.
    NotATable,
    /// No column of ids or of names is found.
    NoColumns,
    /// A spreadsheet has rounded this id, as in `2.02101E+11`.
    RoundedId(String),
}
