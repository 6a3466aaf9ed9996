//! A general problem, to and from the keys of its file.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use serde::Deserialize;
use toml::{Table, Value};

use super::inputs::Inputs;
use crate::{
    MazeProblem, Weights,
    grid::GridProblem,
    problem::{Conflict, TextError, TextErrorKind as Kind, place_of, toml_error},
};

/// The id of the problem of which nothing is known, and the base of such problems.
pub const ANY: &str = "any";

/// The keys that every problem may have, whatever its inputs.
#[rustfmt::skip]
const COMMON_KEYS: [&str; 9] = [
    "base", "title", "statement", "time-limit", "memory-limit", "reference", "generator", "checker", "weights",
];

/// A problem whose answers are compared as text, or by its own checker.
#[derive(Clone, Debug, PartialEq)]
pub struct GeneralProblem {
    /// The short name that it is asked for by.
    pub id: String,
    /// The name that people know it by.
    pub title: String,
    /// The setter's own words.
    pub statement: Option<String>,
    /// CPU time for one input.
    pub time_limit: Duration,
    /// Memory for one input, in MiB.
    pub memory_limit_mib: u64,
    /// Each group's share of a score.
    pub weights: Weights,
    /// What its inputs are.
    pub inputs: Inputs,
    /// The setter's programs.
    pub programs: Programs,
    /// The keys that describe its inputs.
    keys: Table,
}

/// The sources that a problem names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Programs {
    /// It gives the right answers.
    pub reference: Option<PathBuf>,
    /// Given a seed as its argument, it prints one input.
    pub generator: Option<PathBuf>,
    /// It judges outputs, by testlib's convention.
    pub checker: Option<PathBuf>,
}

/// What one of a problem's [`Programs`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the field of that name")]
pub enum Role {
    Reference,
    Generator,
    Checker,
}

/// The [`COMMON_KEYS`] but `base`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Common {
    title: Option<String>,
    statement: Option<String>,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    weights: Option<Weights>,
    reference: Option<PathBuf>,
    generator: Option<PathBuf>,
    checker: Option<PathBuf>,
}

impl Programs {
    /// Each that there is, with its key.
    pub fn all(&self) -> impl Iterator<Item = (&'static str, &PathBuf)> {
        let all = [&self.reference, &self.generator, &self.checker];
        let keys = ["reference", "generator", "checker"].into_iter();
        keys.zip(all)
            .filter_map(|(key, it)| Some((key, it.as_ref()?)))
    }

    /// Takes each path as relative to `folder`.
    pub fn locate_in(&mut self, folder: &Path) {
        let all = [&mut self.reference, &mut self.generator, &mut self.checker];
        for path in all.into_iter().flatten() {
            *path = folder.join(&path);
        }
    }
}

impl GeneralProblem {
    /// The problem of the file `text`, whose keys have been laid over those of its base in `keys`.
    /// There is none if it is a plain maze problem.
    pub(crate) fn from_keys(
        id: &str,
        text: &str,
        mut keys: Table,
    ) -> Result<Option<Self>, TextError> {
        // The file alone is read first, for the place of a value of the wrong type.
        toml::from_str::<Common>(text).map_err(|it| toml_error(text, &it))?;
        let common: Common = (keys.clone().try_into()).map_err(|it| toml_error(text, &it))?;
        let programs = Programs {
            reference: common.reference,
            generator: common.generator,
            checker: common.checker,
        };
        let is_any = keys.get("base").and_then(Value::as_str) == Some(ANY);
        // A maze problem would promise a path, and the reference's rules may be any.
        let asks = ["base", "question", "output", "no-path"]
            .iter()
            .any(|&it| keys.contains_key(it));
        let is_only_a_format = programs.reference.is_some() && !asks;
        keys.retain(|key, _| !COMMON_KEYS.contains(&key));

        let at = |key: &str, kind| TextError::at(text, place_of(text, key), kind);
        let inputs = match keys.keys().next() {
            Some(key) if is_any => return Err(at(key, Kind::DescribesAny(key.clone()))),
            None if is_any => Inputs::Any,
            _ if is_only_a_format || GridProblem::is_needed_by(&keys) => {
                let problem = GridProblem::from_keys(&keys);
                Inputs::Grids(
                    problem
                        .map_err(|it| at(&it.key.clone(), Kind::Grid(it.into())))?
                        .into(),
                )
            }
            _ if programs == Programs::default() => return Ok(None),
            _ => Inputs::Mazes(MazeProblem::from_toml(id, text)?.into()),
        };
        let time_limit = MazeProblem::time_limit_of(common.time_limit.unwrap_or(1.0))
            .map_err(|_| at("time-limit", Kind::Conflict(Conflict::BadTimeLimit)))?;
        let memory_limit_mib = Some(common.memory_limit.unwrap_or(256))
            .filter(|it| MazeProblem::MEMORY_LIMITS_MIB.contains(it))
            .ok_or_else(|| at("memory-limit", Kind::Conflict(Conflict::BadMemoryLimit)))?;
        Ok(Some(Self {
            id: id.into(),
            title: common.title.unwrap_or_else(|| id.into()),
            statement: common.statement,
            time_limit,
            memory_limit_mib,
            weights: common.weights.unwrap_or_default(),
            inputs,
            programs,
            keys,
        }))
    }

    /// `problem`, as one that may be given [`Programs`].
    pub(crate) fn of_mazes(problem: &MazeProblem) -> Self {
        let mut keys = problem.to_table();
        keys.retain(|key, _| !COMMON_KEYS.contains(&key));
        Self {
            id: problem.id.clone(),
            title: problem.title.clone(),
            statement: problem.statement.clone(),
            time_limit: problem.time_limit,
            memory_limit_mib: problem.memory_limit_mib,
            weights: problem.weights.clone(),
            inputs: Inputs::Mazes(problem.clone().into()),
            programs: Programs::default(),
            keys,
        }
    }

    /// A problem file that reads back as this problem.
    pub fn to_toml(&self) -> String {
        let mut keys = self.keys.clone();
        let mut set =
            |key: &str, value: Option<Value>| keys.extend(value.map(|it| (key.into(), it)));
        set("base", (self.inputs == Inputs::Any).then(|| ANY.into()));
        set("title", Some(self.title.as_str().into()));
        set("statement", self.statement.as_deref().map(Value::from));
        set("time-limit", Some(self.time_limit.as_secs_f64().into()));
        set(
            "memory-limit",
            Some(self.memory_limit_mib.cast_signed().into()),
        );
        set(
            "weights",
            Value::try_from(&self.weights)
                .ok()
                .filter(|_| !self.weights.is_empty()),
        );
        for (key, path) in self.programs.all() {
            set(key, Some(path.to_string_lossy().as_ref().into()));
        }
        keys.to_string()
    }
}
