//! `cargo xtask bench`: each section races the product against something, and prints a table.

mod count;
mod judging;
mod library;
pub mod measure;
mod solver;
mod table;
mod workshop;

use std::{env, path::PathBuf};

use anyhow::Result;
use clap::ValueEnum;

use self::workshop::Workshop;

#[derive(clap::Args)]
pub struct Args {
    /// What to time [default: everything]
    sections: Vec<Section>,
    /// Times to run each contender; its quickest run counts
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The seed of the mazes
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The maze for `count`, as bare rows of 0 and 1 [default: a generated 30×50]
    #[arg(long, value_name = "FILE")]
    maze: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    /// `judge solve` on the twelve families at 4001×4001
    Large,
    /// The same at 1001×1001
    Medium,
    /// `judge solve` on 16 million cells in other shapes and other spellings
    Shapes,
    /// The library on 30×50 mazes, reading included
    Small,
    /// The library against the `pathfinding` crate
    Pathfinding,
    /// The library's regions, distance maps, eight moves and costs, against their peers
    Library,
    /// `judge solve` on the large grid problems, against their solutions in C++
    Grids,
    /// `judge` on many cases, against reading their files
    Cases,
    /// `judge check` against `judge solve`
    Check,
    /// `judge run` against bare spawning, and against `oj` if it is installed
    Run,
    /// From saving a C++ source to its verdict, against `g++ -O2`
    Save,
    /// From saving a wrong program to its faulty line
    Lines,
    /// Java and Python judged warm, against a start for each case
    Warm,
    /// `judge grade` against the first release, and on ten times the class
    Class,
    /// Every other command, on two sizes
    Commands,
    /// `judge count --all` against Graphillion, if Python has it
    Count,
}

/// Fails if contenders disagree on an answer. A missed target is only marked, since it may be the
/// fault of a busy machine.
pub fn run(args: &Args) -> Result<()> {
    if cfg!(debug_assertions) {
        // Some sections time code in this very process, so that has to be a release build too.
        let mut release = workshop::cargo(&["run", "--release", "--package", "xtask", "--"]);
        // Relative paths in the arguments are the user's.
        release.current_dir(env::current_dir()?);
        return measure::finish(release.args(env::args_os().skip(1)));
    }
    let workshop = Workshop::new(args.rounds, args.seed)?;
    let sections = match &args.sections[..] {
        [] => Section::value_variants(),
        chosen => chosen,
    };
    for section in sections {
        let table = match section {
            Section::Large => solver::large(&workshop),
            Section::Medium => solver::medium(&workshop),
            Section::Shapes => solver::shapes(&workshop),
            Section::Small => solver::small(&workshop),
            Section::Pathfinding => solver::pathfinding(&workshop),
            Section::Library => {
                library::run(&workshop)?;
                continue;
            }
            Section::Grids => judging::grids(&workshop),
            Section::Cases => judging::cases(&workshop),
            Section::Check => judging::check(&workshop),
            Section::Run => judging::run(&workshop),
            Section::Save => judging::save(&workshop),
            Section::Lines => judging::lines(&workshop),
            Section::Warm => judging::warm(&workshop),
            Section::Class => judging::class(&workshop),
            Section::Commands => judging::commands(&workshop),
            Section::Count => match count::against_graphillion(&workshop, args.maze.as_deref())? {
                Some(table) => Ok(table),
                None => continue,
            },
        }?;
        println!("{table}");
    }
    Ok(())
}
