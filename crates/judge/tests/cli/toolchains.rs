//! Compilers that are older than ours, or of another make, and contests that have such.
#![cfg(target_os = "linux")]

use std::{fs, os::unix::fs::PermissionsExt};

use testkit::require;

use crate::{Folder, Output, bfs};

const RIGHT: &str = include_str!("../../../../examples/right.cpp");
const QUICK: &str = "--explain none";

/// Refuses what GCC 4.9 does, and hands the rest to the compiler of its own name.
const OLD_GCC: &str = r#"#!/bin/sh
for word; do
  case $word in
    -std=gnu17 | -std=gnu2x | -std=gnu++17 | -std=gnu++2? | -Wmisleading* | -fsanitize=bounds*)
      echo "gcc: error: unrecognized command line option '$word'"; exit 1;;
  esac
done
exec "/usr/bin/${0##*/}" "$@"
"#;

fn with_compilers(script: &str) -> Folder {
    let folder = Folder::new()
        .with("tools/bin/gcc", script)
        .with("tools/bin/g++", script);
    for name in ["tools/bin/gcc", "tools/bin/g++"] {
        fs::set_permissions(folder.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    folder
}

fn judge(folder: &Folder, line: &str) -> Output {
    let path = format!("{}:/usr/bin:/bin", folder.path("tools/bin").display());
    folder
        .command(line)
        .env("PATH", path)
        .output()
        .unwrap()
        .into()
}

#[test]
fn an_old_gcc_builds_right_programs_and_shows_only_a_students_own_errors() {
    if !require("g++") {
        return;
    }
    let folder = (with_compilers(OLD_GCC).with("a.c", bfs(&[])))
        .with("a.cpp", "int main() { return missing; }");
    assert_eq!(
        judge(&folder, &format!("run a.c {QUICK}"))
            .expect(0, &[])
            .err,
        ""
    );
    let failed = judge(&folder, &format!("run a.cpp {QUICK}")).expect(1, &["CE", "missing"]);
    assert!(!failed.out.contains("unrecognized"), "{}", failed.out);
    judge(&folder, "doctor").expect(0, &["works, as C11", "works, as C++14"]);
}

#[test]
fn the_doctor_tells_a_broken_compiler() {
    let folder = with_compilers("#!/bin/sh\necho cannot find cc1; exit 1\n");
    judge(&folder, "doctor").expect(2, &["does not work", "cannot find cc1", "Install it again"]);
}

#[test]
fn clang_is_given_the_header_that_it_lacks_and_no_flag_that_it_warns_of() {
    if !require("clang++") {
        return;
    }
    let folder = with_compilers("#!/bin/sh\nexec /usr/bin/clang++ -stdlib=libc++ \"$@\"\n")
        .with("a.cpp", format!("#include <bits/stdc++.h>\n{RIGHT}"))
        .with("b.cpp", "#include <windows.h>\nint main() {}");
    judge(&folder, &format!("run a.cpp {QUICK}")).expect(0, &["0 failed"]);
    let failed = judge(&folder, &format!("run b.cpp {QUICK}")).expect(1, &["only on Windows"]);
    assert!(!failed.out.contains("max-errors"), "{}", failed.out);
}

#[test]
fn a_line_that_the_contests_compiler_refuses_is_noted() {
    if !require("g++") || !require("javac") {
        return;
    }
    let folder = (Folder::new().with("plain.cpp", RIGHT))
        .with(
            "binding.cpp",
            "int two[2];\nint main() { auto [a, b] = two; return a + b; }",
        )
        .with(
            "library.cpp",
            "#include <memory>\n\nint main() { return *std::make_unique<int>(); }",
        )
        .with(
            "A.java",
            "class A {\npublic static void main(String[] a) { var b = 1; } }",
        );
    let notes = |name, problem| {
        folder
            .judge(&format!("run {name} --problem {problem} --case 1"))
            .err
    };
    assert!(notes("binding.cpp", "lanqiao-1216").contains("line 2 is not valid C++11"));
    assert!(notes("library.cpp", "lanqiao-1216").contains("line 3 is not valid C++11"));
    assert!(notes("A.java", "lanqiao-1216").contains("line 2 is not valid Java 8"));
    assert!(notes("binding.cpp", "luogu-p1605").contains("line 2 is not valid C++14"));
    for (name, problem) in [
        ("plain.cpp", "lanqiao-1216"),
        ("library.cpp", "luogu-p1605"),
        ("binding.cpp", "poj-3984"),
    ] {
        assert_eq!(notes(name, problem), "");
    }
}
