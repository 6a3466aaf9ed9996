//! The judges that we write for.

use crate::{
    contents::Contents,
    error::Error,
    judges::{hydro, icpc, luogu, plain},
    package::Package,
};

/// A judge to write for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A problem package for DOMjudge and Kattis: a folder, or a zip.
    Icpc,
    /// A zip that Hydro imports as a problem.
    Hydro,
    /// A zip of test data for Luogu.
    Luogu,
    /// A folder of `.in` and `.out` files, for `oj test` and for this judge.
    Plain,
}

impl Target {
    /// Lays `contents` out for this judge.
    ///
    /// # Errors
    ///
    /// If the judge needs a solution or a checker, and there is none that would do.
    pub fn package(self, contents: Contents) -> Result<Package, Error> {
        match self {
            Self::Icpc => icpc::package(contents),
            Self::Hydro => hydro::package(contents),
            Self::Luogu => luogu::package(contents),
            Self::Plain => plain::package(contents),
        }
    }
}
