//! A row for each program, for spreadsheets.

use std::io::{self, Write};

use crate::{escape::inert_line, judged::Judged};

/// Writes a header and the rows.
pub fn write(out: &mut dyn Write, reports: &[Judged]) -> io::Result<()> {
    let mut table = table();
    table.write_record([
        "program",
        "result",
        "score",
        "passed",
        "failed",
        "skipped",
        "diagnosis",
    ])?;
    for report in reports {
        table.write_record([
            as_text(&report.program),
            report.standing().code().into(),
            // A percentage, since `3/10` would be shown as a date.
            report.score().map(|it| it.to_string()).unwrap_or_default(),
            report.passed().to_string(),
            report.failed().to_string(),
            report.skipped.len().to_string(),
            as_text(&report.gist()),
        ])?;
    }
    out.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}

/// Without a byte order mark, Excel reads UTF-8 in the system's code page.
pub(crate) fn table() -> ::csv::Writer<Vec<u8>> {
    (::csv::WriterBuilder::new().terminator(::csv::Terminator::CRLF))
        .from_writer(Vec::from("\u{feff}"))
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
pub(crate) fn as_text(text: &str) -> String {
    let text = inert_line(text);
    let is_formula = (text.trim_start()).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}
