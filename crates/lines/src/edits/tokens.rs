//! One operator or constant for another.

use maze_runner::Dialect;

use super::{
    context::{Context, Proposals, content, requoted},
    edit::{Change, Slip, replace},
};
use crate::syntax::{Kind, Node};

/// An operator, what is one off from it, and what else may have been meant.
#[rustfmt::skip]
const OPERATORS: &[(&str, &[&str], &[&str])] = &[
    ("<", &["<="], &[">", ">="]), ("<=", &["<"], &[">=", ">"]),
    (">", &[">="], &["<", "<="]), (">=", &[">"], &["<=", "<"]),
    ("==", &[], &["!="]), ("!=", &[], &["=="]),
    ("&&", &[], &["||"]), ("||", &[], &["&&"]), ("and", &[], &["or"]), ("or", &[], &["and"]),
    ("in", &[], &["not in"]), ("not in", &[], &["in"]),
    ("+", &[], &["-"]), ("-", &[], &["+"]), ("/", &[], &["%"]), ("//", &[], &["%"]), ("%", &[], &["/"]),
    ("++", &[], &["--"]), ("--", &[], &["++"]), ("+=", &[], &["-=", "="]), ("-=", &[], &["+="]),
];

pub fn operators<'a>(context: &Context<'a>, edits: &mut Proposals) {
    for token in context.code(Kind::Token) {
        let Some(parent) = token.parent() else {
            continue;
        };
        let is_operator = matches!(parent.kind(), Kind::Binary | Kind::Update | Kind::Assign);
        let is_text = |it: &Node<'a>| {
            it.is(Kind::Text)
                || (!context.tree.is_python()
                    && !it.is(Kind::Binary)
                    && !context.is_integer(it.bare()))
        };
        let joins_text = token.text().starts_with('+') && parent.parts().iter().any(is_text);
        let known = OPERATORS.iter().filter(|it| it.0 == token.text());
        for (_, near, others) in known.filter(|_| is_operator && !joins_text) {
            near.iter()
                .for_each(|&it| edits.add(Slip::OffByOne, replace(token, it)));
            others
                .iter()
                .for_each(|&it| edits.add(Slip::Operator, replace(token, it)));
        }
        let is_statement = parent.parent().is_some_and(|it| it.is(Kind::Statement));
        let is_in_test = || {
            let condition = parent.statement().and_then(Node::condition);
            condition.is_some_and(|it| it.holds(parent))
        };
        match (token.text(), parent.kind()) {
            ("==", _) if is_statement => edits.add(Slip::Idiom, replace(token, "=")),
            ("=", Kind::Assign) if is_in_test() => edits.add(Slip::Idiom, replace(token, "==")),
            ("=", Kind::Assign)
                if parent.child("left").is_some_and(|it| {
                    it.is(Kind::Name)
                        && (context.is_integer(it)
                            || context.tree.is_python()
                            || context
                                .variables
                                .find(it.text(), it)
                                .is_some_and(|it| it.rank == 0 && it.base_type == "String"))
                }) && !context.is_set_late(parent) =>
            {
                edits.add(Slip::Operator, replace(token, "+="));
            }
            ("!" | "not" | "-", Kind::Unary) => {
                edits.add(
                    Slip::Operator,
                    replace(parent, parent.parts().first().map_or("", |it| it.text())),
                );
            }
            ("++" | "--", Kind::Update)
                if !is_statement
                    && parent.role() != "update"
                    && parent.ancestors().all(|it| it.role() != "update") =>
            {
                let (sign, name) = (token.text(), parent.text().trim_matches(['+', '-']));
                edits.add(Slip::OffByOne, replace(parent, format!("{sign}{name}")));
                edits.add(Slip::OffByOne, replace(parent, format!("{name}{sign}")));
                edits.add(
                    Slip::OffByOne,
                    replace(parent, format!("{name}{}1", &sign[..1])),
                );
            }
            _ => {}
        }
    }
}

/// A character for a number, one symbol for another, and the words of the answer.
pub fn symbols(context: &Context<'_>, edits: &mut Proposals) {
    let symbols = &context.problem.symbols;
    let literals = [Kind::Number, Kind::Char, Kind::Text]
        .into_iter()
        .flat_map(|it| context.code(it));
    for literal in literals {
        let (text, is_number) = (literal.text(), literal.is(Kind::Number));
        let value = if is_number { text } else { content(literal) };
        let beside_cell = literal
            .parent()
            .filter(|it| it.parts().iter().any(|it| it.is(Kind::Index)));
        let comparison =
            beside_cell.filter(|it| it.is(Kind::Binary) && ["==", "!="].contains(&it.operator()));
        let is_cell = comparison.is_some() || beside_cell.is_some_and(|it| it.is(Kind::Assign));
        let as_symbol = |symbol: char| {
            if is_number {
                format!("'{symbol}'")
            } else {
                requoted(literal, &symbol.to_string())
            }
        };
        if is_cell && value.len() == 1 {
            for &symbol in symbols
                .iter()
                .filter(|it| !is_number || value == it.to_string())
            {
                edits.add(Slip::Symbol, replace(literal, as_symbol(symbol)));
            }
            if !is_number && value.starts_with(|c: char| c.is_ascii_digit()) {
                edits.add(Slip::Symbol, replace(literal, value));
            }
        }
        // Where the ends are marked, "is open" and "is no wall" differ.
        let sign = comparison.and_then(|it| it.children().find(|it| it.is(Kind::Token)));
        if let Some(sign) = sign.filter(|_| !is_number && symbols.len() > 2) {
            let opposite = if sign.text() == "==" { "!=" } else { "==" };
            edits.add_all(
                Slip::Symbol,
                [
                    replace(literal, as_symbol(context.problem.wall)),
                    replace(sign, opposite),
                ],
            );
        }
        if !is_number && value.len() == 1 && "DLRU".contains(value) {
            "DLRU"
                .chars()
                .for_each(|it| edits.add(Slip::Directions, replace(literal, as_symbol(it))));
        } else if literal.is(Kind::Text) {
            misspelt_answers(context, literal, edits);
        }
    }
}

fn misspelt_answers(context: &Context<'_>, literal: Node<'_>, edits: &mut Proposals) {
    let words = context.problem.words.iter();
    let value = content(literal);
    let (word, end) = value.split_at(value.trim_end_matches("\\n").len());
    if !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "- !".contains(c))
    {
        words.for_each(|it| {
            edits.add(
                Slip::Symbol,
                replace(literal, requoted(literal, &format!("{it}{end}"))),
            )
        });
    }
    let is_printed = literal
        .statement()
        .is_some_and(|it| it.text().contains("print") || it.text().contains("cout"));
    let respaced = [
        format!("{value}\\n"),
        word.into(),
        value.replace(' ', ""),
        value.replace(',', ", "),
    ];
    for text in respaced.iter().filter(|_| is_printed) {
        edits.add(Slip::Constant, replace(literal, requoted(literal, text)));
    }
}

pub fn constants(context: &Context<'_>, edits: &mut Proposals) {
    let size = context
        .problem
        .fixed_size
        .map(|it| [it.rows as i64, it.cols as i64]);
    for number in context.code(Kind::Number) {
        let Ok(value) = number.text().parse::<i64>() else {
            continue;
        };
        if number
            .within(Kind::Call)
            .is_some_and(|it| it.calls(&["get", "tie"]) && context.is_c_family())
        {
            continue;
        }
        let is_bound = number
            .parent()
            .is_some_and(|it| matches!(it.kind(), Kind::Binary | Kind::Parentheses | Kind::Index));
        let slip = if is_bound {
            Slip::OffByOne
        } else {
            Slip::Constant
        };
        let is_negated = number.parent().is_some_and(|it| it.is(Kind::Unary));
        let near = [value.saturating_add(1), value.saturating_sub(1)];
        for near in near.into_iter().filter(|&it| it >= 0 || !is_negated) {
            edits.add(slip, replace(number, near.to_string()));
        }
        // The marks of a cell that is not reached, and of a maze with no path.
        if !is_bound && !is_negated && (-1..=1).contains(&value) {
            edits.add(Slip::Constant, replace(number, (-value).to_string()));
        }
        if let Some([rows, cols]) = size.filter(|_| value > 3) {
            edits.add(
                Slip::Name,
                replace(number, (rows + cols).saturating_sub(value).to_string()),
            );
            [rows, cols]
                .iter()
                .for_each(|it| edits.add(Slip::Constant, replace(number, it.to_string())));
        }
    }
    for truth in context
        .code(Kind::Bool)
        .filter(|it| it.statement().is_none_or(|it| !it.is(Kind::Loop)))
    {
        let [yes, no] = context.spelt(["true", "false"], ["True", "False"]);
        edits.add(
            Slip::Constant,
            replace(truth, if truth.text() == yes { no } else { yes }),
        );
    }
}

/// One more or one fewer, wherever a number is compared, passed, printed or used as an index.
pub fn off_by_one(context: &Context<'_>, edits: &mut Proposals) {
    for sum in context
        .code(Kind::Binary)
        .filter(|it| ["+", "-"].contains(&it.operator()))
    {
        if let [rest, one] = sum.parts()[..]
            && one.text() == "1"
        {
            edits.add(Slip::OffByOne, replace(sum, rest.text()));
        }
    }
    let values = [Kind::Name, Kind::Member, Kind::Index, Kind::Call]
        .into_iter()
        .flat_map(|it| context.code(it));
    for value in values.filter(|&it| context.is_integer(it) && is_plain_value(it)) {
        shifted(value)
            .into_iter()
            .for_each(|it| edits.add(Slip::OffByOne, it));
    }
}

fn is_plain_value(node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else {
        return false;
    };
    let is_first = parent.parts().first() == Some(&node);
    match parent.kind() {
        Kind::Binary => {
            !is_first
                && ["<", "<=", ">", ">=", "==", "!=", "<<"].contains(&parent.operator())
                && node.text() != "endl"
        }
        Kind::Index => !is_first,
        Kind::Parentheses => parent.role() == "indices",
        Kind::Assign | Kind::Declarator => matches!(node.role(), "right" | "value"),
        Kind::List => node.ancestors().all(|it| it.role() != "left"),
        Kind::Arguments | Kind::Return => true,
        _ => node.role() == "expression" || parent.is(Kind::Dimension),
    }
}

fn shifted(node: Node<'_>) -> [Change; 2] {
    ["+1", "-1"].map(|by| replace(node, format!("{}{by}", node.text())))
}

/// A loop that counts from 0 where it should from 1, or the other way round.
pub fn loop_ranges(context: &Context<'_>, edits: &mut Proposals) {
    let shift = |each: Node<'_>| -> Option<Vec<Change>> {
        if context.tree.dialect == Dialect::Python {
            let range = each.child("right").filter(|it| it.calls(&["range"]))?;
            let shifted = match range.arguments()[..] {
                [end] => format!("range(1, {}+1)", end.text()),
                [_, end] => format!("range({})", end.text().trim_end_matches(['+', ' ', '1'])),
                _ => return None,
            };
            return Some(vec![replace(range, shifted)]);
        }
        let first = each
            .child("initializer")
            .or(each.child("init"))?
            .all(Kind::Number)
            .next()?;
        let sign = each.condition()?.children().find(|it| it.is(Kind::Token))?;
        match (first.text(), sign.text()) {
            ("0", "<") => Some(vec![replace(first, "1"), replace(sign, "<=")]),
            ("1", "<=") => Some(vec![replace(first, "0"), replace(sign, "<")]),
            _ => None,
        }
    };
    for each in context.tree.all(Kind::Loop) {
        edits.add_all(Slip::OffByOne, shift(each).into_iter().flatten());
    }
}
