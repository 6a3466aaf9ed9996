//! Choosing the cases of a suite.

use maze_solvers::{Cell, Maze, Size};

use super::{
    fit,
    label::{Label, label},
    long_path, long_queue, random, shapes,
    test_case::{Group, TestCase},
    traps,
};
use crate::{
    generate::{Family, Rng},
    problem::{End, MazeProblem, Promise, Question},
    puzzle::Puzzle,
};

/// In a maze with more cells, a search for a longer path costs more than it finds.
const MOST_CELLS_TO_SEARCH: usize = 20_000;

impl MazeProblem {
    /// The built-in suite, smallest case first. It is the same on every machine.
    ///
    /// ```
    /// let problem = maze_contest::MazeProblem::builtin("poj-3984")?;
    /// assert!(problem.suite().iter().all(|case| problem.validate(&case.input).is_ok()));
    /// # Ok::<(), maze_contest::problem::UnknownProblem>(())
    /// ```
    pub fn suite(&self) -> Vec<TestCase> {
        let mut suite = Suite::new(self);
        suite.add_traps();
        suite.add_chains();
        suite.add_small_extremes();
        suite.add_limits();
        suite.add_random();
        suite.finish()
    }

    /// The suite's tiny traps alone, smallest first.
    pub fn traps(&self) -> Vec<TestCase> {
        let mut suite = Suite::new(self);
        suite.add_traps();
        suite.finish()
    }

    /// A small legal input that shows the format, or `None` if the promises allow no input.
    pub fn sample(&self) -> Option<Vec<Puzzle>> {
        let rng = &mut Rng::new(0);
        let size = self.inner_size_near(4, 6);
        let example = traps::example();
        let mut candidates = (0..random::ATTEMPTS).filter_map(|attempt| {
            let draft = match attempt == 0 && size == example.size() {
                true => example.clone(),
                false => Puzzle::between_corners(Family::Random(30).generate(size, rng)),
            };
            self.fit(&draft, rng)
        });
        let has_path = |puzzle: &Puzzle| puzzle.shortest(self.rules.order).is_some();
        let trap = || self.traps().pop().map(|case| case.input);
        candidates
            .find(has_path)
            .map(|puzzle| vec![puzzle])
            .or_else(trap)
    }
}

struct Suite<'a> {
    problem: &'a MazeProblem,
    rng: Rng,
    puzzles: Vec<(Label, Puzzle)>,
}

impl<'a> Suite<'a> {
    fn new(problem: &'a MazeProblem) -> Self {
        Self {
            problem,
            rng: Rng::new(2019),
            puzzles: Vec::new(),
        }
    }

    /// Adds `draft`, or a mirror image of it. Without a `name`, it is named for what it holds.
    fn add(&mut self, group: Group, name: Option<&str>, draft: Puzzle) {
        let draft = self.problem.mirrored_at_random(draft, &mut self.rng);
        self.add_unmirrored(group, name, &draft);
    }

    fn add_unmirrored(&mut self, group: Group, name: Option<&str>, draft: &Puzzle) {
        if let Some(whole) = self.problem.embed_beside_goal(draft)
            && let Some(puzzle) = self.problem.bend(whole.clone(), &mut self.rng)
            && self.puzzles.iter().all(|(_, known)| *known != puzzle)
        {
            let made_as = name.filter(|_| puzzle == whole);
            self.puzzles.push((label(&puzzle, group, made_as), puzzle));
        }
    }

    fn add_family(&mut self, group: Group, family: Family, size: Size) {
        let draft = Puzzle::between_corners(family.generate(size, &mut self.rng));
        self.add(group, Some(&family.to_string()), draft);
    }

    fn size_near(&self, rows: usize, cols: usize) -> Size {
        self.problem.inner_size_near(rows, cols)
    }

    fn add_traps(&mut self) {
        let example = traps::example();
        let is_legal = self.problem.allows(&example);
        self.add_unmirrored(Group::Small, is_legal.then_some("example"), &example);
        for trap in traps::all() {
            // Inside a larger maze, a trap that only leads down and right is just more corridor.
            let Size { rows, cols } = trap.size();
            let is_corridor = trap.maze.count_open() == rows + cols - 1;
            if !is_corridor || self.size_near(rows, cols).area() <= 25 {
                self.add(Group::Small, None, trap);
            }
        }
    }

    /// A bidirectional search is often right at one end alone. It grows the side with the shorter
    /// queue, so behind an open floor every tie falls to the search from the other end.
    fn add_chains(&mut self) {
        const FLOOR: usize = 8;
        let most = self.size_near(400, 400);
        if self.problem.rules.question != Question::SmallestPath || most.cols < 3 * FLOOR {
            return;
        }
        let room = Size::new(most.rows, most.cols - FLOOR);
        let chains = traps::chains(room, &mut self.rng);
        for chain in chains.iter().filter(|it| it.size().rows <= room.rows) {
            let inner = chain.size();
            let size = self.size_near(inner.rows * 2 + FLOOR, inner.cols * 2 + FLOOR);
            let offset = Cell::new(size.rows - inner.rows, size.cols - inner.cols);
            let mut puzzle = chain.placed(size, offset).led_to_corners();
            for cell in Size::new(size.rows, offset.col - 1).cells() {
                puzzle.maze.set_open(cell, true);
            }
            if chains.len() == 1 {
                self.add(Group::Ties, Some("ties-then-floor"), puzzle.backwards());
            }
            self.add(Group::Ties, Some("floor-then-ties"), puzzle);
        }
    }

    fn add_small_extremes(&mut self) {
        for size in [self.size_near(3, 3), self.size_near(9, 12)] {
            let floor = Puzzle::between_corners(Maze::from_fn(size, |_| true));
            self.add(Group::Edges, Some("open"), floor.clone());
            for draft in shapes::borders(size) {
                self.add(Group::Edges, Some("along-the-border"), draft);
            }
            if let Some(draft) = shapes::back_to_the_border(size) {
                self.add(Group::Edges, Some("back-to-the-border"), draft);
            }
            for (name, draft) in shapes::cut(size) {
                self.add(Group::NoPath, Some(name), draft);
            }
            for end in &self.problem.rules.may_be_wall {
                let mut walled = floor.clone();
                let cell = match end {
                    End::Start => floor.ends.start,
                    End::Goal => floor.ends.goal,
                };
                walled.maze.set_open(cell, false);
                self.add(Group::NoPath, None, walled);
            }
            if self.problem.format.input.has_ends() {
                let mut near = shapes::from_the_middle(size);
                let Cell { row, col } = near.ends.start;
                for col in [col, col.saturating_sub(1)] {
                    near.ends.goal = Cell::new(row, col);
                    self.add(Group::Edges, None, near.clone());
                }
            }
        }
    }

    /// The mistakes that only size shows: small buffers, deep recursion and slow searches.
    fn add_limits(&mut self) {
        let most = self.size_near(usize::MAX, usize::MAX);
        for (rows, cols) in [
            (1, most.cols),
            (most.rows, 1),
            (2, most.cols),
            (most.rows, 2),
        ] {
            let size = self.size_near(rows, cols);
            if size.rows.min(size.cols) <= 2 {
                self.add_family(Group::Edges, Family::Open, size);
            }
        }
        for size in [self.size_near(40, 60), self.size_near(61, 41), most] {
            for family in [
                Family::Open,
                Family::SerpentineH,
                Family::SerpentineV,
                Family::Backtracker,
                Family::Random(30),
                Family::Spiral,
            ] {
                self.add_family(Group::Large, family, size);
            }
            let draft = Puzzle::between_corners(shapes::winding(size, &mut self.rng));
            self.add(Group::Large, Some("winding"), draft);
        }
        let [.., (name, shut_in)] = shapes::cut(most);
        self.add(Group::NoPath, Some(name), shut_in);

        let (rules, has_ends) = (&self.problem.rules, self.problem.format.input.has_ends());
        let loops = !rules.question.is_exhaustive() && !rules.promises.contains(&Promise::OnePath);
        let long_queue = long_queue::maze(most, loops);
        // Programs that print the path often search from the goal.
        let from_goal = long_queue
            .as_ref()
            .filter(|_| rules.question.shows_path())
            .map(Puzzle::backwards);
        for (name, draft) in [
            ("back-to-the-border", shapes::back_to_the_border(most)),
            (
                "from-the-middle",
                has_ends.then(|| shapes::from_the_middle(most)),
            ),
            ("long-queue", long_queue),
            ("long-queue-from-the-goal", from_goal),
            ("early-or-late-detour", shapes::early_or_late_detour(most)),
        ] {
            if let Some(draft) = draft {
                self.add(Group::Large, Some(name), draft);
            }
        }
        self.add_long_paths(most);
    }

    fn add_long_paths(&mut self, size: Size) {
        let is_searched = size.area() <= MOST_CELLS_TO_SEARCH;
        let length = |puzzle: &Puzzle| puzzle.shortest(self.problem.rules.order).map(|it| it.len());
        let phases = if is_searched { 0..6 } else { 0..1 };
        let stairs = phases.map(|phase| long_path::staircases(size, phase, &mut self.rng));
        if let Some(stairs) = stairs.max_by_key(length) {
            if is_searched {
                let tries = (size.area() * 20).min(6_000);
                let longer = long_path::lengthened(&stairs, tries, &mut self.rng);
                self.add(Group::Large, Some("long-path"), longer);
            }
            self.add(Group::Large, Some("staircases"), stairs);
        }
    }

    fn add_random(&mut self) {
        // Where mazes are tiny, each one tests little, and costs little.
        let is_tiny = self.problem.max_size().area() <= 200;
        let wanted = (self.puzzles.len() + 25).max(if is_tiny { 130 } else { 90 });
        let mut last_success = 0;
        for attempt in 0.. {
            let count = self.puzzles.len();
            let ordinary = self
                .puzzles
                .iter()
                .filter(|(label, _)| label.group == Group::Ordinary);
            let has_enough = count >= wanted && ordinary.count() >= 4;
            if has_enough || attempt > last_success + random::ATTEMPTS {
                break;
            }
            let side = [5, 8, 12, 20, 32, 50, 80, 130][attempt % 8];
            let [rows, cols] = [(); 2].map(|()| self.rng.within(side / 2..=side));
            let size = self.size_near(rows, cols);
            let (name, draft) = self.problem.random_draft(size, &mut self.rng);
            let least = self.size_near(5, 5);
            let group = match size.rows >= least.rows && size.cols >= least.cols {
                true => Group::Ordinary,
                false => Group::Small,
            };
            self.add(group, Some(&name), draft);
            if (count + 1..=wanted).contains(&self.puzzles.len()) {
                last_success = attempt;
            }
        }
    }

    fn finish(mut self) -> Vec<TestCase> {
        let weight = |puzzle: &Puzzle| (puzzle.size().area(), puzzle.maze.count_open());
        self.puzzles
            .sort_by_cached_key(|(_, puzzle)| weight(puzzle));
        let mut several = Vec::new();
        if let Some(most) = self
            .problem
            .format
            .input
            .mazes
            .filter(|_| !self.puzzles.is_empty())
        {
            // State that survives from one maze to the next shows only when they share an input.
            let mut mixed: Vec<_> = self.puzzles.iter().map(|(_, it)| it.clone()).collect();
            for count in [2, 2, 3, 5, 10, most].map(|count| count.min(most)) {
                self.rng.shuffle(&mut mixed);
                let is_light = |it: &&Puzzle| self.problem.dfs_steps(it) <= fit::DFS_STEPS / count;
                let light = mixed.iter().filter(is_light).cycle().take(count);
                let input = self.problem.first_that_fit(light.cloned());
                if input.len() > 1 {
                    let has_path = |it: &Puzzle| it.shortest(self.problem.rules.order).is_some();
                    let group = match input.iter().all(has_path) {
                        true => Group::Large,
                        false => Group::NoPath,
                    };
                    let name = format!("{}-mazes", input.len());
                    several.push((Label { name, group }, input));
                }
            }
        }
        let singles = self
            .puzzles
            .into_iter()
            .map(|(label, puzzle)| (label, vec![puzzle]));
        let numbered = singles.chain(several).zip(1..);
        let case = |((Label { name, group }, input), number)| TestCase {
            group,
            name: format!("{number:03}-{name}"),
            input,
        };
        numbered.map(case).collect()
    }
}
