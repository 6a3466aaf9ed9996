//! One case as it is exported.

use maze_contest::{Case, Group, MazeProblem, Puzzle};

/// An input and its answer, in the problem's exact form.
#[derive(Clone, Debug)]
pub struct CaseFiles {
    /// A name that any system takes for a file, and that sorts as the cases do.
    pub stem: String,
    pub group: Option<Group>,
    pub input: String,
    pub answer: String,
    /// There are none unless it is of a maze problem.
    pub puzzles: Vec<Puzzle>,
}

impl CaseFiles {
    /// `case`, written in the format of `problem` if that is a maze problem.
    pub fn new(stem: String, problem: Option<&MazeProblem>, case: Case) -> Self {
        let (input, answer, puzzles) = match problem.zip(case.mazes()) {
            Some((problem, it)) => (
                problem.write_input(&it.input),
                problem.answer(&it.input, &it.solutions),
                it.input.clone(),
            ),
            None => (case.text.clone(), case.answer(), Vec::new()),
        };
        Self {
            stem,
            group: case.group,
            input,
            answer,
            puzzles,
        }
    }
}
