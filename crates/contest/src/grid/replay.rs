//! Walking a program's path, under four moves and perhaps a hazard.

use std::cmp::Reverse;

use maze_solvers::{Cell, Direction, Path};

use super::{description::Question, walk::Walk};
use crate::{Fault, FaultKind};

/// The cells of `path`, if it is a right answer. `best` is a shortest path.
pub(super) fn replay(walk: &Walk, best: &[Cell], path: &Path) -> Result<Vec<Cell>, Fault> {
    let (size, terrain, goals) = (walk.board.shape.stacked(), walk.terrain(), walk.goals());
    let deadlines = walk.deadlines(&terrain);
    let route = Vec::from_iter(path.cells(best[0]));
    for (moves, direction) in path.moves().enumerate() {
        let (from, to) = (route[moves], route[moves + 1]);
        let kind = if !size.contains(to) {
            FaultKind::LeavesGrid {
                direction,
                from,
                size,
            }
        } else if !walk.floors.has(walk.board.cells[size.index_of(to)]) {
            FaultKind::HitsWall { direction, from }
        } else if deadlines[terrain.spot(size.index_of(to))] as usize <= moves + 1 {
            FaultKind::MeetsHazard(to)
        } else {
            continue;
        };
        return Err(blame(kind, moves, from));
    }
    let end = route[path.len()];
    if goals.binary_search(&size.index_of(end)).is_err() {
        let moves = path.len();
        let kind = match goals[..] {
            [goal] => FaultKind::MissesGoal {
                end,
                moves,
                goal: size.cell_at(goal),
            },
            _ => FaultKind::MissesAllGoals { end, moves },
        };
        return Err(Fault {
            spot: Some(end),
            ..kind.into()
        });
    }
    let most = match walk.problem.output.question {
        Some(Question::AnyWalk) => size.area().min(walk.reach()),
        _ => best.len() - 1,
    };
    match path.len() > most {
        true => Err(first_waste(walk, path, &route, best.len() - 1)),
        false => Ok(route),
    }
}

/// The first move of the legal `path` that no path of `best` moves makes.
fn first_waste(walk: &Walk, path: &Path, route: &[Cell], best: usize) -> Fault {
    let (size, distances, goals) = (
        walk.board.shape.stacked(),
        walk.distance_map(),
        walk.goals(),
    );
    let distance = |index: usize| distances[index].map(|it| it as usize - walk.start_cost());
    // For each cell of a shortest path, the number of moves before it.
    let mut places = vec![None; size.area()];
    let goes_on = |places: &[Option<usize>], from: Cell, direction, moves: usize| {
        let to = from.moved(direction);
        size.contains(to) && places[size.index_of(to)] == Some(moves + 1)
    };
    let mut reached = Vec::from_iter((0..size.area()).filter_map(|it| Some((distance(it)?, it))));
    reached.sort_unstable_by_key(|it| Reverse(it.0));
    for (moves, index) in reached {
        let leads_on = Direction::ALL
            .iter()
            .any(|&it| goes_on(&places, size.cell_at(index), it, moves));
        if leads_on || (moves == best && goals.binary_search(&index).is_ok()) {
            places[index] = Some(moves);
        }
    }
    let mut steps = path.moves().enumerate();
    let wasted = steps.find(|&(moves, taken)| !goes_on(&places, route[moves], taken, moves));
    let (good, taken) = wasted.expect("the path is longer than the best");
    let from = route[good];
    let better = Direction::ALL
        .into_iter()
        .find(|&it| goes_on(&places, from, it, good));
    blame(
        FaultKind::NotShortest {
            moves: path.len(),
            best,
            from,
            taken,
            better,
        },
        good,
        from,
    )
}

fn blame(kind: FaultKind, good_moves: usize, spot: Cell) -> Fault {
    Fault {
        step: Some(good_moves + 1),
        spot: Some(spot),
        ..kind.into()
    }
}
