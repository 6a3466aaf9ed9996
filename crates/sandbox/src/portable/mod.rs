//! Running a job with no launcher, as every system but Linux does: the judge itself watches it.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod family;

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    process::Command,
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use self::family::Family;
use crate::{
    backend::{Backend, Run, was_read},
    capture::{CHUNK, Capture, Stream},
    error::Error,
    execution::{Clock, Execution, Outcome},
    job::Limits,
};

const TICK: Duration = Duration::from_millis(1);
const MEASURING: Duration = Duration::from_millis(10);
/// A program that has computed this recently is not asleep, but short of a core.
const RECENTLY: Duration = Duration::from_millis(500);
/// How long to wait for the outputs to close once the program has ended. A process that has left
/// its family can hold them open for ever.
const LINGER: Duration = Duration::from_millis(500);

type Chunk = (Stream, Vec<u8>);

/// What a program and its children have used so far.
#[derive(Clone, Copy, Default)]
struct Usage {
    cpu: Duration,
    /// The peak of resident memory, where the system tells it.
    memory: Option<u64>,
}

impl Usage {
    fn excess(self, limits: &Limits) -> Option<Outcome> {
        let memory = (self.memory > Some(limits.memory)).then_some(Outcome::MemoryLimit);
        memory.or((self.cpu > limits.time).then_some(Outcome::TimeLimit(Clock::Cpu)))
    }
}

pub struct Portable;

impl Backend for Portable {
    fn run(&mut self, run: &Run<'_>) -> Result<Execution, Error> {
        let mut command = Command::new(&run.job.program);
        command.args(&run.job.args).env_clear().envs(&run.env);
        command.current_dir(run.room.join(&run.job.folder));
        let (mut stdin, chunks) = connect(&mut command, run).map_err(Error::Supervise)?;
        let family = Family::start(command, run.limits).map_err(|cause| Error::Start {
            program: run.job.program.clone(),
            cause,
        })?;
        let execution = supervise(family, &chunks, run.limits).map_err(Error::Supervise)?;
        Ok(Execution {
            read_stdin: was_read(&mut stdin),
            ..execution
        })
    }
}

/// Gives `command` its three streams. Returns the file of its input, and what it will print.
fn connect(command: &mut Command, run: &Run<'_>) -> io::Result<(File, Receiver<Chunk>)> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(run.input)?;
    stdin.rewind()?;
    let (sender, chunks) = mpsc::sync_channel(4);
    let stdout = forwarded(Stream::Stdout, sender.clone())?;
    let stderr = match run.job.merge_stderr {
        true => stdout.try_clone()?,
        false => forwarded(Stream::Stderr, sender)?,
    };
    command
        .stdin(stdin.try_clone()?)
        .stdout(stdout)
        .stderr(stderr);
    Ok((stdin, chunks))
}

/// A pipe that a thread of its own empties into `sender`.
fn forwarded(stream: Stream, sender: SyncSender<Chunk>) -> io::Result<io::PipeWriter> {
    let (mut reader, writer) = io::pipe()?;
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; CHUNK];
        while let Ok(count @ 1..) = reader.read(&mut buffer)
            && sender.send((stream, buffer[..count].to_vec())).is_ok()
        {}
    })?;
    Ok(writer)
}

fn supervise(
    mut family: Family,
    chunks: &Receiver<Chunk>,
    limits: &Limits,
) -> io::Result<Execution> {
    let (mut capture, mut usage) = (Capture::new(limits.output), Usage::default());
    let started = Instant::now();
    let (mut measured, mut computed) = (started, started);
    let mut is_asleep = false;
    while !family.has_ended()?
        && !capture.overflowed()
        && usage.excess(limits).is_none()
        && !is_asleep
    {
        match chunks.recv_timeout(TICK) {
            Ok((stream, bytes)) => capture.push(stream, &bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 10),
        }
        if measured.elapsed() > MEASURING {
            let before = usage.cpu;
            (usage, measured) = (family.usage(), Instant::now());
            computed = if usage.cpu > before {
                measured
            } else {
                computed
            };
            is_asleep = measured - started > limits.wall_time() && measured - computed > RECENTLY;
        }
    }
    let (status, usage) = family.end()?;
    let deadline = Instant::now() + LINGER;
    while let Some(left) = deadline.checked_duration_since(Instant::now())
        && let Ok((stream, bytes)) = chunks.recv_timeout(left)
    {
        capture.push(stream, &bytes);
    }
    let outcome = (usage.excess(limits)).or(is_asleep.then_some(Outcome::TimeLimit(Clock::Wall)));
    Ok(capture.finish(outcome.unwrap_or(status.into()), usage.cpu, usage.memory))
}
