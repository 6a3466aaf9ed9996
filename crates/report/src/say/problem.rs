//! Problems, their files and their inputs.

mod errors;
mod statement;

use maze_contest::{Problem, general::Inputs};
use maze_words::{Language, say};

use super::grid;

/// The name that readers of this language know `problem` by.
pub fn title(problem: &Problem) -> String {
    translated(problem, "", |it| Some(it.title())).unwrap_or_default()
}

/// The setter's own words.
pub fn story(problem: &Problem) -> Option<String> {
    translated(problem, "--statement", Problem::statement)
}

/// A `text` of `problem`, from the catalogue if it is a built-in problem's own.
fn translated(
    problem: &Problem,
    suffix: &str,
    text: fn(&Problem) -> Option<&str>,
) -> Option<String> {
    let is_builtin =
        |_: &String| Problem::builtin(problem.id()).is_ok_and(|it| text(&it) == text(problem));
    let own = maze_words::by_id(&format!("title-{}{suffix}", problem.id())).filter(is_builtin);
    own.or_else(|| text(problem).map(String::from))
}

/// The built-in problems that have `word` in their id, or in their title in any language.
pub fn matching(word: &str) -> Vec<Problem> {
    let word = word.to_lowercase();
    Problem::builtins()
        .filter(|it| names(it).contains(&word))
        .collect()
}

/// All that `problem` may be searched by, in lower case.
pub fn names(problem: &Problem) -> String {
    let titles = Language::ALL.map(|it| it.during(|| title(problem)));
    format!("{}\n{}", problem.id(), titles.join("\n")).to_lowercase()
}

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
