//! One problem with its cases, all written in the form that the problem describes.

use std::sync::Arc;

use maze_contest::{
    Case, Group, MazeProblem, Problem, Solved,
    problem::{Description, End, Field},
};
use maze_solvers::{Size, dfs};
use rayon::prelude::*;

use crate::{
    case_files::CaseFiles,
    error::Error,
    note::Note,
    programs,
    sources::{self, Source},
    thin,
};

/// The moves of backtracking that the solution makes in a second, even on a slow judge.
const STEPS_PER_SECOND: f64 = 1e7;

/// What every export holds.
#[derive(Clone, Debug)]
pub struct Contents {
    pub(crate) problem: Problem,
    pub(crate) sample: CaseFiles,
    pub(crate) cases: Vec<CaseFiles>,
    /// Whether the cases are the problem's own suite, and not the user's.
    pub(crate) is_built_in: bool,
}

impl Contents {
    /// The problem of `cases`, with them. `is_built_in` says that they are its own suite, which a
    /// judge's limits may cut down.
    ///
    /// # Errors
    ///
    /// If the cases are not of one problem.
    pub fn new(cases: Vec<Case>, is_built_in: bool) -> Result<Self, Error> {
        let problem = match only_problem(&cases)? {
            Problem::Maze(problem) => covering(Arc::unwrap_or_clone(problem), &cases)?.into(),
            general => general,
        };
        let mazes = problem.maze().map(|it| &**it);
        let width = cases.len().to_string().len().max(3);
        let files = |(index, case): (usize, Case)| {
            let stem = match is_built_in {
                true => case.name.clone(),
                false => slug(&format!("{:0width$}-{}", index + 1, case.name)),
            };
            CaseFiles::new(stem, mazes, case)
        };
        let cases: Vec<_> = cases.into_par_iter().enumerate().map(files).collect();
        let sample = match problem
            .maze()
            .and_then(|it| Some(Case::new("", it, it.sample()?)))
        {
            Some(case) => CaseFiles::new("1".into(), mazes, case.map_err(Error::Sample)?),
            None => {
                let sample = problem.inputs().sample();
                let is_no_sample = |it: &CaseFiles| {
                    (
                        sample.as_ref() != Some(&it.input),
                        it.group != Some(Group::Ordinary),
                    )
                };
                let best = cases
                    .iter()
                    .min_by_key(|it| (is_no_sample(it), it.input.len()));
                best.ok_or(Error::NoCases)?.clone()
            }
        };
        Ok(Self {
            problem,
            sample,
            cases,
            is_built_in,
        })
    }

    /// Cuts a built-in suite down to `room` cases, and tells of it. The user's own all stay.
    pub(crate) fn limit_to(&mut self, room: usize, judge: &'static str) -> Option<Note> {
        let (count, is_cut) = (self.cases.len(), self.is_built_in);
        if count <= room {
            return None;
        }
        if is_cut {
            self.cases = thin::keep(
                room,
                std::mem::take(&mut self.cases),
                self.problem.maze().map(|it| &**it),
            );
        }
        Some(Note::TooManyCases {
            judge,
            room,
            count,
            is_cut,
        })
    }

    /// The time limit in whole milliseconds.
    pub(crate) fn milliseconds(&self) -> u64 {
        (self.problem.time_limit().as_secs_f64() * 1000.0).round() as u64
    }

    /// The source of a solution that passes every case in time.
    pub(crate) fn solution(&self) -> Result<Source, Error> {
        let Some(problem) = self.problem.maze() else {
            return sources::solution(&self.problem)?.ok_or(Error::NoReference);
        };
        if problem.rules.question.is_exhaustive() && !self.is_built_in {
            let budget = (STEPS_PER_SECOND * problem.time_limit.as_secs_f64()) as usize;
            let is_too_hard = |case: &&CaseFiles| {
                let searched = case.puzzles.iter();
                let searched = searched.filter(|it| it.shortest(problem.rules.order).is_some());
                let mut steps = searched
                    .flat_map(|it| dfs::Search::new(&it.maze, it.ends, problem.rules.order));
                steps.nth(budget).is_some()
            };
            if let Some(case) = self.cases.par_iter().find_first(is_too_hard) {
                return Err(Error::NoSolution(case.stem.clone()));
            }
        }
        Ok(Source::cpp(programs::solution(problem)))
    }
}

/// Two folders that describe a problem alike have one problem, whatever they call it.
fn only_problem(cases: &[Case]) -> Result<Problem, Error> {
    let unnamed = |case: &Case| match case.problem() {
        Problem::Maze(it) => Ok(Description {
            id: String::new(),
            title: String::new(),
            ..Description::clone(&it)
        }),
        it => Err((
            it.inputs(),
            it.programs(),
            it.time_limit(),
            it.memory_limit_mib(),
        )),
    };
    let first = cases.first().ok_or(Error::NoCases)?;
    let wanted = unnamed(first);
    if let Some(other) = cases.iter().find(|case| unnamed(case) != wanted) {
        return Err(Error::TwoProblems(first.name.clone(), other.name.clone()));
    }
    Ok(first.problem())
}

/// `problem`, widened to allow every case. Where no problem was named, a maze may have any size,
/// any ends, and walls on them.
fn covering(problem: MazeProblem, cases: &[Case]) -> Result<MazeProblem, Error> {
    let cases: Vec<&Arc<Solved>> = cases.iter().filter_map(Case::mazes).collect();
    if cases
        .par_iter()
        .all(|it| problem.validate(&it.input).is_ok())
    {
        return Ok(problem);
    }
    let mut problem = Description::clone(&problem);
    let puzzles = || cases.iter().flat_map(|case| &case.input);
    problem.rules.rows = 1..=puzzles().map(|it| it.size().rows).fold(1, usize::max);
    problem.rules.cols = 1..=puzzles().map(|it| it.size().cols).fold(1, usize::max);
    if puzzles().any(|it| it.ends != it.maze.corners()) {
        let lines = &mut problem.format.input.lines;
        lines.insert(lines.len() - 1, vec![Field::Start, Field::Goal]);
    }
    if puzzles().any(|it| !it.maze.is_open(it.ends.start)) {
        problem.rules.may_be_wall.push(End::Start);
    }
    if puzzles().any(|it| !it.maze.is_open(it.ends.goal)) {
        problem.rules.may_be_wall.push(End::Goal);
    }
    let size = Size::new(*problem.rules.rows.end(), *problem.rules.cols.end());
    MazeProblem::new(problem).map_err(|conflict| Error::Limits(size, conflict))
}

/// The ASCII letters and digits of `name`, with a dash for whatever stands between them.
fn slug(name: &str) -> String {
    const LONGEST: usize = 100;
    let words =
        name[..name.floor_char_boundary(LONGEST)].split(|c: char| !c.is_ascii_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}
