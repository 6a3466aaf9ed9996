//! Saying what a compiler's complaint means, where it misleads, and for those who read no English.

use super::complaint::{Complaint, QUOTES};
use crate::{
    compile_error::{Explanation, NameClash, NameOwner},
    tokens::{Kind, Syntax, tokens, unused_name},
};

/// Parts of a compiler's output, each with what it means.
const KNOWN: [(&str, Explanation); 4] = [
    ("undefined reference to `main'", Explanation::NoMain),
    ("relocation truncated to fit", Explanation::HugeArrays),
    ("undefined reference to `WinMain", Explanation::NoMain),
    (
        "Missing parentheses in call to 'print'",
        Explanation::Python2,
    ),
];
const WINDOWS_HEADERS: [&str; 5] = ["windows.h", "conio.h", "stdafx.h", "tchar.h", "pch.h"];
/// Microsoft has each of these with `_s` after its name.
#[rustfmt::skip]
const WITH_SAFE_FORM: [&str; 14] = [
    "scanf", "fscanf", "sscanf", "printf", "fprintf", "sprintf", "gets", "fopen", "freopen",
    "strcpy", "strncpy", "strcat", "strtok", "memcpy",
];

/// `line` is that of the first error.
pub fn explain(
    complaint: &Complaint,
    source: &str,
    syntax: Syntax,
    line: Option<usize>,
) -> Option<Explanation> {
    let known = || {
        KNOWN
            .into_iter()
            .find(|(part, _)| complaint.output.contains(part))
    };
    name_clashes(complaint, source, syntax)
        .or_else(|| Some(known()?.1))
        .or_else(|| missing_header(complaint))
        .or_else(|| microsoft_function(complaint))
        .or_else(|| external_crate(complaint, source, syntax))
        .or_else(|| full_width(source, syntax, line?))
        .or_else(|| common_slip(&complaint.first_error()))
}

fn full_width(source: &str, syntax: Syntax, line: usize) -> Option<Explanation> {
    let lengths = || source.split_inclusive('\n').map(str::len);
    let place = lengths().take(line.checked_sub(1)?).sum()..lengths().take(line).sum();
    let tokens = tokens(source, syntax);
    let marks = tokens
        .iter()
        .filter(|it| it.kind == Kind::Mark && place.contains(&it.span.start));
    let is_wide = |it: &char| {
        matches!(
            it,
            '！'..='～' | '、' | '。' | '【' | '】' | '《' | '》' | '‘' | '’' | '“' | '”'
        )
    };
    marks
        .filter_map(|it| it.text.parse().ok())
        .find(is_wide)
        .map(Explanation::FullWidth)
}

/// In the words of GCC, clang, javac and Python.
fn common_slip(error: &str) -> Option<Explanation> {
    let bare = error.replace(QUOTES, "");
    let says = |signs: &[&str]| signs.iter().any(|it| bare.contains(it));
    if says(&[
        "was not declared in this scope",
        "undeclared (first use",
        "undeclared identifier",
    ]) {
        Some(Explanation::Undeclared(error.split(QUOTES).nth(1)?.into()))
    } else if says(&["expected ;", "expected , or ;", "; expected"]) {
        Some(Explanation::Expected(';'))
    } else if says(&[
        "expected } at end",
        "end of file while parsing",
        "or statement at end of input",
    ]) {
        Some(Explanation::Expected('}'))
    } else {
        says(&["IndentationError", "TabError"]).then_some(Explanation::Indentation)
    }
}

fn missing_header(complaint: &Complaint) -> Option<Explanation> {
    let signs = ["No such file", "file not found", "Permission denied"];
    let error = complaint
        .errors()
        .find(|line| signs.iter().any(|it| line.contains(it)))?;
    let error = error.to_lowercase();
    let is_named = |header: &&str| error.split([' ', ':', '\'']).any(|word| word == *header);
    let own = || {
        complaint
            .output
            .contains("#include \"")
            .then_some(Explanation::MissingHeader)
    };
    WINDOWS_HEADERS
        .into_iter()
        .find(is_named)
        .map(Explanation::WindowsHeader)
        .or_else(own)
}

fn microsoft_function(complaint: &Complaint) -> Option<Explanation> {
    let mut quoted = complaint
        .errors()
        .filter_map(|error| error.split(QUOTES).nth(1));
    quoted.find_map(|name| {
        let plain = name.strip_suffix("_s")?;
        let standard = match WITH_SAFE_FORM.into_iter().find(|it| *it == plain)? {
            "gets" => "fgets",
            other => other,
        };
        let name = name.to_owned();
        Some(Explanation::MicrosoftFunction { name, standard })
    })
}

/// The crate in "unresolved import `proconio`" or "can't find crate for `rand`".
fn external_crate(complaint: &Complaint, source: &str, syntax: Syntax) -> Option<Explanation> {
    let tokens = tokens(source, syntax);
    let follows = |keywords: &[&str], name| {
        (tokens.windows(2)).any(|pair| pair[0].is_any(keywords) && pair[1].is(name))
    };
    let codes = ["error[E0432]", "error[E0433]", "error[E0463]"];
    let name = (complaint.errors())
        .filter(|error| codes.iter().any(|code| error.starts_with(code)))
        .filter_map(|error| error.split('`').nth(1)?.split("::").next())
        .filter(|name| !["std", "core", "alloc", "crate", "self", "super"].contains(name))
        .find(|name| follows(&["use", "crate"], name) && !follows(&["mod", "enum"], name))?;
    Some(Explanation::ExternalCrate(name.to_owned()))
}

/// The globals that have the name of something in the standard library.
fn name_clashes(complaint: &Complaint, source: &str, syntax: Syntax) -> Option<Explanation> {
    let output = &complaint.output;
    let is_in_library = |name: &&str| {
        output.lines().any(|line| {
            let in_header =
                line.starts_with('/') || line.contains(":/") || line.contains("built-in");
            in_header && line.contains("note:") && line.contains(name)
        })
    };
    let clash = |name: &str| NameClash {
        name: name.to_owned(),
        owner: match name {
            "y0" | "y1" | "yn" | "j0" | "j1" | "jn" => NameOwner::Bessel,
            _ if output.contains(&format!("std::{name}")) => NameOwner::Std,
            _ => NameOwner::Library,
        },
        free_name: unused_name(source, syntax, format!("my_{name}")),
    };
    let mut names: Vec<_> = complaint.errors().filter_map(clashing_name).collect();
    names.sort_unstable();
    names.dedup();
    names.retain(is_in_library);
    (!names.is_empty()).then(|| Explanation::NameClashes(names.into_iter().map(clash).collect()))
}

/// The name in "reference to 'map' is ambiguous" or "'int y1 [4]' redeclared as different kind".
fn clashing_name(error: &str) -> Option<&str> {
    let is_clash = error.contains("reference to") && error.contains("is ambiguous")
        || error.contains("different kind of");
    let declaration = error.split(QUOTES).nth(1).filter(|_| is_clash)?;
    let before_brackets = declaration.split('[').next()?;
    let mut words = before_brackets.rsplit(|it: char| !it.is_alphanumeric() && it != '_');
    words.find(|word| !word.is_empty())
}
