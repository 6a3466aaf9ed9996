//! What is asked where programs cannot be confined.
#![cfg(target_os = "linux")]

use std::{io::Write, path::PathBuf, process::Command};

use testkit::require;

use crate::{Folder, JUDGE, Output, bfs};

const QUESTION: &str = "Run? [y/N]";

/// A program that runs its arguments as on a kernel with no Landlock.
pub fn without_landlock(folder: &Folder) -> PathBuf {
    let source = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/programs/without_landlock.c"
    );
    let program = folder.path("without-landlock");
    let built = Command::new("cc")
        .arg(source)
        .arg("-o")
        .arg(&program)
        .status();
    assert!(built.unwrap().success());
    program
}

fn folder() -> Folder {
    let problem = "base = 'maze'\nreference = 'class/a.c'\n";
    let folder = Folder::new()
        .with("class/a.c", bfs(&[]))
        .with("own.toml", problem)
        .with("a.in", "1 2\n00\n");
    without_landlock(&folder);
    folder
}

fn in_a_script(folder: &Folder, line: &str) -> Output {
    let start = folder.path("without-landlock");
    folder
        .command_of(&[start.as_ref(), JUDGE.as_ref()], line)
        .output()
        .unwrap()
        .into()
}

fn in_a_terminal(folder: &Folder, line: &str, typed: &str) -> Output {
    let line = format!("-qec \"./without-landlock '{JUDGE}' {line}\" /dev/null");
    let mut child = folder
        .command_of(&["script".as_ref()], &line)
        .spawn()
        .unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(typed.as_bytes()).unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_yes_is_remembered_for_ones_own_program_alone() {
    if !require("script") {
        return;
    }
    let (folder, own) = (folder(), "run class/a.c --case 1");
    in_a_script(&folder, own).expect(2, &["--no-sandbox"]);
    in_a_script(&folder, &format!("{own} --no-sandbox")).expect(0, &["AC"]);
    in_a_terminal(&folder, own, "\n").expect(2, &[QUESTION, "--no-sandbox"]);
    in_a_terminal(&folder, own, "y\n").expect(0, &[QUESTION, "AC"]);
    let again = in_a_terminal(&folder, own, "n\n").expect(0, &["AC"]);
    assert!(!again.out.contains(QUESTION));
    in_a_script(&folder, "doctor")
        .expect(0, &["Landlock is missing", "run-my-programs-unconfined"]);

    for others in ["run class --case 1", "solve a.in --problem own.toml"] {
        assert!(
            in_a_terminal(&folder, others, "y\n")
                .out
                .contains("may be someone else's")
        );
        in_a_terminal(&folder, others, "n\n").expect(2, &[QUESTION, "--no-sandbox"]);
        in_a_script(&folder, others).expect(2, &["--no-sandbox"]);
    }
    in_a_terminal(&folder, "run class --case 1", "Y\n").expect(0, &["1 of 1"]);
}
