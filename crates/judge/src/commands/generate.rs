//! `judge gen`, which is also `cargo xtask gen`.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;
use maze_cases::{Choices, Error, Loader, files, problem_file};
use maze_contest::{
    Case, MazeProblem, Problem, Puzzle,
    generate::{Family, Rng},
};
use maze_grading::Setter;
use maze_report::say::files::name;
use maze_solvers::Size;
use maze_words::say;
use rayon::prelude::*;

use crate::{
    consent,
    exit::{Result, Status, refuse},
    options::{fresh_seed, parsed, whole},
    terminal,
};

/// The size of the contest's maze.
const USUAL_SIZE: Size = Size::new(30, 50);

/// The families that come in turn where none is named: those that differ from seed to seed.
const MIXED: [Family; 7] = [
    Family::Random(30),
    Family::Backtracker,
    Family::Caves,
    Family::Kruskal,
    Family::Random(38),
    Family::Braided,
    Family::Rooms,
];

#[derive(Args)]
pub struct Generate {
    #[arg(long, value_name = "RxC", value_parser = parsed::<Size>)]
    size: Option<Size>,
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = whole(1..=1_000_000_u32))]
    count: u32,
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "NAME", value_parser = parsed::<Family>)]
    family: Option<Family>,
    #[arg(long, value_name = "SHARE", value_parser = percent)]
    density: Option<u8>,
    #[arg(long, value_name = "ID|FILE")]
    problem: Option<String>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long)]
    force: bool,
}

fn percent(text: &str) -> std::result::Result<u8, String> {
    match text.trim_end_matches('%').parse::<f64>() {
        Ok(share @ 0.0..=1.0) if text.contains('.') => Ok((share * 100.0).round() as u8),
        Ok(percent @ 0.0..=100.0) => Ok(percent.round() as u8),
        _ => Err(say!(gen_bad_share)),
    }
}

impl Generate {
    /// Writes the mazes, by default to a folder under `cases`.
    pub fn run(self, cases: &Path) -> Result<Status> {
        let chosen = self
            .problem
            .as_deref()
            .map(problem_file::load)
            .transpose()?;
        let default_out = cases.join(chosen.as_ref().map_or("fresh", Problem::id));
        let out = self.out.as_ref().unwrap_or(&default_out);
        let governing = problem_file::within(out).or_else(|| problem_file::above(out));
        let governing = governing.as_deref().map(problem_file::read).transpose()?;
        let named = chosen.or(governing.clone());
        let size = self.size(named.as_ref())?;
        let maker = match Loader::new(&Choices::default(), named.clone())? {
            Loader::Mazes(it) if it.is_named => Maker::Mazes(it.problem.with_size(size)?.into()),
            Loader::Mazes(it) => Maker::Plain(it.problem),
            Loader::Text(it) if self.family.is_some() || self.density.is_some() => {
                refuse!(gen_no_families, id = it.id())
            }
            Loader::Text(it) => Maker::Other(Setter::new(it, &consent::hire)?.into()),
        };

        let families = self.families()?;
        fs::create_dir_all(out).map_err(|cause| Error::Write(out.clone(), cause))?;
        if let Some(problem) =
            named.filter(|it| governing.is_none_or(|known| known.to_toml() != it.to_toml()))
        {
            self.name_problem(out, &problem)?;
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        (0..self.count)
            .into_par_iter()
            .try_for_each(|index| -> Result<()> {
                let family = families[index as usize % families.len()];
                let (kind, case) =
                    maker.case(family, size, &mut Rng::stream(seed, index.into()))?;
                let stem = format!("{kind}-seed{seed}-{}", index + 1);
                for (extension, content) in [("in", &case.text), ("ans", &case.answer())] {
                    let path = out.join(format!("{stem}.{extension}"));
                    files::create(&path, content.as_bytes(), self.force)?;
                }
                Ok(())
            })?;
        let (count, name, seed) = (self.count, name(out), seed.to_string());
        let done = match maker {
            Maker::Other(_) => say!(gen_wrote_inputs, count, name, seed),
            _ => say!(gen_wrote, count, size, name, seed),
        };
        terminal::print(&(done + "\n"))?;
        Ok(Status::Right)
    }

    fn families(&self) -> Result<Vec<Family>> {
        Ok(match (self.density, self.family) {
            (None, None) => MIXED.into(),
            (None, Some(family)) => vec![family],
            (Some(percent), None | Some(Family::Random(_))) => vec![Family::Random(percent)],
            (Some(_), Some(_)) => refuse!(gen_density_needs_random),
        })
    }

    fn size(&self, problem: Option<&Problem>) -> Result<Size> {
        let size = self.size.unwrap_or(USUAL_SIZE);
        let nearest = |problem: &Problem| match (problem.maze(), problem.max_size()) {
            (Some(problem), _) => problem.size_near(size),
            (None, most) => most.map_or(size, |it| {
                Size::new(it.rows.min(size.rows), it.cols.min(size.cols))
            }),
        };
        match problem.map(|problem| (problem.id(), nearest(problem))) {
            None if size.is_within_limit() => Ok(size),
            None => refuse!(gen_too_large, size, limit = Size::MAX_CELLS),
            Some((_, nearest)) if self.size.is_none() || size == nearest => Ok(nearest),
            Some((id, nearest)) => refuse!(gen_no_such_size, id, size, nearest),
        }
    }

    fn name_problem(&self, out: &Path, problem: &Problem) -> Result<()> {
        if !self.force && maze_cases::find(out, &Choices::default()).is_ok() {
            refuse!(gen_other_problem, name = name(out));
        }
        let text = match Problem::builtin(problem.id()).is_ok_and(|builtin| builtin == *problem) {
            true => format!("base = \"{}\"\n", problem.id()),
            // The new file is in another folder than the sources that the problem names.
            false => {
                let mut programs = problem.programs();
                programs.locate_in(&std::env::current_dir().unwrap_or_default());
                problem.clone().with_programs(programs).to_toml()
            }
        };
        Ok(files::create(
            &out.join(problem_file::NAME),
            text.as_bytes(),
            self.force,
        )?)
    }
}

/// What makes the cases.
enum Maker {
    /// Mazes of any size, where no problem is named.
    Plain(Arc<MazeProblem>),
    /// A maze problem, fixed at the size that is wanted.
    Mazes(Arc<MazeProblem>),
    Other(Box<Setter>),
}

impl Maker {
    /// A case, and what its name begins with.
    fn case(&self, family: Family, size: Size, rng: &mut Rng) -> Result<(String, Case)> {
        let kind = format!("{family}-{}x{}", size.rows, size.cols);
        match self {
            Self::Plain(problem) => {
                let input = vec![Puzzle::between_corners(family.generate(size, rng))];
                Ok((kind, Case::new("", problem, input)?))
            }
            Self::Mazes(problem) => match problem.generate(family, rng) {
                Some(input) => Ok((kind, Case::new("", problem, input)?)),
                None => refuse!(
                    gen_no_maze,
                    size,
                    family = family.to_string(),
                    id = problem.id
                ),
            },
            Self::Other(setter) => {
                let text = setter.solvable(size, rng)?;
                Ok(("random".into(), setter.case("", text)?))
            }
        }
    }
}
