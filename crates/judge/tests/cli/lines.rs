//! The faulty line, through `judge run`.

use std::fs;

use serde_json::Value;
use testkit::require;

use crate::{Folder, workspace};

const BEGINNERS: &str = "crates/judge/tests/programs/beginners";

/// A folder that holds the workspace's file `from/name` as `name`.
fn holding(from: &str, name: &str) -> Folder {
    Folder::new().with(name, fs::read(workspace().join(from).join(name)).unwrap())
}

fn first_line(report: &Value) -> Option<String> {
    Some(report["findings"][0]["lines"][0].as_u64()?.to_string())
}

/// Each row of `truth.tsv` with this extension gets one of its lines first.
fn get_their_lines(folder: &str, tool: &str, extension: &str, flags: &str) {
    if !require(tool) {
        return;
    }
    let truth = fs::read_to_string(workspace().join(folder).join("truth.tsv")).unwrap();
    let rows = truth.lines().map(|row| Vec::from_iter(row.split('\t')));
    let rows = Vec::from_iter(rows.filter(|row| row[0].ends_with(extension)));
    assert!(!rows.is_empty());
    let missed = rows.iter().filter_map(|row| {
        let (name, problem, lines) = (row[0], row[1], row[2]);
        let output = holding(folder, name).judge(&format!(
            "run {name} --problem {problem} {flags} --format json"
        ));
        let line = first_line(&output.json());
        (!lines.split(',').any(|it| line.as_deref() == Some(it))).then_some((name, line))
    });
    assert_eq!(Vec::from_iter(missed), []);
}

#[test]
fn beginners_in_c() {
    get_their_lines(BEGINNERS, "gcc", ".c", "");
}

#[test]
fn beginners_in_cpp() {
    get_their_lines(BEGINNERS, "g++", ".cpp", "");
}

#[test]
fn beginners_in_java() {
    get_their_lines(BEGINNERS, "javac", ".java", "");
}

#[test]
fn beginners_in_python() {
    // Mended, they take most of their time on a million cells, and a slow machine would fail them.
    get_their_lines(BEGINNERS, "python3", ".py", "--time-limit 5");
}

#[test]
fn mistakes_of_design_and_pairs_of_mistakes() {
    let folder = "crates/judge/tests/programs/harder";
    get_their_lines(folder, "gcc", ".c", "");
    get_their_lines(folder, "g++", ".cpp", "");
}

#[test]
fn a_right_program_gets_no_line() {
    for (tool, name) in [
        ("g++", "right.cpp"),
        ("javac", "Right.java"),
        ("python3", "right.py"),
    ] {
        if require(tool) {
            let output = holding("examples", name).judge(&format!("run {name} --format json"));
            assert_eq!(first_line(&output.expect(0, &[]).json()), None, "{name}");
        }
    }
}

#[test]
fn the_fix_is_shown_unless_withheld_and_changes_neither_verdict_nor_file() {
    if !require("g++") {
        return;
    }
    let name = "dx-for-dy.cpp";
    let folder = holding(BEGINNERS, name);
    let source = folder.read(name);
    let run = |flags| folder.judge(&format!("run {name} {flags}"));

    run("").expect(
        1,
        &[
            "Line 17",
            "`dx` should be `dy`",
            "With this change it passes all",
        ],
    );
    for flags in [
        "--explain line",
        "--explain line --format json",
        "--explain line --html -",
    ] {
        let output = run(flags).expect(1, &["a small change to this line"]);
        assert!(
            !output.out.contains("t.y+dy") && !output.out.contains("`dy`"),
            "{}",
            output.out
        );
    }
    let [none, fix] = ["--explain none --format json", "--format json"].map(run);
    assert_eq!(first_line(&none.json()), None);
    assert_eq!(none.of_cases("verdict"), fix.of_cases("verdict"));
    assert_eq!(folder.read(name), source);
}

#[test]
fn the_edit_that_is_shown_passes() {
    if !require("g++") {
        return;
    }
    let name = "char-compared-with-number.cpp";
    let folder = holding(BEGINNERS, name);
    let report = folder.judge(&format!("run {name} --format json")).json();
    let diff = report["findings"][0]["fix"].as_str().unwrap();
    let [old, new] = ["- ", "+ "].map(|sign| {
        diff.lines()
            .find_map(|it| it.strip_prefix(sign))
            .expect(diff)
    });
    let mended = folder.read(name).replace(old, new);
    folder
        .with(name, mended)
        .judge(&format!("run {name}"))
        .expect(0, &[]);
}

#[test]
fn two_mistakes_get_two_lines() {
    if require("g++") {
        let name = "wrong-order-and-first-row-shut.cpp";
        let output = holding(BEGINNERS, name).judge(&format!("run {name}"));
        output.expect(
            1,
            &[
                "Line 18",
                "the four moves",
                "With both changes it passes all",
            ],
        );
    }
}

#[test]
fn a_case_is_unfolded_by_its_name() {
    if !require("g++") {
        return;
    }
    let folder = holding("examples", "wrong.cpp");
    let run = |case| folder.judge(&format!("run wrong.cpp --problem maze --case {case}"));
    run("002-one-move").expect(
        1,
        &[
            "Input\n1 2\n00\n",
            "Expected output\nR\n",
            "Your output\n-1",
        ],
    );
    run("no-such-case").expect(2, &["no-such-case"]);
}
