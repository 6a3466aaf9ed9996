//! A launcher process, as the judge holds it.

use std::{
    io,
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::process::CommandExt,
    },
    path::Path,
    process::{Child, Command, Stdio},
};

use landlock::PathFd;

use super::{
    access,
    channel::{Channel, Instruction, Readiness, Request},
    launcher,
};
use crate::{backend::Run, error::Error, job::Readable};

pub struct Connection {
    pub channel: Channel,
    process: Child,
    /// That of the last job, if jobs are confined.
    ruleset: Option<Ruleset>,
}

struct Ruleset {
    /// What it was made from. None if a job has added to it, so that it fits no other.
    readable: Option<Readable>,
    file: OwnedFd,
    /// WSL forgets the rule for a path on a Windows drive once nothing holds that path open.
    _held: Vec<PathFd>,
}

impl Ruleset {
    fn new(room: &Path, readable: &Readable) -> Result<Self, Error> {
        let paths = readable.paths().iter().map(AsRef::as_ref).chain([room]);
        Ok(Self {
            _held: paths.filter_map(|it: &Path| PathFd::new(it).ok()).collect(),
            readable: Some(readable.clone()),
            file: access::ruleset(room, readable.paths()).map_err(Error::CannotConfine)?,
        })
    }
}

impl Connection {
    /// Starts a launcher for `room`: the given executable, or else the current one.
    pub fn start(executable: Option<&Path>, room: &Path, confine: bool) -> Result<Self, Error> {
        let ruleset = confine.then(|| Ruleset::new(room, &Readable::default()));
        let ruleset = ruleset.transpose()?;
        let executable = executable.or(launcher::own_executable());
        let (channel, far_end) = Channel::pair().map_err(Error::Supervise)?;
        let process = Command::new(executable.ok_or(Error::NoLauncher)?)
            .arg0(launcher::NAME.to_string_lossy().as_ref())
            .arg(room)
            .stdin(far_end)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // Out of reach of Ctrl-C, which it must survive to clear up.
            .process_group(0)
            .spawn()
            .map_err(Error::Supervise)?;
        let mut connection = Self {
            channel,
            process,
            ruleset,
        };
        let readiness = connection.prepare(confine).map_err(Error::Supervise)?;
        readiness.map(|()| connection).map_err(Error::CannotConfine)
    }

    fn prepare(&mut self, confine: bool) -> io::Result<Readiness> {
        self.channel.send(&confine, &[])?;
        Ok(self.channel.receive()?.0)
    }

    /// Makes the rules of access fit a job.
    pub fn admit(&mut self, run: &Run<'_>) -> Result<(), Error> {
        if let Some(ruleset) = &mut self.ruleset {
            let readable = &run.job.readable;
            if !(ruleset.readable.as_ref()).is_some_and(|it| it.is_clone_of(readable)) {
                *ruleset = Ruleset::new(run.room, readable)?;
            }
            ruleset.readable.take_if(|_| run.job.inspects_itself);
        }
        Ok(())
    }

    /// Starts the job that was last admitted.
    pub fn launch(&self, request: Request, streams: &[BorrowedFd<'_>]) -> io::Result<()> {
        let mut files = streams.to_vec();
        files.extend(self.ruleset.as_ref().map(|it| it.file.as_fd()));
        self.channel.send(&Instruction::Run(request), &files)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.channel.hang_up();
        self.process.wait().ok();
    }
}
