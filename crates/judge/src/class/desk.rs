//! The folder of a class's results. It remembers marks, and which of its files are as we wrote them.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use maze_cases::Error;
use maze_report::marks::{Mark, Sheet};
use maze_runner::Digest;

use super::file_name;
use crate::exit::{Result, refuse};

/// Holds a file for each mark, and an empty one named after the content of each file that we wrote.
const MEMORY: &str = ".judge";
const FEEDBACK: &str = "feedback";

pub struct Desk {
    folder: PathBuf,
    _lock: File,
}

impl Desk {
    pub fn open(folder: &Path) -> Result<Self> {
        let (memory, cannot) = (folder.join(MEMORY), |cause| {
            Error::Write(folder.into(), cause)
        });
        fs::create_dir_all(&memory).map_err(cannot)?;
        let lock = File::create(memory.join("lock")).map_err(cannot)?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            refuse!(grade_in_use, name = maze_report::say::files::name(folder));
        }
        let folder = folder.into();
        Ok(Self {
            folder,
            _lock: lock,
        })
    }

    pub fn recall(&self, key: &Digest) -> Option<Mark> {
        serde_json::from_slice(&fs::read(self.memory(key, "json")).ok()?).ok()
    }

    pub fn keep(&self, key: &Digest, mark: &Mark) -> Result<()> {
        let (path, json) = (
            self.memory(key, "json"),
            serde_json::to_vec(mark).map_err(io::Error::from),
        );
        Ok(json
            .and_then(|it| fs::write(&path, it))
            .map_err(|cause| Error::Write(path, cause))?)
    }

    /// Each file of the results, by its path within the folder, with `/`.
    pub fn files(sheet: &Sheet) -> impl Iterator<Item = (String, io::Result<Vec<u8>>)> {
        let mut taken = HashSet::new();
        let pages = sheet.rows.iter().map(move |row| {
            let stem = file_name(&row.who().replace(' ', "_"));
            let numbered = (1..).map(|number| {
                if number == 1 {
                    stem.clone()
                } else {
                    format!("{stem}-{number}")
                }
            });
            let stem = { numbered }
                .find(|it| taken.insert(it.to_lowercase()))
                .unwrap_or_default();
            (
                format!("{FEEDBACK}/{stem}.html"),
                Ok(sheet.page_of(row).into()),
            )
        });
        let whole = [
            ("grades.csv", sheet.csv()),
            ("grades.xlsx", sheet.workbook()),
            ("report.html", Ok(sheet.page().into())),
        ];
        whole
            .into_iter()
            .map(|(name, content)| (name.into(), content))
            .chain(pages)
    }

    /// Writes the results. Returns each file that the teacher has edited, with the one written beside it.
    pub fn publish(&self, sheet: &Sheet) -> Result<Vec<(PathBuf, PathBuf)>> {
        let (mut beside, mut written) = (Vec::new(), HashSet::new());
        for (name, content) in Self::files(sheet) {
            let path = self.folder.join(name);
            let place = content.and_then(|it| self.write(&path, &it));
            let place = place.map_err(|cause| Error::Write(path.clone(), cause))?;
            beside.extend((place != path).then(|| (path, place.clone())));
            written.insert(place);
        }
        // The page of a student who has gone, or was renamed, must not be handed out.
        let pages = fs::read_dir(self.folder.join(FEEDBACK))
            .into_iter()
            .flatten()
            .flatten();
        for page in pages
            .map(|it| it.path())
            .filter(|it| !written.contains(it) && self.is_ours(it))
        {
            fs::remove_file(page).ok();
        }
        Ok(beside)
    }

    /// Writes to `path` or, if that is not ours, to the first of `NAME-new`, `NAME-new-new`… that is.
    fn write(&self, path: &Path, content: &[u8]) -> io::Result<PathBuf> {
        File::create(self.memory(&Digest::of(&content), "written"))?;
        let mut place = path.to_owned();
        while place.symlink_metadata().is_ok() && !self.is_ours(&place) {
            let (stem, ending) = (
                place.file_stem().unwrap_or_default(),
                path.extension().unwrap_or_default(),
            );
            place.set_file_name(format!("{}-new.{}", stem.display(), ending.display()));
        }
        if fs::read(&place).ok().as_deref() != Some(content) {
            let draft = self.folder.join(MEMORY).join("draft");
            File::create(&draft)?.write_all(content)?;
            fs::create_dir_all(place.parent().unwrap_or(&self.folder))?;
            fs::rename(draft, &place)?;
        }
        Ok(place)
    }

    fn is_ours(&self, path: &Path) -> bool {
        path.is_file()
            && fs::read(path).is_ok_and(|it| self.memory(&Digest::of(&&it[..]), "written").exists())
    }

    fn memory(&self, key: &Digest, ending: &str) -> PathBuf {
        self.folder.join(MEMORY).join(format!("{key}.{ending}"))
    }
}
