//! Listing a folder or a zip, with the zips inside it.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use zip::ZipArchive;

use crate::{
    document,
    error::{Error, Limit},
};

const MIB: u64 = 1 << 20;
const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];
/// What an IDE or a system leaves, by the start of its name. Some of it holds sources of its own.
#[rustfmt::skip]
const LITTER: [&str; 11] = [
    ".", "~$", "__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "cmake-build-", "CMakeFiles",
    "site-packages", "node_modules", "tempCodeRunnerFile",
];

/// A file or a folder of a class.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    /// Its folders and its name. A zip counts as a folder.
    pub path: Vec<String>,
    /// What it is.
    pub content: Content,
}

/// What an [`Item`] is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    /// A source or a header, as it was saved.
    Code(Vec<u8>),
    /// The text of a `.txt`, `.md` or `.docx`.
    Document(String),
    /// A folder, or a zip that was opened.
    Folder,
    /// A file that holds no code.
    Other,
    /// It may hold code, and was not looked into.
    Skipped(Skip),
}

/// Why an [`Item`] was not looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skip {
    /// Its name leads out of its folder, or it is a link.
    Leaves,
    /// It is larger than this many MiB.
    TooLarge(u64),
    /// It is a zip within more than [`Skip::DEEPEST`] others.
    TooDeep,
    /// It is damaged, or has a password.
    Unreadable,
    /// It is an archive or a document of another kind, such as `.rar` or `.pdf`.
    Format,
}

impl Skip {
    /// The most zips that may lie within one another.
    pub const DEEPEST: usize = 4;
}

impl Item {
    /// Its path, with `/`.
    pub fn name(&self) -> String {
        self.path.join("/")
    }
}

/// All that is in the folder or zip `class`, by name, but for litter and the paths in `apart`.
pub fn read(
    class: &Path,
    apart: &[&Path],
    is_source: &dyn Fn(&Path) -> bool,
) -> Result<Vec<Item>, Error> {
    let mut intake = Intake {
        is_source,
        apart: apart
            .iter()
            .filter_map(|it| it.canonicalize().ok())
            .collect(),
        items: Vec::new(),
        spent: [0; 3],
    };
    let unreadable = |cause| Error::Unreadable(class.into(), cause);
    let real = class.canonicalize().map_err(unreadable)?;
    let is_read = match real.is_dir() {
        true => intake.folder(&real, &[])?,
        false => real.is_file() && intake.zip(File::open(class).map_err(unreadable)?, &[], 1)?,
    };
    if !is_read {
        return Err(Error::NotAClass(class.into()));
    }
    intake.items.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(intake.items)
}

struct Intake<'a> {
    is_source: &'a dyn Fn(&Path) -> bool,
    apart: Vec<PathBuf>,
    items: Vec<Item>,
    /// Of the first three [`Limit`]s.
    spent: [u64; 3],
}

impl Intake<'_> {
    /// Whether it could be listed.
    fn folder(&mut self, folder: &Path, path: &[String]) -> Result<bool, Error> {
        let Ok(entries) = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>)
        else {
            return Ok(false);
        };
        self.spend(Limit::Entries, entries.len() as u64)?;
        let names = Vec::from_iter(entries.iter().map(|it| it.file_name().into_encoded_bytes()));
        for (entry, name) in entries.iter().zip(maze_text::decode_names(&names)) {
            let (real, path) = (entry.path(), [path, &[name]].concat());
            if is_litter(&path) || self.apart.contains(&real) {
                continue;
            }
            let content = match entry.metadata() {
                Ok(it) if it.is_dir() => opened(self.folder(&real, &path)?),
                Ok(it) if !it.is_file() => Content::Skipped(Skip::Leaves),
                found => match found.and_then(|it| Ok((File::open(&real)?, it.len()))) {
                    Ok((file, size)) => self.file(&path, size, file, 0)?,
                    Err(_) => Content::Skipped(Skip::Unreadable),
                },
            };
            self.items.push(Item { path, content });
        }
        Ok(true)
    }

    /// Whether it could be opened. It is the last of `depth` zips.
    fn zip(&mut self, file: File, path: &[String], depth: usize) -> Result<bool, Error> {
        let Ok(mut archive) = ZipArchive::new(BufReader::new(file)) else {
            return Ok(false);
        };
        self.spend(Limit::Entries, archive.len() as u64)?;
        let count = archive.len();
        let raw_name = |at| archive.by_index_raw(at).map(|it| it.name_raw().to_vec());
        let Ok(names) = (0..count).map(raw_name).collect::<Result<Vec<_>, _>>() else {
            return Ok(false);
        };
        for (index, name) in maze_text::decode_names(&names).into_iter().enumerate() {
            let parts = name.split(['/', '\\']).filter(|it| !["", "."].contains(it));
            let parts = Vec::from_iter(parts.map(String::from));
            let is_rooted = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
            let leaves = is_rooted || parts.iter().any(|it| it == "..");
            let path = [path, &if leaves { vec![name.clone()] } else { parts }].concat();
            let content = match archive.by_index(index) {
                _ if leaves => Content::Skipped(Skip::Leaves),
                _ if is_litter(&path) || path.is_empty() => continue,
                Ok(entry) if entry.is_dir() => Content::Folder,
                Ok(entry) if entry.is_symlink() => Content::Skipped(Skip::Leaves),
                Ok(entry) => self.file(&path, entry.size(), entry, depth)?,
                Err(_) => Content::Skipped(Skip::Unreadable),
            };
            self.items.push(Item { path, content });
        }
        Ok(true)
    }

    /// No more is read than the `size` that the file claims.
    fn file(
        &mut self,
        path: &[String],
        size: u64,
        file: impl Read,
        depth: usize,
    ) -> Result<Content, Error> {
        let name = Path::new(path.last().map_or("", String::as_str));
        let ending = name
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let is_code = (self.is_source)(name) || HEADERS.contains(&&*ending);
        let most_mib = match &*ending {
            "zip" if depth == Skip::DEEPEST => return Ok(Content::Skipped(Skip::TooDeep)),
            "zip" => 1024,
            "docx" => 64,
            "rar" | "7z" | "gz" | "tar" | "doc" | "pdf" | "wps" => {
                return Ok(Content::Skipped(Skip::Format));
            }
            _ if is_code || ["txt", "md"].contains(&&*ending) => 4,
            _ => return Ok(Content::Other),
        };
        if size > most_mib * MIB {
            return Ok(Content::Skipped(Skip::TooLarge(most_mib)));
        }
        self.spend(Limit::Unpacked, size)?;
        let mut file = file.take(size + 1);
        if ending == "zip" {
            let no_room = |cause| Error::Unreadable(std::env::temp_dir(), cause);
            let mut copy = tempfile::tempfile().map_err(no_room)?;
            return match io::copy(&mut file, &mut copy) {
                Err(cause) if cause.kind() == io::ErrorKind::StorageFull => Err(no_room(cause)),
                copied => Ok(opened(
                    copied.ok() == Some(size) && self.zip(copy, path, depth + 1)?,
                )),
            };
        }
        let mut bytes = Vec::new();
        let content = match &*ending {
            _ if file.read_to_end(&mut bytes).ok() != Some(size as usize) => None,
            _ if is_code => Some(Content::Code(bytes)),
            "docx" => document::text_of_docx(&bytes).map(Content::Document),
            _ => maze_text::decode_owned(bytes).ok().map(Content::Document),
        };
        let kept = match &content {
            Some(Content::Document(text)) => text.len() as u64,
            _ => size * u64::from(is_code),
        };
        self.spend(Limit::Kept, kept)?;
        Ok(content.unwrap_or(Content::Skipped(Skip::Unreadable)))
    }

    fn spend(&mut self, limit: Limit, amount: u64) -> Result<(), Error> {
        let (spent, unit) = (
            &mut self.spent[limit as usize],
            if limit == Limit::Entries { 1 } else { MIB },
        );
        *spent += amount;
        (*spent <= limit.most() * unit)
            .then_some(())
            .ok_or(Error::Beyond(limit))
    }
}

fn opened(is_opened: bool) -> Content {
    if is_opened {
        Content::Folder
    } else {
        Content::Skipped(Skip::Unreadable)
    }
}

fn is_litter(path: &[String]) -> bool {
    (path.iter()).any(|part| part == "venv" || LITTER.iter().any(|it| part.starts_with(it)))
}
