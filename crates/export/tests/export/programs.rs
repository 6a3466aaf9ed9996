//! The C++ that exports carry, built and held to the verdicts of the Rust that it mirrors.

use std::{fs, ops::RangeInclusive};

use maze_contest::{Accepted, Answer, MazeProblem, Puzzle, Solution, Solver, generate::Rng};
use maze_export::Target;
use maze_solvers::Size;

use crate::{
    bundle::Bundle,
    mutate::{damaged, odd_output, other_paths, with_a_cell_flipped},
    support::{files, one_case, problem},
};

/// What teachers might write, beyond the built-in problems.
const OWN_PROBLEMS: [&str; 4] = [
    r#"
    mazes = 10
    input = ["goal start", "cols rows", "flat-grid"]
    open = "'"
    wall = '\'
    separator = '??/'
    rows = [1, 9]
    cols = [1, 9]
    question = "any-path"
    output = "第1条 \"路\": \n\n{path}{length}"
    no-path = "无\n解"
    length-in = "cells"
    cell = "[{col};{row}] "
    cell-separator = "→"
    "#,
    r#"
    input = ["grid"]
    marks = '`"'
    separator = "\t"
    rows = [1, 12]
    cols = [1, 12]
    question = "any-path"
    order = "URLD"
    fill-in = true
    "#,
    r#"
    base = "luogu-p1605"
    input = ["wall-count", "walls"]
    rows = 4
    cols = 3
    wall-count = [0, 99999999999]
    question = "all-paths"
    output = "{count} paths: {path}"
    path-separator = "{count}"
    "#,
    r#"
    base = "maze"
    mazes = 3
    rows = [1, 20]
    cols = [1, 20]
    question = "any-path"
    "#,
];

/// Each is tried as a fill-in problem of small mazes, where a short path is easily taken for a legend.
const FILL_IN_FORMS: [&str; 11] = [
    "base = 'maze'",
    "base = 'maze'\nquestion = 'length'\noutput = '{length}'",
    "base = 'maze'\noutput = 'steps {length}: {path}'\nmazes = 2",
    "base = 'maze'\ncell = '({row},{col})'\ncell-separator = '-'",
    "base = 'maze'\nquestion = 'any-path'\ncell = '{row} {col}'\ncell-separator = \"\\n\"",
    "base = 'maze'\nquestion = 'count-paths'\noutput = '共 {count} 条'\nmazes = 2",
    "base = 'maze'\nquestion = 'all-paths'",
    "base = 'maze'\nquestion = 'any-path'\noutput = '路径 {path}'\ncell = '({row}, {col})'",
    "base = 'luogu-b3625'",
    "base = 'cses-1193'",
    "base = 'luogu-p1238'",
];

#[test]
fn the_programs_agree_with_the_judge_on_every_problem() {
    if !testkit::require("g++") {
        return;
    }
    let small = "fill-in = true\nrows = [1, 4]\ncols = [1, 4]";
    let fill_in = FILL_IN_FORMS.map(|form| problem(&format!("{form}\n{small}")));
    let example = MazeProblem::builtin("lanqiao-2019")
        .unwrap()
        .with_size(Size::new(4, 6))
        .unwrap();
    let problems = [example]
        .into_iter()
        .chain(MazeProblem::builtins())
        .chain(OWN_PROBLEMS.map(problem))
        .chain(fill_in);
    let problems: Vec<_> = problems.collect();
    let sources: Vec<_> = problems.iter().enumerate().flat_map(sources).collect();
    let bundle = &mut Bundle::build(&sources);
    for (index, problem) in problems.iter().enumerate() {
        Trial {
            bundle,
            index,
            problem,
        }
        .run();
    }

    let input = "010000\n000100\n001001\n110000\n";
    let (index, problem) = (0, &problems[0]);
    let puzzles = problem.read(input).unwrap();
    let solutions = problem.solve(&puzzles, Solver::Fast).unwrap();
    fs::write(bundle.path("input"), input).unwrap();
    fs::write(bundle.path("answer"), "DRRURRDDDR\n").unwrap();
    let mut trial = Trial {
        bundle,
        index,
        problem,
    };
    for (more, is_right) in [
        ("in parts: DRRUR RDDDR", true),
        ("D<L<R<U", true),
        ("or DRRURRDDRD", false),
    ] {
        let output = format!("DRRURRDDDR\n{more}\n");
        let ours = problem.check(&puzzles, &solutions, Answer::Printed(&output));
        assert_eq!(
            [ours.is_ok(), trial.accepts(output.as_bytes())],
            [is_right; 2],
            "{more}"
        );
    }
}

/// The two checkers differ only in how they are called, so the problems take turns with them.
fn has_icpc_checker(index: usize) -> bool {
    index.is_multiple_of(2)
}

/// The solution, the validator and the checker. They depend on the problem alone, not on its cases.
fn sources((index, problem): (usize, &MazeProblem)) -> [String; 3] {
    let export = |target: Target| files(&target.package(one_case(problem)).unwrap());
    let (icpc, plain) = (export(Target::Icpc), export(Target::Plain));
    let checker = match has_icpc_checker(index) {
        true => &icpc["output_validators/maze/checker.cpp"],
        false => &plain["extras/checker.cpp"],
    };
    let solution = &icpc["submissions/accepted/solution.cpp"];
    [
        solution,
        &icpc["input_validators/validator/validator.cpp"],
        checker,
    ]
    .map(String::clone)
}

struct Trial<'a> {
    bundle: &'a mut Bundle,
    index: usize,
    problem: &'a MazeProblem,
}

impl Trial<'_> {
    /// Tries a part of the suite, made for small mazes. `.ci/exports` tries two whole suites.
    fn run(&mut self) {
        let problem = self.problem;
        let at_most = |range: &RangeInclusive<usize>| {
            *range.start()..=(*range.end()).min(14).max(*range.start())
        };
        let sides = (at_most(&problem.rules.rows), at_most(&problem.rules.cols));
        let small = problem
            .changed(|it| (it.rules.rows, it.rules.cols) = sides)
            .unwrap();
        let rng = &mut Rng::new(self.index as u64);
        let mut verdicts = Vec::new();
        for case in small.suite().iter().rev().step_by(6) {
            let text = problem.write_input(&case.input);
            let solutions = problem.solve(&case.input, Solver::Fast).unwrap();
            let answer = problem.answer(&case.input, &solutions);
            assert_eq!(
                self.bundle.call(3 * self.index, text.as_bytes(), ["-"; 3]),
                0
            );
            assert_eq!(
                self.bundle.read("out"),
                answer,
                "{} {}",
                problem.id,
                case.name
            );
            self.validate(text.as_bytes());
            self.validate(&damaged(&text, rng));
            self.validate(
                problem
                    .write_input(&with_a_cell_flipped(&case.input, rng))
                    .as_bytes(),
            );

            fs::write(self.bundle.path("input"), &text).unwrap();
            fs::write(self.bundle.path("answer"), &answer).unwrap();
            verdicts.extend(self.check_odd_outputs(&case.input, &solutions, rng));
        }
        assert!(verdicts.contains(&None) && verdicts.contains(&Some(Accepted::Exactly)));
        let allows_more = verdicts.contains(&Some(Accepted::AmongOtherOutput));
        assert_eq!(allows_more, problem.format.fill_in, "{}", problem.to_toml());
    }

    /// Our verdicts, each of which the checker has given too.
    fn check_odd_outputs(
        &mut self,
        input: &[Puzzle],
        solutions: &[Solution],
        rng: &mut Rng,
    ) -> Vec<Option<Accepted>> {
        let problem = self.problem;
        let flipped = with_a_cell_flipped(input, rng);
        let answers = [
            problem.answer(input, &other_paths(input, solutions, rng)),
            problem.answer(input, solutions),
            problem.answer(input, &other_paths(input, solutions, rng)),
            problem.answer(&flipped, &problem.solve(&flipped, Solver::Fast).unwrap()),
        ];
        let mut verdicts = Vec::new();
        for _ in 0..if problem.format.fill_in { 100 } else { 12 } {
            let output = odd_output(&answers, rng);
            let text = String::from_utf8_lossy(&output);
            let ours = problem.check(input, solutions, Answer::Printed(&text));
            assert_eq!(
                self.accepts(&output),
                ours.is_ok(),
                "{text:?} for {:?}: {ours:?}\n{}{}",
                answers[1],
                problem.write_input(input),
                problem.to_toml()
            );
            verdicts.push(ours.ok());
        }
        verdicts
    }

    /// Only the form that we write is legal, but for the order of a list of walls.
    fn validate(&mut self, bytes: &[u8]) {
        let (problem, text) = (self.problem, String::from_utf8_lossy(bytes));
        let sorted = |text: &str| {
            let mut lines: Vec<_> = text.split_inclusive('\n').map(String::from).collect();
            lines.sort();
            lines
        };
        let is_legal = problem.read(&text).is_ok_and(|input| {
            problem.validate(&input).is_ok()
                && sorted(&problem.write_input(&input)) == sorted(&text)
        });
        let status = self.bundle.call(3 * self.index + 1, bytes, ["-"; 3]);
        assert_eq!(
            status,
            if is_legal { 42 } else { 43 },
            "{}: {text:?}",
            problem.id
        );
    }

    fn accepts(&mut self, output: &[u8]) -> bool {
        let checker = 3 * self.index + 2;
        if has_icpc_checker(self.index) {
            let status = self.bundle.call(checker, output, ["input", "answer", "."]);
            let message = fs::remove_file(self.bundle.path("judgemessage.txt"));
            assert!(matches!((status, message), (42, Err(_)) | (43, Ok(()))));
            return status == 42;
        }
        let status = self
            .bundle
            .call(checker, output, ["input", "fed", "answer"]);
        let (message, words) = (
            self.bundle.read("err"),
            if status == 0 { "ok " } else { "wrong answer " },
        );
        assert!(
            status <= 1 && message.starts_with(words),
            "{status}: {message}"
        );
        status == 0
    }
}
