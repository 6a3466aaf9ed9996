use std::sync::Arc;

use maze_contest::{
    Answer, MazeProblem, Puzzle, Solved, Solver,
    diagnose::{Coverage, Diagnosis, Model, Observation, Pattern, Search, Slip},
};
use maze_solvers::{
    Direction::{Left, Up},
    Order, Size,
};

use crate::{builtin, zoo::Program};

/// The diagnosis of whatever answers as `answer` does, on the suite's cases of a moderate size.
fn diagnose_with(
    problem: &MazeProblem,
    coverage: Coverage,
    answer: impl Fn(usize, &[Puzzle]) -> String,
) -> Option<Diagnosis> {
    let problem = Arc::new(problem.clone());
    let observe = |(index, input): (usize, Vec<Puzzle>)| {
        let output = answer(index, &input);
        let case = Arc::new(Solved::new(&problem, input).unwrap());
        let outcome = problem.check(&case.input, &case.solutions, Answer::Printed(&output));
        Observation::new(&case, Some(&output), outcome.is_ok())
    };
    let inputs = problem.suite().into_iter().map(|case| case.input);
    let moderate = inputs.filter(|input| input[0].size().area() <= 2_500);
    let observations: Vec<_> = moderate.enumerate().map(observe).collect();
    problem.diagnose(&Vec::from_iter(&observations), coverage)
}

fn diagnose_on(problem: &MazeProblem, name: &str) -> Option<Diagnosis> {
    let program = Program::named(name);
    diagnose_with(problem, Coverage::Whole, |_, input| {
        program.run(problem, input)
    })
}

fn models(problem: &MazeProblem, name: &str) -> Vec<Model> {
    match diagnose_on(problem, name) {
        Some(Diagnosis::Models(models)) => models,
        other => panic!("{name}: {other:?}"),
    }
}

fn model(search: Search, wrong_orders: &[Order], slip: Option<Slip>) -> Model {
    let wrong_orders = wrong_orders.into();
    Model {
        search,
        wrong_orders,
        slip,
    }
}

#[test]
fn each_wrong_tie_break_is_named() {
    let problem = builtin("lanqiao-2019");
    let forward = Order::all().skip(1).map(|it| (Search::Sound, "order", it));
    let backward = Order::all().map(|it| (Search::FromGoal, "from goal", it));
    for (search, name, order) in forward.chain(backward) {
        let found = models(&problem, &format!("{name} {order}"));
        assert!(found.contains(&model(search, &[order], None)), "{found:?}");
        // No maze is known on which either of these differs from the other, from the other end.
        let has_twin = ["LDRU", "URDL"].contains(&&*order.to_string());
        assert_eq!(found.len(), 1 + usize::from(has_twin), "{found:?}");
    }
}

#[test]
fn every_order_that_the_evidence_allows_is_named() {
    let problem = builtin("lanqiao-2019").with_size(Size::new(4, 6)).unwrap();
    let found = models(&problem, "order DULR");
    assert!(found[0].wrong_orders.contains(&"DULR".parse().unwrap()));
    assert!(found[0].wrong_orders.len() > 1, "{found:?}");
}

#[test]
fn common_mistakes_are_named() {
    let search = |search| Diagnosis::Models(vec![model(search, &[], None)]);
    let slip = |slip| Diagnosis::Models(vec![model(Search::Sound, &[], Some(slip))]);
    let pattern = Diagnosis::Pattern;
    let order = |text: &str| text.parse::<Order>().unwrap();
    for (id, program, cause) in [
        ("lanqiao-2019", "reversed", slip(Slip::Reversed)),
        (
            "lanqiao-2019",
            "first move dropped",
            slip(Slip::FirstMissing),
        ),
        ("lanqiao-2019", "last move dropped", slip(Slip::LastMissing)),
        (
            "lanqiao-2019",
            "U printed as L",
            slip(Slip::Relabelled(order("DURL"))),
        ),
        ("lanqiao-2019", "never L", search(Search::Without(&[Left]))),
        (
            "lanqiao-2019",
            "only D and R",
            search(Search::Without(&[Left, Up])),
        ),
        ("lanqiao-2019", "no walls", search(Search::IgnoresWalls)),
        ("lanqiao-2019", "first DFS path", search(Search::FirstFound)),
        ("lanqiao-2019", "Stack", search(Search::Stack)),
        ("lanqiao-2019", "LastParent", search(Search::LastParent)),
        (
            "lanqiao-2019",
            "buffer of 200",
            pattern(Pattern::CutOff(200)),
        ),
        (
            "lanqiao-1216",
            "goal tested on push",
            pattern(Pattern::StartIsGoal),
        ),
        (
            "lanqiao-1216",
            "no-path forgotten",
            pattern(Pattern::NoPath),
        ),
        ("lanqiao-1216", "other unit", slip(Slip::OneTooMany)),
        (
            "lanqiao-1216",
            "0 and 1 confused",
            pattern(Pattern::NeverFindsPath),
        ),
        (
            "lanqiao-1216",
            "corners assumed",
            search(Search::AssumesCorners),
        ),
        (
            "lanqiao-1216",
            "ends column first",
            search(Search::SwapsRowAndCol),
        ),
        ("boj-2178", "other unit", slip(Slip::OneTooFew)),
        ("poj-3984", "other base", slip(Slip::Shifted(1))),
        (
            "luogu-p1605",
            "start unmarked",
            search(Search::StartUnmarked),
        ),
        ("luogu-p1605", "never unmarks", search(Search::NeverUnmarks)),
        (
            "luogu-p1605",
            "goal unchecked",
            search(Search::SkipsGoalCheck),
        ),
        (
            "gfg-rat",
            "start unchecked",
            search(Search::SkipsStartCheck),
        ),
        (
            "luogu-p1238",
            "order DLUR",
            Diagnosis::Models(vec![model(Search::Sound, &[order("DLUR")], None)]),
        ),
    ] {
        assert_eq!(
            diagnose_on(&builtin(id), program),
            Some(cause),
            "{program} on {id}"
        );
    }
    let small_infinity = diagnose_on(&builtin("lanqiao-2019"), "infinity 500");
    assert!(matches!(
        small_infinity,
        Some(Diagnosis::Pattern(Pattern::LongPaths(..=500)))
    ));
}

#[test]
fn nothing_is_said_of_cases_that_were_not_run() {
    let (problem, program) = (builtin("lanqiao-1216"), Program::named("no-path forgotten"));
    let answer = |_, input: &[Puzzle]| program.run(&problem, input);
    assert_eq!(diagnose_with(&problem, Coverage::Partial, answer), None);
}

#[test]
fn a_cause_that_one_case_contradicts_is_not_named() {
    let problem = builtin("lanqiao-2019");
    let reversed = Program::named("reversed");
    let cause = diagnose_with(&problem, Coverage::Whole, |index, input| match index {
        90 => problem.answer(input, &problem.solve(input, Solver::Fast).unwrap()),
        _ => reversed.run(&problem, input),
    });
    assert_eq!(cause, None);
}

#[test]
fn an_answer_that_never_varies_fits_no_model() {
    for problem in ["maze", "lanqiao-2019", "antbook", "luogu-b3625"].map(builtin) {
        let always = |text: &str| diagnose_with(&problem, Coverage::Whole, |_, _| text.into());
        let no_path = problem.format.output.no_path.as_deref().unwrap_or("-1");
        assert_eq!(
            always(no_path),
            Some(Diagnosis::Pattern(Pattern::NeverFindsPath))
        );
        assert_eq!(always(""), None, "{}", problem.id);
    }
}
