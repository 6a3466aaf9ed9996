//! `judge check`

use std::path::{Path, PathBuf};

use clap::Args;
use maze_cases::{Loader, files, longest_answer};
use maze_contest::{Answer, Case, Puzzle};
use maze_grading::{Report, Setter, answer};
use maze_report::{
    say::{files::name, results},
    text,
};
use maze_words::say;

use crate::{
    consent,
    exit::{Result, Status, refuse},
    options::{ReadingOptions, ReportOptions, load_beyond_doubt},
    terminal,
};

#[derive(Args)]
pub struct Check {
    maze: Option<PathBuf>,
    #[arg(value_name = "ANSWER", conflicts_with = "answer")]
    answer_file: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
    #[command(flatten)]
    reading: ReadingOptions,
    #[command(flatten)]
    report: ReportOptions,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        let report = match &self.maze {
            Some(maze) => self.against_maze(maze)?,
            None => self.against_published()?,
        };
        results::notes(&report).iter().for_each(terminal::note);
        let program = self.answer_file.as_deref().map_or("answer".into(), name);
        let reports = [Report { program, ..report }.into()];
        (self.report).publish(&reports, || text::answer(&reports[0], terminal::width()))
    }

    fn against_maze(&self, maze: &Path) -> Result<Report> {
        if self.answer.is_none()
            && [maze, self.answer_path()]
                .into_iter()
                .all(files::is_standard_stream)
        {
            refuse!(check_both_piped);
        }
        refuse_answer_as_file(maze, "judge check")?;
        refuse_answer_as_file(self.answer_path(), "judge check MAZE")?;
        let loader = match self.reading.loader_for(maze)? {
            Loader::Mazes(loader) => loader,
            Loader::Text(problem) => {
                let case = Setter::new(problem, &consent::hire)?.case_in(maze)?;
                let (name, text) = (name(maze), self.text(&[])?);
                return Ok(answer::for_case(
                    Case { name, ..case },
                    self.as_answer(&text),
                ));
            }
        };
        let input = load_beyond_doubt(&loader, maze)?;
        let text = self.text(&input)?;
        Ok(answer::for_maze(
            &name(maze),
            &loader.problem,
            input,
            self.as_answer(&text),
        )?)
    }

    fn against_published(&self) -> Result<Report> {
        let problem = self.reading.choices().problem_or_default()?;
        let text = self.text(&[])?;
        if self.answer.is_none() && text.trim().is_empty() {
            refuse!(check_nothing);
        }
        let Some(report) = problem
            .maze()
            .and_then(|it| answer::for_published(it, self.as_answer(&text)))
        else {
            refuse!(check_unpublished, id = problem.id());
        };
        if report.failed() > 0 {
            terminal::note(say!(check_with_maze));
        }
        Ok(report)
    }

    fn answer_path(&self) -> &Path {
        self.answer_file.as_deref().unwrap_or("-".as_ref())
    }

    fn text(&self, input: &[Puzzle]) -> Result<String> {
        if let Some(text) = &self.answer {
            return Ok(text.clone());
        }
        terminal::prompt_for(self.answer_path());
        Ok(files::read_text(self.answer_path(), longest_answer(input))?)
    }

    /// With a problem named, what is piped or in a file is a program's output.
    fn as_answer<'a>(&self, text: &'a str) -> Answer<'a> {
        match self.reading.problem.is_some() && self.answer.is_none() {
            true => Answer::Printed(text),
            false => Answer::Pasted(text),
        }
    }
}

fn refuse_answer_as_file(path: &Path, command: &str) -> Result<()> {
    let word = path.to_string_lossy();
    if word.parse::<maze_solvers::Path>().is_ok() && !path.exists() {
        refuse!(check_answer_as_file, word, command);
    }
    Ok(())
}
