//! One run of one program on one case.

use std::{
    hash::{DefaultHasher, Hasher},
    sync::Arc,
    time::Duration,
};

use maze_contest::{Answer, Case, diagnose::Observation};
use maze_runner::{Clock, Execution, Limits, MIB};

use crate::{
    outcome::{CaseResult, Outcome, Stop, Trouble, last_lines},
    runnable::Runnable,
    verdict::Verdict,
};

/// On a longer input the start is a small part of a run, and a failure would be paid for twice.
const LONGEST_WARM_INPUT: usize = 200_000;

/// A result, with what a search for its cause needs. The output itself is not kept.
pub struct Trial {
    pub result: CaseResult,
    /// Missing where the program was not run, or the case is not of mazes.
    pub observation: Option<Observation>,
    /// A hash of a wrong output.
    pub wrong_output: Option<u64>,
    pub reads_input: bool,
    /// What a slow failure cost; zero for any other run.
    pub wasted: Duration,
}

/// What a program may use on `case`.
pub fn limits(case: &Case) -> Limits {
    let problem = case.problem();
    Limits {
        time: problem.time_limit(),
        memory: problem.memory_limit_mib() * MIB,
        // Room for debugging output, and for the answer in the wordiest form.
        output: 16 * MIB + 32 * case.answer_len() as u64,
    }
}

/// What comes of one run of `program` on `case`.
pub fn judge_case(program: &dyn Runnable, case: &Arc<Case>) -> CaseResult {
    Trial::run(program, case).result
}

impl Trial {
    pub fn broken(name: &str, trouble: Arc<Trouble>) -> Self {
        Self {
            result: CaseResult::new(name, Outcome::Broken(trouble)),
            observation: None,
            wrong_output: None,
            reads_input: false,
            wasted: Duration::ZERO,
        }
    }

    /// Only a pass is taken from a warm run. Whatever else happens is seen again from a cold start.
    pub fn run(program: &dyn Runnable, case: &Arc<Case>) -> Self {
        let limits = &limits(case);
        let warm = (case.text.len() <= LONGEST_WARM_INPUT)
            .then(|| program.run_warm(case, limits))
            .flatten()
            .map(|it| Self::of(program, case, limits, Ok(it)));
        (warm.filter(|it| it.result.passed()))
            .unwrap_or_else(|| Self::of(program, case, limits, program.run(case, limits)))
    }

    pub fn of(
        program: &dyn Runnable,
        case: &Arc<Case>,
        limits: &Limits,
        run: Result<Execution, maze_runner::Error>,
    ) -> Self {
        let execution = match run {
            Ok(execution) => execution,
            Err(error) => return Self::broken(&case.name, Trouble::Run(error).into()),
        };
        let limits = program.limits(limits);
        let printed = String::from_utf8_lossy(&execution.stdout);
        let output = (execution.outcome == maze_runner::Outcome::Exited).then_some(&*printed);
        let outcome = match output {
            Some(output) => Outcome::of_answer(case, Answer::Printed(output)),
            None => Outcome::Stopped(Box::new(Stop {
                how: execution.outcome,
                limits,
                case: case.clone(),
                printed: last_lines(&printed),
                errors: last_lines(&execution.stderr_tail),
            })),
        };
        let result = CaseResult {
            time: Some(execution.cpu_time),
            memory_bytes: execution.peak_memory,
            ..CaseResult::new(&case.name, outcome)
        };

        let (verdict, time) = (result.verdict(), execution.cpu_time);
        let wasted = match verdict {
            _ if execution.outcome == maze_runner::Outcome::TimeLimit(Clock::Wall) => {
                limits.wall_time()
            }
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
                time.max(Duration::from_millis(1))
            }
            // A program that misreads a size may compute for long before it crashes.
            _ if !verdict.shows_understanding() && time > limits.time / 5 => time,
            _ => Duration::ZERO,
        };
        Self {
            observation: (case.mazes())
                .map(|it| Observation::new(it, output, verdict.means_right())),
            wrong_output: result.fault().map(|_| hash(&execution.stdout)),
            reads_input: execution.read_stdin || program.opens_input_file(),
            wasted,
            result,
        }
    }

    pub fn shows_understanding(&self) -> bool {
        self.result.verdict().shows_understanding()
    }
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
