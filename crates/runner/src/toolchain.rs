//! Trying out each language's toolchain.

use std::{fs, path::PathBuf, sync::Arc};

use maze_sandbox::{Outcome, Scratch};

use crate::{
    build::{self, Tools},
    context::Context,
    error::{BuildError, Error},
    language::Language,
};

/// What was found of one language.
#[derive(Debug)]
pub struct Toolchain {
    /// Such as `C++`.
    pub language: String,
    /// Its compiler or interpreter, if that is installed.
    pub path: Option<PathBuf>,
    /// What came of a program that does nothing.
    pub health: Result<Health, BuildError>,
}

/// What came of a program that does nothing, once it was built.
#[derive(Debug, PartialEq, Eq)]
pub enum Health {
    /// It ran. The name is that of the standard that sources are built as.
    Works(Option<String>),
    /// It failed, with this on standard error.
    DoesNotRun(String),
    /// The language has no such program.
    Untried,
}

pub fn examine(context: &Arc<Context>, language: &Language) -> Toolchain {
    let tools = Tools::find(context, language);
    let tool = tools
        .as_ref()
        .ok()
        .and_then(|it| it.compile.as_ref().or(it.run.as_ref()));
    Toolchain {
        language: language.name.clone(),
        path: tool.map(|it| it.path.clone()),
        health: tools.and_then(|_| try_out(context, language)),
    }
}

fn try_out(context: &Arc<Context>, language: &Language) -> Result<Health, BuildError> {
    let Some(text) = &language.trivial else {
        return Ok(Health::Untried);
    };
    let folder = Scratch::new().map_err(Error::from)?;
    let path = (folder.path().join("trivial"))
        .with_extension(language.extensions[0].trim_start_matches('.'));
    fs::write(&path, text).map_err(Error::at(&path))?;
    let program = build::build(context, &path)?;
    // Those in C and C++ return the byte that they read.
    let execution = program.run(b"\0", &build::LIMITS)?;
    let standard = program
        .language
        .as_ref()
        .and_then(|it| it.standards.first()?.name.clone());
    Ok(match execution.outcome {
        Outcome::Exited => Health::Works(standard),
        _ => Health::DoesNotRun(execution.stderr_tail),
    })
}
