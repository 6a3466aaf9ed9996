//! C and C++ as Windows compilers take them, where the standard form is sure to mean the same.

use super::edit::{self, Edit};
use crate::{
    note::Note,
    tokens::{Syntax, Token, tokens, unused_name},
};

/// A source that tests for one of these has its own way of being portable.
const WINDOWS_MACROS: [&str; 4] = ["_WIN32", "WIN32", "_WIN64", "_MSC_VER"];

/// The source in standard form. Each kind of edit is added to `notes`.
pub fn standardise(source: &str, notes: &mut Vec<Note>) -> String {
    let tokens = tokens(source, Syntax::C);
    if tokens.iter().any(|it| it.is_any(&WINDOWS_MACROS)) {
        return source.to_owned();
    }
    let mut edits = Vec::new();
    let mut note = |note| {
        if !notes.contains(&note) {
            notes.push(note);
        }
    };
    let (has_int64, has_scanf_s) = (
        is_defined("__int64", &tokens),
        is_defined("scanf_s", &tokens),
    );
    for (index, token) in tokens.iter().enumerate() {
        let (written, standard) = if token.is("__int64") && !has_int64 {
            ("__int64", "long long")
        } else if token.is("scanf_s") && !has_scanf_s && reads_as_scanf(&tokens[index + 1..]) {
            ("scanf_s", "scanf")
        } else if cfg!(windows)
            && token.is_any(&["getch", "_getch"])
            && tokens.get(index + 1).is_some_and(|it| it.is("("))
        {
            // It would wait for a key on the judge's own console.
            (
                if token.is("getch") { "getch" } else { "_getch" },
                "getchar",
            )
        } else if token.is_string() && token.text.contains("%I64") && !cfg!(windows) {
            // The GNU library takes this for an `int` that is 64 columns wide.
            ("%I64", "%ll")
        } else {
            continue;
        };
        let place = token.span.clone();
        edits.push((place.clone(), source[place].replace(written, standard)));
        note(Note::WindowsName { written, standard });
    }
    if let Some(wrapping) = wrap_void_main(source, &tokens) {
        edits.extend(wrapping);
        edits.sort_by_key(|(place, _)| place.start);
        note(Note::VoidMain);
    }
    edit::apply(source, edits)
}

/// Whether the source gives `name` a meaning, as a macro or as another name for `long long`.
fn is_defined(name: &str, tokens: &[Token<'_>]) -> bool {
    (tokens.windows(2)).any(|pair| pair[0].is_any(&["define", "long"]) && pair[1].is(name))
}

/// Whether `scanf` does the same with these arguments. Each `%s`, `%c` and `%[` takes a size
/// besides, which `scanf` overlooks only if it comes last.
fn reads_as_scanf(arguments: &[Token<'_>]) -> bool {
    let [_, format, comma, ..] = arguments else {
        return false;
    };
    let takes_size = |conversion: &str| {
        let is_modifier = |it: char| it.is_ascii_digit() || "hl".contains(it);
        conversion
            .trim_start_matches(is_modifier)
            .starts_with(['s', 'c', '['])
    };
    let conversions: Vec<_> = format.text.split('%').skip(1).collect();
    format.is_string() && comma.is(",") && !conversions.into_iter().rev().skip(1).any(takes_size)
}

/// Renames a `void main`, and calls it from a real one at the end. C++ refuses it, and in C its
/// exit status is whatever a register held.
fn wrap_void_main(source: &str, tokens: &[Token<'_>]) -> Option<[Edit; 2]> {
    let mut depth = 0_isize;
    let mut mains = (1..tokens.len().saturating_sub(1)).filter(|&index| {
        depth += isize::from(tokens[index].is("{")) - isize::from(tokens[index].is("}"));
        depth == 0 && tokens[index].is("main") && tokens[index + 1].is("(")
    });
    let (Some(main), None) = (mains.next(), mains.next()) else {
        return None;
    };
    if !tokens[main - 1].is("void") {
        return None;
    }
    let has_parameter = |word| {
        let mut parameters = tokens[main..].iter().take_while(|it| !it.is(")"));
        parameters.any(|it| it.is(word))
    };
    let arguments = match (has_parameter(","), has_parameter("const")) {
        (false, _) => "",
        (true, false) => "argc, argv",
        (true, true) => "argc, (const char **)argv",
    };
    let name = unused_name(source, Syntax::C, "void_main".to_owned());
    // Not `int`, which many sources define as `long long`.
    let real =
        format!("\nsigned main(signed argc, char **argv) {{ {name}({arguments}); return 0; }}\n");
    Some([
        (tokens[main].span.clone(), name),
        (source.len()..source.len(), real),
    ])
}
