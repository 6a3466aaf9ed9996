//! Slips in reading the input.

use maze_runner::Dialect;

use super::{
    context::{Context, Proposals, content, requoted},
    edit::{Slip, after, before, replace},
};
use crate::{
    landmarks::reads_input,
    syntax::{Kind, Node},
};

/// What a format has, and what it may need.
#[rustfmt::skip]
const FORMATS: &[(&str, &str)] = &[
    ("%c", " %c"), ("%d", "%1d"), ("%1d", "%d"), ("%d,", "%d"), ("%lld", "%d"), ("%s", " %c"),
    ("\\n", ""),
];

/// What a statement that reads has, and what it may need.
#[rustfmt::skip]
const PHRASES: &[(&str, &str)] = &[
    ("nextLine()", "next()"), ("next()", "nextLine()"), (".split(\" \")", ".split(\"\")"),
    (".split(\"\")", ".split(\" \")"), (".split()", ""), (".split()", ".strip()"),
    (".split(' ')", ".split()"), ("input()", "input().split()"), ("input()", "input().strip()"),
    ("input()", "list(input())"), ("input()", "list(map(int, input()))"), ("input()", "int(input())"),
    ("input().strip()", "input().split()"), ("input().split()", "list(map(int, input().split()))"),
    ("input().split()", "map(int, input().split())"), ("readline()", "readline().strip()"),
    ("readline()", "readline().split()"),
];

pub fn formats(context: &Context<'_>, edits: &mut Proposals) {
    for call in context
        .code(Kind::Call)
        .filter(|it| it.calls(&["scanf", "scanf_s", "fscanf"]))
    {
        let arguments = call.arguments();
        let Some(at) = arguments.iter().position(|it| it.is(Kind::Text)) else {
            continue;
        };
        let format = arguments[at];
        for (has, needs) in FORMATS {
            edits.add(
                Slip::Reading,
                replace(
                    format,
                    requoted(format, &content(format).replace(has, needs)),
                ),
            );
        }
        let values = arguments[at + 1..]
            .iter()
            .filter(|it| !it.text().starts_with('&'));
        let lacking = values
            .clone()
            .filter(|&&it| context.is_integer(it) || context.element_type(it).is_some());
        edits.add_all(
            Slip::Reading,
            lacking.map(|&it| replace(it, format!("&{}", it.text()))),
        );
        for &row in values {
            edits.add(Slip::OffByOne, replace(row, format!("{}+1", row.text())));
        }
    }
    for call in context
        .code(Kind::Call)
        .filter(|it| it.calls(&["freopen", "fopen", "open"]))
    {
        if let Some(&mode) = call.arguments().get(1).filter(|it| it.is(Kind::Text)) {
            ["r", "w"]
                .iter()
                .for_each(|it| edits.add(Slip::Reading, replace(mode, requoted(mode, it))));
        }
    }
    let statements = [Kind::Statement, Kind::Declaration]
        .into_iter()
        .flat_map(|it| context.code(it));
    for statement in statements.filter(|&it| reads_input(it)) {
        for (has, needs) in PHRASES {
            for (at, _) in statement.text().match_indices(has) {
                let start = statement.span().start + at;
                edits.add(Slip::Reading, (start..start + has.len(), (*needs).into()));
            }
        }
        // A character that is stored where its digit is wanted.
        for assignment in statement.all(Kind::Assign).filter(|it| {
            !context.tree.is_python() && it.child("left").is_some_and(|it| context.is_integer(it))
        }) {
            edits.add_all(
                Slip::Symbol,
                assignment
                    .child("right")
                    .map(|it| replace(it, format!("{} - '0'", it.text()))),
            );
        }
    }
    let stores = context
        .code(Kind::Assign)
        .filter(|it| it.child("left").is_some_and(|it| context.is_integer(it)))
        .filter_map(|it| it.child("right"));
    for symbol in stores
        .filter(|&it| it.calls(&["charAt"]) || (it.is(Kind::Index) && !context.is_integer(it)))
    {
        edits.add(
            Slip::Symbol,
            replace(symbol, format!("{} - '0'", symbol.text())),
        );
    }
}

/// The end of a line is left in the input, and is then read as a cell or a row.
pub fn line_ends(context: &Context<'_>, edits: &mut Proposals) {
    let skip = match context.tree.dialect {
        Dialect::Java => {
            let scanner = context
                .code(Kind::Call)
                .filter(|it| it.calls(&["nextLine"]))
                .find_map(Node::receiver);
            scanner.map(|it| format!("{}.nextLine()", it.text()))
        }
        Dialect::Python => None,
        _ => Some(
            if context.tree.source.contains("cin") {
                "cin.ignore()"
            } else {
                "getchar()"
            }
            .into(),
        ),
    };
    let Some(skip) = skip else { return };
    for each in context.code(Kind::Loop).filter(|&it| reads_input(it)) {
        edits.add(Slip::Reading, before(each, &skip));
        edits.add(Slip::Reading, after(each, &skip));
        if let Some(outer) = each.within(Kind::Loop) {
            edits.add(Slip::Reading, before(outer, &skip));
        }
    }
}
