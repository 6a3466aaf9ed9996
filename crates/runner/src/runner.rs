//! The way in.

use std::{
    collections::HashMap,
    ffi::OsStr,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock, atomic::Ordering},
};

use maze_sandbox::{Mode, Sandbox};

use crate::{
    build,
    cache::Cache,
    command,
    context::Context,
    error::{BuildError, Error},
    language::Languages,
    program::Program,
    settings::Settings,
    source::{self, Source},
    toolchain::{self, Toolchain},
};

/// Makes [`Program`]s. It is cheap to clone, and any number of threads may use it.
///
/// Drop it, and its programs, before the process exits: that removes the scratch folders.
#[derive(Clone, Debug)]
pub struct Runner(Arc<Context>);

impl Runner {
    /// Reads the table of languages and starts the sandbox, in a few milliseconds.
    pub fn new(mut settings: Settings) -> Result<Self, Error> {
        for path in &mut settings.allow_read {
            *path = path.canonicalize().map_err(Error::at(&*path))?;
        }
        let mode = match settings.confine {
            true => Mode::Confined,
            false => Mode::Unconfined,
        };
        Ok(Self(Arc::new(Context {
            languages: Languages::load(settings.config.as_deref())?,
            sandbox: Sandbox::with_launcher(mode, settings.launcher.clone())?,
            cache: Cache::new(settings.cache.as_deref()),
            servers: Arc::default(),
            java_server: OnceLock::new(),
            is_stopped: false.into(),
            settings,
        })))
    }

    /// Makes every later build and run fail. Those under way go on to their limits.
    pub fn stop(&self) {
        self.0.is_stopped.store(true, Ordering::Relaxed);
    }

    /// Fails once it has been stopped.
    pub fn go_on(&self) -> Result<(), Error> {
        self.0.go_on()
    }

    /// Looks for each language's toolchain in turn, and builds and runs a program that does nothing.
    pub fn toolchains(&self) -> impl Iterator<Item = Toolchain> {
        (self.0.languages.iter()).map(|language| toolchain::examine(&self.0, language))
    }

    /// Whether a file's name is that of a source in a known language.
    pub fn is_source(&self, path: &Path) -> bool {
        self.0.languages.of_source(path).is_some()
    }

    /// Compiles a source. If it was built before with the same flags and toolchain, this starts
    /// no process.
    pub fn build(&self, source: &Path) -> Result<Program, BuildError> {
        build::build(&self.0, source)
    }

    /// The files whose change calls for a new build: the source, and its other files as far as
    /// they can be read. It need not compile.
    pub fn dependencies(&self, source: &Path) -> Vec<PathBuf> {
        let language = self.0.languages.of_source(source);
        let read = language.and_then(|it| Source::read(source, it, &self.0.settings).ok());
        read.map_or_else(|| vec![source.to_owned()], |it| it.paths())
    }

    /// Those of `sources` that are not just parts of another's program.
    pub fn programs_among(&self, mut sources: Vec<PathBuf>) -> Vec<PathBuf> {
        let real = |it: &PathBuf| it.canonicalize().unwrap_or_else(|_| it.clone());
        let look = |path: &PathBuf| {
            let language = self.0.languages.of_source(path)?;
            let it = Source::read(path, language, &self.0.settings).ok()?;
            let parts = Vec::from_iter(it.paths()[1..].iter().map(real));
            Some((
                real(path),
                (source::has_main(&it.text, language.syntax), parts),
            ))
        };
        let seen = HashMap::<_, _>::from_iter(sources.iter().filter_map(look));
        // Of two that use each other, neither is the lesser unless only one has a `main`.
        let is_part = |path: PathBuf| {
            let Some((false, own)) = seen.get(&path) else {
                return false;
            };
            (seen.iter()).any(|(other, (has_main, parts))| {
                parts.contains(&path) && (*has_main || !own.contains(other))
            })
        };
        sources.retain(|it| !is_part(real(it)));
        sources
    }

    /// Takes a command as a program. Paths in it are relative to the current folder. It may read
    /// its executable, that executable's installation and the files that its arguments name.
    pub fn command(&self, argv: &[impl AsRef<OsStr>]) -> Result<Program, BuildError> {
        command::prepare(
            &self.0,
            argv.iter().map(|word| word.as_ref().into()).collect(),
        )
    }
}
