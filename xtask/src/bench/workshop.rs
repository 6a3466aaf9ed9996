//! The programs and input files that the sections need, made when they are first asked for.

use std::{
    cell::OnceCell,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use super::measure::finish;

/// What every section is given.
pub struct Workshop {
    /// How many times to run each contender.
    pub rounds: u32,
    /// The seed of the inputs.
    pub seed: u64,
    /// `bench` in Cargo's target folder. Inputs stay there from one run to the next.
    pub folder: PathBuf,
    judge: PathBuf,
    judge_built: OnceCell<()>,
}

impl Workshop {
    pub fn new(rounds: u32, seed: u64) -> Result<Self> {
        let xtask = env::current_exe()?;
        let target = xtask.ancestors().nth(2).context("no target folder")?;
        let folder = target.join("bench");
        fs::create_dir_all(&folder)?;
        Ok(Self {
            rounds,
            seed,
            folder,
            judge: xtask.with_file_name(format!("judge{}", env::consts::EXE_SUFFIX)),
            judge_built: OnceCell::new(),
        })
    }

    /// The release build of `judge`.
    pub fn judge(&self) -> Result<&Path> {
        if self.judge_built.set(()).is_ok() {
            finish(&mut cargo(&["build", "--release", "--package", "judge"]))?;
        }
        Ok(&self.judge)
    }

    /// The release build of `judge` as it was at `commit`.
    pub fn judge_at(&self, commit: &str) -> Result<PathBuf> {
        let folder = self.folder.join(commit);
        if !folder.exists() {
            let mut git = Command::new("git");
            git.current_dir(env!("CARGO_MANIFEST_DIR"))
                .args(["-C", "..", "archive", commit]);
            let archive = git.output()?;
            ensure!(archive.status.success(), "git has no commit {commit}");
            tar::Archive::new(&archive.stdout[..]).unpack(&folder)?;
        }
        let mut build = cargo(&[
            "build",
            "--release",
            "--package",
            "judge",
            "--target-dir",
            "target",
        ]);
        finish(build.current_dir(&folder))?;
        Ok(folder.join(format!("target/release/judge{}", env::consts::EXE_SUFFIX)))
    }

    /// Compiles `xtask/baseline/NAME.cpp` for this very processor, and links it statically.
    pub fn baseline(&self, name: &str) -> Result<PathBuf> {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("baseline/{name}.cpp"));
        let program = self.folder.join(name);
        let mut compile = Command::new("g++");
        compile.args(["-std=c++17", "-O3", "-march=native", "-static", "-o"]);
        finish(compile.arg(&program).arg(source))?;
        Ok(program)
    }

    /// The input file of this `name` and the seed. `make` is called if it is not there yet.
    pub fn input(&self, name: &str, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<PathBuf> {
        let path = self.folder.join(format!("{name}-seed{}.txt", self.seed));
        if !path.exists() {
            // An interrupted run must not leave half a file under the final name.
            let partial = path.with_extension("partial");
            fs::write(&partial, make()?)?;
            fs::rename(&partial, &path)?;
        }
        Ok(path)
    }
}

/// The Cargo that started us, in the workspace.
pub fn cargo(args: &[&str]) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    command.arg("--quiet").args(args);
    command
}
