//! Arrays that lie on huge pages once they are large.
//!
//! The first touch of each 4 KiB page is a trip into the kernel, and on a large maze those trips
//! take longer than the search. Linux hands out 2 MiB pages instead, but many systems do so only
//! for aligned memory that asks for them.

use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::{Deref, DerefMut},
};

/// The bytes in a huge page.
pub(crate) const HUGE_PAGE: usize = 2 << 20;

/// From this many bytes, clearing one huge page is quicker than faulting small ones in.
const LARGE: usize = HUGE_PAGE / 8;

/// A vector of integers, on huge pages once it is large. Room that is never written to takes no memory.
#[derive(Default)]
pub struct Buffer<T> {
    /// Padding up to a page boundary, then the items.
    padded: Vec<T>,
    padding: usize,
}

impl<T: Copy + Default> Buffer<T> {
    /// `len` zeros.
    #[inline]
    pub fn zeroed(len: usize) -> Self {
        if cfg!(target_os = "linux") && len >= LARGE / size_of::<T>() {
            Self::zeroed_on_huge_pages(len)
        } else {
            vec![T::default(); len].into()
        }
    }

    fn zeroed_on_huge_pages(len: usize) -> Self {
        let page = HUGE_PAGE / size_of::<T>();
        let whole_pages = len.next_multiple_of(page);
        // The allocator gets zeros from the kernel, so this writes nothing.
        let mut padded = vec![T::default(); page + whole_pages];
        let padding = padded.as_ptr().addr().wrapping_neg() % HUGE_PAGE / size_of::<T>();
        ask_for_huge_pages(&mut padded[padding..][..whole_pages]);
        padded.truncate(padding + len);
        Self { padded, padding }
    }

    /// Makes room for `extra` more items.
    #[inline]
    pub(crate) fn reserve(&mut self, extra: usize) {
        let len = self.len();
        if len + extra < LARGE / size_of::<T>() {
            self.padded.reserve(extra);
        } else if extra > self.padded.capacity() - self.padded.len() {
            let mut larger = Self::zeroed((len + extra).max(2 * len));
            larger[..len].copy_from_slice(self);
            larger.truncate(len);
            *self = larger;
        }
    }

    /// Appends `count` copies of `item`, and returns them.
    #[inline]
    pub(crate) fn grow(&mut self, count: usize, item: T) -> &mut [T] {
        self.reserve(count);
        let end = self.padded.len();
        self.padded.resize(end + count, item);
        &mut self.padded[end..]
    }

    /// Appends `items`.
    #[inline(always)]
    pub(crate) fn extend_from_slice(&mut self, items: &[T]) {
        if items.len() > self.padded.capacity() - self.padded.len() {
            self.reserve(items.len());
        }
        self.padded.extend_from_slice(items);
    }

    /// Keeps the first `len` items.
    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        self.padded.truncate(self.padding + len);
    }
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "a system call")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    let (address, bytes) = (memory.as_mut_ptr().cast(), size_of_val(memory));
    // SAFETY: the range is ours, and this advice leaves its contents as they are. A kernel that
    // refuses it goes on using small pages.
    unsafe { libc::madvise(address, bytes, libc::MADV_HUGEPAGE) };
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_: &mut [T]) {}

impl<T> From<Vec<T>> for Buffer<T> {
    #[inline]
    fn from(padded: Vec<T>) -> Self {
        Self { padded, padding: 0 }
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.padded[self.padding..]
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.padded[self.padding..]
    }
}

impl<T: Copy> Clone for Buffer<T> {
    #[inline]
    fn clone(&self) -> Self {
        self.to_vec().into()
    }
}

impl<T: fmt::Debug> fmt::Debug for Buffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<T: PartialEq> PartialEq for Buffer<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for Buffer<T> {}

impl<T: Hash> Hash for Buffer<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_survive_the_move_to_huge_pages() {
        let (mut buffer, mut plain) = (Buffer::default(), Vec::new());
        for (item, count) in (1_u64..).zip([3, 0, 40_000, 5, 600_000, 1]) {
            assert_eq!(buffer.grow(count, item).len(), count);
            plain.resize(plain.len() + count, item);
            assert!(*buffer == plain);
        }
        assert!(buffer.clone() == buffer);
        #[cfg(target_os = "linux")]
        assert_eq!(buffer.as_ptr().addr() % HUGE_PAGE, 0);
    }
}
