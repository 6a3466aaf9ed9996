//! Finding what an output claims, among whatever else was printed.

use maze_solvers::{Direction, Path};

use super::{
    replay,
    rival::{DENIALS, is_legend},
    route::Route,
    words::{is_moves, numbers, runs_of_moves, squeezed, words},
};
use crate::{
    MazeProblem, Puzzle, Solution,
    problem::{Question, Slot, Template},
    text,
};

/// A list is read up to this many paths beyond the right one, which bounds the memory for a flood.
const MOST_SURPLUS: usize = 10_000;

/// What an output says of one maze, apart from how it is written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Claim {
    /// It says that there is no path.
    pub denies: bool,
    /// The length or count that it states.
    pub number: Option<String>,
    /// The path that it gives, or the paths that it lists.
    pub routes: Vec<Route>,
}

impl Claim {
    /// `right` settles only which of several printed things is meant as the answer.
    pub fn read(problem: &MazeProblem, puzzle: &Puzzle, right: &Solution, output: &str) -> Self {
        let denies = denies_path(problem, output);
        let framed = without_frame(problem, right, output);
        let body = framed.unwrap_or(output);
        let routes = match (&problem.format.output.cell, problem.rules.question) {
            (_, question) if !question.shows_path() => Vec::new(),
            (Some(template), _) => cell_routes(problem, template, puzzle, body),
            (None, Question::AllPaths) => {
                let listed = words(body).filter(|word| is_moves(word));
                listed
                    .take(right.paths().len() + MOST_SURPLUS)
                    .map(letters)
                    .collect()
            }
            (None, _) => Vec::from_iter(letter_route(puzzle, right, body, denies)),
        };
        let number = match framed {
            Some(_) => problem.number_in(right),
            None => stated_number(problem, right, output).map(String::from),
        };
        let number = number.filter(|number| !(denies && number == "-1"));
        Self {
            denies,
            number,
            routes,
        }
    }
}

fn letters(word: &str) -> Route {
    Route::Letters(match is_moves(word) {
        true => word.to_ascii_uppercase(),
        false => word.into(),
    })
}

/// The length or count in an output that does not keep to the problem's form.
fn stated_number<'a>(problem: &MazeProblem, right: &Solution, output: &'a str) -> Option<&'a str> {
    let slots: Vec<Slot> = problem.format.output.template.slots().collect();
    let wanted = problem.number_in(right);
    match slots[..] {
        [] | [Slot::Path] => None,
        // Beside letters, any number may be the length. Beside cells, only its place tells.
        [_, _] if problem.format.output.cell.is_none() => (numbers(output))
            .find(|&number| Some(number) == wanted.as_deref())
            .or_else(|| numbers(output).next()),
        [_, Slot::Path] => numbers(output).next(),
        _ => numbers(output).last(),
    }
}

/// Whether some line, or its last word, says that there is no path.
fn denies_path(problem: &MazeProblem, output: &str) -> bool {
    const LONGEST: usize = 100;
    // Reading every line of a path of a million cells would cost more than the rest of the check.
    const LINES_AT_EACH_END: usize = 50;
    let denials = DENIALS
        .into_iter()
        .chain(problem.format.output.no_path.as_deref());
    let denials: Vec<String> = denials.map(|denial| squeezed(denial).collect()).collect();
    let is_denial = |part: &str| denials.contains(&squeezed(part).collect());
    let lines = output.trim().lines();
    let outer = (lines.clone().take(LINES_AT_EACH_END)).chain(lines.rev().take(LINES_AT_EACH_END));
    outer.filter(|line| line.len() <= LONGEST).any(|line| {
        let last_word = line.trim_end().rsplit([' ', ':', '=', '：']).next();
        is_denial(line)
            || (problem.format.output.cell.is_none() && last_word.is_some_and(is_denial))
    })
}

/// The text between the fixed parts of the answer, such as `YES` and the length, if they are there.
fn without_frame<'a>(problem: &MazeProblem, right: &Solution, output: &'a str) -> Option<&'a str> {
    let number = problem.number_in(right).unwrap_or_default();
    let value = |slot| if slot == Slot::Path { "\0" } else { &*number };
    let frame = problem.format.output.template.filled(value);
    let (before, after) = frame.split_once('\0')?;
    // A length of 1 is not the start of a length of 12.
    let is_digit = |c: char| c.is_ascii_digit();
    let mut body = output;
    for word in before.split_whitespace() {
        let is_whole = |rest: &&str| !(word.ends_with(is_digit) && rest.starts_with(is_digit));
        body = body.trim_start().strip_prefix(word).filter(is_whole)?;
    }
    for word in after.split_whitespace().rev() {
        let is_whole = |rest: &&str| !(word.starts_with(is_digit) && rest.ends_with(is_digit));
        body = body.trim_end().strip_suffix(word).filter(is_whole)?;
    }
    Some(body)
}

/// The last word of move letters that is no legend; or the last such words together, where a path
/// was split up.
fn letter_route(puzzle: &Puzzle, right: &Solution, body: &str, denies: bool) -> Option<Route> {
    let bare = body.trim();
    if !bare.is_empty() && is_moves(bare) {
        return Some(letters(bare));
    }
    let has_path = |line: &&str| runs_of_moves(line).any(|run| !is_legend(puzzle, &run));
    // A wrong path of a move or two looks like a legend, and is the answer if nothing else is.
    let body = match body.split_inclusive('\n').rfind(has_path) {
        Some(line) => &body[..line.as_ptr().addr() + line.len() - body.as_ptr().addr()],
        None => body,
    };
    let is_capitals = |word: &&str| word.bytes().all(|c| Direction::from_letter(c).is_some());
    let from_last = |is_wanted: &dyn Fn(&&str) -> bool| {
        let last = words(body).rev().position(|word| is_wanted(&word))?;
        Some(
            words(body)
                .rev()
                .skip(last)
                .take_while(|word| is_moves(word)),
        )
    };
    let Some(run) = from_last(&|word| is_capitals(word) && !is_legend(puzzle, word))
        .or_else(|| from_last(&is_capitals))
        .or_else(|| from_last(&|word| is_moves(word)))
    else {
        if denies {
            return None;
        }
        if right.paths().iter().any(Path::is_empty) {
            return Some(letters(""));
        }
        let move_letters = |word: &&str| word.bytes().filter_map(Direction::from_letter).count();
        let nearest = words(body).max_by_key(move_letters);
        return nearest.or(body.split_whitespace().last()).map(letters);
    };
    let alone = letters(run.clone().next()?);
    let backwards: Vec<u8> = run.clone().flat_map(|word| word.bytes().rev()).collect();
    let joined = letters(&String::from_iter(
        backwards.into_iter().rev().map(char::from),
    ));
    let arrives = |route: &Route| replay::arrives(puzzle, route);
    let is_split =
        run.clone().all(|word| word.len() == 1) || (!arrives(&alone) && arrives(&joined));
    Some(if is_split { joined } else { alone })
}

/// The pairs of numbers in `body`, leaving out lines of prose and lines with a lone number.
fn cell_routes(
    problem: &MazeProblem,
    template: &Template,
    puzzle: &Puzzle,
    body: &str,
) -> Vec<Route> {
    let form = &problem.format.output;
    let col_first = template.slots().next() == Some(Slot::Col);
    let cell = template.filled(|_| "0");
    let expected_text = [
        &*cell,
        &form.cell_separator,
        &cell,
        &form.path_separator,
        &cell,
    ]
    .concat();
    let signs: &[char] = if expected_text.contains("-0") {
        &['-']
    } else {
        &[]
    };
    let is_stray = |c: char| c.is_alphabetic() && !expected_text.contains(c);
    let is_listing = problem.rules.question == Question::AllPaths;
    let line_per_path = !form.cell_separator.contains('\n') && form.path_separator.contains('\n');
    let goal = problem.numbered(puzzle.ends.goal).map(|at| at as i64);

    let mut routes = Vec::new();
    let mut cells = Vec::new();
    let mut in_line = Vec::new();
    for line in text::lines(body).filter(|line| !line.contains(is_stray)) {
        in_line.clear();
        let numbers = numbers(line).map(|number| number.trim_start_matches(signs));
        in_line.extend(numbers.map(|number| number.parse().unwrap_or(i64::MAX)));
        let (pairs, []) = in_line.as_chunks() else {
            continue;
        };
        for &[a, b] in pairs {
            cells.push(if col_first { [b, a] } else { [a, b] });
            if is_listing && !line_per_path && cells.last() == Some(&goal) {
                routes.push(std::mem::take(&mut cells));
            }
        }
        if is_listing && line_per_path {
            routes.push(std::mem::take(&mut cells));
        }
    }
    routes.push(cells);
    let routes = routes.into_iter().filter(|cells| !cells.is_empty());
    routes.map(Route::Cells).collect()
}
