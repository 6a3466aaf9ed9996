//! What is known of a problem's inputs.

use std::sync::Arc;

use maze_solvers::{Path, Size};

use crate::{
    Group, MazeProblem, Puzzle, Retry,
    generate::{Family, Rng},
    grid::{self, GridProblem},
    problem::{BrokenPromise, Question, TextError, TextErrorKind},
};

/// The bytes of an input that can be taken in at a glance.
const LONGEST_TRAP: usize = 100;

/// What is known of a problem's inputs.
#[derive(Clone, Debug, PartialEq)]
pub enum Inputs {
    /// Nothing.
    Any,
    /// They are those of this maze problem.
    Mazes(Arc<MazeProblem>),
    /// They are grids under these rules.
    Grids(Arc<GridProblem>),
}

/// An input is not one of its problem's.
#[derive(Clone, Debug)]
pub enum BadInput {
    /// It is not in the format, or breaks a limit at this place.
    Text(TextError),
    /// It breaks a promise of its maze problem.
    Promise(BrokenPromise),
}

impl From<grid::InputError> for BadInput {
    fn from(grid::InputError { line, column, kind }: grid::InputError) -> Self {
        let kind = TextErrorKind::GridInput(kind.into());
        Self::Text(TextError { line, column, kind })
    }
}

impl MazeProblem {
    /// The mazes of `text`.
    ///
    /// # Errors
    ///
    /// If it is not in the format, or breaks a limit or a promise.
    pub fn read_valid(&self, text: &str) -> Result<Vec<Puzzle>, BadInput> {
        let input = self.read(text).map_err(BadInput::Text)?;
        self.validate(&input).map_err(BadInput::Promise)?;
        Ok(input)
    }
}

impl Inputs {
    /// The rules, if they are grids.
    pub fn grids(&self) -> Option<&GridProblem> {
        match self {
            Self::Grids(problem) => Some(problem),
            _ => None,
        }
    }

    /// Whether its rules accept any of several paths.
    pub fn takes_any_path(&self) -> bool {
        match self {
            Self::Any => false,
            Self::Mazes(problem) => problem.rules.question == Question::AnyPath,
            Self::Grids(problem) => matches!(
                problem.output.question,
                Some(grid::Question::AnyPath | grid::Question::AnyWalk)
            ),
        }
    }

    /// The size of the largest grid.
    pub fn max_size(&self) -> Option<Size> {
        match self {
            Self::Any => None,
            Self::Mazes(problem) => Some(problem.max_size()),
            Self::Grids(problem) => Some(problem.max_size()),
        }
    }

    /// The name, the group and the text of each input of the suite.
    pub fn suite(&self) -> Vec<(String, Group, String)> {
        match self {
            Self::Any => Vec::new(),
            Self::Mazes(problem) => (problem.suite().into_iter())
                .map(|it| (it.name, it.group, problem.write_input(&it.input)))
                .collect(),
            Self::Grids(problem) => (problem.suite().into_iter())
                .map(|(name, group, input)| (name, group, problem.write(&input)))
                .collect(),
        }
    }

    /// The smallest inputs of the suite, each of which is made for one mistake.
    pub fn traps(&self) -> Vec<String> {
        match self {
            Self::Mazes(problem) => Vec::from_iter(
                problem
                    .traps()
                    .iter()
                    .map(|it| problem.write_input(&it.input)),
            ),
            _ => (self.suite().into_iter().map(|it| it.2))
                .filter(|it| it.len() <= LONGEST_TRAP)
                .collect(),
        }
    }

    /// A small and telling input.
    pub fn sample(&self) -> Option<String> {
        match self {
            Self::Any => None,
            Self::Mazes(problem) => Some(problem.write_input(&problem.sample()?)),
            Self::Grids(problem) => Some(problem.write(&problem.sample()?)),
        }
    }

    /// A legal input of any kind, whose sides are about `side` or less.
    pub fn random(&self, side: usize, rng: &mut Rng) -> Option<String> {
        match self {
            Self::Any => None,
            Self::Mazes(problem) => Some(problem.write_input(&problem.random_input(side, rng)?)),
            Self::Grids(problem) => {
                let [rows, cols] = [(); 2].map(|()| rng.within(side.div_ceil(3)..=side));
                Some(problem.write(&problem.random_input(Size::new(rows, cols), false, rng)?))
            }
        }
    }

    /// A legal input with a path, as near to `size` as the limits allow.
    pub fn solvable(&self, size: Size, rng: &mut Rng) -> Option<String> {
        match self {
            Self::Any => None,
            Self::Mazes(problem) => {
                let sized = problem.with_size(problem.size_near(size)).ok()?;
                Some(problem.write_input(&sized.generate(*rng.pick(&Family::ALL), rng)?))
            }
            Self::Grids(problem) => Some(problem.write(&problem.random_input(size, true, rng)?)),
        }
    }

    /// Tries legal inputs that are smaller than `text`, and goes on from each on which `retry` fails.
    pub fn shrink(
        &self,
        text: &str,
        wrong_path: Option<Path>,
        retry: &mut dyn FnMut(String) -> Retry,
    ) {
        match self {
            Self::Any => {}
            Self::Mazes(problem) => {
                if let Ok(input) = problem.read(text) {
                    problem.shrink(input, wrong_path, &mut |it| retry(problem.write_input(it)));
                }
            }
            Self::Grids(problem) => {
                if let Ok(input) = problem.read(text) {
                    problem.shrink(input, &mut |it| retry(problem.write(it)).fails());
                }
            }
        }
    }
}
