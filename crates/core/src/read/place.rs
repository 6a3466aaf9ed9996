//! Pointing at a spot in the text.

use super::fold::is_invisible;

/// How many characters an excerpt shows before the spot, and from it on.
const BEFORE: usize = 30;
const AFTER: usize = 40;

/// Where in the text an [`Error`](super::Error) lies.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1, if known.
    pub column: Option<usize>,
    /// A short part of the line, with no control character and with `…` where it is cut. Rows
    /// are not kept as text, so a sound row may be shown as its cells alone.
    pub excerpt: String,
    /// The byte offset in `excerpt` of the character that is meant.
    pub caret: usize,
}

impl Place {
    /// The spot between `before`, which runs backwards from it, and `after`.
    pub(super) fn between(
        line: usize,
        column: Option<usize>,
        before: impl Iterator<Item = char>,
        after: impl Iterator<Item = char>,
    ) -> Self {
        let mut excerpt = String::with_capacity(BEFORE + AFTER);
        let backwards: Vec<char> = shown(before, BEFORE).collect();
        excerpt.extend(backwards.iter().rev());
        let caret = excerpt.len();
        excerpt.extend(shown(after, AFTER));
        Self {
            line,
            column,
            excerpt,
            caret,
        }
    }

    /// The character `col` in a row that is spelt anew, in `cols` characters.
    pub(super) fn in_row(
        line: usize,
        col: usize,
        cols: usize,
        symbol: impl Fn(usize) -> char,
    ) -> Self {
        Self::between(
            line,
            None,
            (0..col).rev().map(&symbol),
            (col..cols).map(&symbol),
        )
    }
}

/// Up to `limit` characters that are safe to print, and `…` if there are more.
fn shown(text: impl Iterator<Item = char>, limit: usize) -> impl Iterator<Item = char> {
    text.take(limit + 1)
        .enumerate()
        .filter_map(move |(index, c)| match c {
            _ if index == limit => Some('…'),
            ' '..='~' => Some(c),
            _ if c.is_whitespace() => Some(' '),
            _ => Some(c).filter(|&c| !is_invisible(c)),
        })
}
