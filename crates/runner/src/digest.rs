//! A name for a value, by which it is known again in a later run.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use sha2::{Digest as _, Sha256};

/// A cryptographic hash, so that no source can pose as another.
#[derive(Hash)]
pub struct Digest([u8; 16]);

impl Digest {
    /// That of `value`.
    pub fn of(value: &impl Hash) -> Self {
        let mut hasher = Sha256Hasher(Sha256::new());
        value.hash(&mut hasher);
        Self(std::array::from_fn({
            let whole = hasher.0.finalize();
            move |at| whole[at]
        }))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

struct Sha256Hasher(Sha256);

impl Hasher for Sha256Hasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        unreachable!("`Digest::of` takes the whole hash")
    }
}
