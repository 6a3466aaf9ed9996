//! Wall time and peak memory.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};

/// The seconds of each contender's quickest run.
///
/// They take turns, so that a busy moment of the machine falls on all alike.
pub fn race<const N: usize>(
    rounds: u32,
    mut contenders: [&mut dyn FnMut() -> Result<()>; N],
) -> Result<[f64; N]> {
    let mut quickest = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (contender, quickest) in contenders.iter_mut().zip(&mut quickest) {
            let start = Instant::now();
            contender()?;
            *quickest = quickest.min(start.elapsed().as_secs_f64());
        }
    }
    Ok(quickest)
}

/// Runs `command`, which must succeed.
pub fn finish(command: &mut Command) -> Result<()> {
    let status = command.status();
    let status = status.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

/// A command that can be run again and again, and must end with the expected status each time.
pub struct Job {
    program: OsString,
    args: Vec<OsString>,
    env: Vec<(&'static str, OsString)>,
    stdin: Option<PathBuf>,
    status: i32,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        Self {
            program: program.as_ref().into(),
            args: Vec::new(),
            env: Vec::new(),
            stdin: None,
            status: 0,
        }
    }

    pub fn arg(mut self, arg: impl AsRef<OsStr>) -> Self {
        self.args.push(arg.as_ref().into());
        self
    }

    pub fn env(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.env.push((name, value.as_ref().into()));
        self
    }

    /// Expects this exit status, and not 0.
    pub fn status(mut self, status: i32) -> Self {
        self.status = status;
        self
    }

    pub fn stdin(mut self, file: &Path) -> Self {
        self.stdin = Some(file.into());
        self
    }

    /// Runs it and discards what it prints.
    pub fn run(&self) -> Result<()> {
        self.run_with(Stdio::null()).map(drop)
    }

    /// Runs it and returns what it prints.
    pub fn output(&self) -> Result<String> {
        Ok(String::from_utf8(self.run_with(Stdio::piped())?)?)
    }

    /// Runs it, and returns the seconds until it first prints and until it ends.
    pub fn first_and_last(&self) -> Result<[f64; 2]> {
        let (mut command, start) = (self.command()?, Instant::now());
        let mut child = (command.stdout(Stdio::piped()).stderr(Stdio::null())).spawn()?;
        let stdout = child.stdout.as_mut().context("no pipe")?;
        stdout.read_exact(&mut [0])?;
        let first = start.elapsed();
        let status = child.wait_with_output()?.status;
        ensure!(status.code().is_some(), "{command:?} ended with {status}");
        Ok([first, start.elapsed()].map(|it| it.as_secs_f64()))
    }

    fn run_with(&self, stdout: Stdio) -> Result<Vec<u8>> {
        let mut command = self.command()?;
        let output = command.stdout(stdout).output();
        let output = output.with_context(|| format!("cannot start {command:?}"))?;
        let (status, errors) = (output.status, String::from_utf8_lossy(&output.stderr));
        ensure!(
            status.code() == Some(self.status),
            "{command:?} ended with {status}\n{errors}"
        );
        Ok(output.stdout)
    }

    /// Runs it and returns its peak resident memory, in MB.
    ///
    /// A child's peak starts at its parent's, so a fresh, small copy of this program starts it.
    pub fn peak_mb(&self) -> Result<f64> {
        let mut go_between = Self::new(env::current_exe()?)
            .arg("peak")
            .arg("--")
            .arg(&self.program);
        go_between.args.extend_from_slice(&self.args);
        go_between.stdin.clone_from(&self.stdin);
        go_between.env.clone_from(&self.env);
        Ok(go_between.output()?.trim().parse::<f64>()? * 1024.0 / 1e6)
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::new(&self.program);
        // Cargo sets this for the programs that it runs, and it slows down the start of each child.
        command.args(&self.args).env_remove("LD_LIBRARY_PATH");
        command.envs(self.env.iter().cloned());
        command.stdin(match &self.stdin {
            Some(path) => File::open(path)?.into(),
            None => Stdio::null(),
        });
        Ok(command)
    }
}

#[derive(clap::Args)]
pub struct PeakArgs {
    program: OsString,
    args: Vec<OsString>,
}

/// The other half of [`Job::peak_mb`]. Prints `NaN` where the system does not tell.
pub fn print_peak(PeakArgs { program, args }: &PeakArgs) -> Result<()> {
    // The status was checked when the same job was timed.
    Command::new(program)
        .args(args)
        .stdout(Stdio::null())
        .status()?;
    #[cfg(target_os = "linux")]
    let peak = {
        use nix::sys::resource::{UsageWho, getrusage};
        getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss()
    };
    #[cfg(not(target_os = "linux"))]
    let peak = f64::NAN;
    println!("{peak}");
    Ok(())
}
