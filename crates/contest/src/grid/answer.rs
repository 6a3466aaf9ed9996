//! The right answer, written out.

use maze_solvers::Cell;

use super::{
    board::Input,
    description::{Field, Question},
    problem::GridProblem,
    regions::{self, Regions},
    template::Slot,
    walk::{UNREACHED, Walk},
    write::{into_text, write_line, write_number},
};

impl GridProblem {
    /// The answer to `input`, which must keep the problem's limits. Of several, it gives one.
    pub fn answer(&self, input: &Input) -> String {
        let mut out = Vec::new();
        for (case, board) in (1..).zip(&input.boards) {
            if let Some(question) = self.output.question {
                self.answer_case(&mut out, question, case, &Walk::new(self, board));
            }
        }
        into_text(out)
    }

    fn answer_case(&self, out: &mut Vec<u8>, question: Question, case: usize, walk: &Walk) {
        let mut write_figure = |figure: Option<usize>| match figure {
            Some(figure) => self.write_answer(out, case, |out, _| write_number(out, figure)),
            None => self.write_no_path(out, case),
        };
        match question {
            Question::Reachable | Question::Length => write_figure(walk.length()),
            Question::Farthest => write_figure(walk.farthest()),
            Question::Reached if self.format.has(Field::Queries) => {
                let regions = Regions::of(walk);
                let size = |&query: &usize| regions.label(query).map_or(0, |it| regions.sizes[it]);
                // These reads miss the cache, and so wait for it together.
                let sizes = Vec::from_iter(walk.board.queries.iter().map(size));
                sizes.into_iter().for_each(|size| write_figure(Some(size)));
            }
            Question::Reached => write_figure(Some(walk.spread().0)),
            Question::SmallestPath | Question::AnyPath | Question::AnyWalk => match walk.route() {
                Some(route) => self.write_route(out, case, walk, &route),
                None => self.write_no_path(out, case),
            },
            Question::Regions => {
                let mut sizes = regions::sizes(walk);
                self.write_answer(out, case, |out, slot| match slot {
                    Slot::Count => write_number(out, sizes.len()),
                    Slot::Largest => write_number(out, sizes.iter().copied().max().unwrap_or(0)),
                    _ => {
                        sizes.sort_unstable();
                        sizes.iter().for_each(|&size| write_line(out, [size]));
                        out.pop_if(|_| !sizes.is_empty());
                    }
                });
            }
            Question::Distances => {
                self.write_answer(out, case, |out, _| self.write_table(out, case, walk))
            }
            Question::Paint => self.write_answer(out, case, |out, _| self.write_painted(out, walk)),
        }
    }

    fn write_table(&self, out: &mut Vec<u8>, case: usize, walk: &Walk) {
        let mut unreached = Vec::new();
        self.write_no_path(&mut unreached, case);
        unreached.pop();
        unreached.push(b' ');
        // Each small number with its space, padded so that copying it takes one store.
        let small = Vec::from_iter((0..walk.board.cells.len().min(10_000)).map(|number| {
            let (mut text, mut digits) = ([b' '; 8], itoa::Buffer::new());
            let digits = digits.format(number).as_bytes();
            text[..digits.len()].copy_from_slice(digits);
            (text, text.len() - digits.len() - 1)
        }));
        walk.distances(|row| {
            for &distance in row {
                if let Some((text, padding)) = small.get(distance as usize) {
                    out.extend_from_slice(text);
                    out.truncate(out.len() - padding);
                } else if distance == UNREACHED {
                    out.extend(&unreached);
                } else {
                    write_number(out, distance as usize);
                    out.push(b' ');
                }
            }
            out.pop();
            out.push(b'\n');
        });
        out.pop();
    }

    fn write_painted(&self, out: &mut Vec<u8>, walk: &Walk) {
        let (paint, floors, cols) = (
            self.output.paint,
            self.rules.floors(),
            walk.board.shape.cols,
        );
        let (mut rows, mut painted) = (walk.board.cells.chunks(cols), vec![0; cols]);
        walk.distances(|distances| {
            let row = rows.next().unwrap_or_default();
            painted.copy_from_slice(row);
            // A pass for each symbol is vectorised.
            for &floor in &floors {
                let [unreached, reached] =
                    [paint.unreached, paint.reached].map(|it| it.unwrap_or(floor));
                for ((cell, &symbol), &distance) in painted.iter_mut().zip(row).zip(distances) {
                    let colour = if distance == UNREACHED {
                        unreached
                    } else {
                        reached
                    };
                    *cell = if symbol == floor { colour } else { *cell };
                }
            }
            self.write_rows(out, &painted, cols);
        });
        out.pop();
    }

    pub(super) fn write_route(&self, out: &mut Vec<u8>, case: usize, walk: &Walk, route: &[Cell]) {
        self.write_answer(out, case, |out, slot| match (slot, &self.output.cell) {
            (Slot::Length, _) => write_number(out, route.len() - 1 + walk.start_cost()),
            (_, None) => {
                let moves = route.windows(2).filter_map(|it| it[0].direction_to(it[1]));
                out.extend(moves.map(|direction| direction.letter()));
            }
            (_, Some(template)) => {
                for cell in route {
                    template.write(out, |out, slot| {
                        let at = if slot == Slot::Row {
                            cell.row
                        } else {
                            cell.col
                        };
                        write_number(out, at + self.format.count_from);
                    });
                    out.extend(self.output.cell_separator.as_bytes());
                }
                out.truncate(out.len() - self.output.cell_separator.len());
            }
        });
    }

    /// Writes the template as whole lines. `fill` gives each slot but the case's number.
    fn write_answer(
        &self,
        out: &mut Vec<u8>,
        case: usize,
        mut fill: impl FnMut(&mut Vec<u8>, Slot),
    ) {
        self.output.template.write(out, |out, slot| match slot {
            Slot::Case => write_number(out, case),
            _ => fill(out, slot),
        });
        out.push(b'\n');
    }

    pub(super) fn write_no_path(&self, out: &mut Vec<u8>, case: usize) {
        if let Some(no_path) = &self.output.no_path {
            no_path.write(out, |out, _| write_number(out, case));
        }
        out.push(b'\n');
    }
}
