//! What came of judging one program.

use std::cmp::Reverse;

use crate::{
    cause::{Cause, FixedAnswer},
    outcome::CaseResult,
    score::Tallies,
    verdict::Verdict,
};

/// What came of judging one program, or one answer.
#[derive(Debug, Default)]
pub struct Report {
    /// What the user calls it.
    pub program: String,
    /// The id of the problem whose built-in suite was used.
    pub problem: Option<String>,
    /// The cases that were run, in the suite's order.
    pub cases: Vec<CaseResult>,
    /// The names of those that were not.
    pub skipped: Vec<String>,
    /// Why it fails, as far as the evidence shows that: one cause for each mistake.
    pub causes: Vec<Cause>,
    /// What else the user should know.
    pub notes: Vec<Note>,
    /// Set if its one answer was judged against the published one, in place of the suite.
    pub fixed_answer: Option<FixedAnswer>,
    /// How it did on each group of cases.
    pub tallies: Tallies,
}

/// What the user should know, besides the verdicts.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// How the program is built or run.
    Program(maze_runner::Note),
    /// It prints more than the answer, which a fill-in question allows.
    OtherOutput,
    /// Its failures were slow, so this many cases were not run. It has no score.
    StoppedEarly(usize),
    /// It fails this many ordinary cases slowly, so it scores 0 and no other was run.
    FailsOrdinaryCases(usize),
}

/// A program's result in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Every case passed.
    Pass,
    /// Every answer is right, but some are written wrongly.
    Format,
    /// It has one answer, which is the published one.
    Pasted,
    /// It has one answer, which is not.
    PastedWrong,
    /// Its leading failure.
    Failed(Verdict),
}

/// The failures that share a verdict and a reason.
pub struct Group<'a> {
    /// The one that shows it most plainly.
    pub smallest: &'a CaseResult,
    /// How many there are.
    pub count: usize,
}

impl Standing {
    /// The word for it in a table. It is the same in every language.
    pub fn code(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Format => "format",
            Self::Pasted => "pasted",
            Self::PastedWrong => "pasted-wrong",
            Self::Failed(verdict) => verdict.code(),
        }
    }
}

impl Report {
    /// The cases that were run and did not pass.
    pub fn failures(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(|case| !case.passed())
    }

    /// How many they are.
    pub fn failed(&self) -> usize {
        self.failures().count()
    }

    /// How many cases passed.
    pub fn passed(&self) -> usize {
        self.cases.len() - self.failed()
    }

    /// How many cases there are, run or not.
    pub fn total(&self) -> usize {
        self.cases.len() + self.skipped.len()
    }

    /// Whether anything but the program was at fault.
    pub fn is_broken(&self) -> bool {
        self.cases.iter().any(|it| it.verdict() == Verdict::Fail)
    }

    /// The percentage of cases passed, by the problem's weights and rounded down, if that is known exactly.
    pub fn score(&self) -> Option<usize> {
        self.percentage(self.tallies.weighed(|it| it.passed), self.passed())
    }

    /// The same if prompts and the form of an answer are forgiven.
    pub fn lenient_score(&self) -> Option<usize> {
        let right = self.cases.iter().filter(|it| it.verdict().means_right());
        self.percentage(self.tallies.weighed(|it| it.right), right.count())
    }

    fn percentage(&self, weighed: Option<usize>, count: usize) -> Option<usize> {
        let is_cut_short = self
            .notes
            .iter()
            .any(|it| matches!(it, Note::StoppedEarly(_)));
        weighed
            .or((100 * count).checked_div(self.total()))
            .filter(|_| !self.is_broken() && !is_cut_short)
    }

    /// Whether there are so many cases that a cause which fits them all is no chance.
    pub fn is_conclusive(&self) -> bool {
        const ENOUGH_CASES: usize = 20;
        self.cases.len() >= ENOUGH_CASES
    }

    /// The failures by kind. What is broken comes first, since it voids the score. Wrong answers
    /// follow, as they show the most, and faults of writing come last; else the commonest leads.
    pub fn groups(&self) -> Vec<Group<'_>> {
        let weight = |case: &CaseResult| {
            let Some((puzzle, _)) = case.failed_maze() else {
                return case.case().map(|it| (false, it.cells(), it.text.len()));
            };
            // An answer that is empty shows nothing of where other output stands.
            let is_blank = case.verdict().is_cosmetic() && puzzle.ends.start == puzzle.ends.goal;
            Some((is_blank, puzzle.size().area(), puzzle.maze.count_open()))
        };
        let mut failures: Vec<_> = self.failures().collect();
        failures.sort_by_cached_key(|case| (case.verdict(), weight(case)));
        let alike = failures.chunk_by(|a, b| a.verdict() == b.verdict());
        let mut groups = Vec::from_iter(alike.map(|all| Group {
            smallest: all[0],
            count: all.len(),
        }));
        groups.sort_by_key(|Group { smallest, count }| {
            let verdict = smallest.verdict();
            let is_stop = verdict.reason().is_none();
            (
                verdict != Verdict::Fail,
                verdict.is_cosmetic(),
                is_stop,
                Reverse(*count),
            )
        });
        groups
    }

    /// Its result in one word.
    pub fn standing(&self) -> Standing {
        let leading = self.groups().first().map(|group| group.smallest.verdict());
        match (leading, self.fixed_answer) {
            (None, None) => Standing::Pass,
            (None, Some(_)) => Standing::Pasted,
            (Some(_), Some(_)) => Standing::PastedWrong,
            (Some(verdict), None) if verdict.is_cosmetic() => Standing::Format,
            (Some(verdict), None) => Standing::Failed(verdict),
        }
    }
}
