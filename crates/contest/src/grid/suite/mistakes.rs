//! Weakened copies of a problem's rules and search, which tell a strong board from a weak one.

use super::flaws::Flaw;
use crate::grid::{
    board::{Board, Symbol},
    description::{Amount, Costs, Description, Field, Moves, Next, OneOff, Question, Rules},
    regions,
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
            let distances = walk.distance_map().into_iter().flatten();
            Some(match question {
                Question::Distances => {
                    distances.fold(0_usize, |sum, it| sum.saturating_add(1 + it as usize))
                }
                _ => distances.count(),
            })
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
