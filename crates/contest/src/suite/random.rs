//! Random legal inputs.

use maze_solvers::{Cell, Ends, Maze, Size};

use super::{fit::DFS_STEPS, shapes};
use crate::{
    generate::{self, Family, Rng},
    problem::{End, MazeProblem},
    puzzle::Puzzle,
};

/// A problem's promises can be so tight that few mazes keep them; this many failures mean none does.
pub(super) const ATTEMPTS: usize = 40;

impl MazeProblem {
    /// A legal input with a path in each maze, of `family` and of the largest size; `None` if the
    /// promises rule that out.
    pub fn generate(&self, family: Family, rng: &mut Rng) -> Option<Vec<Puzzle>> {
        let size = self.inner_size_near(usize::MAX, usize::MAX);
        (0..ATTEMPTS).find_map(|_| {
            let draft = self.with_random_ends(family.generate(size, rng), rng);
            let puzzle = self.fit(&draft, rng)?;
            puzzle.shortest(self.rules.order).map(|_| vec![puzzle])
        })
    }

    /// A legal input of any kind, with or without paths, whose sides are about `side` or less.
    pub fn random_input(&self, side: usize, rng: &mut Rng) -> Option<Vec<Puzzle>> {
        let count = self
            .format
            .input
            .mazes
            .map_or(1, |most| rng.within(1..=most.min(4)));
        let puzzles = (0..ATTEMPTS).filter_map(|_| {
            let [rows, cols] = [(); 2].map(|()| rng.within(1..=side.max(1)));
            let size = self.inner_size_near(rows, cols);
            let draft = self.random_draft(size, rng).1;
            self.fit(&draft, rng)
        });
        let puzzles: Vec<_> = puzzles.take(count).collect();
        Some(self.first_that_fit(puzzles)).filter(|input| !input.is_empty())
    }

    /// As many of `puzzles` as one input can hold without being too large or too slow to search.
    pub(super) fn first_that_fit(&self, puzzles: impl IntoIterator<Item = Puzzle>) -> Vec<Puzzle> {
        let (mut steps, mut cells) = (0, 0);
        let most_cells = self.max_size().area().max(1 << 20);
        let fits = |puzzle: &Puzzle| {
            let totals = (steps + self.dfs_steps(puzzle), cells + puzzle.size().area());
            let fits = totals.0 <= DFS_STEPS && totals.1 <= most_cells;
            if fits {
                (steps, cells) = totals;
            }
            fits
        };
        let most = self.format.input.mazes.unwrap_or(1);
        puzzles.into_iter().filter(fits).take(most).collect()
    }

    /// A puzzle of some random kind, with that kind's name. It has yet to be fitted.
    pub(super) fn random_draft(&self, size: Size, rng: &mut Rng) -> (String, Puzzle) {
        let kind = rng.below(10);
        if kind == 0 && !self.promises_path() {
            return self.random_without_promise_of_path(size, rng);
        }
        let (name, maze) = match kind {
            0..=3 => ("winding".into(), shapes::winding(size, rng)),
            _ => {
                let family = match kind {
                    4..=7 => Family::Random(rng.within(15..=42) as u8),
                    _ => *rng.pick(&[
                        Family::Braided,
                        Family::Kruskal,
                        Family::Rooms,
                        Family::Caves,
                    ]),
                };
                (family.to_string(), family.generate(size, rng))
            }
        };
        (name, self.with_random_ends(maze, rng))
    }

    fn random_without_promise_of_path(&self, size: Size, rng: &mut Rng) -> (String, Puzzle) {
        let mut puzzle = self.with_random_ends(Maze::walled(size), rng);
        let Ends { start, goal } = puzzle.ends;
        puzzle.maze = Maze::from_fn(size, |cell| {
            let must_be_open = |end, at| cell == at && !self.rules.may_be_wall.contains(&end);
            !rng.chance(38) || must_be_open(End::Start, start) || must_be_open(End::Goal, goal)
        });
        ("scattered".into(), puzzle)
    }

    /// `maze` between its corners or, where the input gives the ends, between any two cells.
    pub(super) fn with_random_ends(&self, maze: Maze, rng: &mut Rng) -> Puzzle {
        let mut puzzle = self.mirrored_at_random(Puzzle::between_corners(maze), rng);
        if self.format.input.has_ends() && rng.chance(70) {
            let Size { rows, cols } = puzzle.size();
            let mut anywhere = || Cell::new(rng.below(rows), rng.below(cols));
            puzzle.ends = Ends {
                start: anywhere(),
                goal: anywhere(),
            };
            generate::connect(&mut puzzle.maze, puzzle.ends, rng);
        }
        puzzle
    }

    /// Where the input gives the ends, the goal may lie in any direction from the start.
    pub(super) fn mirrored_at_random(&self, puzzle: Puzzle, rng: &mut Rng) -> Puzzle {
        match self.format.input.has_ends() {
            true => puzzle.mirrored(rng.chance(50), rng.chance(50)),
            false => puzzle,
        }
    }
}
