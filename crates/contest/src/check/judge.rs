//! Which outputs are accepted.
//!
//! An output is right if its lines are those of the answer. A fill-in problem also takes one that
//! holds the answer and no [rival](super::rival). Where any shortest path will do, the answer is
//! the one with the path that the output gives.

use std::slice;

use super::{
    answer::{Accepted, Answer},
    claim::Claim,
    fault::{Fault, FaultKind, Reason},
    meaning, own_path,
    rival::{self, Surroundings},
    writing,
};
use crate::{
    MazeProblem, Puzzle, Solution,
    problem::Question,
    text::{self, excerpt, same_lines},
};

impl MazeProblem {
    /// Judges `answer` for `input`, which `solutions` solve.
    ///
    /// A right answer costs one pass over it. Explaining a wrong path takes a few more searches.
    ///
    /// ```
    /// use maze_contest::{Answer, MazeProblem, Reason, Solver};
    ///
    /// let problem = MazeProblem::builtin("maze")?;
    /// let input = problem.read("2 2\n00\n00\n")?;
    /// let solutions = problem.solve(&input, Solver::Fast)?;
    /// let fault = problem.check(&input, &solutions, Answer::Printed("RD")).unwrap_err();
    /// assert_eq!((fault.reason(), fault.step), (Reason::NotSmallest, Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first thing that is wrong with the answer.
    pub fn check(
        &self,
        input: &[Puzzle],
        solutions: &[Solution],
        answer: Answer<'_>,
    ) -> Result<Accepted, Fault> {
        let (Answer::Printed(text) | Answer::Pasted(text)) = answer;
        if self.is_answer(input, solutions, text) {
            return Ok(Accepted::Exactly);
        }
        let check = |output: &str| match (input, solutions) {
            ([puzzle], [right]) => self.check_maze(puzzle, right, output),
            _ => self.check_mazes(input, solutions, output),
        };
        let bare = answer.bare();
        let unwrapped = match check(&bare) {
            Err(fault) if !fault.reason().is_legal() && !same_lines(&bare, text) => fault,
            outcome => return outcome,
        };
        // Unwrapping is a guess, which must not spoil an answer that makes sense as it stands.
        match check(text) {
            Err(raw) if raw.reason() == Reason::TwoAnswers => Err(raw),
            Err(raw) if !raw.reason().is_legal() && !bare.trim().is_empty() => Err(unwrapped),
            outcome => outcome,
        }
    }

    /// The part of `output` that belongs to each maze. Every right answer for a maze has the same
    /// number of lines; the last maze gets whatever is left.
    pub(crate) fn split_output<'a>(
        &self,
        input: &[Puzzle],
        solutions: &[Solution],
        output: &'a str,
    ) -> Vec<&'a str> {
        let mut rest = output;
        let mut parts = Vec::new();
        for index in 0..input.len().saturating_sub(1) {
            let expected = self.answer(&input[index..=index], &solutions[index..=index]);
            let lines = rest.split_inclusive('\n').take(expected.lines().count());
            let part;
            (part, rest) = rest.split_at(lines.map(str::len).sum());
            parts.push(part);
        }
        parts.push(rest);
        parts
    }

    fn check_mazes(
        &self,
        input: &[Puzzle],
        solutions: &[Solution],
        output: &str,
    ) -> Result<Accepted, Fault> {
        let mut accepted = Accepted::Exactly;
        let parts = self.split_output(input, solutions, output);
        for (index, part) in parts.into_iter().enumerate() {
            let fault = match self.check_maze(&input[index], &solutions[index], part) {
                Ok(how) => {
                    accepted = accepted.max(how);
                    continue;
                }
                Err(fault) => fault,
            };
            // One stray line shifts every later answer, so look at the whole before the part.
            let is_harmless = |line: &str| !rival::resembles_answer(self, &input[index], line);
            let expected = self.answer(input, solutions);
            return Err(match writing::cosmetic(output, &expected, is_harmless) {
                Some(kind) => kind.into(),
                None => Fault {
                    maze: Some(index),
                    ..fault
                },
            });
        }
        Ok(accepted)
    }

    fn check_maze(
        &self,
        puzzle: &Puzzle,
        right: &Solution,
        output: &str,
    ) -> Result<Accepted, Fault> {
        let written = |solution| self.answer(slice::from_ref(puzzle), slice::from_ref(solution));
        let takes_any_path = self.rules.question == Question::AnyPath;
        let own = takes_any_path.then(|| own_path::find(self, puzzle, right, output));
        let own = own.flatten().map(Solution::Shortest);
        let right = own.as_ref().unwrap_or(right);
        let mut expected = written(right);
        if same_lines(output, &expected) {
            return Ok(Accepted::Exactly);
        }
        if output.trim().is_empty() {
            let expected = excerpt(&expected);
            return Err(FaultKind::Missing { expected }.into());
        }
        let claim = Claim::read(self, puzzle, right, output);
        let meaning = match meaning::check(self, puzzle, right, &claim, &expected) {
            // An output that is one wrong path has nothing else to look through, and may be huge.
            Err(fault)
                if fault
                    .path
                    .as_ref()
                    .is_some_and(|it| it.len() == output.trim().len()) =>
            {
                return Err(fault);
            }
            meaning => meaning,
        };
        let right = match &meaning {
            // A shortest path that is miswritten is compared with itself, written rightly.
            Ok(Some(meant)) if takes_any_path && own.is_none() => {
                expected = written(meant);
                meant
            }
            _ => right,
        };

        let [output, expected] = [output, &expected].map(text::normalised);
        let surroundings = Surroundings::of(&output, &expected);
        let rival = rival::find(self, puzzle, right, &output, surroundings);
        match (surroundings, rival, meaning) {
            (Some(_), None, _) if self.format.fill_in => Ok(Accepted::AmongOtherOutput),
            (Some(around), None, _) => Err(writing::extra(&output, &expected, around).into()),
            // A wrong path is explained by its step, whatever else was printed.
            (_, _, Err(fault)) if fault.path.is_some() || expected.is_empty() => Err(fault),
            (None, Some(_), Err(fault)) => Err(fault),
            (_, Some(rival), _) => Err(Fault::from(FaultKind::TwoAnswers {
                right: excerpt(&expected),
                rival: excerpt(&rival),
            })),
            (None, None, meaning) => Err(match writing::cosmetic(&output, &expected, |_| true) {
                Some(kind) => kind.into(),
                None => (meaning.err())
                    .unwrap_or_else(|| writing::fault(self, &output, &expected).into()),
            }),
        }
    }
}
