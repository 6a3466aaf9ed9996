//! Random boards that keep a problem's limits and promises.

use std::ops::RangeInclusive;

use maze_solvers::{Cell, Size};

use crate::{
    generate::{Family, Rng},
    grid::{
        board::{Board, Shape, Symbol},
        description::{Count, Field, Next, OneOff, Places},
        problem::GridProblem,
        regions::Regions,
        terrain::VOID,
        walk::Walk,
    },
};

/// A limit may be far more than fits in memory.
const MOST_QUERIES: usize = 1_000_000;

/// Where the obstacles are: walls or, in a problem without them, floor that is hard to cross.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ground {
    /// On each cell with this chance, in percent.
    Scattered(u8),
    /// On every other cell, which makes the most regions.
    Checkered,
    /// In a thick band round the last cell.
    Cut,
    /// Where such a maze has them.
    Maze(Family),
}

/// A kind of board.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub ground: Ground,
    /// The percentage of floor that gets a random open symbol.
    pub noise: u8,
    /// The most cells that get any one mark, key, door or hazard.
    pub marks: usize,
    /// Whether the ends are far apart, and `k` and the number of queries at their greatest.
    pub extreme: bool,
}

impl Recipe {
    pub const OPEN: Self = Self::extreme(Ground::Scattered(0), 0, 0);

    pub const fn extreme(ground: Ground, noise: u8, marks: usize) -> Self {
        Self {
            ground,
            noise,
            marks,
            extreme: true,
        }
    }

    pub fn random(shape: Shape, rng: &mut Rng) -> Self {
        Self {
            ground: match rng.chance(30) {
                true => Ground::Maze(*rng.pick(&Family::ALL)),
                false => Ground::Scattered(*rng.pick(&[0, 10, 20, 30, 40, 60])),
            },
            noise: *rng.pick(&[0, 10, 30, 60, 100, 100]),
            marks: *rng.pick(&[0, 1, 2, 3, 1 + shape.volume() / 50]),
            extreme: false,
        }
    }
}

pub(super) fn clamp(number: usize, allowed: &RangeInclusive<usize>) -> usize {
    number.clamp(*allowed.start(), *allowed.end())
}

impl GridProblem {
    /// The allowed shape that is nearest to this one.
    pub(super) fn nearest_shape(&self, [layers, rows, cols]: [usize; 3]) -> Shape {
        let side = self
            .format
            .has(Field::Side)
            .then(|| rows.saturating_mul(cols).isqrt());
        Shape {
            layers: clamp(layers, &self.limits.layers),
            rows: clamp(side.unwrap_or(rows), &self.limits.rows),
            cols: clamp(side.unwrap_or(cols), &self.limits.cols),
        }
    }

    pub(super) fn random_shape(&self, sides: RangeInclusive<usize>, rng: &mut Rng) -> Shape {
        let layers = rng.within(1..=sides.end().isqrt() + 1);
        // Shapes still vary where the limits allow none so small.
        let [rows, cols] = [&self.limits.rows, &self.limits.cols].map(|allowed| {
            rng.within(sides.clone()) + allowed.start().saturating_sub(*sides.start())
        });
        self.nearest_shape([layers, rows, cols])
    }

    /// One try at a valid board.
    pub(super) fn draft(&self, shape: Shape, recipe: Recipe, rng: &mut Rng) -> Option<Board> {
        let limits = &self.limits;
        let mut board = Board::new(shape, vec![self.rules.open[0]; shape.volume()]);
        // Numbers that are large beside the board leave its rules nothing to decide.
        let mut number = |allowed: &RangeInclusive<usize>, usual: usize| match recipe.extreme {
            true => *allowed.end(),
            false => clamp(allowed.start() + rng.below(usual), allowed),
        };
        board.k = number(&limits.k, 2 + shape.rows.max(shape.cols) / 4);
        let queries = clamp(
            number(&limits.queries, 2 * shape.rows).min(MOST_QUERIES),
            &limits.queries,
        );
        board.queries = (0..queries).map(|_| rng.below(shape.volume())).collect();
        for (field, end) in [
            (Field::Start, &mut board.start),
            (Field::Goal, &mut board.goal),
        ] {
            if self.format.has(field) && !recipe.extreme {
                *end = rng.below(shape.volume());
            }
        }
        if self.format.fields().any(Field::gives_cells) {
            let exit = self.lay_ground(&mut board, recipe, rng);
            self.place_marks(&mut board, exit, recipe, rng);
            self.keep_counts(&mut board, rng);
            self.keep_regions(&mut board);
        }
        self.validate(&board).is_ok().then_some(board)
    }

    /// A symbol for each diagonal, such that the rules let a walker go from each to the next.
    fn stripes(&self, board: &Board) -> Vec<usize> {
        let (open, next, shape) = (&self.rules.open, &self.rules.next, board.shape);
        let first = open.iter().position(|it| self.limits.start_on.contains(it));
        let mut stripes = vec![first.unwrap_or(0)];
        for index in 1..shape.layers + shape.rows + shape.cols {
            let last = stripes[index - 1];
            let changes = match self.rules.one_off {
                Some(OneOff::Runs) => index % board.k == 0,
                _ => *next != Next::Any,
            };
            let mut others = (1..open.len()).map(|by| (last + by) % open.len());
            let other = others.find(|&it| changes && next.allows(open[last], open[it]));
            stripes.push(other.unwrap_or(last));
        }
        stripes
    }

    /// Lays walls and floor. If it walls the board in, returns the best place for a way out.
    fn lay_ground(&self, board: &mut Board, recipe: Recipe, rng: &mut Rng) -> Option<usize> {
        let (rules, shape, stripes) = (&self.rules, board.shape, self.stripes(board));
        let (open, wall) = (&rules.open, &rules.wall);
        let is_maze = matches!(recipe.ground, Ground::Maze(_));
        let uses_edge = rules.starts == Places::Edge || self.ends_at_edge();
        let border = (self.limits.border.as_ref()).or((is_maze && uses_edge).then_some(wall));
        let frame = border.and_then(|it| wall.iter().chain(open).find(|plain| it.contains(plain)));
        let inset = usize::from(frame.is_some());
        let [rows, cols] = [shape.rows, shape.cols].map(|len| len.saturating_sub(2 * inset));
        board.cells.fill(*frame.unwrap_or(&open[0]));
        if rows * cols == 0 {
            return None;
        }
        let (size, span) = (Size::new(rows, cols), shape.layers + rows + cols - 3);
        for layer in 0..shape.layers {
            let maze = match recipe.ground {
                Ground::Maze(family) => Some(family.generate(size, rng)),
                _ => None,
            };
            let stairs = [size.corners().goal, Cell::new(0, 0)][layer / 2 % 2];
            for cell in size.cells() {
                let diagonal = layer + cell.row + cell.col;
                let is_obstacle = match recipe.ground {
                    Ground::Scattered(percent) => percent > 0 && rng.chance(percent),
                    Ground::Checkered => diagonal % 2 == 1,
                    Ground::Cut => (1..=1 + span / 8).contains(&(span - diagonal)),
                    // Every other layer is solid, so that the path goes through each maze.
                    _ if layer % 2 == 1 && layer + 1 < shape.layers => cell != stairs,
                    _ => maze.as_ref().is_some_and(|maze| !maze.is_open(cell)),
                };
                let symbol = match (is_obstacle, &wall[..]) {
                    (true, []) => open[(stripes[diagonal] + open.len() - 1) % open.len()],
                    (true, &[only]) => only,
                    (true, _) => *rng.pick(wall),
                    _ if open.len() > 1 && rng.chance(recipe.noise) => *rng.pick(open),
                    _ => open[stripes[diagonal]],
                };
                board.cells[shape.index([layer, cell.row + inset, cell.col + inset])] = symbol;
            }
        }
        frame.map(|_| shape.volume() - 2)
    }

    fn ends_at_edge(&self) -> bool {
        matches!(self.rules.goals, Places::Edge | Places::Outside)
    }

    fn place_marks(&self, board: &mut Board, exit: Option<usize>, recipe: Recipe, rng: &mut Rng) {
        let (rules, limits) = (&self.rules, &self.limits);
        let mut free = Vec::from_iter(
            (0..board.cells.len()).filter(|&it| rules.open.contains(&board.cells[it])),
        );
        let given = [
            (
                &rules.starts,
                self.has_start(),
                Field::Start,
                board.start,
                &limits.start_on,
            ),
            (
                &rules.goals,
                self.has_goal(),
                Field::Goal,
                board.goal,
                &limits.goal_on,
            ),
        ];
        for (places, is_asked, field, end, allowed) in given {
            if *places == Places::Given && (is_asked || self.format.has(field)) {
                free.retain(|&index| index != end);
                if !allowed.contains(&board.cells[end]) {
                    board.cells[end] = allowed[0];
                }
            }
        }
        let may_leave_by = |symbol| limits.border.as_ref().is_none_or(|it| it.contains(&symbol));
        if let Some(exit) =
            exit.filter(|_| may_leave_by(rules.open[0]) && !limits.one_unreached_region)
        {
            board.cells[exit] = rules.open[0];
        }

        let (start, goal) = (
            rules.starts.symbols().first(),
            rules.goals.symbols().first(),
        );
        let mut placed = Vec::new();
        if let Some((&goal, exit)) = goal.zip(exit).filter(|it| may_leave_by(*it.0)) {
            placed.push((exit, goal));
        } else if let Some(&goal) = goal.filter(|_| recipe.extreme) {
            placed.extend(free.pop().map(|last| (last, goal)));
        }
        if let Some(&start) = start.filter(|_| recipe.extreme && !free.is_empty()) {
            let middle = board
                .shape
                .index([0, board.shape.rows / 2, board.shape.cols / 2]);
            let from = if self.ends_at_edge() && exit.is_none() {
                middle
            } else {
                0
            };
            let at = free
                .partition_point(|&index| index < from)
                .min(free.len() - 1);
            placed.push((free.swap_remove(at), start));
        }

        let mut wanted = Vec::new();
        let ends = [rules.starts.symbols(), rules.goals.symbols()].concat();
        for symbol in [&ends[..], &rules.hazard].concat() {
            let limit = limits.counts.iter().find(|it| it.symbols == [symbol]);
            let count = rng.within(recipe.marks.min(1)..=recipe.marks);
            let count = limit.map_or(count, |it| clamp(count, &it.allowed));
            let done = placed.iter().filter(|it| it.1 == symbol).count();
            wanted.extend((done..count).map(|_| symbol));
        }
        // A small board has room for only some of the keys and portals.
        let mut has_room = |kinds: usize| recipe.marks > 0 && rng.below(10 * kinds) < free.len();
        let locks = Vec::from_iter(
            rules
                .keys
                .iter()
                .zip(&rules.doors)
                .filter(|_| has_room(rules.keys.len())),
        );
        let portals = rules
            .portals
            .iter()
            .filter(|_| has_room(rules.portals.len()));
        wanted.extend(portals.flat_map(|&portal| [portal; 2]));
        for symbol in locks.into_iter().flat_map(|(&key, &door)| [key, door]) {
            wanted.extend((0..rng.within(1..=recipe.marks)).map(|_| symbol));
        }
        for symbol in wanted.into_iter().take(free.len()) {
            placed.push((free.swap_remove(rng.below(free.len())), symbol));
        }
        for (index, symbol) in placed {
            board.cells[index] = symbol;
        }
    }

    /// Changes random walls and floor until each count is within its limits.
    fn keep_counts(&self, board: &mut Board, rng: &mut Rng) {
        let plain = [&self.rules.open[..], &self.rules.wall].concat();
        for Count { symbols, allowed } in &self.limits.counts {
            let found = board.count(symbols);
            let mut others = plain.clone();
            others.retain(|it| !symbols.contains(it));
            let (from, to): (&[Symbol], _) = match found < *allowed.start() {
                true => (&others, symbols.first()),
                false => (symbols, others.first()),
            };
            if let Some(&to) = to.filter(|_| !allowed.contains(&found)) {
                let mut cells = board.find(from);
                rng.shuffle(&mut cells);
                cells.truncate(found.abs_diff(clamp(found, allowed)));
                cells.into_iter().for_each(|index| board.cells[index] = to);
            }
        }
    }

    /// Walls up what the promises about regions do not allow.
    fn keep_regions(&self, board: &mut Board) {
        let Some(&wall) = self.rules.wall.first() else {
            return;
        };
        let wall_up = |board: &mut Board, regions: &Regions, room: &mut [usize]| {
            for (index, cell) in board.cells.iter_mut().enumerate() {
                match regions.label(index) {
                    Some(label) if room[label] == 0 => *cell = wall,
                    Some(label) => room[label] -= 1,
                    None => {}
                }
            }
        };
        if let Some(most) = self.limits.largest_region {
            let regions = Regions::of(&Walk::new(self, board));
            wall_up(board, &regions, &mut vec![most; regions.sizes.len()]);
        }
        if self.limits.one_unreached_region {
            let mut rest = board.clone();
            for (cell, distance) in rest
                .cells
                .iter_mut()
                .zip(Walk::new(self, board).distance_map())
            {
                *cell = distance.map_or(*cell, |_| VOID);
            }
            let regions = Regions::of(&Walk::new(self, &rest));
            let mut room = vec![0; regions.sizes.len()];
            if let Some(largest) = (0..room.len()).max_by_key(|&it| regions.sizes[it]) {
                room[largest] = usize::MAX;
            }
            wall_up(board, &regions, &mut room);
        }
    }
}
