//! A problem of either kind, and how one is found.

use std::{sync::Arc, time::Duration};

use maze_solvers::Size;
use toml::{Table, Value};

use crate::{
    MazeProblem,
    general::{ANY, GeneralProblem, Inputs, Programs},
    problem::{Builtin, TextError, UnknownProblem},
};

/// Any problem that the judge can set.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    /// A maze of four moves. Each step of an answer is understood.
    Maze(Arc<MazeProblem>),
    /// Any other.
    General(Arc<GeneralProblem>),
}

/// A field that both kinds have.
macro_rules! shared {
    ($problem:expr, $field:ident) => {
        match $problem {
            Problem::Maze(it) => &it.$field,
            Problem::General(it) => &it.$field,
        }
    };
}

impl Problem {
    /// The problem that `text` describes.
    ///
    /// ```
    /// use maze_contest::Problem;
    ///
    /// let eight = Problem::from_toml("homework", "base = 'acwing-844'\nmoves = 'eight'")?;
    /// assert!(eight.inputs().grids().is_some());
    /// assert_eq!(Problem::from_toml("homework", &eight.to_toml()), Ok(eight));
    /// # Ok::<(), maze_contest::problem::TextError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first unknown key, bad value, or key that contradicts another.
    pub fn from_toml(id: &str, text: &str) -> Result<Self, TextError> {
        // The reader of maze problems has the words for what is not TOML, or has no such base.
        let general = match Self::keys_of(text) {
            Some(keys) => GeneralProblem::from_keys(id, text, keys)?,
            None => None,
        };
        Ok(match general {
            Some(problem) => Self::General(problem.into()),
            None => Self::Maze(MazeProblem::from_toml(id, text)?.into()),
        })
    }

    /// The keys of a file, over those of its base.
    fn keys_of(text: &str) -> Option<Table> {
        let own: Table = text.parse().ok()?;
        let mut keys = match own.get("base").map(Value::as_str) {
            None | Some(Some(ANY)) => Table::new(),
            Some(base) => Self::keys_of(Builtin::with_id(base?).ok()?.file)?,
        };
        // What follows from the base's question does not outlive a change to that.
        if own
            .get("question")
            .is_some_and(|it| Some(it) != keys.get("question"))
        {
            keys.remove("output");
        }
        keys.extend(own);
        Some(keys)
    }

    /// The built-in problem whose id is exactly `id`, or [`ANY`].
    ///
    /// # Errors
    ///
    /// If there is none; the error suggests the nearest.
    pub fn builtin(id: &str) -> Result<Self, UnknownProblem> {
        let file = match id {
            ANY => "base = 'any'",
            _ => Builtin::with_id(id)?.file,
        };
        Ok(Self::from_toml(id, file).expect("a test parses every built-in problem"))
    }

    /// Every built-in problem, the mazes first.
    pub fn builtins() -> impl Iterator<Item = Self> {
        Builtin::all().filter_map(|it| Self::builtin(it.id).ok())
    }

    /// The one built-in problem that has `name` for its id, title, number or address. Case and
    /// punctuation are free.
    ///
    /// ```
    /// use maze_contest::Problem;
    ///
    /// assert_eq!(Problem::recognised("P1605")?.id(), "luogu-p1605");
    /// assert_eq!(Problem::recognised("https://cses.fi/problemset/task/1193/")?.id(), "cses-1193");
    /// assert_eq!(Problem::recognised("cses-1139").unwrap_err().nearest, "cses-1193");
    /// # Ok::<(), maze_contest::problem::UnknownProblem>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it names none, or several; the error suggests the nearest id.
    pub fn recognised(name: &str) -> Result<Self, UnknownProblem> {
        Self::builtin(name).or_else(|unknown| {
            let mut named = (Builtin::all().zip(Self::builtins()))
                .filter(|(builtin, problem)| builtin.is_called(name, problem.title()));
            match (named.next(), named.next()) {
                (Some((_, problem)), None) => Ok(problem),
                _ => Err(unknown),
            }
        })
    }

    /// The same problem with each of `programs` that there is, in place of its own.
    pub fn with_programs(self, programs: Programs) -> Self {
        let mut problem = match self {
            _ if programs == Programs::default() => return self,
            Self::Maze(problem) => GeneralProblem::of_mazes(&problem),
            Self::General(problem) => Arc::unwrap_or_clone(problem),
        };
        problem.programs = Programs {
            reference: programs.reference.or(problem.programs.reference),
            generator: programs.generator.or(problem.programs.generator),
            checker: programs.checker.or(problem.programs.checker),
        };
        Self::General(problem.into())
    }

    /// The short name that it is asked for by.
    pub fn id(&self) -> &str {
        shared!(self, id)
    }

    /// The name that people know it by.
    pub fn title(&self) -> &str {
        shared!(self, title)
    }

    /// The setter's own words.
    pub fn statement(&self) -> Option<&str> {
        shared!(self, statement).as_deref()
    }

    /// CPU time for one input.
    pub fn time_limit(&self) -> Duration {
        *shared!(self, time_limit)
    }

    /// Memory for one input, in MiB.
    pub fn memory_limit_mib(&self) -> u64 {
        *shared!(self, memory_limit_mib)
    }

    /// Each group's share of a score.
    pub fn weights(&self) -> &crate::Weights {
        shared!(self, weights)
    }

    /// Itself, if it is a maze problem.
    pub fn maze(&self) -> Option<&Arc<MazeProblem>> {
        match self {
            Self::Maze(problem) => Some(problem),
            Self::General(_) => None,
        }
    }

    /// What is known of its inputs.
    pub fn inputs(&self) -> Inputs {
        match self {
            Self::Maze(problem) => Inputs::Mazes(problem.clone()),
            Self::General(problem) => problem.inputs.clone(),
        }
    }

    /// The size of its largest grid, if that is known.
    pub fn max_size(&self) -> Option<Size> {
        self.inputs().max_size()
    }

    /// The setter's programs.
    pub fn programs(&self) -> Programs {
        match self {
            Self::Maze(_) => Programs::default(),
            Self::General(problem) => problem.programs.clone(),
        }
    }

    /// A problem file that reads back as this problem.
    pub fn to_toml(&self) -> String {
        match self {
            Self::Maze(problem) => problem.to_toml(),
            Self::General(problem) => problem.to_toml(),
        }
    }
}

impl From<MazeProblem> for Problem {
    fn from(problem: MazeProblem) -> Self {
        Self::Maze(problem.into())
    }
}
