//! The workspace's own tasks: generating mazes, benchmarking, and packing a release.

mod bench;
mod dist;

use std::{ffi::OsString, path::Path, process::ExitCode};

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Write solvable mazes with their answers
    #[command(disable_help_flag = true)]
    Gen {
        /// The options of `judge gen`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        options: Vec<OsString>,
    },
    /// Race the product against the baseline and its peers
    Bench(bench::Args),
    /// Write the archives of a release, and their checksums, to target/dist
    Dist(dist::Args),
    /// Run a command, and print its peak memory in KiB
    #[command(hide = true)]
    Peak(bench::measure::PeakArgs),
}

fn main() -> anyhow::Result<ExitCode> {
    match Task::parse() {
        Task::Gen { options } => {
            let arguments = ["judge".into(), "gen".into()].into_iter().chain(options);
            let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
            return Ok(judge::main(
                arguments.collect(),
                &xtask.with_file_name("cases"),
            ));
        }
        Task::Bench(args) => bench::run(&args)?,
        Task::Dist(args) => dist::run(&args)?,
        Task::Peak(args) => bench::measure::print_peak(&args)?,
    }
    Ok(ExitCode::SUCCESS)
}
