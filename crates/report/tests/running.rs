//! The wording of notes and errors about building and running.

use maze_report::Say;
use maze_runner::{
    BuildError, CompileError, ConfigMistake, Error, Explanation, Failure, Install, NameClash,
    NameOwner, Note, Obstacle, ReadError,
};
use maze_text::NotText;

fn said(values: &[&dyn Say]) -> String {
    let lines: Vec<_> = values.iter().map(|value| value.say()).collect();
    lines.join("\n")
}

#[test]
fn failures_and_notes() {
    insta::assert_snapshot!(said(&[
        &Failure::Status(3),
        &Failure::Exception(0xC000_0005),
        &Failure::Signal(11),
        &Failure::Signal(15),
        &Failure::Signal(40),
        &Note::OtherStandard { used: "C++14".into(), usual: "C++17".into() },
        &Note::InputFiles(vec!["a.in".into(), "迷宫.txt".into()]),
    ]), @r"
    it exited with status 3
    it crashed with an invalid memory access, as from an index out of bounds (0xC0000005)
    it was killed by SIGSEGV (invalid memory access)
    it was killed by SIGTERM
    it was killed by signal 40
    built as C++14, because it does not compile as C++17
    the input is also given as `a.in` and `迷宫.txt`
    ");
}

#[test]
fn errors() {
    let clash = NameClash {
        name: "map".into(),
        owner: NameOwner::Std,
        free_name: "my_map".into(),
    };
    insta::assert_snapshot!(said(&[
        &CompileError {
            output: "a.cpp:3: error".into(),
            first_error: "a.cpp:3: error".into(),
            lines: Vec::new(),
            explanation: Some(Explanation::NameClashes(vec![clash])),
        },
        &BuildError::MissingTool { tool: "rustc".into(), install: Install::Usual { key: "rust".into(), language: "Rust".into() } },
        &BuildError::MissingTool { tool: "go".into(), install: Install::Usual { key: "go".into(), language: "Go".into() } },
        &BuildError::Unreadable { path: "a.c".into(), cause: ReadError::NotText(NotText { encoding: "UTF-16LE" }) },
        &Error::Config {
            path: "languages.toml".into(),
            line: 2,
            mistake: ConfigMistake::UnknownPlaceholder { name: "exe".into(), known: &["source", "program"] },
        },
        &Error::BrokenToolchain { language: "C".into(), failure: Some(Failure::Signal(9)), output: String::new() },
        &Error::CannotConfine(Obstacle::NoLandlock),
    ]), @r"
    a.cpp:3: error
    Your global `map` clashes with `std::map`, which `using namespace std` brings in. Rename it everywhere, say to `my_map`.
    cannot find `rustc`: install Rust from https://rustup.rs
    cannot find `go`: install Go and put it on PATH
    cannot read a.c: it is not valid UTF-16LE text; save it again as UTF-8
    languages.toml, line 2: unknown placeholder {exe}, expected {source} or {program}
    the C compiler is not working, through no fault of the source
    it was killed by SIGKILL
    programs cannot be confined here: Landlock is missing or turned off (it needs Linux 5.13 or later)
    help: --no-sandbox runs programs that you trust without confinement
    ");
}
