//! The tree, and the ways to get about in it.

use std::ops::Range;

use maze_runner::Dialect;

use super::grammar::{self, Kind};

/// A parsed source.
pub struct Tree<'a> {
    pub source: &'a str,
    pub dialect: Dialect,
    /// In the order of the source, each before its descendants.
    nodes: Vec<Entry>,
}

struct Entry {
    kind: Kind,
    /// What it is to its parent, such as `condition`.
    role: String,
    span: Range<usize>,
    parent: Option<usize>,
    /// The index after its last descendant.
    end: usize,
    is_damaged: bool,
}

/// A place in a [`Tree`].
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree<'a>,
    index: usize,
}

impl<'a> Tree<'a> {
    pub fn parse(source: &'a str, dialect: Dialect) -> Option<Self> {
        let parsed = grammar::parse(source, dialect)?;
        let (mut cursor, mut nodes) = (parsed.walk(), Vec::<Entry>::new());
        let mut parent = None;
        loop {
            let node = cursor.node();
            let kind = Kind::of(node);
            if !node.is_extra() || node.is_error() {
                nodes.push(Entry {
                    kind,
                    role: cursor.field_name().unwrap_or_default().into(),
                    span: node.byte_range(),
                    parent,
                    end: nodes.len() + 1,
                    is_damaged: node.has_error(),
                });
                if !kind.is_leaf() && cursor.goto_first_child() {
                    parent = Some(nodes.len() - 1);
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                let Some(finished) = parent.filter(|_| cursor.goto_parent()) else {
                    return Some(Self {
                        source,
                        dialect,
                        nodes,
                    });
                };
                nodes[finished].end = nodes.len();
                parent = nodes[finished].parent;
            }
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node {
            tree: self,
            index: 0,
        }
    }

    /// Every node of a kind.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().all(kind)
    }

    /// The innermost node that holds the byte at `offset`.
    pub fn at(&self, offset: usize) -> Node<'_> {
        let holding = self
            .root()
            .descendants()
            .filter(|it| it.span().contains(&offset));
        holding.last().unwrap_or(self.root())
    }

    /// The line of the byte at `offset`, from 1.
    pub fn line_of(&self, offset: usize) -> usize {
        self.source[..offset].matches('\n').count() + 1
    }

    pub fn is_python(&self) -> bool {
        self.dialect == Dialect::Python
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.nodes[self.index]
    }

    fn sibling_at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn tree(self) -> &'a Tree<'a> {
        self.tree
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn role(self) -> &'a str {
        &self.entry().role
    }

    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub fn text(self) -> &'a str {
        self.tree.source.get(self.span()).unwrap_or_default()
    }

    pub fn line(self) -> usize {
        self.tree.line_of(self.span().start)
    }

    /// Whether the grammar could not follow it, as where a macro stands for a loop.
    pub fn is_damaged(self) -> bool {
        self.entry().is_damaged
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| self.sibling_at(index))
    }

    /// Its parent, that one's parent, and so on.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// The nearest ancestor of a kind.
    pub fn within(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|it| it.is(kind))
    }

    pub fn holds(self, other: Self) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    /// Itself and all below it, in the order of the source.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.index..self.entry().end).map(move |index| self.sibling_at(index))
    }

    pub fn all(self, kind: Kind) -> impl Iterator<Item = Self> + Clone {
        self.descendants().filter(move |it| it.is(kind))
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let end = self.entry().end;
        let first = Some(self.index + 1).filter(|&index| index < end);
        let next = move |&index: &usize| Some(self.tree.nodes[index].end).filter(|&it| it < end);
        std::iter::successors(first, next).map(move |index| self.sibling_at(index))
    }

    /// Its children but for keywords and punctuation.
    pub fn parts(self) -> Vec<Self> {
        self.children().filter(|it| !it.is(Kind::Token)).collect()
    }

    pub fn child(self, role: &str) -> Option<Self> {
        self.children().find(|it| it.role() == role)
    }

    /// The first operator or keyword among its children.
    pub fn operator(self) -> &'a str {
        self.children()
            .find(|it| it.is(Kind::Token))
            .map_or("", Self::text)
    }

    /// What it is without the parentheses round it.
    pub fn bare(self) -> Self {
        match self.parts()[..] {
            [inner] if self.is(Kind::Parentheses) => inner.bare(),
            _ => self,
        }
    }

    /// The test of an `if` or a loop, inside the parentheses that the statement needs.
    pub fn condition(self) -> Option<Self> {
        let condition = self.child("condition")?;
        let is_wrapped = condition.is(Kind::Parentheses) && !self.tree.is_python();
        if is_wrapped {
            condition.parts().last().copied()
        } else {
            Some(condition)
        }
    }

    /// The name of what a call calls, without its object.
    pub fn callee(self) -> Option<Self> {
        let called = self.child("name").or(self.child("function"))?;
        called.descendants().filter(|it| it.is(Kind::Name)).last()
    }

    pub fn calls(self, names: &[&str]) -> bool {
        self.is(Kind::Call) && self.callee().is_some_and(|it| names.contains(&it.text()))
    }

    /// Whether it is a call of the function that it stands in.
    pub fn is_recursive(self) -> bool {
        let own = self
            .within(Kind::Function)
            .and(self.function().declared_name());
        own.is_some_and(|name| self.calls(&[name.text()]))
    }

    /// What a method is called on.
    pub fn receiver(self) -> Option<Self> {
        let member = self.child("function").filter(|it| it.is(Kind::Member));
        self.child("object")
            .or(member.and_then(|it| it.parts().first().copied()))
    }

    pub fn arguments(self) -> Vec<Self> {
        self.child("arguments").map(Self::parts).unwrap_or_default()
    }

    /// The array and the indices of `a[i][j]`.
    pub fn indexed(self) -> (Self, Vec<Self>) {
        let (mut array, mut indices) = (self, Vec::new());
        while let (Kind::Index, [base, .., index]) = (array.kind(), &array.parts()[..]) {
            indices.insert(0, index.bare());
            array = *base;
        }
        (array, indices)
    }

    /// The name that a function, a parameter or a declarator declares.
    pub fn declared_name(self) -> Option<Self> {
        if self.is(Kind::Name) {
            return Some(self);
        }
        let inner = self.child("name").or(self.child("declarator"));
        inner.or_else(|| self.parts().pop())?.declared_name()
    }

    /// The function that it is in, or else the whole source.
    pub fn function(self) -> Self {
        let mut functions = self.ancestors().filter(|it| it.is(Kind::Function));
        // A macro that stands for a loop is taken for a function within a function.
        let own = if self.tree.is_python() {
            functions.next()
        } else {
            functions.last()
        };
        own.unwrap_or(self.tree.root())
    }

    /// The statement that it is, or is a part of.
    pub fn statement(self) -> Option<Self> {
        use Kind::*;
        let mut upwards = std::iter::once(self).chain(self.ancestors());
        upwards.find(|it| {
            matches!(
                it.kind(),
                Statement | Declaration | Return | Jump | If | Loop
            )
        })
    }
}
