//! `judge problems`

use clap::Args;
use maze_cases::{Error, problem_file};
use maze_contest::{Problem, general::Inputs, grid::Shape};
use maze_grading::Setter;
use maze_report::{
    escape::inert,
    say::problem as words,
    style::{STRONG, indented, padded, styled},
};
use maze_words::say;

use crate::{
    consent,
    exit::{Result, Status},
    terminal,
};

#[derive(Args)]
pub struct Problems {
    #[arg(value_name = "ID|FILE|WORD")]
    problem: Option<String>,
    #[arg(long, requires = "problem")]
    toml: bool,
}

impl Problems {
    pub fn run(self) -> Result<Status> {
        let word = self.problem.as_deref().unwrap_or_default();
        let text = match self.problem.as_deref().map(problem_file::load) {
            Some(Ok(problem)) if self.toml => problem.to_toml(),
            Some(Ok(problem)) => describe(problem)?,
            None => Problem::builtins().map(row).collect(),
            Some(Err(Error::UnknownProblem(_)))
                if !self.toml && !words::matching(word).is_empty() =>
            {
                words::matching(word).into_iter().map(row).collect()
            }
            Some(Err(error)) => return Err(error.into()),
        };
        terminal::print(&text)?;
        Ok(Status::Right)
    }
}

fn row(problem: Problem) -> String {
    let is_fixed = problem.maze().is_some_and(|it| it.fixed_size().is_some());
    let size = match problem.inputs().grids().map(|it| it.max_shape()) {
        Some(Shape {
            layers: layers @ 2..,
            rows,
            cols,
        }) => Some(format!("{layers}×{rows}×{cols}")),
        _ => problem.max_size().map(|it| it.to_string()),
    };
    let size = size.map(|it| if is_fixed { it } else { format!("≤ {it}") });
    let (id, asks) = (
        styled(STRONG, padded(problem.id(), 17)),
        padded(&words::summary(&problem), 28),
    );
    format!(
        "{id}{:15}{asks}{}\n",
        size.unwrap_or_default(),
        words::title(&problem)
    )
}

/// A problem's statement. Each part has its heading.
pub struct Description {
    /// The parts that are sentences, one to a line.
    pub rules: Vec<(String, String)>,
    pub sample: Vec<(String, String)>,
}

impl Description {
    pub fn of(problem: Problem) -> Result<Self> {
        let limits = say!(
            problems_time_and_memory,
            seconds = problem.time_limit(),
            mib = problem.memory_limit_mib()
        );
        let mut rules = vec![
            (say!(problems_input), words::input(&problem).join("\n")),
            (say!(problems_output), words::output(&problem).join("\n")),
            (say!(problems_limits), limits),
        ];
        rules.retain(|it| !it.1.is_empty());
        let mut sample = Vec::new();
        if problem.inputs() != Inputs::Any {
            let input = (problem.inputs().sample()).ok_or_else(|| Error::no_input(&problem))?;
            let case = Setter::new(problem, &consent::hire)?.case("", input)?;
            sample.push((say!(problems_sample_input), case.text.clone()));
            sample.push((say!(problems_sample_output), case.answer()));
        }
        Ok(Self { rules, sample })
    }
}

fn describe(problem: Problem) -> Result<String> {
    let mut text = say!(
        labelled,
        label = styled(STRONG, inert(problem.id())),
        text = inert(&words::title(&problem))
    ) + "\n";
    if let Some(statement) = words::story(&problem) {
        text += &format!("\n{}", indented(&inert(statement.trim())));
    }
    let Description { rules, sample } = Description::of(problem)?;
    for (heading, body) in rules.into_iter().chain(sample) {
        text += &format!("\n{}\n{}", styled(STRONG, heading), indented(&inert(&body)));
    }
    Ok(text)
}
