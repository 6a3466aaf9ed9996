//! `bits/stdc++.h`: supplied where the library lacks it, and kept precompiled, since parsing it is
//! most of a small program's build.
//!
//! GCC takes `NAME.gch` from an include folder in place of `NAME`, but only where that changes
//! nothing: before any code, with the same flags, and with no macro defined that the header uses.

use std::path::PathBuf;

use super::compiler::Compiler;
use crate::{cache::Key, source::Source};

/// The name and the text of our own header, and the flag by which it is found if no other is.
pub const FALLBACK: (&str, &str) = ("fallback/bits/stdc++.h", include_str!("everything.h"));
pub const FALLBACK_FLAG: &str = "-idirafterfallback";

const STUB: &str = "header.h";

/// The folder to put on the include path, if `source` can gain from it. The first call for a
/// toolchain takes a few seconds. Whatever fails here, the source is compiled the slow way.
pub fn precompiled(compiler: &Compiler<'_>, source: &Source) -> Option<PathBuf> {
    let Compiler {
        context,
        language,
        tools,
        ..
    } = compiler;
    let header = language.precompile.as_deref()?;
    let (before, _) = source.text.split_once(header)?;
    // GCC overlooks that `#pragma GCC optimize` or `target` would have applied to the header.
    if before.contains("pragma") {
        return None;
    }
    let key = Key::of(&(
        header,
        &language.compile,
        language.standard_flags(0),
        compiler.flags(),
        &tools.compile,
    ));
    if let Some(entry) = context.cache.get(&key) {
        return Some(entry.folder);
    }
    let _claim = context.cache.claim(&key)?;
    let text = format!("#include_next <{header}>\n");
    let room = compiler
        .compile(STUB, &[(STUB.as_ref(), &text)], 0, None)
        .ok()?
        .ok()?
        .room;
    // The stub is for a second `#include`, which GCC looks for beside the precompiled one.
    let files = ["", ".gch"].map(|it| {
        (
            room.path().join(format!("{STUB}{it}")),
            format!("{header}{it}").into(),
        )
    });
    Some(context.cache.put(&key, &files, "").ok()?.folder)
}
