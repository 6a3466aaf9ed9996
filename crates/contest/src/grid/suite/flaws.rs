//! Searches that go wrong as people's do.

use std::{cell::RefCell, collections::HashSet};

use maze_solvers::search::{self, Pricing, Space};

use crate::grid::{
    board::{Board, Symbol},
    description::{Description, OneOff, Places},
    rule::{Mixed, Rule, Runs, Shield, Try, Turns},
    terrain::Terrain,
    walk::Walk,
};

/// What is wrong with a search.
#[derive(Clone, Copy)]
pub(super) enum Flaw {
    /// It enters a cell once for each value of this function of the walker's memory.
    Forgets(fn(usize) -> usize),
    /// It marks a cell as seen before it knows that a move may end there.
    MarksEarly,
    /// It marks both ends of a portal as seen.
    MarksBothEnds,
    /// It changes the walker's memory only on some symbols, and not on plain floor.
    IdlesOnFloor(Symbol),
    /// It adds what the walker gains to what is left.
    AddsUp,
    /// It lets the walker arrive together with a hazard.
    WinsTies,
    /// It lets a hazard through walls.
    Leaks,
}

impl Flaw {
    /// [`Walk::length`], by a search with this flaw, which may try the moves in reverse order.
    pub fn length(self, problem: &Description, board: &Board, reversed: bool) -> Option<usize> {
        let mut walk = Walk::new(problem, board);
        if reversed {
            walk.moves.reverse();
        }
        let (rules, terrain, floors) = (&problem.rules, walk.terrain(), walk.floors);
        let mut burning = board.clone();
        if let Self::Leaks = self {
            let walls = burning.cells.iter_mut().filter(|it| !floors.has(**it));
            walls.for_each(|wall| *wall = rules.open[0]);
        }
        let burning = Walk::new(problem, &burning);
        let rule: &dyn Rule = match rules.one_off {
            Some(OneOff::Turns) => &Turns(floors),
            Some(OneOff::Shield) => &Shield(floors, board.k),
            Some(OneOff::Runs) => &Runs(floors, board.k),
            _ => &Mixed::new(rules, board, &terrain),
        };
        // Twice what the rule needs leaves room to add up.
        let memories = 2 * rules.states(board.k);
        let space = Flawed {
            flaw: self,
            rule,
            terrain: &terrain,
            deadlines: burning.deadlines(&burning.terrain()),
            memories,
            seen: RefCell::default(),
        };
        let state = |index| terrain.spot(index) * memories + rule.first_memory(board.cells[index]);
        let goals = Vec::from_iter(walk.goals().into_iter().map(|index| terrain.spot(index)));
        let is_goal = |state| goals.contains(&(state / memories));
        let last = search::cheapest(&space, walk.starts().into_iter().map(state), is_goal)?;
        let cost = last.cost as usize + usize::from(rules.goals == Places::Outside);
        (cost <= walk.reach()).then(|| cost + walk.start_cost())
    }
}

/// A state is a spot times `memories`, plus the walker's memory.
struct Flawed<'a> {
    flaw: Flaw,
    rule: &'a dyn Rule,
    terrain: &'a Terrain,
    /// When a hazard gets to each spot.
    deadlines: Vec<u32>,
    memories: usize,
    seen: RefCell<HashSet<(usize, usize)>>,
}

impl Space for Flawed<'_> {
    fn states(&self) -> usize {
        self.terrain.symbols.len() * self.memories
    }

    fn successors(&self, state: usize, spent: u64, mut step: impl FnMut(usize, u32)) {
        let (here, memory) = (state / self.memories, state % self.memories);
        let is_new = |spot, kept| self.seen.borrow_mut().insert((spot, kept));
        let arrival = spent + u64::from(!matches!(self.flaw, Flaw::WinsTies));
        for (heading, &offset) in self.terrain.offsets.iter().enumerate() {
            let spot = here.wrapping_add_signed(offset);
            let (from, to) = (self.terrain.symbols[here], self.terrain.symbols[spot]);
            let mut next = self.rule.step(Try {
                memory,
                heading,
                from,
                to,
                spot,
            });
            match self.flaw {
                Flaw::MarksEarly if !is_new(spot, memory) => continue,
                _ if !next.is_allowed || arrival >= self.deadlines[spot].into() => continue,
                Flaw::Forgets(kept) if !is_new(next.spot, kept(next.memory)) => continue,
                Flaw::MarksBothEnds if !is_new(next.spot, memory) => continue,
                Flaw::MarksBothEnds => _ = is_new(spot, memory),
                Flaw::IdlesOnFloor(floor) if to == floor => next.memory = memory,
                Flaw::AddsUp if next.memory >= memory => next.memory += memory.saturating_sub(1),
                _ => {}
            }
            step(
                next.spot * self.memories + next.memory.min(self.memories - 1),
                next.cost,
            );
        }
    }

    fn pricing(&self) -> Pricing {
        self.rule.pricing()
    }
}
