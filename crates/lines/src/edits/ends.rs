//! The start and the goal, read in another order or counted from another number.

use super::{
    context::{Context, Proposals},
    edit::{Slip, after, swap},
};
use crate::{
    landmarks::reads_input,
    syntax::{Kind, Node},
};

pub fn misread(context: &Context<'_>, edits: &mut Proposals) {
    if !context.problem.may_give_ends {
        return;
    }
    for &[a, b, c, d] in numbers_read(context).array_windows() {
        // Column first, and both rows before both columns.
        edits.add_all(Slip::Ends, [swap(a, b), swap(c, d)].concat());
        edits.add_all(Slip::Ends, swap(b, c));
        for sign in ["--", "++"] {
            let shift = |it: Node<'_>| match context.tree.is_python() {
                true => format!("{} {}= 1", it.text(), &sign[1..]),
                false => format!("{}{sign}", it.text()),
            };
            let shifts = [a, b, c, d].map(shift).join("; ");
            edits.add_all(Slip::Ends, d.statement().map(|it| after(it, &shifts)));
        }
    }
}

/// The variables and fields that single numbers are read into, in the order of the source.
fn numbers_read<'a>(context: &Context<'a>) -> Vec<Node<'a>> {
    let is_target = |node: &Node<'a>| {
        let mut upwards = std::iter::once(*node).chain(node.ancestors());
        let place = upwards.find(|it| !it.parent().is_some_and(|it| it.is(Kind::List)));
        let Some((place, parent)) = place.and_then(|it| Some((it, it.parent()?))) else {
            return false;
        };
        match parent.kind() {
            Kind::Assign | Kind::Declarator => {
                ["left", "name"].contains(&place.role()) && reads_input(parent)
            }
            Kind::Binary => parent.operator() == ">>" && place.role() == "right",
            _ => parent.operator() == "&" && parent.statement().is_some_and(reads_input),
        }
    };
    let mut targets = Vec::from_iter(context.code(Kind::Name).chain(context.code(Kind::Member)));
    targets.retain(|it| is_target(it) && context.is_integer(*it));
    targets.sort_by_key(|it| it.span().start);
    targets
}
