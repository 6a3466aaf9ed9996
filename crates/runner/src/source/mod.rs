//! Reading a source as its author saved it, and learning what it takes for granted.

mod adapt;
mod companions;
mod edit;
mod headers;
mod java;
mod names;
mod paths;
mod windows;

use std::{
    iter,
    path::{Path, PathBuf},
};

use self::headers::Part;
pub use self::{
    names::{Access, NamedFile, named_files, names_in_binary},
    paths::relative_name,
};
use crate::{
    error::BuildError,
    language::Language,
    note::Note,
    settings::Settings,
    text,
    tokens::{Syntax, tokens},
};

#[derive(Debug)]
pub struct Source {
    /// The user's file.
    path: PathBuf,
    /// The user's text, decoded.
    pub original: String,
    /// What is compiled.
    pub text: String,
    /// The name that it is compiled under. It does not depend on the user's name for it, which
    /// could look like an option or hide a module of Python's.
    pub staged_name: String,
    /// The full name of the Java class to start.
    pub class: String,
    pub parts: Vec<Part>,
    /// On the edits that `text` has had.
    pub notes: Vec<Note>,
}

impl Source {
    pub fn read(path: &Path, language: &Language, settings: &Settings) -> Result<Self, BuildError> {
        let original = text::read(path).map_err(|cause| {
            let path = path.to_owned();
            BuildError::Unreadable { path, cause }
        })?;
        let mut source = Self::new(path, original, language, settings);
        source.parts = match language.syntax {
            Syntax::C => headers::included_by(path, &source.original, language, settings)?,
            Syntax::Java | Syntax::Python => {
                companions::used_by(path, &source.original, language.syntax)?
            }
            _ => Vec::new(),
        };
        source
            .parts
            .retain(|it| it.staged_name.as_deref() != Some(source.staged_name.as_ref()));
        for part in source
            .parts
            .iter_mut()
            .filter(|it| it.staged_name.is_some())
        {
            part.text = adapt::adapt(&part.text, language.syntax, settings, &mut source.notes);
        }
        Ok(source)
    }

    /// A source with no other files.
    pub fn new(path: &Path, original: String, language: &Language, settings: &Settings) -> Self {
        let mut notes = Vec::new();
        let text = adapt::adapt(&original, language.syntax, settings, &mut notes);
        let (stem, class) = match language.syntax {
            Syntax::Java => java::file_and_main_class(&text),
            _ => ("main".to_owned(), "Main".to_owned()),
        };
        let usual_name = || format!("{stem}.{}", language.extensions[0].trim_start_matches('.'));
        Self {
            path: path.to_owned(),
            original,
            text,
            staged_name: language.source.clone().unwrap_or_else(usual_name),
            class,
            parts: Vec::new(),
            notes,
        }
    }

    /// This source with another text, and the same other files.
    pub fn with_text(&self, text: String, language: &Language, settings: &Settings) -> Self {
        Self {
            parts: self.parts.clone(),
            ..Self::new(&self.path, text, language, settings)
        }
    }

    /// The user's files that it was read from.
    pub fn paths(&self) -> Vec<PathBuf> {
        let headers = self.parts.iter().map(|header| &header.path);
        iter::once(&self.path).chain(headers).cloned().collect()
    }

    /// The names and texts of the files that a compiler is given, the source itself last.
    pub fn staged_files(&self) -> Vec<(&Path, &str)> {
        (self.parts.iter())
            .filter_map(|header| Some((header.staged_name.as_deref()?, &*header.text)))
            .chain([(self.staged_name.as_ref(), &*self.text)])
            .collect()
    }

    /// The names of those that are compiled beside the source.
    pub fn units(&self) -> Vec<&Path> {
        let compiled = self.parts.iter().filter(|it| it.is_compiled);
        compiled
            .filter_map(|it| it.staged_name.as_deref())
            .collect()
    }

    /// The files that it seems to open.
    pub fn named_files(&self, syntax: Syntax) -> Option<Vec<NamedFile>> {
        let texts: Vec<_> = self.staged_files().iter().map(|(_, text)| *text).collect();
        named_files(&texts.join("\n"), syntax)
    }

    /// A compiler's or runtime's message, with the user's name for the file.
    pub fn rename_in(&self, message: &str) -> String {
        let name = self.path.file_name().unwrap_or_default();
        message.replace(&self.staged_name, &name.to_string_lossy())
    }
}

/// Whether a source has a function `main` that starts it. None in Python has.
pub fn has_main(source: &str, syntax: Syntax) -> bool {
    let tokens = tokens(source, syntax);
    syntax != Syntax::Python
        && tokens
            .windows(2)
            .any(|it| it[0].is("main") && it[1].is("("))
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

    use super::*;

    #[rustfmt::skip]
    const FRAGMENTS: &[&str] = &[
        "\"", "'", "\"\"\"", "\\", "\\u", "\\7", "r", "R", "#", "//", "/*", "*/", "\n", " ", "(", ")",
        "{", "}", "[", "]", "=", "+", "/", ",", ".", "迷", "x", "open(", "join(", "\"a.txt\"",
        "\".in\"", "system(\"pause\")", "define ", "package ", "public class ", "void main(",
        "\"/a/b.txt\"", "scanf_s(\"%I64d", "__int64", "stdout",
    ];

    proptest! {
           #![proptest_config(ProptestConfig {
               cases: 3000,
               rng_seed: RngSeed::Fixed(1),
               ..ProptestConfig::default()
           })]

           #[test]
           fn broken_sources_are_read_and_keep_their_lines(parts in vec(select(FRAGMENTS), 0..30)) {
               let text = parts.concat();
               java::file_and_main_class(&text);
               for syntax in [Syntax::C, Syntax::Java, Syntax::Python, Syntax::Rust, Syntax::Other] {
                   named_files(&text, syntax);
                   let adapted = adapt::adapt(&text, syntax, &Settings::default(), &mut Vec::new());
                   let kept = adapted.split("\nsigned main").next().unwrap();
    prop_assert_eq!(kept.matches('\n').count(), text.matches('\n').count());
               }
           }
       }
}
