//! Exports to look into.

use std::{collections::BTreeMap, sync::Arc};

use maze_contest::{Case, MazeProblem};
use maze_export::{Contents, Package};

pub fn problem(toml: &str) -> MazeProblem {
    MazeProblem::from_toml("p", toml).unwrap()
}

/// The problem's built-in suite.
pub fn suite(problem: &MazeProblem) -> Contents {
    let problem = Arc::new(problem.clone());
    let cases = problem.suite().into_iter();
    let cases = cases.map(|it| Case::of_suite(&problem, it).unwrap());
    Contents::new(cases.collect(), true).unwrap()
}

/// The problem's sample, as a user's case.
pub fn sample_case(name: &str, problem: &MazeProblem) -> Case {
    Case::new(name, &Arc::new(problem.clone()), problem.sample().unwrap()).unwrap()
}

pub fn one_case(problem: &MazeProblem) -> Contents {
    Contents::new(vec![sample_case("a", problem)], false).unwrap()
}

pub fn files(package: &Package) -> BTreeMap<String, String> {
    package.files.iter().cloned().collect()
}
