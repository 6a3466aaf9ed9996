//! What the rules that propose edits may go by.

use maze_runner::Dialect;
use maze_solvers::Order;

use super::edit::{Change, Edit, Slip};
use crate::{
    facts::Facts,
    syntax::{Kind, Node, Tree, Variables},
};

/// The types of whole numbers. Python names none.
const INTEGERS: &[&str] = &["", "int", "long", "long long", "ll", "LL", "short"];

pub struct Context<'a> {
    pub tree: &'a Tree<'a>,
    pub variables: Variables<'a>,
    /// The functions that nothing calls, as in a contestant's template.
    pub unused: Vec<Node<'a>>,
    pub problem: &'a Facts,
    /// The orders of moves that models say the program tries.
    pub wrong_orders: &'a [Order],
}

/// The edits that have been proposed.
#[derive(Default)]
pub struct Proposals(pub Vec<Edit>);

impl Proposals {
    pub fn add(&mut self, slip: Slip, change: Change) {
        self.add_all(slip, [change]);
    }

    pub fn add_all(&mut self, slip: Slip, changes: impl IntoIterator<Item = Change>) {
        self.0
            .extend(Some(Edit::new(slip, changes)).filter(|it| !it.changes.is_empty()));
    }
}

impl<'a> Context<'a> {
    /// The nodes of a kind that are code which runs, and no part of a type or a size.
    pub fn code(&self, kind: Kind) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        let (is_python, unused) = (self.tree.is_python(), self.unused.clone());
        self.tree.all(kind).filter(move |node| {
            let is_in_type = node.ancestors().any(|it| {
                it.role() == "type"
                    || it.is(Kind::Macro)
                    || (it.is(Kind::Dimension) && it.child("declarator").is_some())
            });
            !is_in_type
                && unused.iter().all(|it| !it.holds(*node))
                && node.statement().is_some()
                && (is_python || node.function().parent().is_some())
        })
    }

    /// The first for the languages with braces, and the second for Python.
    pub fn spelt<T>(&self, with_braces: T, python: T) -> T {
        if self.tree.is_python() {
            python
        } else {
            with_braces
        }
    }

    pub fn is_c_family(&self) -> bool {
        matches!(self.tree.dialect, Dialect::C | Dialect::Cpp)
    }

    /// Whether `node` is taken for a whole number: a variable of such a type, a field or a sum.
    pub fn is_integer(&self, node: Node<'a>) -> bool {
        match node.kind() {
            Kind::Name => self.variables.find(node.text(), node).map_or_else(
                || {
                    self.tree
                        .all(Kind::Macro)
                        .any(|it| it.child("name").is_some_and(|it| it.text() == node.text()))
                },
                |it| it.rank == 0 && INTEGERS.contains(&it.base_type),
            ),
            Kind::Index => self
                .element_type(node)
                .is_some_and(|it| INTEGERS.contains(&it) || it.contains("int>")),
            Kind::Call => node.calls(&["size", "length", "len", "strlen", "nextInt", "int"]),
            Kind::Member => {
                let field = node.parts().pop().map_or("", Node::text);
                let mut fields = self
                    .variables
                    .iter()
                    .filter(|it| it.is_field && it.name.text() == field);
                !node.text().starts_with("System.")
                    && fields.all(|it| it.rank == 0 && INTEGERS.contains(&it.base_type))
            }
            Kind::Number => true,
            _ => false,
        }
    }

    /// Whether two expressions could stand in each other's place.
    pub fn are_alike(&self, a: Node<'a>, b: Node<'a>) -> bool {
        let is_number = |it: Node<'a>| match it.kind() {
            Kind::Binary | Kind::Unary => it.parts().first().is_some_and(|&it| self.is_integer(it)),
            _ => self.is_integer(it),
        };
        is_number(a) && is_number(b)
    }

    /// The type of `a[i][j]`, where `a` is a plain array.
    pub fn element_type(&self, cell: Node<'a>) -> Option<&'a str> {
        let (array, indices) = cell.indexed();
        let variable = self.variables.find(array.text(), array)?;
        (variable.rank == indices.len()).then_some(variable.base_type)
    }

    /// Whether `assignment` may be what gives a local variable its first value.
    pub fn is_set_late(&self, assignment: Node<'a>) -> bool {
        let target = assignment
            .child("left")
            .filter(|_| assignment.is(Kind::Assign));
        let variable = target.and_then(|it| self.variables.find(it.text(), it));
        self.tree.dialect == Dialect::Java && variable.is_some_and(|it| it.lacks_value)
    }
}

/// The functions outside any class whose name stands only once in the source.
pub fn unused_functions<'a>(tree: &'a Tree<'a>) -> Vec<Node<'a>> {
    let is_unused =
        |name: Node<'_>| name.text() != "main" && tree.source.matches(name.text()).count() == 1;
    let free = tree
        .all(Kind::Function)
        .filter(|it| it.within(Kind::Class).is_none());
    let is_named = |it: &Node<'_>| !it.text().contains("operator");
    free.filter(|it| is_named(it) && it.declared_name().is_some_and(is_unused))
        .collect()
}

/// Whether `node` is `a[i][j]`, and no part of a longer one.
pub fn is_cell(node: &Node<'_>) -> bool {
    node.indexed().1.len() == 2
        && !node
            .parent()
            .is_some_and(|it| it.is(Kind::Index) && it.parts()[0] == *node)
}

/// What a string or a character literal holds.
pub fn content<'a>(literal: Node<'a>) -> &'a str {
    let text = literal.text();
    let is_plain = text.len() >= 2 && text.starts_with(['"', '\'']);
    if is_plain {
        &text[1..text.len() - 1]
    } else {
        ""
    }
}

/// `literal` with other content, in the same quotes.
pub fn requoted(literal: Node<'_>, content: &str) -> String {
    let quote = literal.text().chars().last().unwrap_or('"');
    format!("{quote}{content}{quote}")
}

/// The operands of a chain such as `a && b && c`.
pub fn operands<'a>(node: Node<'a>, operator: &str) -> Vec<Node<'a>> {
    let (mut pending, mut found) = (vec![node], Vec::new());
    while let Some(node) = pending.pop() {
        match node.is(Kind::Binary) && node.operator() == operator {
            true => pending.extend(node.parts().into_iter().rev()),
            false => found.push(node),
        }
    }
    found
}
