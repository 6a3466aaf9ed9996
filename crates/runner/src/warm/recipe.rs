//! Which programs have a server, how it is started, and how far its runs can be trusted.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    path::{Path, PathBuf},
    sync::LazyLock,
    time::Duration,
};

use maze_sandbox::{Job, Limits, Sandbox, Server};

use crate::{flavour::Dialect, language::Language, source::Source};

pub const JAVA_SERVER: &str = include_str!("Server.java");
const PYTHON_SERVER: &str = include_str!("server.py");

/// Words by which a Python program could see the server, or change the streams that runs share.
/// Java's server has rules of its own, which look at the compiled classes.
#[rustfmt::skip]
const RARE_IN_PYTHON: &[&str] = &[
    "__del__", "_getframe", "abc", "ctypes", "extract_stack", "f_back", "fcntl", "format_stack",
    "get_objects", "getppid", "inspect", "modules", "print_stack", "set_blocking",
];

static BUILT_IN: LazyLock<BTreeMap<String, Language>> =
    LazyLock::new(|| toml::from_str(include_str!("../languages.toml")).unwrap_or_default());

/// What runs are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A run must never pass where a cold one would fail.
    Verdict,
    /// A run must be cheap, however it ends.
    Trial,
}

/// The compiled [`JAVA_SERVER`].
#[derive(Debug)]
pub struct ServerBuild {
    pub folder: PathBuf,
    pub class: String,
}

/// A program that a server can run.
pub struct Recipe<'a> {
    language: &'a Language,
    source: &'a Source,
    build: &'a Path,
    pub purpose: Purpose,
    pub is_java: bool,
}

impl<'a> Recipe<'a> {
    pub fn new(
        language: &'a Language,
        source: &'a Source,
        build: &'a Path,
        purpose: Purpose,
    ) -> Option<Self> {
        let is_java = match Dialect::of(language)? {
            Dialect::Java => true,
            Dialect::Python => false,
            Dialect::C | Dialect::Cpp => return None,
        };
        let usual = BUILT_IN.get(&language.key)?;
        let starts_as_usual = language.run.words() == usual.run.words()
            && language.options.words() == usual.options.words();
        // A module of its own would not be found, nor looked at.
        (starts_as_usual && (is_java || source.parts.is_empty())).then_some(Self {
            language,
            source,
            build,
            purpose,
            is_java,
        })
    }

    /// How much of `limits` a run may use. For a verdict, a cold run then surely keeps to them: it
    /// also pays for its start and, in Java, for running the library's code before it is compiled.
    pub fn share_of(&self, limits: &Limits) -> Limits {
        let (start_millis, slowdown) = if self.is_java { (500, 5) } else { (100, 3) };
        match self.purpose {
            Purpose::Trial => *limits,
            Purpose::Verdict => Limits {
                time: limits
                    .time
                    .saturating_sub(Duration::from_millis(start_millis))
                    / slowdown,
                memory: limits.memory / 2,
                output: limits.output,
            },
        }
    }

    /// Starts a server in place of the program's `job`. Java needs its `server` built.
    pub fn start(
        &self,
        sandbox: &Sandbox,
        job: &Job,
        server: Option<&ServerBuild>,
        limits: &Limits,
    ) -> Option<Server> {
        let mut job = job.clone();
        job.args = self.language.options.fill(&[], limits);
        match self.is_java {
            true => self.start_java(sandbox, job, server?, limits),
            false => self.start_python(sandbox, job, limits),
        }
    }

    fn start_python(&self, sandbox: &Sandbox, mut job: Job, limits: &Limits) -> Option<Server> {
        let mut words = (self.source.text).split(|it: char| !it.is_alphanumeric() && it != '_');
        match self.purpose {
            Purpose::Trial => job.env.push(("MAZE_SERVES_TRIALS".into(), "1".into())),
            Purpose::Verdict if words.any(|it| RARE_IN_PYTHON.contains(&it)) => return None,
            Purpose::Verdict => {}
        }
        let name = self.source.staged_name.as_str();
        let command = self.language.run.fill(&[("source", name.as_ref())], limits);
        job.args.extend(command.into_iter().skip(1));
        sandbox.server(&job, &[(name, PYTHON_SERVER)], limits)
    }

    fn start_java(
        &self,
        sandbox: &Sandbox,
        mut job: Job,
        server: &ServerBuild,
        limits: &Limits,
    ) -> Option<Server> {
        let is_trial = self.purpose == Purpose::Trial;
        let options = [
            // To reach the socket, which has a number and no name.
            "--add-opens=java.base/java.io=ALL-UNNAMED",
            // What `javac` made need not be verified again for each run.
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote",
            // Code that has often thrown would otherwise stop saying where.
            "-XX:-OmitStackTraceInFastThrow",
        ];
        job.args.extend(options.map(OsString::from));
        if is_trial {
            // No trial lasts long enough to repay the optimising compiler.
            let options = ["-XX:-ExitOnOutOfMemoryError", "-XX:TieredStopAtLevel=1"];
            job.args.extend(options.map(OsString::from));
        }
        job.args.extend([
            "-cp".into(),
            server.folder.clone().into(),
            server.class.clone().into(),
            "/proc/self/fd".into(),
            self.build.into(),
            self.source.class.clone().into(),
        ]);
        job.args.extend(is_trial.then(|| "trials".into()));
        let readable = job.readable.paths().iter().chain([&server.folder]);
        job.readable = readable.cloned().collect();
        sandbox.server(&job, &[], limits)
    }
}
