//! The C++ that exports carry. A program is one file: the problem's constants, then shared parts.

use std::{fmt::Write, ops::RangeInclusive};

use maze_contest::{
    DENIALS, MazeProblem, Problem,
    problem::{End, Piece, Promise, Question, Slot, Template, Unit},
};

const PRELUDE: &str = include_str!("../cpp/prelude.hpp");
const MAZE: &str = include_str!("../cpp/maze.hpp");
const INPUT: &str = include_str!("../cpp/input.hpp");
const ANSWER: &str = include_str!("../cpp/answer.hpp");
const TEXT: &str = include_str!("../cpp/text.hpp");
const RIVAL: &str = include_str!("../cpp/rival.hpp");
const ANY_PATH: &str = include_str!("../cpp/any_path.hpp");
const CHECK: &str = include_str!("../cpp/check.hpp");

pub fn solution(problem: &MazeProblem) -> String {
    program(problem, &[ANSWER, include_str!("../cpp/solution.cpp")])
}

pub fn validator(problem: &MazeProblem) -> String {
    program(problem, &[include_str!("../cpp/validator.cpp")])
}

pub fn icpc_checker(problem: &MazeProblem) -> String {
    checker(problem, include_str!("../cpp/icpc_checker.cpp"))
}

pub fn testlib_checker(problem: &MazeProblem) -> String {
    checker(problem, include_str!("../cpp/testlib_checker.cpp"))
}

/// Whether the checker accepts more than a comparison of lines would.
pub fn accepts_other_answers(problem: &Problem) -> bool {
    (problem.maze()).is_none_or(|it| it.rules.question == Question::AnyPath || it.format.fill_in)
}

/// It mirrors `MazeProblem::check`, and a test holds it to that.
fn checker(problem: &MazeProblem, main: &str) -> String {
    program(problem, &[ANSWER, TEXT, RIVAL, ANY_PATH, CHECK, main])
}

fn program(problem: &MazeProblem, parts: &[&str]) -> String {
    let constants = constants(problem);
    let header = "// Written by `judge export`. It needs C++11 and no other file.\n";
    [&[header, PRELUDE, &constants, MAZE, INPUT], parts]
        .concat()
        .join("\n")
}

fn constants(problem: &MazeProblem) -> String {
    let (layout, form) = (&problem.format.input, &problem.format.output);
    let lines = layout.lines.iter().filter(|line| !line.is_empty());
    let lines = lines.map(|line| braced(line.iter().map(|field| format!("Field::{field:?}"))));
    let area = problem.max_size().area();
    let walls = problem.rules.wall_count.clone().unwrap_or(0..=area);
    let walls = *walls.start()..=area.min(*walls.end());
    let promises = |promise| problem.rules.promises.contains(&promise);
    let may_be_wall = |end| problem.rules.may_be_wall.contains(&end);

    let mut text = String::from("// ---- The problem ----\n\n");
    let mut define = |kind: &str, name: &str, value: String| {
        writeln!(text, "const {kind} {name} = {value};").expect("writing to memory cannot fail");
    };
    define("std::vector<std::vector<Field>>", "LAYOUT", braced(lines));
    let question = format!("Question::{:?}", problem.rules.question);
    define("Question", "QUESTION", question);
    define("int", "COUNT_FROM", problem.format.count_from.to_string());
    for (name, symbol) in [("OPEN", layout.open), ("WALL", layout.wall)] {
        define("char", name, format!("'{}'", escaped(&symbol.to_string())));
    }
    for (name, range) in [
        ("MAZES", &(1..=layout.mazes.unwrap_or(1))),
        ("ROWS", &problem.rules.rows),
        ("COLS", &problem.rules.cols),
        ("WALLS", &walls),
    ] {
        define("Range", name, bounds(range));
    }
    for (name, value) in [
        ("SEPARATOR", layout.separator.clone()),
        ("MARKS", layout.marks.iter().flatten().collect()),
        ("ORDER", problem.rules.order.to_string()),
        ("OUTPUT", spelled(&form.template)),
        ("NO_PATH", form.no_path.clone().unwrap_or("-1".into())),
        ("CELL", form.cell.as_ref().map(spelled).unwrap_or_default()),
        ("CELL_SEPARATOR", form.cell_separator.clone()),
        ("PATH_SEPARATOR", form.path_separator.clone()),
    ] {
        define("std::string", name, string(&value));
    }
    let literal = form.template.literal();
    let affirmations = literal
        .split('\n')
        .filter(|it| it.contains(char::is_alphabetic));
    let denials = DENIALS.into_iter().chain(form.no_path.as_deref());
    for (name, phrases) in [
        ("AFFIRMATIONS", braced(affirmations.map(string))),
        ("DENIALS", braced(denials.map(string))),
    ] {
        define("std::vector<std::string>", name, phrases);
    }
    for (name, holds) in [
        ("COUNTS_MAZES", layout.mazes.is_some()),
        ("LENGTH_IN_CELLS", form.length_in == Unit::Cells),
        ("SHOWS_PATH", problem.rules.question.shows_path()),
        (
            "STATES_NUMBER",
            form.template.slots().any(|it| it != Slot::Path),
        ),
        ("FILL_IN", problem.format.fill_in),
        ("START_MAY_BE_WALL", may_be_wall(End::Start)),
        ("GOAL_MAY_BE_WALL", may_be_wall(End::Goal)),
        ("PROMISES_PATH", problem.promises_path()),
        ("PROMISES_ONE_PATH", promises(Promise::OnePath)),
        (
            "PROMISES_ONE_SHORTEST_PATH",
            promises(Promise::OneShortestPath),
        ),
        ("PROMISES_BORDER", promises(Promise::Border)),
        ("PROMISES_DISTINCT_ENDS", problem.has_distinct_ends()),
    ] {
        define("bool", name, holds.to_string());
    }
    text
}

fn braced(items: impl Iterator<Item = String>) -> String {
    format!("{{{}}}", items.collect::<Vec<_>>().join(", "))
}

fn bounds(range: &RangeInclusive<usize>) -> String {
    format!("{{{}, {}}}", range.start(), range.end())
}

fn spelled(template: &Template) -> String {
    let pieces = template.0.iter().map(|piece| match piece {
        Piece::Text(text) => text,
        Piece::Slot(slot) => slot.name(),
    });
    pieces.collect()
}

fn string(text: &str) -> String {
    match text.contains('\0') {
        true => format!("std::string(\"{}\", {})", escaped(text), text.len()),
        false => format!("\"{}\"", escaped(text)),
    }
}

/// In ASCII, so that no compiler's idea of the encoding matters. `??` would begin a trigraph, and
/// unlike a hexadecimal escape an octal one ends after three digits.
fn escaped(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b'\n' => "\\n".into(),
        b'"' | b'\'' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    text.bytes().map(escape).collect()
}
