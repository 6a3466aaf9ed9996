//! Building a source as whichever standard it fits, and finding who is at fault if it fits none.

use std::{fs, panic, path::Path, thread};

use maze_sandbox::Outcome;

use super::{
    compiler::{Attempt, Compiled, Compiler, LIMITS},
    complaint::Complaint,
    explain, headers,
};
use crate::{
    cache::{Entry, Key},
    compile_error::{CompileError, Explanation},
    error::{BuildError, Error},
    source::Source,
    walk::files_under,
};

/// The number of the standard that is tried first.
const USUAL: usize = 0;
/// The file of a build that holds the warnings that were asked for, if there were any.
pub const WARNINGS_FILE: &str = "warnings.txt";

/// Builds `source` into the cache. The entry's label is for [`standard_of`].
pub fn build(compiler: &Compiler<'_>, source: &Source, key: &Key) -> Result<Entry, BuildError> {
    let (Compiled { room, warnings }, standard) = match compile_and_link(compiler, source)? {
        Ok(built) => built,
        Err(complaint) => {
            return Err(BuildError::DoesNotCompile(blame(
                compiler, source, complaint,
            )?));
        }
    };
    if !warnings.is_empty() && !compiler.flavour.warning_flags(compiler.language).is_empty() {
        let path = room.path().join(WARNINGS_FILE);
        fs::write(&path, warnings).map_err(Error::at(&path))?;
    }
    let products: Vec<_> = (files_under(room.path()).into_iter())
        .filter(|(path, _)| path.extension() != Some("o".as_ref()))
        .filter_map(|(path, _)| Some((path.clone(), path.strip_prefix(room.path()).ok()?.into())))
        .collect();
    Ok(compiler
        .context
        .cache
        .put(key, &products, &standard.to_string())?)
}

/// The number of the standard that a build fitted.
pub fn standard_of(build: &Entry) -> usize {
    build.label.parse().unwrap_or(USUAL)
}

fn compile_and_link<'a>(
    compiler: &Compiler<'a>,
    source: &Source,
) -> Result<Attempt<(Compiled<'a>, usize)>, Error> {
    let mut attempt = compile(compiler, source)?;
    if let Ok((compiled, _)) = &mut attempt
        && let Err(complaint) = compiler.link(&mut compiled.room, &source.staged_name)?
    {
        return Ok(Err(complaint));
    }
    Ok(attempt)
}

/// Tries the usual standard, then all others at once. If none fits, the one with the fewest errors
/// is most likely the one that the author meant.
fn compile<'a>(
    compiler: &Compiler<'a>,
    source: &Source,
) -> Result<Attempt<(Compiled<'a>, usize)>, Error> {
    let compile = |standard, headers| compiler.compile_source(source, standard, headers);
    let headers = headers::precompiled(compiler, source);
    // The errors of a rebuilt source are those of its edits, which no other standard forgives.
    let is_settled = compiler.standard.is_some();
    let first = compiler.standard.unwrap_or(USUAL);
    let headers = headers.as_deref().filter(|_| first == USUAL);
    let attempt = match compile(first, headers)? {
        // Some releases of MinGW crash on a precompiled header.
        Err(complaint) if complaint.is_breakdown() && headers.is_some() => compile(first, None)?,
        attempt => attempt,
    };
    let mut mildest = match attempt {
        Ok(compiled) => return Ok(Ok((compiled, first))),
        Err(complaint) if complaint.is_final() || is_settled => return Ok(Err(complaint)),
        Err(complaint) => complaint,
    };
    let others = USUAL + 1..compiler.language.standards.len();
    let attempts: Vec<_> = thread::scope(|scope| {
        let threads = others
            .clone()
            .map(|it| scope.spawn(move || compile(it, None)));
        (threads.collect::<Vec<_>>().into_iter())
            .map(|thread| thread.join().unwrap_or_else(|it| panic::resume_unwind(it)))
            .collect()
    });
    for (standard, attempt) in others.zip(attempts) {
        match attempt? {
            Ok(compiled) => return Ok(Ok((compiled, standard))),
            // This may have been the standard that fits.
            Err(other) if other.is_breakdown() => return Ok(Err(other)),
            Err(other) if other.is_milder_than(&mildest) => mildest = other,
            Err(_) => {}
        }
    }
    Ok(Err(mildest))
}

/// The source's fault, unless it is the toolchain's.
fn blame(
    compiler: &Compiler<'_>,
    source: &Source,
    mut complaint: Complaint,
) -> Result<CompileError, Error> {
    let Compiler {
        context, language, ..
    } = compiler;
    let broken = |complaint: Complaint| Error::BrokenToolchain {
        language: language.name.clone(),
        failure: match complaint.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        },
        output: complaint.excerpt(),
    };
    if complaint.is_breakdown() {
        return Err(broken(complaint));
    }
    if let Some(text) = &language.trivial
        && !complaint.points_into(&source.staged_name)
    {
        let trivial = Source::new(Path::new(""), text.clone(), language, &context.settings);
        compile_and_link(compiler, &trivial)?.map_err(broken)?;
    }
    let lines = complaint.error_lines(&source.staged_name);
    complaint.output = source.rename_in(&complaint.output);
    Ok(CompileError {
        output: complaint.excerpt(),
        first_error: complaint.first_error(),
        explanation: match complaint.passed_limit() {
            true => Some(Explanation::TooCostly(LIMITS)),
            false => explain::explain(
                &complaint,
                &source.text,
                language.syntax,
                lines.first().copied(),
            ),
        },
        lines,
    })
}
