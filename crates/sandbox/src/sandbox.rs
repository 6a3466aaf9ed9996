//! The one interface to every system: a pool of rooms to run jobs in.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    fmt, fs,
    io::ErrorKind::ExecutableFileBusy,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use crate::{
    backend::{Backend, Run},
    error::Error,
    execution::Execution,
    job::{Job, Limits},
    native,
    portable::Portable,
    scratch::{self, Scratch},
    server::Server,
};

/// How closely jobs are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Every limit, and no access to the user's files, the network or other processes.
    /// Needs Linux 5.13 or later with Landlock.
    Confined,
    /// Every limit that this system can measure, and the user's own access.
    Unconfined,
    /// The same with no launcher, which is what `Unconfined` means off Linux. Files have no limit.
    Portable,
}

/// What a room keeps from one loan to the next. The backend is dropped before its folder.
struct Slot {
    backend: Box<dyn Backend>,
    scratch: Scratch,
}

/// Lends rooms to any number of threads, and reuses them.
pub struct Sandbox {
    mode: Mode,
    launcher: Option<PathBuf>,
    idle: Mutex<Vec<Slot>>,
}

impl Sandbox {
    /// Opens a first room, so a system that cannot confine gives [`Error::CannotConfine`] here.
    pub fn new(mode: Mode) -> Result<Self, Error> {
        Self::with_launcher(mode, None)
    }

    /// The same, with another executable than the current one for launchers. Its `main` must call
    /// [`serve_as_launcher_if_asked`](crate::serve_as_launcher_if_asked).
    pub fn with_launcher(mode: Mode, launcher: Option<PathBuf>) -> Result<Self, Error> {
        scratch::sweep();
        let idle = Mutex::new(vec![Slot::open(mode, launcher.as_deref())?]);
        Ok(Self {
            mode,
            launcher,
            idle,
        })
    }

    /// An empty room. A new one costs about a millisecond, a reused one next to nothing.
    pub fn room(&self) -> Result<Room<'_>, Error> {
        let idle = self.idle().pop();
        Ok(Room {
            sandbox: self,
            slot: Some(idle.map_or_else(|| Slot::open(self.mode, self.launcher.as_deref()), Ok)?),
            broken: false,
        })
    }

    /// Starts `job` as a server, in a room that holds `files` until the first reset. `limits` are
    /// the most that any run will have. None if that fails, as it does off Linux.
    pub fn server(&self, job: &Job, files: &[(&str, &str)], limits: &Limits) -> Option<Server> {
        let Slot { backend, scratch } = Slot::open(self.mode, self.launcher.as_deref()).ok()?;
        let room = scratch.path();
        for (name, text) in files {
            fs::write(room.join(name), text).ok()?;
        }
        let session = backend.serve(&Run {
            job,
            room,
            env: self.environment(job, room),
            input: &[],
            limits,
        })?;
        Some(Server { session, scratch })
    }

    fn environment(&self, job: &Job, room: &Path) -> BTreeMap<OsString, OsString> {
        let mut variables = BTreeMap::new();
        if self.mode == Mode::Confined {
            variables.insert("PATH".into(), "/usr/local/bin:/usr/bin:/bin".into());
            variables.insert("HOME".into(), room.into());
        } else {
            // Windows takes `Path` and `PATH` for one variable.
            let spelt = |name: OsString| {
                if cfg!(windows) {
                    name.to_ascii_uppercase()
                } else {
                    name
                }
            };
            variables.extend(env::vars_os().map(|(name, value)| (spelt(name), value)));
        }
        // Compilers' messages are read, so they must not be translated.
        let (name, plain) = if cfg!(windows) {
            ("LANGUAGE", "C")
        } else {
            ("LC_ALL", "C.UTF-8")
        };
        variables.insert(name.into(), plain.into());
        let temporary: &[_] = if cfg!(windows) {
            &["TEMP", "TMP"]
        } else {
            &["TMPDIR"]
        };
        variables.extend(temporary.iter().map(|name| (name.into(), room.into())));
        variables.extend(job.env.iter().cloned());
        variables
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Slot>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Sandbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sandbox").field(&self.mode).finish()
    }
}

impl Slot {
    fn open(mode: Mode, launcher: Option<&Path>) -> Result<Self, Error> {
        let scratch = Scratch::new()?;
        let backend = match mode {
            Mode::Portable => Box::new(Portable),
            _ => native::open(launcher, scratch.path(), mode == Mode::Confined)?,
        };
        Ok(Self { backend, scratch })
    }
}

/// A folder in which jobs run: the only place where a confined job can write. Files stay in it
/// from one job to the next, until the room is dropped.
pub struct Room<'a> {
    sandbox: &'a Sandbox,
    slot: Option<Slot>,
    broken: bool,
}

impl Room<'_> {
    /// The folder's absolute path. A confined job can make only plain files and folders in it.
    pub fn path(&self) -> &Path {
        self.slot.as_ref().expect("held until drop").scratch.path()
    }

    /// Fails if the folder's disk is full, or so nearly that a job may have found it full.
    pub fn check_space(&self) -> Result<(), Error> {
        self.slot
            .as_ref()
            .expect("held until drop")
            .scratch
            .check_space()
    }

    /// Runs `job` with `input` as its standard input, and waits until all its processes are gone.
    pub fn run(&mut self, job: &Job, input: &[u8], limits: &Limits) -> Result<Execution, Error> {
        let env = self.sandbox.environment(job, self.path());
        let Slot { backend, scratch } = self.slot.as_mut().expect("held until drop");
        let room = scratch.path();
        let run = Run {
            job,
            room,
            env,
            input,
            limits,
        };
        let mut result = backend.run(&run);
        // A process that another thread is starting briefly holds every file that was open then,
        // and an executable that is open for writing cannot be run.
        for pause in [1, 10, 100, 1000].map(Duration::from_millis) {
            if matches!(&result, Err(Error::Start { cause, .. }) if cause.kind() == ExecutableFileBusy)
            {
                thread::sleep(pause);
                result = backend.run(&run);
            }
        }
        self.broken |= result.is_err();
        result
    }
}

impl Drop for Room<'_> {
    fn drop(&mut self) {
        let is_reusable = |slot: &Slot| !self.broken && slot.scratch.empty().is_ok();
        if let Some(slot) = self.slot.take().filter(is_reusable) {
            self.sandbox.idle().push(slot);
        }
    }
}
