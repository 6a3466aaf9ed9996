//! A table with a row for each of many programs.

use maze_grading::{Report, Standing};
use maze_words::say;
use unicode_width::UnicodeWidthStr;

use crate::{
    escape::inert_line,
    judged::Judged,
    style::{BAD, GOOD, NOTICE, STRONG, padded, styled},
};

/// A row for each program, and a summary that ends in `next`.
pub fn table(reports: &[Judged], next: &str) -> String {
    let header = [
        say!(column_program),
        say!(column_score),
        say!(column_result),
        say!(column_diagnosis),
    ];
    let row = |report: &Judged| {
        let style = match report.standing() {
            Standing::Pass => GOOD,
            Standing::Format | Standing::Pasted => NOTICE,
            _ => BAD,
        };
        let cells = [
            inert_line(&report.program).into(),
            fraction(report),
            report.standing().code().into(),
            inert_line(&report.gist()).into(),
        ];
        (style, cells)
    };
    let rows = Vec::from_iter(
        [(STRONG, header)]
            .into_iter()
            .chain(reports.iter().map(row)),
    );
    let widths = [0, 1, 2].map(|at| {
        rows.iter()
            .map(|(_, row)| row[at].width())
            .max()
            .unwrap_or(0)
    });

    let mut text = String::new();
    for (style, [program, score, result, diagnosis]) in &rows {
        let (program, result) = (padded(program, widths[0]), padded(result, widths[2]));
        let score = padded("", widths[1] - score.width()) + score;
        let line = match diagnosis.is_empty() {
            true => format!("{program}  {score}  {}", styled(*style, result.trim_end())),
            false => format!(
                "{program}  {score}  {}  {diagnosis}",
                styled(*style, result)
            ),
        };
        text += &(line + "\n");
    }
    let passed = reports
        .iter()
        .filter(|it| it.standing() == Standing::Pass)
        .count();
    let first = say!(text_passed_all, passed, count = reports.len());
    format!("{text}\n{}\n", say!(two_sentences, first, second = next))
}

/// The cases passed out of all, where there is a score.
pub fn fraction(report: &Report) -> String {
    match report.score() {
        Some(_) => format!("{}/{}", report.passed(), report.total()),
        None => "-".into(),
    }
}
