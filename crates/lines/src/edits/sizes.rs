//! Arrays, limits and types of the wrong size, and variables that are never set.

use std::{collections::BTreeMap, ops::Range};

use super::{
    context::{Context, Proposals},
    edit::{Change, Slip, replace},
};
use crate::{
    landmarks::reads_input,
    syntax::{Kind, Node},
};

/// Room for a border of cells, and for counting from 1.
const MARGIN: usize = 5;

/// The number that `size` is written as or defined as, and where that stands.
fn literal<'a>(context: &Context<'a>, size: Node<'a>) -> Option<(Range<usize>, usize)> {
    let named = |it: &Node<'a>| {
        it.declared_name()
            .is_some_and(|name| name.text() == size.text())
    };
    let definitions = context
        .tree
        .all(Kind::Macro)
        .chain(context.tree.all(Kind::Declarator));
    let value = match size.kind() {
        Kind::Name => definitions.filter(named).find_map(|it| it.child("value"))?,
        _ => size,
    };
    let text = value.text().trim_start();
    let digits = text.split([' ', '\t', '/']).next()?;
    let start = value.span().end - text.len();
    Some((
        start..start + digits.len(),
        digits.parse::<f64>().ok()? as usize,
    ))
}

pub fn arrays(context: &Context<'_>, edits: &mut Proposals) {
    resized(
        context,
        Slip::TooSmall,
        |size, wanted| size < wanted + 2,
        edits,
    );
    resized(
        context,
        Slip::TooLarge,
        |size, wanted| size > 2 * (wanted + MARGIN),
        edits,
    );
}

/// Gives each dimension that `is_wrong` for the largest maze the size that this wants.
fn resized(
    context: &Context<'_>,
    slip: Slip,
    is_wrong: fn(usize, usize) -> bool,
    edits: &mut Proposals,
) {
    let most = context.problem.largest;
    let side = most.rows.max(most.cols);
    // Like arrays are wrong alike, so those of one size are changed together.
    let mut arrays: BTreeMap<Vec<usize>, Vec<Change>> = BTreeMap::new();
    let is_outermost = |it: &Node<'_>| {
        it.parent().is_some_and(|parent| {
            !parent.is(Kind::Dimension)
                && parent.children().find(|it| it.is(Kind::Dimension)) == Some(*it)
                || it.child("declarator").is_some() && !parent.is(Kind::Dimension)
        })
    };
    for array in context.tree.all(Kind::Dimension).filter(is_outermost) {
        let dimensions = match array.child("declarator") {
            Some(_) => Vec::from_iter(array.all(Kind::Dimension).filter_map(|it| it.child("size")))
                .into_iter()
                .rev()
                .collect(),
            None => Vec::from_iter(
                array
                    .parent()
                    .into_iter()
                    .flat_map(Node::children)
                    .filter(|it| it.is(Kind::Dimension))
                    .flat_map(Node::parts),
            ),
        };
        let sizes: Vec<_> = dimensions
            .iter()
            .filter_map(|&it| literal(context, it))
            .collect();
        let is_table = array.parent().is_some_and(|it| {
            it.child("value")
                .is_some_and(|it| it.parts().len() > 1 || it.is(Kind::Text))
        });
        // One dimension holds rows, or a cell each; so does the first of two, if the second is short.
        let is_list = sizes.get(1).is_none_or(|second| second.1 <= 4 && side > 5);
        let holds_rows = array
            .declared_name()
            .and_then(|it| context.variables.find(it.text(), it))
            .is_some_and(|it| it.rank == 2);
        let wanted = if is_list && (sizes.len() > 1 || !holds_rows) {
            most.area()
        } else {
            side
        };
        let wrong = sizes
            .iter()
            .take(if is_list { 1 } else { 2 })
            .filter(|(_, size)| is_wrong(*size, wanted) && !is_table);
        let changes = wrong.map(|(span, _)| (span.clone(), (wanted + MARGIN).to_string()));
        arrays
            .entry(sizes.iter().map(|it| it.1).collect())
            .or_default()
            .extend(changes);
    }
    let distinct = |changes: Vec<Change>| {
        let by_place: BTreeMap<_, _> = changes
            .into_iter()
            .rev()
            .map(|it| (it.0.start, it))
            .collect();
        by_place.into_values()
    };
    for changes in arrays.values() {
        edits.add_all(slip, distinct(changes.clone()));
    }
    edits.add_all(slip, distinct(arrays.into_values().flatten().collect()));
}

/// A number that stands for "further than any path", and is not.
pub fn infinities(context: &Context<'_>, edits: &mut Proposals) {
    let longest = context.problem.largest.area();
    let mut by_value: BTreeMap<usize, Vec<Change>> = BTreeMap::new();
    let numbers = context
        .tree
        .all(Kind::Number)
        .filter(|it| it.within(Kind::Dimension).is_none());
    let is_size = |name: &Node<'_>| {
        context
            .tree
            .all(Kind::Dimension)
            .any(|it| it.all(Kind::Name).any(|it| it.text() == name.text()))
    };
    let constants = context
        .tree
        .all(Kind::Macro)
        .filter_map(Node::declared_name)
        .filter(|it| !is_size(it));
    let is_plain = |it: &Node<'_>| {
        it.parent()
            .filter(|it| it.is(Kind::Declarator))
            .and_then(Node::declared_name)
            .is_none_or(|it| !is_size(&it))
    };
    for (span, value) in numbers
        .filter(is_plain)
        .chain(constants)
        .filter_map(|it| literal(context, it))
    {
        if (99..longest).contains(&value) {
            by_value
                .entry(value)
                .or_default()
                .push((span, (longest + MARGIN).to_string()));
        }
    }
    by_value
        .into_values()
        .for_each(|it| edits.add_all(Slip::TooSmall, it));
    for variable in context.variables.iter().filter(|it| {
        it.rank > 0 && ["short", "byte", "bool", "unsigned char"].contains(&it.base_type)
    }) {
        let declaration = variable
            .name
            .within(Kind::Declaration)
            .filter(|_| context.is_c_family());
        edits.add_all(
            Slip::TooSmall,
            declaration
                .and_then(|it| it.child("type"))
                .map(|it| replace(it, "int")),
        );
    }
}

pub fn first_values(context: &Context<'_>, edits: &mut Proposals) {
    let unset = context
        .variables
        .iter()
        .filter(|it| it.lacks_value && context.is_c_family());
    for variable in unset.filter(|it| ["int", "bool", "char", "long long"].contains(&it.base_type))
    {
        let declaration = variable.name.within(Kind::Declaration);
        let Some(declarator) =
            declaration.and_then(|it| it.children().find(|it| it.holds(variable.name)))
        else {
            continue;
        };
        let mut uses = variable
            .name
            .function()
            .all(Kind::Name)
            .filter(|it| it.text() == variable.name.text())
            .skip(1);
        let is_set = |it: Node<'_>| {
            (it.role() == "left" && it.parent().is_some_and(|it| it.operator() == "="))
                || it
                    .statement()
                    .is_some_and(|it| it.is(Kind::Statement) && reads_input(it))
        };
        if uses.next().is_some_and(|first| !is_set(first)) {
            let zero = if variable.rank == 0 { "0" } else { "{0}" };
            edits.add(
                Slip::Unset,
                replace(declarator, format!("{} = {zero}", declarator.text())),
            );
        }
    }
}

/// The least length so far starts at 0, so that no path is ever shorter.
pub fn least_so_far(context: &Context<'_>, edits: &mut Proposals) {
    let is_least = |it: &Node<'_>| {
        it.calls(&["min"]) || (it.is(Kind::Binary) && ["<", ">"].contains(&it.operator()))
    };
    for update in context.code(Kind::Assign) {
        let tests = update
            .descendants()
            .chain(update.within(Kind::If).and_then(Node::condition));
        let target = update.child("left").filter(|target| {
            let names_it = |it: Node<'_>| it.all(Kind::Name).any(|it| it.text() == target.text());
            tests.clone().filter(is_least).any(names_it)
        });
        let Some(name) = target
            .and_then(|it| context.variables.find(it.text(), it))
            .map(|it| it.name)
        else {
            continue;
        };
        let given = name
            .parent()
            .filter(|it| matches!(it.kind(), Kind::Declarator | Kind::Assign));
        let far = (context.problem.largest.area() + MARGIN).to_string();
        match given.and_then(|it| it.child("value").or(it.child("right"))) {
            Some(value) if value.text() == "0" => edits.add(Slip::Unset, replace(value, far)),
            Some(_) => {}
            None => edits.add(
                Slip::Unset,
                replace(name, format!("{} = {far}", name.text())),
            ),
        }
    }
}
