//! Tests that lack a part, have one too many, or have their parts in the wrong order.

use std::collections::BTreeSet;

use super::{
    context::{Context, Proposals, is_cell, operands},
    edit::{Slip, replace},
    marks::places,
};
use crate::{
    landmarks::reads_input,
    syntax::{Kind, Node},
};

/// Each test, as a chain of `and` or of `or`.
fn chains<'a>(context: &Context<'a>) -> Vec<(Node<'a>, &'static str, Vec<Node<'a>>)> {
    let tests = [Kind::If, Kind::Loop]
        .into_iter()
        .flat_map(|it| context.code(it))
        .filter_map(Node::condition);
    let returned = context.code(Kind::Return).filter_map(|it| it.parts().pop());
    let is_logic =
        |it: &Node<'_>| it.is(Kind::Binary) && ["&&", "||", "and", "or"].contains(&it.operator());
    let mut chains = Vec::new();
    for test in tests
        .filter(|it| !it.is(Kind::Bool))
        .chain(returned.map(Node::bare).filter(is_logic))
    {
        for operator in context.spelt(["&&", "||"], ["and", "or"]) {
            let parts = operands(test, operator);
            if parts.len() > 1 || !is_logic(&test) {
                chains.push((test, operator, parts));
            }
        }
    }
    chains
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a str>, operator: &str) -> String {
    Vec::from_iter(parts).join(&format!(" {operator} "))
}

pub fn dropped_parts(context: &Context<'_>, edits: &mut Proposals) {
    for (test, operator, parts) in chains(context) {
        for (at, part) in parts.iter().enumerate() {
            if !part.is(Kind::Binary) && !part.is(Kind::Unary) && !part.is(Kind::Update) {
                edits.add(
                    Slip::Operator,
                    replace(
                        *part,
                        format!("{}{}", context.spelt("!", "not "), part.text()),
                    ),
                );
            }
            let gone = match (parts.get(at + 1), at.checked_sub(1)) {
                (Some(next), _) => part.span().start..next.span().start,
                (None, Some(previous)) => parts[previous].span().end..part.span().end,
                (None, None) => continue,
            };
            edits.add(Slip::Condition, (gone, String::new()));
        }
        if parts.len() > 2 {
            let [and, or] = context.spelt(["&&", "||"], ["and", "or"]);
            let other = if operator == and { or } else { and };
            edits.add(
                Slip::Operator,
                replace(test, joined(parts.iter().map(|it| it.text()), other)),
            );
        }
    }
}

/// A cell is looked at before it is known to be in the maze.
pub fn bounds_first(context: &Context<'_>, edits: &mut Proposals) {
    for (test, operator, mut parts) in chains(context) {
        parts.sort_by_key(|it| it.all(Kind::Index).any(|it| is_cell(&it)));
        if !parts.is_sorted_by_key(|it| it.span().start) {
            edits.add(
                Slip::BoundsLast,
                replace(test, joined(parts.iter().map(|it| it.text()), operator)),
            );
        }
    }
}

/// A test of a cell forgets a border, the walls or the marks.
pub fn missing_parts(context: &Context<'_>, edits: &mut Proposals) {
    let sizes = size_names(context);
    for (test, operator, _) in chains(context) {
        // A chain of `and` lets a cell in, and one of `or` keeps it out.
        let admits = ["&&", "and"].contains(&operator);
        let sign = |admitting: &'static str, barring: &'static str| {
            if admits { admitting } else { barring }
        };
        let is_tested = |place: &[Node<'_>; 2]| {
            place
                .iter()
                .all(|it| test.descendants().any(|used| used.text() == it.text()))
        };
        let Some([row, col]) = places(context, test)
            .into_iter()
            .find(is_tested)
            .map(|it| it.map(Node::text))
        else {
            continue;
        };
        let mut bounds = vec![
            [sign(">=", "<"); 2].into_iter().zip(["0"; 2]),
            [sign(">=", "<"); 2].into_iter().zip(["1"; 2]),
        ];
        for &[rows, cols] in &sizes {
            bounds.extend(
                [sign("<", ">="), sign("<=", ">")].map(|it| [it; 2].into_iter().zip([rows, cols])),
            );
        }
        for pair in bounds {
            let tests = Vec::from_iter(
                [row, col]
                    .into_iter()
                    .zip(pair)
                    .map(|(at, (sign, end))| format!("{at} {sign} {end}")),
            );
            for added in [&tests[..], &tests[..1], &tests[1..]] {
                let all = added.iter().map(String::as_str).chain([test.text()]);
                edits.add(Slip::Condition, replace(test, joined(all, operator)));
            }
        }
        for part in cell_tests(context, test, [row, col], admits) {
            edits.add(
                Slip::Condition,
                replace(test, joined([test.text(), &part], operator)),
            );
        }
    }
}

/// What each grid may say of a cell that can be entered or, unless `admits`, of one that cannot.
fn cell_tests<'a>(
    context: &Context<'a>,
    place: Node<'a>,
    [row, col]: [&str; 2],
    admits: bool,
) -> Vec<String> {
    let (is, is_not) = if admits { ("==", "!=") } else { ("!=", "==") };
    let wall = context.problem.wall;
    let mut tests = Vec::new();
    for grid in context
        .variables
        .visible_at(place)
        .filter(|it| it.rank == 2)
    {
        let cell = format!("{}[{row}][{col}]", grid.name.text());
        let endings = match grid.base_type {
            "bool" | "boolean" => vec![format!("{is} false")],
            "char" => vec![format!("{is_not} '{wall}'"), format!("{is} 0")],
            "int" => vec![format!("{is} 0"), format!("{is} -1"), format!("{is} 1")],
            "" => vec![
                format!("{is} 0"),
                format!("{is} -1"),
                format!("{is_not} '{wall}'"),
            ],
            _ => Vec::new(),
        };
        tests.extend(endings.iter().map(|it| format!("{cell} {it}")));
    }
    tests
}

/// The pairs of names that may hold the rows and the columns: the first two that loops run up to.
fn size_names<'a>(context: &Context<'a>) -> BTreeSet<[&'a str; 2]> {
    let ends = context.tree.all(Kind::Loop).filter_map(|each| {
        let end = each
            .condition()
            .or(each.child("right"))?
            .descendants()
            .filter(|it| matches!(it.kind(), Kind::Name | Kind::Number))
            .last()?;
        Some((each, end.text())).filter(|_| reads_input(each))
    });
    let ends = Vec::from_iter(ends);
    let nested = ends
        .array_windows()
        .filter(|[outer, inner]| outer.0.holds(inner.0))
        .map(|[a, b]| [a.1, b.1]);
    let read = context
        .tree
        .all(Kind::Statement)
        .chain(context.tree.all(Kind::Declaration))
        .filter(|&it| reads_input(it));
    let read_together = read.filter_map(|statement| {
        let mut names = statement.all(Kind::Name).filter(|&it| {
            context.variables.find(it.text(), it).is_some() && context.is_integer(it)
        });
        let rows = names.next()?.text();
        Some([rows, names.next().map_or(rows, Node::text)])
    });
    nested.take(1).chain(read_together.take(1)).collect()
}
