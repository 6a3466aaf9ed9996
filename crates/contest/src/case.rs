//! An input with its right answers.

use std::sync::Arc;

use crate::{Group, Problem, Puzzle, Solution, SolveError, Solver, TestCase};

/// An input of a problem with its right answers, ready to be handed to a program.
#[derive(Clone, Debug)]
pub struct Case {
    /// What reports call it.
    pub name: String,
    /// What it tests, if it is of a built-in suite.
    pub group: Option<Group>,
    /// The problem that it is an input of.
    pub problem: Arc<Problem>,
    /// What a program is given.
    pub text: String,
    /// The mazes in that text.
    pub input: Vec<Puzzle>,
    /// The right answer for each.
    pub solutions: Vec<Solution>,
}

impl Case {
    /// Solves `input`, and writes it in the format of `problem`.
    ///
    /// # Errors
    ///
    /// If it is too much for what the problem asks.
    pub fn new(
        name: impl Into<String>,
        problem: &Arc<Problem>,
        input: Vec<Puzzle>,
    ) -> Result<Self, SolveError> {
        Ok(Self {
            name: name.into(),
            group: None,
            problem: problem.clone(),
            text: problem.write_input(&input),
            solutions: problem.solve(&input, Solver::Fast)?,
            input,
        })
    }

    /// A case of the suite of `problem`.
    ///
    /// # Errors
    ///
    /// As for [`Case::new`].
    pub fn of_suite(problem: &Arc<Problem>, case: TestCase) -> Result<Self, SolveError> {
        let group = Some(case.group);
        Self::new(case.name, problem, case.input).map(|it| Self { group, ..it })
    }

    /// The expected output.
    pub fn answer(&self) -> String {
        self.problem.answer(&self.input, &self.solutions)
    }

    /// The moves of all the paths in its answer, and one more for each path.
    pub fn moves(&self) -> usize {
        let paths = self.solutions.iter().flat_map(Solution::paths);
        paths.map(|path| path.len() + 1).sum()
    }
}
