//! Why a program runs into a limit, or off its stack.

use std::sync::Arc;

use maze_contest::{Case, general::Inputs};
use maze_grading::{Verdict, judge_case};
use maze_runner::{Dialect, Flavour};

use crate::{
    budget::{self, Baseline},
    edits::{Change, delete, replace, spliced},
    finding::{Evidence, Finding, Symptom},
    harness::Harness,
    landmarks::{prints, reads_input},
    profile,
    subject::Subject,
    syntax::{Kind, Node, Tree},
};

/// The lines that look like copies, and are each tried with a build.
const MOST_COPIES: usize = 3;

pub fn find(subject: Subject<'_>, tree: &Tree<'_>, harness: &Harness) -> Option<Finding> {
    let mut failures = subject.smallest_failures().into_iter();
    let (case, verdict) = failures.find(|it| it.1.reason().is_none())?;
    let (lines, symptom) = match Baseline::measure(harness, case).runaway {
        // Of an input that nothing describes, we cannot say how many steps it deserves.
        Some(_) if case.problem().inputs() == Inputs::Any => return None,
        Some(counts) => profile::runaway(tree, &counts, case, ends_among_choices(subject))?,
        None if verdict == Verdict::RuntimeError => return None,
        None => (vec![costly_copy(subject, tree, case)?], Symptom::CopiesPath),
    };
    Some(Finding {
        lines,
        evidence: Evidence::Profile(symptom),
        case: Some(case.clone()),
    })
}

/// Whether the program finds a way through some maze that has a choice of paths.
fn ends_among_choices(subject: Subject<'_>) -> bool {
    let has_choices = |case: &Case| {
        case.mazes()
            .is_some_and(|it| budget::backtracking(it) > 4 * budget::open_cells(case))
    };
    (subject.verdicts())
        .any(|(case, it)| it.shows_understanding() && budget::is_light(case) && has_choices(case))
}

/// The line that copies a path, and without which the program keeps to its limits on `case`.
fn costly_copy(subject: Subject<'_>, tree: &Tree<'_>, case: &Arc<Case>) -> Option<usize> {
    let ends_without = |changes: &[Change]| {
        let source = spliced(tree.source, 0..tree.source.len(), changes.to_vec());
        let program = subject.program.rebuilt(source, Flavour::Usual)?.ok()?;
        let verdict = judge_case(&program, case).verdict();
        (verdict.means_right() || verdict.reason().is_some())
            .then(|| tree.line_of(changes[0].0.start))
    };
    // Each of four copied blocks makes the same copy.
    let removals = copies(tree);
    let alike = removals.chunk_by(|a, b| a.1 == b.1);
    alike.take(MOST_COPIES).find_map(ends_without)
}

/// For each place that seems to copy a path at each step, the change that leaves the path as it is.
fn copies<'a>(tree: &'a Tree<'a>) -> Vec<Change> {
    let is_text = |name: Node<'_>| {
        let declared = tree.all(Kind::Declaration).chain(tree.all(Kind::Parameter));
        let mut texts = declared.filter(|it| {
            it.child("type")
                .is_some_and(|it| it.text().to_lowercase().ends_with("string"))
        });
        texts.any(|it| it.all(Kind::Name).any(|it| it.text() == name.text()))
    };
    let is_step = |it: &Node<'_>| {
        matches!(
            it.kind(),
            Kind::List | Kind::Text | Kind::Char | Kind::Index | Kind::Call
        )
    };
    let is_repeated = |node: &Node<'_>| {
        node.within(Kind::Loop).is_some()
            || node
                .within(Kind::Arguments)
                .is_some_and(|it| it.function().parent().is_some())
    };
    // Python has no types, so there a path is what is no number, and is added to something.
    let path_in = |join: Node<'a>| {
        let parts = join.parts();
        let is_path = |it: &Node<'_>| match tree.is_python() {
            true => is_kept(join) && parts.iter().all(|it| !it.is(Kind::Number)),
            false => it.indexed().0.all(Kind::Name).last().is_some_and(is_text),
        };
        let is_target = |it: &Node<'_>| {
            join.parent()
                .and_then(|it| it.child("left"))
                .is_some_and(|target| target.text() == it.text())
        };
        let path = parts
            .iter()
            .copied()
            .filter(is_path)
            .min_by_key(|it| (!is_target(it), is_step(it)))?;
        Some(replace(join, path.text()))
    };
    let joins = tree
        .all(Kind::Binary)
        .filter(|it| it.operator() == "+" && is_repeated(it));
    let joins = joins.filter(|it| {
        it.statement()
            .is_some_and(|it| !prints(it) && !reads_input(it))
    });
    let is_at_front = |call: &Node<'_>| {
        call.arguments().len() > 1
            && (call.arguments()[0].text() == "0" || call.arguments()[0].calls(&["begin"]))
    };
    let prepends = tree
        .all(Kind::Call)
        .filter(|it| it.calls(&["insert", "add"]) && is_at_front(it) && is_repeated(it));
    let grows = |it: &Node<'_>| {
        tree.dialect == Dialect::Java
            && it.operator() == "+="
            && it.child("left").is_some_and(is_text)
            && is_repeated(it)
    };
    let statements = prepends
        .chain(tree.all(Kind::Assign).filter(grows))
        .filter_map(Node::statement);
    joins
        .filter_map(path_in)
        .chain(statements.map(delete))
        .collect()
}

/// Whether a sum is what is pushed last, or is stored where a part of it came from.
fn is_kept(join: Node<'_>) -> bool {
    let Some(parent) = join.parent() else {
        return false;
    };
    let is_last_pushed =
        parent.is(Kind::List) && parent.parts().len() > 2 && parent.parts().last() == Some(&join);
    let is_stored_back = |target: Node<'_>| {
        join.parts()
            .iter()
            .any(|it| it.indexed().0.text() == target.indexed().0.text())
    };
    let has_literal = join
        .parts()
        .iter()
        .any(|it| matches!(it.kind(), Kind::List | Kind::Text));
    is_last_pushed || has_literal || parent.child("left").is_some_and(is_stored_back)
}
