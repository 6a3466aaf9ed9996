//! What is kept of a program's answer, which may be huge, to compare models with it later.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use crate::{
    Answer, MazeProblem, Puzzle, Solution, Solved,
    check::{claim::Claim, route::Route},
    problem::Question,
};

/// What a program did with one case. Its size does not depend on that of the output.
#[derive(Clone, Debug)]
pub struct Observation {
    case: Arc<Solved>,
    pub(super) passed: bool,
    output: Output,
}

#[derive(Clone, Debug)]
enum Output {
    /// The program crashed or was stopped.
    None,
    /// The expected one, which need not be read unless some other case fails.
    Expected,
    /// What it says of each maze, and whether that is right.
    Other(Vec<(Digest, bool)>),
}

/// A [`Claim`], in a few bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Digest {
    pub denies: bool,
    pub number: Option<String>,
    /// Whether it gives a path, be that empty.
    pub has_route: bool,
    /// A hash of its paths, unless all are empty.
    pub routes: Option<u64>,
    /// The number of its moves, if they are the right path cut short.
    pub cut_after: Option<usize>,
}

/// What a program did with one maze.
pub(super) struct Sample<'a> {
    pub puzzle: &'a Puzzle,
    pub right: &'a Solution,
    pub said: Option<Digest>,
    pub passed: bool,
    /// Whether another maze came before it in its input.
    pub is_later: bool,
}

impl Observation {
    /// `output` is `None` if the program crashed or was stopped. `passed` tells whether it means
    /// the right answer, however it is written.
    pub fn new(case: &Arc<Solved>, output: Option<&str>, passed: bool) -> Self {
        let output = match output {
            None => Output::None,
            Some(text) if case.problem.is_answer(&case.input, &case.solutions, text) => {
                Output::Expected
            }
            Some(text) => Output::Other(digests(case, text, passed)),
        };
        Self {
            case: case.clone(),
            passed,
            output,
        }
    }

    /// A hash of the path that was given for the first maze, whatever else was printed.
    pub fn path_hash(&self) -> Option<u64> {
        self.samples().first()?.said.as_ref()?.routes
    }

    pub(super) fn samples(&self) -> Vec<Sample<'_>> {
        let Solved {
            input, solutions, ..
        } = &*self.case;
        let mut digests = match &self.output {
            Output::None => Vec::new(),
            Output::Expected => digests(&self.case, &self.case.answer(), true),
            Output::Other(digests) => digests.clone(),
        }
        .into_iter();
        let sample = |(index, (puzzle, right))| {
            let (said, passed) = digests.next().unzip();
            Sample {
                puzzle,
                right,
                said,
                passed: passed == Some(true),
                is_later: index > 0,
            }
        };
        input
            .iter()
            .zip(solutions)
            .enumerate()
            .map(sample)
            .collect()
    }
}

fn digests(case: &Solved, output: &str, passed: bool) -> Vec<(Digest, bool)> {
    let Solved {
        problem,
        input,
        solutions,
        ..
    } = case;
    let digest = |(index, part)| {
        let (puzzle, right) = (&input[index..=index], &solutions[index..=index]);
        let is_right = || problem.check(puzzle, right, Answer::Printed(part)).is_ok();
        let claim = Claim::read(problem, &puzzle[0], &right[0], part);
        (
            Digest::of(&claim, &right[0]),
            passed || (input.len() > 1 && is_right()),
        )
    };
    let parts = problem.split_output(input, solutions, output);
    parts.into_iter().enumerate().map(digest).collect()
}

impl Digest {
    pub fn of(claim: &Claim, right: &Solution) -> Self {
        // No count that can be computed comes near this many digits.
        const LONGEST_NUMBER: usize = 1000;
        let mut hasher = None;
        for route in claim.routes.iter().filter(|route| !route.is_empty()) {
            route.hash(hasher.get_or_insert_with(DefaultHasher::new));
        }
        let cut_after = match (&claim.routes[..], right) {
            ([Route::Letters(word)], Solution::Shortest(path))
                if (1..path.len()).contains(&word.len())
                    && path.letters().starts_with(word.as_bytes()) =>
            {
                Some(word.len())
            }
            _ => None,
        };
        Self {
            denies: claim.denies,
            number: (claim.number.as_ref()).map(|it| it.chars().take(LONGEST_NUMBER).collect()),
            has_route: !claim.routes.is_empty(),
            routes: hasher.map(|hasher| hasher.finish()),
            cut_after,
        }
    }
}

impl Sample<'_> {
    /// Whether the program found a way between two different cells, rightly or not.
    pub fn finds_path(&self, problem: &MazeProblem) -> bool {
        let is_found = |said: &Digest| match problem.rules.question {
            _ if said.denies => false,
            Question::Reachable => self.passed,
            _ => said.has_route || said.number.as_ref().is_some_and(|it| it != "0"),
        };
        self.puzzle.ends.start != self.puzzle.ends.goal && self.said.as_ref().is_some_and(is_found)
    }
}
