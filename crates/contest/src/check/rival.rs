//! Telling a second answer from harmless output, such as a prompt, a legend or a count of steps.
//!
//! These are rivals, unless they say what the right answer says:
//!
//! | Where the answer has | A rival is |
//! |---|---|
//! | any form | a line that denies a path, or that is the problem's word for "yes" |
//! | a number | a line that is one number; or any number, if the answer is only a number and has no line to itself |
//! | letters | a run of move letters that is no legend, and that follows the answer, is as long as the answer, or ends on the goal |
//! | cells | a line of two or more numbers with no letter |
//!
//! Exported checkers follow the same rules, so only ASCII is told apart here.

use maze_solvers::{Direction, Path};

use super::words::{is_word_part, numbers, runs_of_moves};
use crate::{
    MazeProblem, Puzzle, Solution,
    problem::{Question, Slot},
};

/// What programs print for "no path", whatever their problem asks for.
pub const DENIALS: [&str; 9] = [
    "-1",
    "no",
    "none",
    "no path",
    "no solution",
    "not found",
    "impossible",
    "unreachable",
    "无解",
];

/// What stands before and after the answer in an output that holds it to the letter.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub before: &'a str,
    pub after: &'a str,
}

impl<'a> Surroundings<'a> {
    /// Those of the first `answer` in `output` that is not a part of a longer word or number.
    pub fn of(output: &'a str, answer: &str) -> Option<Self> {
        let is_digit = |c: char| c.is_ascii_digit();
        let is_letter = |c: char| is_word_part(c) && !is_digit(c);
        let is_whole = |&Self { before, after }: &Self| {
            let has_decimals = after
                .strip_prefix('.')
                .is_some_and(|it| it.starts_with(is_digit));
            let is_decimals = before
                .strip_suffix('.')
                .is_some_and(|it| it.ends_with(is_digit));
            !(answer.starts_with(is_letter) && before.ends_with(is_letter)
                || answer.ends_with(is_letter) && after.starts_with(is_letter)
                || answer.starts_with(is_digit)
                    && (before.ends_with(|c| is_digit(c) || c == '-') || is_decimals)
                || answer.ends_with(is_digit) && (after.starts_with(is_digit) || has_decimals))
        };
        let around = |(at, _)| Self {
            before: &output[..at],
            after: &output[at + answer.len()..],
        };
        output.match_indices(answer).map(around).find(is_whole)
    }

    fn lines(self) -> impl Iterator<Item = &'a str> {
        self.before.split('\n').chain(self.after.split('\n'))
    }

    fn shares_a_line(self) -> bool {
        let neighbours = [
            self.before.rsplit('\n').next(),
            self.after.split('\n').next(),
        ];
        neighbours
            .iter()
            .flatten()
            .any(|it| !it.trim_ascii().is_empty())
    }
}

/// Something in `output` that answers otherwise than `right`.
pub(super) fn find(
    problem: &MazeProblem,
    puzzle: &Puzzle,
    right: &Solution,
    output: &str,
    surroundings: Option<Surroundings<'_>>,
) -> Option<String> {
    let rest = surroundings.unwrap_or(Surroundings {
        before: output,
        after: "",
    });
    let question = problem.rules.question;
    let form = &problem.format.output;
    let has_path = *right != Solution::NoPath;

    let contradicts = |line: &&str| match has_path {
        true => is_denial(problem, line),
        false => is_affirmation(problem, line),
    };
    let mut rival = rest.lines().find(contradicts);

    if states_number(problem) {
        let number = problem.number_in(right);
        let is_other = |found: &&str| match &number {
            Some(number) => found != number,
            None => !is_denial(problem, found),
        };
        let shares_a_line = surroundings.is_some_and(Surroundings::shares_a_line);
        rival = rival.or_else(|| match shares_a_line && !question.shows_path() {
            true => rest.lines().flat_map(numbers).find(is_other),
            false => whole_lines(output, surroundings)
                .filter_map(lone_number)
                .find(is_other),
        });
    }
    if rival.is_some() || !question.shows_path() {
        return rival.map(String::from);
    }

    // Only an answer that was found to the letter can be told from its own cells or listed paths.
    if surroundings.is_none() && (form.cell.is_some() || question == Question::AllPaths) {
        return None;
    }
    if form.cell.is_some() {
        return rest.lines().find(|line| is_cells(line)).map(String::from);
    }
    let answer = right.paths().first().map_or(&[][..], Path::letters);
    let is_rival = |run: &String, follows: bool| {
        run.as_bytes() != answer
            && !is_legend(puzzle, run)
            && (follows || run.len() >= answer.len() || ends_on_goal(puzzle, run))
    };
    let earlier = runs_of_moves(rest.before).find(|run| is_rival(run, false));
    earlier.or_else(|| runs_of_moves(rest.after).find(|run| is_rival(run, true)))
}

/// Whether a stray `line` could be the answer for some maze.
pub(super) fn resembles_answer(problem: &MazeProblem, puzzle: &Puzzle, line: &str) -> bool {
    is_denial(problem, line) || find(problem, puzzle, &Solution::NoPath, line, None).is_some()
}

/// Whether a `run` of move letters only names the moves, as `D<L<R<U` and `D=3` do.
pub(super) fn is_legend(puzzle: &Puzzle, run: &str) -> bool {
    let is_repeat = |(at, letter)| run.as_bytes()[..at].contains(&letter);
    !run.bytes().enumerate().any(is_repeat)
        && (run.len() == Direction::ALL.len() || !ends_on_goal(puzzle, run))
}

/// Walls are no matter here: a path through them is still offered as an answer.
fn ends_on_goal(puzzle: &Puzzle, run: &str) -> bool {
    let ends = puzzle.ends;
    (run.parse::<Path>()).is_ok_and(|path| path.cell_after(ends.start, path.len()) == ends.goal)
}

/// The lines of `output` that hold no part of the answer.
fn whole_lines<'a>(
    output: &'a str,
    surroundings: Option<Surroundings<'a>>,
) -> impl Iterator<Item = &'a str> {
    let (before, after) = surroundings.map_or((output, ""), |Surroundings { before, after }| {
        let before = before.rsplit_once('\n').unwrap_or_default().0;
        (before, after.split_once('\n').unwrap_or_default().1)
    });
    Surroundings { before, after }.lines()
}

fn lone_number(line: &str) -> Option<&str> {
    numbers(line).next().filter(|&it| it == line.trim_ascii())
}

fn is_cells(line: &str) -> bool {
    line.is_ascii() && !line.contains(char::is_alphabetic) && numbers(line).nth(1).is_some()
}

fn is_denial(problem: &MazeProblem, line: &str) -> bool {
    let own = problem.format.output.no_path.as_deref();
    DENIALS.into_iter().chain(own).any(|it| says(line, it))
}

fn is_affirmation(problem: &MazeProblem, line: &str) -> bool {
    let template = &problem.format.output.template;
    let literal = template.literal();
    literal
        .split('\n')
        .any(|it| it.contains(char::is_alphabetic) && says(line, it))
}

/// Whether `line` is `word`, in either case and perhaps with a full stop or the like.
fn says(line: &str, word: &str) -> bool {
    let [line, word] = [line, word].map(|it| it.trim_ascii().trim_end_matches(['.', '!']));
    !word.is_empty() && line.eq_ignore_ascii_case(word)
}

fn states_number(problem: &MazeProblem) -> bool {
    let mut slots = problem.format.output.template.slots();
    slots.any(|slot| slot != Slot::Path)
}
