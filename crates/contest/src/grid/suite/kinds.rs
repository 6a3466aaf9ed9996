//! The boards that a suite holds on purpose: edge cases, hard ones and the largest.

use std::collections::BTreeMap;

use super::{
    draft::{Ground, Recipe},
    mistakes::{self, Mistake, figure},
    random::{EFFORT, STEPS, tries},
};
use crate::{
    Group,
    generate::{Family, Rng},
    grid::{
        board::{Board, Shape},
        description::Field,
        problem::GridProblem,
    },
};

/// How many boards must expose each mistake, as real programs make it in different ways.
const EXPOSURES: usize = 2;

/// A board, with its name and group.
type Named = (&'static str, Group, Board);

impl GridProblem {
    /// The least answers, and the least and thinnest shapes.
    pub(super) fn edge_boards(&self, rng: &mut Rng) -> Vec<Named> {
        let (least, most) = (self.nearest_shape([1; 3]), self.max_shape());
        let mut by_figure = BTreeMap::<_, Vec<_>>::new();
        for _ in 0..2 * tries(least) {
            if let Some(board) = self.small_board(1..=4, rng) {
                by_figure
                    .entry(figure(self, &board))
                    .or_default()
                    .push(board);
            }
        }
        let mut boards = Vec::new();
        for (figure, mut alike) in by_figure.into_iter().take(3) {
            alike.sort_by_key(|it| it.cells.len());
            let name = figure.map_or("no-path", |_| "small-answer");
            boards.extend([0, alike.len() - 1].map(|at| (name, Group::Edges, alike[at].clone())));
        }
        let mut shapes = vec![("smallest", least)];
        if !self.format.has(Field::Side) {
            shapes.push((
                "wide",
                Shape {
                    cols: most.cols,
                    ..self.nearest_shape([1, 3, 1])
                },
            ));
            shapes.push((
                "tall",
                Shape {
                    rows: most.rows,
                    ..self.nearest_shape([1, 1, 3])
                },
            ));
        }
        for (name, shape) in shapes {
            boards.extend(
                self.random_board(shape, true, rng)
                    .map(|it| (name, Group::Edges, it)),
            );
        }
        let shape = self.nearest_shape([2, 4, 5]);
        for (name, percent) in [("open", 0), ("filled", 100)] {
            let recipe = Recipe {
                ground: Ground::Scattered(percent),
                extreme: false,
                ..Recipe::OPEN
            };
            boards.extend(
                self.draft(shape, recipe, rng)
                    .map(|it| (name, Group::Edges, it)),
            );
        }
        boards
    }

    /// Small boards with long answers, and as many more as it takes to expose each mistake.
    pub(super) fn hard_boards(&self, rng: &mut Rng) -> Vec<Named> {
        let mut boards = Vec::new();
        for _ in 0..10 {
            if let Some(board) = self.small_board(5..=10, rng) {
                boards.push(("tangled", Group::Small, self.harden(board, 3 * STEPS, rng)));
            }
        }
        for (name, mistake) in mistakes::of(self) {
            let shows = |it: &&Named| mistake.shows(self, &it.2, figure(self, &it.2));
            for _ in boards.iter().filter(shows).take(EXPOSURES).count()..EXPOSURES {
                let Some(board) = self.expose(&mistake, rng) else {
                    break;
                };
                boards.push((name, Group::Small, board));
            }
        }
        boards
    }

    fn expose(&self, mistake: &Mistake, rng: &mut Rng) -> Option<Board> {
        let shows = |board: &Board, right| mistake.shows(self, board, right);
        let climbs = EFFORT / (STEPS / 2) / self.nearest_shape([2, 6, 6]).volume();
        (0..climbs).find_map(|_| {
            let board = self.climb(self.small_board(4..=8, rng)?, STEPS / 2, rng, shows);
            shows(&board, figure(self, &board)).then_some(board)
        })
    }

    pub(super) fn large_boards(&self, rng: &mut Rng) -> Vec<Named> {
        let (shape, rules) = (self.max_shape(), &self.rules);
        let many = 1 + shape.volume() / 200;
        let mut recipes = vec![
            ("largest-open", Recipe::OPEN),
            (
                "largest-mixed",
                Recipe {
                    noise: 100,
                    marks: many,
                    extreme: false,
                    ..Recipe::OPEN
                },
            ),
        ];
        if self.format.fields().any(Field::gives_cells) && rules.open.len() + rules.wall.len() > 1 {
            recipes.extend([
                (
                    "largest-winding",
                    Recipe::extreme(Ground::Maze(Family::SerpentineH), 0, 0),
                ),
                (
                    "largest-maze",
                    Recipe::extreme(Ground::Maze(Family::Braided), 0, 1),
                ),
                (
                    "largest-scattered",
                    Recipe::extreme(Ground::Scattered(20), 20, 3),
                ),
                match self.has_start() {
                    true => ("largest-cut-off", Recipe::extreme(Ground::Cut, 0, 0)),
                    false => (
                        "largest-checkered",
                        Recipe::extreme(Ground::Checkered, 0, 0),
                    ),
                },
            ]);
            if !self.has_goal() {
                recipes.push((
                    "largest-dense",
                    Recipe::extreme(Ground::Scattered(60), 0, many),
                ));
            }
        } else {
            recipes.push((
                "largest-sparse",
                Recipe {
                    marks: 3,
                    extreme: false,
                    ..Recipe::OPEN
                },
            ));
        }
        let make = |(name, recipe)| {
            let board = (0..tries(shape).min(10)).find_map(|_| self.draft(shape, recipe, rng))?;
            Some((name, Group::Large, board))
        };
        recipes.into_iter().filter_map(make).collect()
    }
}
