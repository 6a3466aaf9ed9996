//! `judge run` on one program.

use std::io::{BufRead, BufReader};

use maze_contest::MazeProblem;
use testkit::require;

use crate::{EXAMPLE, Folder, Output, READS_HEADER, bfs, published_answer};

/// Runs the BFS with `defines`, or gives `None` where there is no compiler.
fn run(defines: &[&str], flags: &str) -> Option<Output> {
    run_source(&bfs(defines), flags)
}

fn run_source(source: &str, flags: &str) -> Option<Output> {
    let folder = require("gcc").then(|| Folder::new().with("my sol.c", source))?;
    let output = folder.judge(&format!("run 'my sol.c' {flags}"));
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
    Some(output)
}

#[test]
fn right_programs_pass() {
    let Some(output) = run(&[], "") else { return };
    output.expect(0, &["passed, 0 failed on lanqiao-2019"]);
    run(&[READS_HEADER], "--problem maze")
        .unwrap()
        .expect(0, &[]);
    run(
        &[r#"HEADER rows = 30, cols = 50, freopen("../数据/迷宫.txt", "r", stdin)"#],
        "",
    )
    .unwrap()
    .expect(0, &[]);
}

#[test]
fn a_wrong_order_is_named_once_for_the_whole_run() {
    let Some(output) = run(&[r#"ORDER "DRLU""#], "") else {
        return;
    };
    let output = output.expect(1, &["WA not-smallest on", "a search that tries DRLU;"]);
    assert!(output.out.lines().count() < 40, "{}", output.out);
}

#[test]
fn other_output_passes_only_the_fill_in_question_and_hides_no_fault() {
    let print = r#"PRINT printf("%d steps\n%s\n", (int)strlen(path), path)"#;
    let Some(output) = run(&[print], "") else {
        return;
    };
    output.expect(0, &["fill-in"]);
    let strict = run(&[print, READS_HEADER], "--problem maze --size 7x9").unwrap();
    strict.expect(1, &["WA extra-output"]);
    run(&[print, r#"ORDER "LDRU""#], "")
        .unwrap()
        .expect(1, &["tries LDRU"]);
}

#[test]
fn a_program_that_reads_another_form_is_told_its_flags() {
    for (defines, flags) in [
        (&[READS_HEADER][..], "--problem maze"),
        (
            &[r#"HEADER scanf("%d %d", &cols, &rows)"#],
            "--header cols-rows",
        ),
        (&["HEADER rows = 4, cols = 6"], "--size 4x6"),
        (
            &[r#"ROW(r) for (c = 0; c < cols; c++) scanf("%d", &i), grid[r][c] = i ? '1' : '0'"#],
            "--spaced",
        ),
        (
            &[
                READS_HEADER,
                "WALL '#'",
                r#"PRINT printf("%d", (int)strlen(path) + 1)"#,
            ],
            "--problem openjudge-2753",
        ),
    ] {
        let Some(output) = run(defines, "") else {
            return;
        };
        output.expect(1, &["it seems to", flags]);
        run(defines, flags).unwrap().expect(0, &[]);
    }
}

#[test]
fn a_pasted_maze_is_judged_on_the_published_answer() {
    let published = published_answer();
    let printing =
        |path: &str| format!("#include <stdio.h>\nint main(void) {{ puts(\"{path}\"); }}");
    let Some(right) = run_source(&printing(&published), "--format json") else {
        return;
    };
    assert_eq!(
        right.expect(0, &["full suite"]).of_cases("name"),
        ["pasted-maze"]
    );

    let holds_another_maze = ["ROW(r) memset(grid[r], '0', cols)"];
    let wrong = run(&holds_another_maze, "--format json")
        .unwrap()
        .expect(1, &[]);
    assert_eq!(wrong.of_cases("name"), ["pasted-maze"]);

    let reads_but_sees_no_walls = run(&["WALL 1"], "--format json").unwrap();
    assert!(
        reads_but_sees_no_walls
            .expect(1, &["sees no walls"])
            .of_cases("name")
            .len()
            > 50
    );
}

#[test]
fn each_way_to_be_stopped_has_its_verdict() {
    for (body, verdict, text) in [
        ("for (;;);", "TLE", "CPU time"),
        ("pause();", "TLE", "asleep"),
        (
            "for (;;) puts(\"DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD\");",
            "OLE",
            "MiB",
        ),
        (
            "for (;;) for (volatile char *p = malloc(1 << 20), *q = p; p < q + (1 << 20); p += 4096) *p = 1;",
            "MLE",
            "32 MiB",
        ),
        (
            "fputs(\"last words\", stderr); abort();",
            "RE",
            "standard error:\\n| last words",
        ),
        ("return 3;", "RE", "status 3"),
        (
            "puts(\"so far\"); return 1;",
            "RE",
            "its output:\\n| so far",
        ),
        ("fputs(\"\\xff\\xfe\", stdout);", "WA", "bad-letter"),
        ("oops", "CE", "oops"),
    ] {
        if !require("gcc") {
            return;
        }
        let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n";
        let folder = (Folder::new()
            .with("cases/1.in", EXAMPLE)
            .with("cases/1.ans", "DRRURRDDDR"))
        .with("sol.c", format!("{headers}int main(void) {{ {body} }}"));
        let output = folder
            .judge("run sol.c --cases cases --time-limit 0.3 --memory-limit 32 --format json");
        assert_eq!(
            output.expect(1, &[text]).of_cases("verdict"),
            [verdict],
            "{body}"
        );
    }
}

#[test]
fn a_looping_program_is_not_run_on_every_case() {
    let Some(output) = run_source("int main(void) { for (;;); }", "--format json") else {
        return;
    };
    let output = output.expect(1, &["--keep-going"]);
    assert!(
        output
            .of_cases("verdict")
            .iter()
            .all(|verdict| verdict == "TLE")
    );
    assert!(output.json()["skipped"].as_u64() > Some(0));
}

#[test]
fn a_program_that_crashes_slowly_is_not_run_on_every_case() {
    let source =
        "#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 4); return 1; }";
    let Some(output) = run_source(source, "--format json") else {
        return;
    };
    assert!(output.expect(1, &[]).json()["skipped"].as_u64() > Some(50));
}

#[cfg(unix)]
#[test]
fn a_case_reaches_a_program_clean_and_a_bad_one_voids_the_score() {
    let utf16: Vec<u8> = "\u{feff}00\r\n00"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let saved: [&[u8]; 6] = [
        b"00\r\n00",
        b"\xef\xbb\xbf00\n00\n",
        &utf16,
        b"Maze one\n\n00\n00\n(the end)\n",
        b"\xc3\xd4\xb9\xac\n00\n00\n",
        "００\n00\u{200b}\n".as_bytes(),
    ];
    let mut folder = Folder::new().with("same.bin", "00\n00\n");
    for (index, bytes) in saved.iter().enumerate() {
        folder = (folder.with(&format!("cases/{index}.in"), bytes))
            .with(&format!("cases/{index}.ans"), "DR");
    }
    let run = |folder: &Folder, flags| {
        folder.judge(&format!(
            "run --cases cases {flags} -- sh -c 'cmp -s - \"$0\" && echo DR' same.bin"
        ))
    };
    run(&folder, "").expect(0, &["6 passed"]);
    run(&folder, "--problem lanqiao-2019 --size 2x2").expect(0, &["6 passed"]);

    let folder = folder
        .with("cases/0.ans", "RD")
        .with("cases/new.in", "00\n00\n");
    let output = run(&folder, "--format json").expect(2, &[]);
    assert_eq!(
        output.of_cases("verdict"),
        ["FAIL", "AC", "AC", "AC", "AC", "AC", "FAIL"]
    );
    run(&folder, "--format csv").expect(2, &[",FAIL,,5,2,0,"]);
}

#[test]
fn junit_counts_the_cases_that_were_not_run_and_names_a_compile_error() {
    let Some(output) = run_source(
        "int main(void) { for (;;); }",
        "--time-limit 0.05 --format junit",
    ) else {
        return;
    };
    let total = MazeProblem::builtin("lanqiao-2019").unwrap().suite().len();
    output.expect(1, &[&format!(r#"tests="{total}" skipped="{}""#, total - 4)]);
    let xml = run_source("int main(void) { oops; }", "--format junit")
        .unwrap()
        .out;
    let message = xml.split(r#"<failure message=""#).nth(1).unwrap();
    assert!(
        message[..message.find('"').unwrap()].contains("oops"),
        "{message}"
    );
}

#[test]
fn a_row_read_as_one_number_is_called_wrong_before_any_flag_is_offered() {
    let row = r#"ROW(r) for (c = 0; c < cols; c++) scanf("%d", &i), grid[r][c] = i ? '1' : '0'"#;
    let Some(output) = run(&[row], "") else {
        return;
    };
    let place = |text| output.out.find(text).expect(&output.out);
    assert!(place("reads the input wrongly") < place("--spaced"));
}

#[test]
fn no_variable_turns_the_judge_into_its_launcher() {
    let folder = Folder::new().with("maze.txt", EXAMPLE);
    let mut command = folder.command("check maze.txt --answer DD");
    Output::from(command.env("MAZE_SANDBOX_LAUNCHER", "1").output().unwrap()).expect(1, &["WA"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_cannot_read_the_expected_answer_unless_allowed() {
    let folder = Folder::new()
        .with("cases/1.in", EXAMPLE)
        .with("cases/1.ans", "DRRURRDDDR");
    let script = format!("cat {}", folder.path("cases/1.ans").display());
    let (folder, cheat) = (folder.with("cheat.sh", script), "-- sh cheat.sh");
    folder
        .judge(&format!("run --cases cases {cheat}"))
        .expect(1, &["RE", "denied"]);
    folder
        .judge(&format!("run --cases cases --allow-read cases {cheat}"))
        .expect(0, &[]);
    folder
        .judge(&format!("run --cases cases --no-sandbox {cheat}"))
        .expect(0, &[]);
}

#[test]
fn a_missing_return_is_noted() {
    if require("g++") {
        let folder =
            Folder::new().with("sol.cpp", "int bfs() {\n}\nint main() { return bfs(); }\n");
        folder
            .judge("run sol.cpp")
            .expect(1, &["Line 2: the function can end here without returning"]);
    }
}

#[test]
fn what_cannot_be_judged_is_an_error() {
    let folder = Folder::new()
        .with("notes.doc", "")
        .with("empty/readme.md", "");
    folder.judge("run missing.cpp").expect(2, &["missing.cpp"]);
    folder.judge("run notes.doc").expect(2, &[".cpp"]);
    folder.judge("run empty").expect(2, &["no source"]);
    folder
        .judge("run -- no-such-command")
        .expect(2, &["no-such-command"]);
}

#[test]
fn watch_judges_again_on_each_save() {
    if !require("gcc") {
        return;
    }
    let folder = (Folder::new().with("sol.c", bfs(&[r#"ORDER "RDLU""#])))
        .with("order.h", r#"#define ORDER "DLRU""#)
        .with("mine.toml", "base = 'lanqiao-2019'");
    let mut child = folder
        .command("run sol.c --problem mine.toml --watch --format json")
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut passes = vec![lines.next().unwrap().unwrap()];
    for (name, content) in [
        ("sol.c", &*format!("#include \"order.h\"\n{}", bfs(&[]))),
        ("order.h", r#"#define ORDER "URLD""#),
        ("mine.toml", "base = 'lanqiao-2019'\norder = 'URLD'"),
    ] {
        std::fs::write(folder.path(name), content).unwrap();
        passes.push(lines.next().unwrap().unwrap());
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let passes = passes.iter().map(|it| it.contains(r#""failed":0"#));
    assert_eq!(Vec::from_iter(passes), [false, true, false, true]);
}

#[cfg(unix)]
#[test]
fn watching_a_folder_notes_a_loop_of_links_once_for_each_judging() {
    if !require("gcc") {
        return;
    }
    let folder = Folder::new().with("class/sol.c", bfs(&[]));
    std::os::unix::fs::symlink(".", folder.path("class/again")).unwrap();
    let mut child = folder.command("run class --watch").spawn().unwrap();
    let notes = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let first_round = notes.take_while(|note| !note.contains("watching"));
    let loops = first_round
        .filter(|note| note.contains("links back"))
        .count();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(loops, 1);
}
