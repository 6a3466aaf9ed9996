//! Telling an answer from a prompt or a log, where a program writes to several places.

use maze_solvers::Path;

use super::rival::resembles_answer;
use crate::{Case, problem::Template};

/// How much an output looks like an answer, be that right or wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// No line of it does.
    None,
    /// Some line does, among words that no answer has.
    AmongOtherText,
    /// It is written with nothing but what answers are written with.
    Bare,
}

impl Case {
    /// Which of a program's outputs is its answer is settled by this, and not by which is right.
    pub fn likeness(&self, output: &str) -> Likeness {
        let Some(solved) = self.mazes() else {
            return likeness_of_text(&self.answer(), output);
        };
        let problem = &*solved.problem;
        let form = &problem.format.output;
        let texts = [Some(&form.template), form.cell.as_ref()]
            .into_iter()
            .flatten();
        let mut alphabet: String = texts.map(Template::literal).collect();
        alphabet.extend([
            &*form.cell_separator,
            &form.path_separator,
            "DLRU-0123456789",
        ]);
        alphabet.extend(form.no_path.as_deref());
        let mut lines = output.lines().map(str::trim);
        // A wrong path of a move or two would pass for a legend.
        if !lines.any(|line| {
            resembles_answer(problem, &solved.input[0], line)
                || line.parse::<Path>().is_ok_and(|it| !it.is_empty())
        }) {
            // An answer may be empty.
            let is_blank = output.trim().is_empty() && self.answer().trim().is_empty();
            if is_blank {
                Likeness::Bare
            } else {
                Likeness::None
            }
        } else if output
            .chars()
            .all(|c| c.is_whitespace() || alphabet.contains(c))
        {
            Likeness::Bare
        } else {
            Likeness::AmongOtherText
        }
    }
}

/// Where nothing is known of answers but one, it is their kinds of character that are compared.
fn likeness_of_text(answer: &str, output: &str) -> Likeness {
    let kind = |c: char| (c.is_ascii_digit() || c == '-', c.is_ascii_alphabetic());
    let is_like = |c: char| {
        answer
            .split_whitespace()
            .flat_map(str::chars)
            .take(1000)
            .any(|it| kind(it) == kind(c))
    };
    let mut symbols = output.split_whitespace().flat_map(str::chars).take(1000);
    match (symbols.clone().any(is_like), symbols.all(is_like)) {
        (false, _) => Likeness::None,
        (true, false) => Likeness::AmongOtherText,
        (true, true) => Likeness::Bare,
    }
}
