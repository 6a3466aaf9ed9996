//! Weakened copies of a problem's rules and search, which tell a strong board from a weak one.

use std::{cell::RefCell, collections::HashSet};

use maze_solvers::search::Pricing;

use crate::grid::{
    board::{Board, Symbol},
    description::{
        Amount, Costs, Description, Field, Moves, Next, OneOff, Places, Question, Rules,
    },
    regions,
    rule::{Mixed, Outcome, Race, Rule, Runs, Shield, Try, Turns},
    space::States,
    walk::Walk,
};

/// The answer as one number, which is larger where there is more to do. `None` is "no path".
pub(super) fn figure(problem: &Description, board: &Board) -> Option<usize> {
    let walk = Walk::new(problem, board);
    match problem.output.question {
        None => Some(0),
        Some(Question::Farthest) => walk.farthest(),
        Some(_) if problem.has_goal() => walk.length(),
        Some(_) if !problem.has_start() => Some(regions::sizes(&walk).len()),
        Some(question) => {
            let weight = |distance| {
                if question == Question::Distances {
                    distance + 1
                } else {
                    1
                }
            };
            let mut sum = 0_usize;
            walk.distances(|distance| sum = sum.saturating_add(distance.map_or(0, weight)));
            Some(sum)
        }
    }
}

/// Something that a program may get wrong.
pub(super) enum Mistake {
    /// It solves this problem.
    Rules(Box<Description>),
    /// It takes the first symbol for the second, except for so many of its first occurrences.
    Symbol(Symbol, Symbol, usize),
    /// Its `k` is off by this.
    K(isize),
    /// It walks on a row and a column beyond the last.
    Overrun,
    /// Its search is at fault.
    Search(Flaw),
}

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

/// The mistakes that `problem` leaves room for, each with a name for the cases that expose it.
pub(super) fn of(problem: &Description) -> Vec<(&'static str, Mistake)> {
    let (rules, moves) = (&problem.rules, problem.rules.moves.list());
    let changed = |change: &dyn Fn(&mut Rules)| {
        let mut other = problem.clone();
        change(&mut other.rules);
        (other != *problem).then(|| Mistake::Rules(other.into()))
    };
    let mut all = Vec::new();
    let mut add = |name, mistake: Option<Mistake>| all.extend(mistake.map(|it| (name, it)));

    let (states, has_hazard) = (
        rules.states(*problem.limits.k.end()),
        !rules.hazard.is_empty(),
    );
    let flaws = [
        ("second-visit", states > 1, Flaw::Forgets(|_| 0)),
        ("second-visit", states > 2, Flaw::Forgets(|it| it.min(1))),
        (
            "second-visit",
            states > 2,
            Flaw::Forgets(|it| it.count_ones() as usize),
        ),
        ("second-visit", states > 2, Flaw::Forgets(|it| it % 2)),
        ("second-approach", rules.next != Next::Any, Flaw::MarksEarly),
        (
            "portal-twice",
            !rules.portals.is_empty(),
            Flaw::MarksBothEnds,
        ),
        (
            "running-out",
            rules.one_off == Some(OneOff::Shield),
            Flaw::IdlesOnFloor(rules.open[0]),
        ),
        (
            "running-out",
            rules.one_off == Some(OneOff::Shield),
            Flaw::AddsUp,
        ),
        ("dead-heat", has_hazard, Flaw::WinsTies),
        ("sheltered", has_hazard, Flaw::Leaks),
    ];
    for (name, applies, flaw) in flaws {
        add(
            name,
            (applies && problem.has_goal()).then_some(Mistake::Search(flaw)),
        );
    }
    for by in [-1, 1] {
        add(
            "exact-k",
            problem.format.has(Field::K).then_some(Mistake::K(by)),
        );
        if let Some(Amount::Fixed(breaks)) = rules.breaks {
            let other = Amount::Fixed(breaks.saturating_add_signed(by));
            add("exact-breaks", changed(&|it| it.breaks = Some(other)));
        }
    }
    for lost in moves.iter().filter(|_| moves.len() > 1).take(8) {
        let rest = Vec::from_iter(moves.iter().copied().filter(|it| it != lost));
        add(
            "every-move",
            changed(&|it| it.moves = Moves::Listed(rest.clone())),
        );
    }
    let other_moves = if rules.moves == Moves::Four {
        Moves::Eight
    } else {
        Moves::Four
    };
    add("other-moves", changed(&|it| it.moves = other_moves.clone()));
    add("bounds", problem.has_goal().then_some(Mistake::Overrun));
    add("costs", changed(&|it| it.costs = Costs::Unit));
    add("next-symbol", changed(&|it| it.next = Next::Any));
    for (_, symbols) in rules.roles() {
        // A range of symbols is got wrong at its ends.
        let mut ends = Vec::from_iter(symbols.first().into_iter().chain(symbols.last()));
        ends.dedup();
        for &symbol in ends.into_iter().filter(|&&it| it != rules.open[0]) {
            add(
                "every-symbol",
                Some(Mistake::Symbol(symbol, rules.open[0], 0)),
            );
            let limit = problem
                .limits
                .counts
                .iter()
                .find(|it| it.symbols == [symbol]);
            let may_repeat = limit.is_none_or(|it| *it.allowed.end() > 1);
            add(
                "repeated-symbol",
                may_repeat.then_some(Mistake::Symbol(symbol, rules.open[0], 1)),
            );
        }
    }
    all.retain(|_| problem.output.question.is_some());
    all
}

impl Mistake {
    /// Whether it changes the answer to `board`, whose [`figure`] is `right`.
    pub fn shows(&self, problem: &Description, board: &Board, right: Option<usize>) -> bool {
        let hides_length = matches!(
            problem.output.question,
            Some(Question::Reachable | Question::AnyWalk)
        );
        let differs = |wrong: Option<usize>| match hides_length {
            true => wrong.is_some() != right.is_some(),
            false => wrong != right,
        };
        let mut misread = board.clone();
        match *self {
            Self::Rules(ref other) => return differs(figure(other, board)),
            // What a flawed search finds depends on the order of its moves, which we cannot know.
            Self::Search(flaw) => {
                return [false, true]
                    .into_iter()
                    .all(|it| differs(flaw.length(problem, board, it)));
            }
            Self::Overrun => {
                misread.shape.rows += 1;
                misread.shape.cols += 1;
                let shape = misread.shape;
                let moved = |index| shape.index(board.shape.position(index));
                misread.cells = vec![problem.rules.open[0]; shape.volume()];
                for (index, &symbol) in board.cells.iter().enumerate() {
                    misread.cells[moved(index)] = symbol;
                }
                (misread.start, misread.goal) = (moved(board.start), moved(board.goal));
            }
            Self::K(by) => misread.k = board.k.saturating_add_signed(by).max(1),
            Self::Symbol(symbol, other, spared) => {
                let cells = misread.cells.iter_mut().filter(|it| **it == symbol);
                cells.skip(spared).for_each(|cell| *cell = other);
            }
        }
        misread != *board && differs(figure(problem, &misread))
    }
}

impl Flaw {
    /// [`Walk::length`], by a search with this flaw.
    fn length(self, problem: &Description, board: &Board, reversed: bool) -> Option<usize> {
        let mut walk = Walk::new(problem, board);
        if reversed {
            walk.moves.reverse();
        }
        let (rules, terrain, floors) = (&problem.rules, walk.terrain(), walk.floors);
        let mut deadlines = walk.deadlines(&terrain);
        if let Self::Leaks = self {
            let mut bare = board.clone();
            let walls = bare.cells.iter_mut().filter(|it| !floors.has(**it));
            walls.for_each(|wall| *wall = rules.open[0]);
            let sooner = Walk::new(problem, &bare).deadlines(&terrain);
            deadlines
                .iter_mut()
                .zip(sooner)
                .for_each(|(it, sooner)| *it = sooner.min(*it));
        }
        let rule: &dyn Rule = match rules.one_off {
            Some(OneOff::Turns) => &Turns(floors),
            Some(OneOff::Shield) => &Shield(floors, board.k),
            Some(OneOff::Runs) => &Runs(floors, board.k),
            _ if !rules.hazard.is_empty() => &Race(&deadlines),
            _ => &Mixed::new(rules, board, &terrain),
        };
        let spots =
            |cells: Vec<usize>| Vec::from_iter(cells.into_iter().map(|it| terrain.spot(it)));
        let (starts, goals) = (spots(walk.starts()), spots(walk.goals()));
        // One bit more than the rule needs leaves room to add up.
        let bits = rules.states(board.k).next_power_of_two().ilog2() + 1;
        let flawed = Flawed {
            rule,
            flaw: self,
            most: (1 << bits) - 1,
            seen: RefCell::default(),
        };
        let last = States::new(&terrain, flawed, bits)
            .find(&starts, |it| goals.contains(&(it.state >> bits)))?;
        let cost = last.cost as usize + usize::from(rules.goals == Places::Outside);
        (cost <= walk.reach()).then(|| cost + walk.start_cost())
    }
}

struct Flawed<'a> {
    rule: &'a dyn Rule,
    flaw: Flaw,
    /// The greatest memory that fits in a state.
    most: usize,
    seen: RefCell<HashSet<(usize, usize)>>,
}

impl Rule for Flawed<'_> {
    fn step(&self, mut step: Try) -> Outcome {
        let is_new = |spot, kept| self.seen.borrow_mut().insert((spot, kept));
        match self.flaw {
            Flaw::MarksEarly if !is_new(step.spot, step.memory) => return None,
            Flaw::WinsTies => step.spent = step.spent.saturating_sub(1),
            _ => {}
        }
        let (spot, mut memory, cost) = self.rule.step(step)?;
        match self.flaw {
            Flaw::Forgets(kept) if !is_new(spot, kept(memory)) => return None,
            Flaw::MarksBothEnds if !(is_new(spot, memory) | is_new(step.spot, memory)) => {
                return None;
            }
            Flaw::IdlesOnFloor(floor) if step.to == floor => memory = step.memory,
            Flaw::AddsUp if memory >= step.memory => {
                memory = self.most.min(memory + step.memory.saturating_sub(1));
            }
            _ => {}
        }
        Some((spot, memory, cost))
    }

    fn first_memory(&self, symbol: Symbol) -> usize {
        self.rule.first_memory(symbol)
    }

    fn pricing(&self) -> Pricing {
        self.rule.pricing()
    }
}
