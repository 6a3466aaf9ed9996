//! A maze with its path, and with the verdict on someone's answer.

use std::sync::Arc;

use maze_contest::{Answer, MazeProblem, Puzzle};
use maze_grading::{Report, Verdict, answer};
use maze_pictures::Scene;
use maze_report::text;
use maze_solvers::{Order, Path};

use crate::exit::{Refusal, Result};

pub struct Shown<'a> {
    puzzle: &'a Puzzle,
    order: Order,
    pub right: Option<Path>,
    report: Option<Report>,
}

impl<'a> Shown<'a> {
    pub fn new(
        problem: &Arc<MazeProblem>,
        puzzle: &'a Puzzle,
        answer: Option<&str>,
    ) -> Result<Self> {
        let judge =
            |text| answer::for_maze("", problem, vec![puzzle.clone()], Answer::Pasted(text));
        let order = problem.rules.order;
        Ok(Self {
            puzzle,
            order,
            right: puzzle.shortest(order),
            report: answer.map(judge).transpose()?,
        })
    }

    /// The verdict in a line, which begins with its `label`.
    pub fn verdict(&self, label: fn(Verdict) -> String) -> Option<String> {
        let report = self.report.as_ref()?;
        let case = report.cases.first()?;
        Some(text::verdict_line(report, case, label(case.verdict())))
    }

    pub fn scene(&self) -> Scene<'_> {
        let failure = self
            .report
            .as_ref()
            .and_then(|it| maze_report::scene(it.cases.first()?));
        failure.unwrap_or(Scene {
            maze: &self.puzzle.maze,
            ends: self.puzzle.ends,
            right: self.right.as_ref(),
            answer: None,
            spot: None,
        })
    }

    pub fn lesson(&self, title: &str) -> Result<String> {
        let (Puzzle { maze, ends }, scene, verdict) =
            (self.puzzle, self.scene(), self.verdict(Verdict::label));
        let answer = verdict.as_deref().map(|verdict| (&scene, verdict));
        maze_pictures::lesson(maze, *ends, self.order, title, answer)
            .map_err(|it| Refusal::new(it.say()))
    }
}
