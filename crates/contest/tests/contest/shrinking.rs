use maze_contest::{MazeProblem, Puzzle, Retry, generate::Rng};

use crate::{builtin, judge, zoo};

/// The first of `inputs` that `program` fails, shrunk, and how often the program ran to shrink it.
fn shrunk(
    problem: &MazeProblem,
    program: &zoo::Program,
    mut inputs: impl Iterator<Item = Vec<Puzzle>>,
) -> (Vec<Puzzle>, usize) {
    let fault_on = |input: &[Puzzle]| judge(problem, input, &program.run(problem, input)).err();
    let (fault, input) = inputs
        .find_map(|input| fault_on(&input).zip(Some(input)))
        .unwrap();
    let mut runs = 0;
    let smallest = problem.shrink(input, fault.path.clone(), &mut |input| {
        assert_eq!(problem.validate(input), Ok(()));
        runs += 1;
        match fault_on(input) {
            Some(again) if again.reason() == fault.reason() => Retry::Fails(again.path),
            _ => Retry::Differs,
        }
    });
    assert_eq!(
        fault_on(&smallest).map(|it| it.reason()),
        Some(fault.reason())
    );
    (smallest, runs)
}

fn random_inputs(problem: &MazeProblem, side: usize) -> impl Iterator<Item = Vec<Puzzle>> {
    (0..10_000).filter_map(move |round| problem.random_input(side, &mut Rng::stream(5, round)))
}

#[test]
fn random_failures_shrink_to_a_few_cells() {
    let problem = builtin("maze");
    let mut areas = Vec::new();
    for program in zoo::tie_breakers() {
        let (input, _) = shrunk(&problem, &program, random_inputs(&problem, 40));
        areas.push(input[0].size().area());
    }
    areas.sort_unstable();
    assert!(
        areas[areas.len() / 2] <= 12 && areas[areas.len() - 1] <= 100,
        "{areas:?}"
    );
}

#[test]
fn a_fixed_size_shrinks_to_a_corridor_and_the_trap() {
    let problem = builtin("lanqiao-2019");
    for program in zoo::tie_breakers() {
        let (input, _) = shrunk(&problem, &program, random_inputs(&problem, 50));
        assert!(
            input[0].maze.count_open() <= 120,
            "{}: {input:?}",
            program.name
        );
    }
}

#[test]
fn from_the_traps_every_tie_break_needs_few_runs() {
    for (problem, most_open) in [(builtin("maze"), 40), (builtin("lanqiao-2019"), 100)] {
        for program in zoo::tie_breakers() {
            let traps = problem.traps().into_iter().map(|case| case.input);
            let (input, runs) = shrunk(&problem, &program, traps);
            let (area, open) = (input[0].size().area(), input[0].maze.count_open());
            assert!(
                open <= most_open && (area <= 40 || area == 1500),
                "{}: {input:?}",
                program.name
            );
            assert!(runs <= 60, "{}: {runs} runs", program.name);
        }
    }
}

#[test]
fn every_problem_shrinks_within_its_promises() {
    let program = zoo::Program::named("no walls");
    for problem in MazeProblem::builtins() {
        let (input, _) = shrunk(&problem, &program, random_inputs(&problem, 12));
        assert_eq!(input.len(), 1);
        assert!(
            input[0].maze.count_open() <= 80,
            "{}: {input:?}",
            problem.id
        );
    }
}

#[test]
fn running_out_of_time_keeps_the_failing_input() {
    let problem = builtin("maze");
    let input = random_inputs(&problem, 30).next().unwrap();
    assert_eq!(
        problem.shrink(input.clone(), None, &mut |_| Retry::OutOfTime),
        input
    );
}

#[test]
fn an_end_in_the_border_is_left_alone() {
    let keys = "base = 'atcoder-abc007c'\nmay-be-wall = ['start']\nno-path = '-1'";
    let problem = MazeProblem::from_toml("mine", keys).unwrap();
    let input = problem.read("3 3\n1 1\n2 2\n###\n#.#\n###\n").unwrap();
    assert_eq!(problem.validate(&input), Ok(()));
    assert_eq!(
        problem.shrink(input.clone(), None, &mut |_| Retry::Fails(None)),
        input
    );
}
