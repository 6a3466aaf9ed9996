//! Problems, their files and their inputs.

mod errors;
mod statement;

use maze_contest::{Problem, general::Inputs};
use maze_words::say;

use super::grid;

/// What `problem` asks, in a few words.
pub fn summary(problem: &Problem) -> String {
    match problem.inputs() {
        Inputs::Any => say!(problem_any_summary),
        Inputs::Mazes(it) => statement::summary(&it),
        Inputs::Grids(it) => grid::summary(&it),
    }
}

/// The sentences that describe its input.
pub fn input(problem: &Problem) -> Vec<String> {
    match problem.inputs() {
        Inputs::Any => Vec::new(),
        Inputs::Mazes(it) => statement::input(&it),
        Inputs::Grids(it) => grid::input(&it),
    }
}

/// The sentences that describe its answer.
pub fn output(problem: &Problem) -> Vec<String> {
    let programs = problem.programs();
    let mut sentences = match problem.inputs() {
        _ if programs.reference.is_some() => vec![say!(problem_own_output)],
        Inputs::Any => Vec::new(),
        Inputs::Mazes(it) if programs.checker.is_none() => return statement::output(&it),
        Inputs::Mazes(it) => statement::output(&it),
        Inputs::Grids(it) => grid::output(&it),
    };
    sentences.push(match programs.checker {
        Some(_) => say!(problem_own_checker),
        None => say!(problem_by_tokens),
    });
    sentences
}
