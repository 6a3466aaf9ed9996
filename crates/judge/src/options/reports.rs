//! How results are printed.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::{Args, ValueEnum};
use maze_cases::{Error, files};
use maze_report::{Judged, csv, html, json, junit, say::files::name};
use maze_words::say;

use crate::{
    exit::{Result, Status},
    terminal,
};

#[derive(Args)]
#[command(next_help_heading = "reports")]
pub struct ReportOptions {
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    force: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Junit,
    Csv,
}

impl ReportOptions {
    /// Whether the text for people goes to standard output.
    pub fn is_text_on_screen(&self) -> bool {
        self.format == Format::Text && self.output.is_none()
    }

    /// Whether nothing is asked for but that.
    pub fn is_text_alone(&self) -> bool {
        self.is_text_on_screen() && self.html.is_none()
    }

    /// Gives out `reports` as asked, with `text` as the form for people, and returns their worst status.
    pub fn publish(&self, reports: &[Judged], text: impl FnOnce() -> String) -> Result<Status> {
        if self.is_text_on_screen() {
            terminal::print(&text())?;
        } else {
            let write = |out: &mut dyn Write| match self.format {
                Format::Text => write!(out, "{}", anstream::adapter::strip_str(&text())),
                Format::Json => json::write(out, reports),
                Format::Junit => junit::write(out, reports),
                Format::Csv => csv::write(out, reports),
            };
            match self
                .output
                .as_deref()
                .filter(|it| !files::is_standard_stream(it))
            {
                Some(path) => self.save(path, write)?,
                None => terminal::print_raw(write)?,
            }
        }
        if let Some(path) = &self.html {
            terminal::save_markup(path, &html::page(reports))?;
        }
        Ok(reports
            .iter()
            .map(|it| Status::of(it))
            .max()
            .unwrap_or(Status::Trouble))
    }

    /// An earlier report for machines is replaced. Text cannot be told from a file of the user's.
    fn save(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let mut content = Vec::new();
        write(&mut content).map_err(|cause| Error::Write(path.into(), cause))?;
        let is_report = |head: &[u8]| {
            let starts = [
                "{\"program\":",
                "\u{feff}program,result,score,passed,failed,skipped,diagnosis\r\n",
            ];
            let head = String::from_utf8_lossy(head);
            starts.iter().any(|it| head.starts_with(it))
                || head.starts_with("<?xml") && head.contains("<testsuites")
        };
        match files::replace_if(path, &content, is_report) {
            Err(Error::WouldOverwrite(_)) => files::create(path, &content, self.force),
            other => other,
        }?;
        terminal::note(say!(wrote_file, name = name(path)));
        Ok(())
    }
}
