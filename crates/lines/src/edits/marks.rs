//! Cells that are not marked, not unmarked, or still marked from the maze before.

use std::collections::BTreeSet;

use maze_runner::Dialect;

use super::{
    context::{Context, Proposals, is_cell},
    edit::{Slip, after, before, delete, replace},
};
use crate::{
    landmarks::{PUSHES, reads_input},
    syntax::{Kind, Node, Variable},
};

/// The rows and columns that `node` speaks of: as indices, or as the first two things that it passes.
fn named_places(node: Node<'_>) -> Vec<[Node<'_>; 2]> {
    let indexed = node
        .all(Kind::Index)
        .filter(is_cell)
        .map(|it| it.indexed().1);
    let lists = node
        .descendants()
        .filter(|it| matches!(it.kind(), Kind::Arguments | Kind::List))
        .map(Node::parts);
    let is_coordinate = |it: &Node<'_>| {
        matches!(
            it.kind(),
            Kind::Name | Kind::Member | Kind::Number | Kind::Binary | Kind::Index
        )
    };
    let pairs = lists
        .chain(indexed)
        .filter_map(|it| it.first_chunk().copied());
    pairs
        .filter(|it: &[Node<'_>; 2]| it.iter().all(is_coordinate))
        .collect()
}

/// The cells that may be meant at `node`: those that it names, and then the nearest before it.
pub fn places<'a>(context: &Context<'a>, node: Node<'a>) -> Vec<[Node<'a>; 2]> {
    let mut others = named_places(node.function());
    others.retain(|it| it.iter().all(|&it| context.variables.can_name(it, node)));
    others.sort_by_key(|[row, _]| row.span().start.abs_diff(node.span().start));
    let mut seen = BTreeSet::new();
    let all = named_places(node)
        .into_iter()
        .chain(others)
        .filter(|[row, col]| context.are_alike(*row, *col));
    all.filter(|it| seen.insert(it.map(Node::text))).collect()
}

/// The values that mark a cell of `grid` or unmark it: those that the source gives, or the usual.
fn values<'a>(context: &Context<'a>, grid: &Variable<'a>) -> [Vec<String>; 2] {
    let problem = context.problem;
    let quoted = |symbol: char| format!("'{symbol}'");
    let (marks, blanks) = match grid.base_type {
        "bool" | "boolean" => (vec!["true".into()], vec!["false".into()]),
        "char" => (vec![quoted(problem.wall)], vec![quoted(problem.open)]),
        "int" | "short" => (vec!["1".into(), "0".into()], vec!["0".into(), "1".into()]),
        "" => (
            vec!["1".into(), "0".into(), quoted(problem.wall)],
            vec!["0".into(), quoted(problem.open)],
        ),
        _ => (Vec::new(), Vec::new()),
    };
    let is_assigned = |it: &Node<'a>| {
        it.child("left")
            .is_some_and(|it| it.indexed().0.text() == grid.name.text() && is_cell(&it))
    };
    let given = context
        .tree
        .all(Kind::Assign)
        .filter(is_assigned)
        .filter_map(|it| it.child("right"));
    let given = given.filter(|it| {
        matches!(
            it.kind(),
            Kind::Number | Kind::Bool | Kind::Char | Kind::Text
        )
    });
    [
        given
            .map(|it| it.text().to_owned())
            .take(1)
            .chain(marks)
            .collect(),
        blanks,
    ]
}

pub fn marks(context: &Context<'_>, edits: &mut Proposals) {
    let is_own = |call: &Node<'_>| {
        let mut functions = context
            .tree
            .all(Kind::Function)
            .filter_map(Node::declared_name);
        functions.any(|it| call.calls(&[it.text()]))
    };
    let calls = context
        .code(Kind::Call)
        .filter(|it| it.calls(PUSHES) || is_own(it))
        .filter_map(Node::statement);
    // A queue of one's own is pushed to by moving its tail on.
    let moves_tail =
        |it: &Node<'_>| it.within(Kind::If).is_some() && it.within(Kind::Loop).is_some();
    let tails = context
        .code(Kind::Update)
        .filter(moves_tail)
        .filter_map(Node::statement);
    marks_moved_to_push(context, edits);
    let mut statements = Vec::from_iter(calls.chain(tails.filter(|it| it.is(Kind::Statement))));
    // Marking the start is a smaller change than marking every cell in another way.
    statements.sort_by_key(|it| it.within(Kind::Loop).is_some());
    for statement in statements {
        let recurses = statement.all(Kind::Call).any(|it| it.is_recursive());
        let mut cells = places(context, statement);
        cells.truncate(2);
        let own = recurses.then(|| parameters(statement.function())).flatten();
        for [row, col] in cells.into_iter().chain(own).map(|it| it.map(Node::text)) {
            for [mark, unmark] in markings(context, statement, [row, col]) {
                // The cell that a call stands on is marked once, outside the loop over the moves.
                let is_own = own.is_some_and(|it| it.map(Node::text) == [row, col]);
                let outermost = statement
                    .ancestors()
                    .take_while(|it| *it != statement.function())
                    .filter(|it| it.is(Kind::Loop))
                    .last();
                let place = outermost.filter(|_| is_own).unwrap_or(statement);
                mark.iter()
                    .for_each(|it| edits.add(Slip::Mark, before(place, it)));
                for it in unmark
                    .iter()
                    .filter(|_| recurses && !place.is(Kind::Return))
                {
                    edits.add(Slip::Unmark, after(place, it));
                }
            }
        }
    }
}

/// For each grid or set, the statements that would mark the cell, and those that would unmark it.
fn markings<'a>(
    context: &Context<'a>,
    place: Node<'a>,
    [row, col]: [&str; 2],
) -> Vec<[Vec<String>; 2]> {
    let of_variable = |variable: &Variable<'a>| {
        let name = variable.name.text();
        let is_set = context.tree.is_python()
            && variable
                .name
                .statement()?
                .all(Kind::Call)
                .any(|it| it.calls(&["set"]));
        match variable.rank {
            2 => Some(values(context, variable).map(|all| {
                Vec::from_iter(all.iter().map(|it| format!("{name}[{row}][{col}] = {it}")))
            })),
            _ => is_set
                .then(|| ["add", "discard"].map(|it| vec![format!("{name}.{it}(({row}, {col}))")])),
        }
    };
    // To wall a cell up works too, but a grid of marks is what its author meant to use.
    let is_maze = |it: &&Variable<'a>| {
        context
            .tree
            .all(Kind::Name)
            .any(|name| name.text() == it.name.text() && name.statement().is_some_and(reads_input))
    };
    let (mazes, others): (Vec<_>, Vec<_>) = context.variables.visible_at(place).partition(is_maze);
    others
        .into_iter()
        .chain(mazes)
        .filter_map(of_variable)
        .collect()
}

fn parameters(function: Node<'_>) -> Option<[Node<'_>; 2]> {
    let list = function
        .descendants()
        .find(|it| it.role() == "parameters")?;
    let mut names = list
        .parts()
        .into_iter()
        .filter_map(Node::declared_name)
        .filter(|it| it.text() != "self");
    Some([names.next()?, names.next()?])
}

/// A mark that is made on leaving the queue, made on entering it instead.
fn marks_moved_to_push(context: &Context<'_>, edits: &mut Proposals) {
    for search in context.code(Kind::Loop).filter_map(|it| it.child("body")) {
        let pushes = search.all(Kind::Call).filter(|it| it.calls(PUSHES));
        let pushes = pushes
            .filter_map(Node::statement)
            .filter_map(|push| Some((push, places(context, push).first()?.map(Node::text))));
        let pushes = Vec::from_iter(pushes.filter(|it| it.0.parent() != Some(search)));
        for late in search
            .parts()
            .into_iter()
            .filter(|it| it.is(Kind::Statement))
        {
            let assignment = late
                .parts()
                .pop()
                .filter(|it| it.is(Kind::Assign) && !pushes.is_empty());
            if let Some((cell, value)) =
                assignment.and_then(|it| it.child("left").filter(is_cell).zip(it.child("right")))
            {
                let (grid, value) = (cell.indexed().0.text(), value.text());
                let marks = (pushes.iter()).map(|&(push, [row, col])| {
                    before(push, &format!("{grid}[{row}][{col}] = {value}"))
                });
                edits.add_all(Slip::Mark, marks.chain([delete(late)]));
            }
        }
    }
}

/// What lasts from one maze to the next, cleared for each.
pub fn resets(context: &Context<'_>, edits: &mut Proposals) {
    let reads_mazes = |it: &Node<'_>| it.within(Kind::Loop).is_none() && reads_input(*it);
    let bodies = context
        .tree
        .all(Kind::Loop)
        .filter(reads_mazes)
        .filter_map(|it| it.child("body"));
    for body in bodies.filter(|_| context.problem.may_hold_several) {
        let Some(&first) = body.parts().first().filter(|_| body.is(Kind::Block)) else {
            continue;
        };
        for variable in context
            .variables
            .visible_at(body)
            .filter(|it| !it.is_constant)
        {
            let name = variable.name.text();
            let clearings = match (variable.base_type, variable.rank, context.tree.dialect) {
                ("", ..) => vec![format!("{name}.clear()"), format!("{name} = 0")],
                ("int" | "bool" | "char", 1.., Dialect::C | Dialect::Cpp) => {
                    vec![format!("__builtin_memset({name}, 0, sizeof {name})")]
                }
                (_, 2, Dialect::Java) => vec![format!(
                    "{name} = new {}[{name}.length][{name}[0].length]",
                    variable.base_type
                )],
                ("int" | "long", 0, _) => vec![format!("{name} = 0")],
                ("bool" | "boolean", 0, _) => vec![format!("{name} = false")],
                _ => vec![format!("{name}.clear()")],
            };
            let has_memset =
                context.tree.source.contains("string") || context.tree.source.contains("stdc++");
            let plainly = |it: &String| {
                if has_memset {
                    it.replace("__builtin_", "")
                } else {
                    it.clone()
                }
            };
            clearings
                .iter()
                .for_each(|it| edits.add(Slip::Missing, before(first, &plainly(it))));
        }
    }
    // `sizeof` of the wrong thing clears too little.
    for call in context.code(Kind::Call).filter(|it| it.calls(&["memset"])) {
        if let [array, _, size] = call.arguments()[..] {
            edits.add(
                Slip::Idiom,
                replace(size, format!("sizeof({})", array.text())),
            );
        }
    }
}
