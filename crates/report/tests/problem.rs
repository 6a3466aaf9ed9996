//! The wording of problems, and of mistakes in their files and inputs.

use insta::assert_snapshot;
use maze_contest::{MazeProblem, Problem, generate::Family, problem::Header};
use maze_report::{Say, say::problem};

#[test]
fn statements() {
    let statement = |it: MazeProblem| {
        let it = Problem::from(it);
        let heading = format!("{}: {}", it.id(), problem::summary(&it));
        [vec![heading], problem::input(&it), problem::output(&it)]
            .concat()
            .join("\n  ")
    };
    let ids = [
        "lanqiao-2019",
        "poj-3984",
        "luogu-b3625",
        "luogu-p1605",
        "luogu-p1238",
        "gfg-rat",
        "cses-1193",
        "atcoder-abc007c",
    ];
    let keys = "input = ['rows cols', '', 'grid']\nrows = 1\nwall-count = 1\nseparator = ', '";
    let own = MazeProblem::from_toml("own", keys).unwrap();
    let problems = ids
        .map(|id| MazeProblem::builtin(id).unwrap())
        .into_iter()
        .chain([own]);
    assert_snapshot!(Vec::from_iter(problems.map(statement)).join("\n"));
}

#[test]
fn mistakes_in_names_and_files() {
    let files = [
        "",
        "title = “迷宫”",
        "base = 'mase'",
        "input = ['gird']",
        "output = '{lenght}'",
        "rows = 'many'",
        "rows = [5, 2]",
        "rows = 999999",
        "cell = '{row}'",
        "output = 'none'",
        "time-limit = 0",
        "memory-limit = 0",
    ];
    let mut said =
        Vec::from(files.map(|text| MazeProblem::from_toml("own", text).unwrap_err().say()));
    said.push("prim".parse::<Family>().unwrap_err().say());
    said.push("rows".parse::<Header>().unwrap_err().say());
    assert_snapshot!(said.join("\n"));
}

#[test]
fn mistakes_in_inputs() {
    let inputs = [
        ("maze", ""),
        ("maze", "2 x\u{7}xxxxxxxxxxxxxxxxxxxxxxxx"),
        ("maze", "2 3\n0\n"),
        ("maze", "2 2\n00\n"),
        ("maze", "1 2\n0O\n"),
        ("maze", "1 2\n00\n00\n"),
        ("luogu-p1746", "1\n0\n1 1 1 0\n"),
        ("maze", "1 2\n10\n"),
        ("boj-2178", "1 2\n11\n"),
        ("gfg-rat", "2\n2\n1 1 1 1\n1\n1\n"),
    ];
    let said = inputs.map(|(id, text)| {
        let problem = MazeProblem::builtin(id).unwrap();
        match problem.read(text) {
            Err(error) => error.say(),
            Ok(input) => problem.validate(&input).unwrap_err().say(),
        }
    });
    assert_snapshot!(said.join("\n"));
}
