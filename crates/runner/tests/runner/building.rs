//! Errors in building, the cache, and the precompiled header.

use std::{fs, path::PathBuf, thread, time::SystemTime};

use maze_runner::{BuildError, Explanation, ReadError};

use crate::{C_ECHO, Desk, assert_prints, c, java};

fn entries(desk: &Desk) -> Vec<PathBuf> {
    let entries = fs::read_dir(desk.path("cache/builds")).unwrap();
    // What a compiler answered is kept too, with no files.
    let is_build = |it: &PathBuf| fs::read_dir(it.join("files")).map_or(true, |it| it.count() > 0);
    entries
        .map(|entry| entry.unwrap().path())
        .filter(is_build)
        .collect()
}

#[test]
fn a_mistake_is_shown_under_the_users_file_name() {
    let desk = Desk::new();
    for (name, source, place, first) in [
        ("mine.c", c("oops"), "mine.c:6", "error: ‘oops’ undeclared"),
        (
            "mine.py",
            "\nprint(".into(),
            "\"mine.py\", line 2",
            "SyntaxError",
        ),
        (
            "mine.java",
            java("oops"),
            "mine.java:3",
            "mine.java:3: error",
        ),
        (
            "mine.rs",
            "fn main() { oops }".into(),
            "mine.rs:1",
            "error[E0425]",
        ),
        (
            "long.cpp",
            "#include <iostream>\nstruct A {} a;\nint main() { std::cout << a; }".into(),
            "long.cpp:3",
            "error: no match",
        ),
        (
            "link.c",
            "int f(void); int main(void) { return f(); }".into(),
            "link.c",
            "undefined reference",
        ),
    ] {
        if let Some(error) = desk.refuses(name, &source) {
            assert!(error.first_error.contains(first), "{error:?}");
            let message = error.output;
            assert!(
                message.contains(place) && message.lines().count() <= 31,
                "{message}"
            );
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn misleading_messages_are_explained() {
    let desk = Desk::new();
    let scanf_s = Explanation::MicrosoftFunction {
        name: "scanf_s".into(),
        standard: "scanf",
    };
    let two_sizes = c(r#"char a[9], b[9]; scanf_s("%s %s", a, 9, b, 9);"#);
    for (name, source, explanation) in [
        ("empty.c", "", Some(Explanation::NoMain)),
        (
            "windows.c",
            "#include <Windows.h>",
            Some(Explanation::WindowsHeader("windows.h")),
        ),
        (
            "header.c",
            "#include \"grid.h\"",
            Some(Explanation::MissingHeader),
        ),
        (
            "wide.c",
            "int main() {\n puts(\"，\")； // 。\n}",
            Some(Explanation::FullWidth('；')),
        ),
        ("wide.py", "print（1)", Some(Explanation::FullWidth('（'))),
        (
            "end.cpp",
            "int main() { int a = 1 return a; }",
            Some(Explanation::Expected(';')),
        ),
        (
            "End.java",
            "class End { void main() {",
            Some(Explanation::Expected('}')),
        ),
        (
            "name.cpp",
            "int main() { return dy; }",
            Some(Explanation::Undeclared("dy".into())),
        ),
        ("indent.py", "if 1:\npass", Some(Explanation::Indentation)),
        ("old.py", "print 'DR'", Some(Explanation::Python2)),
        ("safe.c", &two_sizes, Some(scanf_s.clone())),
        ("safe.cpp", &two_sizes, Some(scanf_s)),
        (
            "a.rs",
            "use proconio::{input, marker::Bytes};\nfn main() { input! { n: usize } }",
            Some(Explanation::ExternalCrate("proconio".into())),
        ),
        ("b.rs", "use std::colections::VecDeque;\nfn main() {}", None),
    ] {
        if let Some(error) = desk.refuses(name, source) {
            assert_eq!(error.explanation, explanation, "{}", error.output);
        }
    }
}

#[test]
fn own_headers_are_part_of_the_build() {
    let desk = Desk::new();
    let source = format!("#include \"lib/grid.h\"\n{}", c("puts(WORD);"));
    let grid = desk.save(
        "lib/grid.h",
        "#pragma once\n#include \"../word.h\"\n#include \"grid.h\"",
    );
    for word in ["old", "new"] {
        let header = desk.save("word.h", format!("#define WORD \"{word}\""));
        let Some(program) = desk.build("a.c", &source) else {
            return;
        };
        assert_prints(&program, word);
        assert_eq!(program.inputs(), [desk.path("a.c"), grid.clone(), header]);
    }
    desk.save("word.h", "oops");
    assert!(
        desk.refuses("a.c", &source)
            .unwrap()
            .first_error
            .contains("word.h:1")
    );
    assert_eq!(desk.runner().dependencies(&desk.path("a.c")).len(), 3);
}

#[test]
#[cfg(unix)]
fn a_header_that_is_read_in_place_is_part_of_the_build_too() {
    let mut desk = Desk::new();
    let header = desk.save("library/word", "");
    let folder = desk.path("library");
    desk.save(
        "languages.toml",
        format!(
            "[c]\ncompile = ['gcc', '-c', '-I', {}, '{{source}}']",
            crate::literal(&folder)
        ),
    );
    desk.settings.allow_read.push(folder);
    for name in [crate::literal(&header), "<word>".into()] {
        for word in ["old", "new"] {
            fs::write(&header, format!("#define WORD \"{word}\"")).unwrap();
            desk.build("src/a.c", format!("#include {name}\n{}", c("puts(WORD);")))
                .inspect(|it| assert_prints(it, word));
        }
    }
}

#[test]
fn only_headers_in_the_sources_folder_are_taken() {
    let desk = Desk::new();
    for name in ["1.ans", "bob.c", "../above.h"] {
        desk.save(&format!("class/{name}"), "int main(void) {}");
        if let Some(error) = desk.refuses("class/a.c", &format!("#include \"{name}\"")) {
            assert_eq!(error.explanation, Some(Explanation::MissingHeader));
        }
    }
}

#[test]
fn what_is_no_source_is_told_apart() {
    let desk = Desk::new();
    let runner = desk.runner();
    let maze = desk.save("maze.txt", "00");
    assert!(!runner.is_source(&maze) && runner.is_source("a.cpp".as_ref()));
    let error = runner.build(&maze).unwrap_err();
    assert!(
        matches!(error, BuildError::UnknownLanguage { extensions, .. } if extensions.contains(&".java".into()))
    );
    let cut_short = runner.build(&desk.save("cut.c", b"\xff\xfei"));
    assert!(matches!(
        cut_short,
        Err(BuildError::Unreadable {
            cause: ReadError::NotText(_),
            ..
        })
    ));
    desk.save("folder.c/file", "");
    desk.save("huge.c", vec![b' '; 5 << 20]);
    for name in ["absent.c", "absent", "folder.c", "huge.c"] {
        let result = runner.build(&desk.path(name));
        assert!(
            matches!(result, Err(BuildError::Unreadable { .. })),
            "{name}"
        );
    }
}

#[test]
#[cfg(unix)]
fn builds_are_cached_by_content_flags_and_toolchain() {
    // This compiler makes a different program each time that it runs.
    let desk = Desk::new();
    let compiler = |comment: &str| {
        let path = desk.save(
            "compiler",
            format!("#!/bin/sh\necho \"echo $$\" > out # {comment}\n"),
        );
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        crate::literal(&path)
    };
    let configure = |compiler: &str, flag: &str| {
        let table = format!(
            "[x]\nextensions = ['x']\ncompile = [{compiler}, '{flag}']\nrun = ['sh', '{{build}}/out']"
        );
        desk.save("languages.toml", table);
    };
    let build = |name, source| crate::run(&desk.build(name, source).unwrap()).stdout;
    let old = compiler("old");
    configure(&old, "-a");
    let first = build("a.x", "one");
    assert_eq!(build("b.x", "one"), first);
    assert_ne!(build("a.x", "two"), first);
    configure(&old, "-b");
    assert_ne!(build("a.x", "one"), first);
    configure(&compiler("upgraded"), "-a");
    assert_ne!(build("a.x", "one"), first);
}

#[test]
fn judges_share_a_cache() {
    let desk = Desk::new();
    if desk.accepts("first.c", c(C_ECHO)).is_none() {
        return;
    }
    let source = desk.save("second.c", c(C_ECHO) + "\n");
    thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| assert_prints(&desk.runner().build(&source).unwrap(), "0010"));
        }
    });
    assert_eq!(entries(&desk).len(), 2);
}

#[test]
fn a_damaged_build_is_made_again_and_an_old_one_removed() {
    let desk = Desk::new();
    if desk.accepts("a.c", c(C_ECHO)).is_none() {
        return;
    }
    let entry = entries(&desk).remove(0);
    for file in fs::read_dir(entry.join("files")).unwrap() {
        fs::write(file.unwrap().path(), "").unwrap();
    }
    desk.accepts("a.c", c(C_ECHO));

    let record = fs::File::options().write(true).open(entry.join("record"));
    record
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    desk.accepts("a.c", c(C_ECHO) + "\n");
    assert!(!entry.exists());
}

#[test]
fn a_cache_that_cannot_be_written_is_done_without() {
    let desk = Desk::new();
    desk.save("cache", "a file, which stops root too");
    desk.accepts("a.c", c(C_ECHO));
}

#[test]
#[cfg(target_os = "linux")]
fn the_precompiled_header_is_used_and_changes_nothing() {
    const ALL: &str = "#include <bits/stdc++.h>\n";
    const MAIN: &str =
        "using namespace std;\nsigned main() { string row; cin >> row >> row; cout << row; }";
    let desk = Desk::new();
    // With `-H`, GCC lists the headers that it reads, and marks a precompiled one with `!`.
    desk.save(
        "languages.toml",
        "[cpp]\ncompile = ['g++', '-H', '-c', '{source}']\nstandards = []",
    );
    let Some(message) = desk
        .refuses("a.cpp", &format!("{ALL}oops"))
        .map(|it| it.output)
    else {
        return;
    };
    assert!(
        message.starts_with("! ") && message.contains("stdc++.h.gch"),
        "{message}"
    );

    desk.accepts(
        "twice.cpp",
        format!("{ALL}{ALL}#define int long long\n{MAIN}"),
    );
    desk.accepts(
        "macro.cpp",
        format!("#define _GLIBCXX_DEBUG\n{ALL}__gnu_debug::vector<int> checked;\n{MAIN}"),
    );
    desk.refuses("comment.cpp", &format!("// {ALL}{MAIN}"));
}
