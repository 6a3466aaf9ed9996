//! Builds kept on disk, which several judges may share.
//!
//! An entry is a folder named by a hash of all that went into it. It is filled under another name
//! and then renamed, so it is either whole or absent.

use std::{
    fs::{self, DirBuilder, File},
    hash::Hash,
    io,
    path::{self, Path, PathBuf},
    sync::OnceLock,
    time::{Duration, SystemTime},
};

use maze_sandbox::Scratch;

use crate::{digest::Digest, error::Error, walk::files_under};

/// An entry that has not been used for this long is removed.
const LIFETIME: Duration = Duration::from_secs(14 * 24 * 60 * 60);
const FILES: &str = "files";
/// Holds the files' total size, a line end and the label. Its date is that of the last use.
const RECORD: &str = "record";

/// The name of an entry.
pub struct Key(String);

impl Key {
    pub fn of(ingredients: &impl Hash) -> Self {
        Self(Digest::of(&(env!("CARGO_PKG_VERSION"), ingredients)).to_string())
    }
}

/// Some files, and a line of text about them.
pub struct Entry {
    pub folder: PathBuf,
    pub label: String,
}

#[derive(Debug)]
pub struct Cache {
    lasting: Option<PathBuf>,
    /// For when the lasting folder is read-only or its disk is full.
    temporary: OnceLock<Scratch>,
}

impl Cache {
    pub fn new(folder: Option<&Path>) -> Self {
        let usual = || Some(dirs::cache_dir()?.join("maze-judge"));
        let folder = folder.map(Path::to_owned).or_else(usual);
        Self {
            // A folder of our own within it, since old entries are deleted.
            lasting: folder.and_then(|it| path::absolute(it.join("builds")).ok()),
            temporary: OnceLock::new(),
        }
    }

    pub fn get(&self, key: &Key) -> Option<Entry> {
        let temporary = self.temporary.get().map(Scratch::path);
        let mut roots = self.lasting.as_deref().into_iter().chain(temporary);
        roots.find_map(|root| read(&root.join(&key.0)))
    }

    /// Keeps `files`, each given as its present path and its path within the entry.
    pub fn put(
        &self,
        key: &Key,
        files: &[(PathBuf, PathBuf)],
        label: &str,
    ) -> Result<Entry, Error> {
        if let Some(root) = &self.lasting {
            evict(root);
            if let Ok(entry) = write(root, key, files, label) {
                return Ok(entry);
            }
        }
        let scratch = Scratch::new()?;
        let root = self.temporary.get_or_init(|| scratch).path();
        write(root, key, files, label).map_err(Error::at(root))
    }

    /// The sole right to make a costly entry, until the file is dropped. Refused if someone else
    /// has it, or if the entry would not outlast this process.
    pub fn claim(&self, key: &Key) -> Option<File> {
        let root = self.lasting.as_ref()?;
        create_private(root).ok()?;
        let lock = File::create(root.join(&key.0).with_extension("lock")).ok()?;
        lock.try_lock().ok().map(|()| lock)
    }
}

/// An entry, unless a crash or a cleaner has damaged it.
fn read(entry: &Path) -> Option<Entry> {
    let record = entry.join(RECORD);
    let text = fs::read_to_string(&record).ok()?;
    let (size, label) = text.split_once('\n')?;
    let folder = entry.join(FILES);
    if size.parse() != Ok(total_size(&folder)) {
        return None;
    }
    if let Ok(file) = File::options().write(true).open(record) {
        file.set_modified(SystemTime::now()).ok();
    }
    let label = label.to_owned();
    Some(Entry { folder, label })
}

fn write(root: &Path, key: &Key, files: &[(PathBuf, PathBuf)], label: &str) -> io::Result<Entry> {
    create_private(root)?;
    let draft = tempfile::tempdir_in(root)?;
    let folder = draft.path().join(FILES);
    fs::create_dir(&folder)?;
    for (from, name) in files {
        let to = folder.join(name);
        fs::create_dir_all(to.parent().unwrap_or(&folder))?;
        fs::copy(from, &to)?;
        // A confined linker cannot mark its output as executable.
        #[cfg(unix)]
        fs::set_permissions(&to, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    fs::write(
        draft.path().join(RECORD),
        format!("{}\n{label}", total_size(&folder)),
    )?;

    // The name may be taken by another judge's equal entry, which stays, or by a damaged one.
    let entry = root.join(&key.0);
    if fs::rename(draft.path(), &entry).is_err() && read(&entry).is_none() {
        let bin = tempfile::tempdir_in(root)?;
        fs::rename(&entry, bin.path().join(FILES)).ok();
        fs::rename(draft.path(), &entry).ok();
    }
    read(&entry).ok_or_else(|| io::ErrorKind::InvalidData.into())
}

fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn total_size(folder: &Path) -> u64 {
    files_under(folder).iter().map(|(_, size)| size).sum()
}

/// Removes old entries, and the drafts and locks that killed judges left.
fn evict(root: &Path) {
    for entry in fs::read_dir(root).into_iter().flatten().flatten() {
        let path = entry.path();
        let metadata = fs::metadata(path.join(RECORD)).or_else(|_| entry.metadata());
        let used = metadata.and_then(|it| it.modified());
        if used.is_ok_and(|at| at.elapsed().is_ok_and(|age| age > LIFETIME)) {
            fs::remove_dir_all(&path)
                .or_else(|_| fs::remove_file(&path))
                .ok();
        }
    }
}
