//! Problems that nobody has written yet: every coherent mix of keys must work like a built-in one.

use maze_contest::{
    Accepted, Answer, MazeProblem, Retry, Solution, Solver,
    generate::{Family, Rng},
    problem::{Description, End, Piece, Promise, Question},
};
use maze_solvers::Order;

use crate::{judge, suites::assert_label_is_true};

const CHOICES: [(&str, &[&str]); 20] = [
    (
        "input",
        &[
            "['grid']",
            "['cols rows', 'grid']",
            "['side', 'flat-grid']",
            "['goal', 'rows', 'cols start', 'grid']",
            "['rows cols', 'grid', 'start goal']",
            "['start goal', 'grid']",
            "['side wall-count', 'walls']",
            "['wall-count rows cols', 'walls', 'goal start']",
        ],
    ),
    ("mazes", &["0", "1", "3"]),
    ("open", &["'.'", "','", "'_'"]),
    ("wall", &["'#'", "'9'", "'-'"]),
    ("separator", &["' '", "', '", "'|'", "\"\\t\""]),
    ("marks", &["'SG'", "'23'"]),
    ("count-from", &["0"]),
    ("rows", &["1", "2", "[1, 3]", "[3, 6]", "4"]),
    ("cols", &["1", "2", "[1, 3]", "[3, 6]", "4"]),
    ("wall-count", &["0", "[0, 2]", "[3, 9]"]),
    (
        "promises",
        &[
            "['one-path']",
            "['one-shortest-path', 'border']",
            "['border']",
            "['distinct-ends']",
        ],
    ),
    ("may-be-wall", &["['start']", "['goal', 'start']"]),
    (
        "question",
        &[
            "'any-path'",
            "'any-path'",
            "'length'",
            "'reachable'",
            "'count-paths'",
            "'all-paths'",
        ],
    ),
    ("order", &["'URLD'"]),
    (
        "output",
        &[
            "'Route 1: {path} DULL'",
            "\"{path}\\n{length}\"",
            "'{length} {path}'",
            "'L={length}'",
            "\"{count}\\n{path}\"",
            "'OK{path}'",
            "'#1: {length} {path} (2)'",
        ],
    ),
    ("no-path", &["'-1'", "'0'", "'无解'", "'---'"]),
    ("length-in", &["'cells'"]),
    (
        "cell",
        &[
            "'{col},{row}'",
            "'r{row}c{col}'",
            "'{row}-{col}'",
            "'[{row} -{col}]'",
        ],
    ),
    ("cell-separator", &["' '", "'-'", "' to '"]),
    ("path-separator", &["' '", "\"\\n\\n\"", "';'"]),
];

fn random_file(rng: &mut Rng) -> String {
    let line = |(key, values): (&str, &[&str])| {
        let is_set = ["rows", "cols"].contains(&key) || rng.chance(40);
        is_set.then(|| format!("{key} = {}\n", rng.pick(values)))
    };
    CHOICES.into_iter().filter_map(line).collect()
}

#[test]
fn every_coherent_problem_reads_solves_and_accepts_its_own_suite() {
    let rng = &mut Rng::new(11);
    let files = std::iter::repeat_with(|| random_file(rng));
    let problems =
        files.filter_map(|file| Some((MazeProblem::from_toml("mine", &file).ok()?, file)));
    let mut cases = 0;
    for (problem, file) in problems.take(300) {
        assert_eq!(
            MazeProblem::from_toml("mine", &problem.to_toml()).as_ref(),
            Ok(&problem)
        );
        let suite = match problem.rules.question.is_exhaustive() {
            true => problem.traps(),
            false => problem.suite(),
        };
        suite
            .iter()
            .for_each(|case| assert_label_is_true(&problem, case));
        for input in suite
            .into_iter()
            .map(|case| case.input)
            .chain(problem.sample())
        {
            cases += 1;
            assert_eq!(problem.validate(&input), Ok(()), "{file}");
            let text = problem.write_input(&input);
            assert_eq!(problem.read(&text).as_ref(), Ok(&input), "{file}{text}");

            let mut solutions = problem.solve(&input, Solver::Fast).unwrap();
            if problem.rules.question == Question::AnyPath {
                let other = Order::all().nth(15).unwrap();
                let solve = |it: &maze_contest::Puzzle| {
                    it.shortest(other)
                        .map_or(Solution::NoPath, Solution::Shortest)
                };
                solutions = input.iter().map(solve).collect();
            }
            let answer = problem.answer(&input, &solutions).replace('\n', " \r\n");
            assert_eq!(
                judge(&problem, &input, &answer),
                Ok(Accepted::Exactly),
                "{file}{text}{answer}"
            );
            assert!(
                judge(&problem, &input, &format!("{answer}7\n")).is_err(),
                "{file}{text}"
            );
        }
    }
    assert!(cases > 5_000, "{cases}");
}

#[test]
fn a_problem_that_is_mostly_too_heavy_for_backtracking_keeps_what_is_not() {
    let problem = MazeProblem::from_toml("tall", "base = 'luogu-p1605'\nrows = 16").unwrap();
    let suite = problem.suite();
    assert!(
        !suite.is_empty()
            && suite
                .iter()
                .all(|case| problem.validate(&case.input).is_ok())
    );
    assert_eq!(problem.validate(&problem.sample().unwrap()), Ok(()));
}

/// Values at the edge of what is allowed, some of which no file can hold.
const ODD_CHANGES: [fn(&mut Description); 16] = [
    |it| it.format.input.mazes = Some(0),
    |it| it.format.input.lines.insert(0, Vec::new()),
    |it| it.format.output.no_path = Some(String::new()),
    |it| it.format.output.no_path = Some(" \n".into()),
    |it| it.format.output.template.0.clear(),
    |it| it.format.output.template.0.push(Piece::Text("{".into())),
    |it| {
        it.format
            .output
            .template
            .0
            .insert(0, Piece::Text(String::new()))
    },
    |it| it.format.output.cell_separator.clear(),
    |it| it.format.fill_in = true,
    |it| it.rules.wall_count = Some(0..=usize::MAX),
    |it| it.rules.rows = 1..=9,
    |it| it.rules.cols = 1..=40,
    |it| it.rules.promises.push(Promise::Border),
    |it| {
        it.rules
            .may_be_wall
            .extend([End::Goal, End::Start, End::Goal])
    },
    |it| it.answers.published = "UULDDDDDDDDD".parse().ok(),
    |it| it.answers.published = "".parse().ok(),
];

#[test]
fn whatever_description_is_accepted_can_be_used() {
    let rng = &mut Rng::new(12);
    let mut used = 0;
    while used < 150 {
        let Ok(mut problem) = MazeProblem::from_toml("odd", &random_file(rng)) else {
            continue;
        };
        used += 1;
        for change in ODD_CHANGES.into_iter().filter(|_| rng.chance(25)) {
            problem = problem.changed(change).unwrap_or(problem);
        }
        let inputs = [
            problem.sample(),
            problem.random_input(0, rng),
            problem.random_input(8, rng),
            problem.generate(Family::Kruskal, rng),
        ];
        for input in inputs.into_iter().flatten() {
            assert_eq!(
                problem.read(&problem.write_input(&input)).as_ref(),
                Ok(&input),
                "{problem:?}"
            );
            let answer = problem.answer(&input, &problem.solve(&input, Solver::Fast).unwrap());
            assert!(judge(&problem, &input, &answer).is_ok(), "{problem:?}");
            for output in ["", "D", "1 1\n", "7 DR -1"] {
                let _verdicts = (
                    judge(&problem, &input, output),
                    problem.check_published(Answer::Printed(output)),
                );
            }
            let smallest = problem.shrink(input, None, &mut |_| Retry::Fails(None));
            assert_eq!(problem.validate(&smallest), Ok(()), "{problem:?}");
        }
    }
}
