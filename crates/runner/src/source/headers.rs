//! Finding the user's own headers, which are as much a part of a build as the source is.

use std::path::{Component, Path, PathBuf};

use crate::{
    error::BuildError,
    language::Language,
    settings::Settings,
    text,
    tokens::{Syntax, tokens},
};

/// Only such files are taken from the source's folder. It may also hold the expected answers, and
/// other people's programs.
const EXTENSIONS: [&str; 8] = ["h", "hh", "hpp", "hxx", "h++", "inc", "inl", "tpp"];
/// These are taken too, if they have no `main`.
const SOURCES: [&str; 4] = ["c", "cpp", "cc", "cxx"];

/// Another of the user's files that a program is made of.
#[derive(Clone, Debug)]
pub struct Part {
    /// The user's file.
    pub path: PathBuf,
    pub text: String,
    /// The name of its copy, relative to the source's. None if the compiler reads it where it is.
    pub staged_name: Option<PathBuf>,
    /// Whether it is compiled beside the source, and not included by it.
    pub is_compiled: bool,
}

/// The headers that the source at `path` includes, at any depth, the source of the same name as each,
/// and those beside it that define a function which is only declared.
/// Conditions are not evaluated.
pub fn included_by(
    path: &Path,
    source: &str,
    language: &Language,
    settings: &Settings,
) -> Result<Vec<Part>, BuildError> {
    let root = path.parent().filter(|it| *it != "").unwrap_or(".".as_ref());
    let search = Search {
        root,
        include_folders: include_folders(language),
        settings,
    };
    let mut headers: Vec<Part> = Vec::new();
    let (mut pending, mut definitions) = (search.all_in(source, "".as_ref()), Vec::new());
    // A source that is included is met first as that, and so is not compiled twice.
    while let Some((name, is_compiled)) = (pending.pop().map(|it| (it, false))).or_else(|| {
        Some((
            definitions
                .pop()
                .or_else(|| search.supplier(source, &headers))?,
            true,
        ))
    }) {
        let path = root.join(&name);
        if headers.iter().any(|known| known.path == path) {
            continue;
        }
        let text = match text::read(&path) {
            Ok(text) => text,
            Err(cause) => return Err(BuildError::Unreadable { path, cause }),
        };
        pending.extend(search.all_in(&text, name.parent().unwrap_or(&name)));
        definitions.extend(
            SOURCES
                .iter()
                .filter_map(|it| search.to_copy(&name.with_extension(it))),
        );
        let staged_name = name.is_relative().then_some(name);
        headers.push(Part {
            path,
            text,
            staged_name,
            is_compiled,
        });
    }
    Ok(headers)
}

struct Search<'a> {
    /// The source's folder.
    root: &'a Path,
    include_folders: Vec<&'a Path>,
    settings: &'a Settings,
}

impl Search<'_> {
    /// The headers that a file in `folder` includes. Those to be copied are named relative to the
    /// root, and the others by their real paths.
    fn all_in(&self, text: &str, folder: &Path) -> Vec<PathBuf> {
        let tokens = tokens(text, Syntax::C);
        let includes = tokens
            .windows(3)
            .filter(|it| it[0].is("#") && it[1].is("include"));
        let find = |name: &str, is_quoted: bool| {
            let beside = Some(folder).filter(|_| is_quoted || Path::new(name).is_absolute());
            let mut folders = beside
                .into_iter()
                .chain(self.include_folders.iter().copied());
            folders.find_map(|folder| match folder.join(name) {
                path if path.is_absolute() => self.in_place(&path),
                path => self.to_copy(&path),
            })
        };
        includes
            .filter_map(|include| match &include[2] {
                name if name.is_string() => find(name.text, true),
                open => find(text[open.span.end..].split(['>', '\n']).next()?, false),
            })
            .collect()
    }

    /// The first source in the root that defines a function which `source` and `parts` still lack.
    fn supplier(&self, source: &str, parts: &[Part]) -> Option<PathBuf> {
        let texts = parts.iter().map(|it| &*it.text).chain([source]);
        let [mut lacking, mut defined] = [Vec::new(), Vec::new()];
        for (name, has_body) in texts.flat_map(functions) {
            if has_body { &mut defined } else { &mut lacking }.push(name);
        }
        lacking.retain(|it| !defined.contains(it));
        lacking.first()?;
        let names = self
            .root
            .read_dir()
            .ok()?
            .flatten()
            .map(|it| PathBuf::from(it.file_name()));
        let sources = names.filter(|it| {
            SOURCES.iter().any(|ending| {
                it.extension()
                    .is_some_and(|it| it.eq_ignore_ascii_case(ending))
            })
        });
        let supplies = |name: &PathBuf| {
            let path = self.root.join(name);
            let is_wanted = |(name, has_body): (String, bool)| has_body && lacking.contains(&name);
            parts.iter().all(|it| it.path != path)
                && text::read(&path).is_ok_and(|it| functions(&it).into_iter().any(is_wanted))
        };
        sources
            .filter_map(|it| self.to_copy(&it))
            .filter(supplies)
            .min()
    }

    fn in_place(&self, path: &Path) -> Option<PathBuf> {
        let may_read = !self.settings.confine || self.settings.allows_reading(path);
        path.canonicalize()
            .ok()
            .filter(|it| may_read && it.is_file())
    }

    /// A header within the root, by a name without `..`.
    fn to_copy(&self, name: &Path) -> Option<PathBuf> {
        let mut plain = PathBuf::new();
        for component in name.components() {
            match component {
                Component::Normal(part) => plain.push(part),
                Component::CurDir => {}
                Component::ParentDir if plain.pop() => {}
                _ => return None,
            }
        }
        // A link is known by what it leads to.
        let real = self.root.join(&plain).canonicalize().ok()?;
        let extension = &&*real.extension()?.to_str()?.to_lowercase();
        let is_no_program = || text::read(&real).is_ok_and(|it| !super::has_main(&it, Syntax::C));
        let is_header =
            EXTENSIONS.contains(extension) || SOURCES.contains(extension) && is_no_program();
        let is_within = real.starts_with(self.root.canonicalize().ok()?);
        (is_header && is_within && real.is_file()).then_some(plain)
    }
}

/// Each function outside all braces, and whether it has a body there.
fn functions(text: &str) -> Vec<(String, bool)> {
    let tokens = tokens(text, Syntax::C);
    let (mut found, mut depth, mut name) = (Vec::new(), 0_usize, "");
    for pair in tokens.windows(2) {
        if depth == 0 && pair[1].is("(") {
            name = pair[0].text;
        } else if depth == 0 && pair[0].is(")") && pair[1].is_any(&[";", "{"]) {
            found.push((name.into(), pair[1].is("{")));
        }
        depth = (depth + usize::from(pair[1].is_any(&["(", "{"])))
            .saturating_sub(pair[1].is_any(&[")", "}"]).into());
    }
    found
}

/// The folders that the compiler is given with `-I`.
fn include_folders(language: &Language) -> Vec<&Path> {
    let words = language.compile.words();
    let folders = words
        .iter()
        .zip(words.iter().skip(1))
        .flat_map(|(previous, word)| {
            word.strip_prefix("-I")
                .or((previous == "-I").then_some(word))
        });
    folders
        .map(Path::new)
        .filter(|it| it.is_absolute())
        .collect()
}
