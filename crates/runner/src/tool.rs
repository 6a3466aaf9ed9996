//! Finding an installed program, and the files that it needs.

use std::{
    env,
    ffi::OsStr,
    fs,
    hash::Hash,
    path::{self, Path, PathBuf},
    process::{Command, Stdio},
    time::SystemTime,
};

use maze_sandbox::Job;

use crate::cache::{Cache, Key};

/// Version managers that put scripts in a `shims` folder. Each answers `MANAGER which NAME`.
const MANAGERS: [&str; 6] = ["pyenv", "jenv", "rbenv", "nodenv", "asdf", "mise"];

/// What they and rustup choose a version by: in the home folder, the current one, or one above.
const VERSION_FILES: [&str; 14] = [
    ".python-version",
    ".java-version",
    ".ruby-version",
    ".node-version",
    ".tool-versions",
    "mise.toml",
    "rust-toolchain",
    "rust-toolchain.toml",
    ".pyenv/version",
    ".jenv/version",
    ".rbenv/version",
    ".nodenv/version",
    ".rustup/settings.toml",
    ".config/mise/config.toml",
];

/// The parts of an installation that its programs read.
const INSTALLED: [&str; 9] = [
    "bin",
    "jre",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "release",
    "pyvenv.cfg",
];

/// An executable that is no shim.
#[derive(Clone, Debug, Hash)]
pub struct Tool {
    /// As it must be started: a virtual environment's Python is known by the link to it.
    pub path: PathBuf,
    /// With links followed.
    real: PathBuf,
    /// Changes when the tool is upgraded.
    stamp: Option<Stamp>,
}

type Stamp = (u64, SystemTime);

impl Tool {
    /// Finds a path, or a name on `PATH`, as a shell would.
    pub fn find(name: &OsStr, cache: &Cache) -> Option<Self> {
        which::which_all(name).ok()?.find_map(|path| {
            let tool = Self::at(&path)?;
            match tool.manager() {
                Some(manager) => tool.behind_shim(&manager, cache),
                // A compiler cache needs to write outside the room, and the compiler comes next.
                None if tool.real.ends_with("ccache") => None,
                None => Some(tool),
            }
        })
    }

    /// Finds one of the `a|b` that the table of languages gives, first beside a `sibling`, so that
    /// `java` is of the same version as `javac`.
    pub fn find_any(names: &str, sibling: Option<&Self>, cache: &Cache) -> Option<Self> {
        let names = || names.split('|');
        let beside = |name| Self::within(sibling?.real.parent()?, name);
        let on_path =
            || names().filter_map(|it| beside(it).or_else(|| Self::find(it.as_ref(), cache)));
        #[cfg(windows)]
        if on_path().all(|it| it.is_store_alias()) {
            let mut folders = crate::places::FOLDERS.iter();
            let installed = folders.find_map(|it| names().find_map(|name| Self::within(it, name)));
            return installed.or_else(|| on_path().next());
        }
        on_path().find(|it| !it.is_store_alias())
    }

    fn within(folder: &Path, name: &str) -> Option<Self> {
        Self::at(&which::which_in(name, Some(folder), folder).ok()?)
    }

    /// On Windows, such a `python` most often only opens the Store.
    fn is_store_alias(&self) -> bool {
        self.path
            .parent()
            .is_some_and(|it| it.ends_with("Microsoft/WindowsApps"))
    }

    fn at(path: &Path) -> Option<Self> {
        Some(Self {
            path: path::absolute(path).ok()?,
            // A Store alias can be started, but not opened.
            real: dunce::canonicalize(path)
                .or_else(|_| path.symlink_metadata().map(|_| path.into()))
                .ok()?,
            stamp: stamp(path),
        })
    }

    /// The version manager that this is a shim of.
    fn manager(&self) -> Option<PathBuf> {
        let folder = self.path.parent()?;
        let rustup = folder.join(format!("rustup{}", env::consts::EXE_SUFFIX));
        if self.path != rustup && stamp(&rustup).is_some_and(|it| Some(it) == self.stamp) {
            return Some(rustup);
        }
        if !folder.ends_with("shims") {
            return None;
        } else if self.real.ends_with("mise") {
            return Some(self.real.clone());
        }
        let script = fs::read_to_string(&self.path).ok()?;
        let name = MANAGERS.into_iter().find(|name| script.contains(name))?;
        let own = folder.with_file_name("bin").join(name);
        which::which(own).or_else(|_| which::which(name)).ok()
    }

    /// Asks the manager what the shim starts, unless it was asked under the same settings before.
    /// A shim takes longer than most programs, and reads all over the home folder.
    fn behind_shim(&self, manager: &Path, cache: &Cache) -> Option<Self> {
        let key = Key::of(&(self, version_settings()));
        if let Some(tool) = cache.get(&key).and_then(|it| Self::at(it.label.as_ref())) {
            return Some(tool);
        }
        let name = match cfg!(windows) {
            true => self.path.file_stem()?,
            false => self.path.file_name()?,
        };
        let mut command = Command::new(manager);
        let answer = command
            .arg("which")
            .arg(name)
            .stdin(Stdio::null())
            .output()
            .ok()?;
        let path = str::from_utf8(&answer.stdout).ok()?.trim();
        let tool = Self::at(path.as_ref()).filter(|_| answer.status.success())?;
        cache.put(&key, &[], path).ok();
        Some(tool)
    }

    /// The files and folders that it reads: itself and, if it is in some `bin`, the software there.
    pub fn installation(&self) -> Vec<PathBuf> {
        let mut paths = vec![self.path.clone()];
        let base = self.base_interpreter();
        for executable in [&self.path, &self.real].into_iter().chain(&base) {
            if let Some(prefix) = prefix(executable) {
                paths.extend(INSTALLED.map(|part| prefix.join(part)));
                // A compiler that brings its own C library keeps it under the name of its target.
                let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
                let is_target =
                    |it: &fs::DirEntry| it.file_name().to_string_lossy().contains("-linux-");
                paths.extend(entries.filter(is_target).map(|it| it.path()));
            }
        }
        paths.sort();
        paths.dedup();
        paths
    }

    /// A path in the folder of the Python that a virtual environment was made from.
    fn base_interpreter(&self) -> Option<PathBuf> {
        let config = fs::read_to_string(prefix(&self.path)?.join("pyvenv.cfg")).ok()?;
        let home = config
            .lines()
            .find_map(|line| line.strip_prefix("home = "))?;
        Some(Path::new(home).join("python"))
    }

    /// A job that starts it with no arguments, and may read nothing yet.
    pub fn job(&self) -> Job {
        // MinGW's passes find their libraries by `PATH`, on which an IDE's compiler is not.
        let path = env::var_os("PATH")
            .filter(|_| cfg!(windows))
            .and_then(|path| {
                let own = self.path.parent().map(PathBuf::from);
                env::join_paths(own.into_iter().chain(env::split_paths(&path))).ok()
            });
        Job {
            program: self.path.clone(),
            env: Vec::from_iter(path.map(|it| ("PATH".into(), it))),
            ..Job::default()
        }
    }
}

/// The folder that an executable is installed under. A home or a project may have a `bin` too, but
/// what lies beside that is the user's own.
fn prefix(executable: &Path) -> Option<&Path> {
    let prefix = executable
        .parent()
        .filter(|it| it.ends_with("bin"))?
        .parent()?;
    let holds = |folder: Option<PathBuf>| folder.is_some_and(|it| it.starts_with(prefix));
    let is_users = holds(env::home_dir()) || holds(env::current_dir().ok());
    (!is_users || prefix.join("pyvenv.cfg").exists()).then_some(prefix)
}

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

/// All that decides which version a shim starts.
fn version_settings() -> impl Hash {
    let is_setting = |name: &OsStr| {
        let name = name.to_string_lossy().to_lowercase();
        let chooses = ["_version", "_toolchain", "_root", "_home"]
            .iter()
            .any(|it| name.ends_with(it));
        chooses
            && MANAGERS
                .iter()
                .chain(&["rustup"])
                .any(|it| name.starts_with(it))
    };
    let mut variables: Vec<_> = env::vars_os()
        .filter(|(name, _)| is_setting(name))
        .collect();
    variables.sort();
    let (current, home) = (env::current_dir().unwrap_or_default(), env::home_dir());
    let files = (current.ancestors().chain(home.as_deref()))
        .flat_map(|folder| VERSION_FILES.map(|name| folder.join(name)))
        .filter_map(|path| stamp(&path).map(|stamp| (path, stamp)));
    (variables, files.collect::<Vec<_>>())
}
