//! What the counts of each line show of a program that does not end in time.

use maze_contest::Case;

use crate::{
    budget::{MOST_BACKTRACKING, backtracking, open_cells},
    finding::Symptom,
    harness::Count,
    landmarks::PUSHES,
    syntax::{Kind, Node, Tree},
};

/// Backtracking makes a call for each of a cell's four moves, and we count a move there and back.
const CALLS_PER_MOVE: u64 = 8;

/// The line at which a program runs away on `case`, and how. `passes_others` tells whether it ends
/// rightly on some other maze that has a choice of paths.
pub fn runaway(
    tree: &Tree<'_>,
    counts: &[Count],
    case: &Case,
    passes_others: bool,
) -> Option<(Vec<usize>, Symptom)> {
    let end = counts.iter().map(|it| it.last).max()?;
    let live = counts.iter().filter(|it| it.last > end / 2 && it.times > 1);
    let live =
        Vec::from_iter(live.filter_map(|it| Some((tree.at(it.offset).statement()?, it.times))));
    let cells = open_cells(case);
    let own_code = |statement: Node<'_>, is_wanted: &dyn Fn(Node<'_>) -> bool| {
        let is_compound = matches!(statement.kind(), Kind::If | Kind::Loop);
        let code = if is_compound {
            statement.condition()
        } else {
            Some(statement)
        };
        code.is_some_and(|it| it.all(Kind::Call).any(is_wanted))
    };

    let recursions = live
        .iter()
        .filter(|(it, _)| own_code(*it, &|it| it.is_recursive()));
    if let Some(&(call, calls)) = recursions.max_by_key(|(_, times)| *times) {
        let case = case.mazes()?;
        let moves = backtracking(case);
        let symptom = match calls > CALLS_PER_MOVE * moves as u64 && moves < MOST_BACKTRACKING {
            true => Symptom::EndlessRecursion { calls, cells },
            false if passes_others && !case.problem.rules.question.is_exhaustive() => {
                Symptom::TriesEveryPath { calls, cells }
            }
            false => return None,
        };
        return Some((vec![call.line()], symptom));
    }

    // The outermost loop that still turns is the one that turns least.
    let loop_of = |it: Node<'_>| {
        if it.is(Kind::Loop) {
            Some(it.span().start)
        } else {
            it.within(Kind::Loop).map(|it| it.span().start)
        }
    };
    let loops = Vec::from_iter(
        live.iter()
            .filter_map(|(it, times)| Some((tree.at(loop_of(*it)?).statement()?, *times))),
    );
    let is_outermost = |each: Node<'_>| {
        loops
            .iter()
            .all(|(other, _)| *other == each || !other.holds(each))
    };
    let &(each, turns) = loops
        .iter()
        .filter(|(it, _)| is_outermost(*it))
        .min_by_key(|(_, times)| *times)?;
    let push = live.iter().find(|(it, times)| {
        each.holds(*it) && own_code(*it, &|it| it.calls(PUSHES)) && *times > 4 * cells as u64
    });
    let searches = each.all(Kind::Loop).count() > 1 || each.all(Kind::If).count() > 3;
    match push.filter(|_| searches) {
        Some(&(push, pushes)) => Some((
            vec![push.line(), each.line()],
            Symptom::PushesAgain { pushes, cells },
        )),
        None => (turns > 4 * cells as u64)
            .then(|| (vec![each.line()], Symptom::EndlessLoop { turns, cells })),
    }
}
