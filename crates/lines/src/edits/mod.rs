//! The small edits that are worth trying on a source.
//!
//! A rule looks at the tree and proposes edits. It need not be right, or even make code that
//! compiles: the trials decide. To add one, write a function and list it in [`RULES`].

mod conditions;
mod context;
mod directions;
mod edit;
mod ends;
mod idioms;
mod marks;
mod names;
mod printing;
mod reading;
mod sizes;
mod statements;
mod tokens;

use std::collections::{BTreeMap, HashSet};

use maze_contest::Problem;
use maze_solvers::Order;

use self::context::{Context, Proposals, unused_functions};
pub use self::edit::{Change, Edit, Slip, delete, replace, spliced};
use crate::syntax::{Node, Tree, Variables};

const RULES: &[fn(&Context<'_>, &mut Proposals)] = &[
    directions::tables,
    directions::copied_blocks,
    reading::formats,
    reading::line_ends,
    ends::misread,
    printing::separators,
    printing::last_turns,
    printing::terminators,
    tokens::symbols,
    tokens::operators,
    tokens::constants,
    tokens::off_by_one,
    tokens::loop_ranges,
    names::siblings,
    names::methods,
    names::swaps,
    conditions::dropped_parts,
    conditions::missing_parts,
    conditions::bounds_first,
    marks::marks,
    marks::resets,
    statements::missing,
    statements::undoings,
    statements::surplus,
    statements::sequence,
    statements::stale_values,
    idioms::python,
    idioms::python_containers,
    idioms::with_braces,
    idioms::exclusive_moves,
    sizes::arrays,
    sizes::infinities,
    sizes::first_values,
    sizes::least_so_far,
];

/// Every edit that a rule proposes, likeliest first.
pub fn propose(tree: &Tree<'_>, problem: &Problem, wrong_orders: &[Order]) -> Vec<Edit> {
    let context = Context {
        tree,
        variables: Variables::of(tree),
        unused: unused_functions(tree),
        problem,
        wrong_orders,
    };
    let mut proposals = Proposals::default();
    RULES.iter().for_each(|rule| rule(&context, &mut proposals));
    let mut edits = proposals.0;
    edits.extend(twins(tree, &edits));
    edits.sort_by_key(|edit| edit.slip);
    let mut seen = HashSet::new();
    // A compiler reports an unknown name once a function, so each such edit would cost a build.
    let is_in_scope =
        |(span, code): &Change| tree.is_python() || !context.variables.is_out_of_scope(code, span);
    edits.retain(|edit| {
        edit.is_sound(tree.source)
            && edit.changes.iter().all(is_in_scope)
            && !repeats_a_test(tree, edit)
            && seen.insert(edit.applied(tree.source))
    });
    edits
}

/// As in `x < n && x < n`. Such an edit may pass, but only because it takes a test away.
fn repeats_a_test(tree: &Tree<'_>, edit: &Edit) -> bool {
    let is_chain = |it: &Node<'_>| matches!(it.operator(), "&&" | "||" | "and" | "or");
    let is_test = |it: &Node<'_>| it.parent().as_ref().is_some_and(is_chain);
    let Some(test) = tree.at(edit.offset()).ancestors().find(is_test) else {
        return false;
    };
    if edit
        .changes
        .iter()
        .any(|(span, _)| span.end > test.span().end)
    {
        return false;
    }
    let edited = spliced(tree.source, test.span(), edit.changes.to_vec());
    let chain = test.ancestors().take_while(is_chain).last();
    chain.is_some_and(|it| {
        it.descendants()
            .filter(is_test)
            .any(|it| it.text() == edited)
    })
}

/// A slip in the row is often made again in the column: like edits on one line or the next, together.
fn twins(tree: &Tree<'_>, edits: &[Edit]) -> Vec<Edit> {
    let mut alike: BTreeMap<_, Vec<&Edit>> = BTreeMap::new();
    for edit in edits.iter().filter(|it| {
        matches!(
            it.slip,
            Slip::OffByOne | Slip::Operator | Slip::Constant | Slip::Symbol
        )
    }) {
        let shape = edit
            .changes
            .iter()
            .map(|(span, new)| difference(&tree.source[span.clone()], new));
        alike
            .entry((edit.slip, Vec::from_iter(shape)))
            .or_default()
            .push(edit);
    }
    let together = |group: &[&Edit]| {
        Edit::new(
            group[0].slip,
            group.iter().flat_map(|it| it.changes.clone()),
        )
    };
    let mut twins = Vec::new();
    for group in alike.values_mut() {
        group.sort_by_key(|it| it.offset());
        let line = |edit: &Edit| tree.line_of(edit.offset());
        for near in group
            .chunk_by(|a, b| line(b) <= line(a) + 2)
            .filter(|it| it.len() > 1)
        {
            twins.extend(near.windows(2).map(together));
            twins.push(together(near));
        }
    }
    twins
}

/// What is taken out and what is put in, where only an end differs.
fn difference<'a>(old: &'a str, new: &'a str) -> (&'a str, &'a str) {
    if let (Ok(old), Ok(new)) = (old.parse::<i64>(), new.parse::<i64>()) {
        return ("a number", if new < old { "less" } else { "more" });
    }
    match (new.strip_prefix(old), old.strip_prefix(new)) {
        (Some(added), _) => ("", added),
        (_, Some(removed)) => (removed, ""),
        _ => (old, new),
    }
}

#[cfg(test)]
mod tests;
