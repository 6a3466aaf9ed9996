//! The grader, with closures in place of programs.

use std::{io, sync::Arc, time::Duration};

use maze_contest::{
    Case, MazeProblem, Solution,
    diagnose::{Diagnosis, Pattern, Search},
};
use maze_grading::{
    Cause, Effort, FixedAnswer, Grader, Note, Report, Runnable, Standing, Suite, Verdict,
};
use maze_runner::{Clock, Execution, Limits, Outcome};
use maze_solvers::Size;

enum Reply {
    Prints(String),
    Loops,
    MachineFails,
}

/// A program that reads an input of `problem`, and replies as `reply` says.
struct Fake<F> {
    problem: Arc<MazeProblem>,
    reply: F,
    reads: bool,
    source: Option<String>,
}

impl<F: Fn(&Case) -> Reply + Sync> Runnable for Fake<F> {
    fn run(&self, case: &Case, limits: &Limits) -> Result<Execution, maze_runner::Error> {
        let input = self.problem.read(&case.text);
        let reply = input.map(|it| (self.reply)(&Case::new("", &self.problem, it).unwrap()));
        let (outcome, stdout, cpu_time) = match reply.unwrap_or(Reply::Prints(String::new())) {
            Reply::Prints(text) => (Outcome::Exited, text.into(), Duration::ZERO),
            Reply::Loops => (Outcome::TimeLimit(Clock::Cpu), Vec::new(), limits.time),
            Reply::MachineFails => {
                let (path, cause) = ("scratch".into(), io::ErrorKind::StorageFull.into());
                return Err(maze_runner::Error::File { path, cause });
            }
        };
        Ok(Execution {
            outcome,
            stdout,
            stderr_tail: String::new(),
            cpu_time,
            peak_memory: None,
            read_stdin: self.reads,
        })
    }

    fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }
}

fn small_maze() -> MazeProblem {
    let limit = |it: &mut maze_contest::problem::Description| {
        (it.rules.rows, it.rules.cols) = (1..=30, 1..=30)
    };
    MazeProblem::builtin("maze")
        .unwrap()
        .changed(limit)
        .unwrap()
}

fn fake<F: Fn(&Case) -> Reply>(problem: MazeProblem, reply: F) -> Fake<F> {
    Fake {
        problem: problem.into(),
        reply,
        reads: true,
        source: None,
    }
}

fn grade<F: Fn(&Case) -> Reply + Sync>(program: Fake<F>, effort: Effort) -> Report {
    let suite = &Suite::of_mazes(&program.problem).unwrap();
    Grader {
        suite,
        effort,
        on_progress: &|_| {},
    }
    .grade("", Ok(&program))
}

fn loops_where(is_bad: fn(&Case) -> bool) -> Fake<impl Fn(&Case) -> Reply + Sync> {
    fake(small_maze(), move |case| {
        if is_bad(case) {
            Reply::Loops
        } else {
            Reply::Prints(case.answer())
        }
    })
}

fn has_no_path(case: &Case) -> bool {
    case.mazes().unwrap().solutions[0] == Solution::NoPath
}

fn diagnosis(report: &Report) -> Option<&Diagnosis> {
    match report.causes.first() {
        Some(Cause::Answers(_, diagnosis)) => Some(diagnosis),
        _ => None,
    }
}

#[test]
fn a_score_counts_every_case_whatever_the_workers() {
    let is_one_line: fn(&Case) -> bool = |case| {
        case.mazes().unwrap().input[0].size().rows == 1
            || case.mazes().unwrap().input[0].size().cols == 1
    };
    let suite = Suite::of_mazes(&small_maze().into()).unwrap();
    for is_bad in [has_no_path, is_one_line] {
        let good = suite.cases().filter(|case| !is_bad(case)).count();
        for workers in [1, 16] {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(workers)
                .build()
                .unwrap();
            let report = pool.install(|| grade(loops_where(is_bad), Effort::Scored));
            assert_eq!(report.score(), Some(100 * good / suite.entries.len()));
            assert!(report.skipped.is_empty());
        }
    }
}

#[test]
fn failing_four_ordinary_cases_slowly_scores_nothing() {
    let report = grade(loops_where(|_| true), Effort::Scored);
    assert_eq!((report.score(), report.cases.len()), (Some(0), 4));
    assert_eq!(report.notes, [Note::FailsOrdinaryCases(4)]);
    assert!(
        grade(loops_where(|_| true), Effort::Every)
            .skipped
            .is_empty()
    );

    let quickly_wrong = fake(small_maze(), |_| Reply::Prints("-1".into()));
    assert!(grade(quickly_wrong, Effort::Scored).score() > Some(0));
}

#[test]
fn stopping_early_gives_no_score_and_no_claim_about_other_cases() {
    let report = grade(loops_where(has_no_path), Effort::Quick);
    assert_eq!(report.notes, [Note::StoppedEarly(report.skipped.len())]);
    assert_eq!((report.score(), diagnosis(&report)), (None, None));
    let whole = grade(loops_where(has_no_path), Effort::Every);
    assert_eq!(
        diagnosis(&whole),
        Some(&Diagnosis::Pattern(Pattern::NoPath))
    );
}

#[test]
fn a_fault_of_the_machine_voids_the_score_and_the_cause() {
    let program = fake(small_maze(), |case| {
        match case.mazes().unwrap().input[0].size().area() {
            ..400 => Reply::Prints(case.answer()),
            _ => Reply::MachineFails,
        }
    });
    let report = grade(program, Effort::Scored);
    assert_eq!(report.standing(), Standing::Failed(Verdict::Fail));
    assert_eq!((report.score(), report.causes), (None, vec![]));
}

#[test]
fn a_program_is_said_to_read_nothing_only_if_its_output_never_varies() {
    let maps_its_input = |case: &Case| Reply::Prints(case.answer().replace("-1", "0"));
    let report = grade(
        Fake {
            reads: false,
            ..fake(small_maze(), maps_its_input)
        },
        Effort::Scored,
    );
    assert_eq!(
        diagnosis(&report),
        Some(&Diagnosis::Pattern(Pattern::NoPath))
    );

    let constant = fake(small_maze(), |_| Reply::Prints("DDRR".into()));
    let report = grade(
        Fake {
            reads: false,
            ..constant
        },
        Effort::Scored,
    );
    assert_eq!(report.causes, [Cause::ReadsNothing]);
}

#[test]
fn other_output_is_shown_on_a_case_that_has_an_answer() {
    let report = grade(
        fake(small_maze(), |case| {
            Reply::Prints(format!("size?\n{}", case.answer()))
        }),
        Effort::Scored,
    );
    assert_eq!(report.standing(), Standing::Format);
    let (puzzle, _) = report.groups()[0].smallest.failed_maze().unwrap();
    assert_ne!(puzzle.size(), Size::new(1, 1));
}

#[test]
fn a_flood_of_output_is_not_kept() {
    let report = grade(
        fake(small_maze(), |_| Reply::Prints("RL".repeat(20_000))),
        Effort::Scored,
    );
    for case in &report.cases {
        let cells = case.failed_maze().unwrap().0.size().area();
        assert!(case.fault().unwrap().path.as_ref().unwrap().len() <= cells);
    }
}

#[test]
fn two_mistakes_get_two_causes() {
    let other = Arc::new(small_maze().with_order("DRLU".parse().unwrap()));
    let program = fake(small_maze(), |case| match has_no_path(case) {
        true => Reply::Loops,
        false => Reply::Prints(
            Case::new("", &other, case.mazes().unwrap().input.clone())
                .unwrap()
                .answer(),
        ),
    });
    let report = grade(program, Effort::Scored);
    let no_path = Cause::Answers(small_maze().into(), Diagnosis::Pattern(Pattern::NoPath));
    assert_eq!(
        report.causes[1..],
        [Cause::OfSome(Verdict::TimeLimit, no_path.into())]
    );
    let Some(Diagnosis::Models(models)) = diagnosis(&report) else {
        panic!("{:?}", report.causes)
    };
    assert_eq!(
        (models[0].search, &models[0].wrong_orders[..]),
        (Search::Sound, &[other.rules.order][..])
    );
}

#[test]
fn a_fixed_answer_is_told_by_what_was_seen() {
    let problem = Arc::new(MazeProblem::builtin("lanqiao-2019").unwrap());
    let published = problem.answers.published.as_ref().unwrap().to_string();
    let sample = Case::new("", &problem, problem.sample().unwrap()).unwrap();
    let open = format!("{}\n", "0".repeat(50)).repeat(30);
    let unseen = |is_published| FixedAnswer::NoMazeSeen {
        reads_input: false,
        is_published,
    };
    for (source, output, seen, standing) in [
        ("", &*published, unseen(true), Standing::Pasted),
        ("", "DDRR", unseen(false), Standing::PastedWrong),
        (
            &sample.text,
            &sample.answer(),
            FixedAnswer::HoldsSample {
                is_right_on_it: true,
            },
            Standing::PastedWrong,
        ),
        (
            &open,
            "DDRR",
            FixedAnswer::HoldsOtherMaze {
                is_right_on_it: false,
            },
            Standing::PastedWrong,
        ),
    ] {
        let program = fake(MazeProblem::clone(&problem), |_| {
            Reply::Prints(output.into())
        });
        let report = grade(
            Fake {
                reads: false,
                source: Some(source.into()),
                ..program
            },
            Effort::Scored,
        );
        assert_eq!(
            (report.fixed_answer, report.standing()),
            (Some(seen), standing)
        );
    }
}
