//! The bounds that make every input, even an endless one, end soon and in bounded memory.

use crate::Size;

/// Something that a text may hold only so much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    /// Cells, a row counting as at least 64.
    Cells,
    /// Bytes in a line that is more than a plain row.
    Line,
    /// Bytes in all such lines, each counting as at least 64, or in a text in UTF-16.
    Text,
    /// Separate runs of rows, marked rows and other lines.
    Fragments,
}

impl Limit {
    /// The most that is read.
    pub const fn value(self) -> usize {
        match self {
            Self::Cells => Size::MAX_CELLS,
            Self::Line => 64 << 20,
            Self::Text => 512 << 20,
            Self::Fragments => 100_000,
        }
    }

    #[inline]
    pub(super) fn check(self, amount: usize) -> Result<(), Self> {
        if amount > self.value() {
            Err(self)
        } else {
            Ok(())
        }
    }
}
