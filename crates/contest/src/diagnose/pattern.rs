//! What the failing mazes have in common, where no model of the program fits.

use maze_solvers::Size;

use super::observation::Sample;
use crate::{MazeProblem, Solution};

/// So few failures can share a trait by chance.
const CHANCE: usize = 2;
/// With fewer passes, what they lack says nothing.
const ENOUGH_PASSES: usize = 10;

/// A trait of every failure, which the passes lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The path is right for this many moves, and ends there.
    CutOff(usize),
    /// The program denies every path.
    NeverFindsPath,
    /// The maze is not the first of its input.
    LaterMazes,
    /// The start is the goal.
    StartIsGoal,
    /// There is no path.
    NoPath,
    /// The path has more moves than this.
    LongPaths(usize),
    /// The maze has more cells than this.
    LargeMazes(usize),
    /// The maze is not square.
    NotSquare,
}

pub(super) fn find(problem: &MazeProblem, samples: &[Sample<'_>]) -> Option<Pattern> {
    let (passed, failed): (Vec<&Sample>, Vec<&Sample>) = samples.iter().partition(|it| it.passed);
    let all_have = |has_trait: &dyn Fn(&Sample) -> bool| failed.iter().all(|it| has_trait(it));
    let separates = |has_trait: &dyn Fn(&Sample) -> bool| {
        all_have(has_trait) && !passed.iter().any(|it| has_trait(it))
    };
    let moves = |sample: &Sample| sample.right.paths().first().map(|path| path.len());
    let cut_after = |sample: &Sample| sample.said.as_ref()?.cut_after;
    if let [first, _, ..] = failed[..]
        && let Some(kept) = cut_after(first)
        && all_have(&|it| cut_after(it) == Some(kept))
        && passed.iter().all(|sample| moves(sample) <= Some(kept))
    {
        return Some(Pattern::CutOff(kept));
    }
    let is_beyond_chance = failed.len() > CHANCE;
    if is_beyond_chance
        && all_have(&|it| it.said.as_ref().is_some_and(|said| said.denies))
        && !samples.iter().any(|it| it.finds_path(problem))
    {
        return Some(Pattern::NeverFindsPath);
    }
    if passed.len() < ENOUGH_PASSES {
        return None;
    }
    if failed.len() > 1 && all_have(&|it| it.is_later) {
        return Some(Pattern::LaterMazes);
    }
    if separates(&|it| it.puzzle.ends.start == it.puzzle.ends.goal) {
        return Some(Pattern::StartIsGoal);
    }
    if separates(&|it| *it.right == Solution::NoPath) {
        return Some(Pattern::NoPath);
    }
    let longest_passed = passed.iter().filter_map(|it| moves(it)).max()?;
    if separates(&|it| moves(it) > Some(longest_passed)) && longest_passed >= 100 {
        return Some(Pattern::LongPaths(longest_passed));
    }
    let size = |sample: &Sample| sample.puzzle.size();
    let largest_passed = passed.iter().map(|it| size(it).area()).max()?;
    if is_beyond_chance && separates(&|it| size(it).area() > largest_passed) {
        return Some(Pattern::LargeMazes(largest_passed));
    }
    let is_square = |Size { rows, cols }| rows == cols;
    let squares = samples.iter().filter(|it| is_square(size(it))).count();
    (failed.len() > passed.len() / 2 && squares > 10 && all_have(&|it| !is_square(size(it))))
        .then_some(Pattern::NotSquare)
}
