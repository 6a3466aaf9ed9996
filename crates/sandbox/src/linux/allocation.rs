//! Memory that is too much even if it is never touched.

use std::{fs::File, io::Read, path::Path};

use object::{
    NativeEndian,
    elf::{FileHeader64, PT_LOAD},
    read::elf::{FileHeader, ProgramHeader},
};

/// The size in memory of an executable's largest segment. A program whose arrays the kernel will
/// not map dies of `SIGSEGV` before its first instruction, which would pass for a crash.
pub fn static_size(executable: &Path) -> Option<u64> {
    // Linkers put the segments' headers first, and this holds 72 of them.
    let mut words = [0_u64; 512];
    let buffer = object::bytes_of_slice_mut(&mut words);
    let length = File::open(executable).ok()?.read(buffer).ok()?;
    let head = &buffer[..length];
    let header = FileHeader64::<NativeEndian>::parse(head).ok()?;
    let endian = header.endian().ok()?;
    (header.program_headers(endian, head).ok()?.iter())
        .filter(|segment| segment.p_type(endian) == PT_LOAD)
        .map(|segment| segment.p_memsz(endian))
        .max()
}
