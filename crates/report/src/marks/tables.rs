//! The marks for a spreadsheet.

use std::io;

use maze_contest::Group;
use maze_words::say;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use super::{Row, Sheet};
use crate::{csv, escape::inert_line};

/// Excel takes some 32,000 characters in a cell, and nobody reads a tenth of them.
const LONGEST_TEXT: usize = 3000;

enum Value {
    Text(String),
    Number(Option<usize>),
}

/// Each column's key, which is the same in every language, and its width in the workbook.
fn columns() -> impl Iterator<Item = (&'static str, u16)> {
    let first = [
        ("id", 15),
        ("name", 12),
        ("score", 8),
        ("result", 22),
        ("lenient-score", 16),
    ];
    let last = [("line", 8), ("cause", 70), ("program", 28), ("notes", 70)];
    first
        .into_iter()
        .chain(Group::ALL.map(|it| (it.1, 11)))
        .chain(last)
}

/// The values under [`columns`].
fn values(row: &Row, result: &str) -> Vec<Value> {
    let text = |it: &str| Value::Text(inert_line(it).chars().take(LONGEST_TEXT).collect());
    let mark = &row.mark;
    let notes = (row.remarks.iter().chain(&mark.notes).cloned())
        .reduce(|first, second| say!(two_clauses, first, second));
    let first = [
        text(&row.id),
        text(&row.name),
        Value::Number(mark.score),
        text(result),
        Value::Number(mark.lenient),
    ];
    let last = [
        Value::Number(mark.line),
        text(&mark.cause),
        text(&mark.program),
        text(&notes.unwrap_or_default()),
    ];
    first
        .into_iter()
        .chain(mark.groups.map(Value::Number))
        .chain(last)
        .collect()
}

impl Sheet {
    /// CSV, with keys and results that are the same in every language.
    pub fn csv(&self) -> io::Result<Vec<u8>> {
        let mut table = csv::table();
        table.write_record(columns().map(|it| it.0))?;
        for row in &self.rows {
            table.write_record(values(row, &row.mark.result).into_iter().map(
                |value| match value {
                    Value::Text(text) => csv::as_text(&text),
                    Value::Number(number) => number.map(|it| it.to_string()).unwrap_or_default(),
                },
            ))?;
        }
        table.into_inner().map_err(|error| error.into_error())
    }

    /// An Excel workbook. The same marks give the same bytes.
    pub fn workbook(&self) -> io::Result<Vec<u8>> {
        self.build_workbook().map_err(io::Error::other)
    }

    fn build_workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut book = Workbook::new();
        book.set_properties(
            &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
        );
        let sheet = book.add_worksheet().set_name(say!(class_marks))?;
        // An id stays text even when it is edited.
        let (bold, as_text) = (Format::new().set_bold(), Format::new().set_num_format("@"));
        for (col, (key, width)) in (0..).zip(columns()) {
            sheet.write_string_with_format(0, col, say!(class_column, key), &bold)?;
            sheet.set_column_width(col, width)?;
        }
        for (line, row) in (1..).zip(&self.rows) {
            for (col, value) in (0..).zip(values(row, &row.mark.in_words)) {
                match value {
                    Value::Text(text) if col == 0 => {
                        sheet.write_string_with_format(line, col, text, &as_text)?
                    }
                    Value::Text(text) => sheet.write_string(line, col, text)?,
                    Value::Number(Some(number)) => sheet.write_number(line, col, number as f64)?,
                    Value::Number(None) => continue,
                };
            }
        }
        sheet.set_freeze_panes(1, 2)?;
        sheet.autofilter(0, 0, self.rows.len() as u32, columns().count() as u16 - 1)?;
        book.save_to_buffer()
    }
}
