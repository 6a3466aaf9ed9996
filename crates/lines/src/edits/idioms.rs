//! The traps that each language sets.

use maze_runner::Dialect;

use super::{
    context::{Context, Proposals},
    edit::{Slip, before, is_in_block, point_at, replace},
};
use crate::syntax::{Kind, Node};

pub fn python(context: &Context<'_>, edits: &mut Proposals) {
    if !context.tree.is_python() {
        return;
    }
    for product in context.code(Kind::Binary).filter(|it| it.operator() == "*") {
        if let [list, count] = product.parts()[..]
            && let [row] = list.parts()[..]
            && list.is(Kind::List)
            && row.all(Kind::List).next().is_some()
        {
            edits.add(
                Slip::SharedRows,
                replace(
                    product,
                    format!("[{} for _ in range({})]", row.text(), count.bare().text()),
                ),
            );
        }
    }
    for call in context.code(Kind::Call) {
        match (
            call.callee().map(Node::text),
            &call.arguments()[..],
            call.child("arguments"),
        ) {
            (Some("pop"), [], Some(empty)) => edits.add(Slip::Idiom, replace(empty, "(0)")),
            // A list that goes on changing is stored, and not a copy of it.
            (Some("append"), &[list], _) if list.is(Kind::Name) => {
                edits.add(Slip::Idiom, replace(list, format!("{}[:]", list.text())))
            }
            (Some("heappush"), &[_, entry], _) => {
                for &[item, next] in entry.parts().array_windows() {
                    edits.add(
                        Slip::Idiom,
                        replace(item, entry.parts().last().unwrap_or(&next).text()),
                    );
                }
            }
            _ => {}
        }
    }
    for assignment in context.code(Kind::Assign) {
        let (function, target) = (assignment.function(), assignment.child("left"));
        let first = function
            .child("body")
            .and_then(|it| it.parts().first().copied());
        if let Some((first, name)) = first.zip(target.filter(|it| it.is(Kind::Name))) {
            let is_global = context
                .variables
                .iter()
                .any(|it| it.is_global() && it.name.text() == name.text());
            let declaration = format!(
                "{} {}",
                if is_global { "global" } else { "nonlocal" },
                name.text()
            );
            if is_global || function.within(Kind::Function).is_some() {
                edits.add_all(Slip::Idiom, [point_at(name), before(first, &declaration)]);
            }
        }
    }
    if let Some(call) = context.code(Kind::Call).find(|&it| it.is_recursive()) {
        let depth = 2 * context.problem.largest.area() + 1000;
        let definition = call
            .ancestors()
            .filter(|it| it.parent().is_some())
            .last()
            .unwrap_or(call);
        edits.add(
            Slip::TooSmall,
            before(
                definition,
                &format!("import sys; sys.setrecursionlimit({depth})"),
            ),
        );
    }
}

/// A cell is stored as a list and looked up as a tuple, or looked up in a list that grows long.
pub fn python_containers(context: &Context<'_>, edits: &mut Proposals) {
    let is_lookup = |it: &Node<'_>| ["in", "not in"].contains(&it.operator());
    for lookup in context.code(Kind::Binary).filter(is_lookup) {
        let [item, container] = lookup.parts()[..] else {
            continue;
        };
        let is_on_it = |call: &Node<'_>| {
            call.receiver()
                .is_some_and(|it| it.text() == container.text())
        };
        let appends = context
            .code(Kind::Call)
            .filter(|it| it.calls(&["append"]))
            .filter(is_on_it);
        for kind in ["tuple", "list"] {
            let converted = |it: Node<'_>| match it.arguments()[..] {
                [inner] if it.calls(&["tuple", "list"]) => {
                    replace(it, format!("{kind}({})", inner.text()))
                }
                _ => replace(it, format!("{kind}({})", it.text())),
            };
            edits.add_all(
                Slip::Idiom,
                appends.clone().flat_map(Node::arguments).map(converted),
            );
            edits.add(Slip::Idiom, converted(item));
        }
        let variable = context.variables.find(container.text(), container);
        let first_value = variable.and_then(|it| it.name.parent()?.child("right"));
        if let Some(list) = first_value.filter(|it| it.is(Kind::List)) {
            let adds = appends
                .filter_map(Node::callee)
                .map(|it| replace(it, "add"));
            let set = replace(list, format!("set({})", list.text()).replace("([])", "()"));
            edits.add_all(
                Slip::ScansList,
                [point_at(container), set].into_iter().chain(adds),
            );
        }
    }
}

/// The moves are chained by `else`, so only the first that is open is tried.
pub fn exclusive_moves(context: &Context<'_>, edits: &mut Proposals) {
    let word = context.spelt("else", "elif");
    for first in context.code(Kind::If).filter(|it| is_in_block(*it)) {
        let is_in_chain = |it: &Node<'_>| {
            let mut upwards = it.ancestors().take_while(|it| *it != first);
            it.text() == word && upwards.all(|it| !it.is(Kind::Block))
        };
        let unchained = |it: Node<'_>| match context.tree.is_python() {
            true => replace(it, "if"),
            false => (
                it.span().start
                    ..it.span().end
                        + usize::from(context.tree.source[it.span().end..].starts_with(' ')),
                String::new(),
            ),
        };
        let links = Vec::from_iter(first.all(Kind::Token).filter(is_in_chain).map(unchained));
        if let Some(last_three) = links.last_chunk::<3>() {
            edits.add_all(Slip::Idiom, last_three.clone());
        }
    }
}

/// A recursive function counts its moves in a global variable, which each deeper call changes.
pub fn shared_counters(context: &Context<'_>, edits: &mut Proposals) {
    for each in context
        .code(Kind::Loop)
        .filter(|it| it.all(Kind::Call).any(Node::is_recursive))
    {
        let first = each.child("initializer").or(each.child("init"));
        let is_global = |it: &Node<'_>| {
            context
                .variables
                .find(it.text(), *it)
                .is_some_and(|it| it.is_global())
        };
        if let Some(counter) = first.and_then(|it| it.child("left")).filter(is_global) {
            let start = counter.span().start;
            edits.add(Slip::Idiom, (start..start, "int ".into()));
        }
    }
}

pub fn with_braces(context: &Context<'_>, edits: &mut Proposals) {
    if context.tree.is_python() {
        return;
    }
    for compound in [Kind::If, Kind::Loop]
        .into_iter()
        .flat_map(|it| context.code(it))
    {
        let body = compound.child("consequence").or(compound.child("body"));
        edits.add_all(
            Slip::Idiom,
            body.filter(|it| it.text() == ";").map(|it| replace(it, "")),
        );
    }
    // A constructor gives its parameter to itself, and not to the field of that name.
    for assignment in context.code(Kind::Assign) {
        if let [field, value] = assignment.parts()[..]
            && field.text() == value.text()
        {
            let this = if context.is_c_family() {
                "this->"
            } else {
                "this."
            };
            edits.add(
                Slip::Idiom,
                replace(field, format!("{this}{}", field.text())),
            );
        }
    }
    for comparison in context.code(Kind::Binary) {
        let [left, right] = comparison.parts()[..] else {
            continue;
        };
        let (sign, is_order) = (comparison.operator(), |it: &str| {
            ["<", "<=", ">", ">="].contains(&it)
        });
        if let Some(middle) = left
            .parts()
            .pop()
            .filter(|_| is_order(sign) && left.is(Kind::Binary) && is_order(left.operator()))
        {
            edits.add(
                Slip::Idiom,
                replace(left, format!("{} && {}", left.text(), middle.text())),
            );
        }
        let has_text = right.is(Kind::Text)
            || context
                .variables
                .find(right.text(), right)
                .is_some_and(|it| it.base_type.starts_with(char::is_uppercase));
        if context.tree.dialect == Dialect::Java
            && ["==", "!="].contains(&sign)
            && has_text
            && right.text() != "null"
        {
            let not = if sign == "!=" { "!" } else { "" };
            edits.add(
                Slip::Idiom,
                replace(
                    comparison,
                    format!("{not}{}.equals({})", left.text(), right.text()),
                ),
            );
        }
    }
    for declaration in context.code(Kind::Declaration) {
        let declarators = Vec::from_iter(
            declaration
                .children()
                .filter(|it| it.role() == "declarator"),
        );
        let Some(kind) = declaration
            .child("type")
            .filter(|_| declaration.parent().is_some_and(|it| it.is(Kind::Block)))
        else {
            continue;
        };
        let hides = |name: Node<'_>| {
            context
                .variables
                .iter()
                .any(|it| it.is_global() && !it.is_field && it.name.text() == name.text())
        };
        // A local variable hides the global one that the rest of the program uses.
        let (hiding, own): (Vec<Node<'_>>, Vec<_>) = declarators
            .iter()
            .partition(|it| it.declared_name().is_some_and(hides));
        if !hiding.is_empty() {
            let own = Vec::from_iter(own.iter().map(|it| it.text())).join(", ");
            let kept = (!own.is_empty()).then(|| format!("{} {own};", kind.text()));
            let values = hiding.iter().filter(|it| it.child("value").is_some());
            let statements = kept
                .into_iter()
                .chain(values.map(|it| format!("{};", it.text())));
            edits.add(
                Slip::Idiom,
                replace(declaration, Vec::from_iter(statements).join(" ")),
            );
        }
        // A reference to the front of a queue dangles once that is popped.
        let is_borrowed = |it: &&Node<'_>| {
            it.text().starts_with('&') && it.all(Kind::Call).any(|it| it.calls(&["front", "top"]))
        };
        for start in declarators
            .iter()
            .filter(is_borrowed)
            .map(|it| it.span().start)
        {
            edits.add(Slip::Idiom, (start..start + 1, " ".into()));
        }
    }
    for printing in context
        .code(Kind::Call)
        .filter(|it| it.calls(&["print", "println", "write", "printf"]))
    {
        let writer = printing.receiver().filter(|it| {
            context
                .variables
                .find(it.text(), *it)
                .is_some_and(|it| it.base_type.ends_with("Writer"))
        });
        let flush = writer.zip(printing.statement()).map(|(it, statement)| {
            super::edit::after(statement, &format!("{}.flush()", it.text()))
        });
        edits.add_all(Slip::Missing, flush);
    }
}
