//! Faults in what an answer says, however it is written.

use maze_solvers::Path;

use super::{
    claim::Claim,
    fault::{Fault, FaultKind},
    listing, optimal, replay,
    route::Route,
};
use crate::{MazeProblem, Puzzle, Solution, problem::Question, text::excerpt};

/// Judges `claim`. A shortest path that it gives is handed back, since it need not be ours.
pub(super) fn check(
    problem: &MazeProblem,
    puzzle: &Puzzle,
    right: &Solution,
    claim: &Claim,
    expected: &str,
) -> Result<Option<Solution>, Fault> {
    let has_path = *right != Solution::NoPath;
    if !has_path && claim.denies {
        return Ok(None);
    }
    let own_path = match (&claim.routes[..], right) {
        ([], _) => None,
        (routes, Solution::All(paths)) => {
            listing::check(problem, puzzle, routes, paths)?;
            None
        }
        ([route, ..], _) => Some(best_path(problem, puzzle, right, route)?),
    };
    let expected = excerpt(expected);
    let states_count = problem.rules.question == Question::CountPaths && claim.number.is_some();
    let kind = match (&claim.number, problem.number_in(right)) {
        _ if claim.denies && claim.routes.is_empty() && !states_count => {
            FaultKind::DeniesPath { expected }
        }
        (Some(printed), Some(number)) if *printed != number => FaultKind::WrongNumber {
            expected: number,
            printed: excerpt(printed),
        },
        _ if has_path => return Ok(own_path.map(Solution::Shortest)),
        (number, _) => FaultKind::NoPathExists {
            expected,
            states_number: number.is_some(),
        },
    };
    Err(kind.into())
}

fn best_path(
    problem: &MazeProblem,
    puzzle: &Puzzle,
    right: &Solution,
    route: &Route,
) -> Result<Path, Fault> {
    let path = replay::legal_path(problem, puzzle, route)?;
    let fault = match right.paths().first() {
        Some(best) if path.len() > best.len() => {
            optimal::not_shortest(puzzle, problem.rules.order, &path, best)
        }
        Some(best) if path.len() == best.len() => {
            if problem.rules.question == Question::AnyPath || path == *best {
                return Ok(path);
            }
            optimal::not_smallest(puzzle, &path, best)
        }
        _ => FaultKind::BeatsSolution.into(),
    };
    Err(fault.along(path))
}
