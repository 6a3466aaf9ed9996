//! Inputs for a grid problem, made from its rules alone.

mod climb;
mod draft;
mod mistakes;

use std::{collections::BTreeMap, ops::RangeInclusive};

use maze_solvers::Size;

use self::{
    draft::{Ground, Recipe},
    mistakes::{Mistake, figure},
};
use super::{
    board::{Board, Input, Shape},
    description::Field,
    problem::GridProblem,
};
use crate::{
    Group,
    generate::{Family, Rng},
};

/// How many changes make a small board hard.
const STEPS: usize = 400;
/// How many cells may be searched for one mistake, or drafted for one kind of board.
const EFFORT: usize = 200_000;
/// How many boards must expose each mistake, as real programs make it in different ways.
const EXPOSURES: usize = 2;

/// A board, with its name and group.
type Named = (&'static str, Group, Board);

impl GridProblem {
    /// About 40 to 70 cases with their names and groups, smallest first and the same on every
    /// machine. There are fewer only where the limits leave few inputs, or make them hard to find.
    pub fn suite(&self) -> Vec<(String, Group, Input)> {
        let rng = &mut Rng::new(0);
        let mut boards = self.edge_boards(rng);
        boards.extend(self.hard_boards(rng));
        for (group, sides, count) in [
            (
                Group::Small,
                3..=9,
                44_usize.saturating_sub(boards.len() + 10),
            ),
            (Group::Ordinary, 10..=60, 6),
        ] {
            let made = (0..count).filter_map(|_| {
                self.random_board(self.random_shape(sides.clone(), rng), true, rng)
            });
            boards.extend(made.map(|board| ("random", group, board)));
        }
        let mut cases = self.bundles(&boards, rng);
        boards.extend(self.large_boards(rng));
        for (name, group, board) in boards {
            if cases
                .iter()
                .all(|it| it.2.boards[..] != *std::slice::from_ref(&board))
            {
                cases.push((
                    name,
                    group,
                    Input {
                        boards: vec![board],
                    },
                ));
            }
        }
        cases.sort_by_key(|it| it.2.cells());
        let label = |(number, (name, group, input)): (usize, (&str, Group, Input))| {
            let has_paths = input.boards.iter().all(|board| self.has_path(board));
            (
                format!("{number:03}-{name}"),
                if has_paths { group } else { Group::NoPath },
                input,
            )
        };
        (1..).zip(cases).map(label).collect()
    }

    /// A small input with a path, on which as many of the rules matter as can.
    pub fn sample(&self) -> Option<Input> {
        let (rng, mistakes) = (&mut Rng::new(0), mistakes::of(self));
        let shape = self.nearest_shape([2, 5, 6]);
        let tries = (EFFORT / 100 / shape.volume()).max(1);
        let boards = (0..tries).filter_map(|_| {
            let board = self.random_board(shape, true, rng)?;
            Some(self.harden(board, STEPS / 20, rng))
        });
        let board = boards.max_by_key(|board| {
            let right = figure(self, board);
            mistakes
                .iter()
                .filter(|it| it.1.shows(self, board, right))
                .count()
        })?;
        Some(Input {
            boards: vec![board],
        })
    }

    /// A random input whose [`size`](Input::size) is as near to `size` as the limits allow. If
    /// `must_have_path`, no answer is the one for no path. `None` if no such input was found.
    pub fn random_input(&self, size: Size, must_have_path: bool, rng: &mut Rng) -> Option<Input> {
        let layers = self.limits.layers.clone();
        let mut shapes =
            Vec::from_iter(layers.map(|it| self.nearest_shape([it, size.rows / it, size.cols])));
        rng.shuffle(&mut shapes);
        let shape = shapes
            .into_iter()
            .min_by_key(|it| it.stacked().rows.abs_diff(size.rows))?;
        let mut boards = vec![self.random_board(shape, must_have_path, rng)?];
        // Further cases show what a program fails to reset.
        for _ in 1..rng.within(1..=3.min(*self.limits.cases.end())) {
            let lengths =
                [shape.layers, shape.rows, shape.cols].map(|it| rng.within(1..=it.min(10)));
            boards.extend(self.random_board(self.nearest_shape(lengths), must_have_path, rng));
        }
        if rng.chance(50) {
            boards[0] = self.harden(boards[0].clone(), STEPS / 4, rng);
        }
        rng.shuffle(&mut boards);
        Some(Input { boards })
    }

    fn has_path(&self, board: &Board) -> bool {
        self.output.no_path.is_none() || figure(self, board).is_some()
    }

    /// A board of `shape`, or of a larger one if the marks and promises need more room.
    fn random_board(&self, shape: Shape, with_path: bool, rng: &mut Rng) -> Option<Board> {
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

    fn small_board(&self, sides: RangeInclusive<usize>, rng: &mut Rng) -> Option<Board> {
        let shape = self.random_shape(sides, rng);
        (0..tries(shape)).find_map(|_| self.draft(shape, Recipe::random(shape, rng), rng))
    }

    /// A board too large for a few changes to matter is left alone.
    fn harden(&self, board: Board, steps: usize, rng: &mut Rng) -> Board {
        let steps = if board.cells.len() * steps > EFFORT {
            0
        } else {
            steps
        };
        self.climb(board, steps, rng, |_, _| false)
    }

    /// The least answers, and the least and thinnest shapes.
    fn edge_boards(&self, rng: &mut Rng) -> Vec<Named> {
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
    fn hard_boards(&self, rng: &mut Rng) -> Vec<Named> {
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

    /// Inputs of several cases, in orders that show what a program fails to reset.
    fn bundles(&self, boards: &[Named], rng: &mut Rng) -> Vec<(&'static str, Group, Input)> {
        let mut boards = Vec::from_iter(boards.iter().map(|it| it.2.clone()));
        boards.retain(|it| self.has_path(it) || rng.chance(50));
        let counts = [2, 5, 10, 20].map(|it| it.min(*self.limits.cases.end()).min(boards.len()));
        let bundle = |count| {
            rng.shuffle(&mut boards);
            (
                "several-cases",
                Group::Small,
                Input {
                    boards: boards[..count].to_vec(),
                },
            )
        };
        counts
            .into_iter()
            .filter(|&count| count > 1)
            .map(bundle)
            .collect()
    }

    fn large_boards(&self, rng: &mut Rng) -> Vec<Named> {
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
        }
        let make = |(name, recipe)| {
            let board = (0..tries(shape).min(10)).find_map(|_| self.draft(shape, recipe, rng))?;
            Some((name, Group::Large, board))
        };
        recipes.into_iter().filter_map(make).collect()
    }
}

/// How many drafts of `shape` are worth making.
fn tries(shape: Shape) -> usize {
    (EFFORT / shape.volume()).clamp(2, 50)
}
