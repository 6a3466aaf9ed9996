//! Comparing an answer with the published one, without the maze.

use maze_solvers::{Maze, Path};

use super::{
    answer::{Accepted, Answer},
    fault::{Fault, FaultKind, Reason, VersusPublished},
    optimal::move_at,
};
use crate::{MazeProblem, Puzzle, Solution};

impl MazeProblem {
    /// Judges `answer` as one for the contest's own maze, or `None` if no answer was published.
    pub fn check_published(&self, answer: Answer<'_>) -> Option<Result<Accepted, Fault>> {
        let published = self.answers.published.as_ref()?;
        // The walls are unknown. A maze with the published path alone open finds the answer in
        // the text just as well, and what it says of walls is not passed on.
        let size = self.max_size();
        let mut corridor = Maze::walled(size);
        let cells = published.cells(size.corners().start);
        for cell in cells.filter(|&cell| size.contains(cell)) {
            corridor.set_open(cell, true);
        }
        let input = [Puzzle::between_corners(corridor)];
        let solutions = [Solution::Shortest(published.clone())];
        let outcome = self.check(&input, &solutions, answer);
        Some(outcome.map_err(|fault| match &fault.path {
            Some(path) if fault.reason() != Reason::BadLetter => differs(self, path, published),
            _ => fault,
        }))
    }
}

fn differs(problem: &MazeProblem, path: &Path, published: &Path) -> Fault {
    let shared = path.shared_moves(published);
    let corners = problem.max_size().corners();
    let arrives = path.cell_after(corners.start, path.len()) == corners.goal;
    let order = problem.rules.order;
    let versus = if path.moves().rev().eq(published.moves()) {
        VersusPublished::Reversed
    } else if path.len() != published.len() {
        VersusPublished::Length(path.len(), published.len())
    } else if arrives && order.compare(path.moves(), published.moves()).is_gt() {
        VersusPublished::LosesTie(order)
    } else {
        VersusPublished::Impossible
    };
    let kind = FaultKind::NotPublished {
        taken: move_at(path, shared),
        published: move_at(published, shared),
        versus,
    };
    Fault {
        step: Some(shared + 1),
        ..Fault::from(kind).along(path.clone())
    }
}
