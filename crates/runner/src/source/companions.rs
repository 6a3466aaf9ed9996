//! Finding the other files of a program in Java or Python, by the names that it uses.

use std::path::{Path, PathBuf};

use super::{headers::Part, java};
use crate::{
    error::BuildError,
    text,
    tokens::{Kind, Syntax, Token, tokens},
};

/// A file of such a name is more likely someone else's program than this one's module.
#[rustfmt::skip]
const PYTHON_MODULES: [&str; 16] = [
    "array", "bisect", "collections", "copy", "functools", "heapq", "io", "itertools", "math", "os", "queue",
    "random", "re", "string", "sys", "time",
];

/// The files that the source at `path` uses, at any depth.
pub fn used_by(path: &Path, source: &str, syntax: Syntax) -> Result<Vec<Part>, BuildError> {
    let folder = path.parent().filter(|it| *it != "").unwrap_or(".".as_ref());
    let Some(root) = root_of(folder, source, syntax) else {
        return Ok(Vec::new());
    };
    let own = path.canonicalize().ok();
    let named_in = |text: &str, name: &Path| match syntax {
        Syntax::Java => classes(text),
        _ => modules(text, name.parent().unwrap_or(name)),
    };
    let (mut parts, mut pending) = (Vec::<Part>::new(), named_in(source, "".as_ref()));
    while let Some(name) = pending.pop() {
        // A link is known by what it leads to.
        let is_usable = |it: &PathBuf| {
            it.starts_with(&root)
                && it.extension() == name.extension()
                && it.is_file()
                && Some(it) != own.as_ref()
        };
        let Some(path) = root.join(&name).canonicalize().ok().filter(is_usable) else {
            continue;
        };
        // Some systems find `Maze.java` for a variable called `maze`.
        if path.file_name() != name.file_name() || parts.iter().any(|it| it.path == path) {
            continue;
        }
        let text = text::read(&path).map_err(|cause| {
            let path = path.clone();
            BuildError::Unreadable { path, cause }
        })?;
        pending.extend(named_in(&text, &name));
        parts.push(Part {
            path,
            text,
            staged_name: Some(name),
            is_compiled: true,
        });
    }
    Ok(parts)
}

/// The folder that names are relative to: above those of a Java package, if it lies in such.
fn root_of(folder: &Path, source: &str, syntax: Syntax) -> Option<PathBuf> {
    let folder = folder.canonicalize().ok()?;
    let package = match syntax {
        Syntax::Java => java::package_folder(&tokens(source, syntax)),
        _ => PathBuf::new(),
    };
    let depth = package.iter().count() * usize::from(folder.ends_with(&package));
    folder.ancestors().nth(depth).map(PathBuf::from)
}

/// The parts of the dotted name that `tokens` begin with.
fn dotted<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = &'a str> {
    let goes_on = [true]
        .into_iter()
        .chain(tokens.iter().skip(1).step_by(2).map(|it| it.is(".")));
    let words = tokens.iter().step_by(2).zip(goes_on);
    words.map_while(|(word, goes_on)| (goes_on && word.kind == Kind::Word).then_some(word.text))
}

/// Each file that a class which it names, and does not declare, could be in.
fn classes(source: &str) -> Vec<PathBuf> {
    let tokens = tokens(source, Syntax::Java);
    let mut folders = vec![PathBuf::new(), java::package_folder(&tokens)];
    for at in (0..tokens.len()).filter(|&at| tokens[at].is("import")) {
        let skipped = usize::from(tokens.get(at + 1).is_some_and(|it| it.is("static")));
        let name = PathBuf::from_iter(dotted(&tokens[at + 1 + skipped..]));
        folders.extend(
            name.ancestors()
                .filter(|it| !it.starts_with("java"))
                .map(PathBuf::from),
        );
    }
    let declared =
        Vec::from_iter((0..tokens.len()).filter_map(|at| java::declared_type(&tokens[at..])));
    let mut words = Vec::from_iter(
        tokens
            .iter()
            .filter(|it| it.kind == Kind::Word)
            .map(|it| it.text),
    );
    words.sort_unstable();
    words.dedup();
    words.retain(|it| !declared.contains(it));
    folders.sort();
    folders.dedup();
    (folders.iter())
        .flat_map(|folder| words.iter().map(|it| folder.join(format!("{it}.java"))))
        .collect()
}

/// Each file that a module in `folder` could mean by its imports.
fn modules(source: &str, folder: &Path) -> Vec<PathBuf> {
    let mut names = Vec::new();
    for statement in source.split(['\n', ';']) {
        let tokens = tokens(statement, Syntax::Python);
        let Some(import) = tokens.iter().position(|it| it.is("import")) else {
            continue;
        };
        let from = tokens[..import]
            .iter()
            .skip_while(|it| !it.is("from"))
            .skip(1);
        let mut base = PathBuf::from(if from.clone().next().is_some_and(|it| it.is(".")) {
            folder
        } else {
            "".as_ref()
        });
        base.extend(from.filter(|it| it.kind == Kind::Word).map(|it| it.text));
        let listed = tokens[import + 1..].split(|it| it.is_any(&[",", "("]));
        names.extend(listed.map(|it| base.join(PathBuf::from_iter(dotted(it)))));
    }
    names.retain(|name| !PYTHON_MODULES.iter().any(|it| name.starts_with(it)));
    let modules = names
        .iter()
        .flat_map(|it| it.ancestors())
        .filter(|it| *it != "");
    modules
        .flat_map(|it| [it.with_extension("py"), it.join("__init__.py")])
        .collect()
}
