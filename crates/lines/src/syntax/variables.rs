//! Which variables there are, and where each can be named.

use std::ops::Range;

use super::{
    grammar::Kind,
    tree::{Node, Tree},
};

/// A variable, a parameter or a field.
pub struct Variable<'a> {
    /// Where it is declared or, in Python, first set.
    pub name: Node<'a>,
    /// Its type as written, without dimensions. Python has none.
    pub base_type: &'a str,
    /// How many indices it takes.
    pub rank: usize,
    /// Whether it is a field of a record, which is named after a dot.
    pub is_field: bool,
    /// Whether it may never be assigned, or has no value until it is.
    pub is_constant: bool,
    pub lacks_value: bool,
    scope: Node<'a>,
}

/// The variables of one source.
pub struct Variables<'a>(Vec<Variable<'a>>);

impl<'a> Variables<'a> {
    pub fn of(tree: &'a Tree<'a>) -> Self {
        let mut variables =
            Vec::from_iter(
                tree.all(Kind::Name)
                    .filter_map(|name| match tree.is_python() {
                        true => bound(name),
                        false => declared(name),
                    }),
            );
        for variable in &mut variables {
            // How it is used tells the rank of a vector or a list, as of an array.
            let uses = tree.all(Kind::Index).map(Node::indexed);
            let own = uses.filter(|(array, _)| array.text() == variable.name.text());
            let rank = own.map(|(_, indices)| indices.len()).max().unwrap_or(0);
            variable.rank = variable.rank.max(rank);
        }
        Self(variables)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Variable<'a>> + Clone {
        self.0.iter()
    }

    /// The variable that `name` means at `place`.
    pub fn find(&self, name: &str, place: Node<'a>) -> Option<&Variable<'a>> {
        let named = self
            .iter()
            .filter(|it| it.name.text() == name && it.is_visible_at(place));
        named.min_by_key(|it| it.scope.span().len())
    }

    /// The variables that can be named at `place`.
    pub fn visible_at(&self, place: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        let is_meant = move |it: &&Variable<'a>| {
            it.is_visible_at(place)
                && self
                    .find(it.name.text(), place)
                    .is_some_and(|found| found.name == it.name)
        };
        self.iter().filter(is_meant)
    }

    /// Whether `code`, put in the place of `span`, names a variable that is not known there.
    pub fn is_out_of_scope(&self, code: &str, span: &Range<usize>) -> bool {
        let is_word = |c: char| c.is_alphanumeric() || "_.'\"%".contains(c);
        let words = code
            .split(|c| !is_word(c))
            .filter_map(|it| it.split('.').next());
        words.filter(|it| !it.is_empty()).any(|word| {
            let mut named = self.iter().filter(|it| it.name.text() == word).peekable();
            let is_known = |it: &Variable<'_>| {
                it.scope.span().contains(&span.start)
                    && (it.scope.is(Kind::Class) || it.name.span().start < span.end)
            };
            named.peek().is_some() && !named.any(is_known)
        })
    }

    /// Whether each variable that `expression` names is known at `place`.
    pub fn can_name(&self, expression: Node<'a>, place: Node<'a>) -> bool {
        let mut names = expression
            .all(Kind::Name)
            .filter(|it| self.find(it.text(), *it).is_some());
        names.all(|it| is_member_name(it) || self.find(it.text(), place).is_some())
    }
}

impl<'a> Variable<'a> {
    fn is_visible_at(&self, place: Node<'a>) -> bool {
        let is_anywhere = self.scope.is(Kind::Class)
            || (place.tree().is_python() && self.scope != place.function());
        self.scope.holds(place) && (is_anywhere || self.name.span().start <= place.span().start)
    }

    pub fn is_global(&self) -> bool {
        self.name.function().parent().is_none()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.base_type, self.rank) == (other.base_type, other.rank)
    }
}

fn is_member_name(name: Node<'_>) -> bool {
    matches!(name.role(), "field" | "attribute")
}

/// The variable that `name` declares, in a language that has declarations.
fn declared(name: Node<'_>) -> Option<Variable<'_>> {
    let owner = name
        .ancestors()
        .find(|it| matches!(it.kind(), Kind::Declaration | Kind::Parameter | Kind::Loop))?;
    let declarator = owner.children().find(|it| it.holds(name))?;
    let is_declarator = matches!(declarator.role(), "declarator" | "name");
    let is_function = name.parent()?.child("parameters").is_some();
    if !is_declarator || is_function || declarator.declared_name()? != name {
        return None;
    }
    let written = owner.child("type")?.text();
    let head = &owner.tree().source[owner.span().start..declarator.span().start];
    let value = declarator.child("value");
    let shape = &name.tree().source[declarator.span().start
        ..value.unwrap_or(declarator).span().end - value.map_or(0, |it| it.span().len())];
    let pointers = shape.len() - shape.trim_start_matches('*').len();
    let scope = match owner.kind() {
        Kind::Parameter => owner
            .ancestors()
            .find(|it| matches!(it.kind(), Kind::Function | Kind::Lambda | Kind::Declaration))?,
        Kind::Loop => owner,
        _ => owner.parent()?,
    };
    Some(Variable {
        name,
        base_type: written.trim_end_matches(['[', ']', ' ']),
        rank: written.matches('[').count() + shape.matches('[').count() + pointers,
        is_field: scope.is(Kind::Class) && !head.contains("static"),
        is_constant: head.contains("const") || head.contains("final"),
        lacks_value: value.is_none()
            && owner.is(Kind::Declaration)
            && name.function().parent().is_some()
            && !scope.is(Kind::Class),
        scope,
    })
}

/// The variable that `name` is the first to set, in Python.
fn bound(name: Node<'_>) -> Option<Variable<'_>> {
    let is_binding = |name: Node<'_>| {
        let mut upwards = std::iter::once(name).chain(name.ancestors());
        let target = upwards.find(|it| it.parent().is_some_and(|parent| !parent.is(Kind::List)));
        let sets = |it: Node<'_>| {
            it.role() == "left"
                && it
                    .parent()
                    .is_some_and(|it| matches!(it.kind(), Kind::Assign | Kind::Loop))
        };
        target.is_some_and(sets) || name.parent().is_some_and(|it| it.role() == "parameters")
    };
    let scope = name.function();
    let mut same = scope
        .all(Kind::Name)
        .filter(|it| it.text() == name.text() && it.function() == scope);
    (is_binding(name) && same.find(|&it| is_binding(it))? == name).then_some(Variable {
        name,
        base_type: "",
        rank: 0,
        is_field: false,
        is_constant: false,
        lacks_value: false,
        scope,
    })
}
