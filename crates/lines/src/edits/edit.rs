//! One small change to a source.

use std::ops::Range;

use crate::syntax::{Kind, Node};

/// What sort of slip an edit mends. The likeliest come first: of two edits that both make a
/// program pass, the earlier is more often the one that its author would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slip {
    /// The steps or letters of the four moves.
    Directions,
    /// How the input is read.
    Reading,
    /// A character for a number, or one symbol for another.
    Symbol,
    /// The rows of a grid are all one list.
    SharedRows,
    /// A cell is looked at before it is known to be in the maze.
    BoundsLast,
    /// Another trap of the language.
    Idiom,
    /// An array or a limit that is too small.
    TooSmall,
    /// An array that is far too large.
    TooLarge,
    /// A list is searched where a set would do.
    ScansList,
    /// A variable without a first value.
    Unset,
    /// The start and the goal are read in another order, or counted from another number.
    Ends,
    /// A name for its sibling, or two that are swapped.
    Name,
    /// A bound, an index or a count that is off by one.
    OffByOne,
    /// An operator.
    Operator,
    /// A cell is not marked where it should be.
    Mark,
    /// A mark is not taken back.
    Unmark,
    /// A statement is missing.
    Missing,
    /// Things are done in the wrong order.
    Sequence,
    /// A test lacks a part, or has one too many.
    Condition,
    /// A constant.
    Constant,
    /// A statement should not be there.
    Surplus,
    /// A name for one that is nothing like it.
    OtherName,
}

impl Slip {
    /// Whether it is proposed only where a source shows signs of it, and not at every token.
    pub(crate) fn is_specific(self) -> bool {
        (Self::SharedRows..=Self::Ends).contains(&self)
    }
}

/// A place in a source, and what to put there.
pub type Change = (Range<usize>, String);

/// Changes that are made together. The first is at the place to point at.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub slip: Slip,
    pub changes: Vec<Change>,
}

impl Edit {
    pub fn new(slip: Slip, changes: impl IntoIterator<Item = Change>) -> Self {
        let changes = changes.into_iter().collect();
        Self { slip, changes }
    }

    pub fn offset(&self) -> usize {
        self.changes[0].0.start
    }

    /// Whether it puts one name for its sibling, and no more.
    pub fn renames_once(&self) -> bool {
        self.slip == Slip::Name && self.changes.len() == 1
    }

    /// Whether its changes are apart, and change something.
    pub fn is_sound(&self, source: &str) -> bool {
        let mut spans = Vec::from_iter(self.changes.iter().map(|(span, _)| span));
        spans.sort_by_key(|span| (span.start, span.end));
        spans.array_windows().all(|[a, b]| a.end <= b.start)
            && self
                .changes
                .iter()
                .any(|(span, text)| source.get(span.clone()).is_some_and(|it| it != text))
    }

    /// The source with this edit. A line that it empties goes.
    pub fn applied(&self, source: &str) -> String {
        let whole_lines = self.changes.iter().map(|(span, text)| {
            let start = source[..span.start].rfind('\n').map_or(0, |at| at + 1);
            let end = source[span.end..]
                .find('\n')
                .map_or(source.len(), |at| span.end + at + 1);
            let rest = [&source[start..span.start], text, &source[span.end..end]];
            let is_emptied = rest.iter().all(|it| it.trim().is_empty());
            if is_emptied {
                (start..end, String::new())
            } else {
                (span.clone(), text.clone())
            }
        });
        spliced(source, 0..source.len(), whole_lines.collect())
    }
}

/// The part `span` of `source`, with `changes` made in it.
pub fn spliced(source: &str, span: Range<usize>, mut changes: Vec<Change>) -> String {
    changes.sort_by_key(|(place, _)| (place.start, place.end));
    let (mut text, mut copied) = (String::new(), span.start);
    for (place, replacement) in changes {
        text += &source[copied..place.start.max(copied)];
        text += &replacement;
        copied = place.end.max(copied);
    }
    text + &source[copied..span.end]
}

pub fn replace(node: Node<'_>, text: impl Into<String>) -> Change {
    (node.span(), text.into())
}

/// Changes nothing. As the first of an edit's changes, it makes `node` the place to point at.
pub fn point_at(node: Node<'_>) -> Change {
    replace(node, node.text())
}

pub fn swap(a: Node<'_>, b: Node<'_>) -> [Change; 2] {
    [replace(a, b.text()), replace(b, a.text())]
}

/// Takes a statement away.
pub fn delete(statement: Node<'_>) -> Change {
    replace(
        statement,
        match statement.tree().is_python() {
            true => "pass",
            false if is_in_block(statement) => "",
            false => "{}",
        },
    )
}

/// Puts the simple statement `new`, which lacks its semicolon, before `statement`.
pub fn before(statement: Node<'_>, new: &str) -> Change {
    let (start, gap) = (statement.span().start, separator(statement));
    match statement.tree().is_python() || is_in_block(statement) {
        true => (start..start, format!("{}{gap}", ended(statement, new))),
        false => replace(statement, format!("{{ {new}; {} }}", statement.text())),
    }
}

/// The same, after it.
pub fn after(statement: Node<'_>, new: &str) -> Change {
    let (end, gap) = (statement.span().end, separator(statement));
    match statement.tree().is_python() || is_in_block(statement) {
        true => (end..end, format!("{gap}{}", ended(statement, new))),
        false => replace(statement, format!("{{ {} {new}; }}", statement.text())),
    }
}

fn ended(neighbour: Node<'_>, statement: &str) -> String {
    let is_whole = neighbour.tree().is_python() || statement.ends_with([';', '}']);
    format!("{statement}{}", if is_whole { "" } else { ";" })
}

/// What stands between `statement` and a new neighbour: a line end and the same indent, if it has
/// a line to itself.
pub fn separator(statement: Node<'_>) -> String {
    let (source, span) = (statement.tree().source, statement.span());
    let indent = source[..span.start].rsplit('\n').next().unwrap_or_default();
    match (indent.trim().is_empty(), statement.tree().is_python()) {
        (true, _) => format!("\n{indent}"),
        (false, true) => "; ".into(),
        (false, false) => " ".into(),
    }
}

pub fn is_in_block(statement: Node<'_>) -> bool {
    statement.parent().is_some_and(|it| it.is(Kind::Block))
}
