//! An input with what tells a right answer to it.

use std::{fmt::Debug, sync::Arc};

use crate::{
    Accepted, Answer, Fault, Group, MazeProblem, Puzzle, Solution, SolveError, Solver, TestCase,
    check::tokens, general::GeneralProblem, grid, problem_kind::Problem,
};

/// An input of a problem, ready to be handed to a program.
#[derive(Clone, Debug)]
pub struct Case {
    /// What reports call it.
    pub name: String,
    /// What it tests, if it is of a built-in suite.
    pub group: Option<Group>,
    /// What a program is given.
    pub text: String,
    /// What its output is judged by.
    pub key: Key,
}

/// What an output is judged by.
#[derive(Clone, Debug)]
pub enum Key {
    /// The mazes of the input, solved.
    Mazes(Arc<Solved>),
    /// The text of a right answer.
    Text(Box<Expected>),
}

/// The mazes of one input, with their right answers.
#[derive(Clone, Debug)]
pub struct Solved {
    /// The problem that they are an input of.
    pub problem: Arc<MazeProblem>,
    /// The mazes.
    pub input: Vec<Puzzle>,
    /// The right answer for each.
    pub solutions: Vec<Solution>,
}

/// A right answer to an input of any other problem.
#[derive(Clone, Debug)]
pub struct Expected {
    /// That problem.
    pub problem: Arc<GeneralProblem>,
    /// The answer.
    pub answer: String,
    /// The input, if the problem describes it as grids.
    pub grids: Option<grid::Input>,
    /// The problem's own checker, if it names one.
    pub checker: Option<Arc<dyn Checker>>,
}

/// A problem's own way to judge outputs.
pub trait Checker: Debug + Send + Sync {
    /// Judges `output` for `input`, of which `answer` is a right answer.
    ///
    /// # Errors
    ///
    /// What is wrong with the output, or with the checker itself.
    fn check(&self, input: &str, output: &str, answer: &str) -> Result<(), Fault>;
}

impl Solved {
    /// Solves `input`.
    ///
    /// # Errors
    ///
    /// If it is too much for what the problem asks.
    pub fn new(problem: &Arc<MazeProblem>, input: Vec<Puzzle>) -> Result<Self, SolveError> {
        Ok(Self {
            problem: problem.clone(),
            solutions: problem.solve(&input, Solver::Fast)?,
            input,
        })
    }

    /// The expected output.
    pub fn answer(&self) -> String {
        self.problem.answer(&self.input, &self.solutions)
    }

    /// A case whose programs are given `text`.
    pub fn into_case(self, name: impl Into<String>, text: String) -> Case {
        Case {
            name: name.into(),
            group: None,
            text,
            key: Key::Mazes(self.into()),
        }
    }
}

impl Case {
    /// Solves `input`, and writes it in the format of `problem`.
    ///
    /// # Errors
    ///
    /// If it is too much for what the problem asks.
    pub fn new(
        name: impl Into<String>,
        problem: &Arc<MazeProblem>,
        input: Vec<Puzzle>,
    ) -> Result<Self, SolveError> {
        let text = problem.write_input(&input);
        Ok(Solved::new(problem, input)?.into_case(name, text))
    }

    /// A case of the suite of `problem`.
    ///
    /// # Errors
    ///
    /// As for [`Case::new`].
    pub fn of_suite(problem: &Arc<MazeProblem>, case: TestCase) -> Result<Self, SolveError> {
        let group = Some(case.group);
        Self::new(case.name, problem, case.input).map(|it| Self { group, ..it })
    }

    /// The problem that it is an input of.
    pub fn problem(&self) -> Problem {
        match &self.key {
            Key::Mazes(solved) => Problem::Maze(solved.problem.clone()),
            Key::Text(expected) => Problem::General(expected.problem.clone()),
        }
    }

    /// Its mazes, if it is of a maze problem.
    pub fn mazes(&self) -> Option<&Arc<Solved>> {
        match &self.key {
            Key::Mazes(solved) => Some(solved),
            Key::Text(_) => None,
        }
    }

    /// Its grids and their problem, if it is of one.
    pub fn grids(&self) -> Option<(&grid::GridProblem, &grid::Input)> {
        let Key::Text(expected) = &self.key else {
            return None;
        };
        expected.problem.inputs.grids().zip(expected.grids.as_ref())
    }

    /// The expected output.
    pub fn answer(&self) -> String {
        match &self.key {
            Key::Mazes(solved) => solved.answer(),
            Key::Text(expected) => expected.answer.clone(),
        }
    }

    /// The same, without a copy.
    pub fn into_answer(self) -> String {
        match self.key {
            Key::Mazes(solved) => solved.answer(),
            Key::Text(expected) => expected.answer,
        }
    }

    /// How long its answer is: the moves of its paths and one for each path, or else its bytes.
    pub fn answer_len(&self) -> usize {
        match &self.key {
            Key::Mazes(solved) => {
                let paths = solved.solutions.iter().flat_map(Solution::paths);
                paths.map(|path| path.len() + 1).sum()
            }
            Key::Text(expected) => expected.answer.len(),
        }
    }

    /// How large it is: its cells or, if its problem describes no grid, its bytes.
    pub fn cells(&self) -> usize {
        match (self.mazes(), self.grids()) {
            (Some(solved), _) => solved.input.iter().map(|it| it.size().area()).sum(),
            (_, Some((_, input))) => input.cells(),
            _ => self.text.len(),
        }
    }

    /// Judges `answer`.
    ///
    /// # Errors
    ///
    /// The first thing that is wrong with it.
    pub fn check(&self, answer: Answer<'_>) -> Result<Accepted, Fault> {
        let expected = match &self.key {
            Key::Mazes(it) => return it.problem.check(&it.input, &it.solutions, answer),
            Key::Text(expected) => expected,
        };
        let (Answer::Printed(output) | Answer::Pasted(output)) = answer;
        let has_own_answers = expected.problem.programs.reference.is_none();
        let grids = self.grids().filter(|_| has_own_answers);
        let by_rules = || {
            let no_path = grids.and_then(|(problem, _)| problem.no_path());
            let by_path = grids.and_then(|(problem, input)| problem.check_path(input, output));
            by_path.unwrap_or_else(|| tokens::check(&expected.answer, output, no_path))
        };
        let by_checker = |it: &Arc<dyn Checker>| it.check(&self.text, output, &expected.answer);
        let verdict = expected.checker.as_ref().map_or_else(by_rules, by_checker);
        verdict.map(|()| Accepted::Exactly)
    }
}
