//! Making the cases of a problem, with whatever programs it names.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use maze_cases::{Adjustments, CaseFiles, Error, Loader};
use maze_contest::{
    Answer, Case, Checker, Expected, Fault, FaultKind, Key, Problem, Solved,
    general::{BadInput, Inputs, Programs, Role},
    generate::Rng,
};
use maze_runner::{Execution, Failure, Limits, MIB, Outcome, Program, Runner};
use maze_solvers::Size;
use rayon::prelude::*;

use crate::outcome::{Trouble, first_lines, last_lines};

/// A setter's program may be a brute force, so it gets this many times the problem's limit.
const PATIENCE: u32 = 10;
const LEAST_MEMORY: u64 = 1024 * MIB;
const MOST_OUTPUT: u64 = 256 * MIB;
/// The statuses by which a testlib checker turns an output down: wrong, badly written, and cut short.
const REJECTIONS: [i32; 3] = [1, 2, 8];
/// A checker's comment is cut at this many bytes.
const LONGEST_COMMENT: usize = 200;

/// Gives the runner for the programs that a problem names. It is not called where there are none.
pub type Hire<'a> = &'a (dyn Fn(&Programs) -> Result<Runner, maze_runner::Error> + Sync);

/// A problem, with its programs built.
#[derive(Debug)]
pub struct Setter {
    /// The problem.
    pub problem: Problem,
    reference: Option<Helper>,
    generator: Option<Helper>,
    checker: Option<Arc<Helper>>,
}

/// One of a problem's programs.
#[derive(Debug)]
struct Helper {
    role: Role,
    source: PathBuf,
    program: Program,
    limits: Limits,
}

impl Setter {
    /// Builds the programs of `problem`.
    pub fn new(problem: Problem, hire: Hire) -> Result<Self, Trouble> {
        let programs = problem.programs();
        if programs.reference.is_some()
            && programs.checker.is_none()
            && problem.inputs().takes_any_path()
        {
            return Err(Error::NeedsChecker(problem.id().into()).into());
        }
        if programs == Programs::default() {
            return Ok(Self::without_programs(&problem));
        }
        let runner = hire(&programs).map_err(Trouble::Run)?;
        let limits = Limits {
            time: PATIENCE * problem.time_limit().max(Duration::from_secs(1)),
            memory: LEAST_MEMORY.max(problem.memory_limit_mib() * MIB),
            output: MOST_OUTPUT,
        };
        let build = |role, source: Option<PathBuf>| {
            let Some(source) = source else {
                return Ok(None);
            };
            match runner.build(&source) {
                Ok(program) => Ok(Some(Helper {
                    role,
                    source,
                    program,
                    limits,
                })),
                Err(error) => Err(Trouble::HelperNotBuilt(role, source, error.into())),
            }
        };
        let (reference, (generator, checker)) = rayon::join(
            || build(Role::Reference, programs.reference),
            || {
                rayon::join(
                    || build(Role::Generator, programs.generator),
                    || build(Role::Checker, programs.checker),
                )
            },
        );
        Ok(Self {
            problem,
            reference: reference?,
            generator: generator?,
            checker: checker?.map(Arc::new),
        })
    }

    /// The setter that goes by the description of `problem` alone.
    pub fn without_programs(problem: &Problem) -> Self {
        Self {
            problem: problem.clone(),
            reference: None,
            generator: None,
            checker: None,
        }
    }

    /// Whether its inputs come from a program.
    pub fn has_generator(&self) -> bool {
        self.generator.is_some()
    }

    /// What the generator prints for `seed`, if there is one.
    pub fn generated(&self, seed: u64) -> Option<Result<String, Trouble>> {
        let generator = self.generator.as_ref()?;
        let run = generator
            .program
            .run_given(&[&seed.to_string()], &[], &generator.limits);
        Some(generator.output(&seed.to_string(), run))
    }

    /// The generator's next input or, without a generator, that of `ours`.
    fn fresh(
        &self,
        rng: &mut Rng,
        ours: impl FnOnce(Inputs, &mut Rng) -> Option<String>,
    ) -> Result<Option<String>, Trouble> {
        // Generators read their seed as an `int`.
        let seed = rng.below(i32::MAX as usize) as u64;
        match (self.generated(seed), self.problem.inputs()) {
            (Some(text), _) => text.map(Some),
            (None, Inputs::Any) => Err(Error::NoInputs(self.problem.id().into()).into()),
            (None, inputs) => Ok(ours(inputs, rng)),
        }
    }

    /// A fresh input of any kind. One of ours has sides of about `side` or less.
    pub fn random(&self, side: usize, rng: &mut Rng) -> Result<Option<String>, Trouble> {
        self.fresh(rng, |inputs, rng| inputs.random(side, rng))
    }

    /// A fresh input. One of ours has a path, and is as near to `size` as the limits allow.
    pub fn solvable(&self, size: Size, rng: &mut Rng) -> Result<String, Trouble> {
        let text = self.fresh(rng, |inputs, rng| inputs.solvable(size, rng))?;
        Ok(text.ok_or_else(|| Error::no_input(&self.problem))?)
    }

    /// The case whose input is `text`. A mistake in that is placed in a file called `name`.
    pub fn case(&self, name: &str, text: String) -> Result<Case, Trouble> {
        self.case_trusting(name, name.as_ref(), text, None)
    }

    /// The case of the input in the file at `path`.
    pub fn case_in(&self, path: &Path) -> Result<Case, Trouble> {
        self.case_trusting("", path, maze_cases::read_input(&self.problem, path)?, None)
    }

    /// The case of a folder. Its answer file must be right, if anything can tell.
    pub fn case_of(&self, files: &CaseFiles) -> Result<Case, Trouble> {
        let text = maze_cases::read_input(&self.problem, &files.input)?;
        let given = files
            .answer
            .as_ref()
            .map(|_| files.expected(&[]))
            .transpose()?;
        if given.is_none() && self.problem.inputs() == Inputs::Any && self.reference.is_none() {
            return Err(Error::NoAnswerToTrust(files.input.with_extension("ans")).into());
        }
        let case = self.case_trusting(&files.name, &files.input, text, given.as_deref())?;
        match given.map(|it| case.check(Answer::Printed(&it))) {
            Some(Err(Fault {
                kind: FaultKind::CheckerFailed(comment),
                ..
            })) => Err(Trouble::CheckerFailed(comment)),
            Some(Err(fault)) => Err(Error::WrongAnswer(fault).into()),
            _ => Ok(case),
        }
    }

    /// `trusted` is the answer if neither a reference nor the rules give one.
    fn case_trusting(
        &self,
        name: &str,
        path: &Path,
        text: String,
        trusted: Option<&str>,
    ) -> Result<Case, Trouble> {
        let bad_input = |error: BadInput| Error::bad_input(path, &text, error);
        let takes_ours = self.reference.is_none();
        let (mut ours, mut grids) = (None, None);
        match self.problem.inputs() {
            Inputs::Any => {}
            Inputs::Mazes(problem) => {
                let input = problem.read_valid(&text).map_err(bad_input)?;
                if takes_ours {
                    let solved = Solved::new(&problem, input).map_err(Error::from)?;
                    if self.checker.is_none() {
                        return Ok(solved.into_case(name, text));
                    }
                    ours = Some(solved.answer());
                }
            }
            Inputs::Grids(problem) => {
                let input = problem.read(&text).map_err(|it| bad_input(it.into()))?;
                ours = (takes_ours && problem.has_question()).then(|| problem.answer(&input));
                grids = Some(input);
            }
        }
        let Problem::General(problem) = &self.problem else {
            unreachable!("a maze problem names no program");
        };
        let answer = match &self.reference {
            Some(it) => it.output(&text, it.program.run(text.as_bytes(), &it.limits))?,
            None => (ours.or(trusted.map(String::from)))
                .ok_or_else(|| Error::NoAnswers(problem.id.clone()))?,
        };
        let expected = Expected {
            problem: problem.clone(),
            answer,
            grids,
            checker: self.checker.clone().map(|it| it as _),
        };
        Ok(Case {
            name: name.into(),
            group: None,
            text,
            key: Key::Text(expected.into()),
        })
    }
}

/// The setter of each general problem in a folder of cases.
pub struct Setters(Vec<(Problem, Result<Setter, Arc<Trouble>>)>);

impl Setters {
    /// Builds the programs of each problem once.
    pub fn new(found: &[CaseFiles], adjustments: &Adjustments, hire: Hire) -> Self {
        let mut problems = Vec::new();
        for files in found {
            if let Ok(Loader::Text(problem)) = files.loader()
                && !problems.contains(problem)
            {
                problems.push(problem.clone());
            }
        }
        let setter = |problem: &Problem| Setter::new(adjustments.applied_to(problem)?, hire);
        Self(
            problems
                .into_par_iter()
                .map(|it| (it.clone(), setter(&it).map_err(Arc::new)))
                .collect(),
        )
    }

    pub(crate) fn of(&self, problem: &Problem) -> Result<&Setter, Arc<Trouble>> {
        let known = self.0.iter().find(|it| it.0 == *problem);
        known
            .expect("it was made from the same cases")
            .1
            .as_ref()
            .map_err(Arc::clone)
    }
}

impl Helper {
    /// What it printed in a `run` on what it was `given`, if that ended well.
    fn output(
        &self,
        given: &str,
        run: Result<Execution, maze_runner::Error>,
    ) -> Result<String, Trouble> {
        let execution = run.map_err(Trouble::Run)?;
        if execution.outcome != Outcome::Exited {
            return Err(Trouble::HelperStopped {
                given: first_lines(given),
                role: self.role,
                source: self.source.clone(),
                how: execution.outcome,
                limits: self.program.limits(&self.limits),
                errors: last_lines(&execution.stderr_tail),
            });
        }
        Ok(String::from_utf8_lossy(&execution.stdout).into())
    }
}

impl Checker for Helper {
    fn check(&self, input: &str, output: &str, answer: &str) -> Result<(), Fault> {
        let files = [("input", input), ("output", output), ("answer", answer)];
        let run = self
            .program
            .run_given(&files.map(|it| it.0), &files, &self.limits);
        let execution = run.map_err(|_| FaultKind::CheckerFailed(String::new()))?;
        let comment = execution
            .stderr_tail
            .trim()
            .lines()
            .last()
            .unwrap_or_default();
        let comment = comment[..comment.floor_char_boundary(LONGEST_COMMENT)].to_owned();
        // An exception also ends Java and Python with status 1.
        let has_crashed = self.program.trace(&execution).is_some();
        Err(Fault::from(match execution.outcome {
            Outcome::Exited => return Ok(()),
            Outcome::Failed(Failure::Status(it)) if REJECTIONS.contains(&it) && !has_crashed => {
                FaultKind::Rejected(comment)
            }
            _ => FaultKind::CheckerFailed(comment),
        }))
    }
}
