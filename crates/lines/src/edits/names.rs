//! One name for another.

use std::collections::BTreeSet;

use maze_runner::Dialect;

use super::{
    context::{Context, Proposals, is_cell},
    edit::{Slip, replace, swap},
};
use crate::{
    landmarks::reads_input,
    syntax::{Kind, Node, Variable},
};

/// How many variables are tried in a place, besides those that are plainly its siblings.
const STRANGERS: usize = 3;

/// Names of the library that are taken for one another.
fn confused(dialect: Dialect) -> &'static [[&'static str; 2]] {
    match dialect {
        Dialect::C => &[],
        Dialect::Cpp => &[
            ["first", "second"],
            ["front", "back"],
            ["pop_front", "pop_back"],
            ["min", "max"],
        ],
        Dialect::Java => &[
            ["peek", "poll"],
            ["pollFirst", "pollLast"],
            ["removeFirst", "removeLast"],
            ["addFirst", "addLast"],
            ["offerFirst", "offerLast"],
            ["print", "println"],
            ["min", "max"],
        ],
        Dialect::Python => &[["pop", "popleft"], ["append", "appendleft"], ["min", "max"]],
    }
}

pub fn siblings(context: &Context<'_>, edits: &mut Proposals) {
    let variables = &context.variables;
    for name in context.code(Kind::Name) {
        if matches!(name.role(), "field" | "attribute") {
            let fields = variables.iter().filter(|it| it.is_field);
            let Some(own) = fields.clone().find(|it| it.name.text() == name.text()) else {
                continue;
            };
            let is_beside = |it: &&Variable<'_>| {
                it.is_like(own) && it.name.within(Kind::Class) == own.name.within(Kind::Class)
            };
            fields
                .filter(is_beside)
                .for_each(|it| edits.add(Slip::Name, replace(name, it.name.text())));
            continue;
        }
        let Some(own) = variables
            .find(name.text(), name)
            .filter(|it| it.name != name)
        else {
            continue;
        };
        let is_target = name.role() == "left"
            || name
                .parent()
                .is_some_and(|it| it.is(Kind::Update) || [">>", "&"].contains(&it.operator()));
        let fits = |it: &&Variable<'_>| {
            it.is_like(own)
                && it.name != own.name
                && !(is_target && it.is_constant)
                && it.name.statement() != name.statement().filter(|it| !it.is(Kind::Loop))
        };
        let mut others = Vec::from_iter(variables.visible_at(name).filter(fits));
        others.sort_by_key(|it| {
            (
                it.is_global(),
                it.name.span().start.abs_diff(name.span().start),
            )
        });
        let (close, strangers): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|it| are_siblings(own, it));
        for (slip, others) in [
            (Slip::Name, close),
            (
                Slip::OtherName,
                strangers.into_iter().take(STRANGERS).collect(),
            ),
        ] {
            others
                .iter()
                .for_each(|it| edits.add(slip, replace(name, it.name.text())));
        }
    }
    // The cell that is left for the cell that is entered, and the other way round.
    for cell in context.code(Kind::Index).filter(is_cell) {
        let (own, mut seen) = (cell.indexed().1, BTreeSet::new());
        for other in cell
            .function()
            .all(Kind::Index)
            .filter(is_cell)
            .map(|it| it.indexed().1)
        {
            let is_known = other.iter().all(|&it| variables.can_name(it, cell));
            if is_known && seen.insert([other[0].text(), other[1].text()]) {
                edits.add_all(
                    Slip::Name,
                    [0, 1].map(|at| replace(own[at], other[at].text())),
                );
            }
        }
    }
}

/// Whether two variables are declared side by side, or have all but a letter in common.
fn are_siblings(a: &Variable<'_>, b: &Variable<'_>) -> bool {
    let (x, y) = (a.name.text(), b.name.text());
    let is_one_apart =
        x.len() == y.len() && x.bytes().zip(y.bytes()).filter(|(a, b)| a != b).count() == 1;
    let is_part = x.ends_with(y) || y.ends_with(x) || x.starts_with(y) || y.starts_with(x);
    let (first, last) = (
        a.name.span().end.min(b.name.span().end),
        a.name.span().start.max(b.name.span().start),
    );
    let between = &a.name.tree().source[first..last.max(first)];
    let are_neighbours = between.matches([',', ';', '\n']).count() <= 1;
    is_part || are_neighbours || (is_one_apart && (x.len() > 1 || a.is_global() == b.is_global()))
}

pub fn methods(context: &Context<'_>, edits: &mut Proposals) {
    for name in context
        .code(Kind::Name)
        .filter(|&it| context.variables.find(it.text(), it).is_none())
    {
        let others = confused(context.tree.dialect)
            .iter()
            .filter(|it| it.contains(&name.text()))
            .flatten();
        others.for_each(|&it| edits.add(Slip::Name, replace(name, it)));
    }
}

/// Two neighbours in each other's place, or two siblings throughout a statement.
pub fn swaps(context: &Context<'_>, edits: &mut Proposals) {
    for list in [Kind::Arguments, Kind::List]
        .into_iter()
        .flat_map(|it| context.code(it))
    {
        let items = list.parts();
        let pairs = Vec::from_iter(
            items
                .array_windows()
                .filter(|[a, b]| context.are_alike(*a, *b)),
        );
        pairs
            .iter()
            .for_each(|&&[a, b]| edits.add_all(Slip::Name, swap(a, b)));
    }
    for cell in context.code(Kind::Index).filter(is_cell) {
        let indices = cell.indexed().1;
        edits.add_all(Slip::Name, swap(indices[0], indices[1]));
    }
    for join in context.code(Kind::Binary).filter(|it| it.operator() == "+") {
        if let [a, b] = join.parts()[..]
            && (context.tree.is_python() || !context.is_integer(a))
            && !b.is(Kind::Number)
        {
            edits.add_all(Slip::Sequence, swap(a, b));
        }
    }
    let statements = [Kind::Statement, Kind::Declaration, Kind::Return]
        .into_iter()
        .flat_map(|it| context.code(it));
    let conditions = [Kind::If, Kind::Loop]
        .into_iter()
        .flat_map(|it| context.code(it))
        .filter_map(Node::condition);
    let creations = context.code(Kind::Loop).filter(|it| {
        it.child("body")
            .is_some_and(|it| it.all(Kind::Loop).count() == 1)
    });
    for unit in statements.chain(conditions).chain(creations) {
        swap_throughout(context, unit, edits);
    }
}

fn swap_throughout<'a>(context: &Context<'a>, unit: Node<'a>, edits: &mut Proposals) {
    let is_sized = |it: &Node<'_>| {
        context.problem.fixed_size.is_some() && it.is(Kind::Number) && it.text().len() > 1
    };
    let uses = Vec::from_iter(
        unit.descendants()
            .filter(|it| it.is(Kind::Name) || is_sized(it)),
    );
    let firsts = uses
        .iter()
        .filter(|it| uses.iter().find(|other| other.text() == it.text()) == Some(it));
    let firsts = Vec::from_iter(firsts.copied());
    let variable = |name: Node<'a>| {
        context
            .variables
            .find(name.text(), name)
            .filter(|it| it.name != name || context.tree.is_python())
    };
    let mut swaps = Vec::new();
    for (at, &a) in firsts.iter().enumerate() {
        let is_pair = |&&b: &&Node<'a>| match (variable(a), variable(b)) {
            (Some(a), Some(b)) => {
                a.is_like(b) && a.is_constant == b.is_constant && are_siblings(a, b)
            }
            _ => is_sized(&a) && is_sized(&b),
        };
        for &b in firsts[at + 1..].iter().filter(is_pair) {
            let other = |it: &Node<'_>| {
                [(a, b), (b, a)]
                    .into_iter()
                    .find(|(from, _)| from.text() == it.text())
                    .map(|(_, to)| replace(*it, to.text()))
            };
            swaps.push(Vec::from_iter(uses.iter().filter_map(other)));
        }
    }
    for (at, first) in swaps.iter().enumerate() {
        edits.add_all(Slip::Name, first.clone());
        // Both ends may be read column first.
        for second in swaps[at + 1..].iter().filter(|_| reads_input(unit)) {
            edits.add_all(Slip::Name, first.iter().chain(second).cloned());
        }
    }
}
