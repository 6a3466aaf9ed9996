//! The judge's side of a launcher: it hands over each job, and collects what the job prints.

use std::{
    fs::File,
    io,
    os::{fd::AsFd, unix::fs::FileExt},
    path::Path,
    time::Duration,
};

use rustix::fs::{MemfdFlags, SealFlags, fcntl_add_seals, memfd_create};

use super::{
    allocation::static_size,
    channel::{Reply, Request},
    connection::Connection,
    outputs::Outputs,
    session::ServerSession,
};
use crate::{
    backend::{Backend, Run, Session, was_read},
    capture::Capture,
    error::Error,
    execution::{Execution, Outcome},
};

pub struct Client(Connection);

impl Backend for Client {
    fn run(&mut self, run: &Run<'_>) -> Result<Execution, Error> {
        let mut capture = Capture::new(run.limits.output);
        if static_size(&run.job.program) > Some(run.limits.largest_allocation()) {
            return Ok(capture.finish(Outcome::MemoryLimit, Duration::ZERO, None));
        }
        self.0.admit(run)?;
        let mut stdin = sealed_file(run.input).map_err(Error::Supervise)?;
        let reply = self
            .exchange(run, &stdin, &mut capture)
            .map_err(Error::Supervise)?;
        Ok(Execution {
            read_stdin: was_read(&mut stdin),
            ..reply.into_execution(capture, &run.job.program)?
        })
    }

    fn serve(mut self: Box<Self>, run: &Run<'_>) -> Option<Box<dyn Session>> {
        self.0.admit(run).ok()?;
        Some(Box::new(ServerSession::start(self.0, run).ok()?))
    }
}

impl Client {
    pub fn start(executable: Option<&Path>, room: &Path, confine: bool) -> Result<Self, Error> {
        Connection::start(executable, room, confine).map(Self)
    }

    /// Has the job run, and captures its outputs until the launcher says that it has ended.
    fn exchange(
        &mut self,
        run: &Run<'_>,
        stdin: &File,
        capture: &mut Capture,
    ) -> io::Result<Reply> {
        let outputs = Outputs::new()?;
        let [stdout, stderr] = outputs.writers();
        let stderr = if run.job.merge_stderr { stdout } else { stderr };
        self.0
            .launch(Request::new(run)?, &[stdin.as_fd(), stdout, stderr])?;
        outputs.capture(capture, &self.0.channel, None)?;
        Ok(self.0.channel.receive()?.0)
    }
}

/// The input as a read-only file in memory: as on an online judge, a program can seek in it or map it.
fn sealed_file(bytes: &[u8]) -> io::Result<File> {
    let flags = MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING;
    let file = File::from(memfd_create(c"input", flags)?);
    file.write_all_at(bytes, 0)?;
    fcntl_add_seals(
        &file,
        SealFlags::WRITE | SealFlags::GROW | SealFlags::SHRINK,
    )?;
    Ok(file)
}
