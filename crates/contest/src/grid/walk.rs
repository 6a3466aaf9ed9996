//! Lengths, paths and distances in one case: by the general search, or as a plain maze if it is one.

use std::iter;

use maze_solvers::{
    Cell, Ends, Maze, Path, Size, fast,
    search::{Buffer, Visit},
};

use super::{
    board::Board,
    description::{Description, Move, Moves, OneOff, Places, Question},
    rule::{Among, Breaks, Mixed, Runs, Shield, Turns},
    shortcuts::{self, Flat, Shortcuts},
    space::{self, States},
    terrain::Terrain,
};

/// The distance of a cell that is not reached.
pub(super) const UNREACHED: u32 = u32::MAX;

/// One case, under its problem's rules.
pub(super) struct Walk<'a> {
    pub problem: &'a Description,
    pub board: &'a Board,
    pub floors: Among,
    pub moves: Vec<Move>,
}

impl<'a> Walk<'a> {
    pub fn new(problem: &'a Description, board: &'a Board) -> Self {
        let moves = match problem.rules.moves {
            // Ties between paths go to the earlier move.
            Moves::Four => (problem.output.order.moves().iter())
                .map(|it| [0, it.step().0, it.step().1])
                .collect(),
            _ => problem.rules.moves.list(),
        };
        let floors = Among::new(&problem.rules.floors());
        Self {
            problem,
            board,
            floors,
            moves,
        }
    }

    pub fn starts(&self) -> Vec<usize> {
        let mut starts = self.cells_of(&self.problem.rules.starts, self.board.start);
        starts.retain(|&index| self.floors.has(self.board.cells[index]));
        starts
    }

    pub fn goals(&self) -> Vec<usize> {
        self.cells_of(&self.problem.rules.goals, self.board.goal)
    }

    fn cells_of(&self, places: &Places, given: usize) -> Vec<usize> {
        match places {
            Places::Given => vec![given],
            Places::Marked(symbols) => self.board.find(symbols),
            Places::Edge | Places::Outside => self.board.shape.edge().collect(),
        }
    }

    /// The least length to a goal, as the answer gives it.
    pub fn length(&self) -> Option<usize> {
        let shortcuts = self.shortcuts();
        let cost = if let Some(ends) = self.plain_ends() {
            self.solve(ends)?.len()
        } else if let Some(length) = shortcuts.as_ref().and_then(Shortcuts::direct_length) {
            length
        } else if let Some(safe) = shortcuts.as_ref().and_then(Shortcuts::safe_goal) {
            safe?.1
        } else {
            self.nearest(&self.terrain(), |_| {})?.cost as usize
        };
        let cost = cost + usize::from(self.problem.rules.goals == Places::Outside);
        (cost <= self.reach()).then(|| cost + self.start_cost())
    }

    /// The cells of a best path; under four plain moves, of the smallest.
    pub fn route(&self) -> Option<Vec<Cell>> {
        let safe_ends = || Some(self.shortcuts()?.safe_goal()?.map(|it| it.0));
        if let Some(ends) = self.plain_ends().map(Some).or_else(safe_ends) {
            let ends = ends?;
            let path = self.solve(ends).filter(|path| path.len() <= self.reach())?;
            return Some(path.cells(ends.start).collect());
        }
        let (terrain, bits) = (self.terrain(), self.bits());
        let mut from = Buffer::zeroed(terrain.symbols.len() << bits);
        let last = self.nearest(&terrain, |visit| from[visit.state] = visit.from as u32)?;
        let before = |&state: &usize| Some(from[state] as usize).filter(|&from| from != state);
        let cell = |state| self.board.shape.cell(terrain.index(state >> bits));
        let mut cells = Vec::from_iter(iter::successors(Some(last.state), before).map(cell));
        cells.reverse();
        (last.cost as usize <= self.reach()).then_some(cells)
    }

    /// Shows `each` the distances of every row in turn. Walls are [`UNREACHED`].
    pub fn distances(&self, mut each: impl FnMut(&[u32])) {
        let (reach, start_cost) = (
            self.reach().min(UNREACHED as usize - 1) as u32,
            self.start_cost() as u32,
        );
        let Size { rows, cols } = self.board.shape.stacked();
        let mut line = vec![0; cols];
        let mut show = move |line: &mut [u32]| {
            for cost in line.iter_mut() {
                *cost = cost.wrapping_add(start_cost) | (UNREACHED * u32::from(*cost > reach));
            }
            each(line);
        };
        if let Some(distances) = self.shortcuts().and_then(|it| it.distances()) {
            for row in distances.chunks(cols) {
                (line.iter_mut().zip(row)).for_each(|(cost, &it)| *cost = it.into());
                show(&mut line);
            }
            return;
        }
        if self.problem.rules.extras().is_empty() {
            let flat = Flat::new(self.board, &self.moves, &self.problem.rules.wall);
            let starts = self.starts().into_iter().map(|index| flat.cell(index));
            let distances = flat.maze.walker(&flat.steps).distances(starts);
            for row in (0..rows).map(|row| flat.cell(row * cols).row) {
                for (col, cost) in line.iter_mut().enumerate() {
                    *cost = distances
                        .get(Cell::new(row, col))
                        .map_or(UNREACHED, |it| it as u32);
                }
                show(&mut line);
            }
            return;
        }
        let (terrain, bits) = (self.terrain(), self.bits());
        let mut costs = Buffer::zeroed(terrain.symbols.len());
        costs.fill(UNREACHED);
        self.search(&terrain, |visit| {
            let cost = &mut costs[visit.state >> bits];
            *cost = (visit.cost as u32).min(*cost);
            false
        });
        for first in (0..rows).map(|row| terrain.spot(row * cols)) {
            let line = &mut costs[first..][..cols];
            for (cost, &symbol) in line.iter_mut().zip(&terrain.symbols[first..]) {
                *cost |= UNREACHED * u32::from(!self.floors.has(symbol));
            }
            show(line);
        }
    }

    pub fn distance_map(&self) -> Vec<Option<u32>> {
        let mut map = Vec::with_capacity(self.board.cells.len());
        self.distances(|row| map.extend(row.iter().map(|&it| (it != UNREACHED).then_some(it))));
        map
    }

    /// How many cells are reached, and the greatest of their distances.
    pub fn spread(&self) -> (usize, usize) {
        let (mut reached, mut farthest) = (0, 0);
        self.distances(|row| {
            let distances = row.iter().filter(|&&it| it != UNREACHED);
            reached += distances.clone().count();
            farthest = distances.fold(farthest, |most, &it| most.max(it));
        });
        (reached, farthest as usize)
    }

    /// The greatest distance, if every cell is reached that is neither a wall nor a hazard.
    pub fn farthest(&self) -> Option<usize> {
        let (reached, farthest) = self.spread();
        let rules = &self.problem.rules;
        let barred = self.board.count(&rules.wall) + self.board.count(&rules.hazard);
        (reached + barred == self.board.cells.len()).then_some(farthest)
    }

    /// Whether the answer is not the one for no path.
    pub fn has_path(&self) -> bool {
        match self.problem.output.question {
            Some(Question::Farthest) => self.farthest().is_some(),
            _ => self.length().is_some(),
        }
    }

    /// When the hazard gets to each spot, if the walker is left out.
    pub fn deadlines(&self, terrain: &Terrain) -> Vec<u32> {
        let mut deadlines = vec![UNREACHED; terrain.symbols.len()];
        States::new(terrain, self.floors, 1).find(&self.hazards(terrain), |visit| {
            deadlines[visit.state] = visit.cost as u32;
            false
        });
        deadlines
    }

    pub fn terrain(&self) -> Terrain {
        Terrain::new(self.board, &self.moves)
    }

    pub fn maze(&self) -> Maze {
        shortcuts::maze(self.board, &self.problem.rules.wall)
    }

    fn shortcuts(&self) -> Option<Shortcuts<'a>> {
        let is_flat = self.problem.rules.moves == Moves::Four && self.board.shape.layers == 1;
        is_flat.then(|| Shortcuts {
            problem: self.problem,
            board: self.board,
            starts: self.starts(),
            goals: self.goals(),
        })
    }

    /// The greatest cost that counts as reached.
    pub fn reach(&self) -> usize {
        (self.problem.rules.within).map_or(usize::MAX, |within| within.given(self.board.k))
    }

    /// What the first cell adds to a length. All starts cost the same.
    pub fn start_cost(&self) -> usize {
        let marked = self.problem.rules.starts.symbols().first();
        let symbol = *marked.unwrap_or(&self.board.cells[self.board.start]);
        usize::from(self.problem.output.counts_start)
            * usize::from(self.problem.rules.costs.of(symbol))
    }

    fn is_plain(&self) -> bool {
        self.problem.rules.extras().is_empty()
            && self.moves.iter().all(|it| it[0] == 0)
            && self.board.shape.layers == 1
    }

    /// The two ends, if this is a maze for the four-move solver.
    fn plain_ends(&self) -> Option<Ends> {
        let rules = &self.problem.rules;
        if !self.is_plain() || rules.moves != Moves::Four || rules.goals == Places::Outside {
            return None;
        }
        let only = |cells: Vec<usize>| (cells.len() == 1).then(|| self.board.shape.cell(cells[0]));
        Some(Ends {
            start: only(self.starts())?,
            goal: only(self.goals())?,
        })
    }

    fn solve(&self, ends: Ends) -> Option<Path> {
        fast::solve(&self.maze(), ends, self.problem.output.order)
    }

    fn nearest(&self, terrain: &Terrain, mut note: impl FnMut(Visit)) -> Option<Visit> {
        let (mut is_goal, bits) = (Buffer::<bool>::zeroed(terrain.symbols.len()), self.bits());
        for goal in self.goals() {
            is_goal[terrain.spot(goal)] = true;
        }
        self.search(terrain, |visit| {
            note(visit);
            is_goal[visit.state >> bits]
        })
    }

    /// How many bits of a state are the walker's memory.
    fn bits(&self) -> u32 {
        space::bits_for(self.memories())
    }

    fn memories(&self) -> usize {
        self.problem.rules.states(self.board.k)
    }

    /// One search for the hazard and the walker, in which the hazard goes first at each distance.
    /// It need not enter the walker's cells, as it would stay behind for good.
    fn race(
        &self,
        terrain: &Terrain,
        starts: &[usize],
        mut stop: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        let (mut is_walker, mut last_seen) = (Buffer::<bool>::zeroed(terrain.symbols.len()), 0);
        for &spot in starts {
            is_walker[spot] = !self.problem.rules.hazard.contains(&terrain.symbols[spot]);
        }
        let sources = [&self.hazards(terrain), starts].concat();
        let last = States::new(terrain, self.floors, 1).find(&sources, |visit| {
            if !is_walker[visit.from] {
                return visit.cost > last_seen + 1;
            }
            (is_walker[visit.state], last_seen) = (true, visit.cost);
            stop(visit)
        });
        last.filter(|visit| is_walker[visit.state])
    }

    fn hazards(&self, terrain: &Terrain) -> Vec<usize> {
        let cells = self.board.find(&self.problem.rules.hazard).into_iter();
        cells.map(|index| terrain.spot(index)).collect()
    }

    fn search(&self, terrain: &Terrain, stop: impl FnMut(Visit) -> bool) -> Option<Visit> {
        let (rules, floors, k, memories) = (
            &self.problem.rules,
            self.floors,
            self.board.k,
            self.memories(),
        );
        let starts = Vec::from_iter(self.starts().into_iter().map(|index| terrain.spot(index)));
        match rules.one_off {
            Some(OneOff::Turns) => {
                States::new(terrain, Turns(floors), memories).find(&starts, stop)
            }
            Some(OneOff::Shield) => {
                States::new(terrain, Shield(floors, k), memories).find(&starts, stop)
            }
            Some(OneOff::Runs) => {
                States::new(terrain, Runs(floors, k), memories).find(&starts, stop)
            }
            _ if !rules.hazard.is_empty() => self.race(terrain, &starts, stop),
            _ if let (["breaks"], Some(most)) = (&rules.extras()[..], rules.breaks) => {
                States::new(terrain, Breaks(floors, most.given(k)), memories).find(&starts, stop)
            }
            _ if rules.extras().is_empty() => States::new(terrain, floors, 1).find(&starts, stop),
            _ => States::new(terrain, Mixed::new(rules, self.board, terrain), memories)
                .find(&starts, stop),
        }
    }
}
