//! The suites of grid problems: valid, stable, and strong against wrong programs in C++.

use std::{
    collections::{BTreeMap, HashSet},
    fmt::Write,
    fs::{self, File},
    path::Path,
    process::{Command, Stdio},
};

use maze_contest::{
    Group,
    generate::Rng,
    grid::{self, BUILTINS, GridProblem, Input},
};
use maze_solvers::Size;

/// Problems that are not built in, with mixes of rules and limits that those lack.
const OTHERS: &[&str] = &[
    "question = 'length'\nno-path = '-1'\nmoves = 'eight'\nopen = '.~'\nwall = '#T'\nmarks = 'SE'\ncosts = { '~' = 5 }\nkeys = 'ab'\ndoors = 'AB'\nportals = 'xy'\nbreaks = 2",
    "question = 'reachable'\noutput = 'Yes'\nno-path = 'No'\nopen = 'abc'\nwall = ''\nnext = { a = 'b', b = 'c', c = 'a' }\ncases = 'until-end'",
    "question = 'length'\ninput = ['layers rows cols', 'start goal', 'wall-count', 'walls']\nwall-count = [3, 20]\nrows = [2, 9]\ncols = [2, 9]\npromises = ['distinct-ends']",
    "question = 'regions'\noutput = '{largest}'\nopen = 'RGB'\nwall = ''\nnext = 'same'\nrows = 12\ncols = 7",
    "question = 'length'\nmoves = [[0, 1], [1, 0]]\nrows = [200, 300]\ncols = [200, 300]",
    "question = 'any-path'\noutput = '{path}'\nno-path = 'no'\nopen = '.'\nwall = '#'\nmarks = 'SE'\nhazard = '*'\npromises = ['border']",
    "input = ['rows cols k', 'grid']\nopen = 'abc'\nwall = ''\nk = [0, 1000000000]",
];

fn problem(file: &str) -> GridProblem {
    let mut keys: toml::Table = file.parse().unwrap();
    keys.retain(|key, _| !["title", "statement", "time-limit", "memory-limit"].contains(&key));
    GridProblem::from_keys(&keys).unwrap_or_else(|error| panic!("{error} in {file}"))
}

fn builtin(id: &str) -> GridProblem {
    problem(BUILTINS.iter().find(|it| it.0 == id).unwrap().1)
}

fn all_problems() -> impl Iterator<Item = (&'static str, GridProblem)> {
    let others = OTHERS.iter().map(|&file| (file, file));
    (BUILTINS.iter().copied().chain(others)).map(|(id, file)| (id, problem(file)))
}

fn assert_valid(id: &str, problem: &GridProblem, input: &Input) {
    let read = problem.read(&problem.write(input));
    assert!(read.as_ref() == Ok(input), "{id}: {:?}", read.err());
}

fn lacks_path(problem: &GridProblem, input: &Input) -> bool {
    let is_table = problem.output.question == Some(grid::Question::Distances);
    !is_table && (problem.answer(input).lines()).any(|line| Some(line) == problem.no_path())
}

/// Scores depend on the suite, so it must not change unnoticed. After a change that is meant, run
/// `INSTA_UPDATE=always cargo test -p maze-contest --test contest grid_suites::`.
#[test]
fn suites_are_valid_and_stable() {
    let mut checksums = String::new();
    for (id, problem) in all_problems() {
        let suite = problem.suite();
        let count = |group| suite.iter().filter(|it| it.1 == group).count();
        assert!(
            (35..=75).contains(&suite.len()),
            "{id}: {} cases",
            suite.len()
        );
        assert!(count(Group::Ordinary) >= 4, "{id}");
        assert!(suite.is_sorted_by_key(|it| it.2.cells()), "{id}");
        assert!(
            suite
                .iter()
                .filter(|it| it.2.size() == problem.max_size())
                .count()
                >= 2,
            "{id}"
        );
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        for (name, group, input) in &suite {
            assert_valid(id, &problem, input);
            assert_eq!(
                *group == Group::NoPath,
                lacks_path(&problem, input),
                "{id} {name}"
            );
            for byte in format!("{name} {group:?}\n{}", problem.write(input)).bytes() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }
        if grid::solution(id).is_some() {
            writeln!(checksums, "{id}: {} cases, FNV-1a {hash:016x}", suite.len()).unwrap();
        }
    }
    insta::assert_snapshot!(checksums);
}

#[test]
fn samples_and_random_inputs_are_valid() {
    for (id, problem) in all_problems() {
        let sample = problem.sample().unwrap();
        assert_valid(id, &problem, &sample);
        assert!(!lacks_path(&problem, &sample), "{id}");
        let rng = &mut Rng::new(1);
        for (rows, cols) in [(0, 0), (1, 1), (1, 9), (7, 2), (6, 6), (12, 12), (40, 25)] {
            for must_have_path in [false, true] {
                let size = Size::new(rows, cols);
                let input = problem.random_input(size, must_have_path, rng).unwrap();
                assert_valid(id, &problem, &input);
                assert!(!(must_have_path && lacks_path(&problem, &input)), "{id}");
                let is_allowed =
                    problem.limits.rows.contains(&12) && problem.limits.cols.contains(&12);
                assert!(rows != 12 || !is_allowed || input.size() == size, "{id}");
            }
        }
    }
}

#[test]
fn limits_that_no_input_keeps_give_none() {
    let problem =
        problem("question = 'length'\nmarks = 'SE'\nrows = 2\ncols = 2\npromises = ['border']");
    assert_eq!((problem.sample(), problem.suite()), (None, Vec::new()));
}

#[test]
fn shrinking_tries_only_valid_inputs_and_each_once() {
    for (id, problem) in all_problems() {
        let input = problem
            .random_input(Size::new(14, 14), true, &mut Rng::new(2))
            .unwrap();
        let (answer, mut tried) = (problem.answer(&input), HashSet::new());
        let last_line = answer.lines().last();
        let mut tries_left = 300;
        let shrunk = problem.shrink(input.clone(), &mut |input| {
            assert_valid(id, &problem, input);
            assert!(tried.insert(problem.write(input)), "{id}");
            assert!(tries_left > 0, "{id} goes on after time is up");
            tries_left -= 1;
            (tries_left > 0).then(|| problem.answer(input).lines().last() == last_line)
        });
        assert_eq!(problem.answer(&shrunk).lines().last(), last_line, "{id}");
        assert!(shrunk.cells() <= input.cells(), "{id}");
    }
}

#[test]
fn shrinking_leaves_only_what_the_failure_needs() {
    let shrunk = |id, answer: &str| {
        let problem = builtin(id);
        let fails = |input: &Input| problem.answer(input).lines().any(|line| line == answer);
        let input = problem
            .suite()
            .into_iter()
            .map(|it| it.2)
            .rfind(fails)
            .unwrap();
        problem.write(&problem.shrink(input, &mut |input| Some(fails(input))))
    };
    assert_eq!(shrunk("luogu-p1141", "1"), "1 1\n0\n1 1\n");
    assert_eq!(shrunk("boj-1012", "1"), "1\n1 1 1\n0 0\n");
    assert_eq!(
        shrunk("poj-2251", "Trapped!")
            .matches(['S', '#', 'E', '.'])
            .count(),
        3
    );
}

/// The replacements that make each wrong program, by problem and name.
type Zoo = BTreeMap<String, BTreeMap<String, Vec<(String, String)>>>;

/// Builds `sources` as one program, whose argument is the index of the one to run.
fn build(sources: &[String], program: &Path) {
    let mut text = String::new();
    let includes = sources[0].lines().filter(|it| it.starts_with("#include"));
    includes.for_each(|line| writeln!(text, "{line}").unwrap());
    for header in ["cstdlib", "bitset", "stack", "string"] {
        if header == "cstdlib"
            || sources
                .iter()
                .any(|it| it.contains(&format!("std::{header}")))
        {
            writeln!(text, "#include <{header}>").unwrap();
        }
    }
    let mut calls = String::new();
    for (index, source) in sources.iter().enumerate() {
        writeln!(text, "namespace p{index} {{\n{source}}}").unwrap();
        writeln!(
            calls,
            "if (std::atoi(argv[1]) == {index}) return p{index}::main();"
        )
        .unwrap();
    }
    writeln!(text, "int main(int, char** argv) {{\n{calls}}}").unwrap();
    let source = program.with_extension("cpp");
    fs::write(&source, text).unwrap();
    let mut compiler = Command::new("g++");
    compiler
        .args(["-std=c++11", "-Og", "-w", "-o"])
        .args([program, &source]);
    assert!(compiler.status().unwrap().success(), "{source:?}");
}

#[test]
fn each_suite_passes_its_solution_and_fails_its_zoo() {
    if !testkit::require("g++") {
        return;
    }
    let zoo: Zoo = toml::from_str(include_str!("../../problems/grids/zoo.toml")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (program, input_file) = (folder.path().join("zoo.exe"), folder.path().join("input"));
    let mut faults = Vec::new();
    for &(id, file) in BUILTINS {
        let (problem, solution) = (problem(file), grid::solution(id).unwrap());
        let mut sources = vec![solution.to_owned()];
        for (name, replacements) in &zoo[id] {
            sources.push(
                replacements
                    .iter()
                    .fold(solution.to_owned(), |source, (old, new)| {
                        assert_eq!(source.matches(old).count(), 1, "{id} {name}: {old}");
                        source.replace(old, new)
                    }),
            );
        }
        build(&sources, &program);

        let mut survivors = Vec::from_iter((1..).zip(zoo[id].keys()));
        for (name, _, input) in problem.suite() {
            fs::write(&input_file, problem.write(&input)).unwrap();
            let answer = problem.answer(&input);
            let passes = |index: usize| {
                let mut command = Command::new(&program);
                command.arg(index.to_string()).stderr(Stdio::null());
                let ran = command
                    .stdin(File::open(&input_file).unwrap())
                    .output()
                    .unwrap();
                let output = String::from_utf8_lossy(&ran.stdout);
                let is_same = || {
                    output
                        .split_ascii_whitespace()
                        .eq(answer.split_ascii_whitespace())
                };
                ran.status.success()
                    && (problem.check_path(&input, &output)).map_or_else(is_same, |it| it.is_ok())
            };
            if !passes(0) {
                faults.push(format!("{id}: the solution fails {name}"));
            }
            survivors.retain(|it| passes(it.0));
        }
        faults.extend(survivors.iter().map(|it| format!("{id}: {} passes", it.1)));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
