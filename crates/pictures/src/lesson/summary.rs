//! The findings in words.

use maze_solvers::Order;
use maze_words::say;

use super::findings::{Findings, STEPS_PER_SECOND};
use super::numbers::{Count, grouped};

/// One finding. Its words are HTML, and hold nothing of a user's.
pub(super) struct Entry {
    pub id: &'static str,
    pub heading: String,
    pub figure: String,
    pub comment: Option<String>,
    /// Every digit, if the figure leaves some out.
    pub digits: Option<String>,
}

pub(super) fn summary(findings: &Findings, order: Order) -> [Entry; 4] {
    let if_solved = |comment| findings.moves.map(|_| comment);
    let shortest = Entry::counting(
        "shortest-paths",
        say!(lesson_shortest_paths),
        &findings.shortest_paths,
        (findings.tie)
            .map(|(cell, first, other)| say!(lesson_shortest_tie, order, cell, first, other)),
    );
    let (id, heading) = ("all-paths", say!(lesson_all_paths));
    let all = match &findings.all_paths {
        Some(count) => {
            Entry::counting(id, heading, count, if_solved(say!(lesson_all_paths_walked)))
        }
        None => {
            let comment = say!(lesson_too_wide, paths = findings.least_paths.brief());
            Entry::new(id, heading, say!(lesson_not_counted), comment)
        }
    };
    [answer(findings), shortest, all, dfs_time(findings)]
}

fn answer(findings: &Findings) -> Entry {
    let (n, steps) = (findings.bfs_steps, grouped(findings.bfs_steps));
    let (figure, comment) = match findings.moves {
        Some(moves) => (
            say!(lesson_moves, n = moves, count = grouped(moves)),
            say!(lesson_answer_sure, n, steps),
        ),
        None => (
            say!(lesson_answer_none),
            say!(lesson_answer_none_sure, n, steps),
        ),
    };
    Entry::new("answer", say!(lesson_answer), figure, comment)
}

fn dfs_time(findings: &Findings) -> Entry {
    let (dfs, time) = (&findings.dfs, findings.dfs_time());
    let (steps, speed) = (grouped(dfs.steps), grouped(STEPS_PER_SECOND));
    if dfs.finished {
        let figure = say!(lesson_steps, n = dfs.steps, count = steps);
        let comment = say!(lesson_dfs_time, time, speed);
        return Entry::new("dfs-time", say!(lesson_dfs_needs), figure, comment);
    }
    if findings.moves.is_none() {
        let comment = say!(lesson_dfs_dead_ends, steps);
        return Entry::new(
            "dfs-time",
            say!(lesson_dfs),
            say!(lesson_dfs_unfinished),
            comment,
        );
    }
    let (n, paths) = (dfs.paths, grouped(dfs.paths));
    let comment = say!(lesson_dfs_least_time, speed, steps, n, paths);
    Entry::new("dfs-time", say!(lesson_dfs_needs_at_least), time, comment)
}

impl Entry {
    fn new(id: &'static str, heading: String, figure: String, comment: String) -> Self {
        Self {
            id,
            heading,
            figure,
            comment: Some(comment),
            digits: None,
        }
    }

    fn counting(id: &'static str, heading: String, count: &Count, comment: Option<String>) -> Self {
        Self {
            id,
            heading,
            figure: count.brief(),
            comment,
            digits: count.in_full(),
        }
    }
}
