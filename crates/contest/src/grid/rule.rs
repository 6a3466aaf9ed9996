//! What a walker may do, and remembers: the rules that keys describe, and the one-offs.

use maze_solvers::search::Pricing;

use super::{
    board::{Board, Symbol},
    description::{Costs, Rules},
    terrain::{Terrain, VOID},
};

/// A move that a walker tries.
#[derive(Clone, Copy)]
pub(super) struct Try {
    /// What the walker remembers: a number below [`Rules::states`].
    pub memory: usize,
    /// The index of the move.
    pub heading: usize,
    pub from: Symbol,
    pub to: Symbol,
    /// The spot that holds `to`.
    pub spot: usize,
}

/// What comes of a move. One that is not allowed is worked out too, since a branch on the symbols
/// of a grid is seldom predicted.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub is_allowed: bool,
    pub spot: usize,
    pub memory: usize,
    pub cost: u32,
}

impl Try {
    /// The move as it was tried, at a cost of 1.
    #[inline(always)]
    fn outcome(self, is_allowed: bool, memory: usize) -> Outcome {
        Outcome {
            is_allowed,
            spot: self.spot,
            memory,
            cost: 1,
        }
    }
}

pub(super) trait Rule {
    fn step(&self, step: Try) -> Outcome;

    /// What a walker remembers who starts on `symbol`.
    fn first_memory(&self, _symbol: Symbol) -> usize {
        0
    }

    /// Whether a larger memory allows all that a smaller one does. A walker who comes later to a
    /// cell, and with no more, can then be dropped.
    fn more_is_better(&self) -> bool {
        false
    }

    fn pricing(&self) -> Pricing {
        Pricing::Unit
    }
}

/// A set of symbols. As a rule, it lets a walker enter those.
#[derive(Clone, Copy)]
pub(super) struct Among([bool; 256]);

impl Among {
    pub fn new(symbols: &[Symbol]) -> Self {
        let mut set = [false; 256];
        symbols.iter().for_each(|&it| set[usize::from(it)] = true);
        Self(set)
    }

    #[inline(always)]
    pub fn has(&self, symbol: Symbol) -> bool {
        self.0[usize::from(symbol)]
    }
}

impl Rule for Among {
    #[inline(always)]
    fn step(&self, step: Try) -> Outcome {
        step.outcome(self.has(step.to), 0)
    }
}

/// Costs, breaks, keys, portals and the next symbol, in any mix. The low bits of the memory are the
/// keys held, and the rest the breaks left.
pub(super) struct Mixed<'a> {
    rules: &'a Rules,
    effects: [Effect; 256],
    breaks: usize,
    /// The two spots of each portal.
    portals: Vec<[usize; 2]>,
}

/// What entering a symbol does.
#[derive(Clone, Copy, Default)]
struct Effect {
    is_symbol: bool,
    cost: u8,
    portal: Option<u8>,
    takes: u32,
    needs_key: u32,
    gives_key: u32,
}

impl<'a> Mixed<'a> {
    pub fn new(rules: &'a Rules, board: &Board, terrain: &Terrain) -> Self {
        let (mut effects, mut portals) = ([Effect::default(); 256], Vec::new());
        for symbol in rules.alphabet() {
            let bit = |set: &[Symbol]| {
                set.iter()
                    .position(|&it| it == symbol)
                    .map_or(0, |at| 1 << at)
            };
            let mut portal = None;
            if rules.portals.contains(&symbol)
                && let [one, other] = board.find(&[symbol])[..]
            {
                portal = Some(portals.len() as u8);
                portals.push([one, other].map(|index| terrain.spot(index)));
            }
            effects[usize::from(symbol)] = Effect {
                is_symbol: true,
                cost: rules.costs.of(symbol),
                portal,
                takes: u32::from(rules.wall.contains(&symbol)) << rules.keys.len(),
                needs_key: bit(&rules.doors),
                gives_key: bit(&rules.keys),
            };
        }
        let breaks = rules.breaks.map_or(0, |breaks| breaks.given(board.k));
        Self {
            rules,
            effects,
            breaks,
            portals,
        }
    }
}

impl Rule for Mixed<'_> {
    #[inline(always)]
    fn step(&self, step: Try) -> Outcome {
        let effect = &self.effects[usize::from(step.to)];
        let (memory, is_spent) = (step.memory as u32).overflowing_sub(effect.takes);
        let twin = |portal| self.portals[usize::from(portal)].iter().sum::<usize>() - step.spot;
        Outcome {
            is_allowed: (effect.is_symbol & !is_spent & (effect.needs_key & !memory == 0))
                && self.rules.next.allows(step.from, step.to),
            spot: effect.portal.map_or(step.spot, twin),
            memory: (memory | effect.gives_key) as usize,
            cost: effect.cost.into(),
        }
    }

    fn first_memory(&self, symbol: Symbol) -> usize {
        self.breaks << self.rules.keys.len() | self.effects[usize::from(symbol)].gives_key as usize
    }

    fn more_is_better(&self) -> bool {
        self.breaks > 0 && self.rules.keys.is_empty()
    }

    fn pricing(&self) -> Pricing {
        match self.rules.costs {
            Costs::Unit => Pricing::Unit,
            Costs::Listed(_) => Pricing::ByState,
        }
    }
}

/// The fast case of [`Mixed`], with no rule but breaks. Remembers how many are left.
pub(super) struct Breaks(pub Among, pub usize);

impl Rule for Breaks {
    #[inline(always)]
    fn step(&self, step: Try) -> Outcome {
        let (left, is_spent) = step
            .memory
            .overflowing_sub(usize::from(!self.0.has(step.to)));
        step.outcome(!is_spent & (step.to != VOID), left)
    }

    fn first_memory(&self, _: Symbol) -> usize {
        self.1
    }

    fn more_is_better(&self) -> bool {
        true
    }
}

/// Remembers its last heading, from 1.
pub(super) struct Turns(pub Among);

impl Rule for Turns {
    #[inline(always)]
    fn step(&self, step: Try) -> Outcome {
        let turns = step.memory != 0 && step.memory != step.heading + 1;
        Outcome {
            cost: turns.into(),
            ..step.outcome(self.0.has(step.to), step.heading + 1)
        }
    }

    fn pricing(&self) -> Pricing {
        Pricing::ByStep
    }
}

/// Remembers for how many more moves it is protected.
pub(super) struct Shield(pub Among, pub usize);

impl Rule for Shield {
    #[inline(always)]
    fn step(&self, step: Try) -> Outcome {
        let left = self
            .first_memory(step.to)
            .max(step.memory.saturating_sub(1));
        step.outcome(
            self.0.has(step.to) & ((step.to != b'X') | (step.memory > 0)),
            left,
        )
    }

    #[inline(always)]
    fn first_memory(&self, symbol: Symbol) -> usize {
        if symbol == b'%' { self.1 } else { 0 }
    }

    fn more_is_better(&self) -> bool {
        true
    }
}

/// Remembers how many cells of its run came before this one.
pub(super) struct Runs(pub Among, pub usize);

impl Rule for Runs {
    #[inline(always)]
    fn step(&self, step: Try) -> Outcome {
        let goes_on = step.memory + 1 < self.1;
        let before = if goes_on { step.memory + 1 } else { 0 };
        step.outcome(
            self.0.has(step.to) & (goes_on == (step.to == step.from)),
            before,
        )
    }
}
