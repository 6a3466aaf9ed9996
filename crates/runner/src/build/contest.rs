//! Whether a source would compile as the older standard that its contest has.

use super::{compiler::Compiler, headers, tools::Tools};
use crate::{
    cache::Key,
    flavour::{Dialect, Flavour},
    language::Standard,
    note::Note,
    program::{Origin, Program},
    source::Source,
};

impl Program {
    /// A note, if it needs a newer standard than the contest of the problem with this id has.
    pub fn beyond_contest(&self, problem: &str) -> Option<Note> {
        let (Origin::Built(source, build), Some(language)) = (&self.origin, &self.language) else {
            return None;
        };
        let (contest, standard) = language
            .contests
            .get_key_value(problem.split('-').next()?)?;
        if standard.flags == language.standard_flags(self.standard) {
            return None;
        }
        let (cache, key) = (&self.context.cache, Key::of(&(build, &standard.flags)));
        let entry = cache.get(&key).or_else(|| {
            let line = self.first_newer_line(source, standard)?;
            cache
                .put(
                    &key,
                    &[],
                    &line.map(|it| it.to_string()).unwrap_or_default(),
                )
                .ok()
        })?;
        Some(Note::BeyondContest {
            contest: contest.clone(),
            standard: standard.name.clone()?,
            line: entry.label.parse().ok()?,
        })
    }

    /// The outer `None` is for a compiler that could not be asked.
    fn first_newer_line(&self, source: &Source, standard: &Standard) -> Option<Option<usize>> {
        let language = &self.language.as_ref()?.with_standard(standard.clone());
        let compiler = Compiler {
            context: &self.context,
            language,
            tools: &Tools::find(&self.context, language).ok()?,
            flavour: Flavour::Bare,
            standard: None,
            checks: None,
        };
        let precompiled = headers::precompiled(&compiler, source);
        let mut flags = standard.flags.clone();
        flags.extend((self.dialect() == Some(Dialect::Cpp)).then(|| "-fsyntax-only".into()));
        let language = &language.with_standard(Standard::of(flags));
        let name = &source.staged_name;
        let attempt = Compiler {
            language,
            ..compiler
        }
        .compile_source(source, 0, precompiled.as_deref());
        let line_of = |message: &str| message.strip_prefix(name)?.split(':').nth(1)?.parse().ok();
        match attempt.ok()? {
            // A newer compiler lets some newer features pass, with a warning in GCC's or clang's words.
            Ok(compiled) => {
                let is_newer =
                    |it: &&str| it.contains("only available with") || it.contains("[-Wc++");
                Some(compiled.warnings.lines().filter(is_newer).find_map(line_of))
            }
            Err(complaint) => {
                (!complaint.is_breakdown()).then(|| complaint.error_lines(name).first().copied())
            }
        }
    }
}
