//! The values of options.

use std::{
    hash::{BuildHasher, RandomState},
    ops::RangeInclusive,
    str::FromStr,
    time::Duration,
};

use maze_contest::MazeProblem;
use maze_report::Say;
use maze_words::say;

/// Parses a value, with the catalogue's words for a mistake.
pub fn parsed<T: FromStr<Err: Say>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.say())
}

/// A parser of whole numbers within `range`.
pub fn whole<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + ToString + Clone,
{
    move |text| {
        let [least, most] = [range.start(), range.end()].map(T::to_string);
        let number = text.parse().ok().filter(|it| range.contains(it));
        number.ok_or_else(|| say!(usage_whole_number, least, most))
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim_end_matches('s').parse().unwrap_or(f64::NAN);
    MazeProblem::time_limit_of(seconds).map_err(|error| error.say())
}

/// A seed that differs from run to run, and is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}
