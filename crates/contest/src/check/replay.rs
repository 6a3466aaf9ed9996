//! Walking a printed path through its maze.

use maze_solvers::{Cell, Direction, Path};

use super::{
    fault::{Fault, FaultKind},
    optimal::move_at,
    route::Route,
};
use crate::{MazeProblem, Puzzle, text::excerpt};

/// The moves of `route`, if it is a legal path from the start to the goal.
pub(super) fn legal_path(
    problem: &MazeProblem,
    puzzle: &Puzzle,
    route: &Route,
) -> Result<Path, Fault> {
    let (path, broken) = match route {
        Route::Letters(word) => from_letters(word),
        Route::Cells(cells) => from_cells(problem, puzzle, cells)?,
    };
    let outcome = walk(puzzle, &path).and_then(|end| match broken {
        Some(kind) => Err(kind.after(path.len(), end)),
        None if end == puzzle.ends.goal => Ok(()),
        None => Err(misses_goal(puzzle, &path, end)),
    });
    match outcome {
        Ok(()) => Ok(path),
        Err(fault) => Err(fault.along(path)),
    }
}

/// Whether `route` is letters that lead legally to the goal.
pub(super) fn arrives(puzzle: &Puzzle, route: &Route) -> bool {
    let Route::Letters(word) = route else {
        return false;
    };
    (word.parse().ok()).is_some_and(|path| walk(puzzle, &path) == Ok(puzzle.ends.goal))
}

/// Where `path` ends, unless it meets a wall or the edge.
fn walk(puzzle: &Puzzle, path: &Path) -> Result<Cell, Fault> {
    let start = puzzle.ends.start;
    if !puzzle.maze.is_open(start) {
        return Err(FaultKind::WalledStart(start).after(0, start));
    }
    let legal = puzzle.maze.legal_moves(start, path);
    let from = path.cell_after(start, legal);
    let Some(direction) = move_at(path, legal) else {
        return Ok(from);
    };
    let (next, size) = (from.moved(direction), puzzle.size());
    Err(match size.contains(next) {
        true => FaultKind::HitsWall { direction, from }.after(legal, next),
        false => FaultKind::LeavesGrid {
            direction,
            from,
            size,
        }
        .after(legal, from),
    })
}

fn misses_goal(puzzle: &Puzzle, path: &Path, end: Cell) -> Fault {
    let (moves, goal) = (path.len(), puzzle.ends.goal);
    Fault {
        spot: Some(end),
        ..FaultKind::MissesGoal { end, moves, goal }.into()
    }
}

/// The leading moves of `word`, and what is wrong with the rest.
fn from_letters(word: &str) -> (Path, Option<FaultKind>) {
    if let Ok(path) = word.parse() {
        return (path, None);
    }
    if word.bytes().all(|c| c.is_ascii_digit()) {
        return (
            Path::default(),
            Some(FaultKind::NumberForPath(excerpt(word))),
        );
    }
    let moves = word.bytes().map(|letter| letter.to_ascii_uppercase());
    let path: Path = moves.map_while(Direction::from_letter).collect();
    let bad = word[path.len()..].chars().next();
    (path, bad.map(FaultKind::BadLetter))
}

/// The leading moves between `cells`, and what is wrong with the rest.
fn from_cells(
    problem: &MazeProblem,
    puzzle: &Puzzle,
    cells: &[[i64; 2]],
) -> Result<(Path, Option<FaultKind>), Fault> {
    let start = problem.numbered(puzzle.ends.start).map(|at| at as i64);
    if let Some(&printed) = cells.first().filter(|&&first| first != start) {
        let count_from = problem.format.count_from;
        let kind = FaultKind::WrongFirstCell {
            printed,
            start,
            count_from,
        };
        return Err(kind.after(0, puzzle.ends.start));
    }
    let as_cell = |[row, col]: [i64; 2]| Cell::new(row as usize, col as usize);
    let moves = cells.array_windows();
    let moves = moves.map_while(|&[from, to]| as_cell(from).direction_to(as_cell(to)));
    let path: Path = moves.collect();
    let next = cells.get(path.len() + 1);
    let jump = next.map(|&to| FaultKind::NotNeighbours(cells[path.len()], to));
    Ok((path, jump))
}
