//! The Windows program: the one just built or, on another system, `JUDGE_EXE` under Wine.

use std::{env, thread, time::Duration};

use crate::{EXAMPLE, Folder, JUDGE, Output, bfs};

/// Misbehaves as `HOW` says.
const SUBJECT: &str = r#"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
static int dive(int depth) { volatile char frame[1000]; frame[0] = 0; return depth ? dive(depth - 1) + frame[0] : 0; }
int main(int argc, char **argv) {
    volatile int zero = 0;
    if (argc > 1) return Sleep(3000), fclose(fopen(argv[1], "w"));
    getchar();
    HOW;
    puts("DRRURRDDDR");
    return zero;
}
"#;

fn judge(folder: &Folder, line: &str) -> Output {
    let mut command = match env::var_os("JUDGE_EXE") {
        Some(exe) => folder.command_of(&["wine".as_ref(), &exe], line),
        None => folder.command_of(&[JUDGE.as_ref()], line),
    };
    // Wine takes the language of its Windows from the locale.
    command.env_remove("LANGUAGE").output().unwrap().into()
}

fn one_case() -> Folder {
    Folder::new()
        .with("样例/1.in", EXAMPLE)
        .with("样例/1.ans", "DRRURRDDDR\n")
}

fn run(folder: &Folder, source: &str, options: &str) -> Output {
    judge(
        folder,
        &format!("run {source} --cases 样例 --no-sandbox --lang en {options}"),
    )
}

#[test]
#[cfg_attr(not(windows), ignore = "needs Wine: see .ci/windows")]
fn each_way_to_fail_is_told_apart() {
    for (how, status, words) in [
        ("dive(100000)", 0, "1 passed"),
        ("Sleep(1200)", 0, "1 passed"),
        (
            "static char rest[400 << 20]; rest[zero] = 1; zero = rest[zero + 1]",
            0,
            "1 passed",
        ),
        ("while (!zero) {}", 1, "s of CPU time"),
        ("Sleep(60000)", 1, "asleep"),
        (
            "for (;;) *(volatile char *)memset(malloc(1 << 20), 1, 1 << 20) = 1",
            1,
            "MLE",
        ),
        (
            "for (;;) fwrite(calloc(1, 1 << 16), 1, 1 << 16, stdout)",
            1,
            "OLE",
        ),
        (
            "*(volatile int *)(size_t)zero = 1",
            1,
            "invalid memory access",
        ),
        ("zero = 7 / zero", 1, "division by zero"),
        ("zero = -1", 1, "status -1"),
    ] {
        let folder = one_case().with("a.c", SUBJECT.replace("HOW", how));
        run(&folder, "a.c", "--explain none").expect(status, &[words]);
    }
}

#[test]
#[cfg_attr(not(windows), ignore = "needs Wine: see .ci/windows")]
fn a_child_ends_with_its_run() {
    let folder = one_case();
    // Wine calls the root of its host `Z:`.
    let drive = if cfg!(windows) { "" } else { "Z:" };
    let late = format!("{drive}{}", folder.path("late").display()).replace('\\', "/");
    let how = format!(
        r#"char line[999]; STARTUPINFO start = {{sizeof start}}; PROCESS_INFORMATION child;
        strcpy(line, "a \"{late}\"");
        zero = !CreateProcess(argv[0], line, 0, 0, 0, 0, 0, 0, &start, &child); WAIT"#
    );
    let source = |wait| SUBJECT.replace("HOW", &how.replace("WAIT", wait));
    let folder = folder.with("leaves.c", source("")).with(
        "waits.c",
        source("WaitForSingleObject(child.hProcess, 9000)"),
    );
    run(&folder, "leaves.c", "").expect(0, &[]);
    thread::sleep(Duration::from_secs(4));
    assert!(!folder.path("late").exists());
    run(&folder, "waits.c", "--time-limit 9").expect(0, &[]);
    assert!(folder.path("late").exists());
}

#[test]
#[cfg_attr(not(windows), ignore = "needs Wine: see .ci/windows")]
fn programs_with_the_usual_habits_pass() {
    let cpp = r#"#include <bits/stdc++.h>
        #include <conio.h>
        using namespace std; // 读入迷宫
        int main() { string row; ifstream maze("D:\\作业\\迷宫.txt"); maze >> row;
            puts(row == "010000" ? "DRRURRDDDR" : "?"); system("pause"); getch(); }"#;
    let java = r#"package 蓝桥; public class 迷宫 {
        static int dive(int depth) { return depth == 0 ? 0 : dive(depth - 1); }
        public static void main(String[] a) throws Exception { dive(200000);
            String row = new java.util.Scanner(new java.io.File("迷宫.txt")).next();
            System.out.println(row.equals("010000") ? "DRRURRDDDR" : "?"); } }"#;
    let python = "# coding: gbk\nimport sys\nsys.setrecursionlimit(10**6)\n\
        def dive(深度): return 深度 and dive(深度 - 1)\n\
        if __name__ == '__main__':\n    dive(50000)\n    \
        print('DRRURRDDDR' if open('迷宫.txt').read(6) == '010000' else '?')\n    exit()\n";
    let c = bfs(&["HEADER rows = 4, cols = 6"])
        .replace("int main", "void main")
        .replace("return 0;", "return;");
    for (name, text) in [
        ("走 迷宫.c", &*c),
        ("迷宫.cpp", cpp),
        ("迷宫.java", java),
        ("迷宫.py", python),
    ] {
        let saved = encoding_rs::GBK
            .encode(&text.replace('\n', "\r\n"))
            .0
            .into_owned();
        let folder = one_case().with(&format!("我的 作业/{name}"), saved);
        run(&folder, &format!("'我的 作业/{name}'"), "--time-limit 5").expect(0, &["1 passed"]);
    }
}

#[test]
#[cfg_attr(not(windows), ignore = "needs Wine: see .ci/windows")]
fn faulty_lines_are_found() {
    let folder = one_case().with("错.cpp", include_str!("../../../../examples/wrong.cpp"));
    let line = "run 错.cpp --problem maze --no-sandbox --lang zh";
    judge(&folder, line).expect(1, &["第 14 行：`n` 应该是 `m`"]);

    let folder = (folder.with("a.py", "rows = [input()]\nprint(rows[4])\n"))
        .with("a.cpp", "int main() {\n  return missing;\n}\n");
    run(&folder, "a.py", "").expect(1, &["RE", "Line 2"]);
    let failed = run(&folder, "a.cpp", "").expect(1, &["CE", "a.cpp:2"]);
    assert!(!failed.out.contains("unrecognized"), "{}", failed.out);
}

#[test]
#[cfg_attr(not(windows), ignore = "needs Wine: see .ci/windows")]
fn the_toolchains_are_found_and_nothing_runs_unasked() {
    let folder = one_case().with("a.c", bfs(&[]));
    let doctor = judge(&folder, "doctor --lang en").expect(0, &["not available"]);
    assert!(doctor.out.matches("works").count() >= 4, "{}", doctor.out);
    judge(&folder, "run . --cases 样例").expect(2, &["--no-sandbox"]);
    if env::var_os("JUDGE_EXE").is_some() {
        judge(&folder, "样例").expect(0, &["1 个通过"]);
    }
}
