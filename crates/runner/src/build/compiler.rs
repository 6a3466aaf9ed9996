//! Running a language's compiler and linker, confined like any program.

use std::{
    ffi::{OsStr, OsString},
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    time::Duration,
};

use maze_sandbox::{Job, Limits, MIB, Outcome, Room};

use super::{
    checks::{Checks, HARNESS},
    complaint::Complaint,
    headers::{FALLBACK, FALLBACK_FLAG},
    tools::Tools,
};
use crate::{
    context::Context,
    error::Error,
    flavour::{Dialect, Flavour},
    language::Language,
    source::Source,
    template::{Template, program_name},
    tool::Tool,
    walk::files_under,
};

/// For each step. The output limit leaves room for a precompiled header.
pub const LIMITS: Limits = Limits {
    time: Duration::from_secs(30),
    memory: 1024 * MIB,
    output: 512 * MIB,
};

/// What came of a step that could be run.
pub type Attempt<T> = Result<T, Complaint>;

pub struct Compiled<'a> {
    /// It holds what the compiler made.
    pub room: Room<'a>,
    pub warnings: String,
}

pub struct Compiler<'a> {
    pub context: &'a Context,
    pub language: &'a Language,
    pub tools: &'a Tools,
    pub flavour: Flavour,
    /// The number of the standard that the source is known to fit, if it has been built before.
    pub standard: Option<usize>,
    pub checks: Option<&'a Checks>,
}

impl<'a> Compiler<'a> {
    /// The flags that follow those of the table.
    pub fn flags(&self) -> Vec<&'static str> {
        let checks = self.checks.map(Checks::compile_flags).unwrap_or_default();
        [self.flavour.compile_flags(self.language), &checks].concat()
    }

    /// Puts `files` in a fresh room, and compiles the one called `name` as the language's standard
    /// of that number. Headers are looked for first in the `precompiled` folder.
    pub fn compile(
        &self,
        name: &str,
        files: &[(&Path, &str)],
        standard: usize,
        precompiled: Option<&Path>,
    ) -> Result<Attempt<Compiled<'a>>, Error> {
        self.compile_with(name, files, &[], standard, precompiled)
    }

    /// The same for all the files of `source`.
    pub fn compile_source(
        &self,
        source: &Source,
        standard: usize,
        precompiled: Option<&Path>,
    ) -> Result<Attempt<Compiled<'a>>, Error> {
        let (name, files) = (&source.staged_name, source.staged_files());
        self.compile_with(name, &files, &source.units(), standard, precompiled)
    }

    /// Those of `files` that are `units` are compiled too.
    fn compile_with(
        &self,
        name: &str,
        files: &[(&Path, &str)],
        units: &[&Path],
        standard: usize,
        precompiled: Option<&Path>,
    ) -> Result<Attempt<Compiled<'a>>, Error> {
        let mut room = self.context.room()?;
        let needs_fallback = Dialect::of(self.language) == Some(Dialect::Cpp)
            && files.iter().any(|it| it.1.contains("bits/stdc++.h"));
        let fallback = needs_fallback.then_some((FALLBACK.0.as_ref(), FALLBACK.1));
        for (name, text) in files.iter().chain(&fallback) {
            let path = room.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(room.path()))
                .and_then(|()| fs::write(&path, text))
                .map_err(Error::at(&path))?;
        }
        let Some(tool) = &self.tools.compile else {
            let warnings = String::new();
            return Ok(Ok(Compiled { room, warnings }));
        };
        let mut job = self.job(tool, &self.language.compile, name, precompiled);
        // So that no name is taken for an option.
        let units = units
            .iter()
            .map(|it| Path::new(".").join(it).into_os_string());
        let after = job
            .args
            .iter()
            .position(|it| it == name)
            .map_or(0, |at| at + 1);
        job.args.splice(after..after, units);
        // These go first, so that a flag in the user's own command overrules them.
        let include = precompiled
            .into_iter()
            .flat_map(|it| [OsStr::new("-I"), it.as_ref()]);
        let flags = self
            .language
            .standard_flags(standard)
            .iter()
            .map(OsStr::new);
        job.args
            .splice(..0, flags.chain(include).map(OsString::from));
        job.args
            .extend(self.flags().into_iter().map(OsString::from));
        job.args
            .extend(needs_fallback.then(|| FALLBACK_FLAG.into()));

        let asked = self.flavour.warning_flags(self.language);
        let mut asking = job.clone();
        asking.args.splice(..0, asked.iter().map(OsString::from));
        for job in [&mut job, &mut asking] {
            job.args
                .retain(|it| !self.language.refused.iter().any(|flag| it == flag.as_str()));
        }
        let attempt = match run(&mut room, &asking)? {
            Err(it) if !asked.is_empty() && it.may_stem_from_warnings() => run(&mut room, &job)?,
            attempt => attempt,
        };
        Ok(attempt.map(|warnings| Compiled { room, warnings }))
    }

    /// Links with the first set of flags that works here. The last is the plainest, and so is its
    /// complaint.
    pub fn link(&self, room: &mut Room<'_>, name: &str) -> Result<Attempt<()>, Error> {
        let Some(tool) = &self.tools.link else {
            return Ok(Ok(()));
        };
        let usual = self.language.link_flags.here().iter();
        let mut choices: Vec<Vec<_>> = usual
            .map(|it| it.iter().map(String::as_str).collect())
            .collect();
        if choices.is_empty() {
            choices.push(Vec::new());
        }
        if let Some(checks) = self.checks {
            let path = room.path().join(HARNESS);
            fs::copy(&checks.harness, &path).map_err(Error::at(&path))?;
            choices = checks.link_flags(choices);
        }
        let objects = files_under(room.path())
            .into_iter()
            .filter_map(|(path, _)| {
                let is_other =
                    path.file_stem() != Path::new(name).file_stem() && !path.ends_with(HARNESS);
                (is_other && path.extension()? == "o")
                    .then_some(Path::new(".").join(path.file_name()?).into_os_string())
            });
        let (objects, mut choices) = (Vec::from_iter(objects), choices.into_iter());
        loop {
            let mut job = self.job(tool, &self.language.link, name, None);
            job.args.splice(..0, objects.iter().cloned());
            // Stripping would take out the numbers of the lines.
            job.args.retain(|it| self.checks.is_none() || it != "-s");
            job.args
                .extend(choices.next().into_iter().flatten().map(OsString::from));
            let result = run(room, &job)?;
            if result.is_ok() || choices.len() == 0 {
                return Ok(result.map(drop));
            }
        }
    }

    fn job(&self, tool: &Tool, command: &Template, source: &str, headers: Option<&Path>) -> Job {
        let mut job = tool.job();
        job.merge_stderr = true;
        job.args = command
            .fill(
                &[
                    ("source", source.as_ref()),
                    ("program", program_name().as_ref()),
                    ("build", ".".as_ref()),
                ],
                &LIMITS,
            )
            .split_off(1);
        let needed = tool
            .installation()
            .into_iter()
            .chain(headers.map(PathBuf::from));
        job.readable = self.context.readable(needed);
        job
    }
}

/// What a step said, whether it succeeded or not.
fn run(room: &mut Room<'_>, job: &Job) -> Result<Attempt<String>, Error> {
    let execution = room.run(job, b"", &LIMITS)?;
    let folder = format!("{}{MAIN_SEPARATOR}", room.path().display());
    let output = String::from_utf8_lossy(&execution.stdout).replace(&folder, "");
    match execution.outcome {
        Outcome::Exited => Ok(Ok(output)),
        outcome => {
            room.check_space()?;
            Ok(Err(Complaint { output, outcome }))
        }
    }
}
