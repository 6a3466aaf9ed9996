//! Asking a C or C++ compiler which of our flags it takes, so that nobody sees an error of ours.

use std::sync::Arc;

use super::{checks, compiler::Compiler, headers::FALLBACK_FLAG, tools::Tools};
use crate::{
    cache::Key,
    context::Context,
    error::BuildError,
    flavour::{Dialect, ERROR_FLAGS, Flavour, WARNING_FLAGS},
    language::{Language, Standard},
};

/// `language` without the flags and the built-in standards that its compiler refuses or warns of.
pub fn fitted(context: &Context, language: &Arc<Language>) -> Result<Arc<Language>, BuildError> {
    if !matches!(Dialect::of(language), Some(Dialect::C | Dialect::Cpp)) {
        return Ok(language.clone());
    }
    let tools = &Tools::find(context, language)?;
    let ours = [
        &WARNING_FLAGS[..],
        &ERROR_FLAGS,
        &checks::ALWAYS,
        &[FALLBACK_FLAG],
    ]
    .concat();
    let standards = (language.standards.iter()).filter(|_| !language.has_own_standards);
    let standards = standards
        .flat_map(Standard::spellings)
        .flat_map(|it| &it.flags);
    let flags = Vec::from_iter(
        ours.iter()
            .map(|&it| it.to_owned())
            .chain(standards.cloned()),
    );

    let key = Key::of(&(&flags, &language.compile, &tools.compile));
    let refused = match context.cache.get(&key) {
        Some(entry) => entry.label,
        None => {
            let is_silent = |flags: &[String]| is_silent(context, language, tools, flags);
            let refused = match is_silent(&flags)? {
                true => String::new(),
                // No flag is to blame, and the build will say what is.
                false if !is_silent(&[])? => return Ok(language.clone()),
                false => refused_among(&flags, &is_silent)?.join(" "),
            };
            context.cache.put(&key, &[], &refused)?.label
        }
    };
    let refused = Vec::from_iter(refused.split_whitespace().map(String::from));
    let accepted = |standard: &Standard| {
        let is_taken = |it: &&Standard| !it.flags.iter().any(|flag| refused.contains(flag));
        standard.spellings().find(is_taken).cloned()
    };
    let mut fitted = Language::clone(language);
    fitted.standards = language.standards.iter().filter_map(accepted).collect();
    fitted.refused = refused;
    Ok(fitted.into())
}

/// Those of `flags` that are refused, given that some are.
fn refused_among(
    flags: &[String],
    is_silent: &impl Fn(&[String]) -> Result<bool, BuildError>,
) -> Result<Vec<String>, BuildError> {
    if flags.len() == 1 {
        return Ok(flags.to_vec());
    }
    let mut refused = Vec::new();
    for half in flags.chunks(flags.len().div_ceil(2)) {
        if !is_silent(half)? {
            refused.extend(refused_among(half, is_silent)?);
        }
    }
    Ok(refused)
}

/// Whether an empty program compiles with `flags`, and not a word is said.
fn is_silent(
    context: &Context,
    language: &Language,
    tools: &Tools,
    flags: &[String],
) -> Result<bool, BuildError> {
    // GCC speaks of an unknown `-Wno-x` only beside some other message, but of `-Wx` at once.
    let flags = flags.iter().map(|it| it.replace("-Wno-", "-W")).collect();
    let mut bare = language.with_standard(Standard::of(flags));
    let words = language.compile.words().iter();
    bare.compile = words
        .filter(|it| !ERROR_FLAGS.contains(&it.as_str()))
        .cloned()
        .collect();
    let compiler = Compiler {
        context,
        language: &bare,
        tools,
        flavour: Flavour::Bare,
        standard: None,
        checks: None,
    };
    let name = language.source.as_deref().unwrap_or("main.c");
    let attempt = compiler.compile(
        name,
        &[(name.as_ref(), "int main(void) { return 0; }\n")],
        0,
        None,
    )?;
    Ok(attempt.is_ok_and(|it| it.warnings.is_empty()))
}
