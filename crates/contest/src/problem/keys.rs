//! The keys of a problem file, to and from a description.

use std::{ops::RangeInclusive, time::Duration};

use maze_solvers::{Cell, Order, ParsePathError, Path};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use toml::Value;

use super::{
    checked::MazeProblem,
    conflict::Conflict,
    description::{Answers, Description, End, Format, Promise, Question, Rules},
    error::TextErrorKind as Kind,
    form::{Form, Piece, Slot, Template, Unit},
    layout::{Field, Layout},
};

/// Every key is optional, so that a file can change any one thing in its base.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) struct Keys {
    pub base: Option<String>,
    title: Option<String>,
    statement: Option<String>,
    mazes: Option<usize>,
    input: Option<Vec<String>>,
    open: Option<char>,
    wall: Option<char>,
    separator: Option<String>,
    marks: Option<String>,
    count_from: Option<usize>,
    rows: Option<Value>,
    cols: Option<Value>,
    wall_count: Option<Value>,
    promises: Option<Vec<Promise>>,
    may_be_wall: Option<Vec<End>>,
    question: Option<Question>,
    order: Option<String>,
    output: Option<String>,
    no_path: Option<String>,
    length_in: Option<Unit>,
    cell: Option<String>,
    cell_separator: Option<String>,
    path_separator: Option<String>,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    fill_in: Option<bool>,
    published_answer: Option<String>,
    weights: Option<crate::Weights>,
    /// The programs are no part of the description.
    #[serde(skip_serializing, rename = "reference")]
    _reference: Option<IgnoredAny>,
    #[serde(skip_serializing, rename = "generator")]
    _generator: Option<IgnoredAny>,
    #[serde(skip_serializing, rename = "checker")]
    _checker: Option<IgnoredAny>,
}

/// A key, and what is wrong with its value.
pub(super) type BadValue = (&'static str, Kind);

impl Keys {
    /// Every key that `problem` has a value for.
    pub fn of(problem: &Description) -> Self {
        let (layout, form, rules) = (
            &problem.format.input,
            &problem.format.output,
            &problem.rules,
        );
        let line =
            |fields: &Vec<Field>| Vec::from_iter(fields.iter().map(|it| it.name())).join(" ");
        let bounds = |range: &RangeInclusive<usize>| {
            let integer = |&bound: &usize| i64::try_from(bound).unwrap_or(i64::MAX);
            Value::from(vec![integer(range.start()), integer(range.end())])
        };
        Self {
            base: None,
            title: Some(problem.title.clone()),
            statement: problem.statement.clone(),
            mazes: layout.mazes,
            input: Some(layout.lines.iter().map(line).collect()),
            open: Some(layout.open),
            wall: Some(layout.wall),
            separator: Some(layout.separator.clone()),
            marks: layout.marks.map(String::from_iter),
            count_from: Some(problem.format.count_from),
            rows: Some(bounds(&rules.rows)),
            cols: Some(bounds(&rules.cols)),
            wall_count: rules.wall_count.as_ref().map(bounds),
            promises: Some(rules.promises.clone()),
            may_be_wall: Some(rules.may_be_wall.clone()),
            question: Some(rules.question),
            order: Some(rules.order.to_string()),
            output: Some(form.template.to_string()),
            no_path: form.no_path.clone(),
            length_in: Some(form.length_in),
            cell: form.cell.as_ref().map(Template::to_string),
            cell_separator: Some(form.cell_separator.clone()),
            path_separator: Some(form.path_separator.clone()),
            time_limit: Some(problem.time_limit.as_secs_f64()),
            memory_limit: Some(problem.memory_limit_mib),
            fill_in: Some(problem.format.fill_in),
            published_answer: problem.answers.published.as_ref().map(Path::to_string),
            weights: Some(problem.weights.clone()).filter(|it| !it.is_empty()),
            _reference: None,
            _generator: None,
            _checker: None,
        }
    }

    /// `base`, with these keys in place of its own.
    pub fn applied_to(self, base: Description, id: &str) -> Result<Description, BadValue> {
        let (layout, form, old) = (base.format.input, base.format.output, base.rules);
        let rules = Rules {
            question: self.question.unwrap_or(old.question),
            order: parsed("order", self.order, order)?.unwrap_or(old.order),
            rows: parsed("rows", self.rows, range)?.unwrap_or(old.rows),
            cols: parsed("cols", self.cols, range)?.unwrap_or(old.cols),
            wall_count: parsed("wall-count", self.wall_count, range)?.or(old.wall_count),
            promises: self.promises.unwrap_or(old.promises),
            may_be_wall: self.may_be_wall.unwrap_or(old.may_be_wall),
        };

        // What follows from the base's question, size or order does not outlive a change to them.
        let same_question = rules.question == old.question;
        let old_output = match same_question {
            true => form.template,
            false => plain_output(rules.question),
        };
        let old_published = base.answers.published.filter(|path| {
            let [row, col] = [&rules.rows, &rules.cols].map(|it| it.end().wrapping_sub(1));
            same_question
                && rules.order == old.order
                && path.cell_after(Cell::new(0, 0), path.len()) == Cell::new(row, col)
        });

        let input = Layout {
            lines: parsed("input", self.input, lines)?.unwrap_or(layout.lines),
            open: self.open.unwrap_or(layout.open),
            wall: self.wall.unwrap_or(layout.wall),
            separator: self.separator.unwrap_or(layout.separator),
            marks: parsed("marks", self.marks, marks)?.unwrap_or(layout.marks),
            mazes: self.mazes.or(layout.mazes),
        };
        let output = Form {
            template: parsed("output", self.output, template)?.unwrap_or(old_output),
            no_path: self.no_path.or(form.no_path),
            length_in: self.length_in.unwrap_or(form.length_in),
            cell: parsed("cell", self.cell, template)?.or(form.cell),
            cell_separator: self.cell_separator.unwrap_or(form.cell_separator),
            path_separator: self.path_separator.unwrap_or(form.path_separator),
        };
        let published = parsed("published-answer", self.published_answer, path)?.or(old_published);
        Ok(Description {
            id: id.into(),
            title: self.title.unwrap_or(base.title),
            statement: self.statement.or(base.statement),
            format: Format {
                input,
                output,
                count_from: self.count_from.unwrap_or(base.format.count_from),
                fill_in: self.fill_in.unwrap_or(base.format.fill_in),
            },
            rules,
            answers: Answers { published },
            time_limit: parsed("time-limit", self.time_limit, seconds)?.unwrap_or(base.time_limit),
            weights: self.weights.unwrap_or(base.weights),
            memory_limit_mib: self.memory_limit.unwrap_or(base.memory_limit_mib),
        })
    }
}

fn parsed<T, U>(
    key: &'static str,
    value: Option<T>,
    parse: fn(T) -> Result<U, Kind>,
) -> Result<Option<U>, BadValue> {
    value.map(parse).transpose().map_err(|kind| (key, kind))
}

fn order(text: String) -> Result<Order, Kind> {
    text.parse().map_err(|_| Kind::BadOrder)
}

fn path(text: String) -> Result<Path, Kind> {
    (text.parse()).map_err(|error: ParsePathError| Kind::BadStep(error.index + 1))
}

fn template(text: String) -> Result<Template, Kind> {
    text.parse().map_err(|_| Kind::StrayBrace)
}

fn seconds(seconds: f64) -> Result<Duration, Kind> {
    MazeProblem::time_limit_of(seconds).map_err(|_| Kind::Conflict(Conflict::BadTimeLimit))
}

fn range(value: Value) -> Result<RangeInclusive<usize>, Kind> {
    let bound = |value: &Value| usize::try_from(value.as_integer()?).ok();
    let (least, most) = match value.as_array().map(Vec::as_slice) {
        Some([least, most]) => (bound(least), bound(most)),
        _ => (bound(&value), bound(&value)),
    };
    Ok(least.ok_or(Kind::BadRange)?..=most.ok_or(Kind::BadRange)?)
}

fn marks(text: String) -> Result<Option<[char; 2]>, Kind> {
    match Vec::from_iter(text.chars())[..] {
        [] => Ok(None),
        [start, goal] => Ok(Some([start, goal])),
        _ => Err(Kind::BadMarks),
    }
}

fn lines(lines: Vec<String>) -> Result<Vec<Vec<Field>>, Kind> {
    let field = |word: &str| {
        let known = Field::ALL.into_iter().find(|field| field.name() == word);
        known.ok_or_else(|| Kind::UnknownField(word.into()))
    };
    let fields = |line: &String| line.split_whitespace().map(field).collect();
    lines.iter().map(fields).collect()
}

/// What a file without a base starts from.
pub(super) fn defaults(id: &str) -> Description {
    Description {
        id: id.into(),
        title: id.into(),
        statement: None,
        format: Format {
            input: Layout {
                lines: vec![vec![Field::Rows, Field::Cols], vec![Field::Grid]],
                open: '0',
                wall: '1',
                separator: String::new(),
                marks: None,
                mazes: None,
            },
            output: Form {
                template: plain_output(Question::SmallestPath),
                no_path: None,
                length_in: Unit::Moves,
                cell: None,
                cell_separator: "\n".into(),
                path_separator: "\n".into(),
            },
            count_from: 1,
            fill_in: false,
        },
        rules: Rules {
            question: Question::SmallestPath,
            order: Order::DLRU,
            rows: 1..=100,
            cols: 1..=100,
            wall_count: None,
            promises: Vec::new(),
            may_be_wall: Vec::new(),
        },
        answers: Answers { published: None },
        time_limit: Duration::from_secs(1),
        memory_limit_mib: 256,
        weights: crate::Weights::new(),
    }
}

fn plain_output(question: Question) -> Template {
    Template(vec![match question {
        Question::Reachable => Piece::Text("Yes".into()),
        Question::Length => Piece::Slot(Slot::Length),
        Question::CountPaths => Piece::Slot(Slot::Count),
        Question::SmallestPath | Question::AnyPath | Question::AllPaths => Piece::Slot(Slot::Path),
    }])
}
