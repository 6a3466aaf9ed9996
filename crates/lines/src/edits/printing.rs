//! Slips in putting the answer together, and in printing it.

use super::{
    context::{Context, Proposals, operands},
    edit::{Slip, after, before, replace},
    statements::last_of,
};
use crate::{
    landmarks::{PUSHES, printings, prints},
    syntax::{Kind, Node},
};

/// What stands between the parts of an answer.
pub fn separators(context: &Context<'_>, edits: &mut Proposals) {
    for printing in printings(context.tree) {
        let Some(call) = printing.parts().pop() else {
            continue;
        };
        let parts = operands(call, "<<");
        for &[previous, part] in parts.array_windows() {
            edits.add(
                Slip::Surplus,
                (previous.span().end..part.span().end, String::new()),
            );
            for gap in ["endl", "\" \""] {
                edits.add(
                    Slip::Constant,
                    replace(part, format!("{} << {gap}", part.text())),
                );
            }
        }
        let Some(&last) = call.arguments().last().filter(|_| context.tree.is_python()) else {
            continue;
        };
        let forms = [
            "''.join(@)",
            "*@",
            "' '.join(@)",
            "@, sep=''",
            "@, sep='\\n'",
            "@, end=''",
        ];
        for form in forms {
            edits.add(
                Slip::Constant,
                replace(last, form.replace('@', last.text())),
            );
        }
    }
    // A line is never ended.
    for each in context
        .code(Kind::Loop)
        .filter(|&it| prints(it) && context.is_c_family())
    {
        let end = if each.text().contains("cout") {
            "cout << endl"
        } else {
            "printf(\"\\n\")"
        };
        edits.add(Slip::Missing, after(each, end));
        edits.add_all(Slip::Missing, last_of(each).map(|it| after(it, end)));
    }
}

/// A walk back stops on the start, and leaves it out.
pub fn last_turns(context: &Context<'_>, edits: &mut Proposals) {
    let is_record = |it: &Node<'_>| prints(*it) || it.all(Kind::Call).any(|it| it.calls(PUSHES));
    for record in context.code(Kind::Statement).filter(is_record) {
        let Some(walk) = record.parent().and_then(Node::parent) else {
            continue;
        };
        if walk.is(Kind::Loop) && context.variables.can_name(record, walk) {
            edits.add(Slip::Missing, after(walk, record.text()));
        }
        let recurses = walk.is(Kind::Function) && walk.all(Kind::Call).any(Node::is_recursive);
        if let Some(stop) = walk.all(Kind::Return).next().filter(|_| recurses) {
            edits.add(Slip::Missing, before(stop, record.text()));
        }
    }
}

/// A string of C is filled letter by letter, and printed without its end.
pub fn terminators(context: &Context<'_>, edits: &mut Proposals) {
    let targets = context.code(Kind::Assign).filter_map(|it| it.child("left"));
    for target in
        targets.filter(|&it| context.is_c_family() && context.element_type(it) == Some("char"))
    {
        let (text, indices) = target.indexed();
        let [index] = indices[..] else {
            continue;
        };
        let length = index.text().trim_matches('+');
        let ending = format!("{}[{length}] = '\\0'", text.text());
        let shows_it = |it: &Node<'_>| it.all(Kind::Name).any(|it| it.text() == text.text());
        for printing in printings(context.tree).into_iter().filter(shows_it) {
            edits.add(Slip::Missing, before(printing, &ending));
        }
    }
}
