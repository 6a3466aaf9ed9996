//! A description whose parts are known to fit.

use std::ops::Deref;

use maze_solvers::Size;
use toml::Table;

use super::{
    board::Symbol, coherence, description::Description, error::BadKey, keys, template::Template,
};

/// A format, rules and limits that fit one another. It derefs to its [`Description`].
#[derive(Clone, Debug, PartialEq)]
pub struct GridProblem(Description);

impl GridProblem {
    /// The most cases in an input, where the file sets no limit.
    pub const MAX_CASES: usize = keys::MAX_CASES;

    /// Whether `keys` say something that a plain maze problem cannot.
    pub fn is_needed_by(keys: &Table) -> bool {
        keys::go_beyond_mazes(keys)
    }

    /// The problem that `keys` describe.
    ///
    /// # Errors
    ///
    /// At the first unknown key, bad value, or key that contradicts another.
    pub fn from_keys(keys: &Table) -> Result<Self, BadKey> {
        let description = keys::describe(keys)?;
        coherence::check(&description)?;
        Ok(Self(description))
    }

    /// Whether it asks anything. If it describes only a format, its answers are empty.
    pub fn has_question(&self) -> bool {
        self.output.question.is_some()
    }

    /// The size of the largest case, with its layers stacked.
    pub fn max_size(&self) -> Size {
        self.max_shape().stacked()
    }

    /// The answer where there is no path, as the file spells it.
    pub fn no_path(&self) -> Option<&str> {
        self.output.no_path.as_ref().map(Template::as_str)
    }

    /// Every symbol that a grid may hold.
    pub fn symbols(&self) -> Vec<String> {
        self.texts(&self.rules.alphabet())
    }

    /// How each of `symbols` is written.
    pub fn texts(&self, symbols: &[Symbol]) -> Vec<String> {
        Vec::from_iter(symbols.iter().map(|it| self.format.text(it).into()))
    }
}

impl Deref for GridProblem {
    type Target = Description;

    fn deref(&self) -> &Description {
        &self.0
    }
}
