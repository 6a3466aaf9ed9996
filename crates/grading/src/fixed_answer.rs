//! Programs that print one path whatever their input, which a fill-in question allowed.

use std::{collections::BTreeMap, sync::Arc};

use maze_contest::{Answer, Case, MazeProblem, Puzzle, Reason};
use maze_solvers::{Path, read};

use crate::{
    cause::FixedAnswer,
    outcome::{CaseResult, Outcome},
    runnable::Runnable,
    suite::Suite,
    trial::{self, Trial},
};

const CASE_NAME: &str = "pasted-maze";

/// What was seen, and the verdict on the one answer, if the program is of that kind.
pub fn judge(
    program: &dyn Runnable,
    suite: &Suite,
    trials: &BTreeMap<usize, Trial>,
) -> Option<(FixedAnswer, CaseResult)> {
    let case = suite.cases().next().filter(|_| suite.is_built_in)?;
    let (problem, first) = (&case.mazes()?.problem, trials.values().next()?);
    let published = problem.answers.published.as_ref()?;
    // Comparing paths and not outputs lets a program print the time that it took.
    let mut observations = trials
        .values()
        .map(|it| it.observation.as_ref()?.path_hash());
    let path_hash = observations.next()??;
    if trials.len() < 2 || !observations.all(|it| it == Some(path_hash)) {
        return None;
    }

    // Outputs are not kept, so it is asked once more.
    let execution = program.run(case, &trial::limits(case)).ok()?;
    let output = String::from_utf8_lossy(&execution.stdout);
    let answer = Answer::Printed(&output);
    let checked = problem.check_published(answer)?;
    let is_published = match &checked {
        Err(fault) if fault.reason() == Reason::BadLetter => return None,
        Err(fault) => fault.reason().is_cosmetic(),
        Ok(_) => true,
    };

    let held = program.source().and_then(|it| maze_in(problem, it));
    let is_right_on = |case| {
        CaseResult::new("", Outcome::of_answer(case, answer))
            .verdict()
            .means_right()
    };
    let solves = |case: &Case, path: &Path| {
        case.mazes()
            .is_some_and(|it| it.solutions[0].paths() == std::slice::from_ref(path))
    };
    let mut outcome = Outcome::without_maze(checked);
    let seen = match &held {
        Some(held) if solves(held, published) => {
            outcome = Outcome::of_answer(held, answer);
            FixedAnswer::HoldsContestMaze
        }
        Some(held) if problem.sample().as_ref() == held.mazes().map(|it| &it.input) => {
            FixedAnswer::HoldsSample {
                is_right_on_it: is_right_on(held),
            }
        }
        Some(held) => FixedAnswer::HoldsOtherMaze {
            is_right_on_it: is_right_on(held),
        },
        // A broken program that does read its input may print one path too.
        None if first.reads_input && !is_published => return None,
        None => FixedAnswer::NoMazeSeen {
            reads_input: first.reads_input,
            is_published,
        },
    };
    let result = CaseResult {
        time: first.result.time,
        memory_bytes: first.result.memory_bytes,
        ..CaseResult::new(CASE_NAME, outcome)
    };
    Some((seen, result))
}

/// The maze of the problem's size that `source` holds.
fn maze_in(problem: &Arc<MazeProblem>, source: &str) -> Option<Arc<Case>> {
    let options = read::Options {
        size: problem.fixed_size(),
        // Whatever the code says of ends, those of the problem hold.
        start_given: true,
        goal_given: true,
        ..read::Options::default()
    };
    let maze = read::from_bytes(source.as_bytes(), &options).ok()?.maze;
    let case = Case::new(CASE_NAME, problem, vec![Puzzle::between_corners(maze)]);
    Some(case.ok()?.into())
}
