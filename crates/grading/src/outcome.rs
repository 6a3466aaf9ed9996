//! What came of one case.

use std::{path::PathBuf, sync::Arc, time::Duration};

use maze_contest::{Accepted, Answer, Case, Fault, FaultKind, Puzzle, general::Role};
use maze_runner::{BuildError, CompileError, Limits};
use maze_solvers::Path;

use crate::{diff::Diff, verdict::Verdict};

/// Lines from the end of each stream that a crash is shown with, and bytes of each.
const TAIL_LINES: usize = 8;
const TAIL_WIDTH: usize = 200;

/// What came of one case. Its size does not depend on how much was printed.
#[derive(Debug)]
pub struct CaseResult {
    /// The name of the case.
    pub name: String,
    /// How it ended.
    pub outcome: Outcome,
    /// The CPU time of the run.
    pub time: Option<Duration>,
    /// Its peak memory.
    pub memory_bytes: Option<u64>,
}

/// How a case ended.
#[derive(Debug)]
pub enum Outcome {
    /// With a right answer.
    Accepted(Accepted),
    /// With a wrong one.
    Wrong(Box<WrongAnswer>),
    /// With a crash, or at a limit.
    Stopped(Box<Stop>),
    /// The source does not compile.
    NotCompiled(Arc<CompileError>),
    /// Our own backtracking gave up.
    GaveUp(Box<maze_cases::Error>),
    /// Nothing can be said of the program.
    Broken(Arc<Trouble>),
}

/// A wrong answer, with what it is drawn from.
#[derive(Debug)]
pub struct WrongAnswer {
    /// What is wrong. A path that wanders is cut at as many moves as its maze has cells.
    pub fault: Fault,
    /// The case, unless the maze is unknown.
    pub case: Option<Arc<Case>>,
    /// Where it first differs from the right answer.
    pub diff: Option<Diff>,
    /// Whether it stands in an answer file, and was not printed by a program.
    pub is_answer_file: bool,
}

/// A run that did not end well.
#[derive(Debug)]
pub struct Stop {
    /// How it ended, which is never by exiting with 0.
    pub how: maze_runner::Outcome,
    /// The limits that applied.
    pub limits: Limits,
    /// The case.
    pub case: Arc<Case>,
    /// The last lines of its output.
    pub printed: Vec<String>,
    /// The last lines of its standard error.
    pub errors: Vec<String>,
}

/// A fault that is not the program's.
#[derive(Debug)]
pub enum Trouble {
    /// The case is broken.
    Case(maze_cases::Error),
    /// The program could not be built, for another reason than its source.
    Build(BuildError),
    /// The machine failed to run it.
    Run(maze_runner::Error),
    /// A program that the problem names could not be built.
    HelperNotBuilt(Role, PathBuf, Box<BuildError>),
    /// Its reference or its generator did not end well.
    #[allow(missing_docs, reason = "they are as in a `Stop`")]
    HelperStopped {
        /// The first lines of its input, or its seed.
        given: Vec<String>,
        role: Role,
        source: PathBuf,
        how: maze_runner::Outcome,
        limits: Limits,
        errors: Vec<String>,
    },
    /// Its checker failed, in these words.
    CheckerFailed(String),
    /// A built-in solver disagrees with the textbook BFS.
    SolverIsWrong,
}

impl From<maze_cases::Error> for Trouble {
    fn from(error: maze_cases::Error) -> Self {
        Self::Case(error)
    }
}

impl CaseResult {
    pub(crate) fn new(name: impl Into<String>, outcome: Outcome) -> Self {
        Self {
            name: name.into(),
            outcome,
            time: None,
            memory_bytes: None,
        }
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Accepted(_) => Verdict::Accepted,
            Outcome::Wrong(wrong) => Verdict::Wrong(wrong.fault.reason()),
            Outcome::Stopped(stop) => match stop.how {
                maze_runner::Outcome::TimeLimit(_) => Verdict::TimeLimit,
                maze_runner::Outcome::MemoryLimit => Verdict::MemoryLimit,
                maze_runner::Outcome::OutputLimit => Verdict::OutputLimit,
                _ => Verdict::RuntimeError,
            },
            Outcome::NotCompiled(_) => Verdict::CompileError,
            Outcome::GaveUp(_) => Verdict::TimeLimit,
            Outcome::Broken(_) => Verdict::Fail,
        }
    }

    /// Whether the case counts towards the score.
    pub fn passed(&self) -> bool {
        matches!(self.outcome, Outcome::Accepted(_))
    }

    /// What is wrong with the answer, if one was given and is wrong.
    pub fn fault(&self) -> Option<&Fault> {
        match &self.outcome {
            Outcome::Wrong(wrong) => Some(&wrong.fault),
            _ => None,
        }
    }

    /// The case, if it was failed.
    pub fn case(&self) -> Option<&Arc<Case>> {
        match &self.outcome {
            Outcome::Wrong(wrong) => wrong.case.as_ref(),
            Outcome::Stopped(stop) => Some(&stop.case),
            _ => None,
        }
    }

    /// The maze that was failed, with a right path through it.
    pub fn failed_maze(&self) -> Option<(&Puzzle, Option<&Path>)> {
        let (case, maze) = (
            self.case()?.mazes()?,
            self.fault().and_then(|it| it.maze).unwrap_or(0),
        );
        Some((&case.input[maze], case.solutions[maze].paths().first()))
    }
}

impl Outcome {
    /// Judges `answer`. Every verdict on an answer for a known input is made here.
    pub(crate) fn of_answer(case: &Arc<Case>, answer: Answer<'_>) -> Self {
        let mut fault = match case.check(answer) {
            Ok(how) => return Self::Accepted(how),
            Err(Fault {
                kind: FaultKind::CheckerFailed(comment),
                ..
            }) => return Self::Broken(Trouble::CheckerFailed(comment).into()),
            Err(fault) => fault,
        };
        let cells = case.mazes().map_or(case.cells(), |it| {
            it.input[fault.maze.unwrap_or(0)].size().area()
        });
        if let Some(path) = fault.path.as_mut().filter(|path| path.len() > cells) {
            *path = path.moves().take(cells).collect();
        }
        Self::Wrong(Box::new(WrongAnswer {
            fault,
            case: Some(case.clone()),
            diff: Diff::between(&case.answer(), &answer.bare()),
            is_answer_file: false,
        }))
    }

    /// The verdict of a check that had no maze to go by.
    pub(crate) fn without_maze(checked: Result<Accepted, Fault>) -> Self {
        match checked {
            Ok(how) => Self::Accepted(how),
            Err(fault) => Self::Wrong(Box::new(WrongAnswer {
                fault,
                case: None,
                diff: None,
                is_answer_file: false,
            })),
        }
    }
}

pub(crate) fn first_lines(text: &str) -> Vec<String> {
    text.lines().take(TAIL_LINES).map(shortened).collect()
}

pub(crate) fn last_lines(text: &str) -> Vec<String> {
    let mut lines = Vec::from_iter(
        text.trim_end()
            .lines()
            .rev()
            .take(TAIL_LINES)
            .map(shortened),
    );
    lines.reverse();
    lines
}

fn shortened(line: &str) -> String {
    match line.len() > TAIL_WIDTH {
        true => format!("{}…", &line[..line.floor_char_boundary(TAIL_WIDTH)]),
        false => line.into(),
    }
}
