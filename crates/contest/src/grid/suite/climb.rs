//! Making a small board harder, one change at a time.
//!
//! On a random board most rules never matter. A long answer needs them all: every key, every break,
//! a portal twice. So changes are kept while the answer does not shrink, whatever the rules are.

use super::mistakes::figure;
use crate::{
    generate::Rng,
    grid::{board::Board, description::Field, problem::GridProblem},
};

impl GridProblem {
    /// The hardest board within `steps` changes of `board`. It ends early, at a board that is
    /// `wanted`, which is shown each valid board with its [`figure`].
    pub(super) fn climb(
        &self,
        mut board: Board,
        steps: usize,
        rng: &mut Rng,
        mut wanted: impl FnMut(&Board, Option<usize>) -> bool,
    ) -> Board {
        let mut best = figure(self, &board);
        for _ in 0..steps {
            let next = self.changed(&board, rng);
            if next == board || self.validate(&next).is_err() {
                continue;
            }
            let found = figure(self, &next);
            if wanted(&next, found) {
                return next;
            }
            if found >= best {
                (board, best) = (next, found);
            }
        }
        board
    }

    fn changed(&self, board: &Board, rng: &mut Rng) -> Board {
        let (mut board, rules) = (board.clone(), &self.rules);
        let [one, other] = [(); 2].map(|()| rng.below(board.cells.len()));
        match rng.below(8) {
            0 if self.format.has(Field::Start) => board.start = one,
            1 if self.format.has(Field::Goal) => board.goal = one,
            _ if !self.format.fields().any(Field::gives_cells) => {}
            0..4 => board.cells.swap(one, other),
            4 => board.cells[one] = *rng.pick(&rules.alphabet()),
            _ => board.cells[one] = *rng.pick(&[&rules.open[..], &rules.wall].concat()),
        }
        board
    }
}
