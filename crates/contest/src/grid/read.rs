//! Reading an input.
//!
//! Spaces, blank lines and line ends are free, as they are for `cin`. A row of a grid must fill one
//! line, so that a lost cell cannot shift the rest.

use std::ops::RangeInclusive;

use super::{
    board::{Board, Input, Shape, Symbol, count},
    description::{Cases, FIRST_LONG_SYMBOL, Field},
    error::{InputError, InputErrorKind as Kind},
    problem::GridProblem,
};
use crate::text::{excerpt, plain};

/// A list takes less text than its board takes memory, so the text's length is no bound.
const MAX_TOTAL_CELLS: usize = 1 << 28;

impl GridProblem {
    /// The input in `text`.
    ///
    /// # Errors
    ///
    /// Where `text` first departs from the format, or at the first case that breaks a limit or a
    /// promise.
    pub fn read(&self, text: &str) -> Result<Input, InputError> {
        let text = plain(text);
        Reader::new(self, &text).input().map_err(|(offset, kind)| {
            let before = &text[..text.floor_char_boundary(offset.min(text.trim_end().len()))];
            InputError {
                line: before.matches('\n').count() + 1,
                column: before.chars().rev().take_while(|&c| c != '\n').count() + 1,
                kind,
            }
        })
    }
}

/// An error has the offset of its place.
type Read<T> = Result<T, (usize, Kind)>;

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Gap,
    Symbol,
    Other,
}

struct Reader<'a> {
    problem: &'a GridProblem,
    text: &'a str,
    at: usize,
    classes: [Class; 256],
    /// The symbols of one character.
    short_symbols: Vec<Symbol>,
    /// The others.
    long_symbols: Vec<(&'a [u8], Symbol)>,
}

impl<'a> Reader<'a> {
    fn new(problem: &'a GridProblem, text: &'a str) -> Self {
        let alphabet = problem.rules.alphabet();
        let short_symbols = Vec::from_iter(alphabet.iter().copied().filter(u8::is_ascii));
        let long = problem.format.long_symbols.iter().map(String::as_bytes);
        let long_symbols = long.zip(FIRST_LONG_SYMBOL..=Symbol::MAX);
        let mut classes = [Class::Other; 256];
        for gap in b" \t\n\x0b\x0c,"
            .iter()
            .chain(problem.format.separator.as_bytes())
        {
            classes[usize::from(*gap)] = Class::Gap;
        }
        for &symbol in &short_symbols {
            classes[usize::from(symbol)] = Class::Symbol;
        }
        Self {
            problem,
            text,
            at: 0,
            classes,
            short_symbols,
            long_symbols: long_symbols.filter(|it| alphabet.contains(&it.1)).collect(),
        }
    }

    fn input(&mut self) -> Read<Input> {
        let (format, limits) = (&self.problem.format, &self.problem.limits);
        let count = match format.cases {
            Cases::Counted => self.number(None, limits.cases.clone())?,
            _ => 1,
        };
        let (mut boards, mut cells) = (Vec::new(), 0);
        loop {
            let word = self.peek();
            let case_start = self.at;
            match format.cases {
                _ if boards.len() < count => {}
                Cases::UntilZeros if word.is_empty() => return Err((self.at, Kind::MissingZeros)),
                Cases::UntilZeros if word == "0" => break self.skip_closing_line(),
                Cases::UntilZeros => {}
                Cases::UntilEnd if !word.is_empty() => {}
                _ => break,
            }
            if boards.len() == *limits.cases.end() {
                return Err((case_start, Kind::TooManyCases(boards.len())));
            }
            let board = self.board()?;
            cells += board.cells.len();
            if cells > MAX_TOTAL_CELLS {
                return Err((case_start, Kind::TooManyCells(MAX_TOTAL_CELLS)));
            }
            (self.problem.validate(&board)).map_err(|kind| (case_start, kind))?;
            boards.push(board);
        }
        match self.peek() {
            "" => Ok(Input { boards }),
            word => Err((self.at, Kind::ExpectedEnd(excerpt(word)))),
        }
    }

    /// Only its first number need be 0: some problems leave the others free.
    fn skip_closing_line(&mut self) {
        for _ in 0..self.problem.format.numbers_in_first_line() {
            let word = self.peek();
            self.at += word.parse::<usize>().map_or(0, |_| word.len());
        }
    }

    fn board(&mut self) -> Read<Board> {
        let problem = self.problem;
        let (format, limits, rules) = (&problem.format, &problem.limits, &problem.rules);
        let mut shape = problem.max_shape();
        let (mut k, mut listed, mut query_count) = (0, 0, 0);
        let (mut cells, mut queries, mut ends) = (Vec::new(), Vec::new(), Vec::new());
        for field in format.fields() {
            let mut number =
                |allowed: &RangeInclusive<usize>| self.number(Some(field), allowed.clone());
            match field {
                Field::Layers => shape.layers = number(&limits.layers)?,
                Field::Rows => shape.rows = number(&limits.rows)?,
                Field::Cols => shape.cols = number(&limits.cols)?,
                Field::Side => {
                    shape.rows = number(&limits.rows)?;
                    shape.cols = shape.rows;
                }
                Field::K => k = number(&limits.k)?,
                Field::WallCount | Field::FloorCount => listed = number(&(0..=MAX_TOTAL_CELLS))?,
                Field::QueryCount => query_count = number(&limits.queries)?,
                Field::Start | Field::Goal => {
                    // The size may be yet to come, so an end is read again when that is known.
                    ends.push((field, self.at));
                    self.position(field, shape, format.axes())?;
                }
                Field::Grid | Field::GridBlocks | Field::FlatGrid => {
                    if !format.fields().any(Field::is_size)
                        && format.cases == Cases::One
                        && field == Field::Grid
                    {
                        shape = self.shape_of_rest(shape);
                    }
                    cells = self.grid(field, shape)?;
                }
                Field::Walls | Field::Floors => cells = self.list(field, shape, listed)?,
                Field::Queries => {
                    let axes = format.axes();
                    let read = (0..query_count).map(|_| self.position(field, shape, axes));
                    queries = read.collect::<Read<_>>()?;
                }
            }
        }
        cells.resize(shape.volume(), rules.open[0]);
        let mut board = Board {
            k,
            queries,
            ..Board::new(shape, cells)
        };
        let end_of_case = self.at;
        for (field, offset) in ends {
            self.at = offset;
            let end = if field == Field::Start {
                &mut board.start
            } else {
                &mut board.goal
            };
            *end = self.position(field, shape, format.axes())?;
        }
        self.at = end_of_case;
        Ok(board)
    }

    /// The shape of a grid that has no header, as near as the limits allow.
    fn shape_of_rest(&mut self, most: Shape) -> Shape {
        self.peek();
        let (limits, mut first_row) = (&self.problem.limits, Vec::new());
        let is_filled = |line: &&str| line.bytes().any(|byte| self.class(byte) != Class::Gap);
        let mut lines = self.text[self.at..].lines().filter(is_filled);
        // A bad row is reported when the grid is read.
        let _ = self.cells(lines.next().unwrap_or_default(), &mut first_row);
        Shape {
            rows: (1 + lines.count()).clamp(*limits.rows.start(), most.rows),
            cols: first_row.len().clamp(*limits.cols.start(), most.cols),
            ..most
        }
    }

    fn grid(&mut self, field: Field, shape: Shape) -> Read<Vec<Symbol>> {
        let mut cells = Vec::with_capacity(shape.volume().min(self.text.len()));
        while cells.len() < shape.volume() {
            let (before, rest) = (cells.len(), self.skip_gaps());
            if rest.is_empty() {
                return Err((self.at, Kind::MissingRow(before / shape.cols + 1)));
            }
            let line = &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())];
            self.cells(line, &mut cells)?;
            let (found, wanted) = match field {
                Field::FlatGrid => (cells.len().max(shape.volume()), shape.volume()),
                _ => (cells.len() - before, shape.cols),
            };
            if found != wanted {
                return Err((self.at, Kind::WrongCellCount { found, wanted }));
            }
            self.at += line.len();
        }
        Ok(cells)
    }

    /// Appends the cells of `line`, which begins where the reader is.
    fn cells(&self, line: &str, cells: &mut Vec<Symbol>) -> Read<()> {
        let bytes = line.as_bytes();
        let unknown = |offset: usize, found: &str| {
            let (found, symbols) = (excerpt(found), self.problem.symbols());
            (self.at + offset, Kind::NotASymbol { found, symbols })
        };
        if !self.long_symbols.is_empty() {
            let mut offset = 0;
            for word in bytes.split(|&byte| self.class(byte) == Class::Gap) {
                match *word {
                    [] => {}
                    [byte] if self.class(byte) == Class::Symbol => cells.push(byte),
                    _ => match self.long_symbols.iter().find(|it| it.0.iter().eq(word)) {
                        Some(&(_, symbol)) => cells.push(symbol),
                        None => return Err(unknown(offset, &line[offset..][..word.len()])),
                    },
                }
                offset += word.len() + 1;
            }
        } else if count(bytes, &self.short_symbols) == bytes.len() {
            cells.extend(bytes);
        } else {
            for (offset, &byte) in bytes.iter().enumerate() {
                match self.class(byte) {
                    Class::Symbol => cells.push(byte),
                    Class::Gap => {}
                    Class::Other => {
                        let end = line.ceil_char_boundary(offset + 1);
                        return Err(unknown(offset, &line[offset..end]));
                    }
                }
            }
        }
        Ok(())
    }

    fn list(&mut self, field: Field, shape: Shape, count: usize) -> Read<Vec<Symbol>> {
        let (rules, axes) = (&self.problem.rules, self.problem.format.axes());
        let (listed, rest) = match field {
            Field::Walls => (rules.wall[0], rules.open[0]),
            _ => (rules.open[0], rules.wall[0]),
        };
        let mut cells = vec![rest; shape.volume()];
        for _ in 0..count {
            self.skip_gaps();
            let offset = self.at;
            let cell = &mut cells[self.position(field, shape, axes)?];
            // A wall may come twice, as it may in a plain maze problem.
            if std::mem::replace(cell, listed) == listed && field == Field::Floors {
                return Err((offset, Kind::ListedTwice));
            }
        }
        Ok(cells)
    }

    fn position(&mut self, field: Field, shape: Shape, axes: &[usize]) -> Read<usize> {
        let (first, mut position) = (self.problem.format.count_from, [0; 3]);
        for &axis in axes {
            let last = first + [shape.layers, shape.rows, shape.cols][axis] - 1;
            position[axis] = self.number(Some(field), first..=last)? - first;
        }
        Ok(shape.index(position))
    }

    fn number(&mut self, field: Option<Field>, allowed: RangeInclusive<usize>) -> Read<usize> {
        let word = self.peek();
        let Some(number) = word.parse().ok().filter(|it| allowed.contains(it)) else {
            let found = (!word.is_empty()).then(|| excerpt(word));
            return Err((
                self.at,
                Kind::ExpectedNumber {
                    field,
                    allowed,
                    found,
                },
            ));
        };
        self.at += word.len();
        Ok(number)
    }

    /// Moves to the next word, which is empty only at the end of the input.
    fn peek(&mut self) -> &'a str {
        let rest = self.skip_gaps();
        let end = rest.bytes().position(|byte| self.class(byte) == Class::Gap);
        &rest[..end.unwrap_or(rest.len())]
    }

    fn skip_gaps(&mut self) -> &'a str {
        let rest = self.text[self.at..].bytes();
        self.at += rest
            .take_while(|&byte| self.class(byte) == Class::Gap)
            .count();
        &self.text[self.at..]
    }

    fn class(&self, byte: u8) -> Class {
        self.classes[usize::from(byte)]
    }
}
