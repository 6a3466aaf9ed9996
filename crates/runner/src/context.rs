//! What a runner and its programs share.

use std::{
    path::PathBuf,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use maze_sandbox::{Readable, Room, Sandbox};

use crate::{
    cache::Cache,
    error::Error,
    language::Languages,
    settings::Settings,
    warm::{Pool, ServerBuild},
};

#[derive(Debug)]
pub struct Context {
    pub settings: Settings,
    pub languages: Languages,
    pub sandbox: Sandbox,
    pub cache: Cache,
    pub servers: Arc<Pool>,
    /// Built when it is first needed. None if that failed.
    pub java_server: OnceLock<Option<ServerBuild>>,
    pub is_stopped: AtomicBool,
}

impl Context {
    /// Fails once the runner has been stopped.
    pub fn go_on(&self) -> Result<(), Error> {
        match self.is_stopped.load(Ordering::Relaxed) {
            true => Err(Error::Stopped),
            false => Ok(()),
        }
    }

    pub fn room(&self) -> Result<Room<'_>, Error> {
        self.go_on()?;
        Ok(self.sandbox.room()?)
    }

    /// What a job may read: the paths that it needs, and those that the user allows.
    pub fn readable(&self, needed: impl Iterator<Item = PathBuf>) -> Readable {
        needed
            .chain(self.settings.allow_read.iter().cloned())
            .collect()
    }
}
