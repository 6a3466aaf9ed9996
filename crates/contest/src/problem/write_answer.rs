//! Writing solutions in a problem's form.

use std::io::{self, Write};

use maze_solvers::{Cell, Path};

use super::{
    checked::MazeProblem,
    form::{Slot, Template},
};
use crate::{puzzle::Puzzle, solution::Solution};

impl MazeProblem {
    /// The expected output for `input`, which `solutions` solve.
    pub fn answer(&self, input: &[Puzzle], solutions: &[Solution]) -> String {
        let mut bytes = Vec::new();
        for (puzzle, solution) in input.iter().zip(solutions) {
            self.write_answer(&mut bytes, puzzle.ends.start, solution)
                .expect("writing to memory cannot fail");
        }
        String::from_utf8(bytes).expect("an answer is made of text")
    }

    /// Whether `text` is the expected output to the byte, but for blank lines after it. Unlike
    /// comparing it with [`MazeProblem::answer`], this copies nothing.
    pub fn is_answer(&self, input: &[Puzzle], solutions: &[Solution], text: &str) -> bool {
        let mut unmatched = Unmatched(text.as_bytes());
        let mut mazes = input.iter().zip(solutions);
        mazes.all(|(puzzle, solution)| {
            self.write_answer(&mut unmatched, puzzle.ends.start, solution)
                .is_ok()
        }) && unmatched.0.trim_ascii().is_empty()
    }

    /// Writes the answer for one maze, with its final newline. A path of letters is not copied.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write_answer(
        &self,
        out: &mut dyn Write,
        start: Cell,
        solution: &Solution,
    ) -> io::Result<()> {
        if *solution == Solution::NoPath {
            return writeln!(
                out,
                "{}",
                self.format.output.no_path.as_deref().unwrap_or("-1")
            );
        }
        self.format
            .output
            .template
            .write(out, |out, slot| match slot {
                Slot::Path => self.write_paths(out, start, solution.paths()),
                _ => out.write_all(self.number_in(solution).unwrap_or_default().as_bytes()),
            })?;
        writeln!(out)
    }

    /// The length or the count that the answer states, if it states one.
    pub(crate) fn number_in(&self, solution: &Solution) -> Option<String> {
        let mut slots = self.format.output.template.slots();
        slots.find(|&slot| slot != Slot::Path)?;
        match solution {
            Solution::NoPath => None,
            Solution::Shortest(path) => {
                Some(self.format.output.length_in.length_of(path).to_string())
            }
            Solution::Count(count) => Some(count.to_string()),
            Solution::All(paths) => Some(paths.len().to_string()),
        }
    }

    fn write_paths(&self, out: &mut dyn Write, start: Cell, paths: &[Path]) -> io::Result<()> {
        for (index, path) in paths.iter().enumerate() {
            if index > 0 {
                out.write_all(self.format.output.path_separator.as_bytes())?;
            }
            match &self.format.output.cell {
                None => out.write_all(path.letters())?,
                Some(template) => self.write_cells(out, template, path.cells(start))?,
            }
        }
        Ok(())
    }

    fn write_cells(
        &self,
        out: &mut dyn Write,
        template: &Template,
        cells: impl Iterator<Item = Cell>,
    ) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        for (index, cell) in cells.enumerate() {
            if index > 0 {
                out.write_all(self.format.output.cell_separator.as_bytes())?;
            }
            let [row, col] = self.numbered(cell);
            template.write(out, |out, slot| {
                let number = if slot == Slot::Row { row } else { col };
                out.write_all(digits.format(number).as_bytes())
            })?;
        }
        Ok(())
    }
}

/// A writer that accepts only the bytes that it holds.
struct Unmatched<'a>(&'a [u8]);

impl Write for Unmatched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = (self.0.strip_prefix(bytes)).ok_or(io::ErrorKind::InvalidData)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
