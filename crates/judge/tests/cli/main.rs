//! The `judge` binary, as its users call it.

mod cases;
mod chinese;
mod class;
mod consent;
mod general;
mod generate;
mod grade;
mod lines;
mod mazes;
mod readme;
mod run;
mod stress;
mod toolchains;
mod ui;
mod windows;

use std::{
    ffi::OsStr,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use maze_contest::MazeProblem;
use serde_json::Value;
use tempfile::TempDir;

const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
const EXAMPLE: &str = "010000\n000100\n001001\n110000\n";

/// An empty folder to run the judge in.
struct Folder(TempDir);

struct Output {
    status: i32,
    out: String,
    err: String,
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The C source of a BFS, with `defines` such as `ORDER "RDLU"` on top.
fn bfs(defines: &[&str]) -> String {
    let lines: String = defines.iter().map(|it| format!("#define {it}\n")).collect();
    lines + include_str!("../programs/bfs.c")
}

/// The answer to the contest's own maze.
fn published_answer() -> String {
    let problem = MazeProblem::builtin("lanqiao-2019").unwrap();
    problem.answers.published.as_ref().unwrap().to_string()
}

const READS_HEADER: &str = r#"HEADER scanf("%d %d", &rows, &cols)"#;

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split as a shell would split it.
    fn command(&self, line: &str) -> Command {
        self.command_of(&[JUDGE.as_ref()], line)
    }

    /// The same for the judge that the words of `start` start.
    fn command_of(&self, start: &[&OsStr], line: &str) -> Command {
        let mut command = Command::new(start[0]);
        command
            .args(&start[1..])
            .env("LANGUAGE", "en")
            .args(shlex::split(line).unwrap())
            .current_dir(&self.0);
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        command.env("XDG_CONFIG_HOME", self.0.path());
        command.env_remove("CLICOLOR_FORCE");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn judge(&self, line: &str) -> Output {
        self.judge_with_input(line, "")
    }

    fn judge_with_input(&self, line: &str, input: &str) -> Output {
        let mut child = self.command(line).spawn().unwrap();
        // A command that needs no input may be gone already.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap().into()
    }
}

impl From<std::process::Output> for Output {
    fn from(output: std::process::Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Output {
    /// Checks the status, and that each of `texts` was printed to one stream or the other.
    #[track_caller]
    fn expect(self, status: i32, texts: &[&str]) -> Self {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.status, status, "{all}");
        for text in texts {
            assert!(all.contains(text), "no {text:?} in:\n{all}");
        }
        self
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).expect(&self.err)
    }

    /// The value of `field` for each case of a JSON report.
    fn of_cases(&self, field: &str) -> Vec<String> {
        let report = self.json();
        let cases = report["cases"].as_array().unwrap().iter();
        cases
            .map(|case| case[field].as_str().unwrap_or_default().into())
            .collect()
    }
}
