//! Inputs for a grid problem, made from its rules alone.

mod climb;
mod draft;
mod flaws;
mod kinds;
mod mistakes;
mod random;

use maze_solvers::Size;

use self::{
    mistakes::figure,
    random::{EFFORT, STEPS},
};
use super::{board::Input, problem::GridProblem};
use crate::{Group, generate::Rng};

/// How many small boards a suite has at least, before repeats are dropped.
const SMALL_BOARDS: usize = 38;

impl GridProblem {
    /// About 40 to 70 cases with their names and groups, smallest first and the same on every
    /// machine. There are fewer only where the limits leave few inputs, or make them hard to find.
    pub fn suite(&self) -> Vec<(String, Group, Input)> {
        let rng = &mut Rng::new(0);
        let mut boards = self.edge_boards(rng);
        boards.extend(self.hard_boards(rng));
        let shortfall = SMALL_BOARDS.saturating_sub(boards.len());
        for (group, sides, count) in [
            (Group::Small, 3..=9, shortfall),
            (Group::Ordinary, 10..=60, 6),
        ] {
            for _ in 0..count {
                let board = self.random_board(self.random_shape(sides.clone(), rng), true, rng);
                boards.extend(board.map(|it| ("random", group, it)));
            }
        }
        let large = self.large_boards(rng);
        let mut cases = Vec::new();
        // Several cases in one input show what a program fails to reset.
        for (group, pool, count) in [
            (Group::Small, &boards, 2),
            (Group::Small, &boards, 5),
            (Group::Small, &boards, 20),
            (Group::Large, &large, 3),
        ] {
            let mut pool = Vec::from_iter(pool.iter().map(|it| &it.2));
            rng.shuffle(&mut pool);
            pool.truncate(count.min(*self.limits.cases.end()));
            if pool.len() > 1 {
                let boards = pool.into_iter().cloned().collect();
                cases.push(("several-cases", group, Input { boards }));
            }
        }
        // A program that leaves an edge case early may skip its clearing up.
        let of_group = |wanted| {
            boards
                .iter()
                .filter(move |it| it.1 == wanted)
                .map(|it| &it.2)
        };
        let pairs = of_group(Group::Edges)
            .zip(of_group(Group::Small))
            .flat_map(<[_; 2]>::from);
        let pairs = Vec::from_iter(pairs.take(*self.limits.cases.end()).cloned());
        if pairs.len() > 1 {
            cases.push(("after-edge-cases", Group::Edges, Input { boards: pairs }));
        }
        for (name, group, board) in boards.into_iter().chain(large) {
            let input = Input {
                boards: vec![board],
            };
            if cases.iter().all(|it| it.2 != input) {
                cases.push((name, group, input));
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
}
