//! Files, problems and cases that cannot be used.

use std::path::Path;

use maze_cases::{Error, files::is_standard_stream};
use maze_contest::{MazeProblem, SolveError, problem::End};
use maze_solvers::read;
use maze_words::say;

use super::reading;
use crate::{Say, escape::inert_line, snippet};

/// What to call `path` in a message.
pub fn name(path: &Path) -> String {
    match is_standard_stream(path) {
        true => say!(file_standard_input),
        false => inert_line(&path.to_string_lossy()).into(),
    }
}

impl Say for Error {
    fn say(&self) -> String {
        let in_file = |path, mistake: String| say!(file_mistake, name = name(path), mistake);
        match self {
            Self::Read(path, it) => {
                say!(file_cannot_read, name = name(path), cause = it.to_string())
            }
            Self::Write(path, it) => {
                say!(file_cannot_write, name = name(path), cause = it.to_string())
            }
            Self::NotAFile(path) => say!(file_is_folder, name = name(path)),
            Self::TooLong(path, limit) => say!(file_too_long, name = name(path), mib = limit >> 20),
            Self::NotText(path, error) => in_file(path, error.say()),
            Self::WouldOverwrite(path) => say!(file_would_overwrite, name = name(path)),
            Self::Maze(path, error) => unreadable_maze(path, error),
            Self::Syntax {
                path,
                line: text,
                error,
            } => {
                let (line, column, mistake) = (error.line, error.column, error.say());
                let offset = text
                    .char_indices()
                    .nth(column - 1)
                    .map_or(text.len(), |(at, _)| at);
                let message = say!(file_mistake_at, name = name(path), line, column, mistake);
                format!("{message}\n{}", snippet::line(line, text, Some(offset)))
            }
            Self::Promise(path, broken) => in_file(path, broken.say()),
            Self::UnknownProblem(it) => say!(choice_unknown_problem, unknown = it.say()),
            Self::Size(id, size, it) => say!(choice_size, id, size, conflict = it.say()),
            Self::Layout(it) => say!(choice_layout, conflict = it.say()),
            Self::OpenSymbol(id, open) => say!(choice_open, id, open),
            Self::EndOutside(end, cell, size) => {
                let flag = if *end == End::Start { "--from" } else { "--to" };
                say!(choice_end_outside, flag, cell, size)
            }
            Self::MazeOption(id) => say!(choice_maze_option, id),
            Self::NotAMaze(id) => say!(choice_not_a_maze, id),
            Self::NeedsChecker(id) => say!(choice_needs_checker, id),
            Self::NoInputs(id) => say!(choice_no_inputs, id),
            Self::NoAnswers(id) => say!(choice_no_answers, id),
            Self::NoAnswerToTrust(path) => say!(case_no_answer_to_trust, name = name(path)),
            Self::NoCases(folder) => say!(cases_none, name = name(folder)),
            Self::NoAnswer(path) => say!(case_no_answer, name = name(path)),
            Self::NoInput => say!(case_no_input),
            Self::WrongAnswer(it) => say!(
                case_wrong_answer,
                reason = it.reason().name(),
                fault = it.say()
            ),
            Self::TooHard(error) => error.say(),
            Self::GaveUp(it, Some(paths)) if paths.bits() > 20 => {
                say!(
                    solve_gave_up_counted,
                    gaveup = it.say(),
                    paths = paths.to_string()
                )
            }
            Self::GaveUp(it, _) => say!(solve_gave_up, gaveup = it.say()),
            Self::NoMaze { id, must_be_light } => say!(solve_no_maze, id, light = must_be_light),
            Self::Shared(error) => error.say(),
        }
    }

    fn flags(&self) -> Option<String> {
        match self {
            Self::Maze(_, error) => reading::flags(error.remedy()?),
            _ => None,
        }
    }
}

fn unreadable_maze(path: &Path, error: &read::Error) -> String {
    let (name, mistake) = (name(path), error.say());
    let located = match error.place() {
        None => say!(file_mistake, name, mistake),
        Some(place) => {
            let line = place.line;
            let message = match place.column {
                Some(column) => say!(file_mistake_at, name, line, column, mistake),
                None => say!(file_mistake_in_line, name, line, mistake),
            };
            let caret = place.column.map(|_| place.caret);
            format!("{message}\n{}", snippet::line(line, &place.excerpt, caret))
        }
    };
    match error.remedy() {
        Some(remedy) => format!("{located}\n{}", say!(file_help, remedy = remedy.say())),
        None => located,
    }
}

impl Say for SolveError {
    fn say(&self) -> String {
        match self {
            Self::Dfs(_, gave_up) => gave_up.say(),
            Self::Count(too_wide) => too_wide.say(),
            Self::TooManyPaths => say!(solve_too_many_paths, moves = MazeProblem::MAX_LISTED_MOVES),
        }
    }
}
