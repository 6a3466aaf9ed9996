//! Checking an answer where several paths are right.
//!
//! The path is picked out of the output and replayed. The output must then be, token by token,
//! what we would write for that path.

use maze_solvers::{Cell, Direction, Path};

use super::{
    board::Input,
    description::Question,
    problem::GridProblem,
    replay::replay,
    template::{Slot, Template},
    walk::Walk,
    write::into_text,
};
use crate::{Fault, FaultKind, Mismatch, text::excerpt};

impl GridProblem {
    /// The verdict on `output`, or `None` if only one answer is right.
    pub fn check_path(&self, input: &Input, output: &str) -> Option<Result<(), Fault>> {
        let is_open = matches!(self.output.question?, Question::AnyPath | Question::AnyWalk);
        is_open.then(|| {
            let mut printed = Printed {
                whole: output,
                rest: output,
            };
            for (index, board) in input.boards.iter().enumerate() {
                let maze = (input.boards.len() > 1).then_some(index);
                let checked = self.check_case(&mut printed, index + 1, &Walk::new(self, board));
                checked.map_err(|fault| Fault { maze, ..fault })?;
            }
            match printed.rest.trim() {
                "" => Ok(()),
                rest => Err(FaultKind::OutputAfter(excerpt(rest)).into()),
            }
        })
    }

    fn check_case(&self, printed: &mut Printed, case: usize, walk: &Walk) -> Result<(), Fault> {
        let written = |route: Option<&[Cell]>| {
            let mut out = Vec::new();
            match route {
                Some(route) => self.write_route(&mut out, case, walk, route),
                None => self.write_no_path(&mut out, case),
            }
            into_text(out)
        };
        let best = walk.route();
        let (right, start) = (written(best.as_deref()), *printed);
        let expected = excerpt(&right);
        if printed.rest.trim().is_empty() && !right.trim().is_empty() {
            return Err(FaultKind::Missing { expected }.into());
        }
        let Some(best) = best else {
            let kind = FaultKind::NoPathExists {
                expected,
                states_number: false,
            };
            *printed = start.after_tokens(&right).ok_or(kind)?;
            return Ok(());
        };
        let denies = self.output.no_path.is_some() && start.after_tokens(&written(None)).is_some();
        if denies && start.after_tokens(&right).is_none() {
            return Err(FaultKind::DeniesPath { expected }.into());
        }

        let (mut length, mut path) = (None, Path::from_iter([]));
        for (text, slot) in self.output.template.pieces() {
            let lacks = |printed: &Printed| FaultKind::Incomplete(printed.mismatch(start, &right));
            printed.skip(text).ok_or_else(|| lacks(printed))?;
            match (slot, &self.output.cell) {
                (None, _) => {}
                (Some(Slot::Path), Some(cell)) => {
                    path = self
                        .path_of_cells(printed, cell, walk, best[0])?
                        .ok_or_else(|| lacks(printed))?;
                }
                (Some(Slot::Path), None) => {
                    // A path of no moves has no word, so the next word may belong to what follows.
                    let wanders = self.output.question == Some(Question::AnyWalk)
                        && length != Some(walk.start_cost() as i64)
                        && { *printed }.letters().is_ok();
                    if best.len() > 1 || wanders {
                        path = printed.letters()?;
                    }
                }
                (Some(slot), _) => {
                    let number = printed.number().ok_or_else(|| lacks(printed))?;
                    length = if slot == Slot::Length {
                        Some(number)
                    } else {
                        length
                    };
                }
            }
        }
        let route = replay(walk, &best, &path).map_err(|fault| Fault {
            path: Some(path.clone()),
            ..fault
        })?;
        let true_length = (path.len() + walk.start_cost()) as i64;
        if let Some(length) = length.filter(|&length| length != true_length) {
            let (expected, printed) = (true_length.to_string(), length.to_string());
            return Err(FaultKind::WrongNumber { expected, printed }.into());
        }
        let theirs = written(Some(&route));
        let misspelt = || FaultKind::Spelling(start.mismatch(start, &theirs));
        *printed = start.after_tokens(&theirs).ok_or_else(misspelt)?;
        Ok(())
    }

    /// The moves between the cells printed, up to a goal; or `None` if no cell is printed.
    fn path_of_cells(
        &self,
        printed: &mut Printed,
        template: &Template,
        walk: &Walk,
        start: Cell,
    ) -> Result<Option<Path>, Fault> {
        let (count_from, goals) = (self.format.count_from, walk.goals());
        let numbered =
            |cell: Cell| [cell.row, cell.col].map(|at| at.wrapping_add(count_from) as i64);
        let size = walk.board.shape.stacked();
        let is_goal =
            |cell| size.contains(cell) && goals.binary_search(&size.index_of(cell)).is_ok();
        let Some(first) = printed.cell("", template) else {
            return Ok(None);
        };
        if first != numbered(start) {
            let start = numbered(start);
            return Err(FaultKind::WrongFirstCell {
                printed: first,
                start,
                count_from,
            }
            .into());
        }
        let (mut here, mut moves) = (start, Vec::new());
        while !is_goal(here)
            && let Some(next) = printed.cell(&self.output.cell_separator, template)
        {
            let direction = Direction::ALL
                .into_iter()
                .find(|&it| numbered(here.moved(it)) == next);
            let direction = direction.ok_or_else(|| Fault {
                step: Some(moves.len() + 1),
                ..FaultKind::NotNeighbours(numbered(here), next).into()
            })?;
            moves.push(direction);
            here = here.moved(direction);
        }
        Ok(Some(Path::from_iter(moves)))
    }
}

/// An output, read up to `rest`.
#[derive(Clone, Copy)]
struct Printed<'a> {
    whole: &'a str,
    rest: &'a str,
}

impl<'a> Printed<'a> {
    /// The place after the tokens of `text`, if exactly those come next.
    fn after_tokens(mut self, text: &str) -> Option<Self> {
        let mut tokens = text.split_whitespace();
        tokens
            .all(|token| self.take(|c| !c.is_whitespace()) == token)
            .then_some(self)
    }

    /// Skips `text`, however it is spaced.
    fn skip(&mut self, text: &str) -> Option<()> {
        for word in text.split_whitespace() {
            self.rest = self.rest.trim_start().strip_prefix(word)?;
        }
        Some(())
    }

    fn take(&mut self, wants: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest.trim_start();
        self.rest = rest.trim_start_matches(wants);
        &rest[..rest.len() - self.rest.len()]
    }

    fn number(&mut self) -> Option<i64> {
        let mut after = *self;
        let sign = after.skip("-").map_or(1, |()| -1);
        let number: i64 = after.take(|c| c.is_ascii_digit()).parse().ok()?;
        *self = after;
        Some(sign * number)
    }

    fn letters(&mut self) -> Result<Path, Fault> {
        let word = self.take(char::is_alphanumeric);
        word.parse()
            .map_err(|error: maze_solvers::ParsePathError| Fault {
                step: Some(error.index + 1),
                ..FaultKind::BadLetter(word[error.index..].chars().next().unwrap_or_default())
                    .into()
            })
    }

    /// The row and column in `template`, after `separator`.
    fn cell(&mut self, separator: &str, template: &Template) -> Option<[i64; 2]> {
        let (mut after, mut cell) = (*self, [0; 2]);
        after.skip(separator)?;
        for (text, slot) in template.pieces() {
            after.skip(text)?;
            if let Some(slot) = slot {
                cell[usize::from(slot == Slot::Col)] = after.number()?;
            }
        }
        *self = after;
        Some(cell)
    }

    /// The first line from here on that is not as in `right`, the answer that begins at `start`.
    fn mismatch(self, start: Self, right: &str) -> Mismatch {
        let line_of = |it: Self| {
            let read = it.whole.len() - it.rest.trim_start().len();
            it.whole[..read].matches('\n').count()
        };
        let (mut line, first) = (line_of(self), line_of(start));
        let (mut found, mut wanted) = (
            self.whole.lines().skip(line),
            right.lines().skip(line - first),
        );
        loop {
            line += 1;
            match (found.next(), wanted.next()) {
                (Some(found), Some(wanted)) if found.trim() == wanted => {}
                (found, wanted) => {
                    return Mismatch {
                        line,
                        found: found.map(excerpt),
                        wanted: wanted.map(excerpt),
                    };
                }
            }
        }
    }
}
