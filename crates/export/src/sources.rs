//! The programs that an export carries: ours for a maze problem, and else those of its setter.

use std::{fmt::Write, path::Path};

use maze_contest::{Problem, grid};

use crate::{case_files::CaseFiles, error::Error, programs};

const LONGEST_SOURCE: u64 = 1 << 20;
/// The header that checkers include, and that only some judges have.
const TESTLIB: &str = "testlib.h";

/// The text of a program, and the extension that tells its language.
#[derive(Clone, Debug)]
pub struct Source {
    pub text: String,
    pub extension: String,
}

impl Source {
    pub fn cpp(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            extension: "cpp".into(),
        }
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        Ok(Self {
            text: maze_cases::files::read_text(path, LONGEST_SOURCE)
                .map_err(|it| Error::Source(it.into()))?,
            extension: path
                .extension()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
        })
    }

    /// A name for its file. Java's must be that of its public class, which judges want to be `Main`.
    pub fn file_name(&self, stem: &str) -> String {
        format!(
            "{}.{}",
            if self.extension == "java" {
                "Main"
            } else {
                stem
            },
            self.extension
        )
    }
}

/// The id of the built-in grid problem whose format, rules and limits `problem` has.
fn builtin_like(problem: &Problem) -> Option<String> {
    let inputs = Some(problem.inputs()).filter(|_| problem.programs().reference.is_none())?;
    Some(
        Problem::builtins()
            .find(|it| it.inputs() == inputs)?
            .id()
            .into(),
    )
}

/// A right program for a general problem, if there is one.
pub fn solution(problem: &Problem) -> Result<Option<Source>, Error> {
    match problem.programs().reference {
        Some(path) => Source::read(&path).map(Some),
        None => Ok(builtin_like(problem)
            .and_then(|id| grid::solution(&id))
            .map(Source::cpp)),
    }
}

/// A checker in C++, by testlib's convention.
pub fn checker(problem: &Problem) -> Result<String, Error> {
    let own = problem
        .programs()
        .checker
        .as_deref()
        .map(Source::read)
        .transpose()?;
    match (problem.maze(), own) {
        (Some(problem), _) => Ok(programs::testlib_checker(problem)),
        (_, Some(own)) if ["cpp", "cc", "cxx"].contains(&&*own.extension) => Ok(own.text),
        (_, None) if !problem.inputs().takes_any_path() => {
            Ok(include_str!("../cpp/token_checker.cpp").into())
        }
        (_, own) => {
            let builtin = builtin_like(problem).filter(|_| own.is_none());
            Ok(builtin
                .and_then(|id| grid::checker(&id))
                .ok_or(Error::NoChecker)?
                .into())
        }
    }
}

/// The files of an output validator of the ICPC format, each with its name.
pub fn output_validator(problem: &Problem) -> Result<Vec<(&'static str, String)>, Error> {
    if let Some(problem) = problem.maze() {
        return Ok(vec![("checker.cpp", programs::icpc_checker(problem))]);
    }
    let adapted = [&checker(problem)?, include_str!("../cpp/icpc_adapter.cpp")].join("\n");
    Ok([("checker.cpp", adapted)]
        .into_iter()
        .chain(testlib(problem)?)
        .collect())
}

/// The copy of testlib that lies beside the setter's checker.
pub fn testlib(problem: &Problem) -> Result<Option<(&'static str, String)>, Error> {
    let header = problem
        .programs()
        .checker
        .map(|it| it.with_file_name(TESTLIB));
    let header = header.filter(|it| it.is_file()).map(|it| Source::read(&it));
    Ok(header.transpose()?.map(|it| (TESTLIB, it.text)))
}

/// An input validator of the ICPC format. No rule of a general problem is written again for it.
pub fn input_validator<'a>(
    problem: &Problem,
    cases: impl Iterator<Item = &'a CaseFiles>,
) -> String {
    if let Some(problem) = problem.maze() {
        return programs::validator(problem);
    }
    let mut hashes = String::new();
    for case in cases {
        let fnv_1a = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = case.input.bytes().fold(0xcbf2_9ce4_8422_2325, fnv_1a);
        write!(hashes, "\n    {hash:#018x}u,").expect("writing to memory cannot fail");
    }
    include_str!("../cpp/known_inputs.cpp").replace("HASHES", &(hashes + "\n"))
}
