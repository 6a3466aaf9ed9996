use maze_contest::{
    Answer, Group, MazeProblem, Puzzle, Solution, Solver, TestCase,
    generate::{Family, Rng},
    problem::Promise,
};
use maze_solvers::{Direction, Order, Path};

use crate::{builtin, judge, zoo};

/// Scores depend on the suite, so it must not change unnoticed. After a change that is meant, run
/// `INSTA_UPDATE=always cargo test -p maze-contest --test contest suites::`.
fn checksum(problem: &MazeProblem, suite: &[TestCase], solutions: &[Vec<Solution>]) -> String {
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let texts = suite.iter().zip(solutions).flat_map(|(case, solutions)| {
        [
            format!("{} {:?}\n", case.name, case.group),
            problem.write_input(&case.input),
            problem.answer(&case.input, solutions),
        ]
    });
    let hash = texts.fold(0xcbf2_9ce4_8422_2325, |hash, text| {
        text.bytes().fold(hash, fnv)
    });
    format!("{} cases, FNV-1a {hash:016x}", suite.len())
}

/// Holds the name and the group of `case` to its mazes.
pub fn assert_label_is_true(problem: &MazeProblem, case: &TestCase) {
    let context = format!("{} ({:?}) of {}", case.name, case.group, problem.to_toml());
    let all_have_paths = (case.input.iter()).all(|it| it.shortest(Order::DLRU).is_some());
    assert_eq!(case.group != Group::NoPath, all_have_paths, "{context}");

    let puzzle @ Puzzle { maze, ends } = &case.input[0];
    let path = puzzle.shortest(Order::DLRU);
    let moves = path.as_ref().map(Path::len);
    let direct = ends.start.row.abs_diff(ends.goal.row) + ends.start.col.abs_diff(ends.goal.col);
    let border = usize::from(problem.rules.promises.contains(&Promise::Border));
    let [rows, cols] = [maze.size().rows, maze.size().cols].map(|len| len - 2 * border);
    let other_path = || puzzle.shortest("URLD".parse().unwrap());
    let is_true = match case.name.split_once('-').unwrap().1 {
        "one-cell" => maze.size().area() == 1,
        "start-is-goal" => moves == Some(0),
        "one-move" => moves == Some(1),
        "example" => *puzzle == crate::puzzle("010000/000100/001001/110000"),
        "corridor" => moves == Some(maze.count_open() - 1),
        "direct-path" => moves == Some(direct),
        "detour" | "back-to-the-border" => moves > Some(direct),
        "early-or-late-detour" => moves == Some(direct + 2),
        "open" | "from-the-middle" => maze.count_open() == rows * cols,
        "along-the-border" => maze.count_open() <= 2 * (rows + cols),
        "start-on-wall" => !maze.is_open(ends.start),
        "goal-on-wall" => !maze.is_open(ends.goal),
        "no-path" | "cut-across" | "cut-down" | "cut-diagonally" | "start-shut-in"
        | "goal-shut-in" => path.is_none(),
        "floor-then-ties" | "ties-then-floor" => path != other_path(),
        name if let Some(count) = name.strip_suffix("-mazes") => {
            count.parse() == Ok(case.input.len())
        }
        name if let Some(letters) = name.strip_prefix("tie-") => {
            let (first, last) = (path.clone().unwrap(), other_path().unwrap());
            let step = first.shared_moves(&last);
            letters.to_uppercase().as_bytes() == [first.letters()[step], last.letters()[step]]
        }
        // These name the generator that made the maze.
        "winding"
        | "scattered"
        | "staircases"
        | "long-path"
        | "long-queue"
        | "long-queue-from-the-goal" => path.is_some(),
        name => name.parse::<Family>().is_ok() && path.is_some(),
    };
    assert!(is_true, "{context}{maze}");
    assert!(
        case.group != Group::Ties || path != other_path(),
        "{context}"
    );
    assert!(
        case.group != Group::Ordinary || moves > Some(1),
        "{context}"
    );
}

/// Checks all that is asked of one built-in suite.
fn is_legal_and_strong(id: &str) {
    let problem = builtin(id);
    let suite = problem.suite();
    assert!(suite.len() >= 50, "{} cases", suite.len());
    let solve = |case: &TestCase| problem.solve(&case.input, Solver::Fast).unwrap();
    let solutions: Vec<_> = suite.iter().map(solve).collect();
    for case in &suite {
        assert_eq!(problem.validate(&case.input), Ok(()), "{}", case.name);
        assert_eq!(
            problem.read(&problem.write_input(&case.input)).as_ref(),
            Ok(&case.input)
        );
    }
    suite
        .iter()
        .for_each(|case| assert_label_is_true(&problem, case));
    let ordinary = suite.iter().filter(|case| case.group == Group::Ordinary);
    assert!(ordinary.count() >= 4);
    insta::assert_snapshot!(id, checksum(&problem, &suite, &solutions));

    let puzzles = || suite.iter().flat_map(|case| &case.input);
    assert!(puzzles().any(|puzzle| puzzle.size() == problem.max_size()));
    let most_mazes = suite.iter().map(|case| case.input.len()).max();
    assert_eq!(most_mazes, problem.format.input.mazes.or(Some(1)));
    let lacks_path = puzzles().any(|puzzle| puzzle.shortest(Order::DLRU).is_none());
    assert_eq!(lacks_path, !problem.promises_path());

    // A program counts as wrong within the limits if some fresh legal input shows it.
    let rng = &mut Rng::new(7);
    let rounds = if problem.rules.question.is_exhaustive() {
        40
    } else {
        300
    };
    let fresh = (0..rounds).map(|round| problem.random_input(3 + round % 14, rng).unwrap());
    let fresh: Vec<_> = fresh.collect();
    assert!(fresh.iter().all(|input| problem.validate(input).is_ok()));
    let is_small = |case: &&TestCase| case.input[0].size().area() <= 20_000;
    let mut caught = 0;
    for program in zoo::all().iter().filter(|it| it.applies_to(&problem)) {
        let cases = suite.iter().take_while(is_small).zip(&solutions);
        if { cases }.any(|(case, solutions)| {
            let output = program.run(&problem, &case.input);
            problem
                .check(&case.input, solutions, Answer::Printed(&output))
                .is_err()
        }) {
            caught += 1;
        } else if let Some(input) = (fresh.iter())
            .find(|input| judge(&problem, input, &program.run(&problem, input)).is_err())
        {
            panic!("`{}` passes the suite and fails on {input:?}", program.name);
        }
    }
    assert!(
        caught >= 5,
        "the zoo has only {caught} wrong programs for {id}"
    );
}

macro_rules! for_each_builtin {
    ($($name:ident)*) => {
        $(#[test]
        fn $name() {
            is_legal_and_strong(&stringify!($name).replace('_', "-"));
        })*

        #[test]
        fn every_builtin_is_tested() {
            let ids = MazeProblem::builtins().map(|problem| problem.id.replace('-', "_"));
            assert!(ids.eq([$(stringify!($name)),*]));
        }
    };
}

for_each_builtin! {
    lanqiao_2019 maze lanqiao_adv147 lanqiao_1216 acwing_844 acwing_1076 poj_3984 nowcoder_hj43
    luogu_p1746 luogu_b3625 luogu_p1605 luogu_p1238 gfg_rat cses_1193 atcoder_abc007c antbook
    openjudge_2753 boj_2178
}

#[test]
fn every_wrong_tie_break_is_caught_by_a_trap() {
    for problem in ["lanqiao-2019", "maze", "lanqiao-adv147"].map(builtin) {
        let traps = problem.traps();
        for program in zoo::tie_breakers() {
            let fails = |case: &TestCase| {
                judge(&problem, &case.input, &program.run(&problem, &case.input)).is_err()
            };
            assert!(
                traps.iter().any(fails),
                "{} on {}",
                program.name,
                problem.id
            );
        }
    }
}

#[test]
fn the_longest_path_is_near_the_bound_of_two_cells_in_three() {
    for (id, least_moves, least_turns) in [
        ("lanqiao-2019", 940, 850),
        ("openjudge-2753", 1_000, 900),
        ("acwing-844", 6_450, 6_000),
        ("maze", 660_000, 650_000),
    ] {
        let suite = builtin(id).suite();
        let paths = suite
            .iter()
            .filter_map(|case| case.input[0].shortest(Order::DLRU));
        let paths: Vec<Path> = paths.collect();
        let turns = |path: &Path| {
            path.letters()
                .windows(2)
                .filter(|two| two[0] != two[1])
                .count()
        };
        let (moves, turns) = (
            paths.iter().map(Path::len).max(),
            paths.iter().map(turns).max(),
        );
        assert!(
            moves >= Some(least_moves) && turns >= Some(least_turns),
            "{id}: {moves:?} {turns:?}"
        );
    }
}

#[test]
fn every_bidirectional_search_is_caught() {
    for problem in ["lanqiao-2019", "lanqiao-adv147"].map(builtin) {
        let suite = problem.suite();
        for program in zoo::bidirectional() {
            let fails = |case: &TestCase| {
                judge(&problem, &case.input, &program.run(&problem, &case.input)).is_err()
            };
            assert!(
                suite.iter().any(fails),
                "{} on {}",
                program.name,
                problem.id
            );
        }
    }
}

/// The suite of `problem`, with the cases whose names hold `word` first, to save time.
fn suite_from(problem: &MazeProblem, word: &str) -> Vec<TestCase> {
    let mut suite = problem.suite();
    suite.sort_by_key(|case| !case.name.contains(word));
    suite
}

fn is_caught(problem: &MazeProblem, suite: &[TestCase], program: &zoo::Program) -> bool {
    let fails =
        |case: &TestCase| judge(problem, &case.input, &program.run(problem, &case.input)).is_err();
    suite.iter().any(fails)
}

/// For each problem, the largest ring that must be caught, and the smallest weight.
const SKIMPING: [(&str, usize, f64); 13] = [
    ("lanqiao-2019", 170, 1.03),
    ("openjudge-2753", 180, 1.03),
    ("atcoder-abc007c", 240, 1.024),
    ("lanqiao-1216", 1_024, 1.011),
    ("acwing-844", 1_024, 1.011),
    ("luogu-b3625", 1_024, f64::INFINITY),
    ("antbook", 1_024, 1.011),
    ("boj-2178", 1_024, 1.011),
    ("lanqiao-adv147", 26_000, 1.0021),
    ("maze", 100_000, 1.0011),
    ("acwing-1076", 100_000, 1.0011),
    ("luogu-p1746", 100_000, 1.0011),
    ("cses-1193", 100_000, 1.0011),
];

#[test]
fn a_ring_for_a_queue_overflows() {
    for (id, largest, _) in SKIMPING {
        let problem = builtin(id);
        let suite = suite_from(&problem, "long-queue");
        let usual = [50, 100, 128, 256, 1_000, 5_005, 16_384, 65_536].into_iter();
        let lens = usual.filter(|&len| len < largest).chain([largest]);
        for program in lens.flat_map(zoo::ring_queues) {
            assert!(
                is_caught(&problem, &suite, &program),
                "{} on {id}",
                program.name
            );
        }
        for program in zoo::ring_queues(problem.max_size().area()) {
            assert!(!is_caught(&problem, &suite[..2], &program), "{id}");
        }
    }
}

#[test]
fn an_overrated_distance_misleads_a_star() {
    for (id, _, smallest) in SKIMPING.into_iter().filter(|it| it.2.is_finite()) {
        let problem = builtin(id);
        let suite = &suite_from(&problem, "late-detour")[..1];
        for weight in [smallest, 1.05, 2.0] {
            assert!(
                is_caught(&problem, suite, &zoo::weighted_a_star(weight)),
                "{weight} on {id}"
            );
        }
        assert!(
            !is_caught(&problem, suite, &zoo::weighted_a_star(1.0)),
            "{id}"
        );
    }
}

#[test]
fn any_limits_and_promises_get_a_long_queue_and_a_misleading_distance() {
    for (keys, ring, weight) in [
        ("rows = 71\ncols = 33", 128, Some(1.025)),
        (
            "rows = [9, 64]\ncols = [9, 90]\nmarks = 'SG'\npromises = ['border']",
            400,
            Some(1.015),
        ),
        ("promises = ['one-shortest-path']", 1_024, Some(1.011)),
        // A search that finds the only path is right, whatever its weight.
        ("promises = ['one-path']", 384, None),
    ] {
        let problem =
            MazeProblem::from_toml("mine", &format!("question = 'length'\n{keys}")).unwrap();
        let suite = problem.suite();
        for program in zoo::ring_queues(ring)
            .into_iter()
            .chain(weight.map(zoo::weighted_a_star))
        {
            assert!(
                is_caught(&problem, &suite, &program),
                "{}: {keys}",
                program.name
            );
        }
    }
}

#[test]
fn marking_on_pop_explodes_on_the_open_floor() {
    let suite = builtin("lanqiao-2019").suite();
    let pops = |puzzle: &Puzzle| {
        let mut unmarked = puzzle.maze.clone();
        let mut queue = std::collections::VecDeque::from([puzzle.ends.start]);
        let popped = std::iter::from_fn(|| {
            let cell = queue.pop_front()?;
            unmarked.set_open(cell, false);
            queue.extend(
                Direction::ALL
                    .into_iter()
                    .filter_map(|to| unmarked.step(cell, to)),
            );
            Some(())
        });
        popped.take(1_000_000).count()
    };
    assert_eq!(pops(&suite.last().unwrap().input[0]), 1_000_000);
}

#[test]
fn suites_are_the_same_each_time_and_put_small_cases_first() {
    let problem = builtin("lanqiao-1216");
    let suite = problem.suite();
    assert_eq!(suite, problem.suite());
    assert!(suite.is_sorted_by_key(|case| case.input[0].size().area()));
}

#[test]
fn every_family_gives_every_problem_a_legal_input_with_a_path() {
    let rng = &mut Rng::new(3);
    for problem in MazeProblem::builtins().filter(|it| it.max_size().area() <= 10_000) {
        for family in Family::ALL {
            let input = problem.generate(family, rng).unwrap();
            assert_eq!(problem.validate(&input), Ok(()));
            assert_eq!(input[0].size(), problem.max_size());
            assert!(input[0].shortest(Order::DLRU).is_some());
        }
    }
}
