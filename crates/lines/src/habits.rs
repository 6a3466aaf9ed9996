//! The line that does what a program's answers show, where no small edit mends it.

use std::sync::Arc;

use maze_contest::{Case, Reason, diagnose::Search, problem::Field};
use maze_grading::{Cause, Verdict, judge_case};

use crate::{
    finding::Habit,
    landmarks,
    subject::{MissingCase, Subject},
    syntax::{Kind, Node, Tree, Variables},
};

pub fn find<'a>(subject: Subject<'_>, tree: &'a Tree<'a>) -> Option<(Node<'a>, Habit)> {
    let wants_spaces =
        |it: &Cause| matches!(it, Cause::Misreads { misreading, .. } if misreading.spaced);
    if subject.causes().any(wants_spaces) || reads_touching_digits(subject, tree) {
        return Some((landmarks::cell_reader(tree)?, Habit::ReadsRowAsNumber));
    }
    if passes_without_line_ends(subject) {
        return Some((landmarks::cell_reader(tree)?, Habit::ReadsLineEnds));
    }
    if let Some(test) = constant_assignment(tree) {
        return Some((test, Habit::AssignsInTest));
    }
    let failures = subject.smallest_failures();
    let reason = failures.first()?.1.reason()?;
    let is_whole = matches!(subject.report.causes.first(), Some(Cause::Answers(..)));
    if let Some(missing) = subject.missing_case() {
        // Where the same case makes it crash or loop, that has better evidence.
        let also_stops = is_whole && failures.iter().any(|it| it.1.reason().is_none());
        return forgetting(subject, tree, missing, reason).filter(|_| !also_stops);
    }
    // A model that fits only some failures may fit by another mistake's doing.
    let mut modelled = (subject.models().filter(|_| is_whole)).map(|it| searching(tree, it.search));
    let agreed = (modelled.next().flatten()).filter(|&first| modelled.all(|it| it == Some(first)));
    let loses_ties = |it: &(_, Verdict)| it.1 == Verdict::Wrong(Reason::NotSmallest);
    let is_unordered = failures.iter().all(loses_ties) && subject.wrong_orders().is_empty();
    agreed.or_else(|| {
        Some((
            landmarks::heap(tree).filter(|_| is_unordered)?,
            Habit::TiesInHeap,
        ))
    })
}

/// As in `if (found = 1)`, which no right program has a use for.
fn constant_assignment<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let is_constant = |it: Node<'_>| matches!(it.kind(), Kind::Number | Kind::Bool | Kind::Char);
    let mut tests = tree.all(Kind::If).filter_map(Node::condition);
    tests.find(|it| {
        it.is(Kind::Assign) && it.operator() == "=" && it.child("right").is_some_and(is_constant)
    })
}

/// Whether a program that seldom passes reads each cell as a number, where the cells touch.
fn reads_touching_digits<'a>(subject: Subject<'_>, tree: &'a Tree<'a>) -> bool {
    let touch = (subject.maze_problem()).is_some_and(|it| it.format.input.separator.is_empty());
    let variables = Variables::of(tree);
    let is_number = |cell: Node<'a>| {
        let (grid, indices) = cell.indexed();
        indices.len() == 2
            && variables
                .find(grid.text(), grid)
                .is_some_and(|it| it.base_type == "int")
    };
    let reads_numbers = |reader: Node<'a>| {
        ["cin", "%d", "nextInt"]
            .iter()
            .any(|it| reader.text().contains(it))
            && reader.all(Kind::Index).any(is_number)
    };
    touch
        && subject.report.failed() > subject.report.passed()
        && landmarks::cell_reader(tree).is_some_and(reads_numbers)
}

/// The line that makes a program search as its model does.
fn searching<'a>(tree: &'a Tree<'a>, search: Search) -> Option<(Node<'a>, Habit)> {
    let (line, habit) = match search {
        Search::FirstFound | Search::KeepsMarks => (landmarks::descent(tree), Habit::GoesDeep),
        Search::FromGoal => (landmarks::walk_back(tree), Habit::ChoosesFromGoal),
        Search::Without([_, _]) => (landmarks::recurrence(tree), Habit::FillsOneWay),
        _ => return None,
    };
    Some((line?, habit))
}

/// The line that should have met the `missing` case, whose smallest failure has this `reason`.
fn forgetting<'a>(
    subject: Subject<'_>,
    tree: &'a Tree<'a>,
    missing: MissingCase,
    reason: Reason,
) -> Option<(Node<'a>, Habit)> {
    let printings = landmarks::printings(tree);
    let problem = subject.maze_problem()?;
    let word = problem.format.output.no_path.as_deref();
    let denial = word.and_then(|word| printings.iter().rfind(|it| it.text().contains(word)));
    let denial = denial.map(|&it| it.within(Kind::If).unwrap_or(it));
    let is_on_neighbours = |test: &Node<'_>| {
        let loops = test.ancestors().filter(|it| it.is(Kind::Loop)).count();
        loops > usize::from(landmarks::descent(tree).is_none())
    };
    match missing {
        MissingCase::WalledStart => Some((landmarks::launch(tree)?, Habit::StartsOnWall)),
        MissingCase::WalledGoal => Some((landmarks::goal_test(tree)?, Habit::EndsOnWall)),
        MissingCase::StartIsGoal => match landmarks::goal_test(tree).filter(is_on_neighbours) {
            Some(test) => Some((test, Habit::TestsOnlyNeighbours)),
            None if reason == Reason::SaysUnreachable => Some((denial?, Habit::DeniesEmptyPath)),
            None => None,
        },
        MissingCase::NoPath => match denial {
            Some(test) => Some((test, Habit::MissesNoPath)),
            None if tree.source.contains(word?) && word != Some("-1") => None,
            None if reason == Reason::Empty => {
                Some((landmarks::after_search(tree)?, Habit::EndsSilently))
            }
            None => Some((*printings.last()?, Habit::PrintsAnyway)),
        },
    }
}

/// Whether the failures are right once the rows of their mazes follow one another on one line.
fn passes_without_line_ends(subject: Subject<'_>) -> bool {
    let flattened = |case: &Case| {
        let mazes = case.mazes()?;
        let problem = mazes.problem.changed(|it| {
            let grids = it
                .format
                .input
                .lines
                .iter_mut()
                .flatten()
                .filter(|it| **it == Field::Grid);
            grids.for_each(|it| *it = Field::FlatGrid);
        });
        let text = problem.ok()?.write_input(&mazes.input);
        Some(Arc::new(Case {
            text,
            ..case.clone()
        }))
    };
    let failures = subject
        .verdicts()
        .filter(|it| !it.1.means_right())
        .map(|it| it.0);
    let is_right = |case: &Arc<Case>| {
        flattened(case).is_some_and(|it| judge_case(subject.program, &it).passed())
    };
    subject.report.failed() > subject.report.passed() && failures.step_by(5).take(4).all(is_right)
}
