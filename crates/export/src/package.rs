//! An export in memory.

use crate::{case_files::CaseFiles, contents::Contents, error::Error, note::Note};

pub const MIB: u64 = 1 << 20;

/// The files of an export.
#[derive(Debug, Default)]
pub struct Package {
    /// Paths, with `/` between their parts, and what they hold.
    pub files: Vec<(String, String)>,
    /// How many cases those hold, besides a sample.
    pub case_count: usize,
    /// What the user must know, or do on the other judge.
    pub notes: Vec<Note>,
    /// The most MiB that the other judge takes, unpacked and as a zip.
    pub(crate) most_mib: Option<[u64; 2]>,
}

impl Package {
    pub(crate) fn add(&mut self, path: impl Into<String>, text: String) {
        self.files.push((path.into(), text));
    }

    pub(crate) fn add_case(&mut self, stem: &str, answer_extension: &str, case: CaseFiles) {
        self.add(format!("{stem}.in"), case.input);
        self.add(format!("{stem}.{answer_extension}"), case.answer);
        self.case_count += 1;
    }

    /// Adds the solution where the package is of use without one.
    pub(crate) fn offer_solution(
        &mut self,
        folder: &str,
        cpp_name: &str,
        contents: &Contents,
    ) -> Result<(), Error> {
        let path = |name: &str| format!("{folder}/{name}");
        match contents.solution() {
            Ok(source) if source.extension == "cpp" => self.add(path(cpp_name), source.text),
            Ok(source) => self.add(path(&source.file_name("solution")), source.text),
            Err(Error::NoSolution(case)) => self.notes.push(Note::SolutionLeftOut {
                path: path(cpp_name),
                case,
            }),
            Err(Error::NoReference) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// A name with one run of digits, which is what Luogu and Hydro find cases by.
pub fn numbered_stem(index: usize) -> String {
    format!("maze{:03}", index + 1)
}
