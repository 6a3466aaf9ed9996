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

use maze_solvers::Order;

use self::context::{Context, Proposals, unused_functions};
pub use self::edit::{Change, Edit, Slip, delete, replace, spliced};
use crate::{
    facts::Facts,
    syntax::{Kind, Node, Tree, Variables},
};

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
    idioms::shared_counters,
    sizes::arrays,
    sizes::infinities,
    sizes::first_values,
    sizes::least_so_far,
];

/// Every edit that a rule proposes, likeliest first.
pub fn propose(tree: &Tree<'_>, problem: &Facts, wrong_orders: &[Order]) -> Vec<Edit> {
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
    // The name that was meant is most often one that the source now hardly uses.
    let uses = |name: &str| tree.all(Kind::Name).filter(|it| it.text() == name).count();
    edits.sort_by_cached_key(|it| {
        let uses = it.renames_once().then(|| uses(&it.changes[0].1));
        (it.slip, uses.unwrap_or(usize::MAX))
    });
    let mut seen = HashSet::new();
    // A compiler reports an unknown name once a function, so each such edit would cost a build.
    let is_in_scope =
        |(span, code): &Change| tree.is_python() || !context.variables.is_out_of_scope(code, span);
    edits.retain(|edit| {
        edit.is_sound(tree.source)
            && edit.changes.iter().all(is_in_scope)
            && !repeats_a_part(tree, edit)
            && seen.insert(edit.applied(tree.source))
    });
    edits
}

/// As in `x < n && x < n` or `is_inside(x, x)`. Such an edit may pass, but only because it takes a
/// test away.
fn repeats_a_part(tree: &Tree<'_>, edit: &Edit) -> bool {
    let is_chain = |it: &Node<'_>| matches!(it.operator(), "&&" | "||" | "and" | "or");
    let is_test = |it: &Node<'_>| it.parent().as_ref().is_some_and(is_chain);
    let repeats = |part: Node<'_>, others: Vec<Node<'_>>| {
        let is_within =
            |(span, _): &Change| part.span().start <= span.start && span.end <= part.span().end;
        edit.changes.iter().all(is_within) && {
            let edited = spliced(tree.source, part.span(), edit.changes.to_vec());
            others.iter().any(|it| it.text() == edited)
        }
    };
    let place = tree.at(edit.offset());
    let repeats_test = place.ancestors().find(is_test).is_some_and(|test| {
        let chain = test.ancestors().take_while(is_chain).last().unwrap_or(test);
        repeats(test, chain.descendants().filter(is_test).collect())
    });
    let arguments = place
        .parent()
        .filter(|it| it.is(Kind::Arguments) && place.is(Kind::Name));
    repeats_test || arguments.is_some_and(|it| repeats(place, it.parts()))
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
