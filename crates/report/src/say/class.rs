//! A class's work.

use maze_class::{Content, Error, Item, Limit, Remark, RosterFault, Skip};
use maze_contest::diagnose::{Diagnosis, Model, Pattern, Search};
use maze_grading::{Cause, Standing};
use maze_words::{all_of, say};

use super::{files::name, results::verdict_name};
use crate::{Judged, Say};

/// The most names that a sentence lists.
const LISTED: usize = 8;

/// `names` in a row, cut short if they are many.
pub fn some_of(names: &[String]) -> String {
    let more = names.len().checked_sub(LISTED).filter(|&it| it > 0);
    all_of(
        names
            .iter()
            .take(LISTED)
            .cloned()
            .chain(more.map(|count| say!(grade_more, count))),
    )
}

/// A program's result, as a teacher would say it.
pub fn standing(standing: Standing) -> String {
    match standing {
        Standing::Pass => say!(standing_pass),
        Standing::Format => say!(standing_format),
        Standing::Pasted => say!(standing_pasted),
        Standing::PastedWrong => say!(standing_pasted_wrong),
        Standing::Failed(verdict) => verdict_name(verdict),
    }
}

/// The kind of a program's mistake, in words that are the same for all who made it.
pub fn mistake(judged: &Judged) -> Option<String> {
    let standing =
        Some(judged.standing()).filter(|it| matches!(it, Standing::Format | Standing::Failed(_)));
    let standing = standing.filter(|_| !judged.is_broken())?;
    let Some(mut cause) = judged.causes.first() else {
        return Some(self::standing(standing));
    };
    if let Cause::OfSome(_, inner) = cause {
        cause = inner;
    }
    let is_order =
        |it: &Model| it.slip.is_none() && [Search::Sound, Search::FromGoal].contains(&it.search);
    Some(match cause {
        Cause::Answers(_, Diagnosis::Models(models)) if models.iter().all(is_order) => {
            say!(mistake_order)
        }
        Cause::Answers(problem, Diagnosis::Models(models)) => {
            let plain = |it: &Model| Model {
                wrong_orders: if is_order(it) {
                    it.wrong_orders.clone()
                } else {
                    Vec::new()
                },
                ..it.clone()
            };
            Cause::Answers(
                problem.clone(),
                Diagnosis::Models(models.iter().map(plain).collect()),
            )
            .say()
        }
        Cause::Answers(
            _,
            Diagnosis::Pattern(Pattern::CutOff(_) | Pattern::LongPaths(_) | Pattern::LargeMazes(_)),
        ) => {
            say!(mistake_large)
        }
        Cause::Misreads { .. } | Cause::OtherProblem { .. } => say!(mistake_reading),
        other => other.say(),
    })
}

/// Why `item` was not looked into, if it may have held code.
pub fn skipped(item: &Item) -> Option<String> {
    let (Content::Skipped(skip), name) = (&item.content, item.name()) else {
        return None;
    };
    Some(match skip {
        Skip::Leaves => say!(skip_leaves, name),
        Skip::TooLarge(mib) => say!(skip_too_large, name, mib),
        Skip::TooDeep => say!(skip_too_deep, name, most = Skip::DEEPEST),
        Skip::Unreadable => say!(skip_unreadable, name),
        Skip::Format => say!(skip_format, name),
    })
}

/// Why `item` is in nobody's row.
pub fn stray(item: &Item) -> String {
    skipped(item).unwrap_or_else(|| say!(grade_stray, name = item.name()))
}

impl Say for Remark {
    fn say(&self) -> String {
        match self {
            Self::NotOnRoster => say!(remark_not_on_roster),
            Self::CalledOtherwise(name) => say!(remark_called_otherwise, name),
            Self::SharesId => say!(remark_shares_id),
        }
    }
}

impl Say for Error {
    fn say(&self) -> String {
        match self {
            Self::Unreadable(path, cause) => say!(
                file_cannot_read,
                name = name(path),
                cause = cause.to_string()
            ),
            Self::NotAClass(path) => say!(grade_not_a_class, name = name(path)),
            Self::Empty => say!(grade_empty),
            Self::Beyond(limit) => {
                let what = match limit {
                    Limit::Entries => "entries",
                    Limit::Unpacked => "unpacked",
                    Limit::Kept => "kept",
                    Limit::Students => "students",
                };
                say!(grade_beyond, what, most = limit.most())
            }
            Self::Roster(path, RosterFault::NotATable) => {
                say!(roster_not_a_table, name = name(path))
            }
            Self::Roster(path, RosterFault::NoColumns) => {
                say!(roster_no_columns, name = name(path))
            }
            Self::Roster(path, RosterFault::RoundedId(id)) => {
                say!(roster_rounded_id, name = name(path), id)
            }
        }
    }
}
