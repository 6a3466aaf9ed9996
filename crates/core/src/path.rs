//! A sequence of moves.

use std::{fmt, iter, slice, str::FromStr};

use crate::{Cell, Direction, buffer::Buffer};

/// A sequence of moves, kept as its letters so that printing it copies nothing.
///
/// ```
/// use maze_solvers::{Cell, Path};
///
/// let mut path: Path = "D".parse()?;
/// path.extend(&"RR".parse::<Path>()?);
/// assert_eq!(path.len(), 3);
/// assert_eq!(path.cells(Cell::new(0, 0)).last(), Some(Cell::new(1, 2)));
/// assert_eq!(path.backwards().to_string(), "LLU");
/// # Ok::<(), maze_solvers::ParsePathError>(())
/// ```
#[derive(Default, PartialEq, Eq, Hash)]
pub struct Path {
    letters: Buffer<u8>,
}

impl Path {
    /// Each of `letters` must be the letter of a move.
    pub(crate) fn from_letters(letters: Buffer<u8>) -> Self {
        Self { letters }
    }

    /// A long path is copied onto huge pages, which a derived `Clone` would not do.
    fn copy_of(letters: &[u8]) -> Self {
        let mut copy = Buffer::default();
        copy.extend_from_slice(letters);
        Self::from_letters(copy)
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.letters.len()
    }

    /// Whether the path stays where it starts.
    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    /// The moves as ASCII letters.
    pub fn letters(&self) -> &[u8] {
        &self.letters
    }

    /// The moves, first to last.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Direction> + Clone + '_ {
        self.letters()
            .iter()
            .filter_map(|&letter| Direction::from_letter(letter))
    }

    /// The cells that the path visits from `start`, both ends included.
    pub fn cells(&self, start: Cell) -> impl Iterator<Item = Cell> + Clone + '_ {
        iter::once(start).chain(self.moves().scan(start, |cell, direction| {
            *cell = cell.moved(direction);
            Some(*cell)
        }))
    }

    /// The straight runs: each direction, with how many times in a row it is taken.
    #[inline]
    pub fn runs(&self) -> impl Iterator<Item = (Direction, usize)> + '_ {
        let mut rest = self.letters();
        iter::from_fn(move || {
            let first = *rest.first()?;
            let len = leading(rest, |letter| letter == first);
            rest = &rest[len..];
            Some((Direction::from_letter(first)?, len))
        })
    }

    /// The cell that the first `moves` lead to from `start`; far quicker than [`Path::cells`].
    pub fn cell_after(&self, start: Cell, moves: usize) -> Cell {
        let letters = &self.letters()[..moves.min(self.len())];
        Direction::ALL.into_iter().fold(start, |cell, direction| {
            cell.moved_by(
                direction,
                memchr::memchr_iter(direction.letter(), letters).count(),
            )
        })
    }

    /// How many moves this path and `other` share before they part.
    pub fn shared_moves(&self, other: &Self) -> usize {
        let (a, b) = (self.letters(), other.letters());
        let blocks = iter::zip(a.as_chunks::<BLOCK>().0, b.as_chunks::<BLOCK>().0);
        let whole = BLOCK * blocks.take_while(|(a, b)| a == b).count();
        whole
            + iter::zip(&a[whole..], &b[whole..])
                .take_while(|(a, b)| a == b)
                .count()
    }

    /// The same route, walked from its end to its start.
    pub fn backwards(&self) -> Self {
        self.moves().rev().map(Direction::opposite).collect()
    }
}

impl Clone for Path {
    fn clone(&self) -> Self {
        Self::copy_of(self.letters())
    }
}

/// Letters that are tested at once.
const BLOCK: usize = 32;

/// How many of `letters` pass `test` before one fails. A block has no branch, so it is vectorised.
#[inline]
fn leading(letters: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let passes = |block: &&[u8; BLOCK]| block.iter().fold(true, |all, &letter| all & test(letter));
    let whole = BLOCK * letters.as_chunks().0.iter().take_while(passes).count();
    whole
        + letters[whole..]
            .iter()
            .take_while(|&&letter| test(letter))
            .count()
}

impl FromIterator<Direction> for Path {
    fn from_iter<I: IntoIterator<Item = Direction>>(moves: I) -> Self {
        let letters = Vec::from_iter(moves.into_iter().map(Direction::letter));
        Self::from_letters(letters.into())
    }
}

impl Extend<Direction> for Path {
    fn extend<I: IntoIterator<Item = Direction>>(&mut self, moves: I) {
        for direction in moves {
            self.letters.extend_from_slice(&[direction.letter()]);
        }
    }
}

impl<'a> IntoIterator for &'a Path {
    type Item = Direction;
    type IntoIter = iter::FilterMap<iter::Copied<slice::Iter<'a, u8>>, fn(u8) -> Option<Direction>>;

    fn into_iter(self) -> Self::IntoIter {
        self.letters()
            .iter()
            .copied()
            .filter_map(Direction::from_letter)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(self.letters()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Path({self})")
    }
}

/// The text holds something other than `D`, `L`, `R` and `U`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("step {} is not one of D, L, R and U", .index + 1)]
pub struct ParsePathError {
    /// How many good letters come first.
    pub index: usize,
}

impl FromStr for Path {
    type Err = ParsePathError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_move = |letter| {
            Direction::ALL
                .iter()
                .fold(false, |any, it| any | (it.letter() == letter))
        };
        match leading(text.as_bytes(), is_move) {
            index if index < text.len() => Err(ParsePathError { index }),
            _ => Ok(Self::copy_of(text.as_bytes())),
        }
    }
}
