//! The contest crate through its public interface.

mod any_problem;
mod checking;
mod diagnosis;
mod grid_suites;
mod grids;
mod problems;
mod released;
mod shrinking;
mod suites;
mod zoo;

use maze_contest::{Accepted, Answer, Fault, MazeProblem, Puzzle, Solver};

fn builtin(id: &str) -> MazeProblem {
    MazeProblem::builtin(id).unwrap()
}

/// A maze whose rows are separated by `/`, between its corners.
fn puzzle(rows: &str) -> Puzzle {
    let size = maze_solvers::Size::new(
        rows.split('/').count(),
        rows.find('/').unwrap_or(rows.len()),
    );
    let is_open =
        |cell: maze_solvers::Cell| rows.as_bytes()[cell.row * (size.cols + 1) + cell.col] == b'0';
    Puzzle::between_corners(maze_solvers::Maze::from_fn(size, is_open))
}

fn judge(problem: &MazeProblem, input: &[Puzzle], output: &str) -> Result<Accepted, Fault> {
    let solutions = problem.solve(input, Solver::Fast).unwrap();
    problem.check(input, &solutions, Answer::Printed(output))
}
