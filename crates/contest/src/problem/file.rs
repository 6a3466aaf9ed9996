//! A problem to and from its TOML file.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use toml::Spanned;

use super::{
    checked::MazeProblem,
    error::{TextError, TextErrorKind},
    keys::{BadValue, Keys, defaults},
    names::Builtin,
};
use crate::text::is_blank;

impl MazeProblem {
    /// The problem that `text` describes.
    ///
    /// ```
    /// use maze_contest::MazeProblem;
    ///
    /// let problem = MazeProblem::from_toml("homework", "base = 'maze'\nrows = [2, 20]")?;
    /// assert_eq!(problem.rules.rows, 2..=20);
    /// assert_eq!(MazeProblem::from_toml("typo", "\nrow = 5").unwrap_err().line, 2);
    /// # Ok::<(), maze_contest::problem::TextError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first unknown key, bad value, or key that contradicts another.
    pub fn from_toml(id: &str, text: &str) -> Result<Self, TextError> {
        let places: BTreeMap<Spanned<String>, Spanned<IgnoredAny>> =
            toml::from_str(text).map_err(|error| syntax_error(text, &error))?;
        if places.is_empty() {
            return Err(TextError::at(text, 0, TextErrorKind::NoKeys));
        }
        let keys: Keys = toml::from_str(text).map_err(|error| toml_error(text, &error))?;
        let at_value = |(key, kind): BadValue| {
            let offset = places.get(key).map_or(0, |value| value.span().start);
            TextError::at(text, offset, kind)
        };
        let base = match keys.base.as_deref().map(Builtin::maze_with_id) {
            None => defaults(id),
            Some(Ok(builtin)) => (*open_builtin(&builtin)).clone(),
            Some(Err(it)) => return Err(at_value(("base", TextErrorKind::UnknownBase(it)))),
        };
        Self::new(keys.applied_to(base, id).map_err(at_value)?).map_err(|conflict| {
            let mut suspects = conflict.keys().iter().chain(&["base"]);
            let blamed = suspects.find_map(|&key| places.get_key_value(key));
            let offset = blamed.map_or(0, |(key, _)| key.span().start);
            TextError::at(text, offset, TextErrorKind::Conflict(conflict))
        })
    }

    /// A problem file that reads back as this problem, with every key spelled out.
    ///
    /// ```
    /// use maze_contest::MazeProblem;
    ///
    /// for problem in MazeProblem::builtins() {
    ///     assert_eq!(MazeProblem::from_toml(&problem.id, &problem.to_toml()), Ok(problem));
    /// }
    /// ```
    pub fn to_toml(&self) -> String {
        toml::to_string(&Keys::of(self)).expect("TOML has a type for each key")
    }

    pub(crate) fn to_table(&self) -> toml::Table {
        toml::Table::try_from(Keys::of(self)).expect("TOML has a type for each key")
    }
}

/// Where `key` stands in the file `text` or, if it came from there, `base`.
pub(crate) fn place_of(text: &str, key: &str) -> usize {
    let places: BTreeMap<Spanned<String>, IgnoredAny> = toml::from_str(text).unwrap_or_default();
    let place = places
        .get_key_value(key)
        .or_else(|| places.get_key_value("base"));
    place.map_or(0, |(key, _)| key.span().start)
}

pub(super) fn open_builtin(builtin: &Builtin) -> MazeProblem {
    MazeProblem::from_toml(builtin.id, builtin.file).expect("a test parses every built-in problem")
}

pub(crate) fn toml_error(text: &str, error: &toml::de::Error) -> TextError {
    let kind = TextErrorKind::Toml {
        message: error.message().into(),
        lookalike: None,
    };
    TextError::at(text, error.span().map_or(0, |span| span.start), kind)
}

/// Word processors and Chinese input methods type characters that only look like TOML's.
fn syntax_error(text: &str, error: &toml::de::Error) -> TextError {
    let mut error = toml_error(text, error);
    let is_lookalike = |&c: &char| "“”‘’＝，［］".contains(c) || (!c.is_ascii() && is_blank(c));
    let line = text.lines().nth(error.line - 1).unwrap_or_default();
    if let TextErrorKind::Toml { lookalike, .. } = &mut error.kind {
        *lookalike = line.chars().find(is_lookalike);
    }
    error
}
