//! A problem in words.

use std::ops::RangeInclusive;

use maze_contest::{
    MazeProblem,
    problem::{End, Field, Layout, Promise, Question, Slot, Unit},
};
use maze_words::say;

/// What is asked, in a few words.
pub fn summary(problem: &MazeProblem) -> String {
    match (problem.rules.question, problem.format.output.length_in) {
        (Question::Reachable, _) => say!(problem_asks_reachable),
        (Question::Length, Unit::Moves) => say!(problem_asks_moves),
        (Question::Length, Unit::Cells) => say!(problem_asks_cells),
        (Question::SmallestPath, _) => say!(problem_asks_smallest_path),
        (Question::AnyPath, _) => say!(problem_asks_any_path),
        (Question::CountPaths, _) => say!(problem_asks_count),
        (Question::AllPaths, _) => say!(problem_asks_all_paths),
    }
}

/// The input and its promises, a sentence at a time.
pub fn input(problem: &MazeProblem) -> Vec<String> {
    let (format, layout) = (&problem.format, &problem.format.input);
    let mut sentences = Vec::from_iter(layout.mazes.map(|most| say!(problem_mazes, most)));
    sentences.extend(
        layout
            .lines
            .iter()
            .filter_map(|fields| line(layout, fields)),
    );
    match layout.marks {
        Some([start, goal]) => sentences.push(say!(problem_marks, start, goal)),
        None if layout.has_ends() => {}
        None => sentences.push(say!(problem_corners)),
    }
    if layout.has(Field::Start) || layout.has(Field::Walls) || format.output.cell.is_some() {
        sentences.push(say!(problem_count_from, first = format.count_from));
    }
    sentences.extend(limits(problem));
    sentences.extend(promises(problem));
    sentences
}

/// The output, a sentence at a time.
pub fn output(problem: &MazeProblem) -> Vec<String> {
    let (form, question) = (&problem.format.output, problem.rules.question);
    let template = form.template.to_string();
    let count = template.lines().count();
    let quoted = template.lines().map(|line| format!("`{line}`"));
    let lines = quoted
        .reduce(|list, item| say!(list_more, list, item))
        .unwrap_or_else(|| "``".into());
    let print = match question {
        Question::Reachable => say!(problem_print_if_path, lines),
        _ => say!(problem_print, count, lines),
    };
    let mut sentences = vec![say!(problem_moves), print];
    sentences.extend(form.template.slots().map(|slot| meaning(problem, slot)));
    if question.shows_path() {
        let (gap, separator) = gap(&form.cell_separator);
        sentences.push(match &form.cell {
            None => say!(problem_path_as_letters),
            Some(cell) => say!(
                problem_path_as_cells,
                cell = cell.to_string(),
                gap,
                separator
            ),
        });
    }
    sentences.extend((form.no_path.iter()).map(|answer| say!(problem_print_if_no_path, answer)));
    sentences
}

/// A line of the input, unless it has no field.
fn line(layout: &Layout, fields: &[Field]) -> Option<String> {
    let mut items = Vec::new();
    for &field in fields {
        items.push(match field {
            Field::Grid | Field::FlatGrid => {
                let (gap, separator) = gap(&layout.separator);
                let (flat, open, wall) = (field == Field::FlatGrid, layout.open, layout.wall);
                return Some(say!(problem_grid, flat, open, wall, gap, separator));
            }
            Field::Walls => return Some(say!(problem_wall_list)),
            Field::Rows => say!(problem_field_rows),
            Field::Cols => say!(problem_field_cols),
            Field::Side => say!(problem_field_side),
            Field::Start => say!(problem_field_start),
            Field::Goal => say!(problem_field_goal),
            Field::WallCount => say!(problem_field_wall_count),
        });
    }
    let fields = (items.into_iter()).reduce(|list, item| say!(problem_fields_then, list, item))?;
    Some(say!(problem_line, fields))
}

fn limits(problem: &MazeProblem) -> impl Iterator<Item = String> {
    let (least, most) = (problem.min_size(), problem.max_size());
    let size = say!(
        problem_size,
        fixed_rows = least.rows == most.rows,
        least_rows = least.rows,
        most_rows = most.rows,
        fixed_cols = least.cols == most.cols,
        least_cols = least.cols,
        most_cols = most.cols,
    );
    let walls = problem
        .rules
        .wall_count
        .clone()
        .map(RangeInclusive::into_inner);
    let walls =
        walls.map(|(least, most)| say!(problem_wall_count, fixed = least == most, least, most));
    [size].into_iter().chain(walls)
}

fn promises(problem: &MazeProblem) -> impl Iterator<Item = String> {
    let promises = problem.rules.promises.iter().map(|promise| match promise {
        Promise::OneShortestPath => say!(problem_one_shortest_path),
        Promise::OnePath => say!(problem_one_path),
        Promise::Border => say!(problem_border),
        Promise::DistinctEnds => say!(problem_distinct_ends),
    });
    let ends = match [End::Start, End::Goal].map(|end| problem.rules.may_be_wall.contains(&end)) {
        [false, false] if problem.promises_path() => say!(problem_always_path),
        [false, false] => say!(problem_ends_open),
        [true, false] => say!(problem_start_may_be_wall),
        [false, true] => say!(problem_goal_may_be_wall),
        [true, true] => say!(problem_ends_may_be_walls),
    };
    promises.chain([ends])
}

fn meaning(problem: &MazeProblem, kind: Slot) -> String {
    let (form, slot) = (&problem.format.output, kind.name());
    let order = problem
        .rules
        .order
        .moves()
        .map(|it| it.to_string())
        .join("<");
    match (kind, problem.rules.question, form.length_in) {
        (Slot::Length, _, Unit::Moves) => say!(problem_slot_moves, slot),
        (Slot::Length, _, Unit::Cells) => say!(problem_slot_cells, slot),
        (Slot::Path, Question::SmallestPath, _) => say!(problem_slot_smallest_path, slot, order),
        (Slot::Path, Question::AllPaths, _) => {
            let (gap, separator) = gap(&form.path_separator);
            say!(problem_slot_all_paths, slot, order, gap, separator)
        }
        (Slot::Path, ..) => say!(problem_slot_any_path, slot),
        _ => say!(problem_slot_count, slot),
    }
}

/// The variant that the catalogue has for `separator`, and its text.
fn gap(separator: &str) -> (&'static str, String) {
    let variant = match separator {
        "" => "nothing",
        " " => "space",
        "\t" => "tab",
        "\n" => "line-break",
        _ => "text",
    };
    (variant, separator.escape_debug().to_string())
}
