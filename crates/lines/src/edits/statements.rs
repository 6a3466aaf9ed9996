//! Statements that are missing, surplus or misplaced.

use maze_runner::Dialect;

use super::{
    context::{Context, Proposals},
    edit::{Slip, after, before, delete, is_in_block, replace, separator, spliced, swap},
};
use crate::{
    landmarks::{PUSHES, reads_input},
    syntax::{Kind, Node},
};

fn ends_flow(statement: Node<'_>) -> bool {
    matches!(statement.kind(), Kind::Return | Kind::Jump)
}

/// The last statement that an `if`, a loop or a function governs.
pub fn last_of(compound: Node<'_>) -> Option<Node<'_>> {
    let body = compound.child("consequence").or(compound.child("body"))?;
    if body.is(Kind::Block) {
        body.parts().pop()
    } else {
        Some(body)
    }
}

pub fn missing(context: &Context<'_>, edits: &mut Proposals) {
    for look in context
        .code(Kind::Call)
        .filter(|it| it.calls(&["front", "top"]))
    {
        let mut later = look
            .statement()
            .and_then(Node::parent)
            .into_iter()
            .flat_map(Node::parts);
        let looks = later.rfind(|it| {
            !it.is(Kind::Loop)
                && !it.is(Kind::If)
                && it.all(Kind::Call).any(|it| it.text() == look.text())
        });
        if let Some((queue, statement)) = look.receiver().zip(looks) {
            edits.add(
                Slip::Missing,
                after(statement, &format!("{}.pop()", queue.text())),
            );
        }
    }
    for each in context.code(Kind::Loop) {
        // The head of a queue of one's own, or any other counter, never moves.
        let names = each
            .condition()
            .into_iter()
            .flat_map(|it| it.all(Kind::Name));
        let counters = names.filter(|&it| {
            context
                .variables
                .find(it.text(), it)
                .is_some_and(|it| !it.is_constant)
        });
        for (counter, last) in counters
            .filter(|&it| context.is_integer(it))
            .filter_map(|it| Some((it, last_of(each)?)))
        {
            if each.child("update").is_none() && !ends_flow(last) {
                edits.add(
                    Slip::Missing,
                    after(
                        last,
                        &format!("{}{}", counter.text(), context.spelt("++", " += 1")),
                    ),
                );
            }
        }
    }
    for test in context.code(Kind::If) {
        let Some(last) = last_of(test).filter(|&it| !ends_flow(it)) else {
            continue;
        };
        let returns = test
            .function()
            .all(Kind::Return)
            .map(|it| it.text().trim_end_matches(';'))
            .last();
        let is_void = test
            .function()
            .child("type")
            .map_or(test.function().parent().is_some(), |it| it.text() == "void");
        let returns = returns.or(is_void.then_some("return"));
        let jumps = ["break", "continue"]
            .into_iter()
            .filter(|_| test.within(Kind::Loop).is_some());
        jumps
            .chain(returns)
            .for_each(|it| edits.add(Slip::Missing, after(last, it)));
    }
    for jump in context.code(Kind::Jump) {
        let other = if jump.text().starts_with("break") {
            "continue"
        } else {
            "break"
        };
        edits.add(
            Slip::Operator,
            replace(jump, format!("{other}{}", context.spelt(";", ""))),
        );
    }
    for exit in context
        .code(Kind::Return)
        .filter(|it| it.within(Kind::Loop).is_some())
    {
        edits.add(
            Slip::Operator,
            replace(exit, context.spelt("continue;", "continue")),
        );
    }
    for statement in context.code(Kind::Statement) {
        let Some(value) = statement.parts().pop() else {
            continue;
        };
        let is_last = statement
            .parent()
            .is_some_and(|it| it.role() == "body" && it.parts().last() == Some(&statement));
        let is_unused = matches!(value.kind(), Kind::Index | Kind::Name | Kind::Member);
        let has_value = statement.function().parent().is_some()
            && statement
                .function()
                .child("type")
                .is_none_or(|it| it.text() != "void");
        let is_own = context.tree.all(Kind::Function).any(|it| {
            it.declared_name()
                .is_some_and(|name| value.calls(&[name.text()]))
                && it.child("type").is_none_or(|it| it.text() != "void")
        });
        // What a pure function returns is thrown away.
        if let Some(list) = value
            .arguments()
            .first()
            .filter(|_| value.calls(&["reversed", "sorted"]))
        {
            let method = if value.calls(&["sorted"]) {
                "sort"
            } else {
                "reverse"
            };
            edits.add(
                Slip::Idiom,
                replace(value, format!("{}.{method}()", list.text())),
            );
        }
        if has_value && (is_unused || (is_own && (is_last || context.tree.is_python()))) {
            edits.add(
                Slip::Missing,
                replace(statement, format!("return {}", statement.text())),
            );
        }
    }
    reversals(context, edits);
}

/// A search adds a step or counts one, and does not take it back when it backs out.
pub fn undoings(context: &Context<'_>, edits: &mut Proposals) {
    for function in context.tree.all(Kind::Function) {
        let descents = function.all(Kind::Call).filter(|it| it.is_recursive());
        let descents = Vec::from_iter(descents.filter_map(Node::statement));
        let Some(last) = last_of(function).filter(|_| !descents.is_empty()) else {
            continue;
        };
        for undoing in function.descendants().filter_map(|it| undoing(context, it)) {
            let at_end = if ends_flow(last) { before } else { after };
            edits.add(Slip::Unmark, at_end(last, &undoing));
            let descents = descents.iter().filter(|it| !ends_flow(**it));
            edits.add_all(Slip::Unmark, descents.map(|&it| after(it, &undoing)));
        }
    }
}

/// The statement that takes `step` back.
fn undoing<'a>(context: &Context<'a>, step: Node<'a>) -> Option<String> {
    if step.calls(PUSHES) {
        let path = step.receiver()?.text();
        return Some(match context.tree.dialect {
            Dialect::Java if step.calls(&["append"]) => {
                format!("{path}.setLength({path}.length() - 1)")
            }
            Dialect::Java => format!("{path}.remove({path}.size() - 1)"),
            _ if context.tree.is_python() || step.calls(&["push"]) => format!("{path}.pop()"),
            _ => format!("{path}.pop_back()"),
        });
    }
    let counter = *step.parts().first().filter(|it| it.is(Kind::Name))?;
    let is_shared =
        context.variables.find(counter.text(), counter)?.is_global() || context.tree.is_python();
    (is_shared && ["++", "+="].contains(&step.operator())).then(|| {
        match context.is_integer(counter) {
            true => format!("{}{}", counter.text(), context.spelt("--", " -= 1")),
            false => format!("{}.pop_back()", counter.text()),
        }
    })
}

/// A path that is collected from the goal, and never turned round.
fn reversals(context: &Context<'_>, edits: &mut Proposals) {
    for walk in context
        .code(Kind::Loop)
        .filter(|it| it.all(Kind::Loop).count() <= 2 && !reads_input(*it))
    {
        let pushed = walk
            .all(Kind::Call)
            .filter(|it| it.calls(PUSHES))
            .filter_map(Node::receiver);
        let grown = walk
            .all(Kind::Assign)
            .filter(|it| it.operator() == "+=")
            .filter_map(|it| it.child("left"));
        for path in pushed
            .chain(grown)
            .filter(|&it| context.tree.is_python() || !context.is_integer(it))
            .map(Node::text)
        {
            let declared = context
                .variables
                .find(path, walk)
                .map_or("", |it| it.base_type);
            let forms = match context.tree.dialect {
                Dialect::Python => Some(format!("{path} = {path}[::-1]")),
                Dialect::Java if declared == "String" => Some(format!(
                    "{path} = new StringBuilder({path}).reverse().toString()"
                )),
                Dialect::Java if declared.starts_with("StringB") => {
                    Some(format!("{path}.reverse()"))
                }
                Dialect::Java => declared
                    .contains("List")
                    .then(|| format!("java.util.Collections.reverse({path})")),
                _ => ["string", "vector"]
                    .iter()
                    .any(|it| declared.contains(it))
                    .then(|| format!("{path}.assign({path}.rbegin(), {path}.rend())")),
            };
            let has_algorithms = context.is_c_family()
                && ["algorithm", "stdc++"]
                    .iter()
                    .any(|it| context.tree.source.contains(it));
            let forms = forms.map(|it| {
                if has_algorithms {
                    format!("reverse({path}.begin(), {path}.end())")
                } else {
                    it
                }
            });
            forms
                .iter()
                .for_each(|it| edits.add(Slip::Missing, after(walk, it)));
        }
    }
}

pub fn surplus(context: &Context<'_>, edits: &mut Proposals) {
    let statements = [Kind::Statement, Kind::Jump, Kind::Return]
        .into_iter()
        .flat_map(|it| context.code(it));
    for statement in statements {
        // Java refuses a path on which a value is not returned, or not set.
        let is_needed = match statement.parts().pop() {
            Some(_) if statement.is(Kind::Return) => statement.within(Kind::If).is_none(),
            value => value.is_some_and(|it| context.is_set_late(it)),
        };
        if !is_needed {
            edits.add(Slip::Surplus, delete(statement));
        }
    }
}

/// Two neighbours in the wrong order, and a last statement that belongs outside its block or inside.
pub fn sequence(context: &Context<'_>, edits: &mut Proposals) {
    for block in context.tree.all(Kind::Block) {
        for &[a, b] in block.parts().array_windows() {
            match (a.kind(), b.kind()) {
                (Kind::Statement, Kind::Statement) => edits.add_all(Slip::Sequence, swap(a, b)),
                (Kind::Statement, Kind::Declaration | Kind::If | Kind::Loop) => {
                    edits.add_all(Slip::Sequence, [delete(a), after(b, a.text())]);
                    let body = b
                        .child("consequence")
                        .or(b.child("body"))
                        .filter(|it| it.is(Kind::Block));
                    if let Some(first) = body.and_then(|it| it.parts().first().copied()) {
                        edits.add_all(Slip::Sequence, [delete(a), before(first, a.text())]);
                    }
                }
                (Kind::If | Kind::Loop, Kind::Statement | Kind::Jump) => {
                    edits.add_all(Slip::Sequence, [delete(b), before(a, b.text())]);
                    if let Some(last) = last_of(a).filter(|&it| !ends_flow(it)) {
                        edits.add_all(Slip::Sequence, [delete(b), after(last, b.text())]);
                    }
                }
                _ => {}
            }
        }
    }
    for compound in [Kind::If, Kind::Loop]
        .into_iter()
        .flat_map(|it| context.code(it))
        .filter(|&it| is_in_block(it))
    {
        let is_movable =
            |it: &Node<'_>| it.is(Kind::Statement) || (context.tree.is_python() && ends_flow(*it));
        if let Some(last) = last_of(compound).filter(is_movable) {
            edits.add_all(Slip::Sequence, [delete(last), after(compound, last.text())]);
        }
    }
}

/// The row is changed, and the column is then looked up with the new row.
pub fn stale_values(context: &Context<'_>, edits: &mut Proposals) {
    fn assignment(statement: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
        let assignment = statement.parts().pop().filter(|it| it.is(Kind::Assign))?;
        assignment.child("left").zip(assignment.child("right"))
    }
    for block in context.tree.all(Kind::Block) {
        for &[a, b] in block.parts().array_windows() {
            let (Some((row, _)), Some((_, value))) = (assignment(a), assignment(b)) else {
                continue;
            };
            let old = format!("old_{}", row.text().replace(['.', '-', '>'], ""));
            let uses = Vec::from_iter(
                value
                    .descendants()
                    .filter(|it| it.text() == row.text() && it.kind() == row.kind())
                    .map(|it| replace(it, &old)),
            );
            if !uses.is_empty() && matches!(row.kind(), Kind::Name | Kind::Member) {
                let (gap, [kind, end]) = (separator(a), context.spelt(["int ", ";"], ["", ""]));
                let second = spliced(context.tree.source, b.span(), uses);
                let both = format!(
                    "{kind}{old} = {}{end}{gap}{}{gap}{second}",
                    row.text(),
                    a.text()
                );
                edits.add_all(Slip::Sequence, [delete(b), replace(a, both)]);
            }
        }
    }
}
