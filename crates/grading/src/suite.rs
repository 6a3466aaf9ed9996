//! Cases that are ready to be handed to programs.

use std::sync::Arc;

use maze_cases::{Adjustments, CaseFiles, Error, Loader};
use maze_contest::{Case, MazeProblem, Problem, general::Inputs};
use maze_solvers::Size;
use rayon::prelude::*;

use crate::{
    outcome::Trouble,
    setter::{Hire, Setter, Setters},
};

/// The seeds that a problem's generator is run with, from 1.
const SEEDS: u64 = 50;

/// A case, or the name of a broken one and what is wrong with it.
type Entry = Result<Arc<Case>, (String, Arc<Trouble>)>;

/// Cases that are ready to be handed to programs.
pub struct Suite {
    /// The cases, in order.
    pub entries: Vec<Entry>,
    /// Whether the cases were made from their problem, and not read from a folder.
    pub is_built_in: bool,
}

impl Suite {
    /// A maze problem's own suite.
    pub fn of_mazes(problem: &Arc<MazeProblem>) -> Result<Self, Error> {
        let cases = problem.suite().into_par_iter();
        let cases = cases.map(|case| Ok(Ok(Case::of_suite(problem, case)?.into())));
        let entries: Vec<_> = cases.collect::<Result<_, Error>>()?;
        if entries.is_empty() {
            return Err(Error::no_maze(problem));
        }
        Ok(Self {
            entries,
            is_built_in: true,
        })
    }

    /// Any problem's own suite: the inputs that we make from its format, and those of its generator.
    pub fn built_in(setter: &Setter) -> Result<Self, Error> {
        let (id, inputs) = (setter.problem.id().to_owned(), setter.problem.inputs());
        match &setter.problem {
            Problem::Maze(problem) => return Self::of_mazes(problem),
            _ if inputs != Inputs::Any => {}
            _ if !setter.has_generator() => return Err(Error::NoInputs(id)),
            problem if problem.programs().reference.is_none() => return Err(Error::NoAnswers(id)),
            _ => {}
        }
        let ours = (inputs.suite().into_par_iter())
            .map(|(name, group, text)| (name, Some(group), Ok(text)));
        let generated = (1..=SEEDS)
            .into_par_iter()
            .filter_map(|seed| Some((format!("seed-{seed}"), None, setter.generated(seed)?)));
        let entry = |(name, group, text): (String, _, Result<String, Trouble>)| match text
            .and_then(|it| setter.case(&name, it))
        {
            Ok(case) => Ok(Case { group, ..case }.into()),
            Err(trouble) => Err((name, trouble.into())),
        };
        let entries: Vec<_> = ours.chain(generated).map(entry).collect();
        (!entries.is_empty())
            .then_some(Self {
                entries,
                is_built_in: true,
            })
            .ok_or_else(|| Error::no_input(&setter.problem))
    }

    /// The cases of a folder.
    pub fn of_files(found: &[CaseFiles], adjustments: &Adjustments, hire: Hire) -> Self {
        let setters = Setters::new(found, adjustments, hire);
        let load = |files: &CaseFiles| {
            let case = match files.loader().map_err(Trouble::from)? {
                Loader::Mazes(loader) => files.load(loader, adjustments).map_err(Trouble::from),
                Loader::Text(problem) => setters.of(problem)?.case_of(files),
            };
            Ok(Arc::new(case?))
        };
        let entry = |files: &CaseFiles| load(files).map_err(|it| (files.name.clone(), it));
        Self {
            entries: found.par_iter().map(entry).collect(),
            is_built_in: false,
        }
    }

    /// The cases that are not broken.
    pub fn cases(&self) -> impl Iterator<Item = &Arc<Case>> {
        self.entries.iter().flatten()
    }

    /// The problem of every case, unless a folder mixes several.
    pub fn only_problem(&self) -> Option<Problem> {
        let mut problems = self.cases().map(|case| case.problem());
        let first = problems.next()?;
        problems.all(|problem| problem == first).then_some(first)
    }

    /// The largest size in a built-in suite of mazes, if that falls short of its problem's limits.
    pub fn stops_at(&self) -> Option<(Size, &MazeProblem)> {
        let mazes = self
            .cases()
            .filter_map(|it| it.mazes())
            .filter(|_| self.is_built_in);
        let largest = mazes.max_by_key(|it| it.input[0].size().area())?;
        Some((largest.input[0].size(), &*largest.problem)).filter(|it| it.0 != it.1.max_size())
    }

    /// Drops all but the case with this name or number, and tells whether there is one.
    pub fn keep_only(&mut self, wanted: &str) -> bool {
        let by_number = wanted
            .parse::<usize>()
            .ok()
            .filter(|_| self.is_built_in)
            .and_then(|it| it.checked_sub(1));
        let index =
            (0..self.entries.len()).find(|&at| self.name(at) == wanted || Some(at) == by_number);
        index
            .map(|at| self.entries = vec![self.entries.swap_remove(at)])
            .is_some()
    }

    pub(crate) fn name(&self, index: usize) -> &str {
        match &self.entries[index] {
            Ok(case) => &case.name,
            Err((name, _)) => name,
        }
    }
}
