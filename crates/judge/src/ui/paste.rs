//! A maze and an answer that were pasted into the page.

use std::{path::Path, sync::Arc};

use maze_cases::{Choices, Loader};
use maze_contest::{Answer, Case, MazeProblem, Problem, Puzzle};
use maze_grading::{Setter, answer};
use maze_pictures::Tiles;
use maze_report::html;
use maze_words::say;

use crate::{
    exit::{Result, refuse},
    showing::Shown,
};

pub struct Paste {
    input: Input,
    answer: Option<String>,
}

enum Input {
    /// The answer is to be compared with the published one.
    Missing(Problem),
    Mazes(Arc<MazeProblem>, Vec<Puzzle>),
    Grids(Case),
}

impl Paste {
    /// Under the default problem a maze may have any size and form, as in `judge check`.
    pub fn new(problem: Problem, maze: &str, answer: &str) -> Result<Self> {
        let (name, choices) = (say!(ui_pasted_maze), Choices::default());
        let is_default = choices.problem_or_default()? == problem;
        let input = match Loader::new(&choices, Some(problem.clone()).filter(|_| !is_default))? {
            _ if maze.trim().is_empty() => Input::Missing(problem),
            Loader::Mazes(loader) => match loader.load_text(Path::new(&name), maze)? {
                (_, Some(doubt)) => return Err(doubt.into()),
                (input, None) => Input::Mazes(loader.problem, input),
            },
            Loader::Text(problem) => {
                Input::Grids(Setter::without_programs(&problem).case(&name, maze.into())?)
            }
        };
        let answer = Some(answer.to_owned()).filter(|it| !it.trim().is_empty());
        Ok(Self { input, answer })
    }

    /// The verdict or, without an answer, the right one. The maze is drawn.
    pub fn checked(self) -> Result<String> {
        let given = self.answer.as_deref().map(Answer::Pasted);
        let (case, picture) = match self.input {
            Input::Missing(problem) => {
                let published = problem
                    .maze()
                    .zip(given)
                    .and_then(|it| answer::for_published(it.0, it.1));
                let Some(report) = published else {
                    refuse!(ui_no_maze);
                };
                return Ok(html::answer(Some(&report), "", ""));
            }
            Input::Mazes(problem, input) => {
                let picture = Shown::new(&problem, &input[0], None)?.scene().svg(None);
                let solved =
                    maze_contest::Solved::new(&problem, input).map_err(maze_cases::Error::from)?;
                (solved.into_case("", String::new()), picture)
            }
            Input::Grids(case) => {
                let picture = case
                    .grids()
                    .map(|(problem, input)| Tiles(problem.picture(input)).svg(None));
                (case, picture.unwrap_or_default())
            }
        };
        let right = case.answer();
        let report = given.map(|it| answer::for_case(case, it));
        Ok(html::answer(report.as_ref(), &right, &picture))
    }

    pub fn lesson(self) -> Result<String> {
        match &self.input {
            Input::Missing(_) => refuse!(ui_no_maze),
            Input::Grids(case) => refuse!(show_no_lesson, id = case.problem().id()),
            Input::Mazes(problem, input) => {
                Shown::new(problem, &input[0], self.answer.as_deref())?.lesson(&say!(show_untitled))
            }
        }
    }
}
