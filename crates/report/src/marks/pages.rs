//! The class's page, and each student's.

use std::cmp::Reverse;

use askama::Template;
use maze_words::say;

use super::{Row, Sheet};
use crate::html::prose;

/// The least score of each bar, of which the first is for full marks.
const BARS: [usize; 7] = [100, 90, 80, 60, 30, 1, 0];
/// The mistakes that get a maze.
const DRAWN: usize = 6;

#[derive(Template)]
#[template(path = "class.html")]
struct ClassPage<'a> {
    sheet: &'a Sheet,
}

#[derive(Template)]
#[template(path = "student.html")]
struct StudentPage<'a> {
    problem: &'a str,
    row: &'a Row,
}

/// One kind of mistake, and all who made it.
struct Common<'a> {
    title: &'a str,
    /// Their places in the sheet.
    rows: Vec<usize>,
    example: Option<&'a str>,
}

impl Sheet {
    /// The page for the teacher.
    pub fn page(&self) -> String {
        ClassPage { sheet: self }.to_string()
    }

    /// The page for the student of `row`. It holds nothing of anyone else's.
    pub fn page_of(&self, row: &Row) -> String {
        let problem = &self.problem;
        StudentPage { problem, row }.to_string()
    }

    fn scores(&self) -> Vec<usize> {
        let mut scores = Vec::from_iter(self.rows.iter().filter_map(|it| it.mark.score));
        scores.sort_unstable();
        scores
    }

    /// How many have a score, and how high, in a sentence.
    pub fn overview(&self) -> String {
        let (scores, students) = (self.scores(), self.rows.len());
        let scored = scores.len();
        let Some(&upper) = scores.get(scored / 2) else {
            return say!(class_unscored, students);
        };
        let mean = (10.0 * scores.iter().sum::<usize>() as f64 / scored as f64).round() / 10.0;
        let median = (upper + scores[(scored - 1) / 2]) as f64 / 2.0;
        say!(class_overview, students, scored, mean, median)
    }

    /// Each bar's label and count.
    fn spread(&self) -> Vec<(String, usize)> {
        let scores = self.scores();
        let bar = |(least, above): (usize, usize)| {
            let label = if above == least + 1 {
                least.to_string()
            } else {
                format!("{least}–{}", above - 1)
            };
            (
                label,
                scores
                    .iter()
                    .filter(|it| (least..above).contains(it))
                    .count(),
            )
        };
        let unscored = (say!(class_no_score), self.rows.len() - scores.len());
        BARS.into_iter()
            .zip([101].into_iter().chain(BARS))
            .map(bar)
            .chain([unscored])
            .collect()
    }

    /// The commonest first.
    fn mistakes(&self) -> Vec<Common<'_>> {
        let mut made = Vec::from_iter(
            (0..)
                .zip(&self.rows)
                .filter_map(|(at, it)| Some((at, it.mark.mistake.as_ref()?))),
        );
        made.sort_by_key(|it| &it.1.title);
        let mut common =
            Vec::from_iter(made.chunk_by(|a, b| a.1.title == b.1.title).map(|alike| {
                Common {
                    title: &alike[0].1.title,
                    rows: alike.iter().map(|it| it.0).collect(),
                    example: alike
                        .iter()
                        .filter_map(|it| it.1.example.as_ref())
                        .min_by_key(|it| it.0)
                        .map(|it| &*it.1),
                }
            }));
        common.sort_by_key(|it| (Reverse(it.rows.len()), it.rows[0]));
        common
            .iter_mut()
            .skip(DRAWN)
            .for_each(|it| it.example = None);
        common
    }
}

fn shown(score: &Option<usize>) -> String {
    score.map_or("–".into(), |it| it.to_string())
}
