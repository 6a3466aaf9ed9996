//! The commands that take one maze.

use crate::{EXAMPLE, Folder};

fn example() -> Folder {
    Folder::new()
        .with("maze.txt", EXAMPLE)
        .with("open.txt", "000\n000\n000\n")
}

#[test]
fn solve_prints_the_answer_and_nothing_else() {
    let folder = example();
    for (line, answer) in [
        ("solve maze.txt", "DRRURRDDDR\n"),
        ("solve --solver bfs", "DRRURRDDDR\n"),
        ("solve - --solver dfs", "DRRURRDDDR\n"),
        ("solve open.txt --order rdlu", "RRDD\n"),
        ("solve open.txt --from 3,3 --to 2,1", "LLU\n"),
        ("solve maze.txt --to 1,2", "-1\n"),
        ("count open.txt", "6\n"),
        ("count open.txt --all", "12\n"),
    ] {
        let output = folder.judge_with_input(line, EXAMPLE).expect(0, &[]);
        assert_eq!((&*output.out, &*output.err), (answer, ""), "{line}");
    }
    let output = folder.judge_with_input("solve --problem cses-1193", "1 3\nB.A\n");
    assert_eq!(output.out, "YES\n2\nLL\n");
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let folder = (example()
        .with("bad.txt", "0000\n00O0\n0000\n")
        .with("walled.txt", "10\n11\n"))
    .with("mine.toml", "base = 'maze'\nrow = 3\n");
    for (line, texts) in [
        (
            "solve bad.txt",
            &["bad.txt, line 2, column 3", "2 | 00O0\n  |   ^"][..],
        ),
        ("solve walled.txt", &["judge solve walled.txt --open 1"]),
        ("solve missing.txt", &["cannot read missing.txt"]),
        ("solve maze.txt --from 9,1", &["outside the 4×6 maze"]),
        (
            "solve maze.txt --problem lanqiao-2019",
            &["line 1", "30×50"],
        ),
        ("solve maze.txt --problem lanqaio-2019", &["`lanqiao-2019`"]),
        (
            "solve maze.txt --problem mine.toml",
            &["mine.toml, line 2", "unknown field `row`"],
        ),
        ("check maze.txt DRRD", &["--answer DRRD"]),
        ("check", &["--answer"]),
        ("--order RDLU solve maze.txt", &["the command comes first"]),
    ] {
        assert_eq!(folder.judge(line).expect(2, texts).out, "");
    }
}

#[test]
fn dfs_gives_up_and_quotes_the_number_of_paths() {
    let folder = Folder::new().with("open.txt", "00000000\n".repeat(8));
    let output = folder.judge("solve open.txt --solver dfs");
    assert_eq!(output.expect(2, &["789360053252", "--solver bfs"]).out, "");
}

#[test]
fn check_says_what_is_wrong_and_why() {
    let folder = example().with("answer.txt", "答案：**DRRURR\r\nDDDR**\r\n");
    folder.judge("check maze.txt answer.txt").expect(0, &["AC"]);
    folder
        .judge_with_input("check maze.txt", "DRRURRDDDR\n")
        .expect(0, &["AC"]);
    folder
        .judge("check open.txt --answer RRDD")
        .expect(1, &["step 1 goes R where D", "RDLU"]);
    folder
        .judge("check maze.txt --answer RDDDRRURRD")
        .expect(1, &["hits-wall", "reversed"]);
    folder
        .judge("check --answer DDDDRRUU")
        .expect(1, &["step 8", "186"]);
    let json = folder
        .judge("check maze.txt --answer -1 --format json")
        .expect(1, &[]);
    assert_eq!(json.of_cases("reason"), ["says-unreachable"]);
}

#[test]
fn show_draws_and_never_overwrites_a_maze() {
    let folder = example();
    let shown = folder
        .judge("show open.txt --answer RRDD")
        .expect(0, &["not-smallest", "part"]);
    assert!(!shown.out.contains('\x1b'));
    for _ in 0..2 {
        folder
            .judge("show maze.txt --svg a.svg --html a.html")
            .expect(0, &[]);
    }
    assert!(folder.read("a.svg").starts_with("<svg") && folder.read("a.html").contains("<script"));
    folder
        .judge("show open.txt --html maze.txt")
        .expect(2, &["exists"]);
    assert_eq!(folder.read("maze.txt"), EXAMPLE);
    let folder = folder.with("mine.html", "<html>mine</html>");
    folder
        .judge("show maze.txt --html mine.html")
        .expect(2, &["exists"]);
    for _ in 0..2 {
        folder
            .judge("check maze.txt --answer DD --html report.html")
            .expect(1, &["wrote"]);
    }
}

#[test]
fn what_is_piped_for_a_named_problem_gets_the_verdict_of_a_program() {
    let folder = example().with("sized.txt", format!("4 6\n{EXAMPLE}"));
    let text = r#"The answer is: "DRRURRDDDR"."#;
    folder
        .judge_with_input("check maze.txt", text)
        .expect(0, &[]);
    folder
        .judge_with_input("check sized.txt --problem maze", text)
        .expect(1, &["extra-output"]);
    folder
        .judge(&format!("check sized.txt --problem maze --answer '{text}'"))
        .expect(0, &[]);
}

#[test]
fn show_and_check_draw_one_verdict() {
    let folder = example();
    for command in ["show", "check"] {
        let output = folder.judge(&format!("{command} maze.txt --answer DDDRR"));
        assert!(
            output.out.contains("the mistake at (4,1)"),
            "{}",
            output.out
        );
    }
    for (answer, verdict) in [
        ("-1", "says-unreachable"),
        ("drrurrdddr", "format"),
        ("''", "empty"),
        ("DRRURRDDDR", "AC"),
    ] {
        folder
            .judge(&format!("show maze.txt --answer {answer} --svg - "))
            .expect(0, &[verdict]);
        folder
            .judge(&format!("show maze.txt --answer {answer} --html - "))
            .expect(0, &[verdict]);
    }
}

#[test]
fn the_advice_for_a_walled_start_works() {
    let folder = Folder::new().with("maze.txt", "##.\n.##\n");
    let shown = folder
        .judge("show maze.txt")
        .expect(0, &["the start is a wall"]);
    let advised = shown
        .err
        .lines()
        .last()
        .unwrap()
        .trim()
        .strip_prefix("judge ")
        .unwrap();
    folder.judge(advised).expect(0, &["3 moves"]);
}

#[test]
fn a_problem_of_one_size_finds_its_maze_in_a_statement() {
    let statement =
        format!("# Maze\n\nFor example:\n\n01\n00\n\nNow solve this one:\n\n```\n{EXAMPLE}```\n");
    let folder = Folder::new().with("statement.md", statement);
    let output = folder.judge("solve statement.md --problem lanqiao-2019 --size 4x6");
    assert_eq!(output.expect(0, &[]).out, "DRRURRDDDR\n");
}

#[test]
fn a_problem_file_is_decoded_like_any_other_file() {
    let gbk = b"base = 'maze'\nno-path = '\xce\xde\xbd\xe2'\n";
    let folder = Folder::new()
        .with("gbk.toml", gbk)
        .with("cut.toml", b"\xff\xfeb");
    assert_eq!(
        folder
            .judge_with_input("solve --problem gbk.toml", "1 3\n010")
            .out,
        "无解\n"
    );
    folder.judge("problems cut.toml").expect(2, &["UTF-16"]);
}

#[test]
fn problems_are_listed_and_described() {
    let folder = Folder::new();
    assert_eq!(folder.judge("problems").out.lines().count(), 48);
    folder
        .judge("problems cses-1193")
        .expect(0, &["`A` marks the start", "Sample output\n  YES"]);
    folder.judge("problems P1605").expect(0, &["luogu-p1605"]);
    folder.judge("completions zsh").expect(0, &["--time-limit"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new().with("long.txt", "0\n".repeat(300_000));
    let mut child = folder.command("solve long.txt").spawn().unwrap();
    drop(child.stdout.take());
    let output = crate::Output::from(child.wait_with_output().unwrap());
    assert_eq!((output.status, &*output.err), (0, ""));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_and_an_endless_input_are_clear_errors() {
    let folder = example();
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = folder
        .command("solve maze.txt")
        .stdout(full)
        .output()
        .unwrap();
    crate::Output::from(output).expect(2, &["cannot write", "No space"]);
    folder
        .judge("show maze.txt --svg /dev/full")
        .expect(2, &["No space"]);
    folder.judge("solve /dev/zero").expect(2, &[]);
    folder
        .judge("check maze.txt /dev/zero")
        .expect(2, &["limit"]);
    folder.judge("problems /dev/zero").expect(2, &[]);
}
