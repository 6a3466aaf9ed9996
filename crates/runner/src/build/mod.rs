//! From a source file to a program: find the tools, then take the build from the cache or make it.

mod checks;
mod compiler;
mod complaint;
mod contest;
mod explain;
mod fitting;
mod harness;
mod headers;
mod standards;
mod tools;

use std::{path::Path, sync::Arc};

use maze_sandbox::Job;

use self::{checks::Checks, compiler::Compiler};
pub use self::{compiler::LIMITS, standards::WARNINGS_FILE, tools::Tools};
use crate::{
    cache::Key,
    context::Context,
    error::{BuildError, ReadError},
    files::Files,
    flavour::Flavour,
    language::Language,
    note::Note,
    program::{Origin, Program},
    sanitizer,
    source::Source,
    tokens::{Syntax, tokens},
    tool::Tool,
};

pub fn build(context: &Arc<Context>, path: &Path) -> Result<Program, BuildError> {
    let language = language_of(context, path)?;
    let result = build_as(context, path, language);
    if language.key == "c"
        && let Err(BuildError::DoesNotCompile(_)) = result
        && let Some(cpp) = context.languages.iter().find(|it| it.key == "cpp")
        && is_cpp(&Source::read(path, language, &context.settings)?.text)
    {
        let mut program = build_as(context, path, cpp)?;
        program.notes.insert(0, Note::BuiltAsCpp);
        return Ok(program);
    }
    result
}

/// Whether a source has what no C program has: a namespace, or a header such as `<iostream>`.
fn is_cpp(source: &str) -> bool {
    tokens(source, Syntax::C).windows(4).any(|it| {
        it[0].is("using") && it[1].is("namespace")
            || it[0].is("include") && it[1].is("<") && (it[3].is(">") || it[2].is("bits"))
    })
}

fn build_as(
    context: &Arc<Context>,
    path: &Path,
    language: &Arc<Language>,
) -> Result<Program, BuildError> {
    let source = Source::read(path, language, &context.settings)?;
    let language = &fitting::fitted(context, language)?;
    build_source(context, source, language, Flavour::Usual, None, None)
}

impl Program {
    /// The same program with `text` for its source. The user's file is not touched. There is none
    /// for a command.
    pub fn rebuilt(&self, text: String, flavour: Flavour) -> Option<Result<Self, BuildError>> {
        let (Origin::Built(source, _), Some(language)) = (&self.origin, &self.language) else {
            return None;
        };
        let source = source.with_text(text, language, &self.context.settings);
        Some(build_source(
            &self.context,
            source,
            language,
            flavour,
            Some(self.standard),
            None,
        ))
    }
}

/// A C or C++ program again, with the best checks that its toolchain has.
pub fn checked(program: &Program) -> Option<Program> {
    let (Origin::Built(source, _), Some(language)) = (&program.origin, &program.language) else {
        return None;
    };
    let (context, flavour, standard) = (&program.context, Flavour::Quick, Some(program.standard));
    let checks = harness::checks_for(&Compiler {
        context,
        language,
        tools: &Tools::find(context, language).ok()?,
        flavour,
        standard,
        checks: None,
    })?;
    let source = source.with_text(source.original.clone(), language, &context.settings);
    build_source(context, source, language, flavour, standard, Some(&checks)).ok()
}

fn build_source(
    context: &Arc<Context>,
    source: Source,
    language: &Arc<Language>,
    flavour: Flavour,
    standard: Option<usize>,
    checks: Option<&Checks>,
) -> Result<Program, BuildError> {
    let Context {
        settings, cache, ..
    } = &**context;
    let tools = Tools::find(context, language)?;

    let standards: Vec<_> = language.standards.iter().map(|it| &it.flags).collect();
    let steps = (
        &language.compile,
        standards,
        flavour.warning_flags(language),
        flavour.compile_flags(language),
        checks.map(|it| (it.compile_flags(), &it.harness)),
        &language.link,
        language.link_flags.here(),
    );
    let headers: Vec<_> = source.parts.iter().map(|it| &it.text).collect();
    let access = (settings.confine, &settings.allow_read);
    let key = Key::of(&(source.staged_files(), headers, steps, &tools, access));
    let compiler = Compiler {
        context,
        language,
        tools: &tools,
        flavour,
        standard,
        checks,
    };
    let build = match cache.get(&key) {
        Some(build) => build,
        None => standards::build(&compiler, &source, &key)?,
    };

    let files = Files::new(source.named_files(language.syntax), settings);
    let mut job = tools.run.as_ref().map_or_else(Job::default, Tool::job);
    job.folder = files.folder.clone();
    let installation = tools.run.iter().flat_map(Tool::installation);
    job.readable = context.readable(installation.chain([build.folder.clone()]));
    if checks.is_some_and(|it| it.extras.address) || sanitizer::is_in_flags(language) {
        sanitizer::allow(&mut job);
    }
    let standard = standards::standard_of(&build);
    Ok(Program {
        context: context.clone(),
        warm: crate::warm::WarmStarts::new(&context.servers),
        language: Some(language.clone()),
        job,
        standard,
        notes: [
            Vec::from_iter(language.standard_note(standard)),
            source.notes.clone(),
            files.notes(),
        ]
        .concat(),
        inputs: source.paths(),
        origin: Origin::Built(Box::new(source), build.folder),
        files,
    })
}

fn language_of<'a>(context: &'a Context, path: &Path) -> Result<&'a Arc<Language>, BuildError> {
    context.languages.of_source(path).ok_or_else(|| {
        let path = path.to_owned();
        let known = context.languages.iter().flat_map(|it| &it.extensions);
        let extensions = known
            .map(|it| format!(".{}", it.trim_start_matches('.')))
            .collect();
        match path.metadata() {
            Ok(_) => BuildError::UnknownLanguage { path, extensions },
            Err(error) => BuildError::Unreadable {
                path,
                cause: ReadError::Io(error),
            },
        }
    })
}
