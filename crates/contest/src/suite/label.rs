//! Names and groups that are true of a maze as it ends up, after fitting.

use maze_solvers::{Order, Path};

use super::test_case::Group;
use crate::puzzle::Puzzle;

/// What a maze was made as, or is.
pub(super) struct Label {
    pub name: String,
    pub group: Group,
}

/// The label of `puzzle`, which was drafted for `group`. `made_as` is the name of the draft, if
/// fitting left it whole; a name must hold of the draft's mirror images too.
pub(super) fn label(puzzle: &Puzzle, group: Group, made_as: Option<&str>) -> Label {
    let labelled = |name: &str, group| Label {
        name: name.into(),
        group,
    };
    let Some(path) = puzzle.shortest(Order::DLRU) else {
        let name = match made_as {
            _ if !puzzle.maze.is_open(puzzle.ends.start) => "start-on-wall",
            _ if !puzzle.maze.is_open(puzzle.ends.goal) => "goal-on-wall",
            Some(name) if group == Group::NoPath => name,
            _ => "no-path",
        };
        return labelled(name, Group::NoPath);
    };
    match (path.len(), made_as) {
        (0, _) if puzzle.size().area() == 1 => labelled("one-cell", Group::Edges),
        (0, _) => labelled("start-is-goal", Group::Edges),
        (1, _) => labelled("one-move", Group::Edges),
        (_, Some(name)) if group != Group::NoPath => labelled(name, group),
        _ => match (puzzle.first_tie(Order::DLRU, &path), group) {
            (Some((_, first, last)), _) => {
                let is_trap = matches!(group, Group::Small | Group::NoPath);
                let name = format!("tie-{first}{last}").to_lowercase();
                labelled(&name, if is_trap { Group::Ties } else { group })
            }
            (None, Group::Ties | Group::NoPath) => labelled(shape(puzzle, &path), Group::Small),
            (None, _) => labelled(shape(puzzle, &path), group),
        },
    }
}

/// The name of a maze whose only shortest path is `path`.
fn shape(puzzle: &Puzzle, path: &Path) -> &'static str {
    let (start, goal) = (puzzle.ends.start, puzzle.ends.goal);
    if path.len() > start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col) {
        "detour"
    } else if puzzle.maze.count_open() == path.len() + 1 {
        "corridor"
    } else {
        "direct-path"
    }
}
