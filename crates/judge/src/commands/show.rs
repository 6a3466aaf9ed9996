//! `judge show`

use std::path::PathBuf;

use clap::Args;
use maze_cases::{Loader, files};
use maze_contest::{Answer, Problem};
use maze_grading::{Setter, Verdict, answer};
use maze_pictures::Tiles;
use maze_report::text;
use maze_solvers::Size;
use maze_words::say;

use crate::{
    consent,
    exit::{Result, Status, refuse},
    options::ReadingOptions,
    showing::Shown,
    terminal,
};

/// A terminal scrolls, so a picture may be taller than the window.
const LINES: usize = 110;

#[derive(Args)]
pub struct Show {
    #[arg(default_value = "-")]
    maze: PathBuf,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingOptions,
}

impl Show {
    pub fn run(self) -> Result<Status> {
        let loader = match self.reading.loader_for(&self.maze)? {
            Loader::Text(problem) if problem.inputs().grids().is_some() => {
                return self.show_grid(problem);
            }
            other => other.into_mazes()?,
        };
        let (input, doubt) = loader.load_with_doubt(&self.maze)?;
        if let count @ 2.. = input.len() {
            terminal::note(say!(show_first_of, count));
        }
        if let Some(doubt) = doubt {
            terminal::note(terminal::with_remedy(&doubt.into()));
        }
        let puzzle = &input[0];
        let shown = Shown::new(&loader.problem, puzzle, self.answer.as_deref())?;
        if let Some(path) = &self.svg {
            let verdict = shown.verdict(Verdict::label);
            terminal::save_markup(path, &shown.scene().svg(verdict.as_deref()))?;
        }
        if let Some(path) = &self.html {
            let name = self
                .maze
                .file_name()
                .filter(|_| !files::is_standard_stream(&self.maze));
            let title = name.map_or(say!(show_untitled).into(), |name| name.to_string_lossy());
            terminal::save_markup(path, &shown.lesson(&title)?)?;
        }
        if self.svg.is_none() && self.html.is_none() {
            let caption = shown
                .verdict(text::label)
                .unwrap_or_else(|| match &shown.right {
                    Some(path) => say!(show_length, moves = path.len()),
                    None if puzzle.maze.is_open(puzzle.ends.start) => say!(show_no_path),
                    None => say!(show_walled_start),
                });
            let picture = shown.scene().terminal(Size::new(LINES, terminal::width()));
            terminal::print(&format!("{picture}{caption}\n"))?;
        }
        Ok(Status::Right)
    }

    fn show_grid(&self, problem: Problem) -> Result<Status> {
        if self.html.is_some() {
            refuse!(show_no_lesson, id = problem.id());
        }
        let case = Setter::new(problem, &consent::hire)?.case_in(&self.maze)?;
        let (problem, input) = case.grids().expect("its problem is of grids");
        if let count @ 2.. = input.boards.len() {
            terminal::note(say!(show_first_of, count));
        }
        let tiles = Tiles(problem.picture(input));
        let report = (self.answer.as_deref()).map(|it| answer::for_case(case, Answer::Pasted(it)));
        let verdict =
            report.map(|it| text::verdict_line(&it, &it.cases[0], it.cases[0].verdict().label()));
        match &self.svg {
            Some(path) => terminal::save_markup(path, &tiles.svg(verdict.as_deref()))?,
            None => {
                let picture = tiles.terminal(Size::new(LINES, terminal::width()));
                terminal::print(&(picture + &verdict.map(|it| it + "\n").unwrap_or_default()))?;
            }
        }
        Ok(Status::Right)
    }
}
