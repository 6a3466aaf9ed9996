//! Shrinking an input that nothing describes.
//!
//! Other inputs from the same generator stand in for the description. They show where the grids
//! are, which numbers give their size, and what never changes. All else is left as it is.

use std::{collections::BTreeMap, iter, ops::Range};

/// The numbers that give a grid's size are among this many words before it.
const LOOK_BACK: usize = 8;
/// A grid begins within this many lines of the start of its input.
const FIRST_LINES: usize = 6;
/// A mark stands once, or twice as a portal does. The other inputs may all be copies of this one.
const MOST_OF_A_MARK: usize = 2;

/// The words of each line.
type Lines = Vec<Vec<String>>;
/// The symbols of each row.
type Cells = Vec<Vec<String>>;

/// How grids stand in the inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Layout {
    /// How many words before a grid its rows and its columns are given. Without, it is all the input.
    size_at: Option<[usize; 2]>,
    is_spaced: bool,
}

/// One grid of an input.
#[derive(Clone)]
struct Grid {
    first_line: usize,
    cells: Cells,
}

/// What holds for every grid that the generator was seen to make.
struct Habits {
    is_square: bool,
    is_resizable: bool,
    /// Whether the border is always of one symbol, and whether the two corners never change.
    keeps_border: bool,
    keeps_corners: bool,
    /// The symbols that every grid has as many of, such as the mark of the start.
    marks: Vec<String>,
    /// The other symbols, the commonest first.
    fillers: Vec<String>,
}

/// Tries smaller forms of `text`, and goes on from each that `fails`, until that gives `None`.
/// `samples` are other inputs of its kind.
pub fn shrink_unknown(
    text: &str,
    samples: &[String],
    fails: &mut dyn FnMut(String) -> Option<bool>,
) {
    let all = Vec::from_iter(
        iter::once(text)
            .chain(samples.iter().map(String::as_str))
            .map(split),
    );
    let Some(layout) = Layout::common_to(&all) else {
        return;
    };
    let habits = Habits::of(&Vec::from_iter(all.iter().flat_map(|it| layout.grids(it))));
    let mut shrinker = Shrinker {
        lines: all[0].clone(),
        layout,
        habits,
        fails,
    };
    while shrinker.pass() == Some(true) {}
}

fn split(text: &str) -> Lines {
    let words = |line: &str| line.split_whitespace().map(String::from).collect();
    text.trim_end().lines().map(words).collect()
}

/// The line and the place in it of the word that stands `back` words before `line`.
fn word_before(lines: &Lines, line: usize, back: usize) -> Option<(usize, usize)> {
    let places = |at: usize| (0..lines[at].len()).rev().map(move |word| (at, word));
    (0..line).rev().flat_map(places).nth(back)
}

impl Layout {
    /// The layout that finds a grid in each of `inputs`, and the most cells in all.
    fn common_to(inputs: &[Lines]) -> Option<Self> {
        let pairs =
            (0..LOOK_BACK).flat_map(|rows| (0..LOOK_BACK).map(move |cols| Some([rows, cols])));
        let layouts = (pairs.chain([None]))
            .flat_map(|size_at| [false, true].map(|is_spaced| Self { size_at, is_spaced }));
        let cells_found = |layout: Self| {
            let first = |lines| {
                (0..FIRST_LINES)
                    .filter_map(|at| layout.grid_at(lines, at))
                    .map(|it| it.area())
                    .max()
            };
            Some((inputs.iter().map(first).sum::<Option<usize>>()?, layout))
        };
        // Where one number would do as well, two that are always equal are still both the size.
        let rank = |(cells, layout): &(usize, Self)| {
            (
                *cells,
                layout.size_at.is_some_and(|[rows, cols]| rows == cols + 1),
            )
        };
        Some(layouts.filter_map(cells_found).max_by_key(rank)?.1)
    }

    fn grid_at(self, lines: &Lines, first_line: usize) -> Option<Grid> {
        let symbols = |words: &Vec<String>| match &words[..] {
            _ if self.is_spaced => Some(words.clone()),
            [row] => Some(row.chars().map(String::from).collect()),
            _ => None,
        };
        let width = symbols(lines.get(first_line)?)?.len();
        let number = |back| {
            let (line, word) = word_before(lines, first_line, back)?;
            lines[line][word].parse::<usize>().ok()
        };
        let rows = match self.size_at {
            Some([rows, cols]) => number(rows).filter(|_| number(cols) == Some(width))?,
            None => Some(lines.len()).filter(|_| first_line == 0)?,
        };
        let rows = lines[first_line..]
            .get(..rows)
            .filter(|it| !it.is_empty() && width > 0)?;
        let cells = rows
            .iter()
            .map(|it| symbols(it).filter(|it| it.len() == width));
        let cells = cells.collect::<Option<_>>()?;
        Some(Grid { first_line, cells })
    }

    fn grids(self, lines: &Lines) -> Vec<Grid> {
        let (mut grids, mut line) = (Vec::new(), 0);
        while line < lines.len() {
            let grid = self.grid_at(lines, line);
            line += grid.as_ref().map_or(1, |it| it.cells.len());
            grids.extend(grid);
        }
        grids
    }

    /// `lines` with `cells` in the place of `grid`.
    fn replaced(self, lines: &Lines, grid: &Grid, cells: &Cells) -> Lines {
        let mut lines = lines.clone();
        for (back, len) in self
            .size_at
            .into_iter()
            .flatten()
            .zip([cells.len(), cells[0].len()])
        {
            if let Some((line, word)) = word_before(&lines, grid.first_line, back) {
                lines[line][word] = len.to_string();
            }
        }
        let words = |row: &Vec<String>| {
            if self.is_spaced {
                row.clone()
            } else {
                vec![row.concat()]
            }
        };
        lines.splice(grid.lines(), cells.iter().map(words));
        lines
    }
}

impl Grid {
    fn area(&self) -> usize {
        self.cells.len() * self.cells[0].len()
    }

    fn lines(&self) -> Range<usize> {
        self.first_line..self.first_line + self.cells.len()
    }
}

fn count(cells: &Cells, symbol: &str) -> usize {
    cells.iter().flatten().filter(|it| *it == symbol).count()
}

fn corners(cells: &Cells) -> [Option<&String>; 2] {
    [cells[0].first(), cells[cells.len() - 1].last()]
}

/// The symbol of the whole border, if it has one.
fn border(cells: &Cells) -> Option<&String> {
    let sides = cells.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
    let mut all = sides.chain(&cells[0]).chain(&cells[cells.len() - 1]);
    all.all(|it| *it == cells[0][0]).then_some(&cells[0][0])
}

impl Habits {
    fn of(grids: &[Grid]) -> Self {
        let (first, all) = (&grids[0].cells, || grids.iter().map(|it| &it.cells));
        let mut counts = BTreeMap::<&String, usize>::new();
        for symbol in all().flatten().flatten() {
            *counts.entry(symbol).or_default() += 1;
        }
        let mut symbols = Vec::from_iter(counts.keys().map(|&it| it.clone()));
        symbols.sort_by_key(|it| std::cmp::Reverse(counts[it]));
        let is_mark = |symbol: &String| {
            let usual = count(first, symbol);
            usual <= MOST_OF_A_MARK && all().all(|it| count(it, symbol) == usual)
        };
        let (marks, fillers) = symbols.into_iter().partition(is_mark);
        Self {
            is_square: all().all(|it| it.len() == it[0].len()),
            is_resizable: all().any(|it| it.len() != first.len() || it[0].len() != first[0].len()),
            keeps_border: all().all(|it| border(it).is_some()),
            keeps_corners: all().all(|it| corners(it) == corners(first)),
            marks,
            fillers,
        }
    }

    fn allow(&self, old: &Cells, new: &Cells) -> bool {
        (self.marks.iter()).all(|it| count(old, it) == count(new, it))
            && (!self.keeps_border || border(old) == border(new))
            && (!self.keeps_corners || corners(old) == corners(new))
    }
}

struct Shrinker<'a> {
    lines: Lines,
    layout: Layout,
    habits: Habits,
    fails: &'a mut dyn FnMut(String) -> Option<bool>,
}

/// Each step tells whether it made the input smaller, unless time ran out.
impl Shrinker<'_> {
    fn pass(&mut self) -> Option<bool> {
        let mut has_shrunk = false;
        for mut grid in self.layout.grids(&self.lines).into_iter().rev() {
            if self.layout.size_at.is_some() || self.habits.is_resizable {
                has_shrunk |= self.drop_lines(&mut grid)?;
            }
            has_shrunk |= self.simplify(&mut grid)?;
        }
        Some(has_shrunk)
    }

    fn try_cells(&mut self, grid: &mut Grid, cells: Cells) -> Option<bool> {
        if cells == grid.cells || !self.habits.allow(&grid.cells, &cells) {
            return Some(false);
        }
        let lines = self.layout.replaced(&self.lines, grid, &cells);
        let fails = (self.fails)(lines.iter().map(|it| it.join(" ") + "\n").collect())?;
        if fails {
            (self.lines, grid.cells) = (lines, cells);
        }
        Some(fails)
    }

    /// The fewest rows and columns that leave inside `grid` each other number, which may be a place.
    fn least_size(&self, grid: &Grid) -> [usize; 2] {
        let grids = self.layout.grids(&self.lines);
        let size_words = |it: &Grid| {
            let backs = self.layout.size_at.into_iter().flatten();
            Vec::from_iter(backs.filter_map(|back| word_before(&self.lines, it.first_line, back)))
        };
        let sizes = Vec::from_iter(grids.iter().flat_map(size_words));
        let others =
            (0..self.lines.len()).filter(|at| grids.iter().all(|it| !it.lines().contains(at)));
        let places =
            others.flat_map(|line| (0..self.lines[line].len()).map(move |word| (line, word)));
        let numbers = places
            .filter(|it| !sizes.contains(it))
            .filter_map(|(line, word)| self.lines[line][word].parse::<usize>().ok());
        [grid.cells.len(), grid.cells[0].len()].map(|len| {
            let inside = numbers.clone().filter(|&it| it <= len);
            inside.map(|it| len.min(it + 1)).fold(1, usize::max)
        })
    }

    /// Drops runs of rows and of columns, the longest first.
    fn drop_lines(&mut self, grid: &mut Grid) -> Option<bool> {
        let [least_rows, least_cols] = self.least_size(grid);
        let is_square =
            self.habits.is_square || self.layout.size_at.is_some_and(|[rows, cols]| rows == cols);
        let mut has_shrunk = false;
        let mut run = grid.cells.len().max(grid.cells[0].len()) / 2;
        while run > 0 {
            let (rows, cols) = (grid.cells.len(), grid.cells[0].len());
            let runs = |len: usize, least: usize| {
                let starts = (0..len)
                    .step_by(run)
                    .filter(move |at| at + run <= len && len - run >= least);
                starts.map(move |at| at..at + run)
            };
            let (down, across) = (runs(rows, least_rows), runs(cols, least_cols));
            let cuts: Vec<[Range<usize>; 2]> = match is_square {
                true => down
                    .flat_map(|rows| across.clone().map(move |cols| [rows.clone(), cols]))
                    .collect(),
                false => down
                    .map(|it| [it, 0..0])
                    .chain(across.map(|it| [0..0, it]))
                    .collect(),
            };
            let mut has_cut = false;
            for [rows, cols] in cuts {
                let mut cells = grid.cells.clone();
                cells.drain(rows);
                cells.iter_mut().for_each(|it| drop(it.drain(cols.clone())));
                has_cut = self.try_cells(grid, cells)?;
                if has_cut {
                    break;
                }
            }
            has_shrunk |= has_cut;
            run = if has_cut { run } else { run / 2 };
        }
        Some(has_shrunk)
    }

    /// Turns runs of cells into the commonest symbol, the longest first.
    fn simplify(&mut self, grid: &mut Grid) -> Option<bool> {
        let Some(plain) = self.habits.fillers.first().cloned() else {
            return Some(false);
        };
        let mut has_shrunk = false;
        let runs = iter::successors(Some(grid.area()), |it| {
            Some(it.div_ceil(2)).filter(|half| half < it)
        });
        for run in runs {
            for start in (0..grid.area()).step_by(run) {
                let mut cells = grid.cells.clone();
                let chosen = cells.iter_mut().flatten().skip(start).take(run);
                (chosen.filter(|it| !self.habits.marks.contains(it)))
                    .for_each(|it| it.clone_from(&plain));
                has_shrunk |= self.try_cells(grid, cells)?;
            }
        }
        Some(has_shrunk)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last input that was found to fail.
    fn shrunk(text: &str, samples: &[&str], fails: fn(&str) -> bool) -> String {
        let mut smallest = text.to_owned();
        let samples = Vec::from_iter(samples.iter().map(|&it| it.to_owned()));
        shrink_unknown(text, &samples, &mut |it| {
            let fails = fails(&it);
            smallest = if fails { it } else { smallest.clone() };
            Some(fails)
        });
        smallest
    }

    #[test]
    fn the_size_follows_the_grid_whichever_number_comes_first() {
        let has_two_walls = |it: &str| it.contains("##");
        let text = "4 4\n....\n.##.\n#...\n....\n";
        assert_eq!(
            shrunk(text, &["2 3\n#..\n...\n"], has_two_walls),
            "1 2\n##\n"
        );
        assert_eq!(
            shrunk(text, &["3 2\n#..\n...\n"], has_two_walls),
            "2 1\n##\n"
        );
    }

    #[test]
    fn marks_squares_and_borders_stay() {
        let text = "3\nS . .\n. # .\n# . T\n";
        assert_eq!(shrunk(text, &["2\n. S\nT .\n"], |_| true), "2\nS .\n. T\n");
        let text = "4 5\n#####\n#...#\n#.#.#\n#####\n";
        let has_floor = |it: &str| it.contains('.');
        assert_eq!(
            shrunk(text, &["3 4\n####\n#..#\n####\n"], has_floor),
            "3 3\n###\n#.#\n###\n"
        );
    }

    #[test]
    fn a_place_stays_inside_its_grid() {
        let text = "4 4\n0100\n0000\n0010\n0000\n2 1\n";
        assert_eq!(
            shrunk(text, &["2 3\n100\n000\n1 1\n"], |_| true),
            "3 3\n000\n000\n000\n2 1\n"
        );
    }

    #[test]
    fn each_of_several_grids_is_shrunk() {
        let text = "2 2\n.#\n..\n2 3\n...\n#..\n0 0\n";
        let has_wall = |it: &str| it.contains('#');
        assert_eq!(
            shrunk(text, &["1 4\n#..#\n0 0\n"], has_wall),
            "1 1\n#\n1 1\n.\n0 0\n"
        );
    }

    #[test]
    fn a_generator_that_ignores_its_seed_still_allows_shrinking() {
        let text = "3 4\n.#..\n.##.\n....\n";
        assert_eq!(
            shrunk(text, &[text], |it| it.contains('#')),
            "2 2\n..\n#.\n"
        );
    }

    #[test]
    fn what_is_no_grid_is_left_alone() {
        let text = "5\n3 1 4 1 5\n";
        assert_eq!(shrunk(text, &["3\n2 7 1\n"], |_| true), text);
    }
}
