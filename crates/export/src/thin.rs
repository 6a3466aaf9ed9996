//! Choosing the cases to keep where a judge has no room for a whole suite.

use std::collections::{HashMap, HashSet};

use maze_contest::{MazeProblem, Puzzle, problem::Question};
use maze_solvers::Order;

use crate::case_files::CaseFiles;

/// `most` of `cases`, which are a built-in suite, in their order.
///
/// Of mazes, the extremes come first, then enough ties to fail every wrong order, and then the groups take
/// turns to give their largest case.
pub fn keep(most: usize, cases: Vec<CaseFiles>, problem: Option<&MazeProblem>) -> Vec<CaseFiles> {
    let mut ranked = problem.map_or_else(Vec::new, |it| extremes(&cases, it.rules.order));
    if let Some(problem) = problem.filter(|it| it.rules.question == Question::SmallestPath) {
        ranked.extend(ties(&cases, problem.rules.order));
    }
    let mut turns = HashMap::new();
    let mut by_turn = Vec::from_iter((0..cases.len()).rev().map(|index| {
        let turn = turns
            .entry(cases[index].group)
            .and_modify(|it| *it += 1)
            .or_insert(0);
        (*turn, index)
    }));
    by_turn.sort_unstable();
    ranked.extend(by_turn.into_iter().map(|(_, index)| index));

    let mut seen = HashSet::new();
    ranked.retain(|&index| seen.insert(index));
    ranked.truncate(most);
    let cases = cases.into_iter().enumerate();
    cases
        .filter_map(|(index, case)| ranked.contains(&index).then_some(case))
        .collect()
}

/// For each measure, the case that has the most of it.
fn extremes(cases: &[CaseFiles], order: Order) -> Vec<usize> {
    let measures: [&dyn Fn(&Puzzle) -> usize; 9] = [
        &|it| it.shortest(order).map_or(0, |path| path.len()),
        &|it| it.maze.count_open(),
        &|it| it.shortest(order).is_none().into(),
        &|it| (it.ends.start == it.ends.goal).into(),
        &|it| (!it.maze.is_open(it.ends.start)).into(),
        &|it| (!it.maze.is_open(it.ends.goal)).into(),
        &|it| it.size().rows / it.size().cols,
        &|it| it.size().cols / it.size().rows,
        &|it| usize::MAX - it.size().area(),
    ];
    let best = |measure: &dyn Fn(&Puzzle) -> usize| {
        (0..cases.len()).max_by_key(|&index| cases[index].puzzles.iter().map(measure).max())
    };
    measures.into_iter().filter_map(best).collect()
}

/// Small cases that together expose every other order, and every order applied from the goal.
fn ties(cases: &[CaseFiles], right: Order) -> Vec<usize> {
    let from_start = |puzzle: &Puzzle, order| puzzle.shortest(order);
    let from_goal = |puzzle: &Puzzle, order| {
        let back = maze_solvers::fast::solve(&puzzle.maze, puzzle.ends.swapped(), order)?;
        Some(back.backwards())
    };
    let mut ties = Vec::new();
    for order in Order::all() {
        for search in [from_start, from_goal] {
            let exposes = |&index: &usize| {
                let mut puzzles = cases[index].puzzles.iter();
                puzzles.any(|it| search(it, order) != it.shortest(right))
            };
            if !ties.iter().any(exposes) {
                ties.extend((0..cases.len()).find(exposes));
            }
        }
    }
    ties
}
