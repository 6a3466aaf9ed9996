//! Finding the path that an output gives, where any shortest one will do.

use maze_solvers::{Cell, Direction, Path};

use crate::{MazeProblem, Puzzle, Solution, problem::Slot};

/// The first shortest path that `output` spells out in the letters or the numbers of its problem.
/// Whether the rest is written rightly is then a matter of comparing texts.
pub(super) fn find(
    problem: &MazeProblem,
    puzzle: &Puzzle,
    right: &Solution,
    output: &str,
) -> Option<Path> {
    let moves = right.paths().first()?.len();
    let Puzzle { maze, ends } = puzzle;
    let is_shortest = |path: &Path| {
        path.len() == moves
            && maze.legal_moves(ends.start, path) == moves
            && path.cell_after(ends.start, moves) == ends.goal
    };
    let Some(template) = &problem.format.output.cell else {
        let (head, tail) = letters_round_path(problem);
        let runs = output
            .split(|c| !is_move(c))
            .filter(|run| run.len() == head + moves + tail);
        return runs
            .filter_map(|run| run[head..head + moves].parse().ok())
            .find(is_shortest);
    };

    let numbers = output
        .split(|c: char| !c.is_ascii_digit())
        .filter(|it| !it.is_empty());
    let from_zero = |digits: &str| {
        digits
            .parse()
            .unwrap_or(usize::MAX / 2)
            .wrapping_sub(problem.format.count_from)
    };
    let numbers: Vec<usize> = numbers.map(from_zero).collect();
    let is_col_first = template.slots().next() == Some(Slot::Col);
    let cell = |&[a, b]: &[usize; 2]| {
        if is_col_first {
            Cell::new(b, a)
        } else {
            Cell::new(a, b)
        }
    };
    let path_from = |at: usize| {
        let mut cells = numbers[at..].as_chunks().0.iter().map(cell);
        let mut last = cells.next().filter(|&first| first == ends.start)?;
        // No shortest path returns to the start, so no number is walked more than twice.
        let onward = cells.take_while(|&next| next != ends.start).take(moves);
        Some(
            onward
                .map_while(|next| std::mem::replace(&mut last, next).direction_to(next))
                .collect(),
        )
    };
    (0..numbers.len()).filter_map(path_from).find(is_shortest)
}

fn is_move(c: char) -> bool {
    u8::try_from(c).is_ok_and(|letter| Direction::from_letter(letter).is_some())
}

/// How many move letters of the answer's fixed text touch the path, before it and after it.
fn letters_round_path(problem: &MazeProblem) -> (usize, usize) {
    let template = &problem.format.output.template;
    let frame = template.filled(|slot| if slot == Slot::Path { "\0" } else { "0" });
    let (before, after) = frame.split_once('\0').unwrap_or_default();
    let head = before.len() - before.trim_end_matches(is_move).len();
    (head, after.len() - after.trim_start_matches(is_move).len())
}
