//! Mistakes in the keys of a grid problem, or in an input.

use std::ops::RangeInclusive;

use maze_solvers::Cell;

use super::{description::Field, template::Slot};

/// A mistake in a problem file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub struct BadKey {
    /// The key to blame. The file may have left it to its base, or to its default.
    pub key: String,
    /// What is wrong with it.
    pub kind: BadKeyKind,
}

/// What is wrong with a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadKeyKind {
    /// There is no such key; this one is nearest.
    Unknown(&'static str),
    /// The value is not of this form.
    Expected(Wanted),
    /// The value is not a number in this range, or a pair of them in order where that is allowed.
    OutOfRange(RangeInclusive<usize>),
    /// This word is none of those.
    UnknownWord(String, Vec<&'static str>),
    /// This symbol has a role already, from that key.
    TwoRoles(String, &'static str),
    /// No key gives this symbol a role.
    UnknownSymbol(String),
    /// It needs this key to be set.
    NeedsKey(&'static str),
    /// It needs this field in the input, before any field that depends on it.
    NeedsField(Field),
    /// The input has both fields, or the same one twice.
    FieldsClash(Field, Field),
    /// This field does not have its line to itself.
    SharesLine(Field),
    /// It does not go with the value of this key.
    Clashes(&'static str),
    /// A path is written out only with four moves, one layer, one start, and no rule but a hazard.
    PathNotWritable,
    /// Regions and queries need rules under which every move can be taken back.
    NotReversible,
    /// Only a plain maze problem has this.
    OnlyForMazes,
    /// A brace begins none of these slots.
    ForeignSlot(Vec<Slot>),
    /// The answer lacks this slot.
    MissingSlot(Slot),
    /// The largest case has more cells than this.
    TooManyCells(usize),
    /// The largest case has more pairs of a cell and a state than this.
    TooManyStates(usize),
}

/// The form that a value should have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its value")]
pub enum Wanted {
    Text,
    Texts,
    Flag,
    Symbols,
    Marks,
    Separator,
    Moves,
    Costs,
    Next,
    Amount,
    Counts,
    Paint,
    Order,
    Doors,
    Cell,
    SizeFirst,
}

/// A mistake in an input, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub struct InputError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub kind: InputErrorKind,
}

/// What is wrong with an input. Each text is a short excerpt; cells are among the stacked layers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's line tells its fields")]
pub enum InputErrorKind {
    /// A number of `field`, or else the number of cases, is missing or not `allowed`. The word
    /// `found` stands in its place, unless the input ends.
    ExpectedNumber {
        field: Option<Field>,
        allowed: RangeInclusive<usize>,
        found: Option<String>,
    },
    /// This word follows the last case.
    ExpectedEnd(String),
    /// The input ends without its line of zeros.
    MissingZeros,
    /// The input ends before this row, from 1.
    MissingRow(usize),
    /// A line has too few cells or too many.
    WrongCellCount { found: usize, wanted: usize },
    /// A grid holds something that is none of its symbols.
    NotASymbol { found: String, symbols: Vec<String> },
    /// A floor is listed twice.
    ListedTwice,
    /// There are more cases than this.
    TooManyCases(usize),
    /// The cases have more cells than this, together.
    TooManyCells(usize),
    /// The number of cells that hold one of `symbols` is not `allowed`.
    WrongCount {
        symbols: Vec<String>,
        found: usize,
        allowed: RangeInclusive<usize>,
    },
    /// This portal occurs neither twice nor not at all.
    UnpairedPortal(String),
    /// An end, or a cell of the border, holds none of the `symbols` that it may.
    WrongSymbol { cell: Cell, symbols: Vec<String> },
    /// The start is the goal.
    SameEnds,
    /// A path is promised, and there is none.
    NoPath,
    /// A region has `found` cells, which is above `most`.
    RegionTooLarge { found: usize, most: usize },
    /// The cells that are not reached form this many regions, and not one.
    UnreachedRegions(usize),
}

impl BadKeyKind {
    pub(super) fn at(self, key: &str) -> BadKey {
        let key = key.into();
        BadKey { key, kind: self }
    }
}
