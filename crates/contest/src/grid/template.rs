//! Text with slots in braces.

/// Text with slots in braces, such as `Case {case}: {length}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(pub(super) String);

/// A value in a [`Template`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The number of the case, from 1.
    Case,
    /// A length, or a cost.
    Length,
    /// A path.
    Path,
    /// The number of regions, or of cells reached.
    Count,
    /// The size of each region on a line, smallest first.
    Sizes,
    /// The size of the largest region.
    Largest,
    /// A table of distances, or a painted grid.
    Grid,
    /// The row of a cell of a path.
    Row,
    /// The column of a cell of a path.
    Col,
}

impl Slot {
    const NAMES: [(&str, Self); 9] = [
        ("{case}", Self::Case),
        ("{length}", Self::Length),
        ("{path}", Self::Path),
        ("{count}", Self::Count),
        ("{sizes}", Self::Sizes),
        ("{largest}", Self::Largest),
        ("{grid}", Self::Grid),
        ("{row}", Self::Row),
        ("{col}", Self::Col),
    ];

    /// The slot as a template spells it, braces included.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

impl Template {
    /// The template as its file spells it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The slots, in order.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.pieces().filter_map(|(_, slot)| slot)
    }

    /// Each stretch of text, and the slot that follows it. A stray brace stays in the text.
    pub(super) fn pieces(&self) -> impl Iterator<Item = (&str, Option<Slot>)> {
        self.0.split_inclusive('}').map(|piece| {
            let split = |&(name, slot)| Some((piece.strip_suffix::<&str>(name)?, Some(slot)));
            Slot::NAMES.iter().find_map(split).unwrap_or((piece, None))
        })
    }

    /// Appends the text to `out`, and has `fill` append each slot.
    pub(super) fn write(&self, out: &mut Vec<u8>, mut fill: impl FnMut(&mut Vec<u8>, Slot)) {
        for (text, slot) in self.pieces() {
            out.extend(text.as_bytes());
            slot.into_iter().for_each(|slot| fill(out, slot));
        }
    }
}
