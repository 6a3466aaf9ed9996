//! A flat folder of cases, for `oj test` and for this judge.
//!
//! `oj test` stops at any file that is not a case, but passes over hidden ones and over folders.

use std::path::PathBuf;

use maze_cases::HIDDEN_PROBLEM_FILE;
use maze_contest::general::Programs;

use crate::{
    contents::Contents,
    error::Error,
    note::Note,
    package::Package,
    programs,
    sources::{self, Source},
    statement::Statement,
};

pub fn package(contents: Contents) -> Result<Package, Error> {
    let problem = &contents.problem;
    let mut package = Package::default();
    // The setter's programs travel with the problem file that names them.
    let mut carry = |role: &str, path: Option<PathBuf>| -> Result<_, Error> {
        let Some(path) = path else { return Ok(None) };
        let source = Source::read(&path)?;
        let name = format!("extras/{role}/{}", source.file_name(role));
        package.add(&name, source.text);
        Ok(Some(name.into()))
    };
    let named = problem.programs();
    let carried = Programs {
        reference: carry("reference", named.reference)?,
        generator: carry("generator", named.generator)?,
        checker: carry("checker", named.checker)?,
    };
    if let Some((name, text)) = sources::testlib(problem)? {
        package.add(format!("extras/checker/{name}"), text);
    }
    package.add("extras/statement.md", Statement::new(&contents).markdown());
    if carried.reference.is_none() {
        package.offer_solution("extras", "solution.cpp", &contents)?;
    }
    // `oj test` compares bytes, so without the checker a trailing space fails there.
    if let (None, Ok(checker)) = (&carried.checker, sources::checker(problem)) {
        package.add("extras/checker.cpp", checker);
        (package.notes).extend(programs::accepts_other_answers(problem).then_some(Note::OjChecker));
    }
    package.add(
        HIDDEN_PROBLEM_FILE,
        problem.clone().with_programs(carried).to_toml(),
    );
    for case in contents.cases {
        package.add_case(&case.stem.clone(), "out", case);
    }
    Ok(package)
}
