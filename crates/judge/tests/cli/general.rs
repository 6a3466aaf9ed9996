//! Problems that are no plain maze: trusted answers, the setter's programs, and rules as data.

use testkit::require;

use crate::Folder;

/// It counts the walls of a grid.
const COUNT: &str = "n, m = map(int, input().split())\nwalls = 0\nfor _ in range(n):\n    walls += input().count('#')\nprint(walls)\n";
/// It misses the last row.
const MISCOUNT: &str = "n, m = map(int, input().split())\nwalls = 0\nfor _ in range(n - 1):\n    walls += input().count('#')\nprint(walls)\n";
const GENERATOR: &str = "import random, sys\nrandom.seed(int(sys.argv[1]))\nn, m = random.randint(4, 9), random.randint(4, 9)\nprint(n, m)\nfor _ in range(n):\n    print(''.join(random.choice('...#') for _ in range(m)))\n";
const WITH_PROGRAMS: &str = "base = 'any'\nreference = 'count.py'\ngenerator = 'gen.py'\n";

fn with_programs() -> Option<Folder> {
    let folder = Folder::new()
        .with("set/count.py", COUNT)
        .with("set/gen.py", GENERATOR);
    require("python3").then(|| {
        folder
            .with("miscount.py", MISCOUNT)
            .with("set/problem.toml", WITH_PROGRAMS)
    })
}

#[test]
fn answers_are_trusted_only_when_that_is_asked_for() {
    let Some(folder) = with_programs() else {
        return;
    };
    let folder = (folder
        .with("t/a.in", "2 2\r\n.#\r\n..\r\n")
        .with("t/a.out", " 1\r\n"))
    .with("t/b.in", "2 2\n..\n#.\n")
    .with("t/b.ans", "1\n");
    folder
        .judge("run set/count.py --cases t")
        .expect(2, &["--problem any"]);
    folder
        .judge("run set/count.py --cases t --problem any")
        .expect(0, &["2 passed"]);
    folder
        .judge("run miscount.py --cases t/a.in --problem any")
        .expect(0, &["1 passed"]);
    (folder.judge("run miscount.py --cases t --problem any"))
        .expect(1, &["WA wrong-number", "Line 3"]);
    folder
        .judge("run miscount.py --problem any")
        .expect(2, &["--cases"]);
}

#[test]
fn a_reference_and_a_generator_make_a_suite() {
    let Some(folder) = with_programs() else {
        return;
    };
    folder
        .judge("run set/count.py --problem set")
        .expect(0, &["50 passed"]);
    folder
        .judge("run miscount.py --problem set")
        .expect(1, &["Line 3", "passes all 50 cases"]);
    folder
        .judge_with_input("solve --problem set", "1 3\n#.#\n")
        .expect(0, &["2\n"]);
    folder
        .judge("gen --problem set --count 3 --out made")
        .expect(0, &[]);
    folder.judge("made").expect(0, &["3 passed"]);
    folder
        .judge("export --to plain --problem set --out plain")
        .expect(0, &[]);
    folder.judge("plain").expect(0, &["50 passed"]);
}

#[test]
fn a_reference_may_stand_beside_a_format() {
    let Some(folder) = with_programs() else {
        return;
    };
    let problem =
        "open = '.'\nwall = '#'\nrows = [1, 9]\ncols = [1, 9]\nreference = 'set/count.py'\n";
    let folder = folder.with("walls.toml", problem);
    folder
        .judge("run set/count.py --problem walls.toml")
        .expect(0, &[]);
    folder
        .judge("stress miscount.py --problem walls.toml --seed 1")
        .expect(1, &["WA"]);
    (folder.judge_with_input("solve --problem walls.toml", "1 3\n.#.\n")).expect(0, &["1"]);
    (folder.judge_with_input("solve --problem walls.toml", "1 2\n.x\n")).expect(2, &["line 2"]);
}

#[test]
fn a_fault_of_the_setters_is_no_verdict_on_the_program() {
    for (name, source, words) in [
        ("set/count.py", "raise ValueError('oops')", "the reference"),
        ("set/count.py", "print(", "cannot be built"),
        ("set/gen.py", "exit(3)", "the generator"),
        ("set/check.py", "exit(3)", "checker failed"),
        ("set/check.py", "1 / 0", "checker failed"),
    ] {
        let Some(folder) = with_programs() else {
            return;
        };
        let problem = format!("{WITH_PROGRAMS}checker = 'check.py'\n");
        let folder = folder
            .with("set/check.py", "")
            .with("set/problem.toml", problem);
        folder
            .with(name, source)
            .judge("stress miscount.py --problem set")
            .expect(2, &[words]);
    }
}

#[test]
fn a_checker_decides_in_place_of_the_tokens() {
    let Some(folder) = with_programs() else {
        return;
    };
    let checker = "import sys\ngiven, right = (int(open(it).read()) for it in sys.argv[2:])\nif given > right:\n    sys.exit('too many')\n";
    let folder = (folder
        .with("set/check.py", checker)
        .with("set/a.in", "2 1\n.\n#\n")
        .with("many.py", "print(99)"))
    .with(
        "set/problem.toml",
        format!("{WITH_PROGRAMS}checker = 'check.py'\n"),
    );
    folder.judge("run miscount.py --cases set").expect(0, &[]);
    folder
        .judge("run many.py --cases set --explain none")
        .expect(1, &["too many"]);
}

#[test]
fn stress_shrinks_an_input_that_nothing_describes() {
    let Some(folder) = with_programs() else {
        return;
    };
    let own = "--against set/count.py --gen set/gen.py";
    folder
        .judge(&format!(
            "stress miscount.py {own} --seed 1 --save small.in"
        ))
        .expect(1, &[]);
    assert_eq!(
        [folder.read("small.in"), folder.read("small.ans")],
        ["1 1\n#\n", "1\n"]
    );
    folder
        .judge(&format!("stress set/count.py {own} --seconds 0.2"))
        .expect(0, &["No failure"]);
}

#[test]
fn a_reference_alone_cannot_judge_where_any_path_is_right() {
    let line = "stress a.py --against b.py --problem cses-1193";
    Folder::new()
        .with("a.py", "")
        .judge(line)
        .expect(2, &["checker"]);
}

#[test]
fn a_maze_problem_takes_other_moves() {
    let folder = Folder::new().with("eight.toml", "base = 'acwing-844'\nmoves = 'eight'\n");
    let folder = folder.with("a.in", "2 2\n0 1\n1 0\n");
    assert_eq!(folder.judge("solve a.in --problem eight.toml").out, "1\n");
    folder
        .judge("check a.in --problem eight.toml --answer 1")
        .expect(0, &[]);
    folder
        .judge("check a.in --problem eight.toml --answer 2")
        .expect(1, &["wrong-number"]);
    folder
        .judge("show a.in --problem eight.toml")
        .expect(0, &[" S #\n # G\n"]);
    folder
        .judge("solve a.in --problem eight.toml --order URDL")
        .expect(2, &["--order"]);
}

#[test]
fn every_grid_problem_is_described_generated_drawn_and_exported() {
    let folder = Folder::new();
    for (id, _) in maze_contest::grid::BUILTINS {
        folder
            .judge(&format!("problems {id}"))
            .expect(0, &["Sample output"]);
        folder
            .judge(&format!("gen --problem {id} --count 2 --seed 1"))
            .expect(0, &[]);
        let input = format!("cases/{id}/random-seed1-1.in --problem {id}");
        folder
            .judge(&format!("show {input} --svg {id}.svg"))
            .expect(0, &[]);
        let export = format!("export --to icpc --cases cases/{id} --out {id}");
        folder.judge(&export).expect(0, &["2 cases"]);
    }
    folder.judge("cases").expect(0, &["60 passed"]);
}

#[test]
fn problems_are_found_by_a_word() {
    let listed = Folder::new().judge("problems CSES").expect(0, &[]).out;
    let ids = listed.lines().filter_map(|it| it.split(' ').next());
    assert_eq!(Vec::from_iter(ids), ["cses-1193", "cses-1192", "cses-1194"]);
}

#[test]
fn a_program_for_another_problem_is_told_which_even_with_a_bug() {
    if !require("g++") {
        return;
    }
    let right = maze_contest::grid::solution("luogu-p1596").unwrap();
    let one_too_many = right.replace("regions = 0", "regions = 1");
    assert_ne!(right, one_too_many);
    for source in [right, &one_too_many] {
        (Folder::new().with("a.cpp", source).judge("run a.cpp"))
            .expect(1, &["--problem luogu-p1596"]);
    }
}

#[test]
fn reading_digits_as_numbers_is_no_sign_of_another_problem() {
    if !require("g++") {
        return;
    }
    let source = include_str!("../programs/harder/digits-as-numbers-and-short-count.cpp");
    let folder = Folder::new().with("a.cpp", source);
    let judged = folder.judge("run a.cpp --problem boj-2178 --explain none");
    assert!(!judged.expect(1, &["WA"]).out.contains("--problem lanqiao"));
}
