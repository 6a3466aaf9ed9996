//! What a launcher sets up once, for all its jobs.

use std::{io, os::fd::OwnedFd, path::Path};

use rustix::{
    process::{getpid, set_child_subreaper},
    thread::{self, CapabilitySet},
};

use super::{
    filter,
    listener::Listener,
    sys::{self, Secret},
};
use crate::error::Obstacle;

pub struct Launcher<'a> {
    pub room: &'a Path,
    pub secret: Secret,
    /// Readable when a child has ended.
    pub child_signals: OwnedFd,
    /// Present when jobs are confined.
    pub listener: Option<Listener>,
}

impl<'a> Launcher<'a> {
    pub fn new(room: &'a Path) -> io::Result<Self> {
        sys::withhold_inherited_files();
        // Orphans come to this process, so none escapes the count or the kill.
        set_child_subreaper(Some(getpid()))?;
        Ok(Self {
            room,
            secret: Secret::random()?,
            child_signals: sys::watch_children()?,
            listener: None,
        })
    }

    /// Gives up what no job may have. Jobs inherit all of this.
    pub fn confine(&mut self) -> Result<(), Obstacle> {
        if !Path::new("/proc/thread-self/children").exists() {
            return Err(Obstacle::NoChildList);
        }
        drop_privileges().map_err(|error| Obstacle::Privileges(error.to_string()))?;
        let listener = Listener::install(&filter::program(self.secret));
        self.listener = Some(listener.map_err(|error| match error.raw_os_error() {
            Some(libc::EBUSY) => Obstacle::OtherSupervisor,
            _ => Obstacle::Seccomp(error.to_string()),
        })?);
        Ok(())
    }
}

/// Root may still read other users' files, as far as Landlock lets it.
fn drop_privileges() -> io::Result<()> {
    let mut capabilities = thread::capabilities(None)?;
    capabilities.permitted &= CapabilitySet::DAC_OVERRIDE;
    capabilities.effective &= CapabilitySet::DAC_OVERRIDE;
    capabilities.inheritable = CapabilitySet::empty();
    thread::set_capabilities(None, capabilities)?;
    Ok(thread::set_no_new_privs(true)?)
}
