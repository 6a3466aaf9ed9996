//! A program that is ready to run.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::Arc,
};

use maze_sandbox::{Execution, Job, Limits, Outcome};

use crate::{
    answer::FinishedRun,
    context::Context,
    error::Error,
    files::Files,
    flavour::{Dialect, Flavour},
    language::Language,
    note::Note,
    source::Source,
    template::program_name,
    warm::{JAVA_SERVER, Purpose, Recipe, ServerBuild, WarmStarts},
};

/// A built source or a command. Any number of threads may run it at once.
#[derive(Debug)]
pub struct Program {
    pub(crate) context: Arc<Context>,
    pub(crate) language: Option<Arc<Language>>,
    /// For a built source, the arguments are still to be filled in.
    pub(crate) job: Job,
    pub(crate) origin: Origin,
    /// The number of the standard that it was built as.
    pub(crate) standard: usize,
    pub(crate) files: Files,
    pub(crate) notes: Vec<Note>,
    pub(crate) inputs: Vec<PathBuf>,
    pub(crate) warm: WarmStarts,
}

#[derive(Debug)]
pub(crate) enum Origin {
    /// With the folder that holds what the compiler made.
    Built(Box<Source>, PathBuf),
    /// With the text of the script that it names, if any.
    Command(Option<String>),
}

/// What a run is given besides its input.
#[derive(Default)]
struct Extras<'a> {
    /// That of a trial.
    setting: Option<&'a str>,
    arguments: &'a [&'a str],
    files: &'a [(&'a str, &'a str)],
}

impl Program {
    /// What the user should know of how it is built and run.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The user's files that it is made from: a source and its other files, or a command's
    /// executable and the files that its arguments name.
    pub fn inputs(&self) -> &[PathBuf] {
        &self.inputs
    }

    /// The name of its language. A command has one if it starts a known interpreter.
    pub fn language(&self) -> Option<&str> {
        Some(&self.language.as_ref()?.name)
    }

    /// Its language, if it is built from a source that can be looked into.
    pub fn dialect(&self) -> Option<Dialect> {
        let is_built = matches!(self.origin, Origin::Built(..));
        Dialect::of(self.language.as_ref().filter(|_| is_built)?)
    }

    /// Its source, decoded, with `\n` for line ends. For a command, the script that it names.
    pub fn source(&self) -> Option<&str> {
        match &self.origin {
            Origin::Built(source, _) => Some(&source.original),
            Origin::Command(script) => script.as_deref(),
        }
    }

    /// Its source without names, comments and layout. Two programs with one shape are the same but for those.
    pub fn shape(&self) -> Option<String> {
        Some(crate::shape::shape(
            self.source()?,
            self.language.as_ref()?.syntax,
        ))
    }

    /// Whether it seems to read its input from a file.
    pub fn opens_input_file(&self) -> bool {
        self.files.has_input()
    }

    /// The limits that [`run`](Self::run) applies: a problem's, with the language's allowance.
    pub fn limits(&self, limits: &Limits) -> Limits {
        (self.language.as_ref()).map_or(*limits, |language| language.limits(limits))
    }

    /// Runs it once, in a fresh folder, under a problem's `limits`.
    ///
    /// `input` is its standard input, and also the content of each file that it seems to read.
    /// [`Execution::stdout`] is the first that there is of: the file that its source gives to
    /// standard output, what it printed, and another file that it wrote.
    pub fn run(&self, input: &[u8], limits: &Limits) -> Result<Execution, Error> {
        self.run_rating(input, limits, |_| ())
    }

    /// Like [`run`](Self::run), but where it wrote to several places, [`Execution::stdout`] is the
    /// output that `rate` puts highest. Only the caller can tell a prompt from an answer.
    ///
    /// `rate` should say how much an output looks like an answer, and not whether it is right:
    /// that would let a program give two.
    pub fn run_rating<R: Ord>(
        &self,
        input: &[u8],
        limits: &Limits,
        rate: impl Fn(&[u8]) -> R,
    ) -> Result<Execution, Error> {
        self.run_with(Extras::default(), input, limits, rate)
    }

    /// Like [`run`](Self::run), with `arguments`, and with `files` of these names in its folder.
    pub fn run_given(
        &self,
        arguments: &[&str],
        files: &[(&str, &str)],
        limits: &Limits,
    ) -> Result<Execution, Error> {
        let extras = Extras {
            arguments,
            files,
            setting: None,
        };
        self.run_with(extras, b"", limits, |_| ())
    }

    /// Like [`run_rating`](Self::run_rating), in an interpreter or JVM that is already running.
    ///
    /// There is a result only if the program exits with status 0, well within the limits, and did
    /// nothing that a cold start would make different. Otherwise, run it cold. Its time leaves out
    /// the start, and its memory is at least the server's peak so far.
    pub fn run_warm<R: Ord>(
        &self,
        input: &[u8],
        limits: &Limits,
        rate: impl Fn(&[u8]) -> R,
    ) -> Option<Execution> {
        self.run_in_server(Purpose::Verdict, "", input, limits, rate)
    }

    /// Like [`run_rating`](Self::run_rating), for one of many trials of a source that the judge has
    /// rewritten. The program finds `setting` in the variable `MAZE_TRIAL` or, in Java, the property
    /// `maze.trial`.
    ///
    /// It is warm where it can be, however it ends. Java's stack is then sized by the input, so
    /// endless recursion soon ends in a `StackOverflowError`.
    pub fn run_trial<R: Ord>(
        &self,
        setting: &str,
        input: &[u8],
        limits: &Limits,
        rate: impl Fn(&[u8]) -> R,
    ) -> Result<Execution, Error> {
        let warm = self.run_in_server(Purpose::Trial, setting, input, limits, &rate);
        warm.map_or_else(
            || {
                self.run_with(
                    Extras {
                        setting: Some(setting),
                        ..Extras::default()
                    },
                    input,
                    limits,
                    rate,
                )
            },
            Ok,
        )
    }

    fn run_in_server<R: Ord>(
        &self,
        purpose: Purpose,
        setting: &str,
        input: &[u8],
        limits: &Limits,
        rate: impl Fn(&[u8]) -> R,
    ) -> Option<Execution> {
        let (Origin::Built(source, build), Some(language)) = (&self.origin, &self.language) else {
            return None;
        };
        // A working folder within the room would not outlast the first run.
        if !self.context.settings.warm
            || !cfg!(target_os = "linux")
            || self.files.folder != Path::new("")
        {
            return None;
        }
        self.context.go_on().ok()?;
        let recipe = Recipe::new(language, source, build, purpose)?;
        let limits = Limits {
            // Rounded down, so that cases with longer and shorter answers share a server.
            output: 1 << limits.output.checked_ilog2()?,
            ..self.limits(limits)
        };
        let loan = self.warm.borrow(&recipe, &limits, || {
            let server = recipe.is_java.then(|| self.java_server()).flatten();
            recipe.start(&self.context.sandbox, &self.job, server, &limits)
        })?;
        self.furnish(loan.server.path(), input).ok()?;
        loan.run(setting, input, |server, execution| {
            if self.may_have_written(&execution) {
                server.check_space().ok()?;
            }
            self.collect(server.path(), execution, input, &limits, rate)
                .ok()
        })
    }

    /// The server for Java, built by this program's compiler.
    fn java_server(&self) -> Option<&ServerBuild> {
        let build = || match self
            .rebuilt(JAVA_SERVER.into(), Flavour::Usual)?
            .ok()?
            .origin
        {
            Origin::Built(source, folder) => Some(ServerBuild {
                folder,
                class: source.class,
            }),
            Origin::Command(_) => None,
        };
        self.context.java_server.get_or_init(build).as_ref()
    }

    fn run_with<R: Ord>(
        &self,
        extras: Extras<'_>,
        input: &[u8],
        limits: &Limits,
        rate: impl Fn(&[u8]) -> R,
    ) -> Result<Execution, Error> {
        let limits = self.limits(limits);
        let mut room = self.context.room()?;
        self.furnish(room.path(), input)?;
        for (name, text) in extras.files {
            let path = room.path().join(&self.files.folder).join(name);
            fs::write(&path, text).map_err(Error::at(&path))?;
        }
        let mut job = self.job(&limits);
        job.args.extend(extras.arguments.iter().map(Into::into));
        match (extras.setting, self.dialect()) {
            (Some(it), Some(Dialect::Java)) => {
                job.args.insert(0, format!("-Dmaze.trial={it}").into())
            }
            (Some(it), _) => job.env.push(("MAZE_TRIAL".into(), it.into())),
            (None, _) => {}
        }
        let execution = room.run(&job, input, &limits)?;
        if self.may_have_written(&execution) {
            room.check_space()?;
        }
        self.collect(room.path(), execution, input, &limits, rate)
    }

    /// Puts in an empty room the files that it expects.
    fn furnish(&self, room: &Path, input: &[u8]) -> Result<(), Error> {
        let folder = self.files.place(room, input)?;
        if let Some(source) = self.script() {
            for (name, text) in source.staged_files() {
                let path = folder.join(name);
                let made = name
                    .parent()
                    .filter(|it| *it != "")
                    .map_or(Ok(()), |it| fs::create_dir_all(folder.join(it)));
                made.and_then(|()| fs::write(&path, text))
                    .map_err(Error::at(&path))?;
            }
        }
        Ok(())
    }

    /// Whether a full disk could have spoilt a run.
    fn may_have_written(&self, execution: &Execution) -> bool {
        let looks_spoilt = execution.stdout.trim_ascii().is_empty()
            || matches!(execution.outcome, Outcome::Failed(_));
        (self.files.has_output() || (self.files.are_used && looks_spoilt))
            && execution.outcome != Outcome::OutputLimit
    }

    /// Completes a run from what it left in its room.
    fn collect<R: Ord>(
        &self,
        room: &Path,
        mut execution: Execution,
        input: &[u8],
        limits: &Limits,
        rate: impl Fn(&[u8]) -> R,
    ) -> Result<Execution, Error> {
        let folder: PathBuf = room
            .components()
            .chain(self.files.folder.components())
            .collect();
        let scripts = self.script().map(Source::staged_files).unwrap_or_default();
        let scripts = Vec::from_iter(scripts.iter().map(|it| folder.join(it.0)));
        let finished = FinishedRun {
            room,
            files: &self.files,
            scripts: &scripts,
            input,
            output_limit: limits.output,
        };
        finished.take_answer(&mut execution, rate)?;
        if matches!(execution.outcome, Outcome::Failed(_)) && self.ran_out_of_memory(&execution) {
            execution.outcome = Outcome::MemoryLimit;
        }
        if let Origin::Built(source, _) = &self.origin {
            let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
            execution.stderr_tail = source.rename_in(&execution.stderr_tail.replace(&prefix, ""));
        }
        Ok(execution)
    }

    /// The source, if an interpreter reads it. It goes in the working folder, because scripts look
    /// for their input beside themselves.
    fn script(&self) -> Option<&Source> {
        match (&self.origin, &self.language) {
            (Origin::Built(source, _), Some(it)) if it.run.uses("source") => Some(source),
            _ => None,
        }
    }

    fn job(&self, limits: &Limits) -> Job {
        let mut job = self.job.clone();
        let Some(language) = &self.language else {
            return job;
        };
        if let Origin::Built(source, build) = &self.origin {
            let program = build.join(program_name());
            let mut words = language.run.fill(
                &[
                    ("source", source.staged_name.as_ref()),
                    ("class", source.class.as_ref()),
                    ("program", program.as_ref()),
                    ("build", build.as_ref()),
                ],
                limits,
            );
            job.args = words.split_off(1);
            if language.run.tool().is_none() {
                job.program = words.remove(0).into();
            }
            let script = job.args.iter().position(|it| *it == *source.staged_name);
            if let Some(at) =
                script.filter(|_| cfg!(windows) && self.dialect() == Some(Dialect::Python))
            {
                job.args.splice(
                    at..at,
                    ["-c", include_str!("deep_stack.py")].map(Into::into),
                );
            }
        }
        job.args.splice(..0, language.options.fill(&[], limits));
        job
    }

    /// Whether its runtime said, as it died, that it was refused memory.
    fn ran_out_of_memory(&self, execution: &Execution) -> bool {
        let could_be = |language: &&Arc<Language>| {
            (self.language.as_ref()).is_none_or(|own| own.key == language.key)
        };
        let languages = self.context.languages.iter().filter(could_be);
        let mut signs = languages.flat_map(|language| &language.out_of_memory);
        signs.any(|sign| execution.stderr_tail.lines().any(|it| it.starts_with(sign)))
    }
}
