//! A class that was dropped on the page.

use std::io::{self, Cursor, Write};

use maze_cases::files;
use maze_contest::Problem;
use maze_grading::{Setter, Suite, Trouble};
use maze_report::marks::Sheet;
use maze_runner::{Runner, Scratch};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    class::{self, Desk, Marking},
    exit::Result,
    judging::Explain,
};

/// What was sent, in a folder of its own.
pub struct Upload {
    folder: Scratch,
    has_roster: bool,
    problem: Problem,
    explain: Explain,
}

impl Upload {
    pub fn new(problem: Problem, roster: &[u8], class: &[u8], shows_fix: bool) -> Result<Self> {
        let folder = Scratch::new().map_err(|it| Trouble::Run(it.into()))?;
        files::create(&folder.path().join("roster"), roster, false)?;
        files::create(&folder.path().join("class.zip"), class, false)?;
        Ok(Self {
            folder,
            has_roster: !roster.is_empty(),
            problem,
            explain: if shows_fix {
                Explain::Fix
            } else {
                Explain::Line
            },
        })
    }

    /// `desk` holds the marks of earlier uploads. `on_progress` is told how many students are done, of how many.
    pub fn graded(
        self,
        runner: &Runner,
        desk: &Desk,
        on_progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Sheet> {
        let [roster, zip] = ["roster", "class.zip"].map(|it| self.folder.path().join(it));
        let class = class::read(
            &zip,
            self.has_roster.then_some(&*roster),
            self.folder.path(),
            runner,
        )?;
        let suite = Suite::built_in(&Setter::without_programs(&self.problem))?;
        let total = class.students.len();
        on_progress(0, total);
        Marking::new(runner, &suite, self.explain, desk, "")
            .sheet(&class, &|done, _| on_progress(done, total))
    }
}

/// What `judge grade` would write, as a zip.
pub fn zipped(sheet: &Sheet) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in Desk::files(sheet) {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(&content?)?;
    }
    Ok(archive.finish()?.into_inner())
}
