//! Bit tricks that serve single words and vectors of them alike.

use std::ops::{BitAnd, BitOr, Shr};

/// Bits 0, 2, 4 and so on.
pub(crate) const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// The [`EVEN_BITS`] of each word, packed into its first 32.
#[inline(always)]
pub(crate) fn pack_even_bits<T>(words: T) -> T
where
    T: Copy + BitAnd<u64, Output = T> + BitOr<Output = T> + Shr<u32, Output = T>,
{
    let mut bits = words & EVEN_BITS;
    bits = (bits | bits >> 1) & 0x3333_3333_3333_3333;
    bits = (bits | bits >> 2) & 0x0F0F_0F0F_0F0F_0F0F;
    bits = (bits | bits >> 4) & 0x00FF_00FF_00FF_00FF;
    bits = (bits | bits >> 8) & 0x0000_FFFF_0000_FFFF;
    (bits | bits >> 16) & 0xFFFF_FFFF
}

/// The lowest bit of each run of set bits.
#[inline(always)]
pub(crate) fn run_starts(bits: u64) -> u64 {
    bits & !(bits << 1)
}

/// The places of the set bits.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}
