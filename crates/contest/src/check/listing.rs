//! Checking a list of all paths.

use std::collections::HashSet;

use maze_solvers::Path;

use super::{
    fault::{Fault, FaultKind},
    replay,
    route::Route,
};
use crate::{MazeProblem, Puzzle, text::excerpt};

pub(super) fn check(
    problem: &MazeProblem,
    puzzle: &Puzzle,
    routes: &[Route],
    right: &[Path],
) -> Result<(), Fault> {
    let at = |index: usize, fault: Fault| Fault {
        listed: Some(index + 1),
        ..fault
    };
    let known: HashSet<&Path> = right.iter().collect();
    let mut listed = HashSet::new();
    let mut first_misplaced = None;
    for (index, route) in routes.iter().enumerate() {
        let path = replay::legal_path(problem, puzzle, route).map_err(|fault| at(index, fault))?;
        let Some(&path) = known.get(&path) else {
            return Err(at(index, FaultKind::RepeatsCell.into()).along(path));
        };
        if !listed.insert(path) {
            return Err(at(index, FaultKind::ListedTwice.into()).along(path.clone()));
        }
        if first_misplaced.is_none() && right.get(index) != Some(path) {
            first_misplaced = Some((index, path));
        }
    }
    let moves = |path: &Path| excerpt(&path.to_string());
    if let Some(missing) = right.iter().find(|path| !listed.contains(path)) {
        return Err(Fault::from(FaultKind::PathMissing {
            listed: listed.len(),
            all: right.len(),
            moves: moves(missing),
        }));
    }
    let Some((index, path)) = first_misplaced else {
        return Ok(());
    };
    let kind = FaultKind::OutOfOrder {
        order: problem.rules.order,
        given: moves(path),
        right: moves(&right[index]),
    };
    Err(at(index, kind.into()).along(path.clone()))
}
