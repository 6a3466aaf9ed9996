//! The values of keys, each read apart from the others.

use std::ops::RangeInclusive;

use maze_solvers::Order;
use toml::Value;

use super::{
    board::Symbol,
    description::{Amount, FIRST_LONG_SYMBOL, Field, Move, Moves},
    error::{BadKeyKind as Kind, Wanted},
    template::Template,
};

pub(super) type Parsed<T> = Result<T, Kind>;

pub(super) const MAX_NUMBER: usize = 1_000_000_000;
const MAX_MOVES: usize = 64;
const MAX_REACH: i64 = 8;

pub(super) fn text(value: &Value) -> Parsed<&str> {
    let is_plain = |c: char| !c.is_control() || matches!(c, '\n' | '\t');
    let text = value.as_str().filter(|text| text.chars().all(is_plain));
    text.ok_or(Kind::Expected(Wanted::Text))
}

pub(super) fn texts(value: &Value) -> Parsed<Vec<&str>> {
    let texts = (value.as_array()).and_then(|list| list.iter().map(Value::as_str).collect());
    texts.ok_or(Kind::Expected(Wanted::Texts))
}

pub(super) fn flag(value: &Value) -> Parsed<bool> {
    value.as_bool().ok_or(Kind::Expected(Wanted::Flag))
}

pub(super) fn number(value: &Value, allowed: RangeInclusive<usize>) -> Parsed<usize> {
    let number = value.as_integer().and_then(|it| it.try_into().ok());
    (number.filter(|it| allowed.contains(it))).ok_or(Kind::OutOfRange(allowed))
}

/// A number or a pair of them, from `least` up.
pub(super) fn range(value: &Value, least: usize) -> Parsed<RangeInclusive<usize>> {
    let (first, last) = match value.as_array().map(Vec::as_slice) {
        Some([first, last]) => (first, last),
        _ => (value, value),
    };
    let first = number(first, least..=MAX_NUMBER)?;
    Ok(first..=number(last, first..=MAX_NUMBER)?)
}

pub(super) fn word<T: Copy>(word: &str, words: &[(&'static str, T)]) -> Parsed<T> {
    let unknown = || Kind::UnknownWord(word.into(), words.iter().map(|it| it.0).collect());
    let known = words.iter().find(|it| it.0 == word);
    known.map(|it| it.1).ok_or_else(unknown)
}

pub(super) fn lines(value: &Value) -> Parsed<Vec<Vec<Field>>> {
    let field = |name| word(name, Field::WORDS);
    let lines = texts(value)?.into_iter();
    lines
        .map(|line| line.split_whitespace().map(field).collect())
        .collect()
}

/// An empty text is no template.
pub(super) fn template(value: &Value) -> Parsed<Option<Template>> {
    let text = text(value)?;
    Ok((!text.is_empty()).then(|| Template(text.into())))
}

pub(super) fn order(value: &Value) -> Parsed<Order> {
    (text(value)?.parse()).map_err(|_| Kind::Expected(Wanted::Order))
}

pub(super) fn amount(value: &Value) -> Parsed<Amount> {
    match value.as_str() {
        Some("k") => Ok(Amount::K),
        _ => (number(value, 0..=MAX_NUMBER).map(Amount::Fixed))
            .map_err(|_| Kind::Expected(Wanted::Amount)),
    }
}

pub(super) fn moves(value: &Value) -> Parsed<Moves> {
    let step = |step: &Value| -> Option<Move> {
        let by = |by: &Value| {
            let by = by
                .as_integer()
                .filter(|by| (-MAX_REACH..=MAX_REACH).contains(by));
            by.map(|by| by as isize)
        };
        let step = match step.as_array()?.as_slice() {
            [row, col] => [0, by(row)?, by(col)?],
            [layer, row, col] => [by(layer)?, by(row)?, by(col)?],
            _ => return None,
        };
        Some(step).filter(|&step| step != [0; 3])
    };
    let moves = match value {
        Value::String(name) if name == "four" => Some(Moves::Four),
        Value::String(name) if name == "six" => Some(Moves::Six),
        Value::String(name) if name == "eight" => Some(Moves::Eight),
        Value::String(name) if name == "knight" => Some(Moves::Knight),
        Value::Array(steps) if (1..=MAX_MOVES).contains(&steps.len()) => {
            (steps.iter().map(step).collect::<Option<_>>()).map(Moves::Listed)
        }
        _ => None,
    };
    moves.ok_or(Kind::Expected(Wanted::Moves))
}

/// Gives each symbol its byte, and remembers those of more than one character.
#[derive(Default)]
pub(super) struct Symbols {
    pub long: Vec<String>,
}

impl Symbols {
    pub fn one(&mut self, text: &str) -> Parsed<Symbol> {
        let bad = Kind::Expected(Wanted::Symbols);
        match text.as_bytes() {
            bytes if bytes.is_empty() || !bytes.iter().all(u8::is_ascii_graphic) => Err(bad),
            &[symbol] => Ok(symbol),
            _ => {
                let known = self.long.iter().position(|it| it == text);
                let index = known.unwrap_or(self.long.len());
                self.long.extend(known.is_none().then(|| text.into()));
                Symbol::try_from(usize::from(FIRST_LONG_SYMBOL) + index).or(Err(bad))
            }
        }
    }

    /// Each character of a text, or each text of a list.
    pub fn set(&mut self, value: &Value) -> Parsed<Vec<Symbol>> {
        let texts = match value.as_str() {
            Some(text) => text.split_inclusive(|_| true).collect(),
            None => texts(value).or(Err(Kind::Expected(Wanted::Symbols)))?,
        };
        texts.into_iter().map(|text| self.one(text)).collect()
    }

    /// A table from symbols to what `parse` reads.
    pub fn table<T>(
        &mut self,
        value: &Value,
        wanted: Wanted,
        parse: impl Fn(&mut Self, &Value) -> Parsed<T>,
    ) -> Parsed<Vec<(Symbol, T)>> {
        let entries = value.as_table().ok_or(Kind::Expected(wanted))?.iter();
        entries
            .map(|(symbol, value)| Ok((self.one(symbol)?, parse(self, value)?)))
            .collect()
    }
}
