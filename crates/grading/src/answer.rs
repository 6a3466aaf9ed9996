//! Judging an answer that no run of a program gave: a text, or a case's answer file.

use std::{sync::Arc, time::Duration};

use maze_cases::{CaseFiles, Error, Loader, MazeLoader, files};
use maze_contest::{
    Accepted, Answer, Case, MazeProblem, Puzzle, Reason, Solved, Solver,
    diagnose::{Coverage, Diagnosis, LARGEST_MODELLED, Observation, Search},
};

use crate::{
    cause::Cause,
    outcome::{CaseResult, Outcome, Trouble},
    report::{Note, Report},
    setter::{Setter, Setters},
};

/// The report on `answer` for the mazes of the file called `name`.
pub fn for_maze(
    name: &str,
    problem: &Arc<MazeProblem>,
    input: Vec<Puzzle>,
    answer: Answer<'_>,
) -> Result<Report, Error> {
    // No program is given this case, so it needs no text.
    let case = Solved::new(problem, input)?.into_case(name, String::new());
    Ok(for_case(case, answer))
}

/// The report on `answer` for `case`.
pub fn for_case(case: Case, answer: Answer<'_>) -> Report {
    let case = Arc::new(case);
    let result = CaseResult::new(&case.name, Outcome::of_answer(&case, answer));
    Report {
        causes: Vec::from_iter(case.mazes().and_then(|it| cause(it, answer, &result))),
        ..report_of(result)
    }
}

/// The report on `answer` for the contest's own maze, if an answer for that was published.
pub fn for_published(problem: &MazeProblem, answer: Answer<'_>) -> Option<Report> {
    let outcome = Outcome::without_maze(problem.check_published(answer)?);
    Some(Report {
        problem: Some(problem.id.clone()),
        ..report_of(CaseResult::new(&problem.id, outcome))
    })
}

fn report_of(result: CaseResult) -> Report {
    let has_other_output = matches!(
        result.outcome,
        Outcome::Accepted(Accepted::AmongOtherOutput)
    );
    Report {
        notes: Vec::from_iter(has_other_output.then_some(Note::OtherOutput)),
        cases: vec![result],
        ..Report::default()
    }
}

fn cause(case: &Arc<Solved>, answer: Answer<'_>, result: &CaseResult) -> Option<Cause> {
    let reason = result.verdict().reason().filter(|it| !it.is_cosmetic())?;
    if result.failed_maze()?.0.size().area() > LARGEST_MODELLED {
        return None;
    }
    let seen = Observation::new(case, Some(&answer.bare()), false);
    let diagnosis = case.problem.diagnose(&[&seen], Coverage::Partial)?;
    // A lost tie already names the orders that explain it.
    let is_only_order = |models: &[maze_contest::diagnose::Model]| {
        models
            .iter()
            .any(|it| it.search == Search::Sound && it.slip.is_none())
    };
    match &diagnosis {
        Diagnosis::Models(models) if reason == Reason::NotSmallest && is_only_order(models) => None,
        _ => Some(Cause::Answers(case.problem.clone(), diagnosis)),
    }
}

/// Compares a built-in solver with the answer files of a folder.
pub struct Verifier<'a> {
    /// The solver.
    pub solver: Solver,
    /// What gives the answers of problems that are no mazes.
    pub setters: Setters,
    /// Whether to write an answer file that is missing.
    pub bless: bool,
    /// Tells the time since some fixed moment, for reports.
    pub now: &'a (dyn Fn() -> Duration + Sync),
}

impl Verifier<'_> {
    /// What comes of one case.
    pub fn verify(&self, files: &CaseFiles) -> CaseResult {
        let (outcome, time) =
            (self.outcome(files)).unwrap_or_else(|it| (Outcome::Broken(it), None));
        CaseResult {
            time,
            ..CaseResult::new(&files.name, outcome)
        }
    }

    fn outcome(&self, files: &CaseFiles) -> Result<(Outcome, Option<Duration>), Arc<Trouble>> {
        let (outcome, time) = match files.loader().map_err(Trouble::from)? {
            Loader::Text(problem) => self.of_text(self.setters.of(problem)?, files)?,
            Loader::Mazes(loader) => match self.of_mazes(loader, files) {
                Err(error @ Error::GaveUp(..)) => return Ok((Outcome::GaveUp(error.into()), None)),
                other => other.map_err(Trouble::from)?,
            },
        };
        Ok((outcome, Some(time)))
    }

    fn of_mazes(
        &self,
        loader: &MazeLoader,
        files: &CaseFiles,
    ) -> Result<(Outcome, Duration), Error> {
        let (problem, input) = (loader.problem.clone(), loader.load(&files.input)?);
        let started = (self.now)();
        let solutions = maze_cases::solve(&problem, &input, self.solver)?;
        let time = (self.now)() - started;

        let case = Solved {
            problem,
            input,
            solutions,
        }
        .into_case("", String::new())
        .into();
        let outcome = self.compared(&case, files)?;
        // Both sides are on trial, so the reference search has the casting vote.
        if let (Outcome::Wrong(_), Some(it)) = (&outcome, case.mazes())
            && maze_cases::solve(&it.problem, &it.input, Solver::Bfs)? != it.solutions
        {
            return Ok((Outcome::Broken(Trouble::SolverIsWrong.into()), time));
        }
        Ok((outcome, time))
    }

    fn of_text(&self, setter: &Setter, files: &CaseFiles) -> Result<(Outcome, Duration), Trouble> {
        let started = (self.now)();
        let case = setter.case_in(&files.input)?.into();
        let time = (self.now)() - started;
        Ok((self.compared(&case, files)?, time))
    }

    /// Judges the answer file, or writes it if it is missing and that was asked for.
    fn compared(&self, case: &Arc<Case>, files: &CaseFiles) -> Result<Outcome, Error> {
        if self.bless && files.answer.is_none() {
            files::create(
                &files.input.with_extension("ans"),
                case.answer().as_bytes(),
                false,
            )?;
            return Ok(Outcome::Accepted(Accepted::Exactly));
        }
        let expected = files.expected(case.mazes().map_or(&[], |it| &it.input))?;
        let mut outcome = Outcome::of_answer(case, Answer::Printed(&expected));
        if let Outcome::Wrong(wrong) = &mut outcome {
            wrong.is_answer_file = true;
        }
        Ok(outcome)
    }
}
