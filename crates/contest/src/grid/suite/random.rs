//! Drafting until a board is valid, with a bound on the work.

use std::ops::RangeInclusive;

use super::{draft::Recipe, mistakes::figure};
use crate::{
    generate::Rng,
    grid::{
        board::{Board, Shape},
        description::Description,
        problem::GridProblem,
    },
};

/// How many changes make a small board hard.
pub(super) const STEPS: usize = 400;
/// Roughly how many cells may be searched or drafted for one board.
pub(super) const EFFORT: usize = 200_000;

impl GridProblem {
    pub(super) fn has_path(&self, board: &Board) -> bool {
        // A path that breaks no wall is a path, and is found much sooner.
        let mut unbroken = Description::clone(self);
        self.output.no_path.is_none()
            || (unbroken.rules.breaks.take().is_some() && figure(&unbroken, board).is_some())
            || figure(self, board).is_some()
    }

    /// A board of `shape`, or of a larger one if the marks and promises need more room.
    pub(super) fn random_board(
        &self,
        shape: Shape,
        with_path: bool,
        rng: &mut Rng,
    ) -> Option<Board> {
        let growths = [0, 1, 2, 4, 8, 16, 64, 256, 4096].into_iter();
        let mut shapes = Vec::from_iter(
            growths.map(|by| self.nearest_shape([shape.layers, shape.rows + by, shape.cols + by])),
        );
        shapes.push(self.max_shape());
        shapes.dedup();
        shapes.into_iter().find_map(|shape| {
            (0..=tries(shape)).rev().find_map(|left| {
                let recipe = if left == 0 {
                    Recipe::OPEN
                } else {
                    Recipe::random(shape, rng)
                };
                self.draft(shape, recipe, rng)
                    .filter(|it| !with_path || self.has_path(it))
            })
        })
    }

    pub(super) fn small_board(&self, sides: RangeInclusive<usize>, rng: &mut Rng) -> Option<Board> {
        let shape = self.random_shape(sides, rng);
        (0..tries(shape)).find_map(|_| self.draft(shape, Recipe::random(shape, rng), rng))
    }

    /// A board too large for a few changes to matter is left alone.
    pub(super) fn harden(&self, board: Board, steps: usize, rng: &mut Rng) -> Board {
        let steps = if board.cells.len() * steps > EFFORT {
            0
        } else {
            steps
        };
        self.climb(board, steps, rng, |_, _| false)
    }
}

/// How many drafts of `shape` are worth making.
pub(super) fn tries(shape: Shape) -> usize {
    (5 * EFFORT / shape.volume()).clamp(2, 50)
}
