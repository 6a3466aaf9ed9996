//! One student's result, in words and pictures. It is small, and can be kept for a later run.

use maze_contest::Group;
use maze_grading::Standing;
use maze_words::say;
use serde::{Deserialize, Serialize};

use crate::{
    Judged, html,
    say::{class, results},
};

/// What came of one student's work.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Mark {
    /// There is none where the teacher must decide.
    pub score: Option<usize>,
    /// The score if prompts and form are forgiven.
    pub lenient: Option<usize>,
    /// The percentage passed of each of [`Group::ALL`] that has cases.
    pub groups: [Option<usize>; Group::ALL.len()],
    /// The result in one word, which is the same in every language.
    pub result: String,
    /// The same as a teacher would say it.
    pub in_words: String,
    /// Why it is not full marks.
    pub cause: String,
    /// The faulty line.
    pub line: Option<usize>,
    /// The name of the program that counted.
    pub program: String,
    /// Sentences on what was handed in, which the student may see.
    pub notes: Vec<String>,
    /// The same for two programs that differ only in names, comments and layout.
    pub shape: Option<String>,
    pub(super) mistake: Option<Mistake>,
    /// Markup for the class's page, and for the student's.
    pub(super) summary: String,
    pub(super) feedback: String,
}

/// A kind of mistake, with the smallest failure that shows it in one program.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Mistake {
    pub title: String,
    /// The cells of that input, and the failure as markup.
    pub example: Option<(usize, String)>,
}

/// Why a student has no program to be marked.
#[derive(Debug)]
pub enum Unmarked {
    /// They handed in nothing.
    Missing,
    /// None is in these files.
    NoProgram(Vec<String>),
    /// This file holds an answer, which is the published one or not, if there is such.
    Answer(String, Option<bool>),
}

impl Mark {
    /// The mark of a program.
    pub fn of(judged: &Judged) -> Self {
        let (standing, is_scored) = (judged.standing(), judged.fixed_answer.is_none());
        let score = judged.score().filter(|_| is_scored);
        let share = |(group, _)| {
            let tally = judged
                .tallies
                .groups
                .get(&group)
                .filter(|_| score.is_some())?;
            Some(100 * tally.passed / tally.total)
        };
        let smallest = judged.groups().first().map(|it| it.smallest);
        let example = smallest.and_then(|it| Some((it.case()?.cells(), html::failure(judged, it))));
        Self {
            score,
            lenient: judged.lenient_score().filter(|_| is_scored),
            groups: Group::ALL.map(share),
            result: standing.code().into(),
            in_words: class::standing(standing),
            cause: judged.gist(),
            line: judged.findings.first().map(|it| it.lines[0]),
            program: judged.program.clone(),
            notes: results::notes(judged),
            shape: None,
            mistake: class::mistake(judged).map(|title| Mistake { title, example }),
            summary: html::summary(judged),
            feedback: html::feedback(judged),
        }
    }

    /// Whether the machine or a case was at fault, so that another run may give a score.
    pub fn is_broken(&self) -> bool {
        self.result == Standing::Failed(maze_grading::Verdict::Fail).code()
    }
}

impl From<Unmarked> for Mark {
    fn from(why: Unmarked) -> Self {
        let (result, in_words, cause) = match why {
            Unmarked::Missing => ("missing", say!(standing_missing), String::new()),
            Unmarked::NoProgram(names) => {
                let cause = say!(
                    grade_no_program,
                    names = class::some_of(&names),
                    empty = names.is_empty()
                );
                ("no-program", say!(standing_no_program), cause)
            }
            Unmarked::Answer(name, is_published) => {
                let standing = if is_published == Some(false) {
                    Standing::PastedWrong
                } else {
                    Standing::Pasted
                };
                let published = is_published.map_or("unknown".into(), |it| it.to_string());
                (
                    standing.code(),
                    class::standing(standing),
                    say!(grade_only_answer, name, published),
                )
            }
        };
        Self {
            result: result.into(),
            in_words,
            cause,
            ..Self::default()
        }
    }
}
