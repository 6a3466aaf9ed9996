//! Finding the cases under a folder.

use std::{
    collections::HashMap,
    ffi::OsString,
    path::{Path, PathBuf},
    sync::Arc,
};

use maze_contest::{Answer, Case, Puzzle, Solved, Solver};
use rayon::prelude::*;

use crate::{
    choices::{Adjustments, Choices},
    error::{Error, Result},
    files::{self, MIB},
    loader::{Loader, MazeLoader, solve},
    problem_file,
    walk::{Walk, walk},
};

/// The cases under a folder, in natural order.
pub struct Found {
    /// What cannot be read is a case too, and a broken one.
    pub cases: Vec<CaseFiles>,
    /// The links that lead back to a folder above them, and were not followed.
    pub loops: Vec<PathBuf>,
}

/// A case as it lies on disk.
pub struct CaseFiles {
    /// Its path from the root, with `/` and with no extension.
    pub name: String,
    /// The file with the maze.
    pub input: PathBuf,
    /// The file with the answer.
    pub answer: Option<PathBuf>,
    loader: std::result::Result<Arc<Loader>, Arc<Error>>,
}

impl CaseFiles {
    /// The loader of its folder, or why the case cannot be judged.
    pub fn loader(&self) -> Result<&Loader> {
        (self.loader.as_deref()).map_err(|trouble| Error::Shared(trouble.clone()))
    }

    /// Whether it is taken for a plain maze only because no problem was named.
    pub fn has_no_problem(&self) -> bool {
        matches!(self.loader(), Ok(Loader::Mazes(it)) if !it.is_named)
    }

    /// The text of the answer file, for the puzzles of the input file.
    pub fn expected(&self, input: &[Puzzle]) -> Result<String> {
        let missing = || Error::NoAnswer(self.input.with_extension("ans"));
        files::read_text(
            self.answer.as_ref().ok_or_else(missing)?,
            longest_answer(input),
        )
    }

    /// The case, if `loader` is its own, ready for programs. Its answer file must be right.
    pub fn load(&self, loader: &MazeLoader, adjustments: &Adjustments) -> Result<Case> {
        let problem = &loader.problem;
        let (input, text) = loader.load_for_program(&self.input)?;
        let solutions = solve(problem, &input, Solver::Fast)?;
        let expected = self.expected(&input)?;
        (problem.check(&input, &solutions, Answer::Printed(&expected)))
            .map_err(Error::WrongAnswer)?;
        let problem = adjustments.applied_to_maze(problem)?.into();
        Ok(Solved {
            problem,
            input,
            solutions,
        }
        .into_case(&self.name, text))
    }
}

/// A limit in bytes that no honest answer for `input` comes near.
pub fn longest_answer(input: &[Puzzle]) -> u64 {
    let cells: usize = input.iter().map(|puzzle| puzzle.size().area()).sum();
    256 * MIB + 2 * cells as u64
}

/// The files that share a name, by [`EXTENSIONS`].
type Siblings = [Option<PathBuf>; 4];
const EXTENSIONS: [&str; 4] = ["in", "txt", "ans", "out"];

/// Every case under `root`, or the one that it is a file of. It is an error if there is none.
pub fn find(root: &Path, choices: &Choices) -> Result<Found> {
    let Walk {
        files,
        unreadable,
        loops,
    } = if root.is_file() {
        siblings_of(root)
    } else {
        walk(root)
    };
    let outer_problem = problem_file::above(root);
    let (named, root) = (
        root,
        root.parent().filter(|_| root.is_file()).unwrap_or(root),
    );
    let name_of = |path: &Path| {
        let name = path.strip_prefix(root).unwrap_or(path).to_string_lossy();
        name.replace(std::path::MAIN_SEPARATOR, "/")
    };
    let broken = |path: PathBuf, trouble: Error| CaseFiles {
        name: name_of(&path),
        input: path,
        answer: None,
        loader: Err(trouble.into()),
    };
    let mut cases: Vec<_> = (unreadable.into_iter())
        .filter(|(path, _)| path.is_dir() || kind_of(path).is_some())
        .map(|(path, cause)| broken(path.clone(), Error::Read(path, cause)))
        .collect();

    let loader_under = |file: Option<PathBuf>| {
        let file = file.filter(|_| choices.problem.is_none());
        let problem = file.as_deref().map(problem_file::read).transpose()?;
        Loader::new(choices, problem).map(Arc::new)
    };
    let outer_loader = loader_under(outer_problem)?;
    let mut loaders = HashMap::new();
    let mut stems: HashMap<OsString, Siblings> = HashMap::new();
    for path in files {
        if let Some(kind) = kind_of(&path) {
            let stem = path.with_extension("").into_os_string();
            stems.entry(stem).or_default()[kind] = Some(path);
        } else if path.file_name().is_some_and(problem_file::is_name) {
            let folder = path.parent().unwrap_or(root);
            let loader = loader_under(problem_file::within(folder)).map_err(Arc::new);
            loaders.insert(folder.to_owned(), loader);
        }
    }

    for (stem, [input, text, ans, out]) in stems {
        let has_ans = ans.is_some();
        let answer = ans.or(out);
        match (input.or(text.filter(|_| answer.is_some())), answer) {
            (Some(input), answer) => {
                let mut above = input.ancestors().take_while(|_| !loaders.is_empty());
                let nearest = above.find_map(|folder| loaders.get(folder));
                cases.push(CaseFiles {
                    name: name_of(stem.as_ref()),
                    loader: nearest.cloned().unwrap_or_else(|| Ok(outer_loader.clone())),
                    input,
                    answer,
                });
            }
            // A lone `.out` is more likely `a.out` than half a case.
            (None, Some(answer)) if has_ans => cases.push(broken(answer, Error::NoInput)),
            (None, _) => {}
        }
    }
    if cases.is_empty() {
        return Err(Error::NoCases(named.into()));
    }
    cases.par_sort_unstable_by(|a, b| {
        alphanumeric_sort::compare_str(&a.name, &b.name).then_with(|| a.name.cmp(&b.name))
    });
    Ok(Found { cases, loops })
}

/// The files of the case that `file` is one of.
fn siblings_of(file: &Path) -> Walk {
    let others = EXTENSIONS.iter().map(|it| file.with_extension(it));
    Walk {
        files: others
            .filter(|it| it.is_file())
            .chain([file.into()])
            .collect(),
        unreadable: Vec::new(),
        loops: Vec::new(),
    }
}

fn kind_of(path: &Path) -> Option<usize> {
    let extension = path.extension()?;
    EXTENSIONS
        .iter()
        .position(|known| extension.eq_ignore_ascii_case(known))
}
