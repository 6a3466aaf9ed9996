//! A class's marks: as a workbook, as CSV, as the class's page and as each student's.

mod mark;
mod pages;
mod tables;

pub use mark::{Mark, Unmarked};

use crate::{Judged, escape::inert_line};

/// The marks of a class.
#[derive(Debug, Default)]
pub struct Sheet {
    /// The title of its problem.
    pub problem: String,
    /// One for each student.
    pub rows: Vec<Row>,
    /// A sentence on each file that is nobody's.
    pub strays: Vec<String>,
}

/// One student.
#[derive(Debug, Default)]
pub struct Row {
    /// Their id, if it is known.
    pub id: String,
    /// Their name, if it is known.
    pub name: String,
    /// What came of their work.
    pub mark: Mark,
    /// Sentences for the teacher alone. They may name other students.
    pub remarks: Vec<String>,
}

impl Row {
    /// The id and the name, on one line.
    pub fn who(&self) -> String {
        inert_line(format!("{} {}", self.id, self.name).trim()).into()
    }
}

impl Sheet {
    /// A row for each program, named without the folders that all are in.
    pub fn of_programs(reports: &[Judged]) -> Self {
        let first = reports.first().map_or("", |it| &it.program);
        let ends = first
            .match_indices(std::path::is_separator)
            .map(|it| it.0 + 1);
        let is_shared = |&end: &usize| {
            reports
                .iter()
                .all(|it| it.program.starts_with(&first[..end]))
        };
        let shared = ends.take_while(is_shared).last().unwrap_or(0);
        let row = |report: &Judged| Row {
            name: report.program[shared..].into(),
            mark: Mark::of(report),
            ..Row::default()
        };
        Self {
            problem: reports
                .first()
                .and_then(|it| it.problem.clone())
                .unwrap_or_default(),
            rows: reports.iter().map(row).collect(),
            strays: Vec::new(),
        }
    }
}
