//! One build of a source in which any of many edits can be tried, within a budget of steps.
//!
//! Steps are counted, and not time, so that a search repeats.

mod sites;
mod switched;

use std::{fmt::Write, time::Duration};

use maze_contest::{Answer, Case};
use maze_runner::{BuildError, Dialect, Execution, Flavour, Limits, Outcome, Program};

use self::switched::Switched;
use crate::{edits::Edit, syntax::Tree};

/// What a trial prints before its counts, when it has used up its budget.
const SPENT: &str = "maze-trial-spent";
/// A compiler may hide one error behind another.
const MOST_BUILDS: usize = 5;
/// For a trial that takes no steps, as in a loop of the library's.
const TIME_LIMIT: Duration = Duration::from_millis(500);

pub struct Harness {
    pub dialect: Dialect,
    program: Program,
    /// For each edit that is built in, what the setting says after the budget.
    settings: Vec<Option<String>>,
    unedited: &'static str,
    /// Where in the source each site begins.
    offsets: Vec<usize>,
}

/// How near an answer is to the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// The trial ran out of time before it ran out of steps, so it tells nothing.
    Unknown,
    /// There is none, or it makes no sense.
    Senseless,
    /// It is a legal path.
    Legal,
    /// It is right, but for the way that it is written.
    Meant,
    Right,
}

/// What came of one trial.
pub struct Run {
    pub level: Level,
    /// The counts, if it used up its budget.
    pub spent: Option<Vec<Count>>,
}

/// How often one place of the source was run.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    pub offset: usize,
    pub times: u64,
    /// The step at which it last ran.
    pub last: u64,
}

impl Harness {
    /// Builds as many of `edits` into the source of `program` as will go.
    pub fn build(program: &Program, tree: &Tree<'_>, edits: &[Edit]) -> Option<Self> {
        if tree.is_python() {
            return Self::for_python(program, tree.source, edits);
        }
        let mut switched = Switched::new(tree);
        let choices = Vec::from_iter(edits.iter().map(|edit| switched.add(edit)));
        let mut earlier = Vec::new();
        for _ in 0..MOST_BUILDS {
            let (source, owners) = switched.source();
            let error = match program.rebuilt(source, Flavour::Quick)? {
                Err(BuildError::DoesNotCompile(error)) => error,
                built => {
                    let setting = |choices: Option<Vec<_>>| {
                        let choices =
                            choices.filter(|all| all.iter().all(|it| switched.has(it)))?;
                        Some(
                            choices
                                .iter()
                                .map(|(site, variant)| format!(",{site},{variant}"))
                                .collect(),
                        )
                    };
                    return Some(Self {
                        dialect: tree.dialect,
                        program: built.ok()?,
                        settings: choices.into_iter().map(setting).collect(),
                        unedited: "",
                        offsets: switched.sites.iter().map(|site| site.span.start).collect(),
                    });
                }
            };
            // An error that stands on no variant's line is put down to the site before it.
            let blame = |line: &usize| {
                owners
                    .get(line)
                    .copied()
                    .or_else(|| Some((owners.range(..line).next_back()?.1.0, 0)))
            };
            let mut faulty = Vec::from_iter(error.lines.iter().filter_map(blame));
            faulty.sort_unstable();
            faulty.dedup();
            // A variant that does not compile may spoil the type of its whole site.
            let has_culprit = |site| faulty.iter().any(|it| it.0 == site && it.1 > 0);
            for &(site, variant) in faulty.iter().filter(|it| it.1 > 0 || !has_culprit(it.0)) {
                // Of variants whose types clash, a compiler names only one at a time.
                let is_again = variant > 0 && earlier.contains(&site);
                switched.withdraw(site, if is_again { None } else { Some(variant) });
            }
            earlier.extend(faulty.iter().map(|it| it.0));
        }
        None
    }

    /// Python compiles quickly, so each trial is told the lines to replace.
    fn for_python(program: &Program, source: &str, edits: &[Edit]) -> Option<Self> {
        let lines = Vec::from_iter(source.split('\n'));
        let setting = |edit: &Edit| {
            let edited = edit.applied(source);
            let edited = Vec::from_iter(edited.split('\n'));
            let head = lines
                .iter()
                .zip(&edited)
                .take_while(|(a, b)| a == b)
                .count();
            let tail = (lines[head..].iter().rev().zip(edited[head..].iter().rev()))
                .take_while(|(a, b)| a == b)
                .count();
            let mut setting = format!(",{head},{},", lines.len() - tail);
            for byte in edited[head..edited.len() - tail]
                .iter()
                .flat_map(|it| it.bytes().chain([b'\n']))
            {
                write!(setting, "{byte:02x}").ok()?;
            }
            Some(setting)
        };
        let code_starts = lines.iter().scan(0, |start, line| {
            let code = *start + line.len() - line.trim_start().len();
            *start += line.len() + 1;
            Some(code)
        });
        let text = format!("{}{source}", include_str!("prelude.py"));
        Some(Self {
            dialect: Dialect::Python,
            program: program.rebuilt(text, Flavour::Quick)?.ok()?,
            settings: edits.iter().map(setting).collect(),
            unedited: ",0,0,",
            offsets: [0].into_iter().chain(code_starts).collect(),
        })
    }

    /// Whether the edit of this number is built in.
    pub fn has(&self, edit: usize) -> bool {
        self.settings[edit].is_some()
    }

    /// Runs the source on `case` for at most `budget` steps, with one edit or none.
    pub fn run(&self, edit: Option<usize>, case: &Case, budget: u64) -> Run {
        let choices = edit
            .and_then(|it| self.settings[it].as_deref())
            .unwrap_or(self.unedited);
        let usual = maze_grading::limits(case);
        let limits = Limits {
            time: TIME_LIMIT + Duration::from_nanos(20 * budget),
            // Counting takes room, and so do the frames of code that is not optimised.
            memory: 2 * usual.memory,
            ..usual
        };
        match self.program.run_trial(
            &format!("{budget}{choices}"),
            case.text.as_bytes(),
            &limits,
            maze_grading::likeness(case),
        ) {
            Ok(execution) => Run {
                level: level(case, &execution),
                spent: self.counts(&execution.stderr_tail),
            },
            Err(_) => Run {
                level: Level::Senseless,
                spent: None,
            },
        }
    }

    fn counts(&self, errors: &str) -> Option<Vec<Count>> {
        let count = |word: &str| {
            let mut numbers = word.split(',').map_while(|it| it.parse::<u64>().ok());
            Some(Count {
                offset: *self.offsets.get(numbers.next()? as usize)?,
                times: numbers.next()?,
                last: numbers.next()?,
            })
        };
        Some(
            errors
                .split_once(SPENT)?
                .1
                .lines()
                .next()?
                .split(' ')
                .filter_map(count)
                .collect(),
        )
    }
}

fn level(case: &Case, execution: &Execution) -> Level {
    if matches!(execution.outcome, Outcome::TimeLimit(_)) {
        return Level::Unknown;
    }
    if execution.outcome != Outcome::Exited || execution.stderr_tail.contains(SPENT) {
        return Level::Senseless;
    }
    let output = String::from_utf8_lossy(&execution.stdout);
    match case.check(Answer::Printed(&output)) {
        Ok(_) => Level::Right,
        Err(fault) if fault.reason().is_cosmetic() => Level::Meant,
        Err(fault) if fault.reason().is_legal() => Level::Legal,
        Err(_) => Level::Senseless,
    }
}
